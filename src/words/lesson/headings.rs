//! The words that people head their columns and lists with.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crate::Language;
use crate::text::base_letter;

const HEADINGS: &str = include_str!("../../../data/headings.txt");

/// The records that are looked through for a header. A worksheet has few lines above its list.
pub const MAX_HEADER_DEPTH: usize = 10;

// Longer texts are not worth folding and looking up.
const MAX_HEADING_BYTES: usize = 80;
const MAX_HEADING_WORDS: usize = 4;
const MAX_TITLE_BYTES: usize = 400;
const MAX_ARTICLE_BYTES: usize = 11;
/// The longest abbreviation of a part of speech, with its brackets or its full stop.
const MAX_TAG_BYTES: usize = 5;
/// A heading this long may have an ending, as Turkish "kelimenin" has.
const MIN_STEM_LETTERS: usize = 6;
const MAX_ENDING_LETTERS: usize = 3;
/// The most letters in an abbreviation such as "de", which is also a word in many phrases.
const MAX_CODE_LETTERS: usize = 2;
/// The most characters in two Chinese words that are joined as one heading.
const MAX_COMPOUND_LETTERS: usize = 4;
/// A heading of more words than this has no comma in it, and is too wordy to name a topic.
const MAX_TERSE_WORDS: usize = 2;
/// The most words before a title's number, as in "Spelling list week 5".
const MAX_WORDS_BEFORE_NUMBER: usize = 3;
/// The most characters in a Chinese title's number and the word after it, as in "二十一课".
const MAX_HAN_NUMBER_LETTERS: usize = 5;

/// What a heading says that its column holds. Of two words in one, the earlier role here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Sentences that use the word, and their translations.
    Example,
    /// How the word is said.
    Sound,
    /// Numbers, notes, grammar and the like.
    Other,
    Clue,
    Answer,
    Language,
    /// Such as "Country", which may be either answers or clues.
    Topic,
}

impl Role {
    /// Whether its column is neither the words nor their meanings.
    pub fn is_aside(self) -> bool {
        self <= Self::Other
    }
}

fn listed(section: &str) -> impl Iterator<Item = String> {
    let start = format!("[{section}]");
    let lines = HEADINGS.lines().skip_while(move |line| *line != start).skip(1);
    lines.take_while(|line| !line.is_empty()).flat_map(str::split_whitespace).map(fold)
}

static ROLES: LazyLock<HashMap<String, Role>> = LazyLock::new(|| {
    let sections = [
        ("topics", Role::Topic),
        ("others", Role::Other),
        ("examples", Role::Example),
        ("sounds", Role::Sound),
        ("languages", Role::Language),
        ("clues", Role::Clue),
        ("answers", Role::Answer),
    ];
    let words = |(section, role)| listed(section).map(move |word| (word, role));
    sections.into_iter().flat_map(words).collect()
});
static SECTIONS: LazyLock<HashSet<String>> = LazyLock::new(|| listed("sections").collect());
static WORDS: LazyLock<HashSet<String>> = LazyLock::new(|| listed("words").collect());
static TOTALS: LazyLock<HashSet<String>> = LazyLock::new(|| listed("totals").collect());
static GREETINGS: LazyLock<HashSet<String>> = LazyLock::new(|| listed("greetings").collect());
static CLOSINGS: LazyLock<HashSet<String>> = LazyLock::new(|| listed("closings").collect());
static REMARKS: LazyLock<HashSet<String>> = LazyLock::new(|| listed("remarks").collect());
static GLOSSARIES: LazyLock<HashSet<String>> = LazyLock::new(|| listed("glossaries").collect());
static ASIDES: LazyLock<HashSet<String>> = LazyLock::new(|| listed("asides").collect());
static TITLES: LazyLock<HashSet<String>> = LazyLock::new(|| listed("titles").collect());
/// Not English's, which start phrases more often than they go with a noun to be learnt.
static ARTICLES: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let articles = |language: Language| language.get("articles").split_whitespace();
    Language::all().flat_map(articles).map(fold).collect()
});

