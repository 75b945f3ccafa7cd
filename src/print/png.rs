//! Writing a page as a PNG image.

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use tiny_skia::{Color, FillRule, LineCap, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::fonts::{Fonts, Run};
use super::page::{Area, Mark, Page};
use crate::error::{Result, fault};

/// Pixels to a point. This many are sharp in print.
const DENSITY: f32 = 3.0;
/// The most pixels that a side may have.
const MAX_PIXELS: f32 = 4000.0;

pub fn write(page: &Page, [width, height]: [f32; 2], fonts: &Fonts) -> Result<Vec<u8>> {
    let scale = DENSITY.min(MAX_PIXELS / width.max(height));
    let image = Pixmap::new((scale * width).ceil() as u32, (scale * height).ceil() as u32);
    let mut image = image.ok_or_else(|| fault!(Unwritable, "the picture has no size"))?;
    image.fill(Color::WHITE);
    let transform = Transform::from_scale(scale, scale);
    for mark in page {
        draw(&mut image, transform, mark, fonts);
    }
    image.encode_png().map_err(|cause| fault!(Unwritable, "the picture could not be made: {cause}"))
}

fn draw(image: &mut Pixmap, transform: Transform, mark: &Mark, fonts: &Fonts) {
    match *mark {
        Mark::Text { x, y, size, ref run } => {
            draw_text(image, transform.pre_translate(x, y), size, run, fonts)
        }
        Mark::Box(Area { x, y, width, height }, [r, g, b]) => {
            let mut paint = Paint { anti_alias: false, ..Paint::default() };
            paint.set_color_rgba8(r, g, b, 0xFF);
            if let Some(rect) = Rect::from_xywh(x, y, width, height) {
                image.fill_rect(rect, &paint, transform, None);
            }
        }
        Mark::Line([x1, y1, x2, y2], thickness) => {
            let mut path = PathBuilder::new();
            path.move_to(x1, y1);
            path.line_to(x2, y2);
            stroke(image, transform, path, thickness);
        }
        Mark::Loop(ref curves, thickness) => {
            let mut path = PathBuilder::new();
            if let Some(&[.., x, y]) = curves.last() {
                path.move_to(x, y);
            }
            for &[x1, y1, x2, y2, x, y] in curves {
                path.cubic_to(x1, y1, x2, y2, x, y);
            }
            path.close();
            stroke(image, transform, path, thickness);
        }
    }
}

/// Draws along a path in black.
fn stroke(image: &mut Pixmap, transform: Transform, path: PathBuilder, thickness: f32) {
    let stroke = Stroke { width: thickness, line_cap: LineCap::Square, ..Stroke::default() };
    if let Some(path) = path.finish() {
        image.stroke_path(&path, &Paint::default(), &stroke, transform, None);
    }
}

/// Draws text from the origin of a transform.
fn draw_text(image: &mut Pixmap, transform: Transform, size: f32, run: &Run, fonts: &Fonts) {
    let face = fonts.face_to_draw(run.face);
    let shaped = fonts.shape(run);
    let scale = size / face.units_per_em() as f32;
    let mut pen = transform.pre_scale(scale, -scale);
    for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
        let mut outline = Outline(PathBuilder::new());
        face.outline_glyph(GlyphId(glyph.glyph_id as u16), &mut outline);
        if let Some(path) = outline.0.finish() {
            let placed = pen.pre_translate(place.x_offset as f32, place.y_offset as f32);
            image.fill_path(&path, &Paint::default(), FillRule::Winding, placed, None);
        }
        pen = pen.pre_translate(place.x_advance as f32, 0.0);
    }
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
