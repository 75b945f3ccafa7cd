//! Drawing the grid.

use std::collections::HashMap;

use blanks::puzzle::{Cell, Kind, Pos, Puzzle};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::layout::{self, CellStyle, Layout, Needs, Panel, Scale};
use super::rules;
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
        self.cells.iter().find(|(_, own)| *own == pos).map(|&(area, _)| area)
    }
}

struct Painter<'a> {
    board: &'a Board<'a>,
    theme: &'a Theme,
    /// The background of each cell of the current answer.
    lit: HashMap<Pos, Style>,
    scale: Scale,
}

/// Puts text at a column and row from some corner.
type Put<'a> = &'a mut dyn FnMut(usize, usize, &str, Style);

/// Something to tell about a cell, with its look on the left of the letter and on the right.
#[derive(Clone, Copy)]
struct Mark {
    left: &'static str,
    right: &'static str,
    /// Whether it stands on both sides when it is alone.
    paired: bool,
    /// Whether it may be left out to make room for a whole rebus.
    yields: bool,
}

const fn mark(left: &'static str, right: &'static str, paired: bool, yields: bool) -> Mark {
    Mark { left, right, paired, yields }
}

const BAR: Mark = mark(" ", "▐", false, false);
const WRONG: Mark = mark("!", "!", false, false);
const REBUS: Mark = mark("+", "+", false, true);
const REVEALED: Mark = mark("*", "*", false, false);
const CURSOR: Mark = mark("[", "]", true, true);
const CIRCLED: Mark = mark("(", ")", true, true);
const SHADED: Mark = mark("░", "░", true, true);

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
        let (puzzle, Layout { scale, grid: area, .. }) = (self.puzzle, layout);
        let (grid, Scale { wide, tall, .. }, cursor) = (puzzle.grid(), scale, self.cursor);
        let columns =
            (usize::from(area.width).saturating_sub(scale.border()) / wide).min(grid.width());
        let rows =
            (usize::from(area.height).saturating_sub(scale.border()) / tall).min(grid.height());
        let corner = Pos::new(
            scroll(last.corner.row, cursor.row, rows, grid.height()),
            scroll(last.corner.col, cursor.col, columns, grid.width()),
        );
        let mut drawn = Placed { corner, cells: Vec::new() };

        let mut lit = HashMap::new();
        if let Some(entry) = self.entry {
            let cells = |id: usize, style: Style| {
                puzzle.entries()[id].cells.iter().map(move |&pos| (pos, style))
            };
            lit.extend(puzzle.related(entry).into_iter().flat_map(|id| cells(id, theme.linked)));
            lit.extend(cells(entry, theme.entry));
        }
        lit.extend(self.selected.iter().map(|&pos| (pos, theme.entry)));
        lit.insert(cursor, theme.cursor);
        let painter = Painter { board: self, theme, lit, scale };
        let mut put = |x: usize, y: usize, text: &str, style: Style| {
            let room = usize::from(area.width).saturating_sub(x);
            buffer.set_stringn(
                area.x + small(x),
                area.y + small(y),
                text,
                room,
                Style::reset().patch(style),
            );
        };
        let places = |rows: usize, columns: usize| {
            (0..rows).flat_map(move |row| (0..columns).map(move |col| (row, col)))
        };
        for (row, col) in
            places(rows + 1, columns + 1).filter(|_| scale.cell_style == CellStyle::Ruled)
        {
            rules::draw(grid, Pos::new(row, col), scale, theme, &mut |x, y, text, style| {
                put(col * wide + x, row * tall + y, text, style)
            });
        }
        for (row, col) in places(rows, columns) {
            let pos = Pos::new(drawn.corner.row + row, drawn.corner.col + col);
            let (left, top) = (col * wide + scale.border(), row * tall);
            painter.cell(pos, &mut |x, y, text, style| put(left + x, top + y, text, style));
            drawn.cells.push((
                Rect::new(area.x + small(left), area.y + small(top), small(wide), small(tall)),
                pos,
            ));
        }
        if puzzle.is_right_to_left() {
            for position in area.intersection(buffer.area).positions() {
                let symbol = crate::console::steady(buffer[position].symbol());
                buffer[position].set_symbol(&symbol);
            }
        }
        drawn
    }
}

