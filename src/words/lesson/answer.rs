//! Parting an answer from the notes that people write with it.

use super::headings::is_article;

/// The answer without its brackets and its other forms, and each part that was left out.
pub fn bare(written: &str) -> (String, Vec<String>) {
    let written = written.trim();
    let (mut kept, mut dropped) = (String::new(), Vec::new());
    if !written.contains(['(', '[', '/', ',']) {
        return (unquoted(written).into(), dropped);
    }
    let mut rest = written;
    while let Some(open) = rest.find(['(', '['])
        && let Some(length) = rest[open..].find([')', ']'])
    {
        kept += &rest[..open];
        dropped.push(rest[open..=open + length].into());
        rest = &rest[open + length + 1..];
    }
    kept += rest;
    if !kept.contains(char::is_alphabetic) {
        return (unquoted(written).into(), Vec::new());
    }
    // "to be / to exist" and "rojo, -a".
    if let Some(at) = kept.find(" / ").or(kept.find(", -")) {
        dropped.push(kept.split_off(at).trim().into());
    }
    let mut words = Vec::new();
    for word in kept.split_whitespace() {
        match word.find('/').filter(|&at| word[..at].ends_with(char::is_alphabetic)) {
            Some(_) if is_article(word) && word != kept.trim() => dropped.push(word.into()),
            Some(at) => {
                words.push(&word[..at]);
                dropped.push(word[at..].into());
            }
            None => words.push(word),
        }
    }
    // Runs of spaces and tabs are kept where nothing was dropped, as they tell of a wrong cut.
    let answer = if dropped.is_empty() { written.into() } else { words.join(" ") };
    (unquoted(&answer).into(), dropped)
}

/// Without the quotes or Markdown's stars round it.
fn unquoted(text: &str) -> &str {
    let inner = |(open, close): (char, char)| text.strip_prefix(open)?.strip_suffix(close);
    let pairs = [('"', '"'), ('“', '”'), ('«', '»'), ('*', '*'), ('_', '_'), ('(', ')')];
    pairs.into_iter().find_map(inner).unwrap_or(text).trim()
}
