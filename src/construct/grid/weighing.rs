//! What a pattern costs, kept up to date as its lines change.

use super::odds::{Blame, Half, Odds, OddsTable, UNIT};
use super::options::{LONG, Limits, MAX_SIDE};
use super::pattern::{self, Rows, Run, Shape, runs, span};
use super::placing::Placing;
use super::symbols::EMPTY;
use crate::puzzle::Direction;
use crate::words::letters::members;

// What each thing costs, where a cell of a usual grid costs about a third.
const BLOCK_COST: f32 = 1.3;
const THREE_COST: f32 = 0.35;
/// A run that has no word or is too long.
const FAULT_COST: f32 = 24.0;
/// A word, block or three over its limit.
const EXCESS_COST: f32 = 5.0;
/// A given entry that has no place.
const MISSING_COST: f32 = 70.0;
/// An Across entry that is too long is one fault, and one more for so many letters over the cap.
const EXCESS_LETTERS_PER_FAULT: usize = 3;

/// What a pattern is judged by.
pub struct Scales<'a> {
    pub shape: Shape,
    pub limits: Limits,
    pub table: &'a mut OddsTable,
    pub blame: &'a Blame,
    /// How much few blocks and few threes count, beside being easy to fill.
    pub ambition: f32,
    /// How much breaking a limit counts.
    pub pressure: f32,
}

/// A pattern's cost, and whether it keeps every limit.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub total: f32,
    pub is_sound: bool,
    /// The part of the total that is for breaking limits, before the pressure multiplies it.
    pub breach: f32,
}

impl Cost {
    /// A sound pattern beats any other, whatever their totals.
    pub fn is_better_than(self, rival: Self) -> bool {
        (!self.is_sound, self.total) < (!rival.is_sound, rival.total)
    }
}

/// A row or a column, as far as it is weighed.
#[derive(Clone, Copy)]
struct WeighedLine {
    open: u32,
    halves: [Half; MAX_SIDE + 1],
    /// Each run's, at its first cell.
    faults: [u8; MAX_SIDE + 1],
}

/// What some lines add up to.
#[derive(Clone, Copy, Default)]
struct Totals {
    words: u32,
    threes: u32,
    long: u32,
    faults: u32,
    difficulty: u32,
}

impl Totals {
    /// Takes one line's part out, and puts another's in.
    #[inline(always)]
    fn replace(&mut self, old: &WeighedLine, new: &WeighedLine) {
        // The first cells of the runs that have at least some length.
        let starts = |open: u32, length: usize| {
            (0..length).fold(!(open << 1), |starts, step| starts & open >> step).count_ones()
        };
        let faults = |line: &WeighedLine| line.faults.iter().map(|&it| u32::from(it)).sum::<u32>();
        let threes = |open: u32| starts(open, 3) - starts(open, 4);
        self.words = self.words + starts(new.open, 2) - starts(old.open, 2);
        self.threes = self.threes + threes(new.open) - threes(old.open);
        self.long = self.long + starts(new.open, LONG) - starts(old.open, LONG);
        self.faults = self.faults + faults(new) - faults(old);
    }
}

/// A pattern with all that its cost is made of. Its last change can be taken back.
pub struct WeighedPattern {
    open: Rows,
    /// The rows, and then the columns.
    lines: Vec<WeighedLine>,
    /// Each cell's, row by row.
    difficulties: Vec<u32>,
    totals: Totals,
    before: Before,
}

/// What the last change replaced.
#[derive(Default)]
struct Before {
    open: Rows,
    lines: Vec<(usize, WeighedLine)>,
    difficulties: Vec<(usize, u32)>,
    totals: Totals,
}

impl WeighedPattern {
    #[inline(always)]
    pub fn new(scales: &mut Scales, placing: &Placing, open: &Rows) -> Self {
        let Shape { width, height, .. } = scales.shape;
        let blocked =
            WeighedLine { open: 0, halves: [Half::NONE; MAX_SIDE + 1], faults: [0; MAX_SIDE + 1] };
        let mut weighed = Self {
            open: Rows::default(),
            lines: vec![blocked; width + height],
            difficulties: vec![0; width * height],
            totals: Totals::default(),
            before: Before::default(),
        };
        weighed.change_to(scales, placing, open, Rows::default());
        weighed
    }

