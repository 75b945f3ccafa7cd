//! The tables that the build script makes from `data/`.

use std::cmp::Ordering;

use super::pack::{Bucket, Tier};
use crate::built_in::{BuiltIn, Part};

/// A list's buckets end to end.
pub struct Packed {
    letters: BuiltIn<[u8]>,
    tiers: &'static [PackedTier],
}

/// A [`Tier`], with the word length of its bucket.
struct PackedTier {
    length: u8,
    score: u32,
    end: u32,
}

/// Where a word is in the dictionary.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct WordPlace {
    pub length: u8,
    pub index: u32,
}

impl Packed {
    /// The buckets, which borrow their letters from the program's image.
    pub fn buckets(&self) -> Vec<Bucket> {
        let mut buckets: Vec<Bucket> = Vec::new();
        for &PackedTier { length, score, end } in self.tiers {
            while buckets.len() <= length.into() {
                buckets.push(Bucket { length: buckets.len(), ..Bucket::default() });
            }
            buckets[usize::from(length)].tiers.push(Tier { score, end: end as usize });
        }
        let mut rest = self.letters.get();
        for bucket in &mut buckets {
            let (letters, after) = rest.split_at(bucket.count() * bucket.length);
            bucket.letters = letters.into();
            rest = after;
        }
        buckets
    }

    /// A word's score, in a list whose tiers are each in alphabetical order.
    pub fn look_up(&self, word: &[u8]) -> Option<u32> {
        let mut rest = self.letters.get();
        for bucket in self.tiers.chunk_by(|a, b| a.length == b.length) {
            let length = usize::from(bucket[0].length);
            if length > word.len() {
                break;
            }
            let mut start = 0;
            for tier in bucket {
                let (letters, after) = rest.split_at((tier.end - start) as usize * length);
                if length == word.len() && has_word(letters, word) {
                    return Some(tier.score);
                }
                start = tier.end;
                rest = after;
            }
        }
        None
    }
}

/// Whether a word is among some of its own length, which are side by side in alphabetical order.
fn has_word(letters: &[u8], word: &[u8]) -> bool {
    let mut low = 0;
    let mut high = letters.len() / word.len();
    while low < high {
        let middle = (low + high) / 2;
        match word.cmp(&letters[middle * word.len()..][..word.len()]) {
            Ordering::Less => high = middle,
            Ordering::Equal => return true,
            Ordering::Greater => low = middle + 1,
        }
    }
    false
}

/// The file that the build script has written for a part.
macro_rules! built_text {
    ($name:literal) => {
        BuiltIn::new($name, include_str!(concat!(env!("OUT_DIR"), "/", $name, ".txt")))
    };
}

/// Sorted lines of `letters|answer|clue|clue...`.
pub static CLUES: BuiltIn<str> = built_text!("clues");

/// Sorted lines of `word in lower case|word|clue`, with a further `|word|clue` for one that differs
/// only in case. The word is left out where it is in lower case.
pub static CHILDREN: BuiltIn<str> = built_text!("children");

/// Sorted lines of the letters of each answer in the bank that has a space.
pub static PHRASES: BuiltIn<str> = built_text!("phrases");

/// Words with spaces between.
pub static EVERYDAY: BuiltIn<str> = built_text!("everyday");

/// The themes, as their files have them.
pub static THEMES: BuiltIn<str> = built_text!("themes");

/// Sorted lines of one word each.
pub static MARKED: &str = include_str!(concat!(env!("OUT_DIR"), "/marked.txt"));
pub static MILD: &str = include_str!(concat!(env!("OUT_DIR"), "/mild.txt"));

/// Lines of `category|word|clue`, for a word whose usual clue is of another sense.
pub static SENSES: BuiltIn<str> = BuiltIn::new("categories", include_str!("../../data/senses.txt"));

/// Lines of one word each, in any language, which only chance is kept from spelling.
pub static RUDE: BuiltIn<str> = built_text!("rude");

/// For each size of daily, sorted lines of `date|squares|clues|theme`.
pub static CALENDARS: [BuiltIn<str>; 4] =
    [built_text!("mini"), built_text!("midi"), built_text!("quick"), built_text!("full")];

/// The tables that are large enough to be left out until they are needed.
pub fn parts() -> Vec<Part> {
    let lists = [&DICTIONARY, &ORDINARY, &ANSWERS].map(|list| list.letters.part());
    let texts =
        [&CLUES, &CHILDREN, &PHRASES, &EVERYDAY, &THEMES, &RUDE].into_iter().chain(&CALENDARS);
    let themed = CATEGORIES.iter().map(|(_, lines)| lines).chain([&SENSES]);
    let categories = themed.flat_map(|lines| lines.part().spans).collect();
    let mut parts: Vec<Part> = lists.into_iter().chain(texts.map(BuiltIn::part)).collect();
    parts.push(Part { name: "categories", spans: categories });
    parts
}

/// The rest of the line that starts with a key, in sorted lines of `key` or `key|rest`.
/// It searches the text itself, so that there is no index to load.
pub fn search(mut lines: &'static str, key: &[u8]) -> Option<&'static str> {
    while !lines.is_empty() {
        let before = memchr::memrchr(b'\n', &lines.as_bytes()[..lines.len() / 2]);
        let start = before.map_or(0, |end| end + 1);
        let (line, after) = lines[start..].split_once('\n')?;
        let (letters, rest) = line.split_once('|').unwrap_or((line, ""));
        lines = match key.cmp(letters.as_bytes()) {
            Ordering::Less => &lines[..start],
            Ordering::Equal => return Some(rest),
            Ordering::Greater => after,
        };
    }
    None
}

// This declares:
// - the lists DICTIONARY, ORDINARY (its commoner words) and ANSWERS;
// - MARKED_PLACES and MILD_PLACES, the place in DICTIONARY of each such word, in order;
// - LONGEST_ANSWER, the most letters that an answer in the bank has;
// - CATEGORIES, each with its name and its lines of `word|clue`.
include!(concat!(env!("OUT_DIR"), "/data.rs"));
