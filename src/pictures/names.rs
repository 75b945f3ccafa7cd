//! The everyday words that the built-in pictures show, and the pictures' descriptions.
//! `docs/data.md` describes the files.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::{Art, Picture, drawings};
use crate::Language;
use crate::built_in::{BuiltIn, Part};
use crate::language::without_reading_marks;

macro_rules! in_sections {
    ($($code:literal)*) => {
        concat!($("\n[", $code, "]\n", include_str!(concat!("../../data/pictures/words/", $code, ".txt")),)*)
    };
}

static WORDS: BuiltIn<str> = BuiltIn::new(
    "picture-words",
    in_sections!(
        "en" "es" "fr" "de" "it" "pt" "nl" "sv" "cy" "pl" "tr" "ru"
        "uk" "el" "ar" "fa" "ur" "he" "hi" "th" "ja" "ko" "zh" "zh-Hant"
    ),
);
static DESCRIPTIONS: BuiltIn<str> =
    BuiltIn::new("picture-descriptions", include_str!("../../data/pictures/descriptions.txt"));

/// A picture that shows a word.
#[derive(Clone, Copy)]
pub struct Shown {
    pub emoji: &'static str,
    /// Whether the word has another common sense, which the picture does not show.
    pub has_other_sense: bool,
}

pub fn parts() -> [Part; 2] {
    [WORDS.part(), DESCRIPTIONS.part()]
}

/// A word as it is looked up.
pub fn key(word: &str) -> String {
    let word: String =
        word.replace(['’', 'ʼ', '׳'], "'").replace('״', "\"").replace('İ', "i").nfc().collect();
    without_reading_marks(
        &word
            .to_lowercase()
            .replace('ё', "е")
            .replace(['-', '\u{200C}'], " ")
            .replace('ي', "ی")
            .replace('ك', "ک"),
    )
}

/// Each word of a language with a picture of it, the plainest pictures first.
fn entries(language: Language) -> impl Iterator<Item = (&'static str, Shown)> {
    let mut sections = WORDS.get().split("\n[");
    let section = sections.find_map(|text| text.strip_prefix(language.code())?.strip_prefix(']'));
    let lines = section.unwrap_or_default().lines().filter_map(|line| line.split_once('|'));
    lines.flat_map(|(emoji, words)| {
        words.split('|').map(move |word| {
            (word.trim_end_matches('?'), Shown { emoji, has_other_sense: word.ends_with('?') })
        })
    })
}

/// The pictures of each word of a language, by the word's [`key`].
pub fn index(language: Language) -> HashMap<String, Vec<Shown>> {
    let mut index: HashMap<String, Vec<Shown>> = HashMap::new();
    for (word, shown) in entries(language) {
        index.entry(key(word)).or_default().push(shown);
    }
    index
}

/// What follows an emoji on its line of the descriptions.
fn details(emoji: &str) -> Option<&'static str> {
    let wanted = drawings::plain(emoji);
    let lines = DESCRIPTIONS.get().lines().filter_map(|line| line.split_once('|'));
    let mut near = lines.filter(|(name, _)| name.chars().next() == wanted.chars().next());
    near.find(|(name, _)| drawings::plain(name) == wanted).map(|(_, details)| details)
}

/// A description in English that does not name what a picture shows, if it has one.
pub fn description(emoji: &str) -> Option<&'static str> {
    details(emoji)?.split('|').next()
}

/// Whether a picture can be told for what it is when it is drawn in some way.
pub fn is_clear(emoji: &str, art: Art) -> bool {
    let needs_colour = || details(emoji).is_none_or(|details| details.ends_with("|colour"));
    art == Art::Colour || !needs_colour() && drawings::has_line_art(emoji)
}

/// The remoteness of a word that has nothing to do with what is wanted.
const UNRELATED: u8 = 3;

fn remoteness(wanted: &str, word: &str) -> u8 {
    match key(word) {
        _ if wanted.is_empty() => UNRELATED,
        word if word == wanted || wanted.split(' ').any(|part| part == word) => 0,
        word if word.starts_with(wanted) => 1,
        word if word.contains(wanted) => 2,
        _ => UNRELATED,
    }
}

/// Whether [`search`] gave a word because it is like the text, and not only as one of the others.
pub fn is_like(text: &str, word: &str) -> bool {
    remoteness(&key(text.trim()), word) < UNRELATED
}

/// The built-in pictures, each with one of its words, for a person to choose from. Those whose
/// words are most like `text` come first, in the language or in English, and then all the others.
///
/// ```
/// let found = blanks::pictures::search("cat", blanks::Language::default());
/// assert_eq!(found[0].1, "cat");
/// ```
pub fn search(text: &str, language: Language) -> Vec<(Picture, &'static str)> {
    let wanted = key(text.trim());
    let mut all: Vec<_> = entries(language).chain(entries(Language::default())).collect();
    all.sort_by_cached_key(|(word, _)| remoteness(&wanted, word));
    let mut seen = std::collections::HashSet::new();
    all.retain(|(_, shown)| seen.insert(shown.emoji));
    let picture = |emoji: &str| Picture {
        content: super::PictureContent::Emoji(emoji.into()),
        description: String::new(),
    };
    all.into_iter().map(|(word, shown)| (picture(shown.emoji), word)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_600_words_and_each_has_its_drawing() {
        for language in Language::all() {
            assert!(index(language).len() >= 600, "{language:?}");
            for (word, Shown { emoji, .. }) in entries(language) {
                assert!(!word.is_empty() && description(emoji).is_some(), "{language:?} {emoji}");
            }
        }
    }

    #[test]
    fn no_description_names_its_picture() {
        for (word, Shown { emoji, .. }) in entries(Language::default()) {
            let description = key(description(emoji).unwrap());
            assert!(drawings::exists(emoji), "{emoji}");
            assert!(!description.split([' ', ',']).any(|it| it == key(word)), "{description}");
        }
    }
}
