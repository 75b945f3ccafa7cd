//! The two ways to number letters: a-z as bits for English lists, and as they come for any alphabet.

use crate::error::{Result, fail};
use crate::text::fold_to_ascii;

/// A set of the letters a-z. A letter's bit is its [`code`].
pub type Letters = u32;

/// Every letter.
pub const ANY: Letters = (1 << 27) - 2;
/// English letters, the commonest first.
pub const BY_FREQUENCY: &str = "esiarntolcdupmghbyfvkwzxqj";

/// From 1 for `a` to 26 for `z`: the low five bits of its ASCII.
#[inline(always)]
pub const fn code(letter: u8) -> usize {
    (letter & 31) as usize
}

#[inline(always)]
pub const fn bit(letter: u8) -> Letters {
    1 << code(letter)
}

/// The codes of the letters in a set.
pub fn members(mut set: Letters) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

/// Typed letters folded to a-z. The punctuation of phrases is skipped, and any other is refused.
pub fn typed(text: &str) -> Result<Vec<u8>> {
    let mut folded = Vec::new();
    for c in text.chars() {
        let stray = c.is_ascii_punctuation() && !"-',".contains(c);
        if stray || !fold_to_ascii(&c.to_string(), &mut folded) {
            fail!(Malformed, "'{c}' is not a letter from a to z, and has no meaning here");
        }
    }
    Ok(folded)
}

/// Numbers for the letters of any script, given out as they are met.
pub struct Alphabet<T> {
    letters: Vec<T>,
    /// The most numbers to give out. Letters past the last number share it.
    limit: usize,
}

impl<T: PartialEq> Alphabet<T> {
    pub fn new(first: impl IntoIterator<Item = T>, limit: usize) -> Self {
        Self { letters: first.into_iter().collect(), limit }
    }

    pub fn number(&mut self, letter: T) -> usize {
        let known = self.letters.iter().position(|known| *known == letter);
        if known.is_none() && self.letters.len() < self.limit {
            self.letters.push(letter);
        }
        known.unwrap_or(self.letters.len() - 1)
    }

    /// The letters, by their numbers.
    pub fn letters(&self) -> &[T] {
        &self.letters
    }
}
