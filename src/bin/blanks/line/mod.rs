//! Line mode: a dialogue over any reader and writer.

pub mod board;
pub mod crossword;
mod dialogue;
pub mod guess;
pub mod hangman;
pub mod spoken;

pub use dialogue::Dialogue;
