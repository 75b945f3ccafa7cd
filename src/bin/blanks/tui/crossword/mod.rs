//! The crossword on the full screen: its state, and what each command does to it.

mod cells;
mod clues;
mod cursor;
mod dialogs;
mod keys;
mod layout;
mod popups;
mod view;

use std::time::Duration;

use blanks::solve::{Action, Outcome, Scope, Status};
use cursor::{Cursor, Order};
use keys::Command;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use unicode_width::UnicodeWidthStr;
use view::{Drawn, Target};

use super::{Flow, Input, Screen, Theme};
use crate::console::count;
use crate::play::fits::{self, Fit};
use crate::play::session::Session;

/// Something that can be done to a square, an entry or the whole puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aid {
    Check,
    Reveal,
    Clear,
}

enum Mode {
    Solving,
    /// Typing several letters for one square.
    Rebus(String),
    /// Choosing from the clues whose names start with what is typed.
    GoTo {
        typed: String,
        at: usize,
    },
    /// Choosing from the words that fit and start with what is typed.
    Words {
        fits: Vec<Fit>,
        typed: String,
        at: usize,
    },
    /// Choosing what to check, reveal or clear.
    Scope(Aid),
    /// Asking before the whole puzzle is revealed or cleared.
    Confirm(Aid),
    Reading {
        title: &'static str,
        text: String,
        scroll: usize,
    },
    Paused,
}

pub struct Crossword {
    session: Session,
    order: Order,
    cursor: Cursor,
    mode: Mode,
    pencil: bool,
    message: String,
    /// News of another window's letters, told again at the end since the next key clears a message.
    news: Vec<String>,
    /// The columns of the longest clue, which the layout leaves room for.
    longest_clue: usize,
    /// Whether digits are answers here, rather than a way to jump to a clue.
    has_digits: bool,
    /// What the last frame showed, and where.
    drawn: Drawn,
}

impl Crossword {
    pub fn new(session: Session) -> Self {
        let (puzzle, order) = (session.puzzle(), Order::new(session.puzzle()));
        let answers: Vec<&str> =
            puzzle.grid().open().filter_map(|pos| puzzle.grid()[pos].answer.as_deref()).collect();
        let mut screen = Self {
            cursor: Cursor::start(session.game(), &order),
            longest_clue: puzzle
                .entries()
                .iter()
                .map(|entry| entry.full_clue().plain().width())
                .max()
                .unwrap_or(0),
            has_digits: answers
                .iter()
                .any(|answer| answer.starts_with(|c: char| c.is_ascii_digit())),
            message: if puzzle.meta().notes.is_empty() {
                ""
            } else {
                "This puzzle has notes: ^N shows them."
            }
            .into(),
            order,
            mode: Mode::Solving,
            pencil: false,
            news: Vec::new(),
            drawn: Drawn::default(),
            session,
        };
        screen.take_notices();
        screen
    }

    fn take_notices(&mut self) -> Vec<String> {
        let notices = self.session.take_notices();
        if !notices.is_empty() {
            self.message = notices.join(" ");
        }
        notices
    }

    fn read(&mut self, title: &'static str, text: String) {
        self.mode = Mode::Reading { title, text, scroll: 0 };
    }

    fn apply(&mut self, action: Action) -> Outcome {
        let was_solved = self.session.game().status() == Status::Solved;
        let outcome = self.session.apply(action);
        if outcome == Outcome::NoSolution {
            self.message = Session::why_unchecked(self.session.puzzle()).into();
        } else if !was_solved && self.session.game().status() == Status::Solved {
            self.session.save();
            let text = format!(
                "{}\n\n{}",
                self.session.verdict().unwrap_or_default(),
                self.session.puzzle().meta().explanation
            );
            self.read("Well done", text.trim_end().into());
        }
        outcome
    }

    /// Puts text in the cursor's square and moves on. A solved grid is safe from stray keys.
    fn write(&mut self, text: String) {
        if self.session.game().status() != Status::Solved {
            self.apply(Action::Write { pos: self.cursor.pos, text, pencil: self.pencil });
            self.cursor.advance(self.session.puzzle());
        }
    }

    fn erase(&mut self) {
        if self.session.game().status() != Status::Solved {
            self.apply(Action::Clear(Scope::Square(self.cursor.pos)));
        }
    }

    fn assist(&mut self, aid: Aid, scope: Scope) {
        let action = match aid {
            Aid::Check => Action::Check(scope),
            Aid::Reveal => Action::Reveal(scope),
            Aid::Clear => Action::Clear(scope),
        };
        if let Outcome::Checked(wrong) = self.apply(action) {
            self.message = match wrong.len() {
                0 => "Checked: nothing is wrong.".into(),
                some => format!(
                    "Checked: {} marked. ^E goes to the next error.",
                    count(some, "wrong letter")
                ),
            };
        }
    }

