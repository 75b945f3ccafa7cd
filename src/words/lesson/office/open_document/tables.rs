//! The tables of a text document.

use std::collections::HashMap;

use super::count;
use crate::error::Result;
use crate::words::lesson::office::budget::Budget;
use crate::words::lesson::office::content::{Cell, Item, charge_cells};
use crate::words::lesson::table::MAX_COLUMNS;
use crate::xml::Node;

/// The lines of a table's grid that are read. A grid may have several for each column.
const MAX_GRID_LINES: usize = 16 * MAX_COLUMNS;

/// A table's rows, from whatever groups they are in.
pub fn row_nodes<'a, 'i>(table: Node<'a, 'i>) -> Vec<Node<'a, 'i>> {
    let rows_in = |child: Node<'a, 'i>| match child.tag_name().name() {
        "table-row" => vec![child],
        "table-rows" | "table-header-rows" | "table-row-group" => row_nodes(child),
        _ => Vec::new(),
    };
    table.children().flat_map(rows_in).collect()
}

pub fn is_cell(node: &Node) -> bool {
    matches!(node.tag_name().name(), "table-cell" | "covered-table-cell")
}

/// A table that is being read, from the top down.
#[derive(Default)]
pub struct TableBuilder {
    pub rows: Vec<Vec<Cell>>,
    /// For each line of the grid, the first row that is below the latest cell to start at it.
    bottoms: HashMap<usize, usize>,
}

/// A cell's element, with what was read from it.
pub struct ReadCell<'a, 'i> {
    pub node: Node<'a, 'i>,
    pub items: Vec<Item>,
}

impl TableBuilder {
    pub fn add_row(&mut self, row: Node, read: Vec<ReadCell>, budget: &mut Budget) -> Result<()> {
        let mut cells = Vec::new();
        let mut start = 0;
        for ReadCell { node, items } in read {
            let end = (start + count(node, "number-columns-repeated").min(MAX_COLUMNS))
                .min(MAX_GRID_LINES);
            if node.tag_name().name() == "table-cell" {
                let bottom = self.rows.len().saturating_add(count(node, "number-rows-spanned"));
                self.bottoms.extend((start..end).map(|line| (line, bottom)));
                let cell = Cell { start, items, continues_above: false };
                for _ in start + 1..end {
                    charge_cells(std::slice::from_ref(&cell), budget)?;
                }
                let copies = std::iter::repeat_n(cell, end - start);
                cells.extend(copies.zip(start..).map(|(cell, start)| Cell { start, ..cell }));
            } else {
                let is_under_cell = |line: &usize| {
                    self.bottoms.get(line).is_some_and(|&bottom| self.rows.len() < bottom)
                };
                let lower_part = |start| Cell { start, items: Vec::new(), continues_above: true };
                for line in (start..end).filter(is_under_cell) {
                    budget.spend("")?;
                    cells.push(lower_part(line));
                }
            }
            start = end;
        }
        let is_empty =
            |item: &Item| matches!(item, Item::Paragraph(paragraph) if paragraph.text.is_empty());
        // A blank row may be repeated a million times, and one copy says as much.
        if !cells.iter().flat_map(|cell| &cell.items).all(is_empty) {
            for _ in 1..count(row, "number-rows-repeated") {
                charge_cells(&cells, budget)?;
                self.rows.push(cells.clone());
            }
        }
        self.rows.push(cells);
        Ok(())
    }
}
