//! The letters of an anagram.

use super::pattern::letters;
use crate::error::{Result, fail};

/// Letters to be used up exactly, some of which may be blanks.
#[derive(Clone, Debug)]
pub struct Rack {
    /// Indexed by the low five bits of a letter.
    counts: [u8; 32],
    /// The letters with a count, as bits.
    present: u32,
    blanks: usize,
    size: usize,
}

impl Rack {
    pub fn new(text: &str) -> Result<Self> {
        const BLANKS: [char; 3] = ['?', '.', '_'];
        let letters = letters(&text.replace(BLANKS, ""))?;
        let blanks = text.matches(BLANKS).count();
        let mut rack = Self { counts: [0; 32], present: 0, blanks, size: letters.len() + blanks };
        if rack.size == 0 {
            fail!(Empty, "the anagram has no letters");
        }
        for slot in letters.into_iter().map(|letter| usize::from(letter & 31)) {
            rack.counts[slot] = rack.counts[slot].saturating_add(1);
            rack.present |= 1 << slot;
        }
        Ok(rack)
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether a word of the rack's size can be made from it.
    pub fn spells(&self, word: &[u8]) -> bool {
        let used = word.iter().fold(0_u32, |used, letter| used | 1 << (letter & 31));
        if self.present & !used != 0 {
            return false;
        }
        let mut left = self.counts;
        let lacking = word.iter().filter(|&letter| {
            let count = &mut left[usize::from(letter & 31)];
            count.checked_sub(1).map(|fewer| *count = fewer).is_none()
        });
        lacking.count() <= self.blanks
    }
}
