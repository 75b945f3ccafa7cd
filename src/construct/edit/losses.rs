//! What one version of a puzzle would take away from another.

use std::collections::HashSet;

use crate::puzzle::{Metadata, Puzzle};

/// The parts of a puzzle that a later version has erased or changed. What it adds does not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Losses {
    /// Squares with a letter.
    pub letters: usize,
    /// Blocks.
    pub blocks: usize,
    /// Clues.
    pub clues: usize,
    /// The title, the author and the like.
    pub details: usize,
}

impl Losses {
    /// What would be lost if the `later` version were saved over the `earlier`.
    pub fn between(earlier: &Puzzle, later: &Puzzle) -> Self {
        let (old, new) = (earlier.grid(), later.grid());
        let lost_letters = old.open().filter(|&pos| {
            old[pos].answer.is_some()
                && new.get(pos).is_none_or(|cell| cell.answer != old[pos].answer)
        });
        let lost_blocks = old
            .positions()
            .filter(|&pos| !old.is_open(pos) && new.get(pos).is_none_or(|cell| cell.is_open()));
        let kept_clues: HashSet<String> = clues(later).collect();
        let lost_details = details(earlier.meta())
            .into_iter()
            .zip(details(later.meta()))
            .filter(|(old, new)| !old.is_empty() && old != new);
        Self {
            letters: lost_letters.count(),
            blocks: lost_blocks.count(),
            clues: clues(earlier).filter(|clue| !kept_clues.contains(clue)).count(),
            details: lost_details.count(),
        }
    }

    /// Whether nothing would be lost.
    pub fn is_nothing(self) -> bool {
        self == Self::default()
    }
}

fn clues(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    let clued = puzzle.entries().iter().filter(|entry| entry.has_clue());
    clued.map(|entry| entry.full_clue().plain())
}

fn details(meta: &Metadata) -> [&str; 6] {
    [&meta.title, &meta.author, &meta.editor, &meta.copyright, &meta.notes, &meta.explanation]
}
