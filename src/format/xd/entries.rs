//! Giving a grid's entries their clues.

use std::collections::HashMap;

use super::clue::{XdClue, letters, reading, split_answer};
use super::inline::BackslashRule;
use crate::format::ParsedPuzzle;
use crate::notice::{Code, argument};
use crate::puzzle::{Direction, Draft, Entry, Grid, ONE_LIST, Pos};

/// The standard entries that have no clue yet.
pub struct Unclued<'a>(HashMap<(Direction, &'a str), &'a Entry>);

impl<'a> Unclued<'a> {
    pub fn new(entries: &'a [Entry]) -> Self {
        Self(entries.iter().map(|entry| ((entry.direction, entry.label.as_str()), entry)).collect())
    }

    /// The entry that a clue is for. One with no direction takes the entry that its answer fits.
    pub fn take(&mut self, clue: &XdClue<'a>, grid: &Grid) -> Option<&'a Entry> {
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

/// How well some clues suit a grid.
pub struct ClueFit {
    /// How many of them have an entry.
    pub placed: usize,
    /// Whether all do, and no block cuts an answer short.
    pub is_exact: bool,
}

pub fn fit(clues: &[(usize, XdClue)], draft: &Draft) -> ClueFit {
    let mut unclued = Unclued::new(&draft.entries);
    let mut fit = ClueFit { placed: 0, is_exact: true };
    for (_, clue) in clues {
        let Some(entry) = unclued.take(clue, &draft.grid) else {
            fit.is_exact = false;
            continue;
        };
        fit.placed += 1;
        let stated = letters(clue.answer.unwrap_or_default()).chars().count();
        if stated > most_letters(entry, &draft.grid) && meets_block(entry, &draft.grid) {
            fit.is_exact = false;
        }
    }
    fit
}

/// The most letters that an entry's cells can spell.
fn most_letters(entry: &Entry, grid: &Grid) -> usize {
    let longest =
        |&pos: &Pos| grid[pos].answers().map(|text| text.chars().count()).max().unwrap_or(1);
    entry.cells.iter().map(longest).sum()
}

fn meets_block(entry: &Entry, grid: &Grid) -> bool {
    let before = entry.cells[0].step_back(entry.direction);
    let after = entry.cells.last().map(|last| last.step(entry.direction, 1));
    [before, after].into_iter().filter_map(|pos| grid.get(pos?)).any(|cell| !cell.is_open())
}

/// A clue's text, and the answers after it in order. A square with two readings gives two.
fn text_and_answers<'a>(clue: &XdClue<'a>, entry: &Entry, grid: &Grid) -> (&'a str, Vec<&'a str>) {
    let mut text = clue.text;
    let mut answers = Vec::from_iter(clue.answer);
    let is_answer = |(_, piece): &(&str, &str)| {
        let is_in_capitals = !piece.contains(char::is_lowercase)
            && letters(piece).chars().count() >= entry.cells.len();
        !letters(piece).is_empty()
            && (is_in_capitals || reading(grid, &entry.cells, piece).is_some())
    };
    while let Some((before, answer)) = split_answer(text).filter(is_answer) {
        text = before;
        answers.push(answer);
    }
    answers.reverse();
    (text, answers)
}

/// Gives the entries their clues, and puts them in the file's order.
pub fn attach(
    clues: &[(usize, XdClue)],
    split: &str,
    backslashes: BackslashRule,
    parsed: &mut ParsedPuzzle,
) {
    let standard = std::mem::take(&mut parsed.draft.entries);
    let mut unclued = Unclued::new(&standard);
    for (number, clue) in clues {
        let found = unclued.take(clue, &parsed.draft.grid).cloned();
        let direction = clue.direction.unwrap_or(Direction::Other);
        let mut entry = found.unwrap_or_else(|| Entry::new(clue.label, direction, Vec::new()));
        let (text, answers) = text_and_answers(clue, &entry, &parsed.draft.grid);
        let stated = answers.first().map(|answer| answer.replace(split, ""));
        let stated = stated.filter(|answer| !answer.contains('?') && !answer.is_empty());
        if entry.cells.is_empty() {
            parsed.warn(Code::ClueWithoutEntry { entry: argument(&entry.name()) }.on_line(*number));
        } else if parsed.draft.grid.spell(&entry.cells, entry.direction).is_none() {
            entry.stated = stated;
        } else if let Some(stated) = stated {
            let agrees = apply_stated_answer(&mut parsed.draft.grid, &entry, &stated);
            if !agrees {
                let code = Code::AnswerDiffers { entry: argument(&entry.name()) };
                parsed.warn(code.on_line(*number));
            }
        }
        if text.trim().is_empty() && clue.answer.is_none() {
            parsed.warn(Code::EmptyClue { entry: argument(&entry.name()) }.on_line(*number));
        }
        entry.clue = Some(backslashes.read(text).into());
        entry.list = clue.direction.is_none().then(|| ONE_LIST.into());
        parsed.draft.entries.push(entry);
    }
    // In one list, a number that starts two entries may have one clue for both.
    let entries = &mut parsed.draft.entries;
    for (head, (_, clue)) in clues.iter().enumerate() {
        if clue.direction.is_none()
            && let Some(part) = unclued.take(clue, &parsed.draft.grid)
        {
            entries.push(part.clone());
            entries[head].continued = vec![entries.len() - 1];
        }
    }
    if !clues.is_empty() && !unclued.0.is_empty() {
        parsed.warn(Code::UncluedEntries { count: unclued.0.len() });
    }
}

/// Whether an entry can spell its stated answer. Where a Down one reads a square in its found way,
/// the square remembers that.
fn apply_stated_answer(grid: &mut Grid, entry: &Entry, stated: &str) -> bool {
    let Some(choices) = reading(grid, &entry.cells, stated) else {
        // Such a square may also be written out whole, as T/R.
        return entry.cells.iter().any(|&pos| !grid[pos].alternatives.is_empty());
    };
    if entry.direction == Direction::Down {
        for (&pos, choice) in entry.cells.iter().zip(choices) {
            grid[pos].down = choice.checked_sub(1);
        }
    }
    true
}
