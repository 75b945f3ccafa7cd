//! The words that letters must never spell by chance, in any language.
//!
//! All the languages apply at once. Words of another script cannot match anyway, and a class that
//! learns Spanish reads English too.

use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;

use super::embedded::{MARKED, MILD, RUDE, RUDE_BY_LANGUAGE};
use super::trie::{Prefix, Trie};
use crate::Language;
use crate::text::plain_letter;

/// Every such word, as [`as_read`] spells it.
pub fn all() -> &'static Trie<char> {
    static WORDS: LazyLock<Trie<char>> = LazyLock::new(|| {
        let mut words = Trie::default();
        for word in [MARKED, MILD, RUDE.get()].into_iter().flat_map(str::lines) {
            words.add(as_read(word));
        }
        words
    });
    &WORDS
}

/// Those of one language. English has none here, since its words have [marks](super::Mark).
pub fn of_language(language: Language) -> impl Iterator<Item = &'static str> {
    let is_own = move |code: &str| language != Language::default() && code == language.code();
    RUDE_BY_LANGUAGE
        .iter()
        .filter(move |(code, _)| is_own(code))
        .flat_map(|(_, words)| words.lines())
}

/// The starts that make a word of one language rude, whatever its ending. No list could hold every
/// form of a Polish or a Russian word.
pub struct Stems(Vec<Vec<u8>>);

impl Stems {
    /// `spell` writes a stem as the words that are to be tested are written, if it can be.
    pub fn of(language: Language, spell: impl Fn(&str) -> Option<Vec<u8>>) -> Self {
        let mut lines = include_str!("../../data/rude-stems.txt").lines();
        let own = lines.find_map(|line| line.strip_prefix(language.code())?.strip_prefix(' '));
        let stems = own.unwrap_or_default().split_whitespace().filter_map(spell);
        Self(stems.filter(|stem| !stem.is_empty()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether a word starts with one of them.
    pub fn mark(&self, word: &[u8]) -> bool {
        self.0.iter().any(|stem| word.starts_with(stem))
    }
}

/// Whether some letters, taken whole, are such a word.
pub fn is_rude(text: &str) -> bool {
    all().contains(as_read(text))
}

/// Whether such a word of at least so many letters stands anywhere in some text.
pub fn has_rude_part(text: &str, least: usize) -> bool {
    let letters = as_read(text);
    let starts_with_one = |rest: &[char]| {
        let mut prefix = Some(Prefix::default());
        let prefixes = rest.iter().map_while(|&letter| {
            prefix = all().follow(prefix?, [letter]);
            prefix
        });
        prefixes.skip(least - 1).any(|prefix| all().is_word(prefix))
    };
    (0..letters.len()).any(|start| starts_with_one(&letters[start..]))
}

/// Whether a word with gaps in it shows such a word, or would be read as one that is well known:
/// "duck" must not lose only its first letter.
pub fn is_suggested_by(shown: &[Option<&str>]) -> bool {
    let is_rude_word = |squares: &[Option<&str>]| {
        let letters: Vec<&str> = squares.iter().flatten().copied().collect();
        letters.len() > 2 && is_rude(&letters.concat())
    };
    let letters: Vec<Option<char>> =
        shown.iter().map(|square| as_read(square.as_ref()?).first().copied()).collect();
    let fits = |word: &&str| {
        word.len() == letters.len()
            && word.chars().zip(&letters).all(|(c, shown)| shown.is_none_or(|shown| shown == c))
    };
    // With half of its letters gone, a word no longer suggests any one other.
    let is_mostly_shown = 2 * letters.iter().flatten().count() > letters.len();
    is_rude_word(shown)
        || shown.split(Option::is_none).any(is_rude_word)
        || is_mostly_shown && MARKED.lines().chain(MILD.lines()).any(|word| fits(&word))
}

/// Text as a child who is looking for rude words reads it: whatever its case, its accents and the
/// forms of its letters.
pub fn as_read(text: &str) -> Vec<char> {
    let mut letters = Vec::new();
    for letter in text.chars().flat_map(char::to_lowercase) {
        match letter {
            'ß' => letters.extend(['s', 's']),
            'æ' => letters.extend(['a', 'e']),
            'œ' => letters.extend(['o', 'e']),
            'й' => letters.push('и'),
            'أ' | 'إ' | 'آ' => letters.push('ا'),
            'ة' => letters.push('ه'),
            'ى' | 'ئ' | 'ی' => letters.push('ي'),
            'ؤ' => letters.push('و'),
            'ک' => letters.push('ك'),
            // In the scripts that come after Arabic, marks are vowels that cannot be left out.
            ..='\u{6FF}' if is_combining_mark(letter) => {}
            _ => letters.push(plain_letter(letter)),
        }
    }
    letters
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_forms_do_not_hide_a_word() {
        for word in ["KKK", "kys", "STFU", "PÚTA", "SCHEIẞE", "SİK", "ХУИ", "ΣΚΑΤΑ", "זינ", "كس"]
        {
            assert!(is_rude(word), "{word}");
        }
        for word in ["otter", "gato", "кот", "", "classic"] {
            assert!(!is_rude(word), "{word}");
        }
    }

    #[test]
    fn every_language_has_its_list() {
        for language in Language::all() {
            let path = format!("{}/data/rude/{}.txt", env!("CARGO_MANIFEST_DIR"), language.code());
            let list = std::fs::read_to_string(path).unwrap();
            assert!(list.lines().count() > 300, "{language:?}");
            for word in list.lines() {
                assert!(
                    word.chars().count() > 1
                        && word.chars().all(|c| c.is_alphabetic() || is_combining_mark(c)),
                    "{word}"
                );
                assert!(is_rude(&language.capitals(word)), "{word}");
            }
        }
    }
}
