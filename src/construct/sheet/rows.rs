//! Preparing each row of a list for a kind of sheet: borrowing its clue, or rejecting it.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use super::activity::{Clues, Setting, SheetActivity};
use super::exercise::WordToSpell;
use super::order::{Job, Order};
use super::{gaps, illustrate};
use crate::construct::{Spelling, answer};
use crate::error::Result;
use crate::notice::{Code, Notice, argument};
use crate::pictures::Picture;
use crate::words::{Lender, Term};

/// The most words with no picture that a notice names.
const MAX_NAMED_WORDS: usize = 12;

/// A list that is ready to be laid out.
#[derive(Default)]
pub struct Rows {
    pub terms: Vec<Term>,
    /// The index in the list of each of those.
    pub places: Vec<usize>,
    /// Why each of the others cannot be used, in the list's order.
    pub rejected: Vec<Notice>,
    /// The words that a kind with no grid has again. It loses nothing by having each once.
    pub repeats: Vec<Notice>,
    /// How the clues were changed.
    pub notes: Vec<Notice>,
    /// The clues that were borrowed.
    pub borrowed: Vec<Notice>,
}

/// A list for one order. Finding its pictures reads the words of every language, so that is done
/// only once, when the first kind of sheet that has a use for them is prepared.
pub struct OrderedList {
    terms: Vec<Term>,
    with_pictures: OnceLock<Vec<Term>>,
}

impl OrderedList {
    pub fn new(terms: &[Term]) -> Self {
        Self { terms: terms.to_vec(), with_pictures: OnceLock::new() }
    }

    /// Its terms as they were given.
    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    /// Keeps only the terms at some places.
    pub fn keep(&mut self, places: &[usize]) {
        for terms in [&mut self.terms].into_iter().chain(self.with_pictures.get_mut()) {
            *terms = places.iter().map(|&at| terms[at].clone()).collect();
        }
    }

    /// The terms with their pictures. A kind that has no use for pictures gets none.
    fn terms_for(&self, activity: &SheetActivity, order: &Order) -> Cow<'_, [Term]> {
        if activity.takes(Setting::Pictures) {
            return self.with_pictures.get_or_init(|| illustrated(&self.terms, order)).into();
        }
        self.terms.iter().map(|term| Term { picture: None, ..term.clone() }).collect()
    }
}

fn illustrated(list: &[Term], order: &Order) -> Vec<Term> {
    let mut terms = list.to_vec();
    let language = order.layout.spelling.language;
    illustrate::lift_emoji(&mut terms);
    if let Some(art) = order.pictures {
        illustrate::add_built_in(&mut terms, language, art, &order.lines_with_no_picture);
    }
    illustrate::describe(&mut terms, language.unwrap_or_default());
    terms
}

/// A row that has neither a word nor a clue is passed over.
pub fn prepare(list: &OrderedList, job: &Job, order: &Order) -> Result<Rows> {
    list.terms.iter().try_for_each(Term::check_lengths)?;
    let (activity, clues, spelling) = (job.kind.activity(), job.clues(), order.layout.spelling);
    let list = &*list.terms_for(activity, order);
    let mut rows = Rows::default();
    // Judging the language reads the clue bank, which a list with all its clues can do without.
    let lender = LazyCell::new(|| Lender::with_theme(list, spelling.language));
    let identities = identities(list, activity, spelling);
    let mut first_lines = HashMap::new();
    let mut taken: HashSet<&str> = list.iter().filter_map(|term| term.clue.as_deref()).collect();
    for (place, (term, identity)) in list.iter().zip(identities).enumerate() {
        if term.answer.is_empty() && !term.is_clued() {
            continue;
        }
        let word = argument(&term.answer);
        let wants_clue = !term.is_clued() && clues != Clues::Unused;
        let borrowed = if wants_clue { lender.unused_clue(&term.answer, &taken) } else { None };
        let term = Term { clue: term.clue.clone().or(borrowed.map(String::from)), ..term.clone() };
        let first = identity.as_ref().and_then(|identity| first_lines.get(identity));
        let repeat = first.map(|&first| Code::Repeated { word: word.clone(), first });
        if let Some(code) = repeat.or_else(|| fault_of(&term, job)) {
            let is_harmless = first.is_some() && activity.grid().is_none();
            let notices = if is_harmless { &mut rows.repeats } else { &mut rows.rejected };
            notices.push(code.on_line(term.line));
            continue;
        }
        if let Some(identity) = identity {
            first_lines.insert(identity, term.line);
        }
        if let Some(clue) = borrowed {
            taken.insert(clue);
            rows.borrowed.push(Code::BorrowedClue { word, clue: clue.into() }.on_line(term.line));
        }
        rows.terms.push(term);
        rows.places.push(place);
    }
    if order.pictures.is_some() && activity.takes(Setting::Pictures) {
        rows.notes.extend(words_with_no_picture(&rows.terms));
    }
    word_clues(&mut rows, job, spelling);
    Ok(rows)
}

