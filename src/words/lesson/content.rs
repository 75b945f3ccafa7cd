//! Telling what kind of thing a column holds.

use std::collections::HashSet;

use super::traits::{self, FEW, MOST, NEARLY_ALL, share, word_count};
use super::{headings, list_marks};

/// The fewest cells in which repeats show that a column holds labels.
const MIN_LABELS: usize = 4;
/// The fewest cells in which one value, or a count from any number, is no chance.
const MIN_RUN: usize = 3;
/// A column of labels that is this long is sure to have many repeats.
pub const MIN_CELLS_FOR_REPEATS: usize = 12;
/// The most words in a code, such as "Lesson 4".
const MAX_CODE_WORDS: usize = 2;
/// The fewest characters in a key that a program has made up.
const MIN_KEY_LENGTH: usize = 8;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Empty,
    /// The rows' numbers or codes, addresses, file names and the like.
    Keys,
    /// A few values again and again, such as units or parts of speech.
    Labels,
    /// Numbers that could be answers or clues.
    Numbers,
    Phonetic,
    Text,
}

/// `all` is a column's filled cells in order, and `sample` is some from all over it.
pub fn of(all: &[&str], sample: &[&str]) -> Content {
    let nearly_all = |test: fn(&str) -> bool| share(sample, |cell| test(cell)) >= NEARLY_ALL;
    // In a long list, parts of speech that do not repeat are the words of a grammar lesson.
    let is_grammar = || all.len() < MIN_CELLS_FOR_REPEATS && nearly_all(is_grammar_or_article);
    if all.is_empty() {
        Content::Empty
    } else if counts_up(all) || nearly_all(list_marks::is_only_mark) || nearly_all(traits::is_link)
    {
        Content::Keys
    } else if nearly_all(traits::is_number) {
        Content::Numbers
    } else if repeats_few_values(all) || is_grammar() {
        Content::Labels
    } else if are_codes(sample) {
        Content::Keys
    } else if share(sample, |cell| traits::is_phonetic(cell)) > MOST {
        Content::Phonetic
    } else {
        Content::Text
    }
}

fn is_grammar_or_article(cell: &str) -> bool {
    headings::is_grammar(cell) || headings::is_sure_article(cell)
}

pub fn repeats_few_values(cells: &[&str]) -> bool {
    let distinct = cells.iter().collect::<HashSet<_>>().len();
    let has_one_value = distinct == 1 && cells.len() >= MIN_RUN;
    let has_each_twice = cells.len() >= MIN_LABELS && cells.len() >= 2 * distinct;
    has_one_value || has_each_twice
}

/// The count may skip a few rows, or start again at 1 as it does for the Down clues.
fn counts_up(cells: &[&str]) -> bool {
    let number = |cell: &&str| cell.trim_end_matches(['.', ')']).parse::<u32>().ok();
    let numbers: Vec<u32> = cells.iter().filter_map(number).collect();
    let is_step = |pair: &[u32]| {
        let starts_again = pair[1] == 1 && pair[0] > 1;
        pair[1].checked_sub(pair[0]) == Some(1) || starts_again
    };
    let are_numbers = numbers.len() as f32 >= NEARLY_ALL * cells.len() as f32;
    let is_no_chance = numbers.len() >= MIN_RUN || numbers.first() == Some(&1);
    are_numbers && is_no_chance && share(numbers.windows(2), is_step) >= NEARLY_ALL
}

/// Whether cells are like `V0601` and `time_003`, or are a program's random keys.
fn are_codes(cells: &[&str]) -> bool {
    let are_sums = share(cells, |cell| is_maths(cell)) > FEW;
    !are_sums && (are_numbered_stems(cells) || are_random_keys(cells))
}

fn is_maths(cell: &str) -> bool {
    let is_algebra = traits::is_formula(cell) && cell.contains(['+', '(', '^', '²']);
    is_algebra || traits::is_sum(cell)
}

fn are_numbered_stems(cells: &[&str]) -> bool {
    let is_code =
        |cell: &&str| cell.contains(char::is_numeric) && word_count(cell) <= MAX_CODE_WORDS;
    let letters = |cell: &&str| cell.chars().filter(|c| c.is_alphabetic()).collect::<String>();
    let stems: HashSet<String> = cells.iter().map(letters).collect();
    2 * stems.len() <= cells.len() && share(cells, is_code) >= NEARLY_ALL
}

fn are_random_keys(cells: &[&str]) -> bool {
    let is_odd = |c: char| c.is_ascii_digit() || "~`!@#$%^&*<>{}|+=".contains(c);
    let is_random = |cell: &&str| {
        let is_one_long_run =
            cell.len() >= MIN_KEY_LENGTH && cell.is_ascii() && !cell.contains(' ');
        is_one_long_run && cell.matches(is_odd).count() > 1
    };
    // Pinyin with numbers for its tones, such as "peng2you3", looks much like a key.
    let is_pinyin = |cell: &&str| traits::is_phonetic(cell) && !cell.contains(char::is_uppercase);
    share(cells, is_random) > MOST && !cells.iter().any(is_pinyin)
}
