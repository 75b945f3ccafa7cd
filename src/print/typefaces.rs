//! The files of the built-in faces: DejaVu Sans Condensed, and a subset of Andika for young readers.
//!
//! Each is two [parts](crate::parts). Laying out a page needs only a face's measurements, and its
//! outlines, which are five times the size, are needed only to draw letters.

use dejavu::sans_condensed::{bold, bold_oblique, oblique, regular};
use rustybuzz::ttf_parser::{RawFace, Tag};

use crate::built_in::{Part, announce};

/// The number of built-in faces.
pub const COUNT: usize = 6;
/// The regular face for young readers. The bold one follows it.
pub const EARLY: usize = 4;

/// The tables that have the letters' shapes, where each shape starts, and the letters' names.
const DRAWING_TABLES: [&[u8; 4]; 3] = [b"glyf", b"loca", b"post"];
/// The start of each of those stays with the measurements, since parsing a face reads it.
const TABLE_HEADER_BYTES: usize = 36;

static EARLY_REGULAR: &[u8] = include_bytes!("../../data/fonts/early-regular.ttf");
static EARLY_BOLD: &[u8] = include_bytes!("../../data/fonts/early-bold.ttf");

struct Typeface {
    file: fn() -> &'static [u8],
    measurements: &'static str,
    outlines: &'static str,
}

static TYPEFACES: [Typeface; COUNT] = [
    Typeface { file: regular, measurements: "regular-widths", outlines: "regular-outlines" },
    Typeface { file: bold, measurements: "bold-widths", outlines: "bold-outlines" },
    Typeface { file: oblique, measurements: "italic-widths", outlines: "italic-outlines" },
    Typeface {
        file: bold_oblique,
        measurements: "bold-italic-widths",
        outlines: "bold-italic-outlines",
    },
    Typeface { file: || EARLY_REGULAR, measurements: "early-widths", outlines: "early-outlines" },
    Typeface {
        file: || EARLY_BOLD,
        measurements: "early-bold-widths",
        outlines: "early-bold-outlines",
    },
];

/// A face's file, from which no outline may be read.
pub fn for_measuring(face: usize) -> &'static [u8] {
    let typeface = &TYPEFACES[face];
    announce(typeface.measurements);
    (typeface.file)()
}

/// The TrueType file of a built-in face. The faces are regular, bold, italic and bold italic,
/// and then regular and bold for young readers.
///
/// # Panics
///
/// If `face` is more than 5.
pub fn typeface(face: usize) -> &'static [u8] {
    announce(TYPEFACES[face].outlines);
    for_measuring(face)
}

pub fn parts() -> Vec<Part> {
    (0..COUNT).flat_map(parts_of).collect()
}

fn parts_of(face: usize) -> [Part; 2] {
    let file = typeface(face);
    let tables = RawFace::parse(file, 0).expect("the built-in faces are whole").table_records;
    let is_for_drawing = |tag| DRAWING_TABLES.iter().any(|name| Tag::from_bytes(name) == tag);
    let mut drawing: Vec<_> = tables.into_iter().filter(|it| is_for_drawing(it.tag)).collect();
    drawing.sort_by_key(|table| table.offset);

    let mut measurements = Part { name: TYPEFACES[face].measurements, spans: Vec::new() };
    let mut outlines = Part { name: TYPEFACES[face].outlines, spans: Vec::new() };
    let mut done = 0;
    for table in drawing {
        let end = (table.offset + table.length) as usize;
        let start = end.min(table.offset as usize + TABLE_HEADER_BYTES);
        measurements.spans.push(&file[done..start]);
        outlines.spans.push(&file[start..end]);
        done = end;
    }
    measurements.spans.push(&file[done..]);
    [measurements, outlines]
}

#[cfg(test)]
mod tests {
    use rustybuzz::{Face, UnicodeBuffer};

    use super::*;

    fn advances(file: &[u8], text: &str) -> Vec<i32> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        let shaped = rustybuzz::shape(&Face::from_slice(file, 0).unwrap(), &[], buffer);
        shaped.glyph_positions().iter().map(|glyph| glyph.x_advance).collect()
    }

    #[test]
    fn text_has_the_same_width_without_the_outlines() {
        for face in 0..COUNT {
            let whole = typeface(face);
            let mut hollow = whole.to_vec();
            let [_, outlines] = parts_of(face);
            for span in outlines.spans {
                let start = span.as_ptr().addr() - whole.as_ptr().addr();
                hollow[start..][..span.len()].fill(0);
            }
            for text in
                ["AVATAR office", "q\u{323}\u{307} ½", "שָׁלוֹם", "كِتَاب", "ήλιος моло\u{301}ко"]
            {
                assert_eq!(advances(&hollow, text), advances(whole, text), "{text}");
            }
        }
    }
}
