//! Search patterns.
//!
//! A pattern is pieces of fixed width with a `*` between each two. The first and last pieces are
//! tied to the word's ends, and each one between takes the leftmost place where it fits. That is
//! never a worse choice than another, so nothing is tried twice.

use std::ops::Range;
use std::str::FromStr;

use super::anagram::Rack;
use super::letters::{ANY, BY_FREQUENCY, Letters, bit, code, typed};
use super::pack::Bucket;
use crate::Error;
use crate::error::{Result, fail, quote};

const VOWELS: Letters = bit(b'a') | bit(b'e') | bit(b'i') | bit(b'o') | bit(b'u');

/// What a word must look like. Parse one from text, in either case:
///
/// | Text | Matches |
/// |---|---|
/// | `?` `.` `_` | one letter |
/// | `*` | any run of letters, or none |
/// | `@` | one of `aeiou` |
/// | `#` | any other letter |
/// | `[a-f]`, `[!st]` | one letter in, or not in, the set |
#[derive(Clone, Debug)]
pub struct Pattern {
    /// Never empty.
    pieces: Vec<Vec<Letters>>,
    banned: Letters,
    rack: Option<Rack>,
}

impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut pieces = vec![Vec::new()];
        let mut chars = text.chars();
        while let Some(c) = chars.next() {
            let sets = match c {
                '*' => {
                    pieces.push(Vec::new());
                    continue;
                }
                '?' | '.' | '_' => vec![ANY],
                '@' => vec![VOWELS],
                '#' => vec![ANY & !VOWELS],
                '[' => {
                    let Some((inside, rest)) = chars.as_str().split_once(']') else {
                        fail!(Malformed, "the [ in {} is never closed", quote(text));
                    };
                    chars = rest.chars();
                    vec![set(inside)?]
                }
                _ => typed(&c.to_string())?.into_iter().map(bit).collect(),
            };
            pieces.last_mut().into_iter().for_each(|piece| piece.extend(&sets));
        }
        if pieces.len() == 1 && pieces[0].is_empty() {
            fail!(Empty, "the pattern is empty");
        }
        // `**` is `*`, and a long row of them must not cost time for each word.
        let (last, mut index) = (pieces.len(), 0);
        pieces.retain(|piece| {
            index += 1;
            !piece.is_empty() || index == 1 || index == last
        });
        Ok(Self { pieces, banned: 0, rack: None })
    }
}

fn set(inside: &str) -> Result<Letters> {
    let members = inside.strip_prefix(['!', '^']);
    let mut set = 0;
    let mut last: Option<u8> = None;
    for (index, part) in members.unwrap_or(inside).split('-').enumerate() {
        let part = typed(part)?;
        match (last, part.first()) {
            _ if index == 0 => {}
            (Some(from), Some(&to)) if from <= to => (from..=to).for_each(|c| set |= bit(c)),
            _ => fail!(
                Malformed,
                "a range in {} must run forwards from letter to letter",
                quote(inside)
            ),
        }
        part.iter().for_each(|&c| set |= bit(c));
        last = part.last().copied();
    }
    if set == 0 {
        fail!(Malformed, "the set {} is empty", quote(inside));
    }
    Ok(if members.is_some() { ANY & !set } else { set })
}

impl Pattern {
    /// The fewest letters that a matching word has.
    pub fn min_length(&self) -> usize {
        self.pieces.iter().map(Vec::len).sum()
    }

    /// Also rules out words that have any of these letters.
    pub fn without(mut self, banned: &str) -> Result<Self> {
        typed(banned)?.into_iter().for_each(|letter| self.banned |= bit(letter));
        Ok(self)
    }

    /// Also asks that words use exactly these letters, where `?` is a blank for any letter.
    pub fn anagram(mut self, rack: &str) -> Result<Self> {
        self.rack = Some(Rack::new(rack)?);
        Ok(self)
    }

    /// Calls `found` with the index of each word in a range that matches, in order.
    pub(crate) fn scan(&self, bucket: &Bucket, range: Range<usize>, mut found: impl FnMut(usize)) {
        let length = bucket.length;
        let least = self.min_length();
        let fits = if self.pieces.len() == 1 { length == least } else { length >= least };
        if !fits || length == 0 || self.rack.as_ref().is_some_and(|rack| rack.size() != length) {
            return;
        }
        let (first, last) = (&self.pieces[0], &self.pieces[self.pieces.len() - 1]);
        let middle = self.pieces.get(1..self.pieces.len() - 1).unwrap_or_default();
        let mut tests: Vec<(usize, Letters)> = first.iter().copied().enumerate().collect();
        if self.pieces.len() > 1 {
            tests.extend((length - last.len()..).zip(last.iter().copied()));
        }
        tests.retain(|&(_, set)| set != ANY);
        tests.sort_by_key(|&(_, set)| commonness(set));
        let matches = |word: &[u8]| {
            tests.iter().all(|&(at, set)| set & bit(word[at]) != 0)
                && (self.banned == 0 || word.iter().all(|&c| self.banned & bit(c) == 0))
                && self.rack.as_ref().is_none_or(|rack| rack.spells(word))
                && (middle.is_empty() || holds(&word[first.len()..length - last.len()], middle))
        };

        let letters = &bucket.letters[range.start * length..range.end * length];
        // With nothing tied to an end, jump from one use of the rarest letter to the next.
        let needed = middle.iter().flatten().copied().filter(|set| set.is_power_of_two());
        if let (true, Some(rarest)) = (tests.is_empty(), needed.min_by_key(|&set| commonness(set)))
        {
            let mut done = 0;
            for at in memchr::memchr_iter(b'a' - 1 + rarest.trailing_zeros() as u8, letters) {
                if at >= done {
                    let index = range.start + at / length;
                    done = (at / length + 1) * length;
                    if matches(bucket.word(index)) {
                        found(index);
                    }
                }
            }
            return;
        }
        // The two sharpest tests run without a branch, 64 words at a time.
        let [(a, in_a), (b, in_b)] = [0, 1].map(|i| tests.get(i).copied().unwrap_or((0, ANY)));
        for (block, words) in letters.chunks(64 * length).enumerate() {
            let mut passed = words.chunks_exact(length).enumerate().fold(0, |passed, (i, word)| {
                let both = in_a >> code(word[a]) & in_b >> code(word[b]);
                passed | u64::from(both & 1) << i
            });
            while passed != 0 {
                let index = range.start + block * 64 + passed.trailing_zeros() as usize;
                passed &= passed - 1;
                if matches(bucket.word(index)) {
                    found(index);
                }
            }
        }
    }
}

/// Grows with the share of words that a set lets through.
fn commonness(set: Letters) -> usize {
    let ranks = BY_FREQUENCY.bytes().rev().enumerate();
    ranks.filter(|&(_, letter)| set & bit(letter) != 0).map(|(rank, _)| rank + 1).sum()
}

/// Whether the pieces occur in order, without overlapping.
fn holds(mut text: &[u8], pieces: &[Vec<Letters>]) -> bool {
    pieces.iter().all(|piece| {
        let fits = |window: &[u8]| window.iter().zip(piece).all(|(&c, set)| set & bit(c) != 0);
        let found = text.windows(piece.len()).position(fits);
        found.inspect(|at| text = &text[at + piece.len()..]).is_some()
    })
}
