//! How unlike a word and its clue a row is, when it is cut in some way. A clean pair costs 0, a
//! little doubt about 0.5, and what is almost surely wrong 3 or more.

use super::headings::{is_article, is_grammar, starts_with_article};
use super::table::{Cut, word_count};
use super::{Expect, cut};

/// A row that has no clue, or is a title. It keeps either from being a free way to explain a line.
pub const NO_CLUE: f32 = 0.3;
const WRONG: f32 = 3.0;
/// English words that start a phrase or a definition, and are seldom an answer.
const LEADS: [&str; 14] =
    ["a", "an", "the", "to", "in", "on", "of", "as", "at", "what", "which", "who", "how", "it"];

/// The cost of a cut itself: the less common, the more evidence it needs.
pub fn of_cut(cut: Cut) -> f32 {
    match cut {
        Cut::Cells | Cut::Literal | Cut::Whole => 0.0,
        Cut::Typed(own) if cut::DOUBTFUL.contains(&own) => 0.5,
        Cut::Delimited(_) | Cut::Typed(_) | Cut::Records(_) | Cut::Numbers => 0.01,
        Cut::Mixed | Cut::Gaps | Cut::Question | Cut::FirstSpace => 0.05,
        Cut::Article => 0.1,
        Cut::Brackets | Cut::Alternate | Cut::Spaces => 0.4,
    }
}

fn starts(text: &str, test: fn(char) -> bool) -> bool {
    text.trim_start().starts_with(test)
}

fn is_lead(word: &str) -> bool {
    LEADS.iter().any(|lead| lead.eq_ignore_ascii_case(word))
}

/// The signs that an answer still holds its clue, or is one.
fn leftovers(answer: &str) -> f32 {
    let is_number = answer.chars().all(|c| c.is_numeric() || ",.:-/% ".contains(c));
    let is_sentence =
        starts(answer, char::is_uppercase) && answer.split(", ").all(|part| word_count(part) > 1);
    let has_operator = answer.char_indices().any(|(at, c)| {
        "+x×*÷^".contains(c)
            && answer[..at].trim_end().ends_with(char::is_numeric)
            && starts(&answer[at + c.len_utf8()..], char::is_numeric)
    });
    let signs = [
        (answer.contains('\t'), 4.0),
        (
            answer.contains([';', '|', '=', '–', '—', '→', '：', '，', '،', '、'])
                || answer.contains(" - "),
            WRONG,
        ),
        (
            answer.contains(':') && !is_number || answer.contains("->") || answer.contains("__"),
            WRONG,
        ),
        (
            answer.contains(',') && !(is_number && word_count(answer) == 1),
            if is_sentence { 0.3 } else { 2.5 },
        ),
        (answer.trim_end_matches('?').contains('?') || has_operator, WRONG),
        (answer.ends_with('?') || answer.contains(" / ") || answer.contains("  "), 1.0),
        (answer.contains("- ") || answer.contains(" -"), 1.0),
        (
            answer.split(' ').any(|word| {
                word.len() > 1 && word.ends_with(['.', ')']) && starts(word, char::is_numeric)
            }),
            WRONG,
        ),
        (is_number, 0.2),
        (answer.ends_with('.') || answer.len() < 2 && !is_number, 1.0),
        (
            answer.split('-').skip(1).any(|part| starts(part, char::is_uppercase))
                && starts(answer, char::is_lowercase),
            1.0,
        ),
    ];
    signs.into_iter().filter(|sign| sign.0).map(|sign| sign.1).sum()
}

