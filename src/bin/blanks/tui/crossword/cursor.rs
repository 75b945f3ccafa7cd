//! Where the solver is, and the ways to move.

use blanks::puzzle::{Direction, Pos, Puzzle};
use blanks::solve::Game;

/// The entries in the order of the clue lists.
pub struct Order {
    /// Each list's heading and entries.
    pub lists: Vec<(String, Vec<usize>)>,
    /// The lists end to end.
    pub ids: Vec<usize>,
    /// For each entry, its place in `ids`, or that of the clue that it continues.
    places: Vec<usize>,
}

impl Order {
    pub fn new(puzzle: &Puzzle) -> Self {
        let lists: Vec<_> = puzzle
            .clue_lists()
            .into_iter()
            .map(|(heading, ids)| (heading.to_owned(), ids))
            .collect();
        let ids: Vec<usize> = lists.iter().flat_map(|(_, ids)| ids).copied().collect();
        let mut places = vec![0; puzzle.entries().len()];
        for (place, &id) in ids.iter().enumerate() {
            puzzle.entries()[id].continued.iter().for_each(|&part| places[part] = place);
        }
        ids.iter().enumerate().for_each(|(place, &id)| places[id] = place);
        Self { lists, ids, places }
    }

    pub fn place(&self, entry: usize) -> usize {
        self.places[entry]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// Always an open cell.
    pub pos: Pos,
    /// An entry through it, if there is one.
    pub entry: Option<usize>,
}

/// The cells of an entry's whole answer, through any linked entries, each with its entry.
fn path(puzzle: &Puzzle, entry: usize) -> Vec<Cursor> {
    let part = |id: usize| {
        puzzle.entries()[id].cells.iter().map(move |&pos| Cursor { pos, entry: Some(id) })
    };
    puzzle.linked(entry).into_iter().flat_map(part).collect()
}

impl Cursor {
    pub fn start(game: &Game, order: &Order) -> Self {
        let mut cursor =
            Self { pos: game.puzzle().grid().open().next().unwrap_or_default(), entry: None };
        cursor.next_clue(game, order, true, true);
        cursor.jump(game.puzzle(), cursor.pos);
        cursor
    }

    fn direction(self, puzzle: &Puzzle) -> Option<Direction> {
        self.entry.map(|id| puzzle.entries()[id].direction)
    }

    /// The entry through a cell that runs this way.
    fn entry_along(puzzle: &Puzzle, pos: Pos, direction: Option<Direction>) -> Option<usize> {
        puzzle
            .entries_at(pos)
            .iter()
            .copied()
            .find(|&id| Some(puzzle.entries()[id].direction) == direction)
    }

    /// Goes to a cell, keeping the entry or else the direction where it can.
    pub fn jump(&mut self, puzzle: &Puzzle, pos: Pos) {
        let through = puzzle.entries_at(pos);
        let same = self.entry.filter(|id| through.contains(id));
        let entry = same
            .or(Self::entry_along(puzzle, pos, self.direction(puzzle)))
            .or(through.first().copied());
        *self = Self { pos, entry };
    }

    /// Goes to an entry's first empty cell, or else its first.
    pub fn enter(&mut self, game: &Game, entry: usize) {
        let path = path(game.puzzle(), entry);
        let own = path.iter().filter(|step| step.entry == Some(entry));
        let empty = own.clone().chain(&path).find(|step| game.shown(step.pos).is_empty());
        *self = empty.or(own.clone().next()).copied().unwrap_or(*self);
    }

    pub fn turn(&mut self, puzzle: &Puzzle) {
        let through = puzzle.entries_at(self.pos);
        let next = through.iter().position(|&id| Some(id) == self.entry).map_or(0, |at| at + 1);
        self.entry = through.get(next).or(through.first()).copied();
    }

    /// Turns if the arrow is across the entry and another runs its way. Else moves, over any blocks.
    pub fn arrow(&mut self, puzzle: &Puzzle, direction: Direction, forward: bool) {
        let along = |pos| Self::entry_along(puzzle, pos, Some(direction));
        if self.direction(puzzle) != Some(direction) && along(self.pos).is_some() {
            self.entry = along(self.pos);
            return;
        }
        let step = |pos: &Pos| {
            let by = if forward { 1 } else { -1 };
            let (down, right) = if direction == Direction::Down { (by, 0) } else { (0, by) };
            let next =
                Pos::new(pos.row.checked_add_signed(down)?, pos.col.checked_add_signed(right)?);
            puzzle.grid().get(next).map(|_| next)
        };
        if let Some(pos) =
            std::iter::successors(step(&self.pos), step).find(|&pos| puzzle.grid()[pos].is_open())
        {
            self.jump(puzzle, pos);
            self.entry = self
                .entry
                .filter(|_| self.direction(puzzle) == Some(direction))
                .or(along(pos))
                .or(self.entry);
        }
    }

    /// Goes round the clue lists. With `unfilled` it skips the filled answers, unless all are.
    pub fn next_clue(&mut self, game: &Game, order: &Order, forward: bool, unfilled: bool) {
        let (puzzle, count) = (game.puzzle(), order.ids.len());
        let from = self.entry.map_or(count.saturating_sub(1), |id| order.place(id));
        let round = (1..=count).map(|steps| {
            order.ids[(if forward { from + steps } else { from + count - steps }) % count]
        });
        let mut placed = round.filter(|&id| !puzzle.entries()[id].cells.is_empty());
        let here = self.entry.map(|id| puzzle.linked(id)).unwrap_or_default();
        let wanted = |id: &usize| {
            let parts = [id].into_iter().chain(&puzzle.entries()[*id].continued);
            unfilled && parts.into_iter().any(|&part| !game.is_filled(part))
        };
        let open = placed.clone().filter(wanted).min_by_key(|id| here.contains(id));
        if let Some(entry) = open.or(placed.next()) {
            self.enter(game, entry);
        }
    }

    pub fn end(&mut self, puzzle: &Puzzle, last: bool) {
        let cells = self.entry.map_or(&[][..], |id| &puzzle.entries()[id].cells);
        self.pos = if last { cells.last() } else { cells.first() }.copied().unwrap_or(self.pos);
    }

    fn step(&mut self, puzzle: &Puzzle, by: isize) {
        let path = self.entry.map(|id| path(puzzle, id)).unwrap_or_default();
        let at = path.iter().position(|step| step == self).and_then(|at| at.checked_add_signed(by));
        *self = at.and_then(|at| path.get(at)).copied().unwrap_or(*self);
    }

    /// Moves on within the answer, and stays put at its end. Filled cells are typed over, so that
    /// typing a whole word always works.
    pub fn advance(&mut self, puzzle: &Puzzle) {
        self.step(puzzle, 1);
    }

    pub fn retreat(&mut self, puzzle: &Puzzle) {
        self.step(puzzle, -1);
    }
}
