//! Choosing the part of a document that holds its list.

use super::document::{Block, Document};
use crate::notice::{Code, argument};
use crate::words::lesson::table::{Row, Source, Table};

/// A document's tables if they have columns, and else all its text.
pub fn into_source(document: Document) -> Source {
    let wide_rows = |block: &Block| match block {
        Block::Table(rows) => rows.iter().filter(|cells| cells.len() > 1).count(),
        _ => 0,
    };
    if document.blocks.iter().map(wide_rows).sum::<usize>() < 2 {
        let lines = |block: Block| match block {
            Block::Heading(text) | Block::Paragraph(text) => text + "\n",
            Block::Table(rows) => rows.iter().map(|cells| cells.join("\t") + "\n").collect(),
        };
        return Source::Text(document.blocks.into_iter().map(lines).collect());
    }
    let mut table = Table { warnings: document.warnings, ..Table::default() };
    for block in document.blocks {
        match block {
            Block::Table(rows) => {
                for cells in rows {
                    table.rows.push(Row::new(table.rows.len() + 1, cells));
                }
            }
            Block::Heading(text) | Block::Paragraph(text) => {
                if !text.contains(char::is_alphanumeric) {
                    continue;
                }
                if table.rows.is_empty() && table.title.is_empty() {
                    table.title = text;
                } else {
                    table.warnings.push(Code::OutsideTable { text: argument(&text) }.into());
                }
            }
        }
    }
    Source::Table(table)
}
