//! A crossword: its grid, entries and clues.
//!
//! Readers and generators build a [`Draft`], which may hold anything. [`Puzzle::new`] checks it,
//! and a [`Puzzle`] never changes afterwards.

mod cell;
mod draft;
mod entry;
mod grid;
mod lock;
mod markup;
mod pos;
mod references;

pub use cell::{Cell, Kind};
pub(crate) use draft::MAX_ALTERNATIVES;
pub use draft::{Draft, Metadata};
pub use entry::{Direction, Entry};
pub(crate) use entry::{ONE_LIST, enumeration};
pub use grid::Grid;
pub(crate) use lock::{Lock, checksum};
pub(crate) use markup::STYLES;
pub use markup::{Markup, Span, Style};
pub use pos::Pos;
pub(crate) use references::Reference;

use std::collections::HashMap;

use crate::error::{Result, fail};
use crate::{Alphabet, Language};

/// Tells serde to leave a field out.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A valid crossword. Its text holds no control characters, and its answers are in capitals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    draft: Draft,
    /// For each cell, the entries through it.
    through: Vec<Vec<usize>>,
    /// For each entry, the entry whose clue it continues, or itself.
    heads: Vec<usize>,
}

impl Puzzle {
    /// Checks a draft and cleans its text. Runs of cells that no entry covers become entries
    /// without a clue, so that every run can be played.
    ///
    /// ```
    /// use blanks::puzzle::{Draft, Grid, Pos, Puzzle};
    ///
    /// let mut grid = Grid::new(2, 1)?;
    /// grid[Pos::new(0, 0)].answer = Some("h".into());
    /// grid[Pos::new(0, 1)].answer = Some("i".into());
    /// let mut draft = Draft::numbered(grid);
    /// draft.entries[0].clue = Some("Short greeting".into());
    /// assert_eq!(Puzzle::new(draft)?.answer(0).as_deref(), Some("HI"));
    /// # Ok::<(), blanks::Error>(())
    /// ```
    pub fn new(mut draft: Draft) -> Result<Self> {
        draft.check()?;
        draft.clean();
        draft.cover_runs();
        let mut through = vec![Vec::new(); draft.grid.len()];
        let mut heads: Vec<usize> = (0..draft.entries.len()).collect();
        for (id, entry) in draft.entries.iter().enumerate() {
            for &pos in &entry.cells {
                let ids = &mut through[draft.grid.offset(pos)];
                if ids.last() != Some(&id) {
                    ids.push(id);
                }
            }
            for &part in &entry.continued {
                // An entry that leads a linked clue of its own stays its own head.
                if draft.entries[part].continued.is_empty() {
                    heads[part] = id;
                }
            }
        }
        Ok(Self { draft, through, heads })
    }

    /// The puzzle as a draft, to store it or to make a changed copy.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The title, author and other text about the puzzle.
    pub fn meta(&self) -> &Metadata {
        &self.draft.meta
    }

    /// What counts as a letter of it.
    pub fn alphabet(&self) -> Alphabet {
        self.draft.alphabet
    }

    /// The language that it says it is in, or else the one that its letters give away.
    pub fn likely_language(&self) -> Language {
        let stated = Some(self.alphabet().language).filter(|&it| it != Language::default());
        let answers = self.grid().cells().iter().filter_map(|cell| cell.answer.as_deref());
        stated.unwrap_or_else(|| Language::of_grid(&answers.collect::<Vec<_>>()))
    }

    /// The same puzzle, in another alphabet.
    pub fn with_alphabet(mut self, alphabet: Alphabet) -> Self {
        self.draft.alphabet = alphabet;
        self
    }

    /// The cells.
    pub fn grid(&self) -> &Grid {
        &self.draft.grid
    }

    /// The entries, in the order of their source. An entry's index here is its id.
    pub fn entries(&self) -> &[Entry] {
        &self.draft.entries
    }

    /// The ids of the entries through a cell.
    pub fn entries_at(&self, pos: Pos) -> &[usize] {
        if self.grid().get(pos).is_none() {
            return &[];
        }
        &self.through[self.grid().offset(pos)]
    }

    /// Each clue list's heading and the ids of its entries, Across first and then Down.
    /// Entries with no clue are left out, unless the puzzle has no clues at all.
    pub fn clue_lists(&self) -> Vec<(&str, Vec<usize>)> {
        let has_clues = self.entries().iter().any(|entry| entry.clue.is_some());
        let mut lists = Vec::new();
        let mut places = HashMap::new();
        for (id, entry) in self.entries().iter().enumerate() {
            if has_clues && entry.clue.is_none() {
                continue;
            }
            let heading = entry.list.as_deref().unwrap_or(entry.list_name());
            let direction = (heading != ONE_LIST).then_some(entry.direction);
            let place = *places.entry((direction, heading)).or_insert(lists.len());
            if place == lists.len() {
                lists.push((heading, Vec::new()));
            }
            lists[place].1.push(id);
        }
        lists.sort_by_key(|(_, ids)| self.entries()[ids[0]].direction);
        lists
    }

