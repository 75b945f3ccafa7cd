//! `blanks grid`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use blanks::construct::fill::{Marks, without_placeholders, write_grid};
use blanks::construct::grid::{Designer, Options, ThemeEntry};
use blanks::construct::with_enumerations;
use blanks::puzzle::{Direction, Entry, Puzzle};
use blanks::solve::Progress;
use blanks::words::WordList;

use super::every_fill::GridPrinter;
use super::filling::Filling;
use super::flags::{Symmetry, at_least_one, parse_size};
use crate::console::{Meter, count};
use crate::exit::Exit;
use crate::export::Target;
use crate::files;
use crate::start::{self, Start};

const EXAMPLES: &str = "\
Examples:
  blanks grid 'spring chicken' 'summer squash' 'winter sports' 'autumn equinox'
  blanks grid doomscroll 'quiet luxury=Style with no logos'
  blanks grid '[heart]breaker' --down 'falling star'
  blanks grid --from nina.txt --lattice
  blanks grid --words list.dict --limit 5
  blanks grid --lattice --size 13 -o cryptic.ipuz --no-clues";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The Across entries, from the top down. [HEART] is a rebus, and ENTRY=Clue brings a clue
    #[arg(value_name = "ENTRY")]
    entries: Vec<String>,
    /// An entry that runs down. It may be repeated
    #[arg(long, value_name = "ENTRY")]
    down: Vec<String>,
    /// Find blocks round the letters and blocks of a text grid or a puzzle file
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    from: Option<PathBuf>,
    /// The side of a square, or the width and the height
    #[arg(long, value_name = "N|WxH", default_value = "15", value_parser = parse_size)]
    size: (usize, usize),
    /// The most entries [default: 78 in a 15x15, or 72 with no theme, and 140 in a 21x21]
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    max_words: Option<usize>,
    /// The most blocks [default: 42 in a 15x15]
    #[arg(long, value_name = "N")]
    max_blocks: Option<usize>,
    /// The most entries of three letters [default: 24 in a 15x15]
    #[arg(long, value_name = "N")]
    max_threes: Option<usize>,
    /// How the blocks pair up
    #[arg(long, default_value = "turn", ignore_case = true)]
    symmetry: Symmetry,
    /// Make a British lattice, in which about every other letter is crossed
    #[arg(long)]
    lattice: bool,
    /// Print N grids with different patterns, the best first
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = at_least_one)]
    limit: usize,
    #[command(flatten)]
    filling: Filling,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut meter = Meter::start();
        let output = self.filling.prepare(self.from.as_deref())?;
        if output.is_some() && self.limit > 1 {
            bail!("a file holds one grid; leave out --limit or -o");
        }
        let entries = self.entries()?;
        let (words, drawn) = self.words_and_grid()?;
        let mut designer = Designer::of_entries(&entries, drawn.as_ref(), &words, &self.options())
            .map_err(|fault| match &self.from {
                Some(path) if fault.place().is_some() => {
                    anyhow::Error::from(fault).context(files::name(path))
                }
                _ => fault.into(),
            })?;
        let time = self.filling.time();
        let mut is_done = designer.step();
        while !is_done && meter.elapsed() < time {
            let doing = format!("Tried {}, time used", count(designer.patterns(), "pattern"));
            meter.show(&doing, meter.elapsed().div_duration_f32(time));
            is_done = designer.step();
        }
        drop(meter);
        let grids = designer.best();
        match (output, grids.first()) {
            (Some(output), Some(best)) => {
                let puzzle = self.with_suitable_lengths(&best.puzzle, output.target)?;
                output.write(&self.filling.clued(&puzzle, &words)?, &Progress::default())?
            }
            _ => GridPrinter::default()
                .print(grids.iter().map(|grid| write_grid(&grid.puzzle, Marks::Shown)))?,
        }
        let found = grids.len();
        for grid in grids {
            describe(&grid.puzzle);
            self.filling.summarise(grid);
        }
        if found >= self.limit {
            Ok(())
        } else if is_done {
            self.report_exhausted(found, designer.patterns())
        } else {
            bail!(self.out_of_time(found, designer.patterns()))
        }
    }

    /// Every British clue has its lengths, and no American one does. An ipuz keeps those of a theme
    /// all the same, in a field of their own.
    fn with_suitable_lengths(&self, puzzle: &Puzzle, target: Target) -> Result<Puzzle> {
        if self.lattice {
            return Ok(with_enumerations(puzzle)?);
        }
        let mut draft = puzzle.draft().clone();
        for entry in draft.entries.iter_mut().filter(|_| !matches!(target, Target::Ipuz)) {
            entry.enumeration = None;
        }
        Ok(Puzzle::new(draft)?)
    }

    /// What might give a grid, where none was found.
    fn advice(&self) -> String {
        let other_start = match &self.from {
            Some(_) if self.lattice => "letters in other places",
            Some(_) => "letters in other places, --lattice for a British Nina",
            None if self.down.is_empty() => "another --size",
            None => "another --size, a Down entry that has fewer others to cross",
        };
        format!(
            "it may work with a higher --max-words, --max-blocks or --max-threes, {other_start}, or more --words"
        )
    }

    /// Reports a search that ran out of patterns. That is a failure only if it found no grid at all.
    fn report_exhausted(&self, found: usize, tried: usize) -> Result<()> {
        if found > 0 {
            say!("Found only {} that could be filled.", count(found, "pattern"));
            return Ok(());
        }
        let advice = self.advice();
        bail!(Exit::Nothing(if tried == 0 {
            format!("found no pattern within the limits; {advice}")
        } else {
            format!("found {} within the limits, and no fill; {advice}", count(tried, "pattern"))
        }))
    }

    fn entries(&self) -> Result<Vec<ThemeEntry>> {
        if let Some(name) = self.entries.iter().find(|entry| names_a_file(entry)) {
            bail!("{name} is a file, and no entry; --from {name} finds blocks round its letters");
        }
        let down = self.down.iter().map(|typed| {
            let mut entry = ThemeEntry::read(typed);
            entry.direction = Direction::Down;
            entry
        });
        Ok(self.entries.iter().map(|typed| ThemeEntry::read(typed)).chain(down).collect())
    }

    /// The words to fill from, and any grid to start from, which is read in their alphabet.
    fn words_and_grid(&self) -> Result<(WordList, Option<Puzzle>)> {
        let Some(path) = &self.from else {
            return Ok((self.filling.lists().load(WordList::builtin_classroom)?, None));
        };
        let start = start::grid_or_puzzle(path)?;
        let words = self.filling.lists_for(&start, path)?.load(WordList::builtin_classroom)?;
        let puzzle = match start {
            Start::Typed(grid) => grid.read_in(words.alphabet())?,
            Start::File(opened) => {
                files::warn(path, &opened.warnings);
                opened.puzzle
            }
        };
        let puzzle =
            without_placeholders(&puzzle.left_to_right()?).with_context(|| files::name(path))?;
        Ok((words, Some(puzzle)))
    }

    fn out_of_time(&self, found: usize, tried: usize) -> Exit {
        let seconds = self.filling.time().as_secs_f64();
        Exit::OutOfTime(if found == 0 {
            format!(
                "out of time after {seconds} s and {}; {}",
                count(tried, "pattern"),
                self.advice()
            )
        } else {
            format!("out of time after {seconds} s, with {found} of the {} grids", self.limit)
        })
    }

    fn options(&self) -> Options {
        let mut options = Options::new(self.size.0, self.size.1);
        options.symmetry = self.symmetry.into();
        options.lattice = self.lattice;
        options.max_words = self.max_words;
        options.max_blocks = self.max_blocks;
        options.max_threes = self.max_threes;
        options.count = self.limit;
        options.fill = self.filling.options();
        options
    }
}

