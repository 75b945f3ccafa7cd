//! Drawing the grid.

use super::fonts::REGULAR;
use super::page::{self, Area, BLACK, Colour, Mark, Page, Pen, Role, Type, WHITE};
use super::search_grid;
use super::setter::Setter;
use super::squares::{LETTER_SHARE, bold_type, letter, letter_size, plain_type};
use crate::construct::sheet::{Squares, Style};
use crate::pictures::Picture;
use crate::puzzle::{Cell, Direction, Grid, Kind, Pos, Puzzle};

/// The widest cell of a newspaper's grid or of a key, in points.
pub const MAX_CELL: f32 = 46.0;
/// A cell is so many times as wide as its lines, until they are as thick as `MAX_LINE` points.
const SIDES_PER_LINE: f32 = 36.0;
const MAX_LINE: f32 = 0.8;
/// The line round loose words is so many times as thick. It tells a gap from a square even where a
/// photocopier has lost the ground.
const OUTER_LINE: f32 = 2.0;
/// How far the ground reaches beyond loose words, in cells.
const GROUND_MARGIN: f32 = 0.3;
// How far down a cell the middle of its letter is. A number pushes it lower.
const LETTER_CENTRED: f32 = 0.5;
const LETTER_UNDER_NUMBER: f32 = 0.6;
const LETTER_UNDER_LARGE_NUMBER: f32 = 0.66;
// The size of a number in large print, as a share of its cell's side.
const LARGE_NUMBER: f32 = 0.4;
const CROWDED_NUMBER: f32 = 0.32;
/// A shade with no channel this bright is too dark to write on.
const LIGHT_CHANNEL: u8 = 200;

/// Whether a grid is drawn for solving, or as its key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answers {
    Hidden,
    Shown,
}

/// A picture in the unused square before its entry. That may be just outside the grid.
struct Beside {
    picture: Picture,
    square: (isize, isize),
    /// The rows and columns from there to the entry's first square.
    step: (isize, isize),
}

/// The part of a grid that is drawn, and how.
pub struct GridDrawing<'a> {
    setter: &'a Setter<'a>,
    pub puzzle: &'a Puzzle,
    grid: &'a Grid,
    pub squares: Squares,
    /// Whether the words lie loose on the page, with no blocks between them.
    free_form: bool,
    pictures: Vec<Beside>,
    /// The first row and column.
    corner: (isize, isize),
    pub columns: usize,
    pub rows: usize,
}

fn signed(pos: Pos) -> (isize, isize) {
    (pos.row as isize, pos.col as isize)
}

impl<'a> GridDrawing<'a> {
    /// That of a sheet which has a grid.
    pub fn of(setter: &'a Setter<'a>) -> Option<Self> {
        let (puzzle, squares) = setter.sheet.puzzle().zip(setter.sheet.squares())?;
        let free_form = setter.sheet.style == Style::Worksheet;
        let (grid, pictures) = (puzzle.grid(), Vec::new());
        let drawing = Self {
            setter,
            puzzle,
            grid,
            squares,
            free_form,
            pictures,
            corner: (0, 0),
            columns: 0,
            rows: 0,
        };
        Some(drawing.measured())
    }

    /// The same with each entry's picture before its first square.
    pub fn with_pictures(mut self) -> Self {
        let across = (0, if self.puzzle.is_right_to_left() { -1 } else { 1 });
        for word in self.setter.sheet.words() {
            let entry = &self.puzzle.entries()[word.entry];
            if let (Some(picture), Some(&first)) = (word.picture, entry.cells.first()) {
                let step = if entry.direction == Direction::Down { (1, 0) } else { across };
                let (row, col) = signed(first);
                self.pictures.push(Beside { picture, square: (row - step.0, col - step.1), step });
            }
        }
        self.measured()
    }

    fn measured(self) -> Self {
        let cells =
            self.grid.positions().filter(|&pos| !self.free_form || self.grid[pos].is_open());
        let drawn: Vec<_> =
            cells.map(signed).chain(self.pictures.iter().map(|it| it.square)).collect();
        let span = |of: fn(&(isize, isize)) -> isize| {
            let first = drawn.iter().map(of).min().unwrap_or(0);
            (first, drawn.iter().map(of).max().unwrap_or(0).abs_diff(first) + 1)
        };
        let (top, rows) = span(|square| square.0);
        let (left, columns) = span(|square| square.1);
        Self { corner: (top, left), columns, rows, ..self }
    }

    /// Whether it belongs on a worksheet, and not in a newspaper's columns.
    pub fn is_loose(&self) -> bool {
        let crossed = self.grid.open().filter(|&pos| self.puzzle.entries_at(pos).len() > 1);
        let is_dense = 4 * crossed.count() > 3 * self.grid.open().count();
        let is_from_a_list = !self.setter.sheet.extras().message.is_empty();
        self.free_form && (!is_dense || is_from_a_list) || self.squares != Squares::Numbered
    }

