//! Rounds of Hangman, with the record kept.

use std::path::PathBuf;
use std::thread::JoinHandle;

use anyhow::Result;
use blanks::hangman::Guess;
use blanks::play::{Record, Rounds};

use crate::prose::picture::Picture;
use crate::store::record;

pub struct HangmanSession {
    pub rounds: Rounds,
    pub picture: Option<Picture>,
    pub record: Record,
    pub notices: Vec<String>,
    /// Where the record is kept, if it is.
    home: Option<PathBuf>,
    /// The thread that is adding the last game to it, so that no key waits for the disk.
    saving: Option<JoinHandle<Result<Record>>>,
}

impl HangmanSession {
    pub fn new(rounds: Rounds, picture: Option<Picture>, home: Option<PathBuf>) -> Self {
        let (record, notices) = home.as_deref().map(record::load).unwrap_or_default();
        Self { rounds, picture, record, notices, home, saving: None }
    }

    /// Tries a letter, or more than one as the whole word.
    pub fn guess(&mut self, text: &str) -> Guess {
        let guess = match text.parse() {
            Ok(letter) => self.rounds.guess(letter),
            Err(_) => self.rounds.guess_word(text),
        };
        if let Some(ending) = self.rounds.take_result() {
            self.wait_for_save();
            self.record = self.record.after(ending);
            if let Some(home) = self.home.clone() {
                match std::thread::Builder::new().spawn(move || record::add(&home, ending)) {
                    Ok(thread) => self.saving = Some(thread),
                    Err(cause) => self.warn_unsaved(cause.into()),
                }
            }
        }
        guess
    }

    /// Takes the stored record if the save has ended. Returns whether it is still under way.
    pub fn poll_save(&mut self) -> bool {
        if self.saving.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wait_for_save();
        }
        self.saving.is_some()
    }

    /// Waits for any save under way, and takes the stored record, which has other windows' games too.
    pub fn wait_for_save(&mut self) {
        let Some(thread) = self.saving.take() else { return };
        match thread.join() {
            Ok(Ok(stored)) => self.record = stored,
            Ok(Err(cause)) => self.warn_unsaved(cause),
            // The thread's panic has been reported already.
            Err(_) => {}
        }
    }

    fn warn_unsaved(&mut self, cause: anyhow::Error) {
        self.notices.push(format!("Warning: the record was not saved: {cause:#}"));
    }
}

impl Drop for HangmanSession {
    fn drop(&mut self) {
        self.wait_for_save();
    }
}
