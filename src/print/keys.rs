//! Answer keys: each on a page of its own, or several to a page for a pack or a book.

use super::columns::{self, Columns, GAP, column_width, count_for_words};
use super::content::{Block, bold, numbered};
use super::exercises;
use super::flow::FlowedText;
use super::grid::{Answers, GridDrawing, MAX_CELL};
use super::header::{Header, joined, shortened};
use super::page::{Area, Mark, Page, Role};
use super::setter::Setter;
use super::wrap::Lettering;
use crate::construct::sheet::{Output, Squares};

/// The smallest cells of a key that shares its page, in usual and in large print, and the largest.
const SMALLEST_CELL: f32 = 10.5;
const SMALLEST_CELL_IN_LARGE_PRINT: f32 = 21.1;
/// In a smaller cell than this, a clue's number could not be read.
const SMALLEST_NUMBERED_CELL: f32 = 13.5;
const LARGEST_SHARED_CELL: f32 = 17.0;
/// This gives a clue's number 16 points.
const LARGEST_CELL_IN_LARGE_PRINT: f32 = 40.0;
const BETWEEN_KEYS: f32 = 20.0;

struct Key<'a> {
    setter: &'a Setter<'a>,
    grid: Option<GridDrawing<'a>>,
    /// The message, and then the answers that the grid does not show by itself.
    message: Vec<Block>,
    answers: Vec<Block>,
    /// That of its sheet, in a book.
    page_number: String,
}

/// A key that has been fitted to a part of a page.
struct Fitted<'a> {
    key: &'a Key<'a>,
    width: f32,
    side: f32,
    text: Columns<'a>,
    height: f32,
}

