//! Matching: pupils join each word to its clue or its picture.
//!
//! A long list is cut into groups, so that the lines can be followed.

use rand::seq::SliceRandom;

use crate::construct::sheet::activity::{
    Clues, Form, ListRules, Output, Rules, Setting, SheetActivity,
};
use crate::construct::sheet::exercise::{Deal, Dealt, Exercise};
use crate::construct::sheet::levels::Aids;

/// The most pairs in a group, with no level and at each level.
const USUAL_GROUP: usize = 10;
const LARGEST_GROUP: [usize; 3] = [4, 7, 20];

pub static ACTIVITY: SheetActivity = SheetActivity {
    name: "match",
    label: "Matching",
    summary: "Words to match to their clues or pictures",
    clues: Clues::Required,
    outputs: &[Output::Print, Output::Key, Output::Page],
    settings: &[Setting::Versions, Setting::Lengths, Setting::Pictures, Setting::Help],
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
    let count = terms.len().div_ceil(largest);
    let group = |number: usize| {
        let members = number * terms.len() / count..(number + 1) * terms.len() / count;
        let mut clues: Vec<usize> = members.clone().collect();
        // No clue stands beside its own word.
        while clues.len() > 1 && members.clone().zip(&clues).any(|(word, &clue)| word == clue) {
            clues.shuffle(&mut random);
        }
        clues
    };
    let exercise = Exercise::Pairs((0..count).map(group).collect());
    Dealt { terms, exercise, ..Dealt::default() }
}
