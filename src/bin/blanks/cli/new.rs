//! `blanks new`.

use std::path::PathBuf;

use anyhow::Result;
use blanks::construct;
use blanks::solve::Progress;
use jiff::civil::Date;

use super::flags::parse_seed;
use super::output::Writing;
use super::playing::Playing;
use crate::session::fresh_seed;
use crate::session::source::{self, Source};

const EXAMPLES: &str = "\
Examples:
  blanks new                          play a mini
  blanks new full --daily             today's 15x15, the same for everyone
  blanks new midi --date 2027-01-31
  blanks new quick --seed 7 -o quick.pdf --answers";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Size {
    /// 5x5
    Mini,
    /// 9x9
    Midi,
    /// 13x13, British lattice
    Quick,
    /// 15x15, with a theme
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
    /// That day's puzzle
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["seed", "daily"], value_parser = parse_date)]
    date: Option<Date>,
    /// Write it to a puzzle file, a PDF or an HTML page instead of playing
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    playing: Playing,
    #[command(flatten)]
    writing: Writing,
}

fn parse_date(text: &str) -> Result<Date, String> {
    Date::strptime("%Y-%m-%d", text)
        .ok()
        .filter(|date| date.year() >= 1000)
        .ok_or("give a real date, such as 2027-01-31".into())
}

impl Args {
    pub fn run(self) -> Result<()> {
        let output = self.writing.prepare(self.output.as_deref(), &[])?;
        let size = match self.size {
            Size::Mini => construct::Size::Mini,
            Size::Midi => construct::Size::Midi,
            Size::Quick => construct::Size::Quick,
            Size::Full => construct::Size::Full,
        };
        let puzzle = match self.date {
            Some(date) => source::daily(size, date)?,
            None if self.daily => source::daily(size, source::today())?,
            None => source::seeded(size, self.seed.unwrap_or_else(fresh_seed))?,
        };
        match output {
            Some(output) => output.write(&puzzle, &Progress::default()),
            None => self.playing.play(Source::generated(puzzle)),
        }
    }
}
