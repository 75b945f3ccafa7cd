//! A search for grids, in progress.

use std::sync::{Mutex, MutexGuard};

use super::candidate::Candidate;
use super::entry::ThemeEntry;
use super::options::Options;
use super::pattern::Rows;
use super::requirements::Requirements;
use super::stream::Stream;
use crate::construct::fill::{Filled, Filler};
use crate::error::Result;
use crate::parallel::lock;
use crate::puzzle::{Draft, Grid, Puzzle};
use crate::words::WordList;

/// Their number is fixed so that the result does not depend on the threads.
const STREAMS: u64 = 2;
/// Each stream's work in one step, which takes some tens of milliseconds.
const ROUND: u64 = 16_000_000;
/// The steps after which a search that meets no new pattern within the limits gives up.
const HOPELESS_STEPS: u64 = 150;
/// The grids to have besides those asked for, to choose among, and the steps to wait for them.
const SPARES: usize = 4;
const STEPS_FOR_SPARES: u64 = 4;
/// With every word to draw on, a stream would choose blocks that only obscure ones can fill. So
/// weak words are left out, and only after this many steps does one more stream look for a grid
/// to fall back on. That is taken when the others have had the last number of steps, some seconds.
const FALLBACK_STARTS: u64 = 20;
const FALLBACK_IS_TAKEN: u64 = 250;
/// After this many steps with no grid, the second stream lets go of a theme that is only partly
/// symmetric, and puts its entries wherever they fit.
const LOOSENING_STARTS: u64 = 25;
const LOOSENING_STARTS_WITH_NO_PATTERN: u64 = 5;

/// A search for blocks and their fill. It owns what it needs; to cancel it, drop it.
pub struct Designer {
    requirements: Requirements,
    count: usize,
    streams: Vec<Mutex<Stream>>,
    /// The stream that may use weak words, if the list has any.
    fallback: Option<Mutex<Stream>>,
    /// Whether the second stream has yet to let go of such a theme.
    can_be_loosened: bool,
    rounds: u64,
    /// The best grids, once they have been chosen.
    chosen: Option<Vec<Filled>>,
    improving: Vec<Improvement>,
}

/// A more careful fill of one of the chosen grids.
struct Improvement {
    /// The grid's index among those chosen.
    index: usize,
    filler: Filler,
}

impl Designer {
    /// Prepares to build a grid round some entries, each as [`ThemeEntry::read`] reads it. They need
    /// not be in the list. Those that pair up by length go in symmetric places, and the others
    /// wherever they fit best. With none, it makes a themeless grid.
    pub fn new(entries: &[impl AsRef<str>], words: &WordList, options: &Options) -> Result<Self> {
        let entries: Vec<_> = entries.iter().map(|it| ThemeEntry::read(it.as_ref())).collect();
        Self::of_entries(&entries, None, words, options)
    }

    /// Prepares to add blocks to a grid, whose own blocks and letters stay. Five or more letters in
    /// a row are taken for an entry. Its size overrides the options'.
    pub fn around(grid: &Grid, words: &WordList, options: &Options) -> Result<Self> {
        Self::of_entries(&[], Some(&Puzzle::new(Draft::numbered(grid.clone()))?), words, options)
    }

    /// Like [`new`](Self::new), and with a puzzle, like [`around`](Self::around) as well. The clues
    /// of that puzzle's whole entries are kept.
    pub fn of_entries(
        entries: &[ThemeEntry],
        drawn: Option<&Puzzle>,
        words: &WordList,
        options: &Options,
    ) -> Result<Self> {
        Ok(Self::start(Requirements::new(entries, drawn, words, options)?, options.count))
    }

    fn start(requirements: Requirements, count: usize) -> Self {
        let words = &requirements.words;
        let min_score = requirements.fill.min_score;
        let stream =
            |number, min_score| Mutex::new(Stream::new(requirements.clone(), number, min_score));
        let good = min_score.max(words.weak_below());
        let streams = (0..STREAMS).map(|number| stream(number, good)).collect();
        let fallback = words.has_weak_words(min_score).then(|| stream(STREAMS, min_score));
        Self {
            can_be_loosened: requirements.can_be_loosened(),
            requirements,
            count: count.max(1),
            streams,
            fallback,
            rounds: 0,
            chosen: None,
            improving: Vec::new(),
        }
    }

