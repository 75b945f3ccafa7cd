//! Drawing the grid.

use std::collections::HashMap;

use blanks::puzzle::{Kind, Pos};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::Crossword;
use super::layout::{Layout, Scale};
use super::view::{Drawn, Target};
use crate::tui::Theme;
use crate::tui::widgets::small;

/// The cells kept in view beyond the cursor when the grid scrolls.
const MARGIN: usize = 2;

/// The first of `room` cells to show out of `count`, moving as little as it can from `first`.
fn scroll(first: usize, cursor: usize, room: usize, count: usize) -> usize {
    let margin = MARGIN.min(room.saturating_sub(1) / 2);
    first
        .min(cursor.saturating_sub(margin))
        .max((cursor + margin + 1).saturating_sub(room.max(1)))
        .min(count.saturating_sub(room))
}

struct Painter<'a> {
    screen: &'a Crossword,
    theme: &'a Theme,
    /// The background of each cell of the current answer.
    lit: HashMap<Pos, Style>,
    scale: Scale,
}

pub fn draw(
    screen: &Crossword,
    layout: Layout,
    buffer: &mut Buffer,
    theme: &Theme,
    drawn: &mut Drawn,
) {
    let (puzzle, Layout { scale, grid: area, .. }) = (screen.session.puzzle(), layout);
    let (grid, (wide, tall), cursor) = (puzzle.grid(), scale.cell(), screen.cursor);
    let columns = (usize::from(area.width).saturating_sub(scale.border()) / wide).min(grid.width());
    let rows = (usize::from(area.height).saturating_sub(scale.border()) / tall).min(grid.height());
    let last = screen.drawn.corner;
    drawn.corner = Pos::new(
        scroll(last.row, cursor.pos.row, rows, grid.height()),
        scroll(last.col, cursor.pos.col, columns, grid.width()),
    );

    let mut lit = HashMap::new();
    if let Some(entry) = cursor.entry {
        let cells = |id: usize, style: Style| {
            puzzle.entries()[id].cells.iter().map(move |&pos| (pos, style))
        };
        lit.extend(puzzle.related(entry).into_iter().flat_map(|id| cells(id, theme.linked)));
        lit.extend(cells(entry, theme.entry));
    }
    lit.insert(cursor.pos, theme.cursor);
    let painter = Painter { screen, theme, lit, scale };
    let mut put = |x: usize, y: usize, text: &str, style: Style| {
        let room = usize::from(area.width).saturating_sub(x);
        buffer.set_stringn(area.x + small(x), area.y + small(y), text, room, style);
    };
    for (row, col) in (0..rows).flat_map(|row| (0..columns).map(move |col| (row, col))) {
        let pos = Pos::new(drawn.corner.row + row, drawn.corner.col + col);
        let (x, y) = (col * wide + scale.border(), row * tall + scale.border());
        let (text, style) = painter.cell(pos);
        put(x, y, &text, style);
        if grid[pos].is_open() {
            let place =
                Rect::new(area.x + small(x), area.y + small(row * tall), small(wide), small(tall));
            drawn.targets.push((place, Target::Cell(pos)));
        }
    }
    if scale == Scale::Ruled {
        for (row, col) in (0..=rows).flat_map(|row| (0..=columns).map(move |col| (row, col))) {
            painter.rule(Pos::new(row, col), &mut |dx, dy, text, style| {
                put(col * wide + dx, row * tall + dy, text, style)
            });
        }
    }
}

