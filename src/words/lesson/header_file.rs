//! The course's `p1.h`: the string literals of a C array named `words`.

use super::Term;

/// The most tokens from an array's name to its brace, which leaves room for its sizes.
const MAX_DECLARATION_TOKENS: usize = 16;

/// A name, a string literal or a single character.
struct CToken<'a> {
    line: usize,
    text: &'a str,
}

/// The array's words, or `None` if the text has no such array.
pub fn terms(text: &str) -> Option<Vec<Term>> {
    if !text.contains("words") || !text.contains('{') {
        return None;
    }
    let tokens = tokens(text);
    let mut terms: Vec<Term> = Vec::new();
    let mut follows_literal = false;
    for token in tokens[opening_brace(&tokens)?..].iter().take_while(|token| token.text != "}") {
        let Some(literal) = token.text.strip_prefix('"') else {
            follows_literal = false;
            continue;
        };
        let term = Term::new(&literal.trim_end_matches('"').replace('\\', ""), None);
        match terms.last_mut() {
            // As in C, literals with no comma between them are one string.
            Some(last) if follows_literal => last.answer += &term.answer,
            _ => terms.push(Term { line: token.line, ..term }),
        }
        follows_literal = true;
    }
    terms.retain(|term| term.answer.contains(char::is_alphabetic));
    Some(terms)
}

/// The index of the brace that starts the array.
fn opening_brace(tokens: &[CToken]) -> Option<usize> {
    tokens.windows(2).enumerate().find_map(|(index, pair)| {
        if pair[0].text != "words" || !matches!(pair[1].text, "[" | "=") {
            return None;
        }
        let declaration = tokens[index..].iter().take(MAX_DECLARATION_TOKENS);
        let brace = declaration
            .take_while(|token| token.text != ";")
            .position(|token| token.text == "{")?;
        Some(index + brace)
    })
}

/// Comments and white space are left out.
fn tokens(mut rest: &str) -> Vec<CToken<'_>> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut tokens = Vec::new();
    let mut line = 1;
    while let Some(first) = rest.chars().next() {
        let comment =
            [("//", "\n"), ("/*", "*/")].into_iter().find(|(open, _)| rest.starts_with(open));
        let length = if let Some((open, close)) = comment {
            rest[open.len()..].find(close).map(|at| open.len() + at + close.len())
        } else if first == '"' {
            literal_length(rest)
        } else if is_name(first) {
            rest.find(|c| !is_name(c))
        } else {
            Some(first.len_utf8())
        };
        let (text, after) = rest.split_at(length.unwrap_or(rest.len()));
        if comment.is_none() && !first.is_whitespace() {
            tokens.push(CToken { line, text });
        }
        line += text.matches('\n').count();
        rest = after;
    }
    tokens
}

/// The length of the string literal that starts a text. One that is not closed ends with its line.
fn literal_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (at, c) in text.char_indices().skip(1) {
        if c == '\n' || c == '"' && !is_escaped {
            return Some(at + 1);
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    None
}
