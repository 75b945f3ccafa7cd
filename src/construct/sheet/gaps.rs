//! Making gaps in example sentences, which as they stand would give their answers away.

use crate::words::Term;

const GAP: &str = "___";
/// A shorter answer is hidden only as a whole word: "an" starts too many others.
const MIN_STEM_LETTERS: usize = 4;

/// If most clues are sentences that use their answers, hides each such answer, and says how many
/// there were. Where only a few do, their writer meant it, as in "ice: Frozen water in an ice tray".
pub fn hide_answers(terms: &mut [Term]) -> usize {
    let gapped: Vec<Option<String>> = terms.iter().map(with_gaps).collect();
    let count = gapped.iter().flatten().count();
    if 2 * count <= terms.iter().filter(|term| term.clue.is_some()).count() {
        return 0;
    }
    for (term, clue) in terms.iter_mut().zip(gapped) {
        if clue.is_some() {
            term.clue = clue;
        }
    }
    count
}

/// A term's clue with a gap for each use of its answer, unless it has none or would say nothing.
fn with_gaps(term: &Term) -> Option<String> {
    let mut rest = term.clue.as_deref()?;
    let answer = &term.answer;
    if !answer.contains(char::is_alphabetic) {
        return None;
    }
    let may_have_ending = answer.chars().count() >= MIN_STEM_LETTERS;
    let mut gapped = String::new();
    while let Some(next) = rest.chars().next() {
        let is_start = !gapped.ends_with(is_spaced_letter);
        let after = if is_start { without_prefix(rest, answer) } else { None };
        match after {
            Some(after) if may_have_ending || !after.starts_with(is_spaced_letter) => {
                gapped += GAP;
                rest = after;
            }
            _ => {
                gapped.push(next);
                rest = &rest[next.len_utf8()..];
            }
        }
    }
    let has_gap = Some(&gapped) != term.clue.as_ref();
    let says_enough = gapped.split(GAP).flat_map(str::split_whitespace).count() > 1;
    (has_gap && says_enough).then_some(gapped)
}

/// Whether a character is a letter of a script that puts spaces between its words.
fn is_spaced_letter(c: char) -> bool {
    c.is_alphanumeric() && !matches!(c, '\u{E00}'..='\u{EFF}' | '\u{3040}'..='\u{9FFF}')
}

/// What follows a prefix, in whatever case the text has it.
fn without_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let mut rest = text.chars();
    let is_next =
        |wanted: char| rest.next().is_some_and(|c| c.to_lowercase().eq(wanted.to_lowercase()));
    prefix.chars().all(is_next).then_some(rest.as_str())
}
