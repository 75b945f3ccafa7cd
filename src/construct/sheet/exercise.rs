//! What a sheet has in place of a grid.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::levels::{Level, random_for};
use crate::Alphabet;
use crate::construct::answer::{Piece, lengths_of};
use crate::error::{Result, fail};
use crate::language::is_invisible;
use crate::limits::Field;
use crate::notice::Notice;
use crate::words::Term;

/// How a sheet's terms are set out. Its serde form is a stored format, which the web player takes
/// as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Exercise {
    /// They are taken just as they are.
    #[default]
    Words,
    /// Each is to be spelt. There is one of these for each term.
    Spellings(Vec<WordToSpell>),
    /// The terms are in groups, one after another. Each of these has the indices of a group's
    /// terms, in the order of their clues.
    Pairs(Vec<Vec<usize>>),
    /// The terms are in the order in which they are called.
    Bingo {
        /// The squares in a row of a card, and in a column.
        side: usize,
        /// For each card, the index of the term in each square.
        cards: Vec<Vec<usize>>,
    },
}

/// A word, square by square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WordToSpell {
    /// As they were typed. A space or a hyphen is one too.
    pub letters: Vec<String>,
    /// The places among those that are on show.
    pub given: Vec<usize>,
    /// The same letters in another order, if it is a scramble.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scramble: Vec<String>,
}

/// All that a kind with no grid is made from.
pub struct Deal<'a> {
    pub terms: &'a [Term],
    pub alphabet: Alphabet,
    pub level: Option<Level>,
    /// The letters to give away.
    pub starters: usize,
    /// How many bingo cards.
    pub cards: usize,
    pub seed: u64,
}

/// What comes of a deal.
#[derive(Default)]
pub struct Dealt {
    /// In the sheet's order.
    pub terms: Vec<Term>,
    pub exercise: Exercise,
    pub left_out: Vec<Notice>,
}

pub fn is_letter(square: &str) -> bool {
    square.starts_with(char::is_alphanumeric)
}

impl WordToSpell {
    /// A word of which only what is no letter is given.
    pub(super) fn new(word: &str, alphabet: Alphabet) -> Self {
        let word: String = word.nfc().collect();
        let squares = alphabet.squares(&word).into_iter();
        let is_seen = |square: &&str| !square.chars().all(is_invisible);
        let letters: Vec<String> = squares.filter(is_seen).map(String::from).collect();
        let given = (0..letters.len()).filter(|&at| !is_letter(&letters[at])).collect();
        Self { letters, given, scramble: Vec::new() }
    }

    /// The lengths of its words as they are written, such as (3,5).
    pub(super) fn lengths(&self) -> String {
        let pieces = self.letters.iter().map(|square| match square.as_str() {
            " " => Piece::Space,
            "-" => Piece::Hyphen,
            square if is_letter(square) => Piece::Square(square),
            _ => Piece::Punctuation,
        });
        lengths_of(&Vec::from_iter(pieces), None)
    }

    /// Whether the square at a place is on show.
    pub fn is_given(&self, at: usize) -> bool {
        self.given.contains(&at)
    }

    /// The places of the letters that are to be written.
    pub(super) fn open_places(&self) -> Vec<usize> {
        (0..self.letters.len()).filter(|&at| !self.is_given(at)).collect()
    }

    /// Gives so many squares from its start.
    pub(super) fn give_first(&mut self, count: usize) {
        self.given.retain(|&at| at >= count);
        self.given.splice(..0, 0..count);
    }

    /// Gives the first letter that is not given, unless that is the last.
    pub(super) fn give_next(&mut self) -> bool {
        let [next, _, ..] = self.open_places()[..] else { return false };
        self.given.push(next);
        self.given.sort_unstable();
        true
    }
}

impl Exercise {
    /// Refuses one from a link or from storage that does not fit its terms.
    pub(super) fn check(&self, terms: usize) -> Result<()> {
        let is_sound = match self {
            Self::Words => true,
            Self::Spellings(words) => {
                let is_whole = |word: &WordToSpell| {
                    let count = word.letters.len();
                    count <= Field::Short.max_characters()
                        && word.given.len() <= count
                        && word.given.iter().all(|&at| at < count)
                        && [0, count].contains(&word.scramble.len())
                };
                words.len() == terms && words.iter().all(is_whole)
            }
            Self::Pairs(groups) => {
                let sorted =
                    |group: &Vec<usize>| std::collections::BTreeSet::from_iter(group.clone());
                groups.iter().all(|group| !group.is_empty() && sorted(group).len() == group.len())
                    && groups.iter().flat_map(sorted).eq(0..terms)
            }
            Self::Bingo { side, cards } => {
                let is_full = |card: &Vec<usize>| {
                    side.checked_mul(*side) == Some(card.len()) && card.iter().all(|&at| at < terms)
                };
                *side > 0 && cards.iter().all(is_full)
            }
        };
        if !is_sound {
            fail!(Malformed, "the sheet's words do not match its exercise");
        }
        Ok(())
    }

    /// All that a page needs of it. Bingo's cards are only on paper.
    pub(crate) fn for_screen(&self) -> Self {
        match self {
            Self::Bingo { side, .. } => Self::Bingo { side: *side, cards: Vec::new() },
            other => other.clone(),
        }
    }
}

impl Deal<'_> {
    /// The terms just as they are.
    pub fn as_listed(&self) -> Dealt {
        Dealt { terms: self.terms.to_vec(), ..Dealt::default() }
    }

    /// The random numbers of one kind of sheet. Each kind and level has its own, so that two sheets
    /// do not have their words in the same order.
    pub fn random(&self, kind: &str) -> rand_chacha::ChaCha8Rng {
        let mut random = random_for(self.terms, self.seed);
        let level = self.level.map_or(0, |level| level as u64);
        random.set_stream(level << 32 | kind.bytes().map(u64::from).sum::<u64>());
        random
    }
}
