//! The tables that the build script makes from `data/`.

use super::pack::{Bucket, Tier};

/// A list's buckets end to end.
pub struct Packed {
    letters: &'static [u8],
    /// The word length, score and end of each tier.
    tiers: &'static [(u8, u32, u32)],
}

impl Packed {
    /// The buckets, which borrow their letters from the program's image.
    pub fn buckets(&self) -> Vec<Bucket> {
        let mut buckets: Vec<Bucket> = Vec::new();
        for &(length, score, end) in self.tiers {
            while buckets.len() <= length.into() {
                buckets.push(Bucket { length: buckets.len(), ..Bucket::default() });
            }
            buckets[usize::from(length)].tiers.push(Tier { score, end: end as usize });
        }
        let mut rest = self.letters;
        for bucket in &mut buckets {
            let own;
            (own, rest) = rest.split_at(bucket.count() * bucket.length);
            bucket.letters = own.into();
        }
        buckets
    }
}

/// Sorted lines of `letters|answer|clue|clue...`.
pub static CLUES: &str = include_str!(concat!(env!("OUT_DIR"), "/clues.txt"));

// DICTIONARY and ANSWERS; MARKED, the length and index in DICTIONARY of each marked word, in
// order; EVERYDAY, words with spaces between; and CATEGORIES, each with its name and its lines of `word|clue`.
include!(concat!(env!("OUT_DIR"), "/data.rs"));
