//! Which word to try in a slot: the one that scores well and leaves its crossings most words.

use super::lexicon::weigh;
use super::problem::Problem;
use super::state::State;
use crate::words::letters::{Letters, code, members};

/// What a word is valued for, in units of one doubling of a crossing's options.
#[derive(Clone, Copy, Debug)]
pub struct Taste {
    /// The list's best score over its worst.
    pub score: f32,
    /// The most that chance adds to a word.
    pub noise: f32,
}

/// Nearly `log2`, and unlike it the same on every platform.
#[inline(always)]
pub fn log2(count: u32) -> f32 {
    (count as f32).to_bits() as f32 / (1 << 23) as f32 - 127.0
}

pub struct Chooser {
    taste: Taste,
    /// For each position of the slot last weighed, the value of each letter there.
    tables: Vec<[f32; 32]>,
    words: Vec<u32>,
}

impl Chooser {
    pub fn new(taste: Taste) -> Self {
        Self { taste, tables: Vec::new(), words: Vec::new() }
    }

    /// Values each letter at each position of a slot by the log of the crossing's words that have it.
    #[inline(always)]
    pub fn weigh(&mut self, problem: &Problem, state: &mut State, slot: usize) {
        self.tables.clear();
        for place in problem.board.slots[slot].places.clone() {
            let (mate, crossing) =
                (state.mates[place].place as usize, state.mates[place].slot as usize);
            if !state.is_crossed(place) || state.letters[place].is_power_of_two() {
                self.tables.push([0.0; 32]);
                continue;
            }
            let (lexicon, at) =
                (problem.lexicon(crossing), mate - problem.board.slots[crossing].places.start);
            let mut counts = [0_u32; 32];
            if state.domains[crossing].listed {
                let (letters, length) = (&lexicon.bucket.letters[at..], lexicon.bucket.length);
                for &word in state.list(crossing) {
                    counts[code(letters[word as usize * length])] +=
                        lexicon.weights[word as usize / 64];
                }
                state.work += state.domains[crossing].size as u64;
            } else if state.domains[crossing].size > lexicon.count / 3 {
                // A large part of a list has its letters in much the same shares as the whole.
                counts = lexicon.counts[at];
            } else {
                for letter in members(state.letters[place] & state.letters[mate]) {
                    let having = lexicon.index.row(at, letter);
                    counts[letter] = weigh(state.set(problem, crossing), having, &lexicon.weights);
                    state.work += lexicon.blocks as u64 / 2;
                }
            }
            self.tables.push(counts.map(log2));
        }
    }

    /// Adds to the value of the letter at each position that has just one.
    #[inline(always)]
    pub fn favour(&mut self, letters: &[Letters], bonus: f32) {
        for (table, set) in
            self.tables.iter_mut().zip(letters).filter(|(_, set)| set.is_power_of_two())
        {
            table[set.trailing_zeros() as usize] += bonus;
        }
    }

    /// Calls `visit` with each word of the slot last weighed, and its value.
    #[inline(always)]
    fn each(
        &mut self,
        problem: &Problem,
        state: &mut State,
        slot: usize,
        salt: u32,
        mut visit: impl FnMut(f32, u32),
    ) {
        let bucket = &*problem.lexicon(slot).bucket;
        state.words(problem, slot, &mut self.words);
        state.work += (self.words.len() * (4 + bucket.length) / 2 + 100) as u64;
        let (mut words, scale) = (&self.words[..], self.taste.noise / u32::MAX as f32);
        while let Some(&first) = words.first() {
            let tier =
                bucket.tiers[bucket.tiers.partition_point(|tier| tier.end <= first as usize)];
            let bonus = self.taste.score * problem.scores.merit(tier.score);
            let alike;
            (alike, words) =
                words.split_at(words.partition_point(|&word| (word as usize) < tier.end));
            for &word in alike {
                let hash = (word ^ salt).wrapping_mul(0x9E37_79B1);
                let chance = (hash ^ hash >> 15).wrapping_mul(0x85EB_CA6B) as f32 * scale;
                let letters = bucket.word(word as usize).iter().zip(&self.tables);
                visit(letters.fold(bonus + chance, |sum, (&c, table)| sum + table[code(c)]), word);
            }
        }
    }

    #[inline(always)]
    pub fn best(&mut self, problem: &Problem, state: &mut State, slot: usize, salt: u32) -> usize {
        let mut best = (f32::MIN, 0);
        self.each(problem, state, slot, salt, |value, word| {
            if value > best.0 {
                best = (value, word);
            }
        });
        best.1 as usize
    }

    /// Every word, with its value.
    pub fn values(
        &mut self,
        problem: &Problem,
        state: &mut State,
        slot: usize,
        salt: u32,
    ) -> Vec<(f32, u32)> {
        let mut values = Vec::new();
        self.each(problem, state, slot, salt, |value, word| values.push((value, word)));
        state.work += 20 * values.len() as u64;
        values
    }
}
