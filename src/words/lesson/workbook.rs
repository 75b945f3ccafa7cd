//! The rows of an Excel workbook's sheet of words.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};

use super::Row;

use crate::archive::Archive;
use crate::error::{Result, fail, fault};

/// Columns past this are no part of a word list, and a far-off cell must not cost memory.
const MAX_COLUMNS: usize = 64;

/// Cells can share their text and sheets their cells, so a small file can stand for a great deal.
const MAX_CELLS: usize = 1_000_000;
const MAX_TEXT_MIB: usize = 32;
/// The sheets that are looked through for a list.
const MAX_SHEETS: usize = 10;

pub fn rows(bytes: &[u8]) -> Result<Vec<Row>> {
    // The workbook reader sets no limit of its own on what it unpacks.
    let mut archive = Archive::open(bytes)?;
    while archive.next_file()?.is_some() {}

    let broken = |cause| fault!(Unsupported, "this is not a readable .xlsx workbook: {cause}");
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let (mut first, mut cell_count, mut text_bytes) = (Vec::new(), 0, 0);
    for name in workbook.sheet_names().into_iter().take(MAX_SHEETS) {
        let mut rows: Vec<Row> = Vec::new();
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(broken)?;
        while let Some(cell) = cells.next_cell().map_err(broken)? {
            let (row, column) = cell.get_position();
            let (line, column) = (row as usize + 1, column as usize);
            let text = Data::from(cell.get_value().clone()).to_string();
            (cell_count, text_bytes) = (cell_count + 1, text_bytes + text.len());
            if cell_count > MAX_CELLS || text_bytes > MAX_TEXT_MIB << 20 {
                fail!(
                    Limit,
                    "the workbook holds more than the limit of {MAX_CELLS} cells or {MAX_TEXT_MIB} MiB of text"
                );
            }
            if text.trim().is_empty() || column >= MAX_COLUMNS {
                continue;
            }
            let mut row =
                rows.pop_if(|last| last.line == line).unwrap_or(Row::new(line, Vec::new()));
            row.fields.resize(row.fields.len().max(column + 1), String::new());
            row.fields[column] = text;
            rows.push(row);
        }
        // A cover sheet has a few lines of prose, where a list has two columns or single words.
        let is_listed = |row: &&Row| {
            row.fields.iter().filter(|field| !field.is_empty()).count() > 1
                || !row.fields.concat().contains(' ')
        };
        if 2 * rows.iter().filter(is_listed).count() > rows.len() {
            return Ok(rows);
        } else if first.is_empty() {
            first = rows;
        }
    }
    if first.is_empty() && workbook.sheet_names().len() > MAX_SHEETS {
        fail!(Limit, "there are no words within the limit of the first {MAX_SHEETS} sheets");
    }
    Ok(first)
}
