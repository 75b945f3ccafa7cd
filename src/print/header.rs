//! The top of a sheet: its title, its marks, the lines to fill in, and its instructions.

use super::content::{Block, bold, styled};
use super::options::Blank;
use super::page::{Area, Mark, Page, Pen, Role};
use super::setter::Setter;
use super::wrap::Lettering;
use crate::construct::sheet::Theme;
use crate::puzzle::{Markup, Style};

/// The least of the first page that its header must leave.
const MIN_BODY_SHARE: f32 = 0.7;
/// A title with more bytes than this is set smaller.
const LONG_TITLE: usize = 60;
/// The most characters of a title that another page repeats.
const MAX_REPEATED_TITLE: usize = 200;
/// The room round a title on its band.
const BAND_PADDING: f32 = 9.0;

/// What stands at the top of a page.
#[derive(Clone, Copy, Default)]
pub struct Header<'a> {
    pub title: &'a str,
    pub credit: &'a str,
    pub blanks: &'a [Blank],
    pub instructions: &'a str,
    /// What tells the sheet from its other versions and levels.
    pub marks: &'a str,
}

impl<'a> Setter<'a> {
    /// The sheet's title, and its activity's name where that tells it from the others.
    pub fn full_title(&self) -> String {
        let is_unnamed = self.sheet.title().is_empty() && self.sheet.puzzle().is_none();
        let activity = if self.is_among_others || is_unnamed { self.activity() } else { "" };
        joined(&[self.sheet.title(), activity])
    }

