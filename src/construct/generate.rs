//! Whole puzzles from a seed: a pattern, a fill from the clue bank's answers, and their clues.

use std::collections::HashMap;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::fill::{self, Options, Plan, Taste};
use super::pattern::{self, Shape};
use crate::error::Result;
use crate::puzzle::{Draft, Grid, Kind, Puzzle, enumeration};
use crate::words::{WordList, are_forms, bank, stems};

/// How often a fill's faulty corners are refilled before its pattern is given up.
const REPAIRS: usize = 20;
/// The filler's work for each entry before a pattern is given up. Another is usually easier.
const WORK: u64 = 300_000;
/// Each puzzle should be unlike the last.
const VARIED: Taste = Taste { score: 3.0, noise: 8.0 };
/// An answer this long must not be a word of another entry's clue, or a part of another answer.
const LONG: usize = 4;

/// A kind of generated puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// 5x5, with every cell in two entries.
    Mini,
    /// 9x9, with every cell in two entries.
    Midi,
    /// A 13x13 British lattice.
    Quick,
    /// 15x15, with every cell in two entries.
    Full,
}

impl Size {
    /// How many fills of a pattern to choose from: more give fresher answers, and take longer.
    fn candidates(self) -> usize {
        match self {
            Self::Mini => 60,
            Self::Midi | Self::Quick => 8,
            Self::Full => 1,
        }
    }

    fn shape(self) -> Shape {
        let (side, entries, max_blocks, long) = match self {
            Self::Mini => (5, 10..=10, 6, 5..=5),
            Self::Midi => (9, 28..=32, 16, 9..=9),
            Self::Quick => (13, 22..=28, 60, 9..=13),
            Self::Full => (15, 78..=82, 42, 9..=15),
        };
        Shape { side, lattice: self == Self::Quick, entries, max_blocks, long }
    }
}

/// A new puzzle with everyday answers and easy clues, and no title.
///
/// A seed gives the same puzzle on every platform, for as long as the clue bank stays the same.
///
/// ```
/// use blanks::construct::{Size, generate};
///
/// assert_eq!(generate(Size::Mini, 7).entries().len(), 10);
/// ```
pub fn generate(size: Size, seed: u64) -> Puzzle {
    let mut generator = Generator::new(size, seed);
    // Most attempts succeed, and each is short, so this ends soon for every seed.
    loop {
        if let (true, Some(puzzle)) = (generator.step(), generator.best()) {
            return puzzle.clone();
        }
    }
}

/// The seed of a day's puzzle: its date as a number, such as 20261225.
pub fn daily_seed(year: u16, month: u8, day: u8) -> u64 {
    u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day)
}

/// A day's puzzle, with its size and date as its title.
pub fn daily(size: Size, year: u16, month: u8, day: u8) -> Result<Puzzle> {
    let mut draft = generate(size, daily_seed(year, month, day)).draft().clone();
    draft.meta.title = format!("{size:?} crossword for {year:04}-{month:02}-{day:02}");
    draft.meta.author = "blanks".into();
    Puzzle::new(draft)
}

/// What [`generate`] does, a step at a time. To cancel it, drop it.
pub struct Generator {
    size: Size,
    random: ChaCha8Rng,
    /// The pattern being filled, and its fills so far.
    blocks: Vec<bool>,
    fills: Vec<Puzzle>,
    done: bool,
}

impl Generator {
    /// Prepares to make the puzzle of a seed.
    pub fn new(size: Size, seed: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(size as u64);
        Self { size, random, blocks: Vec::new(), fills: Vec::new(), done: false }
    }

    /// Tries one fill, which takes some milliseconds. Returns whether there is no more to do.
    pub fn step(&mut self) -> bool {
        if self.done {
            return true;
        }
        let shape = self.size.shape();
        if self.fills.is_empty() {
            self.blocks = pattern::generate(&shape, &mut self.random);
        }
        match attempt(&shape, &self.blocks, &bank::answers(), &mut self.random) {
            Some(puzzle) => {
                self.fills.push(puzzle);
                self.done = self.fills.len() == self.size.candidates();
            }
            None => self.done = !self.fills.is_empty(),
        }
        self.done
    }

    /// The best puzzle so far, once there is one.
    pub fn best(&self) -> Option<&Puzzle> {
        freshest(&self.fills)
    }
}

