//! How a page is played.

use serde::{Deserialize, Serialize};

use crate::Language;
use crate::construct::sheet::{Case, Setting, Sheet, Theme};

/// How a page is played.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The language of its buttons and messages.
    pub language: Language,
    /// The help that is on offer.
    pub help: Help,
    /// Homework of one list shares its results, unless this differs, as for setting the words again.
    pub series: u32,
    /// List a crossword's answers after its clues.
    pub word_bank: bool,
    /// A line for the player, before the puzzle's own notes.
    pub instructions: Option<String>,
    /// The misses that lose at Hangman, if not the usual number.
    pub misses: Option<usize>,
    /// Draw a snowman in place of the gallows.
    pub snowman: bool,
    /// The style. Only [`Theme::Early`] changes a page, by its typeface and its case.
    pub theme: Theme,
    /// The case of the grid and of the keys, if not the style's.
    pub case: Option<Case>,
}

/// The help that a page offers. By default it offers both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    /// Saying what is wrong. A game of one word at a time always does, unless it is homework.
    pub check: bool,
    /// Revealing letters, and a word search's hints.
    pub reveal: bool,
}

impl Help {
    /// Neither.
    pub const NONE: Self = Self { check: false, reveal: false };
}

impl Default for Help {
    fn default() -> Self {
        Self { check: true, reveal: true }
    }
}

/// The misses that lose at Hangman, at each level from the easiest.
const MISSES: [usize; 3] = [12, 9, 6];

impl Options {
    pub(super) fn is_lower_case(&self) -> bool {
        self.theme.case(self.case) == Case::Lower
    }

    /// These with what a sheet asks for itself, so that a link need not have its level.
    pub(super) fn for_sheet(self, sheet: &Sheet) -> Self {
        let level =
            sheet.extras().level.filter(|_| sheet.kind().activity().takes(Setting::Gallows));
        let misses = self.misses.or(level.map(|level| level.pick(MISSES)));
        Self { word_bank: sheet.has_word_bank(self.word_bank), misses, ..self }
    }
}
