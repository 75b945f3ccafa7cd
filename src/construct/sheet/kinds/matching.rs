//! Matching: pupils join each word to its clue or its picture.
//!
//! A long list is cut into groups, so that the lines can be followed, and so that each group fits
//! one page.

use std::ops::Range;

use rand::seq::SliceRandom;

use crate::construct::sheet::activity::{
    Clues, Form, ListRules, Output, Rules, Setting, SheetActivity,
};
use crate::construct::sheet::exercise::{Deal, Dealt, Exercise};
use crate::construct::sheet::levels::Aids;
use crate::words::Term;

/// The most pairs in a group, with no level and at each level.
const USUAL_GROUP: usize = 10;
const LARGEST_GROUP: [usize; 3] = [4, 7, 20];
// A group is measured as it would be in large print, in half lines.
const CHARACTERS_IN_A_LINE: usize = 28;
/// A word of more letters than the first of these takes room from the clues, up to the second.
const LONG_WORD: [usize; 2] = [15, 26];
const PICTURE_WIDTH: usize = 6;
const PICTURE_HEIGHT: usize = 5;
const PAGE_HEIGHT: usize = 61;
const FIRST_WIDE_CHARACTER: char = '\u{2E80}';
/// With fewer pairs than this, there would be nothing to choose.
const SMALLEST_GROUP: usize = 3;

pub static ACTIVITY: SheetActivity = SheetActivity {
    name: "match",
    label: "Matching",
    summary: "Words to match to their clues or pictures",
    clues: Clues::Required,
    outputs: &[Output::Print, Output::Key, Output::Page, Output::Homework],
    settings: &[Setting::Versions, Setting::Lengths, Setting::Pictures, Setting::Check],
    player: "match",
    title_key: "match_name",
    page_instruction_key: None,
    takes_numbers: true,
    usual: Aids::NONE,
    levels: [Aids { lengths: true, ..Aids::NONE }, Aids::NONE, Aids::NONE],
    rules: Rules::List(ListRules { deal, form: Some(Form::Columns), instruction_key: "match" }),
};

fn deal(deal: &Deal) -> Dealt {
    let mut random = deal.random(ACTIVITY.name);
    let mut terms = deal.terms.to_vec();
    terms.shuffle(&mut random);
    let largest = deal.level.map_or(USUAL_GROUP, |level| level.pick(LARGEST_GROUP));
    let group = |members: Range<usize>| {
        let mut clues: Vec<usize> = members.clone().collect();
        // No clue stands beside its own word.
        while clues.len() > 1 && members.clone().zip(&clues).any(|(word, &clue)| word == clue) {
            clues.shuffle(&mut random);
        }
        clues
    };
    let exercise = Exercise::Pairs(groups_of(&terms, largest).into_iter().map(group).collect());
    Dealt { terms, exercise, ..Dealt::default() }
}

/// The width of some text in Latin letters. A Chinese, Japanese or Korean character is as wide as two.
fn width_of(text: &str) -> usize {
    text.chars().map(|c| if c >= FIRST_WIDE_CHARACTER { 2 } else { 1 }).sum()
}

/// How much of a clue goes on one line, beside the longest word and any picture.
fn characters_in_a_line(terms: &[Term]) -> usize {
    let words = terms.iter().flat_map(|term| term.answer.split([' ', '-']));
    let [least, most] = LONG_WORD;
    let longest = words.map(width_of).max().unwrap_or(0).clamp(least, most);
    let picture = if terms.iter().any(|term| term.picture.is_some()) { PICTURE_WIDTH } else { 0 };
    CHARACTERS_IN_A_LINE - (longest - least) - picture
}

/// The fewest groups of even size that are neither too large nor too high.
fn groups_of(terms: &[Term], largest: usize) -> Vec<Range<usize>> {
    let line = characters_in_a_line(terms);
    let height = |term: &Term| {
        let characters = term.clue.as_deref().map_or(1, width_of);
        let picture = if term.picture.is_some() { PICTURE_HEIGHT } else { 0 };
        1 + picture.max(2 * characters.div_ceil(line))
    };
    let heights: Vec<usize> = terms.iter().map(height).collect();
    let cut = |count: usize| -> Vec<Range<usize>> {
        (0..count).map(|at| at * terms.len() / count..(at + 1) * terms.len() / count).collect()
    };
    let fits = |group: &Range<usize>| heights[group.clone()].iter().sum::<usize>() <= PAGE_HEIGHT;
    let fewest = terms.len().div_ceil(largest);
    let most = fewest.max(terms.len() / SMALLEST_GROUP);
    (fewest..most).map(cut).find(|groups| groups.iter().all(fits)).unwrap_or_else(|| cut(most))
}
