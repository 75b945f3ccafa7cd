//! Entries that have no fixed place, and the random moves that look for one.
//!
//! They move while the blocks do, since where an entry is easy to cross depends on the blocks, and
//! the blocks depend on where it ends.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::entry::GivenEntry;
use super::pattern::{Rows, Run, Shape, runs};
use super::placing::Placing;
use crate::puzzle::Direction;

/// The movers that have a place from the start.
const SCATTERED: usize = 3;

/// The draws for a first placing in which all of those have one.
const SCATTERINGS: usize = 12;
/// The oddness of two Across theme entries in one row or in neighbouring ones, and of each entry
/// that is below the revealer.
const CROWDING_ODDNESS: f32 = 20.0;
const EARLY_REVEALER_ODDNESS: f32 = 15.0;

/// An entry that may move.
#[derive(Clone, Copy)]
pub struct Mover {
    pub entry: usize,
    /// An entry of the same length that always lies opposite it.
    pub partner: Option<usize>,
    pub role: Role,
}

/// What a mover is to its grid, which decides where it looks right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The seed of a themeless, or one of many words. Any place will do.
    Seed,
    /// It should stand apart from the other theme entries.
    Theme,
    /// It should also come last, and must be in the lower half.
    Revealer,
}

/// Some movers, and what stays while they move.
#[derive(Clone, Copy)]
pub struct Loose<'a> {
    pub shape: Shape,
    pub entries: &'a [GivenEntry],
    pub movers: &'a [Mover],
    pub fixed: &'a Placing,
}

