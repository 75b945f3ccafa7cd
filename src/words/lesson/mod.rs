//! A teacher's list of words, perhaps with clues, in whatever form it was saved or typed.
//!
//! No one line says how a list is to be read, so each step looks at the whole of it.
//!
//! 1. `source` finds what kind of file it is, and gives its `lines`, or those of some `sections`.
//! 2. `cut` makes records of the lines in each way that they allow, and `frame` parts the records
//!    that are words from the title, the header and the headings.
//! 3. `profile` measures each column. From that, `support` says whether the cut is believable, and
//!    `roles` says which columns are the answers and the clues.
//! 4. `check` counts the terms that look right and those that do not.
//! 5. `ranking` puts the readings in order, and says whether the list's owner must be asked.
//! 6. `terms` follows a reading, and names all that it drops. `illustrations` gives each word its picture.

mod answer;
mod check;
mod choices;
mod cloze;
mod content;
mod cut;
mod delimited;
mod exports;
mod flashcards;
mod found;
mod frame;
mod handout;
mod header;
mod header_file;
pub(super) mod headings;
mod illustrations;
mod likeness;
mod lines;
mod list_marks;
mod markup;
#[cfg(feature = "xlsx")]
mod office;
mod plan;
mod profile;
mod ranking;
mod reading;
mod readings;
mod roles;
mod sections;
mod source;
mod support;
mod surroundings;
mod table;
mod terms;
mod traits;
mod web_page;

pub use choices::{Choices, ListShape};
pub use reading::Reading;
pub use readings::Readings;

use crate::error::{Result, quote};
use crate::limits::Field;
use crate::notice::Notice;
use crate::pictures::Picture;
use crate::text::one_line;

/// A word or phrase, perhaps with a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Term {
    /// As it was written.
    pub answer: String,
    /// Its clue.
    pub clue: Option<String>,
    /// A picture of it, which is a clue too.
    pub picture: Option<Picture>,
    /// The line or row of its file, from 1. It is 0 for a term from no file.
    pub line: usize,
}

impl Term {
    /// A term from no file. Control characters and surplus white space are dropped.
    pub fn new(answer: &str, clue: Option<&str>) -> Self {
        let clue = clue.map(one_line).filter(|clue| !clue.is_empty());
        Self { answer: one_line(answer), clue, picture: None, line: 0 }
    }

    /// Whether it has a clue in words, or a picture.
    pub(crate) fn is_clued(&self) -> bool {
        self.clue.is_some() || self.picture.is_some()
    }

    /// Refuses an answer or a clue that is longer than its limit.
    pub(crate) fn check_lengths(&self) -> Result<()> {
        Field::Short.check(&self.answer, format_args!("the word {}", quote(&self.answer)))?;
        self.picture.iter().try_for_each(Picture::check)?;
        let clue = self.clue.as_deref().unwrap_or_default();
        Field::Clue.check(clue, format_args!("the clue for {}", quote(&self.answer)))
    }
}

/// The answer that a program gives, where it has nobody to ask, when a list could as well be read
/// with clues as without. It makes no difference to any other list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    /// The reading that has only words.
    Words,
    /// The reading that has clues.
    Clues,
}

/// An image file that a list names. The library opens no file, so that is left to its caller, who
/// can give the bytes to `Picture::read`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PictureFile {
    /// The index of the term that it shows.
    pub term: usize,
    /// A path from the list's folder. It is never an address, nor on another computer.
    pub name: String,
    /// Whether it stands in the place of the term's clue.
    pub is_needed: bool,
}

/// The content of a teacher's list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    /// The line above the words, or else a workbook's name for its sheet, or empty.
    pub title: String,
    /// In the file's order, with any repeats. There is at least one.
    /// Each has a letter or a digit.
    pub terms: Vec<Term>,
    /// The pictures that have yet to be read from their files.
    pub picture_files: Vec<PictureFile>,
    /// The rows that were meant to be terms, but cannot be.
    pub rejected: Vec<Notice>,
    /// What else was dropped.
    pub warnings: Vec<Notice>,
    /// How it was read.
    pub reading: Reading,
}

impl Lesson {
    /// Reads typed lines such as `word - clue`, a plain list, CSV, TSV, Markdown, a spreadsheet, a
    /// document, a flashcard export, or a C header with an array named `words`.
    ///
    /// It never asks: any doubt is the first of its warnings. [`Readings`] lets a person choose.
    ///
    /// ```
    /// use blanks::words::{Expect, Lesson};
    ///
    /// let lesson = Lesson::read(b"Pets\nClue;Word\nIt purrs;cat\n", Expect::Clues)?;
    /// assert_eq!((&*lesson.title, &*lesson.terms[0].answer), ("Pets", "cat"));
    /// # Ok::<(), blanks::Error>(())
    /// ```
    pub fn read(bytes: &[u8], expect: Expect) -> Result<Self> {
        Ok(Readings::of(bytes, &Choices::default())?.unasked(expect))
    }

    /// A few terms by which a person can judge the reading: the first two, and the last, which is
    /// where stray lines most often end up.
    pub fn sample(&self) -> impl Iterator<Item = &Term> {
        let (first, rest) = self.terms.split_at(self.terms.len().min(2));
        first.iter().chain(rest.last())
    }

    /// The names of a workbook's visible sheets, which may be read even if the open one cannot.
    pub fn sheets(bytes: &[u8]) -> Vec<String> {
        source::sheet_names(bytes)
    }
}
