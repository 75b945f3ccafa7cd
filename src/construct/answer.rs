//! A term as a grid holds it.

use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use crate::Language;
use crate::error::{Place, Result, fail, quote};
use crate::puzzle::{Puzzle, enumeration};
use crate::words::Term;

/// The most terms in one layout.
pub const MAX_WORDS: usize = 2000;
/// The longest side, which is also what a .puz can hold.
const MAX_SIDE: usize = 255;

/// A grid made from a list.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Layout {
    /// The puzzle, unless no term could be placed. A crossword is numbered from the corner where
    /// reading starts.
    pub puzzle: Option<Puzzle>,
    /// The terms that are not in it, each with the reason.
    pub left_out: Vec<(Term, String)>,
    /// The terms that are in it otherwise than might be expected, each with how.
    pub notes: Vec<(Term, String)>,
}

pub struct Answer {
    /// One for each cell.
    pub letters: Vec<String>,
    /// With an enumeration, for a phrase. That is part of the text so that every program shows it.
    pub clue: String,
    /// Whether a symbol that matters, as in `C++`, has no cell.
    loses_symbols: bool,
}

impl Answer {
    fn new(term: &Term, language: Language) -> Self {
        let mut clue = term.clue.clone().unwrap_or_default();
        if is_number(term) {
            return Self { letters: digits(&term.answer), clue, loses_symbols: false };
        }
        let text = language.capitals(&term.answer);
        let (letters, others): (Vec<&str>, Vec<&str>) =
            text.graphemes(true).partition(|g| g.starts_with(char::is_alphanumeric));
        let counts = format!("({})", enumeration(&text));
        if counts.contains([',', '-']) && !clue.replace(' ', "").ends_with(&counts) {
            clue = format!("{clue} {counts}");
        }
        let is_punctuation = |other: &&str| " -‐–'’‘`´.,!?¿¡…:\"“”«»·׳״".contains(other);
        let loses_symbols = !others.iter().all(is_punctuation);
        Self { letters: letters.into_iter().map(str::to_owned).collect(), clue, loses_symbols }
    }

    /// What the list's owner should know of how it is spelt in the grid.
    pub fn note(&self) -> Option<String> {
        self.loses_symbols.then(|| format!("is {} in the grid", quote(&self.letters.concat())))
    }
}

fn is_number(term: &Term) -> bool {
    !term.answer.contains(char::is_alphabetic)
}

/// A number's cells. 3.5, -35 and 3/5 are not 35, so each sign has a cell, but not the commas
/// and spaces between thousands.
fn digits(number: &str) -> Vec<String> {
    let groups: Vec<&str> = number.split([',', ' ', '\u{202F}']).collect();
    let is_thousands =
        |group: &&str| group.split('.').next().is_some_and(|digits| digits.len() == 3);
    let is_grouped = groups[0] != "0" && groups[1..].iter().all(is_thousands);
    let text = if is_grouped { groups.concat() } else { number.replace(' ', "") };
    text.trim_end_matches('.').graphemes(true).map(str::to_owned).collect()
}

fn spell_all(terms: &[Term], language: Option<Language>) -> Vec<Answer> {
    let language =
        language.unwrap_or_else(|| Language::of_words(terms.iter().map(|term| &*term.answer)));
    terms.iter().map(|term| Answer::new(term, language)).collect()
}

/// The index of each term that a grid would spell as an earlier one, with that one's index.
/// Numbers may repeat.
pub fn repeats(terms: &[Term], language: Option<Language>) -> Vec<(usize, usize)> {
    let mut firsts = HashMap::new();
    let words = spell_all(terms, language)
        .into_iter()
        .enumerate()
        .filter(|&(at, _)| !is_number(&terms[at]));
    let paired = words.map(|(at, answer)| (at, *firsts.entry(answer.letters).or_insert(at)));
    paired.filter(|(at, first)| at != first).collect()
}

/// The terms' answers, unless there are too many or a word is there twice.
pub fn all(terms: &[Term], language: Option<Language>) -> Result<Vec<Answer>> {
    if terms.len() > MAX_WORDS {
        fail!(Limit, "the list has {} words, and the limit is {MAX_WORDS}", terms.len());
    }
    let repeats = repeats(terms, language);
    let sentence = |&(at, first): &(usize, usize)| {
        let (line, word, earlier) = (terms[at].line, quote(&terms[at].answer), terms[first].line);
        format!("line {line}: {word} is a duplicate of the answer on line {earlier}")
    };
    if let Some(&(at, _)) = repeats.first() {
        let sentences: Vec<String> = repeats.iter().take(10).map(sentence).collect();
        fail!(Malformed at Place::Line(terms[at].line), "{}", sentences.join("; "));
    }
    Ok(spell_all(terms, language))
}

/// The greatest width and height that a grid may have.
pub fn limit(max_size: Option<(usize, usize)>) -> (usize, usize) {
    let (width, height) = max_size.unwrap_or((MAX_SIDE, MAX_SIDE));
    (width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE))
}

/// Why an answer fits no grid within a limit, if it does not.
pub fn misfit(answer: &Answer, (width, height): (usize, usize), least: usize) -> Option<String> {
    match answer.letters.len() {
        length if length < least => Some("has fewer than two letters".into()),
        length if length > width.max(height) => {
            Some(format!("has {length} letters, too long for {width}x{height}"))
        }
        _ => None,
    }
}

/// The layout of a puzzle that was made from left to right, whatever its script.
pub fn finish(
    puzzle: Option<Puzzle>,
    terms: &[Term],
    reasons: Vec<Option<String>>,
    notes: Vec<Option<String>>,
) -> Result<Layout> {
    let text: String = terms.iter().map(|term| &*term.answer).collect();
    let puzzle = match puzzle {
        Some(puzzle) if crate::text::is_right_to_left(&text) => Some(puzzle.mirrored()?),
        puzzle => puzzle,
    };
    let mut layout = Layout { puzzle, left_out: Vec::new(), notes: Vec::new() };
    for ((term, reason), note) in terms.iter().zip(reasons).zip(notes) {
        match reason {
            Some(reason) => layout.left_out.push((term.clone(), reason)),
            None => layout.notes.extend(note.map(|note| (term.clone(), note))),
        }
    }
    Ok(layout)
}
