//! Patterns of blocks: connected, symmetric under a half turn, with no entry under three letters.
//!
//! Blocks are added in mirrored pairs, each with whatever further blocks it forces, until there
//! are enough entries. A pattern that then misses its [`PatternRules`] is thrown away.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

/// The side of a mini, which has ten entries whatever its blocks. They only round off its corners.
const MINI_SIDE: usize = 5;
/// The most tries at rounding off a mini's corners.
const MAX_CORNER_TRIES: usize = 12;
/// The most blocks to spend on each new entry. More would be blocks that only thicken a wall.
const BLOCKS_PER_ENTRY: usize = 3;
/// The most entries of three letters in a lattice, where each has only two crossed letters.
const MAX_LATTICE_THREES: usize = 4;

/// What a pattern must be like.
pub struct PatternRules {
    pub side: usize,
    /// A British lattice, in which about every other letter is crossed.
    pub lattice: bool,
    pub entries: RangeInclusive<usize>,
    pub max_blocks: usize,
    /// The length of a pair of entries that is kept free of blocks.
    pub long: RangeInclusive<usize>,
}

#[derive(Clone)]
struct Pattern {
    side: usize,
    lattice: bool,
    /// Row by row.
    blocks: Vec<bool>,
}

/// Cells in a line, by their indices.
#[derive(Clone, Copy)]
struct Run {
    first: usize,
    /// It is 1 across, and the side of the grid down.
    spacing: usize,
    length: usize,
}

impl Run {
    fn cell(self, step: usize) -> usize {
        self.first + step * self.spacing
    }

    fn cells(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.length).map(move |step| self.cell(step))
    }
}

impl Pattern {
    /// Every run of open cells, even those of one cell.
    fn runs(&self) -> Vec<Run> {
        let side = self.side;
        let mut runs = Vec::with_capacity(4 * side);
        for (first, spacing) in (0..side).flat_map(|line| [(line * side, 1), (line, side)]) {
            let mut start = 0;
            for step in 0..=side {
                if step == side || self.blocks[first + step * spacing] {
                    if step > start {
                        runs.push(Run {
                            first: first + start * spacing,
                            spacing,
                            length: step - start,
                        });
                    }
                    start = step + 1;
                }
            }
        }
        runs
    }

    fn entries(&self) -> Vec<Run> {
        let mut runs = self.runs();
        runs.retain(|run| run.length >= 3);
        runs
    }

    /// For each cell, how many of these entries it is in.
    fn uses(&self, entries: &[Run]) -> Vec<u8> {
        let mut uses = vec![0; self.blocks.len()];
        for cell in entries.iter().flat_map(|entry| entry.cells()) {
            uses[cell] += 1;
        }
        uses
    }

    fn block_count(&self) -> usize {
        self.blocks.iter().filter(|&&block| block).count()
    }

    fn block(&mut self, cell: usize) {
        let mirror = self.blocks.len() - 1 - cell;
        self.blocks[cell] = true;
        self.blocks[mirror] = true;
    }

    /// The pattern with a block, its mirror image, and blocks wherever no entry is left.
    fn with_block(&self, cell: usize) -> Self {
        let needed = if self.lattice { 1 } else { 2 };
        let mut next = self.clone();
        next.block(cell);
        loop {
            let uses = next.uses(&next.entries());
            let stranded: Vec<usize> =
                (0..uses.len()).filter(|&cell| !next.blocks[cell] && uses[cell] < needed).collect();
            if stranded.is_empty() {
                return next;
            }
            for cell in stranded {
                next.block(cell);
            }
        }
    }

    fn is_sound(&self) -> bool {
        self.is_connected() && self.is_fair() && self.runs().iter().all(|run| run.length != 2)
    }

    /// Whether each entry has at least two crossed letters, and no two uncrossed ones in a row.
    fn is_fair(&self) -> bool {
        let entries = self.entries();
        let uses = self.uses(&entries);
        entries.iter().all(|entry| {
            let crossed: Vec<bool> = entry.cells().map(|cell| uses[cell] == 2).collect();
            crossed.windows(2).all(|pair| pair[0] || pair[1])
                && crossed.iter().filter(|&&is_crossed| is_crossed).count() >= 2
        })
    }

