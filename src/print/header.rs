//! What every kind of page shares: its margins, its header, and the page of the key.

use super::content::{Block, bold, styled};
use super::fonts::Fonts;
use super::grid::Picture;
use super::options::Options;
use super::page::{Area, Mark, Page};
use super::wrap::{LEADING, Type};
use crate::construct::sheet::{Sheet, Squares};
use crate::error::{Result, fail};
use crate::puzzle::{Markup, Puzzle, Style};

const MARGIN: f32 = 38.0;
/// How much larger everything is in large print.
const LARGE_PRINT: f32 = 1.35;

/// One sheet, with all that is needed to set it.
pub struct Setter<'a> {
    pub sheet: &'a Sheet,
    pub puzzle: &'a Puzzle,
    pub options: &'a Options,
    pub fonts: &'a Fonts<'a>,
    pub picture: Picture<'a>,
    /// What is inside the margins.
    pub paper: Area,
    /// How much larger everything is in large print.
    pub scale: f32,
    mirror: Option<f32>,
}

impl<'a> Setter<'a> {
    pub fn new(sheet: &'a Sheet, options: &'a Options, fonts: &'a Fonts<'a>) -> Result<Self> {
        let (Some(puzzle), Some(squares)) = (sheet.puzzle(), sheet.squares()) else {
            fail!(Unwritable, "{} is played on a screen", sheet.kind().activity().label);
        };
        let (width, height) = options.paper.size();
        let paper = Area {
            x: MARGIN,
            y: MARGIN,
            width: width - 2.0 * MARGIN,
            height: height - 2.0 * MARGIN,
        };
        let listed: String = if squares == Squares::Numbered {
            puzzle.entries().iter().map(|entry| entry.full_clue().plain()).collect()
        } else {
            sheet.terms().iter().map(|term| term.answer.as_str()).collect()
        };
        let is_mirrored =
            options.language.is_right_to_left() || crate::text::is_right_to_left(&listed);
        let picture = Picture::new(puzzle, sheet.style, squares, options);
        let scale = if options.large { LARGE_PRINT } else { 1.0 };
        let mirror = is_mirrored.then_some(width);
        Ok(Self { sheet, puzzle, options, fonts, picture, paper, scale, mirror })
    }

    pub fn letters(&self, size: f32) -> Type<'a> {
        Type { fonts: self.fonts, size, mirror: self.mirror }
    }

    /// Draws the grid in the middle of the top of an area.
    pub fn draw_grid(&self, area: Area, side: f32, solved: bool, page: &mut Page) {
        let width = side * self.picture.columns as f32;
        let x = self.letters(0.0).placed(area.x + (area.width - width) / 2.0, width);
        self.picture.draw((x, area.y), side, solved, self.fonts, page);
    }

    /// The first page with its header, the area that is left, and what was too long for a header.
    pub fn first_page(&self) -> (Page, Area, Vec<Block>) {
        let meta = self.puzzle.meta();
        let credit = [("", &meta.author), ("Edited by ", &meta.editor)]
            .map(|(lead, name)| (!name.is_empty()).then(|| format!("{lead}{name}")));
        let credit = credit.into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
        let usual = self.sheet.instruction(self.options.language);
        let instructions = self.options.instructions.as_deref().unwrap_or(&usual);
        let name = self.picture.is_loose();
        let (page, body) = self.header(&meta.title, &credit, name, instructions);
        if body.height >= 0.7 * self.paper.height {
            return (page, body, Vec::new());
        }
        // A title as long as an essay is set like one.
        let (page, body) = self.header("", "", name, "");
        let texts = [bold(&meta.title), credit.as_str().into(), instructions.into()];
        (
            page,
            body,
            texts
                .into_iter()
                .filter(|text| !text.spans().is_empty())
                .map(Block::Paragraph)
                .collect(),
        )
    }

    pub fn key(&self) -> Page {
        let title: String = self.sheet.title().chars().take(200).collect();
        let (mut page, body) = self.header(self.options.language.get("key"), &title, false, "");
        let side = self.picture.fit(body.width, body.height).min(46.0 * self.scale);
        self.draw_grid(body, side, true, &mut page);
        page
    }

    fn header(&self, title: &str, credit: &str, name: bool, instructions: &str) -> (Page, Area) {
        let (paper, language) = (self.paper, self.options.language);
        let (mut page, mut y, mut room) = (Page::new(), paper.y, paper.width);
        let label = self.letters(12.0 * self.scale);
        if let Some(letter) = self.sheet.version {
            let line = bold(&format!("{} {letter}", language.get("version"))).spans().to_vec();
            room -= label.line_width(&line);
            label.set(&line, paper.x + room, y + 4.0, &mut page);
            room -= label.size;
        }
        y = self.paragraph(
            &bold(title),
            if title.len() > 60 { 13.0 } else { 18.0 },
            y,
            room,
            &mut page,
        );
        y = self.paragraph(&credit.into(), 10.5, y, room, &mut page);
        if name {
            y += if y > paper.y { label.size } else { 4.0 };
            let line = bold(&format!("{}:", language.get("name"))).spans().to_vec();
            label.set(&line, paper.x, y, &mut page);
            let (start, length) =
                (paper.x + label.line_width(&line) + 0.4 * label.size, 0.5 * paper.width);
            let (x, base) = (label.placed(start, length), y + label.size + 1.0);
            page.push(Mark::Line([x, base, x + length, base], 0.6));
            y += LEADING * label.size + 2.0;
        } else if self.sheet.version.is_some() {
            y = y.max(paper.y + 2.0 * label.size);
        }
        if !instructions.is_empty() {
            let text = styled(instructions, Style::default());
            y = self.paragraph(&text, 12.0, y + 8.0, paper.width, &mut page);
        }
        y += if page.is_empty() { 0.0 } else { 10.0 };
        (page, Area { y, height: paper.y + paper.height - y, ..paper })
    }

    /// Returns where it ends.
    fn paragraph(&self, text: &Markup, size: f32, mut y: f32, width: f32, page: &mut Page) -> f32 {
        let letters = self.letters(size * self.scale);
        for line in letters.wrap(text, width).iter().filter(|line| !line.is_empty()) {
            letters.set(line, self.paper.x, y, page);
            y += LEADING * letters.size;
        }
        y
    }
}
