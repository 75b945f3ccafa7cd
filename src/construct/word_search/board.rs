//! A grid of letters, which takes only those that spell nothing by chance.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::spares::Spare;
use super::watch::{Harm, Watch};

/// Rows and columns to move by.
pub type Step = (isize, isize);
/// Cells, by their indices.
pub type Path = Vec<usize>;

/// The eight directions, the easiest first.
pub const STEPS: [Step; 8] = [(0, 1), (1, 0), (1, 1), (-1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1)];
const NO_STEP: Step = (0, 0);
/// The places drawn for a word in each direction, and the most of those that are written on trial.
const PLACES: usize = 400;
const TRIALS: usize = 40;
/// A letter is no longer drawn once one cell in so many has it, unless there are too few letters.
const CELLS_FOR_EACH_USE: usize = 12;
/// The most letters that are compared for a cell where each of them repeats a short word.
const COMPARED_SPARES: usize = 40;

#[derive(Clone)]
pub struct Board<'a> {
    /// The width and the height.
    pub size: (usize, usize),
    pub cells: Vec<Option<usize>>,
    /// Where each word is, if it found a place.
    pub paths: Vec<Option<Path>>,
    /// The words through each cell, each with its direction. A run of a message's letters counts
    /// as a word that has no direction.
    through: Vec<Vec<(usize, Step)>>,
    watch: &'a Watch,
}

fn reversed((down, right): Step) -> Step {
    (-down, -right)
}

impl<'a> Board<'a> {
    pub fn new(size: (usize, usize), watch: &'a Watch) -> Self {
        let count = size.0 * size.1;
        let through = vec![Vec::new(); count];
        Self { size, cells: vec![None; count], paths: Vec::new(), through, watch }
    }

    pub fn placed(&self) -> usize {
        self.paths.iter().flatten().count()
    }

    /// The cells from one to the edge.
    fn ray(&self, cell: usize, (down, right): Step) -> impl Iterator<Item = usize> + Clone + use<> {
        let (width, height) = self.size;
        std::iter::successors(Some(cell), move |cell| {
            let row = (cell / width).checked_add_signed(down)?;
            let col = (cell % width).checked_add_signed(right)?;
            (row < height && col < width).then_some(row * width + col)
        })
    }

    /// The worst thing that is spelt through a cell. What lies wholly inside a placed word, as ASS
    /// does in CLASS and HE in SHE, is not there by chance.
    fn harm_at(&self, cell: usize) -> Harm {
        let mut worst = Harm::None;
        for step in STEPS {
            let behind = self.ray(cell, reversed(step)).take(self.watch.reach);
            let firsts = behind.take_while(|&cell| self.cells[cell].is_some());
            for (distance, first) in firsts.enumerate() {
                let letters = self.ray(first, step).map_while(|cell| self.cells[cell]);
                for (length, harm) in self.watch.words_starting(letters) {
                    if length > distance && !self.is_inside_a_word(first, step, length) {
                        worst = worst.max(harm);
                    }
                }
                if worst == Harm::Forbidden {
                    return worst;
                }
            }
        }
        worst
    }

    fn is_inside_a_word(&self, first: usize, step: Step, length: usize) -> bool {
        let last = self.ray(first, step).nth(length - 1).unwrap_or(first);
        self.through[first].iter().any(|word| self.through[last].contains(word))
    }

    /// Places each word that it can, in the direction that has been used least.
    pub fn place_all(&mut self, words: &[&[usize]], steps: &[Step], random: &mut ChaCha8Rng) {
        let mut uses: Vec<(Step, usize)> = steps.iter().map(|&step| (step, 0)).collect();
        for word in words {
            uses.shuffle(random);
            uses.sort_by_key(|&(_, count)| count);
            let path = self.place_any_way(word, &mut uses, random);
            self.paths.push(path);
        }
    }

    /// Places a word in the first direction that does no harm, or else in the first that only repeats
    /// a short word, and counts that use of the direction.
    fn place_any_way(
        &mut self,
        word: &[usize],
        uses: &mut [(Step, usize)],
        random: &mut ChaCha8Rng,
    ) -> Option<Path> {
        for tolerated in [Harm::None, Harm::RepeatsShortWord] {
            for (step, count) in uses.iter_mut() {
                if let Some(path) = self.place(word, *step, tolerated, random) {
                    *count += 1;
                    return Some(path);
                }
            }
        }
        None
    }

    fn place(
        &mut self,
        word: &[usize],
        step: Step,
        tolerated: Harm,
        random: &mut ChaCha8Rng,
    ) -> Option<Path> {
        let firsts = (0..PLACES).map(|_| random.random_range(0..self.cells.len()));
        let mut places: Vec<Path> =
            firsts.filter_map(|first| self.path_for(word, first, step)).collect();
        if random.random_ratio(1, 3) {
            // If every word sought a crossing, they would all huddle in one corner.
            places.sort_by_key(|path| path.iter().all(|&cell| self.cells[cell].is_none()));
        }
        places.into_iter().take(TRIALS).find(|path| self.write(word, path, step, tolerated))
    }

