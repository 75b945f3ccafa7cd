//! Writing a page as a PNG image.

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use tiny_skia::{Color, FillRule, LineCap, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::fonts::{Fonts, Run};
use super::page::{Area, Colour, Mark, Page, Pen};
use super::shapes;
use crate::error::{Result, fault};
use crate::pictures::drawings;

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

fn paint([red, green, blue]: Colour, opacity: u8) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

fn draw(image: &mut Pixmap, transform: Transform, mark: &Mark, fonts: &Fonts) {
    let mut path = PathBuilder::new();
    match *mark {
        Mark::Text { x, y, size, colour, ref run } => {
            draw_text(image, transform.pre_translate(x, y), size, &paint(colour, 0xFF), run, fonts)
        }
        Mark::Box(Area { x, y, width, height }, colour) => {
            if let Some(rect) = Rect::from_xywh(x, y, width, height) {
                image.fill_rect(
                    rect,
                    &Paint { anti_alias: false, ..paint(colour, 0xFF) },
                    transform,
                    None,
                );
            }
        }
        Mark::Line([x1, y1, x2, y2], pen) => {
            path.move_to(x1, y1);
            path.line_to(x2, y2);
            stroke(image, transform, path, pen);
        }
        Mark::Loop(ref curves, pen) => {
            shapes::add_outline(&mut path, curves);
            stroke(image, transform, path, pen);
        }
        Mark::Fill(ref curves, colour, opacity) => {
            shapes::add_outline(&mut path, curves);
            fill(
                image,
                transform,
                path,
                &paint(colour, (255.0 * opacity) as u8),
                FillRule::Winding,
            );
        }
        Mark::Drawing(Area { x, y, width, .. }, ref emoji, art) => {
            let scale = width / drawings::SIDE;
            let transform = transform.pre_translate(x, y).pre_scale(scale, scale);
            for shape in drawings::shapes(emoji, art) {
                let mut path = PathBuilder::new();
                shapes::add_svg_path(&mut path, shape.path);
                let [red, green, blue, opacity] = shape.colour;
                let rule = if shape.is_even_odd { FillRule::EvenOdd } else { FillRule::Winding };
                fill(image, transform, path, &paint([red, green, blue], opacity), rule);
            }
        }
        // A picture of a grid has no clues.
        Mark::Image(..) | Mark::Open(_) | Mark::Close => {}
    }
}

fn fill(
    image: &mut Pixmap,
    transform: Transform,
    path: PathBuilder,
    paint: &Paint,
    rule: FillRule,
) {
    if let Some(path) = path.finish() {
        image.fill_path(&path, paint, rule, transform, None);
    }
}

/// No line of a grid is dashed.
fn stroke(image: &mut Pixmap, transform: Transform, path: PathBuilder, pen: Pen) {
    let stroke = Stroke { width: pen.width, line_cap: LineCap::Square, ..Stroke::default() };
    if let Some(path) = path.finish() {
        image.stroke_path(&path, &paint(pen.colour, 0xFF), &stroke, transform, None);
    }
}

/// Draws text from the origin of a transform.
fn draw_text(
    image: &mut Pixmap,
    transform: Transform,
    size: f32,
    paint: &Paint,
    run: &Run,
    fonts: &Fonts,
) {
    let face = fonts.face_to_draw(run.face);
    let shaped = fonts.shape(run);
    let scale = size / face.units_per_em() as f32;
    let mut pen = transform.pre_scale(scale, -scale);
    for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
        let mut outline = Outline(PathBuilder::new());
        face.outline_glyph(GlyphId(glyph.glyph_id as u16), &mut outline);
        let placed = pen.pre_translate(place.x_offset as f32, place.y_offset as f32);
        fill(image, placed, outline.0, paint, FillRule::Winding);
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
