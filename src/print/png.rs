//! Writing a page as a PNG image.

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use tiny_skia::{Color, FillRule, LineCap, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::fonts::{Fonts, Run};
use super::page::{Area, Mark, Page};
use crate::error::{Result, fault};

/// Pixels to a point, which is sharp in print, and the most that a side may have.
const DENSITY: f32 = 3.0;
const MAX_PIXELS: f32 = 4000.0;

pub fn write(page: &Page, [width, height]: [f32; 2], fonts: &Fonts) -> Result<Vec<u8>> {
    let scale = DENSITY.min(MAX_PIXELS / width.max(height));
    let image = Pixmap::new((scale * width).ceil() as u32, (scale * height).ceil() as u32);
    let mut image = image.ok_or_else(|| fault!(Unwritable, "the picture has no size"))?;
    image.fill(Color::WHITE);
    let (transform, black) = (Transform::from_scale(scale, scale), Paint::default());
    for mark in page {
        let mut path = PathBuilder::new();
        let thickness = match *mark {
            Mark::Text { x, y, size, ref run } => {
                text(&mut image, transform.pre_translate(x, y), size, run, fonts);
                continue;
            }
            Mark::Box(Area { x, y, width, height }, [r, g, b]) => {
                let mut paint = Paint { anti_alias: false, ..Paint::default() };
                paint.set_color_rgba8(r, g, b, 0xFF);
                Rect::from_xywh(x, y, width, height)
                    .into_iter()
                    .for_each(|rect| image.fill_rect(rect, &paint, transform, None));
                continue;
            }
            Mark::Line([x1, y1, x2, y2], thickness) => {
                path.move_to(x1, y1);
                path.line_to(x2, y2);
                thickness
            }
            Mark::Loop(ref curves, thickness) => {
                curves.last().into_iter().for_each(|&[.., x, y]| path.move_to(x, y));
                curves
                    .iter()
                    .for_each(|&[x1, y1, x2, y2, x, y]| path.cubic_to(x1, y1, x2, y2, x, y));
                path.close();
                thickness
            }
        };
        let stroke = Stroke { width: thickness, line_cap: LineCap::Square, ..Stroke::default() };
        path.finish()
            .into_iter()
            .for_each(|path| image.stroke_path(&path, &black, &stroke, transform, None));
    }
    image.encode_png().map_err(|cause| fault!(Unwritable, "the picture could not be made: {cause}"))
}

/// Draws text from the origin of a transform.
fn text(image: &mut Pixmap, transform: Transform, size: f32, run: &Run, fonts: &Fonts) {
    let (face, shaped) = (&fonts.faces[run.face], fonts.shape(run));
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
