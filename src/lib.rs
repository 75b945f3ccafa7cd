//! The rules behind `blanks`: crosswords, their file formats, word lists and Hangman.
//!
//! The library touches no file, clock, environment or terminal. It takes bytes and gives bytes,
//! and a long search is a seeded value that its owner steps.

mod archive;
mod built_in;
pub mod construct;
mod error;
pub mod format;
pub mod hangman;
pub mod homework;
mod html;
mod language;
mod limits;
pub mod notice;
pub mod page;
mod parallel;
pub mod parts;
pub mod pictures;
pub mod play;
#[cfg(feature = "print")]
pub mod print;
pub mod puzzle;
pub mod solve;
pub mod text;
pub mod words;
mod xml;

pub use error::{Error, ErrorKind, Place};
pub use language::{Accents, Alphabet, Language, is_sign};

/// The licence of blanks, and the notices of the data, fonts and crates that are built into it.
/// A program that includes the library should offer these to its users.
pub const LICENSES: &str = include_str!("../NOTICES.txt");
