//! A term as a grid holds it.

use std::collections::{HashMap, HashSet};

use unicode_segmentation::UnicodeSegmentation;

use crate::error::{Place, Result, fail, quote};
use crate::puzzle::enumeration;
use crate::text::{base_letter, capitals};
use crate::words::Term;

pub struct Answer {
    /// One for each cell.
    pub letters: Vec<String>,
    /// With an enumeration, for a phrase. That is part of the text so that every program shows it.
    pub clue: String,
}

impl Answer {
    fn new(term: &Term) -> Self {
        // Greek capitals carry no accents. Other alphabets keep theirs, as they teach spelling.
        let plain = |c: char| if ('\u{370}'..='\u{3FF}').contains(&c) { base_letter(c) } else { c };
        let text = capitals(&capitals(&term.answer).chars().map(plain).collect::<String>());
        let letters = text.graphemes(true).filter(|g| g.starts_with(char::is_alphanumeric));
        let mut clue = term.clue.clone().unwrap_or_default();
        let counts = format!("({})", enumeration(&text));
        if counts.contains([',', '-']) && !clue.replace(' ', "").ends_with(&counts) {
            clue = format!("{clue} {counts}");
        }
        Self { letters: letters.map(str::to_owned).collect(), clue }
    }
}

/// The terms' answers, unless one is there twice.
pub fn all(terms: &[Term]) -> Result<Vec<Answer>> {
    let answers: Vec<Answer> = terms.iter().map(Answer::new).collect();
    let mut first_lines = HashMap::new();
    let mut repeats = Vec::new();
    for (term, answer) in terms.iter().zip(&answers) {
        if let Some(earlier) = first_lines.insert(&answer.letters, term.line) {
            let (line, word) = (term.line, quote(&term.answer));
            let sentence =
                format!("line {line}: {word} is a duplicate of the answer on line {earlier}");
            repeats.push((line, sentence));
        }
    }
    if let Some(&(line, _)) = repeats.first() {
        let sentences: Vec<&str> = repeats.iter().take(10).map(|(_, text)| &**text).collect();
        fail!(Malformed at Place::Line(line), "{}", sentences.join("; "));
    }
    Ok(answers)
}

/// For each answer, why no search could place it.
pub fn hopeless(answers: &[Answer], (width, height): (usize, usize)) -> Vec<Option<String>> {
    let misfit = |answer: &Answer| match answer.letters.len() {
        0 | 1 => Some("has fewer than two letters".to_owned()),
        length if length > width.max(height) => {
            Some(format!("has {length} letters, too long for {width}x{height}"))
        }
        _ => None,
    };
    let mut reasons: Vec<Option<String>> = answers.iter().map(misfit).collect();
    // Only one group of words that are tied together by their letters can be used.
    let mut groups: Vec<(HashSet<&String>, Vec<usize>)> = Vec::new();
    for at in (0..answers.len()).filter(|&at| reasons[at].is_none()) {
        let mut joined = (answers[at].letters.iter().collect::<HashSet<_>>(), vec![at]);
        for (letters, members) in groups
            .extract_if(.., |(letters, _)| answers[at].letters.iter().any(|l| letters.contains(l)))
        {
            joined.0.extend(letters);
            joined.1.extend(members);
        }
        groups.push(joined);
    }
    groups.sort_by_key(|(_, members)| std::cmp::Reverse(members.len()));
    for &at in groups.iter().skip(1).flat_map(|(_, members)| members) {
        reasons[at] = Some("shares no letter with the words in the grid".into());
    }
    reasons
}
