//! Making the calendar, a day at a time.

use std::collections::VecDeque;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::calendar::{self, Day};
use super::generator::{attempt, blocks, seeded};
use super::memory::Memory;
use super::settle::Setting;
use super::size::Size;
use super::theme::Theme;
use crate::construct::fill::Taste;
use crate::construct::grid::{self, Designer, LONG};
use crate::puzzle::Puzzle;
use crate::words::{WordList, bank};

/// The small puzzles that a day's is the best of, and the most tries for them.
const SMALL_CANDIDATES: usize = 24;
const SMALL_TRIES: usize = 2000;
/// The full grids that are polished and settled. The designer has chosen each among several.
const FULL_CANDIDATES: usize = 2;
/// The designer's steps after which one grid will do, and after which a theme is put off.
const CHOOSY: usize = 12;
const PATIENCE: usize = 70;
/// The most blocks and the fewest long entries to aim for, and to make do with.
const AIMS: [(usize, usize); 2] = [(39, 8), (42, 6)];
/// The rested themes that one is chosen from, so that a day's is not of the last day's kind.
const LOOK_AHEAD: usize = 6;

/// What makes `data/calendar`. It is public for the sake of `examples/calendar.rs`, and may change.
pub struct Planner {
    size: Size,
    threads: usize,
    memory: Memory,
    /// The bank's answers less every theme's entries.
    answers: WordList,
    /// The one that has rested longest is first.
    themes: VecDeque<Theme>,
}

/// How lively and fresh a puzzle's answers are, each counting by its length. So blocks count against it.
fn merit(puzzle: &Puzzle, words: &WordList) -> i64 {
    let scored = (0..puzzle.entries().len()).filter_map(|id| words.get(&puzzle.answer(id)?));
    scored.map(|word| (i64::from(word.score()) - 30) * word.text().len() as i64).sum()
}

impl Planner {
    /// A planner that remembers nothing yet.
    pub fn new(size: Size, threads: usize) -> Self {
        let mut themes: Vec<Theme> = Theme::all().collect();
        themes.shuffle(&mut seeded(size, 0));
        let answers = bank::answers()
            .without(themes.iter().flat_map(|theme| &theme.entries).map(|entry| &entry.letters));
        Self { size, threads, memory: Memory::default(), answers, themes: themes.into() }
    }

    /// The line for the next day, whose date is this seed. The line that it had is kept as far as it is
    /// still sound. There is none if every rested theme has failed.
    pub fn day(&mut self, seed: u64, old: Option<&str>) -> Option<String> {
        let (words, mut random) = (self.memory.fresh(&self.answers), seeded(self.size, seed));
        let kept = old
            .and_then(|line| Day::read(self.size, line.split_once('|')?.1))
            .and_then(|day| self.keep(day, &words, &mut random));
        let puzzle = kept.or_else(|| {
            if self.size == Size::Full {
                self.full(&words, &mut random)
            } else {
                self.small(&words, &mut random)
            }
        })?;
        self.memory.record(&puzzle);
        let used = self
            .themes
            .iter()
            .position(|theme| theme.title == puzzle.meta().title)
            .and_then(|at| self.themes.remove(at));
        let line =
            format!("{}|{}", calendar::date_of(seed), calendar::line(&puzzle, used.as_ref()));
        self.themes.extend(used);
        Some(line)
    }

    fn is_rested(&self, theme: &Theme) -> bool {
        theme
            .entries
            .iter()
            .all(|entry| self.memory.allows(&entry.letters) && self.memory.is_rested(entry.clue))
    }

    fn keep(&self, day: Day, words: &WordList, random: &mut ChaCha8Rng) -> Option<Puzzle> {
        let setting = Setting { size: self.size, theme: day.theme.as_ref(), memory: &self.memory };
        day.theme.iter().all(|theme| self.is_rested(theme)).then_some(())?;
        day.puzzle()
            .filter(|puzzle| setting.accepts(puzzle))
            .or_else(|| setting.settle(day.grid.clone(), &setting.usable(words), random))
    }

    fn small(&self, words: &WordList, random: &mut ChaCha8Rng) -> Option<Puzzle> {
        let setting = Setting { size: self.size, theme: None, memory: &self.memory };
        let tries = (0..SMALL_TRIES)
            .filter_map(|_| attempt(&blocks(self.size, random)?, &setting, words, random));
        tries.take(SMALL_CANDIDATES).max_by_key(|puzzle| merit(puzzle, words))
    }

    fn full(&mut self, words: &WordList, random: &mut ChaCha8Rng) -> Option<Puzzle> {
        let last_kind = self.themes.back().map(Theme::kind);
        let mut rested: Vec<usize> =
            (0..self.themes.len()).filter(|&at| self.is_rested(&self.themes[at])).collect();
        let soonest = LOOK_AHEAD.min(rested.len());
        rested[..soonest].sort_by_key(|&at| Some(self.themes[at].kind()) == last_kind);
        let mut failed = Vec::new();
        let puzzle = rested.into_iter().find_map(|at| {
            let puzzle =
                AIMS.into_iter().find_map(|aim| self.themed(&self.themes[at], aim, words, random));
            failed.extend(puzzle.is_none().then_some(self.themes[at].title));
            puzzle
        });
        // Those that failed wait behind the rested ones, or each would be tried again every day.
        let mut themes = Vec::from(std::mem::take(&mut self.themes));
        themes.sort_by_key(|theme| (!self.is_rested(theme), failed.contains(&theme.title)));
        self.themes = themes.into();
        puzzle
    }

    fn themed(
        &self,
        theme: &Theme,
        (blocks, long): (usize, usize),
        words: &WordList,
        random: &mut ChaCha8Rng,
    ) -> Option<Puzzle> {
        let setting = Setting { size: self.size, theme: Some(theme), memory: &self.memory };
        let (words, mut options) = (setting.usable(words), grid::Options::new(15, 15));
        (options.max_blocks, options.max_threes, options.least_long) =
            (Some(blocks), Some(20), long);
        (options.count, options.is_strict) = (FULL_CANDIDATES, true);
        (options.fill.seed, options.fill.threads, options.fill.distinct_roots) =
            (random.random(), self.threads, true);
        options.fill.plan.taste = Taste { score: 6.0, noise: 2.0 };
        let entries: Vec<&str> = theme.entries.iter().map(|entry| &*entry.letters).collect();
        let mut designer = Designer::new(&entries, &words, &options).ok()?;
        for step in 0.. {
            if step >= CHOOSY {
                designer.make_do();
            }
            if designer.step() || step >= PATIENCE && designer.best().is_empty() {
                break;
            }
        }
        let settled = designer
            .best()
            .into_iter()
            .filter_map(|filled| setting.settle(filled.puzzle.grid().clone(), &words, random));
        let long_phrases = |puzzle: &Puzzle| {
            puzzle
                .entries()
                .iter()
                .filter(|entry| entry.cells.len() >= LONG && entry.enumeration.is_some())
                .count()
        };
        settled.max_by_key(|puzzle| merit(puzzle, &words) + 200 * long_phrases(puzzle) as i64)
    }
}
