//! A row of boxes for each word: after its scramble, or with some of its letters in them.

use super::rows::{self, Row, Rows};
use crate::construct::sheet::WordToSpell;
use crate::print::page::{Area, Page};
use crate::print::setter::Setter;
use crate::print::squares::{Square, Strip, width_of};
use crate::text::is_right_to_left;
use crate::words::Term;

// These lengths are for type of size 1.
const BOX_SIDE: f32 = 1.75;
const PICTURE_HEIGHT: f32 = 3.0;
const GAP: f32 = 0.7;
/// A scramble's letters are this share of the size of the boxes.
const SCRAMBLE_SHARE: f32 = 0.9;
/// The boxes of a very long word may shrink to this share of the others.
const LEAST_SHARE: f32 = 0.75;

/// A word's squares: its scramble's, and those that it is written in.
struct Squares {
    scramble: Vec<Square>,
    boxes: Vec<Square>,
    is_leftward: bool,
}

fn squares(word: &WordToSpell, setter: &Setter) -> Squares {
    let is_scramble = !word.scramble.is_empty();
    // A capital would show where a scrambled word starts. Any other word is best as it was typed.
    let is_as_typed = !is_scramble && (setter.options.case.is_none() || setter.is_lower_case());
    let shown = |text: &String| if is_as_typed { text.clone() } else { setter.in_case(text) };
    let unless_gap = |text: &String, square: fn(String) -> Square| {
        if text.starts_with(char::is_alphanumeric) {
            square(shown(text))
        } else {
            Square::Gap(text.clone())
        }
    };
    let place = |(at, text): (usize, &String)| {
        if word.is_given(at) {
            unless_gap(text, Square::Given)
        } else {
            Square::Open(String::new())
        }
    };
    Squares {
        scramble: word.scramble.iter().map(|text| unless_gap(text, Square::Bare)).collect(),
        boxes: word.letters.iter().enumerate().map(place).collect(),
        is_leftward: is_right_to_left(&word.letters.concat()),
    }
}

pub fn pages(setter: &Setter, words: &[WordToSpell]) -> Vec<Page> {
    let all: Vec<Squares> = words.iter().map(|word| squares(word, setter)).collect();
    let sizes = rows::sizes(setter);
    let smallest = sizes[sizes.len() - 1];
    let measure = |size: f32, width: f32| {
        let side = BOX_SIDE * size;
        let (picture_width, _) = rows::picture_room(PICTURE_HEIGHT * size, setter);
        let indent = rows::number_width(size, setter)
            + picture_width
            + if picture_width > 0.0 { GAP * size } else { 0.0 };
        let widest = |of: fn(&Squares) -> &[Square]| {
            all.iter().map(|it| width_of(of(it), side)).fold(0.0, f32::max)
        };
        let (scramble, boxes) =
            (SCRAMBLE_SHARE * widest(|it| &it.scramble), widest(|it| &it.boxes));
        let room = width - indent;
        let is_last_choice = size == smallest && width >= setter.paper.width - 1.0;
        if LEAST_SHARE * boxes > room && !is_last_choice {
            return None;
        }
        let beside = if scramble > 0.0 { scramble + 2.0 * GAP * size } else { 0.0 };
        let form = RowForm {
            setter,
            size,
            indent,
            room,
            beside: (beside + boxes <= room).then_some(beside),
        };
        let rows = (1..).zip(setter.sheet.terms()).zip(&all);
        Some(rows.map(|((number, term), squares)| form.row(number, term, squares)).collect())
    };
    Rows { measure: &measure, heading: None, most_columns: 3, sizes }.pages(setter)
}

/// What all the rows have in common.
#[derive(Clone, Copy)]
struct RowForm<'a> {
    setter: &'a Setter<'a>,
    size: f32,
    /// The room for the number and the picture, and what is left.
    indent: f32,
    room: f32,
    /// How far after its scramble's start a word's boxes are, unless they must go under it.
    beside: Option<f32>,
}

impl<'a> RowForm<'a> {
    fn row(self, number: usize, term: &'a Term, squares: &Squares) -> Row<'a> {
        let Self { setter, size, indent, room, beside } = self;
        let usual = BOX_SIDE * size;
        let side = usual * (room / width_of(&squares.boxes, usual)).clamp(LEAST_SHARE, 1.0);
        let scramble =
            Strip::new(&squares.scramble, SCRAMBLE_SHARE * side, room, squares.is_leftward);
        let boxes = Strip::new(&squares.boxes, side, room, squares.is_leftward);
        let clue = term.clue.as_deref().unwrap_or_default().into();
        let clue_size = setter.sized(0.0).max(0.9 * size);
        let (letters, lines) = setter.fitted(clue_size, &clue, room, setter.paper.height / 3.0);
        let clue_height = if term.clue.is_some() {
            lines.len() as f32 * letters.line_height() + 0.15 * size
        } else {
            0.0
        };
        // Where the scramble and the boxes start, from the corner under the clue.
        let (scramble_top, boxes_left, boxes_top) = match beside {
            Some(offset) => ((boxes.height() - scramble.height()) / 2.0, offset, 0.0),
            None => (0.0, 0.0, scramble.height()),
        };
        let content = clue_height + boxes_top + boxes.height();
        let (picture_width, picture_height) = rows::picture_room(PICTURE_HEIGHT * size, setter);
        let draw = move |area: Area, page: &mut Page| {
            let (x, top) = (area.x + indent, area.y + (area.height - content) / 2.0);
            let after_number = area.x + rows::number_width(size, setter);
            let first_line = if clue_height > 0.0 {
                letters.line_height()
            } else if boxes_top > 0.0 {
                SCRAMBLE_SHARE * side
            } else {
                side
            };
            let middle =
                if picture_width > 0.0 { area.centre()[1] } else { top + first_line / 2.0 };
            rows::number(&number.to_string(), size, (after_number, middle), setter, page);
            if let Some(picture) = &term.picture {
                setter.put_picture(
                    picture,
                    Area {
                        x: after_number,
                        y: middle - picture_height / 2.0,
                        width: picture_width,
                        height: picture_height,
                    },
                    page,
                );
            }
            letters.set_lines(&lines, x, top, page);
            scramble.draw(x, top + clue_height + scramble_top, setter, page);
            boxes.draw(x + boxes_left, top + clue_height + boxes_top, setter, page);
        };
        Row { height: content.max(picture_height), stays_with_next: false, draw: Box::new(draw) }
    }
}
