//! One seeded line of search: place the theme, move the blocks, try a fill, and learn from it.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::anneal::{Annealed, Design, Schedule, anneal};
use super::candidate::Candidate;
use super::loose::Loose;
use super::odds::{Blame, OddsTable, exp2};
use super::placing::Placing;
use super::requirements::{Fixed, Requirements};
use super::theme::ThemeOrder;
use super::trial::{Cause, Trial, Verdict};
use super::weighing::{Cost, Scales};
use crate::construct::fill;

/// The placings that are kept to come back to.
const POOL: usize = 12;
/// The new placings to look at before the first attempt, and before each later one.
const FIRST_SCOUTS: usize = 6;
const LATER_SCOUTS: usize = 2;
/// The draws for one placing, since many leave no pattern that keeps the rules.
const PLACING_DRAWS: usize = 20;
/// The moves for each cell, and the heat, for a first look at a placing.
const SCOUTING_MOVES: f32 = 6.0;
const SCOUTING_HEAT: f32 = 3.0;
/// The same for a visit. Its heat is doubled up to so many times, so that some visits stray far.
const VISIT_MOVES: f32 = 16.0;
const VISIT_HEAT: f32 = 2.0;
const VISIT_HEAT_DOUBLINGS: f32 = 1.5;
/// A loose entry can only move while the blocks round it do, so each adds moves and heat.
const SCOUTING_MOVES_PER_MOVER: f32 = 12.0;
const HEAT_PER_MOVER: f32 = 0.2;
/// A few long loose entries hardly move once they have places, so now and then they start afresh.
/// With more, that would take most of the time.
const MOST_MOVERS_FOR_FRESH_STARTS: usize = 8;
/// Where fills are slow, it pays to choose their patterns with more care. A visit has as many moves
/// again for each so much work in a recent fill, up to so many times.
const FILL_WORK_PER_VISIT: f32 = 2_000_000.0;
const MAX_THOROUGHNESS: f32 = 40.0;
/// The ambition at the start, and what each of the first few grids that fill adds to it.
const AMBITION: f32 = 2.0;
const AMBITION_EARNED: f32 = 4.0;
const EARNING_GRIDS: usize = 4;
/// The failures that halve the ambition, and for which one level of patience lasts.
const FAILURES_PER_LEVEL: usize = 4;
const MAX_PATIENCE_DOUBLINGS: u32 = 8;
/// The stopped fills that double every later fill's work, and the most times that they do.
const STOPS_PER_DOUBLING: u32 = 2;
const MAX_DOUBLINGS_FOR_STOPS: u32 = 4;
/// What the pressure is multiplied by after a pattern that keeps the limits, and after one that
/// does not.
const PRESSURE_EASING: f32 = 0.9;
const PRESSURE_GROWTH: f32 = 1.15;
const MAX_PRESSURE: f32 = 10.0;
/// How many times staler a placing gets from a visit that finds no sound pattern.
const UNSOUND_STALENESS: f32 = 4.0;
/// The failures after which the theme's entries may change their order.
const REORDER_AFTER: usize = 40;
/// The work charged for setting up a placing, and again for each loose entry.
const SCOUTING_WORK: u64 = 20_000;
/// The hardness that is added to the run where a fill stuck most. A fill that was stopped proves
/// nothing, and one that failed before any search proves most.
const BLAME_IF_STOPPED: f32 = 0.3;
const BLAME: f32 = 0.7;
const BLAME_IF_HOPELESS: f32 = 1.3;

/// A placing of the fixed entries, with its latest design.
struct Site {
    fixed: Placing,
    design: Design,
    blame: Blame,
    /// What that design cost, apart from the pressure on its breach.
    cost: Cost,
    /// What is added for the visits that came to nothing.
    staleness: f32,
}

/// A site whose design is being filled.
struct Visit {
    site: Site,
    trial: Trial,
    patience: u64,
}

pub struct Stream {
    requirements: Requirements,
    random: ChaCha8Rng,
    table: OddsTable,
    sites: Vec<Site>,
    visit: Option<Visit>,
    /// The key of each design that has been tried, with the most patience that it was given.
    tried: HashMap<u64, u64>,
    /// The patterns tried since the last that filled.
    failures: usize,
    /// It rises until patterns keep the limits, and falls while they do.
    pressure: f32,
    /// The least score of the words that it uses.
    min_score: u32,
    /// A running mean of the fills' work, and the number of them that were stopped with no verdict.
    recent_fill_work: u64,
    stops: u32,
    pub found: Vec<Candidate>,
    /// The work that had been done when a pattern was last tried.
    pub last_try: u64,
    pub work: u64,
}

