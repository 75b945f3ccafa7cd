//! The puzzles in a folder and its subfolders, with the solver's progress on each.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use blanks::solve::Game;
use walkdir::{DirEntry, WalkDir};

use super::catalogue::{Catalogue, Glance};
use crate::files;

/// The largest .txt or .xml file that is opened to see whether it is a puzzle.
const MAX_GUESSED: u64 = 1 << 17;

#[derive(Clone)]
pub struct Listing {
    pub path: PathBuf,
    /// The path within the folder, safe to show.
    pub name: String,
    pub glance: Glance,
    /// Why the file does not open.
    pub fault: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Sort {
    #[default]
    Title,
    Author,
    /// The newest first
    Date,
    Size,
    /// Started, then new, then solved
    Progress,
}

impl Listing {
    pub fn state(&self) -> &'static str {
        match self.glance {
            _ if self.fault.is_some() => "unreadable",
            Glance { solved: true, .. } => "solved",
            Glance { begun: true, .. } => "started",
            _ => "new",
        }
    }

    /// The puzzle's title, or failing that its file's name.
    pub fn title(&self) -> &str {
        if self.glance.title.is_empty() { &self.name } else { &self.glance.title }
    }

    /// Unreadable files come last, and so do those that lack what is sorted by.
    pub fn compare(&self, other: &Self, sort: Sort) -> Ordering {
        let alphabetical = |a: &str, b: &str| {
            let [a_letters, b_letters] =
                [a, b].map(|text| text.chars().flat_map(char::to_lowercase));
            a.is_empty().cmp(&b.is_empty()).then_with(|| a_letters.cmp(b_letters))
        };
        let (a, b) = (&self.glance, &other.glance);
        let first = match sort {
            Sort::Title => Ordering::Equal,
            Sort::Author => alphabetical(&a.author, &b.author),
            Sort::Date => b.date.cmp(&a.date),
            Sort::Size => (a.size.0 * a.size.1).cmp(&(b.size.0 * b.size.1)),
            Sort::Progress => (a.solved, b.begun, b.percent).cmp(&(b.solved, a.begun, a.percent)),
        };
        let order = self.fault.is_some().cmp(&other.fault.is_some()).then(first);
        order
            .then_with(|| alphabetical(self.title(), other.title()))
            .then_with(|| self.name.cmp(&other.name))
    }
}

fn glance(path: &Path, catalogue: &Catalogue) -> anyhow::Result<Glance> {
    let opened = files::puzzle(path)?;
    let saved = catalogue.find(&opened.puzzle).map(|summary| summary.glance.clone());
    let own = Glance::of(&Game::resume(opened.puzzle, &opened.progress));
    Ok(match saved {
        Some(saved) => Glance { title: own.title, author: own.author, date: own.date, ..saved },
        None => own,
    })
}

/// The files that are named like puzzles, or are small text and read as one, down to some depth.
/// Hidden folders are passed over. Every other file gives `None`, so that a caller can stop at any.
pub fn scan<'a>(
    folder: &'a Path,
    depth: usize,
    catalogue: &'a Catalogue,
) -> impl Iterator<Item = Option<Listing>> + 'a {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let walk = WalkDir::new(folder).max_depth(depth).follow_links(true).sort_by_file_name();
    walk.into_iter().filter_entry(is_shown).map(move |entry| {
        let path = entry
            .as_ref()
            .map_or_else(|error| error.path(), |entry| Some(entry.path()))?
            .to_owned();
        let size = entry.ok().map(|entry| {
            entry.metadata().ok().filter(|found| found.is_file()).map(|found| found.len())
        });
        let ending = path.extension()?.to_string_lossy().to_lowercase();
        let read = match (ending.as_str(), size) {
            // A folder, a pipe or a device.
            (_, Some(None)) => return None,
            ("puz" | "ipuz" | "jpz" | "xd", _) => glance(&path, catalogue),
            ("txt" | "xml", Some(Some(..MAX_GUESSED))) => Ok(glance(&path, catalogue).ok()?),
            _ => return None,
        };
        let name =
            blanks::text::printable(&files::name(path.strip_prefix(folder).unwrap_or(&path)))
                .into_owned();
        let fault = read.as_ref().err().map(|fault| fault.root_cause().to_string());
        Some(Listing { path, name, glance: read.unwrap_or_default(), fault })
    })
}
