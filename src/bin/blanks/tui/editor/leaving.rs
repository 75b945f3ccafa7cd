//! Leaving the editor while the work is nowhere but in memory, as on a full disk.

use anyhow::Result;
use blanks::construct::edit::Command;
use ratatui::crossterm::event::KeyCode;

use super::files::WHOLE_COPY;
use super::state::{EditorScreen, Leaving, Mode, Prompt};
use crate::tui::{Flow, Input};

impl EditorScreen {
    /// Whether the editor may end. If it may not, the constructor is now being asked what to do.
    pub(super) fn secure_work(&mut self, flow: Flow) -> bool {
        self.session.keep();
        if self.session.is_safe() || self.leaving == Leaving::WithoutTheWork {
            return true;
        }
        // A selection, a search or a choice would otherwise take the keys that answer.
        let _ = self.session.apply(Command::Cancel);
        self.catch_up();
        self.deferred.clear();
        self.message.clear();
        self.leaving = Leaving::OnceSafe(flow);
        self.mode = Mode::Unkept;
        false
    }

    pub(super) fn answer_unkept(&mut self, input: Input) -> Result<Flow> {
        let Leaving::OnceSafe(flow) = self.leaving else { return Ok(Flow::Stay) };
        match input {
            Input::Key(KeyCode::Esc) => self.leaving = Leaving::No,
            Input::Key(KeyCode::Char('s' | 'S')) | Input::Ctrl('s') => self.save()?,
            Input::Key(KeyCode::Char('e' | 'E')) | Input::Ctrl('e') => {
                let place = std::env::temp_dir().join(self.session.file.name());
                self.ask(
                    Prompt::Export(WHOLE_COPY),
                    &crate::files::name(&place.with_extension("ipuz")),
                );
            }
            Input::Key(KeyCode::Char('d' | 'D')) => {
                self.leaving = Leaving::WithoutTheWork;
                return Ok(flow);
            }
            _ => {}
        }
        Ok(Flow::Stay)
    }

    /// Once an answer has run its course, leaves if the work is now safe, and else asks again.
    pub(super) fn go_on_leaving(&mut self) -> Flow {
        match (self.leaving, &self.mode) {
            (Leaving::OnceSafe(flow), Mode::Grid) if self.session.is_safe() => return flow,
            (Leaving::OnceSafe(_), Mode::Grid) => self.mode = Mode::Unkept,
            _ => {}
        }
        Flow::Stay
    }

    /// What to say at the end. If the terminal went away before it could ask, this tries one more place.
    pub(super) fn last_word(&mut self) -> Option<String> {
        self.session.keep();
        let name = self.session.file.name();
        let Some(cause) = self.session.draft_error().map(String::from) else {
            let kept =
                format!("{name} is not saved, but your work is kept: edit it again to go on.");
            return self.session.is_modified().then_some(kept);
        };
        if self.leaving == Leaving::WithoutTheWork {
            return Some(format!("Your latest changes to {name} were discarded."));
        } else if !self.session.is_safe() && self.session.copy_to_temporary_folder().is_err() {
            return Some(format!(
                "Warning: your latest changes to {name} could not be kept: {cause}"
            ));
        }
        let copy = self.session.current_copy()?;
        Some(format!("Your latest work on {name} is in {}.", copy.display()))
    }
}
