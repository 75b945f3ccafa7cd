//! A summary of every save, so that thousands can be listed and searched without being read.
//!
//! It is kept in `index.json`, which is only a cache: a save that has changed is read again.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use blanks::play::{Identity, Solve, likeness};
use blanks::puzzle::Puzzle;
use blanks::solve::{Game, Status};
use serde::{Deserialize, Serialize};

use super::save::{self, READER, Save};

/// What the home screen shows of a game.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Glance {
    pub title: String,
    pub author: String,
    pub date: String,
    pub size: (usize, usize),
    pub percent: usize,
    pub seconds: u64,
    pub begun: bool,
    pub solved: bool,
}

impl Glance {
    pub fn of(game: &Game) -> Self {
        let (meta, grid, (filled, all)) =
            (game.puzzle().meta(), game.puzzle().grid(), game.filled());
        let short = |text: &str| text.chars().take(200).collect();
        Self {
            title: short(&meta.title),
            author: short(&meta.author),
            date: short(&meta.date),
            size: (grid.width(), grid.height()),
            percent: 100 * filled / all.max(1),
            seconds: game.progress().seconds,
            begun: filled > 0,
            solved: game.status() == Status::Solved,
        }
    }
}

/// The name, time and length of each file of one save.
type Stamp = Vec<(String, Option<SystemTime>, u64)>;

#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub name: String,
    pub glance: Glance,
    pub solve: Option<Solve>,
    identity: Identity,
    reader: u32,
    replaces: Option<String>,
    stamp: Stamp,
    faults: Vec<String>,
}

/// The save that a puzzle has under another name than its own.
pub enum Kin<'a> {
    /// That of the same puzzle in another format.
    Copy(&'a Summary),
    /// One that an earlier version made when it read the same file differently.
    Older(&'a Summary),
}

#[derive(Default)]
pub struct Catalogue {
    home: PathBuf,
    /// The newest first.
    pub saves: Vec<Summary>,
    pub faults: Vec<String>,
    /// The places in `saves`, by name, by content and, for earlier readers' saves, by shape.
    names: HashMap<String, usize>,
    contents: HashMap<String, usize>,
    older: HashMap<String, Vec<usize>>,
}

fn stamps(home: &Path) -> BTreeMap<String, Stamp> {
    let mut stamps: BTreeMap<String, Stamp> = BTreeMap::new();
    for entry in fs::read_dir(home.join("games")).into_iter().flatten().flatten() {
        let file = entry.file_name().to_string_lossy().into_owned();
        if let (true, Ok(found)) = (file.ends_with(".json"), entry.metadata()) {
            let name = file.split('.').next().unwrap_or_default().to_owned();
            stamps.entry(name).or_default().push((file, found.modified().ok(), found.len()));
        }
    }
    stamps.values_mut().for_each(|stamp| stamp.sort());
    stamps
}

fn summarise(home: &Path, name: String, stamp: Stamp) -> Result<Summary, Vec<String>> {
    let found = save::shelf(home, &name).look(Save::read);
    let Some(Save { game, reader, solve, replaces, .. }) = found.content else {
        return Err(found.faults);
    };
    let (glance, identity) = (Glance::of(&game), Identity::of(game.puzzle()));
    Ok(Summary { name, glance, solve, identity, reader, replaces, stamp, faults: found.faults })
}

impl Catalogue {
    pub fn load(home: &Path) -> Self {
        let index = home.join("index.json");
        let cached = fs::read(&index)
            .ok()
            .and_then(|bytes| serde_json::from_slice::<(u32, Vec<Summary>)>(&bytes).ok());
        let cached = cached
            .filter(|(reader, _)| *reader == READER)
            .map(|(_, saves)| saves)
            .unwrap_or_default();
        let mut cached: HashMap<String, Summary> =
            cached.into_iter().map(|save| (save.name.clone(), save)).collect();
        let (mut saves, mut faults, mut changed) = (Vec::new(), Vec::new(), false);
        for (name, stamp) in stamps(home) {
            let known = cached.remove(&name).filter(|summary| summary.stamp == stamp);
            changed |= known.is_none();
            match known.map_or_else(|| summarise(home, name, stamp), Ok) {
                Ok(summary) => saves.push(summary),
                Err(unreadable) => faults.extend(unreadable),
            }
        }
        if changed && !saves.is_empty() {
            // Without the cache the next start is slower, and no more.
            let _ = serde_json::to_vec(&(READER, &saves))
                .map(|bytes| crate::files::write(&index, &bytes, true));
        }
        faults.extend(saves.iter().flat_map(|save| save.faults.clone()));
        Self::of(home, saves, faults)
    }

    fn of(home: &Path, mut saves: Vec<Summary>, faults: Vec<String>) -> Self {
        let replaced: HashSet<String> =
            saves.iter().filter_map(|save| save.replaces.clone()).collect();
        saves.retain(|save| save.reader == READER || !replaced.contains(&save.name));
        saves.sort_by_key(|save| std::cmp::Reverse(save.stamp.iter().map(|file| file.1).max()));
        let mut catalogue = Self { home: home.into(), faults, ..Self::default() };
        for (at, save) in saves.iter().enumerate() {
            catalogue.names.insert(save.name.clone(), at);
            catalogue.contents.entry(save.identity.content.clone()).or_insert(at);
            if save.reader < READER {
                catalogue.older.entry(save.identity.shape.clone()).or_default().push(at);
            }
        }
        Self { saves, ..catalogue }
    }

    /// The save of a puzzle, under whatever name.
    pub fn find(&self, puzzle: &Puzzle) -> Option<&Summary> {
        let identity = Identity::of(puzzle);
        let own = self.names.get(&identity.name).map(|&at| &self.saves[at]);
        own.or_else(|| self.kin(&identity, puzzle).map(|(Kin::Copy(save) | Kin::Older(save))| save))
    }

    pub fn kin(&self, identity: &Identity, puzzle: &Puzzle) -> Option<Kin<'_>> {
        if let Some(&at) = self.contents.get(&identity.content) {
            return Some(Kin::Copy(&self.saves[at]));
        }
        let shaped = self.older.get(&identity.shape)?.iter().rev().map(|&at| &self.saves[at]);
        let rated = shaped.filter(|save| save.identity.may_be(identity)).filter_map(|summary| {
            let save = save::shelf(&self.home, &summary.name).look(Save::read).content?;
            Some((likeness(save.game.puzzle(), puzzle)?, summary))
        });
        rated.max_by_key(|&(likeness, _)| likeness).map(|(_, summary)| Kin::Older(summary))
    }
}
