//! Drawing the grid.

use super::fonts::{BOLD, Fonts, REGULAR};
use super::page::{Area, BLACK, Mark, Page};
use crate::puzzle::{Grid, Kind, Pos, Puzzle};

/// The part of a grid that is drawn, and how.
pub struct Picture<'a> {
    grid: &'a Grid,
    /// Whether the words lie loose on the page, with no blocks between them.
    pub free_form: bool,
    corner: Pos,
    pub columns: usize,
    pub rows: usize,
}

impl<'a> Picture<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let grid = puzzle.grid();
        let blocks = grid.cells().iter().filter(|cell| cell.kind == Kind::Block).count();
        let (forward, backward) = (grid.cells().iter(), grid.cells().iter().rev());
        let symmetric = forward.zip(backward).all(|(a, b)| a.is_open() == b.is_open());
        let free_form = 100 * blocks >= grid.len() * if symmetric { 44 } else { 30 };
        let drawn = grid.positions().filter(|&pos| !free_form || grid[pos].is_open());
        let span = |of: fn(Pos) -> usize| {
            (drawn.clone().map(of).min().unwrap_or(0), drawn.clone().map(of).max().unwrap_or(0))
        };
        let ((top, bottom), (left, right)) = (span(|pos| pos.row), span(|pos| pos.col));
        Self {
            grid,
            free_form,
            corner: Pos::new(top, left),
            columns: right + 1 - left,
            rows: bottom + 1 - top,
        }
    }

    /// The side of the largest cells that fit.
    pub fn fit(&self, width: f32, height: f32) -> f32 {
        (width / self.columns as f32).min(height / self.rows as f32)
    }

    pub fn draw(
        &self,
        (x, y): (f32, f32),
        side: f32,
        solved: bool,
        fonts: &Fonts,
        page: &mut Page,
    ) {
        let is_drawn = |&pos: &Pos| {
            self.grid[pos].is_open() || self.grid[pos].kind == Kind::Block && !self.free_form
        };
        let square = |pos: Pos| {
            let (col, row) =
                ((pos.col - self.corner.col) as f32, (pos.row - self.corner.row) as f32);
            (
                &self.grid[pos],
                Area { x: x + col * side, y: y + row * side, width: side, height: side },
            )
        };
        let cells = || self.grid.positions().filter(is_drawn).map(square);
        let thin = (side / 36.0).min(0.8);
        for (cell, area) in cells() {
            // Dark shades are lightened, so that pencil shows on them.
            let lighten = |rgb: [u8; 3]| {
                if rgb.iter().all(|&c| c < 200) { rgb.map(|c| 128 + c / 2) } else { rgb }
            };
            let colour = if cell.is_open() { cell.shade.map(lighten) } else { Some(BLACK) };
            page.extend(colour.map(|colour| Mark::Box(area, colour)));
        }
        // An unused cell with letters on all sides would look like one to fill, so it is crossed out.
        let is_enclosed = |pos: &Pos| {
            let Pos { row, col } = *pos;
            let around = [
                (row + 1, col),
                (row, col + 1),
                (row.wrapping_sub(1), col),
                (row, col.wrapping_sub(1)),
            ];
            !is_drawn(pos) && around.into_iter().all(|next| self.grid.is_open(next.into()))
        };
        for (_, Area { x, y, .. }) in self.grid.positions().filter(is_enclosed).map(square) {
            page.push(Mark::Line([x, y, x + side, y + side], thin / 2.0));
            page.push(Mark::Line([x + side, y, x, y + side], thin / 2.0));
        }
        for (cell, area) in cells() {
            let (left, top, right, bottom) = (area.x, area.y, area.x + side, area.y + side);
            let weight = |barred: bool| if barred { side / 10.0 } else { thin };
            page.push(Mark::Line([left, top, right, top], thin));
            page.push(Mark::Line([left, top, left, bottom], thin));
            page.push(Mark::Line([right, top, right, bottom], weight(cell.bar_right)));
            page.push(Mark::Line([left, bottom, right, bottom], weight(cell.bar_below)));
            page.extend(cell.circled.then_some(Mark::Circle(area, thin * 0.7)));

            // Each text is made small enough for its share of the cell.
            let fitted = |text: &str, face: usize, size: f32, room: f32| {
                let size = size.min(room * side / fonts.width(text, face, 1.0).max(0.01));
                (size, fonts.width(text, face, size))
            };
            let room = if cell.label.is_some() && cell.mark.is_some() { 0.42 } else { 0.86 };
            for (text, at_right) in [(&cell.label, false), (&cell.mark, true)] {
                let Some(text) = text else { continue };
                let (size, width) =
                    fitted(text, REGULAR, (0.29 * side).min(10.0).max((0.4 * side).min(6.0)), room);
                let x = if at_right { right - 0.07 * side - width } else { left + 0.07 * side };
                let y = top + 0.07 * side + 0.75 * size;
                if cell.circled {
                    let behind =
                        Area { x, y: y - 0.8 * size, width: width + thin, height: 0.9 * size };
                    page.push(Mark::Box(behind, cell.shade.unwrap_or([0xFF; 3])));
                }
                page.push(Mark::text(fonts, (x, y), text, REGULAR, size));
            }
            if let Some(text) = cell.given.as_ref().or(cell.answer.as_ref().filter(|_| solved)) {
                let face = if cell.given.is_some() { BOLD } else { REGULAR };
                let (size, width) = fitted(text, face, 0.56 * side, 0.84);
                let y = top + 0.62 * side + 0.36 * size;
                page.push(Mark::text(fonts, (left + (side - width) / 2.0, y), text, face, size));
            }
        }
    }
}
