//! A teacher's sheet as plain text.

use blanks::Language;
use blanks::construct::sheet::{Kind, Sheet};
use blanks::puzzle::{Cell, Pos};

use crate::console::count;

/// `steady` keeps a terminal from turning round the rows of a grid in Hebrew or Arabic.
pub fn preview(sheet: &Sheet, language: Language, steady: bool) -> String {
    let (puzzle, grid) = (&sheet.puzzle, sheet.puzzle.grid());
    let mut lines = Vec::from_iter(sheet.version.map(|letter| format!("Version {letter}\n")));
    if sheet.kind != Kind::Search && !puzzle.meta().title.is_empty() {
        lines.push(format!("{}\n", puzzle.meta().title));
    }
    let shown = |cell: &Cell| match (cell.answer.as_deref(), sheet.kind) {
        (None, _) => ".".into(),
        (_, Kind::FillIn) if cell.given.is_none() => "_".into(),
        (Some("."), _) => "•".into(),
        (Some(letter), _) if steady => crate::console::steady(letter),
        (Some(letter), _) => letter.into(),
    };
    for row in 0..grid.height() {
        let cells: Vec<String> =
            (0..grid.width()).map(|col| shown(&grid[Pos::new(row, col)])).collect();
        lines.push(cells.join(" "));
    }
    match sheet.kind {
        Kind::Search => {
            lines.push(String::new());
            lines.extend(sheet.answers().into_iter().map(|(word, _)| word));
        }
        Kind::FillIn => lines.push(format!("\n{}", by_length(sheet))),
        _ => {
            for (heading, ids) in puzzle.clue_lists() {
                lines.push(format!("\n{}", language.heading(heading)));
                let entries = ids.into_iter().map(|id| &puzzle.entries()[id]);
                lines.extend(
                    entries
                        .map(|entry| format!("{:>3}. {}", entry.label, entry.full_clue().plain())),
                );
            }
        }
    }
    lines.join("\n") + "\n"
}

/// A fill-in's answers, with a line for each length.
pub fn by_length(sheet: &Sheet) -> String {
    let mut answers = sheet.answers();
    answers.sort_by_key(|&(_, length)| length);
    let line = |group: &[(String, usize)]| {
        let words: Vec<&str> = group.iter().map(|(word, _)| word.as_str()).collect();
        format!("{}: {}", count(group[0].1, "letter"), words.join(", "))
    };
    answers.chunk_by(|a, b| a.1 == b.1).map(line).collect::<Vec<_>>().join("\n")
}

pub fn summary(sheet: &Sheet) -> String {
    let (puzzle, grid) = (&sheet.puzzle, sheet.puzzle.grid());
    let crossings = grid.open().filter(|&pos| puzzle.entries_at(pos).len() == 2).count();
    let given = grid.open().filter(|&pos| grid[pos].given.is_some()).count();
    let detail = match (sheet.kind, given) {
        (Kind::Search, _) => String::new(),
        (_, 0) => format!(", with {}", count(crossings, "crossing")),
        _ => {
            format!(", with {} and {}", count(crossings, "crossing"), count(given, "given letter"))
        }
    };
    let version = sheet.version.map(|letter| format!("Version {letter}: ")).unwrap_or_default();
    format!(
        "{version}{} in a {}x{} grid{detail}.",
        count(puzzle.entries().len(), "word"),
        grid.width(),
        grid.height()
    )
}
