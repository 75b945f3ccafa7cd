//! Sheets as a preview, and as files.

use blanks::construct::sheet::Sheet;
use blanks::format::{self, Format};
use blanks::page::Page;
use blanks::print::{self, Medium};
use blanks::solve::Progress;
use dejavu::sans_condensed::{bold, bold_oblique, oblique, regular};
use serde_json::{Value, json};

use crate::look::{Look, Result};

/// The pages that a preview shows.
const MAX_PAGES: usize = 4;

/// One of the faces that sheets are set in.
pub fn face(index: usize) -> &'static [u8] {
    [regular(), bold(), oblique(), bold_oblique()][index % 4]
}

fn sheets(pages: &[Page]) -> Vec<Sheet> {
    let mut sheets: Vec<Sheet> = pages.iter().filter_map(Page::sheet).cloned().collect();
    for (sheet, letter) in sheets.iter_mut().zip('A'..='Z') {
        sheet.version = (pages.len() > 1).then_some(letter);
    }
    sheets
}

pub fn preview(links: &[String], look: &Look, font: Vec<u8>) -> Result<Value> {
    let (pages, missing) = print::preview(&sheets(&look.pages(links)?), &look.for_print(font)?)?;
    let missing: String = missing.iter().take(20).collect();
    Ok(
        json!({ "pages": pages[..pages.len().min(MAX_PAGES)], "count": pages.len(), "missing": missing }),
    )
}

pub fn download(
    links: &[String],
    look: &Look,
    what: &str,
    font: Vec<u8>,
) -> Result<(Value, Vec<u8>)> {
    let pages = look.pages(links)?;
    let (mut sheets, mut options) = (sheets(&pages), look.for_print(font)?);
    let (bytes, warnings) = match (what, sheets.first()) {
        ("html", _) => (pages[0].to_html().into_bytes(), Vec::new()),
        ("ipuz" | "puz", Some(sheet)) => {
            let format = if what == "puz" { Format::Puz } else { Format::Ipuz };
            let written = format::write(&sheet.puzzle, &Progress::default(), format)?;
            let lost =
                written.losses.iter().map(|loss| format!("this kind of file cannot hold {loss}"));
            (written.bytes, lost.collect())
        }
        _ => {
            options.keys_only = what == "key";
            if what == "png" {
                options.medium = Medium::Png;
                sheets.truncate(1);
            }
            let printed = print::print_sheets(&sheets, &options)?;
            (printed.bytes, printed.warnings)
        }
    };
    Ok((json!({ "warnings": warnings }), bytes))
}
