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
pub(crate) mod coding;
mod embedded;
pub(crate) mod index;
mod lender;
mod lesson;
pub(crate) mod letters;
mod list;
mod marks;
mod pack;
mod parse;
mod pattern;
mod root;
pub(crate) mod rude;
mod stem;
pub(crate) mod trie;

pub(crate) use coding::Coding;
pub(crate) use embedded::{CALENDARS, THEMES, parts, search};
pub use lender::Lender;
pub(crate) use lender::{is_childrens_clue, is_ordinary};
pub use lesson::{Choices, Expect, Lesson, ListShape, PictureFile, Reading, Readings, Term};
pub use list::{Word, WordList};
pub use marks::Mark;
pub(crate) use pack::Bucket;
pub use pattern::Pattern;
pub use root::shared_roots;
pub(crate) use root::{is_form_of, is_little_word, roots};
pub(crate) use stem::{are_forms, stems};
