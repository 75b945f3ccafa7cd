//! What comes of making a list's sheets.

use std::collections::{HashMap, HashSet};

use super::handout::Sheet;
use crate::construct::{Spelling, answer};
use crate::notice::Notice;
use crate::words::Term;

/// Sheets, and what became of their terms. Each notice is on its term's line.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Made {
    /// Fewer than were ordered, if the list has no more different grids or a word is missing.
    pub sheets: Vec<Sheet>,
    /// The rows that cannot be used for this kind of sheet.
    pub rejected: Vec<Notice>,
    /// The terms for which some sheet has no place.
    pub left_out: Vec<Notice>,
    /// The terms that were given a clue from the bank.
    pub borrowed: Vec<Notice>,
    /// The terms that are spelt otherwise than might be expected, harmless repeats, and the like.
    pub notes: Vec<Notice>,
    /// Whether the list has fewer different sheets of some kind than were ordered.
    pub lacks_versions: bool,
    /// Whether [`Maker::hurry`](super::Maker::hurry) ended a search early, so that the seed may give another grid.
    pub cut_short: bool,
}

impl Made {
    /// Takes in the sheets of another job, and the notices that have not been given already.
    pub(super) fn absorb(&mut self, other: Self) {
        self.sheets.extend(other.sheets);
        add_new(&mut self.rejected, other.rejected);
        add_new(&mut self.left_out, other.left_out);
        add_new(&mut self.borrowed, other.borrowed);
        add_new(&mut self.notes, other.notes);
        self.lacks_versions |= other.lacks_versions;
        self.cut_short |= other.cut_short;
    }

    /// Tells each sheet which of its list's words it lacks, so that all of them are one piece of
    /// homework, whatever each had room for.
    pub(super) fn note_absent_words(&mut self, list: &[Term], spelling: Spelling) {
        // A number may be the answer to several sums, but a word counts once.
        let mut seen = HashSet::new();
        let is_new = |term: &&Term| {
            !term.answer.contains(char::is_alphabetic) || seen.insert(term.answer.to_lowercase())
        };
        let usable = list.iter().filter(|term| term.answer.contains(char::is_alphanumeric));
        let words: Vec<Term> = usable.filter(is_new).cloned().collect();
        for sheet in &mut self.sheets {
            let absent = places_lacking(sheet, &words, spelling).into_iter();
            sheet.extras.absent = absent.map(|at| words[at].answer.clone()).collect();
        }
    }
}

/// What a term is known by. A line may hold several words, so it only tells equal numbers apart.
fn key_of(term: &Term) -> (String, Option<usize>) {
    let is_number = !term.answer.contains(char::is_alphabetic);
    (term.answer.to_lowercase(), is_number.then_some(term.line))
}

/// The places in a list of the terms that a sheet of it does not have.
pub(super) fn places_lacking(sheet: &Sheet, list: &[Term], spelling: Spelling) -> Vec<usize> {
    let mut unmatched: HashMap<_, usize> = HashMap::new();
    for term in sheet.terms() {
        *unmatched.entry(key_of(term)).or_default() += 1;
    }
    let mut take = |term: &Term| {
        let count = unmatched.get_mut(&key_of(term)).filter(|count| **count > 0);
        count.map(|count| *count -= 1).is_some()
    };
    let mut lacking: Vec<usize> = (0..list.len()).filter(|&at| !take(&list[at])).collect();
    // A sheet with no grid may have moved a word's article to its clue.
    if !lacking.is_empty() && sheet.grid().is_none() {
        let nouns = answer::with_articles_in_clues(list, spelling);
        lacking.retain(|&at| !take(&nouns[at]));
    }
    lacking
}

fn add_new(all: &mut Vec<Notice>, mut more: Vec<Notice>) {
    more.retain(|notice| !all.contains(notice));
    all.append(&mut more);
}
