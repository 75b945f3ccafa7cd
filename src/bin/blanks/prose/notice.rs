//! The library's notices, as the terminal words them.

use blanks::notice::{Code, Hint, Notice};

use crate::console::count;

/// The most answers whose dropped parts are named.
const MAX_TRIMMED: usize = 3;

/// A notice with its line before it, and after it what to do.
pub fn sentence(notice: &Notice) -> String {
    let place = notice.line().map(|line| format!("line {line}: ")).unwrap_or_default();
    let advice = notice.hint.and_then(advice).map(|advice| format!("; {advice}"));
    format!("{place}{}{}", notice.code.in_english(), advice.unwrap_or_default())
}

/// Where most answers have notes in brackets, naming them all would bury the other warnings.
pub fn sentences(notices: &[Notice]) -> Vec<String> {
    let mut trimmed = 0;
    let is_named = |notice: &&Notice| {
        let is_trimming = matches!(notice.code, Code::PartOfAnswerDropped { .. });
        trimmed += usize::from(is_trimming);
        !is_trimming || trimmed <= MAX_TRIMMED
    };
    let mut sentences: Vec<String> = notices.iter().filter(is_named).map(sentence).collect();
    if trimmed > MAX_TRIMMED {
        let more = count(trimmed - MAX_TRIMMED, "more answer");
        sentences.push(format!("left a part out of {more}; make --check shows every answer"));
    }
    sentences
}

/// The hints about a list's words have none here: `make` gives each once, after naming all the words.
fn advice(hint: Hint) -> Option<&'static str> {
    Some(match hint {
        Hint::MarkUnknownLetters => "write ? for an unknown letter",
        Hint::ChooseSection => "--section chooses what is read",
        Hint::ChooseFont => "no system font has them either; name one with --font",
        _ => return None,
    })
}