    fn is_connected(&self) -> bool {
        let side = self.side;
        let Some(first) = self.blocks.iter().position(|&block| !block) else { return true };
        let mut seen = self.blocks.clone();
        let mut waiting = vec![first];
        while let Some(cell) = waiting.pop() {
            if seen[cell] {
                continue;
            }
            seen[cell] = true;
            if cell % side > 0 {
                waiting.push(cell - 1);
            }
            if cell % side + 1 < side {
                waiting.push(cell + 1);
            }
            if cell >= side {
                waiting.push(cell - side);
            }
            if cell + side < seen.len() {
                waiting.push(cell + side);
            }
        }
        seen.iter().all(|&seen| seen)
    }

    /// Whether its new blocks have made enough new entries, and not too many short ones.
    fn improves_on(&self, before: &Self, max_threes: usize) -> bool {
        let entries = self.entries();
        let gained = entries.len().saturating_sub(before.entries().len());
        gained > 0
            && self.block_count() - before.block_count() <= BLOCKS_PER_ENTRY * gained
            && entries.iter().filter(|entry| entry.length == 3).count() <= max_threes
    }
}

/// A pattern that keeps the rules, row by row, with `true` for a block.
pub fn generate(rules: &PatternRules, random: &mut ChaCha8Rng) -> Vec<bool> {
    loop {
        if let Some(pattern) = attempt(rules, random) {
            return pattern.blocks;
        }
    }
}

/// A pattern with no blocks but a lattice's, and the long entry that must be kept free of more.
fn draw_start(rules: &PatternRules, random: &mut ChaCha8Rng) -> (Pattern, Run) {
    let side = rules.side;
    let mut pattern = Pattern { side, lattice: rules.lattice, blocks: vec![false; side * side] };
    let mut long_row = random.random_range(2..=(side / 2).min(4));
    let length = random.random_range(rules.long.clone());
    if rules.lattice {
        // Most lattices have entries along the edges, and so blocks on the odd lines.
        let row_parity = usize::from(random.random_ratio(3, 4));
        let col_parity = usize::from(random.random_ratio(3, 4));
        for (cell, block) in pattern.blocks.iter_mut().enumerate() {
            *block = cell / side % 2 == row_parity && cell % side % 2 == col_parity;
        }
        if long_row % 2 == row_parity {
            long_row -= 1;
        }
    }
    let start = if random.random() { 0 } else { side - length };
    (pattern, Run { first: long_row * side + start, spacing: 1, length })
}

fn attempt(rules: &PatternRules, random: &mut ChaCha8Rng) -> Option<Pattern> {
    let (mut pattern, long_entry) = draw_start(rules, random);
    let wanted = random.random_range(rules.entries.clone());
    let max_threes = if rules.lattice { MAX_LATTICE_THREES } else { wanted / 3 + 2 };
    let corner_tries =
        if rules.side > MINI_SIDE { 0 } else { random.random_range(0..=MAX_CORNER_TRIES) };
    for tries in 0..rules.side * rules.side {
        let is_rounding_corners = tries < corner_tries;
        let entries = pattern.entries();
        if entries.len() >= wanted && !is_rounding_corners {
            return (entries.len() <= *rules.entries.end()).then_some(pattern);
        }
        // Splitting the longest of a few entries keeps the open areas small enough to fill.
        let draws = [(); 3].map(|()| entries[random.random_range(0..entries.len())]);
        let run = draws.into_iter().max_by_key(|run| run.length)?;
        let next = pattern.with_block(run.cell(random.random_range(0..run.length)));
        if (is_rounding_corners || next.improves_on(&pattern, max_threes))
            && next.block_count() <= rules.max_blocks
            && long_entry.cells().all(|cell| !next.blocks[cell])
            && next.is_sound()
        {
            pattern = next;
        }
    }
    None
}
