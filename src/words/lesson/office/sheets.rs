//! Choosing a spreadsheet's sheet.

use crate::error::{Result, fail, quote};
use crate::notice::{Code, Notice, argument};
use crate::words::lesson::table::{Row, Table};

/// The sheets that are looked through for a list.
const MAX_SHEETS: usize = 10;
/// The most sheets that a message names.
const MAX_NAMED_SHEETS: usize = 30;
/// The most rows that a cover sheet has.
const MAX_COVER_ROWS: usize = 3;

pub struct Tab {
    pub name: String,
    pub hidden: bool,
    /// Whether it was open when the file was saved.
    pub open: bool,
}

/// The sheet that is `wanted`, else the open one, else the first visible one that has a list.
pub fn choose(
    tabs: &[Tab],
    wanted: Option<&str>,
    mut read: impl FnMut(usize) -> Result<Table>,
) -> Result<Table> {
    let sheets = || tabs.iter().filter(|tab| !tab.hidden).map(|tab| tab.name.clone()).collect();
    let mut read =
        |at: usize| Ok(Table { sheet: Some(tabs[at].name.clone()), sheets: sheets(), ..read(at)? });
    if let Some(wanted) = wanted {
        let named = tabs
            .iter()
            .position(|tab| tab.name.trim().to_lowercase() == wanted.trim().to_lowercase());
        let numbered = wanted.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let Some(at) = named.or(numbered).filter(|&at| at < tabs.len()) else {
            let names: Vec<String> =
                tabs.iter().take(MAX_NAMED_SHEETS).map(|tab| quote(&tab.name)).collect();
            fail!(Malformed, "there is no sheet {}; it has {}", quote(wanted), names.join(", "));
        };
        return read(at);
    }
    let mut order: Vec<usize> = (0..tabs.len()).filter(|&at| !tabs[at].hidden).collect();
    order.sort_by_key(|&at| !tabs[at].open);
    let mut prose = None;
    for &at in order.iter().take(MAX_SHEETS) {
        let table = read(at)?;
        if !is_cover(&table) {
            return Ok(table);
        }
        if prose.is_none() && !table.rows.is_empty() {
            prose = Some(table);
        }
    }
    if prose.is_none() && order.len() > MAX_SHEETS {
        fail!(Limit, "there are no words within the limit of the first {MAX_SHEETS} sheets");
    }
    Ok(prose.unwrap_or_default())
}

/// A cover sheet has a few lines of prose, where a list has two columns or single words.
fn is_cover(table: &Table) -> bool {
    let is_listed = |row: &&Row| row.has_several_fields() || !row.fields.concat().contains(' ');
    table.rows.len() <= MAX_COVER_ROWS
        && 2 * table.rows.iter().filter(is_listed).count() <= table.rows.len()
}

/// The warning for a row that is left out because it is hidden from its owner.
pub fn hidden_row(row: &Row) -> Notice {
    Code::HiddenRow { text: argument(&row.text(",")) }.on_line(row.line)
}
