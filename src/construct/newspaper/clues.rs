//! Giving every answer of a filled grid its clue.

use crate::construct::answer::Answer;
use crate::construct::borrow::{ClueSources, borrow_clues, with_enumerations};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::words::bank;

/// The puzzle with a person's clues for their `own` answers, and the bank's for the others. A phrase
/// says how long its words are, and in a lattice every answer does.
pub fn clued(filled: &Puzzle, own: &[Option<&Answer>], is_lattice: bool) -> Result<Puzzle> {
    let mut draft = filled.draft().clone();
    for (entry, own) in draft.entries.iter_mut().zip(own) {
        entry.clue = own.map(|answer| answer.clue.as_str().into());
    }
    let mut draft = with_enumerations(&Puzzle::new(draft)?)?.draft().clone();
    for entry in &mut draft.entries {
        entry.enumeration.take_if(|lengths| !is_lattice && !lengths.contains([',', '-']));
    }
    for cell in draft.grid.cells_mut() {
        cell.locked = false;
    }
    let clued =
        borrow_clues(&Puzzle::new(draft)?, &bank::plain_answers(), ClueSources::ListAndBank)?;
    Ok(clued.puzzle)
}
