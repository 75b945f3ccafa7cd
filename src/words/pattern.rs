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
        let mut pieces: Vec<Vec<Letters>> = vec![Vec::new()];
        let mut chars = text.chars();
        while let Some(c) = chars.next() {
            let sets = match c {
                '*' => {
                    // `**` is `*`, and a long row of them must not cost time for each word.
                    let follows_star = pieces.len() > 1 && pieces[pieces.len() - 1].is_empty();
                    if !follows_star {
                        pieces.push(Vec::new());
                    }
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
                    vec![parse_set(inside)?]
                }
                _ => typed(&c.to_string())?.into_iter().map(bit).collect(),
            };
            if let Some(piece) = pieces.last_mut() {
                piece.extend(sets);
            }
        }
        if pieces.len() == 1 && pieces[0].is_empty() {
            fail!(Empty, "the pattern is empty");
        }
        Ok(Self { pieces, banned: 0, rack: None })
    }
}

/// The letters that the text between `[` and `]` allows.
fn parse_set(inside: &str) -> Result<Letters> {
    let negated = inside.strip_prefix(['!', '^']);
    let mut set = 0;
    let mut last: Option<u8> = None;
    for (index, part) in negated.unwrap_or(inside).split('-').enumerate() {
        let part = typed(part)?;
        match (last, part.first()) {
            _ if index == 0 => {}
            (Some(from), Some(&to)) if from <= to => set |= set_of(from..=to),
            _ => fail!(
                Malformed,
                "a range in {} must run forwards from letter to letter",
                quote(inside)
            ),
        }
        set |= set_of(part.iter().copied());
        last = part.last().copied();
    }
    if set == 0 {
        fail!(Malformed, "the set {} is empty", quote(inside));
    }
    Ok(if negated.is_some() { ANY & !set } else { set })
}

fn set_of(letters: impl IntoIterator<Item = u8>) -> Letters {
    letters.into_iter().fold(0, |set, letter| set | bit(letter))
}

/// The letters that a word may have at one position.
#[derive(Clone, Copy)]
struct LetterTest {
    at: usize,
    allowed: Letters,
}

impl Pattern {
    /// The fewest letters that a matching word has.
    fn min_length(&self) -> usize {
        self.pieces.iter().map(Vec::len).sum()
    }

    /// Also rules out words that have any of these letters.
    pub fn without(mut self, banned: &str) -> Result<Self> {
        self.banned |= set_of(typed(banned)?);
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
        let first = &self.pieces[0];
        let last = &self.pieces[self.pieces.len() - 1];
        let middle = self.pieces.get(1..self.pieces.len() - 1).unwrap_or_default();
        let tests = self.end_tests(length);
        let matches = |word: &[u8]| {
            tests.iter().all(|test| test.allowed & bit(word[test.at]) != 0)
                && (self.banned == 0 || word.iter().all(|&c| self.banned & bit(c) == 0))
                && self.rack.as_ref().is_none_or(|rack| rack.spells(word))
                && (middle.is_empty() || holds(&word[first.len()..length - last.len()], middle))
        };

        let letters = &bucket.letters[range.start * length..range.end * length];
        let visit = |offset: usize| {
            let index = range.start + offset;
            if matches(bucket.word(index)) {
                found(index);
            }
        };
        let needed = middle.iter().flatten().copied().filter(|set| set.is_power_of_two());
        if tests.is_empty()
            && let Some(rarest) = needed.min_by_key(|&set| commonness(set))
        {
            visit_words_with(b'a' - 1 + rarest.trailing_zeros() as u8, letters, length, visit);
        } else {
            visit_words_passing(&tests, letters, length, visit);
        }
    }

    /// The tests of the pieces that are tied to a word's ends, the sharpest first.
    fn end_tests(&self, length: usize) -> Vec<LetterTest> {
        let test = |(at, &allowed): (usize, &Letters)| LetterTest { at, allowed };
        let mut tests: Vec<LetterTest> = self.pieces[0].iter().enumerate().map(test).collect();
        if let [_, .., last] = &self.pieces[..] {
            tests.extend((length - last.len()..).zip(last).map(test));
        }
        tests.retain(|test| test.allowed != ANY);
        tests.sort_by_key(|test| commonness(test.allowed));
        tests
    }
}

/// Visits the index of each word that has a letter, by jumping from one use of it to the next.
#[inline(always)]
fn visit_words_with(letter: u8, letters: &[u8], length: usize, mut visit: impl FnMut(usize)) {
    let mut done = 0;
    for at in memchr::memchr_iter(letter, letters) {
        if at >= done {
            let index = at / length;
            done = (index + 1) * length;
            visit(index);
        }
    }
}

/// Visits the index of each word that passes the first two tests. They run without a branch,
/// 64 words at a time.
#[inline(always)]
fn visit_words_passing(
    tests: &[LetterTest],
    letters: &[u8],
    length: usize,
    mut visit: impl FnMut(usize),
) {
    const NO_TEST: LetterTest = LetterTest { at: 0, allowed: ANY };
    let first = tests.first().copied().unwrap_or(NO_TEST);
    let second = tests.get(1).copied().unwrap_or(NO_TEST);
    for (block, words) in letters.chunks(64 * length).enumerate() {
        let mut passed = words.chunks_exact(length).enumerate().fold(0, |passed, (i, word)| {
            let both =
                first.allowed >> code(word[first.at]) & second.allowed >> code(word[second.at]);
            passed | u64::from(both & 1) << i
        });
        while passed != 0 {
            visit(block * 64 + passed.trailing_zeros() as usize);
            passed &= passed - 1;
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
    for piece in pieces {
        let fits = |window: &[u8]| window.iter().zip(piece).all(|(&c, set)| set & bit(c) != 0);
        let Some(at) = text.windows(piece.len()).position(fits) else { return false };
        text = &text[at + piece.len()..];
    }
    true
}
