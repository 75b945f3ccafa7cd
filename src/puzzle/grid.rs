//! The rectangle of cells.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::Direction;
use crate::error::{Error, Place, Result, fail};

const MAX_SIDE: usize = 2000;
const MAX_CELLS: usize = 100_000;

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

/// Whether a cell takes a letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// It does.
    #[default]
    Open,
    /// A black square.
    Block,
    /// Outside the shape of the grid.
    Void,
}

/// One square of the grid. The default is open, plain and of unknown answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Cell {
    /// Open, block or void.
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Kind,
    /// The solution, where it is known. More than one letter makes a rebus, and a space a
    /// square that is to be left empty.
    #[serde(skip_serializing_if = "is_default")]
    pub answer: Option<String>,
    /// Other answers that count as right.
    #[serde(skip_serializing_if = "is_default")]
    pub alternatives: Vec<String>,
    /// Text shown from the start, which the solver cannot change.
    #[serde(skip_serializing_if = "is_default")]
    pub given: Option<String>,
    /// The number in the top left corner.
    #[serde(skip_serializing_if = "is_default")]
    pub label: Option<String>,
    /// A second label, in the top right corner.
    #[serde(skip_serializing_if = "is_default")]
    pub mark: Option<String>,
    /// Whether it has a circle.
    #[serde(skip_serializing_if = "is_default")]
    pub circled: bool,
    /// The background colour: red, green and blue.
    #[serde(skip_serializing_if = "is_default")]
    pub shade: Option<[u8; 3]>,
    /// A bar between this cell and the next in its row.
    #[serde(skip_serializing_if = "is_default")]
    pub bar_right: bool,
    /// A bar between this cell and the next in its column.
    #[serde(skip_serializing_if = "is_default")]
    pub bar_below: bool,
    /// The letter that the file offers in place of its rebus, where that is not the first.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) stand_in: Option<char>,
    /// Which of the alternatives a Down entry reads here, if it does not read the answer.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) down: Option<usize>,
    /// Whether it is outside the region that is to be filled.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) outside: bool,
    /// Whether its constructor has fixed its letter.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) locked: bool,
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Cell {
    /// Whether it takes a letter.
    pub fn is_open(&self) -> bool {
        self.kind == Kind::Open
    }

    /// Whether its constructor has fixed its letter, so that an editor leaves it alone.
    pub fn is_locked(&self) -> bool {
        self.locked
    }

    /// Whether it is right when it is empty.
    pub(crate) fn is_blank(&self) -> bool {
        self.answer.as_deref() == Some(" ")
    }

    /// The answer, and then its alternatives.
    pub(crate) fn answers(&self) -> impl Iterator<Item = &str> + Clone {
        self.answer.iter().chain(&self.alternatives).map(String::as_str)
    }

    /// The answer as an entry of this direction reads it.
    pub(crate) fn answer_along(&self, direction: Direction) -> Option<&str> {
        let own = self.down.filter(|_| direction == Direction::Down);
        own.and_then(|at| self.alternatives.get(at)).or(self.answer.as_ref()).map(String::as_str)
    }

    /// Takes away the solution, with every other way to write it.
    pub(crate) fn forget_answer(&mut self) {
        (self.answer, self.stand_in, self.down, self.locked) = (None, None, None, false);
        self.alternatives.clear();
    }

    pub(crate) fn is_rebus(&self) -> bool {
        self.answer.as_ref().is_some_and(|answer| answer.chars().nth(1).is_some())
    }
}

/// A rectangle of cells, indexed by [`Pos`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Grid {
    width: usize,
    height: usize,
    cells: Vec<Cell>,
}

/// A grid as it was stored, which may have been damaged since.
#[derive(Deserialize)]
struct Unchecked {
    width: usize,
    height: usize,
    cells: Vec<Cell>,
}

impl TryFrom<Unchecked> for Grid {
    type Error = Error;

    fn try_from(Unchecked { width, height, cells }: Unchecked) -> Result<Self> {
        Self::check_size(width, height)?;
        if cells.len() != width * height {
            fail!(Malformed, "a {width}x{height} grid has {} cells", cells.len());
        }
        Ok(Self { width, height, cells })
    }
}

impl Grid {
    /// A grid of open cells: at most 2,000 a side, and 100,000 in all.
    pub fn new(width: usize, height: usize) -> Result<Self> {
        Self::check_size(width, height)?;
        Ok(Self { width, height, cells: vec![Cell::default(); width * height] })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The cell, unless the place is off the grid.
    pub fn get(&self, pos: Pos) -> Option<&Cell> {
        (pos.row < self.height && pos.col < self.width).then(|| &self.cells[self.offset(pos)])
    }

    /// Every place, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + Clone + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |col| Pos::new(row, col)))
    }

