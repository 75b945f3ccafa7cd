//! A short fill of one design, which says whether it can be filled or where it sticks.

use super::anneal::Design;
use super::candidate::{Candidate, merit};
use super::pattern::Run;
use super::requirements::Requirements;
use crate::construct::fill::{self, Failure, Filler, Plan};
use crate::puzzle::Puzzle;

/// The work for each entry, at a patience of 1.
const FILL_WORK: u64 = 60_000;
/// The work charged for setting it up, for each entry.
const SETUP_WORK: u64 = 10_000;
/// The work in one step. Streams take turns, and one long fill must not keep the others waiting.
const STEP: u64 = 2_000_000;

pub struct Trial {
    start: Puzzle,
    options: fill::Options,
    filler: Filler,
    /// The work of its whole steps.
    stepped: u64,
}

pub enum Verdict {
    Filled(Box<Candidate>),
    /// The runs where it stuck come with the worst first.
    Unfilled {
        cause: Cause,
        hardest: Vec<Run>,
    },
}

/// Why a design was not filled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// It failed before any search.
    Hopeless,
    Impossible,
    /// Its work ran out.
    Stopped,
}

impl Trial {
    /// `options` have its seed and its least score.
    pub fn new(
        requirements: &Requirements,
        design: &Design,
        options: fill::Options,
        patience: u64,
    ) -> Option<Self> {
        let start = requirements.unfilled_puzzle(design)?;
        let work = FILL_WORK * start.entries().len() as u64 * patience;
        let plan = Plan { taste: options.plan.taste, ..Plan::quick(work) };
        let options = fill::Options { threads: 1, plan, ..options };
        let filler = Filler::new(&start, &requirements.words, &options).ok()?;
        Some(Self { start, options, filler, stepped: 0 })
    }

    /// Does a little more, and adds that to some work. Returns whether it has ended.
    pub fn step(&mut self, work: &mut u64) -> bool {
        if !self.filler.step(STEP) {
            self.stepped += STEP;
            *work += STEP;
            return false;
        }
        *work += self.search_work().saturating_sub(self.stepped);
        *work += SETUP_WORK * self.start.entries().len() as u64;
        true
    }

    /// The work of its search, once that has ended.
    pub fn search_work(&self) -> u64 {
        self.filler.search_work()
    }

    pub fn verdict(
        self,
        requirements: &Requirements,
        Design { placing, open }: &Design,
    ) -> Verdict {
        let has_searched = self.search_work() > 0;
        let hardest = self.filler.hardest_entries().iter().map(Run::of).collect();
        let Self { start, options, filler, .. } = self;
        let cause = match filler.finish() {
            Ok(filled) => {
                let merit = merit(requirements.shape, open, &filled) - placing.oddness;
                let runs = placing.runs.clone();
                let candidate = Candidate { open: *open, runs, start, options, filled, merit };
                return Verdict::Filled(candidate.into());
            }
            Err(Failure::Stopped(_)) => Cause::Stopped,
            Err(_) if has_searched => Cause::Impossible,
            Err(_) => Cause::Hopeless,
        };
        Verdict::Unfilled { cause, hardest }
    }
}
