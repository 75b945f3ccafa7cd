//! Finding the parts of an office file. In Microsoft's formats a part may have any name, and is
//! found through the relationships of another.

use crate::archive::Archive;
use crate::error::Result;
use crate::text::decode_declared;
use crate::xml::{self, attribute};

/// The XML of a file in the archive, ready to be parsed.
pub fn part(archive: &mut Archive, name: &str) -> Result<Option<String>> {
    archive.file(name)?.map(|bytes| xml::repair(&decode_declared(&bytes)?)).transpose()
}

/// Like [`part`], for a name from a relationship, in which capitals do not matter.
pub fn linked_part(archive: &mut Archive, name: &str) -> Result<Option<String>> {
    archive.name_in_any_case(name).map_or(Ok(None), |name| part(archive, &name))
}

struct Link {
    id: String,
    /// The last word of its type, which is all that the Strict and Transitional formats share.
    kind: String,
    target: String,
}

/// The relationships of one part.
pub struct Links {
    folder: String,
    links: Vec<Link>,
}

impl Links {
    /// Those of the part at `path`, or of the whole package if that is empty.
    pub fn of(archive: &mut Archive, path: &str) -> Result<Self> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let mut links = Vec::new();
        if let Some(text) = linked_part(archive, &resolve(folder, &format!("_rels/{name}.rels")))? {
            for link in xml::descendants(xml::parse(&text)?.root(), "Relationship") {
                let value = |name| attribute(link, name).unwrap_or_default();
                links.push(Link {
                    id: value("Id").into(),
                    kind: value("Type").rsplit('/').next().unwrap_or_default().into(),
                    target: value("Target").into(),
                });
            }
        }
        Ok(Self { folder: folder.into(), links })
    }

    pub fn path_with_id(&self, id: &str) -> Option<String> {
        let link = self.links.iter().find(|link| link.id == id)?;
        Some(resolve(&self.folder, &link.target))
    }

    pub fn path_of_kind(&self, kind: &str) -> Option<String> {
        self.paths_of_kind(kind).next()
    }

    pub fn paths_of_kind(&self, kind: &str) -> impl Iterator<Item = String> {
        let links = self.links.iter().filter(move |link| link.kind == kind);
        links.map(|link| resolve(&self.folder, &link.target))
    }

    /// The part of a kind such as `styles`. With no link to it, it is sought under its usual name.
    pub fn part_of_kind(&self, archive: &mut Archive, kind: &str) -> Result<Option<String>> {
        let usual = || resolve(&self.folder, &format!("{kind}.xml"));
        linked_part(archive, &self.path_of_kind(kind).unwrap_or_else(usual))
    }
}

/// The name in the archive of what a link from a folder points to.
pub fn resolve(folder: &str, target: &str) -> String {
    let start = if target.starts_with(['/', '\\']) { "" } else { folder };
    let mut steps = Vec::new();
    for step in start.split('/').chain(target.split(['/', '\\'])) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}
