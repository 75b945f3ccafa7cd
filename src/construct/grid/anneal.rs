//! Moving blocks towards a pattern that keeps its limits and looks easy to fill.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::moves::disturb;
use super::odds::{OddsTable, Run, UNIT, exp2};
use super::options::{LONG, Limits};
use super::pattern::{self, Rows, Shape, runs, span};
use crate::puzzle::Direction;
use crate::words::letters::members;

// What each thing costs, where a cell of a usual grid costs about a third.
const BLOCK_COST: f32 = 1.3;
const THREE_COST: f32 = 0.35;
const HINGE_COST: f32 = 6.0;
/// A run that has no word or is too long.
const FAULT_COST: f32 = 18.0;
/// A word, block or three over its limit.
const EXCESS_COST: f32 = 4.5;
/// The times that the heat halves in one run.
const COOLING: f32 = 2.5;
/// The work charged for checking a pattern as a whole, and for each row of a move.
const INSPECTION_WORK: u64 = 3000;
const MOVE_WORK_PER_ROW: u64 = 4;

/// What one line adds up to.
#[derive(Clone, Copy, Default)]
struct Totals {
    words: u8,
    threes: u8,
    long: u8,
    faults: u8,
}

/// A pattern with all that its cost is made of.
#[derive(Clone)]
struct WeighedPattern {
    open: Rows,
    /// For each cell, the weight of its Across run. A given letter's is 0.
    across: Vec<u16>,
    /// The same for its Down run.
    down: Vec<u16>,
    /// For each row, and then each column.
    lines: Vec<Totals>,
}

/// A pattern's cost, and whether it keeps every limit.
#[derive(Clone, Copy)]
pub struct Cost {
    pub total: f32,
    pub is_sound: bool,
    /// The part of the total that is for breaking limits, before the pressure multiplies it.
    pub breach: f32,
}

impl Cost {
    /// A sound pattern beats any other, whatever their totals.
    fn is_better_than(self, rival: Self) -> bool {
        (!self.is_sound, self.total) < (!rival.is_sound, rival.total)
    }
}

impl WeighedPattern {
    fn new(table: &mut OddsTable, open: Rows) -> Self {
        let Shape { width, height, .. } = table.shape;
        let mut weighed = Self {
            // Starting from the opposite pattern makes every line get weighed.
            open: open.map(|row| !row),
            across: vec![0; width * height],
            down: vec![0; width * height],
            lines: vec![Totals::default(); width + height],
        };
        weighed.change_to(table, open);
        weighed
    }

    fn copy_from(&mut self, source: &Self) {
        self.open = source.open;
        self.across.copy_from_slice(&source.across);
        self.down.copy_from_slice(&source.down);
        self.lines.copy_from_slice(&source.lines);
    }

    /// Weighs again the lines in which another pattern differs.
    fn change_to(&mut self, table: &mut OddsTable, open: Rows) {
        let shape = table.shape;
        let mut columns = 0;
        for (row, &cells) in open[..shape.height].iter().enumerate() {
            if cells != self.open[row] {
                columns |= cells ^ self.open[row];
                self.lines[row] = self.weigh(table, Direction::Across, row, cells);
            }
        }
        for col in members(columns & span(0, shape.width)) {
            self.lines[shape.height + col] =
                self.weigh(table, Direction::Down, col, shape.column(&open, col));
        }
        self.open = open;
    }

    fn weigh(
        &mut self,
        table: &mut OddsTable,
        direction: Direction,
        line: usize,
        open: u32,
    ) -> Totals {
        let Shape { width, height, .. } = table.shape;
        let (weights, first, stride, cells) = match direction {
            Direction::Across => (&mut self.across, line * width, 1, width),
            _ => (&mut self.down, line, width, height),
        };
        for step in 0..cells {
            weights[first + step * stride] = 0;
        }
        let mut totals = Totals::default();
        for (start, length) in runs(open).filter(|&(_, length)| length > 1) {
            let odds = table.of(Run { direction, line, start, length });
            for cell in (start..start + length).map(|step| first + step * stride) {
                weights[cell] = if table.placing.letters[cell] == 0 { odds.weight } else { 0 };
            }
            totals.words += 1;
            totals.threes += u8::from(length == 3);
            totals.long += u8::from(length >= LONG);
            totals.faults += odds.faults;
        }
        totals
    }

