//! One square of a grid.

use serde::{Deserialize, Serialize};

use super::{Direction, is_default};

/// Whether a cell takes a letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// It does.
    #[default]
    Open,
    /// A black square.
    Block,
    /// Outside the shape of the grid.
    Void,
}

/// One square of the grid. The default is open, plain and of unknown answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Cell {
    /// Open, block or void.
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Kind,
    /// The solution, where it is known. More than one letter makes a rebus, and a space a
    /// square that is to be left empty.
    #[serde(skip_serializing_if = "is_default")]
    pub answer: Option<String>,
    /// Other answers that count as right.
    #[serde(skip_serializing_if = "is_default")]
    pub alternatives: Vec<String>,
    /// Text shown from the start, which the solver cannot change.
    #[serde(skip_serializing_if = "is_default")]
    pub given: Option<String>,
    /// The number in the top left corner.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<String>,
    /// A second label, in the top right corner.
    #[serde(skip_serializing_if = "is_default")]
    pub mark: Option<String>,
    /// Whether it has a circle.
    #[serde(skip_serializing_if = "is_default")]
    pub circled: bool,
    /// The background colour: red, green and blue.
    #[serde(skip_serializing_if = "is_default")]
    pub shade: Option<[u8; 3]>,
    /// A bar between this cell and the next in its row.
    #[serde(skip_serializing_if = "is_default")]
    pub bar_right: bool,
    /// A bar between this cell and the next in its column.
    #[serde(skip_serializing_if = "is_default")]
    pub bar_below: bool,
    /// The letter that the file offers in place of its rebus, where that is not the first.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) stand_in: Option<char>,
    /// Which of the alternatives a Down entry reads here, if it does not read the answer.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) down: Option<usize>,
    /// Whether it is outside the region that is to be filled.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) outside: bool,
    /// Whether its constructor has fixed its letter.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) locked: bool,
}

impl Cell {
    /// Whether it takes a letter.
    pub fn is_open(&self) -> bool {
        self.kind == Kind::Open
    }

    /// Whether its constructor has fixed its letter, so that an editor leaves it alone.
    pub fn is_locked(&self) -> bool {
        self.locked
    }

    /// Whether it is right when it is empty.
    pub(crate) fn is_blank(&self) -> bool {
        self.answer.as_deref() == Some(" ")
    }

    /// The answer, and then its alternatives.
    pub(crate) fn answers(&self) -> impl Iterator<Item = &str> + Clone {
        self.answer.iter().chain(&self.alternatives).map(String::as_str)
    }

    /// The answer as an entry of this direction reads it.
    pub(crate) fn answer_along(&self, direction: Direction) -> Option<&str> {
        if direction == Direction::Down
            && let Some(index) = self.down
            && let Some(alternative) = self.alternatives.get(index)
        {
            return Some(alternative);
        }
        self.answer.as_deref()
    }

    /// Takes away the solution, with every other way to write it.
    pub(crate) fn forget_answer(&mut self) {
        self.answer = None;
        self.stand_in = None;
        self.down = None;
        self.locked = false;
        self.alternatives.clear();
    }

    pub(crate) fn is_rebus(&self) -> bool {
        self.answer.as_ref().is_some_and(|answer| answer.chars().nth(1).is_some())
    }
}
