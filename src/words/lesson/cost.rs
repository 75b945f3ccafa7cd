//! How unlike a word and its clue a row is, when it is cut in some way. A clean pair costs 0, a
//! little doubt about 0.5, and what is almost surely wrong 3 or more.

use super::headings::{is_article, is_grammar, starts_with_article};
use super::table::{Cut, word_count};
use super::{Expect, answer, cut};

/// A row that has no clue, or is a title. It keeps either from being a free way to explain a line.
pub const NO_CLUE: f32 = 0.3;
/// What is almost surely wrong.
const WRONG: f32 = 3.0;
/// What real lists have now and then, but wrong cuts give more often.
const SUSPECT: f32 = 1.0;

// The cuts themselves. The less common a cut is, the more evidence it needs.

/// Just enough that a separator which changes nothing loses to leaving the lines whole.
const USUAL_CUT: f32 = 0.01;
/// A cut that often gives the same rows as a usual one, which should then be the one named.
const LOOSE_CUT: f32 = 0.05;
/// On lines with no article this is the cut at the first space, to which it should lose.
const ARTICLE_CUT: f32 = 0.1;
/// A cut that can be made in almost any text, but is seldom meant.
const RARE_CUT: f32 = 0.4;
/// A separator that also stands inside answers, such as a hyphen.
const DOUBTFUL_CUT: f32 = 0.5;

// Answers.

/// Nothing is left to put in a grid.
const NO_LETTERS: f32 = 2.0 * WRONG;
/// Nobody types a tab inside an answer.
const TAB_IN_ANSWER: f32 = 4.0;
/// A comma is more often a separator that was missed than part of an answer.
const COMMA_IN_ANSWER: f32 = 2.5;
/// Sayings have commas, as in "Easy come, easy go".
const COMMA_IN_SAYING: f32 = 0.3;
/// Sums have numbers for answers, but given the choice, a word is the answer and a number its clue.
const NUMBER_AS_ANSWER: f32 = 0.2;
/// A note in brackets has to be dropped, and another cut may make a clue of it.
const NOTE_DROPPED: f32 = 0.3;
/// Each further word of an answer that has its line to itself, where phrases are common.
const WORD_OF_LONE_ANSWER: f32 = 0.15;
/// Each further word of an answer that has a clue, since the longer side is usually the clue.
const WORD_OF_CLUED_ANSWER: f32 = 0.6;
/// Each further word of one of several answers on a line, where long cells are usually clues.
const WORD_OF_CELL: f32 = 0.8;
/// Further words past this many cost no more, so that one long line does not decide for a list.
const MAX_COUNTED_WORDS: usize = 8;
/// How much of an answer is looked at, which bounds the time for a very long line.
const MAX_ANSWER_BYTES: usize = 300;

// Rows that have no clue.

/// Where clues are expected, a phrase is more likely a word and its clue.
const PHRASE_FOR_CLUE: f32 = 1.5;
/// A cut that needs no separator should give every row a clue.
const UNCUT_WITHOUT_SEPARATOR: f32 = 1.5;
/// A phrase that lacks the list's separator may have another one.
const UNCUT_PHRASE: f32 = 0.5;

// Clues.

/// The tab was probably the separator.
const TAB_IN_CLUE: f32 = 2.0;
/// A question on the line after a word is plainly its clue, so this favours the cut.
const NEXT_LINE_ASKS: f32 = -1.0;
/// A short line after a word is more likely the next word.
const NEXT_LINE_IS_SHORT: f32 = 2.0;
/// The most that it costs when the line after a word has separators, which a clue may well have.
const NEXT_LINE_HAS_SEPARATORS: f32 = 0.3;
/// An article and its noun are a likely answer, but only a space parts them from the clue.
const ARTICLE_AND_NOUN: f32 = 0.6;

// A mere space between an answer and its clue.

/// The space is inside something that belongs together, such as "the moon" or "3 + 4".
const SPACE_INSIDE_PHRASE: f32 = 4.0;
/// The case changes at the space, as in "CAT a pet" or "cat A pet".
const SPACE_AT_CHANGE_OF_CASE: f32 = 0.2;
/// Several words follow that start like a sentence.
const SPACE_BEFORE_SENTENCE: f32 = 0.5;
/// Several words follow, but they could be the rest of a long phrase.
const SPACE_BEFORE_LONG_CLUE: f32 = 0.65;
/// One or two words follow, as in "polar bear", so `Expect` is left to decide.
const SPACE_BEFORE_SHORT_CLUE: f32 = 1.4;

/// English words that start a phrase or a definition, and are seldom an answer.
const LEADS: [&str; 14] =
    ["a", "an", "the", "to", "in", "on", "of", "as", "at", "what", "which", "who", "how", "it"];

