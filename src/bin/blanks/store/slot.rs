//! Where one puzzle's game is kept, while other windows may be keeping it too.

use std::path::Path;

use anyhow::Result;
use blanks::play::{Cursor, Identity, Merged, Solve, merge};
use blanks::puzzle::Puzzle;
use blanks::solve::{Game, Progress};

use super::catalogue::{Catalogue, Kin};
use super::save::{self, READER, Save};
use super::versioned::VersionedFile;

pub struct Slot {
    shelf: VersionedFile,
    /// Whether the file's own copy of the puzzle is to be kept, since ours is no fresh reading of it.
    borrowed: bool,
    replaces: Option<String>,
    /// What the file held when this program last read or wrote it.
    seen: Progress,
    /// Whether another window has played since this one last did.
    bystander: bool,
}

/// A slot, and what it holds.
pub struct Opening {
    pub slot: Slot,
    pub save: Option<Save>,
    /// What was wrong with any file that was passed over.
    pub faults: Vec<String>,
}

impl Slot {
    fn named(home: &Path, name: &str, borrowed: bool) -> Opening {
        let shelf = save::shelf(home, name);
        let found = shelf.look(Save::read);
        let seen =
            found.content.as_ref().map(|save| save.game.progress().clone()).unwrap_or_default();
        let slot = Self { shelf, borrowed, replaces: None, seen, bystander: false };
        Opening { slot, save: found.content, faults: found.faults }
    }

    /// The slot of a save that was chosen from a list.
    pub fn of_save(home: &Path, name: &str) -> Opening {
        Self::named(home, name, true)
    }

    /// The slot of a puzzle that was just generated.
    pub fn of_new(home: &Path, puzzle: &Puzzle) -> Opening {
        Self::named(home, &Identity::of(puzzle).name, false)
    }

    /// The slot of a puzzle as its file has it, before any unlocking.
    pub fn of_file(home: &Path, puzzle: &Puzzle) -> Opening {
        let identity = Identity::of(puzzle);
        let mut own = Self::named(home, &identity.name, false);
        if own.save.is_some() {
            return own;
        }
        match Catalogue::load(home).kin(&identity, puzzle) {
            Some(Kin::Copy(summary)) => return Self::of_save(home, &summary.name),
            // The older save is left as it is, in case the likeness deceives.
            Some(Kin::Older(summary)) => {
                own.save = Self::of_save(home, &summary.name).save;
                own.slot.replaces = Some(summary.name.clone());
            }
            None => {}
        }
        own
    }

    /// Saves what this window has changed, and returns that merged with what others have.
    pub fn save(&mut self, puzzle: &Puzzle, ours: &Progress, cursor: Cursor) -> Result<Merged> {
        let _lock = self.shelf.lock()?;
        let found = self.shelf.look(Save::read);
        let theirs = found.content.as_ref().map_or(&self.seen, |save| save.game.progress());
        let merged = merge(&self.seen, ours, theirs);
        let played = !ours.squares().eq(self.seen.squares())
            || ours.help != self.seen.help
            || ours.seconds < self.seen.seconds;
        self.bystander = !played && (self.bystander || *theirs != self.seen);
        let is_current =
            |save: &Save| *save.game.progress() == merged.progress && save.cursor == Some(cursor);
        if self.bystander || found.content.as_ref().is_some_and(is_current) {
            self.seen = theirs.clone();
            return Ok(merged);
        }
        // The stored puzzle may have been unlocked.
        let (puzzle, reader) = match &found.content {
            Some(save) if self.borrowed || puzzle.is_locked() => (save.game.puzzle(), save.reader),
            _ => (puzzle, READER),
        };
        let game = Game::resume(puzzle.clone(), &merged.progress);
        let (solve, replaces) =
            found.content.map(|save| (save.solve, save.replaces)).unwrap_or_default();
        let (solve, replaces) =
            (solve.or_else(|| Solve::of(&game)), replaces.or(self.replaces.clone()));
        let stored = game.progress().clone();
        Save { game, reader, cursor: Some(cursor), solve, replaces }.write(&found.path)?;
        self.seen = stored;
        Ok(merged)
    }
}
