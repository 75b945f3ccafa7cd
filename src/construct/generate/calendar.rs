//! The dailies that were made ahead. A day is a line of `date|squares|clues|theme`: the squares row by
//! row, for each entry the place of its clue among its answer's in the bank, and the theme's title.

use super::settle::assemble;
use super::size::Size;
use super::theme::Theme;
use crate::puzzle::{Draft, Grid, Kind, Puzzle};
use crate::words::{CALENDARS, bank, search};

/// In place of a theme entry's clue.
const THEMED: char = '-';
/// A clue's place is one digit or letter.
const PLACE_RADIX: u32 = 36;

pub fn date_of(seed: u64) -> String {
    format!("{:04}-{:02}-{:02}", seed / 10_000, seed / 100 % 100, seed % 100)
}

pub struct Day<'a> {
    size: Size,
    /// The theme's entries are locked.
    pub grid: Grid,
    pub theme: Option<Theme>,
    clues: &'a str,
}

impl<'a> Day<'a> {
    /// Reads a line less its date.
    pub fn read(size: Size, line: &'a str) -> Option<Self> {
        let [squares, clues, title] = line.split('|').collect::<Vec<_>>()[..] else { return None };
        let theme = if title.is_empty() { None } else { Some(Theme::titled(title)?) };
        let mut grid = Grid::new(size.side(), size.side()).ok()?;
        if grid.len() != squares.len() {
            return None;
        }
        for (cell, square) in grid.cells_mut().iter_mut().zip(squares.chars()) {
            match square {
                '#' => cell.kind = Kind::Block,
                letter => cell.answer = Some(letter.into()),
            }
        }
        let entries = Draft::numbered(grid.clone()).entries;
        for (entry, place) in entries.iter().zip(clues.chars()) {
            if place == THEMED {
                for &pos in &entry.cells {
                    grid[pos].locked = true;
                }
            }
        }
        Some(Self { size, grid, theme, clues })
    }

    /// The day whose date a seed is, if the calendar has it.
    pub fn of_seed(size: Size, seed: u64) -> Option<Self> {
        Self::read(size, search(CALENDARS[size as usize].get(), date_of(seed).as_bytes())?)
    }

    /// A day by its place in the calendar, which goes round.
    pub fn nth(size: Size, place: u64) -> Option<Self> {
        let mut lines = CALENDARS[size as usize].get().lines();
        let days = lines.clone().count() as u64;
        let line = lines.nth(place.checked_rem(days)? as usize)?;
        Self::read(size, line.split_once('|')?.1)
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let mut clues = Vec::new();
        let entries = Draft::numbered(self.grid.clone()).entries;
        for (entry, place) in entries.iter().zip(self.clues.chars()) {
            let answer = self.grid.spell(&entry.cells, entry.direction)?.to_lowercase();
            clues.push(match place {
                THEMED => self.theme.as_ref()?.entry(&answer)?.clue,
                place => *bank::clues(&answer).get(place.to_digit(PLACE_RADIX)? as usize)?,
            });
        }
        assemble(self.size, self.grid.clone(), self.theme.as_ref(), &clues)
    }
}

/// A puzzle's line less its date.
pub fn line(puzzle: &Puzzle, theme: Option<&Theme>) -> String {
    let squares: String =
        puzzle.grid().cells().iter().map(|cell| cell.answer.as_deref().unwrap_or("#")).collect();
    let place = |id: usize| {
        let answer = puzzle.answer(id)?;
        if theme.is_some_and(|theme| theme.entry(&answer.to_lowercase()).is_some()) {
            return None;
        }
        let used = &puzzle.entries()[id].clue;
        let place = bank::clues(&answer).into_iter().position(|clue| Some(clue.into()) == *used)?;
        char::from_digit(place as u32, PLACE_RADIX)
    };
    let clues: String = (0..puzzle.entries().len()).map(|id| place(id).unwrap_or(THEMED)).collect();
    format!("{squares}|{clues}|{}", puzzle.meta().title)
}