impl Loose<'_> {
    fn directions(&self, mover: Mover) -> &[Direction] {
        match &self.entries[mover.entry].direction {
            Some(direction) => std::slice::from_ref(direction),
            None => &[Direction::Across, Direction::Down],
        }
    }

    /// The first line that a mover may lie on.
    fn first_line(&self, mover: Mover) -> usize {
        if mover.role == Role::Revealer { self.shape.height.div_ceil(2) } else { 0 }
    }

    /// How far a placing is from the usual look of a theme.
    #[inline]
    fn oddness(&self, placing: &Placing) -> f32 {
        let across =
            |entry: usize| placing.runs[entry].filter(|run| run.direction == Direction::Across);
        let mut oddness = self.fixed.oddness;
        for mover in self.movers.iter().filter(|mover| mover.role != Role::Seed) {
            let Some(own) = across(mover.entry) else { continue };
            for other in (0..placing.runs.len()).filter(|&it| it != mover.entry).filter_map(across)
            {
                if own.line.abs_diff(other.line) < 2 {
                    oddness += CROWDING_ODDNESS;
                }
                if mover.role == Role::Revealer && other.line > own.line {
                    oddness += EARLY_REVEALER_ODDNESS;
                }
            }
        }
        oddness
    }

    /// Puts a mover and its partner on a placing. Returns whether their letters agree with it.
    fn put(&self, placing: &mut Placing, mover: Mover, run: Run) -> bool {
        let partner = mover.partner.map(|partner| (partner, self.shape.opposite(run)));
        for (entry, run) in [(mover.entry, run)].into_iter().chain(partner) {
            let word = &self.entries[entry].word;
            if !placing.agrees(word, run) {
                return false;
            }
            placing.put(self.shape, entry, word, run);
        }
        true
    }

    /// A first placing, with the few longest movers in any places that are left for them. The others
    /// fit in better once there are blocks.
    pub fn scatter(&self, random: &mut ChaCha8Rng) -> Placing {
        let mut placing = self.scatter_once(random);
        let wanted = self.fixed.placed() + self.movers.len().min(SCATTERED);
        for _ in 1..SCATTERINGS {
            // Where the first lies, the second may have no letter to cross it at.
            if self.movers.len() < 2 || placing.placed() >= wanted {
                break;
            }
            placing = self.scatter_once(random);
        }
        placing.oddness = self.oddness(&placing);
        placing
    }

    fn scatter_once(&self, random: &mut ChaCha8Rng) -> Placing {
        let shape = self.shape;
        let mut movers = self.movers.to_vec();
        movers.sort_by_key(|mover| std::cmp::Reverse(self.entries[mover.entry].word.len()));
        let mut placing = self.fixed.clone();
        let slabs = shape.slabs(&placing.may_be_open);
        for mover in movers.into_iter().take(SCATTERED) {
            let mut places = self.places(mover);
            places.shuffle(random);
            places.retain(|&run| placing.agrees(&self.entries[mover.entry].word, run));
            let with_mover = |run: Run| {
                let mut tried = placing.clone();
                let agrees = self.put(&mut tried, mover, run);
                let mut open = tried.may_be_open;
                shape.close_gaps(&mut open);
                (agrees && tried.allows(&open) && shape.slabs(&open) <= slabs).then_some(tried)
            };
            if let Some(with_mover) = places.into_iter().find_map(with_mover) {
                placing = with_mover;
            }
        }
        placing
    }

    /// Every run that a mover could have in an empty grid.
    fn places(&self, mover: Mover) -> Vec<Run> {
        let length = self.entries[mover.entry].word.len();
        let mut places = Vec::new();
        for &direction in self.directions(mover) {
            let starts = (self.shape.steps(direction) + 1).saturating_sub(length);
            for line in self.first_line(mover)..self.shape.lines(direction) {
                places.extend((0..starts).map(|start| Run { direction, line, start, length }));
            }
        }
        places
    }

    /// A placing and its pattern after one mover has gone elsewhere, unless that cannot be. It
    /// changes places with any mover that is there.
    #[inline(always)]
    pub fn shift(
        &self,
        placing: &Placing,
        open: &Rows,
        random: &mut ChaCha8Rng,
    ) -> Option<(Placing, Rows)> {
        let mover = *self.movers.choose(random)?;
        let old = placing.runs[mover.entry];
        let new = match random.random_range(0..16) {
            0 if old.is_some() => None,
            ..8 => Some(self.fitting_run(mover, open, random)?),
            _ => Some(self.run_from_an_end(mover, open, random)?),
        };
        if new == old {
            return None;
        }
        let mut shifted = self.fixed.clone();
        for &other in self.movers {
            let run = match placing.runs[other.entry] {
                _ if other.entry == mover.entry => new,
                Some(run) if Some(run) == new => old.filter(|&old| self.suits(other, old)),
                run => run,
            };
            if run.is_some_and(|run| !self.put(&mut shifted, other, run)) {
                return None;
            }
        }
        let mut open: Rows = std::array::from_fn(|row| {
            (open[row] | shifted.must_be_open[row]) & shifted.may_be_open[row]
        });
        self.shape.close_gaps(&mut open);
        shifted.oddness = self.oddness(&shifted);
        Some((shifted, open))
    }

    fn suits(&self, mover: Mover, run: Run) -> bool {
        self.directions(mover).contains(&run.direction) && run.line >= self.first_line(mover)
    }

    /// A direction and a line for a mover, and the open cells of that line.
    #[inline]
    fn draw_line(&self, mover: Mover, open: &Rows, random: &mut ChaCha8Rng) -> (Run, u32) {
        let directions = self.directions(mover);
        let direction = directions[random.random_range(0..directions.len())];
        let line = random.random_range(self.first_line(mover)..self.shape.lines(direction));
        let length = self.entries[mover.entry].word.len();
        (Run { direction, line, start: 0, length }, self.shape.line(open, direction, line))
    }

    /// A run of the pattern that has a mover's length, so that no block need move.
    #[inline]
    fn fitting_run(&self, mover: Mover, open: &Rows, random: &mut ChaCha8Rng) -> Option<Run> {
        const LINES_TRIED: usize = 8;
        (0..LINES_TRIED).find_map(|_| {
            let (run, cells) = self.draw_line(mover, open, random);
            let starts = || runs(cells).filter(|&(_, length)| length == run.length);
            let count = starts().count();
            let drawn = (count > 0).then(|| random.random_range(0..count))?;
            starts().nth(drawn).map(|(start, _)| Run { start, ..run })
        })
    }

    /// A run that starts or ends where one of the pattern's does, so that few blocks need move.
    #[inline]
    fn run_from_an_end(&self, mover: Mover, open: &Rows, random: &mut ChaCha8Rng) -> Option<Run> {
        let (run, cells) = self.draw_line(mover, open, random);
        let (start, length) =
            runs(cells).nth(random.random_range(0..runs(cells).count().max(1)))?;
        let start =
            if random.random() { start } else { (start + length).checked_sub(run.length)? };
        (start + run.length <= self.shape.steps(run.direction)).then_some(Run { start, ..run })
    }
}
