//! A term as a grid holds it.

mod numbers;
mod options;
mod pieces;

use std::collections::HashSet;

pub use numbers::worths;
pub use options::{Articles, Spelling};
pub(crate) use pieces::Piece;
use unicode_script::{Script, UnicodeScript};

use crate::error::{Place, Result, fail, quote};
use crate::language::{elided_length, in_katakana, is_katakana};
use crate::notice::{Code, Notice, argument};
use crate::puzzle::{Puzzle, enumeration};
use crate::solve::has_plain_key;
use crate::words::{Lender, Term};
use crate::{Alphabet, Language};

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
    /// Why each term that is not in it is not.
    pub left_out: Vec<Notice>,
    /// The terms that are spelt otherwise than might be expected.
    pub notes: Vec<Notice>,
    /// For each of the puzzle's entries, the index of its term, unless it only fills the grid.
    pub term_of_entry: Vec<Option<usize>>,
}

pub struct Answer {
    /// One for each cell.
    pub letters: Vec<String>,
    /// The places among those of the ones that are given, since a pupil could not type them.
    pub given: Vec<usize>,
    /// With an enumeration, for a phrase. That is part of the text so that every program shows it.
    pub clue: String,
    /// The lengths of its words, such as `(3,5)`.
    pub lengths: String,
    /// What makes it the same as another: its letters, and the apostrophes that tell "we're" from
    /// "were".
    pub spelling: String,
    /// Whether something that matters, such as an emoji, has no cell.
    loses_symbols: bool,
}

/// What all the answers of one list have in common.
#[derive(Clone, Copy)]
struct Conventions {
    alphabet: Alphabet,
    /// The language that says how numbers are written, if it is known.
    of_numbers: Option<Language>,
    /// Whether kana are all written as katakana. A list that has none stays in hiragana.
    uses_katakana: bool,
}

impl Answer {
    /// The answer for a term's word, after any article that is to stand beside its clue.
    fn new(term: &Term, article: Option<(&str, &str)>, conventions: Conventions) -> Self {
        let Conventions { alphabet, of_numbers, uses_katakana } = conventions;
        let (article, word) = article.unwrap_or(("", &term.answer));
        let text = alphabet.written(&numbers::without_thousands_marks(word, of_numbers));
        let text = if uses_katakana { in_katakana(&text) } else { text };
        let pieces = pieces::of(&text, alphabet);
        let sign = if alphabet.language.code() == "el" { None } else { greek_sign(&text) };
        let added = if text.contains(pieces::AND) { None } else { Some(pieces::AND) };
        let lengths = lengths_of(&pieces, elided_length(word));
        let clue = term.clue.as_deref().unwrap_or_default();
        // The lengths come last, whether the clue has them already or is about to.
        let clue = match clue.strip_suffix(&lengths).filter(|_| !article.is_empty()) {
            Some(before) => format!("{} {lengths}", with_article(before.trim_end(), article)),
            None => with_lengths(with_article(clue, article), word, &pieces),
        };
        let mut answer = Self {
            letters: Vec::new(),
            given: Vec::new(),
            clue,
            lengths,
            spelling: article.to_uppercase(),
            loses_symbols: pieces.contains(&Piece::Lost),
        };
        for piece in pieces {
            match piece {
                Piece::Square(square) => {
                    if [added, sign].contains(&Some(square)) || !has_key(square) {
                        answer.given.push(answer.letters.len());
                    }
                    answer.letters.push(square.into());
                    answer.spelling += square;
                }
                Piece::Apostrophe => answer.spelling.push('\''),
                _ => {}
            }
        }
        answer
    }
}

/// Whether pupils can type a square. They have the letters of their own list.
fn has_key(square: &str) -> bool {
    square.starts_with(char::is_alphanumeric) || has_plain_key(square)
}

/// A term's only Greek letter, such as the π of 2πr, unless that is all of it.
fn greek_sign(term: &str) -> Option<&str> {
    let greek: Vec<&str> = term.matches(|c: char| c.script() == Script::Greek).collect();
    match greek[..] {
        [letter] if letter != term => Some(letter),
        _ => None,
    }
}

/// Whether a term has a sign of arithmetic, round which spaces are a matter of taste.
fn is_sum(pieces: &[Piece]) -> bool {
    let signs = ["+", "-", "×", "*", "÷", "=", "<", ">", "≤", "≥", ","];
    pieces.iter().any(|piece| matches!(piece, Piece::Square(square) if signs.contains(square)))
}

/// A clue, and the article that its grid leaves out.
fn with_article(clue: &str, article: &str) -> String {
    match article.chars().last() {
        None => clue.into(),
        Some(last) if last.is_alphabetic() => format!("{clue} ({article} …)"),
        Some(_) => format!("{clue} ({article}…)"),
    }
}

