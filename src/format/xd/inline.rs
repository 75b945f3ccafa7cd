//! xd's markup within text, such as `{/italic/}`.

use crate::format::html;
use crate::puzzle::{Markup, STYLES, Span, Style};

/// The mark of each style, in the order of [`Style::switches`], then of links, pictures and colours.
const MARKS: &str = "*/_-~^=@!#";
/// Markup around nothing, which is put inside text that looks like markup. Unlike version 4's
/// escape, it means the same to every reader.
pub const NOTHING: &str = "{**}";
/// The most bytes inside an escape.
const MAX_ESCAPE: usize = 200;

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

/// Only a mark that is closed again is markup.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut open, mut rest) = (Vec::new(), Vec::<(usize, usize)>::new(), text);
    while let Some(first) = rest.chars().next() {
        let second = rest[first.len_utf8()..].chars().next();
        let opens = second.filter(|_| first == '{').and_then(|c| MARKS.find(c));
        let closes = MARKS.find(first).filter(|_| second == Some('}'));
        let closed = closes.and_then(|mark| open.iter().rposition(|&(own, _)| own == mark));
        let length = if let Some(inside) = escaped(rest) {
            tokens.push(Token::Escaped(inside));
            inside.len() + 4
        } else if let Some(depth) = closed {
            let (mark, at) = open[depth];
            open.truncate(depth);
            tokens[at] = Token::Open(mark);
            tokens.push(Token::Close(mark));
            2
        } else {
            let plain = rest.find(|c| c == '{' || MARKS.contains(c)).unwrap_or(rest.len());
            let length = if opens.is_some() { 2 } else { plain.max(first.len_utf8()) };
            open.extend(opens.filter(|_| open.len() < 32).map(|mark| (mark, tokens.len())));
            tokens.push(Token::Text(&rest[..length]));
            length
        };
        rest = &rest[length..];
    }
    tokens
}

/// What a backslash outside markup means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// A line break, and two are a backslash. So it is in clues.
    Breaks,
    /// The same, but within a word it is itself. So it is in files that have escapes.
    Escapes,
    /// Itself. So it is in all text but clues.
    Literal,
}

impl Dialect {
    pub fn of_clues(file: &str) -> Self {
        let has_escape = file.match_indices("{\\").any(|(at, _)| escaped(&file[at..]).is_some());
        if has_escape { Self::Escapes } else { Self::Breaks }
    }

    fn backslashes(self, text: &str) -> String {
        if self == Self::Literal {
            return text.into();
        }
        let (mut read, mut chars) = (String::new(), text.chars().peekable());
        while let Some(c) = chars.next() {
            let in_word = read.ends_with(char::is_alphanumeric)
                && chars.peek().is_some_and(|c| c.is_alphanumeric());
            let is_itself =
                c != '\\' || self == Self::Escapes && in_word || chars.next_if_eq(&'\\').is_some();
            read.push(if is_itself { c } else { '\n' });
        }
        read
    }

    pub fn read(self, text: &str) -> Vec<Span> {
        let (mut spans, mut depths) = (Vec::new(), [0; STYLES]);
        // Where the spans of each open link, picture or colour start.
        let mut starts = Vec::new();
        for token in tokens(text) {
            let mut style = Style::default();
            style.switches().into_iter().zip(depths).for_each(|(on, depth)| *on = depth > 0);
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
        let render = |guard: bool| -> String {
            let span = |span: &Span| {
                let mut text = match self {
                    Self::Literal => span.text.clone(),
                    _ => span.text.replace('\\', "\\\\").replace('\n', " \\ "),
                };
                if guard {
                    let guarded = |c: char| match c {
                        '{' | '~' => format!("{c}{NOTHING}"),
                        '}' => format!("{NOTHING}}}"),
                        _ => c.into(),
                    };
                    text = text.chars().map(guarded).collect();
                }
                let marks = span.style.active().into_iter().map(|style| &MARKS[style..=style]);
                marks.fold(text, |text, mark| format!("{{{mark}{text}{mark}}}"))
            };
            markup.spans().iter().map(span).collect()
        };
        // A tilde could be taken to start an answer.
        let has_tilde = markup.spans().iter().any(|span| span.text.contains('~'));
        let is_safe = |text: &String| !has_tilde && Markup::from(self.read(text)) == *markup;
        Some(render(false)).filter(is_safe).unwrap_or_else(|| render(true))
    }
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
