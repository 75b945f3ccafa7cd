//! Lending clues to the words of a list: first one that a child can read, and then the bank's.
//!
//! The bank knows an answer only by its letters, which is right for a grid. But a list says more:
//! "he'll" is not "hell", "Polish" is not "polish", and a French "pain" is not an English one. Its
//! other words tell a sense too: among birds, a crane is no machine.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::embedded::{CATEGORIES, CHILDREN, ORDINARY, SENSES, search};
use super::{Term, WordList, bank};
use crate::{Alphabet, Language};

/// Lines of `word|clue`, for words whose letters the bank lacks or has for another word.
const EXACT: &str = include_str!("../../data/exact-clues.txt");
/// The words from which a list's language is judged.
const SAMPLE: usize = 200;
/// Shorter words are as often units or little words of another language.
const SHORTEST_TELLING: usize = 3;
/// The dictionary has many short foreign words among its rare ones, but few long ones.
const LONG_WORD: usize = 7;
const LEAST_SHORT_WORD_SCORE: u32 = 50;
/// A list is about a category that has this many of its words, and this share of them in hundredths.
const LEAST_THEME_WORDS: usize = 3;
const LEAST_THEME_SHARE: usize = 40;

/// A word as it is written, and its plainest clue.
#[derive(Clone, Copy)]
struct Offer<'a> {
    word: &'a str,
    clue: &'static str,
}

/// How a list uses capitals, and so which of them tell one word from another.
#[derive(Clone, Copy, Debug)]
enum Capitals {
    Everywhere,
    AtEachStart,
    AsSpelt,
}

/// What lends clues to one list.
#[derive(Clone, Copy, Debug)]
pub struct Lender {
    is_english: bool,
    capitals: Capitals,
    /// The place of the category that the list is about.
    theme: Option<usize>,
}

impl Lender {
    /// With no language given, the list's words and clues tell whether it is English.
    pub fn new(list: &[Term], language: Option<Language>) -> Self {
        let answers = list.iter().map(|term| term.answer.as_str());
        let clues = list.iter().filter_map(|term| term.clue.as_deref());
        let is_english = match language {
            Some(language) => language == Language::default(),
            None => !is_foreign(answers.clone()) && !is_foreign(clues),
        };
        Self { is_english, capitals: Capitals::of(answers), theme: None }
    }

    /// The same, but if the list is plainly about one of the built-in categories, its clues are for
    /// the senses that the words have there.
    pub fn with_theme(list: &[Term], language: Option<Language>) -> Self {
        let lender = Self::new(list, language);
        Self { theme: if lender.is_english { theme_of(list) } else { None }, ..lender }
    }

    /// Whether there are several words, and nearly all are common English ones.
    pub(crate) fn is_plainly_english(texts: &[&str]) -> bool {
        let words = texts.iter().take(SAMPLE).flat_map(|text| text.split([' ', '-']));
        let words: Vec<String> = words.map(str::to_lowercase).collect();
        let ordinary = words.iter().filter(|word| !word.is_empty() && is_ordinary(word)).count();
        words.len() > 2 && 5 * ordinary >= 4 * words.len()
    }

    pub(crate) fn is_english(self) -> bool {
        self.is_english
    }

    /// A word without the capitals that are only its list's habit. Those of "Monday" stay.
    pub(crate) fn in_small_letters(self, word: &str, alphabet: Alphabet) -> String {
        let has_capital_nouns = alphabet.language.code() == "de";
        let is_as_spelt = match self.capitals {
            Capitals::AsSpelt => true,
            Capitals::AtEachStart => has_capital_nouns,
            Capitals::Everywhere => false,
        };
        if is_as_spelt {
            return word.into();
        }
        let small = alphabet.small_letters(word);
        let known = self.offer(word, &small).map(|offer| offer.word);
        known.filter(|known| known.to_lowercase() == small).unwrap_or(&small).into()
    }

