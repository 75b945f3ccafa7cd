//! Taking the terms from a table as a plan says, and naming all that is left out.

use super::list_marks::{self, Stripper};
use super::plan::Plan;
use super::reading::Reading;
use super::table::{Cut, MAX_COLUMNS, Row, Table, check_length, is_error};
use super::{Lesson, Term, answer, title};
use crate::Error;
use crate::error::{Result, quote};
use crate::notice::{Code, Notice, argument};
use crate::text::{excerpt, one_line};

/// Warnings past this many are only counted.
const MAX_WARNINGS: usize = 200;
/// The rows that are looked through for a sample of each column.
const SAMPLE_ROWS: usize = 50;

struct Taker<'a> {
    table: &'a Table,
    lesson: Lesson,
    unsaid: usize,
}

fn samples<'a>(rows: impl Iterator<Item = &'a Row> + Clone) -> Vec<String> {
    let width = rows.clone().map(|row| row.fields.len()).max().unwrap_or(0).min(MAX_COLUMNS);
    let first = |column| rows.clone().map(|row| row.field(column)).find(|text| !text.is_empty());
    (0..width).map(|column| excerpt(first(column).unwrap_or_default()).into()).collect()
}

pub fn take(table: Table, plan: &Plan) -> Result<Lesson> {
    let (top, body) = table.rows.split_at(plan.top.rows().min(table.rows.len()));
    let header = top.last().filter(|_| plan.top.header);
    let reading = Reading {
        form: table.cut.describe(),
        sheet: table.sheet.clone(),
        sheets: table.sheets.clone(),
        samples: samples(header.into_iter().chain(body.iter().take(SAMPLE_ROWS))),
        columns: plan.columns.pairs.clone(),
        header: header.into_iter().flat_map(Row::filled).map(one_line).collect(),
    };
    let mut taker =
        Taker { table: &table, lesson: Lesson { reading, ..Lesson::default() }, unsaid: 0 };
    table.warnings.iter().for_each(|warning| taker.warn(warning.clone()));
    if let Some(doubt) = &plan.doubt {
        taker.warn(doubt.clone().into());
    }
    taker.take_top(top, plan);
    if !plan.columns.unused.is_empty() {
        let columns = plan.columns.unused.iter().map(|&at| table.column_name(at)).collect();
        taker.warn(Code::UnusedColumns { columns }.into());
    }
    let is_clued = plan.columns.pairs.iter().any(|pair| pair.1.is_some());
    let body: Vec<&Row> =
        body.iter().filter(|row| !taker.passes_over(row, header, is_clued)).collect();
    if plan.columns.pairs.is_empty() {
        taker.take_cells(&body)?;
    } else {
        taker.take_pairs(&body, plan)?;
    }
    let Taker { mut lesson, unsaid, .. } = taker;
    lesson.warnings.extend((unsaid > 0).then(|| Code::MoreNotices { count: unsaid }.into()));
    // `WORD;SCORE` lists have scores where clues would be.
    let is_score = |term: &Term| term.clue.as_ref().is_some_and(|clue| clue.parse::<u32>().is_ok());
    if table.cut == Cut::Delimited(";") && header.is_none() && lesson.terms.iter().all(is_score) {
        lesson.terms.iter_mut().for_each(|term| term.clue = None);
        lesson.reading.columns.iter_mut().for_each(|pair| pair.1 = None);
    }
    Ok(lesson)
}

