//! A grid on the screen, for solving and for editing.

mod cell;
mod grid;
pub mod layout;
mod rules;

pub use cell::Face;
pub use grid::{Board, Placed};
