//! Warnings as data.
//!
//! The library tells its caller what it left out, guessed or changed by giving it [`Notice`]s. A
//! front end decides how to word one: the terminal puts the line number first and names a flag, and
//! the studio puts the notice on its row. [`Code::in_english`] is there for either to build on.
//!
//! ```
//! use blanks::notice::Code;
//! use blanks::words::{Expect, Lesson};
//!
//! let lesson = Lesson::read(b"cat - It purrs\nstoma (pl. stomata) - Pore\n", Expect::Clues)?;
//! let notice = &lesson.warnings[0];
//! assert!(matches!(notice.code, Code::PartOfAnswerDropped { .. }));
//! assert_eq!(notice.line(), Some(2));
//! # Ok::<(), blanks::Error>(())
//! ```

mod code;
mod english;
mod loss;

pub use code::{Code, Hint};
pub use loss::Loss;
use serde::Serialize;

use crate::error::Place;

/// Something that a person should be told, although the work went on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Notice {
    /// What happened, with its arguments.
    #[serde(flatten)]
    pub code: Code,
    /// Where in the input it happened, unless it is about the whole.
    pub place: Option<Place>,
    /// What the person could do about it.
    pub hint: Option<Hint>,
}

impl Notice {
    /// The line or row that it is about, from 1.
    pub fn line(&self) -> Option<usize> {
        match self.place {
            Some(Place::Line(line)) => Some(line),
            _ => None,
        }
    }
}

impl Code {
    /// Its notice, about a line or a row. Line 0 is that of a term from no file.
    pub fn on_line(self, line: usize) -> Notice {
        Notice { place: (line > 0).then_some(Place::Line(line)), ..self.into() }
    }

    pub(crate) fn at(self, place: impl Into<Place>) -> Notice {
        Notice { place: Some(place.into()), ..self.into() }
    }
}

impl From<Code> for Notice {
    fn from(code: Code) -> Self {
        Self { hint: code.hint(), code, place: None }
    }
}

/// A piece of the input as an argument: printable, and too short to swamp a message.
pub(crate) fn argument(text: &str) -> String {
    crate::text::excerpt(text).into_owned()
}