    fn next_error(&mut self) {
        let marked = |session: &Session| {
            session
                .game()
                .progress()
                .squares()
                .filter(|(_, s)| s.wrong)
                .map(|(pos, _)| pos)
                .collect::<Vec<_>>()
        };
        if marked(&self.session).is_empty() {
            self.assist(Aid::Check, Scope::Puzzle);
        }
        let marked = marked(&self.session);
        if let Some(&pos) = marked.iter().find(|&&pos| pos > self.cursor.pos).or(marked.first()) {
            self.cursor.jump(self.session.puzzle(), pos);
        }
    }

    fn list_words(&mut self) {
        let Some(entry) = self.cursor.entry else { return };
        let fits = fits::ranked(self.session.game(), entry, &self.session.dictionary);
        self.apply(Action::LookUp);
        if fits.is_empty() {
            self.message = "No dictionary word fits these letters.".into();
        } else {
            self.mode = Mode::Words { fits, typed: String::new(), at: 0 };
        }
    }

    fn click(&mut self, position: Position) {
        match self.drawn.target(position) {
            Some(Target::Cell(pos)) if pos == self.cursor.pos => {
                self.cursor.turn(self.session.puzzle())
            }
            Some(Target::Cell(pos)) => self.cursor.jump(self.session.puzzle(), pos),
            Some(Target::Clue(entry)) => self.cursor.enter(self.session.game(), entry),
            None => {}
        }
    }

    fn run(&mut self, command: Command) -> Flow {
        let (game, puzzle) = (self.session.game(), self.session.puzzle());
        match command {
            Command::Type(digit @ '0'..='9') if !self.has_digits => {
                self.mode = Mode::GoTo { typed: digit.into(), at: 0 }
            }
            Command::Type(letter) => self.write(letter.into()),
            Command::Arrow(direction, forward) => self.cursor.arrow(puzzle, direction, forward),
            Command::Turn => self.cursor.turn(puzzle),
            Command::NextClue { forward, unfilled } => {
                self.cursor.next_clue(game, &self.order, forward, unfilled)
            }
            Command::End(last) => self.cursor.end(puzzle, last),
            Command::Backspace => {
                let pos = self.cursor.pos;
                if game.progress().get(pos).text.is_empty() {
                    self.cursor.retreat(puzzle);
                    self.erase();
                } else {
                    self.erase();
                    self.cursor.retreat(self.session.puzzle());
                }
            }
            Command::Delete => self.erase(),
            Command::Rebus => {
                // A rebus is opened for editing, and a single letter is typed over.
                let text = &game.progress().get(self.cursor.pos).text;
                self.mode = Mode::Rebus(if text.chars().count() > 1 {
                    text.clone()
                } else {
                    String::new()
                });
            }
            Command::GoTo => {
                self.mode = Mode::GoTo {
                    typed: String::new(),
                    at: self.cursor.entry.map_or(0, |id| self.order.place(id)),
                }
            }
            Command::Pencil => self.pencil = !self.pencil,
            Command::History(action) => match self.apply(action) {
                Outcome::Changed(cells) if !cells.is_empty() => {
                    self.cursor.jump(self.session.puzzle(), cells[0])
                }
                _ => self.message = "There is nothing more to undo or redo.".into(),
            },
            Command::Words => self.list_words(),
            Command::Assist(aid) => self.mode = Mode::Scope(aid),
            Command::NextError => self.next_error(),
            Command::Pause => {
                self.session.set_paused(true);
                self.mode = Mode::Paused;
            }
            Command::Notes => self.read("Notes", popups::notes(self)),
            Command::Help => self.read("Keys", keys::HELP.into()),
            Command::Click(position) => self.click(position),
            Command::Home => return Flow::Leave,
        }
        Flow::Stay
    }
}

impl Screen for Crossword {
    fn draw(&mut self, buffer: &mut Buffer, theme: &Theme) -> Option<Position> {
        self.drawn = view::draw(self, buffer, theme);
        None
    }

    fn handle(&mut self, input: Input) -> Flow {
        self.message.clear();
        match std::mem::replace(&mut self.mode, Mode::Solving) {
            Mode::Solving => {
                return keys::command(input).map_or(Flow::Stay, |command| self.run(command));
            }
            mode => self.answer_dialog(mode, input),
        }
        Flow::Stay
    }

    fn tick(&mut self) -> Option<Duration> {
        let wait = self.session.tick();
        let notices = self.take_notices();
        self.news.extend(notices.into_iter().filter(|_| self.session.trouble.is_none()));
        wait
    }

    fn set_suspended(&mut self, suspended: bool) {
        self.session.set_paused(suspended || matches!(self.mode, Mode::Paused));
        self.session.save();
    }

    fn close(mut self: Box<Self>) -> Vec<String> {
        self.session.save();
        let mut messages = self.session.take_notices();
        messages.extend(self.session.trouble.clone().filter(|_| messages.is_empty()));
        [self.news, messages].concat()
    }
}
