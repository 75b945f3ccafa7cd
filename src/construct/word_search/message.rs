//! Hiding words so that the letters between them spell a message.
//!
//! The grid is as small as will take the words, and they are packed towards its top, since otherwise
//! the message would stand whole in the first row. Of several such grids, the one that breaks it up most is used.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::board::{Board, Step};
use super::spares::Spare;
use super::watch::Watch;
use crate::error::{Result, fail};

/// The letters to be placed in all tries at one size, and the most tries.
const EFFORT: usize = 3000;
const MAX_TRIES: usize = 40;
/// A message that fits no grid of so many cells for each letter fits none: it spells one of the
/// words, or a rude one, by itself.
const MOST_ROOM: usize = 6;
/// Words hardly cross each other enough to need fewer cells than this for every ten letters.
const LEAST_CELLS_FOR_TEN: usize = 11;

/// Letters are known by their numbers in the grid's alphabet.
pub struct Hiding<'a> {
    pub words: &'a [&'a [usize]],
    pub message: &'a [usize],
    pub spares: &'a [Spare],
    pub steps: &'a [Step],
}

impl Hiding<'_> {
    pub fn search<'a>(
        &self,
        watch: &'a Watch,
        limit: (usize, usize),
        seed: u64,
    ) -> Result<Board<'a>> {
        let letters: usize = self.words.iter().map(|word| word.len()).sum();
        let longest = self.words.first().map_or(1, |word| word.len());
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut cells = letters * LEAST_CELLS_FOR_TEN / 10 + self.message.len();
        let most_cells = MOST_ROOM * (letters + self.message.len()) + longest * longest;
        while cells <= most_cells {
            let width = (cells.isqrt() + 1).max(longest).max(cells.div_ceil(limit.1)).min(limit.0);
            let size = (width, cells.div_ceil(width).min(limit.1));
            let tries = (EFFORT / letters.max(1)).clamp(1, MAX_TRIES);
            let boards =
                (0..tries).filter_map(|_| self.attempt(Board::new(size, watch), &mut random));
            if let Some((_, board)) = boards.min_by_key(|&(longest_run, _)| longest_run) {
                return Ok(board);
            } else if size == limit {
                break;
            }
            cells = size.0 * size.1 + 1 + cells / 20;
        }
        fail!(
            Unwritable,
            "the words and the message do not fit one grid; shorten it, or allow a larger grid"
        )
    }

    /// A full board, and the most letters of the message that stand side by side in it.
    fn attempt<'a>(
        &self,
        mut board: Board<'a>,
        random: &mut ChaCha8Rng,
    ) -> Option<(usize, Board<'a>)> {
        board.packs_upwards = true;
        board.place_all(self.words, self.steps, random);
        if board.placed() < self.words.len() {
            return None;
        }
        let cells = board.write_in_gaps(self.message)?;
        let longest_run = cells.chunk_by(|a, b| a + 1 == *b).map(<[usize]>::len).max()?;
        board.fill(self.spares, random).then_some((longest_run, board))
    }
}
