//! Which word to try in a slot: the one that scores well and leaves its crossings most words.

use std::cmp::Ordering;

use super::lexicon::weigh;
use super::prior::Priors;
use super::problem::Problem;
use super::state::State;
use crate::words::coding::MAX_LETTERS;
use crate::words::letters::{LetterSet, members};
use crate::words::{Bucket, Coding};

/// What a word is valued for, in units of one doubling of a crossing's options.
#[derive(Clone, Copy, Debug)]
pub struct Taste {
    /// The list's best score over its worst.
    pub score: f32,
    /// The most that chance adds to a word.
    pub noise: f32,
}

/// A word, by its index in its bucket, and what it is worth in a slot.
#[derive(Clone, Copy)]
pub struct ValuedWord {
    pub value: f32,
    pub word: u32,
}

/// A word to offer a constructor, with how much room it leaves its crossings.
pub struct RankedWord<'a> {
    pub letters: &'a [u8],
    score: u32,
    room: f32,
}

impl<'a> RankedWord<'a> {
    pub fn new(bucket: &'a Bucket, valued: ValuedWord) -> Self {
        let index = valued.word as usize;
        Self { letters: bucket.word(index), score: bucket.score(index), room: valued.value }
    }

    /// The higher score comes first, and among equals the word that leaves more room.
    pub fn order(&self, other: &Self) -> Ordering {
        other.score.cmp(&self.score).then(other.room.total_cmp(&self.room))
    }

    /// The word in capitals, and its score.
    pub fn with_score(&self, coding: &Coding) -> (String, u32) {
        (coding.in_capitals(self.letters), self.score)
    }
}

/// The work charged for valuing a slot's words besides that for their letters, and for ranking one
/// word.
const VALUING_WORK: usize = 100;
const RANKING_WORK: u64 = 20;

/// Nearly `log2`, and unlike it the same on every platform.
#[inline(always)]
pub fn log2(count: u32) -> f32 {
    (count as f32).to_bits() as f32 / (1 << 23) as f32 - 127.0
}

/// For each letter, the weight of the words that have it in the slot which crosses a place.
#[inline(always)]
fn crossing_counts<L: LetterSet>(
    problem: &Problem,
    state: &mut State<L>,
    place: usize,
) -> [u32; MAX_LETTERS] {
    let mate = state.mates[place].place as usize;
    let crossing = state.mates[place].slot as usize;
    let lexicon = problem.lexicon(crossing);
    let at = mate - problem.board.slots[crossing].places.start;
    let mut counts = [0_u32; MAX_LETTERS];
    if state.domains[crossing].listed {
        let letters = &lexicon.bucket.letters[at..];
        let length = lexicon.bucket.length;
        for &word in state.list(crossing) {
            counts[L::code(letters[word as usize * length])] += lexicon.weights[word as usize / 64];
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
    counts
}

/// Scatters words over the whole range of a `u32`, in another way for each salt. That is far
/// cheaper than a random draw for each word.
#[inline(always)]
fn scatter(word: u32, salt: u32) -> u32 {
    let hash = (word ^ salt).wrapping_mul(0x9E37_79B1);
    (hash ^ hash >> 15).wrapping_mul(0x85EB_CA6B)
}

pub struct Chooser {
    taste: Taste,
    /// For each position of the slot last weighed, the value of each letter there. Each position
    /// has as many as its set of letters has bits.
    tables: Vec<f32>,
    words: Vec<u32>,
    /// With these, a crossing's words count by how likely they are.
    pub priors: Option<Priors>,
}

impl Chooser {
    pub fn new(taste: Taste) -> Self {
        Self { taste, tables: Vec::new(), words: Vec::new(), priors: None }
    }

    /// A slot's words, valued only by the options that they leave its crossings.
    pub fn room_for_each_word<L: LetterSet>(
        problem: &Problem,
        state: &mut State<L>,
        slot: usize,
    ) -> Vec<ValuedWord> {
        let mut chooser = Self::new(Taste { score: 0.0, noise: 0.0 });
        chooser.weigh(problem, state, slot);
        chooser.values(problem, state, slot, 0)
    }

    /// Values each letter at each position of a slot by the log of the crossing's words that have it.
    #[inline(always)]
    pub fn weigh<L: LetterSet>(&mut self, problem: &Problem, state: &mut State<L>, slot: usize) {
        self.tables.clear();
        for place in problem.board.slots[slot].places.clone() {
            if !state.is_crossed(place) || state.letters[place].is_single() {
                self.tables.resize(self.tables.len() + L::SIZE, 0.0);
                continue;
            }
            let counts = match &mut self.priors {
                Some(priors) => priors.crossing_counts(problem, state, place),
                None => crossing_counts(problem, state, place),
            };
            self.tables.extend(counts[..L::SIZE].iter().map(|&count| log2(count)));
        }
    }

    /// Calls `visit` with each word of the slot last weighed, and its value.
    #[inline(always)]
    fn visit_words<L: LetterSet>(
        &mut self,
        problem: &Problem,
        state: &mut State<L>,
        slot: usize,
        salt: u32,
        mut visit: impl FnMut(f32, u32),
    ) {
        let bucket = &*problem.lexicon(slot).bucket;
        state.words(problem, slot, &mut self.words);
        state.work += (self.words.len() * (4 + bucket.length) / 2 + VALUING_WORK) as u64;
        let scale = self.taste.noise / u32::MAX as f32;
        let mut words = &self.words[..];
        // The words are in order of score, so each tier's bonus is worked out once.
        while let Some(&first) = words.first() {
            let tier =
                bucket.tiers[bucket.tiers.partition_point(|tier| tier.end <= first as usize)];
            let bonus = self.taste.score * problem.scores.merit(tier.score);
            let (in_tier, rest) =
                words.split_at(words.partition_point(|&word| (word as usize) < tier.end));
            words = rest;
            for &word in in_tier {
                let chance = scatter(word, salt) as f32 * scale;
                let letters =
                    bucket.word(word as usize).iter().zip(self.tables.chunks_exact(L::SIZE));
                visit(
                    letters.fold(bonus + chance, |sum, (&c, table)| sum + table[L::code(c)]),
                    word,
                );
            }
        }
    }

    #[inline(always)]
    pub fn best<L: LetterSet>(
        &mut self,
        problem: &Problem,
        state: &mut State<L>,
        slot: usize,
        salt: u32,
    ) -> usize {
        let mut best = ValuedWord { value: f32::MIN, word: 0 };
        self.visit_words(problem, state, slot, salt, |value, word| {
            if value > best.value {
                best = ValuedWord { value, word };
            }
        });
        best.word as usize
    }

    /// Every word of the slot last weighed, with its value.
    pub fn values<L: LetterSet>(
        &mut self,
        problem: &Problem,
        state: &mut State<L>,
        slot: usize,
        salt: u32,
    ) -> Vec<ValuedWord> {
        let mut values = Vec::new();
        self.visit_words(problem, state, slot, salt, |value, word| {
            values.push(ValuedWord { value, word })
        });
        state.work += RANKING_WORK * values.len() as u64;
        values
    }
}
