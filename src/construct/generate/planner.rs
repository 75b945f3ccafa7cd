//! Making the calendar, a day at a time.

use std::collections::VecDeque;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::calendar::{self, Day};
use super::generator::{attempt, blocks, seeded};
use super::memory::Memory;
use super::settle::Settler;
use super::size::Size;
use super::theme::Theme;
use crate::construct::fill::{Filled, Taste};
use crate::construct::grid::{self, Designer, LONG};
use crate::puzzle::Puzzle;
use crate::words::{WordList, bank};

/// The small puzzles that a day's is the best of, and the most tries for them.
const SMALL_CANDIDATES: usize = 24;
const SMALL_TRIES: usize = 2000;
/// The full grids that are polished and settled. The designer has chosen each among several.
const FULL_CANDIDATES: usize = 2;
/// The designer's steps after which one grid will do, and after which a theme is put off.
const STEPS_FOR_SPARES: usize = 12;
const MAX_STEPS: usize = 70;
/// What to aim for in a full grid, and then what to make do with.
const AIMS: [Openness; 2] =
    [Openness { max_blocks: 39, least_long: 8 }, Openness { max_blocks: 42, least_long: 6 }];
/// Fewer threes than newspapers allow, since those are the answers that come back most often.
const MAX_THREES: usize = 20;
/// A full grid's words should score well, with enough chance that days differ.
const FULL_TASTE: Taste = Taste { score: 6.0, noise: 2.0 };
/// The score at which an answer's letters add no more to a puzzle's merit than blocks would.
const NEUTRAL_SCORE: i64 = 30;
/// What a long answer of several words adds to it.
const PHRASE_MERIT: i64 = 200;
/// The rested themes that one is chosen from, so that a day's is not of the last day's kind.
const LOOK_AHEAD: usize = 6;

/// How open a full grid must be.
#[derive(Clone, Copy)]
struct Openness {
    max_blocks: usize,
    /// The fewest long entries.
    least_long: usize,
}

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
    scored.map(|word| (i64::from(word.score()) - NEUTRAL_SCORE) * word.text().len() as i64).sum()
}

/// The number of long answers that have more than one word.
fn long_phrases(puzzle: &Puzzle) -> i64 {
    let phrases = puzzle.entries().iter().filter(|entry| entry.enumeration.is_some());
    phrases.filter(|entry| entry.cells.len() >= LONG).count() as i64
}

/// Runs a designer for as long as a day deserves.
fn best_grids(mut designer: Designer) -> Vec<Filled> {
    for step in 0.. {
        if step >= STEPS_FOR_SPARES {
            designer.make_do();
        }
        if designer.step() || step >= MAX_STEPS && designer.best().is_empty() {
            break;
        }
    }
    designer.best()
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
        let words = self.memory.fresh(&self.answers);
        let mut random = seeded(self.size, seed);
        let old_day = old.and_then(|line| Day::read(self.size, line.split_once('|')?.1));
        let puzzle = match old_day.and_then(|day| self.keep(day, &words, &mut random)) {
            Some(kept) => kept,
            None if self.size == Size::Full => self.full(&words, &mut random)?,
            None => self.small(&words, &mut random)?,
        };
        self.memory.record(&puzzle);
        let index = self.themes.iter().position(|theme| theme.title == puzzle.meta().title);
        let theme = index.and_then(|index| self.themes.remove(index));
        let line = calendar::line(&puzzle, theme.as_ref());
        if let Some(theme) = theme {
            self.themes.push_back(theme);
        }
        Some(format!("{}|{line}", calendar::date_of(seed)))
    }

    fn is_rested(&self, theme: &Theme) -> bool {
        theme
            .entries
            .iter()
            .all(|entry| self.memory.allows(&entry.letters) && self.memory.is_rested(entry.clue))
    }

    /// An old day's puzzle, mended if it must be, unless its theme has come back too soon.
    fn keep(&self, day: Day, words: &WordList, random: &mut ChaCha8Rng) -> Option<Puzzle> {
        let settler = Settler { size: self.size, theme: day.theme.as_ref(), memory: &self.memory };
        if day.theme.as_ref().is_some_and(|theme| !self.is_rested(theme)) {
            return None;
        }
        day.puzzle()
            .filter(|puzzle| settler.accepts(puzzle))
            .or_else(|| settler.settle(day.grid.clone(), &settler.usable(words), random))
    }

    fn small(&self, words: &WordList, random: &mut ChaCha8Rng) -> Option<Puzzle> {
        let settler = Settler { size: self.size, theme: None, memory: &self.memory };
        let tries = (0..SMALL_TRIES)
            .filter_map(|_| attempt(&blocks(self.size, random)?, &settler, words, random));
        tries.take(SMALL_CANDIDATES).max_by_key(|puzzle| merit(puzzle, words))
    }

    fn full(&mut self, words: &WordList, random: &mut ChaCha8Rng) -> Option<Puzzle> {
        let last_kind = self.themes.back().map(Theme::kind);
        let mut rested: Vec<usize> =
            (0..self.themes.len()).filter(|&index| self.is_rested(&self.themes[index])).collect();
        let soonest = LOOK_AHEAD.min(rested.len());
        rested[..soonest].sort_by_key(|&index| Some(self.themes[index].kind()) == last_kind);
        let mut failed = Vec::new();
        let mut puzzle = None;
        for index in rested {
            let theme = &self.themes[index];
            puzzle = AIMS.into_iter().find_map(|aim| self.themed(theme, aim, words, random));
            if puzzle.is_some() {
                break;
            }
            failed.push(theme.title);
        }
        // Those that failed wait behind the rested ones, or each would be tried again every day.
        let mut themes = Vec::from(std::mem::take(&mut self.themes));
        themes.sort_by_key(|theme| (!self.is_rested(theme), failed.contains(&theme.title)));
        self.themes = themes.into();
        puzzle
    }

    fn themed(
        &self,
        theme: &Theme,
        aim: Openness,
        words: &WordList,
        random: &mut ChaCha8Rng,
    ) -> Option<Puzzle> {
        let settler = Settler { size: self.size, theme: Some(theme), memory: &self.memory };
        let words = settler.usable(words);
        let mut options = grid::Options::new(self.size.side(), self.size.side());
        options.max_blocks = Some(aim.max_blocks);
        options.max_threes = Some(MAX_THREES);
        options.least_long = aim.least_long;
        options.count = FULL_CANDIDATES;
        options.is_strict = true;
        options.fill.seed = random.random();
        options.fill.threads = self.threads;
        options.fill.distinct_roots = true;
        options.fill.plan.taste = FULL_TASTE;
        let entries: Vec<&str> = theme.entries.iter().map(|entry| &*entry.letters).collect();
        let designer = Designer::new(&entries, &words, &options).ok()?;
        let settled = best_grids(designer)
            .into_iter()
            .filter_map(|filled| settler.settle(filled.puzzle.grid().clone(), &words, random));
        settled.max_by_key(|puzzle| merit(puzzle, &words) + PHRASE_MERIT * long_phrases(puzzle))
    }
}
