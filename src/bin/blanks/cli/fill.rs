//! `blanks fill`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use blanks::construct::fill::{self, Failure, Filled, Options};
use blanks::format::{self, MAX_FILE_BYTES};
use blanks::puzzle::{Entry, Pos, Puzzle};
use blanks::solve::Progress;
use blanks::words::WordList;

use super::flags::{Key, cores, parse_seed};
use super::output::{Writing, borrow_clue, say_borrowed};
use crate::console::{self, Meter, count};
use crate::exit::Exit;
use crate::files;
use crate::line::crossword::choose;

const EXAMPLES: &str = "\
GRID is any puzzle file, or text with a row a line: # is a block, . is empty, letters are given.

Examples:
  blanks fill grid.txt --words list.dict --min-score 50
  blanks fill grid.txt --suggest 17a
  blanks fill old.puz --clear --seed 2 -o new.ipuz";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The grid to fill
    grid: PathBuf,
    /// The list to fill from, of words or WORD;SCORE lines, instead of the built-in one
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// Leave out the words that score less
    #[arg(long, value_name = "N", default_value_t = 0)]
    min_score: u32,
    /// The longest run of letters that two entries may share
    #[arg(long, value_name = "N", default_value_t = Options::default().max_shared, value_parser = at_least_one)]
    max_shared: usize,
    /// The same seed gives the same fill
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true, default_value_t = 0)]
    seed: u64,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    timeout: Duration,
    /// The most threads to use, which never changes the fill [default: one for each core]
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    threads: Option<usize>,
    /// Use only the grid's pattern, not its letters or clues
    #[arg(long)]
    clear: bool,
    /// List the words that can go in one entry, such as 17a, instead of filling
    #[arg(long, value_name = "ENTRY", conflicts_with = "output")]
    suggest: Option<String>,
    /// Write a puzzle file or a PDF instead of printing the grid
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    writing: Writing,
    #[command(flatten)]
    key: Key,
}

fn at_least_one(text: &str) -> Result<usize, String> {
    text.parse().ok().filter(|&number| number > 0).ok_or("give a whole number from 1".into())
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds".into())
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut meter = Meter::start();
        let output = self.writing.prepare(self.output.as_deref())?;
        let puzzle = self.grid()?;
        let words = match &self.words {
            Some(path) => files::dictionary(Some(path))?,
            None => WordList::builtin_clean(),
        };
        let mut options = Options::default();
        (options.seed, options.min_score, options.max_shared) =
            (self.seed, self.min_score, self.max_shared);
        options.threads = self.threads.unwrap_or_else(cores);

        if let Some(name) = &self.suggest {
            let entry = choose(&puzzle, name)
                .map_err(|fault| anyhow!("{}: {fault}", self.grid.display()))?;
            let found = fill::suggest(&puzzle, entry, &words, &options)
                .map_err(|failure| self.explain(failure))?;
            if found.is_empty() {
                return Err(Exit::Nothing(format!(
                    "no word fits {}",
                    puzzle.entries()[entry].name()
                ))
                .into());
            }
            return Ok(console::print(
                &found.iter().flat_map(|(word, _)| [word, "\n"]).collect::<String>(),
            )?);
        }
        let result = fill::fill(&puzzle, &words, &options, |share| {
            meter.show("Filling, best so far", share);
            meter.elapsed() < self.timeout
        });
        drop(meter);
        let filled = result.map_err(|failure| self.explain(failure))?;
        match output {
            Some(output) => output.write(&with_clues(&filled.puzzle)?, &Progress::default())?,
            None => console::print(&grid_text(&filled.puzzle))?,
        }
        summarise(filled);
        Ok(())
    }

    fn grid(&self) -> Result<Puzzle> {
        let (path, bytes): (&Path, _) = (&self.grid, files::read(&self.grid, MAX_FILE_BYTES)?);
        let puzzle = match fill::read_grid(&bytes) {
            Ok(puzzle) => puzzle,
            Err(as_grid) => match format::read(&bytes) {
                Ok(opened) => {
                    files::warn(path, &opened.warnings);
                    self.key.apply(opened.puzzle, path)?
                }
                Err(as_puzzle) => {
                    let text = blanks::text::decode(&bytes);
                    let first = text.split_whitespace().next().unwrap_or_default();
                    let typed = first.chars().all(|c| !c.is_control() && !"<{:(".contains(c))
                        && first != "##"
                        && !text.contains('\0');
                    return Err(if typed { as_grid } else { as_puzzle })
                        .with_context(|| files::name(path));
                }
            },
        };
        let mut draft = puzzle.draft().clone();
        for pos in puzzle.grid().open() {
            // Construction programs save an empty cell as one of these.
            let cell = &mut draft.grid[pos];
            cell.answer.take_if(|answer| {
                self.clear && cell.given.is_none() || ["-", "?", "_"].contains(&answer.as_str())
            });
        }
        if self.clear {
            draft.entries.clear();
        }
        Ok(Puzzle::new(draft)?)
    }

    fn explain(&self, failure: Failure) -> anyhow::Error {
        let error = match failure {
            Failure::Impossible(_) => Exit::Nothing(failure.to_string()).into(),
            Failure::Stopped(hardest) => {
                let names: Vec<String> = hardest.iter().map(Entry::name).collect();
                let seconds = self.timeout.as_secs_f64();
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

/// A row a line. A rebus stands in brackets.
fn grid_text(puzzle: &Puzzle) -> String {
    let grid = puzzle.grid();
    let cell = |pos: Pos| {
        let text = grid[pos].answer.as_deref().unwrap_or("#");
        let end = if pos.col + 1 == grid.width() { "\n" } else { "" };
        if text.chars().count() > 1 { format!("[{text}]{end}") } else { format!("{text}{end}") }
    };
    grid.positions().map(cell).collect()
}

fn with_clues(puzzle: &Puzzle) -> Result<Puzzle> {
    let (mut draft, mut borrowed, mut unclued) = (puzzle.draft().clone(), Vec::new(), 0);
    for (id, entry) in
        draft.entries.iter_mut().enumerate().filter(|(id, _)| puzzle.linked(*id).len() == 1)
    {
        if entry.clue.as_ref().is_none_or(|clue| clue.spans().is_empty()) {
            let answer = puzzle.answer(id).unwrap_or_default();
            let clue = borrow_clue(&answer);
            entry.clue = Some(clue.unwrap_or_default().into());
            borrowed.extend(clue.map(|_| answer));
            unclued += usize::from(clue.is_none());
        }
    }
    say_borrowed(&borrowed);
    if unclued > 0 {
        say!("Left {} blank, for you to write.", count(unclued, "clue"));
    }
    Ok(Puzzle::new(draft)?)
}

fn summarise(Filled { mut words, .. }: Filled) {
    if words.is_empty() {
        return say!("The grid was already full; --clear fills its pattern afresh.");
    }
    let mean = words.iter().map(|&(_, score)| f64::from(score)).sum::<f64>() / words.len() as f64;
    words.sort_by_key(|&(_, score)| score);
    let weakest: Vec<String> =
        words.iter().take(6).map(|(word, score)| format!("{word} {score}")).collect();
    say!(
        "Mean score {mean:.1} over {}. Weakest: {}",
        count(words.len(), "word"),
        weakest.join(", ")
    );
}
