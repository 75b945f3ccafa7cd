//! What a page holds.

use crate::Language;
use crate::construct::sheet::Sheet;
use crate::error::{Result, fail};
use crate::limits::Field;
use crate::play::Terms;
use crate::solve::Progress;
use crate::text::one_line;
use crate::words::{Term, bank};

/// The most words in a page of Hangman.
pub const MAX_TERMS: usize = 2000;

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

#[derive(Clone, Debug)]
pub enum Content {
    Sheet(Box<Sheet>, Progress),
    Hangman { title: String, terms: Vec<Term> },
}

impl Content {
    pub fn hangman(title: &str, terms: Vec<Term>) -> Result<Self> {
        if terms.is_empty() {
            fail!(Empty, "the list has no words");
        } else if terms.len() > MAX_TERMS {
            fail!(Limit, "the list has {} words, and a page's limit is {MAX_TERMS}", terms.len());
        }
        let terms = Terms::default().words(Some(terms))?;
        let content = Self::Hangman { title: one_line(title), terms };
        content.check_lengths()?;
        Ok(content)
    }

    /// Refuses any text that is longer than its limit.
    pub fn check_lengths(&self) -> Result<()> {
        match self {
            Self::Sheet(sheet, _) => {
                sheet.puzzle.draft().check_lengths()?;
                sheet.words.iter().try_for_each(|word| Field::Short.check(word, "a word"))
            }
            Self::Hangman { title, terms } => {
                Field::Short.check(title, "the title")?;
                terms.iter().try_for_each(Term::check_lengths)
            }
        }
    }
}

pub fn with_hints(mut terms: Vec<Term>) -> Vec<Term> {
    for term in terms.iter_mut().take(MAX_TERMS).filter(|term| term.clue.is_none()) {
        term.clue = bank::plain_clue(&term.answer).map(str::to_owned);
    }
    terms
}
