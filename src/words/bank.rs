//! The clue bank: everyday answers with easy, model-written clues.
//!
//! ```
//! assert!(!blanks::words::bank::clues("Honey").is_empty());
//! ```

use std::collections::HashSet;
use std::sync::{LazyLock, OnceLock};

use super::embedded::{ANSWERS, CATEGORIES, CLUES, EVERYDAY, LONGEST_ANSWER, PHRASES, search};
use super::{Term, Word, WordList};
use crate::text::fold_to_ascii;

/// The letters that an answer is found by, unless the bank cannot have it.
fn key_of(answer: &str) -> Option<Vec<u8>> {
    let mut key = Vec::new();
    (fold_to_ascii(answer, &mut key) && key.len() <= LONGEST_ANSWER).then_some(key)
}

/// The bank's line for an answer, without its key: `answer|clue|clue...`.
fn line(answer: &str) -> Option<&'static str> {
    let key = key_of(answer)?;
    search(CLUES.get(), &key)
}

/// Whether the bank has some letters as an answer of several words. This reads a far smaller
/// [part](crate::parts) than the clues are.
///
/// ```
/// use blanks::words::bank::is_phrase;
///
/// assert!(is_phrase("Ice cream") && !is_phrase("sun flower"));
/// ```
pub fn is_phrase(text: &str) -> bool {
    key_of(text).is_some_and(|key| search(PHRASES.get(), &key).is_some())
}

/// The clues for an answer, which may have any case and spacing. There may be none.
pub fn clues(answer: &str) -> Vec<&'static str> {
    line(answer).into_iter().flat_map(|line| line.split('|').skip(1)).collect()
}

/// The first of some clues that a puzzle does not have yet, or failing that the first. "She" and
/// "her" would otherwise both be "That woman".
pub(crate) fn unused_clue(clues: &[&'static str], taken: &HashSet<&str>) -> Option<&'static str> {
    clues.iter().find(|&&clue| !taken.contains(clue)).or(clues.first()).copied()
}

/// The clue for a grid's letters that a child could be given. A list's word needs a
/// [`Lender`](super::Lender).
pub(crate) fn plain_clue(answer: &str) -> Option<&'static str> {
    line(answer)?.split('|').nth(1)
}

/// An answer as it is written, with its spaces and capitals.
pub(crate) fn spelling(answer: &str) -> Option<&'static str> {
    line(answer)?.split('|').next()
}

/// Every answer that suits a classroom, scored by its liveliness.
pub(crate) fn answers() -> WordList {
    static LIST: LazyLock<WordList> = LazyLock::new(|| WordList::new(ANSWERS.buckets()));
    LIST.clone()
}

/// The same answers, scored by how plainly each is a common word. Names and abbreviations are
/// [weak](WordList::weak_below).
pub(crate) fn plain_answers() -> WordList {
    const NAME_SCORE: u32 = 40;
    const PHRASE_SCORE: u32 = 65;
    const LEAST_WORD_SCORE: u32 = 70;
    let score = |word: Word| {
        let mut fields = line(word.text())?.split('|');
        let (spelling, clue) = (fields.next()?, fields.next()?);
        Some(if spelling.contains([' ', '-']) {
            PHRASE_SCORE
        } else if spelling.contains(char::is_uppercase) || clue.contains("Abbr.") {
            NAME_SCORE
        } else {
            word.score().max(LEAST_WORD_SCORE)
        })
    };
    static LIST: OnceLock<WordList> = OnceLock::new();
    LIST.get_or_init(|| answers().rescored(score)).clone()
}

fn term(line: &str) -> Term {
    let mut fields = line.split('|').map(str::to_owned);
    Term { answer: fields.next().unwrap_or_default(), clue: fields.next(), picture: None, line: 0 }
}

/// Words that a teacher could show a class: the bank's single words of four or more letters, less
/// names and most forms of other words. Their clues are left for [`clues`] to look up.
pub fn everyday() -> Vec<Term> {
    let words = EVERYDAY.get();
    // Each word takes five bytes at least, with its space.
    let mut terms = Vec::with_capacity(words.len() / 5);
    terms.extend(words.split_ascii_whitespace().map(|word| Term {
        answer: word.into(),
        clue: None,
        picture: None,
        line: 0,
    }));
    terms
}

/// The names of the built-in categories, in order.
pub fn categories() -> Vec<&'static str> {
    CATEGORIES.iter().map(|&(name, _)| name).collect()
}

/// The words of a category, each with a clue.
pub fn category(name: &str) -> Option<Vec<Term>> {
    let (_, lines) = CATEGORIES.iter().find(|(category, _)| category.eq_ignore_ascii_case(name))?;
    Some(lines.get().lines().map(term).collect())
}
