//! The letters of an anagram.

use super::letters::{Letters, bit, code, typed};
use crate::error::{Result, fail};

/// Letters to be used up exactly, some of which may be blanks.
#[derive(Clone, Debug)]
pub struct Rack {
    /// Indexed by a letter's code.
    counts: [u8; 32],
    /// The letters with a count.
    present: Letters,
    blanks: usize,
    size: usize,
}

impl Rack {
    pub fn new(text: &str) -> Result<Self> {
        const BLANKS: [char; 3] = ['?', '.', '_'];
        let letters = typed(&text.replace(BLANKS, ""))?;
        let blanks = text.matches(BLANKS).count();
        let mut rack = Self { counts: [0; 32], present: 0, blanks, size: letters.len() + blanks };
        if rack.size == 0 {
            fail!(Empty, "the anagram has no letters");
        }
        for slot in letters.into_iter().map(code) {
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
        let used = word.iter().fold(0, |used, &letter| used | bit(letter));
        if self.present & !used != 0 {
            return false;
        }
        let mut left = self.counts;
        let mut lacking = 0;
        for &letter in word {
            match &mut left[code(letter)] {
                0 => lacking += 1,
                count => *count -= 1,
            }
        }
        lacking <= self.blanks
    }
}
