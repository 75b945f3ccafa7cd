//! Anki's text exports, whose first lines say how the rest is to be read.

use super::cloze::{Cloze, MAX_GAPS, Marked};
use super::found::{Found, names_in_markup};
use super::table::{Row, Table, check_length};
use super::{delimited, markup};
use crate::error::Result;

/// The separators that Anki names, other than the usual tab.
const SEPARATORS: [(&str, &str); 5] =
    [("comma", ","), ("semicolon", ";"), ("pipe", "|"), ("colon", ":"), ("space", " ")];
/// The columns that Anki keeps for itself.
const OWN_COLUMNS: [&str; 4] = ["guid column", "notetype column", "deck column", "tags column"];
const CLOZE_START: &str = "{{c";

pub fn is_export(text: &str) -> bool {
    let starts = ["#separator:", "#html:", "#columns:", "#notetype", "#deck", "#guid ", "#tags"];
    let first = text.trim_start().lines().next().unwrap_or_default().to_lowercase();
    first.contains(':') && starts.iter().any(|start| first.starts_with(start))
        || first.contains("{{c1::")
}

pub fn read(text: &str) -> Result<Table> {
    let directives: Vec<(&str, &str)> = text
        .trim_start()
        .lines()
        .map_while(|line| line.strip_prefix('#')?.split_once(':'))
        .collect();
    let value = |wanted: &str| {
        let directive = directives.iter().find(|(key, _)| key.eq_ignore_ascii_case(wanted));
        directive.map(|&(_, value)| value)
    };
    let is_named = |&(name, separator): &(&str, &str)| {
        value("separator")
            .is_some_and(|value| value.eq_ignore_ascii_case(name) || value == separator)
    };
    let delimiter = SEPARATORS.into_iter().find(is_named).map_or("\t", |(_, separator)| separator);
    let own_columns: Vec<usize> = OWN_COLUMNS
        .into_iter()
        .filter_map(|key| value(key)?.trim().parse::<usize>().ok()?.checked_sub(1))
        .collect();
    let is_html = value("html").is_none_or(|value| value.trim() != "false");

    let last_directive =
        text.lines().take_while(|line| line.trim().is_empty()).count() + directives.len();
    let mut table = Table::default();
    if let Some(names) = value("columns") {
        table.header = Some(true);
        table.rows.push(Row::new(last_directive, names.split(delimiter).map(Into::into).collect()));
    }
    for mut row in delimited::rows(text, delimiter)? {
        if row.line <= last_directive {
            continue;
        }
        for (column, field) in row.fields.iter_mut().enumerate() {
            table
                .pictures
                .extend(names_in_markup(field).iter().map(|name| Found::named(name, row.line)));
            if own_columns.contains(&column) {
                field.clear();
            } else if is_html {
                *field = markup::read_html(field);
            }
            *field = markup::without_sounds(field);
        }
        table.rows.extend(cards(row));
        check_length(table.rows.len())?;
    }
    Ok(table)
}

/// A gap such as `{{c1::cat::a pet}}` with the text after it, and its hint.
fn gap(piece: &str) -> Option<(Marked, Option<&str>)> {
    let (inside, after) = piece.split_once("}}")?;
    let mut parts = inside.splitn(3, "::").skip(1);
    Some((Marked { word: parts.next()?.into(), after: after.into() }, parts.next()))
}

/// A note's row, or if it has gaps, a row for each with its answer and then its sentence.
fn cards(row: Row) -> Vec<Row> {
    let Some(column) = row.fields.iter().position(|field| field.contains(CLOZE_START)) else {
        return vec![row];
    };
    let mut pieces = row.fields[column].split(CLOZE_START);
    let before = pieces.next().unwrap_or_default().into();
    let Some((marked, hints)) = pieces.map(gap).collect::<Option<(Vec<_>, Vec<_>)>>() else {
        return vec![row];
    };
    let cloze = Cloze { before, marked };
    let card = |(Marked { word, .. }, hint): (&Marked, Option<&str>)| {
        let sentence = cloze.with_gap_for(word);
        let extra = row.fields.get(column + 1).map_or("", String::as_str);
        let clue = match (sentence.contains(char::is_alphanumeric), hint) {
            (true, Some(hint)) => format!("{sentence} ({hint})"),
            (true, None) => sentence,
            (false, hint) => hint.unwrap_or(extra).into(),
        };
        let mut fields = vec![String::new(); column];
        fields.extend([word.clone(), clue]);
        Row::new(row.line, fields)
    };
    cloze.marked.iter().zip(hints).take(MAX_GAPS).map(card).collect()
}
