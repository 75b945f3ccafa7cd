//! A column, with all that is known about it.

use crate::words::lesson::headings::Role;
use crate::words::lesson::profile::{Content, Profile};

/// The column of some answers, and that of their clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColumnPair {
    pub answer: usize,
    pub clue: Option<usize>,
}

impl ColumnPair {
    pub fn has_clue_first(self) -> bool {
        self.clue.is_some_and(|clue| clue < self.answer)
    }
}

#[derive(Clone, Copy)]
pub struct Column<'a> {
    /// From 0 at the left.
    pub place: usize,
    /// It is empty if there is none.
    pub heading: &'a str,
    /// What its heading says that it holds.
    pub role: Option<Role>,
    pub profile: &'a Profile<'a>,
}

impl Column<'_> {
    pub fn holds(&self, content: Content) -> bool {
        self.profile.content == content
    }

    pub fn is_headed(&self, role: Role) -> bool {
        self.role == Some(role)
    }

    /// Whether its heading says that it is neither the words nor their clues.
    pub fn is_aside(&self) -> bool {
        self.role.is_some_and(Role::is_aside)
    }

    /// The pair in which this column has the answers.
    pub fn with_clues(&self, clues: Option<Column>) -> ColumnPair {
        ColumnPair { answer: self.place, clue: clues.map(|clues| clues.place) }
    }
}
