//! `blanks fill`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use blanks::construct::borrow_clues;
use blanks::construct::fill::{self, Failure, Filled, Options};
use blanks::format::{self, MAX_FILE_BYTES};
use blanks::puzzle::{Draft, Entry, Pos, Puzzle};
use blanks::solve::Progress;
use blanks::words::{Mark, WordList};

use super::flags::{Key, cores, parse_seconds, parse_seed};
use super::output::{Writing, say_borrowed};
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
    /// Use only the grid's pattern, not its letters, clues or credits
    #[arg(long)]
    clear: bool,
    /// List the words that can go in one entry, such as 17a, instead of filling
    #[arg(long, value_name = "ENTRY", conflicts_with = "output")]
    suggest: Option<String>,
    /// Write a puzzle file, a PDF or an HTML page instead of printing the grid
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

impl Args {
    pub fn run(self) -> Result<()> {
        let mut meter = Meter::start();
        let inputs: Vec<&Path> =
            [&self.grid].into_iter().chain(&self.words).map(PathBuf::as_path).collect();
        let output = self.writing.prepare(self.output.as_deref(), &inputs)?;
        let puzzle = self.grid()?;
        let own = self.words.as_deref().map(|path| files::dictionary(Some(path))).transpose()?;
        let mut options = Options::default();
        (options.seed, options.min_score, options.max_shared) =
            (self.seed, self.min_score, self.max_shared);
        options.threads = self.threads.unwrap_or_else(cores);
        if let Some(name) = &self.suggest {
            return self.suggest(&puzzle, name, own, &options, &meter);
        }
        let watch = |share| {
            meter.show("Filling, best so far", share);
            meter.elapsed() < self.timeout
        };
        let result = match &own {
            Some(words) => fill::fill(&puzzle, words, &options, watch),
            None => fill::fill_builtin(&puzzle, &options, watch),
        };
        drop(meter);
        let filled = result.map_err(|failure| self.explain(failure))?;
        match output {
            Some(output) => {
                output.write(&with_clues(&puzzle, &filled.puzzle)?, &Progress::default())?
            }
            None => console::print(&grid_text(&filled.puzzle))?,
        }
        summarise(filled, own.is_none());
        Ok(())
    }

    fn suggest(
        &self,
        puzzle: &Puzzle,
        name: &str,
        own: Option<WordList>,
        options: &Options,
        meter: &Meter,
    ) -> Result<()> {
        let entry =
            choose(puzzle, name).map_err(|fault| anyhow!("{}: {fault}", self.grid.display()))?;
        let words = own.clone().unwrap_or_else(WordList::builtin_clean);
        let mut found =
            fill::suggestions(puzzle, entry, &words, options, || meter.elapsed() < self.timeout)
                .map_err(|failure| self.explain(failure))?;
        if !found.dead.is_empty() {
            let names: Vec<String> = found.dead.iter().take(5).map(Entry::name).collect();
            files::warn(
                &self.grid,
                &[format!("no word fits {}, so the grid has no fill as it is", names.join(" or "))],
            );
        }
        if found.words.is_empty() {
            bail!(Exit::Nothing(format!("no word fits {}", puzzle.entries()[entry].name())));
        }
        if own.is_none() {
            found.words.sort_by_cached_key(|(word, _)| is_mild(word));
        }
        Ok(console::print(
            &found.words.iter().flat_map(|(word, _)| [word, "\n"]).collect::<String>(),
        )?)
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
        Ok(if self.clear { fill::clear(&puzzle) } else { fill::without_placeholders(&puzzle) }?)
    }

    fn explain(&self, failure: Failure) -> anyhow::Error {
        let error = match failure {
            Failure::Impossible(_) => {
                Exit::Nothing(failure.to_string().replace("max_shared", "--max-shared")).into()
            }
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

fn with_clues(before: &Puzzle, filled: &Puzzle) -> Result<Puzzle> {
    let has_clue =
        |entry: &&Entry| entry.clue.as_ref().is_some_and(|clue| !clue.spans().is_empty());
    let [had, has] =
        [before, filled].map(|puzzle| puzzle.entries().iter().filter(has_clue).count());
    if had > has {
        say!("Dropped {}, written for other answers.", count(had - has, "clue"));
    }
    let borrowed = borrow_clues(filled)?;
    say_borrowed(&borrowed.answers);
    if borrowed.lacking > 0 {
        say!("Left {} blank, for you to write.", count(borrowed.lacking, "clue"));
    }
    Ok(borrowed.puzzle)
}

fn is_mild(word: &str) -> bool {
    Mark::of(&word.to_ascii_lowercase()).is_some()
}

fn summarise(Filled { mut words, puzzle, cut_short, .. }: Filled, builtin: bool) {
    if words.is_empty() {
        return say!("The grid was already full; --clear fills its pattern afresh.");
    }
    let mean = words.iter().map(|&(_, score)| f64::from(score)).sum::<f64>() / words.len() as f64;
    words.sort_by_key(|&(_, score)| score);
    let weakest: Vec<String> =
        words.iter().take(6).map(|(word, score)| format!("{word} {score}")).collect();
    let all = Draft::numbered(puzzle.grid().clone()).entries.len();
    let given = if all > words.len() {
        format!(", not counting the {} given", all - words.len())
    } else {
        String::new()
    };
    say!(
        "Mean score {mean:.1} over {}{given}. Weakest: {}",
        count(all, "word"),
        weakest.join(", ")
    );
    let mild: Vec<&str> =
        words.iter().map(|(word, _)| &**word).filter(|word| builtin && is_mild(word)).collect();
    if !mild.is_empty() {
        say!("No fill exists without words that are not for a classroom: {}.", mild.join(", "));
    }
    if cut_short {
        say!(
            "The timeout cut short the search for better words, so this seed may give another fill."
        );
    }
}
