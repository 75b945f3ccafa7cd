//! Packing words into a frame by ruin and repair.
//!
//! Each step takes up the words in a patch and puts back greedily all that are off the grid. A
//! worse result is sometimes kept, less often as time goes on. Words may be left out on the way,
//! losing their crossings, and pieces may be detached, at a price. The frame shrinks once
//! everything fits, and grows if not.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::canvas::{Canvas, Spot, Words};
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
/// The rounds without a fit after which a frame that is known to be near enough grows again.
const PATIENCE: usize = 25;
/// With fewer words than this off the grid, each placing sends the search back to two crossings.
const FEW: usize = 20;
/// The most work in a round, for each word. Ordinary lists stay below it.
const WORK_A_WORD: usize = 200_000;
/// Words of this many letters fit in few ways, so that more search gains little. Each multiple of
/// it in the mean length divides the work further.
const VERY_LONG: usize = 25;

/// How good a layout is: first by its words, then by its crossings less a price for surplus area.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth {
    placed: usize,
    density: i64,
}

/// A connected layout.
#[derive(Clone, Default)]
pub struct Solution {
    pub spots: Vec<Option<Spot>>,
    pub worth: Worth,
}

pub struct Annealer {
    words: Words,
    frames: Frames,
    /// The current frame's place in `frames`.
    frame: usize,
    canvas: Canvas,
    random: ChaCha8Rng,
    /// The words that are off the grid.
    pool: Vec<usize>,
    /// This step's changes, to take back.
    log: Vec<(usize, Spot)>,
    pieces: usize,
    /// The rounds since everything last fitted.
    stuck: usize,
    /// Scratch space for walks from word to word.
    seen: Vec<bool>,
    stack: Vec<usize>,
    pub best: Solution,
}

impl Annealer {
    pub fn new(words: Words, frames: Frames, seed: u64, stream: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(stream);
        let (width, height) = frames.sizes[frames.start];
        Self {
            frame: frames.start,
            canvas: Canvas::new(words.clone(), width, height),
            pool: (0..words.len()).collect(),
            words,
            frames,
            random,
            log: Vec::new(),
            pieces: 0,
            stuck: 0,
            seen: Vec::new(),
            stack: Vec::new(),
            best: Solution::default(),
        }
    }

    pub fn round(&mut self, round: usize) {
        let count = self.words.len();
        // A short list can afford to be shaken right out of shape many times over.
        let first_heat = (0.7 + 320.0 / (count * count) as f32).min(1.5);
        let heat = first_heat + (LAST_HEAT - first_heat) * round as f32 / ROUNDS as f32;
        // Enough steps for a short list to settle, and a bounded time for a long one.
        let steps = (count * count * 10).clamp(10, if count <= 60 { 3600 } else { 2400 });
        let mean_length = self.words.iter().map(Vec::len).sum::<usize>() / count;
        let allowance = WORK_A_WORD * count.max(50) / (1 + mean_length / VERY_LONG);
        let until = self.canvas.work + allowance as u64;
        let fitted = Isa::best().run(
            #[inline(always)]
            || {
                let mut fitted = false;
                for _ in 0..steps {
                    self.step(heat);
                    fitted |= self.pool.is_empty() && self.pieces == 1;
                    if self.canvas.work > until {
                        break;
                    }
                }
                fitted
            },
        );
        self.stuck = if fitted { 0 } else { self.stuck + 1 };
        let frame = self.next_frame();
        if frame != self.frame {
            self.reframe(frame);
        }
    }

    fn next_frame(&self) -> usize {
        let ever_fitted = self.best.worth.placed == self.words.len();
        let larger = |by: usize| (self.frame + by).min(self.frames.sizes.len() - 1);
        match self.stuck {
            0 => self.frame - self.frame.saturating_sub(self.frames.goal).div_ceil(4),
            _ if !ever_fitted => larger(1 + self.frame / 8),
            PATIENCE.. => larger(1),
            _ => self.frame,
        }
    }

