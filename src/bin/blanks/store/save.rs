//! The file of one saved crossword.

use std::path::Path;

use anyhow::{Context, Result};
use blanks::play::{Cursor, Solve};
use blanks::puzzle::{Draft, Puzzle};
use blanks::solve::{Game, Progress};
use serde::{Deserialize, Serialize};

use super::versioned::{self, VersionedFile};

/// Raise this when a reader's correction changes the names of puzzles. The saves of earlier
/// readers are then also looked for by their likeness.
pub const READER: u32 = 1;

#[derive(Serialize, Deserialize)]
struct SaveFile<D, P> {
    puzzle: D,
    progress: P,
    #[serde(default)]
    reader: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cursor: Option<Cursor>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solve: Option<Solve>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    replaces: Option<String>,
}

pub struct Save {
    pub game: Game,
    /// The [`READER`] that read its puzzle.
    pub reader: u32,
    pub cursor: Option<Cursor>,
    /// The first time that it was solved, which starting again does not undo.
    pub solve: Option<Solve>,
    /// The name of the earlier reader's save that it was carried over from.
    pub replaces: Option<String>,
}

pub fn file(home: &Path, name: &str) -> VersionedFile {
    VersionedFile { folder: home.join("games"), name: name.into() }
}

impl Save {
    pub fn read(path: &Path) -> Result<Self> {
        let SaveFile::<Draft, Progress> { puzzle, progress, reader, cursor, solve, replaces } =
            versioned::read(path)?;
        let puzzle =
            Puzzle::new(puzzle).with_context(|| format!("{} is damaged", path.display()))?;
        let game = Game::resume(puzzle, &progress);
        Ok(Self { solve: solve.or_else(|| Solve::of(&game)), game, reader, cursor, replaces })
    }

    pub fn write(self, path: &Path) -> Result<()> {
        let Self { game, reader, cursor, solve, replaces } = self;
        let puzzle = game.puzzle().draft();
        let progress = game.progress();
        versioned::write(path, &SaveFile { puzzle, progress, reader, cursor, solve, replaces })
    }
}
