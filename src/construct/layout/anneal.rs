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
/// A list of more words than this has more places that can still improve, and cools further.
const LONG_LIST: usize = 60;
const LAST_HEAT_IF_LONG: f32 = 0.33;
/// The temperature at the start is the least, plus the extra over the square of the number of words,
/// up to the most. A short list can afford to be shaken right out of shape many times over.
const LEAST_FIRST_HEAT: f32 = 0.57;
const EXTRA_FIRST_HEAT: f32 = 380.0;
const MOST_FIRST_HEAT: f32 = 1.5;
/// The rounds without a fit after which a frame that is known to be near enough grows again.
const PATIENCE: usize = 25;
/// The most work in a round, for each word. Ordinary lists stay below it.
const WORK_PER_WORD: usize = 200_000;
/// A shorter list may still have the work of one with this many words.
const LEAST_WORDS_ALLOWED_FOR: usize = 50;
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
    /// Those of one round.
    steps: usize,
    /// The current frame's place in `frames`.
    frame: usize,
    spots: Vec<Option<Spot>>,
    random: ChaCha8Rng,
    /// The rounds since everything last fitted.
    stuck: usize,
    pub best: Solution,
}

impl Annealer {
    pub fn new(words: Words, frames: Frames, steps: usize, seed: u64, stream: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(stream);
        let frame = frames.start;
        let spots = vec![None; words.len()];
        Self { words, frames, steps, frame, spots, random, stuck: 0, best: Solution::default() }
    }

    /// Does one round, on the narrowest bitboards that hold the frame.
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
        let heat = heat_in_round(round, count);
        let steps = self.steps;
        let allowance = work_per_round(&self.words);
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
                    let placed = count - shaker.pool.len();
                    let density = self.frames.worth(self.frame, shaker.canvas.crossings);
                    let worth = Worth { placed, density };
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
        let frame = if self.stuck == 0 {
            // Everything fits, so go a quarter of the way to the goal.
            self.frame - self.frame.saturating_sub(self.frames.goal).div_ceil(4)
        } else if self.best.worth.placed < count {
            // Everything has never fitted, so the frame may be far too small.
            larger(1 + self.frame / 8)
        } else if self.stuck >= PATIENCE {
            larger(1)
        } else {
            self.frame
        };
        if frame != self.frame {
            shaker.trim(self.frames.sizes[frame]);
            self.frame = frame;
            self.stuck = 0;
        }
        self.spots = shaker.canvas.spots;
    }
}

/// The temperature falls in a straight line from the first round to the last.
fn heat_in_round(round: usize, words: usize) -> f32 {
    let first = (LEAST_FIRST_HEAT + EXTRA_FIRST_HEAT / (words * words) as f32).min(MOST_FIRST_HEAT);
    let last = if words > LONG_LIST { LAST_HEAT_IF_LONG } else { LAST_HEAT };
    first + (last - first) * round as f32 / ROUNDS as f32
}

/// There are enough steps for a short list to settle, and a bounded time for a long one.
pub fn steps_per_round(words: usize) -> usize {
    match words {
        ..=24 => 5 * words * words.min(8),
        25..=60 => 5000,
        61..=150 => 3400,
        _ => 2400,
    }
}

/// The work at which a round ends, even if it has steps left.
fn work_per_round(words: &Words) -> u64 {
    let mean_length = words.iter().map(Vec::len).sum::<usize>() / words.len();
    let work = WORK_PER_WORD * words.len().max(LEAST_WORDS_ALLOWED_FOR);
    (work / (1 + mean_length / VERY_LONG)) as u64
}
