//! A teacher's list of words, perhaps with clues, in whatever form it was saved or typed.
//!
//! Each form is first cut into rows of fields (`typed`, `workbook`). Then `table` finds the title,
//! the header and the columns, in the same way for all of them.

mod header_file;
mod headings;
mod table;
mod typed;
#[cfg(feature = "xlsx")]
mod workbook;

use crate::error::{Result, fail};
use crate::text::{decode, one_line};

/// The most rows that hold anything, and the most words on one row.
const MAX_ROWS: usize = 1_000_000;

/// A word or phrase, perhaps with a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Term {
    /// As it was written.
    pub answer: String,
    /// Its clue.
    pub clue: Option<String>,
    /// The line or row of its file, from 1. It is 0 for a term from no file.
    pub line: usize,
}

impl Term {
    /// A term from no file. Control characters and surplus white space are dropped.
    pub fn new(answer: &str, clue: Option<&str>) -> Self {
        let clue = clue.map(one_line).filter(|clue| !clue.is_empty());
        Self { answer: one_line(answer), clue, line: 0 }
    }
}

/// How to read a list whose lines are all like `polar bear`, which could be either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    /// As phrases.
    Words,
    /// As a word and its clue.
    Clues,
}

/// The content of a teacher's list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// The line above the words, or empty.
    pub title: String,
    /// In the file's order, with any repeats. There is at least one, and each has a letter.
    pub terms: Vec<Term>,
    /// Where the file could be read in two ways, and which was taken.
    pub warnings: Vec<String>,
}

/// One line of text or row of a sheet that is not blank.
#[derive(Debug)]
struct Row {
    line: usize,
    /// Not trimmed.
    fields: Vec<String>,
    /// The whole line, where joining the fields would not give it back.
    whole: Option<String>,
}

impl Row {
    fn new(line: usize, fields: Vec<String>) -> Self {
        Self { line, fields, whole: None }
    }
}

fn check_length(rows: usize) -> Result<()> {
    if rows > MAX_ROWS {
        fail!(Limit, "the list is longer than the limit of {MAX_ROWS} lines or words");
    }
    Ok(())
}

impl Lesson {
    /// Reads CSV, TSV, an Excel workbook, lines such as `word - clue`, a plain list, or a C
    /// header with an array named `words`.
    ///
    /// ```
    /// use blanks::words::{Expect, Lesson};
    ///
    /// let lesson = Lesson::read(b"Pets\nClue;Word\nIt purrs;cat\n", Expect::Clues)?;
    /// assert_eq!((&*lesson.title, &*lesson.terms[0].answer), ("Pets", "cat"));
    /// # Ok::<(), blanks::Error>(())
    /// ```
    pub fn read(bytes: &[u8], expect: Expect) -> Result<Self> {
        let lesson = if bytes.starts_with(b"PK\x03\x04") {
            #[cfg(not(feature = "xlsx"))]
            fail!(Unsupported, "reading a workbook needs the xlsx feature");
            #[cfg(feature = "xlsx")]
            table::read(workbook::rows(bytes)?, None, Vec::new())?
        } else {
            let text = decode(bytes);
            if text.contains('\0') {
                fail!(
                    Unsupported,
                    "this is not text or an .xlsx workbook; save the list as .xlsx or CSV"
                );
            }
            match header_file::terms(&text) {
                Some(terms) => Self { terms, ..Self::default() },
                None => typed::read(&text, expect)?,
            }
        };
        if lesson.terms.is_empty() {
            fail!(Empty, "the list has no words");
        }
        Ok(lesson)
    }
}
