//! A sitting of Hangman: one game after another, with hints and the record.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, bail};
use blanks::hangman::{Board, Deck, Game, Guess, Level, State, advise, weight};
use blanks::words::{Term, WordList, bank};

use super::picture::Picture;
use crate::store::Record;

pub const DEFAULT_MISSES: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    #[default]
    Fair,
    /// Commits to no word.
    Evil,
    /// A person who types the word.
    Secret,
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub category: Option<String>,
    pub level: Option<Level>,
    pub length: Option<RangeInclusive<usize>>,
    pub misses: Option<usize>,
    pub picture: Option<Picture>,
    pub opponent: Opponent,
}

impl Settings {
    /// The words to draw from: of a teacher's list if there is one, else built in.
    pub fn terms(&self, list: Option<Vec<Term>>) -> Result<Vec<Term>> {
        let mut terms = match (list, &self.category) {
            (Some(terms), _) => terms,
            (None, None) => bank::everyday(),
            (None, Some(name)) => match bank::category(name) {
                Some(terms) => terms,
                None => bail!(
                    "there is no category '{name}'; choose from {}",
                    bank::categories().join(", ")
                ),
            },
        };
        if let Some(range) = &self.length {
            let lengths: Vec<usize> = terms.iter().map(|term| letters(&term.answer)).collect();
            terms.retain(|term| range.contains(&letters(&term.answer)));
            if let (true, Some(least), Some(most)) =
                (terms.is_empty(), lengths.iter().min(), lengths.iter().max())
            {
                bail!("no word has that length; the words have from {least} to {most} letters");
            }
        }
        Ok(match self.level {
            Some(level) => level.select(terms),
            None => terms,
        })
    }
}

fn letters(answer: &str) -> usize {
    answer.chars().filter(|c| c.is_alphabetic()).count()
}

pub struct Sitting {
    pub settings: Settings,
    deck: Deck,
    game: Game,
    /// The word that was drawn or typed. An evil game moves on from it.
    drawn: Term,
    clue_given: bool,
    /// Where the record is kept, if it is.
    home: Option<PathBuf>,
    pub record: Record,
    pub notices: Vec<String>,
}

impl Sitting {
    /// Starts the first game. `terms` is not empty.
    pub fn new(settings: Settings, terms: Vec<Term>, seed: u64, home: Option<PathBuf>) -> Self {
        let (record, notices) = home.as_deref().map(Record::load).unwrap_or_default();
        let (deck, game, drawn) =
            (Deck::new(terms, seed as u32), Game::new("", 1), Term::new("", None));
        let mut sitting =
            Self { settings, deck, game, drawn, clue_given: false, home, record, notices };
        sitting.deal();
        sitting
    }

    /// Starts a game on the next word of the list.
    pub fn deal(&mut self) {
        if let Some(term) = self.deck.next() {
            self.start(term);
        }
    }

    /// Starts a game on a word that a player typed, unless it has no letter to guess.
    pub fn deal_secret(&mut self, word: &str) -> bool {
        let usable = letters(word) > 0;
        if usable {
            self.start(Term::new(word, None));
        }
        usable
    }

    fn start(&mut self, term: Term) {
        let misses = self.settings.misses.unwrap_or(DEFAULT_MISSES);
        self.game = match self.settings.opponent {
            Opponent::Evil => {
                Game::evil(&term.answer, self.deck.terms().map(|t| t.answer.as_str()), misses)
            }
            _ => Game::new(&term.answer, misses),
        };
        (self.drawn, self.clue_given) = (term, false);
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    pub fn word(&self) -> String {
        self.game.word()
    }

    /// Whether the words have letters beyond a-z.
    pub fn has_other_letters(&self) -> bool {
        self.deck
            .terms()
            .chain([&self.drawn])
            .any(|term| term.answer.contains(|c: char| c.is_alphabetic() && !c.is_ascii()))
    }

    pub fn guess(&mut self, letter: char) -> Guess {
        let guess = self.game.guess(letter);
        let state = self.board().state();
        if matches!(guess, Guess::Hit | Guess::Miss) && state != State::Playing {
            self.record = self.record.after(state == State::Won);
            match self.home.as_deref().map(|home| Record::add(home, state == State::Won)) {
                Some(Ok(stored)) => self.record = stored,
                Some(Err(cause)) => {
                    self.notices.push(format!("Warning: the record was not saved: {cause:#}"))
                }
                None => {}
            }
        }
        guess
    }

    /// The word's clue: the list's own, or the bank's.
    pub fn clue(&self) -> Option<String> {
        let word = self.word();
        let own = [&self.drawn]
            .into_iter()
            .chain(self.deck.terms())
            .find(|term| term.answer.to_lowercase() == word);
        own.and_then(|term| term.clue.clone())
            .or_else(|| Some((*bank::clues(&word).first()?).to_owned()))
    }

    /// The clue the first time, and after that the best letter. An evil game has no clue to give.
    pub fn hint(&mut self) -> Hint {
        if !std::mem::replace(&mut self.clue_given, true)
            && self.settings.opponent != Opponent::Evil
            && let Some(clue) = self.clue()
        {
            return Hint::Clue(format!("Clue: {clue}"));
        }
        let advice = if self.settings.opponent == Opponent::Secret {
            let dictionary = WordList::builtin();
            advise(self.board(), dictionary.iter().map(|word| (word.text(), weight(word.score()))))
        } else {
            let mut words: Vec<&str> = self.deck.terms().map(|term| term.answer.as_str()).collect();
            words.sort_unstable();
            words.dedup();
            advise(self.board(), words.into_iter().map(|word| (word, 1)))
        };
        Hint::Letter(match (advice.letters.first(), advice.fitting) {
            (None, _) => "There is no letter left to suggest.".into(),
            (Some((letter, _)), 0) => {
                format!("Try {letter}: no listed word fits, but it is a likely letter.")
            }
            (Some((letter, _)), 1) => format!("Try {letter}: it is in the only word that fits."),
            (Some((letter, having)), all) => {
                format!("Try {letter}: it is in {having} of the {all} words that fit.")
            }
        })
    }
}

/// A sentence of help.
pub enum Hint {
    Clue(String),
    Letter(String),
}
