//! Hiding words so that the letters between them spell a message.
//!
//! The message is written first, from the top. A word is laid through the next cell after every few
//! of its letters, so that it cannot be read at a glance, and wherever its next letter would spell
//! something by chance. At a dead end, the last choices are tried the other way. The other words
//! then go anywhere. Of several such grids, the one that breaks the message up most is used.

use std::ops::Range;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::board::{Board, Step};
use super::spares::Spare;
use super::watch::Watch;
use crate::error::{Result, fail};

/// The letters to be placed in all tries at one size, and the most tries.
const EFFORT: usize = 6000;
const MAX_TRIES: usize = 20;
/// The choices that one try may make, for each letter of the message.
const CHOICES_FOR_EACH_LETTER: usize = 8;
/// No grid is tried that has more than so many cells for each letter.
const MOST_ROOM: usize = 6;
/// The first grid that is tried has this many cells for every ten letters of the words.
const LEAST_CELLS_FOR_TEN: usize = 14;
/// The letters of a message that stand together, if there are words enough to part them.
const SHORTEST_RUN: usize = 2;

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
            if let Some((_, board)) = boards.min_by_key(|&(flaws, _)| flaws) {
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

    /// A full board, and how far it falls short.
    fn attempt<'a>(&self, board: Board<'a>, random: &mut ChaCha8Rng) -> Option<(Flaws, Board<'a>)> {
        let mut drafts = vec![Draft { board, written: 0, run: 0..0, flaws: Flaws::default() }];
        for _ in 0..CHOICES_FOR_EACH_LETTER * (self.message.len() + 1) {
            let draft = drafts.pop()?;
            if draft.written == self.message.len() {
                let Draft { mut board, flaws, .. } = draft;
                let used = board.placed();
                board.place_all(&self.words[..self.words.len() - used], self.steps, random);
                // The paths go back into the order of the words.
                board.paths[..used].reverse();
                board.paths.rotate_left(used);
                let is_whole =
                    board.placed() == self.words.len() && board.fill(self.spares, random);
                return is_whole.then_some((flaws, board));
            }
            drafts.extend(self.ways_on(draft, random).into_iter().rev());
        }
        None
    }

    /// A draft with the message's next letter in its first empty cell, and with a word through that
    /// cell instead, if those can be. The better comes first.
    fn ways_on<'a>(&self, mut draft: Draft<'a>, random: &mut ChaCha8Rng) -> Vec<Draft<'a>> {
        let Some(cell) = draft.board.cells.iter().position(Option::is_none) else {
            return Vec::new();
        };
        let mut with_word = draft.clone();
        // The shortest words are last, and fit best where it is crowded.
        let next_word = self.words.iter().nth_back(draft.board.placed());
        let has_word = next_word
            .is_some_and(|word| with_word.board.place_through(word, cell, self.steps, random));

        let letter = self.message[draft.written];
        let is_harmless = draft.board.is_harmless(cell, letter);
        let joins_run = draft.run.end == cell && !cell.is_multiple_of(draft.board.size.0);
        draft.run = if joins_run { draft.run.start } else { cell }..cell + 1;
        draft.written += 1;
        draft.flaws.words_spelt += usize::from(!is_harmless);
        draft.flaws.longest_run = draft.flaws.longest_run.max(draft.run.len());
        let has_letter = draft.board.write_in_run(cell, letter, draft.run.start);

        // Half of the words are kept for the cells where a letter would do harm.
        let wanted_run = SHORTEST_RUN.max(self.message.len().div_ceil(self.words.len() / 2 + 1));
        let prefers_word = !is_harmless || draft.run.len() > wanted_run;
        let mut ways = [has_letter.then_some(draft), has_word.then_some(with_word)];
        if prefers_word {
            ways.reverse();
        }
        ways.into_iter().flatten().collect()
    }
}

/// A board with the start of a message in it.
#[derive(Clone)]
struct Draft<'a> {
    board: Board<'a>,
    /// How many of the message's letters it has, and the cells of the last that stand side by side.
    written: usize,
    run: Range<usize>,
    flaws: Flaws,
}

/// What is to be avoided in a message's letters, the worst first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    /// The watched words that they spell by themselves.
    words_spelt: usize,
    /// The most that stand side by side.
    longest_run: usize,
}
