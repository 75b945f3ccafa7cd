//! The flags that say how to read a teacher's list, and the line that says how it was read.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result};
use blanks::notice::{Code, Notice};
use blanks::pictures::{MAX_PICTURE_BYTES, Picture};
use blanks::text::excerpt;
use blanks::words::{Choices, Expect, Lesson, ListShape, Readings};
use blanks::{ErrorKind, Language};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::question;
use crate::console::count;
use crate::files;

/// The most pictures that a list can do without whose faults are named.
const MAX_NAMED_PICTURES: usize = 3;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Reading the list")]
pub struct ListFlags {
    /// A spreadsheet's sheet, by name or number, or 'all' for a book [default: the one that was open]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Read only this part of a document: a heading, or a table's first cell. Repeat it for more
    #[arg(long = "section", value_name = "NAME")]
    sections: Vec<String>,
    /// What stands between each word and its clue, such as '::' or tab
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    separator: Option<String>,
    /// How the list is set out. A question about the list names the one that you need
    #[arg(long, value_parser = shapes(), ignore_case = true, hide_short_help = true)]
    shape: Option<ListShape>,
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

fn shapes() -> impl TypedValueParser<Value = ListShape> {
    let value = |shape: ListShape| PossibleValue::new(shape.name()).help(shape.summary());
    PossibleValuesParser::new(ListShape::all().map(value)).try_map(|name| name.parse::<ListShape>())
}

impl ListFlags {
    pub fn is_given(&self) -> bool {
        self.choices(None) != Choices::default()
    }

    fn choices(&self, language: Option<Language>) -> Choices {
        let mut choices = Choices::default();
        choices.sheet = self.sheet.clone();
        choices.sections = self.sections.clone();
        choices.shape = self.shape;
        choices.separator = self.separator.as_deref().map(|separator| match separator {
            "tab" | "\\t" => "\t".into(),
            _ => separator.into(),
        });
        choices.columns = self.columns.clone();
        choices.header = (self.header || self.no_header).then_some(self.header);
        choices.language = language;
        choices
    }

    pub fn wants_every_sheet(&self) -> bool {
        self.sheet.as_ref().is_some_and(|name| name.eq_ignore_ascii_case("all"))
    }

    /// A file's list, or each of its sheets' with the sheet's name if all are wanted. A sheet with no
    /// words is passed over.
    pub fn read_each(
        &self,
        path: &Path,
        language: Option<Language>,
    ) -> Result<Vec<(Option<String>, Lesson)>> {
        if !self.wants_every_sheet() {
            return Ok(vec![(None, self.read(path, language)?)]);
        }
        let bytes = files::lesson(path)?;
        let sheets: Vec<Option<String>> = Lesson::sheets(&bytes).into_iter().map(Some).collect();
        let mut lessons = Vec::new();
        for sheet in if sheets.is_empty() { vec![None] } else { sheets } {
            let name =
                sheet.as_ref().map_or(files::name(path), |it| format!("{} ({it})", path.display()));
            let mut choices = self.choices(language);
            choices.sheet = sheet.clone();
            match Readings::of(&bytes, &choices) {
                Err(fault) if fault.kind() == ErrorKind::Empty && sheet.is_some() => {
                    say!("warning: {name}: {fault}")
                }
                readings => {
                    let readings = readings.with_context(|| name.clone())?;
                    lessons.push((sheet, question::settle(Path::new(&name), readings)?));
                }
            }
        }
        anyhow::ensure!(!lessons.is_empty(), "{}: none of its sheets has words", path.display());
        Ok(lessons)
    }

    fn readings(&self, path: &Path, language: Option<Language>) -> Result<Readings> {
        let bytes = files::lesson(path)?;
        let readings = Readings::of(&bytes, &self.choices(language)).map_err(|fault| {
            let sheets = if self.sheet.is_some() { Vec::new() } else { Lesson::sheets(&bytes) };
            anyhow::anyhow!("{fault}{}", other_sheets(&sheets))
        });
        readings.with_context(|| files::name(path))
    }

    /// Reads a list, and asks its owner if there is any doubt.
    pub fn read(&self, path: &Path, language: Option<Language>) -> Result<Lesson> {
        question::settle(path, self.readings(path, language)?)
    }

    /// A list for a game, which goes on without its bad rows.
    pub fn for_play(&self, path: &Path, language: Option<Language>) -> Result<Lesson> {
        Ok(warned_of(path, self.read(path, language)?))
    }

    /// A list for the course's dialogue, in which no other question may be asked.
    pub fn for_course(&self, path: &Path) -> Result<Lesson> {
        Ok(warned_of(path, self.readings(path, None)?.unasked(Expect::Words)))
    }
}

/// Reads the image files that a list names. One that was to be a word's only clue must be there.
pub fn load_pictures(lesson: &mut Lesson, list: &Path) {
    let folder = list.parent().unwrap_or(Path::new(""));
    let mut known: HashMap<String, Result<Picture, String>> = HashMap::new();
    let mut spare_faults = Vec::new();
    for file in std::mem::take(&mut lesson.picture_files) {
        let term = &mut lesson.terms[file.term];
        match known.entry(file.name.clone()).or_insert_with(|| read_picture(folder, &file.name)) {
            Ok(picture) => term.picture = Some(picture.clone()),
            Err(cause) => {
                let reason = format!("'{}': {cause}", excerpt(&file.name));
                let notice = Code::BadPicture { word: excerpt(&term.answer).into(), reason }
                    .on_line(term.line);
                if file.is_needed {
                    lesson.rejected.push(notice)
                } else {
                    spare_faults.push(notice)
                }
            }
        }
    }
    // A deck of flashcards often comes without its pictures.
    let count = spare_faults.len();
    lesson.warnings.extend(spare_faults.into_iter().take(MAX_NAMED_PICTURES));
    lesson.warnings.extend(
        (count > MAX_NAMED_PICTURES).then(|| Notice::from(Code::PicturesLeftOut { count })),
    );
}

fn read_picture(folder: &Path, name: &str) -> Result<Picture, String> {
    // A list may have been typed on Windows.
    let path = folder.join(name.replace('\\', "/"));
    // Reading a pipe or a device could wait for ever.
    if !path.is_file() {
        return Err("there is no such file beside the list".into());
    }
    let bytes =
        files::read(&path, MAX_PICTURE_BYTES).map_err(|fault| fault.root_cause().to_string())?;
    Picture::read(&bytes).map_err(|fault| fault.to_string())
}

fn warned_of(path: &Path, mut lesson: Lesson) -> Lesson {
    load_pictures(&mut lesson, path);
    files::warn(path, &lesson.warnings);
    files::warn(path, &lesson.rejected);
    lesson
}

/// The way on from a sheet that cannot be read.
fn other_sheets(sheets: &[String]) -> String {
    if sheets.len() < 2 {
        return String::new();
    }
    format!("; --sheet reads another of its sheets: {}", question::names(sheets))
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
    let has_pictures =
        !lesson.picture_files.is_empty() || lesson.terms.iter().any(|term| term.picture.is_some());
    let columns = match (answers.join(" and "), clues.join(" and ")) {
        (answers, _) if answers.is_empty() => "answers in every column, no clues".into(),
        (answers, clues) if clues.is_empty() && has_pictures => {
            format!("answers in column {answers}, with pictures")
        }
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
