//! Hiding a list of words among spare letters.
//!
//! Each word has a place of its own, even one that is also part of another. Nothing else is spelt
//! by chance in any of the eight directions: no rude word of any language, and no second copy of a
//! listed word, unless that has only one or two letters and cannot be helped.
//!
//! ```
//! use blanks::construct::word_search::{Options, hide};
//! use blanks::words::Term;
//!
//! let layout = hide(&[Term::new("otter", None), Term::new("sea lion", None)], &Options::default())?;
//! assert_eq!(layout.puzzle.unwrap().answer(1).unwrap(), "SEALION");
//! # Ok::<(), blanks::Error>(())
//! ```

mod board;
mod message;
mod spares;
mod watch;

use board::{Board, Path, Step};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use spares::Spare;
use watch::Watch;

use super::answer::{self, Layout};
use crate::construct::Spelling;
use crate::error::Result;
use crate::notice::{Code, argument};
use crate::puzzle::{Direction, Draft, Entry, Grid, Pos, Puzzle};
use crate::words::Term;
use crate::words::letters::Numbering;

/// The cells for each letter of the list. With fewer, the words are hard to fit and easy to find.
const ROOM: f32 = 2.0;
/// The tries at each size of grid, and the letters to be placed in all tries at the largest.
const TRIES: usize = 3;
const LAST_EFFORT: usize = 30_000;
/// The most tries at the largest size, however short the list is.
const MAX_LAST_TRIES: usize = 300;
/// A smaller grid hides nothing.
const MIN_SIDE: usize = 6;
/// A side that is too small grows by one cell, and one more for each so many that it has.
const CELLS_PER_GROWTH: usize = 16;

/// Which ways the words may run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Directions {
    /// As they are read, and down.
    Easy,
    /// Also along the two diagonals that go forwards.
    #[default]
    Medium,
    /// All eight, backwards and upwards too.
    Hard,
}

impl Directions {
    fn steps(self) -> &'static [Step] {
        let count = match self {
            Self::Easy => 2,
            Self::Medium => 4,
            Self::Hard => 8,
        };
        &board::STEPS[..count]
    }
}

/// How to hide the words.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The same seed gives the same grid.
    pub seed: u64,
    /// The greatest width and height.
    pub max_size: Option<(usize, usize)>,
    /// Which ways the words may run.
    pub directions: Directions,
    /// How the words are spelt.
    pub spelling: Spelling,
    /// The letters that the first squares which no word has are to spell, row by row.
    pub message: Vec<String>,
}

/// Makes a word search. Every cell of its puzzle has an answer, and each term is an entry whose
/// clue is the term as it was written.
pub fn hide(terms: &[Term], options: &Options) -> Result<Layout> {
    let answers = answer::all(terms, options.spelling)?;
    let limit = answer::limit(options.max_size);
    let misfit = |at: usize| answer::misfit(&terms[at], &answers[at], limit, 1);

    // The long words are the hardest to place, so they go first.
    let mut order: Vec<usize> = (0..terms.len()).filter(|&at| misfit(at).is_none()).collect();
    order.sort_by_key(|&at| std::cmp::Reverse(answers[at].letters.len()));
    let alphabet = options.spelling.alphabet(terms);
    let mut numbering = Numbering::new([], usize::MAX);
    let spell = |&at: &usize| -> Vec<usize> {
        answers[at].letters.iter().map(|letter| numbering.number(letter.clone())).collect()
    };
    let words: Vec<Vec<usize>> = order.iter().map(spell).collect();
    let words: Vec<&[usize]> = words.iter().map(Vec::as_slice).collect();
    let message: Vec<usize> =
        options.message.iter().map(|it| numbering.number(it.clone())).collect();
    let spares = spares::choose(&words, &mut numbering, alphabet);
    let watch = Watch::new(numbering.letters(), &words);

    let board = if message.is_empty() {
        search(&words, &spares, &watch, options)
    } else {
        Some(
            message::Hiding {
                words: &words,
                message: &message,
                spares: &spares,
                steps: options.directions.steps(),
            }
            .search(&watch, limit, options.seed)?,
        )
    };
    let board = board.filter(|board| board.placed() > 0);
    let mut paths: Vec<Option<Path>> = vec![None; terms.len()];
    for (&at, path) in order.iter().zip(board.iter().flat_map(|board| &board.paths)) {
        paths[at] = path.clone();
    }
    let puzzle =
        board.map(|board| assemble(&board, numbering.letters(), terms, paths)).transpose()?;
    let why_missing = |at: usize| {
        let (width, height) = limit;
        misfit(at).unwrap_or(Code::NoRoom { word: argument(&terms[at].answer), width, height })
    };
    answer::finish(puzzle, terms, &answers, alphabet, why_missing)
}

/// The smallest grid that takes all the words, or else the fullest at the largest size.
fn search<'a>(
    words: &[&[usize]],
    spares: &[Spare],
    watch: &'a Watch,
    options: &Options,
) -> Option<Board<'a>> {
    let (max_width, max_height) = answer::limit(options.max_size);
    let letters: usize = words.iter().map(|word| word.len()).sum();
    let cells = (ROOM * letters as f32) as usize;
    let mut side = (cells.isqrt() + 1).max(words.first()?.len() + 1).max(MIN_SIDE);
    let mut random = ChaCha8Rng::seed_from_u64(options.seed);
    let mut best: Option<Board> = None;
    loop {
        // What one side may not have, the other makes up for.
        let side_across =
            |limit: usize| if side > limit { (side * side).div_ceil(limit) } else { side };
        let size = (side_across(max_height).min(max_width), side_across(max_width).min(max_height));
        let is_largest = size == (max_width, max_height);
        let tries =
            if is_largest { (LAST_EFFORT / letters).clamp(1, MAX_LAST_TRIES) } else { TRIES };
        for _ in 0..tries {
            let mut board = Board::new(size, watch);
            board.place_all(words, options.directions.steps(), &mut random);
            let is_better = best.as_ref().is_none_or(|best| board.placed() > best.placed());
            if is_better
                && (is_largest || board.placed() == words.len())
                && board.fill(spares, &mut random)
            {
                best = Some(board);
            }
            if best.as_ref().is_some_and(|best| best.placed() == words.len()) {
                return best;
            }
        }
        if is_largest {
            return best;
        }
        side += 1 + side / CELLS_PER_GROWTH;
    }
}

/// The puzzle, and the index of each entry's term.
fn assemble(
    board: &Board,
    letters: &[String],
    terms: &[Term],
    paths: Vec<Option<Path>>,
) -> Result<(Puzzle, Vec<usize>)> {
    let (width, height) = board.size;
    let mut draft = Draft::new(Grid::new(width, height)?);
    for (cell, letter) in draft.grid.cells_mut().iter_mut().zip(&board.cells) {
        cell.answer = letter.map(|letter| letters[letter].clone());
    }
    let mut order = Vec::new();
    for (at, (term, path)) in terms.iter().zip(paths).enumerate() {
        let Some(path) = path else { continue };
        order.push(at);
        let cells = path.into_iter().map(|cell| Pos::new(cell / width, cell % width));
        let clue = Some(term.answer.as_str().into());
        draft.entries.push(Entry { clue, ..Entry::new("", Direction::Other, cells.collect()) });
    }
    Ok((Puzzle::new(draft)?, order))
}
