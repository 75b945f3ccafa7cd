//! `blanks make`.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use blanks::construct::layout::MAX_WORDS;
use blanks::construct::sheet::{self, Made, Maker, Order, Sheet};
use blanks::construct::word_search;
use blanks::puzzle::Puzzle;
use blanks::solve::Progress;
use blanks::text::excerpt;
use blanks::words::{Expect, Term, bank};

use super::flags::{cores, parse_seconds, parse_seed, parse_size};
use super::list::{self, Listing};
use super::output::{Output, Writing, say_borrowed};
use crate::console::{self, Meter, count};
use crate::exit::Exit;
use crate::{files, prose};

const EXAMPLES: &str = "\
LIST is a spreadsheet, a document, CSV, a flashcard export, or typed lines such as
'word - clue'. '-' is standard input.

Examples:
  blanks make week.csv --check                how it is read
  blanks make week.csv                        a preview
  blanks make week.xlsx -o week.pdf --answers --word-bank
  blanks make spelling.txt --kind search -o week.pdf --versions 3 --answers-to keys.pdf
  blanks make week.csv -o week.html           to play in a browser
  blanks make week.txt -o week.ipuz --title 'Week 5' --max-size 15x15";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Kind {
    /// Clues to answer
    Crossword,
    /// Words to fit into the grid, with no clues
    FillIn,
    /// A word search, with no clues
    Search,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Directions {
    /// Across and down
    Easy,
    /// Also diagonally
    Medium,
    /// Also backwards and upwards
    Hard,
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The words and their clues
    list: PathBuf,
    /// Write a PDF, a page to play (.html), a picture of the grid or a puzzle file instead of showing a preview
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Print each answer and clue as it was read, and make nothing
    #[arg(long)]
    check: bool,
    /// The kind of sheet
    #[arg(long, default_value = "crossword", ignore_case = true)]
    kind: Kind,
    /// Which ways a word search's words run [default: medium]
    #[arg(long, ignore_case = true)]
    directions: Option<Directions>,
    /// The same seed gives the same puzzle
    #[arg(long, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true, default_value_t = 0)]
    seed: u64,
    /// The title [default: the line above the list, if there is one]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The largest grid, as width by height
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    max_size: Option<(usize, usize)>,
    /// Let words that cannot cross stand apart
    #[arg(long)]
    islands: bool,
    /// Give away this many letters
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    starters: usize,
    /// Make this many different sheets, labelled A, B and so on
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=26))]
    versions: u8,
    /// Go on without the words that cannot be placed
    #[arg(long)]
    partial: bool,
    /// Stop improving the grid after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    timeout: Duration,
    #[command(flatten)]
    writing: Writing,
    #[command(flatten)]
    listing: Listing,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut meter = Meter::start();
        let output = if self.check { None } else { self.prepare()? };
        let expect = if self.kind == Kind::Crossword { Expect::Clues } else { Expect::Words };
        let mut lesson = self.listing.read(&self.list, expect, self.writing.common.lang)?;
        say!("{}: {}", self.list.display(), list::summary(&lesson));
        files::warn(&self.list, &lesson.warnings);
        if self.check {
            let line = |term: &Term| {
                format!("{}\t{}\n", term.answer, term.clue.as_deref().unwrap_or_default())
            };
            return Ok(console::print(&lesson.terms.iter().map(line).collect::<String>())?);
        }
        // A list that is too long is refused below, without a search for its clues.
        if self.kind == Kind::Crossword && lesson.terms.len() <= MAX_WORDS {
            supply_clues(&mut lesson.terms).with_context(|| files::name(&self.list))?;
        }
        let title = self.title.as_ref().unwrap_or(&lesson.title);
        let made =
            self.make(&lesson.terms, title, &mut meter).with_context(|| files::name(&self.list))?;
        let mut sheets = self.accept(made)?;
        match output {
            Some(output) => {
                if self.kind == Kind::FillIn && output.target.format().is_some() {
                    let mut draft = sheets[0].puzzle.draft().clone();
                    draft.meta.notes = prose::sheet::by_length(&sheets[0]);
                    sheets[0].puzzle = Puzzle::new(draft)?;
                }
                output.write_sheets(&sheets, &Progress::default())?;
            }
            None => {
                let language = self.writing.common.lang.unwrap_or_default();
                let preview =
                    |sheet| prose::sheet::preview(sheet, language, std::io::stdout().is_terminal());
                console::print(&sheets.iter().map(preview).collect::<Vec<_>>().join("\n"))?;
            }
        }
        let summaries: Vec<String> = sheets.iter().map(prose::sheet::summary).collect();
        say!("{} Another --seed gives another grid.", summaries.join(" "));
        Ok(())
    }

    fn prepare(&self) -> Result<Option<Output<'_>>> {
        let output = self.writing.prepare(self.output.as_deref(), &[&self.list])?;
        let is_search = self.kind == Kind::Search;
        if self.directions.is_some() && !is_search {
            bail!("--directions is only for --kind search");
        } else if is_search && self.starters > 0 {
            bail!("a word search shows all its letters, so it has no --starters");
        } else if is_search
            && output.as_ref().is_some_and(|output| output.target.format().is_some())
        {
            bail!("a word search can be written only as a PDF, SVG, PNG or HTML page");
        } else if self.versions > 1 && output.as_ref().is_some_and(|output| !output.has_pages()) {
            bail!("only a PDF can hold several --versions");
        }
        Ok(output)
    }

    fn order(&self, title: &str) -> Order {
        let mut order = Order::default();
        order.kind = match self.kind {
            Kind::Crossword => sheet::Kind::Crossword,
            Kind::FillIn => sheet::Kind::FillIn,
            Kind::Search => sheet::Kind::Search,
        };
        order.directions = match self.directions {
            Some(Directions::Easy) => word_search::Directions::Easy,
            Some(Directions::Medium) | None => word_search::Directions::Medium,
            Some(Directions::Hard) => word_search::Directions::Hard,
        };
        (order.title, order.starters) = (title.into(), self.starters);
        (order.versions, order.partial) = (self.versions.into(), self.partial);
        let layout = &mut order.layout;
        (layout.seed, layout.max_size, layout.threads) = (self.seed, self.max_size, cores());
        (layout.islands, layout.language) = (self.islands, self.writing.common.lang);
        order
    }

    fn make(&self, terms: &[Term], title: &str, meter: &mut Meter) -> Result<Made> {
        let mut maker = Maker::new(terms, self.order(title))?;
        loop {
            if meter.elapsed() >= self.timeout {
                maker.hurry();
            }
            if maker.step()? {
                meter.clear();
                return Ok(maker.best()?);
            }
            meter.show("Laying out", maker.progress());
        }
    }

    /// Says what became of the words, and gives the sheets if they are what was asked for.
    fn accept(&self, made: Made) -> Result<Vec<Sheet>> {
        let is_whole = made.left_out.is_empty() || self.partial;
        let missing = count(made.left_out.len(), "word");
        if made.cut_short && !is_whole {
            bail!(Exit::OutOfTime(format!("out of time, with {missing} not placed")));
        } else if made.cut_short {
            say!("The timeout cut short the search, so this seed may give another grid.");
        }
        for (term, what) in made.left_out.iter().chain(&made.notes) {
            say!("{}: line {}: '{}' {what}", self.list.display(), term.line, excerpt(&term.answer));
        }
        let islands = if self.islands || self.kind == Kind::Search {
            ""
        } else {
            "--islands lets words stand apart, and "
        };
        let found = count(made.sheets.len(), "different grid");
        bail!(Exit::Nothing(match made.sheets.len() {
            0 => "no word could be placed".into(),
            _ if !is_whole => format!(
                "{missing} could not be placed, so nothing was made; {islands}--partial goes on without"
            ),
            some if some < self.versions.into() =>
                format!("this list gave only {found}, so nothing was made"),
            _ => return Ok(made.sheets),
        }))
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
        bail!(
            "{}{more}. --kind search and --kind fill-in need no clues",
            missing[..missing.len().min(10)].join("; ")
        );
    }
    say_borrowed(&borrowed);
    Ok(())
}