impl Stream {
    pub fn new(requirements: Requirements, stream: u64, min_score: u32) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(requirements.fill.seed);
        random.set_stream(stream);
        let Requirements { words, symbols, shape, .. } = &requirements;
        Self {
            table: OddsTable::new(
                words,
                min_score,
                symbols,
                shape.lattice,
                requirements.given_words(),
            ),
            requirements,
            random,
            sites: Vec::new(),
            visit: None,
            tried: HashMap::new(),
            failures: 0,
            pressure: 1.0,
            min_score,
            recent_fill_work: 0,
            stops: 0,
            found: Vec::new(),
            last_try: 0,
            work: 0,
        }
    }

    /// Goes on with other places for the same entries.
    pub fn start_again(&mut self, requirements: Requirements) {
        self.requirements = requirements;
        self.sites.clear();
        self.visit = None;
        self.failures = 0;
        self.pressure = 1.0;
    }

    /// Goes on with another number of entries to place, and counts its work afresh.
    pub fn want(&mut self, min_placed: usize) {
        self.requirements.limits.min_placed = min_placed;
        self.sites.extend(self.visit.take().map(|visit| visit.site));
        self.work = 0;
    }

    /// How much a handsome pattern is still worth, beside one that fills.
    fn ambition(&self) -> f32 {
        let earned = AMBITION + AMBITION_EARNED * self.found.len().min(EARNING_GRIDS) as f32;
        earned / (1.0 + self.failures as f32 / FAILURES_PER_LEVEL as f32)
    }

    pub fn is_filling(&self) -> bool {
        self.visit.is_some()
    }

    /// The number of patterns that kept the limits.
    pub fn patterns(&self) -> usize {
        self.tried.len()
    }

    /// Mostly short tries, with now and then one that is twice as long as any before. Where they keep
    /// ending with no verdict, as in a wide-open grid, they are all longer.
    fn patience(&self) -> u64 {
        let level = self.failures / FAILURES_PER_LEVEL + 1;
        let usual = (self.stops / STOPS_PER_DOUBLING).min(MAX_DOUBLINGS_FOR_STOPS);
        1 << (usual + level.trailing_zeros()).min(MAX_PATIENCE_DOUBLINGS)
    }

    /// The number of loose entries that need a place.
    fn movers(&self) -> f32 {
        self.requirements.movers.len().min(self.requirements.limits.min_placed) as f32
    }

    /// Moves a site's blocks and loose entries to a design that has not had a fair try. Returns
    /// whether the search [settled](Annealed::has_settled).
    fn anneal(&mut self, site: &mut Site, moves_per_cell: f32, heat: f32) -> bool {
        let Requirements { shape, limits, ref entries, ref movers, .. } = self.requirements;
        let cells = (shape.width * shape.height) as f32;
        let moves = moves_per_cell * cells;
        let heating = self.pressure.sqrt().max(1.0 + HEAT_PER_MOVER * self.movers());
        let schedule = Schedule { moves: moves as usize, heat: heat * heating };
        let (ambition, pressure, patience) = (self.ambition(), self.pressure, self.patience());
        let mut scales = Scales {
            shape,
            limits,
            table: &mut self.table,
            blame: &site.blame,
            ambition,
            pressure,
        };
        let is_new = |design: &Design| {
            self.tried.get(&design.key()).is_none_or(|&given| given < patience)
                && self.found.iter().all(|candidate| candidate.open != design.open)
        };
        let loose = Loose { shape, entries, movers, fixed: &site.fixed };
        let start = site.design.clone();
        let Annealed { design, cost, has_settled } =
            anneal(&mut scales, loose, start, schedule, &mut self.random, &is_new);
        self.work += std::mem::take(&mut self.table.work);
        site.design = design;
        let total = cost.total - pressure * cost.breach;
        site.cost = Cost { total, ..cost };
        has_settled
    }

    /// Places for the fixed entries that are worth a new site, unless this draw gives none.
    fn draw_placing(&mut self) -> Option<Placing> {
        let is_stuck = self.found.is_empty() && self.failures > REORDER_AFTER;
        let order = if is_stuck { ThemeOrder::Shuffled } else { ThemeOrder::AsGiven };
        let Requirements { fixed, entries, .. } = &self.requirements;
        let placing = match fixed {
            Fixed::Drawn(drawn) => drawn.placing.clone(),
            Fixed::Theme(theme) => {
                (0..PLACING_DRAWS).find_map(|_| theme.place(entries, &mut self.random, order))?
            }
        };
        let is_new = self.sites.iter().all(|site| site.fixed.squares != placing.squares);
        let wants_fresh_start = (1..=MOST_MOVERS_FOR_FRESH_STARTS)
            .contains(&self.requirements.movers.len())
            && (self.failures + 1).is_multiple_of(FAILURES_PER_LEVEL);
        (is_new || wants_fresh_start).then_some(placing)
    }

    /// Looks briefly at a new placing, and keeps it if it is among the best.
    fn scout(&mut self) {
        self.work += SCOUTING_WORK;
        let Some(fixed) = self.draw_placing() else { return };
        let Requirements { shape, ref entries, ref movers, .. } = self.requirements;
        self.work += SCOUTING_WORK * movers.len() as u64;
        let placing = Loose { shape, entries, movers, fixed: &fixed }.scatter(&mut self.random);
        let mut open = placing.may_be_open;
        shape.close_gaps(&mut open);
        let design = Design { placing, open };
        let mut site =
            Site { fixed, design, blame: Blame::new(), cost: Cost::default(), staleness: 0.0 };
        self.anneal(
            &mut site,
            SCOUTING_MOVES + SCOUTING_MOVES_PER_MOVER * self.movers(),
            SCOUTING_HEAT,
        );
        self.sites.push(site);
    }

    /// Tries more patterns until it has done this much work in all.
    pub fn work_until(&mut self, work: u64) {
        while self.work < work {
            let Some(mut visit) = self.visit.take() else {
                self.attempt();
                continue;
            };
            if visit.trial.step(&mut self.work) {
                self.learn_from(visit);
            } else {
                self.visit = Some(visit);
            }
        }
    }

    /// Starts to try one more pattern, on the most promising placing.
    fn attempt(&mut self) {
        let scouts = if self.sites.is_empty() { FIRST_SCOUTS } else { LATER_SCOUTS };
        for _ in 0..scouts {
            self.scout();
        }
        self.failures += 1;
        let promise =
            |site: &Site| site.cost.total + self.pressure * site.cost.breach + site.staleness;
        self.sites.sort_by(|a, b| promise(a).total_cmp(&promise(b)));
        self.sites.truncate(POOL);
        if self.sites.is_empty() {
            return;
        }
        let mut site = self.sites.remove(0);
        let patience = self.patience();
        match self.trial_of_next_design(&mut site, patience) {
            Some(trial) => self.visit = Some(Visit { site, trial, patience }),
            None => self.sites.push(site),
        }
    }

    /// Moves a site's blocks, and prepares to fill the pattern that comes of it if that is sound.
    fn trial_of_next_design(&mut self, site: &mut Site, patience: u64) -> Option<Trial> {
        let heat = VISIT_HEAT * exp2(VISIT_HEAT_DOUBLINGS * self.random.random::<f32>());
        let thoroughness =
            1.0 + (self.recent_fill_work as f32 / FILL_WORK_PER_VISIT).min(MAX_THOROUGHNESS);
        let has_settled = self.anneal(site, VISIT_MOVES * thoroughness, heat);
        let factor = if has_settled { PRESSURE_EASING } else { PRESSURE_GROWTH };
        self.pressure = (self.pressure * factor).clamp(1.0, MAX_PRESSURE);
        if !site.cost.is_sound {
            site.staleness += self.pressure * UNSOUND_STALENESS;
            return None;
        }
        site.staleness += self.pressure;
        self.tried.insert(site.design.key(), u64::MAX);
        let options = fill::Options {
            seed: self.random.random(),
            min_score: self.min_score,
            ..self.requirements.fill.clone()
        };
        Trial::new(&self.requirements, &site.design, options, patience)
    }

    /// Keeps the grid that a visit has filled, or else blames the runs that stuck.
    fn learn_from(&mut self, Visit { mut site, trial, patience }: Visit) {
        self.recent_fill_work = (3 * self.recent_fill_work + trial.search_work()) / 4;
        self.last_try = self.work;
        match trial.verdict(&self.requirements, &site.design) {
            Verdict::Filled(candidate) => {
                self.found.push(*candidate);
                self.failures /= 2;
            }
            Verdict::Unfilled { cause, hardest } => {
                let blame = match cause {
                    Cause::Stopped => BLAME_IF_STOPPED,
                    Cause::Impossible => BLAME,
                    Cause::Hopeless => BLAME_IF_HOPELESS,
                };
                for (rank, run) in hardest.into_iter().enumerate() {
                    site.blame.add(&site.design.placing, run, blame / (1.0 + rank as f32 / 2.0));
                }
                if cause == Cause::Stopped {
                    self.stops += 1;
                    self.tried.insert(site.design.key(), patience);
                }
            }
        }
        self.sites.push(site);
    }
}