    fn cost(&self, shape: Shape, limits: Limits, schedule: &Schedule) -> Cost {
        let sum = |of: fn(&Totals) -> u8| {
            self.lines.iter().map(|line| usize::from(of(line))).sum::<usize>()
        };
        let words = sum(|line| line.words);
        let threes = sum(|line| line.threes);
        let blocks = shape.width * shape.height - pattern::count(&self.open);
        let mut faults = sum(|line| line.faults);
        if shape.lattice {
            faults += shape.unfair_places(&self.open);
        }
        let excess = words.saturating_sub(limits.max_words)
            + blocks.saturating_sub(limits.max_blocks)
            + threes.saturating_sub(limits.max_threes)
            + limits.min_long.saturating_sub(sum(|line| line.long));

        let weights = self.across.iter().zip(&self.down);
        let products = weights.map(|(&across, &down)| u32::from(across) * u32::from(down));
        let difficulty = products.sum::<u32>() as f32 / (UNIT * UNIT);
        let plainness = BLOCK_COST * blocks as f32
            + THREE_COST * threes as f32
            + if shape.lattice { words as f32 } else { 0.0 };
        let breach = FAULT_COST * faults as f32 + EXCESS_COST * excess as f32;
        let total = difficulty + schedule.pressure * breach + schedule.ambition * plainness;
        Cost { total, is_sound: faults + excess == 0, breach }
    }
}

/// One run of annealing.
pub struct Schedule {
    pub moves: usize,
    pub heat: f32,
    /// How much few blocks and few threes count, beside being easy to fill.
    pub ambition: f32,
    /// How much breaking a limit counts.
    pub pressure: f32,
}

/// Adds to a sound pattern's cost what is too slow to work out after every move.
fn inspect(
    table: &mut OddsTable,
    open: &Rows,
    mut cost: Cost,
    is_new: impl Fn(&Rows) -> bool,
) -> Cost {
    if cost.is_sound {
        let shape = table.shape;
        table.work += INSPECTION_WORK;
        cost.is_sound = is_new(open) && shape.is_whole(open);
        if !shape.lattice {
            cost.total += HINGE_COST * shape.hinges(open) as f32;
        }
    }
    cost
}

/// The cheapest pattern met on the way from `start`, or if any is sound, the cheapest of those.
/// `is_new` says whether a sound one may be given.
pub fn anneal(
    table: &mut OddsTable,
    start: Rows,
    limits: Limits,
    schedule: &Schedule,
    random: &mut ChaCha8Rng,
    is_new: impl Fn(&Rows) -> bool,
) -> (Rows, Cost) {
    let shape = table.shape;
    let mut current = WeighedPattern::new(table, start);
    let mut next = current.clone();
    let mut cost = current.cost(shape, limits, schedule);
    let mut best = start;
    let mut best_cost = Cost { total: f32::MAX, is_sound: false, ..cost };
    let mut has_moved = true;
    for step in 0..schedule.moves {
        if has_moved && cost.is_better_than(best_cost) {
            let full_cost = inspect(table, &current.open, cost, &is_new);
            if full_cost.is_better_than(best_cost) {
                best = current.open;
                best_cost = full_cost;
            }
        }
        has_moved = false;
        let open = disturb(shape, &table.placing.may_be_open, current.open, random);
        table.work += MOVE_WORK_PER_ROW * shape.height as u64;
        if open == current.open || !table.placing.allows(&open) {
            continue;
        }
        next.copy_from(&current);
        next.change_to(table, open);
        table.work += (shape.width * shape.height) as u64;
        let tried = next.cost(shape, limits, schedule);
        let heat = schedule.heat * exp2(-COOLING * step as f32 / schedule.moves as f32);
        if random.random::<f32>() < exp2((cost.total - tried.total) / heat)
            && (!tried.is_sound || shape.is_whole(&open))
        {
            std::mem::swap(&mut current, &mut next);
            cost = tried;
            has_moved = true;
        }
    }
    (best, best_cost)
}
