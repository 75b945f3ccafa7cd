//! Flags that several commands share, so that they are spelled and work alike.

use std::path::Path;

use anyhow::{Context, Result, bail};
use blanks::puzzle::Puzzle;
use blanks::words::WordList;

use crate::play::Front;
use crate::{console, files};

/// Any whole number, wrapped into 64 bits. Its low 32 bits are the course's seed.
pub fn parse_seed(text: &str) -> Result<u64, String> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let step =
        |seed: u64, c: char| Some(seed.wrapping_mul(10).wrapping_add(c.to_digit(10)?.into()));
    let seed = digits
        .chars()
        .try_fold(0, step)
        .filter(|_| !digits.is_empty())
        .ok_or("it is not a whole number")?;
    Ok(if text.starts_with('-') { seed.wrapping_neg() } else { seed })
}

pub fn parse_misses(text: &str) -> Result<usize, String> {
    text.parse()
        .ok()
        .filter(|misses| (1..=99).contains(misses))
        .ok_or("give a number from 1 to 99".into())
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

#[derive(clap::Args, Default)]
pub struct Display {
    /// Use line mode, as is done whenever input or output is not a terminal
    #[arg(long)]
    plain: bool,
    /// Use line mode without drawings, for a screen reader
    #[arg(long)]
    spoken: bool,
}

impl Display {
    pub fn front(&self) -> Front {
        if self.spoken {
            Front::Spoken
        } else if self.plain || !console::is_interactive() || !console::is_capable() {
            Front::Lines
        } else {
            Front::FullScreen
        }
    }
}

#[derive(clap::Args, Default)]
pub struct Key {
    /// Unlock a locked .puz with its four-digit key
    #[arg(long, value_name = "NNNN", value_parser = clap::value_parser!(u16).range(..=9999))]
    key: Option<u16>,
    /// Unlock a locked .puz by finding its key
    #[arg(long, conflicts_with = "key")]
    unlock: bool,
}

impl Key {
    /// The puzzle, unlocked if that was asked for.
    pub fn apply(&self, puzzle: Puzzle, path: &Path) -> Result<Puzzle> {
        match self.key {
            _ if !puzzle.is_locked() => Ok(puzzle),
            Some(key) => puzzle.unlock(key).with_context(|| files::name(path)),
            None if self.unlock => {
                let dictionary = WordList::builtin();
                let words = |puzzle: &Puzzle| {
                    let answers =
                        (0..puzzle.entries().len()).take(200).filter_map(|id| puzzle.answer(id));
                    answers.filter(|answer| dictionary.get(answer).is_some()).count()
                };
                // The checksum is short, so several keys may pass. Only one gives words.
                let passing =
                    (0..=9999).rev().filter_map(|key| Some((key, puzzle.unlock(key).ok()?)));
                let Some((key, unlocked)) = passing.max_by_key(|(_, unlocked)| words(unlocked))
                else {
                    bail!(
                        "{}: no key unlocks this puzzle; the file may be damaged",
                        path.display()
                    );
                };
                say!("The key is {key:04}.");
                Ok(unlocked)
            }
            None => Ok(puzzle),
        }
    }

    /// Opens a puzzle file, reports its warnings, and unlocks it if that was asked for.
    pub fn open(&self, path: &Path) -> Result<Puzzle> {
        let opened = files::puzzle(path)?;
        files::warn(path, &opened.warnings);
        self.apply(opened.puzzle, path)
    }
}