/// A word in lower case, without its accents unless it is so short that they tell it from another.
fn fold(word: &str) -> String {
    if word.chars().count() <= MAX_CODE_LETTERS {
        word.to_lowercase()
    } else {
        word.chars().map(base_letter).collect()
    }
}

/// The words of a heading, which a program may have written as `word_en` or `imageUrl`.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in text.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    let is_gap = |c: char| c.is_whitespace() || c.is_numeric() || c.is_ascii_punctuation();
    spaced.split(is_gap).filter(|word| !word.is_empty()).map(fold).collect()
}

fn role_of_word(word: &str) -> Option<Role> {
    if let Some(&role) = ROLES.get(word) {
        return Some(role);
    }
    let ends: Vec<usize> = word.char_indices().map(|(at, _)| at).collect();
    if word.starts_with(|c| c >= '\u{3000}') {
        // Chinese and Japanese join two words with no space, and the last one matters.
        if ends.len() > MAX_COMPOUND_LETTERS {
            return None;
        }
        // It has two characters, or else three.
        let mut starts = ends.iter().rev().skip(1).take(2);
        return starts.find_map(|&at| ROLES.get(&word[at..]).copied());
    }
    let stems = ends.iter().skip(MIN_STEM_LETTERS).rev().take(MAX_ENDING_LETTERS);
    stems.filter_map(|&end| ROLES.get(&word[..end]).copied()).next()
}

/// What a cell says of its column, if it reads as a heading.
pub fn role(field: &str) -> Option<Role> {
    let field = field.trim();
    if field.len() > MAX_HEADING_BYTES {
        return None;
    } else if field == "#" {
        return Some(Role::Other);
    }
    let words =
        words(field.split(['(', '（', '[']).find(|part| !part.is_empty()).unwrap_or_default());
    // "answer, To a question" is a word and its clue.
    let starts_phrase =
        field.contains(' ') && words.len() > 1 && ["a", "an", "the", "to"].contains(&&*words[0]);
    let is_list = words.len() > MAX_TERSE_WORDS && field.contains(',');
    if words.len() > MAX_HEADING_WORDS || starts_phrase || is_list {
        return None;
    }
    let is_phrase = words.len() > 1 && !field.contains('_');
    let role_in_field = |word: &String| {
        let is_code = word.is_ascii() && word.len() <= MAX_CODE_LETTERS;
        if is_phrase && is_code { None } else { role_of_word(word) }
    };
    let roles = [words.first()?, words.last()?].map(role_in_field);
    let role = match roles {
        // In "Picture clue", the first word only says what kind.
        [Some(Role::Other), Some(last @ (Role::Clue | Role::Answer))] => Some(last),
        _ => roles.into_iter().flatten().min(),
    };
    role.filter(|&role| words.len() <= MAX_TERSE_WORDS || role != Role::Topic)
}

/// Whether a text of a few words starts or ends with a heading, as "Sentence that uses it" does.
pub fn mentions_heading(text: &str) -> bool {
    let words = if text.len() <= MAX_HEADING_BYTES { words(text) } else { Vec::new() };
    let is_heading = |word: &String| word.len() > MAX_CODE_LETTERS && role_of_word(word).is_some();
    words.len() <= 2 * MAX_HEADING_WORDS
        && words.first().into_iter().chain(words.last()).any(is_heading)
}

/// Whether a line has the words that titles have.
pub fn sounds_like_title(line: &str) -> bool {
    let line = &line[..line.floor_char_boundary(MAX_TITLE_BYTES)];
    let words = words(line);
    (words.len() > 1 || line.contains(char::is_numeric))
        && words.iter().any(|word| TITLES.contains(word))
}

/// Whether a text starts as "Week 5", "Unit IV" and "第3课" do.
pub fn is_numbered_title(text: &str) -> bool {
    let text = &text[..text.floor_char_boundary(MAX_TITLE_BYTES)];
    if let Some(number) = text.strip_prefix('第') {
        return number.chars().take(MAX_HAN_NUMBER_LETTERS).any(|c| "课課章单周".contains(c));
    }
    let Some((before, _)) = text.split_once(char::is_numeric) else { return false };
    let words = words(before);
    words.len() <= MAX_WORDS_BEFORE_NUMBER && words.last().is_some_and(|word| TITLES.contains(word))
}

