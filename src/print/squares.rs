//! Letters in squares: one square, and a strip of them that spells a word or a message.

use super::fonts::{BOLD, REGULAR};
use super::page::{self, Area, BLACK, Colour, Mark, Page, Pen, Type};
use super::setter::Setter;

/// How much of a square's height its letter has, and the most of its width.
pub const LETTER_SHARE: f32 = 0.58;
/// In large print, the letter of a small square may fill this much of it.
const CROWDED_SHARE: f32 = 0.76;

/// The size of the letter in a grid's square.
pub fn letter_size(side: f32, setter: &Setter) -> f32 {
    (LETTER_SHARE * side).max(setter.sized(0.0).min(CROWDED_SHARE * side))
}
const WIDEST_LETTER: f32 = 0.84;
/// A space or a mark between two words is this share of a square wide.
const GAP_SHARE: f32 = 0.5;
/// The room between the lines of a strip, as a share of a square.
const LINE_GAP: f32 = 0.25;

/// Sets a square's letters, with their middle a share of the way down it. They are made smaller if
/// they are too wide.
pub fn letter(text: &str, look: Type, area: Area, middle: f32, setter: &Setter, page: &mut Page) {
    let width_of = |size| setter.fonts.width(text, look.face, size);
    let size = look.size.min(WIDEST_LETTER * area.width / width_of(1.0).max(0.01));
    // Small letters have their weight lower down than capitals.
    let half_height = if setter.is_lower_case() { 0.3 } else { 0.36 };
    let start = (
        area.x + (area.width - width_of(size)) / 2.0,
        area.y + middle * area.height + half_height * size,
    );
    page::write(page, setter.fonts, start, text, Type { size, ..look });
}

pub fn plain_type(size: f32) -> Type {
    Type { face: REGULAR, size, colour: BLACK }
}

pub fn bold_type(size: f32, colour: Colour) -> Type {
    Type { face: BOLD, size, colour }
}

/// One place of a strip.
#[derive(Clone)]
pub enum Square {
    /// To write in, with a small number or nothing in its corner.
    Open(String),
    /// With its letter given.
    Given(String),
    /// A letter with no box round it.
    Bare(String),
    /// A space or a mark.
    Gap(String),
}

/// Squares in a row, which goes on to further lines between its words if it must.
pub struct Strip {
    lines: Vec<Vec<Square>>,
    side: f32,
    is_leftward: bool,
}

impl Square {
    fn share(&self) -> f32 {
        match self {
            Self::Open(_) | Self::Given(_) => 1.0,
            Self::Bare(_) => 0.78,
            Self::Gap(_) => GAP_SHARE,
        }
    }
}

/// The width of some squares in one line.
pub fn width_of(squares: &[Square], side: f32) -> f32 {
    side * squares.iter().map(Square::share).sum::<f32>()
}

impl Strip {
    pub fn new(squares: &[Square], side: f32, width: f32, is_leftward: bool) -> Self {
        let mut lines: Vec<Vec<Square>> = Vec::new();
        let most = ((width + 0.01) / side).max(1.0) as usize;
        let words = squares.split_inclusive(|square| matches!(square, Square::Gap(_)));
        let fits = |squares: &[Square]| width_of(squares, side) <= width + 0.01;
        for piece in words.flat_map(|word| word.chunks(if fits(word) { word.len() } else { most }))
        {
            match lines.last_mut() {
                Some(line) if fits(&[line, piece].concat()) => line.extend_from_slice(piece),
                _ => lines.push(piece.to_vec()),
            }
        }
        Self { lines, side, is_leftward }
    }

    pub fn height(&self) -> f32 {
        (self.side * ((1.0 + LINE_GAP) * self.lines.len() as f32 - LINE_GAP)).max(0.0)
    }

    pub fn width(&self) -> f32 {
        self.lines.iter().map(|line| width_of(line, self.side)).fold(0.0, f32::max)
    }

    /// Draws it from a corner, which is mirrored with the page. Its letters keep their own order.
    pub fn draw(&self, x: f32, y: f32, setter: &Setter, page: &mut Page) {
        let (side, whole) = (self.side, self.width());
        let left = setter.letters(0.0).placed(x, whole);
        for (row, line) in self.lines.iter().enumerate() {
            let y = y + row as f32 * side * (1.0 + LINE_GAP);
            let mut done = 0.0;
            for square in line {
                let width = side * square.share();
                let x = left + if self.is_leftward { whole - done - width } else { done };
                draw_square(square, Area { x, y, width, height: side }, setter, page);
                done += width;
            }
        }
    }
}

fn draw_square(square: &Square, area: Area, setter: &Setter, page: &mut Page) {
    let side = area.height;
    let size = setter.sized(0.0).max(0.64 * side);
    let outline = || area.inset(0.045 * side).rounded(0.13 * side * setter.palette.roundness);
    match square {
        Square::Open(number) => {
            page.push(Mark::Loop(outline(), Pen::black(0.8)));
            let look = bold_type(0.3 * side, setter.palette.accent);
            let x = area.x + 0.88 * side - setter.fonts.width(number, look.face, look.size);
            page::write(page, setter.fonts, (x, area.y + 0.88 * side), number, look);
        }
        Square::Given(text) => {
            page.push(Mark::Fill(outline(), setter.palette.tint, 1.0));
            letter(text, plain_type(size), area, 0.5, setter, page);
        }
        // With no box between them, wide letters would touch at the usual size.
        Square::Bare(text) => {
            let size = setter.sized(0.0).max(0.88 * size);
            letter(text, bold_type(size, BLACK), area, 0.5, setter, page);
        }
        Square::Gap(text) => letter(text, plain_type(size), area, 0.5, setter, page),
    }
}
