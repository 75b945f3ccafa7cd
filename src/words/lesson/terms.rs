//! Taking the terms from a table as a plan says, and naming all that is left out.

use super::answer::{self, BareAnswer};
use super::columns::ColumnPair;
use super::list_marks::{self, Stripper};
use super::plan::ReadingPlan;
use super::reading::Reading;
use super::table::{Cut, MAX_COLUMNS, Row, Table, check_length, is_error};
use super::title::{self, Preamble};
use super::{Lesson, Term};
use crate::Error;
use crate::error::{Result, quote};
use crate::notice::{Code, Notice, argument};
use crate::text::{excerpt, one_line};

/// Warnings past this many are only counted.
const MAX_WARNINGS: usize = 200;
/// The rows that are looked through for a sample of each column.
const SAMPLE_ROWS: usize = 50;
/// The further cells with errors that a message names.
const MAX_NAMED_ERRORS: usize = 5;

struct LessonBuilder<'a> {
    table: &'a Table,
    lesson: Lesson,
    surplus_warnings: usize,
}

/// A cell of a list in which every cell is an answer.
struct AnswerCell<'a> {
    /// The number that it is marked with.
    number: Option<u32>,
    line: usize,
    word: &'a str,
}

pub fn take(table: &Table, plan: &ReadingPlan) -> Result<Lesson> {
    let (preamble, body) = table.rows.split_at(plan.preamble.row_count().min(table.rows.len()));
    let header = if plan.preamble.has_header { preamble.last() } else { None };
    let lesson = Lesson { reading: reading(table, plan, header, body), ..Lesson::default() };
    let mut builder = LessonBuilder { table, lesson, surplus_warnings: 0 };
    for warning in &table.warnings {
        builder.warn(warning.clone());
    }
    if let Some(doubt) = &plan.doubt {
        builder.warn(doubt.clone().into());
    }
    builder.take_preamble(preamble, &plan.preamble);
    if !plan.columns.unused.is_empty() {
        let columns = plan.columns.unused.iter().map(|&at| table.column_name(at)).collect();
        builder.warn(Code::UnusedColumns { columns }.into());
    }
    let body = builder.without_headings(body, header, plan);
    if plan.columns.pairs.is_empty() {
        builder.take_cells(&body)?;
    } else {
        builder.take_pairs(&body, plan)?;
    }

    let LessonBuilder { mut lesson, surplus_warnings, .. } = builder;
    if surplus_warnings > 0 {
        lesson.warnings.push(Code::MoreNotices { count: surplus_warnings }.into());
    }
    if table.cut == Cut::Delimited(";") && header.is_none() {
        drop_scores(&mut lesson);
    }
    Ok(lesson)
}

fn reading(table: &Table, plan: &ReadingPlan, header: Option<&Row>, body: &[Row]) -> Reading {
    let rows: Vec<&Row> = header.into_iter().chain(body.iter().take(SAMPLE_ROWS)).collect();
    let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0).min(MAX_COLUMNS);
    let sample = |column| {
        let first = rows.iter().map(|row| row.field(column)).find(|text| !text.is_empty());
        excerpt(first.unwrap_or_default()).into()
    };
    Reading {
        form: table.cut.describe(),
        sheet: table.sheet.clone(),
        sheets: table.sheets.clone(),
        samples: (0..width).map(sample).collect(),
        columns: plan.columns.pairs.iter().map(|pair| (pair.answer, pair.clue)).collect(),
        header: header.map(Row::filled).unwrap_or_default().into_iter().map(one_line).collect(),
    }
}

/// `WORD;SCORE` lists have scores where clues would be.
fn drop_scores(lesson: &mut Lesson) {
    let is_score = |term: &Term| term.clue.as_ref().is_some_and(|clue| clue.parse::<u32>().is_ok());
    if lesson.terms.iter().all(is_score) {
        for term in &mut lesson.terms {
            term.clue = None;
        }
        for (_, clue_column) in &mut lesson.reading.columns {
            *clue_column = None;
        }
    }
}

