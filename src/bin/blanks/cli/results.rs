//! `blanks results`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use blanks::homework::{Added, Found, Homework, Markbook, find_results};
use serde_json::{Value, json};

use super::output::{IfExists, check_place};
use crate::console::{self, count};
use crate::exit::Exit;
use crate::files;
use crate::prose::marks;

const EXAMPLES: &str = "\
Each FILE has pupils' result lines somewhere in it: a saved mailbox, a form's spreadsheet,
or the files that pupils saved. '-' is standard input.

Examples:
  blanks make week.csv -o week.html --hand-in
  blanks results week.html inbox.txt
  blanks results week.html replies/* -o marks.csv";

/// More lines that are passed over than this are only counted.
const MAX_NAMED: usize = 50;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The page, the SCORM package or the link that was sent out
    page: PathBuf,
    /// What the pupils sent back
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print everything as JSON
    #[arg(long)]
    json: bool,
    /// Write the table for a spreadsheet instead of printing it
    #[arg(short, long, value_name = "OUT.csv")]
    output: Option<PathBuf>,
    /// Replace OUT if it exists
    #[arg(long, requires = "output")]
    force: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reason {
    Repeat,
    Damaged,
    OtherPuzzle,
}

/// A line that has no row of its own.
struct PassedOver<'a> {
    reason: Reason,
    file: &'a Path,
    line: Option<usize>,
    name: Option<String>,
}

impl PassedOver<'_> {
    /// What is said of it, unless it is only a repeat.
    fn sentence(&self) -> Option<String> {
        let place = self.line.map(|line| format!("line {line}: ")).unwrap_or_default();
        let name = self.name.as_deref().unwrap_or_default();
        let cause = match self.reason {
            Reason::Repeat => return None,
            Reason::OtherPuzzle => format!("a result from {name} for another puzzle"),
            Reason::Damaged if name.is_empty() => {
                "a damaged result; ask for it again if it has no row".into()
            }
            Reason::Damaged => {
                format!("a damaged result, perhaps from {name}; ask for it again if it has no row")
            }
        };
        Some(format!("{}: {place}{cause}", self.file.display()))
    }

    fn to_json(&self) -> Value {
        json!({ "file": files::name(self.file), "line": self.line, "name": self.name })
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        self.check_output()?;
        let mut book = Markbook::new(self.homework()?);
        let mut passed_over = Vec::new();
        for file in &self.files {
            if file.is_dir() {
                bail!("{0} is a folder; name its files, as in {0}/*", file.display());
            }
            let found = find_results(&files::lesson(file)?).with_context(|| files::name(file))?;
            if found.is_empty() && self.files.len() > 1 {
                say!("{}: there is no result in this file", file.display());
            }
            passed_over.extend(found.into_iter().filter_map(|found| add(found, file, &mut book)));
        }
        say_passed_over(&passed_over);
        if self.json {
            console::print(&format!("{}\n", as_json(&book, &passed_over)))?;
        }
        if book.pupils() == 0 {
            bail!(Exit::Nothing("there is no result for this homework in that text".into()));
        }
        match &self.output {
            Some(path) => {
                let write = if self.force { files::replace } else { files::create };
                write(path, &marks::to_csv(&book)?)
                    .with_context(|| format!("{} was not written", path.display()))?;
                say!("{}", marks::summary(&book));
            }
            None if self.json => {}
            None => console::print(&marks::table(&book))?,
        }
        Ok(())
    }

    fn homework(&self) -> Result<Homework> {
        let typed = self.page.to_string_lossy();
        if typed.contains("://") && !self.page.exists() {
            return blanks::page::homework_in(typed.as_bytes()).context("the link");
        }
        blanks::page::homework_in(&files::lesson(&self.page)?)
            .with_context(|| files::name(&self.page))
    }

    fn check_output(&self) -> Result<()> {
        let Some(path) = &self.output else { return Ok(()) };
        let name = path.display();
        if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv")) {
            bail!("{name}: end the name with .csv");
        } else if self.files.iter().any(|input| files::are_same(input, path)) {
            bail!("{name} is an input, and would be replaced; choose another name");
        }
        check_place(path, if self.force { IfExists::Replace } else { IfExists::Refuse })
    }
}

/// Gives a result its row, or else says why it has none.
fn add<'a>(found: Found, file: &'a Path, book: &mut Markbook) -> Option<PassedOver<'a>> {
    let (reason, name) = match found.result {
        Err(damage) => (Reason::Damaged, damage.name),
        Ok(submission) => {
            let name = Some(submission.name.clone());
            match book.add(submission) {
                Added::New => return None,
                Added::Repeat => (Reason::Repeat, name),
                Added::OtherPuzzle => (Reason::OtherPuzzle, name),
            }
        }
    };
    Some(PassedOver { reason, file, line: found.line, name })
}

/// A mail often has its text twice, so the repeats are only summed up.
fn say_passed_over(lines: &[PassedOver]) {
    let sentences: Vec<String> = lines.iter().filter_map(PassedOver::sentence).collect();
    for sentence in sentences.iter().take(MAX_NAMED) {
        say!("{sentence}");
    }
    if sentences.len() > MAX_NAMED {
        say!("--json names the other {}.", count(sentences.len() - MAX_NAMED, "line"));
    }
    let repeats = lines.iter().filter(|line| line.reason == Reason::Repeat);
    let names: BTreeSet<&str> = repeats.clone().filter_map(|line| line.name.as_deref()).collect();
    if !names.is_empty() {
        let named = Vec::from_iter(names.into_iter().take(MAX_NAMED)).join(", ");
        say!("Passed over {}, from {named}.", count(repeats.count(), "repeat"));
    }
}

fn as_json(book: &Markbook, passed_over: &[PassedOver]) -> Value {
    let mut all = marks::to_json(book);
    let keys = [
        ("repeats", Reason::Repeat),
        ("damaged", Reason::Damaged),
        ("other_puzzles", Reason::OtherPuzzle),
    ];
    for (key, reason) in keys {
        let lines = passed_over.iter().filter(|line| line.reason == reason);
        all[key] = lines.map(PassedOver::to_json).collect();
    }
    all
}
