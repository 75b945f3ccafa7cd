//! Filling a grid from a word list.
//!
//! Each slot keeps the words that still fit its crossings (`state`). The search (`search`) picks
//! the slot with the fewest words for how often its cells have caused failures, picks the word
//! that leaves the crossings most options (`choose`), and branches on one letter of it. It
//! restarts now and then, keeping what it has learned of the hard cells and the corners that it has
//! solved (`foothold`). On a hard grid it weighs words by how likely they are (`prior`). Several
//! searches race (`race`), stacks of long entries get stronger rules (`join`, `sweep`), and the winner's
//! weak corners are then refilled (`polish`, `corner`). If weak words are left, the grid is searched again
//! without any. `stages` takes a fill through all this. A search that goes on long takes turns
//! (`contest`) with a walk of every fill (`census`).
//!
//! ```
//! use blanks::construct::fill::{Options, fill, read_grid};
//! use blanks::words::WordList;
//!
//! let grid = read_grid(b"cat\n...\n...\n")?;
//! let filled = fill(&grid, &WordList::builtin_clean(), &Options::default(), |_| true)?;
//! assert_eq!(filled.puzzle.answer(0).as_deref(), Some("CAT"));
//! assert!(filled.puzzle.has_solution());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;

mod census;
mod choose;
mod contest;
mod corner;
mod filler;
mod foothold;
mod grid_text;
mod join;
mod kernel;
mod lexicon;
mod options;
mod outcome;
mod outlook;
mod polish;
mod prior;
mod problem;
mod race;
mod reuse;
mod rules;
mod search;
mod stack;
mod stages;
mod state;
mod suggest;
mod sweep;
#[cfg(test)]
mod tests;

pub use census::{Census, Keep, Survey};
pub(crate) use choose::{Taste, log2};
pub use filler::Filler;
pub(crate) use grid_text::answer_text;
pub use grid_text::{Marks, read_grid, read_grid_in, write_grid};
pub use options::Options;
pub(crate) use options::{Plan, Polishing};
pub use outcome::{Failure, Filled};
pub(crate) use outlook::Outlook;
pub use reuse::{clear, without_placeholders};
pub(crate) use suggest::reopened;
pub use suggest::{Suggestions, alternatives, suggestions};

use crate::puzzle::Puzzle;
use crate::words::{Mark, WordList};

/// Completes the cells of a puzzle that have no answer, by running a [`Filler`] to its end.
///
/// `watch` is called about every millisecond with the largest share of the entries filled so
/// far, from 0 to 1, and stops the search by returning false.
pub fn fill(
    puzzle: &Puzzle,
    words: &WordList,
    options: &Options,
    mut watch: impl FnMut(f32) -> bool,
) -> Result<Filled, Failure> {
    let mut filler = Filler::new(puzzle, words, options)?;
    let mut go_on = true;
    while go_on && !filler.is_done() {
        filler.advance(u64::MAX, &mut |share| {
            go_on = go_on && watch(share);
            go_on
        });
    }
    filler.finish()
}

/// Like [`fill`], from the built-in words less some. Those that are not for a classroom are used
/// only when no fill exists without them, and then with a score of 0, so that they are few.
pub fn fill_builtin(
    puzzle: &Puzzle,
    excluded: &[String],
    options: &Options,
    mut watch: impl FnMut(f32) -> bool,
) -> Result<Filled, Failure> {
    match fill(puzzle, &WordList::builtin_classroom().without(excluded), options, &mut watch) {
        Err(failure) if failure.is_impossible() => {}
        result => return result,
    }
    let words = WordList::builtin_clean().without(excluded).rescored(|word| {
        if word.score() < options.min_score {
            None
        } else if Mark::of(word.text()).is_some() {
            Some(0)
        } else {
            Some(word.score())
        }
    });
    fill(puzzle, &words, &Options { min_score: 0, ..options.clone() }, watch)
}