    /// The places of the open cells, row by row.
    pub fn open(&self) -> impl Iterator<Item = Pos> + Clone + '_ {
        self.positions().filter(|&pos| self[pos].is_open())
    }

    pub(crate) fn is_open(&self, pos: Pos) -> bool {
        self.get(pos).is_some_and(Cell::is_open)
    }

    pub(crate) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn offset(&self, pos: Pos) -> usize {
        pos.row * self.width + pos.col
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(crate) fn cells_mut(&mut self) -> &mut [Cell] {
        &mut self.cells
    }

    pub(crate) fn has_bar_above(&self, pos: Pos) -> bool {
        pos.row > 0 && self[Pos::new(pos.row - 1, pos.col)].bar_below
    }

    pub(crate) fn has_bar_left(&self, pos: Pos) -> bool {
        pos.col > 0 && self[Pos::new(pos.row, pos.col - 1)].bar_right
    }

    /// Sets the bar above a cell, which is kept by its neighbour.
    pub(crate) fn bar_above(&mut self, pos: Pos) {
        if let Some(row) = pos.row.checked_sub(1) {
            self[Pos::new(row, pos.col)].bar_below = true;
        }
    }

    /// Sets the bar left of a cell, which is kept by its neighbour.
    pub(crate) fn bar_left(&mut self, pos: Pos) {
        if let Some(col) = pos.col.checked_sub(1) {
            self[Pos::new(pos.row, col)].bar_right = true;
        }
    }

    /// What some cells spell in a direction, if all are known.
    pub fn spell(&self, cells: &[Pos], direction: Direction) -> Option<String> {
        cells.iter().map(|&pos| self[pos].answer_along(direction).map(str::trim)).collect()
    }

    /// Whether an entry through this cell goes on into the next.
    fn joins_next(&self, pos: Pos, direction: Direction) -> bool {
        let barred = |cell: &Cell| match direction {
            Direction::Down => cell.bar_below,
            _ => cell.bar_right,
        };
        self.is_open(pos) && !barred(&self[pos]) && self.is_open(pos.step(direction, 1))
    }

    /// Whether its blocks and bars look the same after a turn or a reflection, given as each place's image.
    pub(crate) fn is_kept_by(&self, image: impl Fn(Pos) -> Pos) -> bool {
        let keeps_join = |pos: Pos, direction: Direction| {
            let next = pos.step(direction, 1);
            self.get(next).is_none() || {
                let (first, way) = Pos::edge(image(pos), image(next));
                self.joins_next(pos, direction) == self.joins_next(first, way)
            }
        };
        self.positions().all(|pos| {
            self[pos].is_open() == self.is_open(image(pos))
                && keeps_join(pos, Direction::Across)
                && keeps_join(pos, Direction::Down)
        })
    }

    /// The cells from an open one up to the next block, void, bar or edge.
    pub(crate) fn run_from(&self, start: Pos, direction: Direction) -> Vec<Pos> {
        let next = |&pos: &Pos| self.joins_next(pos, direction).then(|| pos.step(direction, 1));
        std::iter::successors(self.is_open(start).then_some(start), next).collect()
    }

    /// Whether a cell is the first of a run of two or more.
    pub(crate) fn starts_run(&self, pos: Pos, direction: Direction) -> bool {
        let before = pos.step_back(direction);
        self.joins_next(pos, direction)
            && !before.is_some_and(|before| self.joins_next(before, direction))
    }

    /// Every whole run of two or more cells, by its first cell, across before down.
    pub(crate) fn runs(&self) -> Vec<(Direction, Vec<Pos>)> {
        let mut runs = Vec::new();
        for pos in self.open() {
            for direction in [Direction::Across, Direction::Down] {
                if self.starts_run(pos, direction) {
                    runs.push((direction, self.run_from(pos, direction)));
                }
            }
        }
        runs
    }

    pub(crate) fn check_size(width: usize, height: usize) -> Result<()> {
        if width == 0 || height == 0 {
            fail!(Empty, "the grid is empty ({width}x{height})");
        }
        if width.max(height) > MAX_SIDE || width * height > MAX_CELLS {
            fail!(
                Limit,
                "the grid is {width}x{height}; the limit is {MAX_SIDE} a side and {MAX_CELLS} cells"
            );
        }
        Ok(())
    }
}

impl Index<Pos> for Grid {
    type Output = Cell;

    fn index(&self, pos: Pos) -> &Cell {
        assert!(pos.col < self.width, "{pos} is off the grid");
        &self.cells[self.offset(pos)]
    }
}

impl IndexMut<Pos> for Grid {
    fn index_mut(&mut self, pos: Pos) -> &mut Cell {
        assert!(pos.col < self.width, "{pos} is off the grid");
        let offset = self.offset(pos);
        &mut self.cells[offset]
    }
}
