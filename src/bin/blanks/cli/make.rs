//! `blanks make`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use blanks::construct::layout::MAX_WORDS;
use blanks::construct::sheet::{self, Clues, Kind, Made, Maker, Order, PACK_SIZE, Pack, Sheet};
use blanks::notice::{Hint, Notice};
use blanks::pictures::Picture;
use blanks::solve::Progress;
use blanks::words::{Lesson, Term};

use super::flags::parse_seconds;
use super::list::{self, ListFlags};
use super::order::{OrderFlags, kinds_that};
use super::output::{Output, Writing, say_borrowers};
use crate::console::{self, Meter, count};
use crate::exit::Exit;
use crate::export::Target;
use crate::prose::sheet::Destination;
use crate::{files, prose};

const EXAMPLES: &str = "\
LIST is a spreadsheet, a document, CSV, a flashcard export, or typed lines such as
'word - clue'. '-' is standard input.

Examples:
  blanks make week.csv --check                how it is read
  blanks make week.csv                        a preview
  blanks make week.xlsx -o week.pdf --answers --word-bank
  blanks make spelling.txt --kind search -o week.pdf --versions 3 --answers-to keys.pdf
  blanks make spelling.txt --pack --level all -o week.pdf
  blanks make cvc.txt --kind match --pictures --style early -o match.pdf
  blanks make year.xlsx --sheet all --kind search --large --title 'Word fun' -o book.pdf
  blanks make week.csv -o week.html           to play in a browser
  blanks make week.csv -o week.html --hand-in --allow check
  blanks make week.csv -o week.zip --to scorm
  blanks make week.txt -o week.ipuz --title 'Week 5' --max-size 15x15";

/// The most rejected rows that one message names.
const MAX_NAMED: usize = 10;
/// The most lists in a book.
const MAX_LISTS: usize = 500;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The words and their clues. Several lists make a book
    #[arg(value_name = "LIST", required = true)]
    lists: Vec<PathBuf>,
    /// Write a PDF, a page to play (.html), a picture of the grid or a puzzle file instead of showing a preview
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Print each answer and clue as it was read, and make nothing
    #[arg(long)]
    check: bool,
    /// The title of the sheet or the book [default: the line above the list, if there is one]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Stop improving the grids after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    timeout: Duration,
    #[command(flatten)]
    writing: Writing,
    #[command(flatten)]
    ordering: OrderFlags,
    #[command(flatten)]
    listing: ListFlags,
}