/// The cost of a cut itself.
pub fn of_cut(cut: Cut) -> f32 {
    match cut {
        Cut::Cells | Cut::Literal | Cut::Whole => 0.0,
        Cut::Typed(separator) if cut::DOUBTFUL.contains(&separator) => DOUBTFUL_CUT,
        Cut::Delimited(_) | Cut::Typed(_) | Cut::Records(_) | Cut::Numbers => USUAL_CUT,
        Cut::Mixed | Cut::Gaps | Cut::Question | Cut::FirstSpace => LOOSE_CUT,
        Cut::Article => ARTICLE_CUT,
        Cut::Brackets | Cut::Alternate | Cut::Spaces => RARE_CUT,
    }
}

/// One of several answers on a line.
pub fn of_cell(answer: &str) -> f32 {
    of_answer(answer, WORD_OF_CELL)
}

/// An answer and its clue, which may be empty.
pub fn of_pair(answer: &str, clue: &str, cut: Cut, expect: Expect) -> f32 {
    if clue.trim().is_empty() {
        return of_lone_answer(answer, cut, expect);
    }
    let has_stray_tab = clue.trim().contains('\t') && cut != Cut::Delimited("\t");
    of_split(answer, clue, cut, expect)
        + of_answer(answer, WORD_OF_CLUED_ANSWER)
        + cost_if(has_stray_tab, TAB_IN_CLUE)
}

fn cost_if(applies: bool, cost: f32) -> f32 {
    if applies { cost } else { 0.0 }
}

fn of_lone_answer(written: &str, cut: Cut, expect: Expect) -> f32 {
    let is_phrase = word_count(&answer::bare(written).text) > 1;
    let is_article_and_noun = starts_with_article(written) && word_count(written) == 2;
    let could_hold_clue = expect == Expect::Clues && is_phrase && !is_article_and_noun;
    // Beside lines that were cut, an uncut one speaks against the cut.
    let uncut = match cut {
        Cut::Whole | Cut::Cells | Cut::Literal => 0.0,
        Cut::FirstSpace | Cut::Article | Cut::Alternate => UNCUT_WITHOUT_SEPARATOR,
        _ => cost_if(is_phrase, UNCUT_PHRASE),
    };
    NO_CLUE
        + cost_if(could_hold_clue, PHRASE_FOR_CLUE)
        + uncut
        + of_answer(written, WORD_OF_LONE_ANSWER)
}

fn of_answer(written: &str, per_further_word: f32) -> f32 {
    let written = &written[..written.floor_char_boundary(MAX_ANSWER_BYTES)];
    let answer = answer::bare(written).text;
    if !answer.contains(char::is_alphanumeric) {
        return NO_LETTERS;
    }
    let has_lead =
        starts_with_article(&answer) || answer.starts_with("to ") || answer.starts_with("the ");
    let noun = if has_lead { answer.split_once(' ').map_or("", |(_, rest)| rest) } else { &answer };
    let further_words = word_count(noun).saturating_sub(1).min(MAX_COUNTED_WORDS);
    let turns_capital =
        noun.split_once(' ').is_some_and(|(first, rest)| starts_lower(first) && starts_upper(rest));
    // A German noun ends its answer.
    let runs_past_noun =
        has_lead && starts_upper(noun) && noun.split(' ').nth(1).is_some_and(starts_lower);
    let has_note = answer.len() < written.trim().len();
    let is_cut_in_brackets = written.matches('(').count() != written.matches(')').count();
    let shape = cost_if(turns_capital || runs_past_noun, SUSPECT)
        + cost_if(has_note, NOTE_DROPPED)
        + cost_if(is_cut_in_brackets, WRONG);
    per_further_word * further_words as f32 + of_leftovers(&answer) + shape
}

