//! Laying out a table's rows, a few steps at a time.

use blanks::construct::sheet::{Made, Maker};
use blanks::page::{Options, Page};
use blanks::words::Term;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::notices;
use crate::settings::{Result, Settings};

/// The search's steps for each reply, unless the list is so long that one takes a while.
const STEPS_A_REPLY: usize = 8;
const LONG_LIST: usize = 200;

#[derive(Deserialize)]
pub struct Row {
    answer: String,
    clue: String,
}

pub struct Making {
    maker: Maker,
    /// The steps for the next reply, and for those after it.
    next_steps: usize,
    later_steps: usize,
}

impl Making {
    /// A notice's line is the number of its row.
    pub fn new(rows: &[Row], settings: &Settings) -> Result<Self> {
        let term = |(row, number): (&Row, usize)| {
            let mut term = Term::new(&row.answer, Some(&row.clue));
            term.line = number;
            term
        };
        let terms: Vec<Term> = rows.iter().zip(1..).map(term).collect();
        // The first sight of the sheet comes at once. Later ones are spaced so that it holds still.
        let later_steps = if rows.len() <= LONG_LIST { STEPS_A_REPLY } else { 1 };
        Ok(Self { maker: Maker::new(&terms, settings.order()?)?, next_steps: 1, later_steps })
    }

    pub fn hurry(&mut self) {
        self.maker.hurry();
    }

    pub fn step(&mut self) -> Result<Value> {
        let mut is_done = false;
        for _ in 0..self.next_steps {
            is_done = self.maker.step()?;
        }
        self.next_steps = self.later_steps;
        let Made { sheets, rejected, left_out, borrowed, notes, .. } = self.maker.best()?;
        let link = |sheet| Page::of_sheet(sheet, Options::default()).to_link();
        Ok(json!({
            "sheets": sheets.into_iter().map(link).collect::<Value>(),
            "problems": notices::to_json(&[rejected, left_out].concat()),
            "notes": notices::to_json(&[borrowed, notes].concat()),
            "done": is_done,
            "progress": self.maker.progress(),
        }))
    }
}