impl Painter<'_> {
    /// Draws a cell. Where it has a border above, that is its row 0.
    fn cell(&self, pos: Pos, put: Put) {
        let (cell, theme, scale) = (&self.board.puzzle.grid()[pos], self.theme, self.scale);
        let (width, rows) = (scale.wide - scale.border(), scale.border()..scale.tall);
        let (fill, style) = match cell.kind {
            Kind::Void | Kind::Block if pos == self.board.cursor => ("#", theme.cursor),
            Kind::Void => return,
            Kind::Block => (
                if scale.cell_style == CellStyle::Ruled { "█" } else { theme.block_fill },
                theme.block,
            ),
            Kind::Open if cell.bar_below && scale.cell_style != CellStyle::Ruled => {
                ("▁", self.paper(pos).patch(theme.bar))
            }
            Kind::Open => (" ", self.paper(pos)),
        };
        rows.clone().for_each(|row| put(0, row, &fill.repeat(width), style));
        if !cell.is_open() {
            return;
        }
        let underlined = |style: Style| if fill == "▁" { style.underlined() } else { style };
        let (mut start, mut middle) = (0, (width - 1) / 2);
        match scale.cell_style {
            // A flat cell has its number on its border.
            CellStyle::Ruled if rows.len() == 1 => put(0, 0, number(cell, width), theme.paper),
            CellStyle::Ruled => put(0, 1, number(cell, width), self.paper(pos)),
            CellStyle::Numbered => {
                let text = raised(number(cell, width - 2));
                middle = width - 2;
                put(middle - text.width(), 0, &text, underlined(self.paper(pos)));
                start = if text.is_empty() { 0 } else { middle };
            }
            CellStyle::Bare => {}
        }
        let row = rows.start + rows.len() / 2;
        let mut write =
            |x: usize, text: &str, style: Style| put(start + x, row, text, underlined(style));
        self.content(pos, middle - start, width - start, &mut write);
    }

    fn paper(&self, pos: Pos) -> Style {
        let shaded = self.board.puzzle.grid()[pos].shade.is_some();
        self.lit.get(&pos).copied().unwrap_or(if shaded {
            self.theme.shaded
        } else {
            self.theme.paper
        })
    }

    /// Writes a cell's letters and marks into `room` columns, a single letter being at `middle`.
    fn content(
        &self,
        pos: Pos,
        middle: usize,
        room: usize,
        write: &mut dyn FnMut(usize, &str, Style),
    ) {
        let (cell, square, theme) =
            (&self.board.puzzle.grid()[pos], (self.board.face)(pos), self.theme);
        let shown = &square.text;
        let (ruled, light) =
            (self.scale.cell_style == CellStyle::Ruled, self.lit.get(&pos).copied());
        let inks = [
            (shown.is_empty() && light.is_none(), theme.faint),
            (square.pencil, theme.pencil),
            (square.revealed, theme.revealed),
            (square.weak, theme.wrong.underlined()),
            (square.locked, theme.revealed.bold()),
            (square.wrong, theme.wrong),
        ];
        let style = inks
            .into_iter()
            .filter(|ink| ink.0)
            .fold(self.paper(pos), |style, ink| style.patch(ink.1));
        let text = if square.pencil { shown.to_lowercase() } else { shown.to_owned() };
        let (is_cursor, is_rebus) =
            (pos == self.board.cursor, text.graphemes(true).nth(1).is_some());

        // The most pressing first.
        let marks = [
            (cell.bar_right && !ruled, BAR),
            (square.wrong, WRONG),
            (is_rebus, REBUS),
            (square.revealed, REVEALED),
            (is_cursor, CURSOR),
            (cell.circled, CIRCLED),
            (cell.shade.is_some(), SHADED),
        ];
        let mut marks: Vec<Mark> =
            marks.into_iter().filter_map(|(applies, mark)| applies.then_some(mark)).collect();
        let needed = marks.iter().filter(|mark| !mark.yields).count().min(2);
        let whole = is_rebus && text.width() + needed <= room;
        if whole {
            let has_room = text.width() + marks.len().min(3) - 1 <= room;
            marks.retain(|mark| mark.left != REBUS.left && (has_room || !mark.yields));
        }
        let letters = match text.graphemes(true).next() {
            _ if whole => &text,
            // A dot is an empty square.
            Some("." | "·") => "•",
            Some(letter) if (1..=2).contains(&letter.width()) => letter,
            Some(_) => "?",
            None if light == Some(theme.linked) => "~",
            None if ruled => " ",
            None => "·",
        };

        let spare = room - letters.width();
        let latest = spare.saturating_sub(marks.len().min(1));
        let start = middle.saturating_sub((letters.width() - 1) / 2).min(latest);
        // With no room for the cursor's own mark, its letters are underlined.
        let is_marked =
            marks.iter().take(spare.min(1 + start.min(1))).any(|mark| mark.left == CURSOR.left);
        write(
            start,
            letters,
            if is_cursor && !is_marked { style.bold().underlined() } else { style },
        );
        let Some(&first) = marks.first().filter(|_| spare > 0) else { return };
        let left = marks.get(1).or(Some(&first).filter(|first| first.paired)).filter(|_| start > 0);
        let right = if first.left == CURSOR.left && left.is_none() { "<" } else { first.right };
        write(
            start + letters.width(),
            right,
            if right == BAR.right { style.patch(theme.bar) } else { style },
        );
        if let Some(mark) = left {
            write(start - 1, mark.left, style);
        }
    }
}
