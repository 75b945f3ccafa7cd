//! Where a constructor is. Unlike a solver, they may stand on a block.

use serde::{Deserialize, Serialize};

use crate::play::Move;
use crate::play::cursor::{Cursor, entry_along};
use crate::puzzle::{Direction, Pos, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caret {
    pub pos: Pos,
    pub direction: Direction,
}

/// The entries that have cells: those across from the top, and then those down.
pub fn order(puzzle: &Puzzle) -> Vec<usize> {
    let entries = puzzle.entries();
    let mut ids: Vec<usize> =
        (0..entries.len()).filter(|&id| !entries[id].cells.is_empty()).collect();
    ids.sort_by_key(|&id| (entries[id].direction, entries[id].cells[0]));
    ids
}

impl Caret {
    /// On the first square of an entry.
    pub fn at_entry(puzzle: &Puzzle, entry: usize) -> Option<Self> {
        let entry = puzzle.entries().get(entry)?;
        Some(Self { pos: *entry.cells.first()?, direction: entry.direction })
    }

    pub fn entry(self, puzzle: &Puzzle) -> Option<usize> {
        entry_along(puzzle, self.pos, Some(self.direction))
    }

    /// The next square along its entry, or where it has none, along its line.
    pub fn neighbour(self, puzzle: &Puzzle, forward: bool) -> Option<Self> {
        let Some(id) = self.entry(puzzle) else { return self.stepped(puzzle, forward) };
        let cells = &puzzle.entries()[id].cells;
        let at = cells.iter().position(|&pos| pos == self.pos)?;
        let next = if forward { at + 1 } else { at.checked_sub(1)? };
        Some(Self { pos: *cells.get(next)?, ..self })
    }

    /// The next square in its line, whatever that is.
    pub fn stepped(self, puzzle: &Puzzle, forward: bool) -> Option<Self> {
        let pos = if forward {
            self.pos.step(self.direction, 1)
        } else {
            self.pos.step_back(self.direction)?
        };
        self.moved_to(puzzle, pos)
    }

    fn moved_to(self, puzzle: &Puzzle, pos: Pos) -> Option<Self> {
        puzzle.grid().get(pos).is_some().then_some(Self { pos, ..self })
    }

    /// Where a move leads that changes nothing.
    pub fn after(self, puzzle: &Puzzle, motion: &Move) -> Option<Self> {
        let entry = self.entry(puzzle);
        match *motion {
            Move::Arrow(direction, _) if direction != self.direction => {
                Some(Self { direction, ..self })
            }
            Move::Arrow(_, forward) => self.stepped(puzzle, forward),
            Move::Leap(direction, forward) => {
                let cursor = Cursor { pos: self.pos, entry };
                Self::at_entry(puzzle, cursor.entry_towards(puzzle, direction, forward)?)
            }
            Move::Turn => {
                let is_across = self.direction == Direction::Across;
                Some(Self {
                    direction: if is_across { Direction::Down } else { Direction::Across },
                    ..self
                })
            }
            Move::NextClue { forward, unfilled } => {
                let mut ids = order(puzzle);
                if !forward {
                    ids.reverse();
                }
                let after = ids.iter().position(|&id| Some(id) == entry).map_or(0, |at| at + 1);
                ids.rotate_left(after);
                if unfilled && let Some(&id) = ids.iter().find(|&&id| puzzle.answer(id).is_none()) {
                    return Self::at_entry(puzzle, id);
                }
                Self::at_entry(puzzle, *ids.first()?)
            }
            Move::End(last) => {
                let cells = &puzzle.entries()[entry?].cells;
                let end = if last { cells.last() } else { cells.first() };
                Some(Self { pos: *end?, ..self })
            }
            Move::Square(pos) => self.moved_to(puzzle, pos),
            Move::Entry(entry) => Self::at_entry(puzzle, entry),
            _ => None,
        }
    }
}
