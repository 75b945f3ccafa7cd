//! `blanks convert`.

use std::path::PathBuf;

use anyhow::Result;
use blanks::puzzle::Puzzle;
use blanks::solve::Progress;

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
            match saved_progress(&opened.puzzle) {
                Some(progress) => opened.progress = progress,
                None => {
                    files::caution(&self.input, &["there is no saved game of this puzzle".into()])
                }
            }
        }
        output.write(&self.key.apply(opened.puzzle, &self.input)?, &opened.progress)
    }
}

/// The progress in a puzzle's save. It warns of any save that cannot be read.
fn saved_progress(puzzle: &Puzzle) -> Option<Progress> {
    let opened = Slot::of_file(&store::home()?, puzzle);
    for fault in &opened.faults {
        say!("warning: {fault}");
    }
    Some(opened.save?.game.progress().clone())
}
