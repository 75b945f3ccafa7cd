//! xd's markup within text, such as `{/italic/}`.

use crate::format::html;
use crate::puzzle::{Markup, STYLES, Span};

/// The mark of each style, in the order of `Style::switches`, then of links, pictures and colours.
const MARKS: &str = "*/_-~^=@!#";
/// Markup around nothing, which is put inside text that looks like markup. Unlike version 4's
/// escape, it means the same to every reader.
pub const NOTHING: &str = "{**}";
/// The most bytes inside an escape.
const MAX_ESCAPE: usize = 200;
/// The deepest nesting of marks, since each closing mark searches the open ones.
const MAX_DEPTH: usize = 32;
/// The length of an opening or a closing mark, such as `{*`.
const MARK_BYTES: usize = 2;

enum Token<'a> {
    Text(&'a str),
    /// What is inside `{\` and `\}`. With nothing inside, that is a line break.
    Escaped(&'a str),
    Open(usize),
    Close(usize),
}

fn escaped(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("{\\")?;
    let end = rest.as_bytes().windows(2).take(MAX_ESCAPE).position(|pair| pair == b"\\}")?;
    Some(&rest[..end])
}

/// A mark that has been opened, and is text until it is closed.
struct OpenMark {
    /// Its index in [`MARKS`].
    mark: usize,
    /// The index of its token.
    token: usize,
}

/// Only a mark that is closed again is markup.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut open: Vec<OpenMark> = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let second = rest[first.len_utf8()..].chars().next();
        let length = if let Some(inside) = escaped(rest) {
            tokens.push(Token::Escaped(inside));
            inside.len() + 2 * MARK_BYTES
        } else if second == Some('}')
            && let Some(mark) = MARKS.find(first)
            && let Some(depth) = open.iter().rposition(|opened| opened.mark == mark)
        {
            tokens[open[depth].token] = Token::Open(mark);
            tokens.push(Token::Close(mark));
            open.truncate(depth);
            MARK_BYTES
        } else if first == '{'
            && let Some(mark) = second.and_then(|c| MARKS.find(c))
        {
            if open.len() < MAX_DEPTH {
                open.push(OpenMark { mark, token: tokens.len() });
            }
            tokens.push(Token::Text(&rest[..MARK_BYTES]));
            MARK_BYTES
        } else {
            let plain = rest.find(|c| c == '{' || MARKS.contains(c)).unwrap_or(rest.len());
            let length = plain.max(first.len_utf8());
            tokens.push(Token::Text(&rest[..length]));
            length
        };
        rest = &rest[length..];
    }
    tokens
}

/// What a backslash outside markup means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BackslashRule {
    /// A line break, and two are a backslash. So it is in clues.
    Breaks,
    /// The same, but within a word it is itself. So it is in files that have escapes.
    Escapes,
    /// Itself. So it is in all text but clues.
    Literal,
}

impl BackslashRule {
    pub fn of_clues(file: &str) -> Self {
        let has_escape = file.match_indices("{\\").any(|(at, _)| escaped(&file[at..]).is_some());
        if has_escape { Self::Escapes } else { Self::Breaks }
    }

    fn backslashes(self, text: &str) -> String {
        if self == Self::Literal {
            return text.into();
        }
        let mut read = String::new();
        let mut chars = text.chars().peekable();
        while let Some(c) = chars.next() {
            let in_word = read.ends_with(char::is_alphanumeric)
                && chars.peek().is_some_and(|c| c.is_alphanumeric());
            if c != '\\' || self == Self::Escapes && in_word {
                read.push(c);
            } else if chars.peek() == Some(&'\\') {
                chars.next();
                read.push('\\');
            } else {
                read.push('\n');
            }
        }
        read
    }

    pub fn read(self, text: &str) -> Vec<Span> {
        let mut spans = Vec::new();
        let mut depths = [0; STYLES];
        // Where the spans of each open link, picture or colour start.
        let mut starts = Vec::new();
        for token in tokens(text) {
            let style = html::style_at(depths);
            match token {
                Token::Open(mark @ 0..STYLES) => depths[mark] += 1,
                Token::Close(mark @ 0..STYLES) => depths[mark] -= 1,
                Token::Open(_) => starts.push(spans.len()),
                Token::Close(mark) => {
                    let inside = spans.split_off(starts.pop().unwrap_or(0));
                    match &MARKS[mark..=mark] {
                        "!" => spans.push(Span { text: description(&inside), style }),
                        _ => spans.extend(first_field(inside)),
                    }
                }
                Token::Escaped("") => spans.push(Span { text: "\n".into(), style }),
                Token::Escaped(text) => spans.push(Span { text: text.into(), style }),
                Token::Text(text) => spans.push(Span { text: self.backslashes(text), style }),
            }
        }
        spans
    }

    /// The text without its styles.
    pub fn read_plain(self, text: &str) -> String {
        html::unstyled(&self.read(text))
    }

    pub fn write(self, markup: &Markup) -> String {
        let plain = self.render(markup, str::to_owned);
        // A tilde could be taken to start an answer.
        let has_tilde = markup.spans().iter().any(|span| span.text.contains('~'));
        if !has_tilde && Markup::from(self.read(&plain)) == *markup {
            plain
        } else {
            self.render(markup, break_up_marks)
        }
    }

    /// The markup with each span's text passed through `guard`.
    fn render(self, markup: &Markup, guard: fn(&str) -> String) -> String {
        let span = |span: &Span| {
            let text = match self {
                Self::Literal => guard(&span.text),
                _ => guard(&span.text.replace('\\', "\\\\").replace('\n', " \\ ")),
            };
            let marks = span.style.active().into_iter().map(|style| &MARKS[style..=style]);
            marks.fold(text, |text, mark| format!("{{{mark}{text}{mark}}}"))
        };
        markup.spans().iter().map(span).collect()
    }
}

/// The text with [`NOTHING`] inside all that could be read as a mark.
fn break_up_marks(text: &str) -> String {
    let guarded = |c: char| match c {
        '{' | '~' => format!("{c}{NOTHING}"),
        '}' => format!("{NOTHING}}}"),
        _ => c.into(),
    };
    text.chars().map(guarded).collect()
}

pub fn has_picture(text: &str) -> bool {
    let is_picture =
        |token: &Token| matches!(*token, Token::Open(mark) if &MARKS[mark..=mark] == "!");
    text.contains("{!") && tokens(text).iter().any(is_picture)
}

/// The text of a link or of a colour, before its `|`.
fn first_field(mut spans: Vec<Span>) -> Vec<Span> {
    if let Some(last) = spans.iter().position(|span| span.text.contains('|')) {
        spans.truncate(last + 1);
        let text = spans[last].text.split('|').next().unwrap_or_default();
        spans[last].text = text.trim_end().to_owned();
    }
    spans
}

/// What a picture shows: `{!address|description|width|height!}`, or since version 4
/// `{!description | src: address!}`.
fn description(spans: &[Span]) -> String {
    let text = html::unstyled(spans);
    let fields: Vec<&str> = text.trim_start_matches('!').split('|').map(str::trim).collect();
    let found = match fields.iter().position(|field| field.starts_with("src:")) {
        Some(0) => fields.iter().find_map(|field| field.strip_prefix("alt:")),
        Some(_) => fields.first().copied(),
        None => fields.get(1).copied(),
    };
    html::picture_text(found).into()
}
