//! `blanks make`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use blanks::construct::layout::{MAX_WORDS, Options, Packer};
use blanks::puzzle::{Pos, Puzzle};
use blanks::solve::Progress;
use blanks::text::excerpt;
use blanks::words::{Expect, Term, bank};

use super::flags::{cores, parse_seconds, parse_seed};
use super::output::{Writing, say_borrowed};
use crate::console::{self, Meter, count};
use crate::exit::Exit;
use crate::files;

const EXAMPLES: &str = "\
LIST is CSV, TSV, .xlsx, or lines such as 'word clue', 'word - clue' or 'word: clue'.

Examples:
  blanks make week.csv                        a preview
  blanks make week.xlsx -o week.pdf --answers --word-bank
  blanks make week.txt -o week.ipuz --title 'Week 5' --max-size 15x15";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The words and their clues
    list: PathBuf,
    /// Write a PDF or a puzzle file instead of showing a preview
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The same seed gives the same puzzle
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true, default_value_t = 0)]
    seed: u64,
    /// The title [default: the line above the list, if there is one]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The largest grid, as width by height
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    max_size: Option<(usize, usize)>,
    /// Go on without the words that cannot be placed
    #[arg(long)]
    partial: bool,
    /// Stop improving the grid after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    timeout: Duration,
    #[command(flatten)]
    writing: Writing,
}

fn parse_size(text: &str) -> Result<(usize, usize), String> {
    match text.split_once(['x', 'X', '×']).map(|(width, height)| (width.parse(), height.parse())) {
        Some((Ok(width @ 1..), Ok(height @ 1..))) => Ok((width, height)),
        _ => Err("give a size such as 15x15".into()),
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut meter = Meter::start();
        let output = self.writing.prepare(self.output.as_deref(), &[&self.list])?;
        let mut lesson = files::lesson(&self.list, Expect::Clues)?;
        // A list that is too long is refused below, without a search for its clues.
        if lesson.terms.len() <= MAX_WORDS {
            supply_clues(&mut lesson.terms).with_context(|| files::name(&self.list))?;
        }
        let mut options = Options::default();
        (options.seed, options.max_size, options.threads) = (self.seed, self.max_size, cores());
        let mut packer =
            Packer::new(&lesson.terms, &options).with_context(|| files::name(&self.list))?;
        while !packer.step() && meter.elapsed() < self.timeout {
            meter.show("Laying out", packer.progress());
        }
        drop(meter);
        let layout = packer.best()?;
        if packer.progress() < 1.0 {
            if !layout.left_out.is_empty() && !self.partial {
                let missing = count(layout.left_out.len(), "word");
                bail!(Exit::OutOfTime(format!("out of time, with {missing} not placed")));
            }
            say!("The timeout cut short the search, so this seed may give another grid.");
        }
        for (term, why) in &layout.left_out {
            say!("{}: line {}: '{}' {why}", self.list.display(), term.line, excerpt(&term.answer));
        }
        let missing = count(layout.left_out.len(), "word");
        let mut draft = match layout.puzzle {
            Some(puzzle) if layout.left_out.is_empty() || self.partial => puzzle.draft().clone(),
            Some(_) => bail!(Exit::Nothing(format!(
                "{missing} could not be placed, so nothing was made; --partial goes on without"
            ))),
            None => bail!(Exit::Nothing("no word could be placed".into())),
        };
        draft.meta.title = self.title.unwrap_or(lesson.title);
        let puzzle = Puzzle::new(draft)?;
        match output {
            Some(output) => output.write(&puzzle, &Progress::default())?,
            None => console::print(&preview(&puzzle))?,
        }
        let grid = puzzle.grid();
        let crossings = grid.open().filter(|&pos| puzzle.entries_at(pos).len() == 2).count();
        let (words, crossings) =
            (count(puzzle.entries().len(), "word"), count(crossings, "crossing"));
        say!(
            "{words} in a {}x{} grid, with {crossings}. Another --seed gives another grid.",
            grid.width(),
            grid.height()
        );
        Ok(())
    }
}

/// Takes the missing clues from the bank, or names the lines that it cannot help.
fn supply_clues(terms: &mut [Term]) -> Result<()> {
    let (mut borrowed, mut missing) = (Vec::new(), Vec::new());
    for term in terms.iter_mut().filter(|term| term.clue.is_none()) {
        term.clue = bank::plain_clue(&term.answer).map(str::to_owned);
        match term.clue {
            Some(_) => borrowed.push(format!("{} (line {})", term.answer, term.line)),
            None => {
                missing.push(format!("line {}: '{}' has no clue", term.line, excerpt(&term.answer)))
            }
        }
    }
    if !missing.is_empty() {
        let more = if missing.len() > 10 {
            format!("; and {} more", missing.len() - 10)
        } else {
            String::new()
        };
        bail!("{}{more}", missing[..missing.len().min(10)].join("; "));
    }
    say_borrowed(&borrowed);
    Ok(())
}

fn preview(puzzle: &Puzzle) -> String {
    let grid = puzzle.grid();
    let mut lines =
        Vec::from_iter(Some(format!("{}\n", puzzle.meta().title)).filter(|title| title.len() > 1));
    for row in 0..grid.height() {
        let cells: Vec<&str> = (0..grid.width())
            .map(|col| grid[Pos::new(row, col)].answer.as_deref().unwrap_or("."))
            .collect();
        lines.push(cells.join(" "));
    }
    for (heading, ids) in puzzle.clue_lists() {
        lines.push(format!("\n{heading}"));
        lines.extend(
            ids.into_iter()
                .map(|id| &puzzle.entries()[id])
                .map(|e| format!("{:>3}. {}", e.label, e.full_clue().plain())),
        );
    }
    lines.join("\n") + "\n"
}
