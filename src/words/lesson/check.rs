//! Checking a reading by its result: which terms look right, and which show that it is wrong.

use std::collections::{HashMap, HashSet};

use super::choices::ListShape;
use super::cut::{Aside, Cut, Cutting, Record};
use super::frame::Frame;
use super::plan::Written;
use super::traits::{self, FEW, MOST, NEARLY_ALL, has_words, script_of, word_count};
use super::{answer, headings, list_marks};
use crate::notice::{Code, argument};

/// The most words in an answer. Sayings are this long.
const MAX_ANSWER_WORDS: usize = 8;
/// The most words in an answer that ends like a sentence, as the lines of a phrase book do.
const MAX_SENTENCE_WORDS: usize = 6;
/// The fewest words that make a sentence, rather than a greeting such as "How are you?".
const MIN_SENTENCE_WORDS: usize = 4;
/// What a line counts for when it lacks the list's separator, so that rows of one shape count most.
const IRREGULAR: f32 = 0.5;
/// An answer may have a row for each of two meanings. More are a label that was taken for a word.
const MAX_USES: usize = 2;
/// The fewest items that make a clue look like a list of words in its own right.
const MIN_LIST_ITEMS: usize = 4;
/// With its other forms, an answer may have this many words before it is taken for a sentence.
const MAX_WORDS_WITH_FORMS: usize = 16;
/// If more than this share of the answers are repeats, the column is probably one of labels.
const MAX_REPEATS: f32 = 0.4;
/// So many lines may be left out of even the shortest list, as its title and instructions.
const MAX_HARMLESS_LOSSES: usize = 3;
/// The most lines that a title usually has.
const MAX_TITLE_LINES: usize = 2;
/// In fewer terms, one or two in another script do not suggest words and clues that take turns.
const MIN_TERMS_FOR_SCRIPTS: usize = 6;
/// The most parts between commas in one answer, as in "rojo, roja".
const MAX_FORMS: usize = 2;

/// What became of a list's lines under one reading.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// The lines that gave terms which look right, less those that gave terms which do not.
    pub score: f32,
    terms: usize,
    odd_terms: usize,
    first_odd: String,
    repeats: usize,
    last_repeat: String,
    used_lines: f32,
    lost_lines: usize,
    /// Whether a list that is read as plain lines has many of them in a second script.
    has_two_scripts: bool,
}

impl Tally {
    pub fn of(cut: &Cut, cutting: &Cutting, frame: &Frame, terms: &[Written]) -> Self {
        let mut tally = Self::default();
        tally.count_terms(cut, frame, terms);
        // Knowing a line for a title or a header explains it as well as making a term of it does.
        let above_words = frame.titles.iter().chain(frame.header);
        tally.score += above_words.map(|record| record.lines.min(1.0)).sum::<f32>();
        tally.lost_lines += count_lost_lines(cutting, frame);
        tally.has_two_scripts = cut.shape == ListShape::Lines && has_two_scripts(terms);
        tally
    }

    fn count_terms(&mut self, cut: &Cut, frame: &Frame, terms: &[Written]) {
        let may_be_miscut = !has_cells(cut, frame);
        let is_mostly_words = match cut.shape {
            ListShape::Lines | ListShape::Words => true,
            ListShape::Mixed => traits::share(&frame.words, |record| record.is_lone()) > MOST,
            _ => false,
        };
        let mut uses = Uses::default();
        let mut lost = HashSet::new();
        for term in terms {
            let written = traits::start(list_marks::unmarked(term.answer));
            if !has_words(written) {
                // Rows that a spreadsheet has filled down with one value count only once.
                if lost.insert(term.record.lead()) {
                    self.lost_lines += 1;
                    self.score += IRREGULAR * term.lines;
                }
                continue;
            }
            let is_overused =
                uses.add(written, term.clue) > MAX_USES && !traits::is_formula(written);
            self.terms += 1;
            self.used_lines += term.lines;
            let is_miscut = may_be_miscut
                && (holds_clue(written, cut)
                    || is_odd_clue(written, traits::start(term.clue), cut));
            if is_miscut || is_odd_answer(written) || is_clue_by_itself(term, cut) {
                self.score -= term.lines;
                self.odd_terms += 1;
                if self.first_odd.is_empty() {
                    self.first_odd = argument(written);
                }
            } else if is_overused {
                self.repeats += 1;
                self.last_repeat = argument(written);
            } else if term.record.is_regular || is_mostly_words {
                self.score += term.lines;
            } else {
                self.score += IRREGULAR * term.lines;
            }
        }
    }

