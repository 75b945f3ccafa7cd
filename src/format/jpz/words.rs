//! The `word` and `clues` elements.

use std::collections::HashMap;

use roxmltree::Node;

use super::SEPARATORS;
use super::content::{self, text_of};
use crate::error::Result;
use crate::format::{Parsed, check_clue_count};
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
    let (from, to) = (place(from)?, place(to)?);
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
    let runs = |&way: &Direction| cells.windows(2).all(|pair| pair[0].step(way, 1) == pair[1]);
    [Direction::Across, Direction::Down].into_iter().find(runs).filter(|_| cells.len() > 1)
}

/// A word as the whole runs that it is made of, or else in one piece.
fn pieces<'a>(cells: &'a [Pos], runs: &Runs) -> Vec<&'a [Pos]> {
    let (mut pieces, mut rest) = (Vec::new(), cells);
    while !rest.is_empty() {
        let run = rest.get(..2).and_then(geometry).and_then(|way| runs.get(&(rest[0], way)));
        match run.filter(|run| rest.starts_with(run)).and_then(|run| rest.split_off(..run.len())) {
            Some(piece) => pieces.push(piece),
            None => return vec![cells],
        }
    }
    if pieces.is_empty() { vec![cells] } else { pieces }
}

/// Titles come in any language, so the words' own geometry decides where it can.
fn list_direction(title: &str, ways: &[Option<Direction>]) -> Option<Direction> {
    let named =
        |way: Direction| title.eq_ignore_ascii_case(Entry::new("", way, Vec::new()).list_name());
    let usual =
        |way: Direction| 3 * ways.iter().filter(|&&w| w == Some(way)).count() > 2 * ways.len();
    let both = [Direction::Across, Direction::Down];
    let mixed = ways.iter().all(Option::is_some);
    (both.into_iter().find(|&way| usual(way)).or(both.into_iter().find(|&way| named(way))))
        .or((!mixed).then_some(Direction::Other))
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

pub fn read(crossword: Node, parsed: &mut Parsed) -> Result<()> {
    let grid = parsed.draft.grid.clone();
    let runs: Runs = grid.runs().into_iter().map(|(way, cells)| ((cells[0], way), cells)).collect();
    let (mut words, mut total) = (HashMap::new(), 0);
    for word in children(crossword, "word") {
        words
            .insert(word.attribute("id").unwrap_or_default(), word_cells(word, &grid, &mut total)?);
    }
    let cells_of = |clue: Node| {
        clue.attribute("word").and_then(|id| words.get(id)).map_or(&[][..], Vec::as_slice)
    };
    // An arrowword has its clues in the grid's cells.
    let cells = children(crossword, "grid").flat_map(|grid| children(grid, "cell"));
    let in_cells = cells.flat_map(|cell| children(cell, "clue"));
    let listed = children(crossword, "clues").flat_map(|list| children(list, "clue"));
    let all = listed.clone().chain(in_cells.clone());
    check_clue_count(all.clone().count())?;
    Draft::check_entry_cells(all.map(|clue| cells_of(clue).len()).sum())?;
    let labelled: HashMap<&str, Pos> =
        grid.open().filter_map(|pos| Some((grid[pos].label.as_deref()?, pos))).collect();

    if listed.count() == 0 && in_cells.clone().next().is_some() {
        let entry = |clue: Node| {
            let direction = geometry(cells_of(clue)).unwrap_or(Direction::Other);
            Entry { clue: Some(markup(clue)), ..Entry::new("", direction, cells_of(clue).to_vec()) }
        };
        parsed.draft.entries = in_cells.map(entry).collect();
        parsed.draft.entries.sort_by_key(|entry| (entry.direction, entry.cells.first().copied()));
        parsed.draft.renumber();
        return Ok(());
    }

    let (mut entries, mut links) = (Vec::new(), Vec::new());
    for list in children(crossword, "clues") {
        let title: String =
            child(list, "title").map(text_of).unwrap_or_default().chars().take(100).collect();
        let is_link = |clue: &Node| clue.attribute("is-link").is_some_and(|link| link != "false");
        let own = children(list, "clue").filter(|clue| !is_link(clue));
        let ways: Vec<_> = own.map(|clue| geometry(pieces(cells_of(clue), &runs)[0])).collect();
        let usual = list_direction(&title, &ways);
        for clue in children(list, "clue") {
            let mut parts = pieces(cells_of(clue), &runs);
            let number = clue.attribute("number").unwrap_or_default().trim();
            let direction = usual.or(geometry(parts[0])).unwrap_or(Direction::Other);
            // A pointer such as "See 5" may name the whole linked word, or none: its number places it.
            let own_run = labelled.get(number).and_then(|&pos| runs.get(&(pos, direction)));
            if let Some(run) = own_run
                .filter(|_| is_link(&clue) || parts[0].is_empty() && !clue.has_attribute("word"))
            {
                total += run.len();
                Draft::check_entry_cells(total)?;
                parts = vec![run];
            } else if direction == Direction::Other || is_band(number, &title) {
                parts = vec![cells_of(clue)];
            }
            let mut entry = Entry::new(number, direction, parts[0].to_vec());
            if parts.len() > 1 {
                entry.caption = Some(number.into());
                entry.label = number.split(SEPARATORS).next().unwrap_or_default().into();
                links.extend(parts[1..].iter().map(|&part| (entries.len(), part)));
            }
            if clue.attribute("word").is_some_and(|id| !words.contains_key(id)) {
                parsed.warn(
                    Code::ClueWithoutEntry { entry: argument(&entry.name()) }.at(entry.place()),
                );
            }
            entry.clue = Some(markup(clue));
            entry.enumeration = clue.attribute("format").map(str::to_owned);
            let plain =
                direction != Direction::Other && title.eq_ignore_ascii_case(entry.list_name());
            entry.list = (!plain).then(|| title.clone());
            entries.push(entry);
        }
    }

    let mut ids: HashMap<Vec<Pos>, usize> =
        entries.iter().enumerate().map(|(id, e)| (e.cells.clone(), id)).collect();
    for (head, cells) in links {
        let part = *ids.entry(cells.to_vec()).or_insert_with(|| {
            let label = grid[cells[0]].label.clone().unwrap_or_default();
            entries.push(Entry::new(
                label,
                geometry(cells).unwrap_or(Direction::Other),
                cells.to_vec(),
            ));
            entries.len() - 1
        });
        if part != head {
            entries[head].continued.push(part);
        }
    }
    parsed.draft.entries = entries;
    Ok(())
}
