//! What a solver can do, and what comes of it.

use crate::puzzle::Pos;

/// The cells that an action works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// One cell.
    Square(Pos),
    /// The cells of the entry with this id.
    Entry(usize),
    /// The cells of the entry with this id, and of those that are linked with it.
    Answer(usize),
    /// Every cell.
    Puzzle,
}

/// A change to a game. Given and revealed cells keep their letters through all but
/// clearing the whole puzzle and undoing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Puts a letter or a rebus in a cell.
    Write {
        /// The cell.
        pos: Pos,
        /// Its new text.
        text: String,
        /// Whether the solver is unsure.
        pencil: bool,
    },
    /// Puts a whole answer in an entry, right or wrong. It may run on through linked entries,
    /// and `[brackets]` keep a rebus in one cell.
    Enter {
        /// The entry's id.
        entry: usize,
        /// The answer. Spaces and punctuation are optional.
        text: String,
    },
    /// Like `Enter`, but an answer known to be wrong stays off the grid.
    Guess {
        /// The entry's id.
        entry: usize,
        /// The answer.
        text: String,
    },
    /// Empties cells.
    Clear(Scope),
    /// Marks the wrong letters.
    Check(Scope),
    /// Writes in the solution.
    Reveal(Scope),
    /// Counts a look at the words that fit.
    LookUp,
    /// Takes back the last change to the letters. The tally of help stays.
    Undo,
    /// Makes an undone change again.
    Redo,
    /// Sets the seconds spent so far.
    Time(u64),
}

/// What an action did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// These cells changed; there may be none.
    Changed(Vec<Pos>),
    /// A check found these cells wrong; there may be none.
    Checked(Vec<Pos>),
    /// The guess is wrong.
    Wrong,
    /// The answer has more or fewer letters than the entry has cells.
    DoesNotFit,
    /// There is no solution to check against or to reveal.
    NoSolution,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Some cell is empty.
    InProgress,
    /// The grid is full, and some letter is wrong.
    Mistaken,
    /// The grid is full, and there is no solution to compare it with.
    Unchecked,
    /// The grid is full and right.
    Solved,
}

/// How far a solver has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filled {
    /// The cells that they have filled.
    pub done: usize,
    /// The cells that there are to fill.
    pub all: usize,
}

impl Filled {
    /// The share that is done, in whole hundredths.
    pub fn percent(self) -> usize {
        100 * self.done / self.all.max(1)
    }
}
