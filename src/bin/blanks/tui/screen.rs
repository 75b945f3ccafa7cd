//! What every screen is given, and must do.

use std::time::Duration;

use blanks::play::{Move, Way};
use blanks::puzzle::Direction;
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
    WheelUp(Position),
    WheelDown(Position),
}

impl Input {
    pub fn key(self) -> Option<Key> {
        match self {
            Self::Key(code) => Some(Key::Plain(code)),
            Self::Ctrl(letter) => Some(Key::Ctrl(letter)),
            _ => None,
        }
    }

    /// The move of an arrow, with or without the shift key.
    pub fn arrow(self) -> Option<Move> {
        let (Self::Key(code) | Self::Shift(code)) = self else { return None };
        let (direction, way) = match code {
            KeyCode::Left => (Direction::Across, Way::Back),
            KeyCode::Right => (Direction::Across, Way::Forward),
            KeyCode::Up => (Direction::Down, Way::Back),
            KeyCode::Down => (Direction::Down, Way::Forward),
            _ => return None,
        };
        match self {
            Self::Shift(_) => Some(Move::Leap(direction, way)),
            _ => Some(Move::Arrow(direction, way)),
        }
    }

    /// Where this input moves the place `at`, in a list of `count` items.
    pub fn scrolled(self, at: usize, count: usize) -> usize {
        const PAGE: usize = 10;
        let moved = match self {
            Self::Key(KeyCode::Down | KeyCode::Tab) | Self::WheelDown(_) => at + 1,
            Self::Key(KeyCode::Up | KeyCode::BackTab) | Self::WheelUp(_) => at.saturating_sub(1),
            Self::Key(KeyCode::PageDown | KeyCode::Right) => at + PAGE,
            Self::Key(KeyCode::PageUp | KeyCode::Left) => at.saturating_sub(PAGE),
            _ => at,
        };
        moved.min(count.saturating_sub(1))
    }

    /// Edits a line of at most `limit` characters, and returns whether it was for that.
    pub fn edit(self, typed: &mut String, limit: usize) -> bool {
        match self {
            Self::Key(KeyCode::Char(c)) if typed.chars().count() < limit => typed.push(c),
            Self::Key(KeyCode::Backspace) => {
                typed.pop();
            }
            _ => return false,
        }
        true
    }
}

/// A step through a list whose ends are joined.
#[derive(Clone, Copy)]
pub enum ListStep {
    Next,
    Previous,
}

impl ListStep {
    /// The place that it leads to from `at`, among `count` items.
    pub fn apply(self, at: usize, count: usize) -> usize {
        match self {
            Self::Next => (at + 1) % count,
            Self::Previous => (at + count - 1) % count,
        }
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

    /// Whether the screen may end in this way. If not, it now has a question for its user.
    fn may_end(&mut self, _flow: Flow) -> bool {
        true
    }

    /// Ends the screen, and returns what the player still needs to be told.
    fn close(self: Box<Self>) -> Vec<String> {
        Vec::new()
    }
}