    /// The clue for that very word, if there is one.
    pub fn clue(self, word: &str) -> Option<&'static str> {
        let word = with_plain_marks(word);
        let small = word.to_lowercase();
        self.themed_clue(&small).or_else(|| self.offer(&word, &small).map(|offer| offer.clue))
    }

    /// Every clue for that very word, starting with the one that [`clue`](Self::clue) gives.
    pub fn clues(self, word: &str) -> Vec<&'static str> {
        let word = with_plain_marks(word);
        let small = word.to_lowercase();
        let mut clues = Vec::from_iter(self.themed_clue(&small));
        if let Some(offer) = self.offer(&word, &small) {
            clues.push(offer.clue);
            if bank::spelling(offer.word) == Some(offer.word) {
                clues.extend(bank::clues(offer.word));
            }
        }
        let mut seen = HashSet::new();
        clues.retain(|&clue| seen.insert(clue));
        clues
    }

    /// The clue for a word's sense in the list's theme, unless its usual one is as good. A category's
    /// own clues are for adults, so a children's clue comes before those.
    fn themed_clue(self, small: &str) -> Option<&'static str> {
        let (name, lines) = &CATEGORIES[self.theme?];
        let plain = childrens_offers(small).next().is_none().then(|| clued_words(lines.get()));
        let mut clued = senses_in(name).chain(plain.into_iter().flatten());
        clued.find(|(word, _)| word.eq_ignore_ascii_case(small)).map(|(_, clue)| clue)
    }

    /// The first clue for a word that is not among some, or failing that its first of all.
    pub(crate) fn unused_clue(self, word: &str, taken: &HashSet<&str>) -> Option<&'static str> {
        // The first is nearly always free, and then the bank need not be read.
        let first = self.clue(word)?;
        if taken.contains(first) {
            bank::unused_clue(&self.clues(word), taken)
        } else {
            Some(first)
        }
    }

    /// `small` is the word in lower case.
    fn offer<'a>(self, word: &'a str, small: &'a str) -> Option<Offer<'a>> {
        if !self.is_english {
            return None;
        }
        let wanted = self.capitals.telling(word);
        offers(word, small).find(|offer| self.capitals.telling(offer.word) == wanted)
    }
}

impl Capitals {
    fn of<'a>(mut answers: impl Iterator<Item = &'a str> + Clone) -> Self {
        let starts_small = |answer: &str| {
            answer.chars().find(|c| c.is_alphanumeric()).is_some_and(char::is_lowercase)
        };
        if !answers.clone().any(|answer| answer.contains(char::is_lowercase)) {
            Self::Everywhere
        } else if !answers.any(starts_small) {
            Self::AtEachStart
        } else {
            Self::AsSpelt
        }
    }

    /// A word with only those capitals that tell something.
    fn telling(self, word: &str) -> String {
        let small_start = |part: &str| {
            let mut letters = part.chars();
            letters
                .next()
                .into_iter()
                .flat_map(char::to_lowercase)
                .chain(letters)
                .collect::<String>()
        };
        match self {
            Self::Everywhere => word.to_lowercase(),
            Self::AtEachStart => word.split_inclusive([' ', '-']).map(small_start).collect(),
            Self::AsSpelt => word.into(),
        }
    }
}

fn clued_words(lines: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    lines.lines().filter_map(|line| line.split_once('|'))
}

fn senses_in(category: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = clued_words(SENSES.get()).filter(move |&(name, _)| name == category);
    lines.filter_map(|(_, rest)| rest.split_once('|'))
}

/// The place of the category that has most of a list's words, if it has enough.
fn theme_of(list: &[Term]) -> Option<usize> {
    let stem = |word: &str| word.trim_end_matches(['s', 'S']).to_lowercase();
    let words: HashSet<String> = list.iter().take(SAMPLE).map(|term| stem(&term.answer)).collect();
    let counts = CATEGORIES.iter().map(|(name, lines)| {
        let members = clued_words(lines.get()).chain(senses_in(name));
        let members: HashSet<String> = members.map(|(word, _)| stem(word)).collect();
        members.intersection(&words).count()
    });
    let (place, count) = counts.enumerate().max_by_key(|&(_, count)| count)?;
    (count >= LEAST_THEME_WORDS && 100 * count >= LEAST_THEME_SHARE * words.len()).then_some(place)
}

