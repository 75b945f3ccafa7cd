//! What can be on a page. Lengths are in points, from the top left corner.

use super::fonts::{self, Flow, Fonts, Run, Stretch};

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
    /// Text from the left end of its baseline.
    Text {
        x: f32,
        y: f32,
        size: f32,
        run: Run,
    },
    Box(Area, Colour),
    /// A black line between two points, of some thickness.
    Line([f32; 4], f32),
    /// A closed outline of some thickness, in Bézier curves: each is two handles and its end.
    Loop(Vec<[f32; 6]>, f32),
}

impl Mark {
    /// The outline at a radius round the line between two points: a circle if they are the same.
    pub fn ring([x1, y1, x2, y2]: [f32; 4], radius: f32, thickness: f32) -> Self {
        /// The length of a handle that makes a Bézier curve nearest to a quarter of a unit circle.
        const HANDLE: f32 = 0.5523;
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
        Self::Loop(curves, thickness)
    }
}

/// Marks in the order of drawing.
pub type Page = Vec<Mark>;

/// Sets text of one style from the left end of its baseline.
pub fn write(
    page: &mut Page,
    fonts: &Fonts,
    (mut x, y): (f32, f32),
    text: &str,
    face: usize,
    size: f32,
) {
    for Stretch { bytes, flow } in fonts::stretches(text, Flow::Rightward) {
        for run in fonts.runs(&text[bytes], face, flow) {
            let width = fonts.run_width(&run, size);
            page.push(Mark::Text { x, y, size, run });
            x += width;
        }
    }
}
