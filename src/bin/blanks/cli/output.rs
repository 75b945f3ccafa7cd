//! Writing a puzzle to a file, for every command that does.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use blanks::Language;
use blanks::construct::sheet::{Case, Kind, Sheet, Theme};
use blanks::format::Format;
use blanks::notice::{Code, Notice};
use blanks::page::{self, Page};
use blanks::print::{self, Blank, Matter, Paper};
use blanks::puzzle::Puzzle;
use blanks::solve::Progress;
use clap::ValueEnum;

use super::page_flags::{PageFlags, as_homework};
use crate::console::count;
use crate::export::{self, Encoded, Target};
use crate::{files, fonts, prose};

/// More answers with borrowed clues than this are only counted.
const MAX_NAMED_ANSWERS: usize = 12;

#[derive(Clone, Copy, ValueEnum)]
enum PaperSize {
    A4,
    Letter,
}

#[derive(Clone, Copy, ValueEnum)]
enum StyleName {
    /// Black on white
    Plain,
    /// In colour
    Bright,
    /// With black between the words
    News,
    /// In a frame, with no line for a name
    Gift,
    /// Small letters in a typeface for young readers, large squares, and each picture beside its entry
    Early,
}

#[derive(Clone, Copy, ValueEnum)]
enum CaseName {
    Upper,
    Lower,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum BlankName {
    Name,
    Date,
    Class,
    Score,
    None,
}

#[derive(clap::Args)]
pub struct Writing {
    /// The format to write, if not the one that OUT's ending names
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    pub to: Option<Target>,
    #[command(flatten)]
    playing: PageFlags,
    #[command(flatten)]
    pub common: Printing,
}

#[derive(clap::Args)]
pub struct Printing {
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    /// PDF: add the answer key on its own page. SVG, PNG: show the answers
    #[arg(long)]
    answers: bool,
    /// Write the answer key to its own PDF, SVG or PNG
    #[arg(long, value_name = "FILE")]
    answers_to: Option<PathBuf>,
    /// PDF, HTML: list the answers alphabetically
    #[arg(long)]
    pub word_bank: bool,
    /// PDF, HTML: the style [default: plain]
    #[arg(long, ignore_case = true)]
    style: Option<StyleName>,
    /// PDF, HTML: the letters of grids, lists and keyboards
    #[arg(long, ignore_case = true)]
    case: Option<CaseName>,
    /// PDF: the lines to fill in at the top, as in name,date [default: name]
    #[arg(long, value_name = "LINES", value_delimiter = ',', ignore_case = true)]
    name_line: Vec<BlankName>,
    /// PDF: use large print
    #[arg(long)]
    large: bool,
    /// PDF: the paper size [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<PaperSize>,
    /// A line for the solver, above the grid or in the puzzle's notes
    #[arg(long, value_name = "TEXT")]
    pub instructions: Option<String>,
    /// The language of the words' letters, of the headings and of a page's buttons: en es fr de it pt nl sv cy pl tr ru uk el ar fa ur he hi th ja ko zh zh-Hant
    #[arg(long, value_name = "CODE")]
    pub lang: Option<Language>,
    /// A TrueType or OpenType font to print in [default: built in, then the system's]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

/// A file that may be written.
pub struct Output<'a> {
    pub path: &'a Path,
    pub target: Target,
    flags: &'a Printing,
    options: print::Options,
    playing: PageFlags,
}

impl Writing {
    /// Checks the flags and the path before any long work is done.
    pub fn prepare<'a>(
        &'a self,
        path: Option<&'a Path>,
        inputs: &[&Path],
    ) -> Result<Option<Output<'a>>> {
        let has_file_flags = self.to.is_some()
            || self.playing.first_given().is_some()
            || self.common.is_for_print()
            || self.common.answers_to.is_some();
        if path.is_none() && has_file_flags {
            bail!("those flags are for writing a file; name one with -o");
        }
        path.map(|path| self.prepare_for(path, inputs)).transpose()
    }

    pub fn prepare_for<'a>(&'a self, path: &'a Path, inputs: &[&Path]) -> Result<Output<'a>> {
        let Some(target) = self.to.or(Target::of(path)) else {
            bail!(
                "{}: end the name with .puz, .ipuz, .jpz, .xd, .html, .pdf, .svg or .png, or use --to",
                path.display()
            );
        };
        if let Some(flag) = self.playing.first_given()
            && !target.is_page()
        {
            bail!("{flag} is only for an HTML page or a SCORM package");
        } else if target == Target::Scorm && Target::of(path).is_some_and(|it| it != target) {
            bail!("{}: a SCORM package is a zip, so end its name with .zip", path.display());
        }
        Ok(Output { playing: self.playing.clone(), ..self.common.prepare(path, target, inputs)? })
    }
}

