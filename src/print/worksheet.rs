//! A worksheet's page: a header, the grid, level columns of clues or words, and the word bank.
//!
//! The text is measured in each size of type and number of columns, and the grid gets all the
//! room that is left. The design with the best balance of large cells and large type is used.

use super::content::{self, Block};
use super::flow::FlowedText;
use super::grid::Answers;
use super::header::Setter;
use super::page::{Area, Page};
use crate::construct::sheet::Squares;

const GAP: f32 = 16.0;
/// Cells wider than this are no easier to write in, though they may be drawn up to the second.
const AMPLE: f32 = 32.0;
const LARGEST: f32 = 66.0;
/// With smaller cells than these, in usual and in large print, the grid gets a page to itself.
const SMALLEST: f32 = 16.0;
const SMALLEST_IN_LARGE_PRINT: f32 = 27.0;
// A design's merit grows with its cells and its type by these powers, and each column costs a share.
const CELL_POWER: f32 = 0.15;
const TYPE_POWER: f32 = 0.7;
const COLUMN_COST: f32 = 0.015;
/// How many of the sizes of type are tried for lists that have pages to themselves.
const ROOMY_SIZES: usize = 4;

/// Text in columns that end level.
struct Columns<'a> {
    /// One flow through all the columns, or one for each.
    flows: Vec<FlowedText<'a>>,
    count: usize,
    height: f32,
}

fn column_width(count: usize, width: f32) -> f32 {
    (width + GAP) / count as f32 - GAP
}

/// The columns of an area, which go on to further pages.
fn frame(area: Area, count: usize) -> impl Fn(usize) -> (usize, Area) {
    let width = column_width(count, area.width);
    move |index| {
        (index / count, Area { x: area.x + (index % count) as f32 * (width + GAP), width, ..area })
    }
}

impl<'a> Columns<'a> {
    fn new(blocks: &'a [Block], setter: &Setter<'a>, size: f32, count: usize) -> Self {
        let flow = |blocks| {
            FlowedText::new(blocks, setter.letters(size), column_width(count, setter.paper.width))
        };
        let whole = flow(blocks);
        let fits =
            |height: f32| whole.pour(&frame(Area { height, ..setter.paper }, count), None) == 1;
        let heights = (0..).map(|lines| whole.height() / count as f32 + lines as f32 * size / 2.0);
        let height =
            heights.take_while(|&height| height < setter.paper.height).find(|&height| fits(height));
        let level = Self { height: height.unwrap_or(f32::INFINITY), flows: vec![whole], count };

        // Across beside Down reads best, if they are nearly as long.
        let headings: Vec<usize> =
            (0..blocks.len()).filter(|&at| matches!(blocks[at], Block::Heading(_))).collect();
        let &[0, second] = &headings[..] else { return level };
        if count != 2 {
            return level;
        }
        let flows = vec![flow(&blocks[..second]), flow(&blocks[second..])];
        let height = flows[0].height().max(flows[1].height());
        if height < level.height + 3.0 * size { Self { flows, count, height } } else { level }
    }

    fn set(&self, area: Area, pages: &mut Vec<Page>) {
        let frame = frame(Area { height: self.height + 0.1, ..area }, self.count);
        for (at, flow) in self.flows.iter().enumerate() {
            flow.pour(&|index| frame(index + at), Some(pages));
        }
    }
}

struct Design<'a> {
    lists: Columns<'a>,
    foot: Columns<'a>,
    side: f32,
    merit: f32,
}

pub fn pages(setter: &Setter) -> Vec<Page> {
    let Setter { sheet, options, picture, scale, .. } = setter;
    let (first, body, mut lists) = setter.first_page();
    lists.extend(content::remark(&setter.puzzle.meta().notes));
    lists.extend(content::lists(sheet, options.language));
    let foot = content::foot(sheet, options);
    let is_crossword = picture.squares == Squares::Numbered;
    let sizes: &[f32] =
        if options.large { &[18.0, 16.0] } else { &[14.0, 13.0, 12.0, 11.0, 10.0, 9.0] };
    let most_columns = if !is_crossword {
        7
    } else if options.large {
        2
    } else {
        4
    };
    let counts = 2..=most_columns;
    let smallest = if options.large { SMALLEST_IN_LARGE_PRINT } else { SMALLEST };

    let design = |(size, count): (f32, usize)| {
        let lists = Columns::new(&lists, setter, size, count);
        let foot = Columns::new(&foot, setter, size, 1);
        let room = body.height - GAP - lists.height - foot.height - GAP / 2.0;
        let side = picture.fit(body.width, room).min(LARGEST);
        // A grid that the width keeps small loses nothing by sharing its page.
        let least = smallest.min(picture.fit(body.width, body.height));
        let is_broken = !is_crossword && count > 2 && lists.flows[0].wraps();
        let merit = side.min(AMPLE * scale)
            * side.powf(CELL_POWER)
            * size.powf(TYPE_POWER)
            * (1.0 - COLUMN_COST * count as f32);
        (side >= least && !is_broken).then_some(Design { lists, foot, side, merit })
    };
    let choices = sizes.iter().flat_map(|&size| counts.clone().map(move |count| (size, count)));
    let mut pages = vec![first];
    if let Some(Design { lists, foot, side, .. }) =
        choices.filter_map(design).max_by(|a, b| a.merit.total_cmp(&b.merit))
    {
        let grid = side * picture.rows as f32;
        let gap =
            ((body.height - grid - lists.height - foot.height - 1.5 * GAP) / 4.0).min(2.0 * GAP);
        setter.draw_grid(Area { y: body.y + gap, ..body }, side, Answers::Hidden, &mut pages[0]);
        let y = body.y + grid + GAP + 2.0 * gap;
        lists.set(Area { y, ..body }, &mut pages);
        foot.set(Area { y: y + lists.height + GAP / 2.0 + gap, ..body }, &mut pages);
        return pages;
    }

    // The grid has the first page to itself.
    setter.draw_grid(
        body,
        picture.fit(body.width, body.height).min(LARGEST),
        Answers::Hidden,
        &mut pages[0],
    );
    lists.extend(foot);
    pages.extend(text_pages(setter, &lists, sizes));
    pages
}

/// Pages of text alone: one if some size of type allows that, and else as many as it takes.
fn text_pages(setter: &Setter, lists: &[Block], sizes: &[f32]) -> Vec<Page> {
    let Setter { options, picture, paper, .. } = setter;
    let count = if picture.squares == Squares::Numbered {
        2
    } else if options.large {
        3
    } else {
        4
    };
    let sizes = &sizes[..sizes.len().min(ROOMY_SIZES)];
    let mut levelled = sizes.iter().map(|&size| Columns::new(lists, setter, size, count));
    let mut pages = vec![Page::new()];
    if let Some(columns) = levelled.find(|columns| columns.height <= paper.height) {
        columns.set(*paper, &mut pages);
    } else {
        let flow = FlowedText::new(
            lists,
            setter.letters(sizes[sizes.len() - 1]),
            column_width(count, paper.width),
        );
        pages = vec![Page::new(); flow.pour(&frame(*paper, count), None)];
        flow.pour(&frame(*paper, count), Some(&mut pages));
    }
    pages
}
