//! How each style of cell shows its value.

use std::collections::HashMap;

use super::strings::font_style;
use crate::error::Result;
use crate::words::lesson::office::style::Style;
use crate::xml::{self, Node, attribute};

/// Excel's own limit on the length of a number format.
const MAX_FORMAT_BYTES: usize = 255;
/// The format by which people hide a cell's value.
const HIDING_FORMAT: &str = ";;;";
const GENERAL: &str = "General";
const DATE: &str = "yyyy-mm-dd";
const DATE_AND_TIME: &str = "yyyy-mm-dd h:mm";

pub struct CellFormat {
    pub number_format: String,
    pub style: Style,
}

pub fn read(text: &str) -> Result<Vec<CellFormat>> {
    let styles = xml::parse(text)?;
    let listed = |list, item| {
        xml::descendants(styles.root(), list)
            .take(1)
            .flat_map(move |list| xml::children(list, item))
    };
    let number = |node: Node, name| attribute(node, name)?.parse::<u32>().ok();
    let custom: HashMap<u32, &str> = listed("numFmts", "numFmt")
        .filter_map(|node| number(node, "numFmtId").zip(attribute(node, "formatCode")))
        .collect();
    let fonts: Vec<Style> = listed("fonts", "font").map(font_style).collect();
    let format = |node: Node| {
        let code =
            number(node, "numFmtId").and_then(|id| custom.get(&id).copied().or(built_in(id)));
        let code = code.filter(|code| code.len() <= MAX_FORMAT_BYTES).unwrap_or(GENERAL);
        let font = number(node, "fontId").and_then(|id| fonts.get(id as usize).copied());
        let style = Style { hidden: Some(code == HIDING_FORMAT), ..font.unwrap_or_default() };
        CellFormat { number_format: code.into(), style }
    };
    Ok(listed("cellXfs", "xf").map(format).collect())
}

/// Some built-in formats follow the computer's own settings, which the file does not give. Those
/// dates are written year first, which is read alike everywhere.
fn built_in(id: u32) -> Option<&'static str> {
    match id {
        // All but the first are the dates of East Asia and Thailand.
        14 | 27..=31 | 36 | 50..=58 | 71..=74 | 81 => Some(DATE),
        22 | 77 => Some(DATE_AND_TIME),
        32..=35 | 75 | 76 => Some("h:mm"),
        _ => ssfmt::format_code_from_id(id),
    }
}
