//! A term as a grid holds it.

use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use crate::Language;
use crate::error::{Place, Result, fail, quote};
use crate::notice::{Code, Notice, argument};
use crate::puzzle::{Puzzle, enumeration};
use crate::words::Term;

/// The most terms in one layout.
pub const MAX_WORDS: usize = 2000;
/// The longest side, which is also what a .puz can hold.
const MAX_SIDE: usize = 255;
/// What a term may lose without a note, since it does not change the word.
const PUNCTUATION: &str = " -‐–'’‘`´.,!?¿¡…:\"“”«»·׳״";

/// A grid made from a list.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Layout {
    /// The puzzle, unless no term could be placed. A crossword is numbered from the corner where
    /// reading starts.
    pub puzzle: Option<Puzzle>,
    /// Why each term that is not in it is not.
    pub left_out: Vec<Notice>,
    /// The terms that are spelt otherwise than might be expected.
    pub notes: Vec<Notice>,
    /// For each of the puzzle's entries, the index of its term.
    pub term_of_entry: Vec<usize>,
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
        let (letters, symbols): (Vec<&str>, Vec<&str>) =
            text.graphemes(true).partition(|grapheme| grapheme.starts_with(char::is_alphanumeric));
        let lengths = format!("({})", enumeration(&text));
        if lengths.contains([',', '-']) && !clue.replace(' ', "").ends_with(&lengths) {
            clue = format!("{clue} {lengths}");
        }
        let loses_symbols = !symbols.iter().all(|symbol| PUNCTUATION.contains(symbol));
        Self { letters: letters.into_iter().map(str::to_owned).collect(), clue, loses_symbols }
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

pub fn spell_all(terms: &[Term], language: Option<Language>) -> Vec<Answer> {
    let language =
        language.unwrap_or_else(|| Language::of_words(terms.iter().map(|term| &*term.answer)));
    terms.iter().map(|term| Answer::new(term, language)).collect()
}

pub fn check_count(terms: usize) -> Result<()> {
    if terms > MAX_WORDS {
        fail!(Limit, "the list has {terms} words, and the limit is {MAX_WORDS}");
    }
    Ok(())
}

/// The terms' answers, unless there are too many or a word is there twice. Numbers may repeat.
pub fn all(terms: &[Term], language: Option<Language>) -> Result<Vec<Answer>> {
    check_count(terms.len())?;
    let answers = spell_all(terms, language);
    let mut seen = HashSet::new();
    for (term, answer) in terms.iter().zip(&answers) {
        if !is_number(term) && !seen.insert(&answer.letters) {
            fail!(Malformed at Place::Line(term.line), "{} is a duplicate", quote(&term.answer));
        }
    }
    Ok(answers)
}

/// The greatest width and height that a grid may have.
pub fn limit(max_size: Option<(usize, usize)>) -> (usize, usize) {
    let (width, height) = max_size.unwrap_or((MAX_SIDE, MAX_SIDE));
    (width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE))
}

/// Why a term's answer fits no grid within a limit, if it does not. `least` is its fewest letters.
pub fn misfit(term: &Term, answer: &Answer, limit: (usize, usize), least: usize) -> Option<Code> {
    let (width, height) = limit;
    let word = argument(&term.answer);
    match answer.letters.len() {
        0 => Some(Code::NoLetters { word }),
        letters if letters < least => Some(Code::TooShort { word }),
        letters if letters > width.max(height) => {
            Some(Code::TooLong { word, letters, width, height })
        }
        _ => None,
    }
}

/// The layout of a puzzle that was made from left to right, whatever its script. The puzzle comes
/// with the index of each entry's term, and `why_missing` says why any other term is not there.
pub fn finish(
    placed: Option<(Puzzle, Vec<usize>)>,
    terms: &[Term],
    answers: &[Answer],
    why_missing: impl Fn(usize) -> Code,
) -> Result<Layout> {
    let text: String = terms.iter().map(|term| &*term.answer).collect();
    let (mut puzzle, term_of_entry) = placed.unzip();
    if crate::text::is_right_to_left(&text) {
        puzzle = puzzle.map(|puzzle| puzzle.mirrored()).transpose()?;
    }
    let term_of_entry: Vec<usize> = term_of_entry.unwrap_or_default();
    let is_placed: HashSet<usize> = term_of_entry.iter().copied().collect();
    let mut layout = Layout { puzzle, left_out: Vec::new(), notes: Vec::new(), term_of_entry };
    for (at, (term, answer)) in terms.iter().zip(answers).enumerate() {
        if !is_placed.contains(&at) {
            layout.left_out.push(why_missing(at).on_line(term.line));
        } else if answer.loses_symbols {
            let spelling = argument(&answer.letters.concat());
            let code = Code::SymbolsDropped { word: argument(&term.answer), spelling };
            layout.notes.push(code.on_line(term.line));
        }
    }
    Ok(layout)
}