/// Whether a text names a part of a list, as "Group 2", "Monday" and "Nouns" do.
pub fn names_section(text: &str) -> bool {
    let text = text.trim();
    sounds_like_title(text) || (text.len() <= MAX_HEADING_BYTES && SECTIONS.contains(&fold(text)))
}

/// Whether a text is just "word" or "words", in whichever language.
pub fn means_word(text: &str) -> bool {
    text.len() <= MAX_HEADING_BYTES && WORDS.contains(&fold(text))
}

/// Whether a text starts as the label of a sheet's total does.
pub fn names_total(text: &str) -> bool {
    let first = text.split([' ', ':']).next().unwrap_or_default();
    !first.starts_with(char::is_lowercase)
        && first.len() <= MAX_HEADING_BYTES
        && TOTALS.contains(&fold(first))
}

/// Whether a line opens a message, as "Hi Sam" does. "Hello" by itself may be a lesson's title.
pub fn is_greeting(line: &str) -> bool {
    let mut words = line.split([' ', ',', '!']);
    words.next().is_some_and(|first| GREETINGS.contains(&fold(first))) && words.next().is_some()
}

/// Whether a heading says that a handout's own words are under it, as "Key vocabulary" does.
pub fn names_glossary(heading: &str) -> bool {
    let words = words(heading);
    words.iter().any(|word| GLOSSARIES.contains(word)) || GLOSSARIES.contains(&words.concat())
}

/// Whether a heading is that of a handout's aims, homework or the like. "Homework words" is not.
pub fn names_aside(heading: &str) -> bool {
    let words = words(heading);
    words.iter().any(|word| ASIDES.contains(word))
        && !names_glossary(heading)
        && words.last().is_some_and(|last| role_of_word(last) != Some(Role::Answer))
}

/// Whether a label is that of a remark on a list, as "Tip:" is.
pub fn names_remark(label: &str) -> bool {
    words(label).last().is_some_and(|word| REMARKS.contains(word))
}

/// Whether a line has a word with which messages end, as "Many thanks," does.
pub fn is_closing(line: &str) -> bool {
    words(line).iter().any(|word| CLOSINGS.contains(word))
}

/// Whether a word can be taken for an article in a list whose language is not known. That leaves out
/// the short articles, such as "a" and "o", which are too like other words.
pub fn is_sure_article(word: &str) -> bool {
    word.len() <= MAX_ARTICLE_BYTES && word.split('/').all(|word| ARTICLES.contains(&fold(word)))
}

pub fn starts_with_article(text: &str) -> bool {
    text.trim_start().split_once(' ').is_some_and(|(first, _)| is_sure_article(first))
}

/// Whether a text only gives a word's part of speech, gender or plural.
pub fn is_grammar(text: &str) -> bool {
    let known = "n v m f nm nf nt vt vi adj adv prep conj pron interj int aux det num pl sg masc fem noun verb \
        adjective adverb preposition pronoun conjunction plural";
    let is_tag = |word: &str| known.split(' ').any(|tag| tag.eq_ignore_ascii_case(word));
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.next().is_some_and(is_tag) && words.all(is_tag)
}

/// As "rex, regis, m." does, and "owl n" when "owl n. A bird" is cut at its full stop.
pub fn ends_with_grammar(text: &str) -> bool {
    text.rsplit(' ').next().is_some_and(|last| last.len() <= MAX_TAG_BYTES && is_grammar(last))
}

/// Whether a heading is that of the right one among a question's choices.
pub fn names_right_choice(heading: &str) -> bool {
    let known = [
        "correct",
        "correction",
        "correcta",
        "correcte",
        "corretta",
        "correta",
        "richtige",
        "juiste",
    ];
    heading.len() <= MAX_HEADING_BYTES && words(heading).iter().any(|word| known.contains(&&**word))
}
