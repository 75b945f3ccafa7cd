//! Finding the title, the header and the columns among a list's rows.

use super::{Lesson, Row, Term, headings};
use crate::Error;
use crate::error::{Result, quote};
use crate::text::one_line;

/// `separator` is what the fields were cut at, if they came from text.
pub fn read(mut rows: Vec<Row>, separator: Option<&str>, warnings: Vec<String>) -> Result<Lesson> {
    rows.retain(|row| row.fields.iter().any(|field| field.contains(char::is_alphanumeric)));
    let mut lesson = Lesson { warnings, ..Lesson::default() };
    let joiner = separator.unwrap_or(" ");
    let is_header = |row: &Row| Some((headings::columns(&row.fields)?, row.fields.len()));
    let above = rows.iter().take(10).position(|row| is_header(row).is_some());
    // A row with a word and its clue cannot stand above a header, though a title may hold a comma.
    let above =
        above.filter(|&count| rows[..count].iter().filter(|r| filled(r).len() > 1).count() < 3);
    let header = above.and_then(|at| is_header(&rows[at]));
    let top: Vec<Row> = match above {
        Some(at) => rows.drain(..=at).take(at).collect(),
        None => take_title(&mut rows, joiner, &mut lesson.warnings),
    };
    if let Some(row) = top.first() {
        let text = one_line(&row.whole.clone().unwrap_or_else(|| filled(row).join(joiner)));
        let text = text.trim_start_matches(['#', ' ']).trim_end_matches(':');
        lesson.title = text.strip_prefix("Title:").unwrap_or(text).trim().to_owned();
    }
    rows.retain(|row| {
        !row.fields[0].starts_with("# ") && (header.is_none() || is_header(row) != header)
    });
    if let [row] = &rows[..]
        && header.is_none()
        && filled(row).len() > 2
        && filled(row).iter().all(|field| !field.trim().contains(' '))
    {
        // One line of `cat, dog, hen`.
        super::check_length(filled(row).len())?;
        let term = |word: &&str| Term { line: row.line, ..Term::new(word, None) };
        lesson.terms = filled(row).iter().map(term).collect();
        return Ok(lesson);
    }
    let ((answer, clue), width) = match header {
        Some(header) => header,
        None => guess_columns(&rows, separator, &mut lesson.warnings)?,
    };
    for row in &rows {
        // Unquoted separators in a clue make more fields than the table is wide.
        let surplus = separator.map_or(0, |_| row.fields.len().saturating_sub(width));
        let shift = if answer > clue { surplus } else { 0 };
        let word = row.fields.get(answer + shift).map_or("", String::as_str);
        let mut parts: Vec<&str> =
            row.fields.iter().skip(clue).take(surplus + 1).map(|f| &**f).collect();
        while parts.pop_if(|last| last.trim().is_empty()).is_some() {}
        let text = parts.join(joiner);
        // A space before a quote keeps a CSV reader from taking it as one.
        let spaced = text.starts_with(' ') && joiner.len() == 1 && ",;".contains(joiner);
        let inner = text.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let text = inner.filter(|inner| spaced && !inner.contains('"')).unwrap_or(&text);
        let term = Term { line: row.line, ..Term::new(word.trim().trim_matches('"'), Some(text)) };
        if !term.answer.contains(char::is_alphabetic) {
            let cause = match &term.clue {
                _ if !term.answer.is_empty() => format!("{} has no letters", quote(&term.answer)),
                Some(clue) => format!("the clue {} has no answer", quote(clue)),
                None => continue,
            };
            return Err(Error::at_line(row.line, cause));
        }
        lesson.terms.push(term);
    }
    // `WORD;SCORE` lists have scores where clues would be.
    let is_score = |term: &Term| term.clue.as_ref().is_some_and(|c| c.parse::<u32>().is_ok());
    if separator == Some(";") && header.is_none() && lesson.terms.iter().all(is_score) {
        lesson.terms.iter_mut().for_each(|term| term.clue = None);
    }
    Ok(lesson)
}

fn filled(row: &Row) -> Vec<&str> {
    row.fields.iter().map(String::as_str).filter(|field| !field.trim().is_empty()).collect()
}

