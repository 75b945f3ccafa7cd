//! A table of homework's results: for the terminal, for a spreadsheet and as JSON.

use blanks::homework::{Markbook, Outcome, Row, Submission};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::crossword::clock;
use crate::console::{count, pad};

/// Without this, Excel takes a CSV file to be in an old code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// After a name in Hebrew or Arabic, this keeps a terminal from turning the row's numbers round.
const LEFT_TO_RIGHT_MARK: &str = "\u{200E}";

/// An outcome's sign in the terminal, and its words.
fn describe(outcome: Outcome) -> (&'static str, &'static str) {
    match outcome {
        Outcome::Right => ("+", "right"),
        Outcome::Retried => ("~", "right after a wrong try"),
        Outcome::Revealed => ("R", "revealed"),
        Outcome::Wrong => ("x", "wrong"),
        Outcome::Unanswered => (".", "not answered"),
        Outcome::NotAsked => ("-", "not asked"),
    }
}

fn kind_name(submission: &Submission) -> &'static str {
    submission.kind.map_or("", |kind| kind.activity().name)
}

fn level_name(submission: &Submission) -> &'static str {
    submission.level.map_or("", |level| level.name())
}

fn handed_in(submission: &Submission) -> Timestamp {
    Timestamp::from_second(submission.handed_in.into()).expect("32 bits end in the year 2106")
}

fn local_time(submission: &Submission) -> String {
    TimeZone::system().to_datetime(handed_in(submission)).strftime("%Y-%m-%d %H:%M").to_string()
}

pub fn summary(book: &Markbook) -> String {
    let title = &book.homework().title;
    format!(
        "{}: {} from {}",
        if title.is_empty() { "Homework" } else { title },
        count(book.rows().len(), "result"),
        count(book.pupils(), "pupil")
    )
}

/// A heading, and then a cell for each row.
fn column(heading: &str, rows: &[Row], cell: impl Fn(&Row) -> String) -> Vec<String> {
    [heading.into()].into_iter().chain(rows.iter().map(cell)).collect()
}

/// The columns before those of the words. Some are there only if they tell the rows apart.
fn leading_columns(rows: &[Row]) -> Vec<Vec<String>> {
    let name = |row: &Row| {
        let name = &row.submission.name;
        let is_leftward = name.contains(|c| ('\u{590}'..='\u{8FF}').contains(&c));
        format!("{name}{}", if is_leftward { LEFT_TO_RIGHT_MARK } else { "" })
    };
    let marks = |row: &Row| format!("{}/{}", row.submission.marks(), row.submission.out_of());
    let optional = [
        column("Attempt", rows, |row| row.attempt.to_string()),
        column("Kind", rows, |row| kind_name(row.submission).into()),
        column("Level", rows, |row| level_name(row.submission).into()),
    ];
    let mut columns = vec![column("Pupil", rows, name)];
    columns
        .extend(optional.into_iter().filter(|cells| cells[1..].iter().any(|it| *it != cells[1])));
    columns.extend([
        column("Marks", rows, marks),
        column("Time", rows, |row| clock(row.submission.seconds.into())),
        column("Checks", rows, |row| row.submission.checks.to_string()),
        column("Reveals", rows, |row| row.submission.reveals.to_string()),
    ]);
    if rows.iter().any(|row| row.submission.wrong_tries > 0) {
        columns.push(column("Wrong tries", rows, |row| row.submission.wrong_tries.to_string()));
    }
    columns
}

/// Columns side by side, with some spaces after each.
fn lines_of(columns: &[Vec<String>], gap: usize) -> Vec<String> {
    let mut lines = vec![String::new(); columns.first().map_or(0, Vec::len)];
    for cells in columns {
        let widest = cells.iter().map(|cell| cell.width()).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line += &pad(cell, widest + gap);
        }
    }
    lines
}

