//! Making crosswords: filling a grid, laying out a word list, and generating whole puzzles.

mod borrow;
pub mod fill;
mod generate;
mod isa;
pub mod layout;
mod pattern;

pub use borrow::{Borrowed, borrow_clues};
pub use generate::{Generator, Size, daily_seed, generate};
