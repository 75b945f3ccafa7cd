//! Hangman, one game after another, with hints.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::record::Ending;
use super::vocabulary::Vocabulary;
use crate::error::{Result, fail, quote};
use crate::hangman::{Board, Deck, Game, Guess, LetterAdvice, Level, State, keys};
use crate::text::base_letter;
use crate::words::{Lender, Term, bank};
use crate::{Accents, Alphabet, Language};

/// The course's number of misses that loses.
pub const DEFAULT_MISSES: usize = 10;
/// The words from which a list's alphabet is judged.
const SAMPLE: usize = 2000;

/// Who holds the word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponent {
    /// The computer.
    #[default]
    Fair,
    /// The computer, which commits to no word.
    Evil,
    /// A person who types the word.
    Secret,
}

/// How Hangman is played: which words, how many misses, and against whom.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct HangmanRules {
    /// One of the built-in categories, in place of the everyday words.
    pub category: Option<String>,
    /// A third of the words, by difficulty.
    pub level: Option<Level>,
    /// The number of letters.
    pub length: Option<RangeInclusive<usize>>,
    /// The misses that lose, if not [`DEFAULT_MISSES`].
    pub misses: Option<usize>,
    /// Who holds the word.
    pub opponent: Opponent,
    /// The language of a teacher's list, if it is known. Only English words borrow clues.
    pub language: Option<Language>,
    /// Whether an accented letter must be guessed by itself.
    pub accents: Accents,
    /// Whether the "la" of a teacher's "la règle" comes with the hint, and is not to be guessed.
    pub drops_articles: bool,
}

fn letter_count(answer: &str) -> usize {
    answer.chars().filter(|c| c.is_alphabetic()).count()
}

/// Keeps the words whose length is in a range. It is an error if that leaves none of them.
fn keep_lengths(words: &mut Vec<Term>, range: &RangeInclusive<usize>) -> Result<()> {
    let lengths: Vec<usize> = words.iter().map(|term| letter_count(&term.answer)).collect();
    words.retain(|term| range.contains(&letter_count(&term.answer)));
    if words.is_empty()
        && let Some(least) = lengths.iter().min()
        && let Some(most) = lengths.iter().max()
    {
        fail!(Empty, "no word has that length; the words have from {least} to {most} letters");
    }
    Ok(())
}

impl HangmanRules {
    fn alphabet(&self, words: &[&str]) -> Alphabet {
        Alphabet::new(Language::for_words(words, self.language), self.accents)
    }

    /// The words to draw from: of a teacher's list if there is one, else built in.
    pub fn words(&self, list: Option<Vec<Term>>) -> Result<Vec<Term>> {
        let mut words = match (list, &self.category) {
            (Some(words), _) => words,
            (None, None) => bank::everyday(),
            (None, Some(name)) => match bank::category(name) {
                Some(words) => words,
                None => fail!(
                    Unsupported,
                    "there is no category {}; choose from {}",
                    quote(name),
                    bank::categories().join(", ")
                ),
            },
        };
        if let Some(term) = words.iter().find(|term| letter_count(&term.answer) == 0) {
            return Err(crate::Error::at_line(
                term.line,
                format!("{} has no letters", quote(&term.answer)),
            ));
        }
        if let Some(range) = &self.length {
            keep_lengths(&mut words, range)?;
        }
        Ok(match self.level {
            Some(level) => level.select(words),
            None => words,
        })
    }
}

/// Some help.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The word's clue.
    Clue(String),
    /// The letters to try.
    Letters(LetterAdvice),
}

/// Games of Hangman on one list.
#[derive(Clone, Debug)]
pub struct Rounds {
    alphabet: Alphabet,
    lender: Lender,
    rules: HangmanRules,
    deck: Deck,
    game: Game,
    /// The word that was drawn or typed. An evil game moves on from it.
    drawn: Term,
    clue_given: bool,
    /// How the game has just ended, until that is taken.
    result: Option<Ending>,
}

impl Rounds {
    /// Starts the first game, on one of `words`.
    pub fn new(rules: HangmanRules, words: Vec<Term>, seed: u64) -> Self {
        let lender = Lender::with_theme(&words, rules.language);
        let deck = Deck::new(words, seed as u32);
        let sample: Vec<&str> = deck.terms().take(SAMPLE).map(|term| &*term.answer).collect();
        let alphabet = rules.alphabet(&sample);
        // The first deal replaces these, unless there are no words.
        let game = Game::new("", 1);
        let drawn = Term::new("", None);
        let mut rounds =
            Self { alphabet, lender, rules, deck, game, drawn, clue_given: false, result: None };
        rounds.deal();
        rounds
    }

