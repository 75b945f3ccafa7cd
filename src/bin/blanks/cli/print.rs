//! `blanks print`.

use std::path::PathBuf;

use anyhow::Result;
use blanks::solve::Progress;

use super::flags::Key;
use super::output::{Printing, Target};

const EXAMPLES: &str = "\
Examples:
  blanks print daily.puz -o daily.pdf
  blanks print week.ipuz -o week.pdf --answers --word-bank --paper letter";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A puzzle in any format
    puzzle: PathBuf,
    /// The PDF to write, or an .svg or .png of the grid
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    printing: Printing,
    #[command(flatten)]
    key: Key,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let output =
            self.printing.prepare(&self.output, Target::printed(&self.output), &[&self.puzzle])?;
        output.write(&self.key.open(&self.puzzle)?, &Progress::default())
    }
}
