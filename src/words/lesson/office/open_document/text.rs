//! Everything that can stand in the body of an OpenDocument file, in a cell or in a paragraph.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use roxmltree::NodeId;

use super::count;
use super::objects::Object;
use super::styles::{Styles, style_of};
use super::tables::{ReadCell, TableBuilder, is_cell, row_nodes};
use crate::error::Result;
use crate::words::lesson::found::Found;
use crate::words::lesson::office::budget::Budget;
use crate::words::lesson::office::content::{Item, Paragraph, ParagraphBuilder};
use crate::words::lesson::office::losses::Loss;
use crate::words::lesson::office::package::resolve;
use crate::words::lesson::office::style::{Rank, Style};
use crate::xml::{self, Node, attribute};

/// The elements that are drawn on the page, any of which may hold text.
const DRAWINGS: [&str; 15] = [
    "frame",
    "g",
    "custom-shape",
    "rect",
    "ellipse",
    "circle",
    "line",
    "polyline",
    "polygon",
    "regular-polygon",
    "path",
    "connector",
    "caption",
    "scene",
    "control",
];

pub struct Reader<'a> {
    styles: &'a Styles,
    pub budget: &'a mut Budget,
    pub objects: HashMap<NodeId, Object>,
    /// The ids of the tracked changes that are deletions.
    deletions: HashSet<String>,
    /// Whether the text is between the marks of a deletion. Most are kept outside the text.
    is_in_deletion: bool,
}

pub fn is_drawing(node: &Node) -> bool {
    DRAWINGS.contains(&node.tag_name().name())
}

impl<'a> Reader<'a> {
    pub fn new(styles: &'a Styles, budget: &'a mut Budget) -> Self {
        Self {
            styles,
            budget,
            objects: HashMap::new(),
            deletions: HashSet::new(),
            is_in_deletion: false,
        }
    }

    pub fn note_deletions(&mut self, body: Node) {
        let regions = xml::descendants(body, "changed-region");
        let deletions = regions.filter(|&region| xml::child(region, "deletion").is_some());
        self.deletions =
            deletions.filter_map(|region| attribute(region, "id")).map(Into::into).collect();
    }

