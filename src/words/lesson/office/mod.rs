//! Spreadsheets and documents, which are zip archives of XML, read as their page shows them.
//!
//! `word` and `open_document` turn a document's XML into `content`, which still has its tables
//! within tables, and `layout` makes a flat `Document` of that. `workbook` and `open_document` give
//! a sheet's rows to `grid`, which applies what is hidden and what is merged.

mod batches;
mod bold;
mod budget;
mod columns;
mod content;
mod descriptions;
mod document;
mod equation;
mod grid;
mod images;
mod layout;
mod losses;
mod open_document;
mod package;
mod sheets;
mod style;
mod symbols;
#[cfg(test)]
mod tests;
mod word;
mod workbook;

pub use document::{Block, Document};
use open_document::Spreadsheet;
use package::{Links, linked_part, part};
pub use sheets::title_of_tab;
use workbook::Workbook;

use super::table::Table;
use crate::archive::{Archive, password_protected};
use crate::error::{Result, fail};
use crate::text::decode;
use crate::xml;

/// What a spreadsheet may unpack to. LibreOffice takes some 150 bytes of XML for each cell.
const MAX_SPREADSHEET_MIB: usize = 192;
/// Where Microsoft's programs put the main part, for a file that does not say.
const USUAL_MAIN_PARTS: [&str; 2] = ["xl/workbook.xml", "word/document.xml"];

/// The part of a file from which the rest is found.
enum MainPart {
    Workbook { path: String, text: String },
    Word { path: String, text: String },
    OpenDocument { text: String },
}

/// What was read of a file.
pub enum OfficeFile {
    Sheet(Table),
    Document(Document),
}

pub fn open(bytes: &[u8], sheet: Option<&str>) -> Result<OfficeFile> {
    let mut archive = Archive::open(bytes)?;
    let mut file = match main_part(&mut archive)? {
        MainPart::Workbook { path, text } => {
            OfficeFile::Sheet(Workbook::new(&path, &text)?.read(&mut archive, sheet)?)
        }
        MainPart::Word { path, text } => {
            OfficeFile::Document(word::read(&mut archive, &path, &text)?)
        }
        MainPart::OpenDocument { text } => match Spreadsheet::new(&mut archive, &text)? {
            Some(spreadsheet) => OfficeFile::Sheet(spreadsheet.read(sheet)?),
            None => OfficeFile::Document(open_document::read(&mut archive, &text)?),
        },
    };
    let (OfficeFile::Sheet(Table { pictures, .. })
    | OfficeFile::Document(Document { pictures, .. })) = &mut file;
    images::unpack(&mut archive, pictures);
    Ok(file)
}

/// The visible tabs of a spreadsheet, even if their cells cannot be read. Other files have none.
pub fn sheet_names(bytes: &[u8]) -> Vec<String> {
    let names = || -> Result<Vec<String>> {
        let mut archive = Archive::open(bytes)?;
        let tabs = match main_part(&mut archive)? {
            MainPart::Workbook { path, text } => Workbook::new(&path, &text)?.tabs,
            MainPart::Word { .. } => Vec::new(),
            MainPart::OpenDocument { text } => {
                Spreadsheet::new(&mut archive, &text)?.map(|book| book.tabs).unwrap_or_default()
            }
        };
        Ok(sheets::visible_names(&tabs))
    };
    names().unwrap_or_default()
}

fn main_part(archive: &mut Archive) -> Result<MainPart> {
    let manifest = archive.file("META-INF/manifest.xml")?.unwrap_or_default();
    if decode(&manifest).contains("encryption-data") {
        return Err(password_protected());
    } else if archive.file("mimetype")?.is_some_and(|kind| decode(&kind).contains("spreadsheet")) {
        archive.raise_limit(MAX_SPREADSHEET_MIB);
    }
    let stated = Links::of(archive, "")?.path_of_kind("officeDocument");
    // The main part of a binary workbook, an .xlsb, is no XML.
    let stated = stated.filter(|path| !path.ends_with(".bin"));
    for path in stated.into_iter().chain(USUAL_MAIN_PARTS.map(String::from)) {
        let Some(text) = linked_part(archive, &path)? else { continue };
        match xml::root_name(&text) {
            Some("workbook") => {
                archive.raise_limit(MAX_SPREADSHEET_MIB);
                return Ok(MainPart::Workbook { path, text });
            }
            // A part with no root is damaged, and the parser says best how.
            Some("document") | None => return Ok(MainPart::Word { path, text }),
            Some(_) => {}
        }
    }
    let Some(text) = part(archive, "content.xml")? else {
        fail!(
            Unsupported,
            "this zip archive is no .xlsx, .ods, .docx or .odt; export the list as one of those or as CSV"
        );
    };
    Ok(MainPart::OpenDocument { text })
}
