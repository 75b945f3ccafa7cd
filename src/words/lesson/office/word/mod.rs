//! Word's .docx, as it would be printed with every tracked change accepted.

mod body;
mod drawings;
mod fields;
mod markup;
mod runs;
mod styles;

use markup::Element;
use styles::Styles;

use super::document::Document;
use super::layout::lay_out;
use super::package::Links;
use crate::archive::Archive;
use crate::error::Result;
use crate::xml;

pub fn read(archive: &mut Archive, path: &str, text: &str) -> Result<Document> {
    let document = xml::parse(text)?;
    let styles = match Links::of(archive, path)?.part_of_kind(archive, "styles")? {
        Some(text) => Styles::new(xml::parse(&text)?.root_element()),
        None => Styles::default(),
    };
    lay_out(body::items(Element::new(document.root_element()), &styles))
}
