//! Finding stacks of three long entries, where checking a cell at a time prunes too little.

use std::collections::BTreeMap;

use super::board::Board;

/// The fewest columns that make a stack. Shorter entries have too many pairs that agree.
const MIN_COLUMNS: usize = 10;

/// Where a column crosses one entry of a pair.
#[derive(Clone, Copy)]
pub struct Meeting {
    /// The position in that entry.
    pub along: usize,
    /// The position in the column.
    pub down: usize,
}

/// An entry that crosses both slots of a pair.
#[derive(Clone, Copy)]
pub struct Column {
    pub slot: usize,
    pub first: Meeting,
    pub second: Meeting,
}

/// Two entries that complete a stack. Each pair is kept in both orders.
pub struct Pair {
    pub slots: [usize; 2],
    pub columns: Vec<Column>,
}

/// The long entries one or two lines from a long entry, with the columns that each shares with it.
fn partners(board: &Board, slot: usize) -> BTreeMap<usize, Vec<Column>> {
    let position = |place: usize| place - board.slots[board.places[place].slot].places.start;
    let is_long =
        |slot: usize| board.slots[slot].places.len() >= MIN_COLUMNS && !board.slots[slot].given;
    let mut found: BTreeMap<usize, Vec<Column>> = BTreeMap::new();
    if !is_long(slot) {
        return found;
    }
    for place in board.slots[slot].places.clone() {
        let Some(mate) = board.places[place].mate else { continue };
        let crossing = board.places[mate].slot;
        let first = Meeting { along: position(place), down: position(mate) };
        for near in mate.saturating_sub(2)..=mate + 2 {
            if near != mate
                && board.slots[crossing].places.contains(&near)
                && let Some(parallel) = board.places[near].mate
            {
                let second = Meeting { along: position(parallel), down: position(near) };
                let column = Column { slot: crossing, first, second };
                found.entry(board.places[parallel].slot).or_default().push(column);
            }
        }
    }
    found.retain(|&partner, columns| {
        partner != slot && is_long(partner) && columns.len() >= MIN_COLUMNS
    });
    found
}

/// For each slot, the pairs that make a stack with it.
pub fn find(board: &Board) -> Vec<Vec<Pair>> {
    let all: Vec<_> = (0..board.slots.len()).map(|slot| partners(board, slot)).collect();
    let pairs = |partners: &BTreeMap<usize, Vec<Column>>| {
        let mut pairs = Vec::new();
        for &first in partners.keys() {
            for (&second, columns) in &all[first] {
                if partners.contains_key(&second) {
                    pairs.push(Pair { slots: [first, second], columns: columns.clone() });
                }
            }
        }
        pairs
    };
    all.iter().map(pairs).collect()
}
