//! xd's markup within a clue, such as `{/italic/}`.

use crate::puzzle::{Markup, Span, Style};

/// The mark of each style, in the order of [`Style::switches`], then of links, pictures and colours.
const MARKS: &str = "*/_-~^@!#";
/// Markup around nothing. xd has no escape, so this is put inside text that looks like markup.
pub const NOTHING: &str = "{**}";

enum Token<'a> {
    Text(&'a str),
    Open(usize),
    Close(usize),
}

/// Only a mark that is closed again is markup.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut open, mut rest) = (Vec::new(), Vec::<(usize, usize)>::new(), text);
    while let Some(first) = rest.chars().next() {
        let second = rest[first.len_utf8()..].chars().next();
        let opens = second.filter(|_| first == '{').and_then(|c| MARKS.find(c));
        let closes = MARKS.find(first).filter(|_| second == Some('}'));
        let closed = closes.and_then(|mark| open.iter().rposition(|&(own, _)| own == mark));
        let length = if let Some(depth) = closed {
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

pub fn read(text: &str) -> Markup {
    let (mut spans, mut depths) = (Vec::new(), [0; 6]);
    // For each open link, picture or colour: which of its `|` fields shows, and which this is.
    let mut fields: Vec<(usize, usize)> = Vec::new();
    for token in tokens(text) {
        match token {
            Token::Open(mark @ 0..6) => depths[mark] += 1,
            Token::Close(mark @ 0..6) => depths[mark] -= 1,
            Token::Open(mark) => fields.push((usize::from(&MARKS[mark..=mark] == "!"), 0)),
            Token::Close(_) => drop(fields.pop()),
            Token::Text(text) => {
                let mut style = Style::default();
                style.switches().into_iter().zip(depths).for_each(|(on, depth)| *on = depth > 0);
                let mut shown = Some(text);
                if let Some((wanted, current)) = fields.last_mut() {
                    shown = wanted.checked_sub(*current).and_then(|skip| text.split('|').nth(skip));
                    *current += text.matches('|').count();
                }
                // A backslash is a line break, and two are a backslash.
                let parts =
                    shown.unwrap_or_default().split("\\\\").map(|part| part.replace('\\', "\n"));
                spans.push(Span { text: parts.collect::<Vec<_>>().join("\\"), style });
            }
        }
    }
    spans.into()
}

pub fn write(markup: &Markup) -> String {
    let render = |guard: bool| -> String {
        let span = |span: &Span| {
            let mut text = span.text.replace('\\', "\\\\").replace('\n', " \\ ");
            if guard {
                let guarded = |c: char| match c {
                    '{' => format!("{{{NOTHING}"),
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
    Some(render(false)).filter(|text| read(text) == *markup).unwrap_or_else(|| render(true))
}
