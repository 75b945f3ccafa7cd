//! How a page is played.

use crate::Language;

/// How a page is played.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The language of its buttons and messages.
    pub language: Language,
    /// Leave out Check, Reveal and a word search's hints.
    pub no_reveal: bool,
    /// List a crossword's answers after its clues.
    pub word_bank: bool,
    /// A line for the player, before the puzzle's own notes.
    pub instructions: Option<String>,
    /// The misses that lose at Hangman, if not the usual number.
    pub misses: Option<usize>,
    /// Draw a snowman in place of the gallows.
    pub snowman: bool,
}
