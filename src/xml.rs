//! Parsing the not quite XML that real files hold, within limits.

use std::borrow::Cow;
use std::fmt::{Display, Write};

pub use roxmltree::Node;
use roxmltree::{Document, ParsingOptions};

use crate::Error;
use crate::error::{Place, Result, fail};

const MAX_DEPTH: usize = 64;
const MAX_ITEMS: usize = 1_000_000;
/// The parser's time grows with the square of this.
const MAX_ATTRIBUTES: usize = 64;

/// The text without control characters, and with only the entities that XML itself has.
///
/// HTML's entities become numbers, and any other `&` becomes text. So no entity that a file
/// declares is ever expanded, and none can name another file or multiply the document.
pub fn repair(text: &str) -> Result<String> {
    if text.matches('&').count() > MAX_ITEMS {
        fail!(Limit, "the XML has more than the limit of {MAX_ITEMS} entities");
    }
    let is_illegal =
        |c: char| c.is_control() && c != '\n' && c != '\t' || c == '\u{FFFE}' || c == '\u{FFFF}';
    let text: Cow<str> =
        if text.contains(is_illegal) { text.replace(is_illegal, "").into() } else { text.into() };
    let (mut repaired, mut rest) = (String::with_capacity(text.len()), &*text);
    let (mut depth, mut namespaces) = (0_usize, 0);
    while let Some(at) = rest.find('<') {
        push_escaped(&rest[..at], &mut repaired);
        rest = &rest[at..];
        let verbatim = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
        if let Some((open, close)) = verbatim.iter().find(|(open, _)| rest.starts_with(open)) {
            let end = rest[open.len()..].find(close).map(|at| open.len() + at + close.len());
            let whole;
            (whole, rest) = rest.split_at(end.unwrap_or(rest.len()));
            repaired.push_str(whole);
            continue;
        }
        let (mut quote, mut attributes) = (None, 0);
        let end = rest.bytes().position(|byte| {
            match quote {
                None if matches!(byte, b'"' | b'\'') => {
                    (quote, attributes) = (Some(byte), attributes + 1)
                }
                Some(open) if open == byte => quote = None,
                _ => {}
            }
            quote.is_none() && byte == b'>'
        });
        let tag;
        (tag, rest) = rest.split_at(end.map_or(rest.len(), |at| at + 1));
        if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with("<!") && !tag.ends_with("/>") {
            depth += 1;
        }
        namespaces += tag.matches("xmlns:").count();
        if depth > MAX_DEPTH {
            fail!(Limit, "the XML is nested deeper than the limit of {MAX_DEPTH}");
        } else if attributes > MAX_ATTRIBUTES || namespaces > 1000 {
            fail!(
                Limit,
                "an XML element has more than the limit of {MAX_ATTRIBUTES} attributes, or there are too many namespaces"
            );
        }
        push_escaped(tag, &mut repaired);
    }
    push_escaped(rest, &mut repaired);
    Ok(repaired)
}

fn push_escaped(text: &str, out: &mut String) {
    let mut pieces = text.split('&');
    out.extend(pieces.next());
    for piece in pieces {
        let end = piece.bytes().take(40).position(|byte| byte == b';');
        let entity = end.map(|end| format!("&{}", &piece[..=end])).unwrap_or_default();
        let decoded = html_escape::decode_html_entities(&entity);
        if decoded == entity {
            out.extend(["&amp;", piece]);
            continue;
        }
        for c in decoded
            .chars()
            .filter(|&c| !c.is_control() && c < '\u{FFFE}' || c == '\n' || c > '\u{FFFF}')
        {
            let _ = write!(out, "&#{};", u32::from(c));
        }
        out.push_str(&piece[entity.len() - 1..]);
    }
}

pub fn parse(text: &str) -> Result<Document<'_>> {
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MAX_ITEMS as u32, ..Default::default() };
    match Document::parse_with_options(text, options) {
        Ok(document) => Ok(document),
        Err(roxmltree::Error::NodesLimitReached) => {
            fail!(Limit, "the XML has more than the limit of {MAX_ITEMS} nodes")
        }
        Err(cause) => {
            use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
            let said = cause.to_string().chars().take(160).collect::<String>();
            if matches!(cause, UnclosedRootNode | UnexpectedEndOfStream) {
                fail!(Truncated, "the XML is broken or cut short: {said}");
            }
            let line = Place::Line(cause.pos().row as usize);
            fail!(Malformed at line, "the XML is broken or cut short: {said}")
        }
    }
}

pub fn fault(node: Node, cause: impl Display) -> Error {
    let line = node.document().text_pos_at(node.range().start).row;
    Error::at_line(line as usize, format_args!("<{}>: {cause}", node.tag_name().name()))
}

pub fn children<'a, 'i>(
    node: Node<'a, 'i>,
    name: &'a str,
) -> impl Iterator<Item = Node<'a, 'i>> + Clone {
    node.children().filter(move |child| child.tag_name().name() == name)
}

pub fn child<'a, 'i>(node: Node<'a, 'i>, name: &'a str) -> Option<Node<'a, 'i>> {
    children(node, name).next()
}

/// An attribute's value, whatever its namespace.
#[cfg(feature = "xlsx")]
pub fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}
