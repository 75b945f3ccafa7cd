//! Word's .docx.

use super::{DocumentPart, document, run_text};
use crate::error::Result;
use crate::words::lesson::table::{MAX_COLUMNS, Source};
use crate::xml::{self, Node};

pub fn read(text: &str) -> Result<Source> {
    let mut pieces = Vec::new();
    gather(xml::parse(text)?.root(), &mut pieces);
    Ok(document(pieces))
}

fn text_of(node: Node) -> String {
    let mut text = String::new();
    run_text(node, &mut text);
    text
}

fn gather(node: Node, pieces: &mut Vec<DocumentPart>) {
    let cell = |cell| xml::children(cell, "p").map(text_of).collect::<Vec<_>>().join("\n");
    for child in node.children() {
        match child.tag_name().name() {
            "p" => pieces.push(DocumentPart::Paragraph(text_of(child))),
            "tr" if !child.descendants().any(|inner| inner.tag_name().name() == "tbl") => {
                pieces.push(DocumentPart::TableRow(
                    xml::children(child, "tc").take(MAX_COLUMNS).map(cell).collect(),
                ));
            }
            _ => gather(child, pieces),
        }
    }
}
