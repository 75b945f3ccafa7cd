//! Packing words into a frame by simulated annealing.
//!
//! The layout is shaken again and again, and a worse result is kept less often as time goes on.
//! The frame shrinks once everything fits, and grows if not.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::canvas::{Spot, Words};
use super::frame::Frames;
use super::lanes::Lane;
use super::shake::Shaker;
use crate::construct::isa::Isa;

/// The rounds of a run. The frame changes only between them.
pub const ROUNDS: usize = 100;

/// The temperature at the end, in crossings. Cooler than this, nothing moves any more.
const LAST_HEAT: f32 = 0.4;
/// A list of over 60 words has more places that can still improve, and cools further.
const LAST_HEAT_IF_LONG: f32 = 0.33;
/// The rounds without a fit after which a frame that is known to be near enough grows again.
const PATIENCE: usize = 25;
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
    spots: Vec<Option<Spot>>,
    random: ChaCha8Rng,
    /// The rounds since everything last fitted.
    stuck: usize,
    pub best: Solution,
}

impl Annealer {
    pub fn new(words: Words, frames: Frames, seed: u64, stream: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(stream);
        let (frame, spots) = (frames.start, vec![None; words.len()]);
        Self { words, frames, frame, spots, random, stuck: 0, best: Solution::default() }
    }

    pub fn round(&mut self, round: usize) {
        let (width, height) = self.frames.sizes[self.frame];
        match width.max(height) {
            ..=16 => self.round_in::<u16, 16>(round),
            17..=32 => self.round_in::<u32, 16>(round),
            _ => self.round_in::<u64, 8>(round),
        }
    }

    fn round_in<L: Lane, const GROUP: usize>(&mut self, round: usize) {
        let count = self.words.len();
        // A short list can afford to be shaken right out of shape many times over.
        let first_heat = (0.57 + 380.0 / (count * count) as f32).min(1.5);
        let last_heat = if count > 60 { LAST_HEAT_IF_LONG } else { LAST_HEAT };
        let heat = first_heat + (last_heat - first_heat) * round as f32 / ROUNDS as f32;
        // Enough steps for a short list to settle, and a bounded time for a long one.
        let steps = match count {
            ..=24 => 10 * count * count.min(8),
            25..=60 => 5000,
            61..=150 => 3400,
            _ => 2400,
        };
        let mean_length = self.words.iter().map(Vec::len).sum::<usize>() / count;
        let allowance = (WORK_A_WORD * count.max(50) / (1 + mean_length / VERY_LONG)) as u64;
        let mut shaker = Shaker::<L, GROUP>::new(
            &self.words,
            self.frames.sizes[self.frame],
            &self.spots,
            &mut self.random,
        );
        self.stuck += 1;
        Isa::best().run(
            #[inline(always)]
            || {
                for _ in 0..steps {
                    shaker.step(heat);
                    let (placed, crossings) = (count - shaker.pool.len(), shaker.canvas.crossings);
                    let worth = Worth { placed, density: self.frames.worth(self.frame, crossings) };
                    if shaker.pieces == 1 && worth > self.best.worth {
                        self.best = Solution { spots: shaker.canvas.spots.clone(), worth };
                    }
                    if shaker.pieces == 1 && placed == count {
                        self.stuck = 0;
                    }
                    if shaker.canvas.work > allowance {
                        break;
                    }
                }
            },
        );
        let larger = |by: usize| (self.frame + by).min(self.frames.sizes.len() - 1);
        let frame = match self.stuck {
            0 => self.frame - self.frame.saturating_sub(self.frames.goal).div_ceil(4),
            _ if self.best.worth.placed < count => larger(1 + self.frame / 8),
            PATIENCE.. => larger(1),
            _ => self.frame,
        };
        if frame != self.frame {
            shaker.trim(self.frames.sizes[frame]);
            (self.frame, self.stuck) = (frame, 0);
        }
        self.spots = shaker.canvas.spots;
    }
}