impl LessonBuilder<'_> {
    fn warn(&mut self, warning: Notice) {
        if self.lesson.warnings.len() < MAX_WARNINGS {
            self.lesson.warnings.push(warning);
        } else {
            self.surplus_warnings += 1;
        }
    }

    fn text(&self, row: &Row) -> String {
        one_line(&row.text(self.table.cut.joiner().unwrap_or(" ")))
    }

    fn take_preamble(&mut self, rows: &[Row], preamble: &Preamble) {
        self.lesson.title = one_line(&self.table.title);
        for (index, row) in rows.iter().enumerate() {
            let text = self.text(row);
            let is_header = index == preamble.titles;
            let is_title = !is_header && self.lesson.title.is_empty();
            if preamble.doubtful.contains(&index) || !is_header && !is_title {
                let text = argument(&text);
                let code = if is_header {
                    Code::ReadAsHeader { text }
                } else {
                    Code::ReadAsHeading { text }
                };
                self.warn(code.on_line(row.line));
            }
            if is_title {
                let text = text.trim_start_matches(['#', ' ']).trim_end_matches(':');
                self.lesson.title = text.strip_prefix("Title:").unwrap_or(text).trim().to_owned();
            }
        }
    }

    /// The rows, less those that head some of the words or are the header again.
    fn without_headings<'r>(
        &mut self,
        rows: &'r [Row],
        header: Option<&Row>,
        plan: &ReadingPlan,
    ) -> Vec<&'r Row> {
        let is_clued = plan.columns.pairs.iter().any(|pair| pair.clue.is_some());
        let mut kept = Vec::new();
        for row in rows {
            let is_direction =
                is_clued && matches!(row.filled()[..], ["Across" | "ACROSS" | "Down" | "DOWN"]);
            let is_repeat = header.is_some_and(|header| header.filled() == row.filled());
            if self.table.cut != Cut::Literal
                && (title::is_section(row) || is_direction || is_repeat)
            {
                let text = argument(&self.text(row));
                self.warn(Code::SectionHeading { text }.on_line(row.line));
            } else {
                kept.push(row);
            }
        }
        kept
    }

    fn take_cells(&mut self, body: &[&Row]) -> Result<()> {
        let mut cells = Vec::new();
        for row in body {
            for cell in row.filled() {
                if !cell.contains(char::is_alphanumeric) {
                    continue;
                }
                let mark = list_marks::marked(cell);
                let number = mark.as_ref().and_then(|mark| mark.name.parse().ok());
                let word = mark.map_or(cell, |mark| mark.rest).trim_end_matches([',', '.']);
                cells.push(AnswerCell { number, line: row.line, word });
            }
            check_length(cells.len())?;
        }
        // Numbered words often run down the columns rather than along the rows.
        if cells.iter().all(|cell| cell.number.is_some()) {
            cells.sort_by_key(|cell| cell.number);
        }
        for cell in cells {
            self.take_term(cell.line, cell.word, "")?;
        }
        Ok(())
    }

    fn take_pairs(&mut self, body: &[&Row], plan: &ReadingPlan) -> Result<()> {
        let stripper = |column: usize| Stripper::new(body.iter().map(|row| row.field(column)));
        for &pair in &plan.columns.pairs {
            let answer_marks = stripper(pair.answer);
            // Only a clue that starts its row can have the row's mark.
            let clue_marks = if pair.has_clue_first() { pair.clue.map(stripper) } else { None };
            for row in body {
                self.check_cells(row, pair)?;
                let (answer, clue) = plan.columns.read(row, pair, self.table.cut);
                let clue = clue_marks.as_ref().map_or(&*clue, |marks| marks.strip(&clue));
                if answer.is_empty() && clue.trim().is_empty() && plan.columns.pairs.len() == 1 {
                    let text = argument(&self.text(row));
                    self.warn(Code::RowWithoutAnswer { text }.on_line(row.line));
                }
                self.take_term(row.line, answer_marks.strip(&answer), clue)?;
            }
        }
        check_length(self.lesson.terms.len())
    }

    /// Refuses an answer or a clue that is a spreadsheet's error, such as `#N/A`.
    fn check_cells(&self, row: &Row, pair: ColumnPair) -> Result<()> {
        let Some(column) = pair.columns().find(|&at| is_error(row.field(at))) else {
            return Ok(());
        };
        let name = self.table.column_name(column);
        let error = row.field(column);
        if self.table.sheet.is_none() {
            return Err(Error::at_line(row.line, format!("column {name} holds the error {error}")));
        }
        let describe_error = |row: &Row| {
            let column = row.fields.iter().position(|field| is_error(field))?;
            let name = self.table.column_name(column);
            Some(format!(", and {name}{} holds {}", row.line, row.field(column)))
        };
        let later_rows = self.table.rows.iter().filter(|later| later.line > row.line);
        let mut cause = format!("cell {name}{} holds the error {error}", row.line);
        cause.extend(later_rows.filter_map(describe_error).take(MAX_NAMED_ERRORS));
        Err(Error::at_line(row.line, cause))
    }

    fn take_term(&mut self, line: usize, written: &str, clue: &str) -> Result<()> {
        let BareAnswer { text: mut word, mut dropped } = match self.table.cut {
            Cut::Literal => BareAnswer::whole(written),
            _ => answer::bare(written),
        };
        if self.table.cut == Cut::Article
            && let Some((article, noun)) = word.split_once(' ')
        {
            dropped.push(article.into());
            word = noun.into();
        }
        let term = Term { line, ..Term::new(&word, Some(clue)) };
        term.check_lengths().map_err(|fault| fault.on_line(line))?;
        if !term.answer.contains(char::is_alphanumeric) {
            let cause = match &term.clue {
                _ if !term.answer.is_empty() => format!("{} has no letters", quote(&term.answer)),
                Some(clue) => format!("the clue {} has no answer", quote(clue)),
                None => return Ok(()),
            };
            return Err(Error::at_line(line, cause));
        }
        if !dropped.is_empty() {
            let dropped = argument(&dropped.join(" "));
            let written = argument(written.trim());
            self.warn(Code::PartOfAnswerDropped { dropped, written }.on_line(line));
        }
        self.lesson.terms.push(term);
        Ok(())
    }
}
