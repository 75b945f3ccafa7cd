//! What a drawing in a Word file is made of, in either of its two notations.

use super::markup::Element;
use crate::words::lesson::found::Found;
use crate::words::lesson::office::images;
use crate::words::lesson::office::losses::Loss;
use crate::xml::{self, Node, attribute};

pub enum Drawn<'a, 'i> {
    TextBox(Element<'a, 'i>),
    /// WordArt's text.
    Lettering(&'a str),
    /// A picture or a shape.
    Picture(Found),
    Other(Loss),
}

/// The parts of a `drawing`, a `pict` or an `object`.
pub fn parts<'a, 'i>(drawing: Element<'a, 'i>) -> Vec<Drawn<'a, 'i>> {
    let embedded = ["OLEObject", "objectEmbed", "objectLink", "control"];
    if let Some(object) = embedded.into_iter().find_map(|name| xml::child(drawing.node, name)) {
        let program = attribute(object, "ProgID").or(attribute(object, "progId"));
        let is_equation = program.is_some_and(|name| name.starts_with("Equation"));
        return vec![Drawn::Other(if is_equation { Loss::Equation } else { Loss::Object })];
    }
    let mut search = Search::default();
    search.look_in(drawing);
    let is_only_shapes = search.parts.is_empty() && !search.is_unseen;
    if search.picture.is_some() || is_only_shapes {
        let description = search.description.unwrap_or_default().into();
        search
            .parts
            .push(Drawn::Picture(Found { description, ..search.picture.unwrap_or_default() }));
    }
    search.parts
}

#[derive(Default)]
struct Search<'a, 'i> {
    parts: Vec<Drawn<'a, 'i>>,
    /// The first, if it is a group of several.
    picture: Option<Found>,
    /// The first description, which is that of the whole drawing.
    description: Option<&'a str>,
    /// Whether it is hidden, or is only a rule across the page.
    is_unseen: bool,
}

impl<'a, 'i> Search<'a, 'i> {
    fn look_in(&mut self, element: Element<'a, 'i>) {
        for child in element.content() {
            if is_unseen(child.node) {
                self.is_unseen = true;
                continue;
            }
            let text = |name| attribute(child.node, name).filter(|text| !text.trim().is_empty());
            match child.name() {
                "txbxContent" => self.parts.push(Drawn::TextBox(child)),
                "textpath" => self.parts.extend(text("string").map(Drawn::Lettering)),
                "chart" => self.parts.push(Drawn::Other(Loss::Chart)),
                "relIds" => self.parts.push(Drawn::Other(Loss::Diagram)),
                "pic" | "imagedata" if self.picture.is_none() => {
                    self.picture = Some(images::drawn_by(child.node))
                }
                "docPr" => self.description = self.description.or(text("descr")).or(text("title")),
                // This only defines a kind of shape.
                "shapetype" => {}
                _ => {
                    self.description = self.description.or(text("alt"));
                    self.look_in(child);
                }
            }
        }
    }
}

fn is_unseen(node: Node) -> bool {
    let hidden = xml::child(node, "docPr").and_then(|properties| attribute(properties, "hidden"));
    matches!(hidden, Some("1" | "true"))
        || attribute(node, "style").is_some_and(|style| style.contains("visibility:hidden"))
        || attribute(node, "hr") == Some("t")
}
