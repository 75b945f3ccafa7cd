//! What both sides of a game know.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::Alphabet;
use crate::error::{Result, fail, quote};
use crate::language::{is_invisible, without_reading_marks};
use crate::text::one_line;

/// Whether a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It is not.
    Playing,
    /// Every letter is shown.
    Won,
    /// The misses are used up.
    Lost,
}

/// The letters shown and the letters missed. It displays as `_ a _ _`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) shown: Vec<Option<char>>,
    /// In alphabetical order.
    pub(super) missed: Vec<char>,
    /// The whole words that were tried and wrong.
    pub(super) wrong_words: Vec<String>,
    allowed: usize,
    pub(super) alphabet: Alphabet,
}

/// A word as it is played: in lower case, with each accent joined to its letter.
pub(crate) fn spell(word: &str, alphabet: Alphabet) -> Vec<char> {
    // Unicode calls the Ukrainian apostrophe a letter.
    let word = one_line(word).replace('ʼ', "’");
    let word: String = word.nfc().filter(|&c| !is_invisible(c)).collect();
    let word = alphabet.without_ligatures(&word);
    without_reading_marks(&word).chars().map(|letter| alphabet.small(letter)).collect()
}

impl Board {
    pub(super) fn hiding(word: &[char], allowed: usize, alphabet: Alphabet) -> Self {
        let shown = word.iter().map(|&c| (!c.is_alphabetic()).then_some(c)).collect();
        Self { shown, missed: Vec::new(), wrong_words: Vec::new(), allowed, alphabet }
    }

    /// A board from a pattern such as `_a__`, the letters missed, and the misses that lose.
    /// `?` and `.` are blanks too, and the spaces in `_ a _ _` are ignored.
    pub fn parse(pattern: &str, missed: &str, allowed: usize) -> Result<Self> {
        let spaced = pattern.split_whitespace().all(|piece| piece.nfc().count() == 1);
        let alphabet = Alphabet::default();
        let mut board = Self::hiding(&[], allowed, alphabet);
        for c in spell(pattern, alphabet).into_iter().filter(|&c| !(spaced && c == ' ')) {
            board.shown.push(match c {
                '_' | '?' | '.' => None,
                _ if c.is_alphabetic() || " -'".contains(c) => Some(c),
                _ => fail!(Malformed, "'{c}' in the pattern is not a letter or _"),
            });
        }
        if board.shown.is_empty() {
            fail!(Empty, "the pattern is empty");
        }
        let missed = spell(missed, alphabet).into_iter().filter(|c| !" ,".contains(*c));
        for letter in missed.map(|letter| alphabet.key(letter)) {
            if !letter.is_alphabetic() {
                fail!(Malformed, "the missed letters include '{letter}', which is not a letter");
            } else if board.shows(letter) {
                fail!(Malformed, "'{letter}' is both in the pattern and missed");
            }
            board.miss(letter);
        }
        Ok(board)
    }

    /// What counts as a letter of the word.
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// Each place of the word, `None` where it is hidden.
    pub fn shown(&self) -> &[Option<char>] {
        &self.shown
    }

    /// The letters that are not in the word, in alphabetical order.
    pub fn missed(&self) -> &[char] {
        &self.missed
    }

    /// The misses so far: of letters, and of whole words.
    pub fn misses(&self) -> usize {
        self.missed.len() + self.wrong_words.len()
    }

    /// The number of misses that loses the game.
    pub fn allowed(&self) -> usize {
        self.allowed
    }

    /// Whether the letter is on show, with or without an accent that is optional.
    pub fn shows(&self, letter: char) -> bool {
        self.shown.iter().flatten().any(|&c| self.alphabet.key(c) == self.alphabet.key(letter))
    }

    /// Whether the game is over.
    pub fn state(&self) -> State {
        if self.shown.iter().all(Option::is_some) {
            State::Won
        } else if self.misses() >= self.allowed {
            State::Lost
        } else {
            State::Playing
        }
    }

    pub(super) fn miss(&mut self, letter: char) {
        if let Err(at) = self.missed.binary_search(&letter) {
            self.missed.insert(at, letter);
        }
    }

    /// Records a person's answer: the places of a letter in their word, from 0, or none for a
    /// miss. An answer that contradicts an earlier one is refused and changes nothing.
    pub fn answer(&mut self, letter: char, places: &[usize]) -> Result<()> {
        if self.shows(letter) || self.missed.contains(&letter) {
            fail!(Malformed, "'{letter}' has been answered already");
        }
        for &place in places {
            match self.shown.get(place) {
                None => fail!(Malformed, "the word has only {} letters", self.shown.len()),
                Some(Some(said)) => {
                    fail!(Malformed, "you said that letter {} is '{said}'", place + 1)
                }
                Some(None) => {}
            }
        }
        for &place in places {
            self.shown[place] = Some(letter);
        }
        if places.is_empty() {
            self.miss(letter);
        }
        Ok(())
    }

    /// Whether a word agrees with every answer so far, and if not, where it does not.
    pub fn check(&self, word: &str) -> Result<()> {
        let letters = spell(word, self.alphabet);
        let word = quote(word);
        if letters.len() != self.shown.len() {
            fail!(
                Malformed,
                "{word} has {} letters, but you said {}",
                letters.len(),
                self.shown.len()
            );
        }
        for (index, shown) in self.shown.iter().enumerate() {
            let c = self.alphabet.key(letters[index]);
            let place = index + 1;
            match shown {
                Some(said) if self.alphabet.key(*said) != c => {
                    fail!(Malformed, "letter {place} of {word} is '{c}', but you said '{said}'");
                }
                None if self.missed.contains(&c) => {
                    fail!(Malformed, "{word} has '{c}', but you said no")
                }
                None if self.shows(c) => {
                    fail!(Malformed, "you left out the '{c}' at letter {place} of {word}")
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A sign by itself would cling to the space before it, so it gets Unicode's dotted circle.
        let place = |shown: &Option<char>| match shown.unwrap_or('_') {
            sign if is_combining_mark(sign) => format!("◌{sign}"),
            letter => letter.into(),
        };
        let places: Vec<String> = self.shown.iter().map(place).collect();
        f.write_str(&places.join(" "))
    }
}
