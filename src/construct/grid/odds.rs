//! How hard a run of cells looks to fill.
//!
//! A run's words, less the odds against each open cell agreeing with its crossing, give its slack.
//! Shared among its open cells, that gives a weight which is small for a run of three and large for
//! a long run or an awkward letter. A cell's difficulty is the product of its two runs' weights, so
//! long runs cost little until they cross each other.

use super::pattern::Shape;
use super::theme::Placing;
use crate::construct::fill::log2;
use crate::puzzle::{Direction, Pos};
use crate::words::WordList;
use crate::words::letters::{ANY, bit};

/// A weight of 1.
pub const UNIT: f32 = 32.0;
const MAX_WEIGHT: f32 = 40.0 * UNIT;
/// The bits of a run's slack that are held back, for the words that its crossings will rule out.
const MARGIN: f32 = 1.0;
/// How much worse a run is for having only one word.
const SCARCITY: f32 = 3.0;
/// The doublings of a weight for each bit of slack that a cell loses.
const STEEPNESS: f32 = 1.5;

#[derive(Clone, Copy)]
pub struct Odds {
    pub weight: u16,
    /// How far it is from being possible at all.
    pub faults: u8,
}

/// A row if it is `Across`, else a column.
#[derive(Clone, Copy)]
pub struct Run {
    pub direction: Direction,
    pub line: usize,
    pub start: usize,
    pub length: usize,
}

impl Run {
    pub fn new(direction: Direction, first: Pos, length: usize) -> Self {
        let (line, start) = if direction == Direction::Across {
            (first.row, first.col)
        } else {
            (first.col, first.row)
        };
        Self { direction, line, start, length }
    }

    fn first(self) -> Pos {
        if self.direction == Direction::Across {
            Pos::new(self.line, self.start)
        } else {
            Pos::new(self.start, self.line)
        }
    }
}

/// Nearly 2 to a power, as the inverse of [`log2`].
pub fn exp2(power: f32) -> f32 {
    f32::from_bits(((power.clamp(-100.0, 100.0) + 127.0) * (1 << 23) as f32) as u32)
}

/// The odds of each run round one placing, worked out as they are needed.
pub struct Table {
    pub shape: Shape,
    pub placing: Placing,
    words: WordList,
    min_score: u32,
    known: Vec<Option<Odds>>,
    /// The work of that so far.
    pub work: u64,
}

impl Table {
    pub fn new(shape: Shape, placing: Placing, words: &WordList, min_score: u32) -> Self {
        let side = shape.width.max(shape.height);
        let mut table = Self {
            shape,
            placing,
            words: words.clone(),
            min_score,
            known: vec![None; 2 * side.pow(3)],
            work: 0,
        };
        for (direction, first, length) in table.placing.entries.clone() {
            *table.entry(Run::new(direction, first, length)) = Some(Odds { weight: 0, faults: 0 });
        }
        table
    }

    fn entry(&mut self, Run { direction, line, start, length }: Run) -> &mut Option<Odds> {
        let side = self.shape.width.max(self.shape.height);
        &mut self.known[((usize::from(direction == Direction::Down) * side + line) * side + start)
            * side
            + length
            - 1]
    }

    #[inline]
    pub fn of(&mut self, run: Run) -> Odds {
        if let Some(odds) = *self.entry(run) {
            return odds;
        }
        let odds = self.work_out(run);
        *self.entry(run).insert(odds)
    }

    /// Makes a run look harder, since a fill has stuck there.
    pub fn blame(&mut self, run: Run, factor: f32) {
        let odds = self.of(run);
        *self.entry(run) =
            Some(Odds { weight: (f32::from(odds.weight) * factor).min(MAX_WEIGHT) as u16, ..odds });
    }

    #[cold]
    fn work_out(&mut self, run: Run) -> Odds {
        let letter = |step: usize| {
            let pos = run.first().step(run.direction, step);
            self.placing.letters[pos.row * self.shape.width + pos.col]
        };
        let allowed: Vec<_> = (0..run.length)
            .map(|step| if letter(step) == 0 { ANY } else { bit(letter(step)) })
            .collect();
        let excess = if run.direction == Direction::Across {
            run.length.saturating_sub(self.placing.cap)
        } else {
            0
        };
        let count =
            self.words.bucket(run.length).map_or(0, |bucket| bucket.scoring(self.min_score));
        let open = allowed.iter().filter(|&&set| set == ANY).count();
        let fitting = if open == run.length || count == 0 {
            count as u32
        } else {
            self.work += 200 + count as u64 / 40;
            self.words
                .index(run.length)
                .fitting(count, &allowed)
                .iter()
                .map(|block| block.count_ones())
                .sum()
        };
        if excess > 0 || fitting == 0 {
            return Odds {
                weight: (2.0 * UNIT) as u16,
                faults: 1 + (excess / 3 + usize::from(fitting == 0) * run.length / 5) as u8,
            };
        }
        // Two letters agree about one time in 16, which is two bits for each run. A lattice crosses half.
        let bits = if self.shape.lattice { 1.0 } else { 2.0 };
        let slack = (log2(fitting) - MARGIN) / (open as f32).max(1.0) - bits;
        let scarcity = 1.0 + SCARCITY / fitting as f32;
        Odds {
            weight: (UNIT * scarcity * exp2(-STEEPNESS * slack)).clamp(1.0, MAX_WEIGHT) as u16,
            faults: 0,
        }
    }
}
