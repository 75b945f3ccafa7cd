//! Packing words into a frame by ruin and repair.
//!
//! Each step takes up the words in a patch and puts back greedily all that are off the grid. A
//! worse result is sometimes kept, less often as time goes on. Words may be left out on the way,
//! losing their crossings, and pieces may be detached, at a price. The frame shrinks once everything fits, and grows if not.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::canvas::{Canvas, Spot};
use super::frame::Frames;
use crate::construct::isa::Isa;

/// The rounds of a run. The frame changes only between them.
pub const ROUNDS: usize = 100;

/// The temperature at the end, in crossings. Cooler than this, nothing moves any more.
const LAST_HEAT: f32 = 0.4;
/// What a detached piece costs, in crossings. Less lets dense pieces form that never join up.
const PIECE_COST: f32 = 1.8;
/// How far a patch reaches from its middle. Larger ones escape more traps, in fewer steps.
const REACH: usize = 3;
/// The most words elsewhere that are looked at for taking up too.
const STRAYS: usize = 8;

/// A connected layout.
#[derive(Clone, Default)]
pub struct Solution {
    pub spots: Vec<Option<Spot>>,
    /// The words placed, then the crossings less a price for surplus area.
    pub worth: (usize, i64),
}

pub struct Annealer<'a> {
    words: &'a [Vec<u16>],
    frames: &'a Frames,
    /// The current frame's place in `frames`.
    frame: usize,
    canvas: Canvas<'a>,
    random: ChaCha8Rng,
    /// The words that are off the grid.
    pool: Vec<usize>,
    /// This step's changes, to take back.
    log: Vec<(usize, Spot)>,
    pieces: usize,
    /// The rounds since everything last fitted.
    stuck: usize,
    seen: Vec<bool>,
    stack: Vec<usize>,
    pub best: Solution,
}

impl<'a> Annealer<'a> {
    pub fn new(words: &'a [Vec<u16>], frames: &'a Frames, seed: u64, stream: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(stream);
        let (width, height) = frames.sizes[frames.start];
        Self {
            words,
            frames,
            frame: frames.start,
            canvas: Canvas::new(words, width, height),
            random,
            pool: (0..words.len()).collect(),
            log: Vec::new(),
            pieces: 0,
            stuck: 0,
            seen: Vec::new(),
            stack: Vec::new(),
            best: Solution::default(),
        }
    }

    pub fn round(&mut self, round: usize, steps: usize) {
        // A short list can afford to be shaken right out of shape many times over.
        let first_heat = (0.7 + 320.0 / (self.words.len() as f32).powi(2)).min(1.5);
        let heat = first_heat + (LAST_HEAT - first_heat) * round as f32 / ROUNDS as f32;
        let fitted = Isa::best().run(
            #[inline(always)]
            || {
                let mut fitted = false;
                for _ in 0..steps {
                    self.step(heat);
                    fitted |= self.pool.is_empty() && self.pieces == 1;
                }
                fitted
            },
        );
        self.stuck = if fitted { 0 } else { self.stuck + 1 };
        let ever_fitted = self.best.worth.0 == self.words.len();
        if fitted && self.frame > self.frames.goal {
            self.reframe(self.frame - (self.frame - self.frames.goal).div_ceil(4));
        } else if self.stuck >= if ever_fitted { 25 } else { 1 }
            && self.frame + 1 < self.frames.sizes.len()
        {
            let stride = if ever_fitted { 1 } else { 1 + self.frame / 8 };
            self.reframe((self.frame + stride).min(self.frames.sizes.len() - 1));
        }
    }

    fn reframe(&mut self, frame: usize) {
        let (width, height) = self.frames.sizes[frame];
        let next = Canvas::new(self.words, width, height);
        for word in 0..self.words.len() {
            if self.canvas.spots[word].is_some_and(|spot| !next.holds(word, spot)) {
                self.lift(word);
            }
        }
        let old = std::mem::replace(&mut self.canvas, next);
        for (word, spot) in old.spots.into_iter().enumerate() {
            spot.into_iter().for_each(|spot| self.canvas.toggle(word, spot));
        }
        (self.frame, self.stuck, self.pieces) = (frame, 0, self.count_pieces());
    }

