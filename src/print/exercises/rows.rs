//! A sheet that is a row for each word: choosing its type, and sharing its rows among pages.
//!
//! It gets the fewest pages that type of a fair size allows, and then the largest type that fits
//! those. Any room that is left goes between the rows.

use std::ops::Range;

use crate::print::columns::{self, Columns, GAP, column_width, count_for_words};
use crate::print::content;
use crate::print::flow::FlowedText;
use crate::print::page::{Area, Mark, Page, Role};
use crate::print::setter::Setter;

/// The least and the most room between two rows, for type of size 1.
const LEAST_SPACE: f32 = 0.6;
const MOST_SPACE: f32 = 3.4;
/// The room between two columns of rows.
const GUTTER: f32 = 32.0;

/// What draws a row in its place.
pub type Drawer<'a> = Box<dyn Fn(Area, &mut Page) + 'a>;

/// A row that has been measured for some width.
pub struct Row<'a> {
    pub height: f32,
    /// Whether it goes in the same column as the next, if that can be.
    pub stays_with_next: bool,
    pub draw: Drawer<'a>,
}

/// How a form's rows are made.
pub struct Rows<'a> {
    /// The rows in some size of type and width, unless they need more room.
    pub measure: &'a dyn Fn(f32, f32) -> Option<Vec<Row<'a>>>,
    /// What stands above the rows on every page, in some size of type and width.
    pub heading: Option<&'a dyn Fn(f32, f32) -> Row<'a>>,
    pub most_columns: usize,
    /// From the largest. The rows must be possible in the last, across the whole page.
    pub sizes: Vec<f32>,
}

struct Design<'a> {
    size: f32,
    count: usize,
    width: f32,
    rows: Vec<Row<'a>>,
    /// The rows of each column, on all the pages.
    columns: Vec<Range<usize>>,
}

/// How many of some columns end in the middle of a group.
fn count_splits(rows: &[Row], columns: &[Range<usize>]) -> usize {
    let last_rows = columns.iter().filter_map(|column| rows[column.clone()].last());
    last_rows.filter(|row| row.stays_with_next).count()
}

/// Fills columns one after another. `height` is that of the column with some index.
fn share_out(rows: &[Row], space: f32, height: &dyn Fn(usize) -> f32) -> Vec<Range<usize>> {
    let mut columns = Vec::new();
    let (mut start, mut used) = (0, 0.0);
    for (at, row) in rows.iter().enumerate() {
        let starts_group = at == 0 || !rows[at - 1].stays_with_next;
        let length = if starts_group {
            1 + rows[at..].iter().take_while(|it| it.stays_with_next).count()
        } else {
            1
        };
        let group: f32 = rows[at..].iter().take(length).map(|row| row.height + space).sum();
        // What no column can hold whole is split.
        let needed = if group <= height(columns.len() + 1) { group } else { row.height + space };
        // What is too high for the room under the header starts on the next page, if that holds it.
        let is_better_later = at > start || needed - space <= height(columns.len() + 1);
        if is_better_later && used + needed - space > height(columns.len()) {
            columns.push(start..at);
            (start, used) = (at, 0.0);
        }
        used += row.height + space;
    }
    columns.push(start..rows.len());
    columns
}

/// The first pages of a sheet, with its header and its word bank, and the area that is left.
fn opening(setter: &Setter) -> (Vec<Page>, Area) {
    let (mut first, body, mut blocks) = setter.first_page(true);
    let bank = content::word_bank(setter);
    let size = setter.sized(12.0);
    let text = Columns::level(&blocks, setter, size, body.width, 1)
        .above(Columns::of_words(&bank, setter, size, body.width), GAP);
    if text.height <= 0.45 * body.height {
        text.set(body.x, body.y, &mut first);
        return (
            vec![first],
            body.below(body.y + text.height + if text.height > 0.0 { GAP } else { 4.0 }),
        );
    }
    blocks.extend(bank);
    let count = count_for_words(&blocks, setter, size, body.width);
    let flow = FlowedText::new(&blocks, setter, size, column_width(count, body.width));
    let mut pages = columns::pour(&flow, count, (first, body), setter.further_page());
    let (page, body) = setter.further_page();
    pages.push(page);
    (pages, body)
}

