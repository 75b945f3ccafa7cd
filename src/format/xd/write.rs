//! Writing xd with headings.

use std::collections::{BTreeMap, HashSet};

use super::inline::{BackslashRule, NOTHING};
use super::{design, rows};
use crate::format::flatten;
use crate::puzzle::{Direction, Entry, Grid, Puzzle};

/// Text that is read back as it is.
fn guarded(text: &str) -> String {
    BackslashRule::Literal.write(&text.into())
}

/// An entry's answer, with `?` for each unknown letter.
fn answer(puzzle: &Puzzle, entry: &Entry) -> String {
    let crossing = puzzle.entries_at(entry.cells[0]).iter().map(|&id| &puzzle.entries()[id]);
    let mut on_same_cells = crossing.filter(|candidate| candidate.cells == entry.cells);
    let stated = on_same_cells.find_map(|candidate| candidate.stated.clone());
    let cells = entry.cells.iter().map(|&pos| puzzle.grid()[pos].answer_along(entry.direction));
    stated.unwrap_or_else(|| {
        cells.map(|text| text.filter(|text| *text != " ").unwrap_or("?")).collect()
    })
}

/// The characters that a grid is written with.
struct GridText {
    letters: String,
    /// The given letters.
    start: String,
    /// The `Rebus` header, which says what the characters that are not themselves stand for.
    rebus_table: String,
}

impl GridText {
    fn new(grid: &Grid) -> Self {
        let texts = grid.cells().iter().flat_map(|cell| [&cell.answer, &cell.given]).flatten();
        let taken: HashSet<char> = texts.flat_map(|text| text.chars()).collect();
        // Chinese characters serve once the usual keys run out, since there are plenty.
        let possible_keys = "1234567890@$%&+".chars().chain('\u{4E00}'..='\u{9FFF}');
        let mut free_keys = possible_keys.filter(|c| !taken.contains(c));
        let mut keys: BTreeMap<Vec<&str>, char> = BTreeMap::new();
        let mut character = |answers: Vec<_>| {
            plain_character(&answers).unwrap_or_else(|| {
                *keys.entry(answers).or_insert_with(|| free_keys.next().unwrap_or('?'))
            })
        };
        let letters = rows::write(grid, |pos| character(grid[pos].answers().collect()));
        let start = rows::write(grid, |pos| {
            grid[pos].given.as_deref().map_or('.', |given| character(vec![given]))
        });

        let mut table: Vec<(char, Vec<&str>)> =
            keys.into_iter().map(|(answers, key)| (key, answers)).collect();
        table.sort();
        let mut items = Vec::new();
        for (key, answers) in table {
            items.extend(answers.iter().map(|text| format!("{key}={text}")));
        }
        Self { letters, start, rebus_table: items.join(" ") }
    }
}

/// The character of a cell with these answers, unless they must go through the rebus table.
fn plain_character(answers: &[&str]) -> Option<char> {
    match answers.concat().chars().collect::<Vec<_>>()[..] {
        [] | [' '] => Some('?'),
        [c] if c.is_uppercase() || c.is_ascii_digit() || "@$%&+*".contains(c) => Some(c),
        _ => None,
    }
}

pub fn write(puzzle: &Puzzle) -> String {
    let grid = puzzle.grid();
    let GridText { letters, start, rebus_table } = GridText::new(grid);
    let mut text = format!("## Metadata\n\n{}", headers(puzzle, rebus_table));
    text += &format!("\n## Grid\n\n{letters}\n## Clues\n{}", clues(puzzle));
    if !puzzle.meta().notes.is_empty() {
        text += &format!("\n## Notes\n\n{}", notes(&puzzle.meta().notes));
    }
    if grid.cells().iter().any(|cell| cell.given.is_some()) {
        text += &format!("\n## Start\n\n{start}");
    }
    if let Some(design) = design::write(grid) {
        text += &format!("\n## Design\n\n{design}");
    }
    text
}

fn headers(puzzle: &Puzzle, rebus_table: String) -> String {
    let meta = puzzle.meta();
    let is_barred = puzzle.grid().cells().iter().any(|cell| cell.bar_right || cell.bar_below);
    let known = [
        ("Title", guarded(&meta.title)),
        ("Author", guarded(&meta.author)),
        ("Editor", guarded(&meta.editor)),
        ("Copyright", guarded(&meta.copyright)),
        ("Publisher", guarded(&meta.publisher)),
        ("Date", guarded(&meta.date)),
        ("Rebus", rebus_table),
        // Puzzmo's parser reads bars only in a puzzle that says it has them.
        ("Form", if is_barred { "barred".into() } else { String::new() }),
    ];
    let unknown = puzzle.draft().headers.iter().map(|(key, value)| (key.as_str(), value.clone()));
    let filled = known.into_iter().chain(unknown).filter(|(_, value)| !value.is_empty());
    filled.map(|(key, value)| format!("{key}: {value}\n")).collect()
}

fn clues(puzzle: &Puzzle) -> String {
    let mut text = String::new();
    let entries = flatten::standard_entries(puzzle);
    for group in entries.chunk_by(|a, b| a.direction == b.direction) {
        text.push('\n');
        for entry in group {
            let direction = if entry.direction == Direction::Across { 'A' } else { 'D' };
            let clue = BackslashRule::Breaks.write(&entry.full_clue());
            text += &format!("{direction}{}. {clue} ~ {}\n", entry.label, answer(puzzle, entry));
        }
    }
    text
}

fn notes(notes: &str) -> String {
    let mut text = String::new();
    for line in notes.lines() {
        // Such a line would otherwise be read as a heading or a comment.
        if line.starts_with("## ") || line.starts_with("<!--") {
            text += NOTHING;
        }
        text += &guarded(line);
        text.push('\n');
    }
    text
}
