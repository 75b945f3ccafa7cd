//! Reading an image file as a picture.
//!
//! Every file is decoded to pixels, scaled down and written again as a JPEG. So nothing of the file
//! but its look reaches a sheet: no metadata, and no script or address of an SVG's.

use std::io::Cursor;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Rgb, RgbImage, RgbaImage};
use resvg::{tiny_skia, usvg};

use super::{Framing, Picture, PictureContent};
use crate::Error;
use crate::error::{Result, fail, fault};

/// The largest image file that is read.
pub const MAX_PICTURE_BYTES: usize = 32 << 20;
const MAX_MEGAPIXELS: u64 = 64;
/// Drawing takes time in proportion to an SVG's shapes, of which `use` can make many from a few.
const MAX_SVG_BYTES: usize = 2 << 20;
const MAX_SVG_SHAPES: usize = 20_000;
const MAX_SVG_EFFECTS: usize = 50;
/// The longest side that is kept. That is 200 pixels to the inch on a flash card.
const LONGEST_SIDE: u32 = 560;
const JPEG_QUALITY: u8 = 82;

impl Picture {
    /// Reads a PNG, JPEG, GIF, WebP, BMP or SVG file, whatever its name.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Self::read_part(bytes, Framing::default())
    }

    pub(crate) fn read_part(bytes: &[u8], framing: Framing) -> Result<Self> {
        if bytes.len() > MAX_PICTURE_BYTES {
            fail!(Limit, "it is larger than the limit of {} MiB", MAX_PICTURE_BYTES >> 20);
        }
        let is_raster = image::guess_format(bytes).is_ok();
        let mut image =
            cropped(if is_raster { decode(bytes)? } else { draw_svg(bytes)? }, framing.crop);
        if image.width().max(image.height()) > LONGEST_SIDE {
            image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
        }
        let image = on_white(&turned(image, framing).into_rgba8());
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY).encode_image(&image).map_err(why)?;
        let (width, height) = image.dimensions();
        let content =
            PictureContent::Image { jpeg: BASE64_STANDARD.encode(jpeg).into(), width, height };
        Ok(Self { content, description: String::new() })
    }
}

fn not_a_picture() -> Error {
    fault!(Unsupported, "it is not a PNG, JPEG, GIF, WebP, BMP or SVG picture")
}

fn too_many_pixels() -> Error {
    fault!(Limit, "it has more than the limit of {MAX_MEGAPIXELS} million pixels")
}

fn why(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => too_many_pixels(),
        ImageError::Unsupported(_) => not_a_picture(),
        _ => fault!(Truncated, "it is damaged or cut short"),
    }
}

/// The pixels, turned the way up that a camera has noted.
fn decode(bytes: &[u8]) -> Result<DynamicImage> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let mut decoder = reader.map_err(|_| not_a_picture())?.into_decoder().map_err(why)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(too_many_pixels());
    }
    let orientation = decoder.orientation().map_err(why)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(why)?;
    image.apply_orientation(orientation);
    Ok(image)
}

/// Draws an SVG's shapes. It may hold other images, but cannot name any.
fn draw_svg(bytes: &[u8]) -> Result<DynamicImage> {
    let text = std::str::from_utf8(bytes).ok().filter(|text| text.contains("<svg"));
    let text = text.ok_or_else(not_a_picture)?;
    let too_intricate = || fault!(Limit, "it is too intricate a drawing; save it as a PNG");
    if bytes.len() > MAX_SVG_BYTES || text.matches("<fe").count() > 2 * MAX_SVG_EFFECTS {
        return Err(too_intricate());
    }
    let mut resolvers = usvg::Resolvers::default();
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let tree = usvg::Tree::from_str(text, &usvg::Options::default(), &resolvers)
        .map_err(|_| not_a_picture())?;
    let mut work = Work::default();
    work.add(tree.root());
    if work.is_too_much() {
        return Err(too_intricate());
    } else if text.contains("<text") {
        fail!(Unsupported, "the text in an SVG cannot be drawn; save it as a PNG");
    } else if work.shapes == 0 {
        fail!(Empty, "it has nothing to draw");
    }
    let size = tree.size();
    let scale = LONGEST_SIDE as f32 / size.width().max(size.height());
    let [width, height] = [size.width(), size.height()].map(|side| (scale * side).ceil() as u32);
    let mut pixels = tiny_skia::Pixmap::new(width, height).ok_or_else(not_a_picture)?;
    pixels.fill(tiny_skia::Color::WHITE);
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    RgbaImage::from_raw(width, height, pixels.take()).map(Into::into).ok_or_else(not_a_picture)
}

/// What it takes to draw an SVG.
#[derive(Default)]
struct Work {
    shapes: usize,
    /// The filters and inner images, which are far slower to draw.
    effects: usize,
}

impl Work {
    fn is_too_much(&self) -> bool {
        self.shapes > MAX_SVG_SHAPES || self.effects > MAX_SVG_EFFECTS
    }

    /// Counts a group, until there is too much. A mask, a clip or a pattern is drawn anew for each
    /// use, and is counted so.
    fn add(&mut self, group: &usvg::Group) {
        self.effects += group.filters().len();
        for node in group.children() {
            if self.is_too_much() {
                return;
            }
            match node {
                usvg::Node::Group(inner) => self.add(inner),
                usvg::Node::Image(image) => {
                    let pixels = image.size().width() * image.size().height();
                    self.shapes += 1;
                    self.effects += 1 + ((pixels / 1e6) as usize).min(MAX_SVG_EFFECTS);
                }
                _ => self.shapes += 1,
            }
            node.subroots(|root| self.add(root));
        }
    }
}

fn cropped(image: DynamicImage, shares: [f32; 4]) -> DynamicImage {
    let [left, top, right, bottom] = shares.map(|share| share.clamp(0.0, 1.0));
    let (width, height) = (image.width() as f32, image.height() as f32);
    let kept_width = (width * (1.0 - left - right)) as u32;
    let kept_height = (height * (1.0 - top - bottom)) as u32;
    if left + top + right + bottom == 0.0 || kept_width == 0 || kept_height == 0 {
        return image;
    }
    image.crop_imm((width * left) as u32, (height * top) as u32, kept_width, kept_height)
}

fn turned(image: DynamicImage, framing: Framing) -> DynamicImage {
    let image = if framing.is_mirrored { image.fliph() } else { image };
    let image = if framing.is_upside_down { image.flipv() } else { image };
    (0..framing.quarter_turns).fold(image, |image, _| image.rotate90())
}

fn on_white(image: &RgbaImage) -> RgbImage {
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, opacity] = image[(x, y)].0.map(u32::from);
        Rgb([red, green, blue].map(|channel| (255 - (255 - channel) * opacity / 255) as u8))
    })
}
