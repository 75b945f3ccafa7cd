//! What a written file loses, found by comparing the puzzle with the file as read back.

use std::collections::HashMap;

use super::Opened;
use crate::error::{Result, fail, quote};
use crate::puzzle::{Cell, Direction, Entry, Kind, Markup, Metadata, Pos, Puzzle};
use crate::solve::{Progress, Square};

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
    ("bars", |a, b| (a.bar_right, a.bar_below) == (b.bar_right, b.bar_below)),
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
    ("marks on wrong letters", |a, b| (a.wrong, a.was_wrong) == (b.wrong, b.was_wrong)),
    ("marks on revealed letters", |a, b| a.revealed == b.revealed),
];

fn breaks(entry: &Entry) -> usize {
    entry.full_clue().unstyled().matches('\n').count()
}

#[derive(Default)]
struct Losses(Vec<&'static str>);

impl Losses {
    fn add(&mut self, name: &'static str, lost: bool) {
        if lost && !self.0.contains(&name) {
            self.0.push(name);
        }
    }

    fn compare<T>(&mut self, features: &[Feature<T>], original: &T, copy: &T) {
        features.iter().for_each(|(name, same)| self.add(name, !same(original, copy)));
    }
}

/// The names of what the copy lacks, or an error if it is a different puzzle to solve.
pub fn compare(puzzle: &Puzzle, progress: &Progress, copy: &Opened) -> Result<Vec<String>> {
    let format = copy.format.name();
    let mut losses = Losses::default();
    losses.compare(&META, puzzle.meta(), copy.puzzle.meta());

    let (grid, other) = (puzzle.grid(), copy.puzzle.grid());
    let block = Cell { kind: Kind::Block, ..Cell::default() };
    for pos in grid.positions() {
        let (cell, written) = (&grid[pos], other.get(pos).unwrap_or(&block));
        // A two-way rebus may come back as its two ways.
        let halves = written.answers().collect::<Vec<_>>().join("/");
        let is_kept =
            |answer: &String| written.answer.as_ref() == Some(answer) || *answer == halves;
        if cell.is_open() != written.is_open()
            || !cell.answer.as_ref().is_none_or(is_kept) && !cell.is_blank()
        {
            // Given letters are all the answers that a puzzle with no solution has.
            if puzzle.has_solution() || cell.given.is_none() {
                fail!(Unwritable at pos, "the {format} format cannot hold the answer in {pos}");
            }
        }
        losses.compare(&CELL, cell, written);
        losses.add("shading (written as circles)", written.circled && !cell.circled);
        if cell.given.is_none() {
            losses.compare(&SQUARE, progress.get(pos), copy.progress.get(pos));
        }
    }
    if losses.0.contains(&"shading (written as circles)") {
        losses.0.retain(|&name| name != "shading");
    }

    let mut by_cells: HashMap<(&[Pos], String), &Entry> = HashMap::new();
    for entry in copy.puzzle.entries().iter().rev() {
        by_cells.insert((&entry.cells, entry.full_clue().plain()), entry);
    }
    let plain = puzzle.entries().iter().any(|entry| entry.direction != Direction::Other);
    for entry in puzzle.entries().iter().filter(|entry| entry.clue.is_some()) {
        match by_cells.get(&(&entry.cells[..], entry.full_clue().plain())) {
            Some(written) if entry.cells.is_empty() && written.label != entry.label => {}
            Some(written) => losses.compare(&ENTRY, entry, written),
            None if entry.cells.is_empty() => losses.add("clues that have no cells", true),
            None if entry.direction == Direction::Other && plain => {
                losses.add("clues that are neither across nor down", true);
            }
            None => {
                fail!(Unwritable at entry.place(), "the {format} format cannot hold the entry {}", crate::text::excerpt(&entry.name()))
            }
        }
    }

    let (ours, theirs) = (puzzle.draft(), copy.puzzle.draft());
    losses.add("the grid's size", (grid.width(), grid.height()) != (other.width(), other.height()));
    losses.add("that it is diagramless", ours.diagramless != theirs.diagramless);
    losses.add("the locked solution (unlock it first to keep it)", ours.lock != theirs.lock);
    losses.add("unknown .puz sections", ours.sections != theirs.sections);
    let headers: Vec<String> = ours.headers.iter().take(5).map(|(name, _)| quote(name)).collect();
    losses.add("the timer", progress.seconds != copy.progress.seconds);
    let headers =
        (ours.headers != theirs.headers).then(|| format!("the headers {}", headers.join(", ")));
    Ok(losses.0.into_iter().map(str::to_owned).chain(headers).collect())
}
