//! The rows that a spreadsheet has above and below its words: a title, and a total.

use super::line::{Dialect, Line};

/// The most lines that a title may take.
const MAX_TITLE_LINES: usize = 8;
/// What a last row of sums is labelled.
const TOTALS: [&str; 5] = ["total", "totals", "grand total", "subtotal", "sum"];

/// The number of first lines that are a title. They have no score, and after them comes a header,
/// or else an empty line and then words that have scores.
pub fn title_lines(text: &str, dialect: Dialect) -> usize {
    let (mut has_text, mut has_gap) = (false, false);
    for (index, line) in text.lines().take(MAX_TITLE_LINES + 1).enumerate() {
        let is_empty = !line.contains(char::is_alphanumeric);
        match dialect.read(line) {
            _ if is_empty => has_gap = has_text,
            Line::Nothing => {}
            Line::Header => return index,
            Line::Entry { word, score: Some(_), .. } if has_gap && !word.is_empty() => {
                let is_phrase = |line: &str| line.trim().contains([' ', '\t']);
                return if text.lines().take(index).any(is_phrase) { index } else { 0 };
            }
            Line::Entry { score: Some(_), .. } => return 0,
            Line::Entry { .. } | Line::BadScore(_) => (has_text, has_gap) = (true, false),
        }
    }
    0
}

/// The index of the last line, if that adds up the scores above it. TOTAL is a word too, so its
/// score must be higher than any other, and be their sum or too high for a score.
pub fn total_line(text: &str, dialect: Dialect) -> Option<usize> {
    let last = text.lines().rev().find(|line| line.contains(char::is_alphanumeric))?;
    let Line::Entry { word, score: Some(total), .. } = dialect.read(last) else { return None };
    if !TOTALS.iter().any(|label| word.trim_end_matches(':').eq_ignore_ascii_case(label)) {
        return None;
    }
    let index = text[..text.rfind(last)?].matches('\n').count();
    let scores = text.lines().take(index).filter_map(|line| match dialect.read(line) {
        Line::Entry { score, .. } => score.map(u64::from),
        _ => None,
    });
    let is_highest = u64::from(total) > scores.clone().max()?;
    (is_highest && (total > 100 || u64::from(total) == scores.sum::<u64>())).then_some(index)
}
