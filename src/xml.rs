//! Parsing the not quite XML that real files hold, within limits.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt::{Display, Write};

pub use roxmltree::Node;
use roxmltree::{Document, ParsingOptions};

use crate::Error;
use crate::error::{Place, Result, fail};

const MAX_DEPTH: usize = 64;
const MAX_ITEMS: usize = 1_000_000;
/// The parser's time grows with the square of this.
const MAX_ATTRIBUTES: usize = 64;
const MAX_NAMESPACES: usize = 1000;
/// Word declares the same few prefixes again for each picture. That is cheap while they are few.
const MAX_REPEATED_NAMESPACES: usize = 20_000;
const FEW_PREFIXES: usize = 100;
/// No entity's name is this long.
const MAX_ENTITY_BYTES: usize = 40;
/// How much of the parser's complaint is shown, since it may quote the file.
const MAX_CAUSE_CHARS: usize = 160;

/// The text without control characters, and with only the entities that XML itself has.
///
/// HTML's entities become numbers, and any other `&` becomes text. So no entity that a file
/// declares is ever expanded, and none can name another file or multiply the document.
pub fn repair(text: &str) -> Result<String> {
    if text.matches('&').count() > MAX_ITEMS {
        fail!(Limit, "the XML has more than the limit of {MAX_ITEMS} entities");
    }
    let is_illegal = |c: char| c.is_control() && c != '\n' && c != '\t' || is_noncharacter(c);
    let text: Cow<str> =
        if text.contains(is_illegal) { text.replace(is_illegal, "").into() } else { text.into() };
    let mut repaired = String::with_capacity(text.len());
    let mut rest = &*text;
    let mut depth = 0_usize;
    let mut namespaces = Namespaces::default();
    while let Some(at) = rest.find('<') {
        push_escaped(&rest[..at], &mut repaired);
        rest = &rest[at..];
        if let Some(length) = verbatim_length(rest) {
            repaired.push_str(&rest[..length]);
            rest = &rest[length..];
            continue;
        }
        let RawTag { text: tag, attributes } = RawTag::starting(rest);
        rest = &rest[tag.len()..];
        if tag.starts_with("</") {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with("<!") && !tag.ends_with("/>") {
            depth += 1;
        }
        namespaces.count_in(tag);
        if depth > MAX_DEPTH {
            fail!(Limit, "the XML is nested deeper than the limit of {MAX_DEPTH}");
        } else if attributes > MAX_ATTRIBUTES || namespaces.are_too_many() {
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

/// The namespaces that a text has declared so far.
#[derive(Default)]
struct Namespaces<'a> {
    declarations: usize,
    prefixes: BTreeSet<&'a str>,
}

impl<'a> Namespaces<'a> {
    fn count_in(&mut self, tag: &'a str) {
        for declaration in tag.split("xmlns:").skip(1).take(MAX_REPEATED_NAMESPACES + 1) {
            self.declarations += 1;
            self.prefixes.extend(declaration.split('=').next());
        }
    }

    fn are_too_many(&self) -> bool {
        let is_repetitive = self.prefixes.len() <= FEW_PREFIXES;
        self.declarations > if is_repetitive { MAX_REPEATED_NAMESPACES } else { MAX_NAMESPACES }
    }
}

fn is_noncharacter(c: char) -> bool {
    matches!(c, '\u{FFFE}' | '\u{FFFF}')
}

/// The length of the comment, CDATA or instruction that starts a text, in which `&` is itself.
fn verbatim_length(text: &str) -> Option<usize> {
    let brackets = [("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>")];
    let (open, close) = brackets.into_iter().find(|(open, _)| text.starts_with(open))?;
    Some(text[open.len()..].find(close).map_or(text.len(), |at| open.len() + at + close.len()))
}

/// A tag as it is written, with the number of its attributes.
struct RawTag<'a> {
    text: &'a str,
    attributes: usize,
}

impl<'a> RawTag<'a> {
    /// The tag that starts a text. It ends at the first `>` outside quotes.
    fn starting(text: &'a str) -> Self {
        let mut open_quote = None;
        let mut attributes = 0;
        for (at, byte) in text.bytes().enumerate() {
            match (open_quote, byte) {
                (None, b'>') => return Self { text: &text[..=at], attributes },
                (None, b'"' | b'\'') => {
                    open_quote = Some(byte);
                    attributes += 1;
                }
                (Some(quote), _) if quote == byte => open_quote = None,
                _ => {}
            }
        }
        Self { text, attributes }
    }
}

/// Appends text with its entities as numbers, and any other `&` escaped.
fn push_escaped(text: &str, out: &mut String) {
    let mut pieces = text.split('&');
    out.extend(pieces.next());
    for piece in pieces {
        let end = piece.bytes().take(MAX_ENTITY_BYTES).position(|byte| byte == b';');
        let entity = end.map(|end| format!("&{}", &piece[..=end])).unwrap_or_default();
        let decoded = html_escape::decode_html_entities(&entity);
        if decoded == entity {
            out.extend(["&amp;", piece]);
            continue;
        }
        let is_legal = |&c: &char| c == '\n' || !c.is_control() && !is_noncharacter(c);
        for c in decoded.chars().filter(is_legal) {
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
            let complaint = cause.to_string().chars().take(MAX_CAUSE_CHARS).collect::<String>();
            if matches!(cause, UnclosedRootNode | UnexpectedEndOfStream) {
                fail!(Truncated, "the XML is broken or cut short: {complaint}");
            }
            let line = Place::Line(cause.pos().row as usize);
            fail!(Malformed at line, "the XML is broken or cut short: {complaint}")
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

/// The elements with a name, at any depth.
#[cfg(feature = "xlsx")]
pub fn descendants<'a, 'i>(
    node: Node<'a, 'i>,
    name: &'a str,
) -> impl Iterator<Item = Node<'a, 'i>> {
    node.descendants().filter(move |inner| inner.tag_name().name() == name)
}

/// The name of a text's outermost element, without its prefix and without parsing the rest.
#[cfg(feature = "xlsx")]
pub fn root_name(mut text: &str) -> Option<&str> {
    loop {
        text = &text[text.find('<')?..];
        match verbatim_length(text) {
            Some(length) => text = &text[length..],
            None if text.starts_with("<!") => text = &text[1..],
            None => return text[1..text.find([' ', '\n', '\t', '/', '>'])?].rsplit(':').next(),
        }
    }
}
