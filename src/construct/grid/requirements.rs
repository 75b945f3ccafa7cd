//! What a search for grids is given: which entries are fixed and which are loose, and its limits.

use std::collections::HashSet;

use super::anneal::Design;
use super::drawn::Drawn;
use super::entry::{GivenEntry, ThemeEntry};
use super::loose::{Mover, Role};
use super::options::{Limits, MAX_SIDE, Options, Symmetry};
use super::pattern::{Run, Shape};
use super::symbols::{EMPTY, Symbols};
use super::theme::Theme;
use crate::construct::fill;
use crate::error::{Result, fail, quote};
use crate::puzzle::{Cell, Direction, Draft, Grid, Kind, Puzzle};
use crate::words::WordList;

/// Up to this many entries with no pair among them are the seeds of a themeless.
const MAX_SEEDS: usize = 3;

/// What stays where it is while the blocks move.
#[derive(Clone)]
pub enum Fixed {
    Theme(Theme),
    Drawn(Box<Drawn>),
}

/// What every stream of one search is given.
#[derive(Clone)]
pub struct Requirements {
    pub shape: Shape,
    pub limits: Limits,
    pub symbols: Symbols,
    pub entries: Vec<GivenEntry>,
    pub fixed: Fixed,
    /// The entries that are not fixed.
    pub movers: Vec<Mover>,
    pub words: WordList,
    pub fill: fill::Options,
}

fn shape_of(&Options { width, height, symmetry, lattice, .. }: &Options) -> Result<Shape> {
    if width.min(height) < 3 || width.max(height) > MAX_SIDE {
        fail!(Limit, "the grid is {width}x{height}, and each side must be from 3 to {MAX_SIDE}");
    } else if lattice && (width % 2 == 0 || height % 2 == 0 || width.min(height) < 5) {
        fail!(Unsupported, "a lattice's sides are odd, and at least 5");
    }
    Ok(Shape { width, height, symmetry, lattice })
}

/// Under a mirror, an Across entry must be in the middle of its row, or leave room for its image.
fn check_mirror(entry: &ThemeEntry, length: usize, shape: Shape) -> Result<()> {
    let Shape { width, symmetry, .. } = shape;
    let is_mirrored = symmetry == Symmetry::Mirror && entry.direction == Direction::Across;
    if is_mirrored && length % 2 != width % 2 && 2 * length >= width {
        fail!(
            Malformed,
            "{} has {length} letters, and cannot be centred in a row of {width}, as a mirror needs. It would work with a letter more or less, as a Down entry, or with another symmetry",
            quote(&entry.text)
        );
    }
    Ok(())
}

/// A constructor's entries for a search, unless one is there twice or they cannot all fit.
fn given_entries(
    typed: &[ThemeEntry],
    shape: Shape,
    symbols: &mut Symbols,
) -> Result<Vec<GivenEntry>> {
    let mut entries = Vec::new();
    let mut seen = HashSet::new();
    for entry in typed {
        let given = entry.given(shape.steps(entry.direction), symbols)?;
        check_mirror(entry, given.word.len(), shape)?;
        if !seen.insert(String::from_iter(given.word.iter().map(|&it| symbols.text(it)))) {
            fail!(Malformed, "{} is given twice", quote(&entry.text));
        }
        entries.push(given);
    }
    for direction in [Direction::Across, Direction::Down] {
        let running = entries.iter().filter(|entry| entry.direction == Some(direction));
        let letters: usize = running.map(|entry| entry.word.len()).sum();
        let room = shape.width * shape.height / if shape.lattice { 2 } else { 1 } + shape.width;
        if letters > room {
            let Shape { width, height, .. } = shape;
            fail!(
                Limit,
                "the entries have {letters} letters, which is too many for a {width}x{height}"
            );
        }
    }
    Ok(entries)
}

impl Requirements {
    /// A constructor's entries, with any grid that they are to join. Its size overrides the options'.
    pub fn new(
        typed: &[ThemeEntry],
        drawn: Option<&Puzzle>,
        words: &WordList,
        options: &Options,
    ) -> Result<Self> {
        let mut options = options.clone();
        if let Some(grid) = drawn.map(Puzzle::grid) {
            options.width = grid.width();
            options.height = grid.height();
        }
        let shape = shape_of(&options)?;
        let mut symbols = Symbols::new(words.coding());
        let entries = given_entries(typed, shape, &mut symbols)?;
        let fixed = match drawn {
            Some(drawn) => {
                Fixed::Drawn(Drawn::new(drawn, shape, entries.len(), &mut symbols)?.into())
            }
            None => Fixed::Theme(Theme::new(&entries, shape, options.is_strict)),
        };
        let is_fixed = |entry: &usize| matches!(&fixed, Fixed::Theme(theme) if theme.has(*entry));
        let loose: Vec<usize> = (0..entries.len()).filter(|entry| !is_fixed(entry)).collect();
        let has_theme = loose.len() < entries.len()
            || loose.len() > MAX_SEEDS
            || matches!(&fixed, Fixed::Drawn(drawn) if drawn.has_letters());
        let mut limits =
            if has_theme { options.themed_limits() } else { options.themeless_limits() };
        limits.min_placed = entries.len();
        let movers = movers_of(loose, &entries, shape, has_theme);
        let (words, fill) = (words.clone(), options.fill);
        Ok(Self { shape, limits, symbols, entries, fixed, movers, words, fill })
    }