    fn margin(&self) -> f32 {
        let has_ground =
            self.free_form && self.setter.palette.roundness > 0.0 || !self.pictures.is_empty();
        if has_ground { GROUND_MARGIN } else { 0.0 }
    }

    /// Its width and height, with cells of some side.
    pub fn size(&self, side: f32) -> (f32, f32) {
        let extent = |cells: usize| side * (cells as f32 + 2.0 * self.margin());
        (extent(self.columns), extent(self.rows))
    }

    /// The side of the largest cells that fit.
    pub fn fit(&self, width: f32, height: f32) -> f32 {
        let (unit_width, unit_height) = self.size(1.0);
        (width / unit_width).min(height / unit_height)
    }

    /// Draws it in the middle of the top of an area, which is mirrored with the page.
    pub fn draw_in(&self, area: Area, side: f32, answers: Answers, page: &mut Page) {
        let (width, _) = self.size(side);
        let x = self.setter.letters(0.0).placed(area.x + (area.width - width) / 2.0, width);
        self.draw((x, area.y), side, answers, page);
    }

    pub fn draw(&self, (x, y): (f32, f32), side: f32, answers: Answers, page: &mut Page) {
        let (width, height) = self.size(side);
        let whole = Area { x, y, width, height };
        let inner = whole.inset(self.margin() * side);
        let square = |(row, col): (isize, isize)| Area {
            x: inner.x + (col - self.corner.1) as f32 * side,
            y: inner.y + (row - self.corner.0) as f32 * side,
            width: side,
            height: side,
        };
        let outline = whole.rounded(self.margin() * side * self.setter.palette.roundness);
        page.push(Mark::Open(Role::Figure(self.description(answers))));
        if self.squares == Squares::Lettered {
            page.push(Mark::Loop(outline, Pen::of(self.setter.palette.accent, 1.2)));
            search_grid::draw(
                self.puzzle,
                &|pos| square(signed(pos)),
                answers == Answers::Shown,
                self.setter,
                page,
            );
        } else {
            if self.free_form {
                page.push(Mark::Fill(outline, self.setter.palette.ground, 1.0));
            }
            self.draw_squares(&|pos| square(signed(pos)), answers, page);
        }
        page.push(Mark::Close);
        for beside in &self.pictures {
            self.draw_beside(beside, square(beside.square), page);
        }
    }

    /// What a screen reader says of it: its letters row by row, or else its size.
    fn description(&self, answers: Answers) -> String {
        if answers == Answers::Hidden && self.squares != Squares::Lettered {
            return format!("{} × {}", self.grid.width(), self.grid.height());
        }
        let row = |cells: &[Cell]| {
            cells
                .iter()
                .map(|cell| cell.answer.as_deref().unwrap_or("-"))
                .collect::<Vec<_>>()
                .join(" ")
        };
        self.grid.cells().chunks(self.grid.width()).map(row).collect::<Vec<_>>().join(". ")
    }

    fn draw_beside(&self, Beside { picture, square, step }: &Beside, area: Area, page: &mut Page) {
        let side = area.width;
        let (down, right) = (step.0 as f32, step.1 as f32);
        let [x, y] = area.centre();
        // Where one square is before two entries, each picture has the corner that is next to its own.
        let other =
            self.pictures.iter().find(|other| other.square == *square && other.step != *step);
        let (size, [dx, dy]) = match other {
            Some(Beside { step: (other_down, other_right), .. }) => (
                0.5 * side,
                [0.2 * (right - *other_right as f32), 0.2 * (down - *other_down as f32)],
            ),
            None => (0.8 * side, [-0.04 * right, -0.04 * down]),
        };
        let (x, y) = (x + dx * side, y + dy * side);
        let place = Area { x: x - size / 2.0, y: y - size / 2.0, width: size, height: size };
        let Setter { sheet, palette, .. } = self.setter;
        page::put_picture(page, place, picture, sheet.extras().art, self.setter.say("picture"));
        // An arrowhead points into the entry.
        let [centre_x, centre_y] = area.centre();
        let point = |along: f32, aside: f32| {
            let [x, y] = [
                centre_x + side * (along * right + aside * down),
                centre_y + side * (along * down + aside * right),
            ];
            [x, y, x, y, x, y]
        };
        page.push(Mark::Fill(
            vec![point(0.5, -0.09), point(0.6, 0.0), point(0.5, 0.09)],
            palette.accent,
            1.0,
        ));
    }