    #[inline(always)]
    fn step(&mut self, heat: f32) {
        // Minus the log of a uniform number, from its bits, so that all platforms agree.
        let luck = std::f32::consts::LN_2
            * (159.0 - (self.random.random::<u32>() as f32).to_bits() as f32 / 8_388_608.0);
        let bar = self.canvas.crossings as f32 - PIECE_COST * self.pieces as f32 - heat * luck;
        self.log.clear();
        self.ruin();
        self.repair();
        let value = self.canvas.crossings as f32;
        if value - PIECE_COST >= bar || self.pieces == 0 {
            let pieces = self.count_pieces();
            if value - PIECE_COST * pieces as f32 >= bar || self.pieces == 0 {
                self.pieces = pieces;
                let placed = self.words.len() - self.pool.len();
                let worth = (placed, self.frames.worth(self.frame, self.canvas.crossings));
                if pieces == 1 && worth > self.best.worth {
                    self.best = Solution { spots: self.canvas.spots.clone(), worth };
                }
                return;
            }
        }
        while let Some((word, spot)) = self.log.pop() {
            self.canvas.toggle(word, spot);
            match self.canvas.spots[word] {
                Some(_) => self.pool.retain(|&other| other != word),
                None => self.pool.push(word),
            }
        }
    }

    /// Takes up a word, and any word that would then touch another with no entry to join them.
    #[inline(always)]
    fn lift(&mut self, word: usize) {
        self.stack.push(word);
        while let Some(word) = self.stack.pop() {
            let Some(spot) = self.canvas.spots[word] else { continue };
            let mut last = None;
            for crosser in self.canvas.crossers(word, spot) {
                last = crosser.filter(|_| {
                    last.is_none() || {
                        self.stack.extend(crosser);
                        false
                    }
                });
            }
            self.canvas.toggle(word, spot);
            self.log.push((word, spot));
            self.pool.push(word);
        }
    }

    #[inline(always)]
    fn ruin(&mut self) {
        let (width, height) = self.canvas.size();
        let (row, col) = (self.random.random_range(0..height), self.random.random_range(0..width));
        let (tall, wide) =
            (self.random.random_range(0..=REACH), self.random.random_range(0..=REACH));
        for row in row.saturating_sub(tall)..(row + tall + 1).min(height) {
            for col in col.saturating_sub(wide)..(col + wide + 1).min(width) {
                for word in [self.canvas.owner(0, row, col), self.canvas.owner(1, col, row)]
                    .into_iter()
                    .flatten()
                {
                    self.lift(word);
                }
            }
        }
        // Words that hang by one crossing cost little to free, and may fit the hole better.
        for _ in 0..self.random.random_range(0..=STRAYS) {
            let word = self.random.random_range(0..self.words.len());
            if self.canvas.spots[word]
                .is_some_and(|spot| self.canvas.crossers(word, spot).flatten().count() < 2)
            {
                self.lift(word);
            }
        }
    }

    #[inline(always)]
    fn repair(&mut self) {
        self.pool.shuffle(&mut self.random);
        if self.pool.len() == self.words.len() {
            self.plant();
        }
        // After each word that crosses once, every word that can cross twice goes first.
        let mut least = 2;
        let (mut at, mut fruitless) = (0, 0);
        while !self.pool.is_empty() {
            at %= self.pool.len();
            let word = self.pool[at];
            if let Some(spot) = self.canvas.best_spot(word, least, &mut self.random) {
                self.canvas.toggle(word, spot);
                self.log.push((word, spot));
                self.pool.remove(at);
                fruitless = 0;
                if self.pool.len() < 20 {
                    least = 2;
                }
            } else {
                (at, fruitless) = (at + 1, fruitless + 1);
                if fruitless >= self.pool.len() {
                    if least == 1 {
                        break;
                    }
                    (least, fruitless) = (1, 0);
                }
            }
        }
    }

    /// Puts a first word on an empty grid.
    fn plant(&mut self) {
        let (word, (width, height)) = (self.pool[0], self.canvas.size());
        let way = usize::from(self.words[word].len() > width);
        let (lines, steps) = if way == 0 { (height, width) } else { (width, height) };
        let Some(room) = steps.checked_sub(self.words[word].len()) else { return };
        let spot = Spot {
            way,
            line: self.random.random_range(0..lines),
            step: self.random.random_range(0..=room),
        };
        self.canvas.toggle(word, spot);
        self.log.push((word, spot));
        self.pool.remove(0);
    }

    #[inline(always)]
    fn count_pieces(&mut self) -> usize {
        self.seen.clear();
        self.seen.extend(self.canvas.spots.iter().map(Option::is_none));
        let mut pieces = 0;
        for first in 0..self.seen.len() {
            if !std::mem::replace(&mut self.seen[first], true) {
                pieces += 1;
                self.stack.push(first);
            }
            while let Some(word) = self.stack.pop() {
                let Some(spot) = self.canvas.spots[word] else { continue };
                let unseen = |&other: &usize| !std::mem::replace(&mut self.seen[other], true);
                self.stack.extend(self.canvas.crossers(word, spot).flatten().filter(unseen));
            }
        }
        pieces
    }
}
