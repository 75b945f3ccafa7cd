//! Decoding and cleaning of people's text. Every reader goes through here.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// How much of a file the encoding guessers look at.
const SAMPLE: usize = 1 << 16;
/// The most marks on one letter, as in Unicode's stream-safe text. Setting more takes quadratic time.
const MAX_MARKS: usize = 30;

/// Characters, and their raised and lowered forms. Unicode has no others.
const RAISED: [&str; 2] =
    ["0123456789+-−=()abcdefghijklmnoprstuvwxyz ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ "];
const LOWERED: [&str; 2] =
    ["0123456789+-−=()aehijklmnoprstuvx ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ "];

/// Turns a file's bytes into text with `\n` line ends and plain spaces.
///
/// UTF-8 and UTF-16 are read with or without a byte-order mark. Anything else is taken as
/// Windows-1252, unless it is plainly in another code page, such as a Cyrillic or Greek one.
///
/// ```
/// assert_eq!(blanks::text::decode(b"caf\xe9\r\n"), "café\n");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    decode_as(encoding, &bytes[mark..])
}

/// Like [`decode`], but text that is not Unicode is in the code page with this label, if any.
pub(crate) fn decode_in<'a>(label: &str, bytes: &'a [u8]) -> Cow<'a, str> {
    let is_unicode = Encoding::for_bom(bytes).is_some()
        || unmarked(bytes) != UTF_8
        || str::from_utf8(bytes).is_ok();
    match Encoding::for_label(label.as_bytes()).filter(|_| !is_unicode) {
        Some(encoding) => decode_as(encoding, bytes),
        None => decode(bytes),
    }
}

/// Like [`decode`], but an XML declaration decides the encoding.
pub(crate) fn decode_declared(bytes: &[u8]) -> Cow<'_, str> {
    let declared = || {
        let head = bytes.trim_ascii_start().strip_prefix(b"<?xml")?;
        let head = &head[..memchr::memmem::find(head, b"?>")?];
        let after = &head[memchr::memmem::find(head, b"encoding")?..];
        Encoding::for_label_no_replacement(after.split(|byte| b"\"'".contains(byte)).nth(1)?)
    };
    // Programs often save UTF-8 under an old Western or a UTF-16 declaration.
    let is_stale = |encoding: &&'static Encoding| {
        !encoding.is_ascii_compatible()
            || *encoding == WINDOWS_1252 && str::from_utf8(bytes).is_ok()
    };
    match declared().filter(|encoding| !is_stale(encoding)) {
        Some(encoding) => decode_as(encoding, bytes),
        None => decode(bytes),
    }
}

fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    let text = if encoding != UTF_8 {
        encoding.decode_without_bom_handling(bytes).0
    } else if let Ok(text) = str::from_utf8(bytes) {
        Cow::Borrowed(text)
    } else {
        // Line by line, because files joined from two sources mix encodings.
        let legacy = legacy_encoding(&bytes[..bytes.len().min(SAMPLE)]);
        bytes
            .split_inclusive(|&b| b == b'\n')
            .map(|line| utf8_or(legacy, line))
            .collect::<String>()
            .into()
    };
    // 0xA0 ends a no-break space, which word processors put where people typed a space.
    if memchr::memchr2(b'\r', 0xA0, text.as_bytes()).is_none() {
        return text;
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    Cow::Owned(text.replace('\r', "\n").replace('\u{A0}', " "))
}

/// One string of a binary file: UTF-8 if it is valid as that, else Windows-1252.
pub(crate) fn decode_field(bytes: &[u8]) -> Cow<'_, str> {
    utf8_or(WINDOWS_1252, bytes)
}

fn utf8_or<'a>(legacy: &'static Encoding, bytes: &'a [u8]) -> Cow<'a, str> {
    str::from_utf8(bytes).map_or_else(|_| legacy.decode_without_bom_handling(bytes).0, Cow::from)
}

/// UTF-16 gives itself away by the zero half of its spaces, line ends and Latin letters.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let head = &bytes[..bytes.len().min(1024)];
    let zeros = |start| head.iter().skip(start).step_by(2).filter(|&&b| b == 0).count();
    let (even, odd, enough) = (zeros(0), zeros(1), head.len() / 40);
    if odd > enough && odd > 8 * even {
        UTF_16LE
    } else if even > enough && even > 8 * odd {
        UTF_16BE
    } else {
        UTF_8
    }
}

fn legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    // Mac Roman keeps its lower-case accents where Windows-1252 has punctuation and rare letters.
    let inside_word = |range: std::ops::RangeInclusive<u8>| {
        let fits = |w: &&[u8]| {
            w[0].is_ascii_lowercase() && w[2].is_ascii_lowercase() && range.contains(&w[1])
        };
        bytes.windows(3).filter(fits).count()
    };
    if inside_word(0x87..=0x8F) > 0 && inside_word(0xE0..=0xFF) == 0 {
        return MACINTOSH;
    }
    // Turkish has ı, ş and ğ where Icelandic has ý, þ and ð, but not Icelandic's other letters.
    let has_any = |letters: &[u8]| bytes.iter().any(|byte| letters.contains(byte));
    if has_any(b"\xFD\xFE\xF0\xDD\xDE")
        && !has_any(b"\xE1\xE9\xED\xF3\xFA\xE6\xE8\xEC\xF8\xE3\xE0\xE5\xEB")
    {
        return encoding_rs::WINDOWS_1254;
    }
    // A few accents are too little to go on, and are nearly always Western.
    let letters = bytes.iter().filter(|&&b| b >= 0xA1).count();
    if letters < 8 {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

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
    fn every_common_encoding_gives_the_same_text() {
        let text = "café – “olé”\nnaïve\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            [b"\xEF\xBB\xBF", text.as_bytes()].concat(),
            [b"\xFF\xFE", &little[..]].concat(),
            [b"\xFE\xFF", &big[..]].concat(),
            little,
            big,
            WINDOWS_1252.encode(text).0.into_owned(),
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
        ] {
            assert_eq!(decode(&bytes), text);
        }
    }

    #[test]
    fn other_code_pages_are_recognised() {
        for (encoding, text) in [
            (encoding_rs::WINDOWS_1251, "кошка;Ловит мышей\nсобака;Лучший друг человека\n"),
            (encoding_rs::WINDOWS_1253, "γάτα;Πιάνει ποντίκια\nσκύλος;Ο καλύτερος φίλος\n"),
            (MACINTOSH, "niño;Persona pequeña\ncanción;Música con letra\npájaro;Ave\n"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0), text);
        }
    }

    #[test]
    fn control_characters_are_dropped() {
        assert_eq!(one_line("a\x1b[2J\tb\u{9b}\u{202e}\n c"), "a b c");
    }
}