/// Each pupil's words by their numbers, and then the words, with the most missed first.
pub fn table(book: &Markbook) -> String {
    let (rows, words, misses) = (book.rows(), book.homework().headings(), book.misses());
    let signs = |word: usize| {
        let sign = |row: &Row| describe(row.submission.outcomes[word]).0.into();
        column(&(word + 1).to_string(), &rows, sign)
    };
    let outcomes = lines_of(&(0..words.len()).map(signs).collect::<Vec<_>>(), 1);
    let pupils = lines_of(&leading_columns(&rows), 2);
    let mut lines = vec![summary(book), String::new()];
    lines.extend(pupils.into_iter().zip(outcomes).map(|(pupil, words)| pupil + &words));

    let is_used =
        |outcome: &Outcome| rows.iter().any(|it| it.submission.outcomes.contains(outcome));
    let legend = Outcome::ALL.into_iter().rev().filter(is_used).map(describe);
    let legend: Vec<_> = legend.map(|(sign, meaning)| format!("{sign} {meaning}")).collect();
    lines.extend([String::new(), legend.join("   "), String::new()]);

    let mut columns = ["No.", "Missed by", "Word"].map(|heading| vec![heading.to_owned()]);
    for it in misses {
        columns[0].push((it.word + 1).to_string());
        columns[1].push(format!("{} of {}", it.missed, it.asked));
        columns[2].push(words[it.word].clone());
    }
    lines.extend(lines_of(&columns, 2));
    if rows.iter().any(|row| !row.is_latest) {
        lines.push(
            "\nOnly each pupil's latest attempt at each kind counts towards the missed words."
                .into(),
        );
    }
    if rows.iter().any(|row| row.is_latest && !row.is_counted) {
        lines.push(
            "An attempt with more blanks and no more marks does not replace an earlier one.".into(),
        );
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// A spreadsheet would run text such as `=1+1`, and make a date of `1/2`, but for an apostrophe.
fn as_text(text: &str) -> String {
    if text.starts_with(char::is_alphabetic) { text.into() } else { format!("'{text}") }
}

pub fn to_csv(book: &Markbook) -> anyhow::Result<Vec<u8>> {
    // Where cells are parted by semicolons, only quotes keep one in a name from starting a cell.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let headings = "Pupil,Attempt,Counted,Kind,Level,Handed in,Marks,Out of,Seconds,Checks,Reveals and hints,Wrong tries";
    let words = book.homework().headings().into_iter().map(|word| as_text(&word));
    writer.write_record(headings.split(',').map(String::from).chain(words))?;
    for Row { submission: it, attempt, is_counted, .. } in book.rows() {
        let mut cells = vec![as_text(&it.name), attempt.to_string()];
        cells.push(if is_counted { "yes" } else { "no" }.into());
        cells.extend([kind_name(it).into(), level_name(it).into(), local_time(it)]);
        cells.extend([it.marks(), it.out_of()].map(|number| number.to_string()));
        cells.extend([it.seconds, it.checks, it.reveals, it.wrong_tries].map(|it| it.to_string()));
        cells.extend(it.outcomes.iter().map(|&outcome| describe(outcome).1.into()));
        writer.write_record(cells)?;
    }
    Ok(writer.into_inner()?)
}

pub fn to_json(book: &Markbook) -> Value {
    let homework = book.homework();
    let result = |Row { submission: it, attempt, is_latest, is_counted, .. }| {
        json!({
            "name": it.name,
            "attempt": attempt,
            "latest": is_latest,
            "counted": is_counted,
            "kind": it.kind.map(|kind| kind.activity().name),
            "level": it.level,
            "handed_in": handed_in(it).to_string(),
            "marks": it.marks(),
            "out_of": it.out_of(),
            "seconds": it.seconds,
            "checks": it.checks,
            "reveals": it.reveals,
            "wrong_tries": it.wrong_tries,
            "outcomes": it.outcomes,
        })
    };
    let missed = book.misses().into_iter().filter(|it| it.missed > 0).map(
        |it| json!({ "word": homework.words[it.word], "clue": homework.clues.get(it.word), "missed": it.missed, "asked": it.asked }),
    );
    json!({
        "title": homework.title,
        "words": homework.words,
        "clues": homework.clues,
        "results": book.rows().into_iter().map(result).collect::<Value>(),
        "most_missed": missed.collect::<Value>(),
    })
}
