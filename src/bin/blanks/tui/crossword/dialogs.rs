//! What keys do in the modes other than solving.

use blanks::play::Move;
use blanks::solve::Scope;
use ratatui::crossterm::event::KeyCode;

use super::state::{Crossword, Mode, WordHelp};
use crate::session::crossword::Aid;
use crate::tui::Input;
use crate::tui::screen::append;

/// The most characters that a box takes.
const MAX_TYPED: usize = 40;
const ENTER: Input = Input::Key(KeyCode::Enter);

/// The letter of a key in lower case. Control may still be held from the key that opened the dialog.
fn letter(input: Input) -> Option<char> {
    match input {
        Input::Key(KeyCode::Char(c)) | Input::Ctrl(c) => Some(c.to_ascii_lowercase()),
        _ => None,
    }
}

impl Crossword {
    /// The mode is `Solving` on entry, and stays so if the dialog ends.
    pub(super) fn answer_dialog(&mut self, mode: Mode, input: Input) {
        match mode {
            Mode::Solving => {}
            Mode::Paused => self.session.set_paused(false),
            _ if input == Input::Key(KeyCode::Esc) => {}
            Mode::Rebus(text) => self.answer_rebus(text, input),
            Mode::GoTo { typed, at } if input == ENTER => match self.clues_named(&typed).get(at) {
                Some(&entry) => self.play(Move::Entry(entry)),
                None => self.message = format!("There is no clue {typed}."),
            },
            Mode::GoTo { mut typed, at } => {
                let edited = input.edit(&mut typed, MAX_TYPED);
                let at =
                    if edited { 0 } else { input.scrolled(at, self.clues_named(&typed).len()) };
                self.mode = Mode::GoTo { typed, at };
            }
            Mode::Words(help) => self.answer_words(help, input),
            Mode::Scope(aid) => self.answer_scope(aid, input),
            Mode::Confirm(aid) if letter(input) == Some('y') => self.assist(aid, Scope::Puzzle),
            Mode::Confirm(_) => {}
            Mode::Reading { title, text, scroll } => {
                // Any key that would not move a place in an endless list closes the text.
                let is_scrolling = input.scrolled(1, usize::MAX) != 1;
                if is_scrolling {
                    let scroll = input.scrolled(scroll, self.drawn.scroll_limit + 1);
                    self.mode = Mode::Reading { title, text, scroll };
                }
            }
        }
    }

    pub(super) fn paste_in_mode(&mut self, text: &str) {
        match &mut self.mode {
            Mode::Solving => self.play(Move::Paste(text.into())),
            Mode::Rebus(typed) => append(typed, text, MAX_TYPED),
            Mode::GoTo { typed, at } | Mode::Words(WordHelp { typed, at, .. }) => {
                append(typed, text, MAX_TYPED);
                *at = 0;
            }
            _ => {}
        }
    }

    fn assist(&mut self, aid: Aid, scope: Scope) {
        self.play(Move::Act(aid.on(scope)));
    }

    /// Besides the keys that are shown, L is taken for "letter" and W for "word".
    fn answer_scope(&mut self, aid: Aid, input: Input) {
        let square = Scope::Square(self.cursor().pos);
        match letter(input) {
            Some('s' | 'l') => self.assist(aid, square),
            Some('e' | 'w') => self.assist(aid, self.cursor().entry.map_or(square, Scope::Answer)),
            Some('p') if aid == Aid::Check => self.assist(aid, Scope::Puzzle),
            Some('p') => self.mode = Mode::Confirm(aid),
            _ => self.mode = Mode::Scope(aid),
        }
    }

    fn answer_rebus(&mut self, mut text: String, input: Input) {
        if !matches!(input, Input::Key(KeyCode::Enter | KeyCode::Insert | KeyCode::Tab)) {
            input.edit(&mut text, MAX_TYPED);
            self.mode = Mode::Rebus(text);
        } else if !text.trim().is_empty() {
            self.play(Move::Type(text));
        } else if self.session.game().shown(self.cursor().pos).chars().count() > 1 {
            // An emptied box erases the rebus that it was opened on, but spares a plain letter.
            self.play(Move::Delete);
        }
    }

    fn answer_words(&mut self, mut help: WordHelp, input: Input) {
        if input == ENTER {
            if let Some((fit, entry)) = help.shown().get(help.at).zip(self.cursor().entry) {
                self.play(Move::Act(fit.action(self.session.game(), entry)));
            }
            return;
        }
        if input == Input::Key(KeyCode::Tab) {
            help.anagram = !help.anagram;
            help.at = 0;
        } else if input.edit(&mut help.typed, MAX_TYPED) {
            help.at = 0;
        } else {
            help.at = input.scrolled(help.at, help.shown().len());
        }
        self.mode = Mode::Words(help);
    }
}
