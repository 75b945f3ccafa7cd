//! Laying a list of words into one dense, connected grid.
//!
//! ```
//! use blanks::construct::layout::{Options, lay_out};
//! use blanks::words::Term;
//!
//! let terms = [Term::new("ice cream", Some("Cold treat")), Term::new("cake", Some("Birthday treat"))];
//! let layout = lay_out(&terms, &Options::default(), |_| {})?;
//! assert!(layout.left_out.is_empty());
//! assert!(layout.puzzle.unwrap().entries().iter().any(|e| e.full_clue().plain() == "Cold treat (3,5)"));
//! # Ok::<(), blanks::Error>(())
//! ```

mod anneal;
mod answer;
mod canvas;
mod frame;

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anneal::{Annealer, ROUNDS};
use answer::Answer;
use canvas::{Spot, Words};
use frame::Frames;

use crate::error::{Result, fail};
use crate::puzzle::{Direction, Draft, Grid, Kind, Pos, Puzzle};
use crate::words::Term;
use crate::words::letters::Alphabet;

/// The most terms in one layout.
pub const MAX_WORDS: usize = 2000;
/// The longest side, which is also what a .puz can hold.
const MAX_SIDE: usize = 255;
/// Runs from different starts, of which the best is kept. Their number is fixed so that the
/// result does not depend on the threads.
const RUNS: u64 = 2;

/// How to lay out.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The same seed gives the same grid, whatever the number of threads.
    pub seed: u64,
    /// The greatest width and height.
    pub max_size: Option<(usize, usize)>,
    /// The most threads to use. The default, 0, means 1.
    pub threads: usize,
}

impl Options {
    fn limit(&self) -> (usize, usize) {
        let (width, height) = self.max_size.unwrap_or((MAX_SIDE, MAX_SIDE));
        (width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE))
    }
}

/// A grid made from a list.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Layout {
    /// The puzzle, numbered in the standard way, unless no term could be placed.
    pub puzzle: Option<Puzzle>,
    /// The terms that are not in it, each with the reason.
    pub left_out: Vec<(Term, String)>,
}

/// Lays out up to 2,000 terms. It fails on a repeated answer.
/// `progress` is called now and then with the share of the work done, from 0 to 1.
pub fn lay_out(terms: &[Term], options: &Options, mut progress: impl FnMut(f32)) -> Result<Layout> {
    let mut packer = Packer::new(terms, options)?;
    while !packer.step() {
        progress(packer.progress());
    }
    progress(1.0);
    packer.best()
}

/// What [`lay_out`] does, a step at a time. It owns what it needs; to cancel it, drop it.
pub struct Packer {
    terms: Vec<Term>,
    answers: Vec<Answer>,
    options: Options,
    /// For each term, why no search could place it.
    hopeless: Vec<Option<String>>,
    runs: Vec<Mutex<Annealer>>,
    round: usize,
}

impl Packer {
    /// Checks the terms, and prepares to lay them out.
    pub fn new(terms: &[Term], options: &Options) -> Result<Self> {
        if terms.len() > MAX_WORDS {
            fail!(Limit, "the list has {} words, and the limit is {MAX_WORDS}", terms.len());
        }
        let answers = answer::all(terms)?;
        let hopeless = answer::hopeless(&answers, options.limit());
        let mut alphabet = Alphabet::new([], usize::from(u16::MAX));
        let hopeful = answers.iter().zip(&hopeless).filter(|(_, why)| why.is_none());
        let words: Words = hopeful
            .map(|(answer, _)| {
                answer.letters.iter().map(|letter| alphabet.number(letter) as u16).collect()
            })
            .collect();
        let frames = Frames::new(&words, options.limit());
        let run = |run| Mutex::new(Annealer::new(words.clone(), frames.clone(), options.seed, run));
        let (runs, round) =
            ((0..RUNS).map(run).collect(), if words.is_empty() { ROUNDS } else { 0 });
        Ok(Self { terms: terms.to_vec(), answers, options: options.clone(), hopeless, runs, round })
    }

    /// Does a hundredth of the work. Returns whether there is no more to do.
    pub fn step(&mut self) -> bool {
        if self.round < ROUNDS {
            crate::parallel::map(&self.runs, self.options.threads, |run| {
                lock(run).round(self.round)
            });
            self.round += 1;
        }
        self.round == ROUNDS
    }

    /// The share of the work done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.round as f32 / ROUNDS as f32
    }

    /// The best layout so far.
    pub fn best(&self) -> Result<Layout> {
        let bests = self.runs.iter().map(|run| lock(run).best.clone());
        let mut spots =
            bests.max_by_key(|solution| solution.worth).unwrap_or_default().spots.into_iter();
        let (width, height) = self.options.limit();
        let no_spot = match self.options.max_size {
            Some(_) => format!("found no room within {width}x{height}"),
            None => "found no free letter to cross".into(),
        };
        let (mut placed, mut left_out) = (Vec::new(), Vec::new());
        for ((term, answer), hopeless) in self.terms.iter().zip(&self.answers).zip(&self.hopeless) {
            match hopeless.as_ref().map_or_else(|| spots.next().flatten().ok_or(&no_spot), Err) {
                Ok(spot) => placed.push((answer, spot)),
                Err(why) => left_out.push((term.clone(), why.clone())),
            }
        }
        Ok(Layout {
            puzzle: (!placed.is_empty()).then(|| assemble(&placed)).transpose()?,
            left_out,
        })
    }
}

fn lock(run: &Mutex<Annealer>) -> MutexGuard<'_, Annealer> {
    run.lock().unwrap_or_else(PoisonError::into_inner)
}

fn assemble(placed: &[(&Answer, Spot)]) -> Result<Puzzle> {
    let cells = || {
        placed.iter().flat_map(|(answer, spot)| {
            answer.letters.iter().enumerate().map(|(i, l)| (spot.cell(i), l))
        })
    };
    let (top, left) =
        cells().fold((usize::MAX, usize::MAX), |(t, l), ((row, col), _)| (t.min(row), l.min(col)));
    let (height, width) = cells()
        .fold((0, 0), |(h, w), ((row, col), _)| (h.max(row + 1 - top), w.max(col + 1 - left)));
    let pos = |(row, col): (usize, usize)| Pos::new(row - top, col - left);
    let mut grid = Grid::new(width, height)?;
    grid.cells_mut().iter_mut().for_each(|cell| cell.kind = Kind::Block);
    for (cell, letter) in cells() {
        grid[pos(cell)].kind = Kind::Open;
        grid[pos(cell)].answer = Some(letter.clone());
    }
    let by_start: HashMap<(Pos, Direction), &Answer> = (placed.iter())
        .map(|&(answer, spot)| {
            ((pos(spot.cell(0)), [Direction::Across, Direction::Down][spot.way]), answer)
        })
        .collect();
    let mut draft = Draft::numbered(grid);
    for entry in &mut draft.entries {
        entry.clue = by_start
            .get(&(entry.cells[0], entry.direction))
            .map(|answer| answer.clue.as_str().into());
    }
    Puzzle::new(draft)
}
