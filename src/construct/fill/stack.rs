//! Stacks of three long entries, where checking a cell at a time prunes too little.
//!
//! With one entry of a stack in place, nearly every letter is still possible in each cell of the
//! other two, yet very few pairs of their words agree in every column. [`Join`] finds those pairs
//! with bitsets, far faster than trying each word and propagating.

use std::collections::BTreeMap;

use super::board::Board;
use super::lexicon::{Letters, members};
use super::state::{State, Step};

/// The fewest columns that make a stack. Shorter entries have too many pairs that agree.
const MIN_COLUMNS: usize = 10;
/// The most pairs of words that a join may test, and the most words that it reads in a column.
/// Past these, so many pairs agree that it would gain little.
const MAX_PAIRS: usize = 40_000_000;
const MAX_WORDS: usize = 8192;

/// An entry that crosses both slots of a pair, and where.
#[derive(Clone, Copy)]
struct Column {
    slot: usize,
    /// For each of the pair: the position in it, and the position in this slot.
    meets: [(usize, usize); 2],
}

/// Two entries that complete a stack. Each pair is kept in both orders.
pub struct Pair {
    pub slots: [usize; 2],
    columns: Vec<Column>,
}

/// For each slot, the pairs that make a stack with it.
pub fn find(board: &Board) -> Vec<Vec<Pair>> {
    let position = |place: usize| place - board.slots[board.places[place].slot].places.start;
    let is_long =
        |slot: usize| board.slots[slot].places.len() >= MIN_COLUMNS && !board.slots[slot].given;
    // The long entries one or two lines from each long entry, with the columns that they share.
    let partners = |slot: usize| {
        let mut found: BTreeMap<usize, Vec<Column>> = BTreeMap::new();
        for place in board.slots[slot].places.clone().filter(|_| is_long(slot)) {
            let Some(mate) = board.places[place].mate else { continue };
            let crossing = board.places[mate].slot;
            let near = board.slots[crossing]
                .places
                .clone()
                .filter(|&at| at != mate && at.abs_diff(mate) <= 2);
            for (at, other) in near.filter_map(|at| Some((at, board.places[at].mate?))) {
                let meets = [(position(place), position(mate)), (position(other), position(at))];
                found
                    .entry(board.places[other].slot)
                    .or_default()
                    .push(Column { slot: crossing, meets });
            }
        }
        found.retain(|&other, columns| {
            other != slot && is_long(other) && columns.len() >= MIN_COLUMNS
        });
        found
    };
    let all: Vec<_> = (0..board.slots.len()).map(partners).collect();
    let pairs = |own: &BTreeMap<usize, Vec<Column>>| {
        let both = own.keys().flat_map(|&first| {
            all[first].iter().map(move |(&second, columns)| (first, second, columns))
        });
        let stacked = both.filter(|(first, second, _)| first != second && own.contains_key(second));
        stacked
            .map(|(first, second, columns)| Pair {
                slots: [first, second],
                columns: columns.clone(),
            })
            .collect()
    };
    all.iter().map(pairs).collect()
}

/// Scratch space for joining pairs.
#[derive(Default)]
pub struct Join {
    words: [Vec<u32>; 2],
    /// For each column and each letter of the first slot, the letters that the second can have.
    follows: Vec<[Letters; 32]>,
    /// For each letter, the second slot's words that have it in one column.
    having: Vec<u64>,
    /// For each column and each letter of the first slot, the second's words that can go with it.
    agreeing: Vec<u64>,
    used: Vec<u64>,
}

