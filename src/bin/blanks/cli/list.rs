//! The flags that say how to read a teacher's list, and the line that says how it was read.

use std::path::Path;

use anyhow::Result;
use blanks::Language;
use blanks::text::excerpt;
use blanks::words::{Choices, Expect, Lesson};

use crate::console::count;
use crate::files;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Reading the list")]
pub struct ListFlags {
    /// A spreadsheet's sheet, by name or number [default: the one that was open]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// The answers' column, then the clues': by number, letter or heading, as in 2,1 or B,A
    #[arg(long, value_name = "ANSWER,CLUE", value_delimiter = ',')]
    columns: Vec<String>,
    /// The first row is a header
    #[arg(long, overrides_with = "no_header")]
    header: bool,
    /// The first row is one of the words
    #[arg(long)]
    no_header: bool,
}

impl ListFlags {
    pub fn is_given(&self) -> bool {
        self.sheet.is_some() || !self.columns.is_empty() || self.header || self.no_header
    }

    pub fn read(&self, path: &Path, expect: Expect, language: Option<Language>) -> Result<Lesson> {
        let mut choices = Choices::default();
        choices.sheet = self.sheet.clone();
        choices.columns = self.columns.clone();
        choices.header = (self.header || self.no_header).then_some(self.header);
        choices.language = language;
        files::lesson(path, expect, &choices)
    }

    /// A list for a game, which says nothing unless it has a warning.
    pub fn for_play(&self, path: &Path) -> Result<Lesson> {
        let lesson = self.read(path, Expect::Words, None)?;
        files::warn(path, &lesson.warnings);
        Ok(lesson)
    }
}

pub fn summary(lesson: &Lesson) -> String {
    let reading = &lesson.reading;
    let name = |column: usize| match u8::try_from(column) {
        Ok(small @ ..26) if reading.sheet.is_some() => char::from(b'A' + small).to_string(),
        _ => (column + 1).to_string(),
    };
    let answers: Vec<String> = reading.columns.iter().map(|&(answer, _)| name(answer)).collect();
    let clues: Vec<String> =
        reading.columns.iter().filter_map(|&(_, clue)| clue.map(name)).collect();
    let columns = match (answers.join(" and "), clues.join(" and ")) {
        (answers, _) if answers.is_empty() => "answers in every column, no clues".into(),
        (answers, clues) if clues.is_empty() => format!("answers in column {answers}, no clues"),
        (answers, clues) => format!("answers in column {answers}, clues in column {clues}"),
    };
    let stated = |what: &str, text: &str| match text {
        "" => format!("no {what}"),
        text => format!("{what} '{}'", excerpt(text)),
    };
    let sheet = reading.sheet.as_ref().map(|sheet| format!(" from sheet '{}'", excerpt(sheet)));
    let form = if reading.form.is_empty() { String::new() } else { format!(", {}", reading.form) };
    format!(
        "read {}{}{form}: {columns}; {}; {}",
        count(lesson.terms.len(), "word"),
        sheet.unwrap_or_default(),
        stated("title", &lesson.title),
        stated("header", &reading.header.join(", "))
    )
}
