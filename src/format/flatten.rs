//! Fitting a puzzle to the formats that have only standard numbering and a string for each clue.

use std::collections::HashMap;

use crate::puzzle::{Draft, Entry, Markup, Pos, Puzzle};

/// An entry's clue with its enumeration, or a pointer to the clue that it continues.
/// `name` gives the name that an entry has in the file being written.
pub fn clue(puzzle: &Puzzle, id: usize, name: impl Fn(&Entry) -> String) -> Markup {
    let entry = &puzzle.entries()[id];
    let head = puzzle.head(id);
    if entry.clue.is_none() && head != id {
        return format!("See {}", name(&puzzle.entries()[head])).as_str().into();
    }
    entry.full_clue()
}

/// The grid's standard entries, each with the clue of the puzzle's entry on the same cells.
pub fn standard_entries(puzzle: &Puzzle) -> Vec<Entry> {
    let mut entries = Draft::numbered(puzzle.grid().clone()).entries;
    let names: HashMap<Vec<Pos>, String> =
        entries.iter().map(|e| (e.cells.clone(), e.name())).collect();
    let name = |entry: &Entry| names.get(&entry.cells).cloned().unwrap_or_else(|| entry.name());
    let ids: HashMap<&[Pos], usize> =
        puzzle.entries().iter().enumerate().rev().map(|(id, e)| (&e.cells[..], id)).collect();
    for entry in &mut entries {
        entry.clue = ids.get(&entry.cells[..]).map(|&id| clue(puzzle, id, name));
    }
    entries
}
