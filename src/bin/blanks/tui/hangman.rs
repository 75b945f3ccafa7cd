//! Hangman on the full screen.

use std::time::Duration;

use blanks::hangman::{Board, Guess, State};
use blanks::play::{Hint, Opponent};
use blanks::text::capitals;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Position;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::screen::append;
use super::widgets::{self, prose};
use super::{Flow, Input, Screen, Theme, banner};
use crate::console::count;
use crate::prose::hangman as sentences;
use crate::prose::picture::Picture;
use crate::session::hangman::Table;

const MAX_TYPED: usize = 200;
/// The rows that all but the large letters take, and the least screen that gets those.
const SCENE_ROWS: usize = 22;
const LARGE: (u16, u16) = (100, 28);

pub struct Hangman {
    table: Table,
    is_turkish: bool,
    /// The secret word so far, while it is being typed.
    secret: Option<String>,
    /// A guess at the whole word, while it is being typed.
    attempt: Option<String>,
    clue: String,
    message: String,
}

/// The picture above any large letters and some text, in the middle of the screen. The picture goes if room is short.
pub fn draw_scene(
    buffer: &mut Buffer,
    picture: Option<Picture>,
    board: Option<&Board>,
    large: Vec<Line>,
    text: Vec<Line>,
) {
    let area = buffer.area;
    let body = widgets::body(area);
    let (misses, allowed) = board.map_or((0, 1), |board| (board.misses(), board.allowed()));
    let mut lines: Vec<Line> =
        picture.unwrap_or_default().rows(misses, allowed).into_iter().map(Line::from).collect();
    lines.push(Line::default());
    if lines.len() + text.len() > body.height.into() {
        lines.clear();
    }
    // A fixed height keeps the word still while messages come and go.
    let height = (lines.len() + large.len() + text.len()).max(19 + large.len());
    lines.extend(large.into_iter().chain(text));
    widgets::lines(
        buffer,
        widgets::centred(body, body.width.into(), height),
        lines.into_iter().map(Line::centered),
    );
}

impl Hangman {
    pub fn new(table: Table) -> Self {
        let secret = (table.rounds.terms().opponent == Opponent::Secret).then(String::new);
        let is_turkish = table.rounds.alphabet().contains(&'ı');
        Self {
            is_turkish,
            table,
            secret,
            attempt: None,
            clue: String::new(),
            message: String::new(),
        }
    }

    /// The list's alphabet, and any other letters tried. A hit is in brackets, and a miss is struck out.
    fn alphabet(&self, theme: &Theme, width: usize) -> Vec<Line<'static>> {
        let board = self.table.rounds.board();
        let mut others: Vec<char> =
            board.shown().iter().flatten().chain(board.missed()).copied().collect();
        let alphabet = self.table.rounds.alphabet();
        others.retain(|c| c.is_alphabetic() && !alphabet.contains(c));
        others.sort_unstable();
        others.dedup();
        let key = |letter: char| match self.capitals(&letter.to_string()) {
            text if board.missed().contains(&letter) => {
                Span::styled(format!("-{text}-"), theme.wrong.crossed_out())
            }
            text if board.shows(letter) => Span::styled(format!("[{text}]"), theme.chosen),
            text => format!(" {text} ").into(),
        };
        let keys: Vec<Span> = alphabet.iter().copied().chain(others).map(key).collect();
        keys.chunks((width / 3).clamp(1, 13)).map(|keys| keys.to_vec().into()).collect()
    }

    /// Turkish has its own capital for each of i and ı.
    fn capitals(&self, text: &str) -> String {
        capitals(&if self.is_turkish { text.replace('i', "İ") } else { text.into() })
    }

    /// The word in large letters, where there is room for them.
    fn large_word(&self, area: ratatui::layout::Rect) -> Vec<Line<'static>> {
        let (rounds, board) = (&self.table.rounds, self.table.rounds.board());
        let shown = board.shown().iter().map(|c| c.unwrap_or('_')).collect();
        let word = self.capitals(&if board.state() == State::Lost { rounds.word() } else { shown });
        let room = usize::from(area.height).saturating_sub(SCENE_ROWS);
        let rows = banner::rows(&word, area.width.into(), room)
            .filter(|_| area.width >= LARGE.0 && area.height >= LARGE.1);
        rows.into_iter().flatten().map(Line::from).collect()
    }

    fn try_word(&mut self, word: &str) {
        self.message = match self.table.guess(word) {
            Guess::Hit => String::new(),
            Guess::Miss => format!("It is not {}.", capitals(word)),
            Guess::Repeat => format!("You have tried {} already.", capitals(word)),
            Guess::Ignored => "That has the wrong number of letters, and costs nothing.".into(),
        };
    }

    fn game_text(&self, theme: &Theme, width: usize) -> Vec<Line<'static>> {
        let (board, word) = (self.table.rounds.board(), self.table.rounds.answer());
        let mut text = widgets::wrap(
            &[Span::styled(self.capitals(&board.to_string()), Style::new().bold())],
            width,
            0,
        );
        text.push(Line::default());
        text.extend(self.alphabet(theme, width));
        text.push(Line::default());
        let (verdict, clue) = match board.state() {
            State::Playing => {
                let left = format!("{} left", count(board.allowed() - board.misses(), "miss"));
                let attempt = self
                    .attempt
                    .as_ref()
                    .map(|typed| format!("The whole word: {}_", capitals(typed)));
                (attempt.unwrap_or(left), self.clue.clone())
            }
            end => {
                let verdict = if end == State::Won { "You won!" } else { "You lost!" };
                (
                    format!("{verdict} The word was: {word}"),
                    self.table
                        .rounds
                        .clue()
                        .map(|clue| format!("Clue: {clue}"))
                        .unwrap_or_default(),
                )
            }
        };
        text.extend([&verdict, &clue].into_iter().flat_map(|part| prose(part, width)));
        text
    }

    fn type_secret(&mut self, key: KeyCode) {
        let Some(secret) = &mut self.secret else { return };
        match key {
            _ if Input::Key(key).edit(secret, MAX_TYPED) => {}
            KeyCode::Enter if self.table.rounds.deal_secret(secret) => self.secret = None,
            KeyCode::Enter => self.message = "The word needs at least one letter.".into(),
            _ => {}
        }
    }
}

