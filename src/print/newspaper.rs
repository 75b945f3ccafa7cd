//! A newspaper's page: a header, the grid, and columns of clues round it.
//!
//! Several designs are tried, from the roomiest to the tightest, and the first that needs few
//! enough pages is used.

use super::content;
use super::flow::FlowedText;
use super::grid::{Answers, GridDrawing, MAX_CELL};
use super::options::Options;
use super::page::{Area, Page};
use super::setter::Setter;

const GUTTER: f32 = 14.0;

/// One way to share out the page.
#[derive(Clone, Copy)]
struct ColumnPlan {
    columns: usize,
    /// How many of them the grid covers, from the right.
    span: usize,
    /// The most of the page's height that the grid may take.
    share: f32,
    /// The size of the clues' type.
    size: f32,
}

/// The designs to try, each with the most pages on which it is acceptable.
fn designs(grid: &GridDrawing, options: &Options) -> Vec<(ColumnPlan, usize)> {
    let side = grid.columns.max(grid.rows);
    let mut designs = Vec::new();
    let mut add = |pages: usize, (columns, span): (usize, usize), share: f32, sizes: &[f32]| {
        designs
            .extend(sizes.iter().map(|&size| (ColumnPlan { columns, span, share, size }, pages)));
    };
    if options.large {
        add(usize::MAX, (2, 2), 1.0, &[16.0]);
        return designs;
    }
    if side <= 9 {
        add(1, (2, 2), 0.64, &[12.0, 11.0]);
        add(1, (3, 3), 0.64, &[11.0, 10.0]);
        add(1, (3, 3), 0.56, &[10.0, 9.0]);
    }
    if side <= 17 {
        add(1, (3, 2), 0.6, &[11.0, 10.5]);
        add(1, (4, 3), 0.6, &[10.0, 9.5, 9.0, 8.5]);
        add(1, (5, 3), 0.5, &[8.5, 8.0, 7.5, 7.0]);
    }
    if side <= 15 {
        add(1, (4, 2), 0.4, &[7.0, 6.5, 6.0, 5.5, 5.0]);
    } else if side <= 23 {
        add(1, (5, 4), 0.6, &[8.5, 8.0]);
    }
    add(2, (3, 3), 0.85, &[11.0, 10.0]);
    add(2, (4, 4), 0.85, &[9.0, 8.0]);
    if side <= 23 {
        add(2, (4, 3), 0.6, &[8.0, 7.0, 6.0, 5.0]);
    }
    add(usize::MAX, (3, 3), 0.85, &[10.0]);
    designs
}

pub fn pages(setter: &Setter, grid: &GridDrawing) -> Vec<Page> {
    let Setter { options, paper, .. } = setter;
    let (mut first, body, mut blocks) = setter.first_page(false);
    blocks.extend(content::remark(&grid.puzzle.meta().notes));
    blocks.extend(content::lists(setter).into_iter().flatten().chain(content::word_bank(setter)));
    blocks.extend(content::remark(&grid.puzzle.meta().copyright));
    let largest = MAX_CELL * setter.scale;

    let (further_page, further_body) = setter.further_page();
    let mut pages = Vec::new();
    for (design, most_pages) in designs(grid, options) {
        let column_width = (paper.width + GUTTER) / design.columns as f32 - GUTTER;
        let spanned = design.span as f32 * (column_width + GUTTER) - GUTTER;
        let side = grid.fit(spanned, design.share * body.height).min(largest);
        let flow = FlowedText::new(&blocks, setter, design.size, column_width);
        let below_grid = body.y + grid.size(side).1 + GUTTER;
        let frame = |index: usize| {
            let page = index / design.columns;
            let at = index % design.columns;
            let is_beside_grid = at < design.columns - design.span;
            let y = if page > 0 {
                further_body.y
            } else if is_beside_grid {
                body.y
            } else {
                below_grid
            };
            let x = paper.x + at as f32 * (column_width + GUTTER);
            (page, Area { x, y, width: column_width, height: paper.y + paper.height - y })
        };
        let count = flow.pour(&frame, None);
        if count > most_pages {
            continue;
        }
        // Shorten the last page's columns while all still fits, so that they end level.
        let level = |cut: f32| {
            move |index: usize| {
                let (page, mut area) = frame(index);
                if page + 1 == count {
                    area.height -= cut;
                }
                (page, area)
            }
        };
        let cuts =
            (1..).map(|lines| lines as f32 * design.size).take_while(|&cut| cut < paper.height);
        let cut =
            cuts.take_while(|&cut| flow.pour(&level(cut), None) == count).last().unwrap_or(0.0);
        pages = vec![further_page; count];
        let grid_area = Area { x: paper.x + paper.width - spanned, width: spanned, ..body };
        grid.draw_in(grid_area, side, Answers::Hidden, &mut first);
        pages[0] = first;
        flow.pour(&level(cut), Some(&mut pages));
        break;
    }

    pages
}
