//! Writing xd with headings.

use std::collections::{BTreeMap, HashSet};

use super::inline::{Dialect, NOTHING};
use super::{design, rows};
use crate::format::flatten;
use crate::puzzle::{Direction, Entry, Puzzle};

/// Text that is read back as it is.
fn guarded(text: &str) -> String {
    Dialect::Literal.write(&text.into())
}

/// An entry's answer, with `?` for each unknown letter.
fn answer(puzzle: &Puzzle, entry: &Entry) -> String {
    let own = puzzle.entries_at(entry.cells[0]).iter().map(|&id| &puzzle.entries()[id]);
    let stated = own.filter(|own| own.cells == entry.cells).find_map(|own| own.stated.clone());
    let cells = entry.cells.iter().map(|&pos| puzzle.grid()[pos].answer_along(entry.direction));
    stated.unwrap_or_else(|| {
        cells.map(|text| text.filter(|text| *text != " ").unwrap_or("?")).collect()
    })
}

pub fn write(puzzle: &Puzzle) -> String {
    let (grid, meta) = (puzzle.grid(), puzzle.meta());
    let texts = grid.cells().iter().flat_map(|cell| [&cell.answer, &cell.given]).flatten();
    let taken: HashSet<char> = texts.flat_map(|text| text.chars()).collect();
    let mut free =
        "1234567890@$%&+".chars().chain('\u{4E00}'..='\u{9FFF}').filter(|c| !taken.contains(c));
    let mut keys: BTreeMap<Vec<&str>, char> = BTreeMap::new();
    // What is not one plain character goes through the rebus table.
    let mut character =
        |answers: Vec<_>| match <[&str]>::concat(&answers).chars().collect::<Vec<_>>()[..] {
            [] | [' '] => '?',
            [c] if c.is_uppercase() || c.is_ascii_digit() || "@$%&+*".contains(c) => c,
            _ => *keys.entry(answers).or_insert_with(|| free.next().unwrap_or('?')),
        };
    let letters = rows::write(grid, |pos| character(grid[pos].answers().collect()));
    let start = rows::write(grid, |pos| {
        grid[pos].given.as_deref().map_or('.', |given| character(vec![given]))
    });

    let mut table: Vec<(char, Vec<&str>)> =
        keys.into_iter().map(|(answers, key)| (key, answers)).collect();
    table.sort();
    let items = table
        .iter()
        .flat_map(|(key, answers)| answers.iter().map(move |text| format!("{key}={text}")));
    let barred = grid.cells().iter().any(|cell| cell.bar_right || cell.bar_below);
    let headers = [
        ("Title", guarded(&meta.title)),
        ("Author", guarded(&meta.author)),
        ("Editor", guarded(&meta.editor)),
        ("Copyright", guarded(&meta.copyright)),
        ("Publisher", guarded(&meta.publisher)),
        ("Date", guarded(&meta.date)),
        ("Rebus", items.collect::<Vec<_>>().join(" ")),
        // Puzzmo's parser reads bars only in a puzzle that says it has them.
        ("Form", if barred { "barred".into() } else { String::new() }),
    ];
    let others = puzzle.draft().headers.iter().map(|(key, value)| (key.as_str(), value.clone()));
    let filled = headers.into_iter().chain(others).filter(|(_, value)| !value.is_empty());
    let mut text = "## Metadata\n\n".to_owned();
    text.extend(filled.map(|(key, value)| format!("{key}: {value}\n")));
    text += &format!("\n## Grid\n\n{letters}\n## Clues\n");

    let entries = flatten::standard_entries(puzzle);
    for group in entries.chunk_by(|a, b| a.direction == b.direction) {
        text.push('\n');
        for entry in group {
            let way = if entry.direction == Direction::Across { 'A' } else { 'D' };
            let clue = Dialect::Breaks.write(&entry.full_clue());
            text += &format!("{way}{}. {clue} ~ {}\n", entry.label, answer(puzzle, entry));
        }
    }
    if !meta.notes.is_empty() {
        text += "\n## Notes\n\n";
        for line in meta.notes.lines() {
            let special = ["## ", "<!--"].iter().any(|start| line.starts_with(start));
            text.extend([if special { NOTHING } else { "" }, &guarded(line), "\n"]);
        }
    }
    if grid.cells().iter().any(|cell| cell.given.is_some()) {
        text += &format!("\n## Start\n\n{start}");
    }
    text + &design::write(grid).map(|design| format!("\n## Design\n\n{design}")).unwrap_or_default()
}