impl Printing {
    fn is_for_print(&self) -> bool {
        self.answers || self.word_bank || self.sets_type() || self.sets_looks()
    }

    fn sets_type(&self) -> bool {
        self.large || self.paper.is_some() || self.font.is_some()
    }

    fn sets_looks(&self) -> bool {
        self.style.is_some() || self.case.is_some() || !self.name_line.is_empty()
    }

    pub fn theme(&self) -> Theme {
        match self.style {
            None | Some(StyleName::Plain) => Theme::Plain,
            Some(StyleName::Bright) => Theme::Bright,
            Some(StyleName::News) => Theme::News,
            Some(StyleName::Gift) => Theme::Gift,
            Some(StyleName::Early) => Theme::Early,
        }
    }

    fn blanks(&self) -> Option<Vec<Blank>> {
        let names = [BlankName::Name, BlankName::Date, BlankName::Class, BlankName::Score];
        let chosen = names.iter().zip(Blank::ALL).filter(|(name, _)| self.name_line.contains(name));
        (!self.name_line.is_empty()).then(|| chosen.map(|(_, blank)| blank).collect())
    }

    pub fn prepare<'a>(
        &'a self,
        path: &'a Path,
        target: Target,
        inputs: &[&Path],
    ) -> Result<Output<'a>> {
        let is_picture = matches!(target, Target::Svg | Target::Png);
        let lacks_bank = self.word_bank && !target.is_page();
        // The flags for type also apply to a key that is printed to a file of its own.
        let has_unused_type = self.sets_type() && self.answers_to.is_none();
        if !target.is_printed() && (self.answers || lacks_bank || has_unused_type) {
            bail!(
                "--answers, --word-bank, --large, --paper and --font are only for a PDF or a picture"
            );
        } else if target.format().is_some() && self.sets_looks() && self.answers_to.is_none() {
            bail!("--style, --case and --name-line are not for a puzzle file");
        } else if is_picture && (self.word_bank || self.instructions.is_some()) {
            bail!("a picture is the grid alone; --word-bank and --instructions are only for a PDF");
        }
        let inputs: Vec<&Path> = inputs.iter().copied().chain(self.font.as_deref()).collect();
        let if_exists = if self.force { IfExists::Replace } else { IfExists::Refuse };
        check(path, target, &inputs, if_exists)?;
        if let Some(key) = &self.answers_to {
            if Target::of(key).is_some_and(|target| !target.is_printed()) {
                bail!("{}: the answer key is a PDF, SVG or PNG", key.display());
            } else if files::are_same(key, path) {
                bail!(
                    "--answers-to needs a file of its own; --answers puts the key in the same one"
                );
            }
            check(key, Target::printed(key), &inputs, if_exists)?;
        }
        let mut options = print::Options::default();
        options.answers = self.answers;
        options.word_bank = self.word_bank;
        options.large = self.large;
        options.blanks = self.blanks();
        options.theme = self.theme();
        options.case = self.case.map(|case| match case {
            CaseName::Upper => Case::Upper,
            CaseName::Lower => Case::Lower,
        });
        options.paper =
            if let Some(PaperSize::Letter) = self.paper { Paper::Letter } else { Paper::A4 };
        options.language = self.lang.unwrap_or_default();
        options.instructions.clone_from(&self.instructions);
        options.font = self.font.as_deref().map(fonts::read).transpose()?;
        Ok(Output { path, target, flags: self, options, playing: PageFlags::default() })
    }
}

/// What is done about a file that is there already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfExists {
    Refuse,
    Replace,
}

/// Whether a file may be written, and can be.
pub fn check(path: &Path, target: Target, inputs: &[&Path], if_exists: IfExists) -> Result<()> {
    if inputs.iter().any(|input| files::are_same(input, path))
        && files::puzzle(path).ok().is_none_or(|opened| Some(opened.format) != target.format())
    {
        bail!(
            "{} is an input, and would be replaced by a different kind of file; choose another name",
            path.display()
        );
    }
    check_place(path, if_exists)
}

/// The same, for a file that is none of the inputs.
pub fn check_place(path: &Path, if_exists: IfExists) -> Result<()> {
    if if_exists == IfExists::Refuse && path.symlink_metadata().is_ok() {
        bail!("{} already exists; --force replaces it", path.display());
    }
    files::check_writable(path).with_context(|| format!("{} cannot be written", path.display()))
}

