//! Words in one column and their clues in another, with room between them for a pupil's lines.
//!
//! How many pairs fit a page is settled when the sheet is dealt, since its key and its playable page
//! have the same groups. Here a group is only kept together.

use super::rows::{self, Row, Rows};
use crate::print::content::{Block, bold, led_by, numbered};
use crate::print::page::{self, Area, BLACK, GREY, Mark, Page, Pen};
use crate::print::setter::{LEAST_LARGE_TYPE, Setter};
use crate::print::wrap::Lettering;
use crate::puzzle::Markup;
use crate::words::Term;

// These lengths are for type of size 1.
const PICTURE_HEIGHT: f32 = 3.2;
const GAP: f32 = 0.7;
const LEAST_CHANNEL: f32 = 5.5;
const LEAST_LABEL_WIDTH: f32 = 1.2;
/// What keeps a wide label, such as the Persian الف, clear of its dot.
const LABEL_GAP: f32 = 0.3;
/// What keeps a label from seeming the first word of a line of its clue.
const AFTER_LABEL: f32 = 0.4;
/// Smaller type is better than clues with only a word or two on each line.
const LEAST_CLUE_WIDTH: f32 = 9.0;
const DOT_RADIUS: f32 = 0.17;
/// The room above a group, which has a rule in it.
const BETWEEN_GROUPS: f32 = 1.3;
/// The most of a row that its word may take.
const WORD_SHARE: f32 = 0.36;
// Beside clues that need several lines, the words and the channel have less.
const WORD_SHARE_IF_CROWDED: f32 = 0.28;
const CHANNEL_IF_CROWDED: f32 = 3.2;
/// The most that a word may take in large print, rather than be broken.
const LONG_WORD_SHARE: f32 = 0.48;

/// What a group calls the clue at some place.
fn letter_of(place: usize, setter: &Setter) -> String {
    let letter = setter.options.language.label(place);
    if setter.is_lower_case() { letter.into() } else { letter.to_uppercase() }
}

/// Each word with the letter of its clue.
pub fn answers(setter: &Setter, groups: &[Vec<usize>]) -> Vec<Block> {
    let places = groups.iter().flat_map(|group| group.iter().enumerate());
    let mut pairs: Vec<(usize, String)> =
        places.map(|(place, &term)| (term, letter_of(place, setter))).collect();
    pairs.sort_unstable();
    let has_numbers = has_numbers(setter);
    let answer = |(term, letter): (usize, String)| {
        let answer = &setter.sheet.terms()[term].answer;
        if has_numbers {
            numbered(letter, answer.as_str().into())
        } else {
            numbered(term + 1, led_by(&letter, answer))
        }
    };
    pairs.into_iter().map(answer).collect()
}

/// Where the parts of every row start.
#[derive(Clone, Copy)]
struct RowForm<'a> {
    setter: &'a Setter<'a>,
    groups: &'a [Vec<usize>],
    size: f32,
    word_width: f32,
    /// The width between the two dots.
    channel: f32,
    label_width: f32,
    clue_width: f32,
    has_numbers: bool,
}

fn has_numbers(setter: &Setter) -> bool {
    setter.sheet.terms().iter().any(|term| !term.answer.contains(char::is_alphabetic))
}

pub fn pages(setter: &Setter, groups: &[Vec<usize>]) -> Vec<Page> {
    let measure = |size, width| Some(RowForm::new(setter, groups, size, width)?.rows());
    Rows { measure: &measure, heading: None, most_columns: 2, sizes: rows::sizes(setter) }
        .pages(setter)
}

/// The width of the widest of some texts, each on one line.
fn widest(texts: impl Iterator<Item = Markup>, letters: Lettering) -> f32 {
    texts.map(|text| letters.text_width(&text) + 1.0).fold(0.0, f32::max)
}

/// The room that keeps the longest word whole in large print, where it cannot shrink.
fn least_word_width(setter: &Setter) -> f32 {
    if !setter.options.large {
        return 0.0;
    }
    let letters = setter.letters(LEAST_LARGE_TYPE);
    let widths = setter.sheet.terms().iter().map(|term| letters.widest_word(&bold(&term.answer)));
    (widths.fold(0.0, f32::max) + 1.0).min(LONG_WORD_SHARE * setter.paper.width)
}

fn clue_of(term: &Term) -> Markup {
    term.clue.as_deref().unwrap_or_default().into()
}

