//! What a grid must be like.

use serde::{Deserialize, Serialize};

use crate::construct::fill;
use crate::puzzle::{Grid, Pos};

/// The longest side of a grid whose blocks are searched for.
pub const MAX_SIDE: usize = 31;

/// How a grid's blocks pair up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Symmetry {
    /// Under a half turn.
    #[default]
    Turn,
    /// Left and right.
    Mirror,
    /// They need not.
    None,
}

impl Symmetry {
    /// A cell's partner in a grid of this width and height. It may be the cell itself.
    pub(crate) fn partner(self, pos: Pos, width: usize, height: usize) -> Pos {
        match self {
            Self::Turn => Pos::new(height - 1 - pos.row, width - 1 - pos.col),
            Self::Mirror => Pos::new(pos.row, width - 1 - pos.col),
            Self::None => pos,
        }
    }

    /// Whether a grid's blocks and bars have it.
    pub(crate) fn holds_in(self, grid: &Grid) -> bool {
        grid.is_kept_by(|pos| self.partner(pos, grid.width(), grid.height()))
    }
}

/// What to search for. The limits that are not set follow from the size, by newspapers' rules.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The columns.
    pub width: usize,
    /// The rows.
    pub height: usize,
    /// How the blocks pair up.
    pub symmetry: Symmetry,
    /// A British lattice, in which about every other letter is crossed.
    pub lattice: bool,
    /// The most entries: by default 78 in a 15x15, or 72 with no theme, and 140 in a 21x21.
    pub max_words: Option<usize>,
    /// The most blocks: by default 42 in a 15x15.
    pub max_blocks: Option<usize>,
    /// The most entries of three letters: by default 24 in a 15x15.
    pub max_threes: Option<usize>,
    /// How many grids, each with its own pattern.
    pub count: usize,
    /// The seed, the threads and the rules for words.
    pub fill: fill::Options,
    /// The fewest entries of [`LONG`] letters or more.
    pub(crate) least_long: usize,
    /// Whether a theme must stay in its order, and be well longer than the other Across entries.
    pub(crate) is_strict: bool,
}

/// The length from which an entry is a long one.
pub const LONG: usize = 8;

/// What newspapers allow in a 15x15. Other sizes get the same proportions.
const DAILY_CELLS: usize = 225;
const DAILY_WORDS: usize = 78;
const DAILY_THEMELESS_WORDS: usize = 72;
const DAILY_BLOCKS: usize = 42;
const DAILY_THREES: usize = 24;
/// A grid with fewer cells than this cannot help having many short entries.
const SMALL_GRID_CELLS: usize = 150;

/// How many of each thing a pattern may have.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub max_words: usize,
    pub max_blocks: usize,
    pub max_threes: usize,
    pub min_long: usize,
    /// The fewest given entries.
    pub min_placed: usize,
}

impl Options {
    /// One grid of this size, with half-turn symmetry.
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            symmetry: Symmetry::Turn,
            lattice: false,
            max_words: None,
            max_blocks: None,
            max_threes: None,
            count: 1,
            fill: fill::Options::default(),
            least_long: 0,
            is_strict: false,
        }
    }

    /// The most entries that newspapers allow in a themed grid of this many cells.
    pub(crate) fn usual_words(cells: usize) -> usize {
        // The line through 78 for a 15x15 and 140 for a 21x21.
        (62 * cells + 2898) / 216
    }

    pub(super) fn themed_limits(&self) -> Limits {
        let cells = self.width * self.height;
        let usual = Self::usual_words(cells);
        let (words, blocks, threes) = if self.lattice {
            (cells / 9 + 8, cells * 2 / 5, 4 + 200 / cells)
        } else if cells < SMALL_GRID_CELLS {
            (usual, cells / 5 + 2, usual / 2)
        } else {
            (usual, cells * DAILY_BLOCKS / DAILY_CELLS, usual * DAILY_THREES / DAILY_WORDS)
        };
        Limits {
            max_words: self.max_words.unwrap_or(words),
            max_blocks: self.max_blocks.unwrap_or(blocks),
            max_threes: self.max_threes.unwrap_or(threes),
            min_long: self.least_long,
            min_placed: 0,
        }
    }

    /// With no theme to fit in, a grid is expected to have fewer and longer entries.
    pub(super) fn themeless_limits(&self) -> Limits {
        let mut limits = self.themed_limits();
        if self.max_words.is_none() && !self.lattice {
            limits.max_words = limits.max_words * DAILY_THEMELESS_WORDS / DAILY_WORDS;
        }
        limits
    }
}