    /// The lines that are to be filled in at the top of a worksheet.
    pub fn blanks(&self, is_worksheet: bool) -> &'a [Blank] {
        let has_name = is_worksheet && self.options.theme != Theme::Gift;
        self.options.blanks.as_deref().unwrap_or(if has_name { &[Blank::Name] } else { &[] })
    }

    pub fn instructions(&self) -> String {
        self.options
            .instructions
            .clone()
            .unwrap_or_else(|| self.sheet.instruction(self.options.language))
    }

    /// The first page with its header, the area that is left, and what was too long for a header.
    pub fn first_page(&self, is_worksheet: bool) -> (Page, Area, Vec<Block>) {
        let credit = self.sheet.puzzle().map(|puzzle| {
            let meta = puzzle.meta();
            let editor = (!meta.editor.is_empty()).then(|| format!("Edited by {}", meta.editor));
            joined(&[&meta.author, &editor.unwrap_or_default()])
        });
        let (title, credit, instructions) =
            (self.full_title(), credit.unwrap_or_default(), self.instructions());
        let bare =
            Header { blanks: self.blanks(is_worksheet), marks: &self.marks(), ..Header::default() };
        let (page, body) = self.header(Header {
            title: &title,
            credit: &credit,
            instructions: &instructions,
            ..bare
        });
        if body.height >= MIN_BODY_SHARE * self.paper.height {
            return (page, body, Vec::new());
        }
        // A title as long as an essay is set like one.
        let (page, body) = self.header(bare);
        let texts = [bold(&title), credit.as_str().into(), instructions.as_str().into()];
        let texts = texts.into_iter().filter(|text| !text.spans().is_empty());
        (page, body, texts.map(Block::Paragraph).collect())
    }

    /// A page after a sheet's first, and the area that is left under its title.
    pub fn further_page(&self) -> (Page, Area) {
        let title = self.full_title();
        self.page_continuing(if title.is_empty() { self.activity() } else { &title }, &self.marks())
    }

    /// A page that repeats a title and its marks, in one small line. That has no role, so that a
    /// screen reader goes straight on from the page before.
    pub fn page_continuing(&self, title: &str, marks: &str) -> (Page, Area) {
        let mut page = self.new_page();
        let Area { x, y, width, .. } = self.paper;
        let letters = self.accented(self.sized(11.0));
        let marks = bold(marks);
        let room = width - letters.text_width(&marks);
        if let Some(line) = letters.wrap(&bold(&shortened(title)), room - letters.size).first() {
            letters.set(line, x, y, &mut page);
        }
        self.letters(letters.size).set(&marks.spans().to_vec(), x + room, y, &mut page);
        (page, self.paper.below(y + letters.line_height() + 8.0))
    }

    /// A page with a header, and the area that is left under it.
    pub fn header(&self, header: Header) -> (Page, Area) {
        let mut page = self.new_page();
        let mut y = self.set_title(header, &mut page);
        if !header.blanks.is_empty() {
            y += if y > self.paper.y { self.sized(12.0) } else { 4.0 };
            y = self.set_blanks(header.blanks, self.paper.below(y), &mut page);
        }
        if !header.instructions.is_empty() {
            let letters = self.letters(self.sized(12.0));
            y = self.paragraph(
                &header.instructions.into(),
                letters,
                Role::Paragraph,
                self.paper.below(y + 8.0),
                &mut page,
            );
        }
        (page, self.paper.below(if y > self.paper.y { y + 10.0 } else { y }))
    }

    /// Sets the title, the credit and the marks, and returns where they end.
    fn set_title(&self, Header { title, credit, marks, .. }: Header, page: &mut Page) -> f32 {
        if [title, credit, marks] == [""; 3] {
            return self.paper.y;
        }
        let is_gift = self.options.theme == Theme::Gift;
        let padding = if self.palette.has_band { BAND_PADDING } else { 0.0 };
        let inner = self.paper.inset(padding);
        let label = self.letters(self.sized(12.0));
        let marks = bold(marks);
        let marks_width = label.text_width(&marks);
        let kept = if marks_width > 0.0 { marks_width + label.size } else { 0.0 };
        let area = Area {
            x: inner.x + if is_gift { kept } else { 0.0 },
            width: inner.width - if is_gift { 2.0 * kept } else { kept },
            ..inner
        };
        let usual_size = if is_gift { 26.0 } else { 19.0 };
        let size = if title.len() > LONG_TITLE { 13.0 } else { usual_size };
        let start = page.len();
        let text = styled(title, Style { bold: true, italic: is_gift, ..Style::default() });
        let role = Role::Heading(1, title.into());
        let mut y = self.paragraph(&text, self.accented(self.sized(size)), role, area, page);
        y = self.paragraph(
            &credit.into(),
            self.letters(self.sized(10.5)),
            Role::Paragraph,
            area.below(y),
            page,
        );
        if marks_width > 0.0 {
            page.push(Mark::Open(Role::Paragraph));
            label.set(&marks.spans().to_vec(), inner.right() - marks_width, inner.y + 4.0, page);
            page.push(Mark::Close);
            y = y.max(inner.y + 4.0 + label.line_height());
        }
        if self.palette.has_band {
            let band = Area { height: y + padding - self.paper.y, ..self.paper };
            page.insert(start, Mark::Fill(band.rounded(padding), self.palette.tint, 1.0));
        }
        y + padding
    }

    /// Sets the lines to fill in along the top of an area, and returns where they end.
    pub fn set_blanks(&self, blanks: &[Blank], area: Area, page: &mut Page) -> f32 {
        let letters = self.letters(self.sized(12.0));
        let weight = |blank: &Blank| if *blank == Blank::Name { 3.0 } else { 1.2 };
        let label = |blank: &Blank| bold(&self.options.language.with_colon(self.say(blank.name())));
        let out_of: Markup = format!("/ {}", self.sheet.terms().len()).as_str().into();
        let after =
            |blank: &Blank| if *blank == Blank::Score { letters.text_width(&out_of) } else { 0.0 };
        let taken = |blanks: &[Blank]| -> f32 {
            blanks
                .iter()
                .map(|blank| letters.text_width(&label(blank)) + after(blank) + 1.2 * letters.size)
                .sum()
        };
        // A name needs room, so in large print it may have a line to itself.
        if let [Blank::Name, rest @ ..] = blanks
            && !rest.is_empty()
            && taken(blanks) > 0.5 * area.width
        {
            let y = self.set_blanks(&blanks[..1], area, page);
            return self.set_blanks(rest, area.below(y + 0.8 * letters.size), page);
        }
        let weights: f32 = blanks.iter().map(weight).sum();
        let unit =
            ((area.width - taken(blanks) + 0.8 * letters.size) / weights).min(0.2 * area.width);
        let (mut x, base) = (area.x, area.y + letters.size + 1.0);
        page.push(Mark::Open(Role::Paragraph));
        for blank in blanks {
            letters.set(&label(blank).spans().to_vec(), x, area.y, page);
            x += letters.text_width(&label(blank)) + 0.4 * letters.size;
            page.push(letters.rule(x, base, unit * weight(blank), Pen::black(0.6)));
            x += unit * weight(blank);
            if *blank == Blank::Score {
                letters.set(&out_of.spans().to_vec(), x, area.y, page);
            }
            x += after(blank) + 0.8 * letters.size;
        }
        page.push(Mark::Close);
        area.y + letters.line_height() + 2.0
    }

    /// Sets a paragraph at the top of an area, and returns where it ends. A gift's is centred.
    pub fn paragraph(
        &self,
        text: &Markup,
        letters: Lettering,
        role: Role,
        area: Area,
        page: &mut Page,
    ) -> f32 {
        let mut y = area.y;
        page.push(Mark::Open(role));
        for line in letters.wrap(text, area.width).iter().filter(|line| !line.is_empty()) {
            let spare = area.width - letters.line_width(line);
            let indent = if self.options.theme == Theme::Gift { spare / 2.0 } else { 0.0 };
            letters.set(line, area.x + indent, y, page);
            y += letters.line_height();
        }
        page.push(Mark::Close);
        y
    }
}

/// The texts that are not empty, with dots between them.
pub fn joined(texts: &[&str]) -> String {
    let texts: Vec<&str> = texts.iter().copied().filter(|text| !text.is_empty()).collect();
    texts.join("  ·  ")
}

/// As much of a title as is repeated on a key, or in a book's contents.
pub fn shortened(title: &str) -> String {
    title.chars().take(MAX_REPEATED_TITLE).collect()
}
