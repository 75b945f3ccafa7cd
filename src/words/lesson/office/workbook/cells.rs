//! What one cell of a workbook shows.

use super::formats::CellFormat;
use super::strings::{CellString, unescape};
use crate::words::lesson::found::Found;
use crate::words::lesson::office::content::{Paragraph, ParagraphBuilder};
use crate::words::lesson::office::losses::Loss;
use crate::xml::{self, Node, attribute};

/// Excel keeps 15 digits, so a number this large is left as the file writes it.
const MAX_FORMATTED: f64 = 1e15;
/// The formulas by which Excel, Google Sheets and WPS put a picture in a cell.
const PICTURE_FORMULAS: [&str; 2] = ["IMAGE(", "DISPIMG("];

/// What the cells of all sheets refer to.
pub struct SharedData {
    pub strings: Vec<CellString>,
    pub formats: Vec<CellFormat>,
    /// The files of the pictures that are placed in cells.
    pub pictures: Vec<String>,
    pub options: ssfmt::FormatOptions,
}

fn listed<'a, T>(list: &'a [T], index: &str) -> Option<&'a T> {
    list.get(index.trim().parse::<usize>().ok()?)
}

pub fn shown(cell: Node, shared: &SharedData) -> Paragraph {
    let value = xml::child(cell, "v").and_then(|node| node.text()).unwrap_or_default();
    let format = attribute(cell, "s").and_then(|index| listed(&shared.formats, index));
    let style = format.map(|format| format.style).unwrap_or_default();
    let mut text = ParagraphBuilder::default();
    match attribute(cell, "t").unwrap_or("n") {
        "s" => {
            return listed(&shared.strings, value)
                .map(|string| string.shown(style))
                .unwrap_or_default();
        }
        "inlineStr" => return CellString::new(xml::child(cell, "is").unwrap_or(cell)).shown(style),
        _ if is_picture(cell, value) => {
            let number = attribute(cell, "vm").and_then(|number| number.parse::<usize>().ok());
            let file = number.and_then(|number| shared.pictures.get(number.checked_sub(1)?));
            text.push_picture(Found::named(file.map_or("", String::as_str), 0), style);
        }
        _ if is_uncalculated(cell, value) => {
            let mut nothing = Paragraph::default();
            nothing.losses.kinds.insert(Loss::Formula);
            return nothing;
        }
        "b" => text.push(if matches!(value, "1" | "true") { "TRUE" } else { "FALSE" }, style),
        "n" => text.push(&formatted(value, format, shared).unwrap_or_else(|| value.into()), style),
        "d" => text.push(&written_date(value), style),
        _ => text.push(&unescape(value), style),
    }
    text.into_paragraph()
}

fn formatted(value: &str, format: Option<&CellFormat>, shared: &SharedData) -> Option<String> {
    let number = value.trim().parse::<f64>().ok().filter(|number| number.abs() < MAX_FORMATTED)?;
    let code = format.map_or("General", |format| &format.number_format);
    ssfmt::format(number, code, &shared.options).ok().filter(|text| !text.is_empty())
}

/// The Strict format writes a date as `1989-11-09T00:00:00`, and not as a number.
fn written_date(value: &str) -> String {
    match value.split_once('T') {
        Some((date, time)) if !time.contains(|c| ('1'..='9').contains(&c)) => date.into(),
        _ => value.replace('T', " "),
    }
}

/// For older programs, Excel writes a picture in a cell as an error with a note beside it.
fn is_picture(cell: Node, value: &str) -> bool {
    let formula = xml::child(cell, "f").and_then(|node| node.text()).unwrap_or_default();
    let formula = formula.trim_start_matches("_xlfn.");
    value == "#VALUE!" && attribute(cell, "vm").is_some()
        || PICTURE_FORMULAS.iter().any(|name| formula.starts_with(name))
}

/// Some programs write a formula without working it out. One that gave an empty text says so.
fn is_uncalculated(cell: Node, value: &str) -> bool {
    value.is_empty() && xml::child(cell, "f").is_some() && attribute(cell, "t") != Some("str")
}
