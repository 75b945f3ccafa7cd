//! Holding back keys that are typed before the answer that they need.

use std::time::Duration;

use blanks::construct::edit::Phase;
use ratatui::crossterm::event::KeyCode;

use super::keys::{self, Bound};
use super::state::{EditorScreen, Mode, Typed};
use crate::tui::Input;

/// How often to look for an answer that is awaited, and for one that is being improved.
const EAGER: Duration = Duration::from_millis(3);
const PATIENT: Duration = Duration::from_millis(40);
/// Keys in a search's first moments are typed ahead. Later ones are not meant for its result.
const AHEAD: Duration = Duration::from_secs(2);

impl EditorScreen {
    /// Whether something typed needs an answer that has not come yet.
    fn must_wait(&self, typed: &Typed) -> bool {
        match (&self.mode, self.editor().phase(), typed) {
            (Mode::Grid, Phase::Searching, _) => true,
            (Mode::Grid, Phase::Editing, Typed::Key(input)) => {
                let bound = keys::command(&self.settings.keys, *input);
                matches!(bound, Some(Bound::Editing(action)) if action.needs_words())
                    && self.editor().is_awaiting_words()
            }
            _ => false,
        }
    }

    /// Holds back what is typed ahead, and gives back what is to be acted on now.
    pub(super) fn defer(&mut self, typed: Typed) -> Option<Typed> {
        if matches!(self.mode, Mode::Grid)
            && let Some(start) = self.search_start
        {
            if matches!(typed, Typed::Key(Input::Key(KeyCode::Esc))) {
                self.deferred.clear();
                return Some(typed);
            }
            if start.elapsed() > AHEAD {
                return None;
            }
        }
        if self.deferred.is_empty() && !self.must_wait(&typed) {
            return Some(typed);
        }
        self.deferred.push_back(typed);
        None
    }

    pub(super) fn next_deferred(&mut self) -> Option<Typed> {
        if self.must_wait(self.deferred.front()?) { None } else { self.deferred.pop_front() }
    }

    /// How soon to step the editor again, if it has work to do.
    pub(super) fn poll(&self) -> Option<Duration> {
        let is_awaited = match self.search_start {
            Some(start) => start.elapsed() < AHEAD,
            None => self.editor().is_awaiting_words(),
        };
        (!self.is_idle).then_some(if is_awaited { EAGER } else { PATIENT })
    }
}
