//! Giving a list's terms their pictures: the emoji in their clues, and the built-in ones.

use std::collections::{HashMap, HashSet};

use crate::Language;
use crate::language::split_articles;
use crate::pictures::names::{self, Shown};
use crate::pictures::{Art, Picture};
use crate::words::{Lender, Term};

/// A list is taken to be in a language that nobody has named only if one in so many of its words
/// has a picture in that. Fewer may be chance: the Danish "kop" is not the Dutch one.
const LEAST_SHARE: usize = 3;

/// Makes a picture of the emoji in each clue, unless its term has one.
pub fn lift_emoji(terms: &mut [Term]) {
    for term in terms.iter_mut().filter(|term| term.picture.is_none()) {
        if let Some((picture, rest)) = term.clue.as_deref().and_then(Picture::part_from) {
            term.clue = Some(rest.to_owned()).filter(|rest| !rest.is_empty());
            term.picture = Some(picture);
        }
    }
}

/// Gives a built-in picture to each term that has none, if one surely shows it. No two get the same.
pub fn add_built_in(
    terms: &mut [Term],
    stated: Option<Language>,
    art: Art,
    declined_lines: &[usize],
) {
    let answers: Vec<&str> = terms.iter().map(|term| term.answer.as_str()).collect();
    let nouns = answers.iter().zip(split_articles(&answers, stated.unwrap_or_default()));
    let keys: Vec<[String; 2]> = nouns
        .map(|(&whole, split)| {
            [whole, split.map_or(whole.trim_start_matches("to "), |(_, noun)| noun)].map(names::key)
        })
        .collect();
    let Some(index) = index_for(terms, &keys, stated) else { return };
    let own = terms.iter().filter_map(|term| term.picture.as_ref()?.emoji());
    let mut taken: HashSet<String> = own.map(String::from).collect();
    let wants_one = |term: &Term| term.picture.is_none() && !declined_lines.contains(&term.line);
    for (term, keys) in terms.iter_mut().zip(&keys).filter(|(term, _)| wants_one(term)) {
        // A clue may be for another sense of the word than the picture's.
        let is_sure = |shown: &&Shown| {
            (!shown.has_other_sense || term.clue.is_none())
                && names::is_clear(shown.emoji, art)
                && !taken.contains(shown.emoji)
        };
        if let Some(shown) = look_up(&index, keys).iter().find(is_sure) {
            taken.insert(shown.emoji.into());
            term.picture = Picture::of_emoji(shown.emoji);
        }
    }
}

fn look_up<'a>(index: &'a HashMap<String, Vec<Shown>>, keys: &[String]) -> &'a [Shown] {
    keys.iter().find_map(|key| index.get(key)).map_or(&[], Vec::as_slice)
}

/// The words of the language that a list is in, which need not be that of its headings. A Spanish
/// "pie" must not get the picture of an English one.
fn index_for(
    terms: &[Term],
    keys: &[[String; 2]],
    stated: Option<Language>,
) -> Option<HashMap<String, Vec<Shown>>> {
    let answers: Vec<&str> = terms.iter().map(|term| term.answer.as_str()).collect();
    let likely = stated.or_else(|| Lender::is_plainly_english(&answers).then(Language::default));
    let support = |language: Language| {
        let index = names::index(language);
        let hits = keys.iter().filter(|keys| !look_up(&index, *keys).is_empty()).count();
        let weight = match likely {
            Some(likely) if likely == language => 2 * hits + 1,
            _ if LEAST_SHARE * hits < keys.len() => 0,
            _ => hits,
        };
        (weight, index)
    };
    let all = Language::all().map(support).filter(|&(weight, _)| weight > 0);
    all.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, index)| index)
}

/// Gives each built-in picture its description, which is in English, and drops any description
/// that would give its answer away.
pub fn describe(terms: &mut [Term], language: Language) {
    for Term { answer, picture, .. } in terms {
        let Some(picture) = picture else { continue };
        if picture.description.is_empty() && language == Language::default() {
            let description = picture.emoji().and_then(names::description);
            picture.description = description.unwrap_or_default().into();
        }
        let answer = answer.to_lowercase();
        let description = picture.description.to_lowercase();
        let mut words = description.split(|c: char| !c.is_alphanumeric());
        if words.any(|word| word == answer) || answer.len() > 3 && description.contains(&answer) {
            picture.description.clear();
        }
    }
}