/// The terms with their articles beside their clues, for a game that has no grid.
pub fn with_articles_in_clues(terms: &[Term], spelling: Spelling) -> Vec<Term> {
    let words: Vec<&str> = terms.iter().map(|term| &*term.answer).collect();
    let moved = |(term, split): (&Term, Option<(&str, &str)>)| {
        let Some((article, noun)) = split else { return term.clone() };
        let clue = with_article(term.clue.as_deref().unwrap_or_default(), article);
        let clue = Some(clue.trim_start().into());
        Term { answer: noun.into(), clue, ..term.clone() }
    };
    let articles = spelling.articles.split(&words, spelling.language.unwrap_or_default());
    terms.iter().zip(articles).map(moved).collect()
}

/// The lengths of a term's words, such as (3,5). `elided` is that of an article to show apart, as in (1'5).
pub(crate) fn lengths_of(pieces: &[Piece], elided: Option<usize>) -> String {
    let outline = |piece: &Piece| match piece {
        Piece::Square(_) => "x",
        Piece::Space => " ",
        Piece::Hyphen => "-",
        _ => "",
    };
    let outline: String = pieces.iter().map(outline).collect();
    match elided.and_then(|count| outline.split_at_checked(count)) {
        Some((article, noun)) => format!("({}'{})", enumeration(article), enumeration(noun)),
        None => format!("({})", enumeration(&outline)),
    }
}

/// A clue, and the lengths of its words if it has several. Those of "x + 1" would not help.
fn with_lengths(clue: String, word: &str, pieces: &[Piece]) -> String {
    let lengths = lengths_of(pieces, elided_length(word));
    let is_phrase = lengths.contains([',', '-', '\'']) && !is_number(word) && !is_sum(pieces);
    if is_phrase && !clue.replace(' ', "").contains(&lengths) {
        return format!("{clue} {lengths}");
    }
    clue
}

fn is_number(word: &str) -> bool {
    !word.contains(char::is_alphabetic)
}

pub fn spell_all(terms: &[Term], spelling: Spelling) -> Vec<Answer> {
    let words: Vec<&str> = terms.iter().map(|term| &*term.answer).collect();
    let conventions = Conventions {
        alphabet: spelling.alphabet(terms),
        of_numbers: spelling.language.or_else(|| language_of_numbers(terms)),
        uses_katakana: words.iter().any(|word| word.contains(is_katakana)),
    };
    let articles = spelling.articles.split(&words, conventions.alphabet.language);
    let answer = |(term, article)| Answer::new(term, article, conventions);
    terms.iter().zip(articles).map(answer).collect()
}

/// English, if a list has numbers and is plainly in that.
fn language_of_numbers(terms: &[Term]) -> Option<Language> {
    // Judging the language reads the dictionary, and changes nothing where there is no digit.
    if !terms.iter().any(|term| term.answer.contains(|c: char| c.is_ascii_digit())) {
        return None;
    }
    let has_decimal_commas = terms.iter().any(|term| numbers::has_decimal_comma(&term.answer));
    let is_english = Lender::new(terms, None).is_english() && !has_decimal_commas;
    is_english.then(Language::default)
}

pub fn check_count(terms: usize) -> Result<()> {
    if terms > MAX_WORDS {
        fail!(Limit, "the list has {terms} words, and the limit is {MAX_WORDS}");
    }
    Ok(())
}

/// The terms' answers, unless there are too many or a word is there twice. Numbers may repeat.
pub fn all(terms: &[Term], spelling: Spelling) -> Result<Vec<Answer>> {
    check_count(terms.len())?;
    let answers = spell_all(terms, spelling);
    let mut seen = HashSet::new();
    for (term, answer) in terms.iter().zip(&answers) {
        if !is_number(&term.answer) && !seen.insert(&answer.spelling) {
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
    alphabet: Alphabet,
    why_missing: impl Fn(usize) -> Code,
) -> Result<Layout> {
    let text: String = terms.iter().map(|term| &*term.answer).collect();
    let (puzzle, term_of_entry) = placed.unzip();
    let mut puzzle = puzzle.map(|puzzle| puzzle.with_alphabet(alphabet));
    if crate::text::is_right_to_left(&text) {
        puzzle = puzzle.map(|puzzle| puzzle.mirrored()).transpose()?;
    }
    let term_of_entry: Vec<usize> = term_of_entry.unwrap_or_default();
    let is_placed: HashSet<usize> = term_of_entry.iter().copied().collect();
    let term_of_entry = term_of_entry.into_iter().map(Some).collect();
    let mut layout = Layout { puzzle, left_out: Vec::new(), notes: Vec::new(), term_of_entry };
    for (at, (term, answer)) in terms.iter().zip(answers).enumerate() {
        if !is_placed.contains(&at) {
            layout.left_out.push(why_missing(at).on_line(term.line));
        } else {
            layout.notes.extend(dropped_symbols(term, answer));
        }
    }
    Ok(layout)
}

/// Says how a grid spells a term, if that is without some of its symbols.
pub fn dropped_symbols(term: &Term, answer: &Answer) -> Option<Notice> {
    if !answer.loses_symbols {
        return None;
    }
    let spelling = argument(&answer.letters.concat());
    Some(Code::SymbolsDropped { word: argument(&term.answer), spelling }.on_line(term.line))
}
