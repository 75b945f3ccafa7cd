//! Fonts from a file, and from the system.

use std::path::Path;

use anyhow::{Context, Result};
use blanks::print::Font;
use fontdb::{Database, FaceInfo, ID, Style, Weight};

use crate::files;

const MAX_FONT_BYTES: usize = 128 << 20;

pub fn read(path: &Path) -> Result<Font> {
    Font::new(files::read(path, MAX_FONT_BYTES)?, 0).with_context(|| files::name(path))
}

/// A font of the system, and those of the missing characters that it has.
struct Candidate {
    id: ID,
    characters: Vec<char>,
}

/// A few of the system's fonts that between them have as many of these characters as can be.
pub fn covering(missing: &[char]) -> Vec<Font> {
    let mut system = Database::new();
    system.load_system_fonts();
    let mut candidates = Vec::new();
    for face in plainest_first(&system) {
        let coverage = |bytes: &[u8], index| Font::coverage(bytes, index, missing);
        if let Some(characters) = system.with_face_data(face.id, coverage) {
            candidates.push(Candidate { id: face.id, characters });
        }
    }
    let mut fonts = Vec::new();
    // Of equals, `max_by_key` takes the last, so going backwards favours the plainest.
    while let Some(best) = candidates.iter().rev().max_by_key(|font| font.characters.len())
        && !best.characters.is_empty()
    {
        let loaded = system.with_face_data(best.id, |bytes, index| Font::new(bytes.into(), index));
        if let Some(Ok(font)) = loaded {
            fonts.push(font);
        }
        let covered = best.characters.clone();
        for candidate in &mut candidates {
            candidate.characters.retain(|c| !covered.contains(c));
        }
    }
    fonts
}

/// The system's faces, starting with those that look most like the built-in font.
fn plainest_first(system: &Database) -> Vec<&FaceInfo> {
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
    faces
}
