//! LibreOffice's .ods and .odt. A cell holds its text as it is shown.

use super::batches::Batches;
use super::sheets::{self, Tab};
use super::{Budget, DocumentPart, MAX_ROW_NUMBER, document};
use crate::error::Result;
use crate::text::{subscript, superscript};
use crate::words::lesson::table::{MAX_COLUMNS, Row, Source, Table};
use crate::xml::{self, Node, attribute};

/// A style has a child for each kind of property, and there are only a few kinds.
const MAX_PROPERTY_KINDS: usize = 8;

type Styles<'a, 'i> = std::collections::HashMap<&'a str, Node<'a, 'i>>;

pub fn read(content: &str, settings: Option<String>, sheet: Option<&str>) -> Result<Source> {
    let batches = Batches::new(content, "table-row");
    let content = xml::parse(&batches.outline)?;
    let named = |name: &'static str| {
        content.descendants().filter(move |node| node.tag_name().name() == name)
    };
    let styles: Styles =
        named("style").filter_map(|style| Some((attribute(style, "name")?, style))).collect();
    let mut budget = Budget::default();
    let Some(book) = named("spreadsheet").next() else {
        let mut pieces = Vec::new();
        if let Some(body) = named("body").next() {
            gather(body, &batches, &styles, &mut budget, &mut pieces)?;
        }
        return Ok(document(pieces));
    };
    let settings = settings.as_deref().and_then(|text| xml::parse(text).ok());
    let active = settings.as_ref().and_then(|settings| {
        settings.descendants().find(|node| attribute(*node, "name") == Some("ActiveTable"))?.text()
    });
    let tables: Vec<Node> = xml::children(book, "table").collect();
    let tab = |&table: &Node| {
        let name = attribute(table, "name").unwrap_or_default();
        Tab {
            name: name.into(),
            hidden: property(table, &styles, "display") == Some("false"),
            open: Some(name) == active,
        }
    };
    let tabs: Vec<Tab> = tables.iter().map(tab).collect();
    sheets::choose(&tabs, sheet, |at| rows(tables[at], &batches, &styles, &mut budget))
        .map(Source::Table)
}

fn property<'a>(node: Node, styles: &Styles<'a, '_>, name: &str) -> Option<&'a str> {
    let style = styles.get(attribute(node, "style-name")?)?;
    style.children().take(MAX_PROPERTY_KINDS).find_map(|properties| attribute(properties, name))
}

fn repeats(node: Node, name: &str) -> usize {
    attribute(node, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

fn rows(sheet: Node, batches: &Batches, styles: &Styles, budget: &mut Budget) -> Result<Table> {
    let mut table = Table::default();
    let mut line = 1_usize;
    batches.for_each(sheet, |node| {
        let row = Row::new(line, cells(node, styles, budget)?);
        let count = repeats(node, "number-rows-repeated");
        let is_hidden = attribute(node, "visibility").is_some_and(|state| state != "visible");
        // A sheet often ends with one blank row repeated a million times.
        let copies = if row.is_blank() { 0 } else { count };
        for copy in 0..copies {
            // The first copy's cells were counted as they were read.
            if copy > 0 {
                row.fields.iter().try_for_each(|field| budget.spend(field))?;
            }
            let row = Row { line: line + copy, ..row.clone() };
            if is_hidden {
                table.warnings.push(sheets::hidden_row(&row));
            } else {
                table.rows.push(row);
            }
        }
        line = line.saturating_add(count).min(MAX_ROW_NUMBER);
        Ok(())
    })?;
    Ok(table)
}

fn cells(row: Node, styles: &Styles, budget: &mut Budget) -> Result<Vec<String>> {
    let mut cells = Vec::new();
    for cell in row.children().filter(Node::is_element) {
        let text =
            xml::children(cell, "p").map(|p| text_of(p, styles)).collect::<Vec<_>>().join("\n");
        for _ in 0..repeats(cell, "number-columns-repeated").min(MAX_COLUMNS - cells.len()) {
            if !text.is_empty() {
                budget.spend(&text)?;
            }
            cells.push(text.clone());
        }
    }
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    Ok(cells)
}

fn text_of(node: Node, styles: &Styles) -> String {
    let piece = |child: Node| match child.tag_name().name() {
        _ if child.is_text() => child.text().unwrap_or_default().into(),
        // Two spaces are enough to show a gap between columns.
        "s" => "  "[..repeats(child, "c").min(2)].into(),
        "tab" => "\t".into(),
        "line-break" => "\n".into(),
        "annotation" | "note" => String::new(),
        _ => {
            let text = text_of(child, styles);
            // A position is `super`, `sub`, or a percentage above the line.
            match property(child, styles, "text-position") {
                None => text,
                Some(position) if position.starts_with('0') => text,
                Some(position) if position.starts_with("sub") || position.starts_with('-') => {
                    subscript(&text)
                }
                Some(_) => superscript(&text),
            }
        }
    };
    node.children().map(piece).collect()
}

fn gather(
    node: Node,
    batches: &Batches,
    styles: &Styles,
    budget: &mut Budget,
    pieces: &mut Vec<DocumentPart>,
) -> Result<()> {
    for child in node.children() {
        match child.tag_name().name() {
            "p" | "h" => pieces.push(DocumentPart::Paragraph(text_of(child, styles))),
            "table" => batches.for_each(child, |row| {
                pieces.push(DocumentPart::TableRow(cells(row, styles, budget)?));
                Ok(())
            })?,
            "tracked-changes" => {}
            _ => gather(child, batches, styles, budget, pieces)?,
        }
    }
    Ok(())
}