/// Takes the rows above the words from a list that has no header to mark where they start.
fn take_title(rows: &mut Vec<Row>, joiner: &str, warnings: &mut Vec<String>) -> Vec<Row> {
    let mut top = Vec::new();
    while let [first, rest @ ..] = &rows[..]
        && !rest.is_empty()
        && top.len() < 4
    {
        let fields = filled(first);
        let (lead, text) = (fields[0].trim(), fields.join(joiner));
        let starts = |row: &Row, test: fn(char) -> bool| filled(row)[0].trim().starts_with(test);
        let capital = starts(first, char::is_uppercase);
        let lower = rest.iter().filter(|row| starts(row, char::is_lowercase)).count();
        let odd_case = capital && 5 * lower >= 4 * rest.len();
        let gaps = rest.windows(2).filter(|pair| pair[1].line > pair[0].line + 1).count();
        let set_off = rest[0].line > first.line + 1 && 2 * gaps < rest.len();
        let lone = fields.len() == 1;
        let clued = 2 * rest.iter().filter(|row| filled(row).len() > 1).count() >= rest.len();
        let phrase = lead.contains(' ');
        let digits = text.contains(|c: char| c.is_ascii_digit());
        let wordy = headings::sounds_like_title(&text);

        if lone
            && !clued
            && capital
            && headings::heads_answers(lead)
            && (odd_case || !top.is_empty() || lead.contains(char::is_lowercase))
        {
            rows.remove(0);
            break;
        }
        let sure = lead.starts_with('#')
            || lone && (digits && phrase || lead.ends_with(':') || capital && (wordy || set_off))
            || lone && clued && (odd_case || phrase && (set_off || wordy))
            || phrase && lead.contains(|c: char| c.is_ascii_digit()) && wordy;
        let likely = lone && clued && capital
            || !lone && odd_case && (set_off || wordy)
            || !lone && capital && wordy && (set_off || digits) && joiner == " ";
        if !sure && !likely {
            break;
        }
        if !sure || !top.is_empty() {
            let (line, text) = (first.line, quote(text.trim()));
            warnings.push(format!(
                "line {line}: {text} was read as a heading; if it is a word to use, put the header 'word{joiner}clue' above it"
            ));
        }
        top.push(rows.remove(0));
    }
    top
}

/// The answers' and the clues' columns and the table's width, where no header gives them.
fn guess_columns(
    rows: &[Row],
    separator: Option<&str>,
    warnings: &mut Vec<String>,
) -> Result<((usize, usize), usize)> {
    let column = |at: usize| rows.iter().map(move |row| row.fields.get(at).map_or("", |f| &**f));
    let widest = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
    // Empty columns and columns of row numbers come before, or between, the two that matter.
    let leftmost = |from: usize, test: fn(&str) -> bool| {
        let place = |row: &Row| row.fields.iter().skip(from).position(|field| test(field));
        from + rows.iter().filter_map(place).min().unwrap_or(0)
    };
    let answer = leftmost(0, |field| field.contains(char::is_alphabetic));
    let clue = leftmost(answer + 1, |field| !field.trim().is_empty());

    let words = |field: &str| field.split_whitespace().count();
    let swapped = column(answer).zip(column(clue)).filter(|&(a, c)| words(a) > 2 && words(c) == 1);
    if 2 * swapped.count() > rows.len() && column(clue).any(|f| f.contains(char::is_alphabetic)) {
        let cause = "the clues seem to come before the answers; if so, put the header 'clue, answer' above them, and if not, 'answer, clue'";
        return Err(Error::new(crate::ErrorKind::Ambiguous, cause).on_line(rows[0].line));
    }
    let extra = |field: &str| !field.trim().is_empty() && !field.starts_with(' ');
    let even = rows.iter().all(|row| row.fields.len() == widest) && rows.len() > 1;
    if (even || separator.is_none() || separator == Some("\t")) && column(clue + 1).any(extra) {
        warnings.push("the columns after the clues were ignored".into());
        return Ok(((answer, clue), widest));
    }
    Ok(((answer, clue), clue + 1))
}
