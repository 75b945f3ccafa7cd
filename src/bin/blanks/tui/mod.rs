//! The full screen. Each [`Screen`] is some state, a map from keys to changes, and a view.

pub mod crossword;
pub mod guess;
pub mod hangman;
pub mod menu;
pub mod setup;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Position;
pub use terminal::Terminal;
use theme::Theme;

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    /// A lower-case letter with the control key.
    Ctrl(char),
    Click(Position),
    /// The mouse wheel, down if true.
    Wheel(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Stay,
    /// This screen is done with.
    Leave,
    Quit,
}

pub trait Screen {
    /// Fills the buffer, and returns where the terminal's cursor belongs, if it is to show.
    fn draw(&mut self, buffer: &mut Buffer, theme: &Theme) -> Option<Position>;

    fn handle(&mut self, input: Input) -> Flow;

    /// Does what time calls for, and returns how soon to call it again.
    fn tick(&mut self) -> Option<Duration> {
        None
    }

    /// The program is being suspended, or has been resumed.
    fn set_suspended(&mut self, _suspended: bool) {}

    /// Ends the screen, and returns what the player still needs to be told.
    fn close(self: Box<Self>) -> Vec<String> {
        Vec::new()
    }
}
