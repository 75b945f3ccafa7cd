//! When a draft is written: soon after a change, off the main thread, and again if that failed.

use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use crate::store::draft::{DraftStore, StoredDraft};

/// Changes are gathered for this long, so that fast typing writes few drafts.
const KEEP_DELAY: Duration = Duration::from_millis(200);
/// How long to wait before a write that failed is tried again.
pub const RETRY_DELAY: Duration = Duration::from_secs(5);
/// How often to look whether a draft has been written.
const POLL: Duration = Duration::from_millis(15);

pub struct DraftKeeper {
    /// There is none without a data folder.
    pub store: Option<DraftStore>,
    due: Option<Instant>,
    writing: Option<JoinHandle<Result<()>>>,
    /// Why the last draft was not written.
    pub error: Option<String>,
}

impl DraftKeeper {
    pub fn new(store: Option<DraftStore>) -> Self {
        let error = store.is_none().then(|| "there is no home folder; set BLANKS_HOME".into());
        Self { store, due: None, writing: None, error }
    }

    pub fn note_change(&mut self) {
        self.due.get_or_insert(Instant::now() + KEEP_DELAY);
    }

    pub fn make_due(&mut self) {
        self.due = Some(Instant::now());
    }

    /// Whether some change may not be on the disk yet.
    pub fn is_behind(&self) -> bool {
        self.due.is_some() || self.writing.is_some()
    }

    /// Takes the result of a write that has ended, and says whether the next one should start.
    pub fn is_ready_to_write(&mut self) -> bool {
        if self.writing.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_writing();
        }
        self.writing.is_none() && self.due.take_if(|due| *due <= Instant::now()).is_some()
    }

    pub fn start_writing(&mut self, draft: StoredDraft) {
        let Some(store) = &self.store else { return };
        match std::thread::Builder::new().spawn(store.writer(draft)) {
            Ok(thread) => self.writing = Some(thread),
            Err(error) => self.take_result(Err(error.into())),
        }
    }

    /// Writes a draft, if there is one, and waits until all writing is done.
    pub fn write_now(&mut self, draft: Option<StoredDraft>) {
        self.finish_writing();
        self.due = None;
        if let Some((store, draft)) = self.store.as_ref().zip(draft) {
            let write = store.writer(draft);
            self.take_result(write());
        }
    }

    /// How soon there will be something to do.
    pub fn wait(&self) -> Option<Duration> {
        if self.writing.is_some() {
            return Some(POLL);
        }
        self.due.map(|due| due.saturating_duration_since(Instant::now()))
    }

    fn finish_writing(&mut self) {
        if let Some(thread) = self.writing.take() {
            self.take_result(thread.join().unwrap_or_else(|_| Err(anyhow!("writing broke off"))));
        }
    }

    fn take_result(&mut self, result: Result<()>) {
        self.error = result.err().map(|fault| format!("{fault:#}"));
        if self.error.is_some() {
            self.due = Some(Instant::now() + RETRY_DELAY);
        }
    }
}
