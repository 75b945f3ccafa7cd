//! The side that holds the word.

use std::collections::BTreeMap;

use super::board::{Board, State, spell};
use crate::Alphabet;
use crate::language::is_in_other_script;

/// What came of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// The letter is in the word, or the word is right.
    Hit,
    /// It is not.
    Miss,
    /// It was tried before. This costs nothing.
    Repeat,
    /// It is not a letter or a word that could fit, or the game is over. This costs nothing.
    Ignored,
}

/// One game. Spaces, digits and punctuation are shown from the start.
#[derive(Clone, Debug)]
pub struct Game {
    /// The words that agree with every answer given. An honest game has one. Never empty.
    family: Vec<Vec<char>>,
    board: Board,
}

impl Game {
    /// A game that is lost on the `allowed`th miss. A plain letter shows all its accented forms.
    pub fn new(word: &str, allowed: usize) -> Self {
        Self::in_alphabet(word, allowed, Alphabet::default())
    }

    /// The same, where each letter of an alphabet must be guessed by itself.
    pub fn in_alphabet(word: &str, allowed: usize, alphabet: Alphabet) -> Self {
        let word = spell(word, alphabet);
        Self { board: Board::hiding(&word, allowed, alphabet), family: vec![word] }
    }

    /// A game that commits to no word. It starts with `word` and all the `others` that look the
    /// same when hidden, and answers each guess so as to keep as many as it can.
    pub fn evil<'a>(word: &str, others: impl IntoIterator<Item = &'a str>, allowed: usize) -> Self {
        Self::new(word, allowed).made_evil(others)
    }

    /// Takes back a new game's choice of word, as [`Game::evil`] does.
    pub(crate) fn made_evil<'a>(self, others: impl IntoIterator<Item = &'a str>) -> Self {
        let mut game = self;
        let alphabet = game.board.alphabet;
        let allowed = game.board.allowed();
        let alike = |other: &Vec<char>| Board::hiding(other, allowed, alphabet) == game.board;
        let others = others.into_iter().map(|other| spell(other, alphabet));
        let mut others: Vec<Vec<char>> = others.filter(alike).collect();
        others.sort_unstable();
        others.dedup();
        // Starting after `word` lets the caller's choice vary the word that is shown at the end.
        let at = others.partition_point(|other| *other < game.family[0]);
        others.rotate_left(at);
        others.retain(|other| *other != game.family[0]);
        game.family.extend(others);
        game
    }

    /// What the guesser can see.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The word, in lower case. In an evil game it is one that fits every answer so far.
    pub fn word(&self) -> String {
        self.family[0].iter().collect()
    }

    /// Whether this is the word as [`Game::word`] has it, in any case.
    pub(crate) fn is_on(&self, word: &str) -> bool {
        word.chars().count() >= self.family[0].len()
            && spell(word, self.board.alphabet) == self.family[0]
    }

    /// Tries the whole word, with or without its accents, spaces and punctuation. A wrong one is a
    /// miss, unless it has the wrong number of letters, which is ignored.
    pub(crate) fn guess_word(&mut self, word: &str) -> Guess {
        let letters = |word: &[char]| {
            word.iter().copied().filter(|c| c.is_alphabetic()).collect::<Vec<char>>()
        };
        let alphabet = self.board.alphabet;
        let tried: Vec<char> =
            letters(&spell(word, alphabet)).into_iter().map(|c| alphabet.key(c)).collect();
        if self.board.state() != State::Playing || tried.len() != letters(&self.family[0]).len() {
            return Guess::Ignored;
        } else if self.board.wrong_words.contains(&tried.iter().collect()) {
            return Guess::Repeat;
        }
        let is_tried = |word: &Vec<char>| {
            tried
                .iter()
                .zip(letters(word))
                .all(|(&letter, hidden)| alphabet.reveals(letter, hidden))
        };
        if self.family.iter().all(is_tried) {
            self.family.truncate(1);
            self.board.shown = self.family[0].iter().copied().map(Some).collect();
            return Guess::Hit;
        }
        self.family.retain(|word| !is_tried(word));
        self.board.wrong_words.push(tried.into_iter().collect());
        Guess::Miss
    }

    /// Tries a letter, in either case and with or without an accent.
    pub fn guess(&mut self, letter: char) -> Guess {
        let alphabet = self.board.alphabet;
        let letter = alphabet.key(letter);
        let is_ligature = spell(&letter.to_string(), alphabet).len() > 1;
        if !letter.is_alphabetic()
            || is_ligature
            || is_in_other_script(letter, self.family.iter().flatten().copied())
            || self.board.state() != State::Playing
        {
            return Guess::Ignored;
        } else if self.board.missed.contains(&letter) {
            return Guess::Repeat;
        }
        let shown = self.keep_largest_family(letter);
        if shown != self.board.shown {
            self.board.shown = shown;
            Guess::Hit
        } else if shown.iter().flatten().any(|&c| alphabet.reveals(letter, c)) {
            Guess::Repeat
        } else {
            self.board.miss(letter);
            Guess::Miss
        }
    }

    /// Splits the words by what a letter would show of them, and keeps the largest family, or of
    /// equal ones that which shows least. Returns what it shows.
    fn keep_largest_family(&mut self, letter: char) -> Vec<Option<char>> {
        let alphabet = self.board.alphabet;
        let mut families: BTreeMap<Vec<Option<char>>, Vec<Vec<char>>> = BTreeMap::new();
        for word in self.family.drain(..) {
            let place = |(&c, shown): (&char, &Option<char>)| {
                shown.or(alphabet.reveals(letter, c).then_some(c))
            };
            let shown = word.iter().zip(&self.board.shown).map(place).collect();
            families.entry(shown).or_default().push(word);
        }
        let hidden = |shown: &[Option<char>]| shown.iter().filter(|c| c.is_none()).count();
        let largest =
            families.into_iter().max_by_key(|(shown, words)| (words.len(), hidden(shown)));
        let (shown, family) = largest.expect("a game always has a word");
        self.family = family;
        shown
    }
}