fn keys_of<'a>(setters: &'a [Setter<'a>]) -> Vec<Key<'a>> {
    setters
        .iter()
        .filter(|setter| setter.sheet.kind().activity().can_be(Output::Key))
        .map(Key::of)
        .collect()
}

impl<'a> Key<'a> {
    fn of(setter: &'a Setter<'a>) -> Self {
        let sheet = &setter.sheet;
        let grid = GridDrawing::of(setter);
        let message: String = sheet
            .extras()
            .message
            .iter()
            .map(|square| setter.in_case(&square.text) + if square.text == " " { " " } else { "" })
            .collect();
        let message =
            Vec::from_iter((!message.is_empty()).then(|| Block::Paragraph(bold(&message))));
        let mut words = if sheet.extras().lists_clues { sheet.words() } else { Vec::new() };
        words.sort_by_key(|word| word.entry);
        let hidden =
            (1..).zip(words).map(|(number, word)| numbered(number, word.text.as_str().into()));
        let answers = if grid.is_some() { hidden.collect() } else { exercises::answers(setter) };
        Self { setter, grid, message, answers, page_number: String::new() }
    }

    /// Its sheet's marks, and the level that they stand for.
    fn marks(&self) -> String {
        let extras = self.setter.sheet.extras();
        let level = extras
            .level
            .filter(|_| extras.sign.is_some())
            .map(|level| self.setter.say(level.name()));
        format!("{} {}", self.setter.marks(), level.unwrap_or_default()).trim().into()
    }

    fn text(&'a self, size: f32, width: f32) -> Columns<'a> {
        let answers = Columns::of_words(&self.answers, self.setter, size, width);
        Columns::level(&self.message, self.setter, size, width, 1).above(answers, size / 2.0)
    }

    /// One page, or more for a very long list.
    fn own_pages(&'a self) -> Vec<Page> {
        let setter = self.setter;
        let header = Header {
            title: setter.say("key"),
            credit: &shortened(&setter.full_title()),
            marks: &self.marks(),
            ..Header::default()
        };
        let (mut page, mut body) = setter.header(header);
        let size = setter.sized(if self.grid.is_some() { 11.0 } else { 13.0 });
        let text = self.text(size, body.width);
        let fits = text.height <= body.height * if self.grid.is_some() { 0.4 } else { 1.0 };
        if let Some(grid) = &self.grid {
            let room =
                body.height - if fits && text.height > 0.0 { text.height + GAP } else { 0.0 };
            let side = grid.fit(body.width, room).min(MAX_CELL * setter.scale);
            grid.draw_in(body, side, Answers::Shown, &mut page);
            body = body.below(body.y + grid.size(side).1 + GAP);
        }
        if fits {
            text.set(body.x, body.y, &mut page);
            return vec![page];
        }
        let all = [&self.message[..], &self.answers].concat();
        let count = count_for_words(&self.answers, setter, size, body.width);
        columns::pour(
            &FlowedText::new(&all, setter, size, column_width(count, body.width)),
            count,
            (page, body),
            setter.page_continuing(
                &joined(&[setter.say("key"), &setter.full_title()]),
                &self.marks(),
            ),
        )
    }

    /// What names it among others on a page.
    fn label(&self) -> String {
        joined(&[&self.page_number, &shortened(&self.setter.full_title()), &self.marks()])
    }

    fn label_type(&self) -> Lettering<'a> {
        self.setter.accented(self.setter.sized(10.0))
    }

    /// The height of its label in some width, with the room under that.
    fn label_height(&self, width: f32) -> f32 {
        let letters = self.label_type();
        let lines = letters.wrap(&bold(&self.label()), width).len();
        lines as f32 * letters.line_height() + 5.0
    }

    /// The key in an area of some width and height, unless it would be too small to read.
    fn fitted(&'a self, width: f32, height: f32) -> Option<Fitted<'a>> {
        let setter = self.setter;
        let text = self.text(setter.sized(9.5), width);
        let mut used = self.label_height(width) + text.height;
        let mut side = 0.0;
        if let Some(grid) = &self.grid {
            let smallest = match grid.squares {
                _ if setter.options.large => SMALLEST_CELL_IN_LARGE_PRINT,
                Squares::Numbered => SMALLEST_NUMBERED_CELL,
                _ => SMALLEST_CELL,
            };
            let gap = if text.height > 0.0 { GAP / 2.0 } else { 0.0 };
            side = Some(grid.fit(width, height - used - gap)).filter(|&side| side >= smallest)?;
            let largest = if setter.options.large {
                LARGEST_CELL_IN_LARGE_PRINT
            } else {
                LARGEST_SHARED_CELL
            };
            side = side.min(largest.max(1.4 * smallest));
            used += grid.size(side).1 + gap;
        }
        (used <= height + 0.01).then_some(Fitted { key: self, width, side, text, height: used })
    }

    /// The smallest share of a page that it can be read in: a sixth, a quarter or a half. In large
    /// print a grid may take the whole page.
    fn smallest_fit(&'a self, body: Area) -> Option<Fitted<'a>> {
        let share = |whole: f32, parts: f32| (whole + BETWEEN_KEYS) / parts - BETWEEN_KEYS;
        let is_large_grid = self.setter.options.large && self.grid.is_some();
        let shares = [(2.0, 3.0), (2.0, 2.0), (1.0, 2.0), (1.0, 1.0)];
        shares[if is_large_grid { 3 } else { 0 }..].iter().find_map(|&(across, down)| {
            self.fitted(share(body.width, across), share(body.height, down))
        })
    }
}

impl Fitted<'_> {
    /// `indent` is how far in its grid stands.
    fn draw(&self, x: f32, y: f32, indent: f32, page: &mut Page) {
        let (label, letters) = (self.key.label(), self.key.label_type());
        let lines = letters.wrap(&bold(&label), self.width);
        let x_of_label = if letters.text_width(&bold(&label)) < self.width - 2.0 * indent {
            x + indent
        } else {
            x
        };
        page.push(Mark::Open(Role::Heading(2, label)));
        letters.set_lines(&lines, x_of_label, y, page);
        page.push(Mark::Close);
        if let Some(grid) = &self.key.grid {
            let (width, height) = grid.size(self.side);
            grid.draw_in(
                Area { x: x + indent, y: y + self.key.label_height(self.width), width, height },
                self.side,
                Answers::Shown,
                page,
            );
        }
        self.text.set(x, y + self.height - self.text.height, page);
    }
}

pub fn one_to_a_page<'a>(setters: &'a [Setter<'a>]) -> Vec<Page> {
    let pages_of = |setter| {
        keys_of(std::slice::from_ref(setter))
            .iter()
            .flat_map(|key| key.own_pages())
            .collect::<Vec<_>>()
    };
    setters.iter().flat_map(pages_of).collect()
}

/// The keys in rows. In a book, `page_numbers` has the page of each sheet.
pub fn several_to_a_page<'a>(setters: &'a [Setter<'a>], page_numbers: &[usize]) -> Vec<Page> {
    let mut pages: Vec<Page> = Vec::new();
    let Some(first) = setters.first() else { return pages };
    let (empty, body) = first.header(Header { title: first.say("key"), ..Header::default() });
    // Where the row that is being filled has room, and where it ends.
    let (mut x, mut top, mut bottom) = (f32::INFINITY, 0.0, f32::INFINITY);
    for (at, setter) in setters.iter().enumerate() {
        let Some(key) = keys_of(std::slice::from_ref(setter)).pop() else { continue };
        let page_number = page_numbers.get(at).map(usize::to_string).unwrap_or_default();
        let key = Key { page_number, ..key };
        let Some(fitted) = key.smallest_fit(body) else {
            pages.extend(key.own_pages());
            (x, bottom) = (f32::INFINITY, f32::INFINITY);
            continue;
        };
        if x + fitted.width > body.right() + 0.01 || top + fitted.height > body.bottom() + 0.01 {
            (x, top) = (body.x, bottom + BETWEEN_KEYS);
        }
        if top + fitted.height > body.bottom() + 0.01 {
            pages.push(empty.clone());
            (top, bottom) = (body.y, body.y);
        }
        let last = pages.len() - 1;
        // A grid that has a row to itself stands in the middle.
        let is_alone = fitted.width > body.width - 0.01 && fitted.text.height == 0.0;
        let grid = key.grid.as_ref().filter(|_| is_alone);
        let indent = grid.map_or(0.0, |grid| (fitted.width - grid.size(fitted.side).0) / 2.0);
        fitted.draw(x, top, indent, &mut pages[last]);
        x += fitted.width + BETWEEN_KEYS;
        bottom = bottom.max(top + fitted.height);
    }
    pages
}
