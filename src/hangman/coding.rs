//! Words as small numbers, in any script.

use super::board::spell;
use super::search::LETTERS;
use crate::text::base_letter;
use crate::words::letters::Alphabet;

/// Numbers for the letters of the words in a search.
pub fn alphabet() -> Alphabet<char> {
    Alphabet::new('a'..='z', LETTERS)
}

/// A letter's number. Those of a-z are known without a search.
pub fn number(alphabet: &mut Alphabet<char>, letter: char) -> u8 {
    if letter.is_ascii_lowercase() { letter as u8 - b'a' } else { alphabet.number(letter) as u8 }
}

/// Puts a word's letters in `letters`, in lower case and without accents.
pub fn plain_letters(word: &str, letters: &mut Vec<char>) {
    letters.clear();
    if word.is_ascii() {
        letters.extend(word.chars().map(|c| c.to_ascii_lowercase()));
    } else {
        letters.extend(spell(word).into_iter().map(base_letter));
    }
}
