//! Setting homework, and reading its results.

use blanks::ErrorKind;
use blanks::homework::{Homework, Markbook, Outcome, Row, Submission, WordMisses};
use blanks::page::results_and_homework_in;
use serde::{Deserialize, Serialize};

use crate::games::GameSource;
use crate::refusal::{Refusal, Result};
use crate::request::{Exchange, Nothing};

/// What a game's results would be for.
pub fn of_game(source: GameSource) -> Result<Homework> {
    let homework = source.page()?.set_as_homework()?.homework();
    homework.ok_or_else(|| Refusal::new(ErrorKind::Malformed, "the sheet is damaged"))
}

pub fn scorm(source: GameSource, bytes: &mut Exchange) -> Result<Nothing> {
    bytes.to_send = source.page()?.set_as_homework()?.to_scorm()?;
    Ok(Nothing {})
}

/// What a file or some pasted text has in it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Received {
    results: Vec<ReceivedResult>,
    /// The homework that it is the page or the link of.
    homework: Option<Homework>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ReceivedResult {
    /// The line of the text on which it starts.
    place: Option<usize>,
    name: Option<String>,
    /// Its homework's id and its own text, unless it is damaged.
    sound: Option<(String, String)>,
}

pub fn read(bytes: &[u8]) -> Result<Received> {
    let (all, homework) = results_and_homework_in(bytes)?;
    let mut results = Vec::new();
    for found in all {
        let (name, sound) = match found.result {
            Ok(Submission { name, homework, line, .. }) => (Some(name), Some((homework, line))),
            Err(damage) => (damage.name, None),
        };
        results.push(ReceivedResult { place: found.line, name, sound });
    }
    Ok(Received { results, homework })
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MarksRequest {
    homework: Homework,
    lines: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Marks {
    /// What the table calls each word.
    headings: Vec<String>,
    rows: Vec<MarksRow>,
    /// Every word, with those that were missed most first.
    misses: Vec<WordMisses>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct MarksRow {
    line: String,
    name: String,
    attempt: usize,
    is_latest: bool,
    is_counted: bool,
    kind: Option<&'static str>,
    level: Option<&'static str>,
    /// In seconds since 1970.
    handed_in: u32,
    marks: usize,
    out_of: usize,
    seconds: u32,
    checks: u32,
    reveals: u32,
    wrong_tries: u32,
    outcomes: Vec<Outcome>,
    /// The places of the words that earned no mark.
    missed: Vec<usize>,
}

impl MarksRow {
    fn of(Row { submission, attempt, is_latest, is_counted, .. }: Row) -> Self {
        let Submission { line, name, outcomes, .. } = submission.clone();
        Self {
            line,
            name,
            attempt,
            is_latest,
            is_counted,
            kind: submission.kind.map(|kind| kind.activity().name),
            level: submission.level.map(|level| level.name()),
            handed_in: submission.handed_in,
            marks: submission.marks(),
            out_of: submission.out_of(),
            seconds: submission.seconds,
            checks: submission.checks,
            reveals: submission.reveals,
            wrong_tries: submission.wrong_tries,
            missed: (0..outcomes.len()).filter(|&word| outcomes[word].is_missed()).collect(),
            outcomes,
        }
    }
}

pub fn marks(MarksRequest { homework, lines }: MarksRequest) -> Marks {
    let mut book = Markbook::new(homework);
    for submission in lines.iter().flat_map(|line| Submission::from_line(line)) {
        book.add(submission);
    }
    Marks {
        headings: book.homework().headings(),
        rows: book.rows().into_iter().map(MarksRow::of).collect(),
        misses: book.misses(),
    }
}
