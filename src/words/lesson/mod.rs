//! A teacher's list of words, perhaps with clues, in whatever form it was saved or typed.
//!
//! 1. `source` finds what kind of file it is. It gives a table, or text for `cut` to make one of.
//! 2. `plan` lists the whole readings: each way to cut the text, with each choice of title, header
//!    and columns. `cost` says how unlike a list of words each is, and the cheapest is taken.
//! 3. `terms` follows that plan, and names all that it drops.

mod answer;
mod column_choices;
mod columns;
mod cost;
mod cut;
mod delimited;
mod exports;
mod header;
mod header_file;
mod headings;
mod list_marks;
#[cfg(feature = "xlsx")]
mod office;
mod plan;
mod reading;
mod source;
mod table;
mod terms;
mod title;

pub use reading::{Choices, Reading};

use crate::error::{Result, fail, quote};
use crate::limits::Field;
use crate::notice::Notice;
use crate::text::one_line;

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

    /// Refuses an answer or a clue that is longer than its limit.
    pub(crate) fn check_lengths(&self) -> Result<()> {
        Field::Short.check(&self.answer, format_args!("the word {}", quote(&self.answer)))?;
        let clue = self.clue.as_deref().unwrap_or_default();
        Field::Clue.check(clue, format_args!("the clue for {}", quote(&self.answer)))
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
    /// In the file's order, with any repeats. There is at least one, and each has a letter or a digit.
    pub terms: Vec<Term>,
    /// What was dropped, and where the file could be read in two ways.
    pub warnings: Vec<Notice>,
    /// How it was read.
    pub reading: Reading,
}

impl Lesson {
    /// Reads typed lines such as `word - clue`, a plain list, CSV, TSV, Markdown, a spreadsheet, a
    /// document, a flashcard export, or a C header with an array named `words`.
    ///
    /// ```
    /// use blanks::words::{Expect, Lesson};
    ///
    /// let lesson = Lesson::read(b"Pets\nClue;Word\nIt purrs;cat\n", Expect::Clues)?;
    /// assert_eq!((&*lesson.title, &*lesson.terms[0].answer), ("Pets", "cat"));
    /// # Ok::<(), blanks::Error>(())
    /// ```
    pub fn read(bytes: &[u8], expect: Expect) -> Result<Self> {
        Self::read_with(bytes, expect, &Choices::default())
    }

    /// Like [`read`](Self::read), but with some of its choices made for it.
    pub fn read_with(bytes: &[u8], expect: Expect, choices: &Choices) -> Result<Self> {
        let source = source::open(bytes, choices)?;
        let (table, plan) = plan::choose(source, expect, choices)?;
        let is_only_header = choices.header.is_none() && title::is_only_header(&table.rows);
        let lesson = terms::take(&table, &plan)?;
        if is_only_header || lesson.terms.is_empty() {
            fail!(Empty, "the list has no words");
        }
        Field::Short.check(&lesson.title, "the title")?;
        Ok(lesson)
    }
}
