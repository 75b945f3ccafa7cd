//! Writing a paragraph's bold start as Markdown does, since many glossaries mark terms only by bold.

use crate::words::lesson::list_marks;
use crate::words::lesson::traits::has_words;

/// A paragraph with `**` round as much of its bold start as is on its first line.
pub fn with_bold_marks(text: &str, bold_length: usize) -> String {
    let first_line = text.split('\n').next().unwrap_or_default();
    let start = first_line.get(..bold_length).unwrap_or(first_line).trim_end();
    let bold = start.trim_start();
    // A bold bullet or number is no term, and between stars it would not be known as a list's mark.
    let list_mark_length = first_line.len() - list_marks::unmarked(first_line).len();
    if !has_words(bold) || start.len() <= list_mark_length {
        return text.into();
    }
    let indent = &start[..start.len() - bold.len()];
    format!("{indent}**{bold}**{}", &text[start.len()..])
}
