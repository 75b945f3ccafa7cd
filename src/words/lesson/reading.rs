//! The choices in reading a list: those that its owner makes, and those that were made.

use crate::Language;

/// Choices that override the reader's own.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Choices {
    /// A spreadsheet's sheet, by its name or its number from 1.
    pub sheet: Option<String>,
    /// The answers' column and perhaps the clues', each by its number from 1, letter or heading.
    pub columns: Vec<String>,
    /// Whether the words have a header above them.
    pub header: Option<bool>,
    /// The language, which helps in guessing the code page of text that is not Unicode.
    pub language: Option<Language>,
}

/// How a list was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// How it was cut into columns, such as "split at commas".
    pub form: String,
    /// The sheet, if it is a spreadsheet.
    pub sheet: Option<String>,
    /// The names of all its visible sheets.
    pub sheets: Vec<String>,
    /// The start of each column's first cell, by which its owner would know it.
    pub samples: Vec<String>,
    /// The column of answers, from 0, with that of their clues; several for lists side by side.
    /// It is empty if every cell is an answer.
    pub columns: Vec<(usize, Option<usize>)>,
    /// The header's cells, if there is one.
    pub header: Vec<String>,
}
