//! LibreOffice's .odt and .ods, with every tracked change accepted.

mod objects;
mod spreadsheet;
mod styles;
mod tables;
mod text;

pub use spreadsheet::Spreadsheet;
use styles::Styles;
use text::Reader;

use super::budget::Budget;
use super::content::flatten;
use super::document::{Document, MAX_MARGINS};
use super::layout::lay_out;
use super::package::part;
use super::style::Style;
use crate::archive::Archive;
use crate::error::Result;
use crate::xml::{self, Node, attribute};

/// Reads a text document.
pub fn read(archive: &mut Archive, content: &str) -> Result<Document> {
    let content = xml::parse(content)?;
    let Some(body) = xml::descendants(content.root(), "body").next() else {
        return Ok(Document::default());
    };
    let styles = Styles::new(archive, content.root())?;
    let mut budget = Budget::default();
    let mut reader = Reader::new(&styles, &mut budget);
    reader.objects = objects::read_all(archive, body)?;
    reader.note_deletions(body);
    let mut document = lay_out(reader.items(body, Style::default())?)?;
    if let Some(text) = part(archive, "styles.xml")? {
        let pages = xml::parse(&text)?;
        let named = |name| xml::descendants(pages.root(), name);
        for margin in named("header").chain(named("footer")).take(MAX_MARGINS) {
            let items = Reader::new(&styles, &mut budget).items(margin, Style::default())?;
            document.name_margin(&flatten(items).text);
        }
    }
    Ok(document)
}

/// A number of rows, columns or spaces, which is 1 unless the file says otherwise.
fn count(node: Node, name: &str) -> usize {
    attribute(node, name)
        .and_then(|count| count.parse::<u32>().ok())
        .map_or(1, |count| count.max(1) as usize)
}
