//! The `puzzle`, `solution` and `saved` grids.

use std::collections::HashSet;

use serde_json::Value;

use super::value::{count, list, note_unknown, one_or_many, scalar};
use crate::error::{Result, fail};
use crate::format::{Parsed, html};
use crate::notice::Code;
use crate::puzzle::{Draft, Grid, Kind, Pos};
use crate::solve::Square;

/// Texts in a style are copied to each cell that names it, so they must be short.
const MAX_STYLE_TEXT: usize = 400;
/// What a colour's number picks from. The specification asks only that they differ.
const PALETTE: [[u8; 3]; 8] = [
    html::GREY,
    [0xFF, 0xE0, 0x90],
    [0xB0, 0xD8, 0xFF],
    [0xB8, 0xE8, 0xB0],
    [0xFF, 0xC0, 0xC0],
    [0xD8, 0xC0, 0xF0],
    [0xFF, 0xF8, 0xA0],
    [0xA8, 0xE8, 0xE0],
];
const STYLE_KEYS: &str = "shapebg color highlight barred mark imagebg";

/// The texts that stand for a block and for an empty cell.
struct Markers {
    block: String,
    empty: String,
}

impl Markers {
    /// The texts of a `solution` or `saved` cell, without markers. Most cells have one.
    fn texts(&self, cell: &Value, zero_is_text: bool) -> Vec<String> {
        let cell = cell.get("value").unwrap_or(cell);
        let values: Vec<&Value> = match cell {
            Value::Object(_) => {
                [&cell["Across"], &cell["Down"]].into_iter().flat_map(one_or_many).collect()
            }
            _ => one_or_many(cell).iter().collect(),
        };
        let is_text = |value: &&Value| zero_is_text && value.as_str() == Some("0");
        let is_marker =
            |text: &String| [&self.block, &self.empty].contains(&text) || text.trim().is_empty();
        let mut seen = HashSet::new();
        let texts =
            values.iter().filter_map(|v| scalar(v).filter(|text| is_text(v) || !is_marker(text)));
        texts.filter(|text| seen.insert(text.clone())).collect()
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
    let named = root["styles"].as_object().into_iter().flat_map(|styles| styles.values());
    let styles = rows.iter().flat_map(list).map(|cell| &cell["style"]).chain(named);
    for style in styles.clone() {
        note_unknown(style, STYLE_KEYS, "squares' ", &mut parsed.draft);
        if style["color"].as_u64().is_some_and(|number| number > 0) {
            parsed.draft.leave_out("the numbers of colours (fixed colours are used)");
        }
    }
    if styles.into_iter().any(|style| !style["imagebg"].is_null()) {
        parsed.warn_of_pictures(Code::PicturesInGrid);
    }
    let grid = &mut parsed.draft.grid;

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
        let (cell, solved) = (&mut grid[pos], at("solution", pos));
        let solved = solved.get("value").unwrap_or(solved);
        let is_space = has_answers && solved == " " && markers.empty != " ";
        cell.answer = answers.next().or(is_space.then(|| " ".into()));
        cell.alternatives = answers.collect();
        let down = markers.texts(&solved["Down"], zero_is_text).into_iter().next();
        cell.down = cell.alternatives.iter().position(|text| Some(text) == down.as_ref());
        if let Some(text) = markers.texts(at("saved", pos), false).into_iter().next() {
            parsed.progress.set(pos, Square { text, ..Square::default() });
        }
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
        // The number 0 is no colour.
        Value::Number(number) => {
            let index = number.as_u64().unwrap_or(1).checked_sub(1);
            index.map(|index| PALETTE[(index % PALETTE.len() as u64) as usize])
        }
        colour => text(colour).and_then(|colour| html::shade(&colour)),
    };
    if style["highlight"] == true {
        cell.shade.get_or_insert(html::GREY);
    }
    let mut marks = ["TL", "TR", "BR", "BL"].map(|corner| text(&style["mark"][corner]));
    cell.label = cell.label.take().or_else(|| marks[0].take());
    cell.mark = marks.into_iter().flatten().next();
}
