//! What a solver does at the cursor, and the habits that decide where it goes next.

use crate::puzzle::{Direction, Pos};
use crate::solve::Action;

/// When wrong letters are marked without being asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum AutoCheck {
    /// Never.
    #[default]
    Off,
    /// As each is written.
    Letter,
    /// When an answer is full.
    Word,
}

/// How a solver likes typing to work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Habits {
    /// Arrive at an entry's first empty square, and type only into empty ones. Otherwise the
    /// cursor arrives at its first square, and typing overwrites.
    pub skip_filled: bool,
    /// Go on to the next unfilled clue at the end of an answer.
    pub next_clue: bool,
    /// Each time that this finds an error counts as a check.
    pub auto_check: AutoCheck,
}

/// Something that a solver does at the cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Writes a letter or a rebus, and moves on.
    Type(String),
    /// Writes a whole answer, or a part of one from the cursor on, as one change.
    Paste(String),
    /// Erases and moves back, on into the answer before.
    Backspace,
    /// Erases in place.
    Delete,
    /// Moves a square, forwards if true, or turns if that is across the entry.
    Arrow(Direction, bool),
    /// Moves to the nearest parallel entry that way, forwards if true.
    Leap(Direction, bool),
    /// Changes to the next entry through the square.
    Turn,
    /// Goes round the clue lists.
    NextClue {
        /// Whether towards their end.
        forward: bool,
        /// Whether to pass over filled answers, unless all are.
        unfilled: bool,
    },
    /// Goes to the entry's last square if true, else its first.
    End(bool),
    /// Goes to a square.
    Square(Pos),
    /// Goes to the entry with this id.
    Entry(usize),
    /// Goes to the next square marked wrong, first checking the puzzle if none is.
    NextError,
    /// Does what needs no cursor. After an undo or a redo the cursor goes to what changed.
    Act(Action),
}
