//! A grid typed as text.

use crate::Error;
use crate::error::{Result, fail};
use crate::puzzle::{Draft, Grid, Kind, Pos, Puzzle};
use crate::text::decode;

/// Reads a grid with a row on each line: `#` is a block, `.` an empty cell, and letters are
/// given. `?` and `_` are empty cells too, and spaces or tabs between the cells are ignored.
pub fn read_grid(bytes: &[u8]) -> Result<Puzzle> {
    let text = decode(bytes);
    let lines = || (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let cells =
        |line: &'_ str| line.split_whitespace().map(crate::text::capitals).collect::<String>();
    let Some((top, first)) = lines().next() else { fail!(Empty, "the file is empty") };
    let width = cells(first).chars().count();
    let mut grid = Grid::new(width, lines().count())?;
    let mut numbers = Vec::new();
    for (row, (number, line)) in lines().enumerate() {
        let fault = |cause: String| Err(Error::at_line(number, cause));
        let line = cells(line);
        if let Some((col, c)) =
            line.chars().enumerate().find(|&(_, c)| !c.is_alphabetic() && !"#.?_".contains(c))
        {
            return fault(format!("{c:?} in column {} is not a letter, # or .", col + 1));
        } else if line.chars().count() != width {
            let spaced = lines().any(|(_, line)| line.contains(' '));
            let hint = if spaced { "; spaces are not blocks, so write # for each" } else { "" };
            let count = line.chars().count();
            return fault(format!("the row has {count} cells, but line {top} has {width}{hint}"));
        }
        for (col, c) in line.chars().enumerate() {
            let cell = &mut grid[Pos::new(row, col)];
            cell.kind = if c == '#' { Kind::Block } else { Kind::Open };
            cell.answer = c.is_alphabetic().then(|| c.into());
        }
        numbers.push(number);
    }
    let puzzle = Puzzle::new(Draft::numbered(grid))?;
    let stranded =
        |&pos: &Pos| puzzle.entries_at(pos).is_empty() && puzzle.grid()[pos].answer.is_none();
    if let Some(pos) = puzzle.grid().open().find(stranded) {
        let cause =
            format!("the cell in column {} is in no entry of two or more cells", pos.col + 1);
        return Err(Error::at_line(numbers[pos.row], cause));
    }
    Ok(puzzle)
}
