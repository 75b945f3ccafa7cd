//! `blanks fill --count`, `--all` and `--best`.

use std::time::Duration;

use anyhow::{Result, bail};
use blanks::construct::fill::{Census, Failure, Keep, Options, Survey};
use blanks::puzzle::Puzzle;
use blanks::words::WordList;

use super::flags::at_least_one;
use crate::console::{self, Meter};
use crate::exit::Exit;

/// The work between two looks at the clock. It also bounds the fills that wait to be printed.
const STEP: u64 = 20_000_000;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("every").args(["count", "all", "best"]).multiple(true).conflicts_with("output"))]
pub struct Every {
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

impl Every {
    pub fn is_asked_for(&self) -> bool {
        self.count || self.all || self.best.is_some()
    }

    pub fn start(
        &self,
        puzzle: &Puzzle,
        words: &WordList,
        mut options: Options,
        marks: bool,
    ) -> Result<Census, Failure> {
        let mut survey = Survey::default();
        (survey.part, survey.marks) = (self.part, marks);
        survey.keep =
            self.best.map_or(if self.all { Keep::All } else { Keep::Nothing }, Keep::Best);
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
        let (limit, mut printed) = (self.limit.unwrap_or(usize::MAX), 0);
        let is_whole = loop {
            let is_done = census.step(STEP);
            let fills = census.take();
            if !fills.is_empty() {
                meter.clear();
                print_grids(fills.iter().take(limit - printed), &mut printed)?;
            }
            if is_done || self.limit.is_some_and(|limit| census.count() >= limit as u128) {
                break true;
            } else if timeout.is_some_and(|timeout| meter.elapsed() >= timeout) {
                break false;
            }
            meter.show(
                &format!("{} so far, searched about", fills_named(census.count())),
                census.progress() as f32,
            );
        };
        let seconds = meter.elapsed().as_secs_f64();
        drop(meter);
        let found = self.limit.map_or(census.count(), |limit| census.count().min(limit as u128));
        let best = census.best();
        print_grids(best.iter().map(|(text, _)| text), &mut printed)?;
        if self.count {
            console::print(&format!("{found}\n"))?;
        } else if let (Some(first), Some(last)) = (best.first(), best.last()) {
            say!(
                "The best {} of {}, with total scores from {} to {}.",
                best.len(),
                fills_named(found),
                first.1,
                last.1
            );
        }
        if !is_whole {
            let (found, share) = (fills_named(found), 100.0 * census.progress());
            bail!(Exit::OutOfTime(format!(
                "out of time after {seconds:.1} s, so the count is partial: {found} in about {share:.2}% of the search"
            )));
        } else if found == 0 {
            bail!(Exit::Nothing(
                if self.part.is_some() { "this part has no fill" } else { "no fill exists" }.into()
            ));
        } else if found == u128::MAX {
            say!("There are at least so many; the count goes no higher.");
        }
        Ok(())
    }
}

fn fills_named(count: u128) -> String {
    format!("{count} fill{}", if count == 1 { "" } else { "s" })
}

/// Prints grids with an empty line between them, and after the `printed` that went before.
pub fn print_grids(
    grids: impl Iterator<Item = impl AsRef<str>>,
    printed: &mut usize,
) -> std::io::Result<()> {
    let mut text = String::new();
    for grid in grids {
        text.extend([if *printed > 0 { "\n" } else { "" }, grid.as_ref()]);
        *printed += 1;
    }
    console::print(&text)
}
