//! Telling what kind of file a list is, by its content.

use super::reading::Choices;
use super::table::{Cut, Row, Source, Table};
use super::{exports, header_file};
use crate::error::{Result, fail};
use crate::text::decode_file;

/// The starts of files that hold no list that can be read, and what to do instead.
const FOREIGN: [(&[u8], &str); 6] = [
    (b"%PDF", "a PDF; copy its words into a text file"),
    (b"{\\rtf", "rich text (RTF); save it as .docx or plain text"),
    (
        b"\xD0\xCF\x11\xE0",
        "an old or password-protected Office file; save it as .xlsx, .docx or CSV",
    ),
    (b"\x89PNG", "a picture; type its words into a text file"),
    (b"\xFF\xD8\xFF", "a picture; type its words into a text file"),
    (b"SQLite format", "a database; export its words as text"),
];

pub fn open(bytes: &[u8], choices: &Choices) -> Result<Source> {
    let source = if bytes.starts_with(b"PK\x03\x04") {
        #[cfg(not(feature = "xlsx"))]
        fail!(Unsupported, "reading a workbook or a document needs the xlsx feature");
        #[cfg(feature = "xlsx")]
        super::office::open(bytes, choices.sheet.as_deref())?
    } else if let Some((_, what)) = FOREIGN.iter().find(|(start, _)| bytes.starts_with(start)) {
        fail!(Unsupported, "this is {what}");
    } else {
        let domain = choices.language.map(|language| language.get("domain"));
        from_text(&decode_file(bytes, domain.filter(|domain| !domain.is_empty()))?)?
    };
    let is_spreadsheet = matches!(&source, Source::Table(table) if table.sheet.is_some());
    if choices.sheet.is_some() && !is_spreadsheet {
        fail!(Unsupported, "this is no spreadsheet, so it has no sheet to choose");
    }
    Ok(source)
}

fn from_text(text: &str) -> Result<Source> {
    if let Some(terms) = header_file::terms(text) {
        let rows = terms.into_iter().map(|term| Row::new(term.line, vec![term.answer])).collect();
        return Ok(Source::Table(Table { cut: Cut::Literal, ..Table::of(rows) }));
    }
    Ok(exports::read(text)?.map_or_else(|| Source::Text(text.into()), Source::Table))
}
