//! A solver's times, and the streak of daily puzzles.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::solve::{Game, Status};

/// A finished game. Its serde form is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solve {
    /// The grid's width and height.
    pub size: (usize, usize),
    /// The time taken.
    pub seconds: u64,
    /// Whether any letter was revealed.
    pub revealed: bool,
}

impl Solve {
    /// The game's result, if it is solved.
    pub fn of(game: &Game) -> Option<Self> {
        let grid = game.puzzle().grid();
        let progress = game.progress();
        let revealed =
            progress.help.reveals > 0 || progress.squares().any(|(_, square)| square.revealed);
        (game.status() == Status::Solved).then_some(Self {
            size: (grid.width(), grid.height()),
            seconds: progress.seconds,
            revealed,
        })
    }
}

/// The solves of one size of grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Times {
    /// The width and height.
    pub size: (usize, usize),
    /// How many there are.
    pub solves: usize,
    /// The least seconds, among those with no letter revealed.
    pub best: Option<u64>,
    /// The median seconds, among the same.
    pub median: Option<u64>,
}

/// The times for each size, the smallest first.
pub fn times_by_size(solves: &[Solve]) -> Vec<Times> {
    let mut sizes: BTreeMap<(usize, usize), Vec<&Solve>> = BTreeMap::new();
    for solve in solves {
        sizes.entry(solve.size).or_default().push(solve);
    }
    let times = |(size, solves): (_, Vec<&Solve>)| {
        let mut seconds: Vec<u64> =
            solves.iter().filter(|solve| !solve.revealed).map(|solve| solve.seconds).collect();
        seconds.sort_unstable();
        Times {
            size,
            solves: solves.len(),
            best: seconds.first().copied(),
            median: median(&seconds),
        }
    };
    sizes.into_iter().map(times).collect()
}

fn median(sorted: &[u64]) -> Option<u64> {
    let last = sorted.len().checked_sub(1)?;
    Some(sorted[last / 2].midpoint(sorted[last.div_ceil(2)]))
}

/// Runs of days whose puzzle is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    /// The days in the one that is going on. Today's puzzle may be waiting without breaking it.
    pub current: usize,
    /// The days in the longest.
    pub longest: usize,
}

/// The streak of some solved days, which are numbered from any start.
pub fn daily_streak(days: impl IntoIterator<Item = i64>, today: i64) -> Streak {
    let days =
        Vec::from_iter(days.into_iter().filter(|&day| day <= today).collect::<BTreeSet<_>>());
    let runs: Vec<&[i64]> = days.chunk_by(|a, b| a + 1 == *b).collect();
    let current = match runs.last() {
        Some(run) if run[run.len() - 1] >= today.saturating_sub(1) => run.len(),
        _ => 0,
    };
    let longest = runs.iter().map(|run| run.len()).max().unwrap_or(0);
    Streak { current, longest }
}
