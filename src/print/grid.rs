//! Drawing the grid.

use super::fonts::{BOLD, Fonts, REGULAR};
use super::options::Options;
use super::page::{self, Area, BLACK, Colour, Mark, Page};
use crate::construct::sheet::{Squares, Style};
use crate::puzzle::{Cell, Grid, Kind, Pos, Puzzle};

/// Unused cells that letters surround, which in white would look like cells to fill.
const HOLE: Colour = [0xB4; 3];

/// A cell is so many times as wide as its lines, until they are as thick as `MAX_LINE` points.
const SIDES_PER_LINE: f32 = 36.0;
const MAX_LINE: f32 = 0.8;
// How far down a cell the middle of its letter is. A number pushes it lower.
const LETTER_CENTRED: f32 = 0.5;
const LETTER_UNDER_NUMBER: f32 = 0.62;
const LETTER_UNDER_LARGE_NUMBER: f32 = 0.68;
/// A shade with no channel this bright is too dark to write on.
const LIGHT_CHANNEL: u8 = 200;

/// Whether a grid is drawn for solving, or as its key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answers {
    Hidden,
    Shown,
}

/// Where on the page a grid is drawn.
#[derive(Clone, Copy)]
struct Placement {
    x: f32,
    y: f32,
    /// The side of a cell.
    side: f32,
}

impl Placement {
    fn line_thickness(self) -> f32 {
        (self.side / SIDES_PER_LINE).min(MAX_LINE)
    }
}

/// The part of a grid that is drawn, and how.
pub struct Picture<'a> {
    puzzle: &'a Puzzle,
    grid: &'a Grid,
    pub squares: Squares,
    /// Whether the numbers are in large print.
    large: bool,
    leftward: bool,
    /// Whether the words lie loose on the page, with no blocks between them.
    free_form: bool,
    corner: Pos,
    pub columns: usize,
    pub rows: usize,
}

impl<'a> Picture<'a> {
    pub fn new(puzzle: &'a Puzzle, style: Style, squares: Squares, options: &Options) -> Self {
        let grid = puzzle.grid();
        let free_form = style == Style::Worksheet;
        let drawn = grid.positions().filter(|&pos| !free_form || grid[pos].is_open());
        let span = |of: fn(Pos) -> usize| {
            (drawn.clone().map(of).min().unwrap_or(0), drawn.clone().map(of).max().unwrap_or(0))
        };
        let (top, bottom) = span(|pos| pos.row);
        let (left, right) = span(|pos| pos.col);
        Self {
            puzzle,
            grid,
            squares,
            large: options.large,
            leftward: puzzle.is_right_to_left(),
            free_form,
            corner: Pos::new(top, left),
            columns: right + 1 - left,
            rows: bottom + 1 - top,
        }
    }

    /// Whether it belongs on a worksheet, and not in a newspaper's columns.
    pub fn is_loose(&self) -> bool {
        let crossed = self.grid.open().filter(|&pos| self.puzzle.entries_at(pos).len() > 1);
        let is_dense = 4 * crossed.count() > 3 * self.grid.open().count();
        self.free_form && !is_dense || self.squares != Squares::Numbered
    }

    /// The side of the largest cells that fit.
    pub fn fit(&self, width: f32, height: f32) -> f32 {
        (width / self.columns as f32).min(height / self.rows as f32)
    }

    pub fn draw(
        &self,
        (x, y): (f32, f32),
        side: f32,
        answers: Answers,
        fonts: &Fonts,
        page: &mut Page,
    ) {
        let placement = Placement { x, y, side };
        if self.squares == Squares::Lettered {
            self.draw_word_search(placement, fonts, page);
            if answers == Answers::Shown {
                self.ring_words(placement, page);
            }
        } else {
            self.draw_squares(placement, answers, fonts, page);
        }
    }

    fn square(&self, Placement { x, y, side }: Placement, pos: Pos) -> Area {
        let col = (pos.col - self.corner.col) as f32;
        let row = (pos.row - self.corner.row) as f32;
        Area { x: x + col * side, y: y + row * side, width: side, height: side }
    }

    fn draw_word_search(&self, placement: Placement, fonts: &Fonts, page: &mut Page) {
        let Placement { x, y, side } = placement;
        let thin = placement.line_thickness();
        let (width, height) = (side * self.columns as f32, side * self.rows as f32);
        outline(Area { x, y, width, height }, [thin; 2], thin, page);
        for pos in self.grid.open() {
            let text = self.grid[pos].answer.as_deref().unwrap_or_default();
            letter(text, REGULAR, self.square(placement, pos), LETTER_CENTRED, fonts, page);
        }
    }

    fn ring_words(&self, placement: Placement, page: &mut Page) {
        let radius = 0.37 * placement.side;
        let thickness = 1.4 * placement.line_thickness();
        for entry in self.puzzle.entries() {
            if let (Some(&first), Some(&last)) = (entry.cells.first(), entry.cells.last()) {
                let [x1, y1] = centre(self.square(placement, first));
                let [x2, y2] = centre(self.square(placement, last));
                page.push(Mark::ring([x1, y1, x2, y2], radius, thickness));
            }
        }
    }

