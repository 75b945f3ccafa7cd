//! A puzzle as a PDF, set as a newspaper would.
//!
//! `sheet` lays the pages out as lists of marks, and `pdf` writes those.
//!
//! ```
//! let puzzle = blanks::construct::generate(blanks::construct::Size::Mini, 1);
//! let printed = blanks::print::print(&puzzle, &blanks::print::Options::default())?;
//! assert!(printed.bytes.starts_with(b"%PDF"));
//! # Ok::<(), blanks::Error>(())
//! ```

mod content;
mod flow;
mod fonts;
mod grid;
mod page;
mod pdf;
mod sheet;
mod wrap;

use crate::error::{Result, fail};
use crate::puzzle::Puzzle;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// The width and height in points.
    fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// What to print.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Add the solution on a page of its own.
    pub answers: bool,
    /// List the answers alphabetically after the clues.
    pub word_bank: bool,
    /// Large print, on as many pages as it takes.
    pub large: bool,
    /// The paper.
    pub paper: Paper,
}

/// A PDF file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Printed {
    /// The file's content.
    pub bytes: Vec<u8>,
    /// What will not look right, such as characters that the font lacks.
    pub warnings: Vec<String>,
}

/// Sets a puzzle. It fails if the answers are asked for and the puzzle has none.
pub fn print(puzzle: &Puzzle, options: &Options) -> Result<Printed> {
    if (options.answers || options.word_bank) && !puzzle.has_solution() {
        fail!(
            NoSolution,
            "there are no answers to print: the solution is {}",
            if puzzle.is_locked() { "locked" } else { "not in the file" }
        );
    }
    let fonts = fonts::Fonts::new()?;
    let pages = sheet::pages(puzzle, options, &fonts);
    let bytes = pdf::write(&pages, options.paper, puzzle.meta())?;
    let missing: Vec<String> =
        fonts.missing().iter().take(20).map(|&c| format!("{c} (U+{:04X})", u32::from(c))).collect();
    let warning =
        format!("the font lacks these characters, which print as \u{FFFD}: {}", missing.join(", "));
    Ok(Printed { bytes, warnings: Vec::from_iter((!missing.is_empty()).then_some(warning)) })
}
