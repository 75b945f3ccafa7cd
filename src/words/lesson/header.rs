//! Telling whether a row is a header of several cells.

use super::headings::{self, Role};
use super::table::{MAX_COLUMNS, Row, word_count};

/// The most words in a heading, as in "Part of speech".
const MAX_HEADING_WORDS: usize = 3;
/// The same, where only one heading is a known one and so the others must look the part.
const MAX_TERSE_HEADING_WORDS: usize = 2;
/// The fewest rows that can show a way of writing from which a header differs.
const MIN_ROWS_FOR_SHAPE: usize = 2;

/// Why a row could be a header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    None,
    /// It is written unlike the rows below it.
    Shape,
    /// Its words are those of headers.
    Named,
}

/// Whether a row's words alone make it a header.
pub fn is_named(row: &Row) -> bool {
    evidence(row, &[]) == Evidence::Named
}

/// Whether `count` is nearly all of `total`. Four fifths leaves room for some names among words.
pub fn is_nearly_all(count: usize, total: usize) -> bool {
    5 * count >= 4 * total
}

/// A filled cell of a row that may be a header.
struct Heading<'a> {
    text: &'a str,
    role: Option<Role>,
    column: usize,
    below: &'a [Row],
}

impl Heading<'_> {
    fn most_below(&self, test: impl Fn(&str) -> bool) -> bool {
        let cells =
            self.below.iter().map(|row| row.field(self.column)).filter(|cell| !cell.is_empty());
        let passing = cells.clone().filter(|cell| test(cell)).count();
        passing > 0 && is_nearly_all(passing, cells.count())
    }

    /// Whether it is written unlike the cells below it.
    fn stands_out(&self) -> bool {
        let is_capitalised = self.text.starts_with(char::is_uppercase);
        // Anything shorter in capitals could be an abbreviation, such as DNA.
        let is_in_capitals =
            is_capitalised && self.text.len() > 3 && self.text == self.text.to_uppercase();
        let has_no_digits = !self.text.contains(char::is_numeric);
        is_capitalised && self.most_below(|cell| cell.starts_with(char::is_lowercase))
            || has_no_digits && self.most_below(|cell| cell.starts_with(char::is_numeric))
            || is_in_capitals && self.most_below(|cell| cell.contains(char::is_lowercase))
    }

    fn is_above_single_words(&self) -> bool {
        self.most_below(|cell| word_count(cell) == 1 && !cell.contains(char::is_numeric))
    }
}

pub fn evidence(row: &Row, below: &[Row]) -> Evidence {
    let heading = |column: usize| {
        let text = row.field(column);
        Heading { text, role: headings::role(text), column, below }
    };
    let cells: Vec<Heading> = (0..row.fields.len().min(MAX_COLUMNS))
        .filter(|&column| !row.field(column).is_empty())
        .map(heading)
        .collect();
    if cells.len() < 2 || row.is_form() {
        return Evidence::None;
    }
    let standing_out = cells.iter().filter(|cell| cell.stands_out()).count();
    // In a list of opposites, "question, answer" is one more pair.
    let is_one_more_pair = standing_out == 0
        && row.filled().iter().all(|cell| ["question", "answer"].contains(&&*cell.to_lowercase()))
        && cells.iter().all(Heading::is_above_single_words);
    if is_one_more_pair {
        Evidence::None
    } else if has_known_headings(&cells, standing_out) {
        Evidence::Named
    } else if most_words(&cells) <= MAX_HEADING_WORDS
        && below.len() >= MIN_ROWS_FOR_SHAPE
        && standing_out == cells.len()
    {
        Evidence::Shape
    } else {
        Evidence::None
    }
}

fn most_words(cells: &[Heading]) -> usize {
    cells.iter().map(|cell| word_count(cell.text)).max().unwrap_or(0)
}

/// Whether enough of a row's cells are words that people head columns with.
fn has_known_headings(cells: &[Heading], standing_out: usize) -> bool {
    let count = |role: Role| cells.iter().filter(|cell| cell.role == Some(role)).count();
    let with_roles = cells.iter().filter(|cell| cell.role.is_some()).count();
    // A list has two sides: its answers and its clues, or two languages.
    let sides = count(Role::Answer).min(1) + count(Role::Clue).min(1) + count(Role::Language);
    let sides_and_topics = sides + count(Role::Topic);
    let is_short = most_words(cells) <= MAX_HEADING_WORDS;
    let is_terse = most_words(cells) <= MAX_TERSE_HEADING_WORDS;
    let is_capitalised = cells.iter().all(|cell| !cell.text.starts_with(char::is_lowercase));

    let names_both_sides = sides >= 2 && (is_short || with_roles >= 2);
    let names_one_side_and_the_rest = sides == 1
        && with_roles == cells.len()
        && (is_capitalised || count(Role::Other) > 0 && cells.len() > 2);
    let names_clues =
        cells.iter().any(|cell| cell.role == Some(Role::Clue) && word_count(cell.text) == 1);
    let names_some = sides_and_topics >= 2
        || sides_and_topics == 1 && standing_out > 0 && is_terse
        || names_clues;
    names_both_sides || names_one_side_and_the_rest || is_short && is_capitalised && names_some
}
