//! What keys do in the windows that open over the grid.

use anyhow::{Result, anyhow};
use blanks::construct::edit::{Change, Command, Phase};
use blanks::construct::grid::ThemeEntry;
use blanks::play::Move;
use ratatui::crossterm::event::KeyCode;

use super::files::EXPORTS;
use super::state::{EditorScreen, Mode, Prompt};
use crate::line::crossword::choose;
use crate::session::opening::Recovery;
use crate::tui::field::Field;
use crate::tui::{Flow, Input, Screen, widgets};

const ENTER: Input = Input::Key(KeyCode::Enter);
const ESCAPE: Input = Input::Key(KeyCode::Esc);

/// What a key has done in a list, with the place of the item concerned.
enum InList {
    Picked(usize),
    StandsOn(usize),
}

fn is_letter(input: Input, letter: char) -> bool {
    matches!(input, Input::Key(KeyCode::Char(typed)) if typed.eq_ignore_ascii_case(&letter))
}

fn scrolls(input: Input) -> bool {
    let middle = 1;
    input.scrolled(middle, 2 * middle + 1) != middle
}

impl EditorScreen {
    /// The mode is `Grid` on entry, and stays so if the dialog ends.
    pub(super) fn answer_dialog(&mut self, mode: Mode, input: Input) -> Result<Flow> {
        match mode {
            Mode::Testing(mut game) => {
                let flow = game.handle(input);
                if flow != Flow::Leave {
                    self.mode = Mode::Testing(game);
                    return Ok(flow);
                }
            }
            Mode::Clues(row) => self.answer_clues(row, input)?,
            Mode::Asking(prompt, field) => self.answer_prompt(prompt, field, input)?,
            Mode::Unkept => return self.answer_unkept(input),
            _ if input == ESCAPE => {}
            Mode::Recovered(recovery) => self.answer_recovery(recovery, input)?,
            Mode::Exporting(place) => match self.pick(place, EXPORTS.len(), input) {
                InList::Picked(place) => self.ask_for_a_name(place),
                InList::StandsOn(place) => self.mode = Mode::Exporting(place),
            },
            Mode::Problems(place) => {
                let count = self.editor().view().report.findings().count();
                match self.pick(place, count, input) {
                    InList::Picked(place) => self.session.apply(Command::GoToFinding(place))?,
                    InList::StandsOn(place) => self.mode = Mode::Problems(place),
                }
            }
            Mode::Confirming(pending) if is_letter(input, 'y') => self.write(pending)?,
            Mode::Conflict if is_letter(input, 'l') => {
                self.session.reload()?;
                self.message = "Loaded. Undo brings your own version back.".into();
            }
            Mode::Conflict if is_letter(input, 'o') => self.save_over()?,
            Mode::Confirming(_) if !is_letter(input, 'n') => {
                self.message = "Press Y or N.".into();
                self.mode = mode;
            }
            Mode::Conflict if !is_letter(input, 'n') => self.mode = mode,
            Mode::Help(top) if scrolls(input) && self.drawn.scroll_limit > 0 => {
                self.mode = Mode::Help(input.scrolled(top, self.drawn.scroll_limit + 1));
            }
            _ => {}
        }
        Ok(Flow::Stay)
    }

    fn answer_recovery(&mut self, recovery: Recovery, input: Input) -> Result<()> {
        match recovery {
            _ if input == ENTER => {}
            Recovery::Lacks(_) if is_letter(input, 'l') || is_letter(input, '@') => {
                self.revert()?
            }
            Recovery::FileIsGone if is_letter(input, 'n') => {
                self.session.start_afresh()?;
                self.message = "Until you leave, undo brings the old puzzle back.".into();
            }
            _ => self.mode = Mode::Recovered(recovery),
        }
        Ok(())
    }

    fn answer_prompt(&mut self, prompt: Prompt, mut field: Field, input: Input) -> Result<()> {
        let result =
            if input == ENTER { self.take_line(prompt, field.text().trim()) } else { Ok(()) };
        if result.is_err() {
            // A line that is refused stays open, so that it can be mended.
            self.mode = Mode::Asking(prompt, field);
        } else if input != ENTER && input != ESCAPE {
            field.edit(input);
            self.mode = Mode::Asking(prompt, field);
        } else if let Prompt::Enumeration(entry) | Prompt::Link(entry) = prompt {
            self.open_clues(Some(entry));
        }
        result
    }

    pub(super) fn paste_in(&mut self, mode: Mode, text: &str) -> Result<()> {
        self.mode = mode;
        let is_editing = self.editor().phase() == Phase::Editing;
        match &mut self.mode {
            Mode::Grid if is_editing => self.play(Move::Paste(text.into()))?,
            Mode::Asking(_, field) => {
                field.paste(text);
            }
            Mode::Clues(row) => {
                row.field.paste(text);
                self.take_clue_row()?;
            }
            Mode::Testing(game) => game.paste(text),
            _ => {}
        }
        Ok(())
    }

    fn pick(&self, place: usize, count: usize, input: Input) -> InList {
        match input {
            ENTER => InList::Picked(place),
            Input::Click(position) => widgets::item_at(&self.drawn.items, position)
                .map_or(InList::StandsOn(place), InList::Picked),
            _ => InList::StandsOn(input.scrolled(place, count)),
        }
    }

    fn entry_named(&self, name: &str) -> Result<usize> {
        choose(self.puzzle(), name).map_err(|fault| anyhow!("{fault}"))
    }

    fn take_line(&mut self, prompt: Prompt, text: &str) -> Result<()> {
        match prompt {
            Prompt::Rebus if text.is_empty() => Ok(()),
            Prompt::Rebus => self.play(Move::Type(text.into())),
            Prompt::GoTo => match self.puzzle().find_entries(text).first() {
                Some(&entry) => self.play(Move::Entry(entry)),
                None => self.play(Move::Entry(self.entry_named(text)?)),
            },
            Prompt::Theme => {
                self.typed_theme = text.into();
                self.session.apply(Command::PlaceTheme(ThemeEntry::split_line(text)))
            }
            Prompt::Score => self.session.apply(Command::Score(text.into())),
            Prompt::Export(place) => self.export(place, text),
            Prompt::Enumeration(entry) => self.change(Change::Enumeration(entry, text.into())),
            Prompt::Link(entry) => {
                let items = text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty());
                let parts = items.map(|name| self.entry_named(name)).collect::<Result<_>>()?;
                self.change(Change::Link(entry, parts))
            }
        }
    }
}
