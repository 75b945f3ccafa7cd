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
    pub fn partner(self, pos: Pos, width: usize, height: usize) -> Pos {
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

/// The most of each thing that a pattern may have.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    pub words: usize,
    pub blocks: usize,
    pub threes: usize,
    /// The fewest.
    pub long: usize,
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

    pub(super) fn limits(&self, is_themed: bool) -> Limits {
        let cells = self.width * self.height;
        let (words, blocks, threes) = match (self.lattice, Self::usual_words(cells)) {
            (true, _) => (cells / 9 + 8, cells * 2 / 5, 4 + 200 / cells),
            // Small grids cannot help having many short entries.
            (false, words) if cells < 150 => (words, cells / 5 + 2, words / 2),
            (false, words) => (words, cells * 42 / 225, words * 24 / 78),
        };
        let words = if is_themed || self.lattice { words } else { words * 72 / 78 };
        Limits {
            words: self.max_words.unwrap_or(words),
            blocks: self.max_blocks.unwrap_or(blocks),
            threes: self.max_threes.unwrap_or(threes),
            long: self.least_long,
        }
    }
}
