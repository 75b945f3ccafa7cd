//! Sections that are laid out like the grid.

use unicode_segmentation::UnicodeSegmentation;

use super::sections::NumberedLine;
use crate::Error;
use crate::error::Result;
use crate::puzzle::{Grid, Kind, Pos};

/// The character for each cell.
pub fn read<'a>(rows: &[NumberedLine<'a>], grid: &Grid, name: &str) -> Result<Vec<(Pos, &'a str)>> {
    if !rows.is_empty() && rows.len() != grid.height() {
        return Err(Error::at_line(
            rows[0].0,
            format!("{name} has {} rows, not {}", rows.len(), grid.height()),
        ));
    }
    let mut found = Vec::new();
    for (row, &(number, text)) in rows.iter().enumerate() {
        let count = text.graphemes(true).count();
        if count != grid.width() {
            return Err(Error::at_line(
                number,
                format!("this row of {name} has {count} cells, not {}", grid.width()),
            ));
        }
        found.extend(text.graphemes(true).enumerate().map(|(col, c)| (Pos::new(row, col), c)));
    }
    Ok(found)
}

/// A line for each row, with `open` giving the characters of the open cells.
pub fn write(grid: &Grid, mut open: impl FnMut(Pos) -> char) -> String {
    let mut text = String::new();
    for pos in grid.positions() {
        text.push(match grid[pos].kind {
            Kind::Open => open(pos),
            Kind::Block => '#',
            Kind::Void => '_',
        });
        if pos.col + 1 == grid.width() {
            text.push('\n');
        }
    }
    text
}
