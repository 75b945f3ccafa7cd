//! Hangman's wins and streaks.

use std::fmt;
use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::shelf::{self, Shelf};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub played: u32,
    pub won: u32,
    pub streak: u32,
    pub best_streak: u32,
}

fn shelf(home: &Path) -> Shelf {
    Shelf { folder: home.into(), name: "hangman".into() }
}

impl Record {
    /// The stored record, and what was wrong with any file that was passed over.
    pub fn load(home: &Path) -> (Self, Vec<String>) {
        let found = shelf(home).look(shelf::read);
        (found.content.unwrap_or_default(), found.faults)
    }

    pub fn after(self, won: bool) -> Self {
        let streak = if won { self.streak.saturating_add(1) } else { 0 };
        let (played, won) = (self.played.saturating_add(1), self.won.saturating_add(won.into()));
        Self { played, won, streak, best_streak: streak.max(self.best_streak) }
    }

    /// Adds a game to the stored record, which another copy of the program may have changed.
    pub fn add(home: &Path, won: bool) -> Result<Self> {
        let _lock = shelf(home).lock()?;
        let found = shelf(home).look(shelf::read::<Self>);
        let record = found.content.unwrap_or_default().after(won);
        shelf::write(&found.path, &record)?;
        Ok(record)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Won {} of {}, streak {}, best {}",
            self.won, self.played, self.streak, self.best_streak
        )
    }
}
