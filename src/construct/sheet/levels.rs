//! How much help a sheet gives.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::construct::word_search::Directions;
use crate::words::Term;

/// Signs that have no order, and that a photocopier keeps apart.
const SIGNS: [char; 3] = ['●', '▲', '■'];

/// How hard a sheet is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// With the most help.
    Easy,
    /// With some.
    Medium,
    /// With the least.
    Hard,
}

impl Level {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// What flags call it, which is also its key in `data/languages.txt`.
    pub fn name(self) -> &'static str {
        self.pick(["easy", "medium", "hard"])
    }

    /// The one of three things that goes with it.
    pub(crate) fn pick<T: Copy>(self, from_easiest: [T; 3]) -> T {
        from_easiest[self as usize]
    }

    /// What tells its sheet from those of the other levels. The signs are dealt anew for each list
    /// and seed, so that a class cannot learn which is the easy one.
    pub(super) fn sign(self, terms: &[Term], seed: u64) -> char {
        let mut signs = SIGNS;
        signs.shuffle(&mut random_for(terms, seed));
        self.pick(signs)
    }
}

/// Random numbers that depend on a list's words too, so that last week's sheet tells nothing of this week's.
pub(super) fn random_for(terms: &[Term], seed: u64) -> ChaCha8Rng {
    let bytes = terms.iter().flat_map(|term| term.answer.bytes());
    ChaCha8Rng::seed_from_u64(bytes.fold(seed, |sum, byte| sum.rotate_left(5) ^ u64::from(byte)))
}

/// How many letters are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starters {
    Exactly(usize),
    /// One for every so many words.
    OneIn(usize),
}

/// The help that one sheet gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aids {
    pub word_bank: bool,
    pub lengths: bool,
    /// Whether clues are shown, where the kind could do without them.
    pub clues: bool,
    pub starters: Starters,
    pub directions: Directions,
}

impl Aids {
    pub const NONE: Self = Self {
        word_bank: false,
        lengths: false,
        clues: false,
        starters: Starters::Exactly(0),
        directions: Directions::Medium,
    };

    pub(super) fn letters_given(self, words: usize) -> usize {
        match self.starters {
            Starters::Exactly(count) => count,
            Starters::OneIn(share) => words.div_ceil(share),
        }
    }
}
