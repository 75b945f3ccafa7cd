//! Running text through columns.

use super::content::{Block, bold};
use super::fonts::BOLD;
use super::page::{Area, Page};
use super::wrap::{LEADING, Lettering, Line};
use crate::puzzle::{Span, Style};

// These lengths are for type of size 1.
/// Enough to part a label from a clue that starts with a number.
const LABEL_GAP: f32 = 0.65;
/// A wider label, such as that of a linked clue, runs in with its text instead of hanging.
const MAX_LABEL_WIDTH: f32 = 2.6;
const HEADING_SIZE: f32 = 1.2;
const SPACE_BEFORE_BLOCK: f32 = 0.8;
const SPACE_BEFORE_CLUE: f32 = 0.22;

/// A block of up to this many lines is kept in one column.
const MAX_UNBROKEN_LINES: usize = 6;
/// A longer one starts only where there is room for this many.
const MIN_FIRST_LINES: usize = 2;
/// A heading is kept with this many of the blocks under it.
const KEPT_WITH_HEADING: usize = 3;

/// A block broken into lines.
struct BrokenBlock<'a> {
    letters: Lettering<'a>,
    /// Only a clue has one, and is indented. It is empty if there is nothing to hang in the indent.
    label: Option<&'a str>,
    lines: Vec<Line>,
    space_before: f32,
    is_heading: bool,
}

fn label_width(label: &str, letters: Lettering) -> f32 {
    letters.fonts.width(label, BOLD, letters.size) + LABEL_GAP * letters.size
}

impl<'a> BrokenBlock<'a> {
    fn new(block: &'a Block, letters: Lettering<'a>, width: f32, indent: f32) -> Self {
        let plain = Self {
            letters,
            label: None,
            lines: Vec::new(),
            space_before: SPACE_BEFORE_BLOCK * letters.size,
            is_heading: false,
        };
        match block {
            Block::Heading(text) => {
                let letters = Lettering { size: HEADING_SIZE * letters.size, ..letters };
                Self { letters, lines: letters.wrap(text, width), is_heading: true, ..plain }
            }
            Block::Paragraph(text) => Self { lines: letters.wrap(text, width), ..plain },
            Block::Clue(label, text) => {
                let hangs = label.is_empty() || label_width(label, letters) <= indent;
                let mut spans = text.spans().to_vec();
                if !hangs {
                    let style = Style { bold: true, ..Style::default() };
                    spans.insert(0, Span { text: format!("{label} "), style });
                }
                Self {
                    label: Some(if hangs { label } else { "" }),
                    lines: letters.wrap(&spans.into(), width - indent),
                    space_before: SPACE_BEFORE_CLUE * letters.size,
                    ..plain
                }
            }
        }
    }

    fn line_height(&self) -> f32 {
        LEADING * self.letters.size
    }

    /// The height of so many of its lines, with the space before them.
    fn height_of(&self, lines: usize) -> f32 {
        self.space_before + self.line_height() * lines as f32
    }

    /// The height of the part that must stay in the column where it starts.
    fn unbroken_height(&self) -> f32 {
        let lines = self.lines.len();
        self.height_of(if lines > MAX_UNBROKEN_LINES { MIN_FIRST_LINES } else { lines })
    }

    /// Sets one of its lines in a column whose left edge is at `left`.
    fn set_line(&self, row: usize, left: f32, top: f32, indent: f32, page: &mut Page) {
        let Lettering { fonts, size, .. } = self.letters;
        if row == 0
            && let Some(label) = self.label
            && !label.is_empty()
        {
            let x = left + indent - LABEL_GAP * size - fonts.width(label, BOLD, size);
            self.letters.set(&bold(label).spans().to_vec(), x, top, page);
        }
        let indent = if self.label.is_some() { indent } else { 0.0 };
        self.letters.set(&self.lines[row], left + indent, top, page);
    }
}

/// The blocks, broken for columns of one width.
pub struct FlowedText<'a> {
    blocks: Vec<BrokenBlock<'a>>,
    /// The room for the labels, left of the clues.
    indent: f32,
}

impl<'a> FlowedText<'a> {
    pub fn new(blocks: &'a [Block], letters: Lettering<'a>, width: f32) -> Self {
        let labels = blocks.iter().filter_map(|block| match block {
            Block::Clue(label, _) if !label.is_empty() => Some(label_width(label, letters)),
            _ => None,
        });
        let indent =
            labels.filter(|&width| width < MAX_LABEL_WIDTH * letters.size).fold(0.0, f32::max);
        let blocks = blocks.iter().map(|block| BrokenBlock::new(block, letters, width, indent));
        Self { blocks: blocks.collect(), indent }
    }

    /// The height of it all in one column.
    pub fn height(&self) -> f32 {
        self.blocks.iter().map(|block| block.height_of(block.lines.len())).sum()
    }

    /// Whether any block takes more than a line.
    pub fn wraps(&self) -> bool {
        self.blocks.iter().any(|block| block.lines.len() > 1)
    }

    /// The room that a column must have left for a block to start in it.
    fn room_to_start(&self, at: usize) -> f32 {
        let block = &self.blocks[at];
        if !block.is_heading {
            return block.unbroken_height();
        }
        let under = self.blocks[at + 1..].iter().take_while(|next| !next.is_heading);
        block.unbroken_height()
            + under.take(KEPT_WITH_HEADING).map(BrokenBlock::unbroken_height).sum::<f32>()
    }

    /// Runs the text through some columns, and returns the number of pages that it takes. `frame`
    /// gives each column's page and area. With no `pages`, it only counts.
    pub fn pour(
        &self,
        frame: &dyn Fn(usize) -> (usize, Area),
        mut pages: Option<&mut Vec<Page>>,
    ) -> usize {
        let mut column = 0;
        let (mut page, mut area) = frame(column);
        let mut used = 0.0;
        for (at, block) in self.blocks.iter().enumerate() {
            for row in 0..block.lines.len() {
                let needed = if row == 0 { self.room_to_start(at) } else { block.line_height() };
                // After the first page no column is taller, so what an empty one cannot hold is split.
                while used + needed > area.height && (used > 0.0 || page == 0) {
                    column += 1;
                    (page, area) = frame(column);
                    used = 0.0;
                }
                if row == 0 && used > 0.0 {
                    used += block.space_before;
                }
                if let Some(pages) = &mut pages {
                    block.set_line(row, area.x, area.y + used, self.indent, &mut pages[page]);
                }
                used += block.line_height();
            }
        }
        page + 1
    }
}
