//! A crossword being played, and saved as it goes.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use blanks::play::{Fit, Move, Sitting, downs_only, words_that_fit};
use blanks::puzzle::Puzzle;
use blanks::solve::{Action, Game, Outcome, Progress, Scope};
use blanks::words::WordList;

use super::source::Source;
use crate::prose::crossword as prose;
use crate::settings::Settings;
use crate::store::{Autosave, OpenSlot, Report};
use crate::{console, files};

/// Changes are gathered for this long, so that fast typing makes few saves.
const SAVE_DELAY: Duration = Duration::from_millis(120);
/// The same for a mere move of the cursor.
const CURSOR_DELAY: Duration = Duration::from_secs(2);
/// Time spent thinking is saved too, at each multiple of this many seconds.
const CLOCK_SAVES: u64 = 30;

/// Something that can be done to a square, an answer or the whole puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Check,
    Reveal,
    Clear,
}

impl Aid {
    pub fn on(self, scope: Scope) -> Action {
        match self {
            Self::Check => Action::Check(scope),
            Self::Reveal => Action::Reveal(scope),
            Self::Clear => Action::Clear(scope),
        }
    }
}

/// What the command line says about how to play.
#[derive(Clone, Default)]
pub struct PlayOptions {
    pub restart: bool,
    pub downs_only: bool,
    /// The dictionary for help, whatever the settings say.
    pub words: Option<WordList>,
}

pub struct Session {
    pub sitting: Sitting,
    /// Why the last save failed.
    pub save_error: Option<String>,
    start: Instant,
    autosave: Option<Autosave>,
    /// Whether the game is worth a file: it has one, or has been changed.
    begun: bool,
    words: Option<WordList>,
    /// The settings' word list, which is read when it is first needed.
    words_file: Option<PathBuf>,
    notices: Vec<String>,
}

impl Session {
    /// A game that goes on from its save, or else from the progress in its file.
    pub fn open(source: Source, play_options: &PlayOptions, settings: &Settings) -> Self {
        let Source { mut puzzle, mut progress, slot, warnings, .. } = source;
        let (slot, save, mut notices) = match slot {
            Some(OpenSlot { slot, save, faults }) => (Some(slot), save, faults),
            None => (None, None, Vec::new()),
        };
        // Without a save of the restart, the file's own letters would be back the next time.
        let begun = save.is_some() || (play_options.restart && progress != Progress::default());
        let mut cursor = None;
        if play_options.restart {
            progress = Progress::default();
        } else if let Some(save) = save {
            notices.push("Your saved game is resumed; --restart starts again.".into());
            progress = save.game.progress().clone();
            cursor = save.cursor;
            // The saved copy may have been unlocked.
            if puzzle.is_locked() {
                puzzle = save.game.puzzle().clone();
            }
        }
        notices.extend(prose::cautions(&puzzle));
        notices.extend(warnings);
        if slot.is_none() && crate::store::home().is_none() && console::is_interactive() {
            notices.push(
                "Warning: there is no home folder, so nothing is saved; set BLANKS_HOME.".into(),
            );
        }
        let shown = if play_options.downs_only { downs_only(&puzzle) } else { puzzle.clone() };
        let mut sitting =
            Sitting::new(Game::resume(shown, &progress), settings.habits, Duration::ZERO);
        if let Some(cursor) = cursor {
            sitting.restore_cursor(cursor);
        }
        let mut session = Self {
            sitting,
            save_error: None,
            start: Instant::now(),
            autosave: slot.map(|slot| Autosave::new(slot, puzzle)),
            begun,
            words: play_options.words.clone(),
            words_file: settings.words.clone(),
            notices,
        };
        if play_options.restart {
            session.save_within(Duration::ZERO);
        }
        session
    }

    pub fn apply_settings(&mut self, settings: &Settings) {
        self.sitting.habits = settings.habits;
        if self.words_file != settings.words {
            self.words = None;
            self.words_file = settings.words.clone();
        }
    }

