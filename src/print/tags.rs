//! The structure of a PDF, by which a screen reader finds its headings, lists and pictures.

use std::num::NonZeroU16;

use krilla::destination::XyzDestination;
use krilla::geom::Point;
use krilla::outline::{Outline, OutlineNode};
use krilla::surface::Surface;
use krilla::tagging::{
    Artifact, ArtifactType, ContentTag, ListNumbering, Node, Tag, TagGroup, TagTree,
};

use super::page::Role;

/// The structure of the marks that have been drawn so far.
#[derive(Default)]
pub struct Tagger {
    finished: Vec<Node>,
    /// The items of a list that may yet go on.
    list: Vec<Node>,
    /// The roles that have not been closed, each with what it holds.
    open: Vec<(Role, Vec<Node>)>,
    is_in_content: bool,
    /// The main headings, each with its page.
    bookmarks: Vec<(String, usize)>,
}

impl Tagger {
    /// Says what the next mark is a part of.
    pub fn before_mark(&mut self, surface: &mut Surface) {
        if std::mem::replace(&mut self.is_in_content, true) {
            return;
        }
        match self.open.last_mut() {
            Some((_, children)) => children.push(surface.start_tagged(ContentTag::Other).into()),
            None => {
                surface
                    .start_tagged(ContentTag::Artifact(Artifact::with_kind(ArtifactType::Other)));
            }
        }
    }

    /// Ends the run of marks that is being drawn, as must be done before a page ends.
    pub fn end_content(&mut self, surface: &mut Surface) {
        if std::mem::take(&mut self.is_in_content) {
            surface.end_tagged();
        }
    }

    pub fn open(&mut self, role: &Role, page: usize, surface: &mut Surface) {
        self.end_content(surface);
        if let Role::Heading(1, text) = role {
            self.bookmarks.push((text.clone(), page));
        }
        self.open.push((role.clone(), Vec::new()));
    }

    pub fn close(&mut self, surface: &mut Surface) {
        self.end_content(surface);
        let Some((role, children)) = self.open.pop().filter(|(_, children)| !children.is_empty())
        else {
            return;
        };
        let is_item = matches!(role, Role::Item);
        let group = match role {
            Role::Heading(level, text) => {
                let level = NonZeroU16::new(level).unwrap_or(NonZeroU16::MIN);
                TagGroup::with_children(Tag::Hn(level, Some(text)), children)
            }
            Role::Paragraph => TagGroup::with_children(Tag::P, children),
            Role::Figure(description) => {
                TagGroup::with_children(Tag::Figure(Some(description)), children)
            }
            Role::Item => {
                let body = TagGroup::with_children(Tag::LBody, children);
                TagGroup::with_children(Tag::LI, vec![body.into()])
            }
        };
        match self.open.last_mut() {
            Some((_, siblings)) => siblings.push(group.into()),
            None if is_item => self.list.push(group.into()),
            None => {
                self.end_list();
                self.finished.push(group.into());
            }
        }
    }

    fn end_list(&mut self) {
        if !self.list.is_empty() {
            let items = std::mem::take(&mut self.list);
            self.finished.push(TagGroup::with_children(Tag::L(ListNumbering::None), items).into());
        }
    }

    /// The tree of tags, and a bookmark for each main heading if there are several.
    pub fn finish(mut self, language: &str) -> (TagTree, Option<Outline>) {
        self.end_list();
        let mut outline = Outline::new();
        let has_several = self.bookmarks.len() > 1;
        for (text, page) in self.bookmarks {
            let top = XyzDestination::new(page, Point::from_xy(0.0, 0.0));
            outline.push_child(OutlineNode::new(text, top));
        }
        (
            TagTree::from(self.finished).with_lang(Some(language.into())),
            has_several.then_some(outline),
        )
    }
}
