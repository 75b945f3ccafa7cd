//! Choosing the five activities that suit a list.
//!
//! The kinds are tried in an order that depends on the list's clues. One suits if it has every word,
//! and if its words cross where they should. Only if that leaves too few may a sheet lack a few
//! words, and cards to cut out are the last resort.

use std::collections::BTreeSet;

use super::handout::Sheet;
use super::kinds::Kind::{self, *};
use super::made::{Made, places_lacking};
use crate::construct::Spelling;
use crate::notice::{Code, argument};
use crate::words::Term;

/// The activities in a pack.
pub const PACK_SIZE: usize = 5;

const FOR_PICTURES: [Kind; 7] = [Crossword, Search, Match, Missing, Write, Scramble, FillIn];
const FOR_MEANINGS: [Kind; 7] = [Crossword, Search, Match, Scramble, FillIn, Missing, Write];
const FOR_SPELLINGS: [Kind; 7] = [Crossword, Search, Write, Missing, Scramble, FillIn, Match];
const LAST_RESORTS: [Kind; 2] = [Bingo, Cards];
/// A week goes from meeting the words to recalling them.
const WEEK: [Kind; 9] = [Write, Match, Search, Missing, Scramble, FillIn, Crossword, Bingo, Cards];

/// A sheet may lack one word in so many, and a grid may have a loose piece for every so many.
const WORDS_PER_LOSS: usize = 5;
const WORDS_PER_PIECE: usize = 8;

/// How well a kind suits a list, from the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    LacksAFew,
    LastResort,
}

/// The kinds that have been tried.
#[derive(Clone, Default)]
pub struct Choice {
    suited: Vec<(Fit, Kind, Made)>,
}

/// Every kind that a pack may have, the most fitting first. The terms have their pictures.
pub fn candidates(terms: &[Term]) -> Vec<Kind> {
    let is_usual =
        |test: fn(&Term) -> bool| 2 * terms.iter().filter(|term| test(term)).count() > terms.len();
    let best = if is_usual(|term| term.picture.is_some()) {
        FOR_PICTURES
    } else if is_usual(Term::is_clued) {
        FOR_MEANINGS
    } else {
        FOR_SPELLINGS
    };
    best.into_iter().chain(LAST_RESORTS).collect()
}

impl Choice {
    /// Keeps what was made of a kind if it suits the list, and says whether it does. The words that
    /// its sheets lack are no longer a fault, but are still named.
    pub fn consider(
        &mut self,
        kind: Kind,
        mut made: Made,
        list: &[Term],
        spelling: Spelling,
    ) -> bool {
        let places = made.sheets.iter().flat_map(|sheet| places_lacking(sheet, list, spelling));
        let lacking: Vec<&Term> =
            BTreeSet::from_iter(places).into_iter().map(|at| &list[at]).collect();
        let is_scattered = |sheet: &Sheet| sheet.pieces() > 1 + list.len() / WORDS_PER_PIECE;
        if made.sheets.is_empty()
            || made.lacks_versions
            || lacking.len() > list.len() / WORDS_PER_LOSS
            || made.sheets.iter().any(is_scattered)
        {
            return false;
        }
        let fit = match lacking[..] {
            _ if LAST_RESORTS.contains(&kind) => Fit::LastResort,
            [] => Fit::Whole,
            _ => Fit::LacksAFew,
        };
        let name = |term: &Term| {
            let kind = kind.activity().name.into();
            Code::NotOnSheet { word: argument(&term.answer), kind }.on_line(term.line)
        };
        made.notes.extend(lacking.into_iter().map(name));
        made.rejected.clear();
        made.left_out.clear();
        self.suited.push((fit, kind, made));
        true
    }

    /// Whether a kind that has yet to be tried could be in the pack.
    pub fn has_room_for(&self, kind: Kind) -> bool {
        let best = if LAST_RESORTS.contains(&kind) { Fit::LastResort } else { Fit::Whole };
        self.suited.iter().filter(|(fit, ..)| *fit <= best).count() < PACK_SIZE
    }

    /// The best so far, in the order of a week.
    pub fn chosen(&self) -> Vec<Made> {
        let mut suited = self.suited.clone();
        suited.sort_by_key(|&(fit, ..)| fit);
        suited.truncate(PACK_SIZE);
        suited.sort_by_key(|(_, kind, _)| WEEK.iter().position(|other| other == kind));
        suited.into_iter().map(|(.., made)| made).collect()
    }
}
