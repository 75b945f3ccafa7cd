//! The letters that fill the rest of the grid.
//!
//! They are of the list's script, and nearly equally likely. Copying the list's own shares would
//! hide its words a little better, but a list of words in -ck would then give a grid of Cs and Ks,
//! and the few letters of any short list spell far more by chance.

use unicode_script::{Script, UnicodeScript};

use crate::Language;
use crate::words::letters::Alphabet;
use crate::words::rude;

/// The most that a letter's uses in the list add to its weight.
const MAX_LIST_WEIGHT: usize = 3;
/// How far to look, on either side of a letter in Unicode, for others of its script.
const NEIGHBOURHOOD: u32 = 24;

/// Plain letters for scripts that no language of ours has, and in which a letter's neighbours in
/// Unicode are mostly rare ones. The Han characters are the same in Chinese and in Japanese.
const STOCKS: [&str; 4] = [
    "一二三四五六七八九十山水火木土月田石竹米花草林雨雪天大小上下左右中手足目耳心白青早文字工力",
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわ",
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワ",
    "가나다라마바사아차카타파하거너더러머버서어구누두루무부수우그느드르기니디리이산강물달별",
];

/// A letter that a spare cell may have.
#[derive(Clone, Copy)]
pub struct Spare {
    /// Its number in the grid's alphabet.
    pub letter: usize,
    /// How likely it is to be drawn. With 0, it is used only where no other will do.
    pub weight: usize,
}

/// The spare letters for some words. Those that the words lack are added to their alphabet.
pub fn choose(
    words: &[&[usize]],
    alphabet: &mut Alphabet<String>,
    language: Option<Language>,
) -> Vec<Spare> {
    let mut uses = vec![0; alphabet.letters().len()];
    for &letter in words.iter().copied().flatten() {
        uses[letter] += 1;
    }
    let letters = words.iter().copied().flatten().map(|&letter| &*alphabet.letters()[letter]);
    let (script_letters, script_weight) =
        letters_of_the_script(&letters.collect::<String>(), language);

    let mut weights: Vec<usize> = uses.iter().map(|&count| count.min(MAX_LIST_WEIGHT)).collect();
    let mut is_spare: Vec<bool> = uses.iter().map(|&count| count > 0).collect();
    for script_letter in script_letters {
        let letter = alphabet.number(script_letter.into());
        weights.resize(alphabet.letters().len(), 0);
        is_spare.resize(alphabet.letters().len(), false);
        weights[letter] += script_weight;
        is_spare[letter] = true;
    }
    let spares = weights.into_iter().enumerate().filter(|&(letter, _)| is_spare[letter]);
    spares.map(|(letter, weight)| Spare { letter, weight }).collect()
}

/// Letters of the script that most of some text is in, and the weight that each is to have.
fn letters_of_the_script(text: &str, chosen: Option<Language>) -> (Vec<char>, usize) {
    let Some(script) = main_script(text) else { return (('0'..='9').collect(), 1) };
    let is_in_script = |letters: &str| main_script(letters) == Some(script);
    let mut languages =
        chosen.into_iter().chain([Language::of_words([text])]).chain(Language::all());
    if let Some(language) = languages.find(|language| is_in_script(language.get("alphabet"))) {
        let alphabet = language.capitals(language.get("alphabet"));
        // A Ukrainian or a Persian list has letters that Russian or Arabic lacks, and the reverse.
        let known = rude::as_read(&alphabet);
        let is_foreign = |letter: &char| letter.script() == script && !known.contains(letter);
        let is_related_language =
            script != Script::Latin && rude::as_read(text).iter().any(is_foreign);
        (alphabet.chars().collect(), usize::from(!is_related_language))
    } else if let Some(stock) = STOCKS.into_iter().find(|stock| is_in_script(stock)) {
        (stock.chars().collect(), 1)
    } else {
        (neighbours(text, script), 0)
    }
}

/// The script of most of a text's letters, unless it has none.
fn main_script(text: &str) -> Option<Script> {
    let mut counts: Vec<(Script, usize)> = Vec::new();
    for script in text.chars().filter(|c| c.is_alphabetic()).map(|letter| letter.script()) {
        match counts.iter_mut().find(|(known, _)| *known == script) {
            Some((_, count)) => *count += 1,
            None => counts.push((script, 1)),
        }
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(script, _)| script)
}

/// The letters of a script that are near a text's own in Unicode, and can stand alone.
fn neighbours(text: &str, script: Script) -> Vec<char> {
    let stands_alone = |letter: &char| {
        letter.script() == script
            && letter.is_alphabetic()
            && !letter.is_lowercase()
            && !unicode_normalization::char::is_combining_mark(*letter)
    };
    let around = |code: u32| code.saturating_sub(NEIGHBOURHOOD)..=code + NEIGHBOURHOOD;
    let codes = text.chars().filter(stands_alone).map(u32::from).flat_map(around);
    let letters = codes.filter_map(char::from_u32).filter(stands_alone);
    std::collections::BTreeSet::from_iter(letters).into_iter().collect()
}
