//! How hard a run of cells looks to fill, and a cell where two runs cross.
//!
//! A run's words, less the odds against each open cell agreeing with its crossing, give its slack.
//! Shared among its open cells, that gives a hardness which is low for a run of three and high for
//! a long run or an awkward letter. A cell's difficulty doubles with the hardness of its two runs, so
//! long runs cost little until they cross each other. It is less where the words of the two are
//! likely to have the same letter, and more where one wants a vowel and the other a consonant.

use rustc_hash::FxHashMap;

use super::pattern::Run;
use super::placing::Placing;
use super::symbols::{EMPTY, Symbols};
use crate::construct::fill::log2;
use crate::words::WordList;
use crate::words::index;

/// A difficulty of 1.
pub const UNIT: f32 = 256.0;
const MAX_HARDNESS: f32 = 5.3;
/// The bits of a run's slack that are held back, for the words that its crossings will rule out.
const MARGIN: f32 = 2.0;
/// A run is twice as hard for having only this many words.
const SCARCITY: u32 = 5;
/// The doublings of a difficulty for each bit of slack that a cell loses.
const STEEPNESS: f32 = 1.3;
/// Beyond this hardness a difficulty grows only in a straight line, or no entry could pass through an
/// awkward place on its way to a good one.
const STEEPEST_AT: f32 = 2.5;
/// Two letters agree about one time in 16, which is four bits.
const USUAL_DISAGREEMENT: f32 = 4.0;
/// The doublings for each bit by which a cell's letters agree less often, up to so many bits.
const DISAGREEMENT_STEEPNESS: f32 = 0.7;
const MAX_DISAGREEMENT: f32 = 6.0;
/// The work charged for matching given letters against the list: so much, and one for so many words.
const LOOKUP_WORK: u64 = 300;
const WORDS_PER_WORK: u64 = 40;
/// A run that no word fits is one fault, and one more for so many letters, or one for each given
/// letter after the first. So a move that only shortens it, or takes one word off it, is still a gain.
const WORDLESS_LETTERS_PER_FAULT: usize = 5;
/// The runs that are remembered, in some tens of megabytes.
const MAX_KNOWN: usize = 400_000;

/// For each letter, the share of a run's words that have it in one cell, out of 255. In a wide
/// alphabet, two letters are counted together.
type Shares = [u8; 32];
/// The place of the shares that agree with any others as often as is usual.
const USUAL_SHARES: u32 = 0;

#[derive(Clone, Copy)]
pub struct Odds {
    hardness: f32,
    /// Where the shares of its cells start, if it has words.
    shares: Option<u32>,
    /// How far it is from being possible at all.
    pub faults: u8,
}

/// One run's part in a cell.
#[derive(Clone, Copy)]
pub struct Half {
    hardness: f32,
    shares: u32,
}

impl Half {
    /// The cell is a block, holds a given letter, or is in no entry this way.
    pub const NONE: Self = Self { hardness: -100.0, shares: USUAL_SHARES };
}

impl Odds {
    /// Those of a given entry, and of a lone cell.
    pub const FREE: Self = Self { hardness: Half::NONE.hardness, shares: None, faults: 0 };

    /// Its part in the empty cell that is so many from its start.
    #[inline]
    pub fn half(self, index: usize) -> Half {
        let shares = self.shares.map_or(USUAL_SHARES, |first| first + index as u32);
        Half { hardness: self.hardness, shares }
    }
}

/// Nearly 2 to a power, as the inverse of [`log2`].
#[inline]
pub fn exp2(power: f32) -> f32 {
    f32::from_bits(((power.clamp(-100.0, 100.0) + 127.0) * (1 << 23) as f32) as u32)
}

/// A hash that is the same on every platform. A rare collision only makes a guess worse.
#[inline(always)]
pub fn key_of(items: impl Iterator<Item = impl Into<u64>>) -> u64 {
    items.fold(1, |key: u64, it| {
        (key.rotate_left(23) ^ it.into()).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    })
}

/// The hardness that runs have gained, for fills that stuck there. It is found by a hash of each
/// one's place and letters.
#[derive(Clone)]
pub struct Blame(Vec<f32>);

impl Blame {
    const BITS: u32 = 12;

    pub fn new() -> Self {
        Self(vec![0.0; 1 << Self::BITS])
    }

    #[inline]
    fn index(run: Run, key: u64) -> usize {
        let place = [run.direction as u8, run.line as u8, run.start as u8];
        ((key ^ key_of(place.into_iter())) >> (64 - Self::BITS)) as usize
    }

    pub fn add(&mut self, placing: &Placing, run: Run, hardness: f32) {
        self.0[Self::index(run, key_of(run.cells().map(|pos| placing.symbol(pos))))] += hardness;
    }
}

/// The odds of runs by their symbols, worked out as they are needed.
pub struct OddsTable {
    words: WordList,
    min_score: u32,
    symbols: Symbols,
    is_lattice: bool,
    /// The keys of the given entries, which need not be in the list.
    given: Vec<u64>,
    known: FxHashMap<u64, Odds>,
    shares: Vec<Shares>,
    /// The work of that so far.
    pub work: u64,
}

