//! `blanks fill --count`, `--all` and `--best`.

use std::time::Duration;

use anyhow::{Result, bail};
use blanks::construct::fill::{Census, Failure, Keep, Marks, Options, Survey};
use blanks::puzzle::Puzzle;
use blanks::words::WordList;

use super::flags::at_least_one;
use crate::console::{self, Meter};
use crate::exit::Exit;

/// The work between two looks at the clock. It also bounds the fills that wait to be printed.
const STEP: u64 = 20_000_000;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("every").args(["count", "all", "best"]).multiple(true).conflicts_with("output"))]
pub struct EveryFill {
    /// Print the number of fills
    #[arg(long, conflicts_with_all = ["all", "best"])]
    count: bool,
    /// Print every fill, with an empty line between
    #[arg(long)]
    all: bool,
    /// Search every fill, and print the N with the highest scores
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    best: Option<usize>,
    /// With --all or --count, stop after N fills
    #[arg(long, value_name = "N", value_parser = at_least_one, requires = "every", conflicts_with = "best")]
    limit: Option<usize>,
    /// Search only the K-th of N disjoint shares, which are the same on every machine
    #[arg(long, value_name = "K/N", value_parser = parse_part, requires = "every")]
    part: Option<(u32, u32)>,
}

fn parse_part(text: &str) -> Result<(u32, u32), String> {
    match text.split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
        Some((Ok(index @ 1..), Ok(count))) if index <= count => Ok((index, count)),
        _ => Err("give K/N, with K from 1 to N".into()),
    }
}

impl EveryFill {
    pub fn is_asked_for(&self) -> bool {
        self.count || self.all || self.best.is_some()
    }

    pub fn start(
        &self,
        puzzle: &Puzzle,
        words: &WordList,
        mut options: Options,
        marks: Marks,
    ) -> Result<Census, Failure> {
        let mut survey = Survey::default();
        survey.part = self.part;
        survey.marks = marks;
        survey.keep = match self.best {
            Some(number) => Keep::Best(number),
            None if self.all => Keep::All,
            None => Keep::Nothing,
        };
        if self.all && self.limit.is_some() {
            // Threads meet the fills in no fixed order, so the first few would vary.
            options.threads = 1;
        }
        Census::new(puzzle, words, &options, &survey)
    }

    pub fn run(
        &self,
        mut census: Census,
        timeout: Option<Duration>,
        mut meter: Meter,
    ) -> Result<()> {
        let mut printer = GridPrinter::default();
        let is_whole = self.search(&mut census, timeout, &mut meter, &mut printer)?;
        let seconds = meter.elapsed().as_secs_f64();
        drop(meter);
        let found = self.limit.map_or(census.count(), |limit| census.count().min(limit as u128));
        let best = census.best();
        printer.print(best.iter().map(|(text, _)| text))?;
        if self.count {
            console::print(&format!("{found}\n"))?;
        } else if let (Some((_, highest)), Some((_, lowest))) = (best.first(), best.last()) {
            say!(
                "The best {} of {}, with total scores from {highest} to {lowest}.",
                best.len(),
                fills_named(found)
            );
        }
        if !is_whole {
            let found = fills_named(found);
            let share = 100.0 * census.progress();
            bail!(Exit::OutOfTime(format!(
                "out of time after {seconds:.1} s, so the count is partial: {found} in about {share:.2}% of the search"
            )));
        }
        if found == 0 {
            let why = if self.part.is_some() { "this part has no fill" } else { "no fill exists" };
            bail!(Exit::Nothing(why.into()));
        }
        if found == u128::MAX {
            say!("There are at least so many; the count goes no higher.");
        }
        Ok(())
    }

    /// Steps the census, and prints fills as they come. Returns whether it ended in time.
    fn search(
        &self,
        census: &mut Census,
        timeout: Option<Duration>,
        meter: &mut Meter,
        printer: &mut GridPrinter,
    ) -> Result<bool> {
        loop {
            let is_done = census.step(STEP);
            let fills = census.take();
            if !fills.is_empty() {
                meter.clear();
                let wanted = self.limit.unwrap_or(usize::MAX) - printer.printed;
                printer.print(fills.iter().take(wanted))?;
            }
            if is_done || self.limit.is_some_and(|limit| census.count() >= limit as u128) {
                return Ok(true);
            }
            if timeout.is_some_and(|timeout| meter.elapsed() >= timeout) {
                return Ok(false);
            }
            let doing = format!("{} so far, searched about", fills_named(census.count()));
            meter.show(&doing, census.progress() as f32);
        }
    }
}

fn fills_named(count: u128) -> String {
    format!("{count} fill{}", if count == 1 { "" } else { "s" })
}

/// Prints grids with an empty line between them, however many calls they come in.
#[derive(Default)]
pub struct GridPrinter {
    printed: usize,
}

impl GridPrinter {
    pub fn print(&mut self, grids: impl Iterator<Item = impl AsRef<str>>) -> std::io::Result<()> {
        let mut text = String::new();
        for grid in grids {
            if self.printed > 0 {
                text.push('\n');
            }
            text += grid.as_ref();
            self.printed += 1;
        }
        console::print(&text)
    }
}
