//! The clue view: the title and the clues in a list, with one of them being edited below it.

use anyhow::Result;
use blanks::construct::borrow_clues;
use blanks::construct::edit::Change;
use blanks::play::Move;
use blanks::puzzle::{Entry, Metadata};
use blanks::words::bank;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::keys::Own;
use super::state::{Ask, Clues, Drawn, Editor, Mode};
use crate::console::count;
use crate::settings::keys::Command;
use crate::tui::field::Field;
use crate::tui::widgets::{self, below, column, small};
use crate::tui::{Input, Theme};

const DETAILS: [&str; 4] = ["Title", "Author", "Copyright", "Notes"];
/// The rows for the text being edited, and the most for the clues on offer.
const TEXT_ROWS: usize = 2;
const OFFER_ROWS: usize = 4;

pub const KEYS: [(&str, &str); 7] = [
    ("Enter", "next"),
    ("Tab", "offers"),
    ("^T", "lengths"),
    ("^G", "link"),
    ("^F", "bank"),
    ("^P", "title"),
    ("Esc", "grid"),
];

fn detail(meta: &mut Metadata, at: usize) -> &mut String {
    match at {
        0 => &mut meta.title,
        1 => &mut meta.author,
        2 => &mut meta.copyright,
        _ => &mut meta.notes,
    }
}

/// Such as `17a`.
fn short_name(entry: &Entry) -> String {
    entry.label.clone()
        + &entry.list_name().chars().take(1).flat_map(char::to_lowercase).collect::<String>()
}

impl Editor {
    fn entry_of_row(&self, at: usize) -> Option<usize> {
        self.document().clued_entries().get(at.checked_sub(DETAILS.len())?).copied()
    }

    /// The clues for an entry's answer: the word list's, and then the bank's, which are marked true.
    fn offers(&self, entry: usize) -> Vec<(String, bool)> {
        let Some(answer) = self.document().whole_answer(entry) else { return Vec::new() };
        let own = self
            .session
            .words
            .clue(&answer)
            .map(|clue| (blanks::text::printable(clue).into_owned(), false));
        own.into_iter()
            .chain(bank::clues(&answer).into_iter().map(|clue| (clue.into(), true)))
            .collect()
    }

    /// Opens it at an entry, or else at the cursor's.
    pub(super) fn open_clues(&mut self, entry: Option<usize>) {
        let (document, ids) = (self.document(), self.document().clued_entries());
        let head = entry.or(document.entry()).map(|id| self.puzzle().linked(id)[0]);
        let at = DETAILS.len() + ids.iter().position(|&id| Some(id) == head).unwrap_or(0);
        self.go_to_row(at.min(DETAILS.len() + ids.len() - 1));
    }

    fn go_to_row(&mut self, at: usize) {
        let text = match self.entry_of_row(at) {
            Some(entry) => {
                let _ = self.session.play(Move::Entry(entry));
                self.document().clue_text(entry)
            }
            None => {
                // A move ends the step that one field's changes make.
                let _ = self.session.play(Move::Square(self.document().pos()));
                detail(&mut self.puzzle().meta().clone(), at).clone()
            }
        };
        self.mode = Mode::Clues(Clues { at, field: Field::new(&text) });
    }

    /// Puts the text being edited in the document.
    pub(super) fn take_row(&mut self) -> Result<()> {
        let Mode::Clues(Clues { at, field }) = &self.mode else { return Ok(()) };
        let (at, text) = (*at, field.text());
        let change = match self.entry_of_row(at) {
            Some(entry) => {
                let borrowed = self.puzzle().entries()[entry].is_borrowed()
                    && self.document().clue_text(entry) == text.trim();
                Change::Clue { entry, text, borrowed }
            }
            None => {
                let mut meta = self.puzzle().meta().clone();
                *detail(&mut meta, at) = text;
                Change::Details(meta.into())
            }
        };
        self.session.apply(change).inspect_err(|_| self.go_to_row(at))
    }

    pub(super) fn answer_clues(&mut self, mut view: Clues, input: Input) -> Result<()> {
        let (at, entry, rows) = (
            view.at,
            self.entry_of_row(view.at),
            DETAILS.len() + self.document().clued_entries().len(),
        );
        let is_typed = matches!(input, Input::Key(KeyCode::Char(_)));
        let travel = input
            .key()
            .and_then(|key| self.settings.keys.command(key))
            .filter(|command| !is_typed && matches!(command, Command::Undo | Command::Redo));
        let is_edited = travel.is_none() && view.field.edit(input);
        self.mode = Mode::Clues(view);
        match (input, entry) {
            _ if is_edited => self.take_row()?,
            _ if travel.is_some() => {
                self.travel(travel == Some(Command::Undo))?;
                if at < DETAILS.len() { self.go_to_row(at) } else { self.open_clues(None) }
            }
            (Input::Key(KeyCode::Esc) | Input::Ctrl('n'), _) => self.mode = Mode::Editing,
            (Input::Ctrl('s'), _) => self.run(Own::Save)?,
            (Input::Ctrl('p'), _) => self.go_to_row(0),
            (Input::Ctrl('f'), _) => self.borrow_the_rest(at)?,
            (Input::Key(KeyCode::Enter), _) => self.go_to_unclued(at),
            (Input::Key(KeyCode::Tab | KeyCode::BackTab), Some(entry)) => {
                self.take_offer(at, entry, input == Input::Key(KeyCode::Tab))?
            }
            (Input::Ctrl('t'), Some(entry)) => {
                let answer = self.document().whole_answer(entry).unwrap_or_default();
                let own = self.puzzle().entries()[entry].enumeration.clone();
                self.ask(
                    Ask::Enumeration(entry),
                    &own.unwrap_or(answer.chars().count().to_string()),
                );
            }
            (Input::Ctrl('g'), Some(entry)) => {
                let entries = self.puzzle().entries();
                let parts: Vec<String> = entries[entry]
                    .continued
                    .iter()
                    .map(|&part| short_name(&entries[part]))
                    .collect();
                self.ask(Ask::Link(entry), &parts.join(", "));
            }
            (Input::Click(position), _) => {
                self.go_to_row(widgets::item_at(&self.drawn.items, position).unwrap_or(at))
            }
            (Input::Key(KeyCode::Left | KeyCode::Right), _) => {}
            _ if input.scrolled(at, rows) != at => self.go_to_row(input.scrolled(at, rows)),
            _ => {}
        }
        Ok(())
    }