/// `phrase` is what each word after the first costs.
fn of_answer(written: &str, phrase: f32) -> f32 {
    let written = &written[..written.floor_char_boundary(300)];
    let (answer, _) = super::answer::bare(written);
    if !answer.contains(char::is_alphanumeric) {
        return 2.0 * WRONG;
    }
    let has_lead =
        starts_with_article(&answer) || answer.starts_with("to ") || answer.starts_with("the ");
    let noun = if has_lead { answer.split_once(' ').map_or("", |parts| parts.1) } else { &answer };
    let turns_capital = noun.split_once(' ').is_some_and(|(first, rest)| {
        starts(first, char::is_lowercase) && starts(rest, char::is_uppercase)
    });
    // A German noun ends its answer.
    let runs_on = noun.len() < answer.len()
        && starts(noun, char::is_uppercase)
        && noun.split(' ').nth(1).is_some_and(|next| starts(next, char::is_lowercase));
    let is_annotated = answer.len() < written.trim().len();
    let opened = written.matches('(').count() != written.matches(')').count();
    phrase * word_count(noun).saturating_sub(1).min(8) as f32
        + leftovers(&answer)
        + [(turns_capital || runs_on, 1.0), (is_annotated, 0.3), (opened, WRONG)]
            .iter()
            .filter(|sign| sign.0)
            .map(|sign| sign.1)
            .sum::<f32>()
}

/// An answer that stands alone.
pub fn of_word(answer: &str, cut: Cut, expect: Expect) -> f32 {
    let is_phrase = word_count(&super::answer::bare(answer).0) > 1;
    let phrase = match expect {
        Expect::Clues if is_phrase && !(starts_with_article(answer) && word_count(answer) == 2) => {
            1.5
        }
        _ => 0.0,
    };
    // Beside lines that were cut, an uncut one speaks against the cut.
    let uncut = match cut {
        Cut::Whole | Cut::Cells | Cut::Literal => 0.0,
        Cut::FirstSpace | Cut::Article | Cut::Alternate => 1.5,
        _ if is_phrase => 0.5,
        _ => 0.0,
    };
    NO_CLUE + phrase + uncut + of_answer(answer, 0.15)
}

/// One of several answers on a line.
pub fn of_cell(answer: &str) -> f32 {
    of_answer(answer, 0.8)
}

pub fn of_pair(answer: &str, clue: &str, cut: Cut, expect: Expect) -> f32 {
    let trimmed = clue.trim();
    if trimmed.is_empty() {
        return of_word(answer, cut, expect);
    }
    let mut marks = trimmed.chars();
    let is_cut_early = marks.next().is_some_and(|c| "-–—:=,;|>→".contains(c))
        && marks.next().is_some_and(|c| " ->".contains(c));
    let own = match cut {
        _ if is_cut_early => WRONG,
        Cut::Brackets
            if is_grammar(trimmed)
                || trimmed.chars().count() < 3 && !starts(trimmed, char::is_numeric) =>
        {
            WRONG
        }
        Cut::Alternate if trimmed.ends_with('?') => -1.0,
        Cut::Alternate if word_count(trimmed) <= word_count(answer).max(2) => 2.0,
        Cut::Alternate => leftovers(trimmed).min(1.0) * 0.3,
        Cut::Article if starts_with_article(answer) => 0.6,
        Cut::FirstSpace | Cut::Article => of_bare_space(answer, clue, expect),
        _ => 0.0,
    };
    own + of_answer(answer, 0.6)
        + if trimmed.contains('\t') && cut != Cut::Delimited("\t") { 2.0 } else { 0.0 }
}

/// The doubt that a mere space parts an answer from its clue.
fn of_bare_space(answer: &str, clue: &str, expect: Expect) -> f32 {
    let next = clue.split_whitespace().next().unwrap_or_default();
    let is_shouted = answer.len() > 2
        && !answer.contains(char::is_lowercase)
        && clue.contains(char::is_lowercase);
    let is_sum = !answer.contains(char::is_alphabetic)
        && (next.chars().count() == 1 || starts(next, char::is_numeric))
        || clue.contains('=');
    if is_lead(answer)
        || is_sum
        || is_article(answer)
        || next.starts_with('(') && clue.trim_end().ends_with(')')
    {
        4.0
    } else if is_shouted || starts(answer, char::is_lowercase) && starts(next, char::is_uppercase) {
        0.2
    } else if expect == Expect::Words
        && starts(answer, char::is_uppercase)
        && !(starts(next, char::is_uppercase) && word_count(clue) > 2)
    {
        WRONG
    } else if word_count(clue) > 2 {
        if starts(next, char::is_uppercase) { 0.5 } else { 0.65 }
    } else {
        1.4
    }
}
