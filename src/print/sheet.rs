//! Laying out the pages: a header, the grid, and columns of clues round it.
//!
//! Several designs are tried, from the roomiest to the tightest, and the first that needs few
//! enough pages is used.

use super::Options;
use super::content::{self, Block, bold};
use super::flow::Flow;
use super::fonts::{BOLD, Fonts};
use super::grid::Picture;
use super::page::{Area, Mark, Page};
use super::wrap::{LEADING, Type};
use crate::puzzle::Puzzle;

const MARGIN: f32 = 38.0;
const GUTTER: f32 = 14.0;

/// One way to share out the page.
#[derive(Clone, Copy)]
struct Design {
    columns: usize,
    /// How many of them the grid covers, from the right.
    span: usize,
    /// The most of the page's height that the grid may take.
    share: f32,
    /// The size of the clues' type.
    size: f32,
}

/// The designs to try, each with the most pages on which it is acceptable.
fn designs(picture: &Picture, large: bool) -> Vec<(Design, usize)> {
    let side = picture.columns.max(picture.rows);
    let mut designs = Vec::new();
    let mut add = |pages: usize, (columns, span): (usize, usize), share: f32, sizes: &[f32]| {
        designs.extend(sizes.iter().map(|&size| (Design { columns, span, share, size }, pages)));
    };
    if large {
        add(usize::MAX, (2, 2), 1.0, &[16.0]);
        return designs;
    }
    if picture.free_form || side <= 9 {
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
    } else if side <= 23 && !picture.free_form {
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

pub fn pages(puzzle: &Puzzle, options: &Options, fonts: &Fonts) -> Vec<Page> {
    let (width, height) = options.paper.size();
    let paper =
        Area { x: MARGIN, y: MARGIN, width: width - 2.0 * MARGIN, height: height - 2.0 * MARGIN };
    let (picture, meta) = (Picture::new(puzzle), puzzle.meta());
    let mut blocks = content::blocks(puzzle, options);
    let credit = [("", &meta.author), ("Edited by ", &meta.editor)]
        .map(|(lead, name)| (!name.is_empty()).then(|| format!("{lead}{name}")));
    let credit = credit.into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
    let scale = if options.large { 1.35 } else { 1.0 };
    let (mut first, mut body) =
        header(fonts, paper, &meta.title, &credit, picture.free_form, scale);
    if body.height < 0.7 * paper.height {
        // A title as long as an essay is set like one.
        blocks.splice(
            ..0,
            [Block::Paragraph(bold(&meta.title)), Block::Paragraph(credit.as_str().into())],
        );
        (first, body) = header(fonts, paper, "", "", picture.free_form, scale);
    }
    let largest = if picture.free_form { 32.0 } else { 46.0 } * scale;

    let mut pages = Vec::new();
    for (design, most_pages) in designs(&picture, options.large) {
        let column = (paper.width + GUTTER) / design.columns as f32 - GUTTER;
        let spanned = design.span as f32 * (column + GUTTER) - GUTTER;
        let side = picture.fit(spanned, design.share * body.height).min(largest);
        let flow = Flow::new(&blocks, Type { fonts, size: design.size }, column);
        let below_grid = body.y + side * picture.rows as f32 + GUTTER;
        let frame = |index: usize| {
            let (page, at) = (index / design.columns, index % design.columns);
            let beside = at < design.columns - design.span;
            let y = if page > 0 {
                paper.y
            } else if beside {
                body.y
            } else {
                below_grid
            };
            (
                page,
                Area {
                    x: paper.x + at as f32 * (column + GUTTER),
                    y,
                    width: column,
                    height: paper.y + paper.height - y,
                },
            )
        };
        let count = flow.pour(&frame, None);
        if count > most_pages {
            continue;
        }
        // Shorten the last page's columns while all still fits, so that they end level.
        let level = |cut: f32| {
            move |index: usize| {
                let (page, area) = frame(index);
                (
                    page,
                    Area {
                        height: area.height - if page + 1 == count { cut } else { 0.0 },
                        ..area
                    },
                )
            }
        };
        let cuts =
            (1..).map(|lines| lines as f32 * design.size).take_while(|&cut| cut < paper.height);
        let cut =
            cuts.take_while(|&cut| flow.pour(&level(cut), None) == count).last().unwrap_or(0.0);
        pages = vec![Page::new(); count];
        let x = paper.x + paper.width - (spanned + side * picture.columns as f32) / 2.0;
        picture.draw((x, body.y), side, false, fonts, &mut first);
        pages[0] = first;
        flow.pour(&level(cut), Some(&mut pages));
        break;
    }

    if options.answers {
        let title: String = meta.title.chars().take(200).collect();
        let (mut key, body) = header(fonts, paper, "Answer key", &title, false, scale);
        let side = picture.fit(body.width, body.height).min(largest);
        picture.draw(
            (body.x + (body.width - side * picture.columns as f32) / 2.0, body.y),
            side,
            true,
            fonts,
            &mut key,
        );
        pages.push(key);
    }
    pages
}

/// A page with its header, and the area that is left below.
fn header(
    fonts: &Fonts,
    paper: Area,
    title: &str,
    credit: &str,
    name: bool,
    scale: f32,
) -> (Page, Area) {
    let (mut page, mut y) = (Page::new(), paper.y);
    for (text, size) in
        [(bold(title), if title.len() > 60 { 13.0 } else { 18.0 }), (credit.into(), 10.5)]
            .into_iter()
            .filter(|(text, _)| !text.spans().is_empty())
    {
        let letters = Type { fonts, size: size * scale };
        for line in letters.wrap(&text, paper.width) {
            letters.set(&line, paper.x, y, &mut page);
            y += LEADING * letters.size;
        }
    }
    if name {
        let size = 12.0 * scale;
        y += if page.is_empty() { size } else { 2.0 * size };
        page.push(Mark::text(fonts, (paper.x, y), "Name:", BOLD, size));
        page.push(Mark::Line(
            [paper.x + 3.4 * size, y + 1.0, paper.x + 0.6 * paper.width, y + 1.0],
            0.6,
        ));
        y += 4.0;
    }
    y += if page.is_empty() { 0.0 } else { 10.0 };
    (page, Area { y, height: paper.y + paper.height - y, ..paper })
}
