//! What must not appear by chance: the list's own words, rude ones, and a letter three times over.

use crate::words::rude;
use crate::words::trie::{Prefix, Trie};

/// The longest word that may appear a second time where nothing else can be done. A list of sight
/// words or of chemical symbols leaves hardly a pair of letters that is not one of them.
const SHORT_WORD: usize = 2;
/// Chance never spells a longer rude word.
const LONGEST_RUDE_WORD: usize = 12;

/// How bad it is for some letters to stand in a line, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Harm {
    None,
    /// They are a short word of the list, away from its own place.
    RepeatsShortWord,
    Forbidden,
}

/// Letters are known by their numbers in the grid's alphabet.
pub struct Watch {
    /// The list's words, and each letter three times.
    listed: Trie<usize>,
    /// For each letter, what it counts as in a rude word.
    readings: Vec<Vec<char>>,
    /// The most letters that a watched word has.
    pub reach: usize,
}

impl Watch {
    pub fn new(letters: &[String], words: &[&[usize]]) -> Self {
        let mut listed = Trie::default();
        for word in words {
            listed.add(word.iter().copied());
        }
        for letter in 0..letters.len() {
            listed.add([letter; 3]);
        }
        Self {
            listed,
            readings: letters.iter().map(|letter| rude::as_read(letter)).collect(),
            reach: words.iter().map(|word| word.len()).fold(LONGEST_RUDE_WORD, usize::max),
        }
    }

    /// The length and the harm of each watched word that some letters start with.
    pub fn words_starting(
        &self,
        letters: impl Iterator<Item = usize>,
    ) -> impl Iterator<Item = (usize, Harm)> {
        let rude_words = rude::all();
        let mut listed = Some(Prefix::default());
        let mut rude = Some(Prefix::default());
        let harms = (1..).zip(letters).map_while(move |(length, letter)| {
            let reading = self.readings[letter].iter().copied();
            listed = listed.and_then(|prefix| self.listed.follow(prefix, [letter]));
            rude = rude.and_then(|prefix| rude_words.follow(prefix, reading));
            let is_listed = listed.is_some_and(|prefix| self.listed.is_word(prefix));
            let is_rude = rude.is_some_and(|prefix| rude_words.is_word(prefix));
            let harm = if is_rude || is_listed && length > SHORT_WORD {
                Harm::Forbidden
            } else if is_listed {
                Harm::RepeatsShortWord
            } else {
                Harm::None
            };
            (listed.is_some() || rude.is_some()).then_some((length, harm))
        });
        harms.filter(|&(_, harm)| harm != Harm::None)
    }
}
