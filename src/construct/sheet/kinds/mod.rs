//! The table of the kinds of sheet. To add one, write its file beside this, and give it a row.

mod crossword;
mod fill_in;
mod hangman;
mod search;

use std::str::FromStr;

use super::activity::SheetActivity;
use super::word_grid::WordGrid;
use crate::error::{Error, fault, quote};

/// What a kind's variant of [`Body`] holds: a grid, or nothing.
trait Contents: Sized {
    fn of(grid: Option<WordGrid>) -> Option<Self>;
    fn grid(&self) -> Option<&WordGrid>;
}

impl Contents for WordGrid {
    fn of(grid: Option<WordGrid>) -> Option<Self> {
        grid
    }

    fn grid(&self) -> Option<&WordGrid> {
        Some(self)
    }
}

impl Contents for () {
    fn of(_: Option<WordGrid>) -> Option<Self> {
        Some(())
    }

    fn grid(&self) -> Option<&WordGrid> {
        None
    }
}

/// Makes [`Kind`] and [`Body`] from one table, so that they cannot fall out of step.
macro_rules! kinds {
    ($($variant:ident($contents:ty) => $activity:path,)*) => {
        /// What pupils do with a list.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Kind {
            $(#[doc = concat!("A sheet of the kind `", stringify!($variant), "`.")] $variant,)*
        }

        /// What a sheet has besides its title and its terms.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Body {
            $(#[doc = concat!("That of [`Kind::", stringify!($variant), "`].")] $variant($contents),)*
        }

        impl Kind {
            /// Every kind, in the order in which they are offered.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// What it needs and can do.
            pub fn activity(self) -> &'static SheetActivity {
                match self {
                    $(Self::$variant => &$activity,)*
                }
            }
        }

        impl Body {
            /// A kind's body, unless the kind needs a grid and there is none.
            pub(super) fn new(kind: Kind, grid: Option<WordGrid>) -> Option<Self> {
                match kind {
                    $(Kind::$variant => Contents::of(grid).map(Self::$variant),)*
                }
            }

            /// Its kind.
            pub(crate) fn kind(&self) -> Kind {
                match self {
                    $(Self::$variant(_) => Kind::$variant,)*
                }
            }

            /// Its grid, if its kind has one.
            pub(crate) fn grid(&self) -> Option<&WordGrid> {
                match self {
                    $(Self::$variant(contents) => Contents::grid(contents),)*
                }
            }
        }
    };
}

kinds! {
    Crossword(WordGrid) => crossword::ACTIVITY,
    Search(WordGrid) => search::ACTIVITY,
    FillIn(WordGrid) => fill_in::ACTIVITY,
    Hangman(()) => hangman::ACTIVITY,
}

impl Default for Kind {
    /// The first in the table, which is the crossword.
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl FromStr for Kind {
    type Err = Error;

    /// Reads the [name](SheetActivity::name) of a kind, in either case.
    fn from_str(name: &str) -> Result<Self, Error> {
        let is_named = |kind: &Self| kind.activity().name.eq_ignore_ascii_case(name);
        let kind = Self::ALL.iter().copied().find(is_named);
        kind.ok_or_else(|| fault!(Unsupported, "there is no kind of sheet called {}", quote(name)))
    }
}