    pub fn game(&self) -> &Game {
        self.sitting.game()
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.game().puzzle()
    }

    pub fn play(&mut self, action: Move) -> Outcome {
        let help = self.game().progress().help;
        let outcome = self.sitting.play(action, self.start.elapsed());
        let changed = matches!(&outcome, Outcome::Changed(cells) if !cells.is_empty())
            || help != self.game().progress().help;
        self.begun |= changed;
        self.save_within(if changed { SAVE_DELAY } else { CURSOR_DELAY });
        outcome
    }

    pub fn apply(&mut self, action: Action) -> Outcome {
        self.play(Move::Act(action))
    }

    /// The dictionary words that fit an entry, the commonest first. This counts as help.
    pub fn look_up(&mut self, entry: usize) -> Vec<Fit> {
        let language = self.game().puzzle().likely_language();
        if self.words_file.is_none() && language != blanks::Language::default() {
            let name = language.name();
            self.notices.push(format!(
                "The built-in words are English; name a list in {name} with --words."
            ));
            return Vec::new();
        }
        self.apply(Action::LookUp);
        if self.words.is_none()
            && let Some(path) = &self.words_file
        {
            match files::word_list(path) {
                Ok(words) => self.words = Some(words),
                Err(fault) => {
                    self.notices.push(format!("Warning: {fault:#}; the built-in words are used."))
                }
            }
        }
        words_that_fit(
            self.sitting.game(),
            entry,
            self.words.get_or_insert_with(WordList::builtin_clean),
        )
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.sitting.set_paused(paused, self.start.elapsed());
    }

    fn save_within(&mut self, delay: Duration) {
        if self.begun
            && let Some(autosave) = &mut self.autosave
        {
            autosave.within(delay);
        }
    }

    /// Moves the clock on and saves if that is due. Returns how soon to call it again.
    pub fn tick(&mut self) -> Option<Duration> {
        let before = self.game().progress().seconds;
        let next_second = self.sitting.tick(self.start.elapsed());
        if self.game().progress().seconds / CLOCK_SAVES != before / CLOCK_SAVES {
            self.save_within(Duration::ZERO);
        }
        if let Some(report) = self.autosave.as_mut().and_then(Autosave::poll) {
            self.take_report(report);
        }
        if self.autosave.as_ref().is_some_and(Autosave::is_due) {
            self.start_saving();
        }
        let next_save = self.autosave.as_ref().and_then(Autosave::time_to_next_step);
        [next_second, next_save].into_iter().flatten().min()
    }

    /// Saves now, and waits until that is done.
    pub fn save(&mut self) {
        self.sitting.tick(self.start.elapsed());
        self.finish_saving();
        self.start_saving();
        self.finish_saving();
    }

    fn start_saving(&mut self) {
        if self.begun
            && let Some(autosave) = &mut self.autosave
            && let Some(report) =
                autosave.start(self.sitting.game().progress(), self.sitting.cursor())
        {
            self.take_report(report);
        }
    }

    fn finish_saving(&mut self) {
        if let Some(report) = self.autosave.as_mut().and_then(Autosave::finish) {
            self.take_report(report);
        }
    }

    /// Takes in other windows' letters after a save, or warns of the first failure in a row.
    fn take_report(&mut self, Report { sent, result }: Report) {
        match result {
            Ok(merged) => {
                self.save_error = None;
                self.notices.extend(prose::news(&merged));
                if merged.progress != sent {
                    self.sitting.take_in(&sent, &merged.progress, self.start.elapsed());
                }
            }
            Err(cause) => {
                let warning =
                    format!("Warning: progress is not being saved: {}", cause.root_cause());
                if self.save_error.is_none() {
                    self.notices.push(format!("{warning} ({cause})"));
                }
                self.save_error = Some(warning);
            }
        }
    }

    pub fn notify(&mut self, notices: &[String]) {
        self.notices.extend_from_slice(notices);
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }
}

/// Whatever ends the game, a panic included, the last letters are saved.
impl Drop for Session {
    fn drop(&mut self) {
        self.save();
    }
}
