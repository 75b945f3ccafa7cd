//! Filling a grid from a word list.
//!
//! Each slot keeps the words that still fit its crossings (`state`). The search (`search`) picks
//! the slot with the fewest words for how often its cells have caused failures, picks the word
//! that leaves the crossings most options (`choose`), and branches on one letter of it. It
//! restarts now and then, keeping what it has learned of the hard cells. Several searches race
//! (`race`), stacks of long entries get a stronger rule (`stack`), and the winner's weak corners are then refilled (`polish`).
//!
//! ```
//! use blanks::construct::fill::{Options, fill, read_grid};
//! use blanks::words::WordList;
//!
//! let grid = read_grid(b"cat\n...\n...\n")?;
//! let filled = fill(&grid, &WordList::builtin_clean(), &Options::default(), |_| true)?;
//! assert_eq!(filled.puzzle.answer(0).as_deref(), Some("CAT"));
//! assert!(filled.puzzle.has_solution());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod choose;
mod grid_text;
mod kernel;
mod lexicon;
mod polish;
mod race;
mod rules;
mod search;
mod setup;
mod stack;
mod state;

use choose::{Chooser, Taste};
pub use grid_text::read_grid;
use search::{Search, Verdict};
use state::{Problem, State};

use super::isa::Isa;
use crate::Error;
use crate::puzzle::{Entry, Puzzle};
use crate::words::{Word, WordList};

/// Constructors want good words, and only enough chance that seeds differ.
const BEST: Taste = Taste { score: 6.0, noise: 1.0 };
/// The generator wants each puzzle to be unlike the last.
const VARIED: Taste = Taste { score: 3.0, noise: 8.0 };

/// How to fill.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The same seed gives the same fill, whatever the number of threads.
    pub seed: u64,
    /// Words that score less are not used.
    pub min_score: u32,
    /// The longest run of letters that two entries may share. The default is 7.
    pub max_shared: usize,
    /// The most threads to use. The default is 1.
    pub threads: usize,
    /// Fill for a generated puzzle: varied, with no two forms of a word, and within this work.
    pub(crate) generating: Option<u64>,
    pub(crate) isa: Isa,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            min_score: 0,
            max_shared: 7,
            threads: 1,
            generating: None,
            isa: Isa::best(),
        }
    }
}

/// A completed grid.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Filled {
    /// The puzzle with every answer in place.
    pub puzzle: Puzzle,
    /// The words chosen, in capitals, with their scores. Given entries are not among them.
    pub words: Vec<(String, u32)>,
}

/// Why a grid was not filled.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// The grid cannot be used.
    #[error(transparent)]
    Invalid(#[from] Error),
    /// No fill exists. The text names the entry at fault, where one is.
    #[error("no fill exists: {0}")]
    Impossible(String),
    /// The caller stopped the search. These entries gave it the most trouble.
    #[error("stopped; the hardest entries are {}", .0.iter().map(Entry::name).collect::<Vec<_>>().join(", "))]
    Stopped(Vec<Entry>),
}

/// Completes the cells of a puzzle that have no answer.
///
/// `watch` is called about every millisecond with the largest share of the entries filled so
/// far, from 0 to 1, and stops the search by returning false.
pub fn fill(
    puzzle: &Puzzle,
    words: &WordList,
    options: &Options,
    mut watch: impl FnMut(f32) -> bool,
) -> Result<Filled, Failure> {
    let problem = setup::problem(puzzle, words, options)?;
    let root = setup::root(&problem, options, false)?;
    let slots = problem.board.slots.len();
    let (taste, runners) = match options.generating {
        Some(_) => (VARIED, 1),
        None => (BEST, race::HANDICAPS.len()),
    };
    let runner = |(stream, handicap): (u64, &u64)| {
        let mut search = Search::new(root.clone(), taste, options.seed, stream);
        search.state.work += handicap;
        search
    };
    let mut deepest = 0;
    let (search, verdict) = race::race(
        (0..).zip(&race::HANDICAPS[..runners]).map(runner).collect(),
        options.threads,
        |search| {
            deepest = deepest.max(search.map_or(0, |search| search.deepest));
            watch(deepest as f32 / slots as f32)
                && options
                    .generating
                    .zip(search)
                    .is_none_or(|(limit, search)| search.state.work < limit)
        },
    );
    match verdict {
        Verdict::Impossible => Err(Failure::Impossible(format!(
            "the words run out around {}",
            hardest(&search)[0].name()
        ))),
        Verdict::Paused => Err(Failure::Stopped(hardest(&search))),
        Verdict::Filled => {
            let mut chosen: Vec<usize> = (0..slots).map(|slot| search.state.first(slot)).collect();
            if options.generating.is_none() {
                polish::polish(root, &mut chosen, options.seed, || watch(1.0));
            }
            Ok(write_in(puzzle, &problem, &chosen)?)
        }
    }
}

