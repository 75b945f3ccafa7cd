//! Telling a language from the letters of its words.

use rustc_hash::FxHashMap;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use super::Language;
use crate::text::base_letter;

/// The share of a word list's letters beyond a to z, in hundredths, that its language must have.
/// The rest are those of borrowed and misspelt words.
const LEAST_COVERAGE: usize = 95;
/// A telltale spelling counts if one word in so many has it. IJ is in about one Dutch word in ten.
const TELLTALE_RARITY: usize = 25;
const FEWEST_TELLTALES: usize = 2;
/// Croatian has IJ too, but hardly any Dutch accents.
const LEAST_COVERAGE_IF_TOLD: usize = 60;
/// Every language that has Latin letters has "café".
const BORROWED_BY_ALL: char = 'é';
/// A sample with this many letters beyond a to z would have all its language's common ones.
const AMPLE_USES: usize = 50;
/// A list is far less likely to lack a letter of its alphabet than one of its language's accents.
const OWN_LETTER_WEIGHT: usize = 3;

/// Whether a letter is in the Latin script.
pub fn is_latin(letter: char) -> bool {
    letter < '\u{370}' || ('\u{1E00}'..='\u{1EFF}').contains(&letter)
}

/// Whether a key is a slip from a keyboard that is set to another script than that of some letters.
pub fn is_in_other_script(key: char, letters: impl IntoIterator<Item = char>) -> bool {
    let mut letters = letters.into_iter().filter(|letter| letter.is_alphabetic()).peekable();
    key.is_alphabetic()
        && letters.peek().is_some()
        && letters.all(|letter| is_latin(letter) != is_latin(key))
}

/// The script of most of a text's letters, unless it has none.
pub fn main_script(text: &str) -> Option<Script> {
    let mut counts: Vec<(Script, usize)> = Vec::new();
    for script in text.chars().filter(|c| c.is_alphabetic()).map(|letter| letter.script()) {
        match counts.iter_mut().find(|(known, _)| *known == script) {
            Some((_, count)) => *count += 1,
            None => counts.push((script, 1)),
        }
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(script, _)| script)
}

/// The letters of some words, less the marks on them.
fn letters_of<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<char> {
    let characters = words.into_iter().flat_map(str::chars);
    characters.filter(|&c| c.is_alphabetic() && !is_combining_mark(c)).collect()
}

impl Language {
    /// Every small letter that its words are written with.
    fn repertoire(self) -> String {
        ["alphabet", "accented", "same"].map(|key| self.get(key)).concat()
    }

    /// How many of some letters it writes. One that it has only as another form counts for less,
    /// which is what tells Persian from Arabic.
    fn claim_to(self, letters: &[char]) -> usize {
        let alphabet = self.get("alphabet");
        let repertoire = self.repertoire();
        let weight = |&letter: &char| {
            let small = letter.to_lowercase().next().unwrap_or(letter);
            if alphabet.contains(small) {
                2
            } else {
                usize::from(repertoire.contains(small) || alphabet.contains(base_letter(small)))
            }
        };
        letters.iter().map(weight).sum()
    }

