//! Reading a list.

use blanks::construct::layout::MAX_WORDS;
use blanks::construct::sheet::Kind;
use blanks::words::{Choices, Lesson, Term};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::settings::{Result, chosen_language};

#[derive(Deserialize)]
pub struct Request {
    choices: Chosen,
    kind: String,
    language: String,
}

#[derive(Deserialize)]
struct Chosen {
    sheet: Option<String>,
    #[serde(default)]
    columns: Vec<String>,
    header: Option<bool>,
}

pub fn read(Request { choices: chosen, kind, language }: Request, bytes: &[u8]) -> Result<Value> {
    let mut choices = Choices::default();
    choices.sheet = chosen.sheet;
    choices.columns = chosen.columns;
    choices.header = chosen.header;
    choices.language = chosen_language(&language);
    let expect = kind.parse::<Kind>()?.activity().expects();
    let Lesson { title, terms, warnings, reading, .. } =
        Lesson::read_with(bytes, expect, &choices)?;
    if terms.len() > MAX_WORDS {
        return Err(
            format!("the list has {} words, and the limit is {MAX_WORDS}", terms.len()).into()
        );
    }
    let row = |term: &Term| {
        let clue = term.clue.as_deref().unwrap_or_default();
        json!({ "answer": term.answer, "clue": clue, "line": term.line })
    };
    let terms: Vec<Value> = terms.iter().map(row).collect();
    let reading = json!({
        "sheet": reading.sheet,
        "sheets": reading.sheets,
        "columns": reading.columns,
        "samples": reading.samples,
        "header": reading.header,
    });
    let warnings = crate::notices::to_json(&warnings);
    Ok(json!({ "title": title, "terms": terms, "warnings": warnings, "reading": reading }))
}
