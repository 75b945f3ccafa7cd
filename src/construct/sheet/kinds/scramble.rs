//! A scramble: pupils put each word's letters in order.
//!
//! No scramble is its own word, another of the list's, or a rude one, and none is a common English
//! word if it need not be. An article is given, and stays as it is. Words that have the same letters
//! are given enough of them to be told apart.

use std::collections::{HashMap, HashSet};

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::construct::sheet::activity::{
    Clues, Form, ListRules, Output, Rules, Setting, SheetActivity,
};
use crate::construct::sheet::exercise::{Deal, Dealt, Exercise, WordToSpell, is_letter};
use crate::construct::sheet::levels::{Aids, Starters};
use crate::language::split_articles;
use crate::notice::{Code, argument};
use crate::words::{is_ordinary, rude};
use crate::{Alphabet, Language};

/// The shuffles that are tried. That many find each order of three letters, all but surely.
const MAX_TRIES: usize = 80;
/// The letters that may be shuffled for one word, which bounds the time for a very long one.
const EFFORT: usize = 1000;
/// A rude word of this many letters is never inside a scramble. A shorter one is avoided if it can be.
const PLAINLY_RUDE_LETTERS: usize = 4;

pub static ACTIVITY: SheetActivity = SheetActivity {
    name: "scramble",
    label: "Scramble",
    summary: "Letters to unscramble",
    clues: Clues::Optional,
    outputs: &[Output::Print, Output::Key, Output::Page, Output::Homework],
    settings: &[
        Setting::Versions,
        Setting::Starters,
        Setting::Clues,
        Setting::WordBank,
        Setting::Pictures,
        Setting::Accents,
        Setting::Articles,
        Setting::Check,
        Setting::Reveal,
    ],
    player: "spelling",
    title_key: "scramble_name",
    page_instruction_key: Some("scramble"),
    takes_numbers: false,
    usual: Aids { clues: true, ..Aids::NONE },
    levels: [
        Aids { clues: true, word_bank: true, starters: Starters::OneIn(1), ..Aids::NONE },
        Aids { clues: true, starters: Starters::OneIn(1), ..Aids::NONE },
        Aids::NONE,
    ],
    rules: Rules::List(ListRules { deal, form: Some(Form::Boxes), instruction_key: "scramble" }),
};

fn deal(deal: &Deal) -> Dealt {
    let mut random = deal.random(ACTIVITY.name);
    let mut terms = deal.terms.to_vec();
    terms.shuffle(&mut random);
    let answers: Vec<&str> = terms.iter().map(|term| term.answer.as_str()).collect();
    let splits = split_articles(&answers, deal.alphabet.language);
    let nouns = splits.iter().flatten().map(|&(_, noun)| noun);
    let listed: HashSet<Vec<char>> = answers.iter().copied().chain(nouns).map(as_read).collect();
    let mut dealt = Dealt::default();
    let mut words = Vec::new();
    for (term, split) in terms.iter().zip(splits) {
        let mut word = WordToSpell::new(&term.answer, deal.alphabet);
        let article = split.map_or("", |(article, _)| article);
        let start = WordToSpell::new(article, deal.alphabet).letters.len();
        word.give_first(start);
        let (article, rest) = word.letters.split_at(start);
        if let Some(scramble) = best_scramble(rest, &listed, deal.alphabet, &mut random) {
            words.push(WordToSpell { scramble: [article, &scramble].concat(), ..word });
            dealt.terms.push(term.clone());
        } else {
            let code = Code::CannotScramble { word: argument(&term.answer) };
            dealt.left_out.push(code.on_line(term.line));
        }
    }
    give_starters(&mut words, deal.starters);
    tell_anagrams_apart(&mut words);
    Dealt { exercise: Exercise::Spellings(words), ..dealt }
}

/// A word's letters, whatever their case and their accents.
fn as_read(text: &str) -> Vec<char> {
    let letters: String = text.matches(|c: char| !c.is_ascii_punctuation() && c != ' ').collect();
    rude::as_read(&letters).into_iter().map(crate::text::ordinary_form).collect()
}

/// Each word of a phrase is scrambled by itself.
fn best_scramble(
    letters: &[String],
    listed: &HashSet<Vec<char>>,
    alphabet: Alphabet,
    random: &mut ChaCha8Rng,
) -> Option<Vec<String>> {
    let shuffled = |_| {
        let mut scramble = letters.to_vec();
        scramble.split_mut(|square| !is_letter(square)).for_each(|word| word.shuffle(random));
        scramble
    };
    let is_allowed = |scramble: &Vec<String>| {
        let mut parts = scramble.split(|square| !is_letter(square));
        let whole = scramble.concat();
        !listed.contains(&as_read(&whole))
            && !parts.any(|part| part.len() > 1 && rude::is_rude(&part.concat()))
            && !rude::has_rude_part(&whole, PLAINLY_RUDE_LETTERS)
    };
    let demerit = |scramble: &Vec<String>| {
        let in_place = scramble.iter().zip(letters).filter(|(a, b)| a == b).count();
        let together = scramble.windows(2).filter(|&pair| letters.windows(2).any(|it| it == pair));
        (
            rude::has_rude_part(&scramble.concat(), PLAINLY_RUDE_LETTERS - 1),
            common_words(scramble, alphabet),
            in_place + together.count(),
        )
    };
    let tries = (EFFORT / letters.len()).clamp(1, MAX_TRIES);
    (0..tries).map(shuffled).filter(is_allowed).min_by_key(demerit)
}

/// How many parts of a scramble a pupil could take for answers, as "act" could be for "cat".
fn common_words(scramble: &[String], alphabet: Alphabet) -> usize {
    if alphabet.language != Language::default() {
        return 0;
    }
    let parts = scramble.split(|square| !is_letter(square));
    parts.filter(|part| is_ordinary(&part.concat().to_lowercase())).count()
}

/// Gives each word's first letter, and then each one's second, until so many are given.
fn give_starters(words: &mut [WordToSpell], mut count: usize) {
    while count > 0 {
        let before = count;
        for word in words.iter_mut() {
            count -= usize::from(count > 0 && word.give_next());
        }
        if count == before {
            return;
        }
    }
}

fn tell_anagrams_apart(words: &mut [WordToSpell]) {
    let mut sets: HashMap<Vec<char>, Vec<usize>> = HashMap::new();
    for (at, word) in words.iter().enumerate() {
        let mut letters = as_read(&word.letters.concat());
        letters.sort_unstable();
        sets.entry(letters).or_default().push(at);
    }
    for set in sets.into_values() {
        for (&one, &other) in set.iter().flat_map(|one| set.iter().map(move |other| (one, other))) {
            let (word, rival) = (&words[one], &words[other].letters);
            let differs = |&at: &usize| {
                rival.get(at).is_none_or(|it| as_read(it) != as_read(&word.letters[at]))
            };
            // A space or an apostrophe in another place tells them apart too.
            let is_told = rival.len() != word.letters.len() || word.given.iter().any(differs);
            let open = word.open_places();
            if let Some(at) =
                open.iter().copied().find(differs).filter(|_| !is_told && open.len() > 1)
            {
                words[one].given.push(at);
                words[one].given.sort_unstable();
            }
        }
    }
}
