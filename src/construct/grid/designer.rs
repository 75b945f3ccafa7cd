//! A search for grids, in progress.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::options::{MAX_SIDE, Options};
use super::pattern::{Rows, Shape};
use super::stream::{Brief, Found, Seed, Stream};
use super::theme::{Placing, Theme};
use crate::construct::fill::{Failure, Filled, Filler};
use crate::error::{Result, fail};
use crate::puzzle::Grid;
use crate::words::WordList;

/// Their number is fixed so that the result does not depend on the threads.
const STREAMS: u64 = 2;
/// Each stream's work in one step, which takes some tens of milliseconds.
const ROUND: u64 = 16_000_000;
/// The steps after which a search that meets no new pattern within the limits gives up.
const HOPELESS: u64 = 150;
/// The grids to have besides those asked for, to choose among, and the steps to wait for them.
const SPARES: usize = 4;
const CHOOSY: u64 = 4;

/// A search for blocks and their fill. It owns what it needs; to cancel it, drop it.
pub struct Designer {
    brief: Brief,
    count: usize,
    streams: Vec<Mutex<Stream>>,
    rounds: u64,
    /// The best grids, once they have been chosen, and the fills that are improving them.
    chosen: Option<Vec<Filled>>,
    improving: Vec<(usize, Filler)>,
}

fn lock(stream: &Mutex<Stream>) -> MutexGuard<'_, Stream> {
    stream.lock().unwrap_or_else(PoisonError::into_inner)
}

fn shape_of(&Options { width, height, symmetry, lattice, .. }: &Options) -> Result<Shape> {
    if width.min(height) < 3 || width.max(height) > MAX_SIDE {
        fail!(Limit, "the grid is {width}x{height}, and each side must be from 3 to {MAX_SIDE}");
    } else if lattice && (width % 2 == 0 || height % 2 == 0 || width.min(height) < 5) {
        fail!(Unsupported, "a lattice's sides are odd, and at least 5");
    }
    Ok(Shape { width, height, symmetry, lattice })
}

impl Designer {
    /// Prepares to put some entries across in symmetric places. They need not be in the list. With
    /// none, it makes a themeless grid.
    pub fn new(entries: &[impl AsRef<str>], words: &WordList, options: &Options) -> Result<Self> {
        let shape = shape_of(options)?;
        let (seed, limits) = (
            Seed::Theme(Theme::new(entries, shape, options.is_strict)?),
            options.limits(!entries.is_empty()),
        );
        Ok(Self::of(
            Brief { shape, limits, seed, words: words.clone(), fill: options.fill.clone() },
            options,
        ))
    }

    /// Prepares to add blocks to a grid, whose own blocks and letters stay. Its size overrides the options'.
    pub fn around(grid: &Grid, words: &WordList, options: &Options) -> Result<Self> {
        let options = &Options { width: grid.width(), height: grid.height(), ..options.clone() };
        let shape = shape_of(options)?;
        let mut placing = Placing::of_grid(shape, grid);
        shape.close_gaps(&mut placing.free);
        if grid.cells().iter().any(|cell| cell.bar_right || cell.bar_below) {
            fail!(Unsupported, "blocks are not searched for in a grid with bars");
        } else if !placing.allows(&placing.free) {
            fail!(
                Malformed,
                "some letter is opposite a block, or in a run of fewer than three cells"
            );
        }
        let limits = options.limits(placing.letters.iter().any(|&letter| letter != 0));
        let seed = Seed::Drawn(placing.into(), grid.clone());
        Ok(Self::of(
            Brief { shape, limits, seed, words: words.clone(), fill: options.fill.clone() },
            options,
        ))
    }

    fn of(brief: Brief, options: &Options) -> Self {
        let streams = (0..STREAMS).map(|stream| Mutex::new(Stream::new(&brief, stream))).collect();
        Self {
            brief,
            count: options.count.max(1),
            streams,
            rounds: 0,
            chosen: None,
            improving: Vec::new(),
        }
    }

    /// Works for some tens of milliseconds. Returns whether there is no more to do.
    pub fn step(&mut self) -> bool {
        if self.chosen.is_none() {
            self.search();
        } else if let Some((_, filler)) = self.improving.last_mut()
            && filler.step(ROUND)
            && let Some((at, filler)) = self.improving.pop()
        {
            self.take(at, filler.finish());
        }
        self.chosen.is_some() && self.improving.is_empty()
    }

    /// Asks for no more grids than it has, or than one.
    pub(crate) fn make_do(&mut self) {
        self.count = self.count.min(self.ranked(|_| ()).len().max(1));
    }

    fn search(&mut self) {
        self.rounds += 1;
        crate::parallel::map(&self.streams, self.brief.fill.threads, |stream| {
            let mut stream = lock(stream);
            while stream.work < self.rounds * ROUND {
                stream.attempt(&self.brief);
            }
        });
        let found = self.ranked(|_| ()).len();
        // A few to choose from, unless they are hard to come by.
        let is_enough =
            found >= self.count && (found >= self.count + SPARES || self.rounds >= CHOOSY);
        let is_spent = self
            .streams
            .iter()
            .map(lock)
            .all(|stream| stream.work > stream.last_try + HOPELESS * ROUND);
        if is_enough || is_spent {
            let starts = self.ranked(|found| (found.start.clone(), found.options.clone()));
            for (at, (start, mut options)) in starts.into_iter().take(self.count).enumerate() {
                options.plan.polish = true;
                self.improving.extend(
                    Filler::new(&start, &self.brief.words, &options)
                        .ok()
                        .map(|filler| (at, filler)),
                );
            }
            self.chosen = Some(self.best());
        }
    }

    fn take(&mut self, at: usize, result: std::result::Result<Filled, Failure>) {
        if let (Some(chosen), Ok(filled)) = (&mut self.chosen, result) {
            chosen[at] = filled;
        }
    }

    /// Something of each filled grid, the best first, and of only the best with each pattern.
    fn ranked<T>(&self, of: impl Fn(&Found) -> T) -> Vec<T> {
        let streams: Vec<_> = self.streams.iter().map(lock).collect();
        let mut all: Vec<&Found> = streams.iter().flat_map(|stream| &stream.found).collect();
        all.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        let mut seen = std::collections::HashSet::<Rows>::new();
        all.into_iter().filter(|found| seen.insert(found.open)).map(of).collect()
    }

    /// The number of patterns within the limits that have been tried.
    pub fn patterns(&self) -> usize {
        self.streams.iter().map(|stream| lock(stream).patterns()).sum()
    }

    /// The best grids so far, the best first. When it is done there are as many as were asked for,
    /// unless the patterns have run out.
    pub fn best(&self) -> Vec<Filled> {
        let so_far =
            || self.ranked(|found| found.filled.clone()).into_iter().take(self.count).collect();
        self.chosen.clone().unwrap_or_else(so_far)
    }
}