    /// The entries that share one clue with this one, itself included, in the answer's order.
    pub fn linked(&self, entry: usize) -> Vec<usize> {
        let head = self.heads[entry];
        [head].into_iter().chain(self.entries()[head].continued.iter().copied()).collect()
    }

    /// The entry whose clue this one continues, or itself.
    pub(crate) fn head(&self, entry: usize) -> usize {
        self.heads[entry]
    }

    /// The entry's own part of the solution, if every cell of it is known.
    pub fn answer(&self, entry: usize) -> Option<String> {
        let Entry { cells, direction, .. } = &self.entries()[entry];
        self.grid().spell(cells, *direction).filter(|answer| !answer.is_empty())
    }

    /// The ids of the entries that a person could mean by `17a`, `17 down`, `a17` or `17`.
    pub fn find_entries(&self, name: &str) -> Vec<usize> {
        let squeeze = |text: &str| text.to_lowercase().replace([' ', '-', '.'], "");
        let name = squeeze(name);
        let matches = |entry: &Entry| {
            let label = squeeze(&entry.label);
            let list = squeeze(entry.list_name());
            let rest = name.strip_prefix(&label).or_else(|| name.strip_suffix(&label));
            !name.is_empty()
                && rest.is_some_and(|rest| rest == "dn" && list == "down" || list.starts_with(rest))
        };
        let mut found: Vec<usize> =
            (0..self.entries().len()).filter(|&id| matches(&self.entries()[id])).collect();
        // "1d" is 1 Down even beside a list of diagonals, and a clue outranks a bare run.
        let is_label_alone = found.iter().any(|&id| squeeze(&self.entries()[id].label) == name);
        self.prefer(&mut found, |entry| entry.clue.is_some());
        if !is_label_alone {
            self.prefer(&mut found, |entry| entry.direction != Direction::Other);
        }
        found
    }

    /// Narrows some entries to those that pass a test, unless none does.
    fn prefer(&self, ids: &mut Vec<usize>, test: impl Fn(&Entry) -> bool) {
        if ids.iter().any(|&id| test(&self.entries()[id])) {
            ids.retain(|&id| test(&self.entries()[id]));
        }
    }

    /// Whether its Across answers all run from right to left.
    pub fn is_right_to_left(&self) -> bool {
        let across = self.entries().iter().filter(|entry| entry.direction == Direction::Across);
        let mut steps = across.filter_map(|entry| entry.cells.first_chunk()).peekable();
        steps.peek().is_some() && steps.all(|[first, second]| second.col < first.col)
    }

    /// Its mirror image, with the same numbers and clues.
    pub fn mirrored(&self) -> Result<Self> {
        let mut draft = Draft { grid: self.grid().mirrored(), ..self.draft().clone() };
        for pos in draft.entries.iter_mut().flat_map(|entry| &mut entry.cells) {
            *pos = self.grid().opposite(*pos);
        }
        Self::new(draft)
    }

    /// The puzzle or its mirror image, whichever runs from left to right.
    pub fn left_to_right(&self) -> Result<Self> {
        if self.is_right_to_left() { self.mirrored() } else { Ok(self.clone()) }
    }

    /// The puzzle for words in an alphabet: in that alphabet, and running the way that it does.
    pub fn suited_to(&self, words: Alphabet) -> Result<Self> {
        let is_turned = words.language.is_right_to_left() && !self.is_right_to_left();
        let puzzle = if is_turned { self.mirrored()? } else { self.clone() };
        Ok(puzzle.with_alphabet(self.alphabet().beside(words)))
    }

    /// Whether there are answers to check letters against. Some cells may still be unknown.
    pub fn has_solution(&self) -> bool {
        let mut open = self.grid().open().map(|pos| &self.grid()[pos]);
        open.clone().all(|cell| cell.answer.is_some())
            || open.any(|cell| cell.given.is_none() && cell.answer.is_some())
    }

    /// Whether the solution is scrambled with a four-digit key.
    pub fn is_locked(&self) -> bool {
        self.draft.lock.is_some()
    }

    /// The puzzle with its solution, if it is locked and the key passes the checksum.
    ///
    /// The checksum has 16 bits, so now and then a wrong key passes too.
    pub fn unlock(&self, key: u16) -> Result<Self> {
        let Some(lock) = &self.draft.lock else { fail!(NoSolution, "the puzzle is not locked") };
        let Some(grid) = lock.open(self.grid(), key) else {
            fail!(NoSolution, "{key:04} is not the key")
        };
        Self::new(Draft { grid, lock: None, ..self.draft.clone() })
    }
}
