//! Where the solver is, and the ways to move.

use serde::{Deserialize, Serialize};

use super::moves::{Habits, Way};
use crate::puzzle::{Direction, Pos, Puzzle};
use crate::solve::Game;

/// The entries in the order of the clue lists.
#[derive(Clone, Debug)]
pub struct ClueOrder {
    pub ids: Vec<usize>,
    /// For each entry, its place in `ids`, or that of the clue that it continues.
    places: Vec<Option<usize>>,
}

impl ClueOrder {
    pub fn new(puzzle: &Puzzle) -> Self {
        let ids: Vec<usize> = puzzle.clue_lists().into_iter().flat_map(|(_, ids)| ids).collect();
        let mut places = vec![None; puzzle.entries().len()];
        for (place, &id) in ids.iter().enumerate() {
            for &part in &puzzle.entries()[id].continued {
                places[part] = Some(place);
            }
        }
        // A part that is listed itself, as "See 5" is, keeps its own place.
        for (place, &id) in ids.iter().enumerate() {
            places[id] = Some(place);
        }
        Self { ids, places }
    }

    pub fn place(&self, entry: usize) -> Option<usize> {
        self.places.get(entry).copied().flatten()
    }

    /// Every listed entry that has cells, going round from one and ending with it.
    pub fn round(&self, puzzle: &Puzzle, from: Option<usize>, way: Way) -> Vec<usize> {
        let count = self.ids.len();
        let before_first = match way {
            Way::Forward => count.saturating_sub(1),
            Way::Back => 0,
        };
        let start = from.and_then(|id| self.place(id)).unwrap_or(before_first);
        let place = |steps: usize| match way {
            Way::Forward => (start + steps) % count,
            Way::Back => (start + count - steps) % count,
        };
        let ids = (1..=count).map(|steps| self.ids[place(steps)]);
        ids.filter(|&id| !puzzle.entries()[id].cells.is_empty()).collect()
    }
}

/// Where the solver is. Its serde form is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cursor {
    /// Always an open cell.
    pub pos: Pos,
    /// An entry through it, if there is one.
    pub entry: Option<usize>,
}

/// The cells of an entry's whole answer, through any linked entries, each with its entry.
pub fn path(puzzle: &Puzzle, entry: Option<usize>) -> Vec<Cursor> {
    let part = |id: usize| {
        puzzle.entries()[id].cells.iter().map(move |&pos| Cursor { pos, entry: Some(id) })
    };
    entry.into_iter().flat_map(|entry| puzzle.linked(entry)).flat_map(part).collect()
}

/// The entry through a cell that runs this way.
pub fn entry_along(puzzle: &Puzzle, pos: Pos, direction: Option<Direction>) -> Option<usize> {
    puzzle
        .entries_at(pos)
        .iter()
        .copied()
        .find(|&id| Some(puzzle.entries()[id].direction) == direction)
}

impl Cursor {
    fn direction(self, puzzle: &Puzzle) -> Option<Direction> {
        self.entry.and_then(|id| puzzle.entries().get(id)).map(|entry| entry.direction)
    }

    /// The cursor on an open cell, keeping the entry or else the direction where it can.
    pub(super) fn moved_to(self, puzzle: &Puzzle, pos: Pos) -> Self {
        if !puzzle.grid().is_open(pos) {
            return self;
        }
        let through = puzzle.entries_at(pos);
        let same = self.entry.filter(|id| through.contains(id));
        let parallel = entry_along(puzzle, pos, self.direction(puzzle));
        Self { pos, entry: same.or(parallel).or(through.first().copied()) }
    }

    /// The cursor on an entry's first cell, or on its first empty one if the habit is to skip.
    pub(super) fn arriving(game: &Game, entry: usize, habits: Habits) -> Option<Self> {
        game.puzzle().entries().get(entry)?;
        let path = path(game.puzzle(), Some(entry));
        let mut in_entry = path.iter().filter(|step| step.entry == Some(entry));
        if habits.skip_filled
            && let Some(&empty) =
                in_entry.clone().chain(&path).find(|step| game.is_wanting(step.pos))
        {
            return Some(empty);
        }
        in_entry.next().copied()
    }

    pub(super) fn turned(self, puzzle: &Puzzle) -> Self {
        let through = puzzle.entries_at(self.pos);
        let next = through.iter().position(|&id| Some(id) == self.entry).map_or(0, |at| at + 1);
        Self { entry: through.get(next).or(through.first()).copied(), ..self }
    }

    /// The open cells beyond this one in a straight line, over any blocks.
    fn ray(self, puzzle: &Puzzle, direction: Direction, way: Way) -> impl Iterator<Item = Pos> {
        let step = move |pos: &Pos| {
            let next = match way {
                Way::Forward => Some(pos.step(direction, 1)),
                Way::Back => pos.step_back(direction),
            };
            next.filter(|&next| puzzle.grid().get(next).is_some())
        };
        std::iter::successors(step(&self.pos), step).filter(|&pos| puzzle.grid().is_open(pos))
    }

    /// Turns if the arrow is across the entry and another runs its way. Else moves.
    pub(super) fn after_arrow(self, puzzle: &Puzzle, direction: Direction, way: Way) -> Self {
        let along = |pos| entry_along(puzzle, pos, Some(direction));
        if self.direction(puzzle) != Some(direction) && along(self.pos).is_some() {
            return Self { entry: along(self.pos), ..self };
        }
        let Some(pos) = self.ray(puzzle, direction, way).next() else { return self };
        let moved = self.moved_to(puzzle, pos);
        if moved.direction(puzzle) == Some(direction) {
            return moved;
        }
        Self { entry: along(pos).or(moved.entry), ..moved }
    }

    /// The nearest other entry that an arrow points to and that runs as this one does.
    pub(crate) fn entry_towards(
        self,
        puzzle: &Puzzle,
        direction: Direction,
        way: Way,
    ) -> Option<usize> {
        let parallel = |pos| entry_along(puzzle, pos, self.direction(puzzle));
        self.ray(puzzle, direction, way).filter_map(parallel).find(|&id| Some(id) != self.entry)
    }
}
