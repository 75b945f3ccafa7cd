//! The table of the kinds of sheet. To add one, write its file beside this, and give it a row.

mod bingo;
mod cards;
mod crossword;
mod fill_in;
mod hangman;
mod matching;
mod missing;
mod newspaper;
mod scramble;
mod search;
mod write;

use std::str::FromStr;

use super::activity::SheetActivity;
use crate::error::{Error, fault, quote};

/// Makes [`Kind`] and its list from one table, so that they cannot fall out of step.
macro_rules! kinds {
    ($($variant:ident => $activity:path,)*) => {
        /// What pupils do with a list.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Kind {
            $(#[doc = concat!("A sheet of the kind `", stringify!($variant), "`.")] $variant,)*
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
    };
}

kinds! {
    Crossword => crossword::ACTIVITY,
    Search => search::ACTIVITY,
    FillIn => fill_in::ACTIVITY,
    Scramble => scramble::ACTIVITY,
    Missing => missing::ACTIVITY,
    Match => matching::ACTIVITY,
    Bingo => bingo::ACTIVITY,
    Cards => cards::ACTIVITY,
    Write => write::ACTIVITY,
    Hangman => hangman::ACTIVITY,
    Newspaper => newspaper::ACTIVITY,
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