    /// Weighs again the runs that a new pattern changes, and those whose `relettered` cells have changed.
    #[inline(always)]
    pub fn change_to(
        &mut self,
        scales: &mut Scales,
        placing: &Placing,
        open: &Rows,
        relettered: Rows,
    ) {
        let Shape { width, height, .. } = scales.shape;
        self.before.lines.clear();
        self.before.difficulties.clear();
        self.before.totals = self.totals;
        self.before.open = std::mem::replace(&mut self.open, *open);

        // For each row, the cells whose difficulty is out of date.
        let mut stale = Rows::default();
        let mut changed_in_column = Rows::default();
        let mut flipped_in_column = Rows::default();
        let mut columns = 0;
        for row in 0..height {
            let flipped = open[row] ^ self.before.open[row];
            let changed = flipped | relettered[row];
            if changed != 0 {
                stale[row] =
                    self.weigh(scales, placing, (Direction::Across, row), flipped, changed);
                columns |= changed;
            }
            for col in members(changed) {
                changed_in_column[col] |= 1 << row;
                flipped_in_column[col] |= (flipped >> col & 1) << row;
            }
        }
        for col in members(columns) {
            let (flipped, changed) = (flipped_in_column[col], changed_in_column[col]);
            for row in
                members(self.weigh(scales, placing, (Direction::Down, col), flipped, changed))
            {
                stale[row] |= 1 << col;
            }
        }
        for (row, &stale) in stale[..height].iter().enumerate() {
            for col in members(stale) {
                let (across, down) =
                    (self.lines[row].halves[col], self.lines[height + col].halves[row]);
                let new = scales.table.difficulty(across, down);
                let old = std::mem::replace(&mut self.difficulties[row * width + col], new);
                self.before.difficulties.push((row * width + col, old));
                self.totals.difficulty = self.totals.difficulty + new - old;
            }
        }
    }

    #[inline(always)]
    pub fn take_back(&mut self) {
        self.open = self.before.open;
        self.totals = self.before.totals;
        for &(index, ref line) in &self.before.lines {
            self.lines[index] = *line;
        }
        for &(cell, difficulty) in &self.before.difficulties {
            self.difficulties[cell] = difficulty;
        }
    }

    /// Opens or blocks the `flipped` cells of a line, and weighs the runs in or beside its `changed`
    /// ones. Returns the cells that it has weighed.
    #[inline(always)]
    fn weigh(
        &mut self,
        scales: &mut Scales,
        placing: &Placing,
        (direction, line): (Direction, usize),
        flipped: u32,
        changed: u32,
    ) -> u32 {
        let index = if direction == Direction::Across { line } else { scales.shape.height + line };
        let new = &mut self.lines[index];
        self.before.lines.push((index, *new));
        let old = &self.before.lines[self.before.lines.len() - 1].1;
        new.open ^= flipped;
        let mut weighed = flipped & !new.open;
        for step in members(weighed) {
            new.halves[step] = Half::NONE;
            new.faults[step] = 0;
        }
        for (start, length) in runs(new.open) {
            if span(start, length) & (changed | flipped << 1 | flipped >> 1) == 0 {
                continue;
            }
            weighed |= span(start, length);
            let run = Run { direction, line, start, length };
            let odds =
                if length > 1 { scales.table.of(placing, run, scales.blame) } else { Odds::FREE };
            for (step, pos) in (start..).zip(run.cells()) {
                let is_given = placing.symbol(pos) != EMPTY;
                new.halves[step] = if is_given { Half::NONE } else { odds.half(step - start) };
                new.faults[step] = 0;
            }
            new.faults[start] = match placing.excess(run) {
                0 => odds.faults,
                excess => odds.faults.max(1) + (excess / EXCESS_LETTERS_PER_FAULT) as u8,
            };
        }
        self.totals.replace(old, new);
        weighed
    }

    #[inline(always)]
    pub fn cost(&self, scales: &Scales, placing: &Placing) -> Cost {
        let Scales { shape, limits, .. } = *scales;
        let Totals { words, threes, long, faults, difficulty } = self.totals;
        let [words, threes, long, mut faults] = [words, threes, long, faults].map(|it| it as usize);
        let blocks = shape.width * shape.height - pattern::count(&self.open);
        if shape.lattice {
            faults += shape.unfair_places(&self.open);
        }
        let excess = words.saturating_sub(limits.max_words)
            + blocks.saturating_sub(limits.max_blocks)
            + threes.saturating_sub(limits.max_threes)
            + limits.min_long.saturating_sub(long);
        let missing = limits.min_placed.saturating_sub(placing.placed());

        let plainness = BLOCK_COST * blocks as f32
            + THREE_COST * threes as f32
            + placing.oddness
            + if shape.lattice { words as f32 } else { 0.0 };
        let breach = FAULT_COST * faults as f32
            + EXCESS_COST * excess as f32
            + MISSING_COST * missing as f32;
        let total =
            difficulty as f32 / UNIT + scales.pressure * breach + scales.ambition * plainness;
        Cost { total, is_sound: faults + excess + missing == 0, breach }
    }
}
