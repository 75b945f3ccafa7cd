//! Moving blocks towards a pattern that keeps its limits and looks easy to fill.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::odds::{Run, Table, UNIT, exp2};
use super::options::{LONG, Limits};
use super::pattern::{self, Rows, Shape, runs, span};
use crate::puzzle::Direction;
use crate::words::letters::members;

// What each thing costs, where a cell of a usual grid costs about a third.
const BLOCK: f32 = 1.3;
const THREE: f32 = 0.35;
const HINGE: f32 = 6.0;
/// A run that has no word or is too long.
const FAULT: f32 = 18.0;
/// A word, block or three over its limit.
const EXCESS: f32 = 4.5;
/// The times that the heat halves in one run.
const COOLING: f32 = 2.5;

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
struct Weighed {
    open: Rows,
    /// For each cell, the weight of its Across run and of its Down run. A given letter's is 0.
    weights: [Vec<u16>; 2],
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

impl Weighed {
    fn new(table: &mut Table, open: Rows) -> Self {
        let Shape { width, height, .. } = table.shape;
        let weights = [(); 2].map(|()| vec![0; width * height]);
        let mut weighed = Self {
            open: open.map(|row| !row),
            weights,
            lines: vec![Totals::default(); width + height],
        };
        weighed.change_to(table, open);
        weighed
    }

    fn copy(&mut self, other: &Self) {
        self.open = other.open;
        self.weights
            .iter_mut()
            .zip(&other.weights)
            .for_each(|(own, other)| own.copy_from_slice(other));
        self.lines.copy_from_slice(&other.lines);
    }

    /// Weighs again the lines in which another pattern differs.
    fn change_to(&mut self, table: &mut Table, open: Rows) {
        let (shape, mut columns) = (table.shape, 0);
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

    fn weigh(&mut self, table: &mut Table, direction: Direction, line: usize, open: u32) -> Totals {
        let Shape { width, height, .. } = table.shape;
        let (weights, first, stride, cells) = match direction {
            Direction::Across => (&mut self.weights[0], line * width, 1, width),
            _ => (&mut self.weights[1], line, width, height),
        };
        (0..cells).for_each(|step| weights[first + step * stride] = 0);
        let mut totals = Totals::default();
        for (start, length) in runs(open).filter(|run| run.1 > 1) {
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
        let (words, threes) = (sum(|line| line.words), sum(|line| line.threes));
        let blocks = shape.width * shape.height - pattern::count(&self.open);
        let faults = sum(|line| line.faults)
            + if shape.lattice { shape.unfair_places(&self.open) } else { 0 };
        let excess = words.saturating_sub(limits.words)
            + blocks.saturating_sub(limits.blocks)
            + threes.saturating_sub(limits.threes)
            + limits.long.saturating_sub(sum(|line| line.long));
        let [across, down] = &self.weights;

        let cells = across.iter().zip(down).map(|(&a, &d)| u32::from(a) * u32::from(d));
        let difficulty = cells.sum::<u32>() as f32 / (UNIT * UNIT);
        let plainness = BLOCK * blocks as f32
            + THREE * threes as f32
            + if shape.lattice { words as f32 } else { 0.0 };
        let breach = FAULT * faults as f32 + EXCESS * excess as f32;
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

/// Opens or blocks a few cells in a line, with their partners. Either may be followed by the other
/// close by, which moves some blocks.
fn disturb(table: &Table, mut open: Rows, random: &mut ChaCha8Rng) -> Rows {
    let (shape, mut bits) = (table.shape, random.random::<u64>());
    let mut draw = |below: usize| {
        let (drawn, rest) = (bits % below as u64, bits / below as u64);
        bits = rest;
        drawn as usize
    };
    let (mut row, mut col, kind) = (draw(shape.height), draw(shape.width), draw(4));
    if kind > 0 {
        // The next block after that cell, so that no draw is wasted on an open one.
        let movable = |row: usize| table.placing.free[row] & !open[row];
        let mut rows = (row..shape.height).chain(0..row);
        let Some(found) = rows.find(|&row| movable(row) != 0) else { return open };
        (row, col) = (
            found,
            members(movable(found)).nth(draw(movable(found).count_ones() as usize)).unwrap_or(0),
        );
    }
    let (is_down, length) = (draw(2) == 0, 1 + draw(4));
    let before = draw(length);
    let cells = move |row: usize, col: usize| {
        let (rows, cols) = match is_down {
            true => (row.saturating_sub(before)..row + length - before, 1 << col),
            false => (
                row..row + 1,
                span(
                    col.saturating_sub(before),
                    length.min(shape.width - col.saturating_sub(before)),
                ),
            ),
        };
        rows.filter(move |&row| row < shape.height)
            .flat_map(move |row| shape.with_partners(row, cols))
    };
    if kind > 0 {
        cells(row, col).for_each(|(row, cells)| open[row] |= cells & table.placing.free[row]);
    }
    if kind != 1 {
        let near =
            |at: usize, offset: usize, side: usize| (at + offset).saturating_sub(2).min(side - 1);
        let (row, col) = match (kind, is_down) {
            (0, _) => (row, col),
            (2, true) => (row, near(col, draw(5), shape.width)),
            (2, false) => (near(row, draw(5), shape.height), col),
            _ => (near(row, 1 + draw(3), shape.height), near(col, 1 + draw(3), shape.width)),
        };
        shape.with_partners(row, 1 << col).into_iter().for_each(|(row, cells)| open[row] &= !cells);
        if draw(3) == 0 {
            cells(row, col).for_each(|(row, cells)| open[row] &= !cells);
        }
    }
    shape.close_gaps(&mut open);
    open
}

/// The cheapest pattern met on the way from `start`, or if any is sound, the cheapest of those.
/// `is_new` says whether a sound one may be given.
pub fn anneal(
    table: &mut Table,
    start: Rows,
    limits: Limits,
    schedule: &Schedule,
    random: &mut ChaCha8Rng,
    is_new: impl Fn(&Rows) -> bool,
) -> (Rows, Cost) {
    let (shape, mut current) = (table.shape, Weighed::new(table, start));
    let (mut next, mut cost) = (current.clone(), current.cost(shape, limits, schedule));
    let mut best = (start, Cost { total: f32::MAX, is_sound: false, ..cost });
    let mut is_looked_at = false;
    for step in 0..schedule.moves {
        let rank = |cost: Cost| (!cost.is_sound, cost.total);
        if !is_looked_at && rank(cost) < rank(best.1) {
            let mut whole = cost;
            if cost.is_sound {
                table.work += 3000;
                whole.is_sound = is_new(&current.open) && shape.is_whole(&current.open);
                whole.total +=
                    if shape.lattice { 0.0 } else { HINGE * shape.hinges(&current.open) as f32 };
            }
            if rank(whole) < rank(best.1) {
                best = (current.open, whole);
            }
        }
        is_looked_at = true;
        let open = disturb(table, current.open, random);
        table.work += 4 * shape.height as u64;
        if open == current.open || !table.placing.allows(&open) {
            continue;
        }
        next.copy(&current);
        next.change_to(table, open);
        table.work += (shape.width * shape.height) as u64;
        let tried = next.cost(shape, limits, schedule);
        let heat = schedule.heat * exp2(-COOLING * step as f32 / schedule.moves as f32);
        if random.random::<f32>() < exp2((cost.total - tried.total) / heat)
            && (!tried.is_sound || shape.is_whole(&open))
        {
            std::mem::swap(&mut current, &mut next);
            (cost, is_looked_at) = (tried, false);
        }
    }
    best
}
