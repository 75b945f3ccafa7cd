//! A puzzle as editors ask for it: the numbered solution under the author's details, and then the
//! clues double-spaced, each with its answer at the right. Pages get parted on an editor's desk, so
//! each has the author's name.

use super::content::bold;
use super::grid::{Answers, GridDrawing, MAX_CELL};
use super::page::{Area, Mark, Page, Role};
use super::setter::Setter;
use super::wrap::{LEADING, Line};
use crate::puzzle::{Markup, Puzzle};

/// The size of the type, and the most of a line's width that the answers may take.
const SIZE: f32 = 11.0;
const ANSWERS: f32 = 0.4;
/// The most of it that the labels may take, and the least that is kept for the answers.
const NARROW_COLUMN: f32 = 0.15;
/// The size of the heading of each page after the first, and the most lines that it may take.
const HEADING: f32 = 9.0;
const HEADING_LINES: usize = 3;

/// Pages that are filled from the top down.
struct PageWriter<'a> {
    setter: &'a Setter<'a>,
    puzzle: &'a Puzzle,
    pages: Vec<Page>,
    y: f32,
    /// Where this page's text starts, under its heading.
    top: f32,
}

impl PageWriter<'_> {
    fn start_page(&mut self) {
        let paper = self.setter.paper;
        let meta = self.puzzle.meta();
        let letters = self.setter.letters(HEADING * self.setter.scale);
        let mut page = Page::new();
        let number = (self.pages.len() + 1).to_string();
        let names: Vec<&str> =
            [&*meta.author, &*meta.title].into_iter().filter(|name| !name.is_empty()).collect();
        let heading = letters.wrap(&names.join(" · ").as_str().into(), 0.9 * paper.width);
        let pitch = LEADING * HEADING * self.setter.scale;
        self.y = paper.y;
        for line in letters.wrap(&number.as_str().into(), paper.width) {
            let right = paper.x + paper.width - letters.line_width(&line);
            letters.set(&line, right, self.y, &mut page);
        }
        for line in heading.iter().take(HEADING_LINES) {
            letters.set(line, paper.x, self.y, &mut page);
            self.y += pitch;
        }
        self.top = self.y.max(paper.y + pitch) + pitch;
        self.y = self.top;
        self.pages.push(page);
    }

    fn make_room(&mut self, height: f32) {
        let paper = self.setter.paper;
        if self.y > self.top && self.y + height > paper.y + paper.height {
            self.start_page();
        }
    }

    /// Sets columns of lines side by side, each from its own offset, on one page if they fit on one.
    fn row(&mut self, columns: &[(f32, Vec<Line>)], size: f32, spacing: f32) {
        let letters = self.setter.letters(size);
        let pitch = spacing * LEADING * size;
        let count = columns.iter().map(|(_, lines)| lines.len()).max().unwrap_or(0);
        self.make_room(pitch * (count as f32 - 1.0) + LEADING * size);
        for at in 0..count {
            self.make_room(LEADING * size);
            let last = self.pages.len() - 1;
            let page = &mut self.pages[last];
            page.push(Mark::Open(Role::Paragraph));
            for (offset, line) in
                columns.iter().filter_map(|(offset, lines)| Some((offset, lines.get(at)?)))
            {
                letters.set(line, self.setter.paper.x + offset, self.y, page);
            }
            page.push(Mark::Close);
            self.y += pitch;
        }
    }

    fn paragraph(&mut self, text: &Markup, size: f32, spacing: f32) {
        if !text.spans().is_empty() {
            let lines = self.setter.letters(size).wrap(text, self.setter.paper.width);
            self.row(&[(0.0, lines)], size, spacing);
        }
    }
}

pub fn pages(setter: &Setter, grid: &GridDrawing) -> Vec<Page> {
    let puzzle = grid.puzzle;
    let meta = puzzle.meta();
    let paper = setter.paper;
    let size = SIZE * setter.scale;
    let mut writer =
        PageWriter { setter, puzzle, pages: vec![Page::new()], y: paper.y, top: paper.y };
    writer.paragraph(&bold(&meta.title), 1.6 * size, 1.2);
    for text in [&meta.author, &setter.options.contact] {
        writer.paragraph(&text.as_str().into(), size, 1.0);
    }
    writer.y += size;
    writer.make_room(0.5 * paper.height);
    let room = Area { y: writer.y, height: paper.y + paper.height - writer.y, ..paper };
    let side = grid.fit(room.width, room.height).min(MAX_CELL);
    let last = writer.pages.len() - 1;
    grid.draw_in(room, side, Answers::Shown, &mut writer.pages[last]);
    writer.y += grid.size(side).1 + size;
    for text in [&meta.notes, &meta.copyright] {
        writer.paragraph(&text.as_str().into(), size, 1.0);
    }
    writer.start_page();
    clues(&mut writer, size);
    writer.pages
}

fn clues(writer: &mut PageWriter, size: f32) {
    let setter = writer.setter;
    let puzzle = writer.puzzle;
    let letters = setter.letters(size);
    let width = setter.paper.width;
    let answer = |id: usize| {
        let parts =
            puzzle.linked(id).into_iter().filter(|&part| part == id || puzzle.head(id) == id);
        let parts: Vec<String> = parts.filter_map(|part| puzzle.answer(part)).collect();
        letters.wrap(&parts.join(" ").as_str().into(), ANSWERS * width)
    };
    let label =
        |id: usize| letters.wrap(&bold(puzzle.entries()[id].shown_label()), NARROW_COLUMN * width);
    let widest = |lines: &dyn Fn(usize) -> Vec<Line>| {
        (0..puzzle.entries().len())
            .flat_map(lines)
            .map(|line| letters.line_width(&line))
            .fold(0.0, f32::max)
    };
    let clues_at = widest(&label) + size;
    let answers_at = width - widest(&answer).max(NARROW_COLUMN * width);
    for (heading, ids) in puzzle.clue_lists() {
        writer.make_room(6.0 * LEADING * size);
        writer.paragraph(
            &bold(&setter.options.language.heading(heading).to_uppercase()),
            size,
            2.0,
        );
        for id in ids {
            let clue = letters.wrap(&clue_of(puzzle, id), answers_at - clues_at - 2.0 * size);
            writer.row(&[(0.0, label(id)), (clues_at, clue), (answers_at, answer(id))], size, 2.0);
        }
    }
}

/// An American editor wants no lengths, so they are left out where every letter is crossed and only
/// some answers have them.
fn clue_of(puzzle: &Puzzle, id: usize) -> Markup {
    let entry = &puzzle.entries()[id];
    let is_american = || {
        puzzle.entries().iter().any(|entry| entry.enumeration.is_none())
            && puzzle.grid().open().all(|pos| puzzle.entries_at(pos).len() > 1)
    };
    if entry.enumeration.is_some() && is_american() {
        entry.clue.clone().unwrap_or_default()
    } else {
        entry.full_clue()
    }
}
