//! Comparing what a solver types with what the cells should hold.

use unicode_segmentation::UnicodeSegmentation;

use crate::puzzle::Cell;
use crate::text::{base_letter, capitals, one_line};

/// Text as a cell holds it.
pub fn cell_text(text: &str) -> String {
    capitals(&one_line(text))
}

/// Accents may be left out, since not every keyboard has them.
fn same(typed: &str, answer: &str) -> bool {
    let letter = |(t, a): (char, char)| t == a || t.to_lowercase().eq([base_letter(a)]);
    typed.chars().count() == answer.chars().count() && typed.chars().zip(answer.chars()).all(letter)
}

fn answers(cell: &Cell) -> impl Iterator<Item = &str> {
    cell.answer.iter().chain(&cell.alternatives).map(String::as_str)
}

/// Whether text counts as a cell's answer, if that is known. A rebus's first letter does.
pub fn is_right(cell: &Cell, text: &str) -> Option<bool> {
    cell.answer.as_ref()?;
    let first = |answer: &str| answer.graphemes(true).next().is_some_and(|first| same(text, first));
    Some(answers(cell).any(|answer| same(text, answer) || first(answer)))
}

/// Shares a typed answer out among cells, if it fits them.
pub fn spread(text: &str, cells: &[&Cell]) -> Option<Vec<String>> {
    let whole: String = cell_text(text).split(' ').collect();
    // Punctuation is an answer in a few puzzles, and is only a courtesy in the rest.
    let is_courtesy = |c: char| "-'’.,!?\"".contains(c);
    let bare = whole.replace(is_courtesy, "");
    [&whole, &bare]
        .into_iter()
        .find_map(|text| along_answers(text, cells))
        .or_else(|| [&bare, &whole].into_iter().map(|t| pieces(t)).find(|p| p.len() == cells.len()))
}

/// The cells' own answers, if the text spells them out, rebuses and all.
fn along_answers(text: &str, cells: &[&Cell]) -> Option<Vec<String>> {
    let mut rest = text;
    let mut found = Vec::new();
    for cell in cells {
        let (answer, length) = answers(cell).find_map(|answer| {
            let count = answer.chars().filter(|&c| c != ' ').count();
            let length: usize = rest.chars().take(count).map(char::len_utf8).sum();
            if answer == "ẞ" && rest.starts_with("SS") {
                return Some((answer, 2));
            }
            same(&rest[..length], &answer.replace(' ', "")).then_some((answer, length))
        })?;
        found.push(answer.to_owned());
        rest = &rest[length..];
    }
    rest.is_empty().then_some(found)
}

/// One piece for each letter, or for each `[group]`.
fn pieces(text: &str) -> Vec<String> {
    let mut pieces = Vec::new();
    let mut letters = text.graphemes(true);
    while let Some(letter) = letters.next() {
        pieces.push(match letter {
            "[" => letters.by_ref().take_while(|&letter| letter != "]").collect(),
            _ => letter.to_owned(),
        });
    }
    pieces
}