    /// Works for some tens of milliseconds. Returns whether there is no more to do.
    pub fn step(&mut self) -> bool {
        if self.chosen.is_none() {
            self.search();
        } else {
            self.improve();
        }
        self.chosen.is_some() && self.improving.is_empty()
    }

    /// Works on the last of the improvements. If it fails, the grid keeps the fill that it had.
    fn improve(&mut self) {
        let Some(mut improvement) = self.improving.pop() else { return };
        if !improvement.filler.step(ROUND) {
            self.improving.push(improvement);
        } else if let Ok(filled) = improvement.filler.finish()
            && let Some(chosen) = &mut self.chosen
        {
            chosen[improvement.index] = filled;
        }
    }

    /// Asks for no more grids than it has, or than one.
    pub(crate) fn make_do(&mut self) {
        self.count = self.count.min(self.grids_found().max(1));
    }

    fn search(&mut self) {
        let is_stuck = self.rounds >= LOOSENING_STARTS && self.grids_found() == 0
            || self.rounds >= LOOSENING_STARTS_WITH_NO_PATTERN && self.patterns() == 0;
        if is_stuck && std::mem::take(&mut self.can_be_loosened) {
            lock(&self.streams[1]).start_again(self.requirements.all_loose());
        }
        self.rounds += 1;
        let mut turns: Vec<_> = self.streams.iter().map(|stream| (stream, self.rounds)).collect();
        if let Some(fallback) = &self.fallback
            && self.grids_found() < self.count
        {
            turns.push((fallback, self.rounds.saturating_sub(FALLBACK_STARTS)));
        }
        crate::parallel::map(&turns, self.requirements.fill.threads, |&(stream, rounds)| {
            lock(stream).work_until(rounds * ROUND);
        });
        let is_spent = turns.iter().all(|&(stream, _)| {
            let stream = lock(stream);
            !stream.is_filling() && stream.work > stream.last_try + HOPELESS_STEPS * ROUND
        });
        if is_spent || self.has_enough() {
            self.choose();
        }
    }

    fn has_enough(&self) -> bool {
        let found = self.ranked(|found| found.filled.weak.is_empty());
        let good = found.iter().filter(|&&is_good| is_good).count();
        // A few to choose from, unless they are hard to come by.
        good >= self.count + SPARES
            || good >= self.count && self.rounds >= STEPS_FOR_SPARES
            || found.len() >= self.count && self.rounds >= FALLBACK_IS_TAKEN
    }

    /// Settles on the best grids, and starts to improve their fills.
    fn choose(&mut self) {
        let candidates = self.ranked(Candidate::clone);
        for (index, candidate) in candidates.iter().take(self.count).enumerate() {
            if let Some(filler) = candidate.careful_filler(&self.requirements.words) {
                self.improving.push(Improvement { index, filler });
            }
        }
        self.chosen = Some(self.best());
    }

    fn all_streams(&self) -> impl Iterator<Item = MutexGuard<'_, Stream>> {
        self.streams.iter().chain(&self.fallback).map(lock)
    }

    /// The number of different patterns that have been filled.
    fn grids_found(&self) -> usize {
        self.ranked(|_| ()).len()
    }

    /// What `extract` takes from each filled grid, the best first. A pattern counts only once.
    fn ranked<T>(&self, extract: impl Fn(&Candidate) -> T) -> Vec<T> {
        let streams: Vec<_> = self.all_streams().collect();
        let mut all: Vec<&Candidate> = streams.iter().flat_map(|stream| &stream.found).collect();
        let weak = |found: &Candidate| found.filled.weak.len();
        all.sort_by(|a, b| weak(a).cmp(&weak(b)).then(b.merit.total_cmp(&a.merit)));
        let mut seen = std::collections::HashSet::<Rows>::new();
        all.into_iter().filter(|found| seen.insert(found.open)).map(extract).collect()
    }

    /// The number of patterns within the limits that have been tried.
    pub fn patterns(&self) -> usize {
        self.all_streams().map(|stream| stream.patterns()).sum()
    }

    /// The best grids so far, the best first. When it is done there are as many as were asked for,
    /// unless the patterns have run out.
    pub fn best(&self) -> Vec<Filled> {
        match &self.chosen {
            Some(chosen) => chosen.clone(),
            None => {
                self.ranked(|found| found.filled.clone()).into_iter().take(self.count).collect()
            }
        }
    }
}
