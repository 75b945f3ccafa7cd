//! Writing pages as a PDF.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};

use super::fonts::{Flow, Fonts};
use super::options::Paper;
use super::page::{Area, BLACK, Colour, Mark, Page};
use super::typefaces::typeface;
use crate::error::{Result, fail, fault};
use crate::puzzle::Metadata;

pub fn write(pages: &[Page], paper: Paper, meta: &Metadata, fonts: &Fonts) -> Result<Vec<u8>> {
    let fonts = used_fonts(pages, fonts);
    let (width, height) = paper.size();
    let (Some(fonts), Some(settings)) = (fonts, PageSettings::from_wh(width, height)) else {
        fail!(Malformed, "a font is damaged")
    };
    let mut document = Document::new();
    document.set_metadata(
        krilla::metadata::Metadata::new().title(meta.title.clone()).creator("blanks".into()),
    );
    for marks in pages {
        let mut page = document.start_page_with(settings.clone());
        let mut surface = page.surface();
        for mark in marks {
            draw(&mut surface, mark, &fonts);
        }
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|cause| fault!(Unwritable, "the PDF could not be made: {cause:?}"))
}

/// The font of each face that the pages have text in, unless one is damaged.
fn used_fonts(pages: &[Page], fonts: &Fonts) -> Option<BTreeMap<usize, Font>> {
    let mut used = BTreeMap::new();
    for mark in pages.iter().flatten() {
        if let Mark::Text { run, .. } = mark
            && let Entry::Vacant(place) = used.entry(run.face)
        {
            place.insert(match fonts.extra(run.face) {
                Some(font) => Font::new(font.bytes.clone().into(), font.index)?,
                None => Font::new(typeface(run.face).into(), 0)?,
            });
        }
    }
    Some(used)
}

fn draw(surface: &mut Surface, mark: &Mark, fonts: &BTreeMap<usize, Font>) {
    let fill =
        |[r, g, b]: Colour| Fill { paint: rgb::Color::new(r, g, b).into(), ..Fill::default() };
    let (filled, stroked) = match *mark {
        Mark::Text { .. } => (Some(fill(BLACK)), None),
        Mark::Box(_, colour) => (Some(fill(colour)), None),
        Mark::Line(_, width) | Mark::Loop(_, width) => {
            (None, Some(Stroke { width, line_cap: LineCap::Square, ..Stroke::default() }))
        }
    };
    surface.set_fill(filled);
    surface.set_stroke(stroked);
    let mut path = PathBuilder::new();
    match *mark {
        Mark::Text { x, y, size, ref run } => {
            surface.draw_text(
                Point::from_xy(x, y),
                fonts[&run.face].clone(),
                size,
                &run.text,
                false,
                match run.flow {
                    Flow::Rightward => TextDirection::LeftToRight,
                    Flow::Leftward => TextDirection::RightToLeft,
                },
            );
        }
        Mark::Box(Area { x, y, width, height }, _) => {
            if let Some(rect) = Rect::from_xywh(x, y, width, height) {
                path.push_rect(rect);
            }
        }
        Mark::Line([x1, y1, x2, y2], _) => {
            path.move_to(x1, y1);
            path.line_to(x2, y2);
        }
        Mark::Loop(ref curves, _) => {
            if let Some(&[.., x, y]) = curves.last() {
                path.move_to(x, y);
            }
            for &[x1, y1, x2, y2, x, y] in curves {
                path.cubic_to(x1, y1, x2, y2, x, y);
            }
            path.close();
        }
    }
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}
