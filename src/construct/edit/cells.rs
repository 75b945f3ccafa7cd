//! Changes to the grid alone.

use crate::construct::grid::Symmetry;
use crate::error::{Result, fail};
use crate::puzzle::{Cell, Direction, Grid, Kind, Pos, Puzzle};
use crate::text::capitals;
use crate::{Accents, Alphabet};

fn check_unlocked(grid: &Grid, pos: Pos) -> Result<()> {
    if grid[pos].locked {
        fail!(Unsupported at pos, "the letter in {pos} is locked");
    }
    Ok(())
}

/// Puts some text in an open cell, or empties it.
pub fn write(grid: &mut Grid, pos: Pos, text: Option<&str>) -> Result<()> {
    let text = text.map(capitals);
    if grid.is_open(pos) && grid[pos].answer != text {
        check_unlocked(grid, pos)?;
        let cell = &mut grid[pos];
        cell.forget_answer();
        cell.answer = text;
        cell.given = None;
        cell.outside = false;
    }
    Ok(())
}

/// Empties those of some cells that are not locked.
pub fn erase(grid: &mut Grid, cells: impl IntoIterator<Item = Pos>) {
    for pos in cells {
        if grid.get(pos).is_some_and(|cell| !cell.locked && cell.given.is_none()) {
            grid[pos].forget_answer();
        }
    }
}

pub fn toggle_block(grid: &mut Grid, pos: Pos, symmetry: Symmetry) -> Result<()> {
    let kind = if grid[pos].is_open() { Kind::Block } else { Kind::Open };
    for pos in [pos, symmetry.partner(pos, grid.width(), grid.height())] {
        if grid[pos].kind != kind {
            check_unlocked(grid, pos)?;
            grid[pos] = Cell { kind, ..Cell::default() };
        }
    }
    Ok(())
}

/// Toggles the bar after a cell in some direction, with its partner.
pub fn toggle_bar(
    grid: &mut Grid,
    pos: Pos,
    direction: Direction,
    symmetry: Symmetry,
) -> Result<()> {
    let next = pos.step(direction, 1);
    if !grid.is_open(pos) || !grid.is_open(next) {
        fail!(Unsupported at pos, "a bar goes between two open squares");
    }
    fn bar(cell: &mut Cell, direction: Direction) -> &mut bool {
        if direction == Direction::Down { &mut cell.bar_below } else { &mut cell.bar_right }
    }
    let [partner, next_partner] =
        [pos, next].map(|pos| symmetry.partner(pos, grid.width(), grid.height()));
    let is_wanted = !*bar(&mut grid[pos], direction);
    for (pos, direction) in [(pos, direction), Pos::edge(partner, next_partner)] {
        *bar(&mut grid[pos], direction) = is_wanted;
    }
    Ok(())
}

/// Locks an entry's letters, or if they are locked, frees those that no locked crossing has.
pub fn toggle_lock(puzzle: &Puzzle, entry: usize) -> Result<Grid> {
    let mut grid = puzzle.grid().clone();
    let cells = |id: usize| puzzle.entries()[id].cells.iter().copied();
    let lettered: Vec<Pos> = cells(entry).filter(|&pos| grid[pos].answer.is_some()).collect();
    let is_wanted = !lettered.iter().all(|&pos| grid[pos].locked);
    if lettered.is_empty() {
        fail!(Empty, "there are no letters here to lock");
    }
    let is_held = |pos: &Pos| {
        let mut crossings = puzzle.entries_at(*pos).iter().filter(|&&id| id != entry);
        crossings.any(|&id| cells(id).all(|pos| puzzle.grid()[pos].locked))
    };
    // An entry whose every letter is held is freed all the same, or it never could be.
    let is_all_held = lettered.iter().all(is_held);
    for pos in lettered {
        grid[pos].locked = is_wanted || is_held(&pos) && !is_all_held;
    }
    Ok(grid)
}

/// The cell that each of a word's letters would go in. A rebus takes its share of them, and stays.
pub fn spread(puzzle: &Puzzle, cells: &[Pos], word: &str) -> Vec<(Pos, String)> {
    // An English list's words are spelt with no accents, so a rebus such as Æ has two of their letters.
    let alphabet = match puzzle.alphabet() {
        strict @ Alphabet { accents: Accents::Strict, .. } => strict,
        other => Alphabet::new(other.language, Accents::Plain),
    };
    let mut letters = alphabet.spell(word).into_iter();
    let mut placed = Vec::new();
    for &pos in cells {
        let answer = puzzle.grid().get(pos).and_then(|cell| cell.answer.as_deref());
        match answer.map_or(1, |answer| alphabet.spell(answer).len()) {
            rebus @ 2.. => letters.by_ref().take(rebus).for_each(drop),
            _ => placed.extend(letters.next().map(|letter| (pos, letter))),
        }
    }
    placed
}

/// A designed grid with only its locked letters, and those that another grid had too.
pub fn blocks_alone(designed: &Grid, before: Option<&Grid>) -> Grid {
    let mut grid = designed.clone();
    let is_new = |&pos: &Pos| {
        let old_cell = before.and_then(|before| before.get(pos));
        old_cell.is_none_or(|cell| cell.answer != designed[pos].answer)
    };
    erase(&mut grid, designed.open().filter(is_new));
    grid
}