    /// Why the reading cannot be trusted, if it cannot.
    pub fn doubt(&self, cut: &Cut) -> Option<Code> {
        let is_plain_list = matches!(cut.shape, ListShape::Lines | ListShape::Words);
        let loses_many = self.lost_lines as f32 > MOST * self.used_lines
            && self.lost_lines > MAX_HARMLESS_LOSSES;
        if self.odd_terms as f32 > FEW * self.terms as f32 {
            Some(Code::OddTerms { example: self.first_odd.clone() })
        } else if self.repeats as f32 > MAX_REPEATS * self.terms as f32 && !is_plain_list {
            Some(Code::EqualAnswers { example: self.last_repeat.clone() })
        } else if loses_many {
            Some(Code::ManyLinesLeftOut { count: self.lost_lines })
        } else if self.has_two_scripts {
            Some(Code::CloseReadings)
        } else {
            None
        }
    }
}

/// How often each answer has come so far.
#[derive(Default)]
struct Uses<'a> {
    clues: HashMap<&'a str, HashSet<&'a str>>,
    without_clue: HashMap<&'a str, usize>,
}

impl<'a> Uses<'a> {
    /// Gives the answer's uses. With a clue, only different clues count. Without, each use does.
    fn add(&mut self, answer: &'a str, clue: &'a str) -> usize {
        let clues = self.clues.entry(answer).or_default();
        clues.insert(clue);
        if !clue.is_empty() {
            return clues.len();
        }
        let count = self.without_clue.entry(answer).or_default();
        *count += 1;
        *count
    }
}

/// Whether a program has made the columns, so that no row is cut in the wrong place.
fn has_cells(cut: &Cut, frame: &Frame) -> bool {
    let is_table = cut.is_of_cells() && frame.words.iter().any(|record| !record.is_lone());
    let is_export = frame.has_named_header() && cut.has_delimiter();
    is_table || is_export
}

/// The lines that a reading leaves out, though they could be terms.
fn count_lost_lines(cutting: &Cutting, frame: &Frame) -> usize {
    let could_be_term = |text: &str| {
        !traits::ends_sentence(text) || text.contains([':', '–', '=', '?']) || text.contains(" - ")
    };
    let strays = cutting
        .aside
        .iter()
        .filter(|&&(line, why)| why == Aside::Stray && could_be_term(&line.whole()));
    let lone = frame.others.iter().filter(|record| record.is_lone());
    // One or two lines above a list are its title, but more may be words that the cut has missed.
    let is_unconfirmed =
        |record: &&Record| frame.header.is_none() && !headings::is_numbered_title(record.lead());
    let titles = frame.titles.iter().filter(is_unconfirmed).count();
    strays.count()
        + if titles > MAX_TITLE_LINES { titles } else { 0 }
        + lone.filter(|record| !headings::is_numbered_title(record.lead())).count()
}

fn has_two_scripts(terms: &[Written]) -> bool {
    let usual = terms.iter().skip(terms.len() / 2).find_map(|term| traits::script(term.answer));
    let in_usual = traits::share(terms, |term| traits::script(term.answer) == usual);
    terms.len() >= MIN_TERMS_FOR_SCRIPTS && (FEW..NEARLY_ALL).contains(&in_usual)
}

