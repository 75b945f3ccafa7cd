//! The searches that a census is made of. Each list of them has the first to be done last.

use super::parts::{self, Part};
use super::share::Share;
use crate::construct::fill::board::Board;
use crate::construct::fill::options::Options;

/// One search of some parts.
pub enum Job {
    /// Finds whether a part has any fill, so that a hopeless one is found before a large one is
    /// searched.
    Probe { slots: Part },
    /// Stores one part's fills. Those of the rest are then counted against them.
    Store { slots: Part, rest: Part, rest_share: Share },
    /// Visits a share of the fills.
    Count { slots: Part, share: Share },
}

impl Job {
    pub fn slots(&self) -> &[usize] {
        let (Self::Probe { slots } | Self::Store { slots, .. } | Self::Count { slots, .. }) = self;
        slots
    }

    pub fn share(&self) -> Share {
        match self {
            Self::Probe { .. } | Self::Store { .. } => Share::ALL,
            Self::Count { share, .. } => *share,
        }
    }
}

/// The jobs that reach each whole fill of a board.
pub fn for_visiting(board: &Board, share: Share) -> Vec<Job> {
    let parts = parts::of(board);
    let mut jobs = vec![Job::Count { slots: parts.concat(), share }];
    jobs.extend(probes(&parts));
    jobs
}

/// The jobs that find only the number of fills, by multiplying those of independent parts.
pub fn for_counting(board: &Board, options: &Options, share: Share) -> Vec<Job> {
    let parts = parts::of(board);
    if parts.is_empty() {
        return for_visiting(board, share);
    }
    let joined = |family: &[usize]| family.iter().flat_map(|&index| parts[index].clone()).collect();
    let mut jobs = Vec::new();
    for mut family in parts::families(board, &parts, options).into_iter().rev() {
        // Only the largest search is shared out.
        let share = if jobs.is_empty() { share } else { Share::ALL };
        if family.len() >= 2 {
            let second_largest = family.remove(family.len() - 2);
            let slots = parts[second_largest].clone();
            jobs.push(Job::Store { slots, rest: joined(&family), rest_share: share });
        } else {
            jobs.push(Job::Count { slots: joined(&family), share });
        }
    }
    jobs.extend(probes(&parts));
    jobs
}

/// A probe of each part but the largest.
fn probes(parts: &[Part]) -> impl Iterator<Item = Job> {
    parts.iter().rev().skip(1).map(|part| Job::Probe { slots: part.clone() })
}
