//! LibreOffice's .ods. A cell holds its text as it is shown.

use super::count;
use super::styles::{Styles, style_of};
use super::tables::is_cell;
use super::text::{Reader, is_drawing};
use crate::archive::Archive;
use crate::error::Result;
use crate::words::lesson::found::Found;
use crate::words::lesson::office::batches::Batches;
use crate::words::lesson::office::budget::Budget;
use crate::words::lesson::office::content::{Paragraph, flatten};
use crate::words::lesson::office::grid::{Grid, MAX_ROW_NUMBER, Merge};
use crate::words::lesson::office::losses::{Loss, Losses};
use crate::words::lesson::office::package::part;
use crate::words::lesson::office::sheets::{self, Tab};
use crate::words::lesson::office::style::Style;
use crate::words::lesson::table::{MAX_COLUMNS, Row, Table};
use crate::xml::{self, Node, attribute};

pub struct Spreadsheet<'a> {
    pub tabs: Vec<Tab>,
    batches: Batches<'a>,
    styles: Styles,
}

impl<'a> Spreadsheet<'a> {
    /// The spreadsheet in a file's content, unless the file is of another kind.
    pub fn new(archive: &mut Archive, content: &'a str) -> Result<Option<Self>> {
        let batches = Batches::new(content, "table-row");
        let outline = xml::parse(&batches.outline)?;
        let Some(book) = xml::descendants(outline.root(), "spreadsheet").next() else {
            return Ok(None);
        };
        let styles = Styles::new(archive, outline.root())?;
        let settings = part(archive, "settings.xml")?;
        let settings = settings.as_deref().and_then(|text| xml::parse(text).ok());
        let active = settings.as_ref().and_then(|settings| {
            settings
                .descendants()
                .find(|node| attribute(*node, "name") == Some("ActiveTable"))?
                .text()
        });
        let tab = |table: Node| {
            let name = attribute(table, "name").unwrap_or_default();
            let hidden = style_of(table, &styles.tables).is_hidden();
            Tab { name: name.into(), hidden, open: Some(name) == active }
        };
        let tabs = xml::children(book, "table").map(tab).collect();
        Ok(Some(Self { tabs, batches, styles }))
    }

    pub fn read(&self, sheet: Option<&str>) -> Result<Table> {
        let outline = xml::parse(&self.batches.outline)?;
        let book = xml::descendants(outline.root(), "spreadsheet").take(1);
        let tables: Vec<Node> = book.flat_map(|book| xml::children(book, "table")).collect();
        let mut budget = Budget::default();
        sheets::choose(&self.tabs, sheet, |at| {
            let mut sheet = Sheet {
                grid: Grid::new(&self.tabs[at].name),
                reader: Reader::new(&self.styles, &mut budget),
                styles: &self.styles,
                column_styles: Vec::new(),
                line: 1,
            };
            xml::descendants(tables[at], "table-column").for_each(|node| sheet.add_columns(node));
            for drawing in xml::children(tables[at], "shapes").flat_map(|shapes| shapes.children())
            {
                sheet.add_drawing(drawing, None)?;
            }
            self.batches.for_each(tables[at], |row| sheet.add_rows(row))?;
            Ok(sheet.grid.finish())
        })
    }
}

/// A sheet that is being read.
struct Sheet<'a> {
    grid: Grid,
    reader: Reader<'a>,
    styles: &'a Styles,
    /// For each column, the style of the cells that name none.
    column_styles: Vec<&'a str>,
    line: usize,
}

impl<'a> Sheet<'a> {
    fn add_columns(&mut self, node: Node<'a, '_>) {
        let start = self.column_styles.len();
        let end = start + count(node, "number-columns-repeated").min(MAX_COLUMNS - start);
        self.column_styles
            .resize(end, attribute(node, "default-cell-style-name").unwrap_or_default());
        if is_hidden(node) {
            self.grid.hide_columns(start..end);
        }
    }

