//! Carrying clues over a change of the grid. A clue belongs to its answer, not to its number.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::renumber::renumbered;
use crate::error::{Result, fail};
use crate::puzzle::{Direction, Draft, Entry, Grid, Markup, Puzzle};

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
    fn of(entry: &Entry) -> Self {
        Self {
            clue: entry.clue.clone().unwrap_or_default(),
            enumeration: entry.enumeration.clone(),
            borrowed: entry.borrowed,
        }
    }

    fn put_in(self, entry: &mut Entry) {
        (entry.clue, entry.enumeration, entry.borrowed) =
            (Some(self.clue), self.enumeration, self.borrowed);
    }
}

/// An entry's answer with those of its linked parts, once all is known.
pub fn whole_answer(draft: &Draft, id: usize) -> Option<String> {
    let parts =
        [&id].into_iter().chain(&draft.entries[id].continued).map(|&part| &draft.entries[part]);
    parts.map(|part| draft.grid.spell(&part.cells, part.direction)).collect()
}

/// The puzzle on another grid. `by_hand` keeps a clue that came before its answer did.
pub fn carry(old: &Puzzle, grid: Grid, spares: &mut Spares, by_hand: bool) -> Result<Puzzle> {
    let is_reshaped = grid.runs() != old.grid().runs();
    let mut draft = Draft { grid, lock: None, ..old.draft().clone() };
    let mut origins: Vec<Option<usize>> = (0..draft.entries.len()).map(Some).collect();
    if is_reshaped {
        origins = number_afresh(old, &mut draft)?;
    }
    let mut is_kept = vec![false; old.entries().len()];
    for (id, &origin) in origins.iter().enumerate() {
        let Some(origin) = origin else { continue };
        let (before, now) = (whole_answer(old.draft(), origin), whole_answer(&draft, id));
        let is_part = old.head(origin) != origin;
        is_kept[origin] =
            before == now || before.is_none() && (by_hand || now.is_none()) || is_part;
        if !is_kept[origin] {
            Written::default().put_in(&mut draft.entries[id]);
            draft.entries[id].stated = None;
        }
    }
    for (id, entry) in
        old.entries().iter().enumerate().filter(|&(id, entry)| !is_kept[id] && entry.has_clue())
    {
        spares.extend(whole_answer(old.draft(), id).map(|answer| (answer, Written::of(entry))));
    }
    if is_reshaped {
        follow_numbers(old, &mut draft, spares)?;
    }
    for (id, origin) in origins.into_iter().enumerate() {
        let is_changed =
            origin.is_none_or(|origin| old.answer(origin).is_none() || !is_kept[origin]);
        let spare = whole_answer(&draft, id).and_then(|answer| spares.get(&answer));
        let entry = &mut draft.entries[id];
        if let Some(spare) =
            spare.filter(|_| is_changed && entry.clue.is_some() && !entry.has_clue())
        {
            spare.clone().put_in(entry);
        }
    }
    Puzzle::new(draft)
}

/// Gives a draft the standard entries of its grid. Returns for each the old one on the same cells.
fn number_afresh(old: &Puzzle, draft: &mut Draft) -> Result<Vec<Option<usize>>> {
    let mut numbered = Draft::numbered(draft.grid.clone());
    if old.is_right_to_left() {
        let turned = Puzzle::new(numbered)?.mirrored()?;
        numbered = Puzzle::new(Draft::numbered(turned.grid().clone()))?.mirrored()?.draft().clone();
    }
    let is_extra = |entry: &&Entry| entry.direction == Direction::Other || entry.cells.is_empty();
    let extras = old
        .entries()
        .iter()
        .filter(is_extra)
        .filter(|entry| entry.cells.iter().all(|&pos| numbered.grid.is_open(pos)));
    draft.entries = numbered.entries.iter().chain(extras).cloned().collect();
    draft.grid = numbered.grid;

    let place = |entry: &Entry| {
        (entry.direction, entry.cells.clone(), entry.cells.is_empty().then(|| entry.label.clone()))
    };
    let olds: HashMap<_, usize> = old.entries().iter().map(place).zip(0..).collect();
    let origins: Vec<Option<usize>> =
        draft.entries.iter().map(|entry| olds.get(&place(entry)).copied()).collect();
    let news: HashMap<usize, usize> =
        origins.iter().zip(0..).filter_map(|(origin, id)| Some(((*origin)?, id))).collect();
    let mut links = Vec::new();
    for (id, entry) in draft.entries.iter_mut().enumerate() {
        entry.continued.clear();
        let source = origins[id].map(|origin| (origin, &old.entries()[origin]));
        let head = source.filter(|&(origin, _)| old.head(origin) == origin).map(|(_, entry)| entry);
        head.map(Written::of).unwrap_or_default().put_in(entry);
        let parts = head.and_then(|head| {
            head.continued.iter().map(|part| news.get(part).copied()).collect::<Option<Vec<_>>>()
        });
        links.extend(parts.filter(|parts| !parts.is_empty()).map(|parts| (id, parts)));
    }
    links.into_iter().for_each(|(head, parts)| join(&mut draft.entries, head, parts));
    Ok(origins)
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
        spares.extend(
            old.answer(part)
                .filter(|_| entry.has_clue() && old.head(part) == part)
                .map(|answer| (answer, Written::of(entry))),
        );
    }
    for &part in &old.entries()[head].continued {
        old.answer(part)
            .and_then(|answer| spares.get(&answer).cloned())
            .unwrap_or_default()
            .put_in(&mut draft.entries[part]);
    }
    join(&mut draft.entries, head, parts);
    Puzzle::new(draft)
}
