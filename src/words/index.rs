//! Which words of one length have which letter where: the one answer to "which words fit here".
//!
//! A set of words is a bitset over their bucket. It is built at first use, and then shared by
//! every clone of the list.

use std::sync::Arc;

use super::coding::{Coding, MAX_LETTERS};
use super::letters::{LetterSet, Letters, members};
use super::pack::Bucket;

/// For each position and letter, the set of the words that have it.
#[derive(Clone, Debug, Default)]
pub struct Index {
    rows: Arc<[u64]>,
    /// The length of a row.
    blocks: usize,
    /// The rows for each position, which is one for each code.
    codes: usize,
    /// The codes that are letters.
    all: Letters,
}

/// The set of the first `count` words.
pub fn first_words(count: usize) -> impl Iterator<Item = u64> {
    (0..count.div_ceil(64)).map(move |block| u64::MAX >> (64 * (block + 1)).saturating_sub(count))
}

/// Appends the members of a set of words.
#[inline(always)]
pub fn list(set: &[u64], words: &mut Vec<u32>) {
    /// So many are written from each block at once, whether or not it has them. Later ones overwrite
    /// the surplus, and that leaves far fewer branches to mispredict.
    const BATCH: usize = 4;
    let count: usize = set.iter().map(|block| block.count_ones() as usize).sum();
    let mut end = words.len();
    words.resize(end + count + BATCH, 0);
    for (first, &block) in (0..).step_by(64).zip(set) {
        let mut rest = block;
        let mut next = end;
        end += block.count_ones() as usize;
        loop {
            for word in &mut words[next..next + BATCH] {
                *word = first + rest.trailing_zeros();
                rest &= rest.wrapping_sub(1);
            }
            next += BATCH;
            if rest == 0 {
                break;
            }
        }
    }
    words.truncate(end);
}

impl Index {
    pub(super) fn new(bucket: &Bucket, coding: &Coding) -> Self {
        let length = bucket.length;
        let codes = coding.codes();
        let mask = coding.mask();
        let blocks = bucket.count().div_ceil(64);
        let mut shared: Arc<[u64]> = std::iter::repeat_n(0, length * codes * blocks).collect();
        let rows = Arc::make_mut(&mut shared);
        // A block's sets are gathered side by side, since its places in the rows are far apart.
        let mut sets = vec![[0_u64; MAX_LETTERS]; length];
        for (block, words) in bucket.letters.chunks(64 * length.max(1)).enumerate() {
            for (index, word) in words.chunks_exact(length).enumerate() {
                for (sets, &letter) in sets.iter_mut().zip(word) {
                    sets[Letters::code(letter & mask)] |= 1 << index;
                }
            }
            for (at, sets) in sets.iter_mut().enumerate() {
                for (letter, set) in sets[..codes].iter_mut().enumerate() {
                    rows[(at * codes + letter) * blocks + block] = std::mem::take(set);
                }
            }
        }
        Self { rows: shared, blocks, codes, all: coding.all() }
    }

    /// The words with the letter of this code at a position.
    #[inline(always)]
    pub fn row(&self, at: usize, letter: usize) -> &[u64] {
        &self.rows[(at * self.codes + letter) * self.blocks..][..self.blocks]
    }

    /// Narrows a set of words, whose letters at a position are among `had`, to those `allowed`.
    /// Returns the number of rows that it read.
    #[inline(always)]
    pub fn narrow<L: LetterSet>(&self, set: &mut [u64], at: usize, had: L, allowed: L) -> usize {
        let kept = had & allowed;
        let dropped = had & !allowed;
        // Whichever has fewer rows is read.
        if kept.count() >= dropped.count() {
            for letter in members(dropped) {
                for (block, row) in set.iter_mut().zip(self.row(at, letter)) {
                    *block &= !row;
                }
            }
            return dropped.count() as usize;
        }
        for (chunk, blocks) in set.chunks_mut(64).enumerate() {
            let mut union = [0; 64];
            for letter in members(kept) {
                for (block, row) in union.iter_mut().zip(&self.row(at, letter)[chunk * 64..]) {
                    *block |= row;
                }
            }
            for (block, union) in blocks.iter_mut().zip(&union) {
                *block &= union;
            }
        }
        kept.count() as usize + 1
    }

    /// Those of `count` words that have an allowed letter at each position.
    pub fn fitting(&self, count: usize, allowed: &[Letters]) -> Vec<u64> {
        let mut set: Vec<u64> = first_words(count).collect();
        for (at, &letters) in allowed.iter().enumerate() {
            self.narrow(&mut set, at, self.all, letters);
        }
        set
    }

    /// The letters that some word of a set has at a position.
    pub fn letters_at(&self, set: &[u64], at: usize) -> Letters {
        let occurs =
            |&letter: &usize| set.iter().zip(self.row(at, letter)).any(|(a, b)| a & b != 0);
        members(self.all).filter(occurs).map(Letters::only).sum()
    }
}
