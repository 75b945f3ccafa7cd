//! One seeded line of search: place the theme, move the blocks, try a fill, and learn from it.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::anneal::{Schedule, anneal};
use super::odds::{Run, Table, exp2};
use super::options::Limits;
use super::pattern::{self, Rows, Shape};
use super::theme::{Placing, Theme};
use crate::construct::fill::{self, Failure, Filled, Filler, Plan};
use crate::puzzle::{Cell, Draft, Grid, Kind, Puzzle};
use crate::words::{WordList, shared_roots};

/// The placings that are kept to come back to.
const POOL: usize = 12;
/// The moves for each cell, and the heat: for a first look at a placing, and for a visit.
const SCOUTING: (f32, f32) = (6.0, 3.0);
const SETTLING: (f32, f32) = (30.0, 2.0);
/// The ambition at the start, and what each grid that fills adds to it.
const AMBITION: f32 = 2.0;
const AMBITION_EARNED: f32 = 4.0;
const MAX_PRESSURE: f32 = 6.0;
/// The failures after which the theme's entries may change their order.
const REORDER: usize = 40;
/// The work for each entry in a short fill.
const FILL_WORK: u64 = 60_000;

/// What the blocks go round.
#[derive(Clone)]
pub enum Seed {
    Theme(Theme),
    Drawn(Box<Placing>, Grid),
}

/// What every stream of one search is given.
#[derive(Clone)]
pub struct Requirements {
    pub shape: Shape,
    pub limits: Limits,
    pub seed: Seed,
    pub words: WordList,
    pub fill: fill::Options,
}

/// A grid that has been filled.
pub struct Found {
    pub open: Rows,
    /// The grid before it was filled, and the options that fill it so again.
    pub start: Puzzle,
    pub options: fill::Options,
    pub filled: Filled,
    pub merit: f32,
}

/// A placing with its latest pattern.
struct Site {
    table: Table,
    open: Rows,
    /// What that pattern cost apart from the limits, and for breaking them.
    cost: f32,
    breach: f32,
    /// What is added for the visits that came to nothing.
    staleness: f32,
}

impl Site {
    /// Moves its blocks. Returns whether the pattern is then sound.
    fn anneal(
        &mut self,
        limits: Limits,
        schedule: Schedule,
        random: &mut ChaCha8Rng,
        is_new: impl Fn(&Rows) -> bool,
    ) -> bool {
        let (open, cost) = anneal(&mut self.table, self.open, limits, &schedule, random, is_new);
        let oddness = self.table.placing.oddness * schedule.ambition;
        (self.open, self.breach) = (open, cost.breach);
        self.cost = cost.total - schedule.pressure * cost.breach + oddness;
        cost.is_sound
    }
}

/// Whether a fill came to an end, one way or the other.
#[derive(PartialEq)]
enum Outcome {
    Settled,
    Stopped,
}

pub struct Stream {
    random: ChaCha8Rng,
    sites: Vec<Site>,
    /// Each pattern and placing that has been tried, with the most patience that it was given.
    tried: HashMap<(Rows, Vec<u8>), u64>,
    /// The patterns tried since the last that filled.
    failures: usize,
    /// It rises until patterns keep the limits, and falls while they do.
    pressure: f32,
    /// The least score of the words that it uses.
    min_score: u32,
    pub found: Vec<Found>,
    /// The work that had been done when a pattern was last tried.
    pub last_try: u64,
    pub work: u64,
}

