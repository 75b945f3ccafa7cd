//! Laying a document's content out as a flat run of paragraphs and tables.

use super::budget::Budget;
use super::columns::Columns;
use super::content::{Cell, Item, Paragraph, flatten};
use super::descriptions;
use super::document::{Block, Document};
use super::losses::{Loss, Losses};
use super::style::Rank;
use crate::error::Result;
use crate::notice::argument;
use crate::words::lesson::found::Found;
use crate::words::lesson::table::MAX_COLUMNS;

/// Markdown's deepest heading.
const MAX_LEVEL: usize = 6;

pub fn lay_out(items: Vec<Item>) -> Result<Document> {
    let mut layout = Layout::default();
    layout.add_items(items)?;
    Ok(layout.document)
}

#[derive(Default)]
struct Layout {
    document: Document,
    /// The start of the latest text, by which a notice tells where it is.
    latest_text: String,
    budget: Budget,
    /// The paragraphs and rows so far.
    count: usize,
    /// The images of the table that is being laid out. The line of each is its row's index there.
    table_images: Vec<Found>,
}

impl Layout {
    fn add_items(&mut self, items: Vec<Item>) -> Result<()> {
        for item in items {
            match item {
                Item::Paragraph(paragraph) => self.add_paragraph(paragraph),
                Item::Table(rows) => self.add_table(rows)?,
            }
        }
        Ok(())
    }

    fn add_paragraph(&mut self, paragraph: Paragraph) {
        let Paragraph { text, bold, rank, list_depth, mut losses } = paragraph;
        let images = losses.take_images();
        let is_all_hidden = text.is_empty() && !losses.hidden_text.is_empty();
        self.name_losses(losses, &text);
        let images: Vec<Found> =
            images.into_iter().map(|image| self.placed(image, self.count, &[&text])).collect();
        self.document.pictures.extend(images);
        let blocks = self.document.blocks.len();
        let level = match rank {
            Rank::Body => None,
            Rank::Title => Some(1),
            Rank::Heading(level) => Some((usize::from(level) + 1).min(MAX_LEVEL)),
        };
        if let Some(level) = level
            && !text.trim().is_empty()
        {
            self.document.blocks.push(Block::Heading { text, level });
        } else if !is_all_hidden {
            self.document.blocks.push(Block::Paragraph { text, bold, list_depth });
        }
        self.count += self.document.blocks.len() - blocks;
    }

    /// An image with its place, and with its description only if that gives no text beside it away.
    fn placed(&self, image: Found, line: usize, beside: &[&str]) -> Found {
        let description = descriptions::usable(&image.description, beside).unwrap_or_default();
        Found { line, description, near: Some(self.latest_text.clone()), ..image }
    }

    fn add_table(&mut self, rows: Vec<Vec<Cell>>) -> Result<()> {
        let columns = Columns::of(&rows);
        let frames = frame_rows(&rows);
        let has_bold_header = matches!(&rows[..], [first, second, ..] if is_bold(first) && !is_bold(second))
            && !frames.contains(&true);
        let mut table: Vec<Vec<String>> = Vec::new();
        for (cells, is_frame) in rows.into_iter().zip(frames) {
            if is_frame {
                self.push_table(std::mem::take(&mut table))?;
                for mut cell in cells {
                    // Word must end a cell with a paragraph, even after a table. That is no gap.
                    cell.items.pop_if(|item| is_empty_paragraph(item));
                    self.add_items(cell.items)?;
                }
            } else {
                let above = table.last().map_or(&[][..], Vec::as_slice);
                table.push(self.row(cells, &columns, above, table.len())?);
            }
        }
        let first_new = self.document.blocks.len();
        self.push_table(table)?;
        if let Some(Block::Table { has_bold_header: flag, .. }) =
            self.document.blocks.get_mut(first_new)
        {
            *flag = has_bold_header;
        }
        Ok(())
    }

    fn push_table(&mut self, mut rows: Vec<Vec<String>>) -> Result<()> {
        let images = std::mem::take(&mut self.table_images);
        // A table with no text is a grid to write in, or is all hidden.
        if rows.iter().flatten().all(|text| text.trim().is_empty()) {
            let text = images.into_iter().find_map(|image| image.near);
            self.document.warnings.extend(text.map(|text| Loss::Picture.code(&text).into()));
            return Ok(());
        }
        let start = self.count;
        self.document
            .pictures
            .extend(images.into_iter().map(|it| Found { line: start + it.line, ..it }));
        self.count += rows.len();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        for row in &mut rows {
            (row.len()..width).try_for_each(|_| self.budget.spend(""))?;
            row.resize(width, String::new());
        }
        match self.document.blocks.last_mut() {
            // A list may be made of a little table for each word.
            Some(Block::Table { rows: above, .. })
                if rows.len() == 1 && above[0].len() == width =>
            {
                above.append(&mut rows);
            }
            _ => self.document.blocks.push(Block::Table { rows, has_bold_header: false }),
        }
        Ok(())
    }

