//! A plan for reading a list, and the answers and clues that it picks out of the records.

use super::cut::{Cut, Record};
use super::list_marks::{self, Stripper};
use super::roles::ColumnPair;
use super::traits::{self, has_content, has_words};

/// A whole reading.
#[derive(Clone, Debug)]
pub struct Plan {
    pub cut: Cut,
    /// Whether there is a header, where that is not left to be found.
    pub header: Option<bool>,
    /// Empty if every field is an answer.
    pub pairs: Vec<ColumnPair>,
}

/// An answer and its clue as a record has them. Either may be empty.
pub struct Written<'r> {
    pub record: &'r Record<'r>,
    pub pair: ColumnPair,
    pub answer: &'r str,
    pub clue: &'r str,
    /// How many of the list's lines it accounts for.
    pub lines: f32,
}

pub fn written<'r>(records: &[&'r Record<'r>], pairs: &[ColumnPair]) -> Vec<Written<'r>> {
    if pairs.is_empty() {
        return every_field(records);
    }
    let mut terms = Vec::new();
    for &pair in pairs {
        let marks =
            |column: usize| Stripper::new(records.iter().map(|record| record.field(column)));
        let answer_marks = marks(pair.answer);
        // Only a clue that starts its row can have the row's mark.
        let clue_marks = if pair.has_clue_first() { pair.clue.map(marks) } else { None };
        for &record in records {
            let clue = pair.clue.map_or("", |column| record.field(column));
            let mut clue = clue_marks.as_ref().map_or(clue, |marks| marks.strip(clue));
            let mut answer = answer_marks.strip(record.field(pair.answer));
            // A typed line that has no separator is a word, whichever side the words are on.
            let is_unparted = record.fields.len() == 1 && !record.line.is_row();
            if is_unparted && answer.is_empty() && !traits::asks(clue) {
                answer = std::mem::take(&mut clue);
            }
            // Of lists side by side, one may end before another.
            if pairs.len() == 1 || has_content(answer) || has_content(clue) {
                let lines = record.lines / pairs.len() as f32;
                terms.push(Written { record, pair, answer, clue, lines });
            }
        }
    }
    terms
}

fn every_field<'r>(records: &[&'r Record<'r>]) -> Vec<Written<'r>> {
    let mut terms = Vec::new();
    let is_word = |field: &str| has_words(field) && !list_marks::is_only_mark(field);
    for &record in records {
        let words = record.fields.iter().enumerate().filter(|(_, field)| is_word(field.trim()));
        let lines = record.lines / words.clone().count() as f32;
        for (column, field) in words {
            let pair = ColumnPair { answer: column, clue: None };
            let answer = field.trim().trim_end_matches([',', '.']).trim_matches('"');
            terms.push(Written { record, pair, answer, clue: "", lines });
        }
    }
    // Numbered words often run down the columns rather than along the rows.
    let number = |term: &Written| list_marks::marked(term.answer)?.name.parse::<u32>().ok();
    if terms.iter().all(|term| number(term).is_some()) {
        terms.sort_by_key(number);
    }
    for term in &mut terms {
        term.answer = list_marks::unmarked(term.answer);
    }
    terms
}
