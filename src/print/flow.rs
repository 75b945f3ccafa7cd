//! Running text through columns.

use super::content::{Block, Item, Label, bold};
use super::fonts::BOLD;
use super::page::{Area, Mark, Page, Pen, Role};
use super::setter::Setter;
use super::wrap::{Lettering, Line};
use crate::pictures::Picture;
use crate::puzzle::{Span, Style};

// These lengths are for type of size 1.
/// Enough to part a label from a clue that starts with a number.
const LABEL_GAP: f32 = 0.65;
/// A wider label, such as that of a linked clue, runs in with its text instead of hanging.
const MAX_LABEL_WIDTH: f32 = 2.6;
const HEADING_SIZE: f32 = 1.2;
const SPACE_BEFORE_BLOCK: f32 = 0.8;
const SPACE_BEFORE_CLUE: f32 = 0.28;
const TICK_SIDE: f32 = 0.8;
const PICTURE_HEIGHT: f32 = 3.2;
/// Beside its own word, a picture is only a reminder.
const PICTURE_HEIGHT_BESIDE_WORD: f32 = 2.5;
/// A picture is no wider than this, nor than half of its column.
const MAX_PICTURE_WIDTH: f32 = 6.5;

/// A block of up to this many lines is kept in one column.
const MAX_UNBROKEN_LINES: usize = 10;
/// A longer one starts only where there is room for this many.
const MIN_FIRST_LINES: usize = 2;
/// A heading is kept with this many of the blocks under it.
const KEPT_WITH_HEADING: usize = 3;
/// It is kept with all of them if there are no more than this.
const MAX_UNBROKEN_GROUP: usize = 7;

/// A block broken into lines.
struct BrokenBlock<'a> {
    block: &'a Block,
    letters: Lettering<'a>,
    /// What hangs in the indent. Only an item has an indent.
    label: Option<&'a Label>,
    /// An item's picture, and the room that is kept for one.
    picture: Option<&'a Picture>,
    picture_width: f32,
    /// There is at least one.
    lines: Vec<Line>,
    /// The room above the first line and below the last that makes up for a picture's height.
    padding: f32,
    space_before: f32,
}

fn label_width(label: &Label, letters: Lettering) -> f32 {
    match label {
        Label::Text(text) if text.is_empty() => 0.0,
        Label::Text(text) => {
            letters.fonts.width(text, BOLD, letters.size) + LABEL_GAP * letters.size
        }
        Label::Tick => (TICK_SIDE + LABEL_GAP) * letters.size,
    }
}

fn picture_height(label: Option<&Label>) -> f32 {
    if label == Some(&Label::Tick) { PICTURE_HEIGHT_BESIDE_WORD } else { PICTURE_HEIGHT }
}

impl<'a> BrokenBlock<'a> {
    fn new(block: &'a Block, setter: &Setter<'a>, size: f32, width: f32, indent: f32) -> Self {
        let letters = setter.letters(size);
        let plain = Self {
            block,
            letters,
            label: None,
            picture: None,
            picture_width: 0.0,
            lines: Vec::new(),
            padding: 0.0,
            space_before: SPACE_BEFORE_BLOCK * size,
        };
        match block {
            Block::Heading(text) => {
                let letters = setter.accented(HEADING_SIZE * size);
                Self { letters, lines: letters.wrap(text, width), ..plain }
            }
            Block::Paragraph(text) => Self { lines: letters.wrap(text, width), ..plain },
            Block::Item(Item { label, picture, text }) => {
                let hangs = label_width(label, letters) <= indent;
                let mut spans = text.spans().to_vec();
                if let (Label::Text(label), false) = (label, hangs) {
                    let style = Style { bold: true, ..Style::default() };
                    spans.insert(0, Span { text: format!("{label} "), style });
                }
                let share = if text.spans().is_empty() { 1.0 } else { 0.5 };
                let height = picture_height(Some(label));
                let picture_width = picture.as_ref().map_or(0.0, |picture| {
                    let natural = height * picture.aspect().max(1.0) + LABEL_GAP;
                    (size * natural.min(MAX_PICTURE_WIDTH)).min(share * (width - indent))
                });
                let lines = letters.wrap(&spans.into(), width - indent - picture_width);
                let spare = height * size - lines.len() as f32 * letters.line_height();
                Self {
                    label: hangs.then_some(label),
                    picture: picture.as_ref(),
                    picture_width,
                    lines,
                    padding: if picture.is_some() { spare.max(0.0) / 2.0 } else { 0.0 },
                    space_before: SPACE_BEFORE_CLUE * size,
                    ..plain
                }
            }
        }
    }

    fn is_heading(&self) -> bool {
        matches!(self.block, Block::Heading(_))
    }

    /// The height of so many of its lines, with the space before them.
    fn height_of(&self, lines: usize) -> f32 {
        self.space_before + 2.0 * self.padding + self.letters.line_height() * lines as f32
    }

    /// The height of the part that must stay in the column where it starts.
    fn unbroken_height(&self) -> f32 {
        let lines = self.lines.len();
        self.height_of(if lines > MAX_UNBROKEN_LINES { MIN_FIRST_LINES } else { lines })
    }

    fn role(&self) -> Role {
        match self.block {
            Block::Heading(text) => Role::Heading(2, text.plain()),
            Block::Paragraph(_) => Role::Paragraph,
            Block::Item(_) => Role::Item,
        }
    }

