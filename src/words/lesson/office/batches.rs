//! Parsing a sheet's rows some at a time. As one tree, a million cells would take a gigabyte.

use std::fmt::Write;
use std::ops::Range;

use crate::error::Result;
use crate::xml::{self, Node};

/// The XML in one batch, unless one element has more.
const BATCH_BYTES: usize = 1 << 18;
/// The element that stands in the outline for each batch.
const STAND_IN: &str = "blanks-batch";

/// A document with the elements of one name taken out of it.
pub struct Batches<'a> {
    /// The rest of the document, to be parsed as usual.
    pub outline: String,
    name: &'a str,
    batches: Vec<&'a str>,
}

/// Whether a tag opens or closes an element, or is all of it.
enum XmlTagKind {
    Opening,
    Closing,
    Whole,
}

/// Where each tag with a name is, whatever its namespace, and its kind.
fn tags_named<'a>(
    text: &'a str,
    name: &'a str,
) -> impl Iterator<Item = (Range<usize>, XmlTagKind)> {
    memchr::memchr_iter(b'<', text.as_bytes()).filter_map(move |start| {
        let inside = text[start + 1..].strip_prefix('/').unwrap_or(&text[start + 1..]);
        let full_name = &inside[..inside.find([' ', '\n', '\t', '/', '>', '<'])?];
        if full_name.rsplit(':').next() != Some(name) {
            return None;
        }
        let end = start + 1 + text[start + 1..].find(['>', '<'])? + 1;
        let kind = if text[start..].starts_with("</") {
            XmlTagKind::Closing
        } else if text[..end].ends_with("/>") {
            XmlTagKind::Whole
        } else {
            XmlTagKind::Opening
        };
        Some((start..end, kind))
    })
}

/// Where the batches are. Each is a run of the outermost elements with a name.
fn batch_ranges(text: &str, name: &str) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    let mut depth = 0_usize;
    let mut element_start = 0;
    for (tag, kind) in tags_named(text, name) {
        if depth == 0 {
            element_start = tag.start;
        }
        match kind {
            XmlTagKind::Opening => depth += 1,
            XmlTagKind::Closing => depth = depth.saturating_sub(1),
            XmlTagKind::Whole => {}
        }
        if depth > 0 {
            continue;
        }
        if let Some(last) = ranges.last_mut()
            && last.len() < BATCH_BYTES
            && text[last.end..element_start].trim().is_empty()
        {
            last.end = tag.end;
        } else {
            ranges.push(element_start..tag.end);
        }
    }
    ranges
}

impl<'a> Batches<'a> {
    pub fn new(text: &'a str, name: &'a str) -> Self {
        let ranges = batch_ranges(text, name);
        let mut outline = String::new();
        let mut copied = 0;
        for (number, range) in ranges.iter().enumerate() {
            let _ =
                write!(outline, "{}<{STAND_IN} number='{number}'/>", &text[copied..range.start]);
            copied = range.end;
        }
        outline.push_str(&text[copied..]);
        Self { outline, name, batches: ranges.into_iter().map(|range| &text[range]).collect() }
    }

    /// Visits, in order, the elements that were taken out from under a node of the outline.
    pub fn for_each(&self, under: Node, mut visit: impl FnMut(Node) -> Result<()>) -> Result<()> {
        // Each batch is parsed once, whatever stand-ins a file may have put in its own text.
        let mut next = 0;
        for stand_in in under.descendants().filter(|node| node.tag_name().name() == STAND_IN) {
            let number = stand_in.attribute("number").and_then(|number| number.parse().ok());
            let Some(number) = number.filter(|number| (next..self.batches.len()).contains(number))
            else {
                continue;
            };
            next = number + 1;
            // Only local names are ever looked at, so any address will do for a prefix.
            let prefixes = stand_in.namespaces().filter_map(|namespace| namespace.name());
            let declarations: String =
                prefixes.map(|name| format!(" xmlns:{name}='{name}'")).collect();
            let text = format!("<batch{declarations}>{}</batch>", self.batches[number]);
            let batch = xml::parse(&text)?;
            xml::children(batch.root_element(), self.name).try_for_each(&mut visit)?;
        }
        Ok(())
    }
}
