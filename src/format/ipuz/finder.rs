//! Finding an entry's cells from its label.

use std::collections::HashMap;

use crate::puzzle::{Direction, Grid, Pos};

/// Finds cells by label.
pub struct CellFinder<'a> {
    grid: &'a Grid,
    labels: HashMap<&'a str, Pos>,
}

impl<'a> CellFinder<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let mut labels = HashMap::new();
        let marks = grid.open().map(|pos| (&grid[pos].mark, pos));
        for (text, pos) in grid.open().map(|pos| (&grid[pos].label, pos)).chain(marks) {
            if let Some(text) = text {
                labels.entry(text.as_str()).or_insert(pos);
            }
        }
        Self { grid, labels }
    }

    /// Whether a label starts a run of two or more cells.
    pub fn starts(&self, label: &str, direction: Direction) -> bool {
        let start = self.labels.get(label.trim());
        start.is_some_and(|&pos| self.grid.starts_run(pos, direction))
    }

    /// The cells from a label along one of the specification's diagonals, if `list` names one.
    pub fn diagonal(&self, label: &str, list: &str) -> Option<Vec<Pos>> {
        let (down, right) = match list.split(':').next()?.trim().to_lowercase().as_str() {
            "diagonal" => (1, 1),
            "diagonal up" => (-1, 1),
            "diagonal down left" => (1, -1),
            "diagonal up left" => (-1, -1),
            _ => return None,
        };
        let next = |pos: &Pos| {
            let next =
                Pos::new(pos.row.checked_add_signed(down)?, pos.col.checked_add_signed(right)?);
            self.grid.is_open(next).then_some(next)
        };
        Some(std::iter::successors(Some(*self.labels.get(label.trim())?), next).collect())
    }

    /// The cells of the entry with a label, or none if it cannot be found.
    pub fn cells(&self, label: &str, direction: Direction) -> Vec<Pos> {
        if direction == Direction::Other {
            return Vec::new();
        }
        let leading_digits = label.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        self.run(label, direction)
            .or_else(|| self.span(label, direction))
            .or_else(|| self.run(leading_digits, direction))
            .unwrap_or_default()
    }

    fn run(&self, label: &str, direction: Direction) -> Option<Vec<Pos>> {
        Some(self.grid.run_from(*self.labels.get(label.trim())?, direction))
    }

    /// The cells of "2-3", which names the first and the last, as in the earliest crosswords.
    fn span(&self, label: &str, direction: Direction) -> Option<Vec<Pos>> {
        let (first, last) = label.split_once('-')?;
        let end = *self.labels.get(last)?;
        let back = |steps| match direction {
            Direction::Down => Some(Pos::new(end.row.checked_sub(steps)?, end.col)),
            _ => Some(Pos::new(end.row, end.col.checked_sub(steps)?)),
        };
        let start = (0..).map_while(back).take_while(|&pos| self.grid.is_open(pos)).last()?;
        let mut cells =
            self.run(first, direction).unwrap_or_else(|| self.grid.run_from(start, direction));
        cells.truncate(cells.iter().position(|&pos| pos == end)? + 1);
        Some(cells)
    }
}