/// Whether an answer is a sentence or a heading, or has a typed separator in it.
fn is_odd_answer(written: &str) -> bool {
    // A result such as "3:4" or "x - 2" only seems to have a separator.
    if traits::is_formula(written) && !written.contains('=') {
        return false;
    }
    let outside = answer::without_notes(written);
    let has_separator = outside.contains(['\t', '→', '：', '—'])
        || [" - ", "->", " – ", "::", "{{"].iter().any(|separator| outside.contains(separator))
        || outside.trim_end_matches(':').contains([':', '='])
        || (outside.contains(" -") && changes_script(&outside));
    let bare = answer::bare(written).text;
    let limit = if traits::ends_sentence(&bare) { MAX_SENTENCE_WORDS } else { MAX_ANSWER_WORDS };
    let is_long = word_count(&bare) > limit || word_count(&outside) > MAX_WORDS_WITH_FORMS;
    has_separator || is_long || traits::is_link(written) || headings::is_numbered_title(written)
}

/// Whether a term has no clue because it is a sentence, or one cell of a sum.
fn is_clue_by_itself(term: &Written, cut: &Cut) -> bool {
    let is_sentence =
        traits::ends_sentence(term.answer) && word_count(term.answer) >= MIN_SENTENCE_WORDS;
    let is_part_of_row = !term.record.is_lone() && cut.shape != ListShape::Words;
    term.clue.is_empty() && (is_sentence || (is_part_of_row && traits::is_number(term.answer)))
}

/// Whether an answer shows that its line was cut too late, or in its middle.
fn holds_clue(written: &str, cut: &Cut) -> bool {
    if traits::is_formula(written) {
        return traits::is_sum(written) && cut.shape != ListShape::Sums;
    }
    let count = |c: char| written.matches(c).count();
    let is_torn = count('(') != count(')') || count('"') % 2 == 1;
    let outside = answer::without_notes(written);
    let has_question =
        outside.trim_end_matches(['?', ' ']).contains("? ") || outside.contains("__");
    let has_item_number = list_marks::numbered_pieces(&format!("1. {written}")).len() > 1;
    let is_whole_line = matches!(cut.shape, ListShape::Lines | ListShape::Table | ListShape::Mixed);
    let is_uncut_row = is_whole_line && looks_like_csv(&outside);
    is_torn || has_question || has_item_number || is_uncut_row || changes_script(&outside)
}

fn changes_script(text: &str) -> bool {
    let mut scripts = text.split_whitespace().filter_map(|word| word.chars().find_map(script_of));
    let first = scripts.next();
    scripts.any(|script| Some(script) != first)
}

/// "cat,gato" and "cat, dog, emu" do, but "rojo, roja" does not.
fn looks_like_csv(text: &str) -> bool {
    let parts = || text.split([',', ';']);
    parts().count() > MAX_FORMS || parts().skip(1).any(|part| part.starts_with(char::is_alphabetic))
}

/// Whether a clue shows that its line was cut in the wrong place.
fn is_odd_clue(answer: &str, clue: &str, cut: &Cut) -> bool {
    let starts_with_separator = ["- ", "– ", "— ", ": ", "= ", ", ", "; ", "| ", "-> ", "> ", "--"]
        .iter()
        .any(|separator| clue.starts_with(separator));
    let is_half_a_sum = cut.shape != ListShape::Sums
        && !clue.contains("__")
        && traits::is_formula(answer)
        && clue.split_once('=').is_some_and(|(_, result)| traits::is_formula(result));
    let is_no_clue =
        cut.shape.spans_lines() && (is_more_words(clue, answer) || is_whole_term(clue));
    starts_with_separator || is_half_a_sum || clue.contains('\t') || is_no_clue
}

/// As in "cat, dog, emu, fox" under the heading "Animals".
fn is_more_words(clue: &str, answer: &str) -> bool {
    clue.split(',').count() >= MIN_LIST_ITEMS
        && clue.split(',').all(|item| word_count(item) == 1)
        && traits::script(clue) == traits::script(answer)
}

/// As in "cat - a pet", but not "noun - a pet".
fn is_whole_term(clue: &str) -> bool {
    let parts = [" - ", " – ", " = "].iter().find_map(|separator| clue.split_once(separator));
    parts.is_some_and(|(lead, _)| word_count(lead) == 1 && !headings::is_grammar(lead))
}
