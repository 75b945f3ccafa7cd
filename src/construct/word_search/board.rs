//! A grid of letters, which takes only those that spell nothing by chance.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::watch::{ROOTS, Watch};

/// Rows and columns to move by.
pub type Step = (isize, isize);
/// Cells, by their indices.
pub type Path = Vec<usize>;

/// The easiest first.
pub const STEPS: [Step; 8] = [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)];
/// The places tried for a word in each direction.
const PLACES: usize = 400;
/// The letters drawn from the list for a spare cell, before all are tried in turn.
const DRAWS: usize = 12;

pub struct Board<'a> {
    /// The width and the height.
    pub size: (usize, usize),
    pub cells: Vec<Option<usize>>,
    /// Where each word is, if it found a place.
    pub paths: Vec<Option<Path>>,
    /// The words through each cell.
    through: Vec<Vec<usize>>,
    longest: usize,
    watch: &'a Watch,
}

impl<'a> Board<'a> {
    pub fn new(size: (usize, usize), watch: &'a Watch) -> Self {
        let count = size.0 * size.1;
        Self {
            size,
            cells: vec![None; count],
            paths: Vec::new(),
            through: vec![Vec::new(); count],
            longest: 30,
            watch,
        }
    }

    pub fn placed(&self) -> usize {
        self.paths.iter().flatten().count()
    }

    /// The cells from one to the edge.
    fn ray(&self, cell: usize, (down, right): Step) -> impl Iterator<Item = usize> + Clone + use<> {
        let (width, height) = self.size;
        std::iter::successors(Some(cell), move |cell| {
            let (row, col) = (
                (cell / width).checked_add_signed(down)?,
                (cell % width).checked_add_signed(right)?,
            );
            (row < height && col < width).then_some(row * width + col)
        })
    }

    /// Whether a watched word runs through a cell, other than inside a placed word.
    fn spells_by_chance(&self, cell: usize) -> bool {
        STEPS.into_iter().any(|step| {
            let behind =
                self.ray(cell, (-step.0, -step.1)).take_while(|&cell| self.cells[cell].is_some());
            behind.take(self.longest).enumerate().any(|(distance, first)| {
                let letters = self.ray(first, step).map_while(|cell| self.cells[cell]);
                let lengths =
                    ROOTS.into_iter().flat_map(|root| self.watch.starts(root, letters.clone()));
                let mut lasts = lengths
                    .filter(|&length| length > distance)
                    .filter_map(|length| self.ray(first, step).nth(length - 1));
                lasts.any(|last| {
                    !self.through[first].iter().any(|word| self.through[last].contains(word))
                })
            })
        })
    }

    /// Places each word that it can, in the direction that has been used least.
    pub fn place_all(&mut self, words: &[&[usize]], steps: &[Step], random: &mut ChaCha8Rng) {
        self.longest = words.iter().map(|word| word.len()).fold(self.longest, usize::max);
        let mut uses: Vec<(Step, usize)> = steps.iter().map(|&step| (step, 0)).collect();
        for word in words {
            uses.shuffle(random);
            uses.sort_by_key(|&(_, count)| count);
            let path = uses
                .iter_mut()
                .find_map(|(step, count)| self.place(word, *step, random).inspect(|_| *count += 1));
            self.paths.push(path);
        }
    }

    fn place(&mut self, word: &[usize], step: Step, random: &mut ChaCha8Rng) -> Option<Path> {
        let mut places: Vec<(usize, Path)> = Vec::new();
        for _ in 0..PLACES {
            let cells = self.ray(random.random_range(0..self.cells.len()), step).zip(word);
            let fitting = cells
                .take_while(|&(cell, &letter)| self.cells[cell].is_none_or(|own| own == letter));
            let path: Path = fitting.map(|(cell, _)| cell).collect();
            let crossed: Vec<usize> =
                path.iter().flat_map(|&cell| self.through[cell].iter().copied()).collect();
            // Words may cross, but not run along each other.
            let overlaps = (1..crossed.len()).any(|at| crossed[..at].contains(&crossed[at]));
            if path.len() == word.len() && !overlaps {
                places.push((crossed.len(), path));
            }
        }
        // If every word sought a crossing, they would all huddle in one corner.
        if random.random_ratio(1, 3) {
            places.sort_by_key(|&(crossings, _)| crossings == 0);
        }
        places.into_iter().map(|(_, path)| path).take(20).find(|path| self.write(word, path))
    }

    /// Writes the next word, unless that would spell something else.
    fn write(&mut self, word: &[usize], path: &Path) -> bool {
        let fresh: Path = path.iter().copied().filter(|&cell| self.cells[cell].is_none()).collect();
        for (&cell, &letter) in path.iter().zip(word) {
            self.cells[cell] = Some(letter);
            self.through[cell].push(self.paths.len());
        }
        let is_clean = !fresh.iter().any(|&cell| self.spells_by_chance(cell));
        if !is_clean {
            fresh.iter().for_each(|&cell| self.cells[cell] = None);
            path.iter().for_each(|&cell| _ = self.through[cell].pop());
        }
        is_clean
    }

    /// Fills the empty cells with letters as common as they are in the words. Returns whether it could.
    pub fn fill(&mut self, words: &[&[usize]], spare: &[usize], random: &mut ChaCha8Rng) -> bool {
        let (letters, mut spare) = (words.concat(), spare.to_vec());
        let mut empty: Path =
            (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none()).collect();
        empty.shuffle(random);
        empty.into_iter().all(|cell| {
            spare.shuffle(random);
            let drawn = (0..DRAWS).filter_map(|_| letters.choose(random).copied());
            drawn.chain(spare.iter().copied()).any(|letter| {
                self.cells[cell] = Some(letter);
                !self.spells_by_chance(cell)
            })
        })
    }
}
