//! Taking the terms from a list as a plan says, and naming all that is left out.

use super::answer::{self, BareAnswer};
use super::choices::{Choices, ListShape};
use super::cut::{Aside, Cut, Cutting, Record};
use super::frame::{self, Frame};
use super::header::Verdict;
use super::illustrations::{self, Origin};
use super::likeness::uses_answer;
use super::lines::{Line, Style};
use super::plan::{self, Plan, Written};
use super::reading::Reading;
use super::source::Source;
use super::table::{MAX_COLUMNS, check_length, is_error};
use super::traits::{self, has_content, has_words};
use super::{Lesson, Term, headings};
use crate::error::{Result, fail};
use crate::limits::Field;
use crate::notice::{Code, Notice, argument};
use crate::text::{excerpt, one_line};

/// Warnings past this many are only counted.
const MAX_WARNINGS: usize = 200;
/// The rows that are looked through for a sample of each column.
const SAMPLE_ROWS: usize = 50;
/// A longer line above a list is an instruction, and no title.
const MAX_TITLE_WORDS: usize = 12;
const MAX_MEANING_WORDS: usize = 3;
/// The lines of one cell among which an example is looked for.
const MAX_CLUE_LINES: usize = 10;

struct LessonBuilder<'a> {
    source: &'a Source,
    plan: &'a Plan,
    lesson: Lesson,
    /// One for each of its terms.
    origins: Vec<Origin>,
    surplus_warnings: usize,
}

pub fn take(source: &Source, plan: &Plan, choices: &Choices) -> Result<Lesson> {
    let cutting = plan.cut.apply(&source.lines)?;
    let mut frame = if source.is_literal {
        Frame::of_words(&cutting.records)
    } else {
        frame::find(&cutting.records, plan.header)
    };
    // Where mere spaces part the words, a first line such as "Sight words" heads no columns.
    let is_at_spaces = plan.cut == Cut::of(ListShape::Words);
    if let Some(title) = frame.header.take_if(|header| is_at_spaces && !header.line.is_row()) {
        frame.others.push(title);
    }
    let written = plan::written(&frame.words, &plan.pairs);
    check_length(written.len())?;
    let lesson = Lesson { reading: reading(source, plan, &frame, choices), ..Lesson::default() };
    let mut builder =
        LessonBuilder { source, plan, lesson, origins: Vec::new(), surplus_warnings: 0 };
    for warning in &source.warnings {
        builder.warn(warning.clone());
    }
    builder.name_guesses(&frame, choices);
    builder.take_other_lines(&cutting, &frame);
    for term in &written {
        builder.take_term(term);
    }
    builder.name_unused_columns(&frame);
    for notice in illustrations::attach(&mut builder.lesson, &builder.origins, &source.pictures) {
        builder.warn(notice);
    }

    let LessonBuilder { mut lesson, surplus_warnings, .. } = builder;
    lesson.warnings.sort_by_key(Notice::line);
    if surplus_warnings > 0 {
        lesson.warnings.push(Code::MoreNotices { count: surplus_warnings }.into());
    }
    if lesson.terms.is_empty() {
        let Some(first) = lesson.rejected.first() else { fail!(Empty, "the list has no words") };
        return Err(crate::Error::at_line(first.line().unwrap_or(1), first.code.in_english()));
    }
    Field::Short.check(&lesson.title, "the title")?;
    Ok(lesson)
}

