//! The built-in drawings of emoji, which `examples/drawings.rs` makes from Fluent Emoji.
//!
//! Each line of the data is an emoji and then its shapes, with tabs between them. A shape is its
//! colour as RRGGBBAA, a `*` if it is filled by the even-odd rule or else a space, and an SVG path.

use unicode_segmentation::UnicodeSegmentation;

use super::Art;
use crate::built_in::{BuiltIn, Part};

/// The side of the square that a drawing's paths are in.
pub const SIDE: f32 = 640.0;

static COLOUR: BuiltIn<str> =
    BuiltIn::new("pictures-colour", include_str!("../../data/pictures/colour.txt"));
static LINE: BuiltIn<str> =
    BuiltIn::new("pictures-line", include_str!("../../data/pictures/line.txt"));

/// A filled outline.
pub struct Shape {
    /// Red, green, blue and opacity.
    pub colour: [u8; 4],
    pub is_even_odd: bool,
    /// As SVG writes it.
    pub path: &'static str,
}

pub fn parts() -> [Part; 2] {
    [COLOUR.part(), LINE.part()]
}

/// An emoji as the data names it. Skin tones are not drawn.
pub fn plain(emoji: &str) -> String {
    emoji.replace(|c| matches!(c, '\u{FE0F}' | '\u{1F3FB}'..='\u{1F3FF}'), "")
}

/// Whether a character cluster is written so that it is always shown as a picture.
pub fn is_plainly_emoji(cluster: &str) -> bool {
    cluster.contains(|c| matches!(c, '\u{FE0F}' | '\u{20E3}' | '\u{1F300}'..='\u{1FAFF}'))
}

/// Whether a character cluster is an emoji with a drawing. Arrows and other signs of ordinary text
/// do not count unless they are marked as emoji, and for those the data need not be read.
pub fn exists(cluster: &str) -> bool {
    let is_symbol = |c| matches!(c, '⌚'..='⏺' | '☀'..='➿' | '⬛'..='⭕');
    (is_plainly_emoji(cluster) || cluster.starts_with(is_symbol))
        && line_of(cluster, &COLOUR).is_some()
}

pub fn has_line_art(emoji: &str) -> bool {
    line_of(emoji, &LINE).is_some()
}

fn line_of(emoji: &str, data: &BuiltIn<str>) -> Option<&'static str> {
    let data = data.get();
    let start = format!("\n{}\t", plain(emoji));
    let at = memchr::memmem::find(data.as_bytes(), start.as_bytes())?;
    data[at + start.len()..].lines().next()
}

/// The shapes of one emoji, from the back to the front. A few have no line art, and stay in colour.
pub fn shapes(emoji: &str, art: Art) -> impl Iterator<Item = Shape> + use<> {
    let line_art = if art == Art::Line { line_of(emoji, &LINE) } else { None };
    let line = line_art.or_else(|| line_of(emoji, &COLOUR)).unwrap_or_default();
    line.split('\t').filter_map(|shape| {
        let (colour, rest) = shape.split_at_checked(8)?;
        let (rule, path) = rest.split_at_checked(1)?;
        let colour = u32::from_str_radix(colour, 16).ok()?.to_be_bytes();
        Some(Shape { colour, is_even_odd: rule == "*", path })
    })
}

/// The SVG elements that draw one emoji.
pub fn svg_paths(emoji: &str, art: Art) -> String {
    let element = |Shape { colour, is_even_odd, path }| {
        let rule = if is_even_odd { r#" fill-rule="evenodd""# } else { "" };
        format!(r##"<path fill="#{:08x}"{rule} d="{path}"/>"##, u32::from_be_bytes(colour))
    };
    shapes(emoji, art).map(element).collect()
}

/// A file that shows some emoji side by side.
pub fn to_svg(emoji: &str, art: Art) -> String {
    let group = |(at, one): (usize, &str)| {
        format!(r#"<g transform="translate({})">{}</g>"#, at as f32 * SIDE, svg_paths(one, art))
    };
    let groups: Vec<String> = emoji.graphemes(true).enumerate().map(group).collect();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {SIDE}">{}</svg>"#,
        groups.len() as f32 * SIDE,
        groups.concat()
    )
}
