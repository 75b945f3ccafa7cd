//! What a constructor has drawn already: blocks, theme entries and stray letters.

use super::lattice::Lattice;
use super::options::{MAX_SIDE, Symmetry};
use super::pattern::Shape;
use super::placing::{Placing, SHORTEST_CAP};
use super::symbols::Symbols;
use crate::error::{Result, fail};
use crate::puzzle::{Direction, Draft, Entry, Grid, Kind, Metadata, Pos, Puzzle};

/// The fewest letters in a row that are taken for a theme entry with no blocks at its ends yet.
const THEME_LENGTH: usize = 5;

#[derive(Clone)]
pub struct Drawn {
    /// With its whole entries locked.
    pub grid: Grid,
    pub placing: Placing,
    /// The symbols of those entries, which need not be in the list.
    pub words: Vec<Vec<u8>>,
    /// The entries that have an answer and a clue, and the title and credits.
    clued: Vec<Entry>,
    meta: Metadata,
}

impl Drawn {
    /// Its blocks stay, and so does a run that is all letters. `entries` are yet to be added to it.
    pub fn new(
        puzzle: &Puzzle,
        shape: Shape,
        entries: usize,
        symbols: &mut Symbols,
    ) -> Result<Self> {
        let grid = puzzle.grid();
        if grid.cells().iter().any(|cell| cell.bar_right || cell.bar_below) {
            fail!(Unsupported, "blocks are not searched for in a grid with bars");
        }
        let mut grid = with_theme_closed(grid, shape.symmetry);
        let mut placing = placing_of(&grid, shape, entries, symbols)?;
        let mut words = Vec::new();
        let mut across_lengths = Vec::new();
        for (direction, cells) in grid.runs() {
            if grid.spell(&cells, direction).is_none() {
                continue;
            }
            words.push(cells.iter().map(|&pos| placing.symbol(pos)).collect());
            across_lengths.extend((direction == Direction::Across).then_some(cells.len()));
            for pos in cells {
                grid[pos].locked = true;
            }
        }
        let caps = across_lengths.into_iter().map(|length| length - 1);
        placing.across_cap = caps.filter(|&cap| cap > SHORTEST_CAP).min().unwrap_or(MAX_SIDE);
        let mut clued = puzzle.entries().to_vec();
        clued.retain(|entry| {
            entry.has_clue() && grid.spell(&entry.cells, entry.direction).is_some()
        });
        Ok(Self { grid, placing, words, clued, meta: puzzle.meta().clone() })
    }

    /// Gives its title, its credits and its clues to a draft that has been made from it.
    pub fn pass_on(&self, draft: &mut Draft) {
        draft.meta.clone_from(&self.meta);
        for entry in &mut draft.entries {
            if let Some(old) = self.clued.iter().find(|old| old.cells == entry.cells) {
                entry.clue.clone_from(&old.clue);
                entry.enumeration.clone_from(&old.enumeration);
            }
        }
    }

    pub fn has_letters(&self) -> bool {
        self.grid.cells().iter().any(|cell| cell.answer.is_some())
    }
}

/// A grid's letters and blocks, in the likeliest lattice that suits them if it is to be one.
fn placing_of(grid: &Grid, shape: Shape, entries: usize, symbols: &mut Symbols) -> Result<Placing> {
    let lattices = if shape.lattice { Lattice::fitting(grid) } else { vec![Lattice::default()] };
    if lattices.is_empty() {
        fail!(
            Malformed,
            "no lattice fits these letters: entries lie on every other row and every other column"
        );
    }
    let mut lost = None;
    for lattice in lattices {
        let mut placing = Placing::empty(shape, lattice, entries);
        for pos in grid.positions() {
            if !grid[pos].is_open() {
                placing.block(shape, pos);
            } else if let Some(answer) = &grid[pos].answer {
                placing.write(shape, pos, symbols.of(answer)?);
            }
        }
        shape.close_gaps(&mut placing.may_be_open);
        let is_lost = |pos: &Pos| {
            grid[*pos].answer.is_some() && placing.may_be_open[pos.row] >> pos.col & 1 == 0
        };
        match grid.positions().find(is_lost) {
            Some(pos) => lost = lost.or(Some(pos)),
            None => return Ok(placing),
        }
    }
    let pos = lost.unwrap_or_default();
    fail!(
        Malformed at pos,
        "the letter in {pos} is opposite a block, or in a run of fewer than three cells"
    );
}

/// The grid with a block at each end of every long stretch of letters, where there is room.
fn with_theme_closed(grid: &Grid, symmetry: Symmetry) -> Grid {
    let mut closed = grid.clone();
    for (_, cells) in grid.runs() {
        let is_lettered = |pos: &Pos| grid[*pos].answer.is_some();
        let stretches: Vec<&[Pos]> =
            cells.chunk_by(|a, b| is_lettered(a) == is_lettered(b)).collect();
        for pair in stretches.windows(2) {
            let (letters, end) = if is_lettered(&pair[0][0]) {
                (pair[0], pair[1][0])
            } else {
                (pair[1], pair[0][pair[0].len() - 1])
            };
            let partner = symmetry.partner(end, grid.width(), grid.height());
            if letters.len() >= THEME_LENGTH && !is_lettered(&partner) {
                closed[end].kind = Kind::Block;
                closed[partner].kind = Kind::Block;
            }
        }
    }
    closed
}
