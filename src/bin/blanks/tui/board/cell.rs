//! Drawing one cell: its number, its letters, and the marks that stand beside them.

use blanks::puzzle::{Cell, Kind};
use ratatui::style::Style;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::layout::{CellStyle, Scale};
use crate::tui::Theme;

/// What a square shows.
#[derive(Default)]
pub struct Face {
    pub text: String,
    pub pencil: bool,
    pub revealed: bool,
    pub wrong: bool,
    pub locked: bool,
    /// Whether it is in a word that a constructor should think twice about.
    pub weak: bool,
}

/// Something to tell about a cell, by a sign beside its letter.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CellMark {
    Bar,
    Wrong,
    Rebus,
    Revealed,
    Cursor,
    Circled,
    Shaded,
}

impl CellMark {
    /// Its look on the left of the letter, and on the right.
    fn signs(self) -> [&'static str; 2] {
        match self {
            Self::Bar => [" ", "▐"],
            Self::Wrong => ["!", "!"],
            Self::Rebus => ["+", "+"],
            Self::Revealed => ["*", "*"],
            Self::Cursor => ["[", "]"],
            Self::Circled => ["(", ")"],
            Self::Shaded => ["░", "░"],
        }
    }

    /// Whether it stands on both sides when it is alone.
    fn is_paired(self) -> bool {
        matches!(self, Self::Cursor | Self::Circled | Self::Shaded)
    }

    /// Whether it is shown even at the cost of cutting a rebus short.
    fn is_essential(self) -> bool {
        matches!(self, Self::Bar | Self::Wrong | Self::Revealed)
    }
}

/// A cell's number, if it has one that fits. Of two, as in `3/7`, the first may stand alone.
fn number(cell: &Cell, room: usize) -> &str {
    let label = cell.label.as_deref().or(cell.mark.as_deref()).unwrap_or_default();
    [label, label.split('/').next().unwrap_or_default()]
        .into_iter()
        .find(|text| text.width() <= room)
        .unwrap_or_default()
}

/// A number in small raised digits, or nothing if it has other characters.
fn raised(number: &str) -> String {
    let raise = |c: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(c.to_digit(10)? as usize);
    number.chars().map(raise).collect::<Option<_>>().unwrap_or_default()
}

/// Whether a rebus fits in `room` columns beside its essential marks. If it does, the marks that
/// it leaves no room for are removed, and so is the one that stands for its hidden letters.
fn fit_rebus(text: &str, marks: &mut Vec<CellMark>, room: usize) -> bool {
    // A cell shows at most two marks, one on each side.
    let essential = marks.iter().filter(|mark| mark.is_essential()).count().min(2);
    if text.width() + essential > room {
        return false;
    }
    marks.retain(|&mark| mark != CellMark::Rebus);
    if text.width() + marks.len().min(2) > room {
        marks.retain(|mark| mark.is_essential());
    }
    true
}

/// Puts text at a column and row of a cell.
type Put<'a> = &'a mut dyn FnMut(usize, usize, &str, Style);

/// All that decides how one cell looks.
pub struct CellView<'a> {
    pub cell: &'a Cell,
    pub is_cursor: bool,
    /// Its background, if it is picked out.
    pub highlight: Option<Style>,
    pub scale: Scale,
    pub theme: &'a Theme,
}

