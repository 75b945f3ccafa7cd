//! A grid on the screen, for solving and for editing.

mod cells;
pub mod layout;
mod rules;

pub use cells::{Board, Face, Placed};
