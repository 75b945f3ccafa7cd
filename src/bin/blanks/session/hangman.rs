//! Rounds of Hangman, with the record kept.

use std::path::PathBuf;
use std::thread::JoinHandle;

use anyhow::Result;
use blanks::hangman::Guess;
use blanks::play::{Record, Rounds};

use crate::prose::picture::Picture;
use crate::store::record;

pub struct Table {
    pub rounds: Rounds,
    pub picture: Option<Picture>,
    pub record: Record,
    pub notices: Vec<String>,
    /// Where the record is kept, if it is.
    home: Option<PathBuf>,
    /// The thread that is adding the last game to it, so that no key waits for the disk.
    saving: Option<JoinHandle<Result<Record>>>,
}

impl Table {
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
        if let Some(won) = self.rounds.take_result() {
            self.settle(true);
            self.record = self.record.after(won);
            if let Some(home) = self.home.clone() {
                match std::thread::Builder::new().spawn(move || record::add(&home, won)) {
                    Ok(thread) => self.saving = Some(thread),
                    Err(cause) => self.take(Err(cause.into())),
                }
            }
        }
        guess
    }

    /// Takes the stored record once it is saved, perhaps waiting. Returns whether that is still to come.
    pub fn settle(&mut self, wait: bool) -> bool {
        if let Some(Ok(result)) =
            self.saving.take_if(|thread| wait || thread.is_finished()).map(JoinHandle::join)
        {
            self.take(result);
        }
        self.saving.is_some()
    }

    fn take(&mut self, result: Result<Record>) {
        match result {
            Ok(stored) => self.record = stored,
            Err(cause) => {
                self.notices.push(format!("Warning: the record was not saved: {cause:#}"))
            }
        }
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.settle(true);
    }
}
