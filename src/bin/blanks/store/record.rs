//! The file of Hangman's wins and streaks.

use std::path::Path;

use anyhow::Result;
use blanks::play::{Ending, Record};

use super::versioned::{self, VersionedFile};

fn record_file(home: &Path) -> VersionedFile {
    VersionedFile { folder: home.into(), name: "hangman".into() }
}

/// The stored record, and what was wrong with any file that was passed over.
pub fn load(home: &Path) -> (Record, Vec<String>) {
    let found = record_file(home).read_newest(versioned::read);
    (found.content.unwrap_or_default(), found.faults)
}

/// Adds a game to the stored record, which another copy of the program may have changed.
pub fn add(home: &Path, ending: Ending) -> Result<Record> {
    let _lock = record_file(home).lock()?;
    let found = record_file(home).read_newest(versioned::read::<Record>);
    let record = found.content.unwrap_or_default().after(ending);
    versioned::write(&found.path, &record)?;
    Ok(record)
}
