//! Writing pages as a PDF.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};

use super::page::{Area, BLACK, Colour, Mark, Page};
use super::{Paper, fonts};

use crate::error::{Result, fault};
use crate::puzzle::Metadata;

pub fn write(pages: &[Page], paper: Paper, meta: &Metadata) -> Result<Vec<u8>> {
    let fonts: Option<Vec<Font>> =
        fonts::files().into_iter().map(|file| Font::new(file.into(), 0)).collect();
    let (width, height) = paper.size();
    let (fonts, settings) = fonts
        .zip(PageSettings::from_wh(width, height))
        .ok_or_else(|| fault!(Malformed, "the built-in font is damaged"))?;
    let mut document = Document::new();
    document.set_metadata(
        krilla::metadata::Metadata::new().title(meta.title.clone()).creator("blanks".into()),
    );
    for marks in pages {
        let mut page = document.start_page_with(settings.clone());
        let mut surface = page.surface();
        marks.iter().for_each(|mark| draw(&mut surface, mark, &fonts));
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|cause| fault!(Unwritable, "the PDF could not be made: {cause:?}"))
}

fn draw(surface: &mut Surface, mark: &Mark, fonts: &[Font]) {
    let fill =
        |[r, g, b]: Colour| Fill { paint: rgb::Color::new(r, g, b).into(), ..Fill::default() };
    let (filled, stroked) = match *mark {
        Mark::Text { .. } => (Some(fill(BLACK)), None),
        Mark::Box(_, colour) => (Some(fill(colour)), None),
        Mark::Line(_, width) | Mark::Circle(_, width) => {
            (None, Some(Stroke { width, line_cap: LineCap::Square, ..Stroke::default() }))
        }
    };
    surface.set_fill(filled);
    surface.set_stroke(stroked);
    let mut path = PathBuilder::new();
    match *mark {
        Mark::Text { x, y, size, face, ref text } => {
            surface.draw_text(
                Point::from_xy(x, y),
                fonts[face].clone(),
                size,
                text,
                false,
                TextDirection::Auto,
            );
        }
        Mark::Box(Area { x, y, width, height }, _) => {
            Rect::from_xywh(x, y, width, height).into_iter().for_each(|rect| path.push_rect(rect));
        }
        Mark::Line([x1, y1, x2, y2], _) => {
            path.move_to(x1, y1);
            path.line_to(x2, y2);
        }
        Mark::Circle(area, _) => circle(&mut path, area),
    }
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}

/// Four Bézier curves, each a quarter turn.
fn circle(path: &mut PathBuilder, area: Area) {
    const HANDLE: f32 = 0.5523;
    let radius = area.width / 2.0;
    let (x, y) = (area.x + radius, area.y + radius);
    let (mut dx, mut dy) = (radius, 0.0);
    path.move_to(x + dx, y + dy);
    for _ in 0..4 {
        let (nx, ny) = (-dy, dx);
        path.cubic_to(
            x + dx + HANDLE * nx,
            y + dy + HANDLE * ny,
            x + nx + HANDLE * dx,
            y + ny + HANDLE * dy,
            x + nx,
            y + ny,
        );
        (dx, dy) = (nx, ny);
    }
    path.close();
}
