//! The `word` and `clues` elements.

use std::collections::HashMap;

use roxmltree::Node;

use super::SEPARATORS;
use super::content::{self, text_of};
use crate::error::Result;
use crate::format::{MAX_HEADING_CHARS, ParsedPuzzle, check_clue_count};
use crate::notice::{Code, argument};
use crate::puzzle::{Direction, Draft, Entry, Grid, Markup, Pos, Style};
use crate::xml::{self, child, children};

/// The whole runs of the grid, by their first cell and direction.
type Runs = HashMap<(Pos, Direction), Vec<Pos>>;

/// The places from 0 that `3` or `1-4` or `4-1` names, if they are within `limit`.
fn range(text: &str, limit: usize) -> Option<Vec<usize>> {
    let (from, to) = text.split_once('-').unwrap_or((text, text));
    let place =
        |text: &str| text.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&n| n < limit);
    let from = place(from)?;
    let to = place(to)?;
    Some(if from <= to { (from..=to).collect() } else { (to..=from).rev().collect() })
}

fn word_cells(word: Node, grid: &Grid, total: &mut usize) -> Result<Vec<Pos>> {
    let mut cells = Vec::new();
    for node in [word].into_iter().chain(children(word, "cells")) {
        let (Some(x), Some(y)) = (node.attribute("x"), node.attribute("y")) else { continue };
        let Some((cols, rows)) = range(x, grid.width()).zip(range(y, grid.height())) else {
            return Err(xml::fault(node, "the cells are off the grid"));
        };
        *total += cols.len() * rows.len();
        Draft::check_entry_cells(*total)?;
        cells.extend(rows.iter().flat_map(|&row| cols.iter().map(move |&col| Pos::new(row, col))));
    }
    cells.retain(|&pos| grid.is_open(pos));
    Ok(cells)
}

/// The way that cells run, if they are in a straight line with no gaps.
fn geometry(cells: &[Pos]) -> Option<Direction> {
    if cells.len() < 2 {
        return None;
    }
    let runs = |&way: &Direction| cells.windows(2).all(|pair| pair[0].step(way, 1) == pair[1]);
    [Direction::Across, Direction::Down].into_iter().find(runs)
}

/// A word as the whole runs that it is made of, or else in one piece.
fn pieces<'a>(cells: &'a [Pos], runs: &Runs) -> Vec<&'a [Pos]> {
    let mut pieces = Vec::new();
    let mut rest = cells;
    while !rest.is_empty() {
        let run = rest.get(..2).and_then(geometry).and_then(|way| runs.get(&(rest[0], way)));
        let Some(run) = run.filter(|run| rest.starts_with(run)) else { return vec![cells] };
        let (piece, after) = rest.split_at(run.len());
        pieces.push(piece);
        rest = after;
    }
    if pieces.is_empty() { vec![cells] } else { pieces }
}

/// The direction of a list's words, or `None` if it is one list of both Across and Down words.
/// Titles come in any language, so the words' own geometry decides where it can.
fn list_direction(title: &str, directions: &[Option<Direction>]) -> Option<Direction> {
    let is_named = |&direction: &Direction| {
        title.eq_ignore_ascii_case(Entry::new("", direction, Vec::new()).list_name())
    };
    let has_over_two_thirds = |&direction: &Direction| {
        let count = directions.iter().filter(|&&word| word == Some(direction)).count();
        3 * count > 2 * directions.len()
    };
    let both = [Direction::Across, Direction::Down];
    let found = both.into_iter().find(has_over_two_thirds).or(both.into_iter().find(is_named));
    if found.is_none() && directions.contains(&None) { Some(Direction::Other) } else { found }
}

/// A word in several runs is a linked answer, unless it is a row or band of a variety puzzle.
fn is_band(number: &str, title: &str) -> bool {
    !number.contains(SEPARATORS) && !["across", "down"].contains(&title.to_lowercase().as_str())
}

fn markup(clue: Node) -> Markup {
    let mut spans = Vec::new();
    content::spans(clue, Style::default(), " ", &mut spans);
    spans.into()
}

/// Whether a clue only points to another, as "See 5" does.
fn is_link(clue: Node) -> bool {
    clue.attribute("is-link").is_some_and(|link| link != "false")
}

/// What places a clue in the grid.
struct Words<'a> {
    /// The cells of each `word` element, by its id.
    by_id: HashMap<&'a str, Vec<Pos>>,
    runs: Runs,
    labelled: HashMap<&'a str, Pos>,
    /// The cells of all the `word` elements.
    cell_count: usize,
}

impl<'a> Words<'a> {
    fn new(crossword: Node<'a, '_>, grid: &'a Grid) -> Result<Self> {
        let mut by_id = HashMap::new();
        let mut cell_count = 0;
        for word in children(crossword, "word") {
            let cells = word_cells(word, grid, &mut cell_count)?;
            by_id.insert(word.attribute("id").unwrap_or_default(), cells);
        }
        let runs = grid.runs().into_iter().map(|(way, cells)| ((cells[0], way), cells)).collect();
        let labelled =
            grid.open().filter_map(|pos| Some((grid[pos].label.as_deref()?, pos))).collect();
        Ok(Self { by_id, runs, labelled, cell_count })
    }

    fn cells_of(&self, clue: Node) -> &[Pos] {
        clue.attribute("word").and_then(|id| self.by_id.get(id)).map_or(&[], Vec::as_slice)
    }

