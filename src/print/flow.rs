//! Running text through columns.

use super::content::{Block, bold};
use super::fonts::BOLD;
use super::page::{Area, Page};
use super::wrap::{LEADING, Line, Type};
use crate::puzzle::{Span, Style};

/// Enough to part a label from a clue that starts with a number, for type of size 1.
const LABEL_GAP: f32 = 0.65;

/// A block broken into lines.
struct Item<'a> {
    letters: Type<'a>,
    label: Option<&'a str>,
    lines: Vec<Line>,
    space_before: f32,
    is_heading: bool,
}

/// The blocks, broken for columns of one width.
pub struct Flow<'a> {
    items: Vec<Item<'a>>,
    /// The room for the labels, left of the clues.
    indent: f32,
}

impl<'a> Flow<'a> {
    pub fn new(blocks: &'a [Block], letters: Type<'a>, width: f32) -> Self {
        let label_width =
            |label: &str| letters.fonts.width(label, BOLD, letters.size) + LABEL_GAP * letters.size;
        let labels = blocks.iter().filter_map(|block| match block {
            Block::Clue(label, _) if !label.is_empty() => Some(label_width(label)),
            _ => None,
        });
        // A long label, such as that of a linked clue, runs in with its text instead.
        let indent = labels.filter(|&width| width < 2.6 * letters.size).fold(0.0, f32::max);
        let item = |block: &'a Block| {
            let plain = Item {
                letters,
                label: None,
                lines: Vec::new(),
                space_before: 0.8 * letters.size,
                is_heading: false,
            };
            match block {
                Block::Heading(text) => {
                    let letters = Type { size: 1.2 * letters.size, ..letters };
                    Item { letters, lines: letters.wrap(text, width), is_heading: true, ..plain }
                }
                Block::Paragraph(text) => Item { lines: letters.wrap(text, width), ..plain },
                Block::Clue(label, text) => {
                    let hangs = label.is_empty() || label_width(label) <= indent;
                    let lead = Span {
                        text: format!("{label} "),
                        style: Style { bold: true, ..Style::default() },
                    };
                    let text = (!hangs)
                        .then_some(lead)
                        .into_iter()
                        .chain(text.spans().iter().cloned())
                        .collect();
                    let label = Some(if hangs { label.as_str() } else { "" });
                    Item {
                        label,
                        lines: letters.wrap(&text, width - indent),
                        space_before: 0.22 * letters.size,
                        ..plain
                    }
                }
            }
        };
        Self { items: blocks.iter().map(item).collect(), indent }
    }

    /// The height of it all in one column.
    pub fn height(&self) -> f32 {
        let height =
            |item: &Item| item.space_before + LEADING * item.letters.size * item.lines.len() as f32;
        self.items.iter().map(height).sum()
    }

    /// Whether any block takes more than a line.
    pub fn wraps(&self) -> bool {
        self.items.iter().any(|item| item.lines.len() > 1)
    }

    /// Runs the text through the columns that `frame` gives, and returns the pages it takes.
    pub fn pour(
        &self,
        frame: &dyn Fn(usize) -> (usize, Area),
        mut pages: Option<&mut Vec<Page>>,
    ) -> usize {
        // A short clue is kept in one piece, and a heading with the first three under it.
        let kept = |item: &Item| {
            item.space_before
                + LEADING
                    * item.letters.size
                    * if item.lines.len() > 6 { 2 } else { item.lines.len() } as f32
        };
        let (mut index, mut used) = (0, 0.0);
        for (at, item) in self.items.iter().enumerate() {
            let under =
                self.items[at + 1..].iter().take_while(|next| item.is_heading && !next.is_heading);
            let mut needed = kept(item) + under.take(3).map(kept).sum::<f32>();
            let mut space = item.space_before;
            for (row, line) in item.lines.iter().enumerate() {
                // What no column could hold together is split.
                while used + needed > frame(index).1.height && (used > 0.0 || frame(index).0 == 0) {
                    (index, used) = (index + 1, 0.0);
                }
                used += if used > 0.0 { space } else { 0.0 };
                if let Some(pages) = &mut pages {
                    let (page, area) = frame(index);
                    let Type { fonts, size, .. } = item.letters;
                    if let Some(label) = item.label.filter(|label| row == 0 && !label.is_empty()) {
                        let x = area.x + self.indent
                            - LABEL_GAP * size
                            - fonts.width(label, BOLD, size);
                        item.letters.set(
                            &bold(label).spans().to_vec(),
                            x,
                            area.y + used,
                            &mut pages[page],
                        );
                    }
                    let x = area.x + item.label.map_or(0.0, |_| self.indent);
                    item.letters.set(line, x, area.y + used, &mut pages[page]);
                }
                (needed, space) = (LEADING * item.letters.size, 0.0);
                used += needed;
            }
        }
        frame(index).0 + 1
    }
}
