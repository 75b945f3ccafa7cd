//! Spreadsheets and documents, which are zip archives of XML.

mod batches;
mod open_document;
mod sheets;
mod word;
mod workbook;

use super::table::{Row, Source, Table};
use crate::archive::{Archive, password_protected};
use crate::error::{Result, fail};
use crate::notice::{Code, argument};
use crate::text::{decode, decode_declared, subscript, superscript};
use crate::xml::{self, Node};

/// Cells can share their text or be repeated, so a small file can stand for a great deal.
const MAX_CELLS: usize = 1_000_000;
const MAX_TEXT_MIB: usize = 32;
/// What a spreadsheet may unpack to. LibreOffice takes some 150 bytes of XML for each cell.
const MAX_SPREADSHEET_MIB: usize = 192;
/// Rows are numbered no higher than this, whatever a file says, so that counting cannot overflow.
const MAX_ROW_NUMBER: usize = 1 << 30;

pub fn open(bytes: &[u8], sheet: Option<&str>) -> Result<Source> {
    let mut archive = Archive::open(bytes)?;
    let manifest = archive.file("META-INF/manifest.xml")?.unwrap_or_default();
    if decode(&manifest).contains("encryption-data") {
        return Err(password_protected());
    } else if archive.file("mimetype")?.is_some_and(|kind| decode(&kind).contains("spreadsheet")) {
        archive.raise_limit(MAX_SPREADSHEET_MIB);
    }
    if let Some(book) = part(&mut archive, "xl/workbook.xml")? {
        archive.raise_limit(MAX_SPREADSHEET_MIB);
        workbook::read(&mut archive, &book, sheet).map(Source::Table)
    } else if let Some(document) = part(&mut archive, "word/document.xml")? {
        word::read(&document)
    } else if let Some(content) = part(&mut archive, "content.xml")? {
        open_document::read(&content, part(&mut archive, "settings.xml")?, sheet)
    } else {
        fail!(
            Unsupported,
            "this zip archive is no .xlsx, .ods, .docx or .odt; export the list as one of those or as CSV"
        )
    }
}

/// The XML of a file in the archive, ready to be parsed.
fn part(archive: &mut Archive, name: &str) -> Result<Option<String>> {
    archive.file(name)?.map(|bytes| xml::repair(&decode_declared(&bytes)?)).transpose()
}

/// What the cells read so far have cost.
#[derive(Default)]
struct Budget {
    cells: usize,
    bytes: usize,
}

impl Budget {
    fn spend(&mut self, text: &str) -> Result<()> {
        self.cells += 1;
        self.bytes += text.len();
        if self.cells > MAX_CELLS || self.bytes > MAX_TEXT_MIB << 20 {
            fail!(
                Limit,
                "the file holds more than the limit of {MAX_CELLS} cells or {MAX_TEXT_MIB} MiB of text"
            );
        }
        Ok(())
    }
}

/// The text of an Excel string or a Word paragraph, which are both made of runs.
fn run_text(node: Node, text: &mut String) {
    let position = xml::child(node, "rPr")
        .and_then(|style| xml::attribute(xml::child(style, "vertAlign")?, "val"));
    for child in node.children() {
        let content = child.text().unwrap_or_default();
        match child.tag_name().name() {
            "t" if position == Some("superscript") => *text += &superscript(content),
            "t" if position == Some("subscript") => *text += &subscript(content),
            "t" => *text += content,
            "tab" => text.push('\t'),
            "br" | "cr" => text.push('\n'),
            "noBreakHyphen" => text.push('-'),
            // These hold styles, readings of Japanese, and second copies for old programs.
            "rPr" | "pPr" | "rPh" | "Fallback" => {}
            _ => run_text(child, text),
        }
    }
}

/// A piece of a document.
enum DocumentPart {
    Paragraph(String),
    TableRow(Vec<String>),
}

/// A document's tables if they have columns, and else all its text.
fn document(pieces: Vec<DocumentPart>) -> Source {
    let is_wide =
        |piece: &&DocumentPart| matches!(piece, DocumentPart::TableRow(cells) if cells.len() > 1);
    if pieces.iter().filter(is_wide).count() < 2 {
        let line = |piece: DocumentPart| match piece {
            DocumentPart::Paragraph(text) => text + "\n",
            DocumentPart::TableRow(cells) => cells.join("\t") + "\n",
        };
        return Source::Text(pieces.into_iter().map(line).collect());
    }
    let mut table = Table::default();
    for piece in pieces {
        match piece {
            DocumentPart::TableRow(cells) => table.rows.push(Row::new(table.rows.len() + 1, cells)),
            DocumentPart::Paragraph(text) if !text.contains(char::is_alphanumeric) => {}
            DocumentPart::Paragraph(text) if table.rows.is_empty() && table.title.is_empty() => {
                table.title = text
            }
            DocumentPart::Paragraph(text) => {
                table.warnings.push(Code::OutsideTable { text: argument(&text) }.into())
            }
        }
    }
    Source::Table(table)
}
