//! Writing a paragraph's bold start as Markdown does, since many glossaries mark terms only by bold.

use crate::words::lesson::list_marks;
use crate::words::lesson::traits::has_words;

/// A paragraph with `**` round as much of its bold start as is on its first line.
pub fn with_bold_marks(text: &str, bold_length: usize) -> String {
    let first_line = text.split('\n').next().unwrap_or_default();
    let start = first_line.get(..bold_length).unwrap_or(first_line).trim_end();
    // A bold bullet or number is no term, and between stars it would not be known as a list's mark.
    let list_mark_length = first_line.len() - list_marks::unmarked(first_line).trim_start().len();
    match start.get(list_mark_length..) {
        Some(bold) if has_words(bold) => {
            format!("{}**{bold}**{}", &start[..list_mark_length], &text[start.len()..])
        }
        _ => text.into(),
    }
}
