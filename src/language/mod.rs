//! What differs from one language to another: a sheet's words, and its [`Alphabet`].
//! The facts are in `data/languages.txt` and `data/page.txt`.

mod alphabet;
mod articles;
mod detect;
mod keys;
mod letters;
mod squares;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::LazyLock;

pub use alphabet::{Accents, Alphabet};
#[cfg(feature = "print")]
pub(crate) use articles::is_article;
pub(crate) use articles::{elided_length, split_articles, split_choice_of_articles};
pub(crate) use detect::{is_in_other_script, is_latin, main_script};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub use squares::is_sign;
pub(crate) use squares::{in_katakana, is_invisible, is_katakana};
use unicode_normalization::char::is_combining_mark;

use crate::built_in::BuiltIn;
use crate::error::{Error, fault, quote};
use crate::text::{base_letter, capitals, is_right_to_left, ordinary_form};

/// Each language's part of the data, from its code on.
static SECTIONS: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../data/languages.txt").split("\n[").skip(1).collect());
pub(crate) static PAGE_PHRASES: BuiltIn<str> =
    BuiltIn::new("page-phrases", include_str!("../../data/page.txt"));

/// Greek is the first script after the Latin letters and their accents.
const GREEK: RangeInclusive<char> = '\u{370}'..='\u{3FF}';
const CYRILLIC_TO_ARABIC: RangeInclusive<char> = '\u{400}'..='\u{6FF}';
const TRADITIONAL_CHINESE: [&str; 4] = ["zh-hant", "zh-tw", "zh-hk", "zh-mo"];
const ARABIC_STRETCHER: char = '\u{640}';

/// A language that sheets can be written in. The default is English.
///
/// ```
/// let turkish: blanks::Language = "tr-TR".parse()?;
/// assert_eq!(turkish.capitals("kedi, kapı"), "KEDİ, KAPI");
/// # Ok::<(), blanks::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Language {
    /// Its place among the sections of the data.
    index: u8,
}

impl Language {
    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SECTIONS.len() as u8).map(|index| Self { index })
    }

    fn section(self) -> &'static str {
        SECTIONS[usize::from(self.index)]
    }

    /// Its ISO 639-1 code, with its script in the case of `zh-Hant`.
    pub fn code(self) -> &'static str {
        self.section().split(']').next().unwrap_or_default()
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        self.get("language")
    }

    /// What a playable page says, by key.
    pub(crate) fn phrases(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let section = PAGE_PHRASES
            .get()
            .split("\n[")
            .find_map(|text| text.strip_prefix(self.code())?.strip_prefix(']'));
        section.unwrap_or_default().lines().filter_map(|line| line.split_once(" = "))
    }

    pub(crate) fn phrase(self, key: &str) -> &'static str {
        self.phrases().find(|&(name, _)| name == key).map_or("", |(_, text)| text)
    }

    /// A value from its data, which is empty if it has none.
    pub(crate) fn get(self, key: &str) -> &'static str {
        let value = |line: &'static str| line.strip_prefix(key)?.strip_prefix(" = ");
        self.section().lines().find_map(value).unwrap_or_default()
    }

    /// A label and its colon, before which French has a space.
    pub(crate) fn with_colon(self, label: &str) -> String {
        let colon = self.get("colon");
        format!("{label}{}", if colon.is_empty() { ":" } else { colon })
    }

    /// What its sheets call a list of clues. Only "Across" and "Down" are translated.
    pub(crate) fn heading(self, list: &str) -> &str {
        match list {
            "Across" => self.get("across"),
            "Down" => self.get("down"),
            _ => list,
        }
    }

    /// The small letter that labels the item at some place in a list, counting from 0.
    pub fn label(self, place: usize) -> &'static str {
        let own: Vec<&str> = self.get("labels").split_whitespace().collect();
        let labels = if own.is_empty() { Alphabet::default().letters() } else { &own };
        labels[place % labels.len()]
    }

    /// Whether it is written from right to left.
    pub fn is_right_to_left(self) -> bool {
        is_right_to_left(self.get("alphabet"))
    }

    /// Text in capitals, as a grid holds it. Accents stay, as they teach spelling, but not those
    /// that capitals never have in Greek, nor marks of stress or of vowels that print leaves out.
    /// Hebrew letters lose their final forms, so that they can cross.
    pub fn capitals(self, text: &str) -> String {
        let text = Alphabet::new(self, Accents::default()).capitals(text);
        let plain = |c: char| if GREEK.contains(&c) { base_letter(c) } else { ordinary_form(c) };
        capitals(&without_reading_marks(&text).chars().map(plain).collect::<String>())
    }
}

