//! How a list's words are to be spelt in a grid.

use crate::language::{split_articles, split_choice_of_articles};
use crate::words::{Lender, Term};
use crate::{Accents, Alphabet, Language};

/// What becomes of the "la" of "la règle".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Articles {
    /// It is in the grid, unless it is a choice such as "le/la", which no squares could hold.
    #[default]
    Keep,
    /// It stands beside the clue instead.
    Drop,
}

impl Articles {
    /// For each word, the article that is to stand beside its clue and the rest, if it has one.
    pub(super) fn split<'a>(
        self,
        words: &[&'a str],
        language: Language,
    ) -> Vec<Option<(&'a str, &'a str)>> {
        let dropped = match self {
            Self::Keep => vec![None; words.len()],
            Self::Drop => split_articles(words, language),
        };
        words
            .iter()
            .zip(dropped)
            .map(|(word, split)| split_choice_of_articles(word).or(split))
            .collect()
    }
}

/// How a list's words are spelt in a grid.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Spelling {
    /// Whose letters and numbers they are. By default the letters decide.
    pub language: Option<Language>,
    /// What becomes of their accents.
    pub accents: Accents,
    /// What becomes of their articles.
    pub articles: Articles,
}

impl Spelling {
    /// The usual spelling, in a language if one has been chosen.
    pub fn of(language: Option<Language>) -> Self {
        Self { language, ..Self::default() }
    }

    /// The alphabet of some terms.
    pub(crate) fn alphabet(self, terms: &[Term]) -> Alphabet {
        let words: Vec<&str> = terms.iter().map(|term| &*term.answer).collect();
        let alphabet = Alphabet::new(Language::for_words(&words, self.language), self.accents);
        // A Welsh school's list of English words has no LL in "ball".
        if alphabet.has_digraphs() && Lender::is_plainly_english(&words) {
            return Alphabet::new(Language::default(), self.accents);
        }
        alphabet
    }
}