    fn go_to_unclued(&mut self, at: usize) {
        let (document, ids) = (self.document(), self.document().clued_entries());
        let is_wanting = |&row: &usize| {
            let id = ids[row - DETAILS.len()];
            !self.puzzle().entries()[id].has_clue() && document.whole_answer(id).is_some()
        };
        let rows = DETAILS.len()..DETAILS.len() + ids.len();
        let next = rows
            .clone()
            .filter(|&row| row > at)
            .chain(rows.clone().filter(|&row| row <= at))
            .find(is_wanting);
        match next {
            _ if at + 1 < DETAILS.len() => self.go_to_row(at + 1),
            Some(row) => self.go_to_row(row),
            None => {
                self.go_to_row((at + 1).min(rows.end - 1));
                self.message = "Every whole answer has a clue. ^P goes to the title.".into();
            }
        }
    }

    /// Steps through the offers. The constructor's own clue is one undo away.
    fn take_offer(&mut self, at: usize, entry: usize, forward: bool) -> Result<()> {
        let (offers, now) = (
            self.offers(entry),
            self.puzzle().entries()[entry].clue.as_ref().map(|clue| clue.plain()),
        );
        if offers.is_empty() {
            anyhow::bail!("there is no clue on offer for this answer");
        }
        let place = offers.iter().position(|offer| Some(&offer.0) == now.as_ref());
        let next = place
            .map_or(0, |place| (place + if forward { 1 } else { offers.len() - 1 }) % offers.len());
        let (text, borrowed) = offers[next].clone();
        self.go_to_row(at);
        self.session.apply(Change::Clue { entry, text, borrowed })?;
        self.go_to_row(at);
        Ok(())
    }

    fn borrow_the_rest(&mut self, at: usize) -> Result<()> {
        let borrowed = borrow_clues(self.puzzle(), &self.session.words, true)?;
        let taken = count(borrowed.answers.len(), "model-written clue");
        self.session.apply(Change::Puzzle(borrowed.puzzle.into()))?;
        self.go_to_row(at);
        self.message = format!(
            "Took {taken} and {} from your list; {} still to write.",
            borrowed.listed, borrowed.lacking
        );
        Ok(())
    }
}

pub fn draw(
    editor: &Editor,
    view: &Clues,
    body: Rect,
    buffer: &mut Buffer,
    theme: &Theme,
    drawn: &mut Drawn,
) {
    let (document, puzzle, ids) =
        (editor.document(), editor.puzzle(), editor.document().clued_entries());
    let answer = |id: usize| document.whole_answer(id).unwrap_or("(unfinished)".into());
    let answers = ids.iter().map(|&id| answer(id).width()).max().unwrap_or(0).clamp(4, 21);
    let item = |at: usize| match at.checked_sub(DETAILS.len()).map(|at| ids[at]) {
        None => format!(
            "{}   {}",
            column(DETAILS[at], answers + 5),
            detail(&mut puzzle.meta().clone(), at).replace('\n', " ")
        ),
        Some(id) => {
            let entry = &puzzle.entries()[id];
            let mark = if entry.is_borrowed() { '~' } else { ' ' };
            format!(
                "{:>4} {} {mark} {}",
                short_name(entry),
                column(&answer(id), answers),
                entry.full_clue().plain()
            )
        }
    };
    let foot = (1 + TEXT_ROWS + OFFER_ROWS).min(usize::from(body.height) / 2);
    let list = Rect { height: body.height - small(foot), ..body };
    drawn.items = widgets::list(
        buffer,
        list,
        (Some(view.at), theme.chosen),
        DETAILS.len() + ids.len(),
        &item,
    );

    let (entry, foot) = (editor.entry_of_row(view.at), below(body, list.height.into()));
    let heading = entry.map_or(DETAILS[view.at.min(DETAILS.len() - 1)].into(), |id| {
        let entry = &puzzle.entries()[id];
        let mark = if entry.is_borrowed() { "  ~ model-written, until you change it" } else { "" };
        format!("{} {}  {}{mark}", entry.shown_label(), entry.list_name(), answer(id))
    });
    widgets::lines(
        buffer,
        foot,
        [Line::from(format!("── {heading} {}", "─".repeat(foot.width.into()))).bold()],
    );
    let text = below(foot, 1);
    drawn.cursor =
        view.field.draw(buffer, Rect { height: text.height.min(small(TEXT_ROWS)), ..text });
    let offers = entry.map(|id| editor.offers(id)).unwrap_or_default();
    let offers: Vec<String> = offers
        .into_iter()
        .map(|(clue, is_banked)| if is_banked { format!("~ {clue}") } else { clue })
        .collect();
    let line = if offers.is_empty() {
        String::new()
    } else {
        format!("Tab takes (~ is model-written):  {}", offers.join("   "))
    };
    widgets::lines(buffer, below(text, TEXT_ROWS), widgets::prose(&line, foot.width.into()));
}
