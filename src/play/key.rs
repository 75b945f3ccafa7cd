//! Finding the key of a locked puzzle.

use crate::puzzle::{Lock, Puzzle};
use crate::words::WordList;

/// The answers that are looked up to tell the right key.
const SAMPLE: usize = 200;

/// The key and the unlocked puzzle, if any key passes. The checksum is short, so several may; the
/// one that gives most words is taken.
pub fn find_key(puzzle: &Puzzle) -> Option<(u16, Puzzle)> {
    let dictionary = WordList::builtin();
    let word_count = |puzzle: &Puzzle| {
        let answers = (0..puzzle.entries().len()).take(SAMPLE).filter_map(|id| puzzle.answer(id));
        answers.filter(|answer| dictionary.get(answer).is_some()).count()
    };
    let passing = (0..=Lock::MAX_KEY).rev().filter_map(|key| Some((key, puzzle.unlock(key).ok()?)));
    passing.max_by_key(|(_, unlocked)| word_count(unlocked))
}
