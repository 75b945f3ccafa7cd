//! What keys do in the modes other than solving.

use blanks::solve::{Action, Scope};
use ratatui::crossterm::event::KeyCode;

use super::{Aid, Crossword, Mode};
use crate::play::fits::{self, Fit};
use crate::tui::Input;

/// The most characters that a box takes.
const MAX_TYPED: usize = 40;
const PAGE: usize = 10;

/// Edits a line of text, and returns whether the input was for that.
fn edit(typed: &mut String, input: Input) -> bool {
    match input {
        Input::Key(KeyCode::Char(c)) if typed.chars().count() < MAX_TYPED => typed.push(c),
        Input::Key(KeyCode::Backspace) => drop(typed.pop()),
        _ => return false,
    }
    true
}

/// A place in a list of `count` items, after an input.
fn scrolled(at: usize, count: usize, input: Input) -> usize {
    let moved = match input {
        Input::Key(KeyCode::Down | KeyCode::Tab) | Input::Wheel(true) => at + 1,
        Input::Key(KeyCode::Up | KeyCode::BackTab) | Input::Wheel(false) => at.saturating_sub(1),
        Input::Key(KeyCode::PageDown | KeyCode::Right) => at + PAGE,
        Input::Key(KeyCode::PageUp | KeyCode::Left) => at.saturating_sub(PAGE),
        _ => at,
    };
    moved.min(count.saturating_sub(1))
}

pub fn words_starting<'a>(fits: &'a [Fit], typed: &str) -> Vec<&'a Fit> {
    let typed = typed.to_lowercase();
    fits.iter().filter(|fit| fit.word.starts_with(&typed)).collect()
}

impl Crossword {
    /// The entries that typed text could name: exact matches, then labels that start with it.
    pub(super) fn clues_named(&self, typed: &str) -> Vec<usize> {
        let (puzzle, typed) = (self.session.puzzle(), typed.trim());
        let mut ids = puzzle.find_entries(typed);
        let longer =
            |id: &usize| puzzle.entries()[*id].label.starts_with(typed) && !ids.contains(id);
        let longer: Vec<usize> = self.order.ids.iter().copied().filter(longer).collect();
        ids.extend(longer);
        ids
    }

    /// The mode is `Solving` on entry, and stays so if the dialog ends.
    pub(super) fn answer_dialog(&mut self, mode: Mode, input: Input) {
        let (enter, escape) =
            (input == Input::Key(KeyCode::Enter), input == Input::Key(KeyCode::Esc));
        let letter = match input {
            Input::Key(KeyCode::Char(c)) | Input::Ctrl(c) => c.to_ascii_lowercase(),
            _ => '\0',
        };
        match mode {
            Mode::Solving => {}
            Mode::Paused => self.session.set_paused(false),
            Mode::Rebus(text)
                if enter
                    || input == Input::Key(KeyCode::Insert)
                    || input == Input::Key(KeyCode::Tab) =>
            {
                if text.trim().is_empty() {
                    self.erase_if_rebus()
                } else {
                    self.write(text)
                }
            }
            _ if escape => {}
            Mode::Rebus(mut text) => {
                edit(&mut text, input);
                self.mode = Mode::Rebus(text);
            }
            Mode::GoTo { typed, at } if enter => match self.clues_named(&typed).get(at) {
                Some(&entry) => self.cursor.enter(self.session.game(), entry),
                None => self.message = format!("There is no clue {typed}."),
            },
            Mode::GoTo { mut typed, at } => {
                let at = if edit(&mut typed, input) {
                    0
                } else {
                    scrolled(at, self.clues_named(&typed).len(), input)
                };
                self.mode = Mode::GoTo { typed, at };
            }
            Mode::Words { fits, typed, at } if enter => {
                if let Some((fit, entry)) =
                    words_starting(&fits, &typed).get(at).zip(self.cursor.entry)
                {
                    self.apply(Action::Enter {
                        entry,
                        text: fits::as_answer(self.session.game(), entry, &fit.word),
                    });
                }
            }
            Mode::Words { fits, mut typed, at } => {
                let at = if edit(&mut typed, input) {
                    0
                } else {
                    scrolled(at, words_starting(&fits, &typed).len(), input)
                };
                self.mode = Mode::Words { fits, typed, at };
            }
            Mode::Scope(aid) => match (letter, self.cursor.entry) {
                ('s' | 'l', _) | ('e' | 'w', None) => {
                    self.assist(aid, Scope::Square(self.cursor.pos))
                }
                ('e' | 'w', Some(entry)) => self.assist(aid, Scope::Entry(entry)),
                ('p', _) if aid == Aid::Check => self.assist(aid, Scope::Puzzle),
                ('p', _) => self.mode = Mode::Confirm(aid),
                _ => self.mode = mode,
            },
            Mode::Confirm(aid) if letter == 'y' => self.assist(aid, Scope::Puzzle),
            Mode::Confirm(_) => {}
            Mode::Reading { title, text, scroll } => {
                let moves = scrolled(1, usize::MAX, input) != 1;
                if moves {
                    let scroll = scrolled(scroll, self.drawn.scroll_limit + 1, input);
                    self.mode = Mode::Reading { title, text, scroll };
                }
            }
        }
    }

    /// An emptied rebus box erases the rebus that it was opened on, but spares a plain letter.
    fn erase_if_rebus(&mut self) {
        if self.session.game().shown(self.cursor.pos).chars().count() > 1 {
            self.erase();
        }
    }
}