    /// The paragraphs and tables in an element, through any lists and sections.
    pub fn items(&mut self, parent: Node, style: Style) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        for node in parent.children().filter(Node::is_element) {
            self.read_item(node, style, &mut items)?;
        }
        Ok(items)
    }

    pub fn read_item(&mut self, node: Node, style: Style, items: &mut Vec<Item>) -> Result<()> {
        match node.tag_name().name() {
            "p" | "h" => self.read_paragraph(node, style, items)?,
            "table" => items.push(self.table(node, style)?),
            "section" if is_hidden(node) => items.extend(self.items(node, style.hidden())?),
            "list" => {
                let list_depth = Some(style.list_depth.unwrap_or(0).saturating_add(1));
                items.extend(self.items(node, Style { list_depth, ..style })?);
            }
            "change-start" | "change-end" => self.pass_change_mark(node),
            "tracked-changes" | "annotation" | "forms" | "notes" => {}
            _ if is_drawing(&node) => {
                let mut anchor = ParagraphBuilder::default();
                self.read_drawing(node, style, &mut anchor)?;
                anchor.finish_unless_empty(items);
            }
            _ => items.extend(self.items(node, style)?),
        }
        Ok(())
    }

    fn table(&mut self, node: Node, style: Style) -> Result<Item> {
        let mut table = TableBuilder::default();
        for row in row_nodes(node) {
            let is_hidden = attribute(row, "visibility").is_some_and(|state| state != "visible");
            let style = if is_hidden { style.hidden() } else { style };
            let read = |node| Ok(ReadCell { node, items: self.items(node, style)? });
            let cells = row.children().filter(is_cell).map(read).collect::<Result<_>>()?;
            table.add_row(row, cells, self.budget)?;
        }
        Ok(Item::Table(table.rows))
    }

    fn read_paragraph(&mut self, node: Node, outer: Style, items: &mut Vec<Item>) -> Result<()> {
        let mut style = style_of(node, &self.styles.paragraphs).over(outer);
        if node.tag_name().name() == "h" {
            let level = attribute(node, "outline-level").and_then(|level| level.parse().ok());
            style.heading = Some(Rank::Heading(level.unwrap_or(1)));
        }
        let mut paragraph = ParagraphBuilder::default();
        if outer.is_hidden() || has_hiding_field(node) {
            // Nothing inside can show itself again, as it could in a paragraph with a hidden style.
            self.read_spans(node, style.hidden(), &mut paragraph)?;
            let Paragraph { text, mut losses, .. } = paragraph.into_paragraph();
            losses.hidden_text += &text;
            if !losses.is_empty() {
                items.push(Item::Paragraph(Paragraph { losses, ..Paragraph::default() }));
            }
        } else {
            self.read_spans(node, style, &mut paragraph)?;
            paragraph.finish(style, items);
        }
        Ok(())
    }

    fn read_spans(
        &mut self,
        parent: Node,
        style: Style,
        paragraph: &mut ParagraphBuilder,
    ) -> Result<()> {
        for node in parent.children() {
            match node.tag_name().name() {
                "change-start" | "change-end" => self.pass_change_mark(node),
                "span" => self.read_spans(
                    node,
                    style_of(node, &self.styles.spans).over(style),
                    paragraph,
                )?,
                _ if self.is_in_deletion => {}
                _ if node.is_text() => {
                    let text = single_spaced(node.text().unwrap_or_default());
                    let is_indent = text == " " && !paragraph.has_text() && !style.is_hidden();
                    if !is_indent {
                        paragraph.push(&text, style);
                    }
                }
                // Two spaces are enough to show a gap between columns.
                "s" => paragraph.push(&"  "[..count(node, "c").min(2)], style),
                "tab" => paragraph.push_gap("\t", style),
                "line-break" => paragraph.push_gap("\n", style),
                "note" => paragraph.lose(Loss::Footnote, style),
                "placeholder" => paragraph.lose(Loss::Placeholder, style),
                "content-control" if attribute(node, "showing-place-holder") == Some("true") => {
                    paragraph.lose(Loss::Placeholder, style);
                }
                "annotation" | "number" | "ruby-text" | "script" | "event-listeners"
                | "hidden-paragraph" => {}
                "hidden-text" if node.text().is_none() => {
                    let style = if is_hidden(node) { style.hidden() } else { style };
                    paragraph.push(attribute(node, "string-value").unwrap_or_default(), style);
                }
                _ if is_drawing(&node) => self.read_drawing(node, style, paragraph)?,
                _ if is_hidden(node) => self.read_spans(node, style.hidden(), paragraph)?,
                _ => self.read_spans(node, style, paragraph)?,
            }
        }
        Ok(())
    }

    fn pass_change_mark(&mut self, mark: Node) {
        if attribute(mark, "change-id").is_some_and(|id| self.deletions.contains(id)) {
            self.is_in_deletion = mark.tag_name().name() == "change-start";
        }
    }

    fn read_drawing(
        &mut self,
        drawing: Node,
        style: Style,
        paragraph: &mut ParagraphBuilder,
    ) -> Result<()> {
        let child = |name| xml::child(drawing, name);
        // A frame's children are versions of one thing, so an object's picture is only its preview.
        if let Some(object) = child("object") {
            match self.objects.get(&object.id()) {
                Some(Object::Equation(text)) => paragraph.push_equation(Some(text), style),
                Some(&Object::Other(loss)) => paragraph.lose(loss, style),
                // A sheet's objects are not opened, but only a chart follows its cells.
                None if attribute(object, "notify-on-update-of-ranges").is_some() => {
                    paragraph.lose(Loss::Chart, style)
                }
                None => paragraph.lose(Loss::Object, style),
            }
            return Ok(());
        }
        let embedded = ["object-ole", "plugin", "applet", "floating-frame"];
        if drawing.tag_name().name() == "control"
            || embedded.into_iter().any(|name| child(name).is_some())
        {
            paragraph.lose(Loss::Object, style);
            return Ok(());
        }
        let text_box = child("text-box");
        let inner_style = Style { hidden: style.hidden, ..Style::default() };
        let items = self.items(text_box.unwrap_or(drawing), inner_style)?;
        if text_box.is_some() || items.iter().any(says_something) {
            paragraph.push_text_box(items);
        } else {
            let description = ["desc", "title"].into_iter().find_map(|name| child(name)?.text());
            // A frame may have an SVG and then a PNG of the same picture, which has its text drawn.
            let file =
                xml::children(drawing, "image").last().and_then(|image| attribute(image, "href"));
            let picture = Found::named(&resolve("", file.unwrap_or_default()), 0);
            let description = description.unwrap_or_default().into();
            paragraph.push_picture(Found { description, ..picture }, style);
        }
        Ok(())
    }
}

fn says_something(item: &Item) -> bool {
    match item {
        Item::Paragraph(paragraph) => {
            !paragraph.text.trim().is_empty() || !paragraph.losses.kinds.is_empty()
        }
        Item::Table(_) => true,
    }
}

/// Whether a section or a field was hidden when the file was saved.
fn is_hidden(node: Node) -> bool {
    let is_conditional = attribute(node, "display") == Some("condition")
        || node.tag_name().name().starts_with("hidden-");
    let condition = attribute(node, "condition").unwrap_or_default().trim_start_matches("ooow:");
    let is_always_met = condition == "1" || condition.eq_ignore_ascii_case("true");
    attribute(node, "display") == Some("none")
        || is_conditional
            && attribute(node, "is-hidden").map_or(is_always_met, |hidden| hidden == "true")
}

fn has_hiding_field(parent: Node) -> bool {
    parent.children().any(|node| match node.tag_name().name() {
        "hidden-paragraph" => is_hidden(node),
        "span" => has_hiding_field(node),
        _ => false,
    })
}

/// Line ends in the XML, with the spaces round them, are shown as one space.
fn single_spaced(text: &str) -> Cow<'_, str> {
    if !text.contains('\n') {
        return text.into();
    }
    let mut characters: Vec<char> = text.replace(['\n', '\t'], " ").chars().collect();
    characters.dedup_by(|next, last| *next == ' ' && *last == ' ');
    String::from_iter(characters).into()
}
