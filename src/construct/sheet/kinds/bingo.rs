//! Bingo: a card for each pupil, and the list that the teacher calls from.
//!
//! Every word is on nearly as many cards as any other. No two cards have the same words, until the
//! list has no more choices of them, and then no two have them in the same places.

use std::collections::{HashMap, HashSet};

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::Language;
use crate::construct::answer::worths;
use crate::construct::sheet::activity::{
    Clues, Form, ListRules, Output, Rules, Setting, SheetActivity,
};
use crate::construct::sheet::exercise::{Deal, Dealt, Exercise};
use crate::construct::sheet::levels::{Aids, Level};
use crate::notice::Code;
use crate::words::Term;

/// The most squares in a card's row, at each level.
const LARGEST_SIDE: [usize; 3] = [3, 4, 5];
/// The draws in which a new card is looked for.
const TRIES: usize = 600;
const BALANCED_TRIES: usize = 20;

pub static ACTIVITY: SheetActivity = SheetActivity {
    name: "bingo",
    label: "Bingo",
    summary: "Different cards for a class, and a list to call from",
    clues: Clues::Optional,
    outputs: &[Output::Print, Output::Page],
    settings: &[Setting::Cards, Setting::Clues, Setting::Pictures],
    player: "bingo",
    title_key: "bingo_name",
    page_instruction_key: None,
    takes_numbers: true,
    usual: Aids { clues: true, ..Aids::NONE },
    levels: [Aids { clues: true, ..Aids::NONE }; 3],
    rules: Rules::List(ListRules { deal, form: Some(Form::BingoCards), instruction_key: "bingo" }),
};

fn deal(deal: &Deal) -> Dealt {
    let mut random = deal.random(ACTIVITY.name);
    let mut terms = deal.terms.to_vec();
    terms.shuffle(&mut random);
    let words = equal_terms(&terms, deal.alphabet.language);
    let largest = deal.level.unwrap_or(Level::Hard).pick(LARGEST_SIDE);
    let leaves_spares = |side: &usize| side * side + side <= words.len();
    // With two in a row, a game is over at once, so that is only for a very short list.
    let least = if words.len() < 9 { 2 } else { 3 };
    let side = (least..=largest).rev().find(leaves_spares).unwrap_or(least);
    let cards = if words.len() < side * side {
        Vec::new()
    } else {
        let cards = cards((0..words.len()).collect(), side, deal.cards, &mut random);
        with_forms_in_turn(cards, &words)
    };
    if cards.len() < deal.cards {
        let code = Code::TooFewBingoWords { cards: deal.cards, possible: cards.len() };
        return Dealt { left_out: vec![code.into()], ..Dealt::default() };
    }
    Dealt { terms, exercise: Exercise::Bingo { side, cards }, ..Dealt::default() }
}

/// The indices of the terms, with those that have equal answers together. Several sums may have one
/// answer, even as 2.5 and 2.50. That is called for each, but is on a card only once.
fn equal_terms(terms: &[Term], language: Language) -> Vec<Vec<usize>> {
    let answers: Vec<&str> = terms.iter().map(|term| term.answer.as_str()).collect();
    let mut places = HashMap::new();
    let mut sets: Vec<Vec<usize>> = Vec::new();
    for (at, worth) in worths(&answers, language).into_iter().enumerate() {
        let place = *places.entry(worth).or_insert(sets.len());
        match sets.get_mut(place) {
            Some(set) => set.push(at),
            None => sets.push(vec![at]),
        }
    }
    sets
}

/// Turns each square's set of equal terms into one of them, so that every form is on some cards.
fn with_forms_in_turn(mut cards: Vec<Vec<usize>>, sets: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut uses = vec![0; sets.len()];
    for square in cards.iter_mut().flatten() {
        let set = *square;
        *square = sets[set][uses[set] % sets[set].len()];
        uses[set] += 1;
    }
    cards
}

/// Up to `count` different cards.
fn cards(
    mut words: Vec<usize>,
    side: usize,
    count: usize,
    random: &mut ChaCha8Rng,
) -> Vec<Vec<usize>> {
    let mut uses = vec![0; words.iter().max().map_or(0, |last| last + 1)];
    let mut choices = HashSet::new();
    let mut cards: Vec<Vec<usize>> = Vec::new();
    while cards.len() < count {
        let mut draw = |attempt: usize| {
            words.shuffle(random);
            // The first tries take the words that have been used least, and the later ones any.
            if attempt < BALANCED_TRIES {
                words.sort_by_key(|&word| uses[word]);
            }
            let mut card = words[..side * side].to_vec();
            card.shuffle(random);
            card
        };
        let is_new_choice = |card: &Vec<usize>| !choices.contains(&sorted(card));
        let card = (0..TRIES).map(&mut draw).find(is_new_choice);
        let Some(card) = card.or_else(|| (0..TRIES).map(draw).find(|card| !cards.contains(card)))
        else {
            break;
        };
        card.iter().for_each(|&word| uses[word] += 1);
        choices.insert(sorted(&card));
        cards.push(card);
    }
    cards
}

fn sorted(card: &[usize]) -> Vec<usize> {
    let mut words = card.to_vec();
    words.sort_unstable();
    words
}
