//! Outlines and drawings as paths, which a PDF and a PNG both take.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use super::page::Outline;

/// Something that a path can be built in.
pub trait Builder {
    fn move_to(&mut self, x: f32, y: f32);
    fn line_to(&mut self, x: f32, y: f32);
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32);
    fn cubic_to(&mut self, curve: [f32; 6]);
    fn close(&mut self);
}

/// The builders of krilla and of tiny-skia have the same methods.
macro_rules! builders {
    ($($builder:ty),*) => {$(
        impl Builder for $builder {
            fn move_to(&mut self, x: f32, y: f32) {
                Self::move_to(self, x, y);
            }

            fn line_to(&mut self, x: f32, y: f32) {
                Self::line_to(self, x, y);
            }

            fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
                Self::quad_to(self, x1, y1, x, y);
            }

            fn cubic_to(&mut self, [x1, y1, x2, y2, x, y]: [f32; 6]) {
                Self::cubic_to(self, x1, y1, x2, y2, x, y);
            }

            fn close(&mut self) {
                Self::close(self);
            }
        }
    )*};
}

builders!(krilla::geom::PathBuilder, tiny_skia::PathBuilder);

pub fn add_outline(path: &mut impl Builder, curves: &Outline) {
    if let Some(&[.., x, y]) = curves.last() {
        path.move_to(x, y);
    }
    curves.iter().for_each(|&curve| path.cubic_to(curve));
    path.close();
}

/// Adds a path as SVG writes it.
pub fn add_svg_path(path: &mut impl Builder, text: &str) {
    for segment in SimplifyingPathParser::from(text).flatten() {
        match segment {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32);
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to([x1, y1, x2, y2, x, y].map(|number| number as f32));
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
}
