//! What keys do in the grid.

use anyhow::{Result, bail};
use blanks::construct::edit::Change;
use blanks::construct::grid::Symmetry;
use blanks::play::Move;
use blanks::puzzle::{Direction, Pos, Puzzle};
use ratatui::crossterm::event::KeyCode;

use super::keys::{self, Bound, Own};
use super::state::{Ask, Editor, Mode, Purpose};
use crate::session::crossword::{PlayOptions, Session};
use crate::session::source::Source;
use crate::settings::keys::Command;
use crate::tui::crossword::Crossword;
use crate::tui::field::Field;
use crate::tui::{Flow, Input, widgets};

impl Editor {
    pub(super) fn obey(&mut self, input: Input) -> Result<Flow> {
        match (keys::command(&self.settings.keys, input), input) {
            (Some(Bound::Shared(command)), _) => return self.run_shared(command),
            (Some(Bound::Own(command)), _) => self.run(command)?,
            (_, Input::Key(KeyCode::Char(c))) if c.is_ascii_digit() => {
                self.ask(Ask::GoTo, &c.to_string())
            }
            (_, Input::Key(KeyCode::Char(c))) if c.is_alphabetic() => {
                self.session.play(Move::Type(c.into()))?
            }
            (_, Input::Click(position)) => match (
                self.drawn.grid.cell_at(position),
                widgets::item_at(&self.drawn.items, position),
            ) {
                (Some(pos), _) if pos == self.document().pos() => self.session.play(Move::Turn)?,
                (Some(pos), _) => self.session.play(Move::Square(pos))?,
                (_, Some(at)) if Some(at) == self.highlighted() => self.run(Own::TakeWord)?,
                (_, Some(at)) => self.choose_word(at),
                _ => {}
            },
            (_, Input::Wheel(down, _)) => {
                self.run(if down { Own::NextWord } else { Own::PreviousWord })?
            }
            _ => input.arrow().map_or(Ok(()), |action| self.session.play(action))?,
        }
        Ok(Flow::Stay)
    }

    pub(super) fn ask(&mut self, ask: Ask, text: &str) {
        self.mode = Mode::Asking(ask, Field::new(text));
    }

    fn run_shared(&mut self, command: Command) -> Result<Flow> {
        match command {
            Command::Undo | Command::Redo => self.travel(command == Command::Undo)?,
            Command::Rebus => {
                let text = self.puzzle().grid()[self.document().pos()].answer.clone();
                self.ask(
                    Ask::Rebus,
                    &text.filter(|text| text.chars().count() > 1).unwrap_or_default(),
                );
            }
            Command::GoTo => self.ask(Ask::GoTo, ""),
            Command::Help => self.mode = Mode::Help(0),
            Command::Settings => return Ok(Flow::Settings),
            Command::Home => return Ok(Flow::Leave),
            _ => command.as_move().map_or(Ok(()), |action| self.session.play(action))?,
        }
        Ok(Flow::Stay)
    }

    pub(super) fn travel(&mut self, back: bool) -> Result<()> {
        // A score may have changed where the puzzle has not.
        self.subject = None;
        self.session.travel(back)
    }

    pub(super) fn choose_word(&mut self, at: usize) {
        self.chosen = self.words().get(at).or(self.words().last()).map(|own| own.word.clone());
    }

    /// The highlighted word, or else the cursor's answer.
    fn word_in_hand(&self) -> Option<String> {
        self.highlighted().map(|at| self.words()[at].word.clone()).or(self.current_answer())
    }