/// Describes a plan to the list's owner, with the choices that would give it again.
fn reading(source: &Source, plan: &Plan, frame: &Frame, chosen: &Choices) -> Reading {
    let rows: Vec<&Record> =
        frame.header.iter().chain(frame.words.iter().take(SAMPLE_ROWS)).copied().collect();
    let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0).min(MAX_COLUMNS);
    let sample = |column| {
        let first = rows.iter().map(|row| row.field(column)).find(|text| !text.is_empty());
        excerpt(first.unwrap_or_default()).into()
    };
    let columns = plan.pairs.iter().flat_map(|pair| [Some(pair.answer), pair.clue]).flatten();
    let is_named_by_separator = plan.cut.shape == ListShape::Separated;
    let choices = Choices {
        shape: (!is_named_by_separator).then_some(plan.cut.shape),
        separator: plan.cut.separator.clone(),
        columns: if width > 1 {
            columns.map(|column| source.column_name(column)).collect()
        } else {
            Vec::new()
        },
        header: if plan.header == source.header { chosen.header } else { plan.header },
        ..chosen.clone()
    };
    Reading {
        form: plan.cut.describe(),
        sheet: source.sheet.clone(),
        sheets: source.sheets.clone(),
        sections: source.sections.clone(),
        samples: (0..width).map(sample).collect(),
        columns: plan.pairs.iter().map(|pair| (pair.answer, pair.clue)).collect(),
        header: frame.header.into_iter().flat_map(Record::filled).map(one_line).collect(),
        choices,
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

    /// Whether a column has answers or clues.
    fn is_taken(&self, column: usize) -> bool {
        let pairs = &self.plan.pairs;
        pairs.is_empty()
            || pairs.iter().any(|pair| pair.answer == column || pair.clue == Some(column))
    }

    fn name_unused_columns(&mut self, frame: &Frame) {
        let has_pictures =
            |column| self.origins.iter().any(|it| it.column_of_file() == Some(column));
        let is_taken = |column| self.is_taken(column) || has_pictures(column);
        let has_text = |column| {
            frame.words.iter().any(|record| record.field(column).contains(char::is_alphabetic))
        };
        let width = frame.words.iter().map(|record| record.fields.len()).max().unwrap_or(0);
        let unused =
            (0..width.min(MAX_COLUMNS)).filter(|&column| !is_taken(column) && has_text(column));
        let columns: Vec<String> = unused.map(|column| self.source.column_name(column)).collect();
        if columns.is_empty() {
            return;
        }
        if self.plan.cut.shape.spans_lines() {
            self.warn(Code::FurtherLinesLeftOut.into());
        } else {
            // It comes before the warnings of single rows, of which only so many are kept.
            self.lesson.warnings.insert(0, Code::UnusedColumns { columns }.into());
        }
    }

    /// Says what was guessed about the order of the columns and about the header.
    fn name_guesses(&mut self, frame: &Frame, choices: &Choices) {
        let expects_clues_first =
            matches!(self.plan.cut.shape, ListShape::Sums | ListShape::Questions | ListShape::Quiz);
        let is_guess = frame.header.is_none() && choices.columns.is_empty() && !expects_clues_first;
        if is_guess && self.plan.pairs.first().is_some_and(|pair| pair.has_clue_first()) {
            self.warn(Code::CluesComeFirst.into());
        }
        if frame.verdict == Verdict::ByLook
            && let Some(header) = frame.header
        {
            let text = argument(&header.line.whole());
            self.warn(Code::ReadAsHeader { text }.on_line(header.line.number));
        }
    }

    /// Takes the title from the lines that are no terms, and names the rest.
    fn take_other_lines(&mut self, cutting: &Cutting, frame: &Frame) {
        let in_frame = frame.titles.iter().chain(frame.others.iter().copied());
        let mut others: Vec<(&Line, Aside)> =
            in_frame.map(|record| (record.line, Aside::Stray)).collect();
        others.extend(&cutting.aside);
        others.sort_by_key(|(line, _)| line.number);
        let first_word = frame.words.first().map_or(0, |record| record.line.number);
        self.lesson.title = one_line(&self.source.title);
        // What someone says before a list is no title, in a message or above the list's own heading.
        let is_message = others
            .iter()
            .any(|(line, _)| line.number < first_word && headings::is_greeting(&line.text));
        let has_heading = others
            .iter()
            .any(|(line, _)| line.number < first_word && matches!(line.style, Style::Heading(_)));
        let mut is_in_table = false;
        for (line, why) in others {
            let text = one_line(&line.whole());
            if !has_words(&text) {
                continue;
            }
            let was_in_table = std::mem::replace(&mut is_in_table, why == Aside::OtherTable);
            if is_in_table {
                if !was_in_table || line.style == Style::HeaderRow {
                    self.warn(Code::TableLeftOut { text: argument(&text) }.on_line(line.number));
                }
                continue;
            }
            let is_above_words = line.number < first_word && line.style != Style::Comment;
            // A row of several cells is a box for the pupil's name, or heads columns.
            let is_one_text = !line.has_several_cells() && !text.eq_ignore_ascii_case("across");
            let is_said = (is_message || has_heading)
                && !line.is_heading()
                && (traits::ends_sentence(&text) || text.ends_with(':'));
            if is_above_words
                && !is_said
                && is_one_text
                && self.lesson.title.is_empty()
                && could_be_title(&text)
            {
                self.lesson.title = bare_title(&text).into();
                continue;
            }
            let is_heading = (why == Aside::Heading && line.style != Style::Comment)
                || headings::is_numbered_title(&text)
                || text.ends_with(':');
            let text = argument(&text);
            let code =
                if is_heading { Code::SectionHeading { text } } else { Code::NotATerm { text } };
            self.warn(code.on_line(line.number));
        }
        if self.lesson.title.is_empty() {
            self.lesson.title = one_line(&self.source.tab_title);
        }
    }

    fn take_term(&mut self, written: &Written) {
        let line = written.record.line.number;
        if !has_content(written.answer) && !has_content(written.clue) {
            let text = argument(&written.record.line.whole());
            return self.warn(Code::RowWithoutAnswer { text }.on_line(line));
        }
        let BareAnswer { text, dropped } = self.bare_answer(written.answer);
        let origin =
            Origin::of(written, self.plan.pairs.len() == 1, &|column| self.is_taken(column));
        let is_file =
            origin.column_of_file().is_some_and(|column| written.pair.clue == Some(column));
        let clue = if is_file { "" } else { without_separator(written.clue) };
        let (clue, example) = part_from_example(clue, &text);
        let term = Term { line, ..Term::new(&text, Some(&with_meanings_apart(clue))) };
        if let Some(fault) = self.fault_of(written, &term) {
            return self.lesson.rejected.push(fault.on_line(line));
        }
        if !dropped.is_empty() {
            let dropped = argument(&dropped.join(" "));
            let written = argument(written.answer);
            self.warn(Code::PartOfAnswerDropped { dropped, written }.on_line(line));
        }
        if !example.is_empty() {
            self.warn(Code::NotATerm { text: argument(example) }.on_line(line));
        }
        self.lesson.terms.push(term);
        self.origins.push(origin);
    }

    fn bare_answer(&self, written: &str) -> BareAnswer {
        if self.source.is_literal || self.plan.cut.shape == ListShape::Sums {
            return BareAnswer::whole(written);
        }
        let mut bare = answer::bare(written);
        // Where only spaces part them, the article is no more part of the word than the clue is.
        if self.plan.cut.shape == ListShape::FirstWord
            && headings::starts_with_article(&bare.text)
            && let Some((article, noun)) = bare.text.split_once(' ')
        {
            bare.dropped.push(article.into());
            bare.text = noun.into();
        }
        bare
    }

    /// Why a row cannot be a term, if it cannot.
    fn fault_of(&self, written: &Written, term: &Term) -> Option<Code> {
        let mut columns = [Some(written.pair.answer), written.pair.clue].into_iter().flatten();
        let is_too_long =
            |text: &str, field: Field| text.chars().nth(field.max_characters()).is_some();
        let word = || argument(&term.answer);
        let clue = term.clue.as_deref().unwrap_or_default();
        if let Some(column) = columns.find(|&column| is_error(written.record.field(column))) {
            let name = self.source.column_name(column);
            let cell = if self.source.sheet.is_some() {
                format!("cell {name}{}", term.line)
            } else {
                format!("column {name}")
            };
            Some(Code::CellError { cell, error: written.record.field(column).into() })
        } else if term.answer.is_empty() {
            Some(Code::NoAnswer { clue: argument(clue) })
        } else if !has_words(&term.answer) {
            Some(Code::NoLetters { word: word() })
        } else if is_too_long(&term.answer, Field::Short) {
            Some(Code::AnswerTooLong { word: word(), limit: Field::Short.max_characters() })
        } else if is_too_long(clue, Field::Clue) {
            Some(Code::ClueTooLong { word: word(), limit: Field::Clue.max_characters() })
        } else {
            None
        }
    }
}