impl<'a> Rows<'a> {
    pub fn pages(&self, setter: &Setter) -> Vec<Page> {
        let (mut pages, body) = opening(setter);
        let (further_page, further_body) = setter.further_page();
        let area_of = |page: usize| if page == 0 { body } else { further_body };
        let heading_height =
            |size, width| self.heading.map_or(0.0, |heading| heading(size, width).height);
        let design = |(size, count): (f32, usize)| {
            let width = (body.width + GUTTER) / count as f32 - GUTTER;
            let rows = (self.measure)(size, width)?;
            let heading = heading_height(size, width);
            let shared = |share: f32| {
                share_out(&rows, LEAST_SPACE * size, &|at| {
                    share * area_of(at / count).height - heading
                })
            };
            let page_count = shared(1.0).len().div_ceil(count);
            // The columns are shortened for as long as all still fits, so that they end level.
            let shorter = (0..40).map(|step| shared(1.0 - step as f32 / 50.0));
            let splits = |columns: &[Range<usize>]| count_splits(&rows, columns);
            let unavoidable = splits(&shared(1.0));
            let starts_late = shared(1.0)[0].is_empty();
            let fits = |columns: &Vec<Range<usize>>| {
                columns.len() <= page_count * count
                    && splits(columns) <= unavoidable
                    && columns[0].is_empty() == starts_late
            };
            let columns = shorter.take_while(fits).last()?;
            Some(Design { size, count, width, rows, columns })
        };
        let choices = self
            .sizes
            .iter()
            .flat_map(|&size| (1..=self.most_columns).map(move |count| (size, count)));
        let demerit = |it: &Design| {
            (count_splits(&it.rows, &it.columns), it.columns.len().div_ceil(it.count))
        };
        let Some(design) = choices.filter_map(design).min_by_key(demerit) else {
            return pages;
        };
        for (number, columns) in design.columns.chunks(design.count).enumerate() {
            if number > 0 {
                pages.push(further_page.clone());
            }
            let last = pages.len() - 1;
            self.draw_page(&design, columns, area_of(number), &mut pages[last]);
        }
        pages
    }

    fn draw_page(
        &self,
        design: &Design<'a>,
        columns: &[Range<usize>],
        area: Area,
        page: &mut Page,
    ) {
        let Design { size, width, ref rows, .. } = *design;
        let heading = self.heading.map(|heading| heading(size, width));
        let top = area.y + heading.as_ref().map_or(0.0, |heading| heading.height);
        let spare = |column: &Range<usize>| {
            let used: f32 = rows[column.clone()].iter().map(|row| row.height).sum();
            (area.bottom() - top - used) / (column.len() as f32 - 0.5)
        };
        let space = columns.iter().map(spare).fold(MOST_SPACE * size, f32::min).max(0.0);
        for (at, column) in columns.iter().enumerate() {
            let x = area.x + at as f32 * (width + GUTTER);
            if let Some(heading) = &heading {
                (heading.draw)(Area { x, y: area.y, width, height: heading.height }, page);
            }
            let mut y = top + space / 4.0;
            for row in &rows[column.clone()] {
                page.push(Mark::Open(Role::Item));
                (row.draw)(Area { x, y, width, height: row.height }, page);
                page.push(Mark::Close);
                y += row.height + space;
            }
        }
    }
}

/// The sizes of type for a sheet's rows. A short list may have larger ones than a grid's clues do,
/// and no list has the smallest of those.
pub fn sizes(setter: &Setter) -> Vec<f32> {
    let usual = setter.sizes().iter().copied().filter(|&size| size >= 11.0);
    [1.3, 1.15].map(|share| share * setter.sizes()[0]).into_iter().chain(usual).collect()
}

/// Sets a row's number so that it ends just before `x`, with its middle at `y`.
pub fn number(label: &str, size: f32, (x, y): (f32, f32), setter: &Setter, page: &mut Page) {
    let (letters, text) = (setter.accented(size), content::bold(label));
    let start = x - 0.5 * size - letters.text_width(&text);
    letters.set(&text.spans().to_vec(), start, y - letters.line_height() / 2.0, page);
}

/// The room that the numbers of a sheet's rows need.
pub fn number_width(size: f32, setter: &Setter) -> f32 {
    size * (0.5 + 0.66 * setter.sheet.terms().len().to_string().len() as f32)
}

/// The room that is kept for a picture in each row, which is nothing if no word has one.
pub fn picture_room(height: f32, setter: &Setter) -> (f32, f32) {
    let aspects =
        setter.sheet.terms().iter().filter_map(|term| Some(term.picture.as_ref()?.aspect()));
    aspects.reduce(f32::max).map_or((0.0, 0.0), |widest| (height * widest.clamp(1.0, 2.0), height))
}
