//! The HTML fragments that ipuz and jpz use for text.

use crate::puzzle::{Markup, Span, Style};

/// The tags of each style, in the order of [`Style::switches`]. The first is the one written.
const STYLE_TAGS: [&[&str]; 6] = [
    &["b", "strong"],
    &["i", "em", "cite"],
    &["u", "ins"],
    &["s", "strike", "del"],
    &["sub"],
    &["sup"],
];
const BREAK_TAGS: [&str; 10] = ["br", "p", "div", "li", "ul", "ol", "hr", "h1", "h2", "h3"];
/// Tags that are dropped. Anything else in angle brackets is text.
const OTHER_TAGS: [&str; 9] = ["span", "a", "font", "img", "small", "big", "code", "tt", "center"];

/// The index in [`Style::switches`] of the style that a tag turns on.
pub fn style_of(tag: &str) -> Option<usize> {
    STYLE_TAGS.iter().position(|tags| tags.contains(&tag))
}

pub fn is_break(tag: &str) -> bool {
    BREAK_TAGS.contains(&tag)
}

/// The lower-case name and the length of the known tag that the text starts with.
fn tag(text: &str) -> Option<(String, usize)> {
    let end = text[1..].find(['<', '>']).filter(|&at| text.as_bytes()[at + 1] == b'>')?;
    let inside = text[1..=end].trim_start_matches('/');
    let (name, rest) = inside.split_at(inside.find([' ', '/', '\n']).unwrap_or(inside.len()));
    let name = name.to_ascii_lowercase();
    let known = style_of(&name).is_some() || is_break(&name) || OTHER_TAGS.contains(&name.as_str());
    // `a <b and c> d` is not markup.
    let attributes = rest.contains('=') || rest.trim_matches([' ', '/']).is_empty();
    (known && attributes).then_some((name, end + 2))
}

fn spans(html: &str) -> Vec<Span> {
    let (mut spans, mut depths, mut start) = (Vec::new(), [0_usize; 6], 0);
    let mut push = |text: &str, depths: &[usize; 6]| {
        let mut style = Style::default();
        style.switches().into_iter().zip(depths).for_each(|(on, &depth)| *on = depth > 0);
        if !text.is_empty() {
            spans.push(Span { text: html_escape::decode_html_entities(text).into_owned(), style });
        }
    };
    for (at, _) in html.match_indices('<') {
        let Some((name, length)) = tag(&html[at..]) else { continue };
        push(&html[start..at], &depths);
        start = at + length;
        match style_of(&name) {
            Some(i) if html[at..].starts_with("</") => depths[i] = depths[i].saturating_sub(1),
            Some(i) if !html[..start].ends_with("/>") => depths[i] += 1,
            _ if is_break(&name) => push("\n", &depths),
            _ => {}
        }
    }
    push(&html[start..], &depths);
    spans
}

pub fn read(html: &str) -> Markup {
    spans(&html.replace('\n', " ")).into()
}

/// The text without its styles, but with its line breaks.
pub fn read_plain(html: &str) -> String {
    spans(html).into_iter().map(|span| span.text).collect()
}

/// Text that is safe between tags.
pub fn escape(text: &str) -> String {
    html_escape::encode_text(text).replace('\n', "<br/>")
}

pub fn write(markup: &Markup) -> String {
    let span = |span: &Span| {
        let tags = span.style.active().into_iter().map(|style| STYLE_TAGS[style][0]);
        tags.fold(escape(&span.text), |text, tag| format!("<{tag}>{text}</{tag}>"))
    };
    markup.spans().iter().map(span).collect()
}

/// A colour written `RRGGBB` or `RGB`, with or without `#`.
pub fn colour(text: &str) -> Option<[u8; 3]> {
    let hex = text.trim().trim_start_matches('#');
    let digits: Vec<u8> =
        hex.chars().map(|c| Some(c.to_digit(16)? as u8)).collect::<Option<_>>()?;
    match digits[..] {
        [r, g, b] => Some([r, g, b].map(|digit| digit * 17)),
        [r1, r2, g1, g2, b1, b2] => Some([r1 * 16 + r2, g1 * 16 + g2, b1 * 16 + b2]),
        _ => None,
    }
}

/// The shade of a cell whose file asks for one without naming a colour.
pub const GREY: [u8; 3] = [0xD3; 3];

/// A background colour as a shade: white is none, and a colour not understood is grey.
pub fn shade(text: &str) -> Option<[u8; 3]> {
    Some(colour(text).unwrap_or(GREY)).filter(|&rgb| rgb != [0xFF; 3] && !text.is_empty())
}

pub fn hex([r, g, b]: [u8; 3]) -> String {
    format!("{r:02X}{g:02X}{b:02X}")
}
