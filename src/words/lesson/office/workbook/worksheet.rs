//! One sheet of a workbook.

use super::cells::{SharedData, shown};
use super::{is_set, pictures};
use crate::archive::Archive;
use crate::error::{Result, fail};
use crate::words::lesson::found::Found;
use crate::words::lesson::office::batches::Batches;
use crate::words::lesson::office::budget::Budget;
use crate::words::lesson::office::grid::{Grid, MAX_ROW_NUMBER, Merge};
use crate::words::lesson::office::losses::{Loss, Losses};
use crate::words::lesson::office::package::{Links, linked_part};
use crate::words::lesson::table::{MAX_COLUMNS, Row, Table};
use crate::xml::{self, Node, attribute};

pub fn read(
    archive: &mut Archive,
    path: &str,
    name: &str,
    shared: &SharedData,
    budget: &mut Budget,
) -> Result<Table> {
    let Some(text) = linked_part(archive, path)? else {
        fail!(Truncated, "the workbook is damaged: one of its sheets is missing");
    };
    let batches = Batches::new(&text, "row");
    let outline = xml::parse(&batches.outline)?;
    let named = |name| xml::descendants(outline.root(), name);
    let mut grid = Grid::new(name);
    for columns in named("col").filter(|&columns| is_hidden(columns, "width")) {
        let number = |name| attribute(columns, name)?.parse::<usize>().ok();
        if let Some((first, last)) = number("min").zip(number("max")) {
            grid.hide_columns(first.saturating_sub(1)..last);
        }
    }
    let mut merges: Vec<Merge> = named("mergeCell").filter_map(merge).collect();
    merges.sort_by_key(|merge| std::cmp::Reverse(merge.lines.start));

    let mut line = 0;
    batches.for_each(outline.root(), |node| {
        line = attribute(node, "r").and_then(line_of).unwrap_or(line + 1);
        while let Some(merge) = merges.pop_if(|merge| merge.lines.start <= line) {
            grid.merge(merge);
        }
        let mut losses = Losses::default();
        let row = Row::new(line, fields(node, shared, &mut losses, budget)?);
        if is_hidden(node, "ht") {
            grid.add_hidden_row(row);
            return Ok(());
        }
        grid.add_row(row, losses, budget)
    })?;

    if named("oleObjects").next().is_some() {
        grid.add_floating(Loss::Object);
    }
    if let Some(id) = named("drawing").find_map(|drawing| attribute(drawing, "id"))
        && name_drawing(archive, path, id, &mut grid).is_none()
    {
        grid.add_floating(Loss::Object);
    }
    Ok(grid.finish())
}

/// Names what floats above a sheet. A drawing that cannot be read gives `None` and not an error,
/// since the cells do not need it.
fn name_drawing(archive: &mut Archive, sheet_path: &str, id: &str, grid: &mut Grid) -> Option<()> {
    let path = Links::of(archive, sheet_path).ok()?.path_with_id(id)?;
    let drawing = linked_part(archive, &path).ok()??;
    name_drawn(xml::parse(&drawing).ok()?.root(), &Links::of(archive, &path).ok()?, grid);
    Some(())
}

/// Whether a row or a column is hidden, or has been dragged until its `size` is nothing.
fn is_hidden(node: Node, size: &str) -> bool {
    is_set(node, "hidden") || attribute(node, size).is_some_and(|size| size.parse() == Ok(0.0))
}

fn fields(
    row: Node,
    shared: &SharedData,
    losses: &mut Losses,
    budget: &mut Budget,
) -> Result<Vec<String>> {
    let mut fields = Vec::new();
    let mut next_column = 0;
    for cell in xml::children(row, "c") {
        let column = attribute(cell, "r").and_then(column_of).unwrap_or(next_column);
        next_column = column + 1;
        let cell = shown(cell, shared);
        for text in
            [&cell.text, &cell.losses.hidden_text].into_iter().filter(|text| !text.is_empty())
        {
            budget.spend(text)?;
        }
        losses.absorb(cell.losses);
        if cell.text.trim().is_empty() {
            continue;
        } else if column >= MAX_COLUMNS {
            losses.kinds.insert(Loss::FarCells);
        } else {
            fields.resize(fields.len().max(column + 1), String::new());
            fields[column] = cell.text;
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

fn line_of(place: &str) -> Option<usize> {
    let number = place.trim_start_matches(char::is_alphabetic).parse::<u32>().ok()?;
    Some((number as usize).min(MAX_ROW_NUMBER))
}

fn merge(node: Node) -> Option<Merge> {
    let (first, last) = attribute(node, "ref")?.split_once(':')?;
    let lines = line_of(first)?..line_of(last)? + 1;
    Some(Merge { lines, columns: column_of(first)?..column_of(last)? + 1 })
}

fn name_drawn(drawing: Node, links: &Links, grid: &mut Grid) {
    for node in drawing.children() {
        match node.tag_name().name() {
            "pic" => grid.add_picture(pictures::floating(node, links)),
            "chart" => grid.add_floating(Loss::Chart),
            "relIds" => grid.add_floating(Loss::Diagram),
            "sp" => {
                let line = |line| {
                    String::from_iter(xml::descendants(line, "t").filter_map(|run| run.text()))
                };
                let paragraphs =
                    xml::children(node, "txBody").flat_map(|body| xml::children(body, "p"));
                match Vec::from_iter(paragraphs.map(line)).join(" ").trim() {
                    "" => grid.add_picture(Found::default()),
                    text => grid.add_text_box(text),
                }
            }
            // This is a second copy, for older programs.
            "Fallback" => {}
            _ => name_drawn(node, links, grid),
        }
    }
}
