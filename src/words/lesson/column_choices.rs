//! Which columns could be the answers and their clues.
//!
//! Each choice has a cost on the scale of `cost`, to which `plan` adds the mean cost of its rows.

use std::collections::HashSet;

use super::columns::{ColumnChoice, ColumnPair};
use super::headings::{self, Role};
use super::table::{Cut, MAX_COLUMNS, Row, Table, word_count};
use super::{Expect, list_marks};
use crate::error::{Result, fail, quote};

/// Clues first, with no header to say so. Answers nearly always come first, so the rows must
/// plainly read better the other way round.
const CLUES_FIRST: f32 = 1.1;
/// Leaving out several columns of words, with no header to say which matter.
const DROPS_COLUMNS: f32 = 0.4;
/// Lists side by side with no header. It is less than `DROPS_COLUMNS`, since it loses no words.
const SIDE_BY_SIDE: f32 = 0.2;
/// The owner's columns, taken from a cut that tears phrases apart. Any other cut is better.
const TEARS_PHRASES: f32 = 9.0;

// What it costs to take every cell as an answer. A cost below zero favours that.

/// The cells are numbered one by one, as no clue would be.
const CELLS_ARE_NUMBERED: f32 = -1.0;
/// The whole list is one line of several fields, which is seldom a single word and its clue.
const ONE_LINE_OF_FIELDS: f32 = -0.5;
/// There are more cells in a row than a word and its clue need. It settles only a close case.
const MANY_WORDS_IN_A_ROW: f32 = -0.1;
/// Three columns are more often a word, its clue and a note than three words.
const THREE_COLUMNS: f32 = 0.3;

/// The most words in a cell that could be an answer.
const MAX_ANSWER_WORDS: usize = 3;
/// The fewest cells in which repeats show that a column holds labels.
const MIN_LABELS: usize = 4;

/// The ways to read `rows`, which stand under `header`. `named` is the owner's own choice.
pub fn all(
    table: &Table,
    header: Option<&Row>,
    rows: &[Row],
    named: &[String],
    expect: Expect,
) -> Result<Vec<ColumnChoice>> {
    let body = Body::new(table, header, rows);
    if !named.is_empty() {
        return Ok(vec![body.named_choice(named)?]);
    }
    let mut choices = Vec::new();
    if header.is_none()
        && table.header.is_none()
        && let Some(cost) = body.every_cell_cost(expect)
    {
        choices.push(ColumnChoice { cost, ..ColumnChoice::default() });
    }
    if !table.cut.gives_only_answers() {
        choices.extend(body.paired_choices());
    }
    Ok(choices)
}

/// The rows that hold a list's words, and what is known of their columns.
struct Body<'a> {
    cut: Cut,
    header: Option<&'a Row>,
    rows: &'a [Row],
    /// The most fields in a row.
    widest: usize,
    /// Whether a program made the columns, so that no clue runs over into the next.
    is_grid: bool,
    /// The columns that hold anything but the rows' numbers.
    used: Vec<usize>,
}

impl<'a> Body<'a> {
    fn new(table: &Table, header: Option<&'a Row>, rows: &'a [Row]) -> Self {
        let widest = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
        let is_grid = is_grid(table.cut, rows, widest);
        let mut used: Vec<usize> = (0..widest.min(MAX_COLUMNS))
            .filter(|column| cells(rows, *column).next().is_some())
            .filter(|column| !table.ignored.contains(column))
            .collect();
        // Numbers in the last column are answers or clues, as in a list of sums.
        let last = used.last().copied();
        used.retain(|&column| {
            Some(column) == last
                || !is_numbering(rows, column)
                || role(header, column).is_some_and(|role| role != Role::Other)
        });
        Self { cut: table.cut, header, rows, widest, is_grid, used }
    }

    fn choice(&self, pairs: Vec<ColumnPair>, cost: f32) -> ColumnChoice {
        let taken: Vec<usize> = pairs.iter().flat_map(|pair| pair.columns()).collect();
        let needed = taken.iter().max().map_or(0, |last| last + 1);
        let width = if self.is_grid {
            self.widest
        } else {
            self.header.map_or(needed, |header| header.fields.len().max(needed))
        };
        let is_left_out = |&column: &usize| {
            column < width
                && !taken.contains(&column)
                && cells(self.rows, column).any(|cell| cell.contains(char::is_alphabetic))
        };
        let unused = self.used.iter().copied().filter(is_left_out).collect();
        ColumnChoice { pairs, width, unused, cost }
    }