    /// The language that a few words' letters give away, or else English. Accents alone give
    /// nothing away, since English borrows "piñata" with its tilde.
    pub(crate) fn of_words<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let (latin, others): (Vec<char>, Vec<char>) =
            letters_of(words).into_iter().partition(|&letter| is_latin(letter));
        if others.len() > latin.len() {
            let claims = Self::all().map(|language| (language.claim_to(&others), language));
            let best = claims.reduce(|best, next| if next.0 > best.0 { next } else { best });
            return best.filter(|&(claim, _)| claim >= others.len()).unwrap_or_default().1;
        }
        let has = |any: &str| latin.iter().any(|&c| any.contains(c));
        // Romanian is often typed with the Turkish ş.
        let is_turkish = has("ıİğĞ") || has("şŞ") && !has("ăţțâî");
        if is_turkish { "tr".parse().unwrap_or_default() } else { Self::default() }
    }

    /// The language that a grid's squares give away. Two of an alphabet's own letters, such as Å
    /// and Ä, are more than an English puzzle borrows.
    pub(crate) fn of_grid(squares: &[&str]) -> Self {
        let by_script = Self::of_words(squares.iter().copied());
        let uses = letter_uses(squares);
        let has_own_letters = |language: &Self| {
            let own = uses.keys().filter(|&&letter| language.get("alphabet").contains(letter));
            own.count() >= FEWEST_TELLTALES && language.coverage(&uses) >= LEAST_COVERAGE
        };
        if by_script != Self::default() {
            return by_script;
        }
        Self::all().find(has_own_letters).unwrap_or_default()
    }

    /// The language whose letters some words have: the chosen one if they are in its script, and
    /// otherwise the one that they give away. A Spanish teacher may well be teaching Russian.
    pub(crate) fn for_words(words: &[&str], chosen: Option<Self>) -> Self {
        if chosen.is_none() && words.iter().all(|word| word.is_ascii()) {
            return Self::default();
        }
        let fitting = chosen.filter(|language| language.is_script_of(words));
        fitting.unwrap_or_else(|| Self::of_words(words.iter().copied()))
    }

    /// Whether it has most of the letters of some words.
    pub(crate) fn is_script_of(self, words: &[&str]) -> bool {
        let letters = letters_of(words.iter().copied());
        self.claim_to(&letters) >= letters.len()
    }

    /// Whether it has nearly all the letters of a sample of a word list.
    pub(crate) fn can_write(self, sample: &[&str]) -> bool {
        self.coverage(&letter_uses(sample)) >= LEAST_COVERAGE
    }

    /// The share of some uses of letters, in hundredths, that are of its own letters.
    fn coverage(self, uses: &FxHashMap<char, usize>) -> usize {
        let mut repertoire = self.repertoire();
        if repertoire.starts_with('a') && self != Self::default() {
            repertoire.push(BORROWED_BY_ALL);
        }
        let known = uses.iter().filter(|(letter, _)| repertoire.contains(**letter));
        let known: usize = known.map(|(_, count)| count).sum();
        (100 * known).checked_div(uses.values().sum()).unwrap_or(100)
    }

    /// The language whose telltale spelling is common in a sample of a word list. Dutch has few
    /// accents, and all of them borrowed, so nothing else can give it away.
    pub(crate) fn of_spellings(sample: &[&str]) -> Option<Self> {
        let is_told = |language: &Self| {
            let telltales = language.get("telltale").split_whitespace();
            let has_one = |word: &&&str| telltales.clone().any(|telltale| word.contains(telltale));
            let told = sample.iter().filter(has_one).count();
            told >= FEWEST_TELLTALES.max(sample.len() / TELLTALE_RARITY)
                && language.coverage(&letter_uses(sample)) >= LEAST_COVERAGE_IF_TOLD
        };
        Self::all().find(is_told)
    }

    /// The language of a word list that is not English, if it has nearly all the letters of a sample.
    /// Of several, it is the one whose other letters are least missed.
    pub(crate) fn of_dictionary(sample: &[&str]) -> Option<Self> {
        let uses = letter_uses(sample);
        let unused = |letters: &str| {
            letters.chars().filter(|c| !c.is_ascii() && !uses.contains_key(c)).count()
        };
        // With so many accents and no Ü, a list is not German, and may well be Finnish.
        let is_ample = uses.values().sum::<usize>() >= AMPLE_USES;
        let missed = |language: &Self| {
            let spelt_out = if is_ample { unused(language.get("spelt_out")) } else { 0 };
            let own = unused(language.get("alphabet")) + spelt_out;
            OWN_LETTER_WEIGHT * own + unused(language.get("accented"))
        };
        let is_candidate = |language: &Self| {
            language.get("telltale").is_empty() && language.coverage(&uses) >= LEAST_COVERAGE
        };
        Self::all().filter(is_candidate).min_by_key(missed)
    }
}

/// How often some words have each small letter beyond a to z.
fn letter_uses(words: &[&str]) -> FxHashMap<char, usize> {
    let mut uses = FxHashMap::default();
    for letter in words.iter().flat_map(|word| word.chars()).filter(|c| !c.is_ascii()) {
        // The small form of the Turkish İ is a plain i, which would give nothing away.
        let small =
            if letter == 'İ' { 'ı' } else { letter.to_lowercase().next().unwrap_or(letter) };
        *uses.entry(small).or_default() += 1;
    }
    // The ligature is only two plain letters.
    uses.retain(|&c: &char, _| c.is_alphabetic() && !is_combining_mark(c) && c != 'ĳ');
    uses
}
