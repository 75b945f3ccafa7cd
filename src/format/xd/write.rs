use std::collections::{BTreeMap, HashSet};

use super::{design, inline};
use crate::format::flatten;
use crate::puzzle::{Direction, Grid, Kind, Pos, Puzzle};

/// A line for each row, with `open` giving the characters of the open cells.
pub(super) fn rows(grid: &Grid, mut open: impl FnMut(Pos) -> char) -> String {
    let mut text = String::new();
    for pos in grid.positions() {
        text.push(match grid[pos].kind {
            Kind::Open => open(pos),
            Kind::Block => '#',
            Kind::Void => '_',
        });
        if pos.col + 1 == grid.width() {
            text.push('\n');
        }
    }
    text
}

pub fn write(puzzle: &Puzzle) -> String {
    let (grid, meta) = (puzzle.grid(), puzzle.meta());
    let texts = grid.cells().iter().flat_map(|cell| [&cell.answer, &cell.given]).flatten();
    let taken: HashSet<char> = texts.flat_map(|text| text.chars()).collect();
    let mut free =
        "1234567890@$%&+".chars().chain('\u{4E00}'..='\u{9FFF}').filter(|c| !taken.contains(c));
    let mut keys: BTreeMap<String, char> = BTreeMap::new();
    // What is not one plain character goes through the rebus table.
    let mut character = |text: String| match text.chars().collect::<Vec<_>>()[..] {
        [c] if c.is_uppercase() || c.is_ascii_digit() || "@$%&+*".contains(c) => c,
        _ => *keys.entry(text).or_insert_with(|| free.next().unwrap_or('?')),
    };
    let letters = rows(grid, |pos| {
        let answers: Vec<&str> =
            grid[pos].answer.iter().chain(&grid[pos].alternatives).map(|a| &**a).collect();
        if answers.is_empty() { '?' } else { character(answers.join("/")) }
    });
    let start = rows(grid, |pos| grid[pos].given.clone().map_or('.', &mut character));

    let mut table: Vec<String> = keys.iter().map(|(text, key)| format!("{key}={text}")).collect();
    table.sort();
    let fields = [
        ("Title", &meta.title),
        ("Author", &meta.author),
        ("Editor", &meta.editor),
        ("Copyright", &meta.copyright),
        ("Publisher", &meta.publisher),
        ("Date", &meta.date),
        ("Rebus", &table.join(" ")),
    ];
    let filled = fields.iter().filter(|(_, value)| !value.is_empty());
    let mut text = "## Metadata\n\n".to_owned();
    text.extend(filled.map(|(key, value)| format!("{key}: {value}\n")));
    text += &format!("\n## Grid\n\n{letters}\n## Clues\n");

    let entries = flatten::standard_entries(puzzle);
    for group in entries.chunk_by(|a, b| a.direction == b.direction) {
        text.push('\n');
        for entry in group {
            let way = if entry.direction == Direction::Across { 'A' } else { 'D' };
            let answer: Option<String> =
                entry.cells.iter().map(|&pos| grid[pos].answer.as_deref()).collect();
            let line = format!(
                "{way}{}. {} ~ {}",
                entry.label,
                inline::write(&entry.full_clue()),
                answer.unwrap_or_default()
            );
            text.extend([line.trim_end(), "\n"]);
        }
    }
    if !meta.notes.is_empty() {
        text += "\n## Notes\n\n";
        for line in meta.notes.lines() {
            let special =
                ["## ", "<!--", inline::NOTHING].iter().any(|start| line.starts_with(start));
            text.extend([if special { inline::NOTHING } else { "" }, line, "\n"]);
        }
    }
    if grid.cells().iter().any(|cell| cell.given.is_some()) {
        text += &format!("\n## Start\n\n{start}");
    }
    text + &design::write(grid).map(|design| format!("\n## Design\n\n{design}")).unwrap_or_default()
}
