//! `blanks edit`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use blanks::words::WordList;

use super::flags::{Display, Front, Key, Style, Symmetry, parse_size};
use super::lists::Lists;
use crate::app::App;
use crate::session::assistant::Brief;
use crate::session::workshop::Workshop;
use crate::settings::SettingsFile;
use crate::store;

const EXAMPLES: &str = "\
Your work is kept as you go, and FILE changes only when you save. ? shows the keys.

Examples:
  blanks edit mine.ipuz --words list.dict
  blanks edit cryptic.ipuz --size 13 --style british";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A puzzle in any format or a text grid, or the name of a new one. An .ipuz holds everything
    file: PathBuf,
    /// The size of a new grid [default: 15]
    #[arg(long, value_name = "N|WxH", value_parser = parse_size)]
    size: Option<(usize, usize)>,
    /// How new blocks pair up [default: as the grid's do]
    #[arg(long, ignore_case = true)]
    symmetry: Option<Symmetry>,
    /// The rules to hold it to. British blocks are a lattice
    #[arg(long, default_value = "american", ignore_case = true)]
    style: Style,
    #[command(flatten)]
    lists: Lists,
    #[command(flatten)]
    key: Key,
}

impl Args {
    pub fn run(self) -> Result<()> {
        if Display::default().front() != Front::FullScreen {
            bail!("edit needs a terminal; grid, fill and lint do its work in a script");
        }
        let lists = self.lists.or(SettingsFile::load(store::config_folder()).settings.words);
        let mut brief = Brief::new(lists.load(WordList::builtin_classroom)?);
        (brief.fill.min_score, brief.lint.min_score) = (lists.min_score(), lists.passing_score());
        brief.lint.style = self.style.into();
        let unlock = |puzzle| self.key.apply(puzzle, &self.file);
        let mut workshop = Workshop::open(&self.file, self.size, &unlock, brief, store::home())?;
        if let Some(symmetry) = self.symmetry {
            workshop.apply(blanks::construct::edit::Change::Symmetry(symmetry.into()))?;
        }
        App::new(Default::default()).edit(workshop)
    }
}