/// The text without Cyrillic stress marks, Hebrew and Arabic vowel points, and Arabic's stretcher.
pub(crate) fn without_reading_marks(text: &str) -> String {
    let mut base = ' ';
    let mut kept = String::new();
    for c in text.chars() {
        if !is_combining_mark(c) {
            base = c;
        }
        let is_reading_mark = is_combining_mark(c) && CYRILLIC_TO_ARABIC.contains(&base);
        if c != ARABIC_STRETCHER && !is_reading_mark {
            kept.push(c);
        }
    }
    kept
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Language {
    /// A language that only a later version has is read as English, which is the most forgiving.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(String::deserialize(deserializer)?.parse().unwrap_or_default())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

impl FromStr for Language {
    type Err = Error;

    /// Reads a code such as `pt`, `pt-BR` or `pt_BR.UTF-8`.
    fn from_str(text: &str) -> Result<Self, Error> {
        let tag = text.to_lowercase().replace('_', "-");
        let is_traditional = TRADITIONAL_CHINESE.iter().any(|start| tag.starts_with(start));
        let code =
            if is_traditional { "zh-Hant" } else { tag.split('-').next().unwrap_or_default() };
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code)).ok_or_else(|| {
            let codes: Vec<&str> = Self::all().map(Self::code).collect();
            fault!(
                Unsupported,
                "there is no language {}; choose from {}",
                quote(text),
                codes.join(", ")
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_all_that_a_sheet_says() {
        let keys = "language across down name key bank version letters digits search fill_in \
            one_letter one_digit squares runs_straight runs_diagonally runs_any_way domain";
        for language in Language::all() {
            assert!(keys.split(' ').all(|key| !language.get(key).is_empty()), "{language:?}");
        }
        assert_eq!(Language::all().count(), 24);
    }

    #[test]
    fn every_language_has_all_that_a_page_says() {
        let shape = |language: Language| -> Vec<_> {
            language.phrases().map(|(key, text)| (key, text.matches("{}").count())).collect()
        };
        assert!(shape(Language::default()).len() > 50);
        for language in Language::all() {
            assert_eq!(shape(language), shape(Language::default()));
        }
    }

    #[test]
    fn every_language_has_labels_for_the_largest_group_in_its_own_script() {
        for language in Language::all() {
            let labels =
                std::collections::HashSet::<_>::from_iter((0..20).map(|at| language.label(at)));
            assert_eq!(labels.len(), 20, "{language:?}");
            let is_lettered_in_latin = language.get("across").starts_with(is_latin)
                || ["ja", "ko", "zh"].contains(&&language.code()[..2]);
            assert!(labels.iter().all(|it| it.is_ascii() == is_lettered_in_latin), "{language:?}");
        }
    }

    #[test]
    fn letters_give_away_a_language_and_its_capitals() {
        for (word, code, expected) in [
            ("sınıf bitti", "tr", "SINIF BİTTİ"),
            ("ţigară şi", "en", "ŢIGARĂ ŞI"),
            ("моло\u{301}ко мой", "ru", "МОЛОКО МОЙ"),
            ("ήλιος", "el", "ΗΛΙΟΣ"),
            ("שָׁלוֹם", "he", "שלומ"),
            ("كِتَـاب", "ar", "كتاب"),
            ("किताब", "hi", "किताब"),
            ("їжак і кіт", "uk", "ЇЖАК І КІТ"),
            ("پدر", "fa", "پدر"),
            ("แมว", "th", "แมว"),
            ("چائے", "ur", "چائے"),
            ("ձուկ", "en", "ՁՈՒԿ"),
        ] {
            let language = Language::of_words([word]);
            assert_eq!((language.code(), &*language.capitals(word)), (code, expected));
        }
    }
}