    fn row(
        &mut self,
        cells: Vec<Cell>,
        columns: &Columns,
        above: &[String],
        index: usize,
    ) -> Result<Vec<String>> {
        let places = columns.of_row(&cells);
        // A merged cell belongs to each row beside it, but makes no row by itself.
        let has_own_content = cells.iter().any(|cell| !cell.items.iter().all(is_empty_paragraph));
        let mut row: Vec<Paragraph> = Vec::new();
        for (cell, column) in cells.into_iter().zip(places).filter(|&(_, at)| at < MAX_COLUMNS) {
            row.resize_with(row.len().max(column + 1), Paragraph::default);
            if !cell.continues_above {
                row[column] = flatten(cell.items);
            } else if has_own_content && let Some(text) = above.get(column) {
                row[column].text.clone_from(text);
            }
        }
        let images: Vec<Vec<Found>> =
            row.iter_mut().map(|cell| cell.losses.take_images()).collect();
        (0..row.len()).for_each(|column| describe_picture(&mut row, column));
        let near = filled_texts(&row).join(", ");
        let mut losses = Losses::default();
        let mut texts = Vec::new();
        for cell in row {
            self.budget.spend(&cell.text)?;
            losses.absorb(cell.losses);
            texts.push(cell.text);
        }
        self.name_losses(losses, &near);
        let beside: Vec<&str> =
            texts.iter().map(|text| text.trim()).filter(|text| !text.is_empty()).collect();
        for (column, images) in images.into_iter().enumerate() {
            for image in images {
                self.table_images
                    .push(Found { column: Some(column), ..self.placed(image, index, &beside) });
            }
        }
        Ok(texts)
    }

    fn name_losses(&mut self, losses: Losses, text: &str) {
        if !text.trim().is_empty() {
            self.latest_text = argument(text.trim());
        }
        self.document.warnings.extend(losses.codes(&self.latest_text).into_iter().map(Into::into));
    }
}

fn filled_texts(row: &[Paragraph]) -> Vec<&str> {
    row.iter().map(|cell| cell.text.trim()).filter(|text| !text.is_empty()).collect()
}

/// Puts a shape's description in its place, if the shape is all that the cell has.
fn describe_picture(row: &mut [Paragraph], column: usize) {
    let cell = &row[column];
    let [Found { description, .. }] = &cell.losses.pictures[..] else { return };
    let others = filled_texts(row);
    // With no word beside it, the description of an ornament would be taken for a word.
    if !cell.text.trim().is_empty() || !cell.losses.kinds.is_empty() || others.is_empty() {
        return;
    }
    if let Some(text) = descriptions::usable(description, &others) {
        let cell = &mut row[column];
        cell.text = text;
        cell.losses.pictures.clear();
        cell.losses.kinds.insert(Loss::DescribedPicture);
    }
}

fn is_empty_paragraph(item: &Item) -> bool {
    matches!(item, Item::Paragraph(paragraph) if paragraph.text.trim().is_empty() && paragraph.losses.is_empty())
}

/// Whether all the text of a row is in bold.
fn is_bold(cells: &[Cell]) -> bool {
    let mut items = cells.iter().flat_map(|cell| &cell.items);
    items.all(|item| matches!(item, Item::Paragraph(it) if it.bold.start_length == it.text.len()))
}

/// The rows of the longest table in a cell.
fn inner_rows(cell: &Cell) -> usize {
    let rows = |item: &Item| if let Item::Table(rows) = item { rows.len() } else { 0 };
    cell.items.iter().map(rows).max().unwrap_or(0)
}

/// Whether a cell has text, and no table.
fn is_plain(cell: &Cell) -> bool {
    let has_text = |item: &Item| matches!(item, Item::Paragraph(paragraph) if !paragraph.text.trim().is_empty());
    inner_rows(cell) == 0 && cell.items.iter().any(has_text)
}

/// For each row, whether it only arranges the page, so that its cells are read one after another.
///
/// That is so of a table of one cell. It is so of a row that holds a table, unless that stands
/// beside a word as its clue would.
fn frame_rows(rows: &[Vec<Cell>]) -> Vec<bool> {
    if matches!(rows, [cells] if cells.len() == 1) {
        return vec![true];
    }
    let is_entry = |cells: &&Vec<Cell>| cells.len() > 1 && cells.iter().any(is_plain);
    let is_list = rows.iter().filter(is_entry).count() > 1;
    let is_frame = |cells: &Vec<Cell>| match cells.iter().map(inner_rows).max().unwrap_or(0) {
        0 => false,
        1 => !is_entry(&cells),
        _ => !is_entry(&cells) || !is_list,
    };
    rows.iter().map(is_frame).collect()
}
