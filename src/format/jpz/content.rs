//! The text inside an element, which may have HTML's tags.

use crate::format::html;
use crate::puzzle::{Span, Style};
use crate::xml::Node;

/// An element's content. `line_end` replaces the line ends in its text.
pub fn spans(node: Node, style: Style, line_end: &str, out: &mut Vec<Span>) {
    for child in node.children() {
        let name = child.tag_name().name();
        if child.is_text() {
            out.push(Span {
                text: child.text().unwrap_or_default().replace('\n', line_end),
                style,
            });
        } else if name == "img" {
            out.push(Span { text: html::picture_text(child.attribute("alt")).into(), style });
        } else if child.is_element() {
            let mut inner = style;
            if let Some(index) = html::style_of(name) {
                *inner.switches()[index] = true;
            }
            spans(child, inner, line_end, out);
            if html::is_break(name) {
                out.push(Span { text: "\n".into(), style });
            }
        }
    }
}

/// An element's content without its styles, but with its line breaks.
pub fn text_of(node: Node) -> String {
    let mut pieces = Vec::new();
    spans(node, Style::default(), "\n", &mut pieces);
    html::unstyled(&pieces).trim().to_owned()
}
