//! The columns that a table's cells are seen to be in.
//!
//! A table's grid has a line wherever any cell has an edge. So one border dragged a little, in one
//! row, adds a column to the file that is none on the page.

use std::collections::BTreeMap;

use super::content::Cell;

pub struct Columns {
    /// The column of the cells that start at each line of the grid.
    of_start: BTreeMap<usize, usize>,
    /// The most cells that a row has.
    full_row: usize,
}

impl Columns {
    /// Neighbouring lines of the grid are one column unless some row has a cell at both.
    pub fn of(rows: &[Vec<Cell>]) -> Self {
        let mut nearest_to_left: BTreeMap<usize, Option<usize>> = BTreeMap::new();
        for cells in rows {
            let mut previous = None;
            for cell in cells {
                let nearest = nearest_to_left.entry(cell.start).or_default();
                *nearest = previous.max(*nearest);
                previous = Some(cell.start);
            }
        }
        let mut of_start = BTreeMap::new();
        let mut column = 0;
        let mut column_start = 0;
        for (start, nearest) in nearest_to_left {
            if nearest.is_some_and(|nearest| nearest >= column_start) {
                column += 1;
                column_start = start;
            }
            of_start.insert(start, column);
        }
        Self { of_start, full_row: rows.iter().map(Vec::len).max().unwrap_or(0) }
    }

    /// The column of each cell. A full row has one in each, however far it has been shifted.
    pub fn of_row(&self, cells: &[Cell]) -> Vec<usize> {
        if cells.len() == self.full_row {
            return (0..cells.len()).collect();
        }
        cells.iter().map(|cell| self.of_start[&cell.start]).collect()
    }
}
