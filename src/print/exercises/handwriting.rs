//! Each word, then a fold that covers it, ruled lines to write it on, and a box to tick.

use unicode_script::Script;

use super::rows::{self, Row, Rows};
use crate::construct::sheet::WordToSpell;
use crate::language::main_script;
use crate::print::content::bold;
use crate::print::page::{Area, Colour, GREY, Mark, Page, Pen, Role};
use crate::print::setter::Setter;
use crate::print::wrap::Lettering;
use crate::puzzle::Markup;
use crate::words::Term;

/// The letters that are written are so many times the size of the sheet's type.
const WRITING: f32 = 2.0;
// How far above and below the baseline the rules are, for written letters of size 1.
const ASCENDERS: f32 = 0.77;
const SMALL_LETTERS: f32 = 0.52;
const DESCENDERS: f32 = 0.22;
/// The room that keeps one word's rules from looking like part of the next one's.
const ROW_GAP: f32 = 0.2;
/// A hand needs so many times the room that print does.
const HAND: f32 = 1.15;
/// The most times that a word is written.
const MOST_TRIES: usize = 3;
const GAP: f32 = 12.0;
const TO_TRACE: Colour = [0xB4; 3];
const GUIDE: Colour = [0xA8; 3];

/// The widths of the columns.
#[derive(Clone, Copy)]
struct RowForm<'a> {
    setter: &'a Setter<'a>,
    size: f32,
    look: f32,
    writing: f32,
    tries: usize,
    check: f32,
}

fn is_written_in_squares(word: &str) -> bool {
    matches!(
        main_script(word),
        Some(Script::Han | Script::Hiragana | Script::Katakana | Script::Hangul)
    )
}

impl<'a> RowForm<'a> {
    /// The columns for some size of type, and whether every word fits its lines.
    fn new(setter: &'a Setter<'a>, size: f32, width: f32) -> (Self, bool) {
        let widths = setter.sheet.terms().iter().map(|term| {
            setter.letters(size).text_width(&setter.shown(&term.answer).as_str().into())
        });
        let widest = widths.fold(0.0, f32::max);
        let heading = |key| setter.letters(setter.sized(11.0)).text_width(&bold(setter.say(key)));
        let (picture_width, _) = rows::picture_room(WRITING * size, setter);
        let look =
            (1.25 * widest + picture_width + GAP).max(heading("look")).min(0.38 * width) + GAP;
        let check = heading("check").max(1.3 * size);
        let writing = width - look - check - GAP;
        let fitting = (writing / (HAND * WRITING * widest + GAP)) as usize;
        (
            Self { setter, size, look, writing, tries: fitting.clamp(1, MOST_TRIES), check },
            fitting > 0,
        )
    }

