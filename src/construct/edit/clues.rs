//! Carrying clues over a change of the grid. A clue belongs to its answer, not to its number.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::renumber::renumbered;
use crate::error::{Result, fail};
use crate::puzzle::{Direction, Draft, Entry, Grid, Markup, Pos, Puzzle};

/// What was written for an answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Written {
    clue: Markup,
    enumeration: Option<String>,
    borrowed: bool,
}

/// The clues of answers that have left the grid, by those answers, in case they come back.
pub type Spares = BTreeMap<String, Written>;

impl Written {
    /// What a constructor has given with a theme's entry.
    pub fn given(clue: &str, enumeration: Option<String>) -> Self {
        Self { clue: clue.into(), enumeration, borrowed: false }
    }

    fn of(entry: &Entry) -> Self {
        Self {
            clue: entry.clue.clone().unwrap_or_default(),
            enumeration: entry.enumeration.clone(),
            borrowed: entry.borrowed,
        }
    }

    fn put_in(self, entry: &mut Entry) {
        entry.clue = Some(self.clue);
        entry.enumeration = self.enumeration;
        entry.borrowed = self.borrowed;
    }
}

/// An entry's answer with those of its linked parts, once all is known.
pub fn whole_answer(draft: &Draft, id: usize) -> Option<String> {
    let parts =
        [&id].into_iter().chain(&draft.entries[id].continued).map(|&part| &draft.entries[part]);
    parts.map(|part| draft.grid.spell(&part.cells, part.direction)).collect()
}

/// Who has changed the letters. A clue that was written before its answer stays only for a person.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Author {
    Constructor,
    Search,
}

/// The puzzle on another grid, with the clues that still suit their answers.
pub fn carry(old: &Puzzle, grid: Grid, spares: &mut Spares, author: Author) -> Result<Puzzle> {
    let is_reshaped = grid.runs() != old.grid().runs();
    let mut draft = Draft { grid, lock: None, ..old.draft().clone() };
    // For each entry, this is the id that it had before.
    let origins = if is_reshaped {
        number_afresh(old, &mut draft)?
    } else {
        (0..draft.entries.len()).map(Some).collect()
    };
    let is_kept = drop_stale_clues(old, &mut draft, &origins, author);
    for (id, entry) in old.entries().iter().enumerate() {
        if !is_kept[id]
            && entry.has_clue()
            && let Some(answer) = whole_answer(old.draft(), id)
        {
            spares.insert(answer, Written::of(entry));
        }
    }
    if is_reshaped {
        follow_numbers(old, &mut draft, spares)?;
    }
    for (id, origin) in origins.into_iter().enumerate() {
        if origin.is_none_or(|origin| old.answer(origin).is_none() || !is_kept[origin]) {
            restore_spare(&mut draft, id, spares);
        }
    }
    Puzzle::new(draft)
}

/// Empties the clues whose answers have changed. Returns for each old entry whether it keeps its clue.
fn drop_stale_clues(
    old: &Puzzle,
    draft: &mut Draft,
    origins: &[Option<usize>],
    author: Author,
) -> Vec<bool> {
    let mut is_kept = vec![false; old.entries().len()];
    for (id, &origin) in origins.iter().enumerate() {
        let Some(origin) = origin else { continue };
        let before = whole_answer(old.draft(), origin);
        let now = whole_answer(draft, id);
        let is_part = old.head(origin) != origin;
        let is_answered_by_hand = before.is_none() && author == Author::Constructor;
        is_kept[origin] = before == now || is_answered_by_hand || is_part;
        if !is_kept[origin] {
            Written::default().put_in(&mut draft.entries[id]);
            draft.entries[id].stated = None;
        }
    }
    is_kept
}

/// Gives an entry whose clue is empty the one that its answer had before, if it had one.
fn restore_spare(draft: &mut Draft, id: usize, spares: &Spares) {
    let Some(spare) = whole_answer(draft, id).and_then(|answer| spares.get(&answer)) else {
        return;
    };
    let entry = &mut draft.entries[id];
    if entry.clue.is_some() && !entry.has_clue() {
        spare.clone().put_in(entry);
    }
}

/// What an entry is known by when the numbers change.
#[derive(PartialEq, Eq, Hash)]
struct EntryKey<'a> {
    direction: Direction,
    cells: &'a [Pos],
    /// Only an entry with no cells is known by its label.
    label: Option<&'a str>,
}

