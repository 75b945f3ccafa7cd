//! What to print, and on what.

use super::fonts::Font;
use crate::Language;
use crate::construct::sheet::{Case, Theme};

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

/// A line at the top of a sheet, for a pupil or a teacher to fill in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blank {
    /// The pupil's name.
    Name,
    /// The day.
    Date,
    /// The pupil's class.
    Class,
    /// The mark, out of the number of words.
    Score,
}

impl Blank {
    /// In the order in which they are printed.
    pub const ALL: [Self; 4] = [Self::Name, Self::Date, Self::Class, Self::Score];

    /// What flags call it, which is also its key in `data/languages.txt`.
    pub fn name(self) -> &'static str {
        ["name", "date", "class", "score"][self as usize]
    }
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
    /// The style.
    pub theme: Theme,
    /// The case of a grid's letters, if not the style's.
    pub case: Option<Case>,
    /// The lines to fill in. By default a worksheet has one for a name, unless it is a gift.
    pub blanks: Option<Vec<Blank>>,
    /// Name each sheet's activity after its title, as is done anyway among sheets of other kinds.
    pub names_activities: bool,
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
