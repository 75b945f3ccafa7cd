//! From a terminal's keys and clicks to the same inputs on every platform.

use ratatui::crossterm::event::{
    KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::screen::Input;

pub struct Keyboard {
    windows: bool,
    /// The characters whose keys are down, where releases are reported.
    down: Vec<char>,
}

impl Keyboard {
    pub fn new() -> Self {
        Self { windows: cfg!(windows), down: Vec::new() }
    }

    pub fn inputs(&mut self, key: KeyEvent) -> Vec<Input> {
        let typed = key.code.as_char().map(|c| c.to_lowercase().next().unwrap_or(c));
        let held_at = self.down.iter().position(|&c| Some(c) == typed);
        if let Some(at) = held_at {
            self.down.remove(at);
        }
        if key.is_release() {
            // On Windows, a character made with Alt and the number pad comes as a release alone.
            let is_alt_code =
                self.windows && held_at.is_none() && typed.is_some_and(|c| !c.is_ascii());
            return if is_alt_code { vec![Input::Key(key.code)] } else { Vec::new() };
        }
        if self.windows
            && let Some(c) = typed
        {
            self.down.push(c);
        }

        let [control, alt, shift] = [KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SHIFT]
            .map(|held| key.modifiers.contains(held));
        let input = match key.code {
            // On Windows, Ctrl with Alt is AltGr.
            KeyCode::Char(_) if control && alt && self.windows => {
                return vec![Input::Key(key.code)];
            }
            KeyCode::Char('h') if control => Input::Key(KeyCode::Backspace),
            KeyCode::Char('j') if control => Input::Key(KeyCode::Enter),
            KeyCode::Char(c) if control => Input::Ctrl(c.to_ascii_lowercase()),
            KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down if shift => {
                Input::Shift(key.code)
            }
            code => Input::Key(code),
        };
        // Elsewhere, Esc and a quick next key arrive as that key with Alt.
        let after_escape = alt
            && !self.windows
            && matches!(key.code, KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab);
        if after_escape { vec![Input::Key(KeyCode::Esc), input] } else { vec![input] }
    }
}

pub fn mouse_input(mouse: MouseEvent) -> Option<Input> {
    let position = Position::new(mouse.column, mouse.row);
    match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(position)),
        MouseEventKind::ScrollDown => Some(Input::WheelDown(position)),
        MouseEventKind::ScrollUp => Some(Input::WheelUp(position)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use ratatui::crossterm::event::KeyEventKind::{Press, Release};

    use super::*;

    #[test]
    fn each_platform_gets_its_own_reading_of_alt() {
        let key = |c, modifiers, kind| KeyEvent::new_with_kind(KeyCode::Char(c), modifiers, kind);
        let both = KeyModifiers::CONTROL | KeyModifiers::ALT;
        let none = KeyModifiers::NONE;
        let [mut unix, mut windows] =
            [false, true].map(|windows| Keyboard { windows, down: Vec::new() });
        assert_eq!(
            unix.inputs(key('q', both, Press)),
            [Input::Key(KeyCode::Esc), Input::Ctrl('q')]
        );
        assert_eq!(windows.inputs(key('ł', both, Press)), [Input::Key(KeyCode::Char('ł'))]);
        assert_eq!(windows.inputs(key('Ł', none, Release)), []);
        assert_eq!(windows.inputs(key('ñ', none, Release)), [Input::Key(KeyCode::Char('ñ'))]);
    }
}
