//! Telling what kind of file a list is by its content, and taking its lines.

use super::choices::Choices;
use super::found::Found;
use super::lines::{self, Line};
#[cfg(feature = "xlsx")]
use super::office::{self, Block, Document, OfficeFile};
use super::table::{Row, Table, column_letters};
use super::{exports, flashcards, header_file, sections, surroundings, web_page};
use crate::error::{Result, fail};
use crate::notice::Notice;
use crate::text::{decode_file, without_terminal_codes};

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
/// A .gdoc or .gsheet is a few fields of JSON.
const MAX_SHORTCUT_BYTES: usize = 1_000;

/// The lines of a list, and what its file says about them.
#[derive(Clone, Default)]
pub struct Source {
    pub lines: Vec<Line>,
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
    /// The names of all its sections, whichever are read.
    pub sections: Vec<String>,
    /// A title that the file states apart from its lines.
    pub title: String,
    /// The title to fall back on.
    pub tab_title: String,
    /// Whether the file says that the words have a header.
    pub header: Option<bool>,
    /// Whether it is a list in a program, which is taken just as it stands.
    pub is_literal: bool,
    /// Those that it holds or names, but for the names that have cells to themselves.
    pub pictures: Vec<Found>,
    /// What was dropped in taking the lines.
    pub warnings: Vec<Notice>,
}

impl Source {
    fn of_table(table: Table) -> Result<Self> {
        let Table { rows, sheet, sheets, title, header, pictures, warnings } = table;
        let lines = lines::of_rows(rows)?;
        Ok(Self { lines, sheet, sheets, title, header, pictures, warnings, ..Self::default() })
    }

    /// The same file with only some of its sections.
    pub fn with_only(&self, wanted: &[String]) -> Result<Self> {
        let all = sections::of(&self.lines);
        let mut part = self.clone();
        sections::keep(&mut part.lines, &all, wanted)?;
        // The pictures of other sections are no more its own than their words are.
        let numbers = |line: Option<&Line>| line.map_or(0, |line| line.number);
        let kept = numbers(part.lines.first()).saturating_sub(1)..=numbers(part.lines.last()) + 1;
        part.pictures.retain(|picture| kept.contains(&picture.line));
        part.title = sections::title(&self.lines, &all, wanted)?;
        Ok(part)
    }

    /// A column's name as its owner sees it: a letter in a spreadsheet, else a number.
    pub fn column_name(&self, column: usize) -> String {
        if self.sheet.is_some() { column_letters(column) } else { (column + 1).to_string() }
    }
}

pub fn open(bytes: &[u8], choices: &Choices) -> Result<Source> {
    let mut source = if crate::archive::is_zip(bytes) {
        of_archive(bytes, choices)?
    } else if let Some((_, what)) = FOREIGN.iter().find(|(start, _)| bytes.starts_with(start)) {
        fail!(Unsupported, "this is {what}");
    } else {
        let domain = choices.language.map(|language| language.get("domain"));
        let text = decode_file(bytes, domain.filter(|domain| !domain.is_empty()))?;
        of_text(&without_terminal_codes(&text))?
    };
    if choices.sheet.is_some() && source.sheet.is_none() {
        fail!(Unsupported, "this is no spreadsheet, so it has no sheet to choose");
    }
    for line in &source.lines {
        source.pictures.extend(line.pictures.iter().map(|name| Found::named(name, line.number)));
    }
    lines::drop_unused_rows(&mut source.lines);
    surroundings::mark(&mut source.lines);
    source.sections = sections::of(&source.lines).into_iter().map(|section| section.name).collect();
    if choices.sections.is_empty() { Ok(source) } else { source.with_only(&choices.sections) }
}

