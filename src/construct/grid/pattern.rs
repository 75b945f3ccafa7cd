//! A pattern of blocks as one bit for each cell, and the rules that it must keep.

use super::options::{MAX_SIDE, Symmetry};

/// For each row, a bit for each column. Rows past the last are empty.
pub type Rows = [u32; MAX_SIDE + 1];

/// What all patterns of one search have in common.
#[derive(Clone, Copy)]
pub struct Shape {
    pub width: usize,
    pub height: usize,
    pub symmetry: Symmetry,
    pub lattice: bool,
}

/// The runs of set bits in a line, each as its start and its length.
pub fn runs(mut line: u32) -> impl Iterator<Item = (usize, usize)> {
    std::iter::from_fn(move || {
        let start = (line != 0).then(|| line.trailing_zeros())?;
        let length = (line >> start).trailing_ones();
        line &= line.wrapping_add(1 << start);
        Some((start as usize, length as usize))
    })
}

/// The bits of a run.
pub fn span(start: usize, length: usize) -> u32 {
    ((1 << length) - 1) << start
}

pub fn count(rows: &Rows) -> usize {
    rows.iter().map(|row| row.count_ones() as usize).sum()
}

/// A row that may be above or below the grid.
fn row_at(rows: &Rows, row: usize, offset: isize) -> u32 {
    rows.get(row.wrapping_add_signed(offset)).copied().unwrap_or(0)
}

/// The cells of a row that are in runs of some length, in one direction.
#[derive(Clone, Copy)]
struct InRuns {
    two_or_more: u32,
    three_or_more: u32,
}

/// A piece that hangs by one square is a corner only if it has more cells than this.
const NOOK_CELLS: usize = 4;

impl Shape {
    pub fn all_open(self) -> Rows {
        std::array::from_fn(|row| if row < self.height { span(0, self.width) } else { 0 })
    }

    pub fn column(self, rows: &Rows, col: usize) -> u32 {
        (0..self.height).fold(0, |line, row| line | (rows[row] >> col & 1) << row)
    }

    /// Some cells of a row, and the row and cells that are their partners.
    pub fn with_partners(self, row: usize, cells: u32) -> [(usize, u32); 2] {
        let reversed = cells.reverse_bits() >> (32 - self.width);
        let partners = match self.symmetry {
            Symmetry::Turn => (self.height - 1 - row, reversed),
            Symmetry::Mirror => (row, reversed),
            Symmetry::None => (row, cells),
        };
        [(row, cells), partners]
    }

    /// Which cells of a row are in runs across, and which are in runs down.
    fn in_runs(open: &Rows, row: usize) -> [InRuns; 2] {
        let cells = open[row];
        let across = [cells << 2, cells << 1, cells >> 1, cells >> 2];
        let down = [-2, -1, 1, 2].map(|offset| row_at(open, row, offset));
        [across, down].map(|[far_before, before, after, far_after]| InRuns {
            two_or_more: cells & (before | after),
            three_or_more: cells & (far_before & before | before & after | after & far_after),
        })
    }

    /// Blocks the cells of every run that is too short to be an entry, until there is none.
    pub fn close_gaps(self, open: &mut Rows) {
        loop {
            let before = *open;
            for (row, cells) in open[..self.height].iter_mut().enumerate() {
                let [across, down] = Self::in_runs(&before, row);
                *cells = if self.lattice {
                    // A cell needs only one entry, but must not be in a run of exactly two.
                    (across.three_or_more | down.three_or_more)
                        & (across.three_or_more | !across.two_or_more)
                        & (down.three_or_more | !down.two_or_more)
                } else {
                    across.three_or_more & down.three_or_more
                };
            }
            if *open == before {
                return;
            }
        }
    }

    /// In a lattice, the places with two uncrossed letters in a row, or a three with only one crossed.
    pub fn unfair_places(self, open: &Rows) -> usize {
        let mut only_down = [0; MAX_SIDE + 1];
        let mut faults = 0;
        for row in 0..self.height {
            let cells = open[row];
            let [across, down] = Self::in_runs(open, row);
            let only_across = across.two_or_more & !down.two_or_more;
            only_down[row] = down.two_or_more & !across.two_or_more;

            let pairs_across = only_across & only_across >> 1;
            let pairs_down = only_down[row] & row_at(&only_down, row, -1);
            let threes_across = cells >> 1 & !(cells << 1) & !(cells >> 3);
            let threes_down = row_at(open, row, -1) & !row_at(open, row, -3) & !open[row + 1];
            let thin_across = threes_across & only_across & only_across >> 2;
            let thin_down = threes_down & only_down[row] & row_at(&only_down, row, -2);
            faults += (pairs_across | pairs_down | thin_across | thin_down).count_ones();
        }
        faults as usize
    }

    /// The open cells that can be reached from the first.
    fn reachable(self, open: &Rows) -> Rows {
        let mut reached = [0; MAX_SIDE + 1];
        if let Some(row) = open.iter().position(|&row| row != 0) {
            reached[row] = 1 << open[row].trailing_zeros();
        }
        loop {
            let before = reached;
            for row in (0..self.height).chain((0..self.height).rev()) {
                let touched =
                    (reached[row] | row_at(&reached, row, -1) | reached[row + 1]) & open[row];
                let whole = runs(open[row]).map(|(start, length)| span(start, length));
                reached[row] = whole.filter(|run| run & touched != 0).sum();
            }
            if reached == before {
                return reached;
            }
        }
    }

    /// Whether its cells are all in one piece, which reaches every edge.
    pub fn is_whole(self, open: &Rows) -> bool {
        let columns = open.iter().fold(0, |all, row| all | row);
        open[0] != 0
            && open[self.height - 1] != 0
            && columns == span(0, self.width)
            && self.reachable(open) == *open
    }

    /// The number of squares by which alone some corner hangs.
    pub fn hinges(self, open: &Rows) -> usize {
        let mut hinges = 0;
        for row in 0..self.height {
            let [above, level, below] = [-1, 0, 1].map(|offset| !row_at(open, row, offset));
            let left = |blocks: u32| blocks << 1 | 1;
            let right = |blocks: u32| blocks >> 1;
            // Such a square has blocks on two opposite sides or corners.
            let pinched = (left(above) | left(level) | above)
                & (right(below) | right(level) | below)
                | (right(above) | right(level) | above) & (left(below) | left(level) | below);
            for col in crate::words::letters::members(pinched & open[row]) {
                let mut cut = *open;
                cut[row] &= !(1 << col);
                let reached = count(&self.reachable(&cut));
                hinges += usize::from(reached.min(count(&cut) - reached) > NOOK_CELLS);
            }
        }
        hinges
    }
}
