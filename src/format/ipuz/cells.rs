//! The `puzzle`, `solution` and `saved` grids.

use serde_json::Value;

use super::{count, list, one_or_many, scalar};
use crate::error::{Result, fail};
use crate::format::{Parsed, html};
use crate::puzzle::{Draft, Grid, Kind, Pos};
use crate::solve::Square;

/// Texts in a style are copied to each cell that names it, so they must be short.
const MAX_STYLE_TEXT: usize = 400;

/// The texts that stand for a block and for an empty cell.
struct Markers {
    block: String,
    empty: String,
}

impl Markers {
    /// The texts of a `solution` or `saved` cell, without markers. Most cells have one.
    fn texts(&self, cell: &Value, zero_is_text: bool) -> Vec<String> {
        let cell = cell.get("value").unwrap_or(cell);
        let values = match cell {
            Value::Object(_) => vec![&cell["Across"], &cell["Down"]],
            _ => one_or_many(cell).iter().collect(),
        };
        let is_text = |value: &&Value| zero_is_text && value.as_str() == Some("0");
        let is_marker =
            |text: &String| [&self.block, &self.empty].contains(&text) || text.trim().is_empty();
        let mut texts: Vec<String> = values
            .iter()
            .filter_map(|v| scalar(v).filter(|text| is_text(v) || !is_marker(text)))
            .collect();
        texts.dedup();
        texts
    }
}

pub fn read(root: &Value) -> Result<Parsed> {
    let rows = list(&root["puzzle"]);
    if rows.is_empty() {
        fail!(Unsupported, "this JSON is not an ipuz crossword: it has no \"puzzle\" grid");
    }
    let width = count(&root["dimensions"]["width"]).unwrap_or(list(&rows[0]).len());
    let height = count(&root["dimensions"]["height"]).unwrap_or(rows.len());
    let mut parsed = Parsed::new(Draft::new(Grid::new(width, height)?));
    for key in ["puzzle", "solution"].into_iter().filter(|key| !list(&root[key]).is_empty()) {
        let rows = list(&root[key]);
        if rows.len() != height {
            fail!(Malformed, "\"{key}\" has {} rows, but the height is {height}", rows.len());
        } else if let Some(row) = rows.iter().position(|row| list(row).len() != width) {
            let cells = list(&rows[row]).len();
            fail!(
                Malformed,
                "row {} of \"{key}\" has {cells} cells, but the width is {width}",
                row + 1
            );
        }
    }
    let marker = |key: &str, default: &str| scalar(&root[key]).unwrap_or(default.into());
    let markers = Markers { block: marker("block", "#"), empty: marker("empty", "0") };
    let at = |key: &str, pos: Pos| &root[key][pos.row][pos.col];

    let grid = &mut parsed.draft.grid;
    for pos in grid.positions() {
        let value = at("puzzle", pos);
        let own = if value.is_object() { value.get("cell") } else { Some(value) };
        let solved = at("solution", pos);
        let is_block = |value: &Value| scalar(value).as_ref() == Some(&markers.block);
        let cell = &mut grid[pos];
        if own.is_some_and(Value::is_null) {
            cell.kind = Kind::Void;
        } else if own.is_some_and(is_block) || is_block(solved.get("value").unwrap_or(solved)) {
            cell.kind = Kind::Block;
        }
        cell.label = own.and_then(scalar).filter(|label| *label != markers.empty && cell.is_open());
        cell.given = markers.texts(&value["value"], true).into_iter().next();
        let style = value["style"].as_str().map_or(&value["style"], |name| &root["styles"][name]);
        apply_style(style, grid, pos);
    }

    // An export of an unfilled grid repeats the numbers where the answers should be.
    let echoes =
        |pos: Pos| markers.texts(at("solution", pos), false).first() == grid[pos].label.as_ref();
    let blank = |pos: Pos| markers.texts(at("solution", pos), false).is_empty();
    let has_answers = !grid.open().all(|pos| echoes(pos) || blank(pos));
    // A "0" among letters is an answer, even if the file forgot to redefine "empty".
    let zero_is_text = markers.empty == "0"
        && 2 * grid.open().filter(|&pos| blank(pos)).count() < grid.open().count();
    for pos in grid.positions() {
        let mut answers =
            markers.texts(at("solution", pos), zero_is_text).into_iter().filter(|_| has_answers);
        grid[pos].answer = answers.next();
        grid[pos].alternatives = answers.collect();
        if let Some(text) = markers.texts(at("saved", pos), false).into_iter().next() {
            parsed.progress.set(pos, Square { text, ..Square::default() });
        }
    }
    if rows.iter().flat_map(list).any(|cell| !cell["style"]["imagebg"].is_null()) {
        parsed.warn("the pictures in the grid cannot be shown, and were left out");
    }
    Ok(parsed)
}

fn apply_style(style: &Value, grid: &mut Grid, pos: Pos) {
    let text = |value: &Value| match value.as_str() {
        Some(text) if text.len() > MAX_STYLE_TEXT => None,
        _ => scalar(value),
    };
    for side in text(&style["barred"]).unwrap_or_default().to_uppercase().chars() {
        match side {
            'T' => grid.bar_above(pos),
            'L' => grid.bar_left(pos),
            'R' => grid[pos].bar_right = true,
            'B' => grid[pos].bar_below = true,
            _ => {}
        }
    }
    let cell = &mut grid[pos];
    cell.circled = style["shapebg"].is_string();
    cell.shade = match &style["color"] {
        // A number picks from the program's own palette, in which 0 is no colour.
        Value::Number(index) => (index.as_u64() != Some(0)).then_some(html::GREY),
        colour => text(colour).and_then(|colour| html::shade(&colour)),
    };
    if style["highlight"] == true {
        cell.shade.get_or_insert(html::GREY);
    }
    let mut marks = ["TL", "TR", "BR", "BL"].map(|corner| text(&style["mark"][corner]));
    cell.label = cell.label.take().or_else(|| marks[0].take());
    cell.mark = marks.into_iter().flatten().next();
}