    fn heading(self) -> Row<'a> {
        let Self { setter, look, writing, check, .. } = self;
        let letters = setter.accented(setter.sized(11.0));
        let draw = move |area: Area, page: &mut Page| {
            let starts = [0.0, look + GAP, area.width - check];
            page.push(Mark::Open(Role::Paragraph));
            for ((key, start), room) in ["look", "cover_and_write", "check"]
                .into_iter()
                .zip(starts)
                .zip([look, writing, check + 1.0])
            {
                let (letters, lines) =
                    letters.fitted(&bold(setter.say(key)), room, 1.01 * letters.line_height());
                letters.set_lines(&lines, area.x + start, area.y, page);
            }
            page.push(Mark::Close);
            let y = area.y + letters.line_height() + 1.0;
            page.push(letters.rule(area.x, y, area.width, Pen::of(setter.palette.accent, 0.7)));
            let fold = letters.placed(area.x + look, 0.0);
            page.push(Mark::Line([fold, y, fold, setter.paper.bottom()], Pen::dashed(0.7)));
        };
        Row { height: letters.line_height() + 8.0, stays_with_next: false, draw: Box::new(draw) }
    }

    /// `traced` has the places of the letters that are there to trace.
    fn draw_rules(self, word: &WordToSpell, traced: &[usize], area: Area, page: &mut Page) {
        let written = WRITING * self.size;
        let grey = Lettering { colour: TO_TRACE, ..self.setter.letters(written) };
        let base = area.y + ASCENDERS * written;
        let rule = |rise: f32, pen| grey.rule(area.x, base - rise * written, area.width, pen);
        page.extend([
            rule(ASCENDERS, Pen::of(GUIDE, 0.4)),
            rule(SMALL_LETTERS, Pen { colour: GUIDE, ..Pen::dashed(0.4) }),
            rule(0.0, Pen::black(0.7)),
            rule(-DESCENDERS, Pen::of(GUIDE, 0.4)),
        ]);
        let traced: String = traced.iter().map(|&at| word.letters[at].as_str()).collect();
        let traced = self.setter.shown(&traced).as_str().into();
        let size = written * ((area.width - 4.0) / grey.text_width(&traced)).min(1.0);
        let grey = Lettering { size, ..grey };
        grey.set(&traced.spans().to_vec(), area.x + 4.0, grey.top_for(base), page);
    }

    /// A square for each character, with a faint cross in it.
    fn draw_squares(self, word: &WordToSpell, traced: &[usize], area: Area, page: &mut Page) {
        let side = area.height.min(area.width / word.letters.len() as f32);
        let grey = Lettering { colour: TO_TRACE, ..self.setter.letters(0.8 * side) };
        let faint = Pen { colour: GUIDE, ..Pen::dashed(0.4) };
        for (at, letter) in word.letters.iter().enumerate() {
            let x = area.x + at as f32 * side;
            let square = grey.placed_area(Area { x, y: area.y, width: side, height: side });
            let [across, down] = square.centre();
            page.extend([
                Mark::Line([square.x, down, square.right(), down], faint),
                Mark::Line([across, square.y, across, square.bottom()], faint),
                Mark::Loop(square.rounded(0.0), Pen::black(0.7)),
            ]);
            if traced.contains(&at) {
                let text = Markup::from(letter.as_str());
                let x = x + (side - grey.text_width(&text)) / 2.0;
                grey.set(&text.spans().to_vec(), x, grey.top_for(square.y + 0.8 * side), page);
            }
        }
    }

    fn row(self, term: &'a Term, word: &'a WordToSpell) -> Row<'a> {
        let Self { setter, size, look, writing, tries, check } = self;
        let written = WRITING * size;
        let height = (ASCENDERS + DESCENDERS) * written;
        let draw = move |area: Area, page: &mut Page| {
            let letters = setter.letters(1.25 * size);
            let (picture_width, picture_height) = rows::picture_room(written, setter);
            if let Some(picture) = &term.picture {
                setter.put_picture(
                    picture,
                    Area { width: picture_width, height: picture_height, ..area },
                    page,
                );
            }
            let indent = if picture_width > 0.0 { picture_width + GAP / 2.0 } else { 0.0 };
            let (model, lines) = letters.fitted(
                &setter.shown(&term.answer).as_str().into(),
                look - indent - GAP / 2.0,
                height,
            );
            let top = area.y + (height - lines.len() as f32 * model.line_height()) / 2.0;
            model.set_lines(&lines, area.x + indent, top, page);
            let length = writing / tries as f32 - GAP;
            for attempt in 0..tries {
                let x = area.x + look + GAP + attempt as f32 * (length + GAP);
                let place = Area { x, y: area.y, width: length, height };
                let traced = if attempt == 0 { &word.given[..] } else { &[] };
                if is_written_in_squares(&term.answer) {
                    self.draw_squares(word, traced, place, page);
                } else {
                    self.draw_rules(word, traced, place, page);
                }
            }
            let side = 1.2 * size;
            let tick = Area {
                x: area.right() - (check + side) / 2.0,
                y: area.y + (height - side) / 2.0,
                width: side,
                height: side,
            };
            page.push(Mark::Loop(
                letters.placed_area(tick).rounded(0.15 * side),
                Pen::of(GREY, 0.8),
            ));
        };
        Row { height: height + ROW_GAP * written, stays_with_next: false, draw: Box::new(draw) }
    }
}

pub fn pages(setter: &Setter, words: &[WordToSpell]) -> Vec<Page> {
    let sizes = rows::sizes(setter);
    let smallest = sizes[sizes.len() - 1];
    let measure = |size: f32, width: f32| {
        let (form, fits) = RowForm::new(setter, size, width);
        let rows = setter.sheet.terms().iter().zip(words).map(|(term, word)| form.row(term, word));
        (fits || size == smallest).then(|| rows.collect())
    };
    let heading = |size: f32, width: f32| RowForm::new(setter, size, width).0.heading();
    Rows { measure: &measure, heading: Some(&heading), most_columns: 1, sizes }.pages(setter)
}
