//! Where one puzzle's game is kept, while other windows may be keeping it too.

use std::path::Path;

use anyhow::Result;
use blanks::play::{Cursor, Identity, Merged, Solve, merge};
use blanks::puzzle::Puzzle;
use blanks::solve::{Game, Progress};

use super::catalogue::{Catalogue, MatchingSave};
use super::save::{self, READER, Save};
use super::versioned::VersionedFile;

pub struct Slot {
    file: VersionedFile,
    /// Whether the file's own copy of the puzzle is to be kept, since ours is no fresh reading of it.
    keeps_stored_puzzle: bool,
    /// The name of the earlier reader's save that this one carries on from.
    replaces: Option<String>,
    /// What the file held when this program last read or wrote it.
    seen: Progress,
    /// Whether another window has played since this one last did.
    is_idle: bool,
}

/// A slot, and what it holds.
pub struct OpenSlot {
    pub slot: Slot,
    pub save: Option<Save>,
    /// What was wrong with any file that was passed over.
    pub faults: Vec<String>,
}

impl Slot {
    fn named(home: &Path, name: &str) -> OpenSlot {
        let file = save::file(home, name);
        let found = file.read_newest(Save::read);
        let seen =
            found.content.as_ref().map(|save| save.game.progress().clone()).unwrap_or_default();
        let slot = Self { file, keeps_stored_puzzle: false, replaces: None, seen, is_idle: false };
        OpenSlot { slot, save: found.content, faults: found.faults }
    }

    /// The slot of a save that was chosen from a list.
    pub fn of_save(home: &Path, name: &str) -> OpenSlot {
        let mut opened = Self::named(home, name);
        opened.slot.keeps_stored_puzzle = true;
        opened
    }

    /// The slot of a puzzle that was just generated.
    pub fn of_new(home: &Path, puzzle: &Puzzle) -> OpenSlot {
        Self::named(home, &Identity::of(puzzle).name)
    }

    /// The slot of a puzzle as its file has it, before any unlocking.
    pub fn of_file(home: &Path, puzzle: &Puzzle) -> OpenSlot {
        let identity = Identity::of(puzzle);
        let mut opened = Self::named(home, &identity.name);
        if opened.save.is_some() {
            return opened;
        }
        match Catalogue::load(home).matching_save(&identity, puzzle) {
            Some(MatchingSave::Copy(summary)) => return Self::of_save(home, &summary.name),
            // The older save is left as it is, in case the likeness deceives.
            Some(MatchingSave::Older(summary)) => {
                opened.save = Self::of_save(home, &summary.name).save;
                opened.slot.replaces = Some(summary.name.clone());
            }
            None => {}
        }
        opened
    }

    /// Saves what this window has changed, and returns that merged with what others have.
    pub fn save(&mut self, puzzle: &Puzzle, ours: &Progress, cursor: Cursor) -> Result<Merged> {
        let _lock = self.file.lock()?;
        let found = self.file.read_newest(Save::read);
        let theirs = found.content.as_ref().map_or(&self.seen, |save| save.game.progress());
        let merged = merge(&self.seen, ours, theirs);
        let played = !ours.squares().eq(self.seen.squares())
            || ours.help != self.seen.help
            || ours.seconds < self.seen.seconds;
        self.is_idle = !played && (self.is_idle || *theirs != self.seen);
        let is_current =
            |save: &Save| *save.game.progress() == merged.progress && save.cursor == Some(cursor);
        if self.is_idle || found.content.as_ref().is_some_and(is_current) {
            self.seen = theirs.clone();
            return Ok(merged);
        }
        let solve = found.content.as_ref().and_then(|save| save.solve);
        let replaces = found.content.as_ref().and_then(|save| save.replaces.clone());
        let (puzzle, reader) = match &found.content {
            // The stored puzzle may have been unlocked.
            Some(save) if self.keeps_stored_puzzle || puzzle.is_locked() => {
                (save.game.puzzle(), save.reader)
            }
            _ => (puzzle, READER),
        };
        let game = Game::resume(puzzle.clone(), &merged.progress);
        let stored = game.progress().clone();
        let save = Save {
            solve: solve.or_else(|| Solve::of(&game)),
            replaces: replaces.or(self.replaces.clone()),
            game,
            reader,
            cursor: Some(cursor),
        };
        save.write(&found.path)?;
        self.seen = stored;
        Ok(merged)
    }
}