    fn pieces_of(&self, clue: Node) -> Vec<&[Pos]> {
        pieces(self.cells_of(clue), &self.runs)
    }

    fn run_numbered(&self, number: &str, direction: Direction) -> Option<&Vec<Pos>> {
        self.runs.get(&(*self.labelled.get(number)?, direction))
    }
}

pub fn read(crossword: Node, parsed: &mut ParsedPuzzle) -> Result<()> {
    let grid = parsed.draft.grid.clone();
    let words = Words::new(crossword, &grid)?;
    // An arrowword has its clues in the grid's cells.
    let cells = children(crossword, "grid").flat_map(|grid| children(grid, "cell"));
    let in_cells = cells.flat_map(|cell| children(cell, "clue"));
    let listed = children(crossword, "clues").flat_map(|list| children(list, "clue"));
    let all = listed.clone().chain(in_cells.clone());
    check_clue_count(all.clone().count())?;
    Draft::check_entry_cells(all.map(|clue| words.cells_of(clue).len()).sum())?;

    if listed.count() == 0 && in_cells.clone().next().is_some() {
        let entry = |clue: Node| {
            let cells = words.cells_of(clue);
            let direction = geometry(cells).unwrap_or(Direction::Other);
            Entry { clue: Some(markup(clue)), ..Entry::new("", direction, cells.to_vec()) }
        };
        parsed.draft.entries = in_cells.map(entry).collect();
        parsed.draft.entries.sort_by_key(|entry| (entry.direction, entry.cells.first().copied()));
        parsed.draft.renumber();
        return Ok(());
    }
    let mut reader = ListReader {
        words: &words,
        entries: Vec::new(),
        further_parts: Vec::new(),
        cell_count: words.cell_count,
    };
    for list in children(crossword, "clues") {
        reader.read_list(list, parsed)?;
    }
    parsed.draft.entries = reader.finish(&grid);
    Ok(())
}

struct ListReader<'a> {
    words: &'a Words<'a>,
    entries: Vec<Entry>,
    /// The cells of each further part of an answer, after the id of the entry that has its clue.
    further_parts: Vec<(usize, &'a [Pos])>,
    cell_count: usize,
}

impl<'a> ListReader<'a> {
    fn read_list(&mut self, list: Node, parsed: &mut ParsedPuzzle) -> Result<()> {
        let words = self.words;
        let title = child(list, "title").map(text_of).unwrap_or_default();
        let title: String = title.chars().take(MAX_HEADING_CHARS).collect();
        let direction_of = |clue: Node| geometry(words.pieces_of(clue)[0]);
        let directions: Vec<_> =
            children(list, "clue").filter(|&clue| !is_link(clue)).map(direction_of).collect();
        let usual = list_direction(&title, &directions);
        for clue in children(list, "clue") {
            let number = clue.attribute("number").unwrap_or_default().trim();
            let direction = usual.or_else(|| direction_of(clue)).unwrap_or(Direction::Other);
            let parts = self.parts(clue, number, direction, &title)?;
            let mut entry = Entry::new(number, direction, parts[0].to_vec());
            if parts.len() > 1 {
                entry.caption = Some(number.into());
                entry.label = number.split(SEPARATORS).next().unwrap_or_default().into();
                let head = self.entries.len();
                self.further_parts.extend(parts[1..].iter().map(|&part| (head, part)));
            }
            if clue.attribute("word").is_some_and(|id| !words.by_id.contains_key(id)) {
                let code = Code::ClueWithoutEntry { entry: argument(&entry.name()) };
                parsed.warn(code.at(entry.place()));
            }
            entry.clue = Some(markup(clue));
            entry.enumeration = clue.attribute("format").map(str::to_owned);
            if direction == Direction::Other || !title.eq_ignore_ascii_case(entry.list_name()) {
                entry.list = Some(title.clone());
            }
            self.entries.push(entry);
        }
        Ok(())
    }

    /// The cells of a clue's own entry, and then those of each further part of its answer.
    fn parts(
        &mut self,
        clue: Node,
        number: &str,
        direction: Direction,
        title: &str,
    ) -> Result<Vec<&'a [Pos]>> {
        let words = self.words;
        // A pointer such as "See 5" may name the whole linked word, or none: its number places it.
        let is_placed_by_number = is_link(clue) || !clue.has_attribute("word");
        if is_placed_by_number && let Some(run) = words.run_numbered(number, direction) {
            self.cell_count += run.len();
            Draft::check_entry_cells(self.cell_count)?;
            Ok(vec![run])
        } else if direction == Direction::Other || is_band(number, title) {
            Ok(vec![words.cells_of(clue)])
        } else {
            Ok(words.pieces_of(clue))
        }
    }

    /// The entries with their further parts joined to them, and one more for each unlisted part.
    fn finish(self, grid: &Grid) -> Vec<Entry> {
        let mut entries = self.entries;
        let mut ids: HashMap<Vec<Pos>, usize> =
            entries.iter().enumerate().map(|(id, entry)| (entry.cells.clone(), id)).collect();
        for (head, cells) in self.further_parts {
            let part = *ids.entry(cells.to_vec()).or_insert_with(|| {
                let label = grid[cells[0]].label.clone().unwrap_or_default();
                let direction = geometry(cells).unwrap_or(Direction::Other);
                entries.push(Entry::new(label, direction, cells.to_vec()));
                entries.len() - 1
            });
            if part != head {
                entries[head].continued.push(part);
            }
        }
        entries
    }
}
