//! Words on a grid, with a search for every place where another fits.
//!
//! Each direction keeps bitboards with one bit for each line (a row, for across) and one `u64`
//! for each step along the lines. So testing a word in 62 lines at once is one AND for each of its
//! letters, and the loop along the lines vectorises.

use std::sync::Arc;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

/// The lines that one `u64` covers. Its end bits repeat the neighbouring bands' edge lines.
const BAND: usize = 62;
/// Steps are searched in groups of this many.
const GROUP: usize = 8;
const NOBODY: u16 = u16::MAX;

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

/// One direction's bitboards. Each band has a spare step before it and some after.
struct Lines {
    count: usize,
    steps: usize,
    stride: usize,
    filled: Vec<u64>,
    /// Cells that can take a new letter: empty, with nothing on either side.
    free: Vec<u64>,
    /// For each letter, the cells that hold it and have no word in this direction yet.
    crossable: Vec<Vec<u64>>,
    /// The word through each cell, line by line.
    owners: Vec<u16>,
}

impl Lines {
    fn new(count: usize, steps: usize, alphabet: usize) -> Self {
        let stride = steps + GROUP + 2;
        let size = count.div_ceil(BAND) * stride;
        let (filled, free, owners) = (vec![0; size], vec![0; size], vec![NOBODY; count * steps]);
        let mut lines = Self {
            count,
            steps,
            stride,
            filled,
            free,
            crossable: vec![vec![0; size]; alphabet],
            owners,
        };
        for band in 0..count.div_ceil(BAND) {
            (0..steps).for_each(|step| lines.toggle_bit(band, step, 0));
        }
        lines
    }

    #[inline(always)]
    fn toggle_bit(&mut self, band: usize, step: usize, bit: u64) {
        let at = band * self.stride + step + 1;
        self.filled[at] ^= bit;
        let (filled, inside) = (self.filled[at], (2 << (self.count - band * BAND).min(BAND)) - 2);
        self.free[at] = inside & !(filled | filled << 1 | filled >> 1);
    }

    #[inline(always)]
    fn toggle_filled(&mut self, line: usize, step: usize) {
        let (band, within) = (line / BAND, line % BAND);
        self.toggle_bit(band, step, 2 << within);
        if within == 0 && band > 0 {
            self.toggle_bit(band - 1, step, 2 << BAND);
        } else if within == BAND - 1 && line + 1 < self.count {
            self.toggle_bit(band + 1, step, 1);
        }
    }

    #[inline(always)]
    fn toggle_crossable(&mut self, letter: u16, line: usize, step: usize) {
        self.crossable[usize::from(letter)][line / BAND * self.stride + step + 1] ^=
            2 << (line % BAND);
    }
}

pub struct Canvas {
    words: Words,
    ways: [Lines; 2],
    pub spots: Vec<Option<Spot>>,
    pub crossings: usize,
    /// The letters tested so far, each against one group of steps.
    pub work: u64,
    /// Scratch space for [`Canvas::best_spot`]: a direction, an index and the lines that fit.
    found: Vec<(usize, usize, u64)>,
}

impl Canvas {
    pub fn new(words: Words, width: usize, height: usize) -> Self {
        let alphabet = words.iter().flatten().max().map_or(0, |&last| usize::from(last) + 1);
        let ways = [Lines::new(height, width, alphabet), Lines::new(width, height, alphabet)];
        Self {
            spots: vec![None; words.len()],
            words,
            ways,
            crossings: 0,
            work: 0,
            found: Vec::new(),
        }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.ways[0].steps, self.ways[0].count)
    }

    pub fn holds(&self, word: usize, spot: Spot) -> bool {
        let lines = &self.ways[spot.way];
        spot.line < lines.count && spot.step + self.words[word].len() <= lines.steps
    }

    /// The word through a cell in one direction.
    #[inline(always)]
    pub fn owner(&self, way: usize, line: usize, step: usize) -> Option<usize> {
        let owner = self.ways[way].owners[line * self.ways[way].steps + step];
        (owner != NOBODY).then_some(owner.into())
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
        self.work += 2 * self.words[word].len() as u64;
        let [across, down] = &mut self.ways;
        let (own, other) = if spot.way == 0 { (across, down) } else { (down, across) };
        for (step, &letter) in (spot.step..).zip(&self.words[word]) {
            own.owners[spot.line * own.steps + step] = if placing { word as u16 } else { NOBODY };
            if other.owners[step * other.steps + spot.line] == NOBODY {
                own.toggle_filled(spot.line, step);
                other.toggle_filled(step, spot.line);
                other.toggle_crossable(letter, step, spot.line);
            } else {
                own.toggle_crossable(letter, spot.line, step);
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
        let (letters, mut level) = (&self.words[word], least - 1);
        self.found.clear();
        for (way, lines) in self.ways.iter().enumerate() {
            let starts = (lines.steps + 1).saturating_sub(letters.len());
            self.work +=
                (lines.count.div_ceil(BAND) * starts.div_ceil(GROUP) * letters.len()) as u64;
            for band in 0..lines.count.div_ceil(BAND) {
                for at in (0..starts).step_by(GROUP).map(|step| band * lines.stride + step + 1) {
                    let group = |board: &[u64], at: usize| -> [u64; GROUP] {
                        board[at..].first_chunk().copied().unwrap_or_default()
                    };
                    let (before, after) =
                        (group(&lines.filled, at - 1), group(&lines.filled, at + letters.len()));
                    let mut fits = [0; GROUP];
                    (0..GROUP).for_each(|i| fits[i] = !(before[i] | after[i]));
                    // The lines with at least one, two and three crossings.
                    let mut crossed = [[0; GROUP]; 3];
                    for (offset, &letter) in letters.iter().enumerate() {
                        let same = group(&lines.crossable[usize::from(letter)], at + offset);
                        let free = group(&lines.free, at + offset);
                        for i in 0..GROUP {
                            fits[i] &= free[i] | same[i];
                            crossed[2][i] |= crossed[1][i] & same[i];
                            crossed[1][i] |= crossed[0][i] & same[i];
                            crossed[0][i] |= same[i];
                        }
                    }
                    let any = |level: usize| {
                        (0..GROUP).fold(0, |any, i| any | fits[i] & crossed[level][i]) != 0
                    };
                    if !any(level) {
                        continue;
                    }
                    while level < 2 && any(level + 1) {
                        level += 1;
                        self.found.clear();
                    }
                    let hits = (0..GROUP).map(|i| (way, at + i, fits[i] & crossed[level][i]));
                    self.found.extend(hits.filter(|hit| hit.2 != 0));
                }
            }
        }
        if self.found.is_empty() {
            return None;
        }
        let (way, at, mut bits) = self.found[random.random_range(0..self.found.len())];
        (0..random.random_range(0..bits.count_ones())).for_each(|_| bits &= bits - 1);
        let stride = self.ways[way].stride;
        Some(Spot {
            way,
            line: at / stride * BAND + bits.trailing_zeros() as usize - 1,
            step: at % stride - 1,
        })
    }
}
