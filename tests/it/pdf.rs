//! Reading back the words of a PDF, and where they are.
//!
//! This knows only the upright text and the kind of font that blanks writes. It panics at any
//! other way of drawing text, so that no word goes unseen.

use std::collections::HashMap;

use hayro_syntax::Pdf;
use hayro_syntax::content::ops::TypedInstruction;
use hayro_syntax::object::{Array, Dict, Number, Object, Stream};

/// Words in the order of drawing, each with its left, top, right and bottom, in points from the
/// top left corner. A word is as high as its font, from ascent to descent.
pub type Page = Vec<(String, [f32; 4])>;

/// A font's lengths are in thousandths of its size.
const EM: f32 = 1000.0;

/// A word goes on into the next run of text, as at a change of font, if that is nearer than this
/// share of its size.
const WORD_GAP: f32 = 0.1;

pub fn read(bytes: Vec<u8>) -> Vec<Page> {
    Pdf::new(bytes).unwrap().pages().iter().map(read_page).collect()
}

fn read_page(page: &hayro_syntax::page::Page) -> Page {
    let (_, height) = page.base_dimensions();
    let mut fonts = HashMap::new();
    let mut font_name = String::new();
    let mut pen = Pen::default();
    let mut y_runs_down = false;
    let mut operations = page.typed_operations();
    while let Some(operation) = operations.next() {
        match operation {
            TypedInstruction::Transform(m) => {
                let matrix = [m.0, m.1, m.2, m.3, m.4, m.5].map(|number| number.as_f32());
                // Only a picture is drawn in another frame than the page's.
                y_runs_down = matrix == [1.0, 0.0, 0.0, -1.0, 0.0, height];
            }
            TypedInstruction::SetTextMatrix(m) => {
                let turn = [m.0, m.1, m.2, m.3].map(|number| number.as_f32());
                assert!(y_runs_down, "y must run down the page");
                assert_eq!(turn, [1.0, 0.0, 0.0, -1.0], "text must be upright");
                pen.x = m.4.as_f32();
                pen.y = m.5.as_f32();
                pen.is_in_word = false;
            }
            TypedInstruction::TextFont(font) => {
                font_name = font.0.as_str().to_owned();
                pen.size = font.1.as_f32();
                let load = || Font::new(&page.resources().get_font(font.0).unwrap());
                fonts.entry(font_name.clone()).or_insert_with(load);
            }
            TypedInstruction::ShowText(text) => pen.write(text.0.as_bytes(), &fonts[&font_name]),
            TypedInstruction::ShowTexts(parts) => {
                for part in parts.0.iter::<Object>() {
                    match part {
                        Object::String(text) => pen.write(text.as_bytes(), &fonts[&font_name]),
                        kern => pen.x -= kern.into_f32().unwrap() * pen.size / EM,
                    }
                }
            }
            TypedInstruction::NextLine(_)
            | TypedInstruction::NextLineAndSetLeading(_)
            | TypedInstruction::NextLineUsingLeading(_)
            | TypedInstruction::NextLineAndShowText(_)
            | TypedInstruction::ShowTextWithParameters(_)
            | TypedInstruction::CharacterSpacing(_)
            | TypedInstruction::HorizontalScaling(_)
            | TypedInstruction::TextRise(_) => panic!("{operation:?} is not understood"),
            _ => {}
        }
    }
    pen.words
}

/// The place on a baseline where the next glyph goes, and the words so far.
#[derive(Default)]
struct Pen {
    x: f32,
    y: f32,
    size: f32,
    /// Whether the last glyph was in this run and was no space. Kerning does not end a word.
    is_in_word: bool,
    words: Page,
}

impl Pen {
    /// Takes in glyphs, whose numbers have two bytes each.
    fn write(&mut self, glyphs: &[u8], font: &Font) {
        let scale = self.size / EM;
        let top = self.y - font.ascent * scale;
        let bottom = self.y - font.descent * scale;
        for glyph in glyphs.chunks(2).map(|pair| u16::from_be_bytes([pair[0], pair[1]])) {
            let left = self.x;
            self.x += font.widths.get(&glyph).unwrap_or(&font.default_width) * scale;
            let text = font.texts.get(&glyph).map_or("\u{FFFD}", String::as_str);
            if text.trim().is_empty() {
                self.is_in_word = false;
                continue;
            }
            let touches =
                |area: &[f32; 4]| area[1] == top && (left - area[2]).abs() < WORD_GAP * self.size;
            match self.words.last_mut() {
                Some((word, area)) if self.is_in_word || touches(area) => {
                    word.push_str(text);
                    area[2] = area[2].max(self.x);
                }
                _ => self.words.push((text.into(), [left, top, self.x, bottom])),
            }
            self.is_in_word = true;
        }
    }
}

struct Font {
    ascent: f32,
    descent: f32,
    widths: HashMap<u16, f32>,
    default_width: f32,
    texts: HashMap<u16, String>,
}

impl Font {
    fn new(font: &Dict) -> Self {
        let glyphs = font.get::<Array>("DescendantFonts").unwrap().iter::<Dict>().next().unwrap();
        let descriptor = glyphs.get::<Dict>("FontDescriptor").unwrap();
        let ranges: Vec<Number> = glyphs.get::<Array>("W").unwrap().iter().collect();
        let mut widths = HashMap::new();
        for range in ranges.chunks(3) {
            let [first, last, width] = range else { panic!("{range:?} is no range of widths") };
            for glyph in first.as_i64()..=last.as_i64() {
                widths.insert(glyph as u16, width.as_f32());
            }
        }
        let map = font.get::<Stream>("ToUnicode").unwrap().decoded().unwrap();
        Self {
            ascent: descriptor.get("Ascent").unwrap(),
            descent: descriptor.get("Descent").unwrap(),
            widths,
            default_width: glyphs.get("DW").unwrap(),
            texts: glyph_texts(str::from_utf8(&map).unwrap()),
        }
    }
}

/// Reads lines such as `<0008> <00660069>`, each a glyph's number and its text in UTF-16.
fn glyph_texts(map: &str) -> HashMap<u16, String> {
    let units = |hex: &str| -> Vec<u16> {
        let hex = hex.trim_matches(['<', '>']);
        let unit = |at: usize| u16::from_str_radix(&hex[at..at + 4], 16).unwrap();
        (0..hex.len()).step_by(4).map(unit).collect()
    };
    let mut texts = HashMap::new();
    for block in map.split("beginbfchar\n").skip(1) {
        for line in block.lines().take_while(|&line| line != "endbfchar") {
            let (glyph, text) = line.split_once(' ').unwrap();
            texts.insert(units(glyph)[0], String::from_utf16(&units(text)).unwrap());
        }
    }
    texts
}
