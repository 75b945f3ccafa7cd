//! The rules behind `blanks`: crosswords, their file formats, word lists and Hangman.
//!
//! The library touches no file, clock, environment or terminal. It takes bytes and gives bytes,
//! and a long search takes a seed and a callback through which it can be watched and stopped.

mod archive;
pub mod construct;
mod error;
pub mod format;
pub mod hangman;
mod parallel;
#[cfg(feature = "print")]
pub mod print;
pub mod puzzle;
pub mod solve;
pub mod text;
pub mod words;

pub use error::{Error, ErrorKind, Place};
