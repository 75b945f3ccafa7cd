//! Making puzzles: finding blocks, filling, editing and checking a grid, laying out or hiding a
//! list of words, and generating whole puzzles.

mod answer;
mod borrow;
pub mod edit;
pub mod fill;
mod generate;
pub mod grid;
mod isa;
pub mod layout;
pub mod lint;
mod newspaper;
pub mod sheet;
mod starters;
pub mod word_search;

pub use answer::{Articles, Spelling};
pub use borrow::{Borrowed, ClueSources, borrow_clues, mark_borrowed, with_enumerations};
#[doc(hidden)]
pub use generate::Planner;
pub use generate::{Generator, Size, daily, daily_of, daily_seed, generate};
