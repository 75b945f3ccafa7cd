//! A document as its page shows it, whichever program wrote it.

use super::bold::Bold;
use crate::notice::{Code, Notice, argument};
use crate::text::one_line;
use crate::words::lesson::found::Found;

/// The headers and footers that are looked at. A first page and even pages may have their own.
pub const MAX_MARGINS: usize = 6;

/// A part of a document. Automatic list numbers are not in its text. A line break is `\n`, and so
/// is the break between a cell's paragraphs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// A paragraph with a title or heading style, or an outline level.
    Heading {
        text: String,
        /// As in Markdown, with 1 for the title.
        level: usize,
    },
    /// Empty paragraphs are kept, since a gap shows where a title ends.
    Paragraph {
        text: String,
        bold: Bold,
        /// How many automatic lists it is inside.
        list_depth: u8,
    },
    Table {
        /// Rows of cells, all of one length.
        rows: Vec<Vec<String>>,
        /// Whether its first row is in bold, and its second is not.
        has_bold_header: bool,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Document {
    pub blocks: Vec<Block>,
    /// The line of each is the index of its paragraph or row, among all those of the blocks.
    pub pictures: Vec<Found>,
    /// What was left out. Each quotes the text beside it, since a page has no line numbers.
    pub warnings: Vec<Notice>,
}

impl Document {
    /// Names the text of a page's header or footer, unless it is only the page's number.
    pub fn name_margin(&mut self, text: &str) {
        let notice = Code::PageMarginLeftOut { text: argument(&one_line(text)) }.into();
        if text.contains(char::is_alphabetic) && !self.warnings.contains(&notice) {
            self.warnings.push(notice);
        }
    }
}
