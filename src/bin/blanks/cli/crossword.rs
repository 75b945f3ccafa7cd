//! `blanks crossword`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use blanks::construct::Size;

use super::flags::{Front, Key};
use super::library;
use super::playing::{Playing, clue_style};
use crate::app::App;
use crate::exit::Exit;
use crate::session::fresh_seed;
use crate::session::source::{self, Source};
use crate::{console, files, line};

const EXAMPLES: &str = "\
Examples:
  blanks crossword daily.puz          play, or go on from where you left it
  blanks crossword daily.puz --spoken with a screen reader
  blanks crossword --plain            the course's dialogue, on clues.txt
  blanks crossword --solution         the course's stage 1";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzle, or a folder of them [default: clues.txt if it is here, else a new mini]
    file: Option<PathBuf>,
    /// Print the solved board and the clues, and exit
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    playing: Playing,
    #[command(flatten)]
    key: Key,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let path =
            self.file.or_else(|| Some(PathBuf::from("clues.txt")).filter(|path| path.exists()));
        let source = match &path {
            Some(folder) if folder.is_dir() && !self.solution => {
                return match self.playing.display.front() {
                    Front::FullScreen => App::new(self.playing.play_options()?).browse(folder),
                    _ => library::print(folder, Default::default(), library::ListingFormat::Table),
                };
            }
            Some(path) => {
                let source = Source::file(path)?;
                Source { puzzle: self.key.apply(source.puzzle, path)?, ..source }
            }
            None => Source::generated(source::seeded(Size::Mini, fresh_seed())?),
        };
        if !self.solution {
            return self.playing.play(source);
        }
        for warning in &source.warnings {
            say!("{warning}");
        }
        if !source.puzzle.has_solution() {
            let why = if source.puzzle.is_locked() {
                "the solution is locked; use --key or --unlock"
            } else {
                "the file has no solution"
            };
            return Err(Exit::Nothing(why.into()))
                .with_context(|| files::name(&path.unwrap_or_default()));
        }
        let answer = |pos| source.puzzle.grid()[pos].answer.as_deref().unwrap_or("?");
        let board = line::board::display(&source.puzzle, answer, clue_style(&source));
        Ok(console::print(&format!("About to read from input file...\n{board}\n"))?)
    }
}
