//! Which words may not share a grid.
//!
//! Each word has some keys, and no key may be used twice. A word's keys are its long runs of
//! letters and, for generated puzzles, the words that it could be a form of.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::words::stems;

#[derive(Clone, Default)]
pub struct Rules {
    /// The longest run of letters that two words may share.
    max_shared: usize,
    distinct_stems: bool,
    /// The keys in use, and the order in which they were taken.
    taken: FxHashSet<u64>,
    trail: Vec<u64>,
    /// Stemming is slow beside the rest of the search.
    stem_keys: FxHashMap<u64, Vec<u64>>,
    /// Whether a word has been refused that was not itself in use.
    pub refused_a_run: bool,
}

/// FNV-1a, which is the same on every platform.
fn key(kind: u8, letters: &[u8]) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    [kind].iter().chain(letters).fold(0xCBF2_9CE4_8422_2325, step)
}

impl Rules {
    pub fn new(max_shared: usize, distinct_stems: bool) -> Self {
        Self { max_shared, distinct_stems, ..Self::default() }
    }

    /// Takes a word's keys, and returns whether they were all free.
    pub fn take(&mut self, word: &[u8]) -> bool {
        let start = self.trail.len();
        let whole = key(0, word);
        let is_new = !self.taken.contains(&whole);
        self.trail.push(whole);
        self.trail.extend(word.windows(self.max_shared.saturating_add(1)).map(|run| key(1, run)));
        if self.distinct_stems {
            let stem_keys = || {
                stems(&String::from_utf8_lossy(word)).iter().map(|s| key(2, s.as_bytes())).collect()
            };
            self.trail.extend(&*self.stem_keys.entry(whole).or_insert_with(stem_keys));
        }
        // A word may repeat a run of its own.
        let (mut free, mut end) = (true, start);
        for index in start..self.trail.len() {
            let key = self.trail[index];
            if self.taken.insert(key) {
                self.trail[end] = key;
                end += 1;
            } else {
                free &= self.trail[start..end].contains(&key);
            }
        }
        self.trail.truncate(end);
        self.refused_a_run |= is_new && !free;
        free
    }

    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    /// Frees the keys taken since a mark.
    pub fn undo(&mut self, mark: usize) {
        for key in self.trail.drain(mark..) {
            self.taken.remove(&key);
        }
    }
}
