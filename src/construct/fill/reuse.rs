//! Using one puzzle as the start of another.

use crate::error::Result;
use crate::puzzle::{Draft, Puzzle};

/// What construction programs save in a cell that has no letter yet.
const PLACEHOLDERS: [&str; 4] = ["-", "?", "_", " "];

/// The puzzle with each placeholder, such as `-`, taken as a cell to fill.
pub fn without_placeholders(puzzle: &Puzzle) -> Result<Puzzle> {
    let mut draft = puzzle.draft().clone();
    for cell in draft.grid.cells_mut() {
        if cell.answer.as_deref().is_some_and(|answer| PLACEHOLDERS.contains(&answer)) {
            cell.forget_answer();
        }
    }
    Puzzle::new(draft)
}

/// Only a puzzle's pattern: its blocks, bars, circles, shading and given letters. Its answers,
/// clues, title and credits belong to the old puzzle, and go.
pub fn clear(puzzle: &Puzzle) -> Result<Puzzle> {
    let mut grid = puzzle.grid().clone();
    for cell in grid.cells_mut() {
        cell.forget_answer();
    }
    Puzzle::new(Draft::numbered(grid))
}

/// Takes from a filled draft each clue whose answer was not whole before, unless the file said
/// which answer it was for and that is the one it has got.
pub fn drop_stale_clues(before: &Puzzle, after: &mut Draft) {
    for id in 0..before.entries().len() {
        let is_stale = |&part: &usize| {
            let entry = &before.entries()[part];
            let now = after.grid.spell(&entry.cells, entry.direction);
            let stated =
                entry.stated.as_ref().map(|text| text.replace(|c: char| !c.is_alphanumeric(), ""));
            !entry.cells.is_empty()
                && before.answer(part).is_none()
                && now.is_some()
                && now != stated
        };
        let stale = before.linked(id).iter().any(is_stale);
        let entry = &mut after.entries[id];
        if stale {
            entry.clue = None;
            entry.enumeration = None;
            entry.borrowed = false;
        }
        if after.grid.spell(&entry.cells, entry.direction).is_some() {
            entry.stated = None;
        }
    }
}