/// A word with the keyboard's apostrophes and hyphens, and each accent joined to its letter.
fn with_plain_marks(word: &str) -> String {
    let plain = |c: char| match c {
        '’' | '‘' | '`' | '´' => '\'',
        '‐' | '‑' | '–' => '-',
        _ => c,
    };
    word.nfc().map(plain).collect()
}

/// The clued words that may be this one, the likeliest first.
fn offers<'a>(word: &'a str, small: &'a str) -> impl Iterator<Item = Offer<'a>> {
    let banked = std::iter::once_with(|| bank::spelling(word).zip(bank::plain_clue(word)));
    let banked = banked.flatten().map(|(word, clue)| Offer { word, clue });
    let exact = exact_offers(word).iter().map(|&Offer { word, clue }| Offer { word, clue });
    exact.chain(childrens_offers(small)).chain(banked)
}

/// The children's clues for the words that are this one in lower case.
fn childrens_offers(small: &str) -> impl Iterator<Item = Offer<'_>> {
    let mut fields =
        search(CHILDREN.get(), small.as_bytes()).into_iter().flat_map(|it| it.split('|'));
    std::iter::from_fn(move || {
        let (word, clue) = fields.next().zip(fields.next())?;
        Some(Offer { word: if word.is_empty() { small } else { word }, clue })
    })
}

/// Whether a clue is the children's one for an answer.
pub(crate) fn is_childrens_clue(answer: &str, clue: &str) -> bool {
    childrens_offers(&answer.to_lowercase()).any(|offer| offer.clue == clue)
}

fn exact_offers(word: &str) -> &'static [Offer<'static>] {
    static BY_WORD: LazyLock<HashMap<String, Vec<Offer>>> = LazyLock::new(|| {
        let mut offers: HashMap<String, Vec<Offer>> = HashMap::new();
        for (word, clue) in EXACT.lines().filter_map(|line| line.split_once('|')) {
            offers.entry(word.to_lowercase()).or_default().push(Offer { word, clue });
        }
        offers
    });
    BY_WORD.get(&word.to_lowercase()).map_or(&[], Vec::as_slice)
}

/// Whether a third of some texts' words are not English. One word could be a name or a slip, unless
/// it has an accent, which counts twice.
fn is_foreign<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let mut words = Vec::new();
    for text in texts.take(SAMPLE).map(with_plain_marks) {
        // What is before an apostrophe is seldom a word: "doesn" and "l".
        let whole_words = text.split(|c: char| !c.is_alphabetic() && c != '\'');
        let last_parts = whole_words.filter_map(|word| word.rsplit('\'').next());
        let telling = last_parts.filter(|word| word.len() >= SHORTEST_TELLING);
        words.extend(telling.map(str::to_lowercase));
    }
    words.truncate(SAMPLE);
    let count = words.len();
    // Each test reads a larger table than the last, and most lists are settled by the first.
    for is_english in [is_ordinary, is_in_bank, is_in_dictionary] {
        words.retain(|word| !is_english(word));
        let weight: usize = words.iter().map(|word| if word.is_ascii() { 1 } else { 2 }).sum();
        if weight < 2 || 3 * weight < count {
            return false;
        }
    }
    true
}

pub(crate) fn is_ordinary(word: &str) -> bool {
    if word.is_ascii() {
        ORDINARY.look_up(word.as_bytes()).is_some()
    } else {
        !exact_offers(word).is_empty()
    }
}

fn is_in_bank(word: &str) -> bool {
    word.is_ascii() && bank::spelling(word).is_some()
}

fn is_in_dictionary(word: &str) -> bool {
    if !word.is_ascii() {
        return false;
    }
    let score = WordList::builtin().get(word).map(|word| word.score());
    score.is_some_and(|score| word.len() >= LONG_WORD || score >= LEAST_SHORT_WORD_SCORE)
}
