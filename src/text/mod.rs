//! Decoding and cleaning of people's text. Every reader goes through here.

mod encoding;

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

pub use encoding::decode;
pub(crate) use encoding::{NotText, decode_declared, decode_field, decode_file};

/// The most marks on one letter, as in Unicode's stream-safe text. Setting more takes quadratic time.
const MAX_MARKS: usize = 30;

/// Characters, and their raised and lowered forms. Unicode has no others.
const RAISED: [&str; 2] =
    ["0123456789+-−=()abcdefghijklmnoprstuvwxyz ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ "];
const LOWERED: [&str; 2] =
    ["0123456789+-−=()aehijklmnoprstuvx ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ "];

/// The text without anything that a terminal would obey rather than show.
///
/// Tabs and line ends become spaces. Other control characters, and the marks that override
/// the direction of text, are dropped. So are the accents past the thirtieth on one letter.
pub fn printable(text: &str) -> Cow<'_, str> {
    let text = without_controls(text);
    let mut marks = 0;
    let mut is_surplus = move |c: char| {
        marks = if is_combining_mark(c) { marks + 1 } else { 0 };
        marks > MAX_MARKS
    };
    if text.is_ascii() || !text.chars().any(is_surplus) {
        return text;
    }
    text.chars().filter(|&c| !is_surplus(c)).collect()
}

fn without_controls(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let safe = |c: char| if is_unsafe(c) { c.is_whitespace().then_some(' ') } else { Some(c) };
    // Text copied from a terminal may have colour codes, which go whole.
    fn after_code(piece: &str) -> &str {
        let end = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        end.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(piece)
    }
    let mut pieces = text.split("\x1b[");
    pieces
        .next()
        .into_iter()
        .chain(pieces.map(after_code))
        .flat_map(str::chars)
        .filter_map(safe)
        .collect()
}

/// The start of some text, short enough to stand in a message.
///
/// ```
/// assert_eq!(blanks::text::excerpt(&"a".repeat(999)).len(), 43);
/// ```
pub fn excerpt(text: &str) -> Cow<'_, str> {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", printable(&text[..end])).into(),
        None => printable(text),
    }
}

fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        || matches!(c, '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
}

/// Whether a line only wraps a list: Excel's `sep=;`, or the fence round one copied from a chat.
pub(crate) fn is_wrapping(line: &str) -> bool {
    let line = line.trim().trim_matches('"');
    line.starts_with("```") || line.strip_prefix("sep=").is_some_and(|rest| rest.len() <= 1)
}

/// Printable text on one line, with single spaces and none at the ends.
pub(crate) fn one_line(text: &str) -> String {
    printable(text).split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Like [`one_line`], but keeping line breaks, and one empty line between paragraphs.
pub(crate) fn paragraphs(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let mut lines: Vec<String> = text.split(['\n', '\r']).map(one_line).collect();
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    lines.join("\n").trim().to_owned()
}

/// The text in capitals, as a grid holds it. No letter becomes two, so ß becomes ẞ.
///
/// ```
/// assert_eq!(blanks::text::capitals("Straße"), "STRAẞE");
/// ```
pub fn capitals(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_uppercase();
    }
    let capital = |c: char| match c.to_uppercase() {
        _ if c == 'ß' => 'ẞ',
        mut upper if upper.len() == 1 => upper.next().unwrap_or(c),
        _ => c,
    };
    text.nfc().map(capital).collect()
}

/// Text raised or lowered by Unicode's own forms, or where it has none, marked as in `2^Q`.
pub(crate) fn scripted(text: &str, raised: bool) -> String {
    let ([usual, shifted], mark) = if raised { (RAISED, '^') } else { (LOWERED, '_') };
    let shift = |c: char| shifted.chars().nth(usual.chars().position(|own| own == c)?);
    let inner = text.trim();
    match text.chars().map(shift).collect::<Option<String>>() {
        Some(shifted) => shifted,
        None if inner.is_empty() => text.into(),
        None if inner.chars().count() == 1 => text.replacen(inner, &format!("{mark}{inner}"), 1),
        None => text.replacen(inner, &format!("{mark}({inner})"), 1),
    }
}

/// Whether most of a text's letters are of a script that runs from right to left.
pub(crate) fn is_right_to_left(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic());
    let leftward = |c: &char| matches!(c, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFF}');
    2 * letters.clone().filter(leftward).count() > letters.count()
}

/// The lower-case letter without its accent. Ñ and Й stay: they are letters in their own right.
pub(crate) fn base_letter(c: char) -> char {
    if c.is_ascii() {
        return c.to_ascii_lowercase();
    }
    match c.to_lowercase().next().unwrap_or(c) {
        own @ ('ñ' | 'й') => own,
        'ς' => 'σ',
        // Past the Cyrillic and extended Latin and Greek blocks, marks are not accents.
        lower @ ('\0'..='\u{52F}' | '\u{1E00}'..='\u{1FFF}') => lower.nfd().next().unwrap_or(lower),
        lower => lower,
    }
}

/// The lower-case letter that a keyboard without this one would type for it.
pub(crate) fn plain_letter(c: char) -> char {
    match base_letter(c) {
        'ñ' => 'n',
        'ß' => 's',
        'ø' | 'œ' => 'o',
        'æ' => 'a',
        'ł' => 'l',
        'đ' => 'd',
        'ı' => 'i',
        base => base,
    }
}

/// Appends a word or phrase as the letters a-z, or returns false if it has no such spelling.
pub(crate) fn fold_to_ascii(text: &str, out: &mut Vec<u8>) -> bool {
    for c in text.nfkd().flat_map(char::to_lowercase) {
        match c {
            'a'..='z' => out.push(c as u8),
            'ß' => out.extend(b"ss"),
            'æ' => out.extend(b"ae"),
            'œ' => out.extend(b"oe"),
            'þ' => out.extend(b"th"),
            'ø' => out.push(b'o'),
            'ł' => out.push(b'l'),
            'ı' => out.push(b'i'),
            'ð' | 'đ' => out.push(b'd'),
            _ if c.is_alphanumeric() && !is_combining_mark(c) => return false,
            _ => {}
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_dropped() {
        assert_eq!(one_line("a\x1b[2J\tb\u{9b}\u{202e}\n c"), "a b c");
    }
}
