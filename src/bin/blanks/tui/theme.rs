//! Colours. Each is one of the basic 16, and the grid sets both its ink and its paper, so that it
//! looks the same on dark and light terminals. Nothing is told by colour alone.

use ratatui::style::{Color, Style};

pub struct Theme {
    pub paper: Style,
    pub shaded: Style,
    pub cursor: Style,
    pub entry: Style,
    pub linked: Style,
    /// Cell borders and numbers, and the dot of an empty cell.
    pub faint: Style,
    pub pencil: Style,
    pub wrong: Style,
    pub revealed: Style,
    pub block: (&'static str, Style),
    /// The chosen item of a list.
    pub chosen: Style,
}

impl Theme {
    pub fn from_environment() -> Self {
        if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::plain()
        } else {
            Self::coloured()
        }
    }

    pub fn coloured() -> Self {
        let on = |colour| Style::new().fg(Color::Black).bg(colour);
        Self {
            paper: on(Color::White),
            shaded: on(Color::Gray),
            cursor: on(Color::LightYellow),
            entry: on(Color::LightCyan),
            linked: on(Color::LightGreen),
            faint: Style::new().fg(Color::DarkGray),
            pencil: Style::new().fg(Color::DarkGray).italic(),
            wrong: Style::new().fg(Color::Red),
            revealed: Style::new().fg(Color::Blue),
            block: ("█", on(Color::Black)),
            chosen: on(Color::LightCyan),
        }
    }

    pub fn plain() -> Self {
        let none = Style::new();
        Self {
            paper: none,
            shaded: none,
            cursor: none.reversed().bold(),
            entry: none.reversed(),
            linked: none.bold(),
            faint: none,
            pencil: none.italic(),
            wrong: none,
            revealed: none,
            block: ("▓", none),
            chosen: none.reversed(),
        }
    }
}
