//! Cutting text into rows and fields, after working out what parts a word from its clue.

use super::{Expect, Lesson, MAX_ROWS, Row, check_length, headings, table};
use crate::error::{Result, fail};
use crate::text::is_wrapping;

const MAX_FIELDS: usize = 4_000_000;
/// What spreadsheets put between fields. These may be quoted.
const DELIMITERS: [&str; 4] = ["\t", ";", ",", "|"];
/// What people type between a word and its clue.
const TYPED: [&str; 9] = [" - ", "–", "—", " -- ", ":", "=", "- ", " -", "\t"];

pub fn read(text: &str, expect: Expect) -> Result<Lesson> {
    let lines: Vec<(usize, &str)> = (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, without_bullet(line)))
        .filter(|(_, line)| line.contains(char::is_alphanumeric) && !is_wrapping(line))
        .take(MAX_ROWS + 1)
        .collect();
    check_length(lines.len())?;
    let texts: Vec<&str> = lines.iter().map(|&(_, line)| line).take(2000).collect();
    let cut = |split: &dyn Fn(&str) -> Vec<String>| -> Vec<Row> {
        lines
            .iter()
            .map(|&(line, text)| Row { line, fields: split(text), whole: Some(text.into()) })
            .collect()
    };
    match separator(&texts) {
        Some(delimiter) if DELIMITERS.contains(&delimiter) => {
            table::read(delimited(text, delimiter)?, Some(delimiter), Vec::new())
        }
        Some(own) => table::read(cut(&|line| split_typed(line, own)), Some(own), Vec::new()),
        None => {
            let (clued, warning) = has_clues(&texts, expect);
            let split = |line: &str| match line.trim().split_once(char::is_whitespace) {
                Some((word, clue)) if clued => vec![word.into(), clue.into()],
                _ => vec![line.trim().trim_matches('"').into()],
            };
            table::read(cut(&split), Some(" "), warning.into_iter().collect())
        }
    }
}

/// The line less any `1.`, `2)`, `-` or `*` that it starts with.
fn without_bullet(line: &str) -> &str {
    let start = line.trim_start_matches(' ');
    let after_number = start.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[char] =
        if after_number.len() < start.len() { &['.', ')'] } else { &['-', '*', '•'] };
    after_number.strip_prefix(marks).filter(|rest| rest.starts_with(' ')).unwrap_or(line)
}

fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// What follows the first field in most lines, or `None` if that is only a space or nothing.
fn separator(lines: &[&str]) -> Option<&'static str> {
    let all = || DELIMITERS.into_iter().chain(TYPED);
    for line in lines.iter().take(10) {
        let is_header = |s: &&str| headings::columns(&line.split(s).collect::<Vec<_>>()).is_some();
        if let Some(separator) = all().find(is_header) {
            return Some(separator);
        }
    }
    // Each line votes for its first separator. A tab is never part of a field, so it comes first.
    let votes: Vec<(&str, usize)> = (lines.iter())
        .filter_map(|line| {
            let line = line.trim_matches(' ');
            let quoted =
                line.strip_prefix('"').and_then(|rest| rest.find('"')).map_or(0, |n| n + 1);
            let found = all().filter_map(|s| Some((s, quoted + line[quoted..].find(s)?)));
            let (separator, at) = found.min_by_key(|&(s, at)| (s != "\t", at))?;
            Some((separator, word_count(&line[..at])))
        })
        .collect();
    let tally = |separator: &&str| votes.iter().filter(|(s, _)| s == separator).count();
    let winner = all().rev().max_by_key(tally).filter(|winner| tally(winner) > 0)?;
    // Commas inside the clues of `word clue` lines come late, and only on some lines.
    let early = votes.iter().filter(|&&(_, words)| words <= 1).count();
    let others = lines.iter().skip(1).filter(|line| word_count(line) > 1);
    let without = others.filter(|line| !all().any(|s| line.contains(s))).count();
    let only_title = votes.len() == 1 && lines.len() > 2 && lines[0].contains(winner);
    let believable = 2 * early >= votes.len() && early >= without
        || without == 0 && 2 * tally(&winner) >= lines.len();
    ((believable || winner == "\t") && !only_title).then_some(winner)
}

/// The word and the clue of a typed line. People do not always keep to one separator.
fn split_typed(line: &str, usual: &str) -> Vec<String> {
    let first = TYPED.into_iter().filter_map(|s| line.split_once(s)).min_by_key(|(w, _)| w.len());
    let parts =
        first.filter(|(word, _)| word_count(word) == 1).or(line.split_once(usual)).or(first);
    parts.map_or(vec![line.into()], |(word, clue)| vec![word.into(), clue.into()])
}

