//! The paragraphs and tables of a Word file's body, and of its cells and text boxes.

use super::fields::OpenFields;
use super::markup::{Element, is_on, value};
use super::runs::Runs;
use super::styles::Styles;
use crate::words::lesson::office::content::{Cell, Item, ParagraphBuilder, flatten};
use crate::words::lesson::office::equation::office_math;
use crate::words::lesson::office::losses::Loss;
use crate::words::lesson::office::style::Style;
use crate::xml::{self, Node, attribute};

pub fn items(parent: Element, styles: &Styles) -> Vec<Item> {
    let mut items = Vec::new();
    let mut paragraph = ParagraphBuilder::default();
    for element in parent.content() {
        if element.name() == "p" {
            let properties = xml::child(element.node, "pPr");
            let paragraph_style = styles.of_paragraph(properties);
            let mut runs = Runs {
                styles,
                paragraph_style,
                paragraph: &mut paragraph,
                fields: OpenFields::default(),
                read_text_box: &|content| self::items(content, styles),
            };
            runs.read(element);
            if !runs_into_next(properties, styles, paragraph_style) {
                std::mem::take(&mut paragraph).finish(paragraph_style, &mut items);
            }
            continue;
        }
        let mut between = ParagraphBuilder::default();
        let mut table = None;
        match element.name() {
            "tbl" => table = Some(rows(element, styles, &mut between)),
            "altChunk" => between.lose(Loss::Object, Style::default()),
            "oMath" | "oMathPara" => {
                between.push_equation(office_math::read(element.node).as_deref(), Style::default());
            }
            _ => continue,
        }
        std::mem::take(&mut paragraph).finish_unless_empty(&mut items);
        items.extend(table.map(Item::Table));
        between.finish_unless_empty(&mut items);
    }
    paragraph.finish_unless_empty(&mut items);
    items
}

/// Whether a paragraph's end is deleted or hidden, or it is only the next one's large first letter.
fn runs_into_next(properties: Option<Node>, styles: &Styles, style: Style) -> bool {
    let child = |name| xml::child(properties?, name);
    let end_mark = child("rPr");
    let drop_cap = child("framePr").and_then(|frame| attribute(frame, "dropCap"));
    is_on(end_mark, "del")
        || is_on(end_mark, "moveFrom")
        || styles.of_run(end_mark, style).is_hidden()
        || matches!(drop_cap, Some("drop" | "margin"))
}

/// A table's rows. The text of those that are hidden goes to `hidden`, to be named.
fn rows(table: Element, styles: &Styles, hidden: &mut ParagraphBuilder) -> Vec<Vec<Cell>> {
    let mut rows = Vec::new();
    for row in table.content().into_iter().filter(|row| row.name() == "tr") {
        let properties = xml::child(row.node, "trPr");
        if is_on(properties, "del") {
            continue;
        }
        let cells = cells(row, styles);
        if is_on(properties, "hidden") {
            let text = flatten(vec![Item::Table(vec![cells])]).text;
            hidden.push(&(text + " "), Style::default().hidden());
        } else {
            rows.push(cells);
        }
    }
    rows
}

fn cells(row: Element, styles: &Styles) -> Vec<Cell> {
    let number = |properties, name| value(properties, name)?.parse::<u8>().ok().map(usize::from);
    let mut start = number(xml::child(row.node, "trPr"), "gridBefore").unwrap_or(0);
    let mut cells = Vec::new();
    for cell in row.content().into_iter().filter(|cell| cell.name() == "tc") {
        let properties = xml::child(cell.node, "tcPr");
        let continues =
            |merge| is_on(properties, merge) && value(properties, merge) != Some("restart");
        if !is_on(properties, "cellDel") && !continues("hMerge") {
            let continues_above = continues("vMerge");
            // Word shows nothing of what the lower parts of a merged cell hold.
            let items = if continues_above { Vec::new() } else { items(cell, styles) };
            cells.push(Cell { start, items, continues_above });
        }
        start += number(properties, "gridSpan").unwrap_or(1).max(1);
    }
    cells
}
