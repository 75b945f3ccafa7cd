//! What can be on a page. Lengths are in points, from the top left corner.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{self, EMOJI, EMOJI_WIDTH, Flow, Fonts, Run, Stretch};
use crate::pictures::{Art, Picture, PictureContent};

pub type Colour = [u8; 3];
pub const BLACK: Colour = [0; 3];
pub const WHITE: Colour = [0xFF; 3];
/// For what should be seen but not noticed. A photocopier still keeps it.
pub const GREY: Colour = [0x8C; 3];
/// The length of a dash, and of the gap after it.
pub const DASH: f32 = 4.0;
/// The length of a handle that makes a Bézier curve nearest to a quarter of a unit circle.
const HANDLE: f32 = 0.5523;

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// A closed outline in Bézier curves: each is two handles and its end.
pub type Outline = Vec<[f32; 6]>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub width: f32,
    pub colour: Colour,
    pub is_dashed: bool,
}

/// What some marks are to a screen reader. Those that have no role are decoration.
#[derive(Clone, Debug)]
pub enum Role {
    /// With its level, from 1.
    Heading(u16, String),
    Paragraph,
    /// One of a list.
    Item,
    /// With what is said in its place.
    Figure(String),
}

#[derive(Clone, Debug)]
pub enum Mark {
    /// Text from the left end of its baseline.
    Text {
        x: f32,
        y: f32,
        size: f32,
        colour: Colour,
        run: Run,
    },
    Box(Area, Colour),
    /// A line between two points.
    Line([f32; 4], Pen),
    Loop(Outline, Pen),
    /// A filled outline, with its opacity.
    Fill(Outline, Colour, f32),
    /// The drawing of one emoji, in a square.
    Drawing(Area, String, Art),
    /// A JPEG file in base 64.
    Image(Area, Arc<str>),
    /// The marks from here to the matching `Close` have a role.
    Open(Role),
    Close,
}

/// Marks in the order of drawing, which is also that of reading.
pub type Page = Vec<Mark>;

impl Pen {
    pub fn black(width: f32) -> Self {
        Self::of(BLACK, width)
    }

    pub fn of(colour: Colour, width: f32) -> Self {
        Self { width, colour, is_dashed: false }
    }

    /// For where paper is cut or folded.
    pub fn dashed(width: f32) -> Self {
        Self { is_dashed: true, ..Self::of(GREY, width) }
    }
}

impl Area {
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> [f32; 2] {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    /// What is inside a margin.
    pub fn inset(self, margin: f32) -> Self {
        let (width, height) = (self.width - 2.0 * margin, self.height - 2.0 * margin);
        Self { x: self.x + margin, y: self.y + margin, width, height }
    }

    /// What is left of it from some height down.
    pub fn below(self, y: f32) -> Self {
        Self { y, height: self.bottom() - y, ..self }
    }

    /// Its outline, with round corners.
    pub fn rounded(self, radius: f32) -> Outline {
        let (left, top, right, bottom) = (self.x, self.y, self.right(), self.bottom());
        // Each corner, with the direction of the side that leads to it.
        let corners = [
            (right, top, 1.0, 0.0),
            (right, bottom, 0.0, 1.0),
            (left, bottom, -1.0, 0.0),
            (left, top, 0.0, -1.0),
        ];
        let curves = corners.into_iter().flat_map(|(x, y, dx, dy)| {
            let before = |length: f32| [x - dx * length, y - dy * length];
            let after = |length: f32| [x - dy * length, y + dx * length];
            let handle = radius * (1.0 - HANDLE);
            [[before(radius); 3], [before(handle), after(handle), after(radius)]]
        });
        curves.map(|[[x1, y1], [x2, y2], [x, y]]| [x1, y1, x2, y2, x, y]).collect()
    }
}

/// The outline at a radius round the line between two points: a circle if they are the same.
pub fn ring([x1, y1, x2, y2]: [f32; 4], radius: f32) -> Outline {
    let length = ((x2 - x1).powi(2) + (y2 - y1).powi(2)).sqrt();
    // This radius starts at a right angle to the line, and makes a quarter turn with each curve.
    let (mut dx, mut dy) = if length > 0.0 {
        ((y2 - y1) * radius / length, (x1 - x2) * radius / length)
    } else {
        (radius, 0.0)
    };
    let mut curves = Vec::new();
    for (x, y) in [(x2, y2), (x1, y1)] {
        // A straight side leads to this end, and then two quarter circles go round it.
        curves.push([x + dx, y + dy, x + dx, y + dy, x + dx, y + dy]);
        for _ in 0..2 {
            let (next_dx, next_dy) = (-dy, dx);
            curves.push([
                x + dx + HANDLE * next_dx,
                y + dy + HANDLE * next_dy,
                x + next_dx + HANDLE * dx,
                y + next_dy + HANDLE * dy,
                x + next_dx,
                y + next_dy,
            ]);
            (dx, dy) = (next_dx, next_dy);
        }
    }
    curves
}

/// How a piece of text is set.
#[derive(Clone, Copy)]
pub struct Type {
    pub face: usize,
    pub size: f32,
    pub colour: Colour,
}

/// Sets text of one style from the left end of its baseline.
pub fn write(page: &mut Page, fonts: &Fonts, (mut x, y): (f32, f32), text: &str, look: Type) {
    for Stretch { bytes, flow } in fonts::stretches(text, Flow::Rightward) {
        for run in fonts.runs(&text[bytes], look.face, flow) {
            x += write_run(page, fonts, (x, y), run, look);
        }
    }
}

/// Returns its width.
pub fn write_run(page: &mut Page, fonts: &Fonts, (x, y): (f32, f32), run: Run, look: Type) -> f32 {
    let Type { size, colour, .. } = look;
    let width = fonts.run_width(&run, size);
    if run.face == EMOJI {
        let side = EMOJI_WIDTH * size;
        put_emoji(page, Area { x, y: y - 0.8 * side, width, height: side }, &run.text, fonts.art);
    } else {
        page.push(Mark::Text { x, y, size, colour, run });
    }
    width
}

fn put_emoji(page: &mut Page, area: Area, emoji: &str, art: Art) {
    for (at, one) in emoji.graphemes(true).enumerate() {
        let square = Area { x: area.x + at as f32 * area.height, width: area.height, ..area };
        page.push(Mark::Drawing(square, one.into(), art));
    }
}

/// Draws a picture as large as fits, in the middle of an area. `unnamed` is what a screen reader
/// says if it has no description.
pub fn put_picture(page: &mut Page, area: Area, picture: &Picture, art: Art, unnamed: &str) {
    let height = area.height.min(area.width / picture.aspect());
    let width = height * picture.aspect();
    let [x, y] = area.centre();
    let area = Area { x: x - width / 2.0, y: y - height / 2.0, width, height };
    let description = if picture.description.is_empty() { unnamed } else { &picture.description };
    page.push(Mark::Open(Role::Figure(description.into())));
    match &picture.content {
        PictureContent::Emoji(emoji) => put_emoji(page, area, emoji, art),
        PictureContent::Image { jpeg, .. } => page.push(Mark::Image(area, jpeg.clone())),
    }
    page.push(Mark::Close);
}
