//! The clue bank: everyday answers with easy, model-written clues.
//!
//! ```
//! assert!(!blanks::words::bank::clues("Honey").is_empty());
//! ```

use super::embedded::{ANSWERS, CATEGORIES, CLUES, EVERYDAY};
use super::{Term, WordList};
use crate::text::fold_to_ascii;

/// The bank's line for an answer, without its key: `answer|clue|clue...`.
fn line(answer: &str) -> Option<&'static str> {
    let mut key = Vec::new();
    if !fold_to_ascii(answer, &mut key) {
        return None;
    }
    // A binary search on the text itself, so that there is no index to load.
    let mut rest = CLUES;
    while !rest.is_empty() {
        let before = memchr::memrchr(b'\n', &rest.as_bytes()[..rest.len() / 2]);
        let start = before.map_or(0, |end| end + 1);
        let (line, after) = rest[start..].split_once('\n')?;
        let (letters, line) = line.split_once('|')?;
        rest = match key[..].cmp(letters.as_bytes()) {
            std::cmp::Ordering::Less => &rest[..start],
            std::cmp::Ordering::Equal => return Some(line),
            std::cmp::Ordering::Greater => after,
        };
    }
    None
}

/// The clues for an answer, which may have any case and spacing. There may be none.
pub fn clues(answer: &str) -> Vec<&'static str> {
    line(answer).into_iter().flat_map(|line| line.split('|').skip(1)).collect()
}

/// An answer as it is written, with its spaces and capitals.
pub(crate) fn spelling(answer: &str) -> Option<&'static str> {
    line(answer)?.split('|').next()
}

/// Every answer.
pub(crate) fn answers() -> WordList {
    WordList::new(ANSWERS.buckets(), 0)
}

fn term(line: &str) -> Term {
    let mut fields = line.split('|').map(str::to_owned);
    Term { answer: fields.next().unwrap_or_default(), clue: fields.next(), line: 0 }
}

/// Words that a teacher could show a class: the bank's single words of four or more letters, less
/// names and most forms of other words. Their clues are left for [`clues`] to look up.
pub fn everyday() -> Vec<Term> {
    let mut terms = Vec::with_capacity(EVERYDAY.len() / 5);
    terms.extend(EVERYDAY.split_ascii_whitespace().map(|word| Term {
        answer: word.into(),
        clue: None,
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
    let (_, lines) = CATEGORIES.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
    Some(lines.lines().map(term).collect())
}