impl Join {
    /// Fills `follows`, and returns the letters that it leaves at each position of each slot.
    #[inline(always)]
    fn read_columns(&mut self, state: &mut State, pair: &Pair) -> [[Letters; 64]; 2] {
        let (problem, mut allowed) = (state.problem, pair.slots.map(|slot| state.allowed(slot)));
        self.follows.clear();
        for &Column { slot, meets: [(in_first, above), (in_second, below)] } in &pair.columns {
            if problem.board.slots[slot].given || state.domains[slot].size > MAX_WORDS {
                self.follows.push([!0; 32]);
                continue;
            }
            let (mut follows, bucket) = ([0; 32], problem.lexicon(slot).bucket);
            state.words(slot, &mut self.words[0]);
            for word in self.words[0].iter().map(|&word| bucket.word(word as usize)) {
                follows[usize::from(word[above] & 31)] |= 1 << (word[below] & 31);
            }
            state.work += 2 * self.words[0].len() as u64;
            allowed[0][in_first] &=
                (0..32).map(|letter| u32::from(follows[letter] != 0) << letter).sum::<Letters>();
            allowed[1][in_second] &= follows.iter().fold(0, |any, letters| any | letters);
            self.follows.push(follows);
        }
        allowed
    }

    /// Leaves each slot of a pair only the words that go with some word of the other.
    #[inline(always)]
    pub fn apply(&mut self, state: &mut State, pair: &Pair) -> Step {
        let sizes = |state: &State| pair.slots.map(|slot| state.domains[slot].size);
        if sizes(state).contains(&1) {
            return Ok(());
        }
        // Propagating in full first would take far longer than the join, and gain little.
        for slot in pair.columns.iter().map(|column| column.slot).chain(pair.slots) {
            state.revise(slot)?;
        }
        // The bitsets are of the second slot's words, so the other order is for when it has more.
        if (sizes(state)[0], pair.slots[0]) < (sizes(state)[1], pair.slots[1])
            || sizes(state).contains(&1)
        {
            return Ok(());
        }
        let allowed = self.read_columns(state, pair);
        for (&slot, allowed) in pair.slots.iter().zip(allowed) {
            state.restrict(slot, allowed, false)?;
        }
        if sizes(state).contains(&1) || sizes(state)[0].saturating_mul(sizes(state)[1]) > MAX_PAIRS
        {
            return Ok(());
        }
        let [first, second] = pair.slots.map(|slot| state.problem.lexicon(slot).bucket);
        pair.slots.iter().zip(&mut self.words).for_each(|(&slot, words)| state.words(slot, words));
        let blocks = self.words[1].len().div_ceil(64);
        let zeroed = |set: &mut Vec<u64>, length: usize| {
            set.clear();
            set.resize(length, 0);
        };
        zeroed(&mut self.agreeing, pair.columns.len() * 32 * blocks);
        for ((column, &follows), agreeing) in
            pair.columns.iter().zip(&self.follows).zip(self.agreeing.chunks_exact_mut(32 * blocks))
        {
            let at = column.meets[1].0;
            zeroed(&mut self.having, 32 * blocks);
            for (index, &word) in self.words[1].iter().enumerate() {
                self.having
                    [usize::from(second.word(word as usize)[at] & 31) * blocks + index / 64] |=
                    1 << (index % 64);
            }
            for (set, letters) in agreeing.chunks_exact_mut(blocks).zip(follows) {
                for letter in members(letters) {
                    set.iter_mut()
                        .zip(&self.having[letter * blocks..])
                        .for_each(|(set, having)| *set |= having);
                }
            }
            state.work += (self.words[1].len() + 30 * (4 + blocks)) as u64;
        }

        zeroed(&mut self.used, blocks);
        state.work += (self.words[0].len() * 10 * blocks) as u64;
        let mut kept = 0;
        for at in 0..self.words[0].len() {
            let word = first.word(self.words[0][at] as usize);
            let mut any = 0;
            for (block, used) in self.used.iter_mut().enumerate() {
                let mut partners = !0;
                for (index, column) in pair.columns.iter().enumerate() {
                    partners &= self.agreeing
                        [(index * 32 + usize::from(word[column.meets[0].0] & 31)) * blocks + block];
                }
                *used |= partners;
                any |= partners;
            }
            self.words[0][kept] = self.words[0][at];
            kept += usize::from(any != 0);
        }
        self.words[0].truncate(kept);
        let mut index = 0..;
        self.words[1].retain(|_| {
            index.next().is_some_and(|at: usize| self.used[at / 64] >> (at % 64) & 1 == 1)
        });
        state.keep(pair.slots[0], &self.words[0])?;
        state.keep(pair.slots[1], &self.words[1])
    }
}