impl OddsTable {
    pub fn new<'a>(
        words: &WordList,
        min_score: u32,
        symbols: &Symbols,
        is_lattice: bool,
        given: impl Iterator<Item = &'a Vec<u8>>,
    ) -> Self {
        Self {
            words: words.clone(),
            min_score,
            symbols: symbols.clone(),
            is_lattice,
            given: given.map(|word| key_of(word.iter().copied())).collect(),
            known: FxHashMap::default(),
            shares: vec![[16; 32]],
            work: 0,
        }
    }

    /// Forgets what it knows if that has grown large. No odds that it gave before may be used after.
    pub fn trim(&mut self) {
        if self.known.len() + self.shares.len() > MAX_KNOWN {
            self.known.clear();
            self.shares.truncate(USUAL_SHARES as usize + 1);
        }
    }

    #[inline(always)]
    pub fn of(&mut self, placing: &Placing, run: Run, blame: &Blame) -> Odds {
        let key = key_of(run.cells().map(|pos| placing.symbol(pos)));
        let odds = match self.known.get(&key) {
            Some(&odds) => odds,
            None => self.learn(placing, run, key),
        };
        let hardness = odds.hardness + blame.0[Blame::index(run, key)];
        Odds { hardness: hardness.min(MAX_HARDNESS), ..odds }
    }

    /// The difficulty of the cell in which two runs cross.
    #[inline(always)]
    pub fn difficulty(&self, across: Half, down: Half) -> u32 {
        let shares =
            self.shares[across.shares as usize].iter().zip(&self.shares[down.shares as usize]);
        let agreeing: u32 = shares.map(|(&one, &other)| u32::from(one) * u32::from(other)).sum();
        let disagreement = log2(255 * 255) - log2(agreeing + 1) - USUAL_DISAGREEMENT;
        let extra = DISAGREEMENT_STEEPNESS * disagreement.min(MAX_DISAGREEMENT);
        let hardness = across.hardness + down.hardness + extra;
        let beyond = (hardness - STEEPEST_AT).max(0.0);
        (UNIT * exp2(hardness - beyond) * (1.0 + std::f32::consts::LN_2 * beyond)) as u32
    }

    #[cold]
    fn learn(&mut self, placing: &Placing, run: Run, key: u64) -> Odds {
        let symbols: Vec<u8> = run.cells().map(|pos| placing.symbol(pos)).collect();
        let odds = if self.given.contains(&key) { Odds::FREE } else { self.work_out(&symbols) };
        self.known.insert(key, odds);
        odds
    }

    /// The usable words that have some symbols, and the number of letters in each.
    fn fitting(&mut self, symbols: &[u8]) -> (Vec<u32>, usize) {
        let allowed: Vec<_> =
            symbols.iter().flat_map(|&symbol| self.symbols.letters(symbol)).copied().collect();
        let length = allowed.len();
        let usable = self.words.bucket(length).map_or(0, |bucket| bucket.scoring(self.min_score));
        let mut words = Vec::new();
        if usable > 0 {
            index::list(&self.words.index(length).fitting(usable, &allowed), &mut words);
        }
        self.work += LOOKUP_WORK + usable as u64 / WORDS_PER_WORK + (words.len() * length) as u64;
        (words, length)
    }

    fn work_out(&mut self, symbols: &[u8]) -> Odds {
        let (words, length) = self.fitting(symbols);
        let Some(bucket) = self.words.bucket(length).filter(|_| !words.is_empty()) else {
            let given = symbols.iter().filter(|&&symbol| symbol != EMPTY).count();
            let faults =
                (1 + symbols.len() / WORDLESS_LETTERS_PER_FAULT).max(given.saturating_sub(1));
            return Odds { hardness: 1.0, shares: None, faults: faults as u8 };
        };
        let mut counts = vec![[0_u32; 32]; length];
        for &word in &words {
            for (counts, &letter) in counts.iter_mut().zip(bucket.word(word as usize)) {
                counts[usize::from(letter % 32)] += 1;
            }
        }
        let first_shares = self.shares.len() as u32;
        let share_of_one = 255.0 / words.len() as f32;
        let share =
            |count: u32| ((count as f32 * share_of_one + 0.5) as u8).max(count.min(1) as u8);
        let mut at = 0;
        for &symbol in symbols {
            self.shares.push(counts[at].map(share));
            at += self.symbols.letters(symbol).len();
        }
        // Each of a cell's two runs bears half of the odds against it. A lattice crosses half the cells.
        let bits = USUAL_DISAGREEMENT / if self.is_lattice { 4.0 } else { 2.0 };
        let open = symbols.iter().filter(|&&symbol| symbol == EMPTY).count();
        let count = words.len() as u32;
        let slack = (log2(count) - MARGIN) / open.max(1) as f32 - bits;
        let scarcity = log2(count + SCARCITY) - log2(count);
        Odds { hardness: scarcity - STEEPNESS * slack, shares: Some(first_shares), faults: 0 }
    }
}