    fn reframe(&mut self, frame: usize) {
        let (width, height) = self.frames.sizes[frame];
        let next = Canvas::new(self.words.clone(), width, height);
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

    /// The crossings, less the price of this many pieces.
    #[inline(always)]
    fn value(&self, pieces: usize) -> f32 {
        self.canvas.crossings as f32 - PIECE_COST * pieces as f32
    }

    /// Minus the log of a uniform number, from its bits, so that all platforms agree.
    #[inline(always)]
    fn luck(&mut self) -> f32 {
        let log2 = (self.random.random::<u32>() as f32).to_bits() as f32 / 8_388_608.0;
        std::f32::consts::LN_2 * (159.0 - log2)
    }

    #[inline(always)]
    fn step(&mut self, heat: f32) {
        let bar = self.value(self.pieces) - heat * self.luck();
        let was_empty = self.pieces == 0;
        self.log.clear();
        self.ruin();
        self.repair();
        // Pieces are slow to count, so first see whether even one would do.
        if was_empty || self.value(1) >= bar {
            let pieces = self.count_pieces();
            if was_empty || self.value(pieces) >= bar {
                return self.accept(pieces);
            }
        }
        self.take_back();
    }

    #[inline(always)]
    fn accept(&mut self, pieces: usize) {
        self.pieces = pieces;
        let placed = self.words.len() - self.pool.len();
        let worth = Worth { placed, density: self.frames.worth(self.frame, self.canvas.crossings) };
        if pieces == 1 && worth > self.best.worth {
            self.best = Solution { spots: self.canvas.spots.clone(), worth };
        }
    }

    #[inline(always)]
    fn take_back(&mut self) {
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
            let mut beside_one_that_stays = false;
            for crosser in self.canvas.crossers(word, spot) {
                if beside_one_that_stays {
                    self.stack.extend(crosser);
                }
                beside_one_that_stays = crosser.is_some() && !beside_one_that_stays;
            }
            self.canvas.toggle(word, spot);
            self.log.push((word, spot));
            self.pool.push(word);
        }
    }

    /// Puts down the word at a place in the pool.
    #[inline(always)]
    fn place(&mut self, at: usize, spot: Spot) {
        let word = self.pool.remove(at);
        self.canvas.toggle(word, spot);
        self.log.push((word, spot));
    }

    #[inline(always)]
    fn ruin(&mut self) {
        let (width, height) = self.canvas.size();
        let (row, col) = (self.random.random_range(0..height), self.random.random_range(0..width));
        let (tall, wide) =
            (self.random.random_range(0..=REACH), self.random.random_range(0..=REACH));
        for row in row.saturating_sub(tall)..(row + tall + 1).min(height) {
            for col in col.saturating_sub(wide)..(col + wide + 1).min(width) {
                let owners = [self.canvas.owner(0, row, col), self.canvas.owner(1, col, row)];
                owners.into_iter().flatten().for_each(|word| self.lift(word));
            }
        }
        // Words that hang by one crossing cost little to free, and may fit the hole better.
        for _ in 0..self.random.random_range(0..=STRAYS) {
            let word = self.random.random_range(0..self.words.len());
            let hangs = |spot: Spot| self.canvas.crossers(word, spot).flatten().count() < 2;
            if self.canvas.spots[word].is_some_and(hangs) {
                self.lift(word);
            }
        }
    }

    /// Goes round the pool. After each word that crosses once, all that can cross twice go first.
    #[inline(always)]
    fn repair(&mut self) {
        self.pool.shuffle(&mut self.random);
        if self.pool.len() == self.words.len() {
            self.plant();
        }
        let (mut least_crossings, mut at, mut fruitless) = (2, 0, 0);
        while !self.pool.is_empty() {
            at %= self.pool.len();
            if let Some(spot) =
                self.canvas.best_spot(self.pool[at], least_crossings, &mut self.random)
            {
                self.place(at, spot);
                fruitless = 0;
                if self.pool.len() < FEW {
                    least_crossings = 2;
                }
            } else if fruitless + 1 < self.pool.len() {
                (at, fruitless) = (at + 1, fruitless + 1);
            } else if least_crossings == 2 {
                (at, fruitless, least_crossings) = (at + 1, 0, 1);
            } else {
                break;
            }
        }
    }

    /// Puts a first word on an empty grid.
    fn plant(&mut self) {
        let (length, (width, height)) = (self.words[self.pool[0]].len(), self.canvas.size());
        let way = usize::from(length > width);
        let (lines, steps) = if way == 0 { (height, width) } else { (width, height) };
        let Some(room) = steps.checked_sub(length) else { return };
        let (line, step) = (self.random.random_range(0..lines), self.random.random_range(0..=room));
        self.place(0, Spot { way, line, step });
    }

    #[inline(always)]
    fn count_pieces(&mut self) -> usize {
        self.seen.clear();
        self.seen.resize(self.words.len(), false);
        let mut pieces = 0;
        for first in 0..self.words.len() {
            if self.seen[first] || self.canvas.spots[first].is_none() {
                continue;
            }
            pieces += 1;
            self.seen[first] = true;
            self.stack.push(first);
            while let Some(word) = self.stack.pop() {
                let Some(spot) = self.canvas.spots[word] else { continue };
                for other in self.canvas.crossers(word, spot).flatten() {
                    if !self.seen[other] {
                        self.seen[other] = true;
                        self.stack.push(other);
                    }
                }
            }
        }
        pieces
    }
}
