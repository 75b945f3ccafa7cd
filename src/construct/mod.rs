//! Making crosswords: filling a grid, laying out a word list, and generating whole puzzles.

pub mod fill;
mod generate;
mod isa;
pub mod layout;
mod pattern;

pub use generate::{Size, generate};