fn of_text(text: &str) -> Result<Source> {
    if text.len() < MAX_SHORTCUT_BYTES && text.starts_with('{') && text.contains("\"doc_id\"") {
        fail!(
            Unsupported,
            "this is only a shortcut to a file in Google Drive; open that, and download it as .docx or .xlsx"
        );
    } else if let Some(terms) = header_file::terms(text) {
        let rows = terms.into_iter().map(|term| Row::new(term.line, vec![term.answer])).collect();
        return Ok(Source { is_literal: true, ..Source::of_table(Table::of(rows))? });
    } else if flashcards::is_export(text) {
        return Source::of_table(flashcards::read(text)?);
    } else if web_page::has_list(text) {
        let lines = lines::of_text(&web_page::to_markdown(text))?;
        return Ok(Source { lines, ..Source::default() });
    }
    match exports::read(text)? {
        Some(table) => Source::of_table(table),
        None => Ok(Source { lines: lines::of_text(text)?, ..Source::default() }),
    }
}

#[cfg(feature = "xlsx")]
fn of_archive(bytes: &[u8], choices: &Choices) -> Result<Source> {
    match office::open(bytes, choices.sheet.as_deref())? {
        OfficeFile::Sheet(table) => {
            let tab_title = table.sheet.as_deref().and_then(office::title_of_tab);
            Ok(Source {
                tab_title: tab_title.unwrap_or_default().into(),
                ..Source::of_table(table)?
            })
        }
        OfficeFile::Document(document) => of_document(document),
    }
}

/// A document's paragraphs are read as typed lines are, and its tables' rows stand among them.
#[cfg(feature = "xlsx")]
fn of_document(document: Document) -> Result<Source> {
    let mut typed: Vec<String> = Vec::new();
    let mut rows = Vec::new();
    let mut headers = Vec::new();
    // The line of each paragraph and of each row.
    let mut numbers = Vec::new();
    for block in document.blocks {
        let count = if let Block::Table { rows, .. } = &block { rows.len() } else { 1 };
        numbers.extend((typed.len() + 1..).take(count));
        match block {
            Block::Heading { text, level } => {
                typed.push(format!("{} {}", "#".repeat(level), text.replace('\n', " ")))
            }
            Block::Paragraph { text, bold, list_depth } => {
                let mut marked = bold.marked(&text);
                if list_depth > 0 && super::list_marks::marked(&marked).is_none() {
                    let indent = "    ".repeat(usize::from(list_depth - 1));
                    marked = format!("{indent}- {marked}");
                }
                typed.extend(marked.split('\n').map(String::from));
            }
            Block::Table { rows: table, has_bold_header } => {
                if has_bold_header || table.first().is_some_and(|cells| are_headings(cells)) {
                    headers.push(typed.len() + 1);
                }
                for cells in table {
                    typed.push(String::new());
                    rows.push(Row::new(typed.len(), cells));
                }
            }
        }
    }
    let mut lines = lines::of_text_and_rows(&typed.join("\n"), rows)?;
    for line in lines.iter_mut().filter(|line| headers.binary_search(&line.number).is_ok()) {
        line.style = lines::Style::HeaderRow;
    }
    let on_line =
        |found: Found| Found { line: numbers.get(found.line).copied().unwrap_or(0), ..found };
    let pictures = document.pictures.into_iter().map(on_line).collect();
    Ok(Source { lines, pictures, warnings: document.warnings, ..Source::default() })
}

#[cfg(feature = "xlsx")]
fn are_headings(cells: &[String]) -> bool {
    let known = cells.iter().filter(|cell| super::headings::role(cell).is_some()).count();
    known > 1 && 2 * known > cells.len()
}

#[cfg(not(feature = "xlsx"))]
fn of_archive(_: &[u8], _: &Choices) -> Result<Source> {
    fail!(Unsupported, "reading a workbook or a document needs the xlsx feature");
}

#[cfg(feature = "xlsx")]
pub use office::sheet_names;

#[cfg(not(feature = "xlsx"))]
pub fn sheet_names(_: &[u8]) -> Vec<String> {
    Vec::new()
}
