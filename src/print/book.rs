//! What makes a book of several lists' sheets: its cover, its contents and its page numbers.

use super::content::{bold, styled};
use super::grid::{Answers, GridDrawing};
use super::header::{Header, shortened};
use super::page::{Area, GREY, Mark, Page, Pen, Role, WHITE};
use super::setter::Setter;
use crate::construct::sheet::{Squares, Theme};
use crate::puzzle::Style;

/// A line of the contents.
pub struct Listing {
    pub title: String,
    pub page: usize,
}

/// The title, over one of the book's empty grids if it has any.
pub fn cover<'a>(title: &str, setters: &'a [Setter<'a>]) -> Page {
    let setter = &setters[0];
    let Setter { paper, palette, options, .. } = *setter;
    let mut page = setter.new_page();
    let mut grids = setters.iter().filter_map(GridDrawing::of);
    let grid = grids
        .find(|grid| grid.squares != Squares::Lettered)
        .or_else(|| setters.iter().find_map(GridDrawing::of));
    let top = if grid.is_some() { 0.08 } else { 0.28 };
    let panel = Area { y: paper.y + top * paper.height, height: 0.26 * paper.height, ..paper };
    let radius = 16.0 * palette.roundness;
    page.push(Mark::Fill(panel.rounded(radius), palette.tint, 1.0));
    page.push(Mark::Loop(panel.inset(7.0).rounded(0.6 * radius), Pen::of(palette.accent, 1.2)));
    let text = styled(
        title,
        Style { bold: true, italic: options.theme == Theme::Gift, ..Style::default() },
    );
    page.push(Mark::Open(Role::Heading(1, title.into())));
    setter.accented(44.0).set_centred(&text, panel.inset(24.0), &mut page);
    page.push(Mark::Close);
    let rest = paper.below(panel.bottom() + 0.06 * paper.height);
    if let Some(grid) = grid {
        grid.draw_in(
            rest,
            grid.fit(0.8 * rest.width, 0.78 * rest.height).min(40.0),
            Answers::Hidden,
            &mut page,
        );
    }
    let blanks = setter.blanks(true);
    if !blanks.is_empty() {
        setter.set_blanks(blanks, paper.below(paper.bottom() - 70.0).inset(4.0), &mut page);
    }
    page
}

pub fn contents(listings: &[Listing], setter: &Setter) -> Vec<Page> {
    let letters = setter.letters(setter.sized(13.0));
    let pitch = 1.6 * letters.line_height();
    let (empty, body) =
        setter.header(Header { title: setter.say("contents"), ..Header::default() });
    let page_of = |listings: &[Listing]| {
        let mut page = empty.clone();
        for (row, Listing { title, page: number }) in listings.iter().enumerate() {
            let y = body.y + (row as f32 + 0.3) * pitch;
            let number = bold(&number.to_string());
            let end = body.right() - letters.text_width(&number);
            let (fitted, lines) =
                letters.fitted(&shortened(title).as_str().into(), 0.85 * body.width, 0.9 * pitch);
            let start =
                body.x + lines.iter().map(|line| fitted.line_width(line)).fold(0.0, f32::max) + 6.0;
            page.push(letters.rule(start, y + letters.size, end - start - 6.0, Pen::of(GREY, 0.4)));
            page.push(Mark::Open(Role::Item));
            fitted.set_lines(&lines, body.x, y, &mut page);
            letters.set(&number.spans().to_vec(), end, y, &mut page);
            page.push(Mark::Close);
        }
        page
    };
    listings.chunks(((body.height / pitch) as usize).max(1)).map(page_of).collect()
}

/// Writes each page's number at its foot. The cover has none.
pub fn number_pages(pages: &mut [Page], setter: &Setter) {
    let letters = setter.letters(setter.sized(10.0));
    let (width, height) = setter.options.paper.size();
    let area = Area {
        x: width / 2.0 - 24.0,
        y: height - 26.0 - 0.6 * letters.size,
        width: 48.0,
        height: 1.3 * letters.size,
    };
    for (number, page) in (1..).zip(pages).skip(1) {
        if setter.options.theme == Theme::Gift {
            page.push(Mark::Box(area, WHITE));
        }
        letters.set_centred(&number.to_string().as_str().into(), area, page);
    }
}
