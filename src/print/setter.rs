//! What every kind of page shares: its margins, its type and its style.

use std::borrow::Cow;

use super::fonts::Fonts;
use super::options::Options;
use super::page::{self, Area, BLACK, Mark, Page, Pen};
use super::palette::Palette;
use super::wrap::{Lettering, Line};
use crate::construct::sheet::{Case, Clues, Output, Sheet, Theme};
use crate::error::{Result, fail};
use crate::pictures::Picture;
use crate::puzzle::Markup;

const MARGIN: f32 = 38.0;
/// A gift has a frame in a wider margin.
const GIFT_MARGIN: f32 = 54.0;
const FRAME_MARGIN: f32 = 28.0;
/// How much larger everything is in large print, and for young readers.
const LARGE_PRINT: f32 = 1.35;
const EARLY_PRINT: f32 = 1.2;
/// No text is smaller than this in large print.
pub const LEAST_LARGE_TYPE: f32 = 16.0;
/// The most of a page's height that one text may take, which leaves room for a title and the rest of
/// its row.
const LONGEST_TEXT_SHARE: f32 = 0.86;

/// One sheet, with all that is needed to set it.
pub struct Setter<'a> {
    pub sheet: Cow<'a, Sheet>,
    pub options: &'a Options,
    pub fonts: &'a Fonts<'a>,
    pub palette: Palette,
    /// What is inside the margins.
    pub paper: Area,
    /// How much larger everything is than usual.
    pub scale: f32,
    /// Whether there are sheets of other kinds in the same file.
    pub is_among_others: bool,
    /// The paper's width, if the page is set from the right.
    mirror: Option<f32>,
}

impl<'a> Setter<'a> {
    pub fn new(sheet: &'a Sheet, options: &'a Options, fonts: &'a Fonts<'a>) -> Result<Self> {
        let activity = sheet.kind().activity();
        if !activity.can_be(Output::Print) {
            fail!(Unwritable, "{} is played on a screen", activity.label);
        }
        let (width, height) = options.paper.size();
        let margin = if options.theme == Theme::Gift { GIFT_MARGIN } else { MARGIN };
        let paper = Area { x: 0.0, y: 0.0, width, height }.inset(margin);
        let answers = || sheet.terms().iter().map(|term| term.answer.as_str()).collect();
        let listed: String = match sheet.puzzle().filter(|_| activity.clues == Clues::Required) {
            Some(puzzle) => {
                puzzle.entries().iter().map(|entry| entry.full_clue().plain()).collect()
            }
            None => answers(),
        };
        let is_mirrored =
            options.language.is_right_to_left() || crate::text::is_right_to_left(&listed);
        let scale = match options.theme {
            _ if options.large => LARGE_PRINT,
            Theme::Early => EARLY_PRINT,
            _ => 1.0,
        };
        let is_lower = options.theme.case(options.case) == Case::Lower;
        let sheet =
            if is_lower { Cow::Owned(sheet.in_small_letters()) } else { Cow::Borrowed(sheet) };
        let (palette, mirror) =
            (Palette::of(options.theme, sheet.extras().art), is_mirrored.then_some(width));
        Ok(Self { sheet, options, fonts, palette, paper, scale, is_among_others: false, mirror })
    }

    pub fn letters(&self, size: f32) -> Lettering<'a> {
        Lettering { fonts: self.fonts, size, colour: BLACK, mirror: self.mirror }
    }

    /// The largest type, up to some size, in which a row's text fits an area. Large print holds
    /// instead, and the text takes more height, unless not even a page would hold it.
    pub fn fitted(
        &self,
        size: f32,
        text: &Markup,
        width: f32,
        height: f32,
    ) -> (Lettering<'a>, Vec<Line>) {
        let (letters, lines) = self.letters(size).fitted(text, width, height);
        if !self.options.large || letters.size >= LEAST_LARGE_TYPE {
            return (letters, lines);
        }
        let (least, page) =
            (self.letters(LEAST_LARGE_TYPE), LONGEST_TEXT_SHARE * self.paper.height);
        let lines = least.wrap(text, width);
        if lines.len() as f32 * least.line_height() <= page {
            (least, lines)
        } else {
            least.fitted(text, width, page)
        }
    }

    pub fn accented(&self, size: f32) -> Lettering<'a> {
        Lettering { colour: self.palette.accent, ..self.letters(size) }
    }

    /// A usual size of type, as this sheet's print has it.
    pub fn sized(&self, usual: f32) -> f32 {
        (usual * self.scale).max(if self.options.large { LEAST_LARGE_TYPE } else { 0.0 })
    }

    /// The sizes that a sheet's clues and words may have, from the largest.
    pub fn sizes(&self) -> &'static [f32] {
        match self.options.theme {
            _ if self.options.large => &[20.0, 18.0, 16.0],
            Theme::Early => &[20.0, 18.0, 16.0, 14.0],
            _ => &[15.0, 14.0, 13.0, 12.0, 11.0, 10.0, 9.0],
        }
    }

    pub fn is_lower_case(&self) -> bool {
        self.options.theme.case(self.options.case) == Case::Lower
    }

    /// A square's letter, in the sheet's case.
    pub fn in_case(&self, letter: &str) -> String {
        let alphabet = self.sheet.alphabet();
        if self.is_lower_case() {
            alphabet.small_letters(letter)
        } else {
            alphabet.capitals(letter)
        }
    }

    /// A whole word, which is as it was typed unless capitals have been asked for.
    pub fn shown(&self, word: &str) -> String {
        if self.options.case == Some(Case::Upper) { self.in_case(word) } else { word.into() }
    }

    pub fn say(&self, key: &str) -> &'static str {
        self.options.language.get(key)
    }

    /// Draws a picture in an area, which is mirrored with the page.
    pub fn put_picture(&self, picture: &Picture, area: Area, page: &mut Page) {
        let area = self.letters(0.0).placed_area(area);
        page::put_picture(page, area, picture, self.sheet.extras().art, self.say("picture"));
    }

    /// A page with nothing on it but its style's frame.
    pub fn new_page(&self) -> Page {
        if self.options.theme != Theme::Gift {
            return Page::new();
        }
        let frame = self.paper.inset(FRAME_MARGIN - GIFT_MARGIN);
        let line = |inset: f32, width| {
            Mark::Loop(
                frame.inset(inset).rounded(14.0 - inset),
                Pen::of(self.palette.accent, width),
            )
        };
        vec![line(0.0, 2.0), line(4.5, 0.6)]
    }

    /// The name of the sheet's activity.
    pub fn activity(&self) -> &'static str {
        self.options.language.phrase(self.sheet.kind().activity().title_key)
    }

    /// Such as "Version B ▲".
    pub fn marks(&self) -> String {
        let version = self.sheet.version.map(|letter| format!("{} {letter}", self.say("version")));
        let sign = self.sheet.extras().sign.map(String::from);
        version.into_iter().chain(sign).collect::<Vec<_>>().join("  ")
    }
}
