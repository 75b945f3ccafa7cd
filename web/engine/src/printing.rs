//! Sheets as a preview, and as files.

use blanks::construct::sheet::Output;
use blanks::format::{self, Format};
use blanks::print::{self, Medium};
use blanks::solve::Progress;
use dejavu::sans_condensed::{bold, bold_oblique, oblique, regular};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::notices;
use crate::settings::{Result, Settings};

/// The pages that a preview shows.
const MAX_PAGES: usize = 4;
/// The most missing characters that it names.
const MAX_NAMED: usize = 20;

/// What can be downloaded.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Download {
    Pdf,
    Key,
    Png,
    Html,
    Ipuz,
    Puz,
}

/// One of the faces that sheets are set in.
pub fn face(index: usize) -> &'static [u8] {
    [regular(), bold(), oblique(), bold_oblique()][index % 4]
}

/// The first pages as drawings. A kind that is not printed has none.
pub fn preview(links: &[String], settings: &Settings, font: Vec<u8>) -> Result<Value> {
    let sheets = settings.sheets(links)?;
    let (pages, missing) = if sheets[0].kind().activity().can_be(Output::Print) {
        print::preview(&sheets, &settings.for_print(font)?)?
    } else {
        Default::default()
    };
    let missing: String = missing.iter().take(MAX_NAMED).collect();
    let shown = &pages[..pages.len().min(MAX_PAGES)];
    Ok(json!({ "pages": shown, "count": pages.len(), "missing": missing }))
}

/// The reply, and the file's bytes.
pub fn download(
    links: &[String],
    settings: &Settings,
    what: Download,
    font: Vec<u8>,
) -> Result<(Value, Vec<u8>)> {
    let mut sheets = settings.sheets(links)?;
    match what {
        Download::Html => {
            let html = settings.page(links)?.to_html();
            Ok((json!({ "warnings": [], "losses": [] }), html.into_bytes()))
        }
        Download::Ipuz | Download::Puz => {
            let format = if what == Download::Puz { Format::Puz } else { Format::Ipuz };
            let puzzle = sheets[0].to_puzzle(settings.instructions(), settings.language())?;
            let written = format::write(&puzzle, &Progress::default(), format)?;
            Ok((json!({ "warnings": [], "losses": written.losses }), written.bytes))
        }
        Download::Pdf | Download::Key | Download::Png => {
            let mut options = settings.for_print(font)?;
            options.keys_only = what == Download::Key;
            if what == Download::Png {
                options.medium = Medium::Png;
                sheets.truncate(1);
            }
            let printed = print::print_sheets(&sheets, &options)?;
            let warnings = notices::to_json(&printed.warnings);
            Ok((json!({ "warnings": warnings, "losses": [] }), printed.bytes))
        }
    }
}
