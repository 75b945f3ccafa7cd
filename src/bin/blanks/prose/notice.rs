//! The library's notices, as the terminal words them.

use blanks::notice::{Hint, Notice};

/// A notice with its line before it, and after it what to do.
pub fn sentence(notice: &Notice) -> String {
    let place = notice.line().map(|line| format!("line {line}: ")).unwrap_or_default();
    let advice = notice.hint.and_then(advice).map(|advice| format!("; {advice}"));
    format!("{place}{}{}", notice.code.in_english(), advice.unwrap_or_default())
}

pub fn sentences(notices: &[Notice]) -> Vec<String> {
    notices.iter().map(sentence).collect()
}

/// The hints about a list's words have none here: `make` gives each once, after naming all the words.
fn advice(hint: Hint) -> Option<&'static str> {
    Some(match hint {
        Hint::MarkUnknownLetters => "write ? for an unknown letter",
        Hint::ChooseFont => "no system font has them either; name one with --font",
        _ => return None,
    })
}
