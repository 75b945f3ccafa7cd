//! The habits of Word's XML that are the same at every level.

use crate::xml::{self, Node, attribute};

/// The extensions to the format whose elements are known here, by their usual prefixes.
const KNOWN_EXTENSIONS: [&str; 7] = ["wps", "wpg", "wpc", "wp14", "w14", "a14", "v"];

/// The value of a property.
pub fn value<'a>(properties: Option<Node<'a, '_>>, name: &'a str) -> Option<&'a str> {
    attribute(xml::child(properties?, name)?, "val")
}

/// Whether a property is on or off, if it is there. With no value it is on.
pub fn switch(properties: Option<Node>, name: &str) -> Option<bool> {
    let property = xml::child(properties?, name)?;
    Some(!matches!(attribute(property, "val"), Some("0" | "false" | "off")))
}

pub fn is_on(properties: Option<Node>, name: &str) -> bool {
    switch(properties, name) == Some(true)
}

/// Whether a content control shows its prompt, such as "Click or tap here to enter text".
fn shows_placeholder(control: Node) -> bool {
    is_on(xml::child(control, "sdtPr"), "showingPlcHdr")
}

/// The one version to read of something that is written in several, for programs of several ages.
fn alternative<'a, 'i>(versions: Node<'a, 'i>) -> Option<Node<'a, 'i>> {
    let is_known = |choice: &Node| {
        let mut required = attribute(*choice, "Requires").unwrap_or_default().split_whitespace();
        // The newer kinds of chart are `cx`, `cx1` and so on.
        required.all(|prefix| KNOWN_EXTENSIONS.contains(&prefix) || prefix.starts_with("cx"))
    };
    xml::children(versions, "Choice")
        .find(is_known)
        .or_else(|| xml::child(versions, "Fallback"))
        .or_else(|| xml::child(versions, "Choice"))
}

/// An element, and whether it is part of a content control's prompt.
#[derive(Clone, Copy)]
pub struct Element<'a, 'i> {
    pub node: Node<'a, 'i>,
    pub is_placeholder: bool,
}

impl<'a, 'i> Element<'a, 'i> {
    pub fn new(node: Node<'a, 'i>) -> Self {
        Self { node, is_placeholder: false }
    }

    pub fn name(self) -> &'a str {
        self.node.tag_name().name()
    }

    /// Its children, without those that are deleted, and with the wrappers taken off the others.
    pub fn content(self) -> Vec<Self> {
        let mut content = Vec::new();
        self.gather(&mut content);
        content
    }

    fn gather(self, content: &mut Vec<Self>) {
        for node in self.node.children().filter(Node::is_element) {
            let child = Self { node, ..self };
            match child.name() {
                "del" | "moveFrom" | "sdtPr" | "sdtEndPr" => {}
                "sdt" => {
                    let is_placeholder = self.is_placeholder || shows_placeholder(node);
                    Self { node, is_placeholder }.gather(content);
                }
                "body" | "sdtContent" | "customXml" | "smartTag" | "hyperlink" | "ins"
                | "moveTo" | "dir" | "bdo" => child.gather(content),
                "AlternateContent" => {
                    if let Some(node) = alternative(node) {
                        Self { node, ..self }.gather(content);
                    }
                }
                _ => content.push(child),
            }
        }
    }
}
