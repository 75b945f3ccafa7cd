//! Keeping the grids of a list whose clues have changed, but not its words.
//!
//! A grid that pupils already have must outlive a corrected clue. Its seed cannot promise that,
//! because a search may have been stopped early. A sheet with no grid depends only on its seed and
//! its words, and is simply made again.

use std::collections::{HashMap, VecDeque};

use super::activity::Setting;
use super::handout::{Body, Extras, Sheet};
use super::made::Made;
use super::order::{Job, Order};
use super::rows::{self, OrderedList};
use super::versions::extras_of;
use super::word_grid::WordGrid;
use crate::construct::answer;
use crate::error::Result;
use crate::notice::Code;
use crate::words::Term;

/// Some earlier sheets, with the clues that a list has now. There are none unless each sheet is of
/// the order's kind and at one of its levels, and its grid has exactly the list's usable words.
pub fn reuse_grids(earlier: &[Sheet], list: &[Term], order: &Order) -> Result<Option<Made>> {
    let jobs = order.jobs(order.kind);
    let is_ordered = |sheet: &Sheet| {
        sheet.kind() == order.kind && jobs.iter().any(|job| job.level == sheet.extras.level)
    };
    if earlier.is_empty() || order.pack.is_some() || !earlier.iter().all(is_ordered) {
        return Ok(None);
    }
    answer::check_count(list.len())?;
    let list = &OrderedList::new(list);
    let mut made = Made::default();
    for job in &jobs {
        let at_level: Vec<&Sheet> =
            earlier.iter().filter(|sheet| sheet.extras.level == job.level).collect();
        let Some(renewed) = renew(&at_level, list, job, order)? else { return Ok(None) };
        made.absorb(renewed);
    }
    made.note_absent_words(list.terms(), order.layout.spelling);
    Ok(Some(made))
}

fn renew(earlier: &[&Sheet], list: &OrderedList, job: &Job, order: &Order) -> Result<Option<Made>> {
    let rows = rows::prepare(list, job, order)?;
    let answers = answer::spell_all(&rows.terms, order.layout.spelling);
    let mut sheets = Vec::new();
    for sheet in earlier {
        let Some((grid, places)) = sheet.grid().zip(places_among(sheet.terms(), &rows.terms))
        else {
            return Ok(None);
        };
        let ties = grid.ties.iter().map(|tie| tie.map(|old| places[old])).collect();
        let mut grid = WordGrid { puzzle: grid.puzzle.clone(), ties };
        // Hidden words are their own clues.
        if job.kind.activity().has_crossings() {
            grid = grid.with_clues(|at| answers[at].clue.clone())?;
        }
        if job.kind.activity().takes(Setting::Shade) {
            grid = grid.with_terms_shaded(order.shade)?;
        }
        let mut renewed = Sheet::of_body(job.kind, rows.terms.clone(), Body::Grid(grid))?;
        renewed.version = sheet.version;
        let message = sheet.extras.message.clone();
        renewed.extras = Extras { message, ..extras_of(job, order, list.terms()) };
        sheets.push(renewed.titled(&order.title)?);
    }
    let mut notes = rows.notes;
    let ties = sheets.first().and_then(Sheet::grid).into_iter().flat_map(|grid| &grid.ties);
    let count = ties.filter(|tie| tie.is_none()).count();
    notes.extend((count > 0).then(|| Code::CluesFromBank { count }.into()));
    let spelt = rows.terms.iter().zip(&answers);
    notes.extend(spelt.filter_map(|(term, answer)| answer::dropped_symbols(term, answer)));
    let (rejected, borrowed) = (rows.rejected, rows.borrowed);
    Ok((!sheets.is_empty()).then_some(Made {
        sheets,
        rejected,
        borrowed,
        notes,
        ..Made::default()
    }))
}

/// Where each old term is among the new ones, if both have the same answers. A number that
/// repeats takes its places in order.
fn places_among(old: &[Term], new: &[Term]) -> Option<Vec<usize>> {
    if old.len() != new.len() {
        return None;
    }
    let mut places: HashMap<&str, VecDeque<usize>> = HashMap::new();
    for (at, term) in new.iter().enumerate() {
        places.entry(&term.answer).or_default().push_back(at);
    }
    old.iter().map(|term| places.get_mut(term.answer.as_str())?.pop_front()).collect()
}
