//! English words that a game should not choose.

use super::embedded::{MARKED, MILD, search};

/// Why a word is kept out of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// A slur or an obscenity.
    Offensive,
    /// Neither, but not for a classroom.
    Mild,
}

impl Mark {
    /// The mark on a word in lower case, if it has one.
    ///
    /// ```
    /// use blanks::words::Mark;
    ///
    /// assert_eq!((Mark::of("noose"), Mark::of("moose")), (Some(Mark::Mild), None));
    /// ```
    pub fn of(word: &str) -> Option<Self> {
        if search(MARKED, word.as_bytes()).is_some() {
            Some(Self::Offensive)
        } else if search(MILD, word.as_bytes()).is_some() {
            Some(Self::Mild)
        } else {
            None
        }
    }
}
