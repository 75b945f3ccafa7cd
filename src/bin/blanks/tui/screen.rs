//! What every screen is given, and must do.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::theme::Theme;
use crate::settings::Settings;
use crate::settings::keys::Key;

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyCode),
    /// A lower-case letter with the control key.
    Ctrl(char),
    /// An arrow with the shift key.
    Shift(KeyCode),
    Click(Position),
    /// The mouse wheel, down if true.
    Wheel(bool, Position),
}

impl Input {
    pub fn key(self) -> Option<Key> {
        match self {
            Self::Key(code) => Some(Key::Plain(code)),
            Self::Ctrl(letter) => Some(Key::Ctrl(letter)),
            _ => None,
        }
    }

    /// Edits a line of at most `limit` characters, and returns whether it was for that.
    pub fn edit(self, typed: &mut String, limit: usize) -> bool {
        match self {
            Self::Key(KeyCode::Char(c)) if typed.chars().count() < limit => typed.push(c),
            Self::Key(KeyCode::Backspace) => drop(typed.pop()),
            _ => return false,
        }
        true
    }
}

/// Adds pasted text to a line of at most `limit` characters.
pub fn append(typed: &mut String, text: &str, limit: usize) {
    typed.extend(text.chars().take(limit.saturating_sub(typed.chars().count())));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Stay,
    /// The settings are to be shown, and then this screen again.
    Settings,
    /// This screen is done with.
    Leave,
    Quit,
}

pub trait Screen {
    /// Fills the buffer, and returns where the terminal's cursor belongs, if it is to show.
    fn draw(&mut self, buffer: &mut Buffer, theme: &Theme) -> Option<Position>;

    fn handle(&mut self, input: Input) -> Flow;

    /// Takes pasted text, which is printable and on one line. It never acts as keys.
    fn paste(&mut self, _text: &str) {}

    /// Does what time calls for, and returns how soon to call it again.
    fn tick(&mut self) -> Option<Duration> {
        None
    }

    /// The screen is being put aside, or has been brought back.
    fn set_suspended(&mut self, _suspended: bool) {}

    fn apply_settings(&mut self, _settings: &Settings) {}

    /// Ends the screen, and returns what the player still needs to be told.
    fn close(self: Box<Self>) -> Vec<String> {
        Vec::new()
    }
}
