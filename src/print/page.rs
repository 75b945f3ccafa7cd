//! What can be on a page. Lengths are in points, from the top left corner.

use super::fonts::Fonts;

pub type Colour = [u8; 3];
pub const BLACK: Colour = [0; 3];

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Debug)]
pub enum Mark {
    /// Text from a point on its baseline.
    Text {
        x: f32,
        y: f32,
        size: f32,
        face: usize,
        text: String,
    },
    Box(Area, Colour),
    /// A black line between two points, of some thickness.
    Line([f32; 4], f32),
    /// The circle that fits a square, drawn with a line of some thickness.
    Circle(Area, f32),
}

impl Mark {
    pub fn text(fonts: &Fonts, (x, y): (f32, f32), text: &str, face: usize, size: f32) -> Self {
        Self::Text { x, y, size, face, text: fonts.printable(text, face) }
    }
}

/// Marks in the order of drawing.
pub type Page = Vec<Mark>;
