//! Drawing the grid.

use std::collections::HashMap;

use blanks::puzzle::{Pos, Puzzle};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::cell::{CellView, Face};
use super::layout::{self, CellStyle, Layout, Needs, Panel};
use super::rules;
use crate::tui::Theme;
use crate::tui::widgets::to_u16;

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

/// What there is to draw.
pub struct Board<'a> {
    pub puzzle: &'a Puzzle,
    pub cursor: Pos,
    /// The cursor's entry, and the other squares that are picked out.
    pub entry: Option<usize>,
    pub selected: &'a [Pos],
    pub face: &'a dyn Fn(Pos) -> Face,
}

/// Where a grid was drawn.
#[derive(Default)]
pub struct Placed {
    /// Its top left cell in view.
    corner: Pos,
    cells: Vec<(Rect, Pos)>,
}

impl Placed {
    pub fn cell_at(&self, position: Position) -> Option<Pos> {
        self.cells.iter().find(|(area, _)| area.contains(position)).map(|&(_, pos)| pos)
    }

    pub fn area_of(&self, pos: Pos) -> Option<Rect> {
        self.cells.iter().find(|(_, drawn)| *drawn == pos).map(|&(area, _)| area)
    }
}

impl Board<'_> {
    /// The layout for it in the body of a screen.
    pub fn layout(&self, body: Rect, panel: Panel) -> Layout {
        let grid = self.puzzle.grid();
        let numbers = grid.open().filter_map(|pos| grid[pos].label.as_deref()?.split('/').next());
        let needs = Needs {
            columns: grid.width(),
            rows: grid.height(),
            panel,
            longest_number: numbers.map(str::width).max().unwrap_or(0),
            longest_rebus: grid.open().map(|pos| (self.face)(pos).text.width()).max().unwrap_or(0),
        };
        layout::choose(body, needs)
    }

    /// Draws it, scrolled as little as it can be from where it was.
    pub fn draw(
        &self,
        layout: Layout,
        last: &Placed,
        buffer: &mut Buffer,
        theme: &Theme,
    ) -> Placed {
        let Layout { scale, grid: area, .. } = layout;
        let grid = self.puzzle.grid();
        let columns =
            (usize::from(area.width).saturating_sub(scale.border()) / scale.wide).min(grid.width());
        let rows = (usize::from(area.height).saturating_sub(scale.border()) / scale.tall)
            .min(grid.height());
        let corner = Pos::new(
            scroll(last.corner.row, self.cursor.row, rows, grid.height()),
            scroll(last.corner.col, self.cursor.col, columns, grid.width()),
        );
        let mut put = |x: usize, y: usize, text: &str, style: Style| {
            let room = usize::from(area.width).saturating_sub(x);
            buffer.set_stringn(
                area.x + to_u16(x),
                area.y + to_u16(y),
                text,
                room,
                Style::reset().patch(style),
            );
        };

        if scale.cell_style == CellStyle::Ruled {
            for place in places(rows + 1, columns + 1) {
                rules::draw(grid, place, scale, theme, &mut |x, y, text, style| {
                    put(place.col * scale.wide + x, place.row * scale.tall + y, text, style)
                });
            }
        }
        let highlights = self.highlights(theme);
        let mut cells = Vec::new();
        for place in places(rows, columns) {
            let pos = Pos::new(corner.row + place.row, corner.col + place.col);
            let left = place.col * scale.wide + scale.border();
            let top = place.row * scale.tall;
            let mut put_in_cell =
                |x: usize, y: usize, text: &str, style: Style| put(left + x, top + y, text, style);
            let view = CellView {
                cell: &grid[pos],
                is_cursor: pos == self.cursor,
                highlight: highlights.get(&pos).copied(),
                scale,
                theme,
            };
            view.draw_background(&mut put_in_cell);
            if grid[pos].is_open() {
                view.draw_face(&(self.face)(pos), &mut put_in_cell);
            }
            let cell_area = Rect::new(
                area.x + to_u16(left),
                area.y + to_u16(top),
                to_u16(scale.wide),
                to_u16(scale.tall),
            );
            cells.push((cell_area, pos));
        }
        if self.puzzle.is_right_to_left() {
            for position in area.intersection(buffer.area).positions() {
                let symbol = crate::console::steady(buffer[position].symbol());
                buffer[position].set_symbol(&symbol);
            }
        }
        Placed { corner, cells }
    }

    /// The background of each cell that is picked out. A later one replaces an earlier one.
    fn highlights(&self, theme: &Theme) -> HashMap<Pos, Style> {
        let mut highlights = HashMap::new();
        let mut highlight =
            |cells: &[Pos], style: Style| highlights.extend(cells.iter().map(|&pos| (pos, style)));
        if let Some(entry) = self.entry {
            for related in self.puzzle.related(entry) {
                highlight(&self.puzzle.entries()[related].cells, theme.linked);
            }
            highlight(&self.puzzle.entries()[entry].cells, theme.entry);
        }
        highlight(self.selected, theme.entry);
        highlight(&[self.cursor], theme.cursor);
        highlights
    }
}

/// Every place in so many rows and columns, in reading order.
fn places(rows: usize, columns: usize) -> impl Iterator<Item = Pos> {
    (0..rows).flat_map(move |row| (0..columns).map(move |col| Pos::new(row, col)))
}