impl CellView<'_> {
    fn is_ruled(&self) -> bool {
        self.scale.cell_style == CellStyle::Ruled
    }

    /// Its columns, less its border.
    fn width(&self) -> usize {
        self.scale.wide - self.scale.border()
    }

    /// Whether it has a bar below it, and no border to draw that on.
    fn is_underlined(&self) -> bool {
        self.cell.bar_below && !self.is_ruled()
    }

    fn paper(&self) -> Style {
        let usual = if self.cell.shade.is_some() { self.theme.shaded } else { self.theme.paper };
        self.highlight.unwrap_or(usual)
    }

    /// Fills the cell. Where it has a border above, that is its row 0.
    pub fn draw_background(&self, put: Put) {
        let theme = self.theme;
        let (fill, style) = match self.cell.kind {
            Kind::Void | Kind::Block if self.is_cursor => ("#", theme.cursor),
            Kind::Void => return,
            Kind::Block if self.is_ruled() => ("█", theme.block),
            Kind::Block => (theme.block_fill, theme.block),
            Kind::Open if self.is_underlined() => ("▁", self.paper().patch(theme.bar)),
            Kind::Open => (" ", self.paper()),
        };
        for row in self.scale.border()..self.scale.tall {
            put(0, row, &fill.repeat(self.width()), style);
        }
    }

    /// Draws an open cell's number, letters and marks over its background.
    pub fn draw_face(&self, face: &Face, put: Put) {
        let width = self.width();
        let rows = self.scale.border()..self.scale.tall;
        let with_bar = |style: Style| if self.is_underlined() { style.underlined() } else { style };
        // The first column that the number leaves free, and the column of a single letter.
        let mut start = 0;
        let mut middle = (width - 1) / 2;
        match self.scale.cell_style {
            // A flat cell has its number on its border.
            CellStyle::Ruled if rows.len() == 1 => {
                put(0, 0, number(self.cell, width), self.theme.paper)
            }
            CellStyle::Ruled => put(0, 1, number(self.cell, width), self.paper()),
            CellStyle::Numbered => {
                middle = width - 2;
                let text = raised(number(self.cell, middle));
                put(middle - text.width(), 0, &text, with_bar(self.paper()));
                if !text.is_empty() {
                    start = middle;
                }
            }
            CellStyle::Bare => {}
        }
        let row = rows.start + rows.len() / 2;
        let mut write =
            |x: usize, text: &str, style: Style| put(start + x, row, text, with_bar(style));
        self.write_letters(face, middle - start, width - start, &mut write);
    }

    /// The style of its letters. A later ink overrides an earlier one.
    fn ink(&self, face: &Face) -> Style {
        let theme = self.theme;
        let inks = [
            (face.text.is_empty() && self.highlight.is_none(), theme.faint),
            (face.pencil, theme.pencil),
            (face.revealed, theme.revealed),
            (face.weak, theme.wrong.underlined()),
            (face.locked, theme.revealed.bold()),
            (face.wrong, theme.wrong),
        ];
        let mut style = self.paper();
        for (applies, ink) in inks {
            if applies {
                style = style.patch(ink);
            }
        }
        style
    }

    /// Its marks, the most pressing first.
    fn marks(&self, face: &Face, text: &str) -> Vec<CellMark> {
        let marks = [
            (self.cell.bar_right && !self.is_ruled(), CellMark::Bar),
            (face.wrong, CellMark::Wrong),
            (text.graphemes(true).nth(1).is_some(), CellMark::Rebus),
            (face.revealed, CellMark::Revealed),
            (self.is_cursor, CellMark::Cursor),
            (self.cell.circled, CellMark::Circled),
            (self.cell.shade.is_some(), CellMark::Shaded),
        ];
        marks.into_iter().filter(|&(applies, _)| applies).map(|(_, mark)| mark).collect()
    }

    /// The one character that stands for its text.
    fn initial<'t>(&self, text: &'t str) -> &'t str {
        match text.graphemes(true).next() {
            // A small dot would pass for an empty square.
            Some("." | "·") => "•",
            Some(letter) if (1..=2).contains(&letter.width()) => letter,
            Some(_) => "?",
            None if self.highlight == Some(self.theme.linked) => "~",
            None if self.is_ruled() => " ",
            None => "·",
        }
    }

    /// Writes its letters and marks into `room` columns, a single letter being at `middle`.
    fn write_letters(
        &self,
        face: &Face,
        middle: usize,
        room: usize,
        write: &mut dyn FnMut(usize, &str, Style),
    ) {
        let style = self.ink(face);
        let text = if face.pencil { face.text.to_lowercase() } else { face.text.clone() };
        let mut marks = self.marks(face, &text);
        let is_whole_rebus = marks.contains(&CellMark::Rebus) && fit_rebus(&text, &mut marks, room);
        let letters = if is_whole_rebus { &text } else { self.initial(&text) };

        // The letters are centred, but move left to leave a column for the first mark.
        let spare = room - letters.width();
        let last_start = if marks.is_empty() { spare } else { spare.saturating_sub(1) };
        let start = middle.saturating_sub((letters.width() - 1) / 2).min(last_start);
        let right = if spare > 0 { marks.first().copied() } else { None };
        let left = match marks[..] {
            _ if start == 0 => None,
            [_, second, ..] => Some(second),
            [only] if only.is_paired() => Some(only),
            _ => None,
        };

        // With no room for the cursor's own mark, its letters are underlined.
        let needs_underline = self.is_cursor && ![left, right].contains(&Some(CellMark::Cursor));
        write(start, letters, if needs_underline { style.bold().underlined() } else { style });
        if let Some(mark) = right {
            let [_, sign] = mark.signs();
            let sign = if mark == CellMark::Cursor && left.is_none() { "<" } else { sign };
            let style = if mark == CellMark::Bar { style.patch(self.theme.bar) } else { style };
            write(start + letters.width(), sign, style);
        }
        if let Some(mark) = left {
            let [sign, _] = mark.signs();
            write(start - 1, sign, style);
        }
    }
}
