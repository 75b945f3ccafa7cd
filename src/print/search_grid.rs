//! The letters of a word search, and its key.
//!
//! Rings round twenty words are a tangle. So the key fades the spare letters, sets the words in
//! bold, and lays a narrow band of colour under each.

use super::page::{self, Area, BLACK, Colour, Mark, Page, Pen, Type};
use super::setter::Setter;
use super::squares::{bold_type, letter, letter_size, plain_type};
use crate::puzzle::{Pos, Puzzle};

const FADED: Colour = [0xA0; 3];
/// One for words that run across, down, and along each diagonal. They differ in grey too.
const BANDS: [Colour; 4] =
    [[0xFF, 0xC4, 0x00], [0x1E, 0x88, 0xE5], [0x3C, 0xB8, 0x5C], [0xE0, 0x40, 0x80]];
const BAND_OPACITY: f32 = 0.34;
const BAND_RADIUS: f32 = 0.33;

pub fn draw(
    puzzle: &Puzzle,
    square: &dyn Fn(Pos) -> Area,
    is_key: bool,
    setter: &Setter,
    page: &mut Page,
) {
    let grid = puzzle.grid();
    let entries = if is_key { puzzle.entries() } else { &[] };
    for entry in entries {
        let Some((&first, &last)) = entry.cells.first().zip(entry.cells.last()) else { continue };
        let ([x1, y1], [x2, y2]) = (square(first).centre(), square(last).centre());
        let way = match (first.row == last.row, first.col == last.col) {
            (true, _) => 0,
            (_, true) => 1,
            _ => 2 + usize::from((first.row < last.row) != (first.col < last.col)),
        };
        let band = page::ring([x1, y1, x2, y2], BAND_RADIUS * square(first).width);
        page.push(Mark::Fill(band, BANDS[way], BAND_OPACITY));
    }
    let message = &setter.sheet.extras().message;
    for pos in grid.open() {
        let area = square(pos);
        let size = letter_size(area.width, setter);
        let is_in_message = is_key && message.iter().any(|it| it.cell == Some(grid.offset(pos)));
        if is_in_message {
            let [x, y] = area.centre();
            page.push(Mark::Loop(page::ring([x, y, x, y], 0.42 * area.width), Pen::black(0.5)));
        }
        let look = match (is_key, puzzle.entries_at(pos).is_empty()) {
            (true, false) => bold_type(size, BLACK),
            (true, true) if !is_in_message => Type { colour: FADED, ..plain_type(size) },
            _ => plain_type(size),
        };
        letter(
            &setter.in_case(grid[pos].answer.as_deref().unwrap_or_default()),
            look,
            area,
            0.5,
            setter,
            page,
        );
    }
}
