//! Which word to try in a slot: the one that scores well and leaves its crossings most words.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::kernel;
use super::lexicon::members;
use super::state::State;

/// What a word is valued for, in units of one doubling of a crossing's options.
#[derive(Clone, Copy)]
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

/// Maps a score to the range from 0 for the list's best down to -1 for its worst. A list whose
/// scores differ by little does not use the whole range, since there is little to gain.
pub fn merit(score: u32, (worst, best): (u32, u32)) -> f32 {
    -((best - score) as f32) / (best - worst).max(best / 2).max(1) as f32
}

/// For each position of a slot and each letter, the log of the crossing's words that have it.
#[inline(always)]
pub fn options(state: &mut State, slot: usize, tables: &mut Vec<[f32; 32]>) {
    let problem = state.problem;
    tables.clear();
    for place in problem.board.slots[slot].places.clone() {
        let (mate, crossing) = (state.mates[place].0 as usize, state.mates[place].1 as usize);
        let mut counts = [0_u32; 32];
        if mate < state.mates.len() && !state.letters[place].is_power_of_two() {
            let (lexicon, at) =
                (problem.lexicon(crossing), mate - problem.board.slots[crossing].places.start);
            if state.domains[crossing].listed {
                let (letters, length) = (&lexicon.bucket.letters[at..], lexicon.bucket.length);
                for &word in state.list(crossing) {
                    counts[usize::from(letters[word as usize * length] & 31)] +=
                        lexicon.weights[word as usize / 64];
                }
                state.work += state.domains[crossing].size as u64;
            } else {
                for letter in members(state.letters[place] & state.letters[mate]) {
                    let blocks = state.set(crossing).iter().zip(lexicon.row(at, letter));
                    counts[letter] = blocks
                        .zip(&lexicon.weights)
                        .map(|((a, b), w)| (a & b).count_ones() * w)
                        .fold(0, u32::wrapping_add);
                    state.work += lexicon.blocks as u64 / 3;
                }
            }
            tables.push(counts.map(log2));
        } else {
            tables.push([0.0; 32]);
        }
    }
}

/// The best of a slot's words, by its [`options`].
#[inline(always)]
pub fn best_word(
    state: &mut State,
    slot: usize,
    tables: &[[f32; 32]],
    taste: Taste,
    random: &mut ChaCha8Rng,
    scratch: &mut Vec<u32>,
) -> usize {
    let bucket = state.problem.lexicon(slot).bucket;
    state.work += (state.domains[slot].size * (4 + bucket.length) / 3 + 100) as u64;
    let mut words = if state.domains[slot].listed {
        state.list(slot)
    } else {
        scratch.clear();
        kernel::list(state.set(slot), scratch);
        scratch
    };
    let (salt, scale) = (random.random::<u32>(), taste.noise / u32::MAX as f32);
    let mut best = (f32::MIN, 0);
    while let Some(&first) = words.first() {
        let tier = bucket.tiers[bucket.tiers.partition_point(|tier| tier.end <= first as usize)];
        let bonus = taste.score * merit(tier.score, state.problem.scores);
        let alike;
        (alike, words) = words.split_at(words.partition_point(|&word| (word as usize) < tier.end));
        for &word in alike {
            let hash = (word ^ salt).wrapping_mul(0x9E37_79B1);
            let chance = (hash ^ hash >> 15).wrapping_mul(0x85EB_CA6B) as f32 * scale;
            let letters = bucket.word(word as usize).iter().zip(tables);
            let value =
                letters.fold(bonus + chance, |sum, (c, table)| sum + table[usize::from(c & 31)]);
            if value > best.0 {
                best = (value, word as usize);
            }
        }
    }
    best.1
}
