//! What a fill is asked for.

use super::board::Board;
use super::choose::Taste;
use super::rules::{Roots, Rules};
use crate::construct::isa::Isa;

/// The most searches that race for one fill.
pub const MAX_RUNNERS: usize = 4;

/// How to fill.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The same seed gives the same fill, whatever the number of threads.
    pub seed: u64,
    /// Words that score less are not used.
    pub min_score: u32,
    /// The longest run of letters that two entries may share. The default is 7.
    pub max_shared: usize,
    /// The most threads to use. The default is 1.
    pub threads: usize,
    /// Whether two answers with one root, such as ANEMIC and ANEMIA, are ruled out. Otherwise a
    /// fill avoids them where it can.
    pub distinct_roots: bool,
    /// Whether every letter of the list's must be used.
    pub pangram: bool,
    pub(crate) plan: Plan,
    pub(crate) isa: Isa,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            min_score: 0,
            max_shared: 7,
            threads: 1,
            distinct_roots: false,
            pangram: false,
            plan: Plan::BEST,
            isa: Isa::best(),
        }
    }
}

/// What the library's own callers can choose beyond [`Options`].
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub taste: Taste,
    /// The searches that race.
    pub runners: usize,
    /// Whether a long search takes turns with the walk of every fill.
    pub prove: bool,
    pub polish: Polishing,
    /// The work to spend on a fresh search without the weak words, if polishing leaves any.
    /// With none, they are not shunned at all.
    pub second_search: u64,
    /// Whether to find out which rule is at fault when there is no fill.
    pub diagnose: bool,
    /// The work after which the search stops.
    pub max_work: u64,
}

/// What corners are refilled for, once there is a fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Polishing {
    Nothing,
    /// To be rid of weak words and of shared roots.
    Faults,
    /// Also to raise the score, which makes the fills of a small region all alike.
    FaultsAndScore,
}

impl Plan {
    /// Constructors want good words, and only enough chance that seeds differ.
    pub const BEST: Self = Self {
        taste: Taste { score: 6.0, noise: 1.0 },
        runners: MAX_RUNNERS,
        prove: true,
        polish: Polishing::FaultsAndScore,
        // Some seconds, which a search that can end at all seldom needs.
        second_search: 4_000_000_000,
        diagnose: true,
        max_work: u64::MAX,
    };

    /// The first fill that one search finds within some work.
    pub fn quick(max_work: u64) -> Self {
        let polish = Polishing::Nothing;
        Self { runners: 1, prove: false, polish, diagnose: false, max_work, ..Self::BEST }
    }
}

impl Options {
    /// Which words may not share a grid, once a board's given entries are in.
    pub(super) fn rules(&self, board: &Board) -> Rules {
        let roots = if self.distinct_roots { Roots::Forbid } else { Roots::Ignore };
        Rules::after_given(board, self.max_shared, roots)
    }
}