    /// The rules of play.
    pub fn rules(&self) -> &HangmanRules {
        &self.rules
    }

    /// Starts a game on the next word of the list.
    pub fn deal(&mut self) {
        if let Some(term) = self.deck.next() {
            self.start(term);
        }
    }

    /// Starts a game on a word that a player typed, unless it has no letter to guess.
    pub fn deal_secret(&mut self, word: &str) -> bool {
        let usable = letter_count(word) > 0;
        if usable {
            let term = Term::new(word, None);
            self.lender = Lender::new(std::slice::from_ref(&term), self.rules.language);
            self.alphabet = self.rules.alphabet(&[word]);
            self.start(term);
        }
        usable
    }

    fn start(&mut self, term: Term) {
        let misses = self.rules.misses.unwrap_or(DEFAULT_MISSES);
        let game = Game::in_alphabet(&term.answer, misses, self.alphabet);
        self.game = match self.rules.opponent {
            Opponent::Evil => game.made_evil(self.deck.terms().map(|term| term.answer.as_str())),
            _ => game,
        };
        self.drawn = term;
        self.clue_given = false;
    }

    /// What the guesser can see.
    pub fn board(&self) -> &Board {
        self.game.board()
    }

    /// The term that the game is on now.
    fn term(&self) -> &Term {
        let mut terms = [&self.drawn].into_iter().chain(self.deck.terms());
        terms.find(|term| self.game.is_on(&term.answer)).unwrap_or(&self.drawn)
    }

    /// The word, in lower case.
    pub fn word(&self) -> String {
        self.game.word()
    }

    /// The word as its list has it. A secret one is in lower case.
    pub fn answer(&self) -> String {
        if self.rules.opponent == Opponent::Secret {
            self.word()
        } else {
            self.term().answer.clone()
        }
    }

    /// The letters to choose from, in lower case: the alphabet that the list is written in.
    pub fn alphabet(&self) -> Vec<char> {
        let terms = self.deck.terms().take(SAMPLE).chain([&self.drawn]);
        keys(self.board().alphabet(), terms.map(|term| &*term.answer))
    }

    /// The word's clue: the list's own, or the bank's.
    pub fn clue(&self) -> Option<&str> {
        self.term().clue.as_deref().or_else(|| self.lender.clue(&self.term().answer))
    }

    /// The letters beyond a-z that the words have, in lower case.
    pub fn other_letters(&self) -> BTreeSet<char> {
        let words = self.deck.terms().chain([&self.drawn]).filter(|term| !term.answer.is_ascii());
        let letters = words
            .flat_map(|term| term.answer.chars())
            .filter(|c| c.is_alphabetic() && !c.is_ascii());
        letters.map(|c| if base_letter(c).is_ascii() { c } else { base_letter(c) }).collect()
    }

    /// Tries a letter.
    pub fn guess(&mut self, letter: char) -> Guess {
        let guess = self.game.guess(letter);
        self.note_result(guess)
    }

    /// Tries the whole word.
    pub fn guess_word(&mut self, word: &str) -> Guess {
        let guess = self.game.guess_word(word);
        self.note_result(guess)
    }

    fn note_result(&mut self, guess: Guess) -> Guess {
        let state = self.board().state();
        let ended = matches!(guess, Guess::Hit | Guess::Miss) && state != State::Playing;
        if ended && self.rules.opponent != Opponent::Secret {
            self.result = Some(if state == State::Won { Ending::Won } else { Ending::Lost });
        }
        guess
    }

    /// How a game ended, once for each that counts in a [`Record`](super::Record). A game
    /// between two people does not.
    pub fn take_result(&mut self) -> Option<Ending> {
        self.result.take()
    }

    /// The clue the first time, and after that the best letter. An evil game has no clue to give.
    pub fn hint(&mut self) -> Hint {
        let is_first = !std::mem::replace(&mut self.clue_given, true);
        if is_first
            && self.rules.opponent != Opponent::Evil
            && let Some(clue) = self.clue()
        {
            return Hint::Clue(clue.into());
        }
        let vocabulary = match self.rules.opponent {
            Opponent::Secret => Vocabulary::builtin(),
            _ => Vocabulary::of(self.deck.terms()),
        };
        Hint::Letters(vocabulary.advise(self.board()))
    }
}
