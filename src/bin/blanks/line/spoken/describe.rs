//! The state of a game, in sentences.

use blanks::puzzle::{Entry, Pos};
use blanks::text::capitals;

use crate::console::count;
use crate::line::Dialogue;
use crate::prose::crossword::clock;
use crate::session::crossword::Session;

/// Letters as a screen reader should say them: "C, blank, T, 3 blanks". An empty one is a blank.
pub fn spell(letters: &[String]) -> String {
    let name = |run: &[String]| match run[0].as_str() {
        "" if run.len() > 2 => count(run.len(), "blank"),
        "" => vec!["blank"; run.len()].join(", "),
        " " => "space".into(),
        "-" => "hyphen".into(),
        "." => "full stop".into(),
        "'" | "’" => "apostrophe".into(),
        letter => capitals(letter),
    };
    letters
        .chunk_by(|a, b| a.is_empty() && b.is_empty())
        .map(name)
        .collect::<Vec<String>>()
        .join(", ")
}

pub struct Speaker<'a> {
    pub dialogue: &'a mut Dialogue,
    pub session: &'a mut Session,
    /// The entry being talked about, once there is one.
    pub current: Option<usize>,
    /// Words that fit and have not been read out yet.
    pub unread: Vec<String>,
    /// A command that was typed in place of an answer.
    pub pending_command: Option<String>,
}

impl Speaker<'_> {
    pub(super) fn listed(&self) -> Vec<usize> {
        self.session.puzzle().clue_lists().into_iter().flat_map(|(_, ids)| ids).collect()
    }

    pub(super) fn unsolved(&self) -> Vec<usize> {
        let game = self.session.game();
        let puzzle = game.puzzle();
        let is_marked_wrong = |id: usize| {
            puzzle.entries()[id].cells.iter().any(|&pos| game.progress().get(pos).wrong)
        };
        self.listed()
            .into_iter()
            .filter(|&id| {
                puzzle
                    .linked(id)
                    .into_iter()
                    .any(|part| !game.is_filled(part) || is_marked_wrong(part))
            })
            .collect()
    }

    pub(super) fn status(&self) -> String {
        let blanks::solve::Filled { done, all } = self.session.game().filled();
        let clues = count(self.unsolved().len(), "clue");
        format!(
            "{done} of {all} squares filled, {clues} to go, time {}.",
            clock(self.session.game().progress().seconds)
        )
    }

    pub(super) fn entry_at(&self, pos: Pos) -> Option<usize> {
        let ids = self.session.puzzle().entries_at(pos);
        self.current.filter(|id| ids.contains(id)).or(ids.first().copied())
    }

    pub(super) fn describe_at(&self, pos: Pos) -> String {
        self.entry_at(pos).map(|entry| self.describe(entry)).unwrap_or_default()
    }

    pub(super) fn describe_all(&self, ids: Vec<usize>, otherwise: &str) -> String {
        if ids.is_empty() {
            otherwise.into()
        } else {
            ids.into_iter().map(|id| self.describe(id)).collect::<Vec<_>>().join("\n")
        }
    }

    pub(super) fn letters(&self, entry: usize) -> String {
        let cells = &self.session.puzzle().entries()[entry].cells;
        spell(
            &cells.iter().map(|&pos| self.session.game().shown(pos).to_owned()).collect::<Vec<_>>(),
        )
    }

    /// Such as "1 Across. Purring pet. 3 letters: C, blank, T."
    pub(super) fn describe(&self, id: usize) -> String {
        let puzzle = self.session.puzzle();
        let entry = &puzzle.entries()[id];
        let linked = puzzle.linked(id);
        let clued_entry = if entry.clue.is_some() { entry } else { &puzzle.entries()[linked[0]] };
        let mut text = format!(
            "{}. {} {}: {}.",
            entry.name(),
            clue_sentence(clued_entry),
            count(entry.cells.len(), "letter"),
            self.letters(id)
        );
        let progress = self.session.game().progress();
        let other_parts = linked.iter().filter(|&&part| part != id);
        let remarks = [
            ("Circled:", places_where(entry, |pos| puzzle.grid()[pos].circled)),
            ("Shaded:", places_where(entry, |pos| puzzle.grid()[pos].shade.is_some())),
            ("Wrong:", places_where(entry, |pos| progress.get(pos).wrong)),
            ("Linked with", other_parts.map(|&part| puzzle.entries()[part].name()).collect()),
        ];
        for (label, items) in remarks {
            if !items.is_empty() {
                text += &format!(" {label} {}.", items.join(", "));
            }
        }
        text
    }
}

fn clue_sentence(entry: &Entry) -> String {
    let mut clue = entry.full_clue().plain();
    // Screen readers skip a row of underscores, or spell it out.
    while clue.contains("__") {
        clue = clue.replace("__", "_");
    }
    let clue = if clue.is_empty() { "No clue".into() } else { clue.replace('_', "blank") };
    if clue.ends_with(['.', '?', '!']) { clue } else { clue + "." }
}

/// Such as "letter 2", for each of an entry's cells that passes the test.
fn places_where(entry: &Entry, test: impl Fn(Pos) -> bool) -> Vec<String> {
    (1..)
        .zip(&entry.cells)
        .filter(|&(_, &pos)| test(pos))
        .map(|(at, _)| format!("letter {at}"))
        .collect()
}
