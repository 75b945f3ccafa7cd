//! Hangman's wins and streaks.

use serde::{Deserialize, Serialize};

/// One player's games of Hangman. Its serde form is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// Games finished.
    pub played: u32,
    /// Games won.
    pub won: u32,
    /// Games won since the last loss.
    pub streak: u32,
    /// The most that has been.
    pub best_streak: u32,
}

/// How a game ended for its guesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The word was found.
    Won,
    /// The misses ran out.
    Lost,
}

impl Record {
    /// The record with one more game.
    pub fn after(self, ending: Ending) -> Self {
        let won = ending == Ending::Won;
        let streak = if won { self.streak.saturating_add(1) } else { 0 };
        Self {
            played: self.played.saturating_add(1),
            won: self.won.saturating_add(won.into()),
            streak,
            best_streak: streak.max(self.best_streak),
        }
    }
}
