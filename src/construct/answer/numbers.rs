//! The marks between a number's thousands, which need no squares, and what a number is worth.

use unicode_normalization::UnicodeNormalization;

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

/// What an answer comes to, however it is written: 2.5, 2.50, 5/2, 2½ and 250% have the same.
#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Worth {
    /// A fraction in its lowest terms, with what stands round it, such as a sign or a unit.
    Number {
        before: String,
        fraction: (u128, u128),
        after: String,
    },
    Text(String),
}

impl Worth {
    /// A number's size, near enough to put a list in order.
    pub fn in_billionths(&self) -> Option<i128> {
        let Self::Number { before, fraction: (top, bottom), .. } = self else { return None };
        let size = (1e9 * *top as f64 / *bottom as f64) as i128;
        Some(if before.contains('-') { -size } else { size })
    }
}

/// The worth of each of a list's answers.
pub fn worths(answers: &[&str], language: Language) -> Vec<Worth> {
    // A list that has 2,5 does not part thousands with commas, whatever its headings are in.
    let has_decimal_commas = answers.iter().any(|answer| has_decimal_comma(answer));
    let language = Some(language).filter(|it| !has_decimal_commas || it.get("thousands") != ",");
    let worth = |&answer: &&str| {
        let plain = without_thousands_marks(&with_plain_signs(answer), language);
        number_in(&plain).unwrap_or_else(|| Worth::Text(answer.into()))
    };
    answers.iter().map(worth).collect()
}

/// Writes −2½ as -2 1/2.
fn with_plain_signs(text: &str) -> String {
    let plain = |c: char| match String::from_iter(c.nfkc()) {
        parts if c.is_numeric() && parts.contains('⁄') => format!(" {parts}"),
        _ => c.into(),
    };
    String::from_iter(text.chars().map(plain)).replace('⁄', "/").replace('−', "-")
}

fn number_in(text: &str) -> Option<Worth> {
    let is_digit = |c: char| c.is_ascii_digit();
    let before = text[..text.find(is_digit)?].trim_end_matches(['.', ',']);
    let end = text.rfind(is_digit)? + 1;
    let (top, bottom) = fraction_of(&text[before.len()..end])?;
    let (bottom, after) = match text[end..].trim() {
        "%" => (bottom.checked_mul(100)?, ""),
        unit => (bottom, unit),
    };
    let factor = greatest_common_factor(top, bottom);
    let before = before.trim().trim_start_matches('+').into();
    Some(Worth::Number { before, fraction: (top / factor, bottom / factor), after: after.into() })
}

/// The top and the bottom of a decimal, a fraction or a mixed number.
fn fraction_of(number: &str) -> Option<(u128, u128)> {
    let Some((rest, bottom)) = number.split_once('/') else {
        let (whole, decimals) = number.split_once(['.', ',']).unwrap_or((number, ""));
        let bottom = 10_u128.checked_pow(decimals.len().try_into().ok()?)?;
        return Some((format!("{whole}{decimals}").parse().ok()?, bottom));
    };
    let (whole, top) = rest.trim().split_once(' ').unwrap_or(("0", rest));
    let [whole, top, bottom] = [whole, top, bottom].map(|part| part.trim().parse::<u128>().ok());
    let bottom = bottom.filter(|&bottom| bottom > 0)?;
    Some((whole?.checked_mul(bottom)?.checked_add(top?)?, bottom))
}

fn greatest_common_factor(one: u128, other: u128) -> u128 {
    if other == 0 { one } else { greatest_common_factor(other, one % other) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_numbers_have_one_worth() {
        for (code, one, other, are_equal) in [
            ("en", "2.5", "2.50", true),
            ("en", "2.5", "10/4", true),
            ("en", "2 1/2", "2½", true),
            ("en", ".5", "50%", true),
            ("en", "-3", "−3.0", true),
            ("en", "£2.5", "£2.50", true),
            ("en", "1,000", "1000", true),
            ("en", "2,5", "2,500", true),
            ("de", "1.000", "1000", true),
            ("de", "1.000", "1", false),
            ("en", "-3", "3", false),
            ("en", "20", "2", false),
            ("en", "2²", "22", false),
            ("en", "2 cm", "2 m", false),
            ("en", "1/0", "2/0", false),
            ("en", "1.10.2020", "1.1.2020", false),
        ] {
            let worths = worths(&[one, other], code.parse().unwrap());
            assert_eq!(worths[0] == worths[1], are_equal, "{one} and {other}");
        }
    }
}
