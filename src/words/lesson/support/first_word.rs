//! Whether a mere space parts each answer from its clue.

use super::level::{MIN_DEFINITION_WORDS, MIN_PATTERN, Support};
use crate::words::bank;
use crate::words::lesson::headings;
use crate::words::lesson::profile::{Content, Profile};
use crate::words::lesson::traits::{self, FEW, MOST, NEARLY_ALL, word_count};

/// The most words in either part of a name, such as "Ludwig" and "Van Beethoven".
const MAX_NAME_WORDS: usize = 2;

/// `regular` is the share of the lines that have a space. Nearly every line must bear the cut out,
/// since a page of notes has a first word on each line too.
pub fn of(first: &Profile, rest: &Profile, regular: f32) -> Support {
    let is_words = matches!(first.content, Content::Text | Content::Numbers);
    if regular < NEARLY_ALL || !is_words {
        return Support::None;
    }
    if starts_sentences(first) {
        return Support::Unlikely;
    }
    let starts_sayings = first.share(traits::is_lead) > FEW;
    let is_translated_nouns =
        first.nearly_all(headings::starts_with_article) && first.differs_in_language(rest);
    let starts_with_grammar = |cell: &str| {
        cell.split_once(')')
            .is_some_and(|(tag, after)| headings::is_grammar(tag) && traits::has_words(after))
    };
    if is_translated_nouns
        || rest.nearly_all(starts_with_grammar)
        || (case_shows_clues(first, rest) && !starts_sayings)
    {
        return Support::Sure;
    }
    // As in a list that has both "walrus" and "polar bear".
    let is_one_or_two_words = regular < 1.0 && rest.single > MOST;
    let are_names = first.nearly_all(is_name) && rest.nearly_all(is_name);
    if starts_sayings || is_one_or_two_words || are_names || has_known_phrase(first, rest) {
        return Support::Unlikely;
    }
    let is_translated = first.differs_in_language(rest) && first.cells.len() >= MIN_PATTERN;
    let is_numbered = rest.content == Content::Numbers && first.content == Content::Text;
    if is_translated || is_numbered || is_defined(first, rest) {
        Support::Sure
    } else {
        Support::Doubtful
    }
}

/// Sentences start with the same few words, or with one that has a mark after it.
fn starts_sentences(first: &Profile) -> bool {
    first.distinct < NEARLY_ALL || first.share(|cell| cell.ends_with([':', ',', '.'])) > FEW
}

fn is_name(cell: &str) -> bool {
    traits::starts_upper(cell) && word_count(cell) <= MAX_NAME_WORDS
}

/// Whether any whole line is in the dictionary, as "ice cream" is.
fn has_known_phrase(first: &Profile, rest: &Profile) -> bool {
    first.beside(rest).any(|(word, rest)| bank::is_phrase(&format!("{word} {rest}")))
}

/// As in "cat a small pet".
fn is_defined(first: &Profile, rest: &Profile) -> bool {
    rest.defines(first)
        && rest.words >= MIN_DEFINITION_WORDS
        && rest.share(|cell| traits::without_article(cell) != cell) > MOST
}

/// As in "CAT a pet", "cat A pet" and "Cat A small pet".
fn case_shows_clues(first: &Profile, rest: &Profile) -> bool {
    let has_small_letters = |cell: &str| cell.contains(char::is_lowercase);
    let is_in_capitals = |cell: &str| cell.contains(char::is_uppercase) && !has_small_letters(cell);
    let is_sentence = |cell: &str| {
        traits::starts_upper(cell) && cell.split(' ').skip(1).any(traits::starts_lower)
    };
    let leaves_capitals = first.nearly_all(is_in_capitals) && rest.nearly_all(has_small_letters);
    let gains_capital =
        first.nearly_all(traits::starts_lower) && rest.nearly_all(traits::starts_upper);
    leaves_capitals || gains_capital || rest.nearly_all(is_sentence)
}