/// The signs that an answer still holds its clue, or is one.
fn of_leftovers(answer: &str) -> f32 {
    // Times, dates and thousands have colons and commas of their own.
    let is_number = answer.chars().all(|c| c.is_numeric() || ",.:-/% ".contains(c));
    let has_separator = answer.contains([';', '|', '=', '–', '—', '→', '：', '，', '،', '、'])
        || answer.contains(" - ");
    let has_colon_arrow_or_blank =
        answer.contains(':') && !is_number || answer.contains("->") || answer.contains("__");
    let has_comma = answer.contains(',') && !(is_number && word_count(answer) == 1);
    let is_saying = starts_upper(answer) && answer.split(", ").all(|part| word_count(part) > 1);
    let holds_question = answer.trim_end_matches('?').contains('?') || has_operator(answer);
    let asks_or_has_gap = answer.ends_with('?') || answer.contains(" / ") || answer.contains("  ");
    let has_loose_dash = answer.contains("- ") || answer.contains(" -");
    let has_item_number = answer
        .split(' ')
        .any(|word| word.len() > 1 && word.ends_with(['.', ')']) && starts_numeric(word));
    let is_sentence_or_letter = answer.ends_with('.') || answer.len() < 2 && !is_number;
    let turns_capital_at_hyphen =
        starts_lower(answer) && answer.split('-').skip(1).any(starts_upper);

    cost_if(answer.contains('\t'), TAB_IN_ANSWER)
        + cost_if(has_separator, WRONG)
        + cost_if(has_colon_arrow_or_blank, WRONG)
        + cost_if(has_comma, if is_saying { COMMA_IN_SAYING } else { COMMA_IN_ANSWER })
        + cost_if(holds_question, WRONG)
        + cost_if(asks_or_has_gap, SUSPECT)
        + cost_if(has_loose_dash, SUSPECT)
        + cost_if(has_item_number, WRONG)
        + cost_if(is_number, NUMBER_AS_ANSWER)
        + cost_if(is_sentence_or_letter, SUSPECT)
        + cost_if(turns_capital_at_hyphen, SUSPECT)
}

/// Whether some text has a sum in it, such as `3 x 4`.
fn has_operator(text: &str) -> bool {
    text.char_indices().any(|(at, c)| {
        "+x×*÷^".contains(c)
            && text[..at].trim_end().ends_with(char::is_numeric)
            && starts_numeric(&text[at + c.len_utf8()..])
    })
}

/// The doubt that a row was cut in the right place.
fn of_split(answer: &str, clue: &str, cut: Cut, expect: Expect) -> f32 {
    let clue = clue.trim();
    if starts_with_separator(clue) {
        return WRONG;
    }
    match cut {
        // Brackets also hold a word's gender or its ending.
        Cut::Brackets => {
            let is_ending = clue.chars().count() < 3 && !starts_numeric(clue);
            cost_if(is_grammar(clue) || is_ending, WRONG)
        }
        Cut::Alternate if clue.ends_with('?') => NEXT_LINE_ASKS,
        Cut::Alternate if word_count(clue) <= word_count(answer).max(2) => NEXT_LINE_IS_SHORT,
        Cut::Alternate => of_leftovers(clue).min(1.0) * NEXT_LINE_HAS_SEPARATORS,
        Cut::Article if starts_with_article(answer) => ARTICLE_AND_NOUN,
        Cut::FirstSpace | Cut::Article => of_bare_space(answer, clue, expect),
        _ => 0.0,
    }
}

/// Whether a clue starts with the real separator, so that the row was cut too early.
fn starts_with_separator(clue: &str) -> bool {
    let mut chars = clue.chars();
    chars.next().is_some_and(|c| "-–—:=,;|>→".contains(c))
        && chars.next().is_some_and(|c| " ->".contains(c))
}

/// The doubt that a mere space parts an answer from its clue.
fn of_bare_space(answer: &str, clue: &str, expect: Expect) -> f32 {
    let next_word = clue.split_whitespace().next().unwrap_or_default();
    let is_lead = LEADS.iter().any(|lead| lead.eq_ignore_ascii_case(answer)) || is_article(answer);
    let is_sum = !answer.contains(char::is_alphabetic)
        && (next_word.chars().count() == 1 || starts_numeric(next_word))
        || clue.contains('=');
    let is_note = clue.starts_with('(') && clue.ends_with(')');
    let is_answer_in_capitals = answer.len() > 2
        && !answer.contains(char::is_lowercase)
        && clue.contains(char::is_lowercase);
    let is_long = word_count(clue) > 2;
    let is_sentence = is_long && starts_upper(next_word);
    let is_name = expect == Expect::Words && starts_upper(answer) && !is_sentence;
    if is_lead || is_sum || is_note {
        SPACE_INSIDE_PHRASE
    } else if is_answer_in_capitals || starts_lower(answer) && starts_upper(next_word) {
        SPACE_AT_CHANGE_OF_CASE
    } else if is_name {
        WRONG
    } else if is_sentence {
        SPACE_BEFORE_SENTENCE
    } else if is_long {
        SPACE_BEFORE_LONG_CLUE
    } else {
        SPACE_BEFORE_SHORT_CLUE
    }
}

fn starts_upper(text: &str) -> bool {
    text.trim_start().starts_with(char::is_uppercase)
}

fn starts_lower(text: &str) -> bool {
    text.trim_start().starts_with(char::is_lowercase)
}

fn starts_numeric(text: &str) -> bool {
    text.trim_start().starts_with(char::is_numeric)
}
