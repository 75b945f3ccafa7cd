//! The equations, charts and other files that are set into a document.

use std::collections::HashMap;

use roxmltree::NodeId;

use crate::archive::Archive;
use crate::error::Result;
use crate::words::lesson::office::equation::mathml;
use crate::words::lesson::office::losses::Loss;
use crate::words::lesson::office::package::{part, resolve};
use crate::xml::{self, Node, attribute};

pub enum Object {
    /// An equation, on one line.
    Equation(String),
    Other(Loss),
}

/// What each `object` element under a node stands for.
pub fn read_all(archive: &mut Archive, body: Node) -> Result<HashMap<NodeId, Object>> {
    let mut objects = HashMap::new();
    for node in xml::descendants(body, "object") {
        let object = match (xml::child(node, "math"), attribute(node, "href")) {
            (Some(equation), _) => identify(equation),
            (None, Some(folder)) => {
                let text = part(archive, &(resolve("", folder) + "/content.xml"))?;
                // An object that is missing or damaged costs only itself.
                let content = text.as_deref().and_then(|text| xml::parse(text).ok());
                content
                    .map_or(Object::Other(Loss::Object), |content| identify(content.root_element()))
            }
            (None, None) => Object::Other(Loss::Object),
        };
        objects.insert(node.id(), object);
    }
    Ok(objects)
}

fn identify(root: Node) -> Object {
    if root.tag_name().name() == "math" {
        mathml::read(root).map_or(Object::Other(Loss::Equation), Object::Equation)
    } else if xml::descendants(root, "chart").next().is_some() {
        Object::Other(Loss::Chart)
    } else {
        Object::Other(Loss::Object)
    }
}