fn words_with_no_picture(terms: &[Term]) -> Option<Notice> {
    let plain = terms.iter().filter(|term| term.picture.is_none());
    let words = plain.clone().take(MAX_NAMED_WORDS).map(|term| argument(&term.answer)).collect();
    let count = plain.count();
    (count > 0).then(|| Code::NoPictures { count, words }.into())
}

/// Puts each clue into the words that the sheet has.
fn word_clues(rows: &mut Rows, job: &Job, spelling: Spelling) {
    let activity = job.kind.activity();
    let has_clues = job.clues() != Clues::Unused;
    if !has_clues {
        rows.terms.iter_mut().for_each(|term| term.clue = None);
    }
    let count = gaps::hide_answers(&mut rows.terms);
    if count > 0 {
        rows.notes.push(Code::AnswersHiddenInClues { count }.into());
    }
    if has_clues && job.aids.lengths {
        let lengths: Vec<String> = if activity.grid().is_some() {
            answer::spell_all(&rows.terms, spelling).into_iter().map(|it| it.lengths).collect()
        } else {
            let alphabet = spelling.alphabet(&rows.terms);
            rows.terms
                .iter()
                .map(|term| WordToSpell::new(&term.answer, alphabet).lengths())
                .collect()
        };
        for (term, lengths) in rows.terms.iter_mut().zip(lengths) {
            let clue = term.clue.as_deref().unwrap_or_default();
            if term.is_clued() && !clue.replace(' ', "").ends_with(&lengths) {
                term.clue = Some(format!("{clue} {lengths}").trim_start().into());
            }
        }
    }
    if activity.grid().is_none() && activity.takes(Setting::Articles) {
        rows.terms = answer::with_articles_in_clues(&rows.terms, spelling);
    }
}

/// Why each row that an order's kind of sheet cannot use is so, found without making the sheet.
pub fn unusable_rows(list: &[Term], order: &Order) -> Result<Vec<Notice>> {
    Ok(prepare(&OrderedList::new(list), &order.jobs(order.kind)[0], order)?.rejected)
}

/// For each term, what makes it the same as another. A number has nothing, since it may repeat.
fn identities(list: &[Term], activity: &SheetActivity, spelling: Spelling) -> Vec<Option<String>> {
    let spellings: Vec<String> = if activity.grid().is_some() {
        answer::spell_all(list, spelling).into_iter().map(|answer| answer.spelling).collect()
    } else {
        list.iter().map(|term| term.answer.to_lowercase()).collect()
    };
    let unless_number = |(term, spelling): (&Term, String)| {
        term.answer.contains(char::is_alphabetic).then_some(spelling)
    };
    list.iter().zip(spellings).map(unless_number).collect()
}

/// Why a term cannot be used, whatever the others are.
fn fault_of(term: &Term, job: &Job) -> Option<Code> {
    let word = argument(&term.answer);
    if term.answer.is_empty() {
        let picture = term.picture.as_ref().map(Picture::as_text);
        Some(Code::NoAnswer { clue: argument(&term.clue.clone().or(picture).unwrap_or_default()) })
    } else if !term.answer.contains(char::is_alphanumeric) {
        Some(Code::NoLetters { word })
    } else if !job.kind.activity().takes_numbers && !term.answer.contains(char::is_alphabetic) {
        Some(Code::NoLettersToGuess { word })
    } else if job.clues() == Clues::Required && !term.is_clued() {
        Some(Code::NoClue { word })
    } else {
        None
    }
}