impl<'a> EntryKey<'a> {
    fn of(entry: &'a Entry) -> Self {
        let label = entry.cells.is_empty().then_some(entry.label.as_str());
        Self { direction: entry.direction, cells: &entry.cells, label }
    }
}

/// Gives a draft the standard entries of its grid. Returns for each the old one on the same cells.
fn number_afresh(old: &Puzzle, draft: &mut Draft) -> Result<Vec<Option<usize>>> {
    let numbered = if old.is_right_to_left() {
        Puzzle::new(Draft::numbered(draft.grid.mirrored()))?.mirrored()?.draft().clone()
    } else {
        Draft::numbered(draft.grid.clone())
    };
    draft.entries = numbered.entries;
    draft.grid = numbered.grid;
    for entry in old.entries() {
        let is_extra = entry.direction == Direction::Other || entry.cells.is_empty();
        if is_extra && entry.cells.iter().all(|&pos| draft.grid.is_open(pos)) {
            draft.entries.push(entry.clone());
        }
    }

    let old_ids: HashMap<EntryKey, usize> =
        old.entries().iter().map(EntryKey::of).zip(0..).collect();
    let origins: Vec<Option<usize>> =
        draft.entries.iter().map(|entry| old_ids.get(&EntryKey::of(entry)).copied()).collect();
    copy_clues(old, &mut draft.entries, &origins);
    Ok(origins)
}

/// Gives entries the clues of their origins, and links those whose parts are all still there.
fn copy_clues(old: &Puzzle, entries: &mut [Entry], origins: &[Option<usize>]) {
    let new_ids: HashMap<usize, usize> =
        origins.iter().enumerate().filter_map(|(id, &origin)| Some((origin?, id))).collect();
    let mut links = Vec::new();
    for (id, entry) in entries.iter_mut().enumerate() {
        entry.continued.clear();
        let Some(origin) = origins[id].filter(|&origin| old.head(origin) == origin) else {
            Written::default().put_in(entry);
            continue;
        };
        let head = &old.entries()[origin];
        Written::of(head).put_in(entry);
        let parts: Option<Vec<usize>> =
            head.continued.iter().map(|part| new_ids.get(part).copied()).collect();
        if let Some(parts) = parts
            && !parts.is_empty()
        {
            links.push((id, parts));
        }
    }
    for (head, parts) in links {
        join(entries, head, parts);
    }
}

/// Rewrites the numbers by which clues name entries.
fn follow_numbers(old: &Puzzle, draft: &mut Draft, spares: &mut Spares) -> Result<()> {
    let new = Puzzle::new(draft.clone())?;
    let clues = draft.entries.iter_mut().filter_map(|entry| entry.clue.as_mut());
    for clue in clues.chain(spares.values_mut().map(|spare| &mut spare.clue)) {
        *clue = renumbered(clue, old, &new);
    }
    Ok(())
}

/// Makes an entry's answer go on in some others, whose own clues give way to a pointer.
fn join(entries: &mut [Entry], head: usize, parts: Vec<usize>) {
    let labels: Vec<&str> =
        [&head].into_iter().chain(&parts).map(|&id| &*entries[id].label).collect();
    entries[head].caption = (!parts.is_empty()).then(|| labels.join(","));
    for &part in &parts {
        Written::default().put_in(&mut entries[part]);
        entries[part].clue = None;
    }
    entries[head].continued = parts;
}

/// The puzzle with an entry linked to these others, and to no more.
pub fn link(old: &Puzzle, head: usize, parts: Vec<usize>, spares: &mut Spares) -> Result<Puzzle> {
    let mut draft = old.draft().clone();
    for (at, &part) in parts.iter().enumerate() {
        let Some(entry) = old.entries().get(part) else {
            fail!(Malformed, "there is no such entry")
        };
        if part == head
            || parts[..at].contains(&part)
            || !entry.continued.is_empty()
            || ![head, part].contains(&old.head(part))
        {
            fail!(Malformed at entry.place(), "{} is already a part of a linked answer", entry.name());
        }
        if entry.has_clue()
            && old.head(part) == part
            && let Some(answer) = old.answer(part)
        {
            spares.insert(answer, Written::of(entry));
        }
    }
    // The former parts get their own clues back.
    for &part in &old.entries()[head].continued {
        let spare = old.answer(part).and_then(|answer| spares.get(&answer).cloned());
        spare.unwrap_or_default().put_in(&mut draft.entries[part]);
    }
    join(&mut draft.entries, head, parts);
    Puzzle::new(draft)
}
