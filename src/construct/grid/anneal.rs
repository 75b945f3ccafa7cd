//! Moving blocks and loose entries towards a pattern that keeps its limits and looks easy to fill.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::loose::Loose;
use super::moves::disturb;
use super::odds::{exp2, key_of};
use super::pattern::{Rows, Run};
use super::placing::Placing;
use super::weighing::{Cost, Scales, WeighedPattern};
use crate::construct::fill::log2;
use crate::construct::isa::Isa;

/// What a corner that hangs by one square costs.
const HINGE_COST: f32 = 6.0;
/// The times that the heat halves in one run.
const COOLING: f32 = 2.5;
/// The blocks get as many of the moves as this many loose entries do.
const BLOCKS_AS_MOVERS: usize = 8;
/// The work charged for checking a pattern as a whole, for each row of a move, for each entry
/// that is put back when one moves, and for each row of a pattern that is weighed.
const INSPECTION_WORK: u64 = 3000;
const MOVE_WORK_PER_ROW: u64 = 8;
const MOVER_WORK: u64 = 30;
const WEIGHING_WORK_PER_ROW: u64 = 55;

/// Given letters, and blocks that suit them.
#[derive(Clone)]
pub struct Design {
    pub placing: Placing,
    pub open: Rows,
}

impl Design {
    /// A hash that tells it from other designs.
    pub fn key(&self) -> u64 {
        let place = |run: &Option<Run>| {
            run.map_or([0; 3], |run| [1 + run.direction as usize, run.line, run.start])
        };
        let places = self.placing.runs.iter().flat_map(place);
        key_of(self.open.iter().copied().chain(places.map(|it| it as u32)))
    }
}

/// One run of annealing.
#[derive(Clone, Copy)]
pub struct Schedule {
    pub moves: usize,
    pub heat: f32,
}

/// What comes of a run.
pub struct Annealed {
    pub design: Design,
    pub cost: Cost,
    /// Whether it kept the limits when it had cooled, and not only on the way.
    pub has_settled: bool,
}

/// Adds to a sound pattern's cost what is too slow to work out after every move.
fn inspect(
    scales: &mut Scales,
    design: &Design,
    mut cost: Cost,
    is_new: &dyn Fn(&Design) -> bool,
) -> Cost {
    if cost.is_sound {
        let shape = scales.shape;
        scales.table.work += INSPECTION_WORK;
        cost.is_sound = is_new(design) && shape.is_whole(&design.open);
        if !shape.lattice {
            cost.total += HINGE_COST * shape.hinges(&design.open) as f32;
        }
    }
    cost
}

/// The cheapest design met on the way from `start`, or if any is sound, the cheapest of those.
/// `is_new` says whether a sound one may be given.
pub fn anneal(
    scales: &mut Scales,
    loose: Loose,
    start: Design,
    schedule: Schedule,
    random: &mut ChaCha8Rng,
    is_new: &dyn Fn(&Design) -> bool,
) -> Annealed {
    scales.table.trim();
    Isa::best().run(
        #[inline(always)]
        || anneal_inlined(scales, loose, start, schedule, random, is_new),
    )
}

/// The costs of patterns that have been met lately. Most moves are refused, and drawn again.
struct Memory {
    costs: Vec<(u64, f32)>,
    /// It changes whenever an entry moves, which makes the earlier costs wrong.
    salt: u32,
}

impl Memory {
    const BITS: u32 = 12;

    fn new() -> Self {
        Self { costs: vec![(0, 0.0); 1 << Self::BITS], salt: 0 }
    }

    /// A pattern's key, and its place among the costs.
    #[inline(always)]
    fn find(&self, open: &[u32]) -> (u64, usize) {
        let key = key_of(open.iter().copied().chain([self.salt]));
        (key, (key >> (64 - Self::BITS)) as usize)
    }
}

#[inline(always)]
fn anneal_inlined(
    scales: &mut Scales,
    loose: Loose,
    mut design: Design,
    schedule: Schedule,
    random: &mut ChaCha8Rng,
    is_new: &dyn Fn(&Design) -> bool,
) -> Annealed {
    let shape = scales.shape;
    let rows = shape.height as u64;
    let movers = loose.movers.len();
    let given_slabs = shape.slabs(&loose.fixed.may_be_open);
    let mut weighed = WeighedPattern::new(scales, &design.placing, &design.open);
    let mut cost = weighed.cost(scales, &design.placing);
    let mut memory = Memory::new();
    let mut best = design.clone();
    let mut best_cost = Cost { total: f32::MAX, is_sound: false, ..cost };
    let mut has_moved = true;
    for step in 0..schedule.moves {
        if std::mem::take(&mut has_moved) && cost.is_better_than(best_cost) {
            let full_cost = inspect(scales, &design, cost, is_new);
            if full_cost.is_better_than(best_cost) {
                best = design.clone();
                best_cost = full_cost;
            }
        }
        scales.table.work += MOVE_WORK_PER_ROW * rows;
        let mut shifted = None;
        let open;
        if movers > 0 && random.random_range(0..movers + BLOCKS_AS_MOVERS) < movers {
            scales.table.work += MOVER_WORK * movers as u64;
            let Some(moved) = loose.shift(&design.placing, &design.open, random) else { continue };
            shifted = Some(moved.0);
            open = moved.1;
        } else {
            open = disturb(shape, &design.placing.may_be_open, design.open, random);
        }
        let placing = shifted.as_ref().unwrap_or(&design.placing);
        if !placing.allows(&open) || shape.slabs(&open) > given_slabs {
            continue;
        }
        let heat = schedule.heat * exp2(-COOLING * step as f32 / schedule.moves as f32);
        // Each further rise by the heat is half as likely to be taken. A random number has 32 bits.
        let most = cost.total + heat * (32.0 - log2(random.random()));
        let (key, place) = memory.find(&open[..shape.height]);
        let (known_key, known_cost) = memory.costs[place];
        if shifted.is_none() && (key == known_key && known_cost > most || open == design.open) {
            continue;
        }
        let relettered = shifted.as_ref().map(|new| new.differences(shape, &design.placing));
        weighed.change_to(scales, placing, &open, relettered.unwrap_or_default());
        scales.table.work += WEIGHING_WORK_PER_ROW * rows;
        let tried = weighed.cost(scales, placing);
        if shifted.is_none() {
            memory.costs[place] = (key, tried.total);
        }
        if tried.total > most || tried.is_sound && !shape.is_whole(&open) {
            weighed.take_back();
            continue;
        }
        design.open = open;
        if let Some(placing) = shifted {
            design.placing = placing;
            memory.salt += 1;
        }
        cost = tried;
        has_moved = true;
    }
    Annealed { design: best, cost: best_cost, has_settled: cost.is_sound }
}
