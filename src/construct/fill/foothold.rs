//! What a search keeps when it restarts.
//!
//! A wide-open grid has several regions that are each hard to fill. A search that starts afresh must
//! solve them all in one run, and so throws away many a solved corner. Instead, it goes back to the
//! fullest grid that it has reached, less the words at that one's edge, so whatever it then finds
//! agrees with the rest. Each time that proves a dead end, more words near the trouble are left out.
//! A foothold that leads no further is given up, the sooner the less it cost to reach.

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::board::Board;
use super::corner;

/// The further words that are left out after a dead end, and those that come back after a run that
/// was cut short.
const WIDENING: usize = 6;
const NARROWING: usize = 2;
/// A foothold may go without growing for the work that it took to reach, and for this much more.
/// At six times this, the wide-open grids took half as long again.
const LEAST_LIFE: u64 = 5_000_000;
/// Fewer words than this are no solved corner, and are not kept.
const FEWEST_KEPT: usize = 3;
/// The slots round the trouble among which the words to leave out are found, besides their own number.
const SLOTS_SEARCHED: usize = 100;
/// What a place counts for as the seat of the trouble, when it has taken no blame.
const LEAST_BLAME: f32 = 0.01;

/// How a run from a foothold ended.
#[derive(Clone, Copy)]
pub enum RunEnd {
    /// There is no fill with the words that were kept.
    DeadEnd,
    OutOfPatience,
}

#[derive(Default)]
pub struct Foothold {
    /// Each slot's word, if it has one, and how many have.
    words: Vec<Option<usize>>,
    settled: usize,
    /// The search's work when it last had no foothold, and when this one last grew.
    begun: u64,
    grown: u64,
    /// Whether this run has reached as far.
    is_equalled: bool,
    /// How many words to leave out besides those at the edge.
    left_out: usize,
}

impl Foothold {
    /// None yet, in a search that has done this much work.
    pub fn none_at(work: u64) -> Self {
        Self { begun: work, grown: work, ..Self::default() }
    }

    /// Whether a grid with so many settled slots should take its place. The first equal one of each
    /// run does, so that it drifts.
    #[inline(always)]
    pub fn is_passed_by(&self, settled: usize) -> bool {
        settled > self.settled || settled == self.settled && !self.is_equalled
    }

    pub fn replace(&mut self, words: Vec<Option<usize>>, settled: usize, work: u64) {
        if settled > self.settled {
            self.grown = work;
            self.left_out = 0;
        }
        self.words = words;
        self.settled = settled;
        self.is_equalled = true;
    }

    pub fn end_run(&mut self, end: RunEnd, work: u64) {
        self.is_equalled = false;
        self.left_out = match end {
            RunEnd::DeadEnd => self.left_out + WIDENING,
            RunEnd::OutOfPatience => self.left_out.saturating_sub(NARROWING),
        };
        if work - self.grown > self.grown - self.begun + LEAST_LIFE {
            *self = Self::none_at(work);
        }
    }

    /// The slots and words to start the next run with. `blame` is each place's, from 1 up.
    pub fn draw(
        &self,
        board: &Board,
        blame: &[f32],
        random: &mut ChaCha8Rng,
    ) -> Vec<(usize, usize)> {
        let is_chosen = |&slot: &usize| self.words[slot].is_some() && !board.slots[slot].given;
        let is_at_edge =
            |&slot: &usize| board.neighbours(slot).any(|other| self.words[other].is_none());
        let (edge, mut kept): (Vec<usize>, Vec<usize>) =
            (0..self.words.len()).filter(is_chosen).partition(is_at_edge);
        let trouble = |&slot: &usize| {
            blame[board.slots[slot].places.clone()]
                .iter()
                .map(|blame| blame - 1.0 + LEAST_BLAME)
                .sum::<f32>()
        };
        if let Ok(&centre) = edge.choose_weighted(random, trouble) {
            let mut nearest = corner::around(board, centre, SLOTS_SEARCHED + self.left_out, random);
            nearest.retain(|slot| kept.binary_search(slot).is_ok());
            nearest.truncate(self.left_out);
            kept.retain(|slot| !nearest.contains(slot));
        }
        if kept.len() < FEWEST_KEPT {
            return Vec::new();
        }
        kept.into_iter().filter_map(|slot| Some((slot, self.words[slot]?))).collect()
    }
}