impl Screen for Hangman {
    fn draw(&mut self, buffer: &mut Buffer, theme: &Theme) -> Option<Position> {
        let (area, terms) = (buffer.area, self.table.rounds.terms());
        let width = usize::from(area.width);
        let name = if terms.opponent == Opponent::Evil { "Evil Hangman" } else { "Hangman" };
        let level = terms.level.map(|level| format!("{level:?}").to_lowercase());
        let details: String =
            terms.category.iter().chain(&level).map(|detail| format!("  {detail}")).collect();
        widgets::header(
            buffer,
            area,
            Line::from(vec![name.bold(), details.into()]),
            &sentences::record(self.table.record),
        );

        let (mut text, keys) = match &self.secret {
            Some(secret) => {
                let stars = "*".repeat(secret.chars().count());
                (
                    prose(&format!("Type the secret word, which stays hidden.\n\n{stars}_"), width),
                    vec![("Enter", "start"), ("Backspace", "erase"), ("Esc", "home")],
                )
            }
            None => {
                let keys = match self.table.rounds.board().state() {
                    _ if self.attempt.is_some() => vec![("Enter", "guess"), ("Esc", "cancel")],
                    State::Playing => vec![
                        ("Letters", "guess"),
                        ("Enter", "whole word"),
                        ("?", "hint"),
                        ("Esc", "home"),
                    ],
                    _ => vec![("Enter", "play again"), ("q", "quit"), ("Esc", "home")],
                };
                (self.game_text(theme, width), keys)
            }
        };
        text.extend(
            [&self.message]
                .into_iter()
                .chain(&self.table.notices)
                .flat_map(|part| prose(part, width)),
        );
        draw_scene(
            buffer,
            self.table.picture,
            Some(self.table.rounds.board()).filter(|_| self.secret.is_none()),
            if self.secret.is_none() { self.large_word(area) } else { Vec::new() },
            text,
        );
        widgets::footer(buffer, area, &[keys, vec![("^Q", "quit")]].concat());
        None
    }

    fn handle(&mut self, input: Input) -> Flow {
        self.message.clear();
        self.table.notices.clear();
        let playing = self.table.rounds.board().state() == State::Playing;
        if let Some(mut typed) = self.attempt.take() {
            match input {
                Input::Key(KeyCode::Enter) if !typed.trim().is_empty() => {
                    self.try_word(typed.trim())
                }
                Input::Key(KeyCode::Enter | KeyCode::Esc) => {}
                _ => {
                    input.edit(&mut typed, MAX_TYPED);
                    self.attempt = Some(typed);
                }
            }
            return Flow::Stay;
        }
        match input {
            Input::Key(KeyCode::Esc) | Input::Ctrl('o') => return Flow::Leave,
            Input::Key(key) if self.secret.is_some() => self.type_secret(key),
            Input::Key(KeyCode::Char('?') | KeyCode::F(1)) if playing => {
                match self.table.rounds.hint() {
                    Hint::Clue(clue) => self.clue = format!("Clue: {clue}"),
                    Hint::Letters(advice) => self.message = sentences::advice(&advice),
                    _ => {}
                }
            }
            Input::Key(KeyCode::Enter) if playing => self.attempt = Some(String::new()),
            Input::Key(KeyCode::Char(letter)) if playing => {
                let guess = self.table.guess(&letter.to_string());
                if guess == Guess::Repeat {
                    self.message =
                        format!("You have tried {} already.", capitals(&letter.to_string()));
                }
            }
            Input::Key(KeyCode::Char('q' | 'Q')) => return Flow::Quit,
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) if !playing => {
                self.table.rounds.deal();
                self.clue.clear();
                self.secret =
                    (self.table.rounds.terms().opponent == Opponent::Secret).then(String::new);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn paste(&mut self, text: &str) {
        match &mut self.secret {
            Some(secret) => append(secret, text, MAX_TYPED),
            None if self.table.rounds.board().state() == State::Playing => {
                append(self.attempt.get_or_insert_default(), text, MAX_TYPED)
            }
            None => {}
        }
    }

    fn tick(&mut self) -> Option<Duration> {
        self.table.settle(false).then_some(Duration::from_millis(20))
    }

    fn close(mut self: Box<Self>) -> Vec<String> {
        self.table.notices.clear();
        self.table.settle(true);
        std::mem::take(&mut self.table.notices)
    }
}
