//! Laying out a table's rows, and saying what became of each.

use blanks::construct::sheet::{self, Kind, Made, Maker};
use blanks::page::{Options, Page};
use blanks::words::{Term, bank};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::look::{Look, Result};

/// The search's steps for each reply, unless the list is so long that one takes a while.
const STEPS_A_SIGHT: usize = 8;
const LONG_LIST: usize = 200;

#[derive(Deserialize)]
pub struct Row {
    answer: String,
    clue: String,
}

#[derive(Clone, Default, Serialize)]
struct Outcome {
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    borrowed: Option<&'static str>,
}

pub struct Making {
    work: Work,
    /// What is known of each row before any search.
    outcomes: Vec<Outcome>,
    is_begun: bool,
}

enum Work {
    Sheets(Box<Maker>),
    /// Hangman's link, or none where no row can be used.
    Done(Vec<String>),
}

/// Why a term cannot be used, before any grid is tried.
fn fault(term: &Term, kind: Option<Kind>) -> Option<&'static str> {
    match kind {
        _ if term.answer.is_empty() => Some("this clue needs its word"),
        None if !term.answer.contains(char::is_alphabetic) => {
            Some("Hangman needs letters to guess")
        }
        _ if !term.answer.contains(char::is_alphanumeric) => Some("this has no letters"),
        Some(Kind::Crossword) if term.clue.is_none() => Some("this word needs a clue"),
        _ => None,
    }
}

impl Making {
    /// A term's `line` is the index of its row.
    pub fn new(rows: &[Row], look: &Look) -> Result<Self> {
        let (order, mut terms) = (look.order(), Vec::new());
        let kind = order.as_ref().map(|order| order.kind);
        let mut outcomes = vec![Outcome::default(); rows.len()];
        for (at, (row, outcome)) in rows.iter().zip(&mut outcomes).enumerate() {
            let mut term = Term::new(&row.answer, Some(&row.clue));
            if term.answer.is_empty() && term.clue.is_none() {
                continue;
            } else if term.clue.is_none() && matches!(kind, None | Some(Kind::Crossword)) {
                outcome.borrowed = bank::plain_clue(&term.answer);
                term.clue = outcome.borrowed.map(str::to_owned);
            }
            (term.line, outcome.problem) = (at, fault(&term, kind).map(str::to_owned));
            terms.extend(outcome.problem.is_none().then_some(term));
        }
        for (at, _) in sheet::repeats(&terms, look.language()) {
            outcomes[terms[at].line].problem = Some("this word is already in the list".into());
        }
        terms.retain(|term| outcomes[term.line].problem.is_none());
        let work = match order {
            _ if terms.is_empty() => Work::Done(Vec::new()),
            Some(order) => Work::Sheets(Maker::new(&terms, order)?.into()),
            None => Work::Done(vec![Page::of_hangman("", terms, Options::default())?.to_link()]),
        };
        Ok(Self { work, outcomes, is_begun: false })
    }

    pub fn step(&mut self, hurry: bool) -> Result<Value> {
        let maker = match &mut self.work {
            Work::Sheets(maker) => maker,
            Work::Done(sheets) => {
                return Ok(
                    json!({ "sheets": sheets, "rows": self.outcomes, "done": true, "progress": 1 }),
                );
            }
        };
        if hurry {
            maker.hurry();
        }
        // The first sight of the sheet comes at once. Later ones are spaced so that it holds still.
        let mut done = false;
        for _ in
            0..if self.is_begun && self.outcomes.len() <= LONG_LIST { STEPS_A_SIGHT } else { 1 }
        {
            done = maker.step()?;
        }
        self.is_begun = true;
        let Made { sheets, left_out, notes, .. } = maker.best()?;
        let mut outcomes = self.outcomes.clone();
        for (term, why) in left_out {
            outcomes[term.line].problem = Some(format!("it {why}"));
        }
        for (term, how) in notes {
            outcomes[term.line].note = Some(format!("it {how}"));
        }
        let links: Vec<String> = sheets
            .into_iter()
            .map(|sheet| Page::of_sheet(sheet, Options::default()).to_link())
            .collect();
        Ok(json!({ "sheets": links, "rows": outcomes, "done": done, "progress": maker.progress() }))
    }
}
