//! Reading a list, with each warning on the row that it is about.

use blanks::construct::layout::MAX_WORDS;
use blanks::words::{Choices, Expect, Lesson, Term};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::look::{Result, chosen_language};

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
    (choices.sheet, choices.columns, choices.header) =
        (chosen.sheet, chosen.columns, chosen.header);
    choices.language = chosen_language(&language);
    let expect = if kind == "crossword" { Expect::Clues } else { Expect::Words };
    let Lesson { title, terms, mut warnings, reading, .. } =
        Lesson::read_with(bytes, expect, &choices)?;
    if terms.len() > MAX_WORDS {
        return Err(
            format!("the list has {} words, and the limit is {MAX_WORDS}", terms.len()).into()
        );
    }
    let row = |term: &Term| {
        let place = format!("line {}: ", term.line);
        let own = warnings.extract_if(.., |warning| warning.starts_with(&place));
        let own: Vec<String> = own.map(|warning| warning[place.len()..].to_owned()).collect();
        json!({ "answer": term.answer, "clue": term.clue.as_deref().unwrap_or_default(), "warning": own.join("; ") })
    };
    let terms: Vec<Value> = terms.iter().map(row).collect();
    let reading = json!({
        "sheet": reading.sheet,
        "sheets": reading.sheets,
        "columns": reading.columns,
        "samples": reading.samples,
        "header": reading.header,
    });
    Ok(json!({ "title": title, "terms": terms, "warnings": warnings, "reading": reading }))
}
