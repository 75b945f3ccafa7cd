//! The full screen. Each [`Screen`] is some state, a map from keys to changes, and a view.

mod banner;
mod board;
pub mod crossword;
pub mod edit_chooser;
pub mod editor;
mod events;
mod field;
pub mod guess;
pub mod hangman;
pub mod home;
pub mod page;
pub mod preferences;
mod screen;
pub mod setup;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
pub mod week;
mod widgets;

pub use screen::{Flow, Input, Screen};
pub use terminal::Terminal;
use theme::Theme;
