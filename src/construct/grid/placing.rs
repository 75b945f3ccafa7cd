//! The given letters of a grid, with the blocks and the open cells that they need.

use super::lattice::Lattice;
use super::options::MAX_SIDE;
use super::pattern::{Rows, Run, Shape, span};
use super::symbols::EMPTY;
use crate::puzzle::{Direction, Pos};

/// Other Across entries are kept shorter than the theme's, but need not be shorter than this.
pub const SHORTEST_CAP: usize = 6;

/// The symbol in each cell, row by row.
type Squares = [[u8; MAX_SIDE + 1]; MAX_SIDE + 1];

/// The letters and blocks that a pattern must keep.
#[derive(Clone)]
pub struct Placing {
    pub squares: Squares,
    pub must_be_open: Rows,
    pub may_be_open: Rows,
    /// Where each given entry lies, if it has a place.
    pub runs: Vec<Option<Run>>,
    /// The greatest length of any other Across entry, unless it is opposite a given one.
    pub across_cap: usize,
    /// How far the entries' rows are from the usual look of a theme.
    pub oddness: f32,
}

impl Placing {
    /// No letters, and no blocks but the lattice's. Those count only if the shape is a lattice.
    pub fn empty(shape: Shape, lattice: Lattice, entries: usize) -> Self {
        let mut may_be_open = shape.all_open();
        if shape.lattice {
            for (row, cells) in may_be_open[..shape.height].iter_mut().enumerate() {
                for col in 0..shape.width {
                    if lattice.has_block(Pos::new(row, col)) {
                        *cells &= !(1 << col);
                    }
                }
            }
        }
        Self {
            squares: [[EMPTY; MAX_SIDE + 1]; MAX_SIDE + 1],
            must_be_open: [0; MAX_SIDE + 1],
            may_be_open,
            runs: vec![None; entries],
            across_cap: MAX_SIDE,
            oddness: 0.0,
        }
    }

    /// Makes a cell a block, with its partner.
    #[inline]
    pub fn block(&mut self, shape: Shape, pos: Pos) {
        for (row, cells) in shape.with_partners(pos.row, 1 << pos.col) {
            self.may_be_open[row] &= !cells;
        }
    }

    /// Puts a symbol in a cell, which must then be open, as must its partner.
    #[inline]
    pub fn write(&mut self, shape: Shape, pos: Pos, symbol: u8) {
        self.squares[pos.row][pos.col] = symbol;
        for (row, cells) in shape.with_partners(pos.row, 1 << pos.col) {
            self.must_be_open[row] |= cells;
        }
    }

    #[inline]
    pub fn symbol(&self, pos: Pos) -> u8 {
        self.squares[pos.row][pos.col]
    }

    /// Whether a word has the symbols that are already in a run's cells.
    pub fn agrees(&self, word: &[u8], run: Run) -> bool {
        run.cells().zip(word).all(|(pos, symbol)| [EMPTY, *symbol].contains(&self.symbol(pos)))
    }

    /// Puts in an entry, with a block at each end that is not on the edge.
    pub fn put(&mut self, shape: Shape, entry: usize, word: &[u8], run: Run) {
        for (pos, &symbol) in run.cells().zip(word) {
            self.write(shape, pos, symbol);
        }
        if run.start > 0 {
            self.block(shape, run.at(run.start - 1));
        }
        if run.start + run.length < shape.steps(run.direction) {
            self.block(shape, run.at(run.start + run.length));
        }
        self.runs[entry] = Some(run);
    }

    /// Adds the blocks that its own force. There is no placing if one of those falls on a cell that
    /// must stay open.
    pub fn with_gaps_closed(mut self, shape: Shape) -> Option<Self> {
        shape.close_gaps(&mut self.may_be_open);
        self.allows(&self.may_be_open).then_some(self)
    }

    /// Whether a pattern has the cells that must be open.
    #[inline]
    pub fn allows(&self, open: &Rows) -> bool {
        self.must_be_open.iter().zip(open).fold(0, |lost, (needed, open)| lost | needed & !open)
            == 0
    }

    /// How many letters too long a run is, to be told from the theme's entries.
    #[inline]
    pub fn excess(&self, run: Run) -> usize {
        if run.direction != Direction::Across || run.length <= self.across_cap {
            return 0;
        }
        let is_needed = span(run.start, run.length) & !self.must_be_open[run.line] == 0;
        if is_needed { 0 } else { run.length - self.across_cap }
    }

    /// The cells whose symbols differ from another placing's, and those that may change a run's
    /// [excess](Self::excess).
    #[inline(always)]
    pub fn differences(&self, shape: Shape, other: &Self) -> Rows {
        let mut differences = Rows::default();
        for (row, cells) in differences[..shape.height].iter_mut().enumerate() {
            let pairs = self.squares[row].iter().zip(&other.squares[row]).enumerate();
            *cells = pairs.fold(0, |cells, (col, (a, b))| cells | u32::from(a != b) << col);
            if self.across_cap < MAX_SIDE {
                *cells |= self.must_be_open[row] ^ other.must_be_open[row];
            }
        }
        differences
    }

    /// The number of given entries that have a place.
    pub fn placed(&self) -> usize {
        self.runs.iter().flatten().count()
    }
}
