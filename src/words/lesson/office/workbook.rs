//! Excel's .xlsx, with each cell as it is shown. The crates that read workbooks give neither a
//! cell's number format nor its superscripts.

use std::collections::HashMap;

use super::batches::Batches;
use super::sheets::{self, Tab};
use super::{Budget, MAX_ROW_NUMBER, part, run_text};
use crate::archive::Archive;
use crate::error::{Result, fail};
use crate::words::lesson::table::{MAX_COLUMNS, Row, Table};
use crate::xml::{self, Node, attribute};

/// Excel's own limit on the length of a number format.
const MAX_FORMAT_BYTES: usize = 255;
/// Excel keeps 15 digits, so a number this large is left as the file writes it.
const MAX_FORMATTED: f64 = 1e15;

/// What the cells of all sheets refer to.
struct SharedData {
    strings: Vec<String>,
    /// The number format of each style of cell.
    formats: Vec<String>,
    options: ssfmt::FormatOptions,
}

fn named<'a, 'i>(node: Node<'a, 'i>, name: &'static str) -> impl Iterator<Item = Node<'a, 'i>> {
    node.descendants().filter(move |node| node.tag_name().name() == name)
}

fn is_set(node: Node, name: &str) -> bool {
    matches!(attribute(node, name), Some("1" | "true"))
}

fn text_of(node: Node) -> String {
    let mut text = String::new();
    run_text(node, &mut text);
    text.replace("_x000D_", "").replace("_x000A_", "\n")
}

pub fn read(archive: &mut Archive, book: &str, sheet: Option<&str>) -> Result<Table> {
    let book = xml::parse(book)?;
    let links = part(archive, "xl/_rels/workbook.xml.rels")?.unwrap_or_default();
    let links = xml::parse(&links)?;
    let links: HashMap<&str, &str> = named(links.root(), "Relationship")
        .filter_map(|link| attribute(link, "Id").zip(attribute(link, "Target")))
        .collect();
    let view = named(book.root(), "workbookView").next();
    let active = view.and_then(|view| attribute(view, "activeTab")?.parse().ok()).unwrap_or(0);
    let nodes: Vec<Node> = named(book.root(), "sheet").collect();
    let tab = |(at, &node): (usize, &Node)| Tab {
        name: attribute(node, "name").unwrap_or_default().into(),
        hidden: attribute(node, "state").is_some_and(|state| state != "visible"),
        open: at == active,
    };
    let tabs: Vec<Tab> = nodes.iter().enumerate().map(tab).collect();

    let formats = formats(archive)?;
    let mut shared =
        SharedData { formats, strings: strings(archive)?, options: Default::default() };
    if named(book.root(), "workbookPr").any(|node| is_set(node, "date1904")) {
        shared.options.date_system = ssfmt::DateSystem::Date1904;
    }
    let mut budget = Budget::default();
    sheets::choose(&tabs, sheet, |at| {
        let target = attribute(nodes[at], "id").and_then(|id| links.get(id)).unwrap_or(&"");
        let path = target.strip_prefix('/').map_or(format!("xl/{target}"), Into::into);
        let Some(text) = part(archive, &path)? else {
            fail!(Truncated, "the workbook is damaged: one of its sheets is missing");
        };
        rows(&text, &shared, &mut budget)
    })
}

fn strings(archive: &mut Archive) -> Result<Vec<String>> {
    let Some(text) = part(archive, "xl/sharedStrings.xml")? else { return Ok(Vec::new()) };
    let batches = Batches::new(&text, "si");
    let mut budget = Budget::default();
    let mut strings = Vec::new();
    batches.for_each(xml::parse(&batches.outline)?.root(), |node| {
        let string = text_of(node);
        budget.spend(&string)?;
        strings.push(string);
        Ok(())
    })?;
    Ok(strings)
}

fn formats(archive: &mut Archive) -> Result<Vec<String>> {
    let Some(text) = part(archive, "xl/styles.xml")? else { return Ok(Vec::new()) };
    let styles = xml::parse(&text)?;
    let id = |node: Node| attribute(node, "numFmtId")?.parse::<u32>().ok();
    let custom: HashMap<u32, &str> = named(styles.root(), "numFmt")
        .filter_map(|node| id(node).zip(attribute(node, "formatCode")))
        .collect();
    let code = |node: Node| {
        let code =
            id(node).and_then(|id| custom.get(&id).copied().or(ssfmt::format_code_from_id(id)));
        code.filter(|code| code.len() <= MAX_FORMAT_BYTES).unwrap_or("General").to_owned()
    };
    Ok(named(styles.root(), "cellXfs")
        .take(1)
        .flat_map(|list| xml::children(list, "xf"))
        .map(code)
        .collect())
}

fn rows(sheet: &str, shared: &SharedData, budget: &mut Budget) -> Result<Table> {
    let mut table = Table::default();
    let mut line = 0;
    let batches = Batches::new(sheet, "row");
    batches.for_each(xml::parse(&batches.outline)?.root(), |node| {
        line = attribute(node, "r")
            .and_then(|number| number.parse::<u32>().ok())
            .map_or(line + 1, |number| (number as usize).min(MAX_ROW_NUMBER));
        let row = Row::new(line, fields(node, shared, budget)?);
        if row.is_blank() {
            return Ok(());
        }
        if is_set(node, "hidden") {
            table.warnings.push(sheets::hidden_row(&row));
        } else {
            table.rows.push(row);
        }
        Ok(())
    })?;
    Ok(table)
}

fn fields(row: Node, shared: &SharedData, budget: &mut Budget) -> Result<Vec<String>> {
    let mut fields = Vec::new();
    let mut next_column = 0;
    for cell in xml::children(row, "c") {
        let column = attribute(cell, "r").and_then(column_of).unwrap_or(next_column);
        next_column = column + 1;
        let text = shown(cell, shared);
        if !text.is_empty() {
            budget.spend(&text)?;
        }
        if !text.trim().is_empty() && column < MAX_COLUMNS {
            fields.resize(fields.len().max(column + 1), String::new());
            fields[column] = text;
        }
    }
    Ok(fields)
}

/// The column, from 0, of a place such as `B7`.
fn column_of(place: &str) -> Option<usize> {
    let letters = place.bytes().take_while(u8::is_ascii_uppercase).take(4);
    letters
        .fold(0_usize, |column, letter| 26 * column + usize::from(letter - b'A') + 1)
        .checked_sub(1)
}

fn shown(cell: Node, shared: &SharedData) -> String {
    let value = xml::child(cell, "v").and_then(|node| node.text()).unwrap_or_default();
    let listed =
        |list: &[String], index: &str| list.get(index.trim().parse::<usize>().ok()?).cloned();
    match (attribute(cell, "t").unwrap_or("n"), value.trim().parse::<f64>()) {
        ("s", _) => listed(&shared.strings, value).unwrap_or_default(),
        ("inlineStr", _) => xml::child(cell, "is").map(text_of).unwrap_or_default(),
        ("b", _) => if value == "1" { "TRUE" } else { "FALSE" }.into(),
        ("n", Ok(number)) if number.abs() < MAX_FORMATTED => {
            let code = attribute(cell, "s").and_then(|style| listed(&shared.formats, style));
            let text = ssfmt::format(number, code.as_deref().unwrap_or("General"), &shared.options);
            text.ok().filter(|text| !text.is_empty()).unwrap_or(value.into())
        }
        _ => value.into(),
    }
}
