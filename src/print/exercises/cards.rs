//! Flash cards. A page of fronts is followed by their backs, in the mirrored order, and both are
//! centred on the paper. So they line up when the paper is turned on its long edge.

use crate::print::content::bold;
use crate::print::header::joined;
use crate::print::page::{Area, BLACK, GREY, Mark, Page, Pen, Role};
use crate::print::setter::Setter;
use crate::print::wrap::Lettering;
use crate::words::Term;

const COLUMNS: usize = 2;
/// The room inside a card's edge, which also allows for a printer that feeds a little askew.
const PADDING: f32 = 16.0;
const WORD_SIZE: f32 = 36.0;
const CLUE_SIZE: f32 = 17.0;
/// The room for the lines above the cards.
const HEADER: f32 = 44.0;
/// The share of a card's back that its picture has, if there are words too.
const PICTURE_SHARE: f32 = 0.6;

pub fn have_backs(setter: &Setter) -> bool {
    setter.sheet.terms().iter().any(Term::is_clued)
}

pub fn pages(setter: &Setter) -> Vec<Page> {
    let rows = if setter.scale > 1.0 { 3 } else { 4 };
    let whole = setter.paper.below(setter.paper.y + HEADER * setter.scale);
    let (width, height) = (whole.width / COLUMNS as f32, whole.height / rows as f32);
    let card = |row: usize, column: usize| Area {
        x: whole.x + column as f32 * width,
        y: whole.y + row as f32 * height,
        width,
        height,
    };
    let mut pages = Vec::new();
    for terms in setter.sheet.terms().chunks(COLUMNS * rows) {
        let (mut front, mut back) = (Page::new(), Page::new());
        set_header(
            setter,
            Area { height: whole.y - setter.paper.y - 4.0, ..setter.paper },
            &mut front,
        );
        for (at, term) in terms.iter().enumerate() {
            let (row, column) = (at / COLUMNS, at % COLUMNS);
            set_front(term, card(row, column), setter, &mut front);
            set_back(term, card(row, COLUMNS - 1 - column).inset(PADDING), setter, &mut back);
        }
        // Lines on the backs would show up any slip of the printer's.
        for row in 0..=terms.len().div_ceil(COLUMNS) {
            front.push(Mark::Line(
                [whole.x, card(row, 0).y, whole.right(), card(row, 0).y],
                Pen::dashed(0.6),
            ));
        }
        let bottom = card(terms.len().div_ceil(COLUMNS), 0).y;
        front.extend((0..=COLUMNS).map(|column| {
            Mark::Line([card(0, column).x, whole.y, card(0, column).x, bottom], Pen::dashed(0.6))
        }));
        pages.push(front);
        pages.extend(have_backs(setter).then_some(back));
    }
    pages
}

fn set_header(setter: &Setter, area: Area, page: &mut Page) {
    let title = joined(&[&setter.full_title(), &setter.marks()]);
    let has_instructions = have_backs(setter) || setter.options.instructions.is_some();
    let instructions = if has_instructions { setter.instructions() } else { String::new() };
    let mut y = area.y;
    for (text, letters, role) in [
        (bold(&title), setter.accented(setter.sized(14.0)), Role::Heading(1, title.clone())),
        (instructions.as_str().into(), setter.letters(setter.sized(11.0)), Role::Paragraph),
    ] {
        let (letters, lines) = letters.fitted(&text, area.width, area.height / 2.0);
        page.push(Mark::Open(role));
        y = letters.set_lines(&lines, area.x, y, page) + 2.0;
        page.push(Mark::Close);
    }
}

fn set_front(term: &Term, card: Area, setter: &Setter, page: &mut Page) {
    let letters = setter.letters(WORD_SIZE * setter.scale);
    if setter.palette.accent != BLACK {
        let outline = letters.placed_area(card).inset(PADDING / 2.0).rounded(10.0);
        page.push(Mark::Loop(outline, Pen::of(setter.palette.accent, 1.5)));
    }
    page.push(Mark::Open(Role::Item));
    letters.set_centred(&bold(&setter.shown(&term.answer)), card.inset(PADDING), page);
    page.push(Mark::Close);
    // Once they are cut out, this tells one set from another.
    if let Some(sign) = setter.sheet.extras().sign {
        let corner = Area { height: 12.0, width: 12.0, ..card.inset(PADDING * 0.75) };
        Lettering { colour: GREY, ..setter.letters(8.0) }.set_centred(
            &sign.to_string().as_str().into(),
            corner,
            page,
        );
    }
}

fn set_back(term: &Term, mut area: Area, setter: &Setter, page: &mut Page) {
    page.push(Mark::Open(Role::Item));
    if let Some(picture) = &term.picture {
        let height = area.height * if term.clue.is_some() { PICTURE_SHARE } else { 1.0 };
        setter.put_picture(picture, Area { height, ..area }, page);
        area = area.below(area.y + height + 4.0);
    }
    if let Some(clue) = &term.clue {
        setter.letters(CLUE_SIZE * setter.scale).set_centred(&clue.as_str().into(), area, page);
    }
    page.push(Mark::Close);
}
