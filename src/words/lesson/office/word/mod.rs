//! Word's .docx, as it would be printed with every tracked change accepted.

mod body;
mod drawings;
mod fields;
mod markup;
mod runs;
mod styles;

use markup::Element;
use styles::Styles;

use super::content::flatten;
use super::document::{Document, MAX_MARGINS};
use super::layout::lay_out;
use super::package::{Links, linked_part};
use crate::archive::Archive;
use crate::error::Result;
use crate::xml;

pub fn read(archive: &mut Archive, path: &str, text: &str) -> Result<Document> {
    let document = xml::parse(text)?;
    let links = Links::of(archive, path)?;
    let styles = match links.part_of_kind(archive, "styles")? {
        Some(text) => Styles::new(xml::parse(&text)?.root_element()),
        None => Styles::default(),
    };
    let mut document = lay_out(body::items(Element::new(document.root_element()), &styles))?;
    for picture in &mut document.pictures {
        picture.name = links.path_with_id(&picture.name).unwrap_or_default();
    }
    let margins = links.paths_of_kind("header").chain(links.paths_of_kind("footer"));
    for path in margins.take(MAX_MARGINS) {
        let Some(text) = linked_part(archive, &path)? else { continue };
        let items = body::items(Element::new(xml::parse(&text)?.root_element()), &styles);
        document.name_margin(&flatten(items).text);
    }
    Ok(document)
}
