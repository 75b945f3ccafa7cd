//! Colours. Each is one of the basic 16, and the grid sets both its ink and its paper, so that it
//! looks the same on dark and light terminals. Nothing is told by colour alone.

use ratatui::style::{Color, Style};

use super::widgets::Highlight;
use crate::settings::Palette;

pub struct Theme {
    pub paper: Style,
    pub shaded: Style,
    pub cursor: Style,
    pub entry: Style,
    pub linked: Style,
    /// Cell borders, and the dot of an empty cell.
    pub faint: Style,
    pub pencil: Style,
    pub wrong: Style,
    pub revealed: Style,
    /// The ink of bars.
    pub bar: Style,
    /// What fills a block where cells have no borders.
    pub block_fill: &'static str,
    /// A block's ink, on paper.
    pub block: Style,
    /// The chosen item of a list.
    pub chosen: Style,
}

impl Theme {
    /// How a list shows that this item is chosen.
    pub fn highlight(&self, index: usize) -> Highlight {
        Highlight { index, style: self.chosen }
    }

    /// The palette, unless `NO_COLOR` is set.
    pub fn chosen(palette: Palette) -> Self {
        if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            Self::plain()
        } else {
            Self::coloured(palette)
        }
    }

    pub fn coloured(palette: Palette) -> Self {
        let ink = |colour| Style::new().fg(colour);
        let on = |colour| ink(Color::Black).bg(colour);
        let light = Self {
            paper: on(Color::White),
            shaded: on(Color::Gray),
            cursor: on(Color::LightYellow),
            entry: on(Color::LightCyan),
            linked: on(Color::LightGreen),
            faint: ink(Color::DarkGray),
            pencil: ink(Color::DarkGray).italic(),
            wrong: ink(Color::Red),
            revealed: ink(Color::Blue),
            bar: ink(Color::Black),
            block_fill: "█",
            block: on(Color::White),
            chosen: on(Color::LightCyan),
        };
        let white_on = |colour| ink(Color::White).bg(colour);
        match palette {
            Palette::Light => light,
            Palette::Dark => Self {
                paper: white_on(Color::Black),
                shaded: white_on(Color::DarkGray),
                cursor: white_on(Color::Magenta),
                entry: white_on(Color::Blue),
                linked: on(Color::Green),
                pencil: ink(Color::Gray).italic(),
                wrong: ink(Color::LightRed),
                revealed: ink(Color::LightCyan),
                bar: ink(Color::LightYellow),
                block: ink(Color::DarkGray).bg(Color::Black),
                chosen: white_on(Color::Blue),
                ..light
            },
            // All ink is black, on the palest papers.
            Palette::HighContrast => Self {
                paper: on(Color::White).bold(),
                shaded: on(Color::White).bold(),
                cursor: white_on(Color::Blue).bold(),
                entry: on(Color::LightYellow).bold(),
                linked: on(Color::LightCyan).bold(),
                faint: Style::new(),
                pencil: Style::new().italic(),
                wrong: Style::new(),
                revealed: Style::new(),
                chosen: on(Color::LightYellow).bold(),
                ..light
            },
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
            bar: none,
            block_fill: "▓",
            block: none,
            chosen: none.reversed(),
        }
    }
}
