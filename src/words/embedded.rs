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

    /// A word's score, in a list whose tiers are each in alphabetical order.
    pub fn look_up(&self, word: &[u8]) -> Option<u32> {
        let (mut rest, mut before) = (self.letters, (0, 0));
        for &(length, score, end) in
            self.tiers.iter().take_while(|tier| usize::from(tier.0) <= word.len())
        {
            let count = (end - if before.0 == length { before.1 } else { 0 }) as usize;
            let tier;
            ((tier, rest), before) = (rest.split_at(count * usize::from(length)), (length, end));
            let (mut low, mut high) =
                (0, if usize::from(length) == word.len() { count } else { 0 });
            while low < high {
                let middle = (low + high) / 2;
                match word.cmp(&tier[middle * word.len()..][..word.len()]) {
                    std::cmp::Ordering::Less => high = middle,
                    std::cmp::Ordering::Equal => return Some(score),
                    std::cmp::Ordering::Greater => low = middle + 1,
                }
            }
        }
        None
    }
}

/// Sorted lines of `letters|answer|clue|clue...`.
pub static CLUES: &str = include_str!(concat!(env!("OUT_DIR"), "/clues.txt"));

/// Sorted lines of one word each.
pub static MARKED: &str = include_str!(concat!(env!("OUT_DIR"), "/marked.txt"));
pub static MILD: &str = include_str!(concat!(env!("OUT_DIR"), "/mild.txt"));

/// Lines of one word each, in any language, which only chance is kept from spelling.
pub static RUDE: &str = include_str!(concat!(env!("OUT_DIR"), "/rude.txt"));

/// For each size of daily, sorted lines of `date|squares|clues|theme`.
pub static CALENDARS: [&str; 4] = [
    include_str!(concat!(env!("OUT_DIR"), "/mini")),
    include_str!(concat!(env!("OUT_DIR"), "/midi")),
    include_str!(concat!(env!("OUT_DIR"), "/quick")),
    include_str!(concat!(env!("OUT_DIR"), "/full")),
];

/// The rest of the line that starts with a key, in sorted lines of `key` or `key|rest`.
/// It searches the text itself, so that there is no index to load.
pub fn search(mut lines: &'static str, key: &[u8]) -> Option<&'static str> {
    while !lines.is_empty() {
        let before = memchr::memrchr(b'\n', &lines.as_bytes()[..lines.len() / 2]);
        let start = before.map_or(0, |end| end + 1);
        let (line, after) = lines[start..].split_once('\n')?;
        let (letters, rest) = line.split_once('|').unwrap_or((line, ""));
        lines = match key.cmp(letters.as_bytes()) {
            std::cmp::Ordering::Less => &lines[..start],
            std::cmp::Ordering::Equal => return Some(rest),
            std::cmp::Ordering::Greater => after,
        };
    }
    None
}

// DICTIONARY, ORDINARY (its commoner words) and ANSWERS; MARKED_PLACES and MILD_PLACES, the length and index in DICTIONARY of
// each such word, in order; EVERYDAY, words with spaces between; THEMES, as their files have them; and CATEGORIES, each with its
// name and its lines of `word|clue`.
include!(concat!(env!("OUT_DIR"), "/data.rs"));
