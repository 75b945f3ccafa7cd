//! Reading a list.

use blanks::construct::layout::MAX_WORDS;
use blanks::words::{Choices, Lesson, Readings, Term};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::notices;
use crate::settings::{Result, chosen_language};

/// The terms that are shown of each reading in a question.
const SHOWN_TERMS: usize = 3;

#[derive(Deserialize)]
pub struct Request {
    choices: Chosen,
    language: String,
}

#[derive(Deserialize, Serialize)]
struct Chosen {
    sheet: Option<String>,
    shape: Option<String>,
    separator: Option<String>,
    #[serde(default)]
    columns: Vec<String>,
    header: Option<bool>,
}

impl Chosen {
    fn of(choices: &Choices) -> Self {
        Self {
            sheet: choices.sheet.clone(),
            shape: choices.shape.map(|shape| shape.name().into()),
            separator: choices.separator.clone(),
            columns: choices.columns.clone(),
            header: choices.header,
        }
    }

    fn into_choices(self, language: &str) -> Result<Choices> {
        let mut choices = Choices::default();
        choices.sheet = self.sheet;
        choices.shape = self.shape.map(|name| name.parse()).transpose()?;
        choices.separator = self.separator;
        choices.columns = self.columns;
        choices.header = self.header;
        choices.language = chosen_language(language);
        Ok(choices)
    }
}

/// The best reading, and if there is a doubt, a sample of each.
pub fn read(Request { choices, language }: Request, bytes: &[u8]) -> Result<Value> {
    let Readings { ranked, doubt, .. } = Readings::of(bytes, &choices.into_choices(&language)?)?;
    let Lesson { title, terms, rejected, warnings, reading, .. } = &ranked[0];
    if terms.len() > MAX_WORDS {
        return Err(
            format!("the list has {} words, and the limit is {MAX_WORDS}", terms.len()).into()
        );
    }
    let question = doubt.map(|doubt| {
        let readings: Value = ranked.iter().map(sample).collect();
        json!({ "doubt": notices::to_json(&[doubt])[0], "readings": readings })
    });
    Ok(json!({
        "title": title,
        "terms": rows(terms),
        "rejected": notices::to_json(rejected),
        "warnings": notices::to_json(warnings),
        "question": question,
        "reading": {
            "sheet": reading.sheet,
            "sheets": reading.sheets,
            "columns": reading.columns,
            "samples": reading.samples,
            "header": reading.header,
        },
    }))
}

fn sample(lesson: &Lesson) -> Value {
    json!({
        "choices": Chosen::of(&lesson.reading.choices),
        "count": lesson.terms.len(),
        "terms": rows(&lesson.terms[..lesson.terms.len().min(SHOWN_TERMS)]),
    })
}

fn rows(terms: &[Term]) -> Value {
    let row = |term: &Term| {
        let clue = term.clue.as_deref().unwrap_or_default();
        json!({ "answer": term.answer, "clue": clue, "line": term.line })
    };
    terms.iter().map(row).collect()
}
