//! Writing a puzzle to a file, for every command that does.

use std::path::Path;

use anyhow::{Context, Result, bail};
use blanks::format::{self, Format};
use blanks::print::{self, Paper};
use blanks::puzzle::Puzzle;
use blanks::solve::Progress;
use clap::ValueEnum;

use crate::console::count;
use crate::files;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Target {
    Puz,
    Ipuz,
    Jpz,
    Xd,
    Clues,
    Pdf,
}

impl Target {
    fn format(self) -> Option<Format> {
        match self {
            Self::Puz => Some(Format::Puz),
            Self::Ipuz => Some(Format::Ipuz),
            Self::Jpz => Some(Format::Jpz),
            Self::Xd => Some(Format::Xd),
            Self::Clues => Some(Format::Clues),
            Self::Pdf => None,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperSize {
    A4,
    Letter,
}

#[derive(clap::Args)]
pub struct Writing {
    /// The format to write, if not the one that OUT's ending names
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    pub to: Option<Target>,
    #[command(flatten)]
    pub common: Printing,
}

#[derive(clap::Args)]
pub struct Printing {
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
    /// PDF: add the answer key on its own page
    #[arg(long)]
    answers: bool,
    /// PDF: list the answers alphabetically
    #[arg(long)]
    word_bank: bool,
    /// PDF: use large print
    #[arg(long)]
    large: bool,
    /// PDF: the paper size [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<PaperSize>,
}

/// A file that may be written.
pub struct Output<'a> {
    path: &'a Path,
    target: Target,
    flags: &'a Printing,
}

impl Writing {
    /// Checks the flags and the path before any long work is done.
    pub fn prepare<'a>(
        &'a self,
        path: Option<&'a Path>,
        inputs: &[&Path],
    ) -> Result<Option<Output<'a>>> {
        if path.is_none() && (self.to.is_some() || self.common.is_for_pdf()) {
            bail!("those flags are for writing a file; name one with -o");
        }
        path.map(|path| self.prepare_for(path, inputs)).transpose()
    }

    pub fn prepare_for<'a>(&'a self, path: &'a Path, inputs: &[&Path]) -> Result<Output<'a>> {
        let ending = path.extension().and_then(|ending| ending.to_str()).unwrap_or_default();
        let named = Target::from_str(ending, true)
            .ok()
            .or(path.ends_with("clues.txt").then_some(Target::Clues));
        let Some(target) = self.to.or(named) else {
            bail!(
                "{}: end the name with .puz, .ipuz, .jpz, .xd or .pdf, or use --to",
                path.display()
            );
        };
        self.common.prepare(path, target, inputs)
    }
}

impl Printing {
    fn is_for_pdf(&self) -> bool {
        self.answers || self.word_bank || self.large || self.paper.is_some()
    }

    pub fn prepare<'a>(
        &'a self,
        path: &'a Path,
        target: Target,
        inputs: &[&Path],
    ) -> Result<Output<'a>> {
        if target != Target::Pdf && self.is_for_pdf() {
            bail!("--answers, --word-bank, --large and --paper are only for a PDF");
        } else if inputs.iter().any(|input| files::are_same(input, path))
            && files::puzzle(path).ok().is_none_or(|opened| Some(opened.format) != target.format())
        {
            bail!(
                "{} is an input, and would be replaced by a different kind of file; choose another name",
                path.display()
            );
        } else if !self.force && path.symlink_metadata().is_ok() {
            bail!("{} already exists; --force replaces it", path.display());
        }
        files::check_writable(path)
            .with_context(|| format!("{} cannot be written", path.display()))?;
        Ok(Output { path, target, flags: self })
    }
}

impl Output<'_> {
    pub fn write(&self, puzzle: &Puzzle, progress: &Progress) -> Result<()> {
        let write = || -> Result<()> {
            let (bytes, warnings) = self.encode(puzzle, progress)?;
            files::write(self.path, &bytes, self.flags.force)?;
            files::warn(self.path, &warnings);
            Ok(())
        };
        write().with_context(|| format!("{} was not written", self.path.display()))
    }

    fn encode(&self, puzzle: &Puzzle, progress: &Progress) -> Result<(Vec<u8>, Vec<String>)> {
        let Some(format) = self.target.format() else {
            let (mut options, Printing { answers, word_bank, large, paper, .. }) =
                (print::Options::default(), self.flags);
            (options.answers, options.word_bank, options.large) = (*answers, *word_bank, *large);
            options.paper =
                if let Some(PaperSize::Letter) = paper { Paper::Letter } else { Paper::A4 };
            let printed = print::print(puzzle, &options)?;
            return Ok((printed.bytes, printed.warnings));
        };
        let written = format::write(puzzle, progress, format)?;
        let lists = [
            (format!("the {} format cannot hold", format.name()), written.losses),
            ("these parts of the original are lost".into(), written.unkept),
        ];
        let named = lists.into_iter().filter(|(_, names)| !names.is_empty());
        Ok((
            written.bytes,
            named.map(|(lead, names)| format!("{lead}: {}", names.join(", "))).collect(),
        ))
    }
}

pub fn say_borrowed(answers: &[String]) {
    if !answers.is_empty() {
        let named =
            if answers.len() <= 12 { format!(": {}", answers.join(", ")) } else { ".".into() };
        say!("Took {} from the model-written clue bank{named}", count(answers.len(), "clue"));
    }
}
