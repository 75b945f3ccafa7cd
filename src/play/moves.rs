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

/// Which way to go along a line of squares or a list of clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Towards its end.
    Forward,
    /// Towards its start.
    Back,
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
    /// Moves a square, or turns if that is across the entry.
    Arrow(Direction, Way),
    /// Moves to the nearest parallel entry that way.
    Leap(Direction, Way),
    /// Changes to the next entry through the square.
    Turn,
    /// Goes round the clue lists.
    Clue(Way),
    /// Goes round the clue lists, passing over filled answers unless all are.
    UnfilledClue(Way),
    /// Goes to the entry's first square.
    FirstSquare,
    /// Goes to the entry's last square.
    LastSquare,
    /// Goes to a square.
    Square(Pos),
    /// Goes to the entry with this id.
    Entry(usize),
    /// Goes to the next square marked wrong, first checking the puzzle if none is.
    NextError,
    /// Does what needs no cursor. After an undo or a redo the cursor goes to what changed.
    Act(Action),
}
