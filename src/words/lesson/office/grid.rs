//! A sheet's rows as they are shown, with its hidden rows and columns and its merged cells.

use std::ops::Range;

use super::budget::Budget;
use super::descriptions;
use super::losses::{Loss, Losses};
use crate::error::Result;
use crate::notice::{Code, argument};
use crate::words::lesson::found::Found;
use crate::words::lesson::table::{MAX_COLUMNS, Row, Table, column_letters};

/// Rows are numbered no higher than this, whatever a file says, so that counting cannot overflow.
pub const MAX_ROW_NUMBER: usize = 1 << 30;

/// Cells that are merged into one. Lines count from 1, and columns from 0.
pub struct Merge {
    pub lines: Range<usize>,
    pub columns: Range<usize>,
}

/// A merged cell that the rows have reached, with the text of its top left corner.
struct OpenMerge {
    merge: Merge,
    text: String,
}

/// A sheet that is being read, from the top down.
pub struct Grid {
    table: Table,
    /// For each hidden column, the first text that was left out of it.
    hidden_columns: [Option<String>; MAX_COLUMNS],
    /// No two of them share a column.
    merges: Vec<OpenMerge>,
    pictures: usize,
}

impl Grid {
    pub fn new(name: &str) -> Self {
        let table = Table { sheet: Some(name.into()), ..Table::default() };
        let hidden_columns = [const { None }; MAX_COLUMNS];
        Self { table, hidden_columns, merges: Vec::new(), pictures: 0 }
    }

    pub fn hide_columns(&mut self, columns: Range<usize>) {
        for column in within_limit(columns) {
            self.hidden_columns[column] = Some(String::new());
        }
    }

    /// Notes a merged cell, before its first row is added.
    pub fn merge(&mut self, Merge { lines, columns }: Merge) {
        let columns = within_limit(columns);
        if !columns.is_empty() {
            let is_apart =
                |other: &Range<usize>| other.end <= columns.start || columns.end <= other.start;
            self.merges.retain(|open| is_apart(&open.merge.columns));
            self.merges.push(OpenMerge { merge: Merge { lines, columns }, text: String::new() });
        }
    }

    pub fn add_row(&mut self, mut row: Row, losses: Losses, budget: &mut Budget) -> Result<()> {
        self.apply_merges(&mut row, budget)?;
        // The cells are emptied and not removed, so that the other columns keep their letters.
        for (field, hidden) in row.fields.iter_mut().zip(&mut self.hidden_columns) {
            if let Some(first_text) = hidden {
                let text = std::mem::take(field);
                if first_text.is_empty() {
                    *first_text = argument(text.trim());
                }
            }
        }
        while row.fields.pop_if(|field| field.is_empty()).is_some() {}
        if !losses.is_empty() {
            self.name_losses(losses, &row);
        }
        if !row.is_blank() {
            self.table.rows.push(row);
        }
        Ok(())
    }

    pub fn add_hidden_row(&mut self, mut row: Row) {
        if !row.is_blank() {
            let text = argument(&row.text(","));
            self.table.warnings.push(Code::HiddenRow { text }.on_line(row.line));
        }
        // A merged cell that starts in a hidden row is still shown in the rows below.
        self.take_merged_text(&mut row);
    }

    /// Shapes, and pictures that are in no row, get one notice for the whole sheet.
    pub fn add_picture(&mut self, picture: Found) {
        if picture.name.is_empty() || picture.line == 0 {
            self.pictures += 1;
        } else {
            self.table.pictures.push(picture);
        }
    }

    /// Names a chart or the like, which floats above the cells.
    pub fn add_floating(&mut self, loss: Loss) {
        self.table.warnings.push(loss.code("").into());
    }

    pub fn add_text_box(&mut self, text: &str) {
        self.table.warnings.push(Code::NotATerm { text: argument(text.trim()) }.into());
    }

    pub fn finish(mut self) -> Table {
        let Table { rows, pictures, .. } = &mut self.table;
        for picture in pictures {
            let row = rows.binary_search_by_key(&picture.line, |row| row.line).ok();
            let beside = row.map(|at| rows[at].filled()).unwrap_or_default();
            picture.description =
                descriptions::usable(&picture.description, &beside).unwrap_or_default();
        }
        let mut of_whole_sheet = Vec::new();
        for (column, text) in self.hidden_columns.into_iter().enumerate() {
            if let Some(text) = text.filter(|text| !text.is_empty()) {
                let column = column_letters(column);
                of_whole_sheet.push(Code::HiddenColumn { column, text }.into());
            }
        }
        if self.pictures > 0 {
            of_whole_sheet.push(Code::PicturesLeftOut { count: self.pictures }.into());
        }
        // They go first, since only so many notices are shown.
        self.table.warnings.splice(0..0, of_whole_sheet);
        self.table
    }

    fn name_losses(&mut self, mut losses: Losses, row: &Row) {
        for picture in std::mem::take(&mut losses.pictures) {
            self.add_picture(Found { line: row.line, ..picture });
        }
        let codes = losses.codes(&row.text(","));
        self.table.warnings.extend(codes.into_iter().map(|code| code.on_line(row.line)));
    }

    /// Empties the merged cells of a row, keeping the text of those that start in it.
    fn take_merged_text(&mut self, row: &mut Row) {
        self.merges.retain(|open| row.line < open.merge.lines.end);
        for OpenMerge { merge, text } in &mut self.merges {
            for column in merge.columns.start..merge.columns.end.min(row.fields.len()) {
                let field = std::mem::take(&mut row.fields[column]);
                if row.line == merge.lines.start && column == merge.columns.start {
                    *text = field;
                }
            }
        }
    }

    /// Puts each merged cell's text in its first visible column. It belongs to each row beside it,
    /// but makes no row by itself after its first.
    fn apply_merges(&mut self, row: &mut Row, budget: &mut Budget) -> Result<()> {
        if self.merges.is_empty() {
            return Ok(());
        }
        self.take_merged_text(row);
        let starts_here =
            |open: &OpenMerge| open.merge.lines.start == row.line && !open.text.is_empty();
        if row.is_blank() && !self.merges.iter().any(starts_here) {
            return Ok(());
        }
        for OpenMerge { merge, text } in self.merges.iter().filter(|open| !open.text.is_empty()) {
            let visible =
                merge.columns.clone().find(|&column| self.hidden_columns[column].is_none());
            let column = visible.unwrap_or(merge.columns.start);
            if row.line > merge.lines.start {
                budget.spend(text)?;
            }
            row.fields.resize(row.fields.len().max(column + 1), String::new());
            row.fields[column] = text.clone();
        }
        Ok(())
    }
}

fn within_limit(columns: Range<usize>) -> Range<usize> {
    columns.start..columns.end.min(MAX_COLUMNS)
}
