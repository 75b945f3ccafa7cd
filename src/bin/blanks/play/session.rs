//! A crossword being played: the game, its clock and its save.

use std::time::{Duration, Instant};

use blanks::puzzle::Puzzle;
use blanks::solve::{Action, Game, Outcome, Progress, Status};
use blanks::words::WordList;

use crate::console::count;
use crate::store::{Saved, Slot};

/// Changes are gathered for this long, so that fast typing does not wait for the disk.
const SAVE_DELAY: Duration = Duration::from_millis(120);
/// The wait before trying a failed save again.
const RETRY_DELAY: Duration = Duration::from_secs(5);

pub struct Session {
    game: Game,
    pub dictionary: WordList,
    slot: Option<Slot>,
    /// When to save the changes that are not saved yet.
    due: Option<Instant>,
    /// Whether the game is worth a file: it has one, or has been changed.
    begun: bool,
    /// Why the last save failed.
    pub trouble: Option<String>,
    notices: Vec<String>,
    /// The time spent before the clock last started, and when that was.
    banked: Duration,
    running: Option<Instant>,
}

impl Session {
    /// A game that goes on from its save, or else from the progress in its file.
    pub fn open(puzzle: Puzzle, in_file: &Progress, mut slot: Option<Slot>, restart: bool) -> Self {
        let (saved, mut notices) = slot.as_mut().map(Slot::load).unwrap_or_default();
        let begun = saved.is_some();
        let game = match saved {
            _ if restart => Game::new(puzzle),
            Some(saved) => {
                notices.push("Your saved game is resumed; --restart starts again.".into());
                // The saved copy may have been unlocked.
                Game::resume(
                    if puzzle.is_locked() { saved.puzzle().clone() } else { puzzle },
                    saved.progress(),
                )
            }
            None => Game::resume(puzzle, in_file),
        };
        let mut session = Self::new(game, slot, begun, notices);
        session.due = (restart && (begun || *in_file != Progress::default())).then(Instant::now);
        session.begun |= session.due.is_some();
        session
    }

    pub fn resume(Saved { game, slot }: Saved) -> Self {
        Self::new(game, Some(slot), true, Vec::new())
    }

    fn new(game: Game, slot: Option<Slot>, begun: bool, mut notices: Vec<String>) -> Self {
        let puzzle = game.puzzle();
        notices.extend((!puzzle.has_solution()).then(|| Self::why_unchecked(puzzle).into()));
        notices.extend(
            puzzle
                .draft()
                .diagramless
                .then(|| "This puzzle is diagramless, but its blocks are shown.".into()),
        );
        let banked = Duration::from_secs(game.progress().seconds.min(u32::MAX.into()));
        let dictionary = WordList::builtin();
        let mut session = Self {
            game,
            dictionary,
            slot,
            due: None,
            begun,
            trouble: None,
            notices,
            banked,
            running: None,
        };
        session.set_paused(false);
        session
    }

    pub fn why_unchecked(puzzle: &Puzzle) -> &'static str {
        if puzzle.is_locked() {
            "The solution is locked, so only a full grid can be checked; --unlock opens it."
        } else {
            "This puzzle has no solution, so it cannot be checked."
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.game.puzzle()
    }

    pub fn is_saving(&self) -> bool {
        self.slot.is_some()
    }

    pub fn apply(&mut self, action: Action) -> Outcome {
        let outcome = self.game.apply(action);
        self.begun = true;
        let soon = Instant::now() + SAVE_DELAY;
        self.due = Some(self.due.map_or(soon, |due| due.min(soon)));
        self.set_paused(false);
        outcome
    }

    /// A solved puzzle's clock stays stopped.
    pub fn set_paused(&mut self, paused: bool) {
        self.banked = self.elapsed();
        self.running = (!paused && self.game.status() != Status::Solved).then(Instant::now);
    }

    fn elapsed(&self) -> Duration {
        self.banked + self.running.map_or(Duration::ZERO, |since| since.elapsed())
    }

    /// The time spent as of the last tick, such as `4:07`.
    pub fn clock(&self) -> String {
        let seconds = self.game.progress().seconds;
        match seconds / 3600 {
            0 => format!("{}:{:02}", seconds / 60, seconds % 60),
            hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
        }
    }

    /// Moves the clock on and saves if that is due. Returns how soon to call it again.
    pub fn tick(&mut self) -> Option<Duration> {
        let (elapsed, before) = (self.elapsed(), self.game.progress().seconds);
        self.game.apply(Action::Time(elapsed.as_secs()));
        // Time spent thinking is saved too, every half minute.
        if self.due.is_some_and(|due| due <= Instant::now())
            || elapsed.as_secs() / 30 != before / 30
        {
            self.save();
        }
        let next_second =
            self.running.map(|_| Duration::from_secs(elapsed.as_secs() + 1) - elapsed);
        next_second
            .into_iter()
            .chain(self.due.map(|due| due.saturating_duration_since(Instant::now())))
            .min()
    }

    pub fn save(&mut self) {
        self.game.apply(Action::Time(self.elapsed().as_secs()));
        self.due = None;
        let Some(slot) = self.slot.as_mut().filter(|_| self.begun) else { return };
        match slot.save(&mut self.game) {
            Ok(news) => {
                self.trouble = None;
                self.notices.extend(news);
            }
            Err(cause) => {
                let warning =
                    format!("Warning: progress is not being saved: {}", cause.root_cause());
                if self.trouble.replace(warning.clone()).is_none() {
                    self.notices.push(format!("{warning} ({cause})"));
                }
                self.due = Some(Instant::now() + RETRY_DELAY);
            }
        }
    }

    pub fn notify(&mut self, notices: impl IntoIterator<Item = String>) {
        self.notices.extend(notices);
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// The help taken, in words.
    pub fn help_taken(&self) -> String {
        let help = self.game.progress().help;
        let kinds = [
            (help.lookups, "word list"),
            (help.checks, "check"),
            (help.reveals, "revealed letter"),
        ];
        let taken: Vec<String> =
            kinds.iter().filter(|kind| kind.0 > 0).map(|&(n, noun)| count(n, noun)).collect();
        if taken.is_empty() { "no help".into() } else { taken.join(", ") }
    }

    /// What to say of a grid that is full.
    pub fn verdict(&self) -> Option<String> {
        match self.game.status() {
            Status::InProgress => None,
            Status::Mistaken => Some("The grid is full, but something is wrong.".into()),
            Status::Unchecked => {
                Some("The grid is full. There is no solution, so it cannot be checked.".into())
            }
            Status::Solved => {
                Some(format!("Solved in {}, with {}.", self.clock(), self.help_taken()))
            }
        }
    }
}

/// Whatever ends the game, a panic included, the last letters are saved.
impl Drop for Session {
    fn drop(&mut self) {
        self.save();
    }
}
