//! A list as rows of fields, whatever its file was.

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

/// One line of text or row of a sheet that is not blank.
#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    /// Not trimmed.
    pub fields: Vec<String>,
    /// The whole line, which joining the fields may not give back. It is kept only where it may be
    /// a title or a heading.
    pub whole: Option<String>,
}

impl Row {
    pub fn new(line: usize, fields: Vec<String>) -> Self {
        Self { line, fields, whole: None }
    }

    pub fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", |field| field.trim())
    }

    pub fn filled(&self) -> Vec<&str> {
        self.fields.iter().map(|field| field.trim()).filter(|field| !field.is_empty()).collect()
    }

    pub fn has_several_fields(&self) -> bool {
        self.fields.iter().filter(|field| !field.trim().is_empty()).count() > 1
    }

    /// Whether it is a space for a pupil's name, the date and the like.
    pub fn is_form(&self) -> bool {
        let text = self.text(" ");
        text.trim_end().ends_with("__")
            && text.split("__").all(|label| word_count(label.trim_matches(['_', ':', ' '])) < 2)
    }

    pub fn is_blank(&self) -> bool {
        !self.fields.iter().any(|field| field.contains(char::is_alphanumeric))
    }

    pub fn text(&self, joiner: &str) -> String {
        self.whole.clone().unwrap_or_else(|| self.filled().join(&format!("{} ", joiner.trim_end())))
    }
}

/// A way to make rows and fields of text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cut {
    /// None was needed: the file has cells.
    #[default]
    Cells,
    /// A list in a program, which is taken just as it stands.
    Literal,
    /// At what spreadsheets put between fields, which may be quoted.
    Delimited(&'static str),
    /// At what people type between a word and its clue.
    Typed(&'static str),
    /// At the first of those, since people do not always keep to one.
    Mixed,
    /// Into rows at semicolons, and then as `Typed`.
    Records(&'static str),
    /// After the last question mark.
    Question,
    /// Before the brackets that end the line.
    Brackets,
    /// At each tab or run of spaces.
    Gaps,
    /// At each number in `1. cat 2. dog`.
    Numbers,
    /// At each space.
    Spaces,
    FirstSpace,
    /// After an article and its noun.
    Article,
    /// Each two lines make a row.
    Alternate,
    Whole,
}

impl Cut {
    /// What stood between the fields, where a clue may have been cut by mistake.
    pub fn joiner(self) -> Option<&'static str> {
        match self {
            Self::Delimited(separator) | Self::Typed(separator) | Self::Records(separator) => {
                Some(separator)
            }
            Self::Gaps => Some(" "),
            _ => None,
        }
    }

    /// Whether nothing but a space parts each answer from its clue.
    pub fn is_at_bare_space(self) -> bool {
        matches!(self, Self::FirstSpace | Self::Article)
    }

    /// Whether every field that it makes is an answer.
    pub fn gives_only_answers(self) -> bool {
        matches!(self, Self::Spaces | Self::Numbers)
    }

    pub fn describe(self) -> String {
        match self {
            Self::Cells | Self::Literal => "",
            Self::Delimited("\t") => "split at tabs",
            Self::Delimited(separator) | Self::Typed(separator) => {
                return format!("split at '{}'", separator.trim());
            }
            Self::Mixed => "split at dashes, colons and the like",
            Self::Records(_) => "split into rows at ';'",
            Self::Question => "split after each question",
            Self::Brackets => "split before the brackets",
            Self::Gaps => "split at wide gaps",
            Self::Numbers => "split at the numbers",
            Self::Spaces => "split at each space",
            Self::FirstSpace => "split after the first word",
            Self::Article => "split after the article and its noun",
            Self::Alternate => "two lines to a word",
            Self::Whole => "each line whole",
        }
        .into()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub rows: Vec<Row>,
    pub cut: Cut,
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
    /// A title that the file states apart from its rows.
    pub title: String,
    /// Whether the file says that the words have a header.
    pub header: Option<bool>,
    /// The columns that the file says hold no words.
    pub ignored: Vec<usize>,
    /// What was dropped in making the table.
    pub warnings: Vec<Notice>,
}

impl Table {
    pub fn check_widths(&self) -> Result<()> {
        let check =
            |row: &Row| row.fields.iter().try_for_each(|field| check_width(field, row.line));
        self.rows.iter().try_for_each(check)
    }

    pub fn of(rows: Vec<Row>) -> Self {
        Self { rows, ..Self::default() }
    }

    /// A column's name as its owner sees it: a letter in a spreadsheet, else a number.
    pub fn column_name(&self, column: usize) -> String {
        let letter = |at: usize| char::from(b'A' + (at % 26) as u8);
        match (&self.sheet, column / 26) {
            (None, _) => (column + 1).to_string(),
            (_, 0) => letter(column).into(),
            (_, before) => format!("{}{}", letter(before - 1), letter(column)),
        }
    }
}

pub fn is_error(field: &str) -> bool {
    ERRORS.contains(&field.trim())
}

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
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

/// A list that has cells, or has yet to be cut into them.
pub enum Source {
    Table(Table),
    Text(String),
}
