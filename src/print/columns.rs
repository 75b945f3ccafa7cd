//! Lists in columns that end level.

use super::content::Block;
use super::flow::FlowedText;
use super::page::{Area, Page, Pen};
use super::setter::Setter;
use super::wrap::LEADING;

pub const GAP: f32 = 16.0;
/// The most columns of single words.
const MAX_WORD_COLUMNS: usize = 6;
/// The room round a heading's rule, and between two lists, for type of size 1.
const UNDER_HEADING: f32 = 0.55;
const BETWEEN_LISTS: f32 = 0.9;

/// Some text, with its place among the rest.
struct Piece<'a> {
    flow: FlowedText<'a>,
    area: Area,
    count: usize,
    /// Whether it is a heading, with a rule under it.
    is_ruled: bool,
}

/// Text that has been measured for some width, and can be set anywhere.
pub struct Columns<'a> {
    setter: &'a Setter<'a>,
    pieces: Vec<Piece<'a>>,
    /// It is infinite if the text is too long for a page.
    pub height: f32,
}

pub fn column_width(count: usize, width: f32) -> f32 {
    (width + GAP) / count as f32 - GAP
}

/// The columns of an area, which go on to further pages.
pub fn frame(area: Area, count: usize) -> impl Fn(usize) -> (usize, Area) {
    let width = column_width(count, area.width);
    move |index| {
        (index / count, Area { x: area.x + (index % count) as f32 * (width + GAP), width, ..area })
    }
}

/// The most columns in which none of some short lines is broken.
pub fn count_for_words(blocks: &[Block], setter: &Setter, size: f32, width: f32) -> usize {
    let widest = FlowedText::new(blocks, setter, size, width).widest();
    let items = blocks.iter().filter(|block| !matches!(block, Block::Heading(_))).count();
    (((width + GAP) / (widest + 1.0 + GAP)) as usize).min(items).clamp(1, MAX_WORD_COLUMNS)
}

impl<'a> Columns<'a> {
    pub fn empty(setter: &'a Setter<'a>) -> Self {
        Self { setter, pieces: Vec::new(), height: 0.0 }
    }

    /// One flow through all the columns.
    pub fn level(
        blocks: &'a [Block],
        setter: &'a Setter<'a>,
        size: f32,
        width: f32,
        count: usize,
    ) -> Self {
        let most = setter.paper.height;
        if blocks.is_empty() {
            return Self::empty(setter);
        } else if blocks.len() as f32 * LEADING * size > most * count as f32 {
            return Self { height: f32::INFINITY, ..Self::empty(setter) };
        }
        let flow = FlowedText::new(blocks, setter, size, column_width(count, width));
        let area = |height| Area { x: 0.0, y: 0.0, width, height };
        let fits = |&height: &f32| flow.pour(&frame(area(height), count), None) == 1;
        let heights = (0..).map(|lines| flow.height() / count as f32 + lines as f32 * size / 4.0);
        let height =
            heights.take_while(|&height| height < most).find(fits).unwrap_or(f32::INFINITY);
        let piece = Piece { flow, area: area(height + 0.1), count, is_ruled: false };
        Self { setter, pieces: vec![piece], height }
    }

    /// One list, with any heading across all its columns.
    pub fn headed(
        list: &'a [Block],
        setter: &'a Setter<'a>,
        size: f32,
        width: f32,
        count: usize,
    ) -> Self {
        let (heading, items) = list.split_at(usize::from(matches!(list, [Block::Heading(_), ..])));
        let mut top = Self::level(heading, setter, size, width, 1);
        if let Some(piece) = top.pieces.first_mut() {
            piece.is_ruled = true;
            // The first block of a flow has no space before it.
            top.height = piece.flow.inked_height() + UNDER_HEADING * size;
        }
        top.above(Self::level(items, setter, size, width, count), 0.0)
    }

    /// A list of single words, in as many columns as they allow.
    pub fn of_words(list: &'a [Block], setter: &'a Setter<'a>, size: f32, width: f32) -> Self {
        Self::headed(list, setter, size, width, count_for_words(list, setter, size, width))
    }

    /// Lists of clues, each of which starts at the top of a column: either side by side, or one
    /// under another.
    pub fn of_lists(
        lists: &'a [Vec<Block>],
        setter: &'a Setter<'a>,
        size: f32,
        width: f32,
        count: usize,
    ) -> Self {
        let whole_width = lists.iter().map(|list| Self::headed(list, setter, size, width, count));
        let stacked = whole_width
            .fold(Self::empty(setter), |all, next| all.above(next, BETWEEN_LISTS * size));
        let [first, second] = lists else { return stacked };
        let side_by_side = |first_count: usize| {
            let offset = first_count as f32 * (column_width(count, width) + GAP);
            let mut left = Self::headed(first, setter, size, offset - GAP, first_count);
            let right = Self::headed(second, setter, size, width - offset, count - first_count);
            left.height = left.height.max(right.height);
            left.pieces.extend(right.moved(offset, 0.0));
            left
        };
        let beside = (1..count).map(side_by_side).min_by(|a, b| a.height.total_cmp(&b.height));
        // Across beside Down reads best, unless that wastes some lines.
        beside.filter(|beside| beside.height < stacked.height + 2.0 * size).unwrap_or(stacked)
    }

    fn moved(self, x: f32, y: f32) -> impl Iterator<Item = Piece<'a>> {
        self.pieces.into_iter().map(move |piece| Piece {
            area: Area { x: piece.area.x + x, y: piece.area.y + y, ..piece.area },
            ..piece
        })
    }

    /// This with another under it.
    pub fn above(mut self, next: Self, gap: f32) -> Self {
        let top = self.height + if self.height > 0.0 && next.height > 0.0 { gap } else { 0.0 };
        self.height = top + next.height;
        self.pieces.extend(next.moved(0.0, top));
        self
    }

    /// Sets it from a top left corner. It must not be too long for a page.
    pub fn set(&self, x: f32, y: f32, page: &mut Page) {
        for Piece { flow, area, count, is_ruled } in &self.pieces {
            let area = Area { x: x + area.x, y: y + area.y, ..*area };
            flow.pour(&frame(area, *count), Some(std::slice::from_mut(page)));
            if *is_ruled {
                let pen = Pen::of(self.setter.palette.accent, 0.7);
                let rule = self.setter.letters(0.0).rule(
                    area.x,
                    area.y + flow.inked_height() + 1.0,
                    area.width,
                    pen,
                );
                page.push(rule);
            }
        }
    }
}

/// Pours text through the columns of a first page, and of as many copies of another as it takes.
pub fn pour(
    flow: &FlowedText,
    count: usize,
    first: (Page, Area),
    further: (Page, Area),
) -> Vec<Page> {
    let (first_page, body) = first;
    let (further_page, further_body) = further;
    let frames =
        |index: usize| frame(if index < count { body } else { further_body }, count)(index);
    let mut pages = vec![first_page];
    pages.resize(flow.pour(&frames, None), further_page);
    flow.pour(&frames, Some(&mut pages));
    pages
}
