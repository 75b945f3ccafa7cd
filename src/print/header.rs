//! What every kind of page shares: its margins, its header, and the page of the key.

use super::content::{Block, bold, styled};
use super::fonts::Fonts;
use super::grid::{Answers, Picture};
use super::options::Options;
use super::page::{Area, Mark, Page};
use super::wrap::{LEADING, Lettering};
use crate::construct::sheet::{Sheet, Squares};
use crate::error::{Result, fail};
use crate::puzzle::{Markup, Puzzle, Style};

const MARGIN: f32 = 38.0;
/// How much larger everything is in large print.
const LARGE_PRINT: f32 = 1.35;
/// The widest cell of a newspaper's grid or of a key, in points.
pub const MAX_CELL: f32 = 46.0;
/// The least of the first page that its header must leave.
const MIN_BODY_SHARE: f32 = 0.7;
/// The most characters of a title that its key repeats.
const MAX_KEY_TITLE: usize = 200;
/// A title with more bytes than this is set smaller.
const LONG_TITLE: usize = 60;

/// What stands at the top of a page.
#[derive(Default)]
struct Header<'a> {
    title: &'a str,
    credit: &'a str,
    /// Whether there is a line for a pupil's name.
    has_name_line: bool,
    instructions: &'a str,
}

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
    /// The paper's width, if the page is set from the right.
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

    pub fn letters(&self, size: f32) -> Lettering<'a> {
        Lettering { fonts: self.fonts, size, mirror: self.mirror }
    }

    /// Draws the grid in the middle of the top of an area.
    pub fn draw_grid(&self, area: Area, side: f32, answers: Answers, page: &mut Page) {
        let width = side * self.picture.columns as f32;
        let x = self.letters(0.0).placed(area.x + (area.width - width) / 2.0, width);
        self.picture.draw((x, area.y), side, answers, self.fonts, page);
    }

    /// The first page with its header, the area that is left, and what was too long for a header.
    pub fn first_page(&self) -> (Page, Area, Vec<Block>) {
        let meta = self.puzzle.meta();
        let credit = [("", &meta.author), ("Edited by ", &meta.editor)]
            .map(|(lead, name)| (!name.is_empty()).then(|| format!("{lead}{name}")));
        let credit = credit.into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
        let usual = self.sheet.instruction(self.options.language);
        let instructions = self.options.instructions.as_deref().unwrap_or(&usual);
        let has_name_line = self.picture.is_loose();
        let header = Header { title: &meta.title, credit: &credit, has_name_line, instructions };
        let (page, body) = self.header(header);
        if body.height >= MIN_BODY_SHARE * self.paper.height {
            return (page, body, Vec::new());
        }
        // A title as long as an essay is set like one.
        let (page, body) = self.header(Header { has_name_line, ..Header::default() });
        let texts = [bold(&meta.title), credit.as_str().into(), instructions.into()];
        let texts = texts.into_iter().filter(|text| !text.spans().is_empty());
        (page, body, texts.map(Block::Paragraph).collect())
    }

    pub fn key(&self) -> Page {
        let title: String = self.sheet.title().chars().take(MAX_KEY_TITLE).collect();
        let heading = self.options.language.get("key");
        let (mut page, body) =
            self.header(Header { title: heading, credit: &title, ..Header::default() });
        let side = self.picture.fit(body.width, body.height).min(MAX_CELL * self.scale);
        self.draw_grid(body, side, Answers::Shown, &mut page);
        page
    }

    /// A page with a header, and the area that is left under it.
    fn header(&self, header: Header) -> (Page, Area) {
        let Header { title, credit, has_name_line, instructions } = header;
        let paper = self.paper;
        let language = self.options.language;
        let mut page = Page::new();
        let mut y = paper.y;
        let mut room = paper.width;
        let label = self.letters(12.0 * self.scale);
        if let Some(letter) = self.sheet.version {
            let line = bold(&format!("{} {letter}", language.get("version"))).spans().to_vec();
            room -= label.line_width(&line);
            label.set(&line, paper.x + room, y + 4.0, &mut page);
            room -= label.size;
        }
        let title_size = if title.len() > LONG_TITLE { 13.0 } else { 18.0 };
        y = self.paragraph(&bold(title), title_size, y, room, &mut page);
        y = self.paragraph(&credit.into(), 10.5, y, room, &mut page);
        if has_name_line {
            y += if y > paper.y { label.size } else { 4.0 };
            let line = bold(&format!("{}:", language.get("name"))).spans().to_vec();
            label.set(&line, paper.x, y, &mut page);
            let start = paper.x + label.line_width(&line) + 0.4 * label.size;
            let length = 0.5 * paper.width;
            let x = label.placed(start, length);
            let base = y + label.size + 1.0;
            page.push(Mark::Line([x, base, x + length, base], 0.6));
            y += LEADING * label.size + 2.0;
        } else if self.sheet.version.is_some() {
            y = y.max(paper.y + 2.0 * label.size);
        }
        if !instructions.is_empty() {
            let text = styled(instructions, Style::default());
            y = self.paragraph(&text, 12.0, y + 8.0, paper.width, &mut page);
        }
        if !page.is_empty() {
            y += 10.0;
        }
        (page, Area { y, height: paper.y + paper.height - y, ..paper })
    }

    /// Sets a paragraph from `y` down, and returns where it ends.
    fn paragraph(&self, text: &Markup, size: f32, mut y: f32, width: f32, page: &mut Page) -> f32 {
        let letters = self.letters(size * self.scale);
        for line in letters.wrap(text, width).iter().filter(|line| !line.is_empty()) {
            letters.set(line, self.paper.x, y, page);
            y += LEADING * letters.size;
        }
        y
    }
}
