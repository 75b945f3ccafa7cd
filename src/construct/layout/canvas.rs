//! Words on a grid, with a search for every place where another fits.
//!
//! Each direction keeps bitboards with one bit for each line (a row, for across) and one integer
//! for each step along the lines. So testing a word in a band of lines at once is one AND for each
//! of its letters, and a `GROUP` of steps is tested in one or two vector registers.

use std::sync::Arc;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::lanes::Lane;

/// The owner of a cell that no word runs through.
const NO_WORD: u16 = u16::MAX;

/// Each word's letters, numbered from 0.
pub type Words = Arc<[Vec<u16>]>;

/// Where a word lies. Direction 0 is across, whose lines are rows; 1 is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub way: usize,
    pub line: usize,
    pub step: usize,
}

impl Spot {
    /// The row and column of the word's letter at an index.
    pub fn cell(self, index: usize) -> (usize, usize) {
        if self.way == 0 { (self.line, self.step + index) } else { (self.step + index, self.line) }
    }
}

/// One direction's bitboards. Each band has a spare step before it and a group after.
struct Lines<L> {
    /// The number of lines, and of steps along each.
    count: usize,
    steps: usize,
    /// The distance in a board from one band to the next.
    stride: usize,
    filled: Vec<L>,
    /// Cells that can take a new letter: empty, with nothing on either side.
    free: Vec<L>,
    /// For each letter in turn, the cells that hold it and have no word in this direction yet.
    crossable: Vec<L>,
    /// The word through each cell, line by line.
    owners: Vec<u16>,
}

impl<L: Lane> Lines<L> {
    fn new(count: usize, steps: usize, alphabet: usize, group: usize) -> Self {
        let stride = steps + group + 2;
        let empty = vec![L::default(); count.div_ceil(L::BAND) * stride];
        let crossable = empty.repeat(alphabet);
        let owners = vec![NO_WORD; count * steps];
        Self { count, steps, stride, filled: empty.clone(), free: empty, crossable, owners }
    }

    #[inline(always)]
    fn bands(&self) -> usize {
        if L::GUARD == 0 { 1 } else { self.count.div_ceil(L::BAND) }
    }

    /// A cell's index in a board, and its bit there.
    #[inline(always)]
    fn locate(&self, line: usize, step: usize) -> (usize, L) {
        let band = if L::GUARD == 0 { 0 } else { line / L::BAND };
        (band * self.stride + step + 1, L::ONE << (line % L::BAND + L::GUARD))
    }

    #[inline(always)]
    fn toggle_filled(&mut self, line: usize, step: usize) {
        let (at, bit) = self.locate(line, step);
        let mut toggle = |at: usize, bit: L| self.filled[at] = self.filled[at] ^ bit;
        toggle(at, bit);
        // A line at the edge of a band is repeated in the guard bit of the band beside it.
        if L::GUARD == 1 && line.is_multiple_of(L::BAND) && line > 0 {
            toggle(at - self.stride, L::ONE << (L::BAND + 1));
        } else if L::GUARD == 1 && (line + 1).is_multiple_of(L::BAND) && line + 1 < self.count {
            toggle(at + self.stride, L::ONE);
        }
    }

    #[inline(always)]
    fn toggle_crossable(&mut self, letter: u16, line: usize, step: usize) {
        let (at, bit) = self.locate(line, step);
        let lane = &mut self.crossable[usize::from(letter) * self.filled.len() + at];
        *lane = *lane ^ bit;
    }

    #[inline(always)]
    fn find_free<const GROUP: usize>(&mut self) {
        for band in 0..self.bands() {
            let lines = (self.count - band * L::BAND).min(L::BAND);
            let inside = !L::default() >> (8 * size_of::<L>() - lines) << L::GUARD;
            let first = band * self.stride + 1;
            for at in (first..first + self.steps).step_by(GROUP) {
                let filled = group::<L, GROUP>(&self.filled, at);
                for (free, filled) in self.free[at..at + GROUP].iter_mut().zip(&filled) {
                    *free = inside & !(*filled | *filled << 1 | *filled >> 1);
                }
            }
            self.free[first + self.steps..][..GROUP].fill(L::default());
        }
    }

    /// For a group of first steps, the lines where a word fits with at least one, two and three
    /// crossings.
    #[inline(always)]
    fn fits<const GROUP: usize>(&self, letters: &[u16], at: usize) -> [[L; GROUP]; 3] {
        let before = group::<L, GROUP>(&self.filled, at - 1);
        let after = group::<L, GROUP>(&self.filled, at + letters.len());
        let mut fits = [L::default(); GROUP];
        for i in 0..GROUP {
            fits[i] = !(before[i] | after[i]);
        }
        let mut once = [L::default(); GROUP];
        let mut twice = once;
        let mut thrice = once;
        let free_from_here = self.free[at..].windows(GROUP);
        for ((at, &letter), free) in (at..).zip(letters).zip(free_from_here) {
            let same =
                group::<L, GROUP>(&self.crossable, usize::from(letter) * self.filled.len() + at);
            // A free cell keeps a line's count of crossings, and the same letter adds one to it.
            for i in 0..GROUP {
                thrice[i] = thrice[i] & free[i] | twice[i] & same[i];
                twice[i] = twice[i] & free[i] | once[i] & same[i];
                once[i] = once[i] & free[i] | fits[i] & same[i];
                fits[i] = fits[i] & (free[i] | same[i]);
            }
        }
        [once, twice, thrice]
    }
}

