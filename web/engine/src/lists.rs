//! Reading a list.

use blanks::ErrorKind;
use blanks::construct::layout::MAX_WORDS;
use blanks::pictures::Picture;
use blanks::words::{self, Lesson, Readings, Term};
use serde::{Deserialize, Serialize};

use crate::notices::Notice;
use crate::refusal::{Refusal, Result};
use crate::settings::chosen_language;

/// The list itself is in the bytes beside it.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReadRequest {
    choices: Choices,
    language: String,
}

/// What a list's owner says about how it is to be read.
#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
struct Choices {
    sheet: Option<String>,
    sections: Option<Vec<String>>,
    shape: Option<String>,
    separator: Option<String>,
    columns: Option<Vec<String>>,
    header: Option<bool>,
}

impl Choices {
    fn of(choices: &words::Choices) -> Self {
        Self {
            sheet: choices.sheet.clone(),
            sections: Some(choices.sections.clone()),
            shape: choices.shape.map(|shape| shape.name().into()),
            separator: choices.separator.clone(),
            columns: Some(choices.columns.clone()),
            header: choices.header,
        }
    }

    fn for_reader(self, language: &str) -> Result<words::Choices> {
        let mut choices = words::Choices::default();
        choices.sheet = self.sheet;
        choices.sections = self.sections.unwrap_or_default();
        choices.shape = self.shape.map(|name| name.parse()).transpose()?;
        choices.separator = self.separator;
        choices.columns = self.columns.unwrap_or_default();
        choices.header = self.header;
        choices.language = chosen_language(language);
        Ok(choices)
    }
}

/// A list in its best reading.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReadList {
    title: String,
    terms: Vec<ReadTerm>,
    /// The rows that were meant to be terms, but cannot be.
    rejected: Vec<Notice>,
    warnings: Vec<Notice>,
    question: Option<Question>,
    reading: Reading,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct ReadTerm {
    answer: String,
    clue: String,
    picture: Option<Picture>,
    /// The name of its picture's file, which a browser cannot open by itself.
    picture_file: Option<String>,
    line: usize,
}

/// Why a list's owner must choose how it is read, and the ways.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Question {
    doubt: Notice,
    readings: Vec<Sample>,
}

/// One way to read a list, with a few of its terms.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Sample {
    choices: Choices,
    /// The names of the only sections that it takes, unless it takes them all.
    sections: Vec<String>,
    count: usize,
    terms: Vec<ReadTerm>,
}

/// How a list was read, as `blanks::words::Reading` describes it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Reading {
    sheet: Option<String>,
    sheets: Vec<String>,
    sections: Vec<String>,
    columns: Vec<(usize, Option<usize>)>,
    samples: Vec<String>,
    header: Vec<String>,
}

pub fn read(ReadRequest { choices, language }: ReadRequest, bytes: &[u8]) -> Result<ReadList> {
    let Readings { ranked, doubt, .. } = Readings::of(bytes, &choices.for_reader(&language)?)?;
    let Lesson { title, terms, rejected, warnings, reading, picture_files, .. } = &ranked[0];
    if terms.len() > MAX_WORDS {
        let text = format!("the list has {} words, and the limit is {MAX_WORDS}", terms.len());
        return Err(Refusal::new(ErrorKind::Limit, text));
    }
    let question = doubt.map(|doubt| Question {
        doubt: Notice::of(&doubt),
        readings: ranked.iter().map(sample).collect(),
    });
    let with_picture = |term: &Term| ReadTerm { picture: term.picture.clone(), ..read_term(term) };
    let mut terms: Vec<ReadTerm> = terms.iter().map(with_picture).collect();
    for file in picture_files {
        terms[file.term].picture_file = Some(file.name.clone());
    }
    Ok(ReadList {
        title: title.clone(),
        terms,
        rejected: Notice::all(rejected),
        warnings: Notice::all(warnings),
        question,
        reading: Reading {
            sheet: reading.sheet.clone(),
            sheets: reading.sheets.clone(),
            sections: reading.sections.clone(),
            columns: reading.columns.clone(),
            samples: reading.samples.clone(),
            header: reading.header.clone(),
        },
    })
}

fn sample(lesson: &Lesson) -> Sample {
    Sample {
        choices: Choices::of(&lesson.reading.choices),
        sections: lesson.reading.chosen_sections().into_iter().map(Into::into).collect(),
        count: lesson.terms.len(),
        terms: lesson.sample().map(read_term).collect(),
    }
}

fn read_term(term: &Term) -> ReadTerm {
    let clue = term.clue.clone().unwrap_or_default();
    ReadTerm {
        answer: term.answer.clone(),
        clue,
        picture: None,
        picture_file: None,
        line: term.line,
    }
}

/// The names of a workbook's sheets.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tabs {
    names: Vec<String>,
}

pub fn tabs(bytes: &[u8]) -> Tabs {
    Tabs { names: Lesson::sheets(bytes) }
}