    fn named_choice(&self, names: &[String]) -> Result<ColumnChoice> {
        let columns: Vec<usize> =
            names.iter().map(|name| self.find(name)).collect::<Result<_>>()?;
        let pairs = columns
            .chunks(2)
            .map(|pair| ColumnPair { answer: pair[0], clue: pair.get(1).copied() })
            .collect();
        // One column of a line of words is the whole line.
        let tears_phrases =
            columns.len() == 1 && self.cut.is_at_bare_space() || self.cut.gives_only_answers();
        Ok(self.choice(pairs, if tears_phrases { TEARS_PHRASES } else { 0.0 }))
    }

    /// The column that someone names by its number, heading or letter.
    fn find(&self, name: &str) -> Result<usize> {
        let name = name.trim();
        let numbered = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let headed = self.header.and_then(|row| {
            row.fields.iter().position(|field| field.trim().to_lowercase() == name.to_lowercase())
        });
        let lettered = match name.to_ascii_lowercase().as_bytes() {
            [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
            _ => None,
        };
        match numbered.or(headed).or(lettered) {
            Some(column) if column < self.widest => Ok(column),
            _ => fail!(Malformed, "there is no column {}", quote(name)),
        }
    }

    /// What it costs to take every cell as an answer, if that makes sense at all.
    fn every_cell_cost(&self, expect: Expect) -> Option<f32> {
        let first_row = self.rows.first()?;
        let first = first_row.filled();
        let columns = self.used.len();
        let is_one_line = self.rows.len() == 1;
        let starts_like_sentence = first.len() > 1
            && first[0].starts_with(char::is_uppercase) != first[1].starts_with(char::is_uppercase);
        match self.cut {
            Cut::Numbers if self.later_cells().next().is_some() => Some(CELLS_ARE_NUMBERED),
            Cut::Cells | Cut::Gaps | Cut::Delimited("\t")
                if columns > 1 && self.are_cells_numbered_answers() =>
            {
                Some(CELLS_ARE_NUMBERED)
            }
            Cut::Spaces if is_one_line && columns > 3 && !starts_like_sentence => {
                Some(MANY_WORDS_IN_A_ROW)
            }
            Cut::Spaces | Cut::Numbers | Cut::Alternate => None,
            _ if is_one_line && columns > 2 => Some(ONE_LINE_OF_FIELDS),
            _ if columns > 3 => Some(MANY_WORDS_IN_A_ROW),
            Cut::Delimited(",") | Cut::Gaps if columns == 3 && first.len() == 3 => {
                let is_typed = self.cut == Cut::Gaps || first_row.fields[1].starts_with(' ');
                let is_typed_words = is_typed && expect == Expect::Words;
                Some(if is_typed_words { MANY_WORDS_IN_A_ROW } else { THREE_COLUMNS })
            }
            _ => None,
        }
    }

    /// The cells after the first of each row.
    fn later_cells(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().flat_map(|row| row.filled().into_iter().skip(1).take(MAX_COLUMNS))
    }

    /// Whether all cells are short, and most have a number or a bullet of their own.
    fn are_cells_numbered_answers(&self) -> bool {
        let marked = self.later_cells().filter_map(list_marks::marked).count();
        let mut cells = self.rows.iter().flat_map(Row::filled);
        2 * marked > self.later_cells().count()
            && cells.all(|cell| word_count(cell) <= MAX_ANSWER_WORDS)
    }

    /// The choices that take answers from certain columns.
    fn paired_choices(&self) -> Vec<ColumnChoice> {
        let answers = self.columns_headed(Role::Answer);
        let clues = self.columns_headed(Role::Clue);
        let main = self.main_columns();
        let first_besides = |taken: usize| main.iter().copied().find(|&column| column != taken);
        let pairs = if answers.len() > 1 && answers.len() == clues.len() {
            let columns = answers.iter().zip(&clues);
            columns.map(|(&answer, &clue)| ColumnPair::clued(answer, clue)).collect()
        } else if could_be_side_by_side(&main) && self.header_repeats(&main) {
            if clues.first() == main.first() {
                main.chunks(2).map(|pair| ColumnPair::clued(pair[1], pair[0])).collect()
            } else {
                side_by_side(&main)
            }
        } else if let Some(&answer) = answers.first() {
            vec![ColumnPair { answer, clue: clues.first().copied().or(first_besides(answer)) }]
        } else if let Some(&clue) = clues.first() {
            let Some(answer) = first_besides(clue) else { return Vec::new() };
            vec![ColumnPair::clued(answer, clue)]
        } else {
            return self.choices_by_position(&main);
        };
        vec![self.choice(pairs, 0.0)]
    }

    /// The choices where no heading says which columns are the answers or the clues.
    fn choices_by_position(&self, main: &[usize]) -> Vec<ColumnChoice> {
        let (first, second) = match *main {
            [] => return Vec::new(),
            [answer] => return vec![self.choice(vec![ColumnPair { answer, clue: None }], 0.0)],
            [first, second, ..] => (first, second),
        };
        let natural = self.choice(vec![ColumnPair::clued(first, second)], 0.0);
        let drops_columns = natural.unused.len() > 1 && self.header.is_none();
        let cost = if drops_columns { DROPS_COLUMNS } else { 0.0 };
        let mut choices = vec![ColumnChoice { cost, ..natural }];
        if !self.cut.is_at_bare_space() {
            choices.push(self.choice(vec![ColumnPair::clued(second, first)], cost + CLUES_FIRST));
        }
        if could_be_side_by_side(main) && self.is_grid && self.header.is_none() {
            choices.push(self.choice(side_by_side(main), SIDE_BY_SIDE));
        }
        choices
    }

    fn columns_headed(&self, wanted: Role) -> Vec<usize> {
        let width = self.header.map_or(0, |row| row.fields.len().min(MAX_COLUMNS));
        (0..width).filter(|&column| role(self.header, column) == Some(wanted)).collect()
    }

    /// The used columns, less those of notes and labels while enough others are left.
    fn main_columns(&self) -> Vec<usize> {
        let mut main = self.used.clone();
        for &column in &self.used {
            let is_aside = if self.header.is_some() {
                // Sentences headed "Example" or "Notes" serve as clues where there are no others.
                let is_only_clue = main.len() == 2
                    && main[1] == column
                    && cells(self.rows, column).any(|cell| word_count(cell) > 2);
                main.len() > 1 && role(self.header, column) == Some(Role::Other) && !is_only_clue
            } else {
                self.is_grid && main.len() > 2 && is_labels(self.rows, column)
            };
            if is_aside {
                main.retain(|&kept| kept != column);
            }
        }
        main
    }

    /// Whether the header has the same two headings over each pair of columns.
    fn header_repeats(&self, columns: &[usize]) -> bool {
        self.header.is_some_and(|header| {
            columns.windows(3).all(|three| header.field(three[0]) == header.field(three[2]))
        })
    }
}

fn role(header: Option<&Row>, column: usize) -> Option<Role> {
    headings::role(header?.field(column))
}

fn cells(rows: &[Row], column: usize) -> impl Iterator<Item = &str> + Clone {
    rows.iter().map(move |row| row.field(column)).filter(|cell| !cell.is_empty())
}

fn could_be_side_by_side(columns: &[usize]) -> bool {
    columns.len() >= 4 && columns.len().is_multiple_of(2)
}

/// Each two columns as a list of answers and their clues.
fn side_by_side(columns: &[usize]) -> Vec<ColumnPair> {
    columns.chunks(2).map(|pair| ColumnPair::clued(pair[0], pair[1])).collect()
}

/// A typed comma has a space after it, and a spreadsheet's rows are all as long.
fn is_grid(cut: Cut, rows: &[Row], widest: usize) -> bool {
    match cut {
        Cut::Cells | Cut::Delimited("\t") => true,
        Cut::Delimited(delimiter) => {
            let mut past_clues = rows.iter().flat_map(|row| row.fields.iter().skip(2));
            let is_typed = delimiter != "|"
                && past_clues.any(|field| field.starts_with(' ') && !field.trim().is_empty());
            let mut split_rows = rows.iter().filter(|row| row.has_several_fields());
            rows.len() > 1 && !is_typed && split_rows.all(|row| row.fields.len() == widest)
        }
        _ => false,
    }
}

/// Whether a column only numbers the rows.
fn is_numbering(rows: &[Row], column: usize) -> bool {
    let number = |cell: &str| cell.trim_end_matches(['.', ')']).parse::<u32>().ok();
    let numbers: Option<Vec<u32>> = cells(rows, column).map(number).collect();
    // The count may start again at 1, as it does for the Down clues.
    let counts_up = |numbers: Vec<u32>| {
        numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1) || pair[1] == 1)
            && (numbers.len() > 2 || numbers.first() == Some(&1))
    };
    numbers.is_some_and(counts_up) || cells(rows, column).all(list_marks::is_only_mark)
}

/// Whether a column only sorts the words, as by unit or part of speech.
fn is_labels(rows: &[Row], column: usize) -> bool {
    let cells = cells(rows, column);
    let distinct = cells.clone().collect::<HashSet<_>>().len();
    let mostly_repeats = cells.clone().count() >= MIN_LABELS.max(2 * distinct);
    mostly_repeats
        || cells.clone().all(headings::is_grammar)
        || cells.clone().all(|cell| cell.parse::<u32>().is_ok())
}
