//! Answers that go on in other entries.

use std::collections::HashMap;

use super::finder::CellFinder;
use crate::error::Result;
use crate::format::check_clue_count;
use crate::puzzle::{Direction, Draft, Entry};

/// A further part of an answer.
pub struct Continuation {
    /// The id of the entry that has the clue.
    pub head: usize,
    pub label: String,
    /// `None` where the file gives only a number.
    pub direction: Option<Direction>,
}

/// The direction that follows a label in text such as `1, 3d` or `3 Down`.
fn direction_after(label: &str, text: &str) -> Option<Direction> {
    let mut suffixes =
        text.split([',', '/', '&']).filter_map(|part| part.trim().strip_prefix(label));
    suffixes.find_map(|suffix| match suffix.trim_start_matches([' ', '-']).chars().next()? {
        'a' | 'A' => Some(Direction::Across),
        'd' | 'D' => Some(Direction::Down),
        _ => None,
    })
}

/// The id of the entry with each direction and label.
type EntryIds = HashMap<(Direction, String), usize>;

/// The label and direction of a part whose direction has no field of its own.
fn infer_direction(
    written: String,
    head: &Entry,
    entries: &[Entry],
    ids: &EntryIds,
    finder: &CellFinder,
) -> (String, Direction) {
    let bare = written.trim_end_matches(|c: char| c.is_alphabetic() || " -".contains(c));
    if !bare.is_empty()
        && let Some(direction) = direction_after(bare, &written)
    {
        return (bare.to_owned(), direction);
    }
    if let Some(caption) = &head.caption
        && let Some(direction) = direction_after(&written, caption)
    {
        return (written, direction);
    }
    if head.direction == Direction::Other {
        return (written, Direction::Other);
    }
    // A bare number is the run that starts there and has no clue of its own.
    let merit = |direction: Direction| {
        let clue = ids.get(&(direction, written.clone())).and_then(|&id| entries[id].clue.as_ref());
        let is_free = clue.is_none_or(Entry::is_pointer);
        (finder.starts(&written, direction), is_free, direction == head.direction)
    };
    let is_across = merit(Direction::Across) > merit(Direction::Down);
    (written, if is_across { Direction::Across } else { Direction::Down })
}

/// Joins the parts to their heads, adding an entry for each part that the clue lists lack.
pub fn join(links: Vec<Continuation>, entries: &mut Vec<Entry>, finder: &CellFinder) -> Result<()> {
    check_clue_count(links.len())?;
    let keyed = entries.iter().enumerate().rev();
    let mut ids: EntryIds =
        keyed.map(|(id, entry)| ((entry.direction, entry.label.clone()), id)).collect();
    let mut total = 0;
    for Continuation { head, label: written, direction } in links {
        let (label, direction) = match direction {
            Some(direction) => (written, direction),
            None => infer_direction(written, &entries[head], entries, &ids, finder),
        };
        let part = *ids.entry((direction, label.clone())).or_insert_with(|| {
            entries.push(Entry::new(&label, direction, finder.cells(&label, direction)));
            entries.len() - 1
        });
        total += entries[part].cells.len();
        Draft::check_entry_cells(total)?;
        if part != head {
            entries[head].continued.push(part);
        }
    }
    Ok(())
}
