//! `blanks convert`.

use std::path::PathBuf;

use anyhow::Result;

use super::flags::Key;
use super::output::Writing;
use crate::files;
use crate::store::{self, Slot};

const EXAMPLES: &str = "\
Examples:
  blanks convert daily.jpz daily.puz
  blanks convert daily.puz words.txt --to clues
  blanks convert daily.puz so-far.puz --progress";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A puzzle in any format
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: .puz, .ipuz, .jpz, .xd, .html or .pdf
    #[arg(value_name = "OUT", required_unless_present = "named")]
    output: Option<PathBuf>,
    /// The same as OUT
    #[arg(short = 'o', long = "output", value_name = "OUT", conflicts_with = "output")]
    named: Option<PathBuf>,
    /// Write your saved game's letters, marks and time, instead of those in IN
    #[arg(long)]
    progress: bool,
    #[command(flatten)]
    writing: Writing,
    #[command(flatten)]
    key: Key,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let path = self.output.clone().or(self.named.clone()).unwrap_or_default();
        let output = self.writing.prepare_for(&path, &[&self.input])?;
        let mut opened = files::puzzle(&self.input)?;
        files::warn(&self.input, &opened.warnings);
        if self.progress {
            let opening = store::home().map(|home| Slot::of_file(&home, &opened.puzzle));
            let (saved, faults) =
                opening.map(|opening| (opening.save, opening.faults)).unwrap_or_default();
            faults.iter().for_each(|fault| say!("warning: {fault}"));
            match saved {
                Some(save) => opened.progress = save.game.progress().clone(),
                None => {
                    files::caution(&self.input, &["there is no saved game of this puzzle".into()])
                }
            }
        }
        output.write(&self.key.apply(opened.puzzle, &self.input)?, &opened.progress)
    }
}
