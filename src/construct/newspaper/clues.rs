//! Giving every answer of a filled grid its clue.

use crate::construct::answer::Answer;
use crate::construct::borrow::{ClueSources, borrow_clues};
use crate::error::Result;
use crate::puzzle::{Puzzle, enumeration};
use crate::words::bank;

/// The puzzle with a person's clues for their `own` answers, and the bank's for the others. A phrase
/// says how long its words are, and in a lattice every answer does.
pub fn clued(filled: &Puzzle, own: &[Option<&Answer>], is_lattice: bool) -> Result<Puzzle> {
    let mut draft = filled.draft().clone();
    for cell in draft.grid.cells_mut() {
        cell.locked = false;
    }
    for (id, (entry, own)) in draft.entries.iter_mut().zip(own).enumerate() {
        let lengths = match own {
            Some(answer) => answer.lengths.trim_matches(['(', ')']).into(),
            None => enumeration(
                filled.answer(id).and_then(|it| bank::spelling(&it)).unwrap_or_default(),
            ),
        };
        // A person's phrase has its lengths in its clue already.
        let is_phrase = lengths.contains(|c: char| !c.is_ascii_digit());
        let needs_lengths = if is_phrase { own.is_none() } else { is_lattice };
        entry.enumeration = needs_lengths.then_some(lengths);
        entry.clue = own.map(|answer| answer.clue.as_str().into());
    }
    Ok(borrow_clues(&Puzzle::new(draft)?, &bank::plain_answers(), ClueSources::ListAndBank)?.puzzle)
}
