//! Keeping "See 17-Across" true when the numbers change.

use crate::puzzle::{Direction, Markup, Span};

/// A clue with a new number for each entry that it names, where `number` knows one.
pub fn renumbered(clue: &Markup, number: &impl Fn(&str, Direction) -> Option<String>) -> Markup {
    let span = |span: &Span| Span { text: rewrite(&span.text, number), style: span.style };
    clue.spans().iter().map(span).collect()
}

fn rewrite(text: &str, number: &impl Fn(&str, Direction) -> Option<String>) -> String {
    let letters: Vec<char> = text.chars().collect();
    let mut words: Vec<String> = letters
        .chunk_by(|a, b| a.is_alphanumeric() == b.is_alphanumeric())
        .map(String::from_iter)
        .collect();
    // Read backwards, a direction holds for the list of numbers before it.
    let mut direction = None;
    for word in words.iter_mut().rev().filter(|word| word.starts_with(char::is_alphanumeric)) {
        match word.to_lowercase().as_str() {
            "across" => direction = Some(Direction::Across),
            "down" => direction = Some(Direction::Down),
            "and" | "or" => {}
            _ => match direction.and_then(|direction| number(word, direction)) {
                Some(new) => *word = new,
                None => direction = None,
            },
        }
    }
    words.concat()
}
