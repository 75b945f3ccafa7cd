//! `blanks lint`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use blanks::construct::fill::without_placeholders;
use blanks::construct::lint::{self, Problem, Report};
use blanks::puzzle::Puzzle;
use blanks::words::WordList;
use serde_json::{Value, json};

use super::flags::{Key, Style};
use crate::console::{self, count};
use crate::exit::Exit;
use crate::files;
use crate::lists::Lists;
use crate::prose;
use crate::start::{self, Start};
use crate::store::{self, draft};

const EXAMPLES: &str = "\
It exits 1 if there is a problem, but not for what is only worth a look. With --words, a word that
scores under 35 is a problem, unless --min-score says otherwise.

Examples:
  blanks lint mine.ipuz
  blanks lint cryptic.puz --style british --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A puzzle in any format, or a text grid
    file: PathBuf,
    /// The rules to hold it to [default: as the editor last did, or american]
    #[arg(long, ignore_case = true)]
    style: Option<Style>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lists: Lists,
    /// The language of the puzzle, as for `make` [default: as the file or your list says]
    #[arg(long, value_name = "CODE")]
    lang: Option<blanks::Language>,
    #[command(flatten)]
    key: Key,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let start = start::grid_or_puzzle(&self.file)?;
        let lists = self.lists.clone().in_language(self.lang).for_puzzle(start.puzzle());
        let cells = start.puzzle().grid().cells();
        lists.say_if_folded(cells.iter().filter_map(|cell| cell.answer.as_deref()));
        let words = match lists.language_without_words() {
            Some(language) => WordList::empty(language),
            None => lists.load(WordList::builtin)?,
        };
        let puzzle = match start {
            Start::Typed(grid) => grid.read_in(words.alphabet())?,
            Start::File(opened) => {
                files::warn(&self.file, &opened.warnings);
                without_placeholders(&self.key.apply(opened.puzzle, &self.file)?)?
            }
        };
        let mut options = lint::Options::default();
        options.style = self.style();
        options.min_score = self.lists.passing_score();
        let report = lint::lint(&puzzle, &words, &options);
        console::print(&if self.json {
            format!("{}\n", as_json(&puzzle, &report))
        } else {
            as_text(&report)
        })?;
        if !report.problems.is_empty() {
            bail!(Exit::Nothing(String::new()));
        }
        Ok(())
    }

    fn style(&self) -> lint::Style {
        if let Some(style) = self.style {
            return style.into();
        }
        let setup = store::home().and_then(|home| draft::remembered_setup(&home, &self.file));
        let Some(style) = setup.and_then(|setup| setup.style) else { return Default::default() };
        console::say(&format!("Checking it as {}, the style that it was edited in.", style.name()));
        style
    }
}

fn as_text(Report { counts, problems, notes, .. }: &Report) -> String {
    let mut lines = prose::lint::counts(counts);
    lines.push(if problems.is_empty() {
        "\nNo problems.".into()
    } else {
        format!("\n{}:", count(problems.len(), "problem"))
    });
    let line = |problem: &Problem| format!("{}: {}", problem.rule.name(), problem.message);
    lines.extend(problems.iter().map(line));
    if !notes.is_empty() {
        lines.push("\nWorth a look:".into());
        lines.extend(notes.iter().map(line));
    }
    lines.join("\n") + "\n"
}

fn as_json(puzzle: &Puzzle, Report { counts, problems, notes, .. }: &Report) -> Value {
    let problem = |problem: &Problem| {
        let entries: Value =
            problem.entries.iter().map(|&id| puzzle.entries()[id].name()).collect();
        json!({"rule": problem.rule.name(), "message": problem.message, "entries": entries})
    };
    json!({
        "words": counts.words,
        "blocks": counts.blocks,
        "mean_length": counts.mean_length,
        "lengths": counts.lengths,
        "missing_letters": counts.missing_letters,
        "mean_score": counts.mean_score,
        "unlisted": counts.unlisted,
        "problems": problems.iter().map(problem).collect::<Value>(),
        "notes": notes.iter().map(problem).collect::<Value>(),
    })
}
