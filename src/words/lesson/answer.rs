//! Parting an answer from the notes that people write with it.

use super::headings::is_article;

/// An answer without its brackets and its other forms.
pub struct BareAnswer {
    pub text: String,
    /// Each part that was left out.
    pub dropped: Vec<String>,
}

impl BareAnswer {
    pub fn whole(text: &str) -> Self {
        Self { text: text.into(), dropped: Vec::new() }
    }
}

pub fn bare(written: &str) -> BareAnswer {
    let written = written.trim();
    if !written.contains(['(', '[', '/', ',']) {
        return BareAnswer::whole(unquoted(written));
    }
    let mut dropped = Vec::new();
    let mut kept = without_brackets(written, &mut dropped);
    if !kept.contains(char::is_alphabetic) {
        return BareAnswer::whole(unquoted(written));
    }
    // Other forms follow the first in "to be / to exist" and "rojo, -a".
    if let Some(at) = kept.find(" / ").or(kept.find(", -")) {
        dropped.push(kept.split_off(at).trim().into());
    }
    let kept = without_slashed_forms(&kept, &mut dropped);
    // Runs of spaces and tabs are kept where nothing was dropped, as they tell of a wrong cut.
    let text = if dropped.is_empty() { written } else { &kept };
    BareAnswer { text: unquoted(text).into(), dropped }
}

fn without_brackets(mut rest: &str, dropped: &mut Vec<String>) -> String {
    let mut kept = String::new();
    while let Some(open) = rest.find(['(', '['])
        && let Some(length) = rest[open..].find([')', ']'])
    {
        kept += &rest[..open];
        dropped.push(rest[open..=open + length].into());
        rest = &rest[open + length + 1..];
    }
    kept + rest
}

/// Makes "amigo" of "el/la amigo/a".
fn without_slashed_forms(text: &str, dropped: &mut Vec<String>) -> String {
    let mut words = Vec::new();
    for word in text.split_whitespace() {
        match word.find('/').filter(|&at| word[..at].ends_with(char::is_alphabetic)) {
            Some(_) if is_article(word) && word != text.trim() => dropped.push(word.into()),
            Some(at) => {
                words.push(&word[..at]);
                dropped.push(word[at..].into());
            }
            None => words.push(word),
        }
    }
    words.join(" ")
}

/// Without the quotes or Markdown's stars round it.
fn unquoted(text: &str) -> &str {
    let inner = |(open, close): (char, char)| text.strip_prefix(open)?.strip_suffix(close);
    let pairs = [('"', '"'), ('“', '”'), ('«', '»'), ('*', '*'), ('_', '_'), ('(', ')')];
    pairs.into_iter().find_map(inner).unwrap_or(text).trim()
}
