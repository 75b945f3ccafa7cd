//! The words that the computer knows when it chooses a letter in Hangman.

use crate::hangman::{Board, LetterAdvice, advise, weight};
use crate::words::{Term, WordList};

/// The words that a hidden one may be.
#[derive(Clone, Debug)]
pub struct Vocabulary(Words);

#[derive(Clone, Debug)]
enum Words {
    Ranked(WordList),
    Even(Vec<String>),
}

impl Vocabulary {
    /// The built-in words, the common ones being likelier.
    pub fn builtin() -> Self {
        Self(Words::Ranked(WordList::builtin_clean()))
    }

    /// A list's distinct words, all equally likely.
    pub fn of<'a>(terms: impl IntoIterator<Item = &'a Term>) -> Self {
        let mut words: Vec<String> =
            terms.into_iter().map(|term| term.answer.to_lowercase()).collect();
        words.sort_unstable();
        words.dedup();
        Self(Words::Even(words))
    }

    /// The letters to try.
    pub fn advise(&self, board: &Board) -> LetterAdvice {
        match &self.0 {
            Words::Ranked(list) => {
                advise(board, list.iter().map(|word| (word.text(), weight(word.score()))))
            }
            Words::Even(words) => advise(board, words.iter().map(|word| (word.as_str(), 1))),
        }
    }
}
