//! `blanks fill`.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use blanks::construct::fill::{self, Failure, Options};
use blanks::puzzle::{Entry, Puzzle};
use blanks::solve::Progress;
use blanks::words::WordList;

use super::every_fill::EveryFill;
use super::filling::{Filling, is_mild};
use super::flags::Key;
use crate::console::{self, Meter, count};
use crate::exit::Exit;
use crate::files;
use crate::line::crossword::choose;
use crate::start::{self, Start};

/// The most entries with no word that a warning names.
const MAX_DEAD_NAMED: usize = 5;

const EXAMPLES: &str = "\
GRID is any puzzle file, or text with a row a line: # is a block, . is empty, * is outside the
region to fill, and letters are given. [HEART] is a rebus, (A) is circled, and | or = after a cell
is a bar on its right or below it.

Examples:
  blanks fill grid.txt --words list.dict --min-score 50
  blanks fill grid.txt --suggest 17a --scores
  blanks fill old.puz --clear --seed 2 -o new.ipuz
  blanks fill corner.txt --best 10";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The grid to fill
    grid: PathBuf,
    /// Use only the grid's pattern, not its letters, clues or credits
    #[arg(long)]
    clear: bool,
    /// Use every letter of the list's alphabet
    #[arg(long)]
    pangram: bool,
    /// List the words that can go in one entry, such as 17a, instead of filling
    #[arg(long, value_name = "ENTRY", conflicts_with_all = ["output", "every", "pangram"])]
    suggest: Option<String>,
    /// Suggest as WORD;SCORE, and for an entry that is filled, the words that could replace it
    #[arg(long, requires = "suggest")]
    scores: bool,
    /// Print a puzzle file's bars and circles, as a text grid's always are
    #[arg(long)]
    marks: bool,
    #[command(flatten)]
    every: EveryFill,
    #[command(flatten)]
    filling: Filling,
    #[command(flatten)]
    key: Key,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut meter = Meter::start();
        let output = self.filling.prepare(Some(&self.grid))?;
        let start = start::grid_or_puzzle(&self.grid)?;
        let lists = if self.clear {
            self.filling.lists()
        } else {
            self.filling.lists_for(&start, &self.grid)?
        };
        let builtin = match self.suggest {
            Some(_) => WordList::builtin_clean,
            None => WordList::builtin_classroom,
        };
        let (words, excluded) = lists.load_with_excluded(builtin)?;
        let (puzzle, marks) = self.grid(start, &words)?;
        let mut options = self.filling.options();
        options.pangram = self.pangram;
        if let Some(name) = &self.suggest {
            return self.suggest(&puzzle, name, &words, &options, &meter);
        }
        let time = self.filling.time();
        if self.every.is_asked_for() {
            let census = self.every.start(&puzzle, &words, options, marks);
            let census = census.map_err(|failure| self.explain(failure))?;
            return self.every.run(census, self.filling.timeout, meter);
        }
        let watch = |share| {
            meter.show("Filling, best so far", share);
            meter.elapsed() < time
        };
        let result = if lists.is_builtin() {
            fill::fill_builtin(&puzzle, &excluded, &options, watch)
        } else {
            fill::fill(&puzzle, &words, &options, watch)
        };
        drop(meter);
        let filled = result.map_err(|failure| self.explain(failure))?;
        match output {
            Some(output) => {
                say_dropped(&puzzle, &filled.puzzle);
                output.write(&self.filling.clued(&filled.puzzle, &words)?, &Progress::default())?
            }
            None => console::print(&fill::write_grid(&filled.puzzle, marks))?,
        }
        self.filling.summarise(filled);
        Ok(())
    }

    fn suggest(
        &self,
        puzzle: &Puzzle,
        name: &str,
        words: &WordList,
        options: &Options,
        meter: &Meter,
    ) -> Result<()> {
        let entry =
            choose(puzzle, name).map_err(|fault| anyhow!("{}: {fault}", self.grid.display()))?;
        let go_on = || meter.elapsed() < self.filling.time();
        let found = if self.scores && puzzle.answer(entry).is_some() {
            fill::alternatives(puzzle, entry, words, options, go_on)
        } else {
            fill::suggestions(puzzle, entry, words, options, go_on)
        };
        let mut found = found.map_err(|failure| self.explain(failure))?;
        if !found.dead.is_empty() {
            let names: Vec<String> =
                found.dead.iter().take(MAX_DEAD_NAMED).map(Entry::name).collect();
            let warning =
                format!("no word fits {}, so the grid has no fill as it is", names.join(" or "));
            files::caution(&self.grid, &[warning]);
        }
        if found.words.is_empty() {
            bail!(Exit::Nothing(format!("no word fits {}", puzzle.entries()[entry].name())));
        }
        if self.filling.lists().is_builtin() {
            found.words.sort_by_cached_key(|(word, _)| is_mild(word));
        }
        let line = |(word, score): &(String, u32)| {
            if self.scores { format!("{word};{score}\n") } else { format!("{word}\n") }
        };
        Ok(console::print(&found.words.iter().map(line).collect::<String>())?)
    }

    /// The puzzle, and whether its bars and circles are to be printed.
    fn grid(&self, start: Start, words: &WordList) -> Result<(Puzzle, fill::Marks)> {
        let (puzzle, marks) = match start {
            Start::Typed(grid) => (grid.read_in(words.alphabet())?, fill::Marks::Shown),
            Start::File(opened) => {
                files::warn(&self.grid, &opened.warnings);
                let marks = if self.marks { fill::Marks::Shown } else { fill::Marks::Hidden };
                (self.key.apply(opened.puzzle, &self.grid)?, marks)
            }
        };
        // The search reads every entry from the left, and what is written is turned back.
        let puzzle = puzzle.left_to_right()?;
        let puzzle =
            if self.clear { fill::clear(&puzzle)? } else { fill::without_placeholders(&puzzle)? };
        Ok((puzzle, marks))
    }

    fn explain(&self, failure: Failure) -> anyhow::Error {
        let error = match failure {
            Failure::Impossible(_) | Failure::NoPangram(_) => {
                Exit::Nothing(failure.to_string()).into()
            }
            Failure::SharedRun(_) => {
                Exit::Nothing(format!("{failure}; --max-shared allows longer runs")).into()
            }
            Failure::Stopped(hardest) => {
                let names: Vec<String> = hardest.iter().map(Entry::name).collect();
                let seconds = self.filling.time().as_secs_f64();
                Exit::OutOfTime(format!(
                    "out of time after {seconds} s; the hardest entries are {}",
                    names.join(", ")
                ))
                .into()
            }
            other => anyhow!(other),
        };
        error.context(files::name(&self.grid))
    }
}

fn say_dropped(before: &Puzzle, filled: &Puzzle) {
    let [had, has] = [before, filled]
        .map(|puzzle| puzzle.entries().iter().filter(|entry| entry.has_clue()).count());
    if had > has {
        say!("Dropped {}, written for other answers.", count(had - has, "clue"));
    }
}
