//! The words that people head their columns and lists with.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crate::Language;
use crate::text::base_letter;

// Longer texts are not worth folding and looking up.
const MAX_HEADING_BYTES: usize = 80;
const MAX_TITLE_BYTES: usize = 400;
const MAX_ARTICLE_BYTES: usize = 11;

/// What a heading says that its column holds. Of two words in a heading, the earlier role here wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Numbers, notes, examples and the like.
    Other,
    Clue,
    Answer,
    Language,
    /// Such as "Country", which may be either answers or clues.
    Topic,
}

fn listed(key: &'static str) -> impl Iterator<Item = String> {
    Language::all().flat_map(move |language| language.get(key).split_whitespace()).map(fold)
}

static ROLES: LazyLock<HashMap<String, Role>> = LazyLock::new(|| {
    let keys = [
        ("others", Role::Other),
        ("topics", Role::Topic),
        ("languages", Role::Language),
        ("clues", Role::Clue),
        ("answers", Role::Answer),
    ];
    keys.into_iter().flat_map(|(key, role)| listed(key).map(move |word| (word, role))).collect()
});
static TITLES: LazyLock<HashSet<String>> = LazyLock::new(|| listed("titles").collect());
/// Not English's, which start phrases more often than they go with a noun to be learnt.
static ARTICLES: LazyLock<HashSet<String>> = LazyLock::new(|| listed("articles").collect());

fn fold(text: &str) -> String {
    text.chars().map(base_letter).collect()
}

fn words(text: &str) -> Vec<String> {
    let is_gap = |c: char| !c.is_alphanumeric() && c != '#' && c != '№';
    fold(text).split(is_gap).filter(|word| !word.is_empty()).map(Into::into).collect()
}

/// What a cell says of its column, if it reads as a heading.
pub fn role(field: &str) -> Option<Role> {
    if field.len() > MAX_HEADING_BYTES {
        return None;
    }
    let words = words(field.split('(').next().unwrap_or_default());
    // "answer, To a question" is a word and its clue.
    if words.len() > 3 || words.len() > 1 && ["a", "an", "the", "to"].contains(&&*words[0]) {
        return None;
    }
    let roles = [words.first()?, words.last()?].map(|word| ROLES.get(word).copied());
    let role = match roles {
        // In "Picture clue", the first word only says what kind.
        [Some(Role::Other), Some(last)] => Some(last),
        _ => roles.into_iter().flatten().min(),
    };
    role.filter(|&role| words.len() < 3 || role != Role::Topic)
}

/// Whether a line has the words that titles have.
pub fn sounds_like_title(line: &str) -> bool {
    let words = words(&line[..line.floor_char_boundary(MAX_TITLE_BYTES)]);
    words.len() > 1 && words.iter().any(|word| TITLES.contains(word))
}

pub fn is_article(word: &str) -> bool {
    word.len() <= MAX_ARTICLE_BYTES && word.split('/').all(|word| ARTICLES.contains(&fold(word)))
}

pub fn starts_with_article(text: &str) -> bool {
    text.trim_start().split_once(' ').is_some_and(|(first, _)| is_article(first))
}

/// Whether a text only gives a word's part of speech, gender or plural.
pub fn is_grammar(text: &str) -> bool {
    let known =
        "n v m f nm nf adj adv prep conj pl sg noun verb adjective adverb preposition plural";
    let first = text.trim_start_matches('(').split([' ', '.', ')']).next().unwrap_or_default();
    known.split(' ').any(|tag| tag.eq_ignore_ascii_case(first)) && text.split(' ').count() <= 2
}
