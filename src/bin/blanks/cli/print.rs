//! `blanks print`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use blanks::solve::Progress;

use super::flags::Key;
use super::output::Printing;
use crate::export::Target;
use crate::settings::SettingsFile;
use crate::store;

const EXAMPLES: &str = "\
Examples:
  blanks print daily.puz -o daily.pdf
  blanks print week.ipuz -o week.pdf --answers --word-bank --paper letter
  blanks print mine.ipuz -o mine.pdf --submission --contact '1 High St' --contact me@example.org";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A puzzle in any format
    puzzle: PathBuf,
    /// The PDF to write, or an .svg or .png of the grid
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Set it for an editor: the numbered solution, then the clues double-spaced beside their answers
    #[arg(long, conflicts_with_all = ["answers", "answers_to", "word_bank", "instructions"])]
    submission: bool,
    /// A line of the author's contact details. It may be repeated [default: the contact setting]
    #[arg(long, value_name = "TEXT", requires = "submission")]
    contact: Vec<String>,
    #[command(flatten)]
    printing: Printing,
    #[command(flatten)]
    key: Key,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let target = Target::printed(&self.output);
        let mut output = self.printing.prepare(&self.output, target, &[&self.puzzle])?;
        let puzzle = self.key.open(&self.puzzle)?;
        if self.submission && target != Target::Pdf {
            bail!("a submission is a PDF");
        } else if self.submission {
            let contact = if self.contact.is_empty() {
                SettingsFile::load(store::config_folder()).settings.contact
            } else {
                self.contact.join("\n")
            };
            let marked = blanks::construct::mark_borrowed(&puzzle)?;
            crate::files::caution(&self.puzzle, &crate::prose::lint::unready(&marked, &contact));
            output.submit(contact);
        }
        output.write(&puzzle, &Progress::default())
    }
}