impl Stream {
    pub fn new(requirements: &Requirements, stream: u64, min_score: u32) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(requirements.fill.seed);
        random.set_stream(stream);
        Self {
            random,
            sites: Vec::new(),
            tried: HashMap::new(),
            failures: 0,
            pressure: 1.0,
            min_score,
            found: Vec::new(),
            last_try: 0,
            work: 0,
        }
    }

    /// How much a handsome pattern is still worth, beside one that fills.
    fn ambition(&self) -> f32 {
        let earned = AMBITION + AMBITION_EARNED * self.found.len().min(4) as f32;
        earned / (1.0 + self.failures as f32 / 4.0)
    }

    /// The number of patterns that kept the limits.
    pub fn patterns(&self) -> usize {
        self.tried.len()
    }

    /// Mostly short tries, with now and then one that is twice as long as any before.
    fn patience(&self) -> u64 {
        1 << (self.failures / 4 + 1).trailing_zeros().min(8)
    }

    fn schedule(&self, requirements: &Requirements, moves_a_cell: f32, heat: f32) -> Schedule {
        let moves =
            (moves_a_cell * (requirements.shape.width * requirements.shape.height) as f32) as usize;
        Schedule {
            moves,
            heat: heat * self.pressure,
            ambition: self.ambition(),
            pressure: self.pressure,
        }
    }

    /// Looks briefly at a new placing, and keeps it if it is among the best.
    fn scout(&mut self, requirements: &Requirements) {
        self.work += 20_000;
        let reorder = self.found.is_empty() && self.failures > REORDER;
        let placing = match &requirements.seed {
            Seed::Drawn(placing, _) => Some((**placing).clone()),
            Seed::Theme(theme) => (0..20).find_map(|_| theme.place(&mut self.random, reorder)),
        };
        let Some(placing) = placing else { return };
        if self.sites.iter().any(|site| site.table.placing.letters == placing.letters) {
            return;
        }
        let open = placing.free;
        let table = Table::new(requirements.shape, placing, &requirements.words, self.min_score);
        let mut site = Site { table, open, cost: 0.0, breach: 0.0, staleness: 0.0 };
        let schedule = self.schedule(requirements, SCOUTING.0, SCOUTING.1);
        site.anneal(requirements.limits, schedule, &mut self.random, |_| true);
        self.work += std::mem::take(&mut site.table.work);
        self.sites.push(site);
    }

    /// Tries one more pattern, on the most promising placing.
    pub fn attempt(&mut self, requirements: &Requirements) {
        for _ in 0..if self.sites.is_empty() { 6 } else { 2 } {
            self.scout(requirements);
        }
        self.failures += 1;
        let promise = |site: &Site| site.cost + self.pressure * site.breach + site.staleness;
        self.sites.sort_by(|a, b| promise(a).total_cmp(&promise(b)));
        self.sites.truncate(POOL);
        if self.sites.is_empty() {
            return;
        }
        let mut site = self.sites.remove(0);
        let heat = SETTLING.1 * exp2(1.5 * self.random.random::<f32>());
        let schedule = self.schedule(requirements, SETTLING.0, heat);
        let letters = site.table.placing.letters.clone();
        let (tried, found, patience) = (&self.tried, &self.found, self.patience());
        let is_new = |open: &Rows| {
            tried.get(&(*open, letters.clone())).is_none_or(|&given| given < patience)
                && found.iter().all(|own| own.open != *open)
        };
        let is_sound = site.anneal(requirements.limits, schedule, &mut self.random, is_new);
        self.work += std::mem::take(&mut site.table.work);
        site.staleness += self.pressure * if is_sound { 1.0 } else { 4.0 };
        self.pressure =
            (self.pressure * if is_sound { 0.9 } else { 1.15 }).clamp(1.0, MAX_PRESSURE);

        if is_sound {
            let is_settled = self.fill(requirements, &mut site) != Some(Outcome::Stopped);
            self.tried.insert((site.open, letters), if is_settled { u64::MAX } else { patience });
            self.last_try = self.work;
        }
        self.sites.push(site);
    }

    fn fill(&mut self, requirements: &Requirements, site: &mut Site) -> Option<Outcome> {
        let start = puzzle(requirements, &site.table.placing, &site.open)?;

        let work = FILL_WORK * start.entries().len() as u64 * self.patience();
        let plan = Plan { taste: requirements.fill.plan.taste, ..Plan::quick(work) };
        let options = fill::Options {
            seed: self.random.random(),
            threads: 1,
            plan,
            min_score: self.min_score,
            ..requirements.fill.clone()
        };
        let mut filler = Filler::new(&start, &requirements.words, &options).ok()?;
        while !filler.step(u64::MAX) {}
        let (trouble, spent) = filler.trouble();
        self.work += spent + 10_000 * start.entries().len() as u64;
        let trouble = trouble.to_vec();
        let result = filler.finish();
        let is_stopped = matches!(result, Err(Failure::Stopped(_)));
        if let Ok(filled) = result {
            let merit = merit(requirements.shape, &site.open, &filled) - site.table.placing.oddness;
            self.found.push(Found { open: site.open, start, options, filled, merit });
            self.failures /= 2;
            return Some(Outcome::Settled);
        }
        for (rank, entry) in trouble.iter().enumerate() {
            let run = Run::new(entry.direction, entry.cells[0], entry.cells.len());
            site.table
                .blame(run, 1.0 + if spent == 0 { 1.5 } else { 0.6 } / (1.0 + rank as f32 / 2.0));
        }
        Some(if is_stopped { Outcome::Stopped } else { Outcome::Settled })
    }
}

fn puzzle(requirements: &Requirements, placing: &Placing, open: &Rows) -> Option<Puzzle> {
    let mut grid = match &requirements.seed {
        Seed::Drawn(_, grid) => grid.clone(),
        Seed::Theme(_) => Grid::new(requirements.shape.width, requirements.shape.height).ok()?,
    };
    for (pos, &letter) in grid.positions().zip(&placing.letters) {
        if open[pos.row] >> pos.col & 1 == 0 && grid[pos].is_open() {
            grid[pos] = Cell { kind: Kind::Block, ..Cell::default() };
        } else if letter != 0 {
            grid[pos].answer.get_or_insert_with(|| char::from(letter).into());
        }
    }
    for &(direction, first, length) in &placing.entries {
        (0..length).for_each(|step| grid[first.step(direction, step)].locked = true);
    }
    Puzzle::new(Draft::numbered(grid)).ok()
}

/// What a filled grid is worth, in units of about one block.
fn merit(shape: Shape, open: &Rows, filled: &Filled) -> f32 {
    let (words, entries) = (&filled.words, filled.puzzle.entries());
    let score = words.iter().map(|word| word.1 as f32).sum::<f32>() / words.len().max(1) as f32;
    let threes = entries.iter().filter(|entry| entry.cells.len() == 3).count();
    let blocks = shape.width * shape.height - pattern::count(open);
    let hinges = if shape.lattice { 0 } else { shape.hinges(open) };
    let answers: Vec<String> =
        (0..entries.len()).filter_map(|id| filled.puzzle.answer(id)).collect();
    2.0 * score
        - blocks as f32
        - 0.7 * threes as f32
        - 0.3 * entries.len() as f32
        - 8.0 * hinges as f32
        - 0.5 * shared_roots(&answers).len() as f32
}
