//! The image files inside a document or a workbook.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::archive::Archive;
use crate::error::{Result, fail};
use crate::pictures::{Framing, MAX_PICTURE_BYTES, Picture};
use crate::words::lesson::found::Found;
use crate::xml::{self, Node, attribute};

/// The most pictures that are read from one file, and what they may unpack to with all its text.
const MAX_PICTURES: usize = 500;
const MAX_UNPACKED_MIB: usize = 320;
/// Microsoft's formats give a share in thousandths of a per cent.
const WHOLE: f32 = 100_000.0;
/// They give an angle in sixty-thousandths of a degree.
const QUARTER_TURN: f32 = 90.0 * 60_000.0;

/// The picture that Microsoft's `pic` or `imagedata` element shows. Its name is the id of a link.
pub fn drawn_by(element: Node) -> Found {
    let blip = xml::descendants(element, "blip").next().and_then(|blip| attribute(blip, "embed"));
    let is_link = |it: &roxmltree::Attribute| it.name() == "id" && it.namespace().is_some();
    let id = blip.or(element.attributes().find(is_link).map(|it| it.value()));
    let cut = xml::descendants(element, "srcRect").next();
    let share =
        |side| cut.and_then(|cut| attribute(cut, side)?.parse::<f32>().ok()).unwrap_or(0.0) / WHOLE;
    let placing = |name| attribute(xml::descendants(element, "xfrm").next()?, name);
    let is_set = |name| matches!(placing(name), Some("1" | "true"));
    let angle = placing("rot").and_then(|angle| angle.parse::<f32>().ok()).unwrap_or(0.0);
    let framing = Framing {
        crop: ["l", "t", "r", "b"].map(share),
        is_mirrored: is_set("flipH"),
        is_upside_down: is_set("flipV"),
        quarter_turns: (angle / QUARTER_TURN).round().rem_euclid(4.0) as u8,
    };
    Found { framing, ..Found::named(id.unwrap_or_default(), 0) }
}

/// Takes each picture's file out of the archive.
pub fn unpack(archive: &mut Archive, pictures: &mut [Found]) {
    archive.raise_limit(MAX_UNPACKED_MIB);
    let mut files: HashMap<String, Result<Rc<[u8]>>> = HashMap::new();
    for (count, picture) in pictures.iter_mut().enumerate() {
        let file =
            files.entry(picture.name.clone()).or_insert_with(|| file(archive, &picture.name));
        let file = if count < MAX_PICTURES { file.clone() } else { too_many() };
        let framing = picture.framing;
        picture.embedded =
            Some(Rc::new(LazyCell::new(Box::new(move || Picture::read_part(&file?, framing)))));
    }
}

fn too_many() -> Result<Rc<[u8]>> {
    fail!(Limit, "the file has more than the limit of {MAX_PICTURES} pictures")
}

fn file(archive: &mut Archive, name: &str) -> Result<Rc<[u8]>> {
    let Some(name) = archive.name_in_any_case(name) else {
        fail!(Unsupported, "it is linked to, and is not in the file; insert it instead");
    };
    if archive.stated_size(&name) > MAX_PICTURE_BYTES as u64 {
        fail!(Limit, "it is larger than the limit of {} MiB", MAX_PICTURE_BYTES >> 20);
    }
    Ok(archive.file(&name)?.unwrap_or_default().into())
}