#[inline(always)]
fn group<L: Lane, const GROUP: usize>(board: &[L], at: usize) -> [L; GROUP] {
    let mut group = [L::default(); GROUP];
    group.copy_from_slice(&board[at..at + GROUP]);
    group
}

#[inline(always)]
fn any<L: Lane, const GROUP: usize>(lanes: &[L; GROUP]) -> bool {
    lanes.iter().fold(L::default(), |all, &lane| all | lane) != L::default()
}

/// The lines where a word fits, for a group of first steps.
struct Hits<L, const GROUP: usize> {
    way: usize,
    band: usize,
    first_step: usize,
    lines: [L; GROUP],
}

pub struct Canvas<L, const GROUP: usize> {
    words: Words,
    ways: [Lines<L>; 2],
    /// Whether the boards of free cells are out of date.
    changed: bool,
    pub spots: Vec<Option<Spot>>,
    pub crossings: usize,
    /// The letters tested so far, each against one group of steps.
    pub work: u64,
    /// Scratch space for [`Canvas::best_spot`].
    found: Vec<Hits<L, GROUP>>,
}

impl<L: Lane, const GROUP: usize> Canvas<L, GROUP> {
    pub fn new(words: Words, (width, height): (usize, usize)) -> Self {
        let alphabet = words.iter().flatten().max().map_or(0, |&last| usize::from(last) + 1);
        let ways = [
            Lines::new(height, width, alphabet, GROUP),
            Lines::new(width, height, alphabet, GROUP),
        ];
        let spots = vec![None; words.len()];
        Self { spots, words, ways, changed: true, crossings: 0, work: 0, found: Vec::new() }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.ways[0].steps, self.ways[0].count)
    }

    /// The word through a cell in one direction.
    #[inline(always)]
    pub fn owner(&self, way: usize, line: usize, step: usize) -> Option<usize> {
        let owner = self.ways[way].owners[line * self.ways[way].steps + step];
        (owner != NO_WORD).then_some(owner.into())
    }

    /// For each letter of a placed word, the word that crosses it there.
    #[inline(always)]
    pub fn crossers(&self, word: usize, spot: Spot) -> impl Iterator<Item = Option<usize>> + '_ {
        (0..self.words[word].len()).map(move |i| self.owner(1 - spot.way, spot.step + i, spot.line))
    }

    /// Puts a word down at a spot that it fits, or takes it up from its spot.
    #[inline(always)]
    pub fn toggle(&mut self, word: usize, spot: Spot) {
        let placing = self.spots[word].is_none();
        self.spots[word] = placing.then_some(spot);
        self.changed = true;
        self.work += 2 * self.words[word].len() as u64;
        let [across, down] = &mut self.ways;
        let (along, crossing) = if spot.way == 0 { (across, down) } else { (down, across) };
        for (step, &letter) in (spot.step..).zip(&self.words[word]) {
            along.owners[spot.line * along.steps + step] =
                if placing { word as u16 } else { NO_WORD };
            if crossing.owners[step * crossing.steps + spot.line] == NO_WORD {
                along.toggle_filled(spot.line, step);
                crossing.toggle_filled(step, spot.line);
                crossing.toggle_crossable(letter, step, spot.line);
            } else {
                along.toggle_crossable(letter, spot.line, step);
                self.crossings = if placing { self.crossings + 1 } else { self.crossings - 1 };
            }
        }
    }

    /// One of the spots where a word crosses most others, if that is at least `least` of them.
    /// Three and more count alike.
    #[inline(always)]
    pub fn best_spot(
        &mut self,
        word: usize,
        least: usize,
        random: &mut ChaCha8Rng,
    ) -> Option<Spot> {
        if std::mem::take(&mut self.changed) {
            self.ways[0].find_free::<GROUP>();
            self.ways[1].find_free::<GROUP>();
        }
        let letters = &self.words[word];
        let mut level = least - 1;
        self.found.clear();
        for (way, lines) in self.ways.iter().enumerate() {
            let groups = (lines.steps + 1).saturating_sub(letters.len()).div_ceil(GROUP);
            self.work += (lines.bands() * groups * letters.len()) as u64;
            for band in 0..lines.bands() {
                for first_step in (0..groups).map(|group| group * GROUP) {
                    let fits = lines.fits::<GROUP>(letters, band * lines.stride + first_step + 1);
                    if !any(&fits[level]) {
                        continue;
                    }
                    while level < 2 && any(&fits[level + 1]) {
                        level += 1;
                        self.found.clear();
                    }
                    self.found.push(Hits { way, band, first_step, lines: fits[level] });
                }
            }
        }
        if self.found.is_empty() {
            return None;
        }
        let hits = &self.found[random.random_range(0..self.found.len())];
        let steps =
            (0..GROUP).fold(0, |steps, i| steps | u64::from(hits.lines[i] != L::default()) << i);
        let step = random_bit(steps, random);
        let line = hits.band * L::BAND + random_bit(hits.lines[step].into(), random) - L::GUARD;
        Some(Spot { way: hits.way, line, step: hits.first_step + step })
    }
}

#[inline(always)]
fn random_bit(mut bits: u64, random: &mut ChaCha8Rng) -> usize {
    for _ in 0..random.random_range(0..bits.count_ones()) {
        bits &= bits - 1;
    }
    bits.trailing_zeros() as usize
}
