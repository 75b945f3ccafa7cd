//! Where a puzzle to play comes from: a file, the generator or a save.

use std::path::Path;

use anyhow::{Context, Result};
use blanks::construct::{self, Size};
use blanks::format::Format;
use blanks::puzzle::Puzzle;
use blanks::solve::Progress;

use crate::store::{self, OpenSlot, Slot};
use crate::{console, files};

pub struct Source {
    pub puzzle: Puzzle,
    /// The progress in its file.
    pub progress: Progress,
    /// `None` when it is not to be saved.
    pub slot: Option<OpenSlot>,
    pub warnings: Vec<String>,
    /// Whether it came from a clue file.
    pub is_clue_file: bool,
}

/// A piped game is a script's, and saves nothing.
fn save_folder() -> Option<std::path::PathBuf> {
    if console::is_interactive() { store::home() } else { None }
}

impl Source {
    pub fn unsaved(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            progress: Progress::default(),
            slot: None,
            warnings: Vec::new(),
            is_clue_file: false,
        }
    }

    pub fn generated(puzzle: Puzzle) -> Self {
        Self {
            slot: save_folder().map(|home| Slot::of_new(&home, &puzzle)),
            ..Self::unsaved(puzzle)
        }
    }

    pub fn file(path: &Path) -> Result<Self> {
        let opened = files::puzzle(path)?;
        Ok(Self {
            slot: save_folder().map(|home| Slot::of_file(&home, &opened.puzzle)),
            warnings: crate::prose::notice::sentences(&opened.warnings)
                .iter()
                .map(|text| format!("warning: {}: {text}", path.display()))
                .collect(),
            is_clue_file: opened.format == Format::Clues,
            puzzle: opened.puzzle,
            progress: opened.progress,
        })
    }

    pub fn saved(name: &str) -> Result<Self> {
        let slot = save_folder().map(|home| Slot::of_save(&home, name));
        let save = slot.as_ref().and_then(|slot| slot.save.as_ref());
        let puzzle = save.context("that saved game is gone")?.game.puzzle().clone();
        Ok(Self { slot, ..Self::unsaved(puzzle) })
    }
}

/// The title gives the seed, so that a puzzle can be made again.
pub fn seeded(size: Size, seed: u64) -> Result<Puzzle> {
    let mut draft = construct::generate(size, seed).draft().clone();
    let theme =
        if draft.meta.title.is_empty() { String::new() } else { format!("{}: ", draft.meta.title) };
    draft.meta.title = format!("{theme}{size:?} crossword {seed}");
    draft.meta.author = "blanks".into();
    Ok(Puzzle::new(draft)?)
}

pub fn today() -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date()
}

pub fn daily(size: Size, date: jiff::civil::Date) -> Result<Puzzle> {
    let year = date.year().try_into().context("there is no puzzle for a year before 0")?;
    Ok(construct::daily(size, year, date.month().try_into()?, date.day().try_into()?)?)
}
