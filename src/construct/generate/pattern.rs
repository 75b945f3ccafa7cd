//! Patterns of blocks: connected, symmetric under a half turn, with no entry under three letters.
//!
//! Blocks are added in mirrored pairs, each with whatever further blocks it forces, until there
//! are enough entries. A pattern that then misses its [`Shape`] is thrown away.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

/// What a pattern must be like.
pub struct Shape {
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

/// Evenly spaced cells: the first one's index, the spacing and the count.
#[derive(Clone, Copy)]
struct Run(usize, usize, usize);

impl Run {
    fn cells(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.2).map(move |step| self.0 + step * self.1)
    }
}

impl Pattern {
    /// Every run of open cells, even those of one cell.
    fn runs(&self) -> Vec<Run> {
        let (side, mut runs) = (self.side, Vec::with_capacity(4 * self.side));
        for (first, spacing) in (0..side).flat_map(|line| [(line * side, 1), (line, side)]) {
            let mut start = 0;
            for step in
                (0..=side).filter(|&step| step == side || self.blocks[first + step * spacing])
            {
                runs.extend(
                    (step > start).then(|| Run(first + start * spacing, spacing, step - start)),
                );
                start = step + 1;
            }
        }
        runs
    }

    /// The entries, and for each cell how many of them it is in.
    fn entries(&self) -> (Vec<Run>, Vec<u8>) {
        let (mut runs, mut uses) = (self.runs(), vec![0; self.blocks.len()]);
        runs.retain(|run| run.2 >= 3);
        runs.iter().flat_map(|run| run.cells()).for_each(|cell| uses[cell] += 1);
        (runs, uses)
    }

    fn count(&self) -> usize {
        self.blocks.iter().filter(|&&block| block).count()
    }

    fn block(&mut self, cell: usize) {
        let mirror = self.blocks.len() - 1 - cell;
        (self.blocks[cell], self.blocks[mirror]) = (true, true);
    }

    /// The pattern with a block, its mirror image, and blocks wherever no entry is left.
    fn with_block(&self, cell: usize) -> Self {
        let (mut next, needed) = (self.clone(), if self.lattice { 1 } else { 2 });
        next.block(cell);
        loop {
            let (_, uses) = next.entries();
            let stranded: Vec<usize> =
                (0..uses.len()).filter(|&cell| !next.blocks[cell] && uses[cell] < needed).collect();
            if stranded.is_empty() {
                return next;
            }
            stranded.into_iter().for_each(|cell| next.block(cell));
        }
    }

    fn is_sound(&self) -> bool {
        let (entries, uses) = self.entries();
        let fair = |run: &Run| {
            let crossed: Vec<bool> = run.cells().map(|cell| uses[cell] == 2).collect();
            crossed.windows(2).all(|pair| pair[0] || pair[1])
                && crossed.iter().filter(|&&c| c).count() >= 2
        };
        let mut reached: Vec<usize> =
            self.blocks.iter().position(|&block| !block).into_iter().collect();
        let (mut seen, side) = (self.blocks.clone(), self.side);
        while let Some(cell) = reached.pop() {
            if !std::mem::replace(&mut seen[cell], true) {
                let steps = [
                    (cell % side > 0).then(|| cell - 1),
                    (cell % side + 1 < side).then_some(cell + 1),
                    cell.checked_sub(side),
                    Some(cell + side),
                ];
                reached.extend(steps.into_iter().flatten().filter(|&next| next < seen.len()));
            }
        }
        seen.iter().all(|&seen| seen)
            && entries.iter().all(fair)
            && self.runs().iter().all(|run| run.2 != 2)
    }
}

/// A pattern of the shape, row by row, with `true` for a block.
pub fn generate(shape: &Shape, random: &mut ChaCha8Rng) -> Vec<bool> {
    loop {
        if let Some(pattern) = attempt(shape, random) {
            return pattern.blocks;
        }
    }
}

fn attempt(shape: &Shape, random: &mut ChaCha8Rng) -> Option<Pattern> {
    let side = shape.side;
    let mut pattern = Pattern { side, lattice: shape.lattice, blocks: vec![false; side * side] };
    let (mut long_row, long) =
        (random.random_range(2..=(side / 2).min(4)), random.random_range(shape.long.clone()));
    if shape.lattice {
        // Most lattices have entries along the edges.
        let [row, col] = [(); 2].map(|()| usize::from(random.random_ratio(3, 4)));
        (0..side * side).for_each(|cell| {
            pattern.blocks[cell] = cell / side % 2 == row && cell % side % 2 == col
        });
        long_row -= usize::from(long_row % 2 == row);
    }
    let start = if random.random() { 0 } else { side - long };
    let kept = Run(long_row * side + start, 1, long);
    let wanted = random.random_range(shape.entries.clone());
    // A mini has ten entries whatever its blocks, which only round off its corners.
    let mut corners = if side > 5 { 0 } else { random.random_range(0..=12) };
    for _ in 0..side * side {
        let (entries, _) = pattern.entries();
        if entries.len() >= wanted && corners == 0 {
            return (entries.len() <= *shape.entries.end()).then_some(pattern);
        }
        // Splitting the longest of a few entries keeps the open areas small enough to fill.
        let draws = [(); 3].map(|()| entries[random.random_range(0..entries.len())]);
        let run = draws.into_iter().max_by_key(|run| run.2)?;
        let next = pattern.with_block(run.0 + run.1 * random.random_range(0..run.2));
        let (after, _) = next.entries();
        let thrifty = corners > 0
            || after.len() > entries.len()
                && next.count() - pattern.count() <= 3 * (after.len() - entries.len());
        let short = after.iter().filter(|run| run.2 == 3).count();
        let wordy = corners > 0 || short <= if shape.lattice { 4 } else { wanted / 3 + 2 };
        if thrifty
            && wordy
            && next.count() <= shape.max_blocks
            && kept.cells().all(|cell| !next.blocks[cell])
            && next.is_sound()
        {
            pattern = next;
        }
        corners = usize::saturating_sub(corners, 1);
    }
    None
}