    pub(super) fn run(&mut self, command: Own) -> Result<()> {
        match command {
            Own::Block => self.session.apply(Change::Block)?,
            Own::BarRight => self.session.apply(Change::Bar(Direction::Across))?,
            Own::BarBelow => self.session.apply(Change::Bar(Direction::Down))?,
            Own::Circle => self.session.apply(Change::Circle)?,
            Own::Shade => self.session.apply(Change::Shade)?,
            Own::Lock => self.session.apply(Change::Lock)?,
            Own::Symmetry => {
                self.session.apply(Change::Symmetry(match self.document().symmetry() {
                    Symmetry::Turn => Symmetry::Mirror,
                    Symmetry::Mirror => Symmetry::None,
                    _ => Symmetry::Turn,
                }))?
            }
            Own::Theme => self.ask(Ask::Theme, &self.theme().join(", ")),
            Own::Blocks => self.search(Purpose::Blocks(Vec::new()), Vec::new()),
            Own::NextWord => self.choose_word(self.highlighted().map_or(0, |at| at + 1)),
            Own::PreviousWord => match self.highlighted() {
                Some(at @ 1..) => self.choose_word(at - 1),
                _ => self.chosen = None,
            },
            Own::TakeWord => self.take_word()?,
            Own::Fill => {
                let grid = self.puzzle().grid();
                let empty: Vec<_> = grid.open().filter(|&pos| grid[pos].answer.is_none()).collect();
                self.search(
                    Purpose::Fill(if empty.is_empty() { grid.open().collect() } else { empty }),
                    Vec::new(),
                );
            }
            Own::Region => self.mode = Mode::Selecting(self.document().pos()),
            Own::Unfill => {
                self.session.apply(Change::Erase(self.puzzle().grid().open().collect()))?
            }
            Own::Ban => self.ban()?,
            Own::Score => {
                let line = self
                    .word_in_hand()
                    .map(|word| format!("{word};{}", self.session.score(&word).unwrap_or(50)));
                self.ask(Ask::Score, &line.unwrap_or_default());
            }
            Own::Clues => self.open_clues(None),
            Own::Problems => self.mode = Mode::Problems(0),
            Own::Test => self.test(),
            Own::Save => self.save()?,
            Own::Revert => self.revert()?,
            Own::Export => self.mode = Mode::Exporting(0),
        }
        Ok(())
    }

    /// The locked entries across, with any rebus in brackets.
    fn theme(&self) -> Vec<String> {
        let (puzzle, entries) = (self.puzzle(), self.puzzle().entries().iter().enumerate());
        let locked = entries.filter(|(_, entry)| {
            entry.direction == Direction::Across
                && entry.cells.iter().all(|&pos| puzzle.grid()[pos].is_locked())
        });
        let square = |&pos: &Pos| {
            let text = puzzle.grid()[pos].answer.as_deref().unwrap_or_default();
            if text.chars().nth(1).is_some() { format!("[{text}]") } else { text.into() }
        };
        locked.map(|(_, entry)| entry.cells.iter().map(square).collect()).collect()
    }

    fn take_word(&mut self) -> Result<()> {
        match self.highlighted() {
            Some(at) => self.session.apply(Change::Word(self.words()[at].word.clone())),
            None => self.session.play(Move::NextClue { forward: true, unfilled: true }),
        }
    }

    fn ban(&mut self) -> Result<()> {
        let Some(word) =
            self.word_in_hand().filter(|word| word.bytes().all(|byte| byte.is_ascii_alphabetic()))
        else {
            bail!("there is no word here to ban")
        };
        let placed =
            self.document().entry().filter(|_| self.current_answer().as_ref() == Some(&word));
        let cells = placed.map(|id| self.puzzle().entries()[id].cells.clone());
        if cells
            .as_ref()
            .is_some_and(|cells| cells.iter().all(|&pos| self.puzzle().grid()[pos].is_locked()))
        {
            bail!("{word} is locked; = frees it");
        }
        let rescore = self.session.set_score(&word, Some(0));
        self.subject = None;
        match cells {
            Some(cells) => self.search(Purpose::Ban(rescore, cells), Vec::new()),
            None => {
                self.session.apply(Change::Rescore(rescore, None))?;
                self.message = format!("{word} is banned.");
            }
        }
        Ok(())
    }

    fn test(&mut self) {
        let mut session = Session::open(
            Source::unsaved(Puzzle::clone(self.puzzle())),
            &PlayOptions::default(),
            &self.settings,
        );
        session.notify(&[format!(
            "A test, which is not saved. {} goes back to the editor.",
            self.settings.keys.first(Command::Home)
        )]);
        self.mode = Mode::Testing(Crossword::new(session, &self.settings).into());
    }
}
