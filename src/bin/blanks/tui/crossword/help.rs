//! The texts that explain the screen, with the keys as they are bound.

use ratatui::text::Line;

use super::clues::clue_of;
use super::state::Crossword;
use crate::prose::crossword::help_taken;
use crate::settings::keys::{Command, Keys, TABLE};
use crate::tui::widgets::key_table;

const FOOTER: [(Command, &str); 9] = [
    (Command::NextUnfilled, "next"),
    (Command::Turn, "turn"),
    (Command::Words, "words"),
    (Command::Check, "check"),
    (Command::Reveal, "reveal"),
    (Command::Undo, "undo"),
    (Command::Pencil, "pencil"),
    (Command::Rebus, "rebus"),
    (Command::Home, "home"),
];

/// The keys that cannot be changed, before and after those that can.
const FIRST: [(&str, &str); 4] = [
    ("Letters", "write and advance"),
    ("Arrows", "move, or turn"),
    ("Shift-arrows", "move by entry"),
    ("Mouse", "pick; wheel scrolls"),
];
const LAST: [(&str, &str); 2] = [("^Z  ^L", "suspend; redraw"), ("^Q, ^C", "save and quit")];

const LEGEND: &str = "\
^ is the Control key. A digit goes to a clue. Progress saves itself.

[A] or A<  cursor       (A) or A)  circled     A░  shaded
a  pencil      A!  wrong      A*  revealed     A+  rebus
A▐ or ▁A▁  bar          ~  a linked or mentioned entry";

pub fn footer(keys: &Keys) -> Vec<(String, &'static str)> {
    let bound = |&(command, meaning): &(Command, &'static str)| {
        Some((keys.of(command).next()?.to_string(), meaning))
    };
    let first = bound(&(Command::Help, "keys")).into_iter().chain([("^Q".into(), "quit")]);
    first.chain(FOOTER.iter().filter_map(bound)).collect()
}

pub fn keys(keys: &Keys) -> String {
    let fixed = |&(keys, meaning): &(&str, &'static str)| (keys.to_owned(), meaning);
    let bound = TABLE.iter().map(|row| (keys.all(row.command), row.meaning));
    let rows: Vec<(String, &str)> =
        FIRST.iter().map(fixed).chain(bound).chain(LAST.iter().map(fixed)).collect();
    key_table(&rows) + "\n" + LEGEND
}

pub fn notes(screen: &Crossword) -> String {
    let puzzle = screen.puzzle();
    let meta = puzzle.meta();
    let credits = [&meta.title, &meta.author, &meta.editor, &meta.date, &meta.copyright];
    let credits: Vec<&str> =
        credits.into_iter().map(String::as_str).filter(|text| !text.is_empty()).collect();
    let clue = |&id: &usize| {
        format!("{}: {}", puzzle.entries()[id].name(), Line::from(clue_of(puzzle, id)))
    };
    let mut parts = vec![credits.join("\n"), meta.notes.clone()];
    parts.extend(puzzle.entries_at(screen.cursor().pos).iter().map(clue));
    parts.push(format!("So far: {}.", help_taken(screen.session.game())));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}
