//! The roots of an answer: ANEMIC has one with ANEMIA, and TEN with HANGTEN.
//!
//! An answer is split into ordinary words, each is taken back to the word that it is a form of, and
//! that loses the ending which makes it a noun or an adjective. There is no etymology here, so
//! unlike `stem` this errs towards "no": a constructor is told of what it finds.

use std::collections::HashMap;

use super::bank;
use super::embedded::ORDINARY;
use super::stem::{IRREGULAR, irregular_bases, stems};

/// Little words that editors let a grid repeat.
const LITTLE: &str = "the and for you are not but was all any its his her our has had out off who how too \
    that this with from your have been were into";
/// The words of under three letters that a phrase may have.
const SHORTEST: &str =
    "a i am an as at be by do go he if im in is it me my no of oh ok on or so to tv up us we";
/// Words that only look like a form of a commoner one, or like two words.
const WHOLE: &str = "early only news ever every very forest offer number letter better matter summer corner \
    master mother bother brother power tower flower shower liver sober super paper peer pier beer deer \
    steer inner manner banner butter litter ladder rubber hammer pepper proper temper counter charter \
    seed feed need weed heed reed deed teed shed sled bed red wed sing ring king wing thing bring string \
    evening morning earring herring ceiling pudding party army tiny busy many lady baby body city copy \
    duty easy fairy penny pony puppy belly bully rally tally ally holy jolly lily hardly likely earnest \
    interest digest modest honest comment moment pigment tenor less unless bless listless business witness \
    harness ours does goods means lens alas series species mars sues uses sly sty spy pry any nearly candy \
    dozen lives leaves rest best pest test west nest vest zest crest chest easter eater aster ester \
    carpet legend season kitten tenant office target notice forget manage damage history island";
/// Endings that make one word of another, each with the least that must be left without it.
const DERIVING: [(&str, usize); 24] = [
    ("ically", 4),
    ("ical", 4),
    ("ation", 5),
    ("ative", 5),
    ("ator", 5),
    ("ance", 5),
    ("ence", 5),
    ("able", 5),
    ("ism", 4),
    ("ist", 4),
    ("ity", 5),
    ("ion", 5),
    ("ive", 5),
    ("ize", 5),
    ("ous", 5),
    ("ant", 5),
    ("ent", 5),
    ("ate", 5),
    ("ic", 4),
    ("ia", 4),
    ("al", 5),
    ("or", 5),
    ("y", 5),
    ("e", 5),
];
/// No ordinary word is longer.
const LONGEST: usize = 16;
/// A longer answer is its own root, which bounds the work of splitting one.
const LONGEST_ANSWER: usize = 4 * LONGEST;
/// The fewest letters in a root. Shorter words are too many to tell from chance.
const SHORTEST_ROOT: usize = 3;
/// The score from which a word is common enough to be believed as a part of another.
const COMMON: u32 = 90;
/// The fewest letters in each half of a compound.
const SHORTEST_HALF: usize = 4;
/// Words that are more often the ending of a word than half of a compound.
const FALSE_HALVES: &str = "able less ness ring ally ages rate rated";
/// A word of a phrase costs this less its score, so that few and common words are cheapest.
const WORD_COST: u32 = 140;
/// A form is seldom much commoner than its base. This is the most points by which it may be.
const MAX_FORM_LEAD: u32 = 15;

fn is_in(list: &str, word: &str) -> bool {
    memchr::memmem::find_iter(list.as_bytes(), word).any(|at| {
        let is_edge = |side: Option<&u8>| side.is_none_or(|&byte| byte == b' ');
        is_edge(list.as_bytes()[..at].last()) && is_edge(list.as_bytes().get(at + word.len()))
    })
}

/// How common an ordinary word is, from 70 to 100.
fn score(word: &str) -> Option<u32> {
    if word.len() < 3 {
        is_in(SHORTEST, word).then_some(100)
    } else {
        ORDINARY.look_up(word.as_bytes())
    }
}

fn is_common(word: &str) -> bool {
    score(word).is_some_and(|score| score >= COMMON)
}

/// An answer's words.
fn split(answer: &str) -> Vec<&str> {
    let words = if score(answer).is_some() { split_compound(answer) } else { split_phrase(answer) };
    words.unwrap_or_else(|| vec![answer])
}

/// An ordinary word is split only in two long halves, as HOUSEBOAT is.
fn split_compound(word: &str) -> Option<Vec<&str>> {
    // RESTARTS is no rest for the arts.
    if word.strip_prefix("re").is_some_and(is_common) || is_in(WHOLE, word) {
        return None;
    }
    let is_half = |half: &str| is_common(half) && !is_in(FALSE_HALVES, half);
    for at in SHORTEST_HALF..=word.len().saturating_sub(SHORTEST_HALF) {
        let (left, right) = word.split_at(at);
        if is_half(left) && is_half(right) {
            return Some(vec![left, right]);
        }
    }
    None
}

/// A way to split the start of a phrase. The cheapest is the least.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Split {
    cost: u32,
    last_word_start: usize,
}