/// The puzzle that shares the fewest answers with the others. Words such as SEE fit anywhere,
/// and would otherwise be in every fifth puzzle.
fn freshest(puzzles: &[Puzzle]) -> Option<&Puzzle> {
    let answers = |puzzle: &Puzzle| {
        (0..puzzle.entries().len()).filter_map(|id| puzzle.answer(id)).collect::<Vec<_>>()
    };
    let mut uses: HashMap<String, usize> = HashMap::new();
    puzzles.iter().flat_map(answers).for_each(|answer| *uses.entry(answer).or_default() += 1);
    let staleness =
        |&at: &usize| answers(&puzzles[at]).iter().map(|answer| uses[answer].pow(2)).sum::<usize>();
    let best = (0..puzzles.len()).min_by_key(staleness)?;
    Some(&puzzles[best])
}

fn attempt(
    shape: &Shape,
    blocks: &[bool],
    answers: &WordList,
    random: &mut ChaCha8Rng,
) -> Option<Puzzle> {
    let mut grid = Grid::new(shape.side, shape.side).ok()?;
    for (cell, _) in grid.cells_mut().iter_mut().zip(blocks).filter(|(_, block)| **block) {
        cell.kind = Kind::Block;
    }
    let mut draft = Draft::numbered(grid);
    for _ in 0..REPAIRS {
        let plan = Plan { taste: VARIED, ..Plan::quick(WORK * draft.entries.len() as u64) };
        let options =
            Options { seed: random.random(), plan, distinct_roots: true, ..Options::default() };
        let puzzle =
            fill::fill(&Puzzle::new(draft).ok()?, answers, &options, |_| true).ok()?.puzzle;
        let words: Vec<Placed> = (0..puzzle.entries().len())
            .map(|id| Placed::new(&puzzle, id))
            .collect::<Option<_>>()?;
        draft = puzzle.draft().clone();
        let mut faulty = Vec::new();
        for (id, word) in words.iter().enumerate() {
            let others = || words.iter().filter(|other| other.letters != word.letters);
            let mut clues = bank::clues(&word.letters);
            clues.retain(|clue| !gives_away(clue, others()));
            draft.entries[id].clue = clues.choose(random).map(|&clue| clue.into());
            let counts = enumeration(word.spelling);
            draft.entries[id].enumeration =
                (shape.lattice || counts.contains([',', '-'])).then_some(counts);
            if clues.is_empty() || others().any(|other| word.echoes(other)) {
                faulty.push(id);
            }
        }
        if faulty.is_empty() {
            return Puzzle::new(draft).ok();
        }
        // Empty the faulty entries, those that cross them, and some that cross those.
        for reach in [usize::MAX, 8] {
            let cells = faulty.iter().flat_map(|&id| &puzzle.entries()[id].cells);
            let mut crossing: Vec<usize> =
                cells.flat_map(|&pos| puzzle.entries_at(pos)).copied().collect();
            crossing.shuffle(random);
            faulty.extend(crossing.into_iter().take(reach));
        }
        for &pos in faulty.iter().flat_map(|&id| &puzzle.entries()[id].cells) {
            draft.grid[pos].answer = None;
        }
    }
    None
}

/// An answer in the grid.
struct Placed {
    letters: String,
    spelling: &'static str,
    /// The stems of the whole answer and of each of its words.
    stems: Vec<String>,
}

fn words_of(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_ascii_alphabetic())
        .filter(|word| word.len() >= 3)
        .map(str::to_ascii_lowercase)
}

impl Placed {
    fn new(puzzle: &Puzzle, entry: usize) -> Option<Self> {
        let letters = puzzle.answer(entry)?.to_ascii_lowercase();
        let spelling = bank::spelling(&letters)?;
        let parts = words_of(spelling).filter(|word| !["the", "and"].contains(&word.as_str()));
        let stems = parts.chain([letters.clone()]).flat_map(|word| stems(&word)).collect();
        Some(Self { letters, spelling, stems })
    }

    /// Whether it shares a word with another answer, or starts or ends with all of it.
    fn echoes(&self, other: &Self) -> bool {
        let contains =
            self.letters.starts_with(&other.letters) || self.letters.ends_with(&other.letters);
        are_forms(&self.stems, &other.stems) || contains && other.letters.len() >= LONG
    }
}

/// Whether a clue has one of the longer answers in it.
fn gives_away<'a>(clue: &str, mut others: impl Iterator<Item = &'a Placed>) -> bool {
    let words: Vec<String> = words_of(clue).collect();
    let squeezed = clue.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
    others.any(|other| match other.letters.len() {
        ..LONG => false,
        LONG => words.contains(&other.letters),
        _ => squeezed.contains(&other.letters),
    })
}