    fn draw_squares(&self, square: &dyn Fn(Pos) -> Area, answers: Answers, page: &mut Page) {
        let is_drawn = |pos: Pos| {
            self.grid
                .get(pos)
                .is_some_and(|cell| cell.is_open() || cell.kind == Kind::Block && !self.free_form)
        };
        let cells = || self.grid.positions().filter(|&pos| is_drawn(pos));
        // All the colour goes first, so that none covers a neighbour's lines.
        if !self.free_form {
            page.extend(
                self.holes()
                    .into_iter()
                    .map(|pos| Mark::Box(square(pos), self.setter.palette.tint)),
            );
        }
        for pos in cells() {
            let cell = &self.grid[pos];
            let paper = cell.shade.map(lightened).or(self.free_form.then_some(WHITE));
            let colour = if cell.is_open() { paper } else { Some(BLACK) };
            page.extend(colour.map(|colour| Mark::Box(square(pos), colour)));
        }
        for pos @ Pos { row, col } in cells() {
            let (cell, area) = (&self.grid[pos], square(pos));
            let thin = (area.width / SIDES_PER_LINE).min(MAX_LINE);
            let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
            for (line, neighbour, is_barred) in [
                ([left, top, right, top], (row.wrapping_sub(1), col), false),
                ([left, top, left, bottom], (row, col.wrapping_sub(1)), false),
                ([right, top, right, bottom], (row, col + 1), cell.bar_right),
                ([left, bottom, right, bottom], (row + 1, col), cell.bar_below),
            ] {
                let is_outer = self.free_form && !is_drawn(neighbour.into());
                let unbarred = if is_outer { OUTER_LINE * thin } else { thin };
                page.push(Mark::Line(
                    line,
                    Pen::black(if is_barred { area.width / 10.0 } else { unbarred }),
                ));
            }
            if cell.circled {
                let [x, y] = area.centre();
                page.push(Mark::Loop(
                    page::ring([x, y, x, y], area.width / 2.0),
                    Pen::black(thin * 0.7),
                ));
            }
            self.write_in(cell, area, answers, page);
        }
    }

    fn write_in(&self, cell: &Cell, area: Area, answers: Answers, page: &mut Page) {
        let setter = self.setter;
        let size = letter_size(area.width, setter);
        // A key's large letter leaves room only for a small number, and for no other mark.
        let is_crowded = answers == Answers::Shown && size > LETTER_SHARE * area.width;
        let middle = match self.squares {
            Squares::Numbered if setter.options.large => LETTER_UNDER_LARGE_NUMBER,
            Squares::Numbered => LETTER_UNDER_NUMBER,
            _ => LETTER_CENTRED,
        };
        if self.squares == Squares::Numbered {
            let share = if is_crowded { CROWDED_NUMBER } else { LARGE_NUMBER };
            let mark = cell.mark.as_ref().filter(|_| !is_crowded);
            self.numbers(cell, mark, share, area, page);
        }
        if let Some(given) = &cell.given {
            letter(&setter.in_case(given), bold_type(size, BLACK), area, middle, setter, page);
        } else if answers == Answers::Shown
            && let Some(answer) = &cell.answer
        {
            letter(&setter.in_case(answer), plain_type(size), area, middle, setter, page);
        }
    }

    /// `share` is how much of the cell's side a number has in large print.
    fn numbers(&self, cell: &Cell, mark: Option<&String>, share: f32, area: Area, page: &mut Page) {
        let Setter { fonts, options, sheet, palette, .. } = self.setter;
        let side = area.width;
        let size = if options.large {
            (share * side).min(16.0)
        } else {
            (0.29 * side).min(11.0).max((0.4 * side).min(6.0))
        };
        let is_leftward = self.puzzle.is_right_to_left();
        let room = side * if cell.label.is_some() && mark.is_some() { 0.42 } else { 0.86 };
        for (text, is_mark) in [(cell.label.as_ref(), false), (mark, true)] {
            let Some(text) = text else { continue };
            // The numbers of a message are unlike those of the clues, and in the opposite corner.
            let is_of_message = is_mark && !sheet.extras().message.is_empty();
            let look = if is_of_message {
                bold_type(size, palette.accent)
            } else {
                Type { face: REGULAR, size, colour: BLACK }
            };
            let size = size.min(room / fonts.width(text, look.face, 1.0).max(0.01));
            let width = fonts.width(text, look.face, size);
            let x = area.x + if is_mark != is_leftward { 0.93 * side - width } else { 0.07 * side };
            let y = area.y + if is_of_message { 0.92 * side } else { 0.07 * side + 0.75 * size };
            if cell.circled {
                let behind = Area { x, y: y - 0.8 * size, width: width + 0.5, height: 0.85 * size };
                page.push(Mark::Box(behind, cell.shade.unwrap_or(WHITE)));
            }
            page::write(page, fonts, (x, y), text, Type { size, ..look });
        }
    }

    /// The voids from which there is no way out between the letters.
    fn holes(&self) -> Vec<Pos> {
        let grid = self.grid;
        let is_undrawn = |pos: Pos| grid[pos].kind == Kind::Void;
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

/// Dark shades are lightened, so that pencil shows on them.
fn lightened(shade: Colour) -> Colour {
    let is_dark = shade.iter().all(|&channel| channel < LIGHT_CHANNEL);
    if is_dark { shade.map(|channel| 128 + channel / 2) } else { shade }
}
