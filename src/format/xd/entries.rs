//! Giving a grid's entries their clues.

use std::collections::HashMap;

use super::clue::{Clue, letters, reading, split_answer};
use super::inline::Dialect;
use crate::format::Parsed;
use crate::notice::{Code, argument};
use crate::puzzle::{Direction, Draft, Entry, Grid, ONE_LIST};

/// The standard entries that have no clue yet.
pub struct Unclued<'a>(HashMap<(Direction, &'a str), &'a Entry>);

impl<'a> Unclued<'a> {
    pub fn new(entries: &'a [Entry]) -> Self {
        Self(entries.iter().map(|entry| ((entry.direction, entry.label.as_str()), entry)).collect())
    }

    /// The entry that a clue is for. One with no direction takes the entry that its answer fits.
    pub fn take(&mut self, clue: &Clue<'a>, grid: &Grid) -> Option<&'a Entry> {
        let ways = clue.direction.map_or(vec![Direction::Across, Direction::Down], |way| vec![way]);
        let named = ways.into_iter().filter_map(|way| self.0.get(&(way, clue.label)));
        let misfits = |entry: &&&Entry| {
            clue.direction.is_none()
                && reading(grid, &entry.cells, clue.answer.unwrap_or_default()).is_none()
        };
        let direction = named.min_by_key(misfits)?.direction;
        self.0.remove(&(direction, clue.label))
    }
}

/// Whether the clues suit a grid: how many of them have an entry, and whether all do and no block
/// cuts an answer short.
pub fn fit(clues: &[(usize, Clue)], draft: &Draft) -> (usize, bool) {
    let mut unclued = Unclued::new(&draft.entries);
    let (mut placed, mut sized) = (0, true);
    for (_, clue) in clues {
        let entry = unclued.take(clue, &draft.grid);
        let length = |entry: &Entry| -> usize {
            let cells = entry
                .cells
                .iter()
                .map(|&pos| draft.grid[pos].answers().map(|text| text.chars().count()).max());
            cells.map(|longest| longest.unwrap_or(1)).sum()
        };
        let stated = letters(clue.answer.unwrap_or_default()).chars().count();
        let meets_block = |entry: &Entry| {
            let (first, last) = (entry.cells[0], entry.cells[entry.cells.len() - 1]);
            let ends = [first.step_back(entry.direction), Some(last.step(entry.direction, 1))];
            ends.into_iter().filter_map(|pos| draft.grid.get(pos?)).any(|cell| !cell.is_open())
        };
        placed += usize::from(entry.is_some());
        sized &= entry.is_some_and(|entry| stated <= length(entry) || !meets_block(entry));
    }
    (placed, sized)
}

/// A clue's text, and the answers after it in order. A square with two readings gives two.
fn text_and_answers<'a>(clue: &Clue<'a>, entry: &Entry, grid: &Grid) -> (&'a str, Vec<&'a str>) {
    let (mut text, mut answers) = (clue.text, Vec::from_iter(clue.answer));
    let is_answer = |(_, piece): &(&str, &str)| {
        let shouted = !piece.contains(char::is_lowercase)
            && letters(piece).chars().count() >= entry.cells.len();
        !letters(piece).is_empty() && (shouted || reading(grid, &entry.cells, piece).is_some())
    };
    while let Some((before, answer)) = split_answer(text).filter(is_answer) {
        text = before;
        answers.push(answer);
    }
    answers.reverse();
    (text, answers)
}

/// Gives the entries their clues, and puts them in the file's order.
pub fn attach(clues: &[(usize, Clue)], split: &str, dialect: Dialect, parsed: &mut Parsed) {
    let standard = std::mem::take(&mut parsed.draft.entries);
    let mut unclued = Unclued::new(&standard);
    for (number, clue) in clues {
        let own = unclued.take(clue, &parsed.draft.grid).cloned();
        let direction = clue.direction.unwrap_or(Direction::Other);
        let mut entry = own.unwrap_or_else(|| Entry::new(clue.label, direction, Vec::new()));
        let (text, answers) = text_and_answers(clue, &entry, &parsed.draft.grid);
        let stated = answers.first().map(|answer| answer.replace(split, ""));
        let stated = stated.filter(|answer| !answer.contains('?') && !answer.is_empty());
        if entry.cells.is_empty() {
            parsed.warn(Code::ClueWithoutEntry { entry: argument(&entry.name()) }.on_line(*number));
        } else if parsed.draft.grid.spell(&entry.cells, entry.direction).is_none() {
            entry.stated = stated;
        } else if stated.is_some_and(|stated| !agree(&mut parsed.draft.grid, &entry, &stated)) {
            parsed.warn(Code::AnswerDiffers { entry: argument(&entry.name()) }.on_line(*number));
        }
        if text.trim().is_empty() && clue.answer.is_none() {
            parsed.warn(Code::EmptyClue { entry: argument(&entry.name()) }.on_line(*number));
        }
        entry.clue = Some(dialect.read(text).into());
        entry.list = clue.direction.is_none().then(|| ONE_LIST.into());
        parsed.draft.entries.push(entry);
    }
    // In one list, a number that starts two entries may have one clue for both.
    let entries = &mut parsed.draft.entries;
    for (head, (_, clue)) in
        clues.iter().enumerate().filter(|(_, (_, clue))| clue.direction.is_none())
    {
        if let Some(part) = unclued.take(clue, &parsed.draft.grid) {
            entries.push(part.clone());
            entries[head].continued = vec![entries.len() - 1];
        }
    }
    if !clues.is_empty() && !unclued.0.is_empty() {
        parsed.warn(Code::UncluedEntries { count: unclued.0.len() });
    }
}

/// Whether an entry can spell its stated answer. Where a Down one reads a square in its own way,
/// the square remembers that.
fn agree(grid: &mut Grid, entry: &Entry, stated: &str) -> bool {
    let Some(choices) = reading(grid, &entry.cells, stated) else {
        // Such a square may also be written out whole, as T/R.
        return entry.cells.iter().any(|&pos| !grid[pos].alternatives.is_empty());
    };
    if entry.direction == Direction::Down {
        entry
            .cells
            .iter()
            .zip(choices)
            .for_each(|(&pos, choice)| grid[pos].down = choice.checked_sub(1));
    }
    true
}
