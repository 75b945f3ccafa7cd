//! What comes of making a list's sheets.

use std::collections::HashSet;

use super::handout::Sheet;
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
    pub(super) fn note_absent_words(&mut self, list: &[Term]) {
        // A number may be the answer to several sums, but a word counts once.
        let mut seen = HashSet::new();
        let is_new = |term: &&Term| {
            !term.answer.contains(char::is_alphabetic) || seen.insert(term.answer.to_lowercase())
        };
        let usable = list.iter().filter(|term| term.answer.contains(char::is_alphanumeric));
        let words: Vec<&Term> = usable.filter(is_new).collect();
        for sheet in &mut self.sheets {
            let present: HashSet<_> = sheet.terms().iter().map(mark_of).collect();
            let absent = words.iter().filter(|term| !present.contains(&mark_of(term)));
            sheet.extras.absent = absent.map(|term| term.answer.clone()).collect();
        }
    }
}

/// A term is known by its line if it has one, since a sheet may move its article.
fn mark_of(term: &Term) -> (usize, &str) {
    (term.line, if term.line == 0 { &term.answer } else { "" })
}

fn add_new(all: &mut Vec<Notice>, mut more: Vec<Notice>) {
    more.retain(|notice| !all.contains(notice));
    all.append(&mut more);
}
