//! Finding the tags in some text, and telling them from angle brackets that are meant as text.

use std::collections::HashMap;
use std::ops::Range;

use html5gum::{DefaultEmitter, Token, Tokenizer};

use crate::puzzle::STYLES;

/// The tags of each style, in the order of `Style::switches`. The first is the one written.
pub const STYLE_TAGS: [&[&str]; STYLES] = [
    &["b", "strong"],
    &["i", "em", "cite"],
    &["u", "ins"],
    &["s", "strike", "del"],
    &["sub"],
    &["sup"],
    &[],
];
const BREAK_TAGS: [&str; 10] = ["br", "p", "div", "li", "ul", "ol", "hr", "h1", "h2", "h3"];
const CODE_TAGS: [&str; 2] = ["script", "style"];
const OTHER_TAGS: [&str; 11] =
    ["span", "a", "font", "img", "small", "big", "code", "tt", "center", "wbr", "source"];

/// The index in `Style::switches` of the style that a tag turns on.
pub fn style_of(name: &str) -> Option<usize> {
    STYLE_TAGS.iter().position(|names| names.contains(&name))
}

pub fn is_break(name: &str) -> bool {
    BREAK_TAGS.contains(&name)
}

/// Whether an element holds code, which is never shown.
pub fn is_code(name: &str) -> bool {
    CODE_TAGS.contains(&name)
}

fn is_known(name: &str) -> bool {
    style_of(name).is_some() || is_break(name) || is_code(name) || OTHER_TAGS.contains(&name)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TagKind {
    Opening,
    Closing,
    /// It needs no closing, as `<br/>` and `<img src=x>` do not.
    Whole,
}

pub struct Tag {
    /// In lower case.
    pub name: String,
    pub kind: TagKind,
    /// Its `alt` attribute.
    pub description: Option<String>,
    /// Where it is in the text, with its angle brackets.
    pub range: Range<usize>,
    /// Whether it is one of an opening and a closing tag that belong together.
    is_paired: bool,
}

impl Tag {
    /// The tag, if any, that starts with the `<` at `start`.
    fn at(html: &str, start: usize) -> Option<Self> {
        // The tokenizer gets only as far as the next `<`. So the stray bracket in `a<b, <i>c</i>`
        // swallows no real tag, and no text is read twice.
        let end = html[start + 1..].find('<').map_or(html.len(), |length| start + 1 + length);
        let source = &html[start..end];
        if !source.contains('>') {
            return None;
        }
        let tokens = Tokenizer::new_with_emitter(source, DefaultEmitter::<usize>::new_with_span());
        let text_of = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let token = tokens.flatten().find(|token| !matches!(token, Token::Error(_)))?;
        let (name, kind, description, length) = match token {
            Token::StartTag(tag) => {
                let name = text_of(&tag.name);
                let is_whole = tag.self_closing || name == "img" && !tag.attributes.is_empty();
                let kind = if is_whole { TagKind::Whole } else { TagKind::Opening };
                let description = tag.attributes.get(&b"alt"[..]).map(|alt| text_of(&alt.value));
                (name, kind, description, tag.span.end)
            }
            Token::EndTag(tag) => (text_of(&tag.name), TagKind::Closing, None, tag.span.end),
            _ => return None,
        };
        // A browser would take `a <b and c> d` for a tag, but no attribute in it has a value.
        let written = source.get(..length)?;
        let is_bare = written.trim_matches(['<', '>', '/', ' ']).eq_ignore_ascii_case(&name);
        if !is_bare && !written.contains('=') {
            return None;
        }
        Some(Self { name, kind, description, range: start..start + length, is_paired: false })
    }

    pub fn is_picture(&self) -> bool {
        self.name == "img" && self.kind == TagKind::Whole
    }

    fn is_complete(&self) -> bool {
        self.is_paired || self.kind == TagKind::Whole
    }
}

/// All that is written like a tag, whatever its name.
pub fn all_tags(html: &str) -> Vec<Tag> {
    let mut tags: Vec<Tag> = Vec::new();
    let mut unclosed: HashMap<String, Vec<usize>> = HashMap::new();
    for (start, _) in html.match_indices('<') {
        let Some(mut tag) = Tag::at(html, start) else { continue };
        let openers = unclosed.entry(tag.name.clone()).or_default();
        match tag.kind {
            // Code does not nest: a `<script>` inside a script is part of it.
            TagKind::Opening if is_code(&tag.name) && !openers.is_empty() => {}
            TagKind::Opening => openers.push(tags.len()),
            TagKind::Closing => {
                if let Some(opener) = openers.pop() {
                    tags[opener].is_paired = true;
                    tag.is_paired = true;
                }
            }
            TagKind::Whole => {}
        }
        tags.push(tag);
    }
    tags
}

/// The tags of text that is meant as HTML. One with an unknown name counts only if it is closed.
pub fn in_html(html: &str) -> Vec<Tag> {
    let mut tags = all_tags(html);
    tags.retain(|tag| is_known(&tag.name) || tag.is_paired);
    tags
}

/// The tags of text that is meant to be plain: the known ones that are closed or need no closing.
/// A `<br>` counts only beside such tags.
pub fn in_plain_text(text: &str) -> Vec<Tag> {
    let mut tags = all_tags(text);
    tags.retain(|tag| is_known(&tag.name));
    let has_markup = tags.iter().any(Tag::is_complete);
    tags.retain(|tag| tag.is_complete() || has_markup && tag.name == "br");
    tags
}
