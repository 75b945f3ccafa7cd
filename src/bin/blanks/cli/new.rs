//! `blanks new`.

use std::path::PathBuf;

use anyhow::Result;
use blanks::construct;
use blanks::puzzle::Puzzle;
use blanks::solve::Progress;

use super::crossword::{Playing, Source};
use super::flags::parse_seed;
use super::output::Writing;
use crate::play::fresh_seed;

const EXAMPLES: &str = "\
Examples:
  blanks new                          play a mini
  blanks new full --daily             today's 15x15, the same for everyone
  blanks new quick --seed 7 -o quick.pdf --answers";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Size {
    /// 5x5
    Mini,
    /// 9x9
    Midi,
    /// 13x13, British lattice
    Quick,
    /// 15x15
    Full,
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The size of the grid
    #[arg(default_value = "mini", ignore_case = true)]
    size: Size,
    /// The same seed gives the same puzzle [default: random]
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Today's puzzle, by the local date
    #[arg(long, conflicts_with = "seed")]
    daily: bool,
    /// Write it to a puzzle file or a PDF instead of playing
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    playing: Playing,
    #[command(flatten)]
    writing: Writing,
}

fn generate(size: Size, seed: u64, title: String) -> Result<Puzzle> {
    let size = match size {
        Size::Mini => construct::Size::Mini,
        Size::Midi => construct::Size::Midi,
        Size::Quick => construct::Size::Quick,
        Size::Full => construct::Size::Full,
    };
    let mut draft = construct::generate(size, seed).draft().clone();
    (draft.meta.title, draft.meta.author) = (title, "blanks".into());
    Ok(Puzzle::new(draft)?)
}

/// The title gives the seed, so that a puzzle can be made again.
pub fn titled(size: Size, seed: u64) -> Result<Puzzle> {
    generate(size, seed, format!("{size:?} crossword {seed}"))
}

pub fn daily(size: Size) -> Result<Puzzle> {
    let today = jiff::ZonedDateTime::now().date();
    let seed =
        i64::from(today.year()) * 10_000 + i64::from(today.month()) * 100 + i64::from(today.day());
    generate(size, seed as u64, format!("{size:?} crossword for {today}"))
}

impl Args {
    pub fn run(self) -> Result<()> {
        let output = self.writing.prepare(self.output.as_deref())?;
        let puzzle = if self.daily {
            daily(self.size)
        } else {
            titled(self.size, self.seed.unwrap_or_else(fresh_seed))
        }?;
        match output {
            Some(output) => output.write(&puzzle, &Progress::default()),
            None => self.playing.play(Source::generated(puzzle)),
        }
    }
}