/// A list that has been read.
struct List {
    /// What messages call it: its file, with its sheet if the file gives several lists.
    name: PathBuf,
    /// What a book calls it if it has no title.
    fallback_title: String,
    lesson: Lesson,
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut meter = Meter::start();
        let output = if self.check { None } else { self.prepare()? };
        let lists = self.read_lists()?;
        if self.check {
            return Ok(());
        }
        let messages = self.ordering.messages.len();
        if messages > 1 && messages != lists.len() {
            bail!(
                "give one --message, or one for each list; there are {messages} for {}",
                count(lists.len(), "list")
            );
        }
        let mut chapters = Vec::new();
        for (at, list) in lists.iter().enumerate() {
            let progress = |share: f32| (at as f32 + share) / lists.len() as f32;
            let made = self
                .make(list, self.order_for(list, at), &mut meter, progress)
                .with_context(|| files::name(&list.name))?;
            if made.sheets.is_empty() && self.is_book() && self.ordering.partial {
                files::warn(&list.name, &made.rejected[..made.rejected.len().min(MAX_NAMED)]);
                say!(
                    "{}: this list gives no sheet, and is left out of the book",
                    list.name.display()
                );
            } else {
                chapters.push(self.accept(made, list)?);
            }
        }
        if chapters.is_empty() {
            bail!(Exit::Nothing("no list gives a sheet, so nothing was made".into()));
        }
        match output {
            Some(output) if self.is_book() => {
                let usual = stem(if self.lists.len() == 1 { &self.lists[0] } else { output.path });
                output.write_book(self.title.as_ref().unwrap_or(&usual), &chapters)?;
            }
            Some(output) => output.write_sheets(&chapters[0], &Progress::default())?,
            None => self.preview(&chapters.concat())?,
        }
        match &chapters[..] {
            [sheets] if !self.is_book() => say!("{}", prose::sheet::summary(sheets)),
            _ => say!(
                "A book of {}, with {}.",
                count(chapters.len(), "list"),
                count(chapters.concat().len(), "sheet")
            ),
        }
        Ok(())
    }

    fn is_book(&self) -> bool {
        self.lists.len() > 1 || self.listing.wants_every_sheet()
    }

    fn order(&self) -> Order {
        let mut order =
            self.ordering.order(self.writing.common.lang, self.writing.common.word_bank);
        order.layout.quick = self.is_book();
        order.suit_to(self.writing.common.theme());
        order
    }

    /// Reads every list before any is laid out, and says how each was read.
    fn read_lists(&self) -> Result<Vec<List>> {
        let mut lists = Vec::new();
        for path in &self.lists {
            for (sheet, mut lesson) in self.listing.read_each(path, self.writing.common.lang)? {
                let name = sheet
                    .as_ref()
                    .map_or(path.clone(), |sheet| format!("{} ({sheet})", path.display()).into());
                say!("{}: {}", name.display(), list::summary(&lesson));
                list::load_pictures(&mut lesson, path);
                if self.check {
                    files::warn_of_each(&name, &lesson.warnings);
                } else {
                    files::warn(&name, &lesson.warnings);
                }
                if !self.check && !self.ordering.partial && !lesson.rejected.is_empty() {
                    let refusal = self.refusal(&lesson.rejected, &lesson.terms);
                    return Err(refusal).with_context(|| files::name(&name));
                }
                files::warn(&name, &lesson.rejected);
                let list =
                    List { name, fallback_title: sheet.unwrap_or_else(|| stem(path)), lesson };
                if self.check {
                    self.show_terms(&list)?;
                }
                lists.push(list);
                if lists.len() > MAX_LISTS {
                    bail!("a book has at most {MAX_LISTS} lists");
                }
            }
        }
        Ok(lists)
    }

    /// Prints the terms, and names those that this kind of sheet could not use.
    fn show_terms(&self, List { name, lesson, .. }: &List) -> Result<()> {
        super::question::offer_sections(lesson);
        let line = |term: &Term| {
            let parts =
                term.picture.as_ref().map(Picture::as_text).into_iter().chain(term.clue.clone());
            format!("{}\t{}\n", term.answer, Vec::from_iter(parts).join(" "))
        };
        console::print(&lesson.terms.iter().map(line).collect::<String>())?;
        if lesson.terms.len() > MAX_WORDS {
            say!("warning: {}: a sheet has at most {MAX_WORDS} words", name.display());
            return Ok(());
        }
        for kind in self.ordering.kinds() {
            let mut order = self.order();
            order.kind = kind;
            let unusable = sheet::unusable_rows(&lesson.terms, &order)?;
            if !unusable.is_empty() {
                say!("warning: {}: {}", name.display(), self.refusal(&unusable, &lesson.terms));
            }
        }
        Ok(())
    }

    fn preview(&self, sheets: &[Sheet]) -> std::io::Result<()> {
        let language = self.writing.common.lang.unwrap_or_default();
        let is_terminal = std::io::stdout().is_terminal();
        let destination = if is_terminal { Destination::Terminal } else { Destination::Pipe };
        let previews =
            sheets.iter().map(|sheet| prose::sheet::preview(sheet, language, destination));
        console::print(&previews.collect::<Vec<_>>().join("\n"))
    }

    /// Checks the flags against the kinds, and the file that is to be written.
    fn prepare(&self) -> Result<Option<Output<'_>>> {
        let inputs: Vec<&Path> = self.lists.iter().map(PathBuf::as_path).collect();
        let output = self.writing.prepare(self.output.as_deref(), &inputs)?;
        self.ordering.check()?;
        let Some(output) = output else { return Ok(None) };
        let kinds = self.ordering.kinds();
        if !output.has_pages() && self.ordering.versions > 1 {
            bail!("only a PDF can hold several --versions");
        } else if !output.has_pages() && (self.is_book() || !self.order().is_for_one_sheet()) {
            bail!("only a PDF can hold several sheets, as a pack, a book and --level all have");
        }
        if let Some(kind) =
            kinds.iter().find(|kind| !kind.activity().can_be(form_of(output.target)))
        {
            bail!("--kind {} can be written only as {}", kind.activity().name, forms_of(*kind));
        }
        let has_key = |kind: &Kind| kind.activity().can_be(sheet::Output::Key);
        if output.has_key_file() && !kinds.is_empty() && !kinds.iter().any(has_key) {
            bail!("--answers-to is only for {}", kinds_that(|kind| has_key(&kind)));
        }
        Ok(Some(output))
    }

    /// What to make of the list at some place among all.
    fn order_for(&self, list: &List, at: usize) -> Order {
        let mut order = self.order();
        if let Some(message) = self.ordering.messages.get(at) {
            order.message.clone_from(message);
        }
        order.title = match (&self.title, list.lesson.title.as_str()) {
            (_, "") if self.is_book() => list.fallback_title.clone(),
            (Some(title), _) if !self.is_book() => title.clone(),
            (_, title) => title.into(),
        };
        order
    }

    /// `progress` turns a share of this list's work into a share of all.
    fn make(
        &self,
        list: &List,
        order: Order,
        meter: &mut Meter,
        progress: impl Fn(f32) -> f32,
    ) -> Result<Made> {
        let mut maker = Maker::new(&list.lesson.terms, order)?;
        loop {
            if meter.elapsed() >= self.timeout {
                maker.hurry();
            }
            if maker.step()? {
                meter.clear();
                return Ok(maker.best()?);
            }
            meter.show("Laying out", progress(maker.progress()));
        }
    }

    /// Says what became of the words, and gives the sheets if they are what was asked for.
    fn accept(&self, made: Made, List { name, lesson, .. }: &List) -> Result<Vec<Sheet>> {
        let OrderFlags { partial, max_size, .. } = self.ordering;
        if !made.rejected.is_empty() && !partial {
            return Err(self.refusal(&made.rejected, &lesson.terms))
                .with_context(|| files::name(name));
        }
        say_borrowers(&made.borrowed);
        let is_whole = self.order().can_do_without(&made.left_out);
        let missing = count(made.left_out.len(), "word");
        if made.cut_short && !is_whole {
            bail!(Exit::OutOfTime(format!("out of time, with {missing} not placed")));
        } else if made.cut_short {
            say!("The timeout cut short the search, so this seed may give another grid.");
        }
        // Notes are about sheets, and there will be none unless they are whole.
        let notes = made.notes.iter().filter(|_| is_whole);
        for notice in made.rejected.iter().chain(&made.left_out).chain(notes) {
            say!("{}: {}", name.display(), prose::notice::sentence(notice));
        }
        let suggests = |hint| made.left_out.iter().any(|notice| notice.hint == Some(hint));
        let is_made = |kind: &Kind| made.sheets.iter().any(|sheet| sheet.kind() == *kind);
        let mut unmade = self.ordering.kinds();
        unmade.retain(|kind| !is_made(kind));
        let has_others = !made.sheets.is_empty();
        if partial && has_others {
            for kind in unmade.drain(..) {
                let kind = kind.activity().name;
                say!("{}: this list gives no {kind} sheet, so that is left out", name.display());
            }
        }
        let unmade = unmade.first();
        let has_grid = unmade.is_none_or(|kind| kind.activity().squares().is_some());
        let shortfall = if made.sheets.is_empty() && has_grid && !made.lacks_versions {
            "no word could be placed".into()
        } else if let Some(kind) = unmade.filter(|_| !has_grid || is_whole && !made.lacks_versions)
        {
            let remedy = if has_others { "; --partial makes the other kinds" } else { "" };
            let kind = kind.activity().name;
            format!("this list gives no {kind} sheet, so nothing was made{remedy}")
        } else if !is_whole {
            let islands =
                suggests(Hint::AllowIslands).then_some("--islands lets words stand apart");
            let lacks_room = suggests(Hint::AllowLargerGrid) && max_size.is_some();
            let room = lacks_room.then_some("a larger --max-size gives more room");
            let remedies = islands.into_iter().chain(room).map(String::from);
            let remedies = self.remedies(remedies, &lesson.terms);
            format!("{missing} could not be placed, so nothing was made; {remedies}")
        } else if made.lacks_versions {
            let grids = made.sheets.iter().filter(|sheet| sheet.puzzle().is_some()).count();
            let found = if grids > 0 {
                count(grids, "different grid")
            } else {
                count(made.sheets.len(), "different sheet")
            };
            format!("this list gave only {found}, so nothing was made")
        } else {
            if let Some(pieces @ 2..) = made.sheets.iter().map(Sheet::pieces).max() {
                say!(
                    "{}: not every word could cross the others, so a grid is in {pieces} pieces",
                    name.display()
                );
            }
            let kinds = Kind::ALL.iter().filter(|kind| is_made(kind)).count();
            if self.order().pack == Some(Pack::Suited) && kinds < PACK_SIZE {
                say!(
                    "{}: only {kinds} kinds of sheet suit this list; more words or clues give more",
                    name.display()
                );
            }
            return Ok(made.sheets);
        };
        bail!(Exit::Nothing(if self.is_book() {
            format!("{}: {shortfall}", name.display())
        } else {
            shortfall
        }))
    }

    /// The error for some rows that cannot be used, with the ways to go on.
    fn refusal(&self, rejected: &[Notice], terms: &[Term]) -> anyhow::Error {
        let mut causes = prose::notice::sentences(&rejected[..rejected.len().min(MAX_NAMED)]);
        if rejected.len() > MAX_NAMED {
            causes.push(format!("and {} more", rejected.len() - MAX_NAMED));
        }
        let lacks_clues = rejected.iter().any(|notice| notice.hint == Some(Hint::WriteClue));
        let remedy = lacks_clues.then(|| {
            kinds_that(|kind| {
                kind.activity().squares().is_some() && kind.activity().clues == Clues::Unused
            }) + " need no clues"
        });
        anyhow::anyhow!("{}. {}", causes.join("; "), self.remedies(remedy, terms))
    }

    /// The ways to go on: those that the caller knows, and `--partial` if that would leave something.
    fn remedies(&self, known: impl IntoIterator<Item = String>, terms: &[Term]) -> String {
        let mut remedies = Vec::from_iter(known);
        if self.works_in_part(terms).unwrap_or(false) {
            remedies.push("--partial goes on without them".into());
        } else if remedies.is_empty() {
            let other_kind = "--kind chooses another kind of sheet";
            return format!("{other_kind}, since without them there would be none");
        }
        remedies.join(", and ")
    }

    /// Whether `--partial` would give any sheet. A row that can be used may still find no
    /// place, so only a quick try can tell.
    fn works_in_part(&self, terms: &[Term]) -> Result<bool> {
        let mut order = self.order();
        order.partial = true;
        order.versions = 1;
        let mut maker = Maker::new(terms, order)?;
        maker.hurry();
        while !maker.step()? {}
        Ok(!maker.best()?.sheets.is_empty())
    }
}

fn form_of(target: Target) -> sheet::Output {
    match target {
        Target::Html | Target::Scorm => sheet::Output::Page,
        Target::Pdf => sheet::Output::Print,
        Target::Svg | Target::Png => sheet::Output::Image,
        _ => sheet::Output::PuzzleFile,
    }
}

/// What a kind that is no puzzle file can be written as.
fn forms_of(kind: Kind) -> &'static str {
    let can_be = |output| kind.activity().can_be(output);
    match (can_be(sheet::Output::Print), can_be(sheet::Output::Page)) {
        _ if can_be(sheet::Output::Image) => "a PDF, SVG, PNG or HTML page",
        (true, true) => "a PDF or an HTML page",
        (true, false) => "a PDF",
        (false, _) => "an HTML page",
    }
}