/// The slots that took the most blame, the most first.
fn hardest(search: &Search) -> Vec<Entry> {
    let mut slots: Vec<_> =
        search.state.problem.board.slots.iter().filter(|slot| !slot.given).collect();
    let blame =
        |slot: &board::Slot| search.blame[slot.places.clone()].iter().map(|b| b - 1.0).sum::<f32>();
    slots.sort_by(|a, b| blame(b).total_cmp(&blame(a)));
    slots.into_iter().take(5).map(|slot| slot.entry.clone()).collect()
}

fn write_in(puzzle: &Puzzle, problem: &Problem, chosen: &[usize]) -> Result<Filled, Error> {
    let (mut draft, mut words) = (puzzle.draft().clone(), Vec::new());
    for (index, slot) in problem.board.slots.iter().enumerate().filter(|(_, slot)| !slot.given) {
        let word = Word::at(problem.lexicon(index).bucket, chosen[index]);
        for (place, letter) in
            problem.board.places[slot.places.clone()].iter().zip(word.text().chars())
        {
            draft.grid[place.pos].answer.get_or_insert_with(|| letter.into());
        }
        words.push((word.text().to_ascii_uppercase(), word.score()));
    }
    draft.lock = None;
    Ok(Filled { puzzle: Puzzle::new(draft)?, words })
}

/// The words that can go in an entry once every crossing has been narrowed in full: the best
/// scores first, and among equals those that leave the crossings most words.
pub fn suggest(
    puzzle: &Puzzle,
    entry: usize,
    words: &WordList,
    options: &Options,
) -> Result<Vec<(String, u32)>, Failure> {
    let problem = setup::problem(puzzle, words, options)?;
    let cells = puzzle.entries().get(entry).map(|entry| &entry.cells);
    let Some(slot) = problem.board.slots.iter().position(|slot| Some(&slot.entry.cells) == cells)
    else {
        return Err(
            crate::error::fault!(Unsupported, "that entry is not a whole run of the grid").into()
        );
    };
    let mut state: State = setup::root(&problem, options, true)?;
    if problem.board.slots[slot].given {
        let word = puzzle.answer(entry).unwrap_or_default();
        let score = words.get(&word).map_or(0, |word| word.score());
        return Ok(vec![(word, score)]);
    }
    let mut chooser = Chooser::new(Taste { score: 0.0, noise: 0.0 });
    chooser.weigh(&mut state, slot);
    let mut ranked = Vec::new();
    for (room, index) in chooser.values(&mut state, slot, 0) {
        // Only when it is put in is a word held against those already there.
        let mark = state.mark();
        if state.assign(slot, index as usize).is_ok() {
            ranked.push((Word::at(problem.lexicon(slot).bucket, index as usize), room));
        }
        state.undo(mark);
    }
    ranked.sort_by(|a, b| b.0.score().cmp(&a.0.score()).then(b.1.total_cmp(&a.1)));
    Ok(ranked
        .into_iter()
        .map(|(word, _)| (word.text().to_ascii_uppercase(), word.score()))
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_portable_code_fills_exactly_as_the_vector_code_does() {
        let words = WordList::builtin_clean();
        for rows in [
            ".....\n".repeat(5),
            "..........\n".repeat(3),
            "....................\n.#.#.#.#.#.#.#.#.#.#\n...#...#...#...#...#".into(),
        ] {
            let grid = read_grid(rows.as_bytes()).unwrap();
            let fill = |isa| {
                fill(&grid, &words, &Options { isa, ..Options::default() }, |_| true).unwrap().words
            };
            assert_eq!(fill(Isa::PORTABLE), fill(Isa::best()));
        }
    }
}