impl Output<'_> {
    /// Without `--lang`, its headings and its buttons are in the puzzle's own language.
    pub fn write(mut self, puzzle: &Puzzle, progress: &Progress) -> Result<()> {
        if self.flags.lang.is_none() && self.target.format().is_none() {
            self.options.language = puzzle.alphabet().language;
        }
        self.write_sheets(&[Sheet::new(puzzle.clone(), Kind::Crossword)], progress)
    }

    /// Makes it a submission to an editor.
    pub fn submit(&mut self, contact: String) {
        self.options.submission = true;
        self.options.contact = contact;
    }

    /// Whether its files can hold more than one grid.
    pub fn has_pages(&self) -> bool {
        self.target == Target::Pdf
            && self.flags.answers_to.as_ref().is_none_or(|key| Target::printed(key) == Target::Pdf)
    }

    /// Whether the keys go in a file of their own.
    pub fn has_key_file(&self) -> bool {
        self.flags.answers_to.is_some()
    }

    pub fn write_sheets(&self, sheets: &[Sheet], progress: &Progress) -> Result<()> {
        let matter = Matter::Sheets(sheets);
        let encoded = match self.target.format() {
            Some(format) => self.encode(&sheets[0], progress, format),
            None if self.target.is_page() => self.page(&sheets[0], progress),
            None => export::printed(matter, self.target, self.options.clone()),
        };
        self.write_with_keys(encoded, matter)
    }

    /// A book has its keys at the back, unless they have a file of their own.
    pub fn write_book(&self, title: &str, chapters: &[Vec<Sheet>]) -> Result<()> {
        let matter = Matter::Book(title, chapters);
        let mut options = self.options.clone();
        options.answers |= !self.has_key_file();
        self.write_with_keys(export::printed(matter, self.target, options), matter)
    }

    /// Writes nothing unless both the sheets and their keys can be made.
    fn write_with_keys(&self, encoded: Result<Encoded>, matter: Matter) -> Result<()> {
        let unwritten = |path: &Path| format!("{} was not written", path.display());
        let mut ready = vec![(self.path, encoded.with_context(|| unwritten(self.path))?)];
        if let Some(path) = &self.flags.answers_to {
            ready.push((path, self.keys(matter, path).with_context(|| unwritten(path))?));
        }
        for (path, (bytes, warnings)) in ready {
            let write = if self.flags.force { files::replace } else { files::create };
            write(path, &bytes).with_context(|| unwritten(path))?;
            files::caution(path, &warnings);
        }
        Ok(())
    }

    fn page(&self, sheet: &Sheet, progress: &Progress) -> Result<Encoded> {
        if self.flags.word_bank && sheet.puzzle().is_some_and(|puzzle| !puzzle.has_solution()) {
            bail!("there are no answers for a word bank");
        }
        let mut options = page::Options::default();
        options.language = self.options.language;
        options.instructions.clone_from(&self.flags.instructions);
        options.help = self.playing.help();
        options.word_bank = self.flags.word_bank;
        options.theme = self.options.theme;
        options.case = self.options.case;
        let page = Page::of_sheet(sheet.clone(), options).with_progress(progress.clone());
        let bytes = if self.target == Target::Scorm {
            as_homework(page)?.to_scorm()?
        } else if self.playing.hand_in {
            as_homework(page)?.to_html().into_bytes()
        } else {
            page.to_html().into_bytes()
        };
        let cautions = sheet.puzzle().into_iter().flat_map(prose::crossword::cautions);
        Ok((bytes, cautions.collect()))
    }

    fn keys(&self, matter: Matter, path: &Path) -> Result<Encoded> {
        let mut options = self.options.clone();
        options.keys_only = true;
        export::printed(matter, Target::printed(path), options)
    }

    fn encode(&self, sheet: &Sheet, progress: &Progress, format: Format) -> Result<Encoded> {
        let puzzle = sheet.to_puzzle(self.flags.instructions.as_deref(), self.options.language)?;
        let (bytes, mut warnings) = export::encoded(&puzzle, progress, format)?;
        if sheet.terms().iter().flat_map(|term| &term.picture).any(|it| it.emoji().is_none()) {
            warnings.push(format!(
                "the {} format cannot hold the pictures; a PDF or a page can",
                format.name()
            ));
        }
        Ok((bytes, warnings))
    }
}

pub fn say_borrowed(answers: &[String]) {
    if !answers.is_empty() {
        let named = if answers.len() <= MAX_NAMED_ANSWERS {
            format!(": {}", answers.join(", "))
        } else {
            ".".into()
        };
        say!("Took {} from the model-written clue bank{named}", count(answers.len(), "clue"));
    }
}

/// Names the words of a list that have borrowed clues, each with its line.
pub fn say_borrowers(borrowed: &[Notice]) {
    let borrower = |notice: &Notice| {
        let Code::BorrowedClue { word, .. } = &notice.code else { return None };
        Some(format!("{word} (line {})", notice.line()?))
    };
    say_borrowed(&borrowed.iter().filter_map(borrower).collect::<Vec<_>>());
}
