//! Word lists, searches in them, teachers' lists and the clue bank.
//!
//! ```
//! use blanks::words::{Pattern, WordList};
//!
//! let pattern: Pattern = "c?ossw*d".parse()?;
//! let words = WordList::builtin();
//! assert_eq!(words.find(&pattern)[0].text(), "crossword");
//! # Ok::<(), blanks::Error>(())
//! ```

mod anagram;
pub mod bank;
mod embedded;
mod lesson;
mod list;
mod pack;
mod parse;
mod pattern;
mod stem;

pub use lesson::{Expect, Lesson, Term};
pub use list::{Word, WordList};
pub(crate) use pack::Bucket;
pub(crate) use pattern::BY_FREQUENCY;
pub use pattern::Pattern;
pub(crate) use stem::{are_forms, stems};
