//! A puzzle as the bytes of each kind of file.

use std::path::Path;

use anyhow::Result;
use blanks::format::{self, Format};
use blanks::notice::Loss;
use blanks::print::{self, Matter, Medium};
use blanks::puzzle::Puzzle;
use blanks::solve::Progress;
use clap::ValueEnum;

use crate::fonts;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Target {
    Puz,
    Ipuz,
    Jpz,
    Xd,
    Clues,
    Pdf,
    Svg,
    Png,
    Html,
    Scorm,
}

impl Target {
    pub fn format(self) -> Option<Format> {
        match self {
            Self::Puz => Some(Format::Puz),
            Self::Ipuz => Some(Format::Ipuz),
            Self::Jpz => Some(Format::Jpz),
            Self::Xd => Some(Format::Xd),
            Self::Clues => Some(Format::Clues),
            Self::Pdf | Self::Svg | Self::Png | Self::Html | Self::Scorm => None,
        }
    }

    pub fn is_printed(self) -> bool {
        matches!(self, Self::Pdf | Self::Svg | Self::Png)
    }

    /// Whether it plays in a browser.
    pub fn is_page(self) -> bool {
        matches!(self, Self::Html | Self::Scorm)
    }

    /// The kind of file that a name's ending asks for.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        let ignore_case = true;
        if let Ok(target) = Self::from_str(extension, ignore_case) {
            Some(target)
        } else if extension.eq_ignore_ascii_case("htm") {
            Some(Self::Html)
        } else if path.ends_with("clues.txt") {
            Some(Self::Clues)
        } else {
            None
        }
    }

    /// A picture if the name says so, and else a PDF.
    pub fn printed(path: &Path) -> Self {
        Self::of(path).filter(|target| target.is_printed()).unwrap_or(Self::Pdf)
    }
}

/// A file's bytes, and what to say of them.
pub type Encoded = (Vec<u8>, Vec<String>);

/// A PDF or a picture, in the system's fonts where the chosen one lacks a character.
pub fn printed(matter: Matter, target: Target, mut options: print::Options) -> Result<Encoded> {
    options.medium = match target {
        Target::Svg => Medium::Svg,
        Target::Png => Medium::Png,
        _ => Medium::Pdf,
    };
    let mut printed = print::print_matter(matter, &options)?;
    if !printed.missing.is_empty() {
        options.fallbacks = fonts::covering(&printed.missing);
        // A system font that cannot be embedded leaves things as they were.
        printed = print::print_matter(matter, &options).unwrap_or(printed);
    }
    Ok((printed.bytes, crate::prose::notice::sentences(&printed.warnings)))
}

pub fn encoded(puzzle: &Puzzle, progress: &Progress, format: Format) -> Result<Encoded> {
    let written = format::write(puzzle, progress, format)?;
    let mut warnings = Vec::new();
    let (changes, losses): (Vec<Loss>, _) = written.losses.into_iter().partition(Loss::is_a_change);
    let name = format.name();
    if !losses.is_empty() {
        warnings.push(format!("the {name} format cannot hold: {}", phrases(&losses)));
    }
    warnings.extend(changes.iter().map(|it| format!("in the {name} format, {}", it.in_english())));
    if !written.unkept.is_empty() {
        let unkept = phrases(&written.unkept);
        warnings.push(format!("these parts of the original are lost: {unkept}"));
    }
    Ok((written.bytes, warnings))
}

fn phrases(losses: &[Loss]) -> String {
    Vec::from_iter(losses.iter().map(Loss::in_english)).join(", ")
}
