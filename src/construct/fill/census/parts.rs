//! Parts of a grid that share no open cell, whose counts multiply.
//!
//! They are not quite independent, since no word may be in two of them. Parts that could not have
//! a word in common are just multiplied. Among those that could, one is searched once and stored,
//! and each fill of the rest then counts the stored fills that it shares nothing with.

use std::collections::HashSet;

use rustc_hash::FxHashMap;

use crate::construct::fill::board::Board;
use crate::construct::fill::options::Options;

/// Some slots.
pub type Part = Vec<usize>;

/// Items in groups, within which each is `linked` to another.
fn clusters(
    items: impl Iterator<Item = usize>,
    linked: impl Fn(usize) -> Vec<usize>,
) -> Vec<Vec<usize>> {
    let mut all = Vec::new();
    let mut seen = HashSet::new();
    for first in items {
        if !seen.insert(first) {
            continue;
        }
        let mut members = vec![first];
        let mut next = 0;
        while let Some(&member) = members.get(next) {
            for neighbour in linked(member) {
                if seen.insert(neighbour) {
                    members.push(neighbour);
                }
            }
            next += 1;
        }
        members.sort_unstable();
        all.push(members);
    }
    all
}

/// The parts, the one with the fewest open cells first.
pub fn of(board: &Board) -> Vec<Part> {
    let mut parts = clusters(board.open_slots(), |slot| board.dependents(slot).collect());
    let cells = |&slot: &usize| board.pattern(slot).iter().filter(|&&c| c == b'?').count();
    parts.sort_by_cached_key(|part| part.iter().map(cells).sum::<usize>());
    parts
}

/// The indices of the parts, in families between which no rule can apply. The largest part's is last.
pub fn families(board: &Board, parts: &[Part], options: &Options) -> Vec<Vec<usize>> {
    let lengths = |part: &Part| -> Vec<usize> {
        let ruled = part.iter().map(|&slot| &board.slots[slot]).filter(|slot| !slot.loose);
        // All that are long enough to share a run are as one length.
        let longest = if options.distinct_roots { 0 } else { options.max_shared.saturating_add(1) };
        ruled.map(|slot| slot.places.len().min(longest)).collect()
    };
    let lengths: Vec<Vec<usize>> = parts.iter().map(lengths).collect();
    let related = |one: usize| {
        (0..parts.len())
            .filter(|&other| lengths[other].iter().any(|length| lengths[one].contains(length)))
            .collect()
    };
    let mut families = clusters(0..parts.len(), related);
    families.sort_by_key(|family| family.last().copied());
    families
}

/// The fills of one part, by the rules' keys that they take.
#[derive(Default)]
pub struct StoredFills {
    pub count: u32,
    having: FxHashMap<u64, Vec<u32>>,
}

impl StoredFills {
    /// The most fills to store, at about 40 bytes each.
    pub const LIMIT: u32 = 4_000_000;

    pub fn add(&mut self, keys: &[u64]) {
        for &key in keys {
            self.having.entry(key).or_default().push(self.count);
        }
        self.count += 1;
    }

    /// How many have none of these keys, and the work of finding that. `scratch` is left all zeros.
    pub fn without(&self, keys: &[u64], scratch: &mut Vec<u64>) -> (u32, u64) {
        scratch.resize((self.count as usize).div_ceil(64), 0);
        let clashing = keys.iter().filter_map(|key| self.having.get(key)).flatten();
        let mut free = self.count;
        let mut work = 0;
        for &fill in clashing.clone() {
            let block = &mut scratch[fill as usize / 64];
            let bit = 1 << (fill % 64);
            free -= u32::from(*block & bit == 0);
            work += 2;
            *block |= bit;
        }
        for &fill in clashing {
            scratch[fill as usize / 64] = 0;
        }
        (free, work)
    }
}
