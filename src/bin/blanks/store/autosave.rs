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

/// The slot, and the puzzle to store in it.
struct Destination {
    slot: Slot,
    puzzle: Puzzle,
}

/// A save under way.
struct Running {
    sent: Progress,
    thread: JoinHandle<Result<Merged>>,
}

pub struct Autosave {
    destination: Arc<Mutex<Destination>>,
    due: Option<Instant>,
    running: Option<Running>,
}

impl Autosave {
    pub fn new(slot: Slot, puzzle: Puzzle) -> Self {
        let destination = Arc::new(Mutex::new(Destination { slot, puzzle }));
        Self { destination, due: None, running: None }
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
    pub fn time_to_next_step(&self) -> Option<Duration> {
        let due = self.due.map(|due| due.saturating_duration_since(Instant::now()));
        if self.running.is_some() { Some(POLL) } else { due }
    }

    /// Starts a save, once the last one's report has been taken. If no thread can be had, it saves
    /// at once and returns the report.
    pub fn start(&mut self, progress: &Progress, cursor: Cursor) -> Option<Report> {
        self.due = None;
        let destination = self.destination.clone();
        let sent = progress.clone();
        let save = move || {
            let Destination { slot, puzzle } =
                &mut *destination.lock().unwrap_or_else(PoisonError::into_inner);
            slot.save(puzzle, &sent, cursor)
        };
        match std::thread::Builder::new().spawn(save.clone()) {
            Ok(thread) => {
                self.running = Some(Running { sent: progress.clone(), thread });
                None
            }
            Err(_) => Some(self.report(progress.clone(), save())),
        }
    }

    /// The report of the save under way, if it has ended.
    pub fn poll(&mut self) -> Option<Report> {
        if self.running.as_ref()?.thread.is_finished() { self.finish() } else { None }
    }

    /// Waits for the save under way, if there is one.
    pub fn finish(&mut self) -> Option<Report> {
        let Running { sent, thread } = self.running.take()?;
        let result = thread.join().unwrap_or_else(|_| Err(anyhow!("saving broke off")));
        Some(self.report(sent, result))
    }

    fn report(&mut self, sent: Progress, result: Result<Merged>) -> Report {
        if result.is_err() {
            self.within(RETRY_DELAY);
        }
        Report { sent, result }
    }
}
