//! The small random changes to a pattern that annealing is made of.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::pattern::{Rows, Shape, span};
use crate::words::letters::members;

/// The most cells in a line that one move opens or blocks.
const LONGEST_STROKE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Move {
    /// Adds blocks anywhere.
    Block,
    /// Takes some blocks away.
    Open,
    /// Takes some blocks away, and adds some on a parallel line up to two away.
    Slide,
    /// Takes some blocks away, and adds some at most one cell away in any direction.
    Nudge,
}

const MOVES: [Move; 4] = [Move::Block, Move::Open, Move::Slide, Move::Nudge];

/// Many small draws out of one random number, which is cheaper than a number for each.
struct Draws(u64);

impl Draws {
    #[inline]
    fn below(&mut self, limit: usize) -> usize {
        // The number is taken as a fraction. Its product's whole part is drawn, and the rest is kept.
        let product = u128::from(self.0) * limit as u128;
        self.0 = product as u64;
        (product >> 64) as usize
    }

    /// A line at most `reach` from this one, among so many.
    #[inline]
    fn near(&mut self, line: usize, reach: usize, lines: usize) -> usize {
        (line + self.below(2 * reach + 1)).saturating_sub(reach).min(lines - 1)
    }
}

/// A few cells in a line, which can be laid over any cell.
#[derive(Clone, Copy)]
struct Stroke {
    is_down: bool,
    length: usize,
    /// How many of them come before that cell.
    before: usize,
}

impl Stroke {
    /// The cells that it covers and their partners, each as a row and some of its bits.
    #[inline]
    fn over(self, shape: Shape, row: usize, col: usize) -> impl Iterator<Item = (usize, u32)> {
        let (rows, cells) = if self.is_down {
            (row.saturating_sub(self.before)..row + self.length - self.before, 1 << col)
        } else {
            let start = col.saturating_sub(self.before);
            (row..row + 1, span(start, self.length.min(shape.width - start)))
        };
        rows.filter(move |&row| row < shape.height)
            .flat_map(move |row| shape.with_partners(row, cells))
    }
}

/// A pattern after one random move. Cells change with their partners, so it stays symmetric.
#[inline(always)]
pub fn disturb(shape: Shape, may_be_open: &Rows, mut open: Rows, random: &mut ChaCha8Rng) -> Rows {
    let mut draws = Draws(random.random());
    let mut row = draws.below(shape.height);
    let mut col = draws.below(shape.width);
    let kind = MOVES[draws.below(MOVES.len())];
    if kind != Move::Block {
        // Go on to a row with a block that can move, so that no draw is wasted on an open cell.
        let movable = |row: usize| may_be_open[row] & !open[row];
        let mut rows = (row..shape.height).chain(0..row);
        let Some(found) = rows.find(|&row| movable(row) != 0) else { return open };
        let blocks = movable(found);
        row = found;
        col = members(blocks).nth(draws.below(blocks.count_ones() as usize)).unwrap_or(0);
    }
    let is_down = draws.below(2) == 0;
    let length = 1 + draws.below(LONGEST_STROKE);
    let stroke = Stroke { is_down, length, before: draws.below(length) };
    if kind != Move::Block {
        for (row, cells) in stroke.over(shape, row, col) {
            open[row] |= cells & may_be_open[row];
        }
    }
    match kind {
        Move::Block | Move::Open => {}
        Move::Slide if is_down => col = draws.near(col, 2, shape.width),
        Move::Slide => row = draws.near(row, 2, shape.height),
        Move::Nudge => {
            row = draws.near(row, 1, shape.height);
            col = draws.near(col, 1, shape.width);
        }
    }
    if kind != Move::Open {
        for (row, cells) in shape.with_partners(row, 1 << col) {
            open[row] &= !cells;
        }
        // One block is usually enough, since closing the gaps adds those that it forces.
        if draws.below(3) == 0 {
            for (row, cells) in stroke.over(shape, row, col) {
                open[row] &= !cells;
            }
        }
    }
    shape.close_gaps(&mut open);
    open
}
