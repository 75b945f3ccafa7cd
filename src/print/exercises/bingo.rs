//! Bingo cards, two to a page, and then the caller's list.

use crate::print::columns::{self, Columns, column_width, count_for_words};
use crate::print::content::{Block, Item, Label, bold};
use crate::print::flow::FlowedText;
use crate::print::header::{Header, joined, shortened};
use crate::print::page::{Area, Mark, Page, Pen, Role};
use crate::print::setter::{LEAST_LARGE_TYPE, Setter};
use crate::puzzle::{Markup, Span, Style};
use crate::words::Term;

/// The room between two cards, which has a line to cut along.
const CUT: f32 = 40.0;
const LARGEST_WORD: f32 = 26.0;
const CELL_PADDING: f32 = 5.0;
/// The share of a square that its picture has.
const PICTURE_SHARE: f32 = 0.66;

pub fn cards_per_page(setter: &Setter, side: usize) -> usize {
    let has_pictures = setter.sheet.terms().iter().any(|term| term.picture.is_some());
    // In large print, a picture and its word need a taller square than half a page can give.
    if setter.options.large && has_pictures && side > 3 { 1 } else { 2 }
}

pub fn pages(setter: &Setter, side: usize, cards: &[Vec<usize>]) -> Vec<Page> {
    let (paper, per_page) = (setter.paper, cards_per_page(setter, side));
    let height = (paper.height + CUT) / per_page as f32 - CUT;
    let size = word_size(setter, paper.width / side as f32 - 2.0 * CELL_PADDING);
    let mut pages = Vec::new();
    for (at, card) in cards.iter().enumerate() {
        let y = paper.y + (at % per_page) as f32 * (height + CUT);
        if at % per_page == 0 {
            pages.push(Page::new());
        }
        let Some(page) = pages.last_mut() else { break };
        if at % per_page > 0 {
            page.push(Mark::Line(
                [paper.x, y - CUT / 2.0, paper.right(), y - CUT / 2.0],
                Pen::dashed(0.6),
            ));
        }
        let squares = set_header(setter, at + 1, Area { y, height, ..paper }, page);
        set_squares(setter, card, side, size, squares, page);
    }
    pages.extend(callers_list(setter));
    pages
}

fn word_of(term: &Term, setter: &Setter) -> Markup {
    setter.shown(&term.answer).as_str().into()
}

/// One size for all the words, unless the longest would make that small.
fn word_size(setter: &Setter, width: f32) -> f32 {
    let letters = setter.letters(LARGEST_WORD);
    let sizes = setter
        .sheet
        .terms()
        .iter()
        .map(|term| letters.fitted(&word_of(term, setter), width, 3.0 * LARGEST_WORD).0.size);
    let least = if setter.options.large { LEAST_LARGE_TYPE } else { 13.0 };
    sizes.fold(LARGEST_WORD, f32::min).max(least)
}

/// Sets the top of a card, and returns what is left for its squares.
fn set_header(setter: &Setter, number: usize, card: Area, page: &mut Page) -> Area {
    let label = setter.letters(setter.sized(11.0));
    let name = joined(&[&setter.say("card").replace("{}", &number.to_string()), &setter.marks()]);
    let name_width = label.text_width(&name.as_str().into());
    let title = setter.full_title();
    let large = setter.accented(setter.sized(19.0));
    let (letters, lines) = large.fitted(
        &bold(&title),
        card.width - name_width - label.size,
        1.01 * large.line_height(),
    );
    page.push(Mark::Open(Role::Heading(if number == 1 { 1 } else { 2 }, joined(&[&title, &name]))));
    letters.set_lines(&lines, card.x, card.y, page);
    label.set_lines(
        &label.wrap(&name.as_str().into(), card.width),
        card.right() - name_width,
        card.y + 5.0,
        page,
    );
    page.push(Mark::Close);
    let mut y = card.y + large.line_height() + 4.0;
    if !setter.blanks(true).is_empty() {
        y = setter.set_blanks(setter.blanks(true), card.below(y + 2.0), page) + 2.0;
    }
    let (letters, lines) = label.fitted(
        &setter.instructions().as_str().into(),
        card.width,
        2.01 * label.line_height(),
    );
    page.push(Mark::Open(Role::Paragraph));
    y = letters.set_lines(&lines, card.x, y, page);
    page.push(Mark::Close);
    card.below(y + 6.0)
}

fn set_squares(
    setter: &Setter,
    card: &[usize],
    side: usize,
    size: f32,
    area: Area,
    page: &mut Page,
) {
    let (width, height) = (area.width / side as f32, area.height / side as f32);
    let accent = setter.palette.accent;
    page.push(Mark::Loop(area.rounded(8.0 * setter.palette.roundness), Pen::of(accent, 1.8)));
    for line in 1..side {
        let (x, y) = (area.x + line as f32 * width, area.y + line as f32 * height);
        page.push(Mark::Line([x, area.y, x, area.bottom()], Pen::of(accent, 0.8)));
        page.push(Mark::Line([area.x, y, area.right(), y], Pen::of(accent, 0.8)));
    }
    for (at, &term) in card.iter().enumerate() {
        let term = &setter.sheet.terms()[term];
        let (x, y) = (area.x + (at % side) as f32 * width, area.y + (at / side) as f32 * height);
        let mut square = Area { x, y, width, height }.inset(CELL_PADDING);
        page.push(Mark::Open(Role::Item));
        if let Some(picture) = &term.picture {
            let height = PICTURE_SHARE * square.height;
            setter.put_picture(picture, Area { height, ..square }, page);
            square = square.below(square.y + height);
        }
        setter.letters(size).set_centred(&word_of(term, setter), square, page);
        page.push(Mark::Close);
    }
}

fn callers_list(setter: &Setter) -> Vec<Page> {
    let call = |term: &Term| {
        let clue = term
            .clue
            .iter()
            .map(|clue| Span { text: format!("\n{clue}"), style: Style::default() });
        let text = bold(&term.answer).spans().iter().cloned().chain(clue).collect();
        Block::Item(Item { label: Label::Tick, picture: term.picture.clone(), text })
    };
    let calls: Vec<Block> = setter.sheet.terms().iter().map(call).collect();
    let title = shortened(setter.sheet.title());
    let (mut page, body) = setter.header(Header {
        title: setter.say("caller"),
        credit: &title,
        marks: &setter.marks(),
        ..Header::default()
    });
    let count = |size| count_for_words(&calls, setter, size, body.width).clamp(1, 3);
    let sizes = super::rows::sizes(setter);
    // A clue may run to several lines in two columns, but no word is to be broken.
    let without_clue = |term: &Term| call(&Term { clue: None, ..term.clone() });
    let words: Vec<Block> = setter.sheet.terms().iter().map(without_clue).collect();
    let two = |size| count_for_words(&words, setter, size, body.width).min(2);
    let choices =
        sizes.iter().flat_map(|&size| [count(size), two(size)].map(|count| (size, count)));
    let mut levelled =
        choices.map(|(size, count)| Columns::level(&calls, setter, size, body.width, count));
    if let Some(list) = levelled.find(|list| list.height <= body.height) {
        list.set(body.x, body.y, &mut page);
        return vec![page];
    }
    let size = sizes[sizes.len() - 1];
    let count = count(size).max(two(size));
    let flow = FlowedText::new(&calls, setter, size, column_width(count, body.width));
    let further = setter.page_continuing(&joined(&[setter.say("caller"), &title]), &setter.marks());
    columns::pour(&flow, count, (page, body), further)
}