    fn draw_squares(&self, placement: Placement, answers: Answers, fonts: &Fonts, page: &mut Page) {
        let is_drawn = |&pos: &Pos| {
            self.grid[pos].is_open() || self.grid[pos].kind == Kind::Block && !self.free_form
        };
        let cells = || {
            self.grid
                .positions()
                .filter(is_drawn)
                .map(|pos| (&self.grid[pos], self.square(placement, pos)))
        };
        // All the colour goes first, so that none covers a neighbour's lines.
        for pos in self.holes() {
            page.push(Mark::Box(self.square(placement, pos), HOLE));
        }
        for (cell, area) in cells() {
            if !cell.is_open() {
                page.push(Mark::Box(area, BLACK));
            } else if let Some(shade) = cell.shade {
                page.push(Mark::Box(area, lightened(shade)));
            }
        }
        let side = placement.side;
        let thin = placement.line_thickness();
        for (cell, area) in cells() {
            let weight = |barred: bool| if barred { side / 10.0 } else { thin };
            outline(area, [weight(cell.bar_right), weight(cell.bar_below)], thin, page);
            if cell.circled {
                let [x, y] = centre(area);
                page.push(Mark::ring([x, y, x, y], side / 2.0, thin * 0.7));
            }
            if self.squares == Squares::Numbered {
                self.numbers(cell, area, fonts, page);
            }
            if let Some(given) = &cell.given {
                letter(given, BOLD, area, self.letter_middle(), fonts, page);
            } else if answers == Answers::Shown
                && let Some(answer) = &cell.answer
            {
                letter(answer, REGULAR, area, self.letter_middle(), fonts, page);
            }
        }
    }

    fn letter_middle(&self) -> f32 {
        match self.squares {
            Squares::Numbered if self.large => LETTER_UNDER_LARGE_NUMBER,
            Squares::Numbered => LETTER_UNDER_NUMBER,
            _ => LETTER_CENTRED,
        }
    }

    fn numbers(&self, cell: &Cell, area: Area, fonts: &Fonts, page: &mut Page) {
        let side = area.width;
        let size = if self.large {
            (0.4 * side).min(16.0)
        } else {
            (0.29 * side).min(11.0).max((0.4 * side).min(6.0))
        };
        let room = side * if cell.label.is_some() && cell.mark.is_some() { 0.42 } else { 0.86 };
        for (text, at_right) in [(&cell.label, self.leftward), (&cell.mark, !self.leftward)] {
            let Some(text) = text else { continue };
            let (size, width) = fitted(text, REGULAR, size, room, fonts);
            let x = area.x + if at_right { 0.93 * side - width } else { 0.07 * side };
            let y = area.y + 0.07 * side + 0.75 * size;
            if cell.circled {
                let behind = Area { x, y: y - 0.8 * size, width: width + 0.5, height: 0.9 * size };
                page.push(Mark::Box(behind, cell.shade.unwrap_or([0xFF; 3])));
            }
            page::write(page, fonts, (x, y), text, REGULAR, size);
        }
    }

    /// The undrawn cells from which there is no way out between the letters.
    fn holes(&self) -> Vec<Pos> {
        let grid = self.grid;
        let is_undrawn = |pos: Pos| {
            grid.get(pos)
                .is_some_and(|cell| cell.kind == Kind::Void || self.free_form && !cell.is_open())
        };
        let mut is_hole: Vec<bool> = grid.positions().map(is_undrawn).collect();
        let is_edge = |pos: &Pos| {
            pos.row == 0
                || pos.col == 0
                || pos.row + 1 == grid.height()
                || pos.col + 1 == grid.width()
        };
        let mut outside: Vec<Pos> = grid.positions().filter(is_edge).collect();
        while let Some(pos @ Pos { row, col }) = outside.pop() {
            if grid.get(pos).is_some() && std::mem::take(&mut is_hole[grid.offset(pos)]) {
                let around = [
                    (row + 1, col),
                    (row, col + 1),
                    (row.wrapping_sub(1), col),
                    (row, col.wrapping_sub(1)),
                ];
                outside.extend(around.map(Pos::from));
            }
        }
        grid.positions().filter(|&pos| is_hole[grid.offset(pos)]).collect()
    }
}

fn centre(area: Area) -> [f32; 2] {
    [area.x + area.width / 2.0, area.y + area.height / 2.0]
}

/// Dark shades are lightened, so that pencil shows on them.
fn lightened(shade: Colour) -> Colour {
    let is_dark = shade.iter().all(|&channel| channel < LIGHT_CHANNEL);
    if is_dark { shade.map(|channel| 128 + channel / 2) } else { shade }
}

fn outline(area: Area, [on_right, below]: [f32; 2], thin: f32, page: &mut Page) {
    let (left, top, right, bottom) = (area.x, area.y, area.x + area.width, area.y + area.height);
    page.push(Mark::Line([left, top, right, top], thin));
    page.push(Mark::Line([left, top, left, bottom], thin));
    page.push(Mark::Line([right, top, right, bottom], on_right));
    page.push(Mark::Line([left, bottom, right, bottom], below));
}

/// The size at which a text fits its room, and its width then.
fn fitted(text: &str, face: usize, size: f32, room: f32, fonts: &Fonts) -> (f32, f32) {
    let size = size.min(room / fonts.width(text, face, 1.0).max(0.01));
    (size, fonts.width(text, face, size))
}

/// Sets a cell's letters, with their middle a share of the way down it.
fn letter(text: &str, face: usize, area: Area, middle: f32, fonts: &Fonts, page: &mut Page) {
    let side = area.width;
    let (size, width) = fitted(text, face, 0.56 * side, 0.84 * side, fonts);
    page::write(
        page,
        fonts,
        (area.x + (side - width) / 2.0, area.y + middle * side + 0.36 * size),
        text,
        face,
        size,
    );
}
