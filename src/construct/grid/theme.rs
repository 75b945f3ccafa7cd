//! The entries of a theme that lie across in symmetric places, and drawing those places at random.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::entry::GivenEntry;
use super::lattice::Lattice;
use super::options::{MAX_SIDE, Symmetry};
use super::pairing::{self, Line};
use super::pattern::{Run, Shape};
use super::placing::{Placing, SHORTEST_CAP};
use crate::puzzle::Direction;

/// A theme usually starts on the third row, and ends as far from the bottom.
const USUAL_FIRST_ROW: usize = 2;
/// The oddness of starting above that row.
const HIGH_START_ODDNESS: usize = 4;
/// Entries are usually at least this many rows apart. Each row less adds one to the oddness.
const USUAL_SPACING: usize = 3;
/// The most slabs that a theme may force, which is a small one in each of two corners, and the
/// oddness of each.
const MAX_FORCED_SLABS: usize = 2;
const SLAB_ODDNESS: usize = 4;

/// Whether a theme's entries go down the grid as they were given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ThemeOrder {
    AsGiven,
    Shuffled,
}

/// A theme whose entries are known to fit a shape.
#[derive(Clone)]
pub struct Theme {
    shape: Shape,
    /// From the top of the grid to the bottom.
    lines: Vec<Line>,
    is_strict: bool,
}

impl Theme {
    /// Takes those of some entries that pair up. It takes none if there are too few rows for them.
    pub fn new(entries: &[GivenEntry], shape: Shape, is_strict: bool) -> Self {
        let mut lines = pairing::into_lines(entries, shape);
        let rows = if shape.lattice {
            (shape.height + usize::from(lines.len().is_multiple_of(2))) / 2
        } else {
            shape.height
        };
        if lines.len() > rows {
            lines.clear();
        }
        Self { shape, lines, is_strict }
    }

    /// Whether it has taken an entry.
    pub fn has(&self, entry: usize) -> bool {
        self.lines.iter().any(|line| line.entry == entry || line.beside == Some(entry))
    }

    /// The longest that another Across entry may be, so that the theme's stand out.
    fn across_cap(&self) -> usize {
        if self.lines.is_empty() {
            return MAX_SIDE;
        }
        let lowest = SHORTEST_CAP.min(self.shape.width / 2 + 1);
        let margin = if self.is_strict { 2 } else { 1 };
        let caps = self.lines.iter().map(|line| line.length - margin);
        // A theme of only short entries cannot stand out by length, so the rest get some room.
        caps.filter(|&cap| cap >= lowest).min().unwrap_or(lowest + 2)
    }

    /// Some way to put it in, unless the draw leaves no pattern that keeps the rules. A strict
    /// theme keeps its order, whatever is asked.
    pub fn place(
        &self,
        entries: &[GivenEntry],
        random: &mut ChaCha8Rng,
        order: ThemeOrder,
    ) -> Option<Placing> {
        let shape = self.shape;
        let lattice = self.lattice();
        let rows = self.draw_rows(random, lattice)?;
        let mut lines = self.lines.clone();
        if order == ThemeOrder::Shuffled && !self.is_strict {
            self.shuffle(&mut lines, random);
        }
        let mut placing = Placing::empty(shape, lattice, entries.len());
        placing.across_cap = self.across_cap();
        let mut cols = Vec::new();
        for (line, &row) in lines.iter().zip(&rows) {
            let col = self.draw_column(line, &cols, random)?;
            let length = line.length;
            let run = |start| Run { direction: Direction::Across, line: row, start, length };
            placing.put(shape, line.entry, &entries[line.entry].word, run(col));
            if let Some(entry) = line.beside {
                placing.put(shape, entry, &entries[entry].word, run(shape.width - length - col));
            }
            cols.push(col);
        }
        let mut placing = placing.with_gaps_closed(shape)?;
        let slabs = shape.slabs(&placing.may_be_open);
        placing.oddness = self.oddness(&rows) + (SLAB_ODDNESS * slabs) as f32;
        (slabs <= MAX_FORCED_SLABS).then_some(placing)
    }

    /// The entries of a lattice are on the even rows, unless a central one needs an odd row.
    fn lattice(&self) -> Lattice {
        let Shape { height, symmetry, lattice, .. } = self.shape;
        let has_central_entry = symmetry == Symmetry::Turn && self.lines.len() % 2 == 1;
        let is_middle_row_odd = height / 2 % 2 == 1;
        Lattice { odd_rows: lattice && has_central_entry && is_middle_row_odd, odd_columns: false }
    }