/// Whether an entry is really a path. "St. Paul" and "AC/DC" are not, unless there are such files.
fn names_a_file(entry: &str) -> bool {
    let path = Path::new(entry);
    let ending = path.extension().and_then(|ending| ending.to_str()).unwrap_or_default();
    ["txt", "puz", "ipuz", "jpz", "xd"].contains(&&*ending.to_lowercase())
        || path.is_file() && entry.contains(['.', '/', '\\'])
}

fn describe(puzzle: &Puzzle) {
    let blocks = puzzle.grid().cells().iter().filter(|cell| !cell.is_open()).count();
    let threes = puzzle.entries().iter().filter(|entry| entry.cells.len() == 3).count();
    let words = count(puzzle.entries().len(), "word");
    say!("{}, {words}, {threes} of three letters.", count(blocks, "block"));

    let is_given = |entry: &&Entry| entry.cells.iter().all(|&pos| puzzle.grid()[pos].is_locked());
    let across = puzzle.entries().iter().filter(|entry| entry.direction == Direction::Across);
    let (given, others): (Vec<&Entry>, Vec<&Entry>) = across.partition(is_given);
    let lengths = given.iter().map(|entry| entry.cells.len());
    // An entry with no partner has one of the filler's opposite it, which is no surprise.
    let is_paired = |&length: &usize| lengths.clone().filter(|&other| other == length).count() > 1;
    let shortest = lengths.clone().filter(is_paired).min().unwrap_or(usize::MAX);
    let is_rival = |entry: &&Entry| {
        let length = entry.cells.len();
        length >= shortest && !lengths.clone().any(|given| given == length && !is_paired(&given))
    };
    if others.iter().any(is_rival) {
        say!(
            "A theme entry has only {shortest} letters, so some other Across entries are as long."
        );
    }
}
