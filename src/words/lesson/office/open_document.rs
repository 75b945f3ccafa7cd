//! LibreOffice's .ods and .odt. A cell holds its text as it is shown.

use super::batches::Batches;
use super::sheets::{self, Tab};
use super::{Budget, Piece, document};
use crate::error::Result;
use crate::text::scripted;
use crate::words::lesson::table::{MAX_COLUMNS, Row, Source, Table};
use crate::xml::{self, Node, attribute};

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
    style.children().take(8).find_map(|properties| attribute(properties, name))
}

fn repeats(node: Node, name: &str) -> usize {
    attribute(node, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

fn rows(sheet: Node, batches: &Batches, styles: &Styles, budget: &mut Budget) -> Result<Table> {
    let (mut table, mut line) = (Table::default(), 1_usize);
    batches.for_each(sheet, |node| {
        let (row, count) =
            (Row::new(line, cells(node, styles, budget)?), repeats(node, "number-rows-repeated"));
        for copy in 0..if row.is_blank() { 0 } else { count } {
            // The first copy's cells were counted as they were read.
            if copy > 0 {
                row.fields.iter().try_for_each(|field| budget.spend(field))?;
            }
            let hidden = attribute(node, "visibility").is_some_and(|state| state != "visible");
            sheets::push(&mut table, Row { line: line + copy, ..row.clone() }, hidden);
        }
        line = line.saturating_add(count).min(1 << 30);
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
        "s" => "  "[..repeats(child, "c").min(2)].into(),
        "tab" => "\t".into(),
        "line-break" => "\n".into(),
        "annotation" | "note" => String::new(),
        _ => match property(child, styles, "text-position").filter(|way| !way.starts_with('0')) {
            Some(way) => {
                scripted(&text_of(child, styles), !way.starts_with("sub") && !way.starts_with('-'))
            }
            None => text_of(child, styles),
        },
    };
    node.children().map(piece).collect()
}

fn gather(
    node: Node,
    batches: &Batches,
    styles: &Styles,
    budget: &mut Budget,
    pieces: &mut Vec<Piece>,
) -> Result<()> {
    for child in node.children() {
        match child.tag_name().name() {
            "p" | "h" => pieces.push(Piece::Paragraph(text_of(child, styles))),
            "table" => batches.for_each(child, |row| {
                pieces.push(Piece::TableRow(cells(row, styles, budget)?));
                Ok(())
            })?,
            "tracked-changes" => {}
            _ => gather(child, batches, styles, budget, pieces)?,
        }
    }
    Ok(())
}
