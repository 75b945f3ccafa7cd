//! Colours as HTML writes them, which is how puzzle files shade their cells.

/// The shade of a cell whose file asks for one without naming a colour.
pub const GREY: [u8; 3] = [0xD3; 3];
const WHITE: [u8; 3] = [0xFF; 3];

/// A colour written `RRGGBB` or `RGB`, with or without `#`.
fn parse(text: &str) -> Option<[u8; 3]> {
    let hex = text.trim().trim_start_matches('#');
    let digits: Vec<u8> =
        hex.chars().map(|c| Some(c.to_digit(16)? as u8)).collect::<Option<_>>()?;
    match digits[..] {
        [r, g, b] => Some([r, g, b].map(|digit| digit * 0x11)),
        [r1, r2, g1, g2, b1, b2] => Some([r1 * 16 + r2, g1 * 16 + g2, b1 * 16 + b2]),
        _ => None,
    }
}

/// A background colour as a shade: white is none, and a colour not understood is grey.
pub fn shade(text: &str) -> Option<[u8; 3]> {
    let colour = parse(text).unwrap_or(GREY);
    if text.is_empty() || colour == WHITE { None } else { Some(colour) }
}

pub fn hex([r, g, b]: [u8; 3]) -> String {
    format!("{r:02X}{g:02X}{b:02X}")
}