impl Taker<'_> {
    fn warn(&mut self, warning: Notice) {
        if self.lesson.warnings.len() < MAX_WARNINGS {
            self.lesson.warnings.push(warning);
        } else {
            self.unsaid += 1;
        }
    }

    fn text(&self, row: &Row) -> String {
        one_line(&row.text(self.table.cut.joiner().unwrap_or(" ")))
    }

    fn take_top(&mut self, top: &[Row], plan: &Plan) {
        self.lesson.title = one_line(&self.table.title);
        for (at, row) in top.iter().enumerate() {
            let (line, text, is_header) = (row.line, self.text(row), at == plan.top.titles);
            let is_title = !is_header && self.lesson.title.is_empty();
            if plan.top.doubtful.contains(&at) || !is_header && !is_title {
                let text = argument(&text);
                let code = if is_header {
                    Code::ReadAsHeader { text }
                } else {
                    Code::ReadAsHeading { text }
                };
                self.warn(code.on_line(line));
            }
            if is_title {
                let text = text.trim_start_matches(['#', ' ']).trim_end_matches(':');
                self.lesson.title = text.strip_prefix("Title:").unwrap_or(text).trim().to_owned();
            }
        }
    }

    /// Whether a row among the words is a heading of some of them, or the header again.
    fn passes_over(&mut self, row: &Row, header: Option<&Row>, is_clued: bool) -> bool {
        let is_direction =
            is_clued && matches!(row.filled()[..], ["Across" | "ACROSS" | "Down" | "DOWN"]);
        let is_repeat = header.is_some_and(|header| header.filled() == row.filled());
        let is_heading =
            self.table.cut != Cut::Literal && (title::is_section(row) || is_direction || is_repeat);
        if is_heading {
            self.warn(Code::SectionHeading { text: argument(&self.text(row)) }.on_line(row.line));
        }
        is_heading
    }

    fn take_cells(&mut self, body: &[&Row]) -> Result<()> {
        let mut cells = Vec::new();
        for row in body {
            for cell in row.filled().into_iter().filter(|cell| cell.contains(char::is_alphanumeric))
            {
                let (mark, word) = list_marks::marked(cell).unwrap_or(("", cell));
                cells.push((mark.parse::<u32>().ok(), row.line, word.trim_end_matches([',', '.'])));
            }
            check_length(cells.len())?;
        }
        if cells.iter().all(|cell| cell.0.is_some()) {
            cells.sort_by_key(|cell| cell.0);
        }
        cells.into_iter().try_for_each(|(_, line, word)| self.take(line, word, ""))
    }

    fn take_pairs(&mut self, body: &[&Row], plan: &Plan) -> Result<()> {
        for &pair in &plan.columns.pairs {
            let stripper = |column: usize| Stripper::new(body.iter().map(|row| row.field(column)));
            let (answers, clues) =
                (stripper(pair.0), pair.1.filter(|&clue| clue < pair.0).map(stripper));
            for row in body {
                self.check_cells(row, pair.1.into_iter().chain([pair.0]))?;
                let (answer, clue) = plan.columns.read(row, pair, self.table.cut);
                let clue = clues.as_ref().map_or(&*clue, |clues| clues.strip(&clue));
                if answer.is_empty() && clue.trim().is_empty() && plan.columns.pairs.len() == 1 {
                    self.warn(
                        Code::RowWithoutAnswer { text: argument(&self.text(row)) }
                            .on_line(row.line),
                    );
                }
                self.take(row.line, answers.strip(&answer), clue)?;
            }
        }
        check_length(self.lesson.terms.len())
    }

    fn check_cells(&self, row: &Row, mut columns: impl Iterator<Item = usize>) -> Result<()> {
        let Some(column) = columns.find(|&at| is_error(row.field(at))) else { return Ok(()) };
        let name = self.table.column_name(column);
        let cell = if self.table.sheet.is_some() {
            format!("cell {name}{}", row.line)
        } else {
            format!("column {name}")
        };
        let mut cause = format!("{cell} holds the error {}", row.field(column));
        let later = self
            .table
            .rows
            .iter()
            .filter(|other| other.line > row.line && self.table.sheet.is_some());
        for other in later.filter(|other| other.fields.iter().any(|field| is_error(field))).take(5)
        {
            let at = other.fields.iter().position(|field| is_error(field)).unwrap_or(0);
            cause += &format!(
                ", and {}{} holds {}",
                self.table.column_name(at),
                other.line,
                other.field(at)
            );
        }
        Err(Error::at_line(row.line, cause))
    }

    fn take(&mut self, line: usize, written: &str, clue: &str) -> Result<()> {
        let (mut word, mut dropped) = match self.table.cut {
            Cut::Literal => (written.into(), Vec::new()),
            _ => answer::bare(written),
        };
        if let Some((article, noun)) =
            word.split_once(' ').filter(|_| self.table.cut == Cut::Article)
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
