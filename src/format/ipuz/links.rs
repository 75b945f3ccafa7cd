//! Answers that go on in other entries.

use std::collections::HashMap;

use super::finder::Finder;
use crate::error::Result;
use crate::format::check_clue_count;
use crate::puzzle::{Direction, Draft, Entry};

/// A further part of an answer.
pub struct Link {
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

/// Joins the parts to their heads, adding an entry for each part that the clue lists lack.
pub fn join(links: Vec<Link>, entries: &mut Vec<Entry>, finder: &Finder) -> Result<()> {
    check_clue_count(links.len())?;
    let keyed = entries.iter().enumerate().rev();
    let mut ids: HashMap<(Direction, String), usize> =
        keyed.map(|(id, entry)| ((entry.direction, entry.label.clone()), id)).collect();
    let mut total = 0;
    for Link { head, label: written, direction } in links {
        let bare = written.trim_end_matches(|c: char| c.is_alphabetic() || " -".contains(c));
        let suffix =
            direction_after(bare, &written).filter(|_| direction.is_none() && !bare.is_empty());
        let label = if suffix.is_some() { bare.to_owned() } else { written };
        let own = entries[head].direction;
        // A bare number is the run that starts there and has no clue of its own.
        let merit = |way: &Direction| {
            let clue = ids.get(&(*way, label.clone())).and_then(|&id| entries[id].clue.as_ref());
            let is_free = clue.is_none_or(Entry::is_pointer);
            (finder.starts(&label, *way), is_free, *way == own)
        };
        let likeliest = || {
            let ways = [Direction::Across, Direction::Down].into_iter();
            ways.filter(|_| own != Direction::Other).max_by_key(merit).unwrap_or(own)
        };
        let in_caption = || direction_after(&label, entries[head].caption.as_deref()?);
        let direction = direction.or(suffix).or_else(in_caption).unwrap_or_else(likeliest);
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
