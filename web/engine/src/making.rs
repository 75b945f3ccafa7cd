//! Laying out a table's rows, a step at a time.

use std::collections::{BTreeMap, BTreeSet};

use blanks::ErrorKind;
use blanks::construct::sheet::{self, Maker, Order, Sheet};
use blanks::notice::Code;
use blanks::pictures::{Art, Picture};
use blanks::words::{Lender, Term};
use serde::{Deserialize, Serialize};

use crate::notices::Notice;
use crate::refusal::{Refusal, Result};
use crate::request::Nothing;
use crate::settings::{Settings, kept_sheet};

/// A row of the table.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
struct Row {
    answer: String,
    clue: String,
    /// Whether its clue was picked from the bank's.
    is_borrowed: Option<bool>,
    picture: Option<Picture>,
    /// Whether it is to get no built-in picture.
    declines_picture: Option<bool>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StartRequest {
    rows: Vec<Row>,
    settings: Settings,
    /// Sets of sheets that were made with these settings. The first that fits the rows is kept.
    earlier: Vec<Vec<String>>,
    /// Whether it is one of a book's many lists, whose searches are shorter.
    #[cfg_attr(feature = "typescript", ts(optional))]
    is_for_book: Option<bool>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StepRequest {
    /// Whether to settle, from now on, for the first grids that are found.
    hurry: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Stepped {
    done: bool,
    /// Whether the best so far has every sheet that was asked for.
    is_whole: bool,
    /// From 0 to 1.
    progress: f32,
}

/// Sheets, and what became of the rows. A notice's line is the number of its row.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Made {
    /// Each version in its stored form, which only the library reads.
    sheets: Vec<String>,
    /// The rows that are left out.
    problems: Vec<Notice>,
    notes: Vec<Notice>,
    loans: Vec<Loan>,
    /// How many separate pieces the most scattered grid is in.
    pieces: usize,
    /// The line of each row whose picture is emoji, with the address of that one's drawing.
    drawings: Vec<(usize, String)>,
    /// The sign of each level, if there are several.
    signs: Vec<(&'static str, char)>,
}

/// The bank's clues for a row that has one of them. The first is used until another is picked.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Loan {
    line: usize,
    clues: Vec<&'static str>,
}

pub struct Making {
    work: Work,
    terms: Vec<Term>,
    order: Order,
    /// The lines whose clues were picked from the bank's.
    picked: BTreeSet<usize>,
}

enum Work {
    Searching(Box<Maker>),
    Reused(sheet::Made),
}

pub fn start(request: StartRequest, making: &mut Option<Making>) -> Result<Nothing> {
    *making = None;
    let mut order = request.settings.order()?;
    order.layout.quick = request.is_for_book == Some(true);
    let mut terms = Vec::new();
    let mut picked = BTreeSet::new();
    for (row, line) in request.rows.iter().zip(1..) {
        let mut term = Term::new(&row.answer, Some(&row.clue));
        term.line = line;
        term.picture.clone_from(&row.picture);
        order.lines_with_no_picture.extend((row.declines_picture == Some(true)).then_some(line));
        terms.push(term);
        if row.is_borrowed == Some(true) {
            picked.insert(line);
        }
    }
    let work = match request.earlier.iter().find_map(|sheets| reused(sheets, &terms, &order)) {
        Some(made) => Work::Reused(made),
        None => Work::Searching(Box::new(Maker::new(&terms, order.clone())?)),
    };
    *making = Some(Making { work, terms, order, picked });
    Ok(Nothing {})
}

/// Kept sheets that cannot be read are only of no use here, so that is no error.
fn reused(kept: &[String], terms: &[Term], order: &Order) -> Option<sheet::Made> {
    let sheets: Vec<Sheet> =
        kept.iter().map(|text| kept_sheet(text).ok()).collect::<Option<_>>()?;
    sheet::reuse_grids(&sheets, terms, order).ok()?
}

fn not_started() -> Refusal {
    Refusal::new(ErrorKind::Empty, "the work was interrupted")
}

pub fn step(request: StepRequest, making: &mut Option<Making>) -> Result<Stepped> {
    let making = making.as_mut().ok_or_else(not_started)?;
    let Work::Searching(maker) = &mut making.work else {
        return Ok(Stepped { done: true, is_whole: true, progress: 1.0 });
    };
    if request.hurry {
        maker.hurry();
    }
    let done = maker.step()?;
    Ok(Stepped {
        done,
        is_whole: done || making.order.is_for_one_sheet() && maker.has_an_answer(),
        progress: maker.progress(),
    })
}

pub fn best(making: Option<&Making>) -> Result<Made> {
    let making = making.ok_or_else(not_started)?;
    let made = match &making.work {
        Work::Searching(maker) => maker.best()?,
        Work::Reused(made) => made.clone(),
    };
    Ok(Made {
        sheets: made.sheets.iter().map(Sheet::to_stored).collect(),
        problems: Notice::all(made.rejected.iter().chain(&made.left_out)),
        notes: Notice::all(&made.notes),
        loans: loans(making, &made),
        pieces: made.sheets.iter().map(Sheet::pieces).max().unwrap_or(0),
        drawings: drawings(&made.sheets),
        signs: signs(&made.sheets),
    })
}

fn drawings(sheets: &[Sheet]) -> Vec<(usize, String)> {
    let terms =
        sheets.iter().flat_map(|sheet| sheet.terms().iter().map(|term| (term, sheet.extras().art)));
    let by_line: BTreeMap<usize, (&Picture, Art)> =
        terms.filter_map(|(term, art)| Some((term.line, (term.picture.as_ref()?, art)))).collect();
    let emoji = by_line.into_iter().filter(|(_, (picture, _))| picture.emoji().is_some());
    emoji.map(|(line, (picture, art))| (line, picture.to_data_url(art))).collect()
}

fn signs(sheets: &[Sheet]) -> Vec<(&'static str, char)> {
    let signs = sheets.iter().filter_map(|sheet| sheet.extras().level.zip(sheet.extras().sign));
    let mut signs: Vec<_> = signs.map(|(level, sign)| (level.name(), sign)).collect();
    signs.dedup();
    signs
}

fn loans(making: &Making, made: &sheet::Made) -> Vec<Loan> {
    let borrowed = made.borrowed.iter().filter_map(|notice| match &notice.code {
        Code::BorrowedClue { clue, .. } => Some((notice.line()?, clue.as_str())),
        _ => None,
    });
    let in_use: BTreeMap<usize, &str> = borrowed.collect();
    let mut lines = making.picked.clone();
    lines.extend(in_use.keys());
    if lines.is_empty() {
        return Vec::new();
    }
    let lender = Lender::with_theme(&making.terms, making.order.layout.spelling.language);
    let loan = |line: usize| {
        let mut clues = lender.clues(&making.terms[line - 1].answer);
        let used = clues.iter().position(|clue| in_use.get(&line) == Some(clue));
        clues.rotate_left(used.unwrap_or(0));
        Loan { line, clues }
    };
    lines.into_iter().map(loan).collect()
}