    /// The cells that a word would have from a first one, if they are a place of its own: it may
    /// cross other words, but not a message, and not run along one, nor be made of their letters alone.
    fn path_for(&self, word: &[usize], first: usize, step: Step) -> Option<Path> {
        let is_in_the_way =
            |(_, way): &(usize, Step)| [step, reversed(step), NO_STEP].contains(way);
        let fits = |&(cell, &letter): &(usize, &usize)| {
            self.cells[cell].is_none_or(|present| present == letter)
                && !self.through[cell].iter().any(is_in_the_way)
        };
        let path: Path =
            self.ray(first, step).zip(word).take_while(fits).map(|(cell, _)| cell).collect();
        let has_new_letter = path.iter().any(|&cell| self.cells[cell].is_none());
        (path.len() == word.len() && has_new_letter).then_some(path)
    }

    /// Writes the next word, unless that would do more harm than is tolerated.
    fn write(&mut self, word: &[usize], path: &Path, step: Step, tolerated: Harm) -> bool {
        let fresh: Path = path.iter().copied().filter(|&cell| self.cells[cell].is_none()).collect();
        for (&cell, &letter) in path.iter().zip(word) {
            self.cells[cell] = Some(letter);
            self.through[cell].push((self.paths.len(), step));
        }
        if fresh.iter().all(|&cell| self.harm_at(cell) <= tolerated) {
            return true;
        }
        for cell in fresh {
            self.cells[cell] = None;
        }
        for &cell in path {
            self.through[cell].pop();
        }
        false
    }

    /// Places the next word so that it passes through a cell. Returns whether it could.
    pub fn place_through(
        &mut self,
        word: &[usize],
        cell: usize,
        steps: &[Step],
        random: &mut ChaCha8Rng,
    ) -> bool {
        let mut places: Vec<(Path, Step)> = Vec::new();
        for &step in steps {
            let firsts = self.ray(cell, reversed(step)).take(word.len());
            places
                .extend(firsts.filter_map(|first| Some((self.path_for(word, first, step)?, step))));
        }
        places.shuffle(random);
        let place =
            places.into_iter().find(|(path, step)| self.write(word, path, *step, Harm::None));
        self.paths.extend(place.clone().map(|(path, _)| Some(path)));
        place.is_some()
    }

    /// Whether a letter in an empty cell would spell nothing that is forbidden.
    pub fn is_harmless(&mut self, cell: usize, letter: usize) -> bool {
        self.cells[cell] = Some(letter);
        let harm = self.harm_at(cell);
        self.cells[cell] = None;
        harm < Harm::Forbidden
    }

    /// Writes a letter of a message, in the run of them that starts at some cell of its row. Returns
    /// whether it spells nothing forbidden but what lies wholly in that run, which is a person's own text.
    pub fn write_in_run(&mut self, cell: usize, letter: usize, run_start: usize) -> bool {
        self.cells[cell] = Some(letter);
        self.through[cell].push((run_start, NO_STEP));
        self.harm_at(cell) < Harm::Forbidden
    }

    /// Fills the empty cells. Returns whether it could.
    pub fn fill(&mut self, spares: &[Spare], random: &mut ChaCha8Rng) -> bool {
        let count = self.cells.len();
        let enough = (count / CELLS_FOR_EACH_USE).max(count.div_ceil(spares.len()));
        let letters =
            spares.iter().map(|spare| spare.letter).chain(self.cells.iter().flatten().copied());
        let mut uses = vec![0; letters.max().map_or(0, |last| last + 1)];
        for &letter in self.cells.iter().flatten() {
            uses[letter] += 1;
        }
        let mut empty: Path = (0..count).filter(|&cell| self.cells[cell].is_none()).collect();
        empty.shuffle(random);
        for cell in empty {
            let (scarce, plentiful): (Vec<Spare>, Vec<Spare>) =
                spares.iter().partition(|spare| uses[spare.letter] < enough);
            let chosen = self.choose_spare(cell, scarce, random);
            let Some(letter) = chosen.or_else(|| self.choose_spare(cell, plentiful, random)) else {
                return false;
            };
            self.cells[cell] = Some(letter);
            uses[letter] += 1;
        }
        true
    }

    /// Draws letters for a cell until one does no harm. Failing that, it takes the first that only
    /// repeats a short word.
    fn choose_spare(
        &mut self,
        cell: usize,
        mut spares: Vec<Spare>,
        random: &mut ChaCha8Rng,
    ) -> Option<usize> {
        let mut tolerable = Vec::new();
        while !spares.is_empty() && tolerable.len() < COMPARED_SPARES {
            let letter = spares.swap_remove(draw(&spares, random)).letter;
            self.cells[cell] = Some(letter);
            match self.harm_at(cell) {
                Harm::None => return Some(letter),
                Harm::RepeatsShortWord => tolerable.push(letter),
                Harm::Forbidden => {}
            }
        }
        tolerable.first().copied()
    }
}

/// The index of one of some letters, drawn by their weights, or evenly if none has any.
fn draw(spares: &[Spare], random: &mut ChaCha8Rng) -> usize {
    let total: usize = spares.iter().map(|spare| spare.weight).sum();
    if total == 0 {
        return random.random_range(0..spares.len());
    }
    let ticket = random.random_range(0..total);
    let mut passed = 0;
    for (index, spare) in spares.iter().enumerate() {
        passed += spare.weight;
        if passed > ticket {
            return index;
        }
    }
    0
}
