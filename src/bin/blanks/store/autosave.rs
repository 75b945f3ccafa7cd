//! When to save, and saving on another thread, so that no key waits for the disk.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use blanks::play::{Cursor, Merged};
use blanks::puzzle::Puzzle;
use blanks::solve::Progress;

use super::slot::Slot;

/// The wait before trying a failed save again.
const RETRY_DELAY: Duration = Duration::from_secs(5);
/// How often to look whether a save has ended.
const POLL: Duration = Duration::from_millis(15);

/// What came of a save.
pub struct Report {
    pub sent: Progress,
    pub result: Result<Merged>,
}

pub struct Autosave {
    /// The slot, and the puzzle to store in it.
    target: Arc<Mutex<(Slot, Puzzle)>>,
    due: Option<Instant>,
    /// The save under way, and what it was given.
    running: Option<(Progress, JoinHandle<Result<Merged>>)>,
}

impl Autosave {
    pub fn new(slot: Slot, puzzle: Puzzle) -> Self {
        Self { target: Arc::new(Mutex::new((slot, puzzle))), due: None, running: None }
    }

    /// Asks for a save after this long, unless one is due sooner.
    pub fn within(&mut self, delay: Duration) {
        let due = Instant::now() + delay;
        self.due = Some(self.due.map_or(due, |earlier| earlier.min(due)));
    }

    pub fn is_due(&self) -> bool {
        self.running.is_none() && self.due.is_some_and(|due| due <= Instant::now())
    }

    /// How soon there may be something to do.
    pub fn wait(&self) -> Option<Duration> {
        let due = self.due.map(|due| due.saturating_duration_since(Instant::now()));
        if self.running.is_some() { Some(POLL) } else { due }
    }

    /// Starts a save. The last one must have been collected. With no thread to be had, it is done at once.
    pub fn start(&mut self, progress: &Progress, cursor: Cursor) -> Option<Report> {
        self.due = None;
        let (target, sent) = (self.target.clone(), progress.clone());
        let save = move || {
            let (slot, puzzle) = &mut *target.lock().unwrap_or_else(PoisonError::into_inner);
            slot.save(puzzle, &sent, cursor)
        };
        match std::thread::Builder::new().spawn(save.clone()) {
            Ok(thread) => self.running = Some((progress.clone(), thread)),
            Err(_) => return Some(self.report(progress.clone(), save())),
        }
        None
    }

    /// The end of the save under way, if it has come or is to be waited for.
    pub fn collect(&mut self, wait: bool) -> Option<Report> {
        let (sent, thread) = self.running.take_if(|(_, thread)| wait || thread.is_finished())?;
        Some(self.report(sent, thread.join().unwrap_or_else(|_| Err(anyhow!("saving broke off")))))
    }

    fn report(&mut self, sent: Progress, result: Result<Merged>) -> Report {
        if result.is_err() {
            self.within(RETRY_DELAY);
        }
        Report { sent, result }
    }
}
