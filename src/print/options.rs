//! What to print, and on what.

use super::fonts::Font;
use crate::Language;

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
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// A kind of file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Medium {
    /// Whole pages.
    #[default]
    Pdf,
    /// The grid alone, as a drawing.
    Svg,
    /// The grid alone, as an image.
    Png,
}

/// What to print.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Add the solution on a page of its own. A picture shows it instead of the empty grid.
    pub answers: bool,
    /// List the answers alphabetically after the clues.
    pub word_bank: bool,
    /// Large print, on as many pages as it takes.
    pub large: bool,
    /// The paper.
    pub paper: Paper,
    /// Print the solution, and nothing else.
    pub keys_only: bool,
    /// Set it for an editor instead: the numbered solution, then the clues beside their answers.
    pub submission: bool,
    /// The author's address and the like, for a submission. It may have line breaks.
    pub contact: String,
    /// The kind of file.
    pub medium: Medium,
    /// The language of the headings.
    pub language: Language,
    /// A line above the grid, instead of the one that a word search or a fill-in has.
    pub instructions: Option<String>,
    /// The font, instead of the built-in one.
    pub font: Option<Font>,
    /// Fonts for the characters that those lack.
    pub fallbacks: Vec<Font>,
}
