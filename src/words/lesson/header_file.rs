//! The course's `p1.h`: the string literals of a C array named `words`.

use super::Term;

/// The array's words, or `None` if the text has no such array.
pub fn terms(text: &str) -> Option<Vec<Term>> {
    if !text.contains("words") || !text.contains('{') {
        return None;
    }
    let tokens = tokens(text);
    let start = tokens.windows(2).enumerate().find_map(|(at, pair)| {
        if !matches!((pair[0].1, pair[1].1), ("words", "[" | "=")) {
            return None;
        }
        let mut after = tokens[at..].iter().take(16).take_while(|(_, token)| *token != ";");
        after.position(|(_, token)| *token == "{").map(|brace| at + brace)
    })?;
    let mut terms: Vec<Term> = Vec::new();
    let mut joined = false;
    for &(line, token) in tokens[start..].iter().take_while(|(_, token)| *token != "}") {
        let literal = token.strip_prefix('"').map(|rest| rest.trim_end_matches('"'));
        match (literal.map(|text| Term::new(&text.replace('\\', ""), None)), terms.last_mut()) {
            // As in C, literals with no comma between them are one string.
            (Some(more), Some(last)) if joined => last.answer += &more.answer,
            (Some(term), _) => terms.push(Term { line, ..term }),
            (None, _) => {}
        }
        joined = literal.is_some();
    }
    terms.retain(|term| term.answer.contains(char::is_alphabetic));
    Some(terms)
}

/// Names, string literals and single characters, with their lines. Comments are left out.
fn tokens(mut rest: &str) -> Vec<(usize, &str)> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let (mut tokens, mut line) = (Vec::new(), 1);
    while let Some(first) = rest.chars().next() {
        let comment = [("//", "\n"), ("/*", "*/")].into_iter().find(|c| rest.starts_with(c.0));
        let length = if let Some((_, close)) = comment {
            rest[2..].find(close).map(|at| 2 + at + close.len())
        } else if first == '"' {
            let mut escaped = false;
            let ends = |c: char| {
                let ends = c == '\n' || c == '"' && !escaped;
                escaped = c == '\\' && !escaped;
                ends
            };
            rest[1..].find(ends).map(|at| at + 2)
        } else if is_name(first) {
            rest.find(|c| !is_name(c))
        } else {
            Some(first.len_utf8())
        };
        let token;
        (token, rest) = rest.split_at(length.unwrap_or(rest.len()));
        if comment.is_none() && !first.is_whitespace() {
            tokens.push((line, token));
        }
        line += token.matches('\n').count();
    }
    tokens
}