/// Whether lines with nothing but spaces in them are a word and a clue, or whole answers.
fn has_clues(lines: &[&str], expect: Expect) -> (bool, Option<String>) {
    let most =
        |test: &dyn Fn(&str) -> bool| 2 * lines.iter().filter(|l| test(l)).count() > lines.len();
    let is_header =
        |line: &&str| headings::columns(&line.split_whitespace().collect::<Vec<_>>()).is_some();
    let set_off = |line: &str| {
        line.trim().split_once(' ').is_some_and(|(word, rest)| {
            rest.starts_with(' ')
                || word.starts_with(char::is_lowercase) && rest.starts_with(char::is_uppercase)
        })
    };
    if lines.iter().take(10).filter(|line| word_count(line) == 2).any(is_header) || most(&set_off) {
        return (true, None);
    }
    let body = &lines[lines.len().min(2).saturating_sub(1)..];
    let singles = body.iter().filter(|line| word_count(line) == 1).count();
    if 3 * singles >= body.len()
        || expect == Expect::Words && singles > 0 && !most(&|l| word_count(l) > 2)
    {
        return (false, None);
    }
    let opens_phrase = |line: &str| {
        let first = line.split_whitespace().next().unwrap_or_default().to_lowercase();
        ["a", "an", "the", "in", "on", "to", "of", "as", "at"].contains(&first.as_str())
    };
    let wordy = most(&|line| word_count(line) > 2) && !lines.iter().any(|line| opens_phrase(line));
    if wordy && (expect == Expect::Clues || most(&|line| word_count(line) > 3)) {
        return (true, None);
    }
    let clued = expect == Expect::Clues || wordy;
    let (taken, advice) = if clued {
        ("a word and its clue", "end each phrase with a comma")
    } else {
        ("one phrase", "put a comma or a tab between a word and its clue")
    };
    (clued, Some(format!("each line was read as {taken}; if that is wrong, {advice}")))
}

/// The records of CSV or TSV.
fn delimited(text: &str, delimiter: &str) -> Result<Vec<Row>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter.as_bytes()[0])
        .from_reader(text.as_bytes());
    let (mut rows, mut fields) = (Vec::new(), 0);
    let (mut record, mut start, mut line) = (csv::StringRecord::new(), 0, 1);
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let raw = text.get(start..end).unwrap_or_default();
        let body = raw.trim_start_matches('\n');
        let first = line + raw.len() - body.len();
        let is_blank = !body.contains(char::is_alphanumeric);
        fields += if is_blank { 0 } else { body.matches(delimiter).count() + 1 };
        if fields > MAX_FIELDS {
            fail!(Limit, "the list has more than the limit of {MAX_FIELDS} fields");
        } else if is_blank {
            // Spreadsheets export rows of nothing but commas, sometimes a million.
        } else if is_well_quoted(body, &record) {
            rows.push(Row::new(first, record.iter().map(Into::into).collect()));
        } else {
            // A stray quote is text. Taken as CSV, it would vanish or swallow the next lines.
            let plain = |(line, text): (usize, &str)| {
                Row::new(line, text.split(delimiter).map(Into::into).collect())
            };
            let lines = (first..).zip(body.lines()).filter(|(_, text)| !text.trim().is_empty());
            rows.extend(lines.map(plain));
        }
        (start, line) = (end, line + raw.matches('\n').count());
    }
    rows.retain(|row| !row.fields.first().is_some_and(|first| is_wrapping(first)));
    for row in &mut rows {
        if let Some(first) = row.fields.first_mut() {
            *first = without_bullet(first).into();
        }
    }
    Ok(rows)
}

/// Whether each field stands in the raw text either bare or properly quoted.
fn is_well_quoted(mut raw: &str, record: &csv::StringRecord) -> bool {
    record.iter().all(|field| {
        let written = if raw.starts_with('"') {
            format!("\"{}\"", field.replace('"', "\"\""))
        } else {
            field.into()
        };
        // Spaces after a closing quote end up inside the field.
        let padded = format!(
            "\"{}\"{}",
            field.trim_end().replace('"', "\"\""),
            &field[field.trim_end().len()..]
        );
        let rest = raw.strip_prefix(&written).or_else(|| raw.strip_prefix(&padded));
        rest.inspect(|rest| raw = rest.get(1..).unwrap_or_default()).is_some()
    })
}
