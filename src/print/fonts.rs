//! The typeface, DejaVu Sans Condensed, and measuring text in it.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use rustybuzz::{Face, UnicodeBuffer};

use crate::error::{Result, fault};
use crate::puzzle::Style;

pub const REGULAR: usize = 0;
pub const BOLD: usize = 1;

/// The font files, indexed by [`face_of`].
pub fn files() -> [&'static [u8]; 4] {
    use dejavu::sans_condensed::{bold, bold_oblique, oblique, regular};
    [regular(), bold(), oblique(), bold_oblique()]
}

pub fn face_of(style: Style) -> usize {
    usize::from(style.bold) + 2 * usize::from(style.italic)
}

pub struct Fonts {
    faces: Vec<Face<'static>>,
    /// Widths at size 1. Fitting a page measures the same words again and again.
    widths: RefCell<HashMap<(usize, String), f32>>,
    missing: RefCell<BTreeSet<char>>,
}

impl Fonts {
    pub fn new() -> Result<Self> {
        let faces =
            files().into_iter().map(|file| Face::from_slice(file, 0)).collect::<Option<_>>();
        let faces = faces.ok_or_else(|| fault!(Malformed, "the built-in font is damaged"))?;
        Ok(Self { faces, widths: RefCell::default(), missing: RefCell::default() })
    }

    /// The text with a stand-in for each character that the face lacks, which is noted.
    pub fn printable(&self, text: &str, face: usize) -> String {
        let known = |c: char| {
            if self.faces[face].glyph_index(c).is_some() {
                return c;
            }
            self.missing.borrow_mut().insert(c);
            char::REPLACEMENT_CHARACTER
        };
        text.chars().map(known).collect()
    }

    pub fn missing(&self) -> Vec<char> {
        self.missing.borrow().iter().copied().collect()
    }

    pub fn width(&self, text: &str, face: usize, size: f32) -> f32 {
        let measure = || {
            let mut buffer = UnicodeBuffer::new();
            buffer.push_str(&self.printable(text, face));
            let shaped = rustybuzz::shape(&self.faces[face], &[], buffer);
            let advance: f32 =
                shaped.glyph_positions().iter().map(|glyph| glyph.x_advance as f32).sum();
            advance / self.faces[face].units_per_em() as f32
        };
        size * *self.widths.borrow_mut().entry((face, text.to_owned())).or_insert_with(measure)
    }
}
