//! What `fill` and `grid` have in common: their flags, and what they do with a filled grid.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use blanks::construct::fill::{Filled, Options};
use blanks::construct::{ClueSources, borrow_clues};
use blanks::puzzle::{Draft, Puzzle};
use blanks::words::{Mark, WordList, shared_roots};

use super::flags::{at_least_one, cores, parse_seconds, parse_seed};
use super::output::{Output, Writing, say_borrowed};
use crate::console::count;
use crate::files;
use crate::lists::Lists;
use crate::start::Start;

/// The time that a search for one grid may take without `--timeout`.
const USUAL_TIMEOUT: Duration = Duration::from_secs(60);
/// The lowest-scoring words that a summary names.
const WEAKEST_NAMED: usize = 6;
/// The most words, or pairs of words, in one remark, so that it stays a line or two.
const MAX_NAMED: usize = 12;

#[derive(clap::Args)]
pub struct Filling {
    #[command(flatten)]
    lists: Lists,
    /// The longest run of letters that two entries may share
    #[arg(long, value_name = "N", default_value_t = Options::default().max_shared, value_parser = at_least_one)]
    max_shared: usize,
    /// Forbid two answers with one root, which are otherwise only avoided
    #[arg(long)]
    distinct_roots: bool,
    /// The same seed gives the same grid
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true, default_value_t = 0)]
    seed: u64,
    /// Give up after this long [default: 60, or never in a search for every fill]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub timeout: Option<Duration>,
    /// The most threads to use, which never changes the result [default: one for each core]
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    threads: Option<usize>,
    /// Write a puzzle file, a PDF or an HTML page instead of printing the grid
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// Keep the clue bank's clues out of OUT
    #[arg(long)]
    no_clues: bool,
    #[command(flatten)]
    writing: Writing,
}

impl Filling {
    /// The lists to fill from. With the built-in words, `--lang` is only that of the headings.
    pub fn lists(&self) -> Lists {
        self.lists.clone().in_language(self.writing.common.lang)
    }

    /// The lists to complete a grid from. One that says its language is filled in that.
    pub fn lists_for(&self, start: &Start, path: &Path) -> Result<Lists> {
        let named = self.lists();
        let lists = named.clone().for_puzzle(start.puzzle());
        // English words would be written around such letters as if they had no accents.
        let answers =
            start.puzzle().grid().cells().iter().filter_map(|cell| cell.answer.as_deref());
        if lists != named || answers.clone().any(|answer| !answer.is_ascii()) {
            lists.check_language().with_context(|| files::name(path))?;
        }
        lists.say_if_folded(answers);
        Ok(lists)
    }

    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.seed = self.seed;
        options.min_score = self.lists.min_score();
        options.max_shared = self.max_shared;
        options.distinct_roots = self.distinct_roots;
        options.threads = self.threads.unwrap_or_else(cores);
        options
    }

    /// The time that a search for one grid may take.
    pub fn time(&self) -> Duration {
        self.timeout.unwrap_or(USUAL_TIMEOUT)
    }

    /// Checks OUT, which must be neither a list nor the grid's file.
    pub fn prepare(&self, grid: Option<&Path>) -> Result<Option<Output<'_>>> {
        self.writing
            .prepare(self.output.as_deref(), &Vec::from_iter(self.lists.paths().chain(grid)))
    }

    /// The puzzle with the clues that can be found for it, and running the way that its language does.
    pub fn clued(&self, puzzle: &Puzzle, words: &WordList) -> Result<Puzzle> {
        let sources = if self.no_clues { ClueSources::List } else { ClueSources::ListAndBank };
        let borrowed = borrow_clues(puzzle, words, sources)?;
        if borrowed.listed > 0 {
            say!("Took {} from your word list.", count(borrowed.listed, "clue"));
        }
        say_borrowed(&borrowed.answers);
        if borrowed.lacking > 0 {
            say!("Left {} blank, for you to write.", count(borrowed.lacking, "clue"));
        }
        Ok(borrowed.puzzle.suited_to(words.alphabet())?)
    }

    /// Says how good a fill is.
    pub fn summarise(&self, Filled { mut words, mut weak, puzzle, cut_short, .. }: Filled) {
        if words.is_empty() {
            say!("The grid was already full; --clear fills its pattern afresh.");
            return;
        }
        words.sort_by_key(|&(_, score)| score);
        let answers = answers(&puzzle);
        say_scores(&words, answers.len());
        if puzzle.alphabet() == Default::default() {
            say_shared_roots(&words, &answers);
        }
        let mild: Vec<&str> = words
            .iter()
            .map(|(word, _)| word.as_str())
            .filter(|word| self.lists.is_builtin() && is_mild(word))
            .collect();
        if !mild.is_empty() {
            say!("No fill exists without words that are not for a classroom: {}.", mild.join(", "));
        }
        weak.retain(|word| !mild.contains(&word.as_str()));
        if cut_short {
            say!(
                "The timeout cut short the search for better words, so this seed may give another fill."
            );
        } else if !weak.is_empty() {
            let others = if weak.len() > MAX_NAMED { ", and others" } else { "" };
            weak.truncate(MAX_NAMED);
            say!("No fill was found without weak words: {}{others}.", weak.join(", "));
        }
    }
}

/// Every word in the grid, whether it was given or chosen.
fn answers(puzzle: &Puzzle) -> Vec<String> {
    let grid = puzzle.grid();
    let entries = Draft::numbered(grid.clone()).entries;
    entries.iter().filter_map(|entry| grid.spell(&entry.cells, entry.direction)).collect()
}

/// `chosen` has the filler's words with their scores, the weakest first.
fn say_scores(chosen: &[(String, u32)], answer_count: usize) {
    let mean = chosen.iter().map(|&(_, score)| f64::from(score)).sum::<f64>() / chosen.len() as f64;
    let best = chosen.last().map_or(0, |&(_, score)| score);
    let below_the_best = chosen.iter().take_while(|&&(_, score)| score < best);
    let weakest: Vec<String> =
        below_the_best.take(WEAKEST_NAMED).map(|(word, score)| format!("{word} {score}")).collect();
    let given = match answer_count.saturating_sub(chosen.len()) {
        0 => String::new(),
        given => format!(", not counting the {given} given"),
    };
    let named = if weakest.is_empty() {
        String::new()
    } else {
        format!(" Weakest: {}", weakest.join(", "))
    };
    say!("Mean score {mean:.1} over {}{given}.{named}", count(answer_count, "word"));
}

/// A pair of given words is the constructor's own doing, and is not named.
fn say_shared_roots(chosen: &[(String, u32)], answers: &[String]) {
    let is_chosen = |at: usize| chosen.iter().any(|(word, _)| *word == answers[at]);
    let pairs: Vec<String> = shared_roots(answers)
        .into_iter()
        .filter(|&(a, b)| is_chosen(a) || is_chosen(b))
        .take(MAX_NAMED)
        .map(|(a, b)| format!("{} and {}", answers[a], answers[b]))
        .collect();
    if !pairs.is_empty() {
        say!("These share a root, which --distinct-roots forbids: {}.", pairs.join(", "));
    }
}

pub fn is_mild(word: &str) -> bool {
    Mark::of(&word.to_ascii_lowercase()).is_some()
}
