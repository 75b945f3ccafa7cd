//! One step of the search: ruin and repair.
//!
//! A step takes up the words in a patch and puts back greedily all that are off the grid. A worse
//! result is sometimes kept. Words may be left out on the way, losing their crossings, and pieces
//! may be detached, at a price.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::canvas::{Canvas, Spot, Words};
use super::lanes::Lane;

/// What a detached piece costs, in crossings. Less lets dense pieces form that never join up.
const PIECE_COST: f32 = 1.8;
/// How far a patch reaches from its middle. Larger ones escape more traps, in fewer steps.
const REACH: usize = 3;
/// The most words elsewhere that are looked at for taking up too.
const STRAYS: usize = 8;
/// With fewer words than this off the grid, each placing sends the search back to two crossings.
const FEW: usize = 20;

pub struct Shaker<'a, L, const GROUP: usize> {
    words: Words,
    pub canvas: Canvas<L, GROUP>,
    random: &'a mut ChaCha8Rng,
    /// The words that are off the grid.
    pub pool: Vec<usize>,
    /// This step's changes, to take back.
    undo_log: Vec<(usize, Spot)>,
    pub pieces: usize,
    /// Scratch space for walks from word to word.
    seen: Vec<bool>,
    stack: Vec<usize>,
}

impl<'a, L: Lane, const GROUP: usize> Shaker<'a, L, GROUP> {
    pub fn new(
        words: &Words,
        size: (usize, usize),
        spots: &[Option<Spot>],
        random: &'a mut ChaCha8Rng,
    ) -> Self {
        let mut canvas = Canvas::new(words.clone(), size);
        let mut pool = Vec::new();
        for (word, &spot) in spots.iter().enumerate() {
            match spot {
                Some(spot) => canvas.toggle(word, spot),
                None => pool.push(word),
            }
        }
        let mut shaker = Self {
            words: words.clone(),
            canvas,
            random,
            pool,
            undo_log: Vec::new(),
            pieces: 0,
            seen: Vec::new(),
            stack: Vec::new(),
        };
        shaker.pieces = shaker.count_pieces();
        shaker
    }

    /// Takes up the words that reach beyond a smaller frame.
    pub fn trim(&mut self, (width, height): (usize, usize)) {
        for word in 0..self.words.len() {
            let end = self.canvas.spots[word].map(|spot| spot.cell(self.words[word].len() - 1));
            if end.is_some_and(|(row, col)| row >= height || col >= width) {
                self.lift(word);
            }
        }
    }

    /// The crossings, less the price of this many pieces.
    #[inline(always)]
    fn value(&self, pieces: usize) -> f32 {
        self.canvas.crossings as f32 - PIECE_COST * pieces as f32
    }

    /// How much worse a step may be, in units of the heat. It is minus the log of a uniform number,
    /// taken from its bits so that all platforms agree.
    #[inline(always)]
    fn draw_tolerance(&mut self) -> f32 {
        // A float's bits are nearly its log to base 2, plus 127, with 23 binary places.
        let biased_log2 = (self.random.random::<u32>() as f32).to_bits() as f32 / (1 << 23) as f32;
        let biased_log2_of_range = 127.0 + 32.0;
        std::f32::consts::LN_2 * (biased_log2_of_range - biased_log2)
    }

    #[inline(always)]
    pub fn step(&mut self, heat: f32) {
        let least_value = self.value(self.pieces) - heat * self.draw_tolerance();
        let was_empty = self.pieces == 0;
        self.undo_log.clear();
        self.ruin();
        self.repair(if was_empty { f32::MIN } else { least_value });
        // Pieces are slow to count, so first see whether even one would do.
        if was_empty || self.value(1) >= least_value {
            let pieces = self.count_pieces();
            if was_empty || self.value(pieces) >= least_value {
                self.pieces = pieces;
                return;
            }
        }
        self.take_back();
    }

    #[inline(always)]
    fn take_back(&mut self) {
        while let Some((word, spot)) = self.undo_log.pop() {
            self.canvas.toggle(word, spot);
            match self.canvas.spots[word] {
                Some(_) => self.pool.retain(|&pooled| pooled != word),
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
                if beside_one_that_stays && let Some(crosser) = crosser {
                    self.stack.push(crosser);
                }
                beside_one_that_stays = crosser.is_some() && !beside_one_that_stays;
            }
            self.canvas.toggle(word, spot);
            self.undo_log.push((word, spot));
            self.pool.push(word);
        }
    }

    /// Puts down the word at a place in the pool.
    #[inline(always)]
    fn place(&mut self, index: usize, spot: Spot) {
        let word = self.pool.remove(index);
        self.canvas.toggle(word, spot);
        self.undo_log.push((word, spot));
    }

    #[inline(always)]
    fn ruin(&mut self) {
        let (width, height) = self.canvas.size();
        let row = self.random.random_range(0..height);
        let col = self.random.random_range(0..width);
        let tall = self.random.random_range(0..=REACH);
        let wide = self.random.random_range(0..=REACH);
        for row in row.saturating_sub(tall)..(row + tall + 1).min(height) {
            for col in col.saturating_sub(wide)..(col + wide + 1).min(width) {
                let owners = [self.canvas.owner(0, row, col), self.canvas.owner(1, col, row)];
                for word in owners.into_iter().flatten() {
                    self.lift(word);
                }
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
    /// It gives up once two crossings for each word left would not reach `least_value`.
    #[inline(always)]
    fn repair(&mut self, least_value: f32) {
        self.pool.shuffle(self.random);
        if self.pool.len() == self.words.len() {
            self.plant();
        }
        let mut least_crossings = 2;
        let mut index = 0;
        let mut fruitless = 0;
        while !self.pool.is_empty() {
            index %= self.pool.len();
            if let Some(spot) =
                self.canvas.best_spot(self.pool[index], least_crossings, self.random)
            {
                self.place(index, spot);
                fruitless = 0;
                if self.pool.len() < FEW {
                    least_crossings = 2;
                }
            } else if fruitless + 1 < self.pool.len() {
                index += 1;
                fruitless += 1;
            } else if least_crossings == 2
                && self.value(1) + (2 * self.pool.len() - 1) as f32 >= least_value
            {
                index += 1;
                fruitless = 0;
                least_crossings = 1;
            } else {
                break;
            }
        }
    }

    /// Puts a first word on an empty grid.
    fn plant(&mut self) {
        let length = self.words[self.pool[0]].len();
        let (width, height) = self.canvas.size();
        let way = usize::from(length > width);
        let (lines, steps) = if way == 0 { (height, width) } else { (width, height) };
        let Some(room) = steps.checked_sub(length) else { return };
        let line = self.random.random_range(0..lines);
        let step = self.random.random_range(0..=room);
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
                for crosser in self.canvas.crossers(word, spot).flatten() {
                    if !self.seen[crosser] {
                        self.seen[crosser] = true;
                        self.stack.push(crosser);
                    }
                }
            }
        }
        pieces
    }
}
