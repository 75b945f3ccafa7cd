//! Missing letters: pupils write in those that are left out of each word.
//!
//! What is left of a word fits no other of the list's, and does not suggest a rude one.

use std::collections::HashMap;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::construct::sheet::activity::{
    Clues, Form, ListRules, Output, Rules, Setting, SheetActivity,
};
use crate::construct::sheet::exercise::{Deal, Dealt, Exercise, WordToSpell};
use crate::construct::sheet::levels::{Aids, Level};
use crate::notice::{Code, argument};
use crate::words::rude;

/// How much of a word is left out at each level.
const PERCENT_HIDDEN: [usize; 3] = [22, 38, 58];
/// A word of up to this many letters may lose its first as readily as any other.
const SHORT_WORD: usize = 3;
/// The patterns that are compared for a word, and the most letters in all of them.
const MAX_TRIES: usize = 12;
const EFFORT: usize = 400;

pub static ACTIVITY: SheetActivity = SheetActivity {
    name: "missing",
    label: "Missing letters",
    summary: "Letters to supply",
    clues: Clues::Optional,
    outputs: &[Output::Print, Output::Key, Output::Page, Output::Homework],
    settings: &[
        Setting::Versions,
        Setting::Clues,
        Setting::WordBank,
        Setting::Pictures,
        Setting::Accents,
        Setting::Articles,
        Setting::Check,
        Setting::Reveal,
    ],
    player: "spelling",
    title_key: "missing_name",
    page_instruction_key: Some("missing"),
    takes_numbers: false,
    usual: Aids { clues: true, ..Aids::NONE },
    levels: [
        Aids { clues: true, word_bank: true, ..Aids::NONE },
        Aids { clues: true, ..Aids::NONE },
        Aids { clues: true, ..Aids::NONE },
    ],
    rules: Rules::List(ListRules { deal, form: Some(Form::Boxes), instruction_key: "missing" }),
};

fn deal(deal: &Deal) -> Dealt {
    let mut random = deal.random(ACTIVITY.name);
    let mut terms = deal.terms.to_vec();
    terms.shuffle(&mut random);
    let words: Vec<WordToSpell> =
        terms.iter().map(|term| WordToSpell::new(&term.answer, deal.alphabet)).collect();
    let small = |word: &WordToSpell| -> Vec<String> {
        word.letters.iter().map(|letter| deal.alphabet.small_letters(letter)).collect()
    };
    let spellings: Vec<Vec<String>> = words.iter().map(small).collect();
    let mut by_length: HashMap<usize, Vec<&[String]>> = HashMap::new();
    for spelling in &spellings {
        by_length.entry(spelling.len()).or_default().push(spelling);
    }
    let percent = deal.level.unwrap_or(Level::Medium).pick(PERCENT_HIDDEN);
    let mut dealt = Dealt::default();
    let mut patterns = Vec::new();
    for ((term, word), spelling) in terms.into_iter().zip(&words).zip(&spellings) {
        let rivals = by_length[&spelling.len()].iter().filter(|&&other| other != spelling);
        let differences = |other: &&[String]| -> Vec<usize> {
            (0..other.len()).filter(|&at| other[at] != spelling[at]).collect()
        };
        let differences: Vec<Vec<usize>> = rivals.map(differences).collect();
        if let Some(pattern) = best_pattern(word, &differences, percent, &mut random) {
            patterns.push(pattern);
            dealt.terms.push(term);
        } else {
            let code = Code::NoLetterToHide { word: argument(&term.answer) };
            dealt.left_out.push(code.on_line(term.line));
        }
    }
    Dealt { exercise: Exercise::Spellings(patterns), ..dealt }
}

/// `differences` has, for each other word that is as long, the places where that is not the same.
fn best_pattern(
    word: &WordToSpell,
    differences: &[Vec<usize>],
    percent: usize,
    random: &mut ChaCha8Rng,
) -> Option<WordToSpell> {
    let mut places = word.open_places();
    let wanted = ((places.len() * percent + 50) / 100).clamp(1, (places.len() - 1).max(1));
    let mut draw = |_| {
        places.shuffle(random);
        let mut is_hidden = vec![false; word.letters.len()];
        let mut count = 0;
        for &place in &places {
            is_hidden[place] = count < wanted;
            let fits_another =
                differences.iter().any(|places| places.iter().all(|&at| is_hidden[at]));
            is_hidden[place] &= !fits_another;
            count += usize::from(is_hidden[place]);
        }
        (count, is_hidden)
    };
    let demerit = |(count, is_hidden): &(usize, Vec<bool>)| {
        let shown = word.letters.iter().zip(is_hidden);
        let shown: Vec<_> =
            shown.map(|(letter, &hidden)| (!hidden).then_some(letter.as_str())).collect();
        let crowding = is_hidden.windows(2).filter(|pair| pair[0] && pair[1]).count();
        let lacks_start = is_hidden[0] && is_hidden.len() > SHORT_WORD;
        (rude::is_suggested_by(&shown), wanted - count, crowding + usize::from(lacks_start))
    };
    let tries = (EFFORT / word.letters.len()).clamp(1, MAX_TRIES);
    let (_, is_hidden) =
        (0..tries).map(&mut draw).filter(|&(count, _)| count > 0).min_by_key(demerit)?;
    let given = (0..is_hidden.len()).filter(|&at| !is_hidden[at]).collect();
    Some(WordToSpell { given, ..word.clone() })
}
