//! Finding clues for answers that have none.

use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::words::{WordList, bank};

/// A puzzle whose gaps have been filled where they could be.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Borrowed {
    /// The puzzle. Each entry for which nothing was found has an empty clue.
    pub puzzle: Puzzle,
    /// The number of clues that came from the word list.
    pub listed: usize,
    /// The answers that got a clue from the bank.
    pub answers: Vec<String>,
    /// The number of clues that are still empty.
    pub lacking: usize,
}

/// Gives each entry with no clue the one that a word list has for its answer, or else, with
/// `from_bank`, the bank's plain one. Linked entries get none.
pub fn borrow_clues(puzzle: &Puzzle, words: &WordList, from_bank: bool) -> Result<Borrowed> {
    let (mut draft, mut listed, mut answers, mut lacking) =
        (puzzle.draft().clone(), 0, Vec::new(), 0);
    for (id, entry) in draft.entries.iter_mut().enumerate() {
        if puzzle.head(id) != id || entry.has_clue() {
            continue;
        }
        let answer = puzzle.answer(id).filter(|_| entry.continued.is_empty()).unwrap_or_default();
        let (own, banked) = (words.clue(&answer), bank::plain_clue(&answer).filter(|_| from_bank));
        entry.clue = Some(own.or(banked).unwrap_or_default().into());
        entry.borrowed = own.is_none() && banked.is_some();
        match (own, banked) {
            (Some(_), _) => listed += 1,
            (None, Some(_)) => answers.push(answer),
            (None, None) => lacking += 1,
        }
    }
    Ok(Borrowed { puzzle: Puzzle::new(draft)?, listed, answers, lacking })
}