/// The likeliest words of a phrase, the last first, if it seems to be one.
fn split_phrase(answer: &str) -> Option<Vec<&str>> {
    // For each place, this is the cheapest way to split what is before it.
    let mut best = vec![Some(Split::default())];
    for end in 1..=answer.len() {
        let split_at = |start: usize| {
            let cost = best[start]?.cost + WORD_COST - score(&answer[start..end])?;
            Some(Split { cost, last_word_start: start })
        };
        best.push((end.saturating_sub(LONGEST)..end).filter_map(split_at).min());
    }
    let mut words = Vec::new();
    let mut end = answer.len();
    while end > 0 {
        let start = best[end]?.last_word_start;
        words.push(&answer[start..end]);
        end = start;
    }
    // A name can often be cut into scraps, but seldom into common words that average two and a
    // half letters or more.
    let has_rare_scrap = words.iter().any(|word| word.len() <= 3 && !is_common(word));
    let are_too_short = 5 * words.len() > 2 * answer.len();
    if words.is_empty() || has_rare_scrap || are_too_short {
        return None;
    }
    Some(words)
}

/// The word that this is a form of, or itself.
fn base(word: &str) -> String {
    if is_in(WHOLE, word) {
        return word.into();
    } else if let Some(base) = irregular_bases(IRREGULAR, word).next() {
        return base.into();
    }
    let least = score(word).map_or(0, |score| score - MAX_FORM_LEAD);
    let is_likely = |stem: &String| {
        // PINES is not from PIN, nor BUSY from BUS.
        let is_false_plural =
            word.strip_prefix(stem) == Some("es") && !stem.ends_with(['s', 'x', 'z', 'h', 'o']);
        let is_too_short = stem.len() <= 3 && (word.ends_with('y') || word.ends_with("ss"));
        score(stem) >= Some(least) && !is_false_plural && !is_too_short
    };
    // Of CAR and CARE, CARED is from the longer.
    match stems(word).into_iter().skip(1).filter(is_likely).max_by_key(String::len) {
        Some(stem) if stem.len() < word.len() => base(&stem),
        _ => word.into(),
    }
}

/// A word without the ending that made it from another: ANEM for ANEMIC.
fn without_deriving_ending(word: &str) -> Option<&str> {
    if is_in(WHOLE, word) {
        return None;
    }
    DERIVING
        .iter()
        .find_map(|&(ending, least)| word.strip_suffix(ending).filter(|trunk| trunk.len() >= least))
}

/// The word that this is the opposite of: HAPPY for UNHAPPY.
fn without_un(word: &str) -> Option<&str> {
    let rest = word.strip_prefix("un")?;
    let is_opposite =
        rest.len() > 3 && score(rest)? >= score(word).unwrap_or(0) && word != "unless";
    is_opposite.then_some(rest)
}

/// Whether a word in lower case is one of those that nobody counts, such as "the".
pub fn is_little_word(word: &str) -> bool {
    word.len() < 3 || is_in(LITTLE, word)
}

/// Whether two different words in lower case are forms of one, as BATTER and BAT are.
pub fn is_form_of(word: &str, other: &str) -> bool {
    let is_plain = |word: &str| word.is_ascii() && word.len() <= LONGEST && !is_little_word(word);
    word != other && is_plain(word) && is_plain(other) && base(word) == base(other)
}

/// The roots of an answer in the letters a-z, in lower case. Little words have none.
pub fn roots(answer: &str) -> Vec<String> {
    if !answer.is_ascii() || answer.len() > LONGEST_ANSWER {
        return vec![answer.into()];
    }
    let spelt = bank::spelling(answer)
        .map(|spelling| spelling.to_lowercase().replace(['\'', '.', ','], ""));
    let words = match &spelt {
        Some(phrase) if phrase.contains([' ', '-']) => phrase.split([' ', '-']).collect(),
        Some(word) if word.len() < 2 * SHORTEST_HALF => vec![answer],
        _ => split(answer),
    };
    let mut roots = Vec::new();
    for word in words.into_iter().filter(|word| !is_little_word(word)) {
        let base = base(word);
        roots.extend(without_deriving_ending(&base).map(str::to_owned));
        roots.extend(without_un(&base).map(str::to_owned));
        roots.push(base);
    }
    roots.retain(|root| root.len() >= SHORTEST_ROOT);
    roots.sort_unstable();
    roots.dedup();
    roots
}

/// The indices of each two answers that differ but have a root in common.
///
/// ```
/// assert_eq!(blanks::words::shared_roots(&["ANEMIC", "TEN", "ANEMIA", "OFTEN"]), [(0, 2)]);
/// ```
pub fn shared_roots(answers: &[impl AsRef<str>]) -> Vec<(usize, usize)> {
    let answers: Vec<String> =
        answers.iter().map(|answer| answer.as_ref().to_lowercase()).collect();
    let mut first_with_root = HashMap::new();
    let mut pairs = Vec::new();
    for (at, answer) in answers.iter().enumerate() {
        for root in roots(answer) {
            let first = *first_with_root.entry(root).or_insert(at);
            if answers[first] != *answer {
                pairs.push((first, at));
            }
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roots_are_told_from_look_alikes() {
        let related = |pair: &&str| !shared_roots(&pair.split(' ').collect::<Vec<_>>()).is_empty();
        let alike = "anemic anemia,ten hangten,eat ate,eats eaten,icecream iceage,boat houseboat,atom atomic,\
            create creation,baker baking,happy unhappy,realism realist,tries tried,care cared,sea seaotters";
        let unlike = "ten often,car carpet,car cared,ear early,see seed,corn corner,plane plant,art party,\
            the inthered,ate irate,rat rates,one stone,pin pines,ant tenant,era erase,new news,restarts arts";
        assert_eq!(Vec::from_iter(alike.split(',').filter(|pair| !related(pair))), [""; 0]);
        assert_eq!(Vec::from_iter(unlike.split(',').filter(related)), [""; 0]);
    }
}