    /// A row for each line, from the top down, unless two collide or one is out of bounds.
    fn draw_rows(&self, random: &mut ChaCha8Rng, lattice: Lattice) -> Option<Vec<usize>> {
        let shape = self.shape;
        let count = self.lines.len();
        // Under a half turn only the upper half is drawn, and the rest follows from it.
        let is_turned = shape.symmetry == Symmetry::Turn;
        let limit = if is_turned { shape.height / 2 } else { shape.height };
        let wanted = if is_turned { count / 2 } else { count };
        // Most draws are near an even spread, which leaves each entry the most room.
        let mut rows = if random.random_ratio(3, 4) && !shape.lattice && count > 1 {
            self.draw_spread_rows(wanted, random)
        } else {
            let has_entries = |row: &usize| !shape.lattice || (row % 2 == 1) == lattice.odd_rows;
            let usable: Vec<usize> = (0..limit).filter(has_entries).collect();
            usable.sample(random, wanted).copied().collect()
        };
        rows.sort_unstable();
        rows.dedup();
        if rows.len() < wanted || rows.last().is_some_and(|&last| last >= limit) {
            return None;
        }
        if is_turned {
            let lower: Vec<usize> = rows.iter().rev().map(|row| shape.height - 1 - row).collect();
            if count % 2 == 1 {
                rows.push(shape.height / 2);
            }
            rows.extend(lower);
        }
        Some(rows)
    }

    /// Rows for the first `wanted` lines, each within a row or two of its place in an even spread.
    fn draw_spread_rows(&self, wanted: usize, random: &mut ChaCha8Rng) -> Vec<usize> {
        let first = USUAL_FIRST_ROW as f32;
        let last = self.shape.height as f32 - 1.0 - first;
        let gap = (last - first).max(1.0) / (self.lines.len().max(3) - 1) as f32;
        let mut rows = Vec::new();
        for index in 0..wanted {
            // The sum is rounded down, so these lean upwards. The first line never moves up.
            let jitter: f32 = random.random_range(if index == 0 { 0.0..1.8 } else { -0.7..1.7 });
            rows.push((first + gap * index as f32 + jitter) as usize);
        }
        rows
    }

    /// The column in which a line starts, given those of all the lines above it.
    fn draw_column(&self, line: &Line, above: &[usize], random: &mut ChaCha8Rng) -> Option<usize> {
        let Shape { width, symmetry, .. } = self.shape;
        if line.beside.is_some() {
            return Some(random.random_range(0..=(width - 1) / 2 - line.length));
        }
        let spare = width - line.length;
        let index = above.len();
        let opposite = self.lines.len() - 1 - index;
        match symmetry {
            Symmetry::Mirror => Some(spare / 2),
            Symmetry::Turn if index == opposite => Some(spare / 2),
            Symmetry::Turn if index > opposite => Some(spare - above[opposite]),
            Symmetry::Turn | Symmetry::None => {
                // It usually touches an edge, where it needs one block fewer.
                let anywhere = random.random_range(0..=spare);
                [0, 0, 0, spare, spare, spare, anywhere].choose(random).copied()
            }
        }
    }

    /// How far entries on these rows are from the usual look of a theme.
    fn oddness(&self, rows: &[usize]) -> f32 {
        let gaps = rows.windows(2).map(|pair| pair[1] - pair[0]);
        let mut oddness: usize = gaps.map(|gap| USUAL_SPACING.saturating_sub(gap)).sum();
        if !self.shape.lattice && rows.first().is_some_and(|&row| row < USUAL_FIRST_ROW) {
            oddness += HIGH_START_ODDNESS;
        }
        oddness as f32
    }

    /// Puts the lines in another order that is still symmetric.
    fn shuffle(&self, lines: &mut [Line], random: &mut ChaCha8Rng) {
        if self.shape.symmetry != Symmetry::Turn {
            lines.shuffle(random);
            return;
        }
        let count = lines.len();
        for index in 0..count {
            let drawn = random.random_range(0..count);
            if lines[index].length == lines[drawn].length {
                lines.swap(index, drawn);
            } else if index.max(drawn) < count / 2 {
                // Lines of different lengths must take their partners with them.
                lines.swap(index, drawn);
                lines.swap(count - 1 - index, count - 1 - drawn);
            }
        }
    }
}
