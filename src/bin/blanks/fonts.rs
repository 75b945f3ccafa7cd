//! Fonts from a file, and from the system.

use std::path::Path;

use anyhow::{Context, Result};
use blanks::print::Font;
use fontdb::{Database, Style, Weight};

use crate::files;

const MAX_FONT_BYTES: usize = 128 << 20;

pub fn read(path: &Path) -> Result<Font> {
    Font::new(files::read(path, MAX_FONT_BYTES)?, 0).with_context(|| files::name(path))
}

/// A few of the system's fonts that between them have as many of these characters as can be.
pub fn covering(missing: &[char]) -> Vec<Font> {
    let mut system = Database::new();
    system.load_system_fonts();
    // macOS's last resort has a box for every character.
    let mut faces: Vec<_> =
        system.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        (
            face.style != Style::Normal,
            face.weight.0.abs_diff(Weight::NORMAL.0),
            face.monospaced,
            !name.contains("Sans"),
            name,
        )
    });
    let covered =
        |id| system.with_face_data(id, |bytes, index| Font::coverage(bytes, index, missing));
    let mut offers: Vec<_> =
        faces.iter().filter_map(|face| Some((face.id, covered(face.id)?))).collect();
    let mut fonts = Vec::new();
    while let Some((id, gained)) = offers.iter().rev().max_by_key(|offer| offer.1.len()).cloned()
        && !gained.is_empty()
    {
        fonts.extend(
            system.with_face_data(id, |bytes, index| Font::new(bytes.into(), index).ok()).flatten(),
        );
        offers.iter_mut().for_each(|offer| offer.1.retain(|c| !gained.contains(c)));
    }
    fonts
}
