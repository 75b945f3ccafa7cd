//! The library's error: a kind and a place for programs, and a sentence for people.

use std::fmt::{self, Display};

use crate::text::{NotText, printable};

/// What sort of fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input breaks the rules of its format, or contradicts itself.
    Malformed,
    /// The input ends too soon, as a broken download does.
    Truncated,
    /// The input is of a kind that cannot be used here, such as a web page or an acrostic.
    Unsupported,
    /// The input has nothing in it to use.
    Empty,
    /// The input is past one of the stated limits.
    Limit,
    /// The input can be read in two ways, and neither is safe to assume.
    Ambiguous,
    /// The format to be written cannot hold the puzzle.
    Unwritable,
    /// The solution is needed, but it is absent or locked, or the key is wrong.
    NoSolution,
}

/// Where in the input a fault is.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Place {
    /// A line of text or a row of a sheet, from 1.
    Line(usize),
    /// A cell of the grid, counted from 0.
    Cell {
        /// Cells above it.
        row: usize,
        /// Cells to its left.
        col: usize,
    },
    /// An entry, by a name such as "17 Across".
    Entry(String),
}

/// Why some input could not be used.
///
/// It displays as the place, where there is one, and the cause. The caller adds the file's name.
///
/// ```
/// use blanks::{ErrorKind, Place};
///
/// let error = blanks::format::read(b"cat a0 a Pet\ndog a0 d Pet").unwrap_err();
/// assert_eq!((error.kind(), error.place()), (ErrorKind::Malformed, Some(&Place::Line(2))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    place: Option<Place>,
    sentence: String,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl Display) -> Self {
        Self { kind, place: None, sentence: printable(&cause.to_string()).into_owned() }
    }

    /// A malformed line.
    pub(crate) fn at_line(line: usize, cause: impl Display) -> Self {
        Self::new(ErrorKind::Malformed, cause).on_line(line)
    }

    /// Gives it a line, and starts its sentence with that.
    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { sentence: format!("line {line}: {}", self.sentence), ..self.at(Place::Line(line)) }
    }

    /// Gives it a place that its sentence names already.
    pub(crate) fn at(self, place: impl Into<Place>) -> Self {
        Self { place: Some(place.into()), ..self }
    }

    /// What sort of fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Where the fault is, unless it is of the input as a whole.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

impl std::error::Error for Error {}

impl From<NotText> for Error {
    fn from(_: NotText) -> Self {
        let cause = "this is not text, or its encoding cannot be read; save it as UTF-8 text";
        Self::new(ErrorKind::Unsupported, cause)
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// An [`Error`] of a kind, perhaps `at` a place, with a sentence made as by `format!`.
macro_rules! fault {
    ($kind:ident at $place:expr, $($cause:tt)*) => {
        $crate::error::fault!($kind, $($cause)*).at($place)
    };
    ($kind:ident, $($cause:tt)*) => {
        $crate::error::Error::new($crate::error::ErrorKind::$kind, format_args!($($cause)*))
    };
}

/// Returns early with a [`fault`].
macro_rules! fail {
    ($($fault:tt)*) => { return Err($crate::error::fault!($($fault)*)) };
}
pub(crate) use {fail, fault};

/// A piece of the input in quotes, cut short so that it cannot swamp a message.
pub(crate) fn quote(text: &str) -> String {
    format!("'{}'", crate::text::excerpt(text))
}
