//! The state of a game, in sentences.

use blanks::puzzle::Pos;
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
    pub waiting: Option<String>,
}

impl Speaker<'_> {
    pub(super) fn listed(&self) -> Vec<usize> {
        self.session.puzzle().clue_lists().into_iter().flat_map(|(_, ids)| ids).collect()
    }

    pub(super) fn unsolved(&self) -> Vec<usize> {
        let (game, puzzle) = (self.session.game(), self.session.puzzle());
        let marked = |id: usize| {
            puzzle.entries()[id].cells.iter().any(|&pos| game.progress().get(pos).wrong)
        };
        self.listed()
            .into_iter()
            .filter(|&id| {
                puzzle.linked(id).into_iter().any(|part| !game.is_filled(part) || marked(part))
            })
            .collect()
    }

    pub(super) fn status(&self) -> String {
        let ((filled, all), clues) =
            (self.session.game().filled(), count(self.unsolved().len(), "clue"));
        format!(
            "{filled} of {all} squares filled, {clues} to go, time {}.",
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
        let (entry, linked) = (&puzzle.entries()[id], puzzle.linked(id));
        let mut clue =
            puzzle.entries()[if entry.clue.is_some() { id } else { linked[0] }].full_clue().plain();
        // Screen readers skip a row of underscores, or spell it out.
        while clue.contains("__") {
            clue = clue.replace("__", "_");
        }
        let clue = if clue.is_empty() { "No clue".into() } else { clue.replace('_', "blank") };
        let stop = if clue.ends_with(['.', '?', '!']) { "" } else { "." };
        let mut text = format!(
            "{}. {clue}{stop} {}: {}.",
            entry.name(),
            count(entry.cells.len(), "letter"),
            self.letters(id)
        );
        let mut add = |label: &str, items: Vec<String>| {
            if !items.is_empty() {
                text += &format!(" {label} {}.", items.join(", "));
            }
        };
        let places = |test: &dyn Fn(Pos) -> bool| {
            (1..)
                .zip(&entry.cells)
                .filter(|&(_, &pos)| test(pos))
                .map(|(at, _)| format!("letter {at}"))
                .collect()
        };
        add("Circled:", places(&|pos| puzzle.grid()[pos].circled));
        add("Shaded:", places(&|pos| puzzle.grid()[pos].shade.is_some()));
        add("Wrong:", places(&|pos| self.session.game().progress().get(pos).wrong));
        add(
            "Linked with",
            linked
                .iter()
                .filter(|&&part| part != id)
                .map(|&part| puzzle.entries()[part].name())
                .collect(),
        );
        text
    }
}
