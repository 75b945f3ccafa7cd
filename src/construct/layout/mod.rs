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
use std::sync::{Mutex, PoisonError};

use anneal::{Annealer, ROUNDS};
use answer::Answer;
use canvas::Spot;
use frame::Frames;

use crate::error::{Result, fail};
use crate::puzzle::{Direction, Draft, Grid, Kind, Pos, Puzzle};
use crate::words::Term;

const MAX_WORDS: usize = 2000;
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
    if terms.len() > MAX_WORDS {
        fail!(Limit, "the list has {} words, and the limit is {MAX_WORDS}", terms.len());
    }
    let answers = answer::all(terms)?;
    let (width, height) = options.max_size.unwrap_or((MAX_SIDE, MAX_SIDE));
    let limit = (width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE));
    let mut reasons = answer::hopeless(&answers, limit);
    let hopeful: Vec<usize> = (0..answers.len()).filter(|&at| reasons[at].is_none()).collect();

    let mut numbers: HashMap<&str, u16> = HashMap::new();
    let mut number = |letter| {
        let next = numbers.len() as u16;
        *numbers.entry(letter).or_insert(next)
    };
    let words: Vec<Vec<u16>> = hopeful
        .iter()
        .map(|&at| answers[at].letters.iter().map(|l| number(&**l)).collect())
        .collect();
    let frames = Frames::new(&words, limit);
    let runs: Vec<_> = (0..RUNS)
        .map(|run| Mutex::new(Annealer::new(&words, &frames, options.seed, run)))
        .collect();
    for round in (0..ROUNDS).filter(|_| !words.is_empty()) {
        let run = |run: &Mutex<Annealer>| {
            run.lock().unwrap_or_else(PoisonError::into_inner).round(round, steps(words.len()))
        };
        crate::parallel::map(&runs, options.threads, run);
        progress((round + 1) as f32 / ROUNDS as f32);
    }
    let results =
        runs.into_iter().map(|run| run.into_inner().unwrap_or_else(PoisonError::into_inner).best);
    let best = results.max_by_key(|solution| solution.worth).unwrap_or_default();

    let mut placed = Vec::new();
    for (index, &at) in hopeful.iter().enumerate() {
        match (best.spots.get(index).copied().flatten(), options.max_size) {
            (Some(spot), _) => placed.push((&answers[at], spot)),
            (None, Some(_)) => {
                reasons[at] = Some(format!("found no room within {}x{}", limit.0, limit.1))
            }
            (None, None) => reasons[at] = Some("found no free letter to cross".into()),
        }
    }
    let left_out =
        terms.iter().zip(reasons).filter_map(|(term, why)| Some((term.clone(), why?))).collect();
    Ok(Layout { puzzle: (!placed.is_empty()).then(|| assemble(&placed)).transpose()?, left_out })
}

/// The steps of a round: enough for a short list to settle, and a bounded time for a long one.
fn steps(words: usize) -> usize {
    (words * words * 10).clamp(10, if words <= 60 { 3600 } else { 2400 })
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
