//! The pages of the sheets that have no grid, with a file for each form.

mod bingo;
mod boxes;
mod cards;
mod handwriting;
mod matching;
mod rows;

use super::content::{Block, numbered};
use super::page::Page;
use super::setter::Setter;
use crate::construct::sheet::{Exercise, Form, Rules};

fn form(setter: &Setter) -> Option<Form> {
    match &setter.sheet.kind().activity().rules {
        Rules::List(rules) => rules.form,
        Rules::Grid(_) => None,
    }
}

pub fn pages(setter: &Setter) -> Vec<Page> {
    match (setter.sheet.exercise(), form(setter)) {
        (Some(Exercise::Spellings(words)), Some(Form::Lines)) => handwriting::pages(setter, words),
        (Some(Exercise::Spellings(words)), _) => boxes::pages(setter, words),
        (Some(Exercise::Pairs(groups)), _) => matching::pages(setter, groups),
        (Some(Exercise::Bingo { side, cards }), _) => bingo::pages(setter, *side, cards),
        _ => cards::pages(setter),
    }
}

/// Whether a sheet's pages are the fronts and backs of the same leaves of paper.
pub fn is_two_sided(setter: &Setter) -> bool {
    form(setter) == Some(Form::FlashCards) && cards::have_backs(setter)
}

/// How many of a sheet's pages, from its first, are cut up and have no backs of their own.
pub fn fronts_to_cut(setter: &Setter, pages: &[Page]) -> usize {
    match (setter.sheet.exercise(), form(setter)) {
        (Some(Exercise::Bingo { side, cards }), _) => {
            cards.len().div_ceil(bingo::cards_per_page(setter, *side))
        }
        (_, Some(Form::FlashCards)) if !cards::have_backs(setter) => pages.len(),
        _ => 0,
    }
}

/// What a sheet's key lists.
pub fn answers(setter: &Setter) -> Vec<Block> {
    if let Some(Exercise::Pairs(groups)) = setter.sheet.exercise() {
        return matching::answers(setter, groups);
    }
    let terms = (1..).zip(setter.sheet.terms());
    terms.map(|(number, term)| numbered(number, term.answer.as_str().into())).collect()
}
