//! Saved crosswords.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use blanks::puzzle::{Draft, Puzzle};
use blanks::solve::{Game, Progress, Status};
use serde::{Deserialize, Serialize};

use super::shelf::{self, Shelf};
use crate::console::count;

/// The most saves that the home screen reads, the newest first.
const LISTED: usize = 60;

#[derive(Serialize, Deserialize)]
struct Stored<D, P> {
    puzzle: D,
    progress: P,
}

fn read(path: &Path) -> Result<Game> {
    let Stored::<Draft, Progress> { puzzle, progress } = shelf::read(path)?;
    let puzzle = Puzzle::new(puzzle).with_context(|| format!("{} is damaged", path.display()))?;
    Ok(Game::resume(puzzle, &progress))
}

/// Names a puzzle by its content, so that it is the same wherever its file is and whatever
/// progress that holds. Stored games are found by this name, so it must never change.
fn identity(puzzle: &Puzzle) -> String {
    let grid = puzzle.grid();
    let mut parts = vec![grid.width().to_string(), puzzle.meta().title.clone()];
    parts.extend(grid.positions().map(|pos| match &grid[pos].answer {
        _ if !grid[pos].is_open() => String::new(),
        answer => format!("={}", answer.as_deref().unwrap_or_default().trim()),
    }));
    parts.extend(puzzle.entries().iter().filter_map(|entry| Some(entry.clue.as_ref()?.plain())));
    // 128-bit FNV-1a.
    let step = |hash: u128, byte: u8| (hash ^ u128::from(byte)).wrapping_mul((1 << 88) + 0x13B);
    format!(
        "{:032x}",
        parts.join("\n").bytes().fold(0x6C62_272E_07BB_0142_62B8_2175_6295_C58D, step)
    )
}

/// Where one puzzle's game is kept.
pub struct Slot {
    shelf: Shelf,
    /// What the file held when this program last read or wrote it.
    seen: Progress,
}

impl Slot {
    /// `puzzle` is as its file has it, before any unlocking.
    pub fn new(home: &Path, puzzle: &Puzzle) -> Self {
        Self::named(home, identity(puzzle))
    }

    fn named(home: &Path, name: String) -> Self {
        Self { shelf: Shelf { folder: home.join("games"), name }, seen: Progress::default() }
    }

    /// The saved game, and what was wrong with any file that was passed over.
    pub fn load(&mut self) -> (Option<Game>, Vec<String>) {
        let found = self.shelf.look(read);
        self.seen = found.content.as_ref().map(|game| game.progress().clone()).unwrap_or_default();
        (found.content, found.faults)
    }

    /// Saves a game. If another copy of the program has saved letters meanwhile, they are first
    /// added to the game, and the result says so.
    pub fn save(&mut self, game: &mut Game) -> Result<Option<String>> {
        let _lock = self.shelf.lock()?;
        let found = self.shelf.look(read);
        let theirs =
            found.content.as_ref().map(Game::progress).filter(|&theirs| *theirs != self.seen);
        let news = theirs.and_then(|theirs| self.merge(theirs, game));
        shelf::write(
            &found.path,
            &Stored { puzzle: game.puzzle().draft(), progress: game.progress() },
        )?;
        self.seen = game.progress().clone();
        Ok(news)
    }

    /// Takes the letters that only the other copy changed. Its erasures are not taken.
    fn merge(&self, theirs: &Progress, game: &mut Game) -> Option<String> {
        let mut merged = game.progress().clone();
        let (mut taken, mut clashes) = (0, Vec::new());
        for (pos, square) in theirs.squares().filter(|(_, square)| !square.text.is_empty()) {
            let (ours, seen) = (&merged.get(pos).text, &self.seen.get(pos).text);
            if square.text == *seen || square.text == *ours {
                continue;
            } else if ours == seen {
                merged.set(pos, square.clone());
                taken += 1;
            } else {
                clashes.push(format!("{} in {pos}", square.text));
            }
        }
        let (help, other) = (&mut merged.help, theirs.help);
        (help.lookups, help.checks, help.reveals) = (
            help.lookups.max(other.lookups),
            help.checks.max(other.checks),
            help.reveals.max(other.reveals),
        );
        if merged != *game.progress() {
            *game = Game::resume(game.puzzle().clone(), &merged);
        }
        let mut news = Vec::from_iter(
            (taken > 0).then(|| format!("added {} from it", count(taken, "letter"))),
        );
        news.extend(
            (!clashes.is_empty()).then(|| format!("yours replaced its {}", clashes.join("; "))),
        );
        (!news.is_empty())
            .then(|| format!("Another window has this puzzle open: {}.", news.join(", and ")))
    }
}

/// A game that can be taken up again.
pub struct Saved {
    pub game: Game,
    pub slot: Slot,
}

/// The games that are begun and not solved, the newest first, and the faults of unreadable saves.
pub fn unfinished(home: &Path) -> (Vec<Saved>, Vec<String>) {
    let entries = fs::read_dir(home.join("games")).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "json"));
    paths.sort_by_cached_key(|path| {
        std::cmp::Reverse(fs::metadata(path).and_then(|m| m.modified()).ok())
    });
    let (mut names, mut saves, mut all_faults) = (Vec::new(), Vec::new(), Vec::new());
    for path in paths {
        let name = path.file_prefix().unwrap_or_default().to_string_lossy().into_owned();
        if saves.len() == LISTED || names.contains(&name) {
            continue;
        }
        let mut slot = Slot::named(home, name.clone());
        let (game, faults) = slot.load();
        let open = game.filter(|game| game.status() != Status::Solved);
        saves.extend(open.map(|game| Saved { game, slot }));
        all_faults.extend(faults);
        names.push(name);
    }
    (saves, all_faults)
}
