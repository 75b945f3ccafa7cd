//! A place in a grid.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Direction;
use crate::error::Place;

/// A cell's place, counted from 0 at the top left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "(usize, usize)", into = "(usize, usize)")]
pub struct Pos {
    /// Cells above it.
    pub row: usize,
    /// Cells to its left.
    pub col: usize,
}

impl Pos {
    /// The place in this row and column.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The place `steps` further along an across or down entry.
    pub(crate) fn step(self, direction: Direction, steps: usize) -> Self {
        match direction {
            Direction::Down => Self::new(self.row + steps, self.col),
            _ => Self::new(self.row, self.col + steps),
        }
    }

    /// The first of two places side by side, and the way from it to the other.
    pub(crate) fn edge(one: Self, other: Self) -> (Self, Direction) {
        (one.min(other), if one.row == other.row { Direction::Across } else { Direction::Down })
    }

    /// The place before this one along an across or down entry, unless this is at the edge.
    pub(crate) fn step_back(self, direction: Direction) -> Option<Self> {
        Some(match direction {
            Direction::Down => Self::new(self.row.checked_sub(1)?, self.col),
            _ => Self::new(self.row, self.col.checked_sub(1)?),
        })
    }
}

impl From<(usize, usize)> for Pos {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl From<Pos> for (usize, usize) {
    fn from(pos: Pos) -> Self {
        (pos.row, pos.col)
    }
}

impl From<Pos> for Place {
    fn from(Pos { row, col }: Pos) -> Self {
        Self::Cell { row, col }
    }
}

/// For people, who count from 1: "row 1, column 4".
impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row.saturating_add(1), self.col.saturating_add(1))
    }
}
