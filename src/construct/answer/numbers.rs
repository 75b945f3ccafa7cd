//! The marks between a number's thousands, which need no squares.

use crate::Language;

/// What parts thousands in any language: spaces of each width, and the Swiss apostrophe.
const ALWAYS_THOUSANDS: &str = " \u{A0}\u{2009}\u{202F}'’\u{66C}";
const GROUP: usize = 3;

/// The text with each number's thousands run together.
///
/// 3,142 is three thousand in English and about three in German. So a comma or a point goes only if
/// the language is known to part thousands with it. In brackets it stays, as (100,200) is a point.
pub fn without_thousands_marks(text: &str, language: Option<Language>) -> String {
    let own_mark = match language {
        Some(language) if !text.contains(['(', '[', '{']) => language.get("thousands"),
        _ => "",
    };
    let is_mark = |c: char| ALWAYS_THOUSANDS.contains(c) || own_mark.contains(c);
    let mut kept = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        kept += &rest[..start];
        let (groups, after) = groups_of(&rest[start..], is_mark);
        let is_decimal_part = kept.ends_with(['.', ',']);
        // The last group of "2 100/101" is a fraction's top.
        if are_thousands(&groups) && !is_decimal_part && !after.starts_with(['/', '⁄']) {
            kept += &groups.concat();
        } else {
            kept += &rest[start..rest.len() - after.len()];
        }
        rest = after;
    }
    kept + rest
}

/// Whether a text is a number with a comma that cannot be one between thousands, as in 2,5 or 0,125.
pub fn has_decimal_comma(text: &str) -> bool {
    let (groups, after) = groups_of(text.trim_start_matches('-'), |c| c == ',');
    groups.len() == 2 && after.is_empty() && !are_thousands(&groups)
}

/// The runs of digits that start some text with a mark between each two, and what follows them.
fn groups_of(mut text: &str, is_mark: impl Fn(char) -> bool) -> (Vec<&str>, &str) {
    let mut groups = Vec::new();
    loop {
        let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
        let (digits, after) = text.split_at(end);
        groups.push(digits);
        match after.strip_prefix(&is_mark) {
            Some(next) if next.starts_with(|c: char| c.is_ascii_digit()) => text = next,
            _ => return (groups, after),
        }
    }
}

fn are_thousands(groups: &[&str]) -> bool {
    let Some((first, others)) = groups.split_first() else { return false };
    first.len() <= GROUP && !first.starts_with('0') && others.iter().all(|it| it.len() == GROUP)
}
