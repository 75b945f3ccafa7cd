//! The HTML fragments that ipuz and jpz use for text.

use std::collections::HashMap;

use crate::puzzle::{Markup, STYLES, Span, Style};

/// The tags of each style, in the order of [`Style::switches`]. The first is the one written.
const STYLE_TAGS: [&[&str]; STYLES] = [
    &["b", "strong"],
    &["i", "em", "cite"],
    &["u", "ins"],
    &["s", "strike", "del"],
    &["sub"],
    &["sup"],
    &[],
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

/// A known tag.
struct Tag<'a> {
    /// In lower case.
    name: String,
    /// All of it, with its angle brackets, and where that starts.
    text: &'a str,
    start: usize,
}

impl<'a> Tag<'a> {
    fn at(html: &'a str, start: usize) -> Option<Self> {
        let end = html[start + 1..].find(['<', '>'])? + start + 1;
        let text = &html[start..=end];
        let inside = text[1..].strip_suffix('>')?.trim_start_matches('/');
        let (name, rest) = inside.split_at(inside.find([' ', '/', '\n']).unwrap_or(inside.len()));
        let name = name.to_ascii_lowercase();
        let known =
            style_of(&name).is_some() || is_break(&name) || OTHER_TAGS.contains(&name.as_str());
        // `a <b and c> d` is not markup.
        let attributes = rest.contains('=') || rest.trim_matches([' ', '/']).is_empty();
        (known && attributes).then_some(Self { name, text, start })
    }

    fn closes(&self) -> bool {
        self.text.starts_with("</")
    }

    fn is_whole(&self) -> bool {
        self.text.ends_with("/>") || self.name == "img" && self.text.contains('=')
    }

    fn attribute(&self, name: &str) -> Option<&'a str> {
        let (_, rest) = self.text.split_once(&format!(" {name}="))?;
        match rest.chars().next()? {
            quote @ ('"' | '\'') => rest[1..].split(quote).next(),
            _ => rest.split([' ', '>']).next(),
        }
    }
}

fn tags(html: &str) -> Vec<Tag<'_>> {
    html.match_indices('<').filter_map(|(start, _)| Tag::at(html, start)).collect()
}

/// The tags that are closed or need no closing. A `<br>` counts only beside such tags.
fn paired(mut tags: Vec<Tag>) -> Vec<Tag> {
    let mut kept: Vec<bool> = tags.iter().map(Tag::is_whole).collect();
    let mut open: HashMap<&str, Vec<usize>> = HashMap::new();
    for (at, tag) in tags.iter().enumerate().filter(|(_, tag)| !tag.is_whole()) {
        let waiting = open.entry(&tag.name).or_default();
        if !tag.closes() {
            waiting.push(at);
        } else if let Some(opener) = waiting.pop() {
            (kept[opener], kept[at]) = (true, true);
        }
    }
    let (any, mut kept) = (kept.contains(&true), kept.into_iter());
    tags.retain(|tag| kept.next() == Some(true) || any && tag.name == "br");
    tags
}

/// What stands for a picture: its description, if it has one.
pub fn picture_text(description: Option<&str>) -> &str {
    description.filter(|text| !text.trim().is_empty()).unwrap_or("[picture]")
}

pub fn has_picture(html: &str) -> bool {
    tags(html).iter().any(|tag| tag.name == "img" && tag.is_whole())
}

fn spans(html: &str, tags: Vec<Tag>) -> Vec<Span> {
    let (mut spans, mut depths, mut start) = (Vec::new(), [0_usize; STYLES], 0);
    let mut push = |text: &str, depths: &[usize; STYLES]| {
        let mut style = Style::default();
        style.switches().into_iter().zip(depths).for_each(|(on, &depth)| *on = depth > 0);
        if !text.is_empty() {
            spans.push(Span { text: html_escape::decode_html_entities(text).into_owned(), style });
        }
    };
    for tag in tags {
        push(&html[start..tag.start], &depths);
        start = tag.start + tag.text.len();
        match style_of(&tag.name) {
            Some(i) if tag.closes() => depths[i] = depths[i].saturating_sub(1),
            Some(i) if !tag.is_whole() => depths[i] += 1,
            _ if is_break(&tag.name) => push("\n", &depths),
            _ if tag.name == "img" && tag.is_whole() => {
                push(picture_text(tag.attribute("alt")), &depths)
            }
            _ => {}
        }
    }
    push(&html[start..], &depths);
    spans
}

/// The text of spans without their styles, but with their line breaks.
pub fn unstyled(spans: &[Span]) -> String {
    spans.iter().map(Span::plain).collect()
}

pub fn read(html: &str) -> Markup {
    let html = html.replace('\n', " ");
    spans(&html, tags(&html)).into()
}

pub fn read_plain(html: &str) -> String {
    unstyled(&spans(html, tags(html)))
}

/// Reads a format's plain text, into which setters put HTML all the same.
pub fn read_stray(text: &str) -> Vec<Span> {
    spans(text, paired(tags(text)))
}

/// Text that [`read_stray`] gives back as it is: itself, unless it looks like HTML.
pub fn guard_stray(text: &str) -> String {
    match unstyled(&read_stray(text)) == text {
        true => text.into(),
        false => html_escape::encode_text(text).into(),
    }
}

/// Text that is safe between tags.
pub fn escape(text: &str) -> String {
    html_escape::encode_text(text).replace('\n', "<br/>")
}

pub fn write(markup: &Markup) -> String {
    let span = |span: &Span| {
        let tags = span.style.active().into_iter().filter_map(|style| STYLE_TAGS[style].first());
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
