//! The rows of a file that has cells, and the limits on any list.

use super::found::Found;
use crate::error::{Result, fail, fault};
use crate::notice::Notice;

/// The most rows that hold anything, and the most words.
pub const MAX_ROWS: usize = 1_000_000;
/// Columns past this are no part of a word list, and a far-off cell must not cost memory.
pub const MAX_COLUMNS: usize = 64;
/// The longest line of text, and the largest cell. One line can hold a whole list, as in
/// `cat, dog, emu`, so this is far more than a clue may have.
const MAX_LINE_KIB: usize = 512;
/// What spreadsheets show for a formula that failed.
const ERRORS: [&str; 10] = [
    "#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!",
    "#ERROR!",
];

/// One row of a sheet or of an export.
#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    /// Not trimmed.
    pub fields: Vec<String>,
}

impl Row {
    pub fn new(line: usize, fields: Vec<String>) -> Self {
        Self { line, fields }
    }

    pub fn is_blank(&self) -> bool {
        !self.fields.iter().any(|field| field.contains(char::is_alphanumeric))
    }
}

/// Only workbooks ask these of a row.
#[cfg(feature = "xlsx")]
impl Row {
    pub fn filled(&self) -> Vec<&str> {
        self.fields.iter().map(|field| field.trim()).filter(|field| !field.is_empty()).collect()
    }

    pub fn has_several_fields(&self) -> bool {
        self.filled().len() > 1
    }

    pub fn text(&self, joiner: &str) -> String {
        self.filled().join(&format!("{} ", joiner.trim_end()))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub rows: Vec<Row>,
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
    /// A title that the file states apart from its rows.
    pub title: String,
    /// Whether the file says that the words have a header.
    pub header: Option<bool>,
    pub pictures: Vec<Found>,
    /// What was dropped in making the table.
    pub warnings: Vec<Notice>,
}

impl Table {
    pub fn of(rows: Vec<Row>) -> Self {
        Self { rows, ..Self::default() }
    }
}

/// A column's letters in a spreadsheet.
pub fn column_letters(column: usize) -> String {
    let letter = |at: usize| char::from(b'A' + (at % 26) as u8);
    match column / 26 {
        0 => letter(column).into(),
        before => format!("{}{}", letter(before - 1), letter(column)),
    }
}

pub fn is_error(field: &str) -> bool {
    ERRORS.contains(&field.trim())
}

pub fn check_length(rows: usize) -> Result<()> {
    if rows > MAX_ROWS {
        fail!(Limit, "the list is longer than the limit of {MAX_ROWS} lines or words");
    }
    Ok(())
}

/// Refuses a line or a cell that is too long, before anything is made of it.
pub fn check_width(text: &str, line: usize) -> Result<()> {
    if text.len() > MAX_LINE_KIB << 10 {
        let cause = fault!(Limit, "it is longer than the limit of {MAX_LINE_KIB} KiB");
        return Err(cause.on_line(line));
    }
    Ok(())
}
