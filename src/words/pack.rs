//! The packed form of a word list: one bucket for each length, its words side by side, best first.
//!
//! The build script includes this file too, so that built-in and users' lists are packed alike.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

/// The longest word that a list holds.
pub const MAX_LENGTH: usize = 64;

/// A stretch of a bucket whose words have one score.
#[derive(Clone, Copy, Debug)]
pub struct Tier {
    pub score: u32,
    /// One past the index of its last word.
    pub end: usize,
}

/// The words of one length, by falling score, then in their source's order.
#[derive(Clone, Debug, Default)]
pub struct Bucket {
    pub length: usize,
    /// Lower-case ASCII, `length` bytes a word.
    pub letters: Cow<'static, [u8]>,
    pub tiers: Vec<Tier>,
    /// Each word's place in its source. Empty in the built-in lists, where it has no meaning.
    pub places: Vec<u32>,
}

impl Bucket {
    pub fn count(&self) -> usize {
        self.tiers.last().map_or(0, |tier| tier.end)
    }

    /// How many words score at least this. They come first.
    pub fn scoring(&self, least: u32) -> usize {
        self.tiers.iter().rfind(|tier| tier.score >= least).map_or(0, |tier| tier.end)
    }

    pub fn word(&self, index: usize) -> &[u8] {
        &self.letters[index * self.length..][..self.length]
    }

    pub fn score(&self, index: usize) -> u32 {
        self.tiers[self.tiers.partition_point(|tier| tier.end <= index)].score
    }
}

/// Words of one length in their source's order.
#[derive(Default)]
struct Pile {
    letters: Vec<u8>,
    /// Each word's score and place.
    ranks: Vec<(u32, u32)>,
}

/// Collects words, with no allocation for each, and packs them.
#[derive(Default)]
pub struct BucketBuilder {
    piles: Vec<Pile>,
    pushed: u32,
}

impl BucketBuilder {
    /// Adds a word of 1 to [`MAX_LENGTH`] ASCII letters in either case.
    #[inline]
    pub fn push(&mut self, word: &[u8], score: u32) {
        self.push_at(word, score, self.pushed);
        self.pushed += 1;
    }

    /// Adds a word with the place that it had in its source.
    #[inline]
    pub fn push_at(&mut self, word: &[u8], score: u32, place: u32) {
        if self.piles.len() <= word.len() {
            self.piles.resize_with(word.len() + 1, Pile::default);
        }
        let pile = &mut self.piles[word.len()];
        pile.letters.extend_from_slice(word);
        pile.ranks.push((score, place));
    }

    /// Every word so far, in lower case.
    pub fn words(&mut self) -> FxHashSet<&[u8]> {
        self.piles.iter_mut().for_each(|pile| pile.letters.make_ascii_lowercase());
        let piles = self.piles.iter().enumerate().skip(1);
        piles.flat_map(|(length, pile)| pile.letters.chunks_exact(length)).collect()
    }

    /// The buckets, indexed by length. A repeated word keeps its first place and its last score.
    pub fn finish(self) -> Vec<Bucket> {
        self.piles.into_iter().enumerate().map(|(length, pile)| pile.pack(length)).collect()
    }
}

impl Pile {
    fn pack(mut self, length: usize) -> Bucket {
        if self.ranks.is_empty() {
            return Bucket { length, ..Bucket::default() };
        }
        self.letters.make_ascii_lowercase();
        self.drop_repeats(length);

        // A counting sort, since lists have few distinct scores.
        let mut next: FxHashMap<u32, usize> = FxHashMap::default();
        self.ranks.iter().for_each(|&(score, _)| *next.entry(score).or_default() += 1);
        let mut tiers: Vec<Tier> = next.iter().map(|(&score, &end)| Tier { score, end }).collect();
        tiers.sort_unstable_by_key(|tier| std::cmp::Reverse(tier.score));
        let mut count = 0;
        for tier in &mut tiers {
            next.insert(tier.score, count);
            count += tier.end;
            tier.end = count;
        }
        let (mut letters, mut places) = (vec![0; count * length], vec![0; count]);
        for (word, (score, place)) in self.letters.chunks_exact(length).zip(self.ranks) {
            let index = next.entry(score).or_default();
            letters[*index * length..][..length].copy_from_slice(word);
            places[*index] = place;
            *index += 1;
        }
        Bucket { length, letters: letters.into(), tiers, places }
    }

    fn drop_repeats(&mut self, length: usize) {
        // Most lists come sorted, which proves them free of repeats far faster than hashing.
        if self.letters.chunks_exact(length).is_sorted_by(|a, b| a < b) {
            return;
        }
        let mut kept = Self::default();
        let mut seen = FxHashMap::with_capacity_and_hasher(self.ranks.len(), Default::default());
        for (word, &(score, place)) in self.letters.chunks_exact(length).zip(&self.ranks) {
            let index = *seen.entry(word).or_insert(kept.ranks.len());
            if let Some((earlier, _)) = kept.ranks.get_mut(index) {
                *earlier = score;
            } else {
                kept.letters.extend_from_slice(word);
                kept.ranks.push((score, place));
            }
        }
        *self = kept;
    }
}
