//! What keys do in the grid.

use anyhow::Result;
use blanks::construct::edit::{Change, Command, Phase};
use blanks::play::Move;
use blanks::puzzle::{Direction, Puzzle};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Position;

use super::keys::{self, Action, Bound};
use super::state::{EditorScreen, Mode, Prompt};
use crate::session::crossword::{PlayOptions, Session};
use crate::session::source::Source;
use crate::settings::keys::Command as PlayerCommand;
use crate::tui::crossword::Crossword;
use crate::tui::field::Field;
use crate::tui::{Flow, Input, widgets};

/// The score that is suggested for a word that no list has.
const NEW_WORD_SCORE: u32 = 50;

/// What a key does while the offers of a search are on show.
fn choosing_command(phase: Phase, input: Input) -> Option<Command> {
    Some(match input {
        Input::Key(KeyCode::Esc) => Command::Cancel,
        Input::Key(KeyCode::Enter) => Command::Accept,
        Input::Ctrl('f') if phase == Phase::ChoosingBlocks => Command::AcceptFilled,
        Input::Key(KeyCode::Left | KeyCode::Up | KeyCode::Char('[')) | Input::WheelUp(_) => {
            Command::PreviousOffer
        }
        Input::Key(KeyCode::Right | KeyCode::Down | KeyCode::Char(' ' | ']'))
        | Input::Ctrl('f' | 'k')
        | Input::WheelDown(_) => Command::NextOffer,
        _ => return None,
    })
}

impl EditorScreen {
    pub(super) fn answer_grid(&mut self, input: Input) -> Result<Flow> {
        let command = match self.editor().phase() {
            Phase::Editing => return self.answer_editing(input),
            Phase::Selecting => self.selecting_command(input),
            Phase::Searching => Some(Command::Cancel),
            phase => choosing_command(phase, input),
        };
        if let Some(command) = command {
            self.session.apply(command)?;
        }
        Ok(Flow::Stay)
    }

    fn selecting_command(&self, input: Input) -> Option<Command> {
        Some(match input {
            Input::Key(KeyCode::Esc) => Command::Cancel,
            Input::Key(KeyCode::Enter) | Input::Ctrl('f' | 'r') => Command::Fill,
            Input::Key(KeyCode::Delete | KeyCode::Backspace) => Command::Erase,
            Input::Click(position) => {
                Command::Play(Move::Square(self.drawn.grid.cell_at(position)?))
            }
            _ => match input.arrow()? {
                Move::Arrow(direction, way) | Move::Leap(direction, way) => {
                    Command::Play(Move::Arrow(direction, way))
                }
                _ => return None,
            },
        })
    }

    fn answer_editing(&mut self, input: Input) -> Result<Flow> {
        match (keys::command(&self.settings.keys, input), input) {
            (Some(Bound::Shared(command)), _) => return self.run_shared(command),
            (Some(Bound::Editing(action)), _) => self.run(action)?,
            (_, Input::Key(KeyCode::Char(digit))) if digit.is_ascii_digit() => {
                self.ask(Prompt::GoTo, &digit.to_string());
            }
            (_, Input::Key(KeyCode::Char(letter))) if letter.is_alphabetic() => {
                self.play(Move::Type(letter.into()))?;
            }
            (_, Input::Click(position)) => self.click(position)?,
            (_, Input::WheelDown(_)) => self.run(Action::NextWord)?,
            (_, Input::WheelUp(_)) => self.run(Action::PreviousWord)?,
            _ => input.arrow().map_or(Ok(()), |action| self.play(action))?,
        }
        Ok(Flow::Stay)
    }

    /// A second click on a square turns the cursor, and one on a word takes it.
    fn click(&mut self, position: Position) -> Result<()> {
        if let Some(pos) = self.drawn.grid.cell_at(position) {
            let is_cursor = pos == self.document().pos();
            return self.play(if is_cursor { Move::Turn } else { Move::Square(pos) });
        }
        let Some(place) = widgets::item_at(&self.drawn.items, position) else { return Ok(()) };
        let highlighted = self.editor().view().entry.and_then(|entry| entry.highlighted);
        let is_second = highlighted == Some(place);
        self.session.apply(if is_second { Command::TakeWord } else { Command::ChooseWord(place) })
    }

    fn run_shared(&mut self, command: PlayerCommand) -> Result<Flow> {
        match command {
            PlayerCommand::Undo => self.session.apply(Command::Undo)?,
            PlayerCommand::Redo => self.session.apply(Command::Redo)?,
            PlayerCommand::Rebus => {
                let text = self.puzzle().grid()[self.document().pos()].answer.clone();
                let rebus = text.filter(|text| text.chars().count() > 1);
                self.ask(Prompt::Rebus, &rebus.unwrap_or_default());
            }
            PlayerCommand::GoTo => self.ask(Prompt::GoTo, ""),
            PlayerCommand::Help => self.mode = Mode::Help(0),
            PlayerCommand::Settings => return Ok(Flow::Settings),
            PlayerCommand::Home => return Ok(Flow::Leave),
            _ => command.as_move().map_or(Ok(()), |action| self.play(action))?,
        }
        Ok(Flow::Stay)
    }

    fn run(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Block => self.change(Change::Block)?,
            Action::BarRight => self.change(Change::Bar(Direction::Across))?,
            Action::BarBelow => self.change(Change::Bar(Direction::Down))?,
            Action::Circle => self.change(Change::Circle)?,
            Action::Shade => self.change(Change::Shade)?,
            Action::Lock => self.change(Change::Lock)?,
            Action::Symmetry => self.session.apply(Command::NextSymmetry)?,
            Action::Theme => self.ask_for_a_theme(),
            Action::Blocks => self.session.apply(Command::FindBlocks)?,
            Action::NextWord => self.session.apply(Command::NextWord)?,
            Action::PreviousWord => self.session.apply(Command::PreviousWord)?,
            Action::TakeWord => self.session.apply(Command::TakeWord)?,
            Action::Fill => self.session.apply(Command::Fill)?,
            Action::Region => self.session.apply(Command::Select)?,
            Action::Unfill => self.session.apply(Command::Erase)?,
            Action::Ban => self.session.apply(Command::Ban)?,
            Action::Score => self.ask_for_a_score(),
            Action::Clues => self.open_clues(None),
            Action::Problems => self.mode = Mode::Problems(0),
            Action::Test => self.start_test(),
            Action::Save => self.save()?,
            Action::Revert => self.revert()?,
            Action::Export => self.mode = Mode::Exporting(0),
        }
        Ok(())
    }

    fn ask_for_a_theme(&mut self) {
        let placed = self.editor().theme();
        let text = if placed.is_empty() { self.typed_theme.clone() } else { placed.join(", ") };
        self.ask(Prompt::Theme, &text);
    }

    fn ask_for_a_score(&mut self) {
        let Some(word) = self.editor().word_in_hand() else { return self.ask(Prompt::Score, "") };
        let score = self.editor().score(&word).unwrap_or(NEW_WORD_SCORE);
        let field = Field::suggesting(&format!("{word};"), &score.to_string());
        self.mode = Mode::Asking(Prompt::Score, field);
    }

    fn start_test(&mut self) {
        let source = Source::unsaved(Puzzle::clone(self.puzzle()));
        let mut session = Session::open(source, &PlayOptions::default(), &self.settings);
        let key = self.settings.keys.first(PlayerCommand::Home);
        session.notify(&[format!("A test, which is not saved. {key} goes back to the editor.")]);
        self.mode = Mode::Testing(Crossword::new(session, &self.settings).into());
    }
}
