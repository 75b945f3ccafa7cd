//! The error of every reader.

use std::fmt::{self, Display};

use crate::text::printable;

/// Why some input could not be used.
///
/// It displays as the place, where there is one, and the cause. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    pub(crate) fn new(cause: impl Display) -> Self {
        Self(printable(&cause.to_string()).into_owned())
    }

    pub(crate) fn at_line(line: usize, cause: impl Display) -> Self {
        Self::new(format_args!("line {line}: {cause}"))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Returns early with an [`Error`] made as by `format!`.
macro_rules! fail {
    ($($cause:tt)*) => {
        return Err($crate::Error::new(format_args!($($cause)*)))
    };
}
pub(crate) use fail;

/// A piece of the input in quotes, cut short so that it cannot swamp a message.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("'{}...'", &text[..end]),
        None => format!("'{text}'"),
    }
}