impl Painter<'_> {
    /// A cell's text, exactly as wide as the cell, and its style.
    fn cell(&self, pos: Pos) -> (String, Style) {
        let (game, theme) = (self.screen.session.game(), self.theme);
        let (cell, square) = (&game.puzzle().grid()[pos], game.progress().get(pos));
        let width = self.scale.cell().0 - self.scale.border();
        match cell.kind {
            Kind::Open => {}
            Kind::Block => return (theme.block.0.repeat(width), theme.block.1),
            Kind::Void => return (" ".repeat(width), Style::new()),
        }
        let (shown, ruled, is_cursor) =
            (game.shown(pos), self.scale == Scale::Ruled, pos == self.screen.cursor.pos);
        let light = self.lit.get(&pos).copied();
        let mut style =
            light.unwrap_or(if cell.shade.is_some() { theme.shaded } else { theme.paper });
        let inks = [
            (shown.is_empty() && light.is_none(), theme.faint),
            (square.pencil, theme.pencil),
            (square.revealed, theme.revealed),
            (square.wrong, theme.wrong),
        ];
        style = inks.into_iter().filter(|ink| ink.0).fold(style, |style, ink| style.patch(ink.1));
        if cell.bar_below && !ruled {
            style = style.underlined();
        }

        let text = if square.pencil { shown.to_lowercase() } else { shown.to_owned() };
        let letter = match text.graphemes(true).next() {
            Some(letter) if (1..=2).contains(&letter.width()) => letter,
            Some(_) => "?",
            None if light == Some(theme.linked) => "~",
            None if ruled => " ",
            None => "·",
        };
        // The marks, the most pressing first, each with its look on the left and on the right.
        let marks = [
            (cell.bar_right && !ruled, "", "┃"),
            (square.wrong, "!", "!"),
            (text.graphemes(true).nth(1).is_some(), "+", "+"),
            (square.revealed, "*", "*"),
            (is_cursor, "[", if width == 2 { "<" } else { "]" }),
            (cell.circled, "(", ")"),
            (cell.shade.is_some(), "░", "░"),
        ];
        let mut marks = marks.into_iter().filter(|mark| mark.0);
        let first = marks.next();
        let right = first.map_or(" ", |mark| mark.2);
        let paired = first.filter(|mark| ["[", "(", "░"].contains(&mark.1));
        let left = marks.next().or(paired).map_or(" ", |mark| mark.1);
        let text = match width - letter.width() {
            0 => letter.to_owned(),
            1 => format!("{letter}{right}"),
            _ => format!("{left}{letter}{right}"),
        };
        (text, style)
    }

    /// The corner at the top left of a cell, and the borders right of it and below it.
    /// A ruled grid never scrolls, and `pos` may be just past its edge.
    fn rule(&self, pos: Pos, put: &mut dyn FnMut(usize, usize, &str, Style)) {
        let grid = self.screen.session.puzzle().grid();
        let at = |up: usize, left: usize| {
            grid.get(Pos::new(pos.row.checked_sub(up)?, pos.col.checked_sub(left)?))
                .filter(|cell| cell.kind != Kind::Void)
        };
        let [here, above, before, diagonal] = [at(0, 0), at(1, 0), at(0, 1), at(1, 1)];
        let arms = [above.or(diagonal), here.or(before), before.or(diagonal), here.or(above)]
            .map(|cell| cell.is_some());
        let (line, bar) = (self.theme.paper.patch(self.theme.faint), self.theme.paper);
        let corner = match arms {
            [false, false, ..] => return,
            [true, true, true, true] => "┼",
            [true, true, true, false] => "┤",
            [true, true, false, _] => "├",
            [true, false, true, true] => "┴",
            [true, false, true, false] => "┘",
            [true, false, false, _] => "└",
            [false, true, true, true] => "┬",
            [false, true, true, false] => "┐",
            [false, true, false, _] => "┌",
        };
        put(0, 0, corner, line);
        if arms[1] {
            if before.is_some_and(|cell| cell.bar_right) {
                put(0, 1, "┃", bar)
            } else {
                put(0, 1, "│", line)
            }
        }
        if arms[3] {
            if above.is_some_and(|cell| cell.bar_below) {
                put(1, 0, "━━━", bar)
            } else {
                put(1, 0, "───", line)
            }
        }
        let label = here
            .and_then(|cell| cell.label.as_deref().or(cell.mark.as_deref()))
            .unwrap_or_default();
        let label =
            if label.width() > 3 { label.split('/').next().unwrap_or_default() } else { label };
        if label.width() <= 3 {
            put(1, 0, label, bar);
        }
    }
}
