//! The records of CSV and TSV, as programs write them and as people type them.

use super::table::Row;
use crate::error::{Result, fail};

const MAX_FIELDS: usize = 4_000_000;

pub fn rows(text: &str, delimiter: &str) -> Result<Vec<Row>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter.as_bytes()[0])
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    let mut field_count = 0;
    let mut record = csv::StringRecord::new();
    let mut start = 0;
    let mut line = 1;
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let raw = text.get(start..end).unwrap_or_default();
        let body = raw.trim_start_matches('\n');
        let first_line = line + raw.len() - body.len();
        let is_blank = !body.contains(char::is_alphanumeric);
        if !is_blank {
            field_count += body.matches(delimiter).count() + 1;
        }
        if field_count > MAX_FIELDS {
            fail!(Limit, "the list has more than the limit of {MAX_FIELDS} fields");
        } else if is_blank {
            // Spreadsheets export rows of nothing but commas, sometimes a million.
        } else if is_well_quoted(body, &record) {
            rows.push(Row::new(first_line, record.iter().map(Into::into).collect()));
        } else {
            // A stray quote is text. Taken as CSV, it would vanish or swallow the next lines.
            let plain = |(line, text): (usize, &str)| {
                Row::new(line, text.split(delimiter).map(Into::into).collect())
            };
            let lines =
                (first_line..).zip(body.lines()).filter(|(_, text)| !text.trim().is_empty());
            rows.extend(lines.map(plain));
        }
        start = end;
        line += raw.matches('\n').count();
    }
    Ok(rows)
}

/// Whether each field stands in the raw text either bare or properly quoted.
fn is_well_quoted(mut raw: &str, record: &csv::StringRecord) -> bool {
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
    for field in record {
        let written = if raw.starts_with('"') { quoted(field) } else { field.into() };
        // Spaces after a closing quote end up inside the field.
        let (inside, spaces) = field.split_at(field.trim_end().len());
        let padded = quoted(inside) + spaces;
        let Some(rest) = raw.strip_prefix(&written).or_else(|| raw.strip_prefix(&padded)) else {
            return false;
        };
        // The delimiter is passed over.
        raw = rest.get(1..).unwrap_or_default();
    }
    true
}
