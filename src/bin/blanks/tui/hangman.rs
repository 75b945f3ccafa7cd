//! Hangman on the full screen.

use blanks::hangman::{Board, Guess, State};
use blanks::text::capitals;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::widgets::{self, prose};
use super::{Flow, Input, Screen, Theme};
use crate::console::count;
use crate::play::picture::Picture;
use crate::play::sitting::{Hint, Opponent, Sitting};

pub struct Hangman {
    sitting: Sitting,
    /// The secret word so far, while it is being typed.
    secret: Option<String>,
    clue: String,
    message: String,
}

/// The picture above some text, in the middle of the screen. The picture goes if room is short.
pub fn draw_scene(
    buffer: &mut Buffer,
    picture: Option<Picture>,
    board: Option<&Board>,
    text: Vec<Line>,
) {
    let area = buffer.area;
    let body = widgets::below(Rect { height: area.height.saturating_sub(1), ..area }, 1);
    let (misses, allowed) = board.map_or((0, 1), |board| (board.missed().len(), board.allowed()));
    let mut lines: Vec<Line> =
        picture.unwrap_or_default().rows(misses, allowed).into_iter().map(Line::from).collect();
    lines.push(Line::default());
    if lines.len() + text.len() > body.height.into() {
        lines.clear();
    }
    // A fixed height keeps the word still while messages come and go.
    let height = (lines.len() + text.len()).max(19);
    lines.extend(text);
    widgets::lines(
        buffer,
        widgets::centred(body, body.width.into(), height),
        lines.into_iter().map(Line::centered),
    );
}

impl Hangman {
    pub fn new(sitting: Sitting) -> Self {
        let secret = (sitting.settings.opponent == Opponent::Secret).then(String::new);
        Self { sitting, secret, clue: String::new(), message: String::new() }
    }

    /// A to Z, and any other letters tried. A hit is in brackets, and a miss is struck out.
    fn alphabet(&self, theme: &Theme, width: usize) -> Vec<Line<'static>> {
        let board = self.sitting.board();
        let mut others: Vec<char> =
            board.shown().iter().flatten().chain(board.missed()).copied().collect();
        others.retain(|c| c.is_alphabetic() && !c.is_ascii());
        others.sort_unstable();
        others.dedup();
        let key = |letter: char| match capitals(&letter.to_string()) {
            text if board.missed().contains(&letter) => {
                Span::styled(format!("-{text}-"), theme.wrong.crossed_out())
            }
            text if board.shows(letter) => Span::styled(format!("[{text}]"), theme.chosen),
            text => format!(" {text} ").into(),
        };
        let keys: Vec<Span> = ('a'..='z').chain(others).map(key).collect();
        keys.chunks((width / 3).clamp(1, 13)).map(|keys| keys.to_vec().into()).collect()
    }

    fn game_text(&self, theme: &Theme, width: usize) -> Vec<Line<'static>> {
        let (board, word) = (self.sitting.board(), self.sitting.word());
        let mut text = widgets::wrap(
            &[Span::styled(capitals(&board.to_string()), Style::new().bold())],
            width,
            0,
        );
        text.push(Line::default());
        text.extend(self.alphabet(theme, width));
        text.push(Line::default());
        let (verdict, clue) = match board.state() {
            State::Playing => (
                format!("{} left", count(board.allowed() - board.missed().len(), "miss")),
                self.clue.clone(),
            ),
            end => {
                let verdict = if end == State::Won { "You won!" } else { "You lost!" };
                (
                    format!("{verdict} The word was: {word}"),
                    self.sitting.clue().map(|clue| format!("Clue: {clue}")).unwrap_or_default(),
                )
            }
        };
        text.extend([&verdict, &clue].into_iter().flat_map(|part| prose(part, width)));
        text
    }

    fn type_secret(&mut self, key: KeyCode) {
        let Some(secret) = &mut self.secret else { return };
        match key {
            KeyCode::Char(c) if secret.len() < 200 => secret.push(c),
            KeyCode::Backspace => drop(secret.pop()),
            KeyCode::Enter if self.sitting.deal_secret(secret) => self.secret = None,
            KeyCode::Enter => self.message = "The word needs at least one letter.".into(),
            _ => {}
        }
    }
}

impl Screen for Hangman {
    fn draw(&mut self, buffer: &mut Buffer, theme: &Theme) -> Option<Position> {
        let (area, settings) = (buffer.area, &self.sitting.settings);
        let width = usize::from(area.width);
        let name = if settings.opponent == Opponent::Evil { "Evil Hangman" } else { "Hangman" };
        let level = settings.level.map(|level| format!("{level:?}").to_lowercase());
        let details: String =
            settings.category.iter().chain(&level).map(|detail| format!("  {detail}")).collect();
        widgets::header(
            buffer,
            area,
            Line::from(vec![name.bold(), details.into()]),
            &self.sitting.record.to_string(),
        );

        let (mut text, keys) = match &self.secret {
            Some(secret) => {
                let stars = "*".repeat(secret.chars().count());
                (
                    prose(&format!("Type the secret word, which stays hidden.\n\n{stars}_"), width),
                    [("Enter", "start"), ("Backspace", "erase")],
                )
            }
            None if self.sitting.board().state() == State::Playing => {
                (self.game_text(theme, width), [("A-Z", "guess"), ("?", "hint")])
            }
            None => (self.game_text(theme, width), [("Enter", "play again"), ("q", "quit")]),
        };
        text.extend(
            [&self.message]
                .into_iter()
                .chain(&self.sitting.notices)
                .flat_map(|part| prose(part, width)),
        );
        draw_scene(
            buffer,
            settings.picture,
            Some(self.sitting.board()).filter(|_| self.secret.is_none()),
            text,
        );
        widgets::footer(buffer, area, &[keys[0], keys[1], ("Esc", "home"), ("^Q", "quit")]);
        None
    }

    fn handle(&mut self, input: Input) -> Flow {
        self.message.clear();
        self.sitting.notices.clear();
        let playing = self.sitting.board().state() == State::Playing;
        match input {
            Input::Key(KeyCode::Esc) | Input::Ctrl('o') => return Flow::Leave,
            Input::Key(key) if self.secret.is_some() => self.type_secret(key),
            Input::Key(KeyCode::Char('?') | KeyCode::F(1)) if playing => {
                match self.sitting.hint() {
                    Hint::Clue(clue) => self.clue = clue,
                    Hint::Letter(advice) => self.message = advice,
                }
            }
            Input::Key(KeyCode::Char(letter)) if playing => {
                let guess = self.sitting.guess(letter);
                if guess == Guess::Repeat {
                    self.message =
                        format!("You have tried {} already.", capitals(&letter.to_string()));
                }
            }
            Input::Key(KeyCode::Char('q' | 'Q')) => return Flow::Quit,
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) if !playing => {
                self.sitting.deal();
                self.clue.clear();
                self.secret =
                    (self.sitting.settings.opponent == Opponent::Secret).then(String::new);
            }
            _ => {}
        }
        Flow::Stay
    }
}
