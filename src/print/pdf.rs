//! Writing pages as a PDF.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashMap};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Rect, Size, Transform};
use krilla::graphic::Graphic;
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};

use super::fonts::{Flow, Fonts};
use super::options::Paper;
use super::page::{Area, Colour, DASH, Mark, Page, Pen};
use super::shapes;
use super::tags::Tagger;
use super::typefaces::typeface;
use crate::Language;
use crate::error::{Result, fail, fault};
use crate::pictures::{Art, drawings};

/// What the marks of all the pages share.
struct Resources<'a> {
    fonts: BTreeMap<usize, Font>,
    /// Each picture is in the file once, however many bingo cards have it.
    drawings: HashMap<(&'a str, Art), Graphic>,
    images: HashMap<&'a str, Image>,
}

pub fn write(
    pages: &[Page],
    paper: Paper,
    title: &str,
    language: Language,
    fonts: &Fonts,
) -> Result<Vec<u8>> {
    let fonts = used_fonts(pages, fonts);
    let (width, height) = paper.size();
    let (Some(fonts), Some(settings)) = (fonts, PageSettings::from_wh(width, height)) else {
        fail!(Malformed, "a font is damaged")
    };
    let mut resources = Resources { fonts, drawings: HashMap::new(), images: images(pages)? };
    let mut document = Document::new();
    let metadata = Metadata::new().title(title.into()).language(language.code().into());
    document.set_metadata(metadata.creator("blanks".into()));
    let mut tagger = Tagger::default();
    for (number, marks) in pages.iter().enumerate() {
        let mut page = document.start_page_with(settings.clone());
        let mut surface = page.surface();
        for mark in marks {
            match mark {
                Mark::Open(role) => tagger.open(role, number, &mut surface),
                Mark::Close => tagger.close(&mut surface),
                _ => {
                    tagger.before_mark(&mut surface);
                    draw(&mut surface, mark, &mut resources);
                }
            }
        }
        tagger.end_content(&mut surface);
        surface.finish();
        page.finish();
    }
    let (tags, bookmarks) = tagger.finish(language.code());
    document.set_tag_tree(tags);
    if let Some(bookmarks) = bookmarks {
        document.set_outline(bookmarks);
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

fn images(pages: &[Page]) -> Result<HashMap<&str, Image>> {
    let mut images = HashMap::new();
    for mark in pages.iter().flatten() {
        if let Mark::Image(_, jpeg) = mark
            && !images.contains_key(&**jpeg)
        {
            let bytes = BASE64_STANDARD.decode(&**jpeg).ok();
            let image = bytes.and_then(|bytes| Image::from_jpeg(bytes.into(), true).ok());
            images.insert(&**jpeg, image.ok_or_else(|| fault!(Malformed, "a picture is damaged"))?);
        }
    }
    Ok(images)
}

fn fill_of([red, green, blue]: Colour, opacity: f32) -> Fill {
    let opacity = NormalizedF32::new(opacity).unwrap_or(NormalizedF32::ONE);
    Fill { paint: rgb::Color::new(red, green, blue).into(), opacity, ..Fill::default() }
}

fn stroke_of(Pen { width, colour, is_dashed }: Pen) -> Stroke {
    let dash = is_dashed.then(|| StrokeDash { array: vec![DASH; 2], offset: 0.0 });
    let paint = fill_of(colour, 1.0).paint;
    Stroke { width, paint, dash, line_cap: LineCap::Square, ..Stroke::default() }
}

fn draw<'a>(surface: &mut Surface, mark: &'a Mark, resources: &mut Resources<'a>) {
    let (fill, stroke) = match *mark {
        Mark::Text { colour, .. } | Mark::Box(_, colour) => (Some(fill_of(colour, 1.0)), None),
        Mark::Fill(_, colour, opacity) => (Some(fill_of(colour, opacity)), None),
        Mark::Line(_, pen) | Mark::Loop(_, pen) => (None, Some(stroke_of(pen))),
        _ => (None, None),
    };
    surface.set_fill(fill);
    surface.set_stroke(stroke);
    let mut path = PathBuilder::new();
    match *mark {
        Mark::Text { x, y, size, ref run, .. } => {
            let direction = match run.flow {
                Flow::Rightward => TextDirection::LeftToRight,
                Flow::Leftward => TextDirection::RightToLeft,
            };
            let font = resources.fonts[&run.face].clone();
            surface.draw_text(Point::from_xy(x, y), font, size, &run.text, false, direction);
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
        Mark::Loop(ref curves, _) | Mark::Fill(ref curves, ..) => {
            shapes::add_outline(&mut path, curves)
        }
        Mark::Drawing(Area { x, y, width, .. }, ref emoji, art) => {
            let known = resources.drawings.entry((emoji, art));
            let graphic = known.or_insert_with(|| graphic_of(surface, emoji, art)).clone();
            let scale = width / drawings::SIDE;
            surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, x, y));
            surface.draw_graphic(graphic);
            surface.pop();
        }
        Mark::Image(Area { x, y, width, height }, ref jpeg) => {
            if let Some(size) = Size::from_wh(width, height) {
                surface.push_transform(&Transform::from_translate(x, y));
                surface.draw_image(resources.images[&**jpeg].clone(), size);
                surface.pop();
            }
        }
        Mark::Open(_) | Mark::Close => {}
    }
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}

fn graphic_of(page: &mut Surface, emoji: &str, art: Art) -> Graphic {
    let mut builder = page.stream_builder();
    let mut surface = builder.surface();
    for shape in drawings::shapes(emoji, art) {
        let [red, green, blue, opacity] = shape.colour;
        let rule = if shape.is_even_odd { FillRule::EvenOdd } else { FillRule::NonZero };
        let fill = fill_of([red, green, blue], f32::from(opacity) / 255.0);
        surface.set_fill(Some(Fill { rule, ..fill }));
        let mut path = PathBuilder::new();
        shapes::add_svg_path(&mut path, shape.path);
        if let Some(path) = path.finish() {
            surface.draw_path(&path);
        }
    }
    surface.finish();
    Graphic::new(builder.finish(), false)
}
