//! A worksheet's page: a header, the grid, any message, level columns of clues or words, and the
//! word bank.
//!
//! The text is measured in each size of type and number of columns, and the grid gets all the
//! room that is left. The design with the best balance of large cells and large type is used.

use super::columns::{self, Columns, GAP, column_width, count_for_words};
use super::content::{self, Block, Item, Label};
use super::flow::FlowedText;
use super::grid::{Answers, GridDrawing};
use super::page::{Area, Mark, Page, Role};
use super::setter::Setter;
use super::squares::{Square, Strip};
use crate::construct::sheet::{MessageSquare, Squares, Theme};

/// Cells wider than this are no easier to write in, though they may be drawn up to the second.
const AMPLE: f32 = 29.0;
const LARGEST: f32 = 66.0;
/// With smaller cells than these, in usual and in larger print, the grid gets a page to itself.
const SMALLEST: f32 = 16.0;
const SMALLEST_IN_LARGE_PRINT: f32 = 27.0;
/// Nothing is written in a word search's cells, so a young reader's may be as small as this.
const SMALLEST_TO_READ: f32 = 20.0;
/// A picture in a smaller cell than this could not be made out, and is listed instead.
const SMALLEST_FOR_PICTURES: f32 = 27.0;
// A design's merit grows with its cells and its type by these powers, and each column more than the
// fewest costs a share.
const CELL_POWER: f32 = 0.15;
const TYPE_POWER: f32 = 0.9;
const COLUMN_COST: f32 = 0.045;
/// How many of the sizes of type there are down to that of lists which need several pages.
const ROOMY_SIZES: usize = 5;
/// Type may be as small as this to keep all the clues on one page.
const SMALLEST_TYPE_ON_OWN_PAGE: f32 = 9.5;

/// All the text of a worksheet.
#[derive(Clone)]
struct Texts<'a> {
    setter: &'a Setter<'a>,
    notes: Vec<Block>,
    lists: Vec<Vec<Block>>,
    /// The lists one after another, if they have only words.
    words: Vec<Block>,
    word_bank: Vec<Block>,
    copyright: Vec<Block>,
}

fn items(lists: &[Vec<Block>]) -> impl Iterator<Item = &Item> {
    lists
        .iter()
        .flatten()
        .filter_map(|block| if let Block::Item(item) = block { Some(item) } else { None })
}

/// Whether a clue says more than how long its answer is.
fn has_words(item: &Item) -> bool {
    let text = item.text.plain();
    !text.is_empty() && (!text.starts_with('(') || text.contains(char::is_alphabetic))
}

impl<'a> Texts<'a> {
    /// The numbers of columns that its lists may have, in some size of type.
    fn counts(&self, size: f32) -> std::ops::RangeInclusive<usize> {
        let width = self.setter.paper.width;
        if !self.words.is_empty() {
            let count = count_for_words(&self.words, self.setter, size, width);
            return count..=count;
        }
        let is_large = self.setter.scale > 1.0;
        match items(&self.lists).any(has_words) {
            true if is_large => 2..=2,
            true => 2..=4,
            false => 4..=6,
        }
    }

    fn measured(&'a self, size: f32, count: usize) -> Columns<'a> {
        let (setter, width) = (self.setter, self.setter.paper.width);
        let lists = if self.words.is_empty() {
            Columns::of_lists(&self.lists, setter, size, width, count)
        } else {
            Columns::level(&self.words, setter, size, width, count)
        };
        Columns::level(&self.notes, setter, size, width, 1)
            .above(lists, GAP / 2.0)
            .above(Columns::of_words(&self.word_bank, setter, size, width), GAP * 0.75)
            .above(Columns::level(&self.copyright, setter, size, width, 1), GAP / 2.0)
    }

    /// Pages of text alone: one if some size of type allows that, and else as many as it takes.
    fn on_pages_of_their_own(&'a self) -> Vec<Page> {
        let setter = self.setter;
        let sizes = &setter.sizes()[..setter.sizes().len().min(ROOMY_SIZES)];
        let readable = setter.sizes().iter().filter(|&&size| size >= SMALLEST_TYPE_ON_OWN_PAGE);
        let mut measured = readable.map(|&size| self.measured(size, *self.counts(size).start()));
        let (mut page, body) = setter.further_page();
        if let Some(text) = measured.find(|text| text.height <= body.height) {
            text.set(body.x, body.y, &mut page);
            return if text.height > 0.0 { vec![page] } else { Vec::new() };
        }
        let size = sizes[sizes.len() - 1];
        let count = *self.counts(size).start();
        let all =
            [&self.notes[..], &self.lists.concat(), &self.word_bank, &self.copyright].concat();
        let mut flow = FlowedText::new(&all, setter, size, column_width(count, setter.paper.width));
        flow.starts_columns = self.words.is_empty();
        columns::pour(&flow, count, (page, body), setter.further_page())
    }
}

/// The boxes that a message is written in, under the line that says how to find it.
struct MessageBoxes<'a> {
    setter: &'a Setter<'a>,
    strip: Strip,
    height: f32,
}

