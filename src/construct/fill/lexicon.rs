//! The words of one length, indexed by which letter they have where.

use crate::words::Bucket;

/// A set of letters. A letter's bit is given by the low five bits of its ASCII code.
pub type Letters = u32;

pub const fn bit(letter: u8) -> Letters {
    1 << (letter & 31)
}

/// The bit numbers in a set.
pub fn members(mut set: Letters) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

static NO_WORDS: Bucket = Bucket {
    length: 0,
    letters: std::borrow::Cow::Borrowed(&[]),
    tiers: Vec::new(),
    places: Vec::new(),
};

pub struct Lexicon<'a> {
    pub bucket: &'a Bucket,
    /// The words that score enough, which come first in the bucket.
    pub count: usize,
    /// The length of a bitset of words, in `u64`s.
    pub blocks: usize,
    /// For each position, the letters that occur there.
    pub letters: Vec<Letters>,
    /// For each block of 64 words, how much one of them counts as an option for a crossing.
    pub weights: Vec<u32>,
    /// For each position and letter, the weight of the words that have it.
    pub counts: Vec<[u32; 32]>,
    /// For each position and letter, the bitset of the words that have it.
    rows: Vec<u64>,
}

impl<'a> Lexicon<'a> {
    pub fn empty() -> Self {
        Self::new(&NO_WORDS, 0, |_| 0.0)
    }

    /// `merit` maps a score to the range from 0 down to -1.
    #[inline(always)]
    pub fn new(bucket: &'a Bucket, min_score: u32, merit: impl Fn(u32) -> f32) -> Self {
        let length = bucket.length;
        let count =
            bucket.tiers.iter().rfind(|tier| tier.score >= min_score).map_or(0, |tier| tier.end);
        let blocks = count.div_ceil(64);
        // The worst words count for a ninth of the best.
        let weight = |block: usize| {
            let shortfall = -merit(bucket.score((block * 64 + 32).min(count - 1)));
            (64.0 / (1.0 + 8.0 * shortfall * shortfall)).max(1.0) as u32
        };
        let weights: Vec<u32> = (0..blocks).map(weight).collect();
        let (mut rows, mut counts) = (vec![0; length * 26 * blocks], vec![[0_u32; 32]; length]);
        let mut sets = vec![[0_u64; 32]; length];
        for (block, words) in
            bucket.letters[..count * length].chunks(64 * length.max(1)).enumerate()
        {
            for (index, word) in words.chunks_exact(length).enumerate() {
                sets.iter_mut()
                    .zip(word)
                    .for_each(|(sets, c)| sets[usize::from(c & 31)] |= 1 << index);
            }
            for (at, (sets, counts)) in sets.iter_mut().zip(&mut counts).enumerate() {
                for letter in 1..=26 {
                    let set = std::mem::take(&mut sets[letter]);
                    rows[(at * 26 + letter - 1) * blocks + block] = set;
                    counts[letter] += set.count_ones() * weights[block];
                }
            }
        }
        let present = |counts: &[u32; 32]| {
            (0..32).map(|letter| u32::from(counts[letter] > 0) << letter).sum()
        };
        Self {
            bucket,
            count,
            blocks,
            letters: counts.iter().map(present).collect(),
            weights,
            counts,
            rows,
        }
    }

    /// The words with the letter of this bit number at a position.
    #[inline(always)]
    pub fn row(&self, at: usize, letter: usize) -> &[u64] {
        &self.rows[(at * 26 + letter - 1) * self.blocks..][..self.blocks]
    }
}
