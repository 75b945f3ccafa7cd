//! Look, cover, write, check: pupils practise each word on handwriting lines.
//!
//! The letters that are given are printed in grey, to be traced.

use crate::construct::sheet::activity::{
    Clues, Form, ListRules, Output, Rules, Setting, SheetActivity,
};
use crate::construct::sheet::exercise::{Deal, Dealt, Exercise, WordToSpell};
use crate::construct::sheet::levels::{Aids, Level};
use crate::words::Term;

/// How many of a word's first letters are traced, at each level.
const LETTERS_TO_TRACE: [usize; 3] = [usize::MAX, 1, 0];

pub static ACTIVITY: SheetActivity = SheetActivity {
    name: "write",
    label: "Look, cover, write",
    summary: "Look, cover, write and check, on handwriting lines",
    clues: Clues::Unused,
    outputs: &[Output::Print],
    settings: &[Setting::Pictures],
    player: "",
    title_key: "write_name",
    page_instruction_key: None,
    takes_numbers: true,
    usual: Aids::NONE,
    levels: [Aids::NONE; 3],
    rules: Rules::List(ListRules { deal, form: Some(Form::Lines), instruction_key: "write" }),
};

fn deal(deal: &Deal) -> Dealt {
    let traced = deal.level.unwrap_or(Level::Hard).pick(LETTERS_TO_TRACE);
    let to_write = |term: &Term| {
        let word = WordToSpell::new(&term.answer, deal.alphabet);
        WordToSpell { given: (0..word.letters.len().min(traced)).collect(), ..word }
    };
    let exercise = Exercise::Spellings(deal.terms.iter().map(to_write).collect());
    Dealt { exercise, ..deal.as_listed() }
}