    /// Adds a row, as many times as it is repeated.
    fn add_rows(&mut self, node: Node) -> Result<()> {
        let mut losses = Losses::default();
        let row = Row::new(self.line, self.fields(node, &mut losses)?);
        let repeats = count(node, "number-rows-repeated");
        // A sheet often ends with one blank row repeated a million times.
        let copies = if row.is_blank() { 1 } else { repeats };
        for (copy, row) in std::iter::repeat_n(row, copies).enumerate() {
            // The first copy's cells were counted as they were read.
            if copy > 0 {
                row.fields.iter().try_for_each(|field| self.reader.budget.spend(field))?;
            }
            let row = Row { line: self.line + copy, ..row };
            if is_hidden(node) {
                self.grid.add_hidden_row(row);
            } else {
                self.grid.add_row(row, std::mem::take(&mut losses), self.reader.budget)?;
            }
        }
        self.line = self.line.saturating_add(repeats).min(MAX_ROW_NUMBER);
        Ok(())
    }

    fn fields(&mut self, row: Node, losses: &mut Losses) -> Result<Vec<String>> {
        let mut fields = Vec::new();
        let mut column = 0;
        for cell in row.children().filter(is_cell) {
            if column == MAX_COLUMNS {
                if xml::child(cell, "p").is_some() {
                    losses.kinds.insert(Loss::FarCells);
                }
                continue;
            }
            self.note_merge(cell, column);
            let shown = self.shown(cell, column)?;
            losses.absorb(shown.losses);
            let repeats = count(cell, "number-columns-repeated").min(MAX_COLUMNS - column);
            if !shown.text.is_empty() {
                (0..repeats).try_for_each(|_| self.reader.budget.spend(&shown.text))?;
                fields.resize(column, String::new());
                fields.resize(column + repeats, shown.text);
            }
            column += repeats;
        }
        Ok(fields)
    }

    fn note_merge(&mut self, cell: Node, column: usize) {
        let height = count(cell, "number-rows-spanned");
        let width = count(cell, "number-columns-spanned");
        if height > 1 || width > 1 {
            let lines = self.line..self.line.saturating_add(height);
            self.grid.merge(Merge { lines, columns: column..column.saturating_add(width) });
        }
    }

    fn shown(&mut self, cell: Node, column: usize) -> Result<Paragraph> {
        let column_style = self.column_styles.get(column).copied();
        let style_name = attribute(cell, "style-name").or(column_style).unwrap_or_default();
        let style = Style {
            hidden: None,
            ..self.styles.cells.get(style_name).copied().unwrap_or_default()
        };
        let mut items = Vec::new();
        for node in cell.children().filter(Node::is_element) {
            if is_drawing(&node) || node.tag_name().name() == "a" {
                self.add_drawing(node, Some(column))?;
            } else if cell.tag_name().name() == "table-cell" {
                self.reader.read_item(node, style, &mut items)?;
            }
        }
        let mut shown = flatten(items);
        if let Some(value) = attribute(cell, "date-value")
            && !self.styles.fixed_dates.contains(style_name)
            && let Some(text) = year_first(&shown.text, value)
        {
            shown.text = text;
        }
        Ok(shown)
    }

    /// Takes something that floats above the cells. It has a column if it is anchored to one of them.
    fn add_drawing(&mut self, node: Node, column: Option<usize>) -> Result<()> {
        let mut items = Vec::new();
        self.reader.read_item(node, Style::default(), &mut items)?;
        let Paragraph { text, losses, .. } = flatten(items);
        if !text.trim().is_empty() {
            self.grid.add_text_box(&text);
        }
        let line = if column.is_some() { self.line } else { 0 };
        for picture in losses.pictures {
            self.grid.add_picture(Found { line, column, ..picture });
        }
        losses.kinds.into_iter().for_each(|loss| self.grid.add_floating(loss));
        Ok(())
    }
}

fn is_hidden(row_or_column: Node) -> bool {
    attribute(row_or_column, "visibility").is_some_and(|state| state != "visible")
}

/// A text that starts with a date in figures, such as `11/09/89`, with the date from `value`.
fn year_first(shown: &str, value: &str) -> Option<String> {
    let (date, time) = shown.split_at(shown.find(' ').unwrap_or(shown.len()));
    let is_number = |part: &str| part.parse::<u16>().is_ok();
    let is_in_figures = date.split(['/', '.', '-']).map(is_number).eq([true; 3]);
    is_in_figures.then(|| value.split('T').take(1).chain([time]).collect())
}
