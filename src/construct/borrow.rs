//! Taking clues from the bank for answers that have none.

use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::words::bank;

/// A puzzle whose gaps the bank has filled where it could.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Borrowed {
    /// The puzzle. Each entry that the bank could not help has an empty clue.
    pub puzzle: Puzzle,
    /// The answers that got a clue.
    pub answers: Vec<String>,
    /// The number of clues that are still empty.
    pub lacking: usize,
}

/// Gives each entry with no clue the bank's plain one for its answer. Linked entries get none.
pub fn borrow_clues(puzzle: &Puzzle) -> Result<Borrowed> {
    let (mut draft, mut answers, mut lacking) = (puzzle.draft().clone(), Vec::new(), 0);
    for (id, entry) in draft.entries.iter_mut().enumerate() {
        if puzzle.head(id) != id || entry.clue.as_ref().is_some_and(|clue| !clue.spans().is_empty())
        {
            continue;
        }
        let answer = puzzle.answer(id).filter(|_| entry.continued.is_empty()).unwrap_or_default();
        let clue = bank::plain_clue(&answer);
        entry.clue = Some(clue.unwrap_or_default().into());
        match clue {
            Some(_) => answers.push(answer),
            None => lacking += 1,
        }
    }
    Ok(Borrowed { puzzle: Puzzle::new(draft)?, answers, lacking })
}
