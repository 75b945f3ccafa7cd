//! The stronger rule for stacks.
//!
//! With one entry of a stack in place, nearly every letter is still possible in each cell of the
//! other two, yet very few pairs of their words agree in every column. [`Join`] finds those pairs
//! with bitsets, far faster than trying each word and propagating.

use std::ops::{BitAnd, BitOr};

use super::problem::Problem;
use super::stack::Pair;
use super::state::{Allowed, State, Step};
use crate::words::coding::MAX_LETTERS;
use crate::words::letters::{LetterSet, members};
use crate::words::{Bucket, index};

/// The most pairs of words that a join may test, and the most words that it reads in a column.
/// Past these, so many pairs agree that it would gain little.
const MAX_PAIRS: usize = 40_000_000;
const MAX_WORDS: usize = 8192;
/// The work charged for one column's part of a table, besides that for its words.
const TABLE_WORK: usize = 200;

/// The words of the second slot that are tested at once, as the bits of one vector register.
const CHUNK: usize = 256;
const EMPTY: Set = Set([0; CHUNK / 64]);

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Set([u64; CHUNK / 64]);

impl Set {
    #[inline(always)]
    fn combined(self, other: Self, combine: fn(u64, u64) -> u64) -> Self {
        let Self([a, b, c, d]) = self;
        let Self([e, f, g, h]) = other;
        Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
    }
}

/// Scratch space for joining pairs.
#[derive(Default)]
pub struct Join<L> {
    /// The words of the pair's two slots.
    firsts: Vec<u32>,
    seconds: Vec<u32>,
    /// For each column and each letter of the first slot, the letters that the second can have.
    follows: Vec<L>,
    /// For each column and each letter of the first slot, the words of one chunk that can go with it.
    agreeing: Vec<Set>,
    /// For each word of the first slot, whether it has a partner.
    is_matched: Vec<bool>,
    /// The words of the second slot that have one.
    matched: Vec<u32>,
}

impl<L: LetterSet> Join<L> {
    /// Leaves each slot of a pair only the words that go with some word of the other.
    #[inline(always)]
    pub fn apply(&mut self, problem: &Problem, state: &mut State<L>, pair: &Pair) -> Step {
        let [first, second] = pair.slots;
        let sizes = |state: &State<L>| [state.domains[first].size, state.domains[second].size];
        if sizes(state).contains(&1) {
            return Ok(());
        }
        // Propagating in full first would take far longer than the join, and gain little.
        for slot in pair.columns.iter().map(|column| column.slot).chain(pair.slots) {
            state.revise(problem, slot)?;
        }
        // The bitsets are of the second slot's words, so the other order is for when it has more.
        let [firsts, seconds] = sizes(state);
        if (firsts, first) < (seconds, second) || sizes(state).contains(&1) {
            return Ok(());
        }
        let allowed = self.read_columns(problem, state, pair);
        for (slot, allowed) in pair.slots.into_iter().zip(allowed) {
            state.restrict(problem, slot, allowed)?;
        }
        let [firsts, seconds] = sizes(state);
        if sizes(state).contains(&1) || firsts.saturating_mul(seconds) > MAX_PAIRS {
            return Ok(());
        }
        state.words(problem, first, &mut self.firsts);
        state.words(problem, second, &mut self.seconds);
        self.is_matched.clear();
        self.is_matched.resize(firsts, false);
        self.matched.clear();
        for start in (0..seconds).step_by(CHUNK) {
            self.tabulate(pair, &problem.lexicon(second).bucket, start);
            self.match_up(pair, &problem.lexicon(first).bucket, start);
            state.work += (pair.columns.len() * (firsts / 2 + CHUNK + TABLE_WORK)) as u64;
        }
        let mut is_matched = self.is_matched.iter();
        self.firsts.retain(|_| is_matched.next() == Some(&true));
        state.keep(problem, first, &self.firsts)?;
        state.keep(problem, second, &self.matched)
    }

    /// Fills `follows`, and returns the letters that it leaves at each position of each slot.
    #[inline(always)]
    fn read_columns(
        &mut self,
        problem: &Problem,
        state: &mut State<L>,
        pair: &Pair,
    ) -> [Allowed<L>; 2] {
        let [mut in_first, mut in_second] = pair.slots.map(|slot| state.allowed(problem, slot));
        self.follows.clear();
        for column in &pair.columns {
            if problem.board.slots[column.slot].given || state.domains[column.slot].size > MAX_WORDS
            {
                self.follows.extend(std::iter::repeat_n(L::ALL, L::SIZE));
                continue;
            }
            let bucket = &problem.lexicon(column.slot).bucket;
            let mut follows = [L::NONE; MAX_LETTERS];
            let follows = &mut follows[..L::SIZE];
            state.words(problem, column.slot, &mut self.firsts);
            for word in self.firsts.iter().map(|&word| bucket.word(word as usize)) {
                follows[L::code(word[column.first.down])] |= L::of(word[column.second.down]);
            }
            state.work += 2 * self.firsts.len() as u64;
            let leading = (0..L::SIZE).filter(|&letter| follows[letter] != L::NONE);
            in_first[column.first.along] &= leading.fold(L::NONE, |all, it| all | L::only(it));
            in_second[column.second.along] &=
                follows.iter().fold(L::NONE, |any, &letters| any | letters);
            self.follows.extend_from_slice(follows);
        }
        [in_first, in_second]
    }

    /// Fills `agreeing` for the chunk of the second slot's words that starts at some place among them.
    #[inline(always)]
    fn tabulate(&mut self, pair: &Pair, second: &Bucket, start: usize) {
        self.agreeing.clear();
        for (column, follows) in pair.columns.iter().zip(self.follows.chunks_exact(L::SIZE)) {
            let mut having = [EMPTY; MAX_LETTERS];
            let letters = &second.letters[column.second.along..];
            for (index, &word) in self.seconds[start..].iter().take(CHUNK).enumerate() {
                having[L::code(letters[word as usize * second.length])].0[index / 64] |=
                    1 << (index % 64);
            }
            for &letters in follows {
                let mut set = EMPTY;
                for letter in members(letters) {
                    set = set.combined(having[letter], u64::bitor);
                }
                self.agreeing.push(set);
            }
        }
    }

    /// Notes the words of the first slot and of that chunk which go with each other.
    #[inline(always)]
    fn match_up(&mut self, pair: &Pair, first: &Bucket, start: usize) {
        let mut used = EMPTY;
        for (&word, is_matched) in self.firsts.iter().zip(&mut self.is_matched) {
            let word = first.word(word as usize);
            let mut partners = Set([u64::MAX; CHUNK / 64]);
            for (column, agreeing) in pair.columns.iter().zip(self.agreeing.chunks_exact(L::SIZE)) {
                partners =
                    partners.combined(agreeing[L::code(word[column.first.along])], u64::bitand);
            }
            used = used.combined(partners, u64::bitor);
            *is_matched |= partners.0 != EMPTY.0;
        }
        let old = self.matched.len();
        index::list(&used.0, &mut self.matched);
        for word in &mut self.matched[old..] {
            *word = self.seconds[start + *word as usize];
        }
    }
}
