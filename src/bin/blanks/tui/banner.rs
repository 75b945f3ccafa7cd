//! Large letters, made of half blocks, to be read from the back of a room.

use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};

/// The dots on each side of a letter.
const DOTS: usize = 8;
/// The most columns that a dot takes.
const MAX_SCALE: usize = 3;

fn glyph(c: char) -> Option<[u8; DOTS]> {
    match c {
        // The font's own blank is too thin, and runs into the next.
        '_' => Some([0, 0, 0, 0, 0, 0, 0x3F, 0]),
        _ => BASIC_FONTS.get(c).or_else(|| LATIN_FONTS.get(c)).or_else(|| GREEK_FONTS.get(c)),
    }
}

/// The words in lines of at most `room` letters, unless one is longer.
fn lines(text: &str, room: usize) -> Option<Vec<String>> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        if word.chars().count() > room {
            return None;
        }
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= room => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.into()),
        }
    }
    Some(lines)
}

/// A dot is `scale` columns wide, and half as many rows tall.
fn draw(line: &str, scale: usize) -> Option<Vec<String>> {
    let glyphs: Vec<[u8; DOTS]> = line.chars().map(glyph).collect::<Option<_>>()?;
    let is_set = |x: usize, y: usize| {
        usize::from(glyphs[x / scale / DOTS][y / scale] >> (x / scale % DOTS) & 1)
    };
    let cell = |x: usize, row: usize| {
        [' ', '▀', '▄', '█'][is_set(x, 2 * row) + 2 * is_set(x, 2 * row + 1)]
    };
    let row = |row: usize| (0..glyphs.len() * DOTS * scale).map(|x| cell(x, row)).collect();
    Some((0..DOTS * scale / 2).map(row).collect())
}

/// The rows of the text at the largest size that fits, if one does and the font has its letters.
pub fn rows(text: &str, width: usize, height: usize) -> Option<Vec<String>> {
    (1..=MAX_SCALE).rev().find_map(|scale| {
        let lines = lines(text, width / (DOTS * scale))?;
        if lines.len() * DOTS * scale / 2 > height {
            return None;
        }
        let mut rows = Vec::new();
        for line in &lines {
            rows.extend(draw(line, scale)?);
        }
        Some(rows)
    })
}
