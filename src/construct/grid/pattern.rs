//! A pattern of blocks as one bit for each cell, and the rules that it must keep.

use super::options::{MAX_SIDE, Symmetry};
use crate::puzzle::{Direction, Entry, Pos};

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

/// Some cells in a line, which is a row if the direction is `Across`, and else a column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Run {
    pub direction: Direction,
    pub line: usize,
    pub start: usize,
    pub length: usize,
}

impl Run {
    fn new(direction: Direction, first: Pos, length: usize) -> Self {
        let (line, start) = if direction == Direction::Across {
            (first.row, first.col)
        } else {
            (first.col, first.row)
        };
        Self { direction, line, start, length }
    }

    pub fn of(entry: &Entry) -> Self {
        Self::new(entry.direction, entry.cells[0], entry.cells.len())
    }

    /// The cell that is so many steps along its line.
    #[inline]
    pub fn at(self, step: usize) -> Pos {
        if self.direction == Direction::Across {
            Pos::new(self.line, step)
        } else {
            Pos::new(step, self.line)
        }
    }

    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (self.start..self.start + self.length).map(move |step| self.at(step))
    }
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

/// Some rows with empty ones above and below them.
struct Padded([u32; MAX_SIDE + 8]);

impl Padded {
    const ABOVE: usize = 2;

    #[inline(always)]
    fn of(rows: &Rows) -> Self {
        let mut padded = [0; MAX_SIDE + 8];
        padded[Self::ABOVE..][..rows.len()].copy_from_slice(rows);
        Self(padded)
    }

    /// A row, with the two on each side.
    #[inline(always)]
    fn around(&self, row: usize) -> [u32; 5] {
        [self.0[row], self.0[row + 1], self.0[row + 2], self.0[row + 3], self.0[row + 4]]
    }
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

    /// The number of cells in a line that runs this way.
    #[inline]
    pub fn steps(self, direction: Direction) -> usize {
        if direction == Direction::Across { self.width } else { self.height }
    }

    /// The number of lines that run this way.
    #[inline]
    pub fn lines(self, direction: Direction) -> usize {
        if direction == Direction::Across { self.height } else { self.width }
    }

    /// The bits of a row or a column.
    #[inline]
    pub fn line(self, rows: &Rows, direction: Direction, line: usize) -> u32 {
        if direction == Direction::Across {
            return rows[line];
        }
        (0..self.height).fold(0, |bits, row| bits | (rows[row] >> line & 1) << row)
    }

    /// The run that is a run's partner.
    pub fn opposite(self, run: Run) -> Run {
        let ends = [run.start, run.start + run.length - 1];
        let [one, other] =
            ends.map(|end| self.symmetry.partner(run.at(end), self.width, self.height));
        Run::new(run.direction, one.min(other), run.length)
    }

    /// Some cells of a row, and the row and cells that are their partners.
    #[inline]
    pub fn with_partners(self, row: usize, cells: u32) -> [(usize, u32); 2] {
        let reversed = cells.reverse_bits() >> (32 - self.width);
        let partners = match self.symmetry {
            Symmetry::Turn => (self.height - 1 - row, reversed),
            Symmetry::Mirror => (row, reversed),
            Symmetry::None => (row, cells),
        };
        [(row, cells), partners]
    }

    /// Which cells of a row are in runs across, and which are in runs down. It is given with the
    /// two rows on each side.
    #[inline(always)]
    fn in_runs([far_above, above, cells, below, far_below]: [u32; 5]) -> [InRuns; 2] {
        let in_runs = |far_before: u32, before: u32, after: u32, far_after: u32| InRuns {
            two_or_more: cells & (before | after),
            three_or_more: cells & (far_before & before | before & after | after & far_after),
        };
        [
            in_runs(cells << 2, cells << 1, cells >> 1, cells >> 2),
            in_runs(far_above, above, below, far_below),
        ]
    }

    /// Blocks the cells of every run that is too short to be an entry, until there is none.
    #[inline(always)]
    pub fn close_gaps(self, open: &mut Rows) {
        // With a fixed number of rows and no branch, the compiler does eight rows at once.
        let in_lattice = if self.lattice { u32::MAX } else { 0 };
        loop {
            let padded = Padded::of(open);
            let mut closed = 0;
            for (row, cells) in open.iter_mut().enumerate() {
                let [across, down] = Self::in_runs(padded.around(row));
                // A lattice's cell needs only one entry, but must not be in a run of exactly two.
                let has_one_entry = (across.three_or_more | down.three_or_more)
                    & (across.three_or_more | !across.two_or_more)
                    & (down.three_or_more | !down.two_or_more);
                let kept = across.three_or_more & down.three_or_more | has_one_entry & in_lattice;
                closed |= *cells ^ kept;
                *cells = kept;
            }
            if closed == 0 {
                return;
            }
        }
    }

    /// In a lattice, the places with two uncrossed letters in a row, or a three with only one crossed.
    #[inline(always)]
    pub fn unfair_places(self, open: &Rows) -> usize {
        let mut only_down = [0; MAX_SIDE + 1];
        let mut faults = 0;
        let padded = Padded::of(open);
        for row in 0..self.height {
            let cells = open[row];
            let [across, down] = Self::in_runs(padded.around(row));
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

    /// The number of places where blocks make a solid rectangle of six: two by three, or a wall.
    /// Editors refuse such a grid on sight.
    #[inline(always)]
    pub fn slabs(self, open: &Rows) -> usize {
        let mut blocks = [0; MAX_SIDE + 6];
        for (blocks, cells) in blocks.iter_mut().zip(&open[..self.height]) {
            *blocks = !cells & span(0, self.width);
        }
        let three_wide = |bits: u32| bits & bits >> 1 & bits >> 2;
        let mut slabs = 0;
        for rows in blocks.windows(6).take(self.height) {
            let two_deep = rows[0] & rows[1];
            let three_deep = two_deep & rows[2];
            let flat = three_wide(two_deep) | three_wide(rows[0]) & three_wide(rows[0]) >> 3;
            let tall = three_deep & (three_deep >> 1 | rows[3] & rows[4] & rows[5]);
            slabs += flat.count_ones() + tall.count_ones();
        }
        slabs as usize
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