impl<'a> MessageBoxes<'a> {
    fn new(setter: &'a Setter<'a>, grid: &GridDrawing) -> Self {
        let cells = grid.puzzle.grid().cells();
        let message = &setter.sheet.extras().message;
        let square = |square: &MessageSquare| match square.cell {
            Some(cell) => Square::Open(cells[cell].mark.clone().unwrap_or_default()),
            None if square.text.starts_with(char::is_alphanumeric) => {
                Square::Given(setter.in_case(&square.text))
            }
            None => Square::Gap(square.text.clone()),
        };
        let squares: Vec<Square> = message.iter().map(square).collect();
        let text: String = message.iter().map(|square| square.text.as_str()).collect();
        let strip = Strip::new(
            &squares,
            25.0 * setter.scale,
            setter.paper.width,
            crate::text::is_right_to_left(&text),
        );
        let mut boxes = Self { setter, strip, height: 0.0 };
        boxes.height = boxes.draw(0.0, &mut Page::new());
        boxes
    }

    /// Returns where they end, with the gap after them.
    fn draw(&self, top: f32, page: &mut Page) -> f32 {
        let setter = self.setter;
        if setter.sheet.extras().message.is_empty() {
            return top;
        }
        let letters = setter.letters(setter.sized(12.0));
        let text = setter.sheet.message_instruction(setter.options.language).into();
        let y =
            4.0 + setter.paragraph(&text, letters, Role::Paragraph, setter.paper.below(top), page);
        let spare = setter.paper.width - self.strip.width();
        let indent = if setter.options.theme == Theme::Gift { spare / 2.0 } else { 0.0 };
        page.push(Mark::Open(Role::Paragraph));
        self.strip.draw(setter.paper.x + indent, y, setter, page);
        page.push(Mark::Close);
        y + self.strip.height() + GAP * 0.75
    }
}

/// Takes the pictures out of some lists, and then the clues that say nothing.
fn drop_pictures(lists: &mut Vec<Vec<Block>>) {
    for list in lists.iter_mut() {
        list.retain_mut(|block| match block {
            Block::Item(item) => item.picture.take().is_none() || has_words(item),
            _ => true,
        });
    }
    lists.retain(|list| list.len() > 1);
}

pub fn pages<'a>(setter: &'a Setter<'a>, mut grid: GridDrawing<'a>) -> Vec<Page> {
    let (mut first, body, mut notes) = setter.first_page(true);
    let meta = grid.puzzle.meta();
    notes.extend(content::remark(&meta.notes));
    let message = MessageBoxes::new(setter, &grid);
    let body = Area { height: body.height - message.height, ..body };
    let mut lists = content::lists(setter);
    if setter.options.theme == Theme::Early && grid.squares == Squares::Numbered {
        let illustrated = GridDrawing::of(setter).map(GridDrawing::with_pictures);
        if let Some(illustrated) =
            illustrated.filter(|it| it.fit(body.width, body.height) >= SMALLEST_FOR_PICTURES)
        {
            grid = illustrated;
            drop_pictures(&mut lists);
        }
    }
    let has_only_words = items(&lists).all(|item| item.label == Label::Tick);
    let words = if has_only_words { lists.concat() } else { Vec::new() };
    let copyright = Vec::from_iter(content::remark(&meta.copyright));
    let texts =
        Texts { setter, notes, lists, words, word_bank: content::word_bank(setter), copyright };

    let smallest = match setter.options.theme {
        _ if setter.options.large => SMALLEST_IN_LARGE_PRINT,
        Theme::Early if grid.squares == Squares::Lettered => SMALLEST_TO_READ,
        Theme::Early => SMALLEST_IN_LARGE_PRINT,
        _ => SMALLEST,
    };
    let largest = LARGEST * setter.scale;
    // A grid that the width keeps small loses nothing by sharing its page.
    let least = smallest.min(grid.fit(body.width, body.height));
    let design = |(size, count): (f32, usize)| {
        let text = texts.measured(size, count);
        let side = grid.fit(body.width, body.height - GAP - text.height).min(largest);
        let merit = side.min(AMPLE * setter.scale * setter.scale)
            * side.powf(CELL_POWER)
            * size.powf(TYPE_POWER)
            * (1.0 - COLUMN_COST * (count - texts.counts(size).start()) as f32);
        (side >= least).then_some((text, side, merit))
    };
    let choices =
        setter.sizes().iter().flat_map(|&size| texts.counts(size).map(move |count| (size, count)));
    let Some((text, side, _)) = choices.filter_map(design).max_by(|a, b| a.2.total_cmp(&b.2))
    else {
        // The grid has the first page to itself.
        let side = grid.fit(body.width, body.height - GAP).min(largest);
        grid.draw_in(body, side, Answers::Hidden, &mut first);
        let y = message.draw(body.y + grid.size(side).1 + GAP, &mut first);
        // The word bank is of most use beside the grid, and seldom needs much room.
        let bank = Columns::of_words(&texts.word_bank, setter, setter.sized(11.0), body.width);
        let has_room = y + bank.height <= setter.paper.bottom();
        if has_room {
            bank.set(body.x, y, &mut first);
        }
        let texts = Texts {
            word_bank: if has_room { Vec::new() } else { texts.word_bank.clone() },
            ..texts.clone()
        };
        return [first].into_iter().chain(texts.on_pages_of_their_own()).collect();
    };
    let (_, grid_height) = grid.size(side);
    let gap = ((body.height - grid_height - text.height - GAP) / 4.0).min(2.0 * GAP);
    grid.draw_in(body.below(body.y + gap), side, Answers::Hidden, &mut first);
    let y = message.draw(body.y + grid_height + GAP + 2.0 * gap, &mut first);
    text.set(body.x, y, &mut first);
    vec![first]
}