impl<'a> RowForm<'a> {
    /// Shares a column's width among the parts of a row, unless it is too narrow for them.
    fn new(
        setter: &'a Setter<'a>,
        groups: &'a [Vec<usize>],
        size: f32,
        width: f32,
    ) -> Option<Self> {
        let (terms, letters) = (setter.sheet.terms(), setter.letters(size));
        let words = widest(terms.iter().map(|term| bold(&term.answer)), letters);
        let clues = widest(terms.iter().map(clue_of), letters);
        let places = 0..groups.iter().map(Vec::len).max().unwrap_or(0);
        let labels = widest(places.map(|place| bold(&letter_of(place, setter))), letters);
        let label_width = (labels + LABEL_GAP * size).max(LEAST_LABEL_WIDTH * size);
        let (picture_width, _) = rows::picture_room(PICTURE_HEIGHT * size, setter);
        let room = width
            - rows::number_width(size, setter)
            - 4.0 * GAP * size
            - label_width
            - AFTER_LABEL * size
            - picture_width;
        // Two groups stand side by side only if nothing has to be broken.
        let is_narrow = width < setter.paper.width - 1.0;
        if is_narrow && (groups.len() < 2 || words + clues + LEAST_CHANNEL * size > room) {
            return None;
        }
        let is_crowded = clues > width;
        let (word_share, least_channel) = if is_crowded {
            (WORD_SHARE_IF_CROWDED, CHANNEL_IF_CROWDED)
        } else {
            (WORD_SHARE, LEAST_CHANNEL)
        };
        let word_width = if is_narrow {
            words
        } else {
            words.min((word_share * width).max(least_word_width(setter)))
        };
        let clue_width = clues.min(room - word_width - least_channel * size).max(2.0 * size);
        let has_smaller_size = rows::sizes(setter).last() != Some(&size);
        if has_smaller_size && !is_narrow && clue_width < clues.min(LEAST_CLUE_WIDTH * size) {
            return None;
        }
        Some(Self {
            setter,
            groups,
            size,
            word_width,
            channel: (room - word_width - clue_width).min(0.45 * width),
            label_width,
            clue_width,
            has_numbers: has_numbers(setter),
        })
    }

    fn rows(self) -> Vec<Row<'a>> {
        let mut rows = Vec::new();
        for group in self.groups {
            rows.extend(self.group(rows.len(), group));
        }
        rows
    }

    /// The rows of a group whose words start at some index.
    fn group(self, first: usize, group: &[usize]) -> Vec<Row<'a>> {
        let row = |(place, &clue): (usize, &usize)| {
            let row = self.row(first + place, place, &self.setter.sheet.terms()[clue]);
            Row { stays_with_next: place + 1 < group.len(), ..row }
        };
        group.iter().enumerate().map(row).collect()
    }

    /// The row of the word with some index, and of the clue at some place in its group.
    fn row(self, word: usize, place: usize, clued: &'a Term) -> Row<'a> {
        let Self {
            setter, size, word_width, channel, label_width, clue_width, has_numbers, ..
        } = self;
        let starts_group = self.groups.len() > 1 && place == 0;
        let answer = bold(&setter.sheet.terms()[word].answer);
        let most = setter.paper.height / 2.0;
        let (word_type, word_lines) = setter.fitted(size, &answer, word_width, most);
        let clue = clue_of(clued);
        let (clue_type, clue_lines) = setter.fitted(size, &clue, clue_width, most);
        let word_height = word_lines.len() as f32 * word_type.line_height();
        let clue_height = clue_lines.len() as f32 * clue_type.line_height();
        let (picture_width, picture_height) = rows::picture_room(PICTURE_HEIGHT * size, setter);
        let above = if starts_group { BETWEEN_GROUPS * size } else { 0.0 };
        let draw = move |area: Area, page: &mut Page| {
            let letters = setter.letters(size);
            if starts_group {
                page.push(letters.rule(
                    area.x,
                    area.y + above / 4.0,
                    area.width,
                    Pen::of(GREY, 0.7),
                ));
            }
            let [_, middle] = area.below(area.y + above).centre();
            let dot = |x: f32| {
                let x = letters.placed(x, 0.0);
                Mark::Fill(page::ring([x, middle, x, middle], DOT_RADIUS * size), BLACK, 1.0)
            };
            let mut x = area.x + rows::number_width(size, setter);
            // Beside an answer that is a number, another number would seem a part of it.
            if !has_numbers {
                rows::number(&(word + 1).to_string(), size, (x, middle), setter, page);
            }
            word_type.set_lines(&word_lines, x, middle - word_height / 2.0, page);
            x += word_width + GAP * size;
            page.extend([dot(x), dot(x + channel)]);
            x += channel + GAP * size + label_width;
            rows::number(&letter_of(place, setter), size, (x, middle), setter, page);
            x += AFTER_LABEL * size;
            if let Some(picture) = &clued.picture {
                let y = middle - picture_height / 2.0;
                setter.put_picture(
                    picture,
                    Area { x, y, width: picture_width, height: picture_height },
                    page,
                );
                x += picture_width + GAP * size;
            }
            clue_type.set_lines(&clue_lines, x, middle - clue_height / 2.0, page);
        };
        let height = above + word_height.max(clue_height).max(picture_height);
        Row { height, stays_with_next: false, draw: Box::new(draw) }
    }
}
