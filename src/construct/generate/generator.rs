//! A puzzle from a seed.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::calendar::Day;
use super::memory::Memory;
use super::pattern;
use super::settle::Setting;
use super::size::Size;
use super::theme::Theme;
use crate::construct::fill::{self, Options, Plan, Taste};
use crate::puzzle::{Draft, Grid, Kind, Puzzle};
use crate::words::{WordList, bank};

/// The filler's work for each entry before a pattern is given up. Another is usually easier.
const WORK: u64 = 300_000;
/// Each puzzle should be unlike the last.
const VARIED: Taste = Taste { score: 5.0, noise: 8.0 };
/// The fills of one theme's blocks that fail before another theme is tried.
const PERSISTENCE: u64 = 4;

/// What [`generate`](super::generate) does, a step at a time. To cancel it, drop it.
pub struct Generator {
    size: Size,
    random: ChaCha8Rng,
    /// For a full, the place in the calendar of the day whose theme and blocks it takes.
    place: u64,
    failures: u64,
    /// The grid being filled, and its fills so far.
    start: Option<(Grid, Option<Theme>)>,
    fills: Vec<Puzzle>,
    done: bool,
}

pub fn seeded(size: Size, seed: u64) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(size as u64);
    random
}

/// An empty grid with new blocks.
pub fn blocks(size: Size, random: &mut ChaCha8Rng) -> Option<Grid> {
    let shape = size.shape();
    let mut grid = Grid::new(shape.side, shape.side).ok()?;
    for (cell, _) in grid
        .cells_mut()
        .iter_mut()
        .zip(pattern::generate(&shape, random))
        .filter(|(_, block)| *block)
    {
        cell.kind = Kind::Block;
    }
    Some(grid)
}

/// One short try to make a puzzle of a grid.
pub fn attempt(
    grid: &Grid,
    setting: &Setting,
    words: &WordList,
    random: &mut ChaCha8Rng,
) -> Option<Puzzle> {
    let empty = Puzzle::new(Draft::numbered(grid.clone())).ok()?;
    let plan = Plan { taste: VARIED, ..Plan::quick(WORK * empty.entries().len() as u64) };
    let options =
        Options { seed: random.random(), plan, distinct_roots: true, ..Options::default() };
    setting.settle(
        fill::fill(&empty, words, &options, |_| true).ok()?.puzzle.grid().clone(),
        words,
        random,
    )
}

impl Generator {
    /// Prepares to make the puzzle of a seed.
    pub fn new(size: Size, seed: u64) -> Self {
        let fills = Vec::from_iter(Day::of_seed(size, seed).and_then(|day| day.puzzle()));
        // Seeds that are dates in a row get places in a row, so that themes still take turns.
        let place = seed / 10_000 * 372 + seed / 100 % 100 * 31 + seed % 100;
        Self {
            size,
            random: seeded(size, seed),
            place,
            failures: 0,
            start: None,
            done: !fills.is_empty(),
            fills,
        }
    }

    /// Tries one fill, which takes some milliseconds. Returns whether there is no more to do.
    pub fn step(&mut self) -> bool {
        if self.done {
            return true;
        } else if self.fills.is_empty() {
            self.start = self.next_start();
        }
        let Some((grid, theme)) = &self.start else { return false };
        let setting =
            Setting { size: self.size, theme: theme.as_ref(), memory: &Memory::default() };
        match attempt(grid, &setting, &setting.usable(&bank::answers()), &mut self.random) {
            Some(puzzle) => {
                self.fills.push(puzzle);
                self.done = self.fills.len() == self.size.candidates();
            }
            None => (self.done, self.failures) = (!self.fills.is_empty(), self.failures + 1),
        }
        self.done
    }

    fn next_start(&mut self) -> Option<(Grid, Option<Theme>)> {
        if self.size != Size::Full {
            return Some((blocks(self.size, &mut self.random)?, None));
        }
        let place = if self.failures < PERSISTENCE { self.place } else { self.random.random() };
        let Day { mut grid, theme, .. } = Day::nth(self.size, place)?;
        grid.cells_mut()
            .iter_mut()
            .filter(|cell| !cell.locked)
            .for_each(|cell| cell.forget_answer());
        Some((grid, theme))
    }

    /// The best puzzle so far, once there is one.
    pub fn best(&self) -> Option<&Puzzle> {
        freshest(&self.fills)
    }
}

/// The puzzle that shares the fewest answers with the others. Words such as SEE fit anywhere,
/// and would otherwise be in every fifth puzzle.
fn freshest(puzzles: &[Puzzle]) -> Option<&Puzzle> {
    let answers = |puzzle: &Puzzle| {
        (0..puzzle.entries().len()).filter_map(|id| puzzle.answer(id)).collect::<Vec<_>>()
    };
    let mut uses: HashMap<String, usize> = HashMap::new();
    puzzles.iter().flat_map(answers).for_each(|answer| *uses.entry(answer).or_default() += 1);
    let staleness =
        |&at: &usize| answers(&puzzles[at]).iter().map(|answer| uses[answer].pow(2)).sum::<usize>();
    let best = (0..puzzles.len()).min_by_key(staleness)?;
    Some(&puzzles[best])
}
