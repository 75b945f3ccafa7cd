//! What a written file loses, found by comparing the puzzle with the file as read back.

use std::collections::HashMap;

use super::Opened;
use crate::error::{Result, fail, quote};
use crate::puzzle::{Cell, Direction, Draft, Entry, Kind, Markup, Metadata, Pos, Puzzle};
use crate::solve::{Progress, Square};
use crate::text::excerpt;

/// A feature's name, and whether two things agree in it.
type Feature<T> = (&'static str, fn(&T, &T) -> bool);

const META: [Feature<Metadata>; 8] = [
    ("the title", |a, b| a.title == b.title),
    ("the author", |a, b| a.author == b.author),
    ("the editor", |a, b| a.editor == b.editor),
    ("the copyright", |a, b| a.copyright == b.copyright),
    ("the publisher", |a, b| a.publisher == b.publisher),
    ("the date", |a, b| a.date == b.date),
    ("the notes", |a, b| a.notes == b.notes),
    ("the explanation", |a, b| a.explanation == b.explanation),
];
const CELL: [Feature<Cell>; 11] = [
    ("voids", |a, b| a.kind == b.kind),
    ("circles", |a, b| !a.circled || b.circled),
    ("shading", |a, b| a.shade == b.shade),
    ("bars", |a, b| a.bar_right == b.bar_right && a.bar_below == b.bar_below),
    ("given letters", |a, b| a.given == b.given),
    ("alternative answers", |a, b| a.alternatives.is_empty() || a.alternatives == b.alternatives),
    ("which answer a square has going down", |a, b| a.down == b.down || b.alternatives.is_empty()),
    ("the letters that stand in for rebuses", |a, b| a.stand_in == b.stand_in),
    ("squares to be left empty", |a, b| !a.is_blank() || b.is_blank()),
    ("corner marks", |a, b| a.mark == b.mark),
    ("unknown answers (written as ?)", |a, b| a.answer.is_some() || b.answer.is_none()),
];
const ENTRY: [Feature<Entry>; 6] = [
    ("the numbering", |a, b| a.label == b.label || a.clue.is_none()),
    ("enumerations (added to the clues)", |a, b| a.enumeration == b.enumeration),
    ("linked clues", |a, b| a.continued.len() == b.continued.len() && a.caption == b.caption),
    ("clue list headings", |a, b| a.list == b.list || a.clue.is_none()),
    ("clue markup", |a, b| {
        !a.clue.as_ref().is_some_and(Markup::is_styled) || a.full_clue() == b.full_clue()
    }),
    ("line breaks in clues", |a, b| a.clue.is_none() || breaks(a) == breaks(b)),
];
const SQUARE: [Feature<Square>; 4] = [
    ("saved letters", |a, b| a.text == b.text),
    ("pencil marks", |a, b| a.pencil == b.pencil),
    ("marks on wrong letters", |a, b| a.wrong == b.wrong && a.was_wrong == b.was_wrong),
    ("marks on revealed letters", |a, b| a.revealed == b.revealed),
];
const DRAFT: [Feature<Draft>; 4] = [
    ("the grid's size", |a, b| {
        a.grid.width() == b.grid.width() && a.grid.height() == b.grid.height()
    }),
    ("that it is diagramless", |a, b| a.diagramless == b.diagramless),
    ("the locked solution (unlock it first to keep it)", |a, b| a.lock == b.lock),
    ("unknown .puz sections", |a, b| a.sections == b.sections),
];
const SHADING_AS_CIRCLES: &str = "shading (written as circles)";
/// The most lost headers that are named.
const MAX_NAMED_HEADERS: usize = 5;

fn breaks(entry: &Entry) -> usize {
    entry.full_clue().unstyled().matches('\n').count()
}

#[derive(Default)]
struct LostFeatures(Vec<&'static str>);

impl LostFeatures {
    fn add(&mut self, name: &'static str) {
        if !self.0.contains(&name) {
            self.0.push(name);
        }
    }

    fn compare<T>(&mut self, features: &[Feature<T>], original: &T, copy: &T) {
        for (name, agree) in features {
            if !agree(original, copy) {
                self.add(name);
            }
        }
    }

    fn compare_cells(&mut self, puzzle: &Puzzle, progress: &Progress, copy: &Opened) -> Result<()> {
        let format = copy.format.name();
        let grid = puzzle.grid();
        let block = Cell { kind: Kind::Block, ..Cell::default() };
        for pos in grid.positions() {
            let cell = &grid[pos];
            let written = copy.puzzle.grid().get(pos).unwrap_or(&block);
            // Given letters are all the answers that a puzzle with no solution has.
            let answer_matters = puzzle.has_solution() || cell.given.is_none();
            if answer_matters && !keeps_answer(cell, written) {
                fail!(Unwritable at pos, "the {format} format cannot hold the answer in {pos}");
            }
            self.compare(&CELL, cell, written);
            if written.circled && !cell.circled {
                self.add(SHADING_AS_CIRCLES);
            }
            if cell.given.is_none() {
                self.compare(&SQUARE, progress.get(pos), copy.progress.get(pos));
            }
        }
        if self.0.contains(&SHADING_AS_CIRCLES) {
            self.0.retain(|&name| name != "shading");
        }
        Ok(())
    }

    fn compare_entries(&mut self, puzzle: &Puzzle, copy: &Opened) -> Result<()> {
        let mut by_cells_and_clue: HashMap<(&[Pos], String), &Entry> = HashMap::new();
        for entry in copy.puzzle.entries().iter().rev() {
            by_cells_and_clue.insert((&entry.cells, entry.full_clue().plain()), entry);
        }
        let has_across_or_down =
            puzzle.entries().iter().any(|entry| entry.direction != Direction::Other);
        for entry in puzzle.entries().iter().filter(|entry| entry.clue.is_some()) {
            match by_cells_and_clue.get(&(&entry.cells[..], entry.full_clue().plain())) {
                Some(written) if entry.cells.is_empty() && written.label != entry.label => {}
                Some(written) => self.compare(&ENTRY, entry, written),
                None if entry.cells.is_empty() => self.add("clues that have no cells"),
                None if entry.direction == Direction::Other && has_across_or_down => {
                    self.add("clues that are neither across nor down");
                }
                None => fail!(
                    Unwritable at entry.place(),
                    "the {} format cannot hold the entry {}",
                    copy.format.name(),
                    excerpt(&entry.name())
                ),
            }
        }
        Ok(())
    }
}

fn keeps_answer(cell: &Cell, written: &Cell) -> bool {
    // A two-way rebus may come back as its two ways.
    let both_ways = written.answers().collect::<Vec<_>>().join("/");
    let is_kept = |answer: &String| written.answer.as_ref() == Some(answer) || *answer == both_ways;
    cell.is_open() == written.is_open()
        && (cell.is_blank() || cell.answer.as_ref().is_none_or(is_kept))
}

/// The names of what the copy lacks, or an error if it is a different puzzle to solve.
pub fn compare(puzzle: &Puzzle, progress: &Progress, copy: &Opened) -> Result<Vec<String>> {
    let mut losses = LostFeatures::default();
    losses.compare(&META, puzzle.meta(), copy.puzzle.meta());
    losses.compare_cells(puzzle, progress, copy)?;
    losses.compare_entries(puzzle, copy)?;
    losses.compare(&DRAFT, puzzle.draft(), copy.puzzle.draft());
    if progress.seconds != copy.progress.seconds {
        losses.add("the timer");
    }
    let mut names: Vec<String> = losses.0.into_iter().map(str::to_owned).collect();
    let headers = &puzzle.draft().headers;
    if *headers != copy.puzzle.draft().headers {
        let quoted: Vec<String> =
            headers.iter().take(MAX_NAMED_HEADERS).map(|(name, _)| quote(name)).collect();
        names.push(format!("the headers {}", quoted.join(", ")));
    }
    Ok(names)
}
