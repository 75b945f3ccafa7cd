//! A language's letters: how they are written in a grid, and how they are ordered.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::Language;
use super::letters::{self, Letters};
use super::squares::{with_consonants_first, without_stray_invisibles};
use crate::puzzle::is_default;
use crate::text::{base_letter, capitals, fold_to_ascii, plain_letter};

/// Where an alphabet's letters start in a sort key, and where all other letters do.
const FIRST_LETTER_RANK: u32 = 0x80;
const FIRST_OTHER_RANK: u32 = 0x100;

/// What becomes of the accents that do not make a letter of their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Accents {
    /// The grid has them, and a solver may leave them out.
    #[default]
    Optional,
    /// The grid has them, and a solver must get them right.
    Strict,
    /// The grid is written as the language's newspapers write it: É is E, and a German Ä is AE.
    Plain,
}

/// The letters of a puzzle: what fills one square, and what counts as the same letter. The default
/// is English, in which every accent may be left out. Its serde form is a stored format.
///
/// ```
/// use blanks::{Accents, Alphabet};
///
/// let spanish = Alphabet::new("es".parse()?, Accents::Plain);
/// assert_eq!(spanish.spell("añadí"), ["A", "Ñ", "A", "D", "I"]);
/// let welsh = Alphabet::new("cy".parse()?, Accents::Optional);
/// assert_eq!(welsh.spell("llyfr"), ["LL", "Y", "F", "R"]);
/// # Ok::<(), blanks::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Alphabet {
    /// Whose letters they are.
    pub language: Language,
    /// What becomes of its other accents.
    #[serde(skip_serializing_if = "is_default")]
    pub accents: Accents,
}

impl Alphabet {
    /// A language's alphabet.
    pub fn new(language: Language, accents: Accents) -> Self {
        Self { language, accents }
    }