    /// Entries that may lie anywhere and run either way, of which only so many need a place.
    pub fn of_any_places(
        spelt: &[&[String]],
        min_placed: usize,
        words: &WordList,
        options: &Options,
    ) -> Result<Self> {
        let mut requirements = Self::new(&[], None, words, options)?;
        for squares in spelt {
            let word = requirements.symbols.word(squares)?;
            let entry = GivenEntry { word, direction: None, clue: None, enumeration: None };
            requirements.entries.push(entry);
        }
        requirements.limits = Limits { min_placed, ..options.themed_limits() };
        Ok(requirements.all_loose())
    }

    /// The same, with each entry free to lie anywhere that its direction allows.
    pub fn all_loose(&self) -> Self {
        let mover = |entry| Mover { entry, partner: None, role: Role::Seed };
        let fixed = match &self.fixed {
            Fixed::Theme(_) => Fixed::Theme(Theme::new(&[], self.shape, false)),
            drawn => drawn.clone(),
        };
        Self { fixed, movers: (0..self.entries.len()).map(mover).collect(), ..self.clone() }
    }

    /// Whether some entries are loose while others are held in place or in pairs, so that
    /// [`all_loose`](Self::all_loose) may find a grid where this finds none.
    pub fn can_be_loosened(&self) -> bool {
        (1..self.entries.len()).contains(&self.movers.len())
    }

    /// The symbols of every entry that need not be in the list.
    pub fn given_words(&self) -> impl Iterator<Item = &Vec<u8>> {
        let drawn = match &self.fixed {
            Fixed::Drawn(drawn) => &drawn.words[..],
            Fixed::Theme(_) => &[],
        };
        self.entries.iter().map(|entry| &entry.word).chain(drawn)
    }

    /// The puzzle with a design's blocks and letters. Its given entries are locked, and have their clues.
    pub fn unfilled_puzzle(&self, Design { placing, open }: &Design) -> Option<Puzzle> {
        let mut grid = match &self.fixed {
            Fixed::Drawn(drawn) => drawn.grid.clone(),
            Fixed::Theme(_) => Grid::new(self.shape.width, self.shape.height).ok()?,
        };
        for pos in grid.positions() {
            if open[pos.row] >> pos.col & 1 == 0 && grid[pos].is_open() {
                grid[pos] = Cell { kind: Kind::Block, ..Cell::default() };
            } else if placing.symbol(pos) != EMPTY {
                grid[pos].answer = Some(self.symbols.text(placing.symbol(pos)).into());
            }
        }
        for pos in placing.runs.iter().flatten().flat_map(|run| run.cells()) {
            grid[pos].locked = true;
        }
        let mut draft = Draft::numbered(grid);
        for entry in &mut draft.entries {
            let run = Run::of(entry);
            if let Some(index) = placing.runs.iter().position(|&placed| placed == Some(run)) {
                let given = &self.entries[index];
                entry.clue = given.clue.as_deref().map(Into::into);
                entry.enumeration.clone_from(&given.enumeration);
            }
        }
        if let Fixed::Drawn(drawn) = &self.fixed {
            drawn.pass_on(&mut draft);
        }
        Puzzle::new(draft).ok()
    }
}

/// How some loose entries may move. Two Down entries of one length lie opposite each other, and the
/// last Across entry after a theme is its revealer.
fn movers_of(
    mut loose: Vec<usize>,
    entries: &[GivenEntry],
    shape: Shape,
    has_theme: bool,
) -> Vec<Mover> {
    let follows_a_theme = loose.len() < entries.len();
    let is_across = |entry: &GivenEntry| entry.direction == Some(Direction::Across);
    let last_across = entries.iter().rposition(is_across);
    // Entries can only stand apart if there is a row between each two.
    let can_stand_apart =
        has_theme && 2 * entries.iter().filter(|it| is_across(it)).count() < shape.height;
    let mut movers = Vec::new();
    while !loose.is_empty() {
        let entry = loose.remove(0);
        let GivenEntry { word, direction, .. } = &entries[entry];
        let is_down = *direction == Some(Direction::Down);
        let is_alike = |&other: &usize| {
            entries[other].direction == *direction && entries[other].word.len() == word.len()
        };
        let pairs_up = is_down && shape.symmetry != Symmetry::None;
        let partner = loose.iter().position(is_alike).filter(|_| pairs_up);
        let role = if follows_a_theme && Some(entry) == last_across {
            Role::Revealer
        } else if can_stand_apart {
            Role::Theme
        } else {
            Role::Seed
        };
        movers.push(Mover { entry, partner: partner.map(|index| loose.remove(index)), role });
    }
    movers
}
