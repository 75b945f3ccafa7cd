//! A line of the clues.

use crate::puzzle::{Direction, Grid, Pos};
use crate::text::capitals;

/// The most digits in a clue's number.
const MAX_DIGITS: usize = 9;

/// A line such as `A1. Text ~ ANSWER`.
pub struct XdClue<'a> {
    /// `None` in a file with one list for both directions.
    pub direction: Option<Direction>,
    pub label: &'a str,
    /// The text, with any answers but the last.
    pub text: &'a str,
    pub answer: Option<&'a str>,
}

/// Text before its last `~ ANSWER`, and that answer. People leave out either space.
pub fn split_answer(text: &str) -> Option<(&str, &str)> {
    let (before, after) = text.rsplit_once('~')?;
    let has_both_spaces = before.ends_with(char::is_whitespace)
        && after.chars().next().is_none_or(char::is_whitespace);
    let is_in_capitals = after.trim().chars().count() > 1
        && after.trim().chars().all(|c| c.is_uppercase() || "|?".contains(c));
    (has_both_spaces || is_in_capitals).then(|| (before.trim_end(), after.trim()))
}

impl<'a> XdClue<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let (name, rest) = line.split_once('.')?;
        let (direction, label) = match name.split_at_checked(1)? {
            ("A" | "a", label) => (Some(Direction::Across), label),
            ("D" | "d", label) => (Some(Direction::Down), label),
            (group, label) if group.starts_with(|c: char| c.is_ascii_uppercase()) => {
                (Some(Direction::Other), label)
            }
            _ => (None, name),
        };
        // An answer may itself be a tilde.
        let parts = split_answer(rest).or_else(|| rest.rsplit_once(" ~ "));
        let (text, answer) =
            parts.map_or((rest, None), |(text, answer)| (text, Some(answer.trim())));
        let numbered = (1..=MAX_DIGITS).contains(&label.len())
            && label.bytes().all(|byte| byte.is_ascii_digit());
        numbered.then_some(Self { direction, label, text, answer })
    }
}

/// An answer's letters and digits, in capitals.
pub fn letters(answer: &str) -> String {
    capitals(answer).replace(|c: char| !c.is_alphanumeric(), "")
}

/// For each cell, which of its answers makes them all spell `stated`, if any choice does.
pub fn reading(grid: &Grid, cells: &[Pos], stated: &str) -> Option<Vec<usize>> {
    let stated = letters(stated);
    let mut rest = stated.as_str();
    let mut choices = Vec::new();
    for &pos in cells {
        let texts = grid[pos].answers().map(letters).enumerate();
        let fitting = texts.filter(|(_, text)| rest.starts_with(text.as_str()));
        let (choice, text) = fitting.min_by_key(|(_, text)| std::cmp::Reverse(text.len()))?;
        rest = &rest[text.len()..];
        choices.push(choice);
    }
    rest.is_empty().then_some(choices)
}
