//! Where a British grid has the blocks that leave every other letter uncrossed.

use crate::puzzle::{Direction, Grid, Pos};

/// The lines that have entries, counting from 0. Where the other lines meet there are blocks.
#[derive(Clone, Copy, Default)]
pub struct Lattice {
    pub odd_rows: bool,
    pub odd_columns: bool,
}

impl Lattice {
    pub fn has_block(self, pos: Pos) -> bool {
        (pos.row % 2 == 1) != self.odd_rows && (pos.col % 2 == 1) != self.odd_columns
    }

    /// The lattices that leave all of a grid's letters in place, the likeliest to be meant first.
    pub fn fitting(grid: &Grid) -> Vec<Self> {
        let mut lattices = [(false, false), (true, true), (true, false), (false, true)]
            .map(|(odd_rows, odd_columns)| Self { odd_rows, odd_columns })
            .to_vec();
        lattices.retain(|lattice| !lattice.blocks(grid).any(|pos| has_letter(grid, pos)));
        lattices.sort_by_key(|lattice| std::cmp::Reverse(lattice.agreement(grid)));
        lattices
    }

    fn blocks(self, grid: &Grid) -> impl Iterator<Item = Pos> {
        grid.positions().filter(move |&pos| self.has_block(pos))
    }

    /// The number of its blocks that are there already, or that stand between two letters. Letters
    /// on every other square are a message in the uncrossed ones, and no part of an entry.
    fn agreement(self, grid: &Grid) -> usize {
        let parts_letters = |pos: Pos, direction: Direction| {
            pos.step_back(direction).is_some_and(|before| has_letter(grid, before))
                && has_letter(grid, pos.step(direction, 1))
        };
        let agrees = |&pos: &Pos| {
            !grid.is_open(pos)
                || parts_letters(pos, Direction::Across)
                || parts_letters(pos, Direction::Down)
        };
        self.blocks(grid).filter(agrees).count()
    }
}

fn has_letter(grid: &Grid, pos: Pos) -> bool {
    grid.get(pos).is_some_and(|cell| cell.answer.is_some())
}