    pub(super) fn facts(self) -> &'static Letters {
        letters::of(self.language)
    }

    /// Its small letters, in their order. Chinese and Korean have too many to list, and give none.
    pub fn letters(self) -> &'static [&'static str] {
        &self.facts().all
    }

    /// The groups of characters that count as one letter, in each script that some text has.
    pub(crate) fn groups_of_forms(self, text: &str) -> Vec<&'static str> {
        let mut letters: Vec<char> =
            text.chars().filter(|c| !c.is_ascii()).map(|c| self.small(c)).collect();
        letters.sort_unstable();
        letters.dedup();
        let mut groups = Vec::new();
        for language in [self.language].into_iter().chain(Language::all()) {
            let same = language.get("same");
            if letters.extract_if(.., |letter| same.contains(*letter)).count() > 0 {
                groups.extend(same.split(' '));
            }
        }
        groups
    }

    /// The small form of a letter, in which Turkish has two kinds of I.
    pub(crate) fn small(self, letter: char) -> char {
        match letter {
            'I' if self.facts().has_dotless_i => 'ı',
            _ => letter.to_lowercase().next().unwrap_or(letter),
        }
    }

    /// Text in small letters.
    pub(crate) fn small_letters(self, text: &str) -> String {
        let text = if self.facts().has_dotless_i { text.replace('I', "ı") } else { text.into() };
        text.replace('İ', "i").to_lowercase()
    }

    /// What is typed, in capitals. No letter becomes two.
    pub fn capitals(self, text: &str) -> String {
        let has_dotted_i = text.contains('i') && self.facts().has_dotless_i;
        if has_dotted_i { capitals(&text.replace('i', "İ")) } else { capitals(text) }
    }

    pub(crate) fn without_ligatures(self, text: &str) -> String {
        let mut parted = String::new();
        for c in text.chars() {
            match self.facts().ligatures.iter().find(|&&(ligature, _)| ligature == self.small(c)) {
                Some((_, letters)) => parted.push_str(letters),
                None => parted.push(c),
            }
        }
        parted
    }

    /// The alphabet of a puzzle that had this one, once words have come from a list in another.
    /// English words change nothing, and a teacher's accents are kept beside plain words.
    pub(crate) fn beside(self, list: Self) -> Self {
        let is_plainer = self.language == list.language && list.accents != Accents::Strict;
        if list == Self::default() || is_plainer && self.accents == Accents::Optional {
            return self;
        }
        list
    }

    /// A small letter, in the form that this language writes where there are several.
    pub(super) fn usual_form(self, letter: char) -> char {
        let small = self.small(letter);
        if small.is_ascii() { small } else { *self.facts().forms.get(&small).unwrap_or(&small) }
    }

    /// A letter without its accent, in its usual form.
    pub(super) fn base(self, letter: char) -> char {
        self.usual_form(base_letter(letter))
    }

    /// Whether a small letter needs its own key, and the letter without its marks will not do.
    pub(super) fn is_exact(self, letter: char) -> bool {
        self.accents == Accents::Strict || self.facts().distinct.contains(&letter)
    }

    /// Text as a grid holds it: in capitals, with each letter in its usual form, with no invisible
    /// characters, and with the accents that are to stay.
    pub(crate) fn written(self, text: &str) -> String {
        if text.is_ascii() {
            return self.capitals(text);
        }
        let mut small = String::new();
        let text = self.without_ligatures(&without_stray_invisibles(text));
        let text = self.language.capitals(&text);
        for capital in text.nfc() {
            match self.usual_form(capital) {
                letter if self.accents == Accents::Plain && !self.is_exact(letter) => {
                    self.write_plainly(letter, &mut small);
                }
                letter => small.push(letter),
            }
        }
        self.capitals(&small)
    }

    fn write_plainly(self, letter: char, text: &mut String) {
        let spelt_out = self.facts().spelt_out.iter().find(|&&(marked, _)| marked == letter);
        let mut folded = Vec::new();
        if let Some((_, spelt)) = spelt_out {
            text.push_str(spelt);
        } else if letter.is_alphabetic()
            && super::is_latin(letter)
            && fold_to_ascii(&letter.to_string(), &mut folded)
        {
            text.extend(folded.into_iter().map(char::from));
        } else {
            text.push(self.base(letter));
        }
    }

    /// A word's squares, as a grid holds them. Its spaces and punctuation have none.
    pub fn spell(self, word: &str) -> Vec<String> {
        let written = self.written(word);
        let squares = self.squares(&written).into_iter();
        squares.filter(|square| square.starts_with(char::is_alphanumeric)).map(Into::into).collect()
    }

    /// Numbers that put words in alphabetical order. Digits come first, and the letters of other
    /// alphabets last.
    pub(crate) fn sort_key(self, word: &str) -> Vec<u32> {
        let place = |letter: &str| self.letters().iter().position(|&known| known == letter);
        let rank = |letter: &str| {
            let small: String = letter.chars().map(|c| self.usual_form(c)).collect();
            let plain = small.chars().next().map_or(' ', plain_letter);
            match place(&small).or_else(|| place(&plain.to_string())) {
                Some(place) => FIRST_LETTER_RANK + place as u32,
                None if plain.is_ascii() && !plain.is_alphabetic() => plain.into(),
                None => FIRST_OTHER_RANK + u32::from(plain),
            }
        };
        let capitals =
            with_consonants_first(&self.language.capitals(&self.without_ligatures(word)));
        let characters = self.joined_in_digraphs(capitals.split_inclusive(|_| true), &capitals);
        let letters = characters.into_iter().filter(|text| text.starts_with(char::is_alphanumeric));
        letters.map(rank).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn alphabet(code: &str, accents: Accents) -> Alphabet {
        Alphabet::new(code.parse().unwrap(), accents)
    }

    #[test]
    fn words_are_spelt_as_their_crosswords_spell_them() {
        use Accents::*;
        for (code, accents, word, squares) in [
            ("es", Plain, "pingüino año", "P I N G U I N O A Ñ O"),
            ("en", Plain, "piñata", "P I N A T A"),
            ("de", Plain, "Käse Straße", "K A E S E S T R A S S E"),
            ("de", Optional, "Käse", "K Ä S E"),
            ("fr", Strict, "Œil cœur", "O E I L C O E U R"),
            ("fa", Optional, "مسئله", "م س ئ ل ه"),
            ("fa", Plain, "مسئله", "م س ی ل ه"),
            ("fr", Plain, "cœur élu", "C O E U R E L U"),
            ("sv", Plain, "räksmörgås idé", "R Ä K S M Ö R G Å S I D E"),
            ("nl", Optional, "ijsbeer bĳ ski jas", "IJ S B E E R B IJ S K I J A S"),
            ("cy", Optional, "mynydd lladd", "M Y N Y DD LL A DD"),
            (
                "cy",
                Optional,
                "Bangor angel arholiad anrheg",
                "B A N G O R A NG E L A R H O L I A D A N RH E G",
            ),
            ("uk", Optional, "імʼя", "І М Я"),
            ("tr", Plain, "Irmak iyi kâğıt", "I R M A K İ Y İ K A Ğ I T"),
            ("ru", Plain, "ёжик мой", "Е Ж И К М О Й"),
            ("ru", Optional, "ёж", "Ё Ж"),
            ("uk", Plain, "їжак ґав", "Ї Ж А К Ґ А В"),
            ("el", Plain, "ήλιος", "Η Λ Ι Ο Σ"),
            ("ar", Optional, "أسد", "ا س د"),
            ("fa", Optional, "مي\u{200C}روم كي", "م ی ر و م ک ی"),
            ("he", Optional, "שָׁלוֹם", "ש ל ו מ"),
            ("hi", Optional, "शिक्षक", "शि क्ष क"),
            ("ja", Optional, "がっこう", "が つ こ う"),
        ] {
            assert_eq!(alphabet(code, accents).spell(word).join(" "), squares, "{code}");
        }
    }

    #[test]
    fn words_are_in_their_alphabets_order() {
        for (code, words) in [
            ("en", "7up école ecru niño nip zoo"),
            ("es", "nube ñu ola"),
            ("sv", "zon år äng ö"),
            ("cy", "cyw chwech dydd"),
            ("th", "เก้าอี้ ครู โต๊ะ ห้อง"),
            ("uk", "ігри їжак кіт"),
        ] {
            let alphabet = alphabet(code, Accents::Optional);
            assert!(words.split(' ').is_sorted_by_key(|word| alphabet.sort_key(word)), "{words}");
        }
    }
}