fn could_be_title(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && !traits::is_form(text)
        && !headings::is_greeting(text)
        && traits::word_count(text) <= MAX_TITLE_WORDS
}

/// Makes "Pets" of "# Pets:" and of "Title: Pets".
fn bare_title(text: &str) -> &str {
    let text = text.trim_start_matches(['#', ' ']).trim_end_matches([':', ',', ';', ' ']);
    text.strip_prefix("Title:").unwrap_or(text).trim()
}

/// A clue without the dash that its writer typed as well as the tab or the next cell.
fn without_separator(clue: &str) -> &str {
    let Some(rest) = clue.strip_prefix(['-', '–', '—', ':', ',', '=']) else { return clue };
    // Before a number, the mark may be its sign.
    let is_separator = rest.starts_with(' ') && !rest.trim_start().starts_with(char::is_numeric);
    if is_separator { rest } else { clue }
}

/// Parts a clue from its further lines, from the first of those that would give its answer away.
fn part_from_example<'a>(clue: &'a str, answer: &str) -> (&'a str, &'a str) {
    let starts_example = |&at: &usize| {
        let line = clue[at + 1..].lines().next().unwrap_or_default();
        has_words(&clue[..at]) && uses_answer(line, answer)
    };
    let mut breaks = clue.match_indices('\n').map(|(at, _)| at).take(MAX_CLUE_LINES);
    clue.split_at(breaks.find(starts_example).unwrap_or(clue.len()))
}

/// A cell whose lines are short and start alike has a meaning on each, which must stay apart.
fn with_meanings_apart(clue: &str) -> String {
    let lines: Vec<&str> = clue.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let is_meaning = |line: &&str| {
        traits::starts_upper(line) == traits::starts_upper(clue)
            && line.ends_with(char::is_alphabetic)
            && traits::word_count(line) <= MAX_MEANING_WORDS
    };
    lines.join(if lines.iter().all(is_meaning) { "; " } else { " " })
}