    /// Sets what stands before its first line, whose top is at `top`.
    fn set_start(&self, setter: &Setter, text_start: f32, top: f32, page: &mut Page) {
        let Lettering { size, .. } = self.letters;
        match self.label {
            Some(label @ Label::Text(text)) => {
                let x = text_start - label_width(label, self.letters);
                self.letters.set(&bold(text).spans().to_vec(), x, top, page);
            }
            Some(Label::Tick) => {
                let (x, side) = (text_start - (TICK_SIDE + LABEL_GAP) * size, TICK_SIDE * size);
                let square = Area { x, y: top + 0.2 * size, width: side, height: side };
                let outline = self.letters.placed_area(square).rounded(0.15 * side);
                page.push(Mark::Loop(outline, Pen::black(0.6)));
            }
            None => {}
        }
        if let Some(picture) = self.picture {
            let width = self.picture_width - LABEL_GAP * size;
            let height = picture_height(self.label) * size;
            setter.put_picture(
                picture,
                Area { x: text_start, y: top - self.padding, width, height },
                page,
            );
        }
    }
}

/// The blocks, broken for columns of one width.
pub struct FlowedText<'a> {
    setter: &'a Setter<'a>,
    blocks: Vec<BrokenBlock<'a>>,
    /// The room for the labels, left of the clues.
    indent: f32,
    /// Whether each heading starts a column.
    pub starts_columns: bool,
}

impl<'a> FlowedText<'a> {
    pub fn new(blocks: &'a [Block], setter: &'a Setter<'a>, size: f32, width: f32) -> Self {
        let labels = blocks.iter().filter_map(|block| match block {
            Block::Item(item) => Some(label_width(&item.label, setter.letters(size))),
            _ => None,
        });
        let indent = labels.filter(|&width| width < MAX_LABEL_WIDTH * size).fold(0.0, f32::max);
        let blocks =
            blocks.iter().map(|block| BrokenBlock::new(block, setter, size, width, indent));
        Self { setter, blocks: blocks.collect(), indent, starts_columns: false }
    }

    /// The height of it all in one column.
    pub fn height(&self) -> f32 {
        self.blocks.iter().map(|block| block.height_of(block.lines.len())).sum()
    }

    /// The same without the space before its first block, which the top of a column does not have.
    pub fn inked_height(&self) -> f32 {
        self.height() - self.blocks.first().map_or(0.0, |first| first.space_before)
    }

    /// The width that its widest line needs.
    pub fn widest(&self) -> f32 {
        let width = |block: &BrokenBlock| {
            let text = block.lines.iter().map(|line| block.letters.line_width(line));
            self.indent + block.picture_width + text.fold(0.0, f32::max)
        };
        self.blocks.iter().map(width).fold(0.0, f32::max)
    }

    /// The room that a column must have left for a block to start in it.
    fn room_to_start(&self, at: usize) -> f32 {
        let block = &self.blocks[at];
        if !block.is_heading() {
            return block.unbroken_height();
        }
        let under = self.blocks[at + 1..].iter().take_while(|next| !next.is_heading());
        let kept = if under.clone().nth(MAX_UNBROKEN_GROUP).is_some() {
            KEPT_WITH_HEADING
        } else {
            MAX_UNBROKEN_GROUP
        };
        block.unbroken_height() + under.take(kept).map(BrokenBlock::unbroken_height).sum::<f32>()
    }

    /// Runs the text through some columns, and returns the number of pages that it takes. `frame`
    /// gives each column's page and area. With no `pages`, it only counts.
    pub fn pour(
        &self,
        frame: &dyn Fn(usize) -> (usize, Area),
        mut pages: Option<&mut [Page]>,
    ) -> usize {
        let mut column = 0;
        let (mut page, mut area) = frame(column);
        let mut used = 0.0;
        for (at, block) in self.blocks.iter().enumerate() {
            if self.starts_columns && block.is_heading() && used > 0.0 {
                used = f32::INFINITY;
            }
            for (row, line) in block.lines.iter().enumerate() {
                let needed =
                    if row == 0 { self.room_to_start(at) } else { block.letters.line_height() };
                let page_of_last_line = page;
                // After the first page no column is taller, so what an empty one cannot hold is split.
                while used + needed > area.height && (used > 0.0 || page == 0) {
                    column += 1;
                    (page, area) = frame(column);
                    used = 0.0;
                }
                if row == 0 {
                    used += block.padding + if used > 0.0 { block.space_before } else { 0.0 };
                }
                if let Some(pages) = &mut pages {
                    let is_item = matches!(block.block, Block::Item(_));
                    let (x, top) =
                        (area.x + if is_item { self.indent } else { 0.0 }, area.y + used);
                    if row > 0 && page != page_of_last_line {
                        pages[page_of_last_line].push(Mark::Close);
                    }
                    if row == 0 || page != page_of_last_line {
                        pages[page].push(Mark::Open(block.role()));
                    }
                    if row == 0 {
                        block.set_start(self.setter, x, top, &mut pages[page]);
                    }
                    block.letters.set(line, x + block.picture_width, top, &mut pages[page]);
                }
                used += block.letters.line_height();
            }
            used += block.padding;
            if let Some(pages) = &mut pages {
                pages[page].push(Mark::Close);
            }
        }
        page + 1
    }
}
