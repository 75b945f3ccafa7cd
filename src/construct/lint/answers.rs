//! The rules for answers.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::report::{Problem, Rule};
use crate::puzzle::{Entry, Puzzle};
use crate::text::{excerpt, fold_to_ascii};
use crate::words::{Mark, WordList, rude, shared_roots};

/// A greater number in brackets at the end of a clue is not taken for a length.
const MAX_TYPED_LENGTH: u8 = 25;
/// Marked words that newspapers print all the same, clued in their innocent senses.
const PRINTED: [&str; 9] = ["ass", "asses", "cock", "cocks", "orgy", "poo", "poop", "tit", "tits"];

pub struct Answer {
    pub id: usize,
    pub text: String,
    /// As [`key`] gives it.
    pub key: String,
    score: Option<u32>,
}

/// A puzzle's whole answers.
pub struct Answers<'a> {
    pub puzzle: &'a Puzzle,
    pub all: Vec<Answer>,
    pub words: &'a WordList,
}

/// The form in which answers and the words of clues are compared.
pub fn key(text: &str, words: &WordList) -> String {
    if !words.is_english() {
        return words.alphabet().spell(text).concat();
    }
    let mut folded = Vec::new();
    if fold_to_ascii(text, &mut folded) {
        String::from_utf8_lossy(&folded).to_lowercase()
    } else {
        text.to_lowercase()
    }
}

impl<'a> Answers<'a> {
    pub fn new(puzzle: &'a Puzzle, words: &'a WordList) -> Self {
        let answer = |id: usize| {
            let text = puzzle.answer(id)?;
            let key = key(&text, words);
            let score = words.get(&key).map(|word| word.score());
            Some(Answer { id, text: excerpt(&text).into_owned(), key, score })
        };
        Self { puzzle, words, all: (0..puzzle.entries().len()).filter_map(answer).collect() }
    }

    pub fn scores(&self) -> Vec<Option<u32>> {
        self.all.iter().map(|answer| answer.score).collect()
    }

    pub fn name(&self, answer: &Answer) -> String {
        format!("{} ({})", answer.text, self.puzzle.entries()[answer.id].name())
    }

    /// The entries that have cells and pass a test.
    fn ids(&self, test: impl Fn(usize, &Entry) -> bool) -> Vec<usize> {
        let entries = self.puzzle.entries().iter().enumerate();
        entries
            .filter(|&(id, entry)| !entry.cells.is_empty() && test(id, entry))
            .map(|(id, _)| id)
            .collect()
    }

    pub fn problems(&self, min_score: u32) -> Vec<Problem> {
        let puzzle = self.puzzle;
        let unfilled = self.ids(|id, _| puzzle.answer(id).is_none());
        let unclued = self.ids(|id, entry| puzzle.head(id) == id && !entry.has_clue());
        let miscounted = self.ids(|id, entry| self.is_miscounted(id, entry));
        let lack = if puzzle.is_locked() { "the answer is locked" } else { "no whole answer" };
        let mut problems = Vec::from_iter(Problem::of_all(Rule::Unfilled, lack, puzzle, unfilled));
        problems.extend(self.duplicates());
        if self.words.is_english() {
            problems.extend(self.shared_roots());
        }
        problems.extend(Problem::of_all(Rule::NoClue, "no clue", puzzle, unclued));
        problems.extend(Problem::of_all(
            Rule::Enumeration,
            "the enumeration does not add up",
            puzzle,
            miscounted,
        ));
        let problem_with = |rule, answer: &Answer, fault: &str| Problem {
            rule,
            message: format!("{} {fault}", self.name(answer)),
            entries: vec![answer.id],
        };
        for answer in &self.all {
            if let Some(score) = answer.score
                && score < min_score
            {
                let fault = format!("scores {score}, under {min_score}");
                problems.push(problem_with(Rule::LowScore, answer, &fault));
            }
        }
        for answer in self.marked() {
            problems.push(problem_with(Rule::Marked, answer, "can be a slur or an obscenity"));
        }
        problems
    }

    /// The answers that are rude in the puzzle's own language.
    fn marked(&self) -> Vec<&Answer> {
        let language = self.words.alphabet().language;
        let rude: HashSet<String> =
            rude::of_language(language).map(|word| key(word, self.words)).collect();
        let stems = rude::Stems::of(language, |stem| Some(key(stem, self.words).into_bytes()));
        let is_marked = |key: &str| {
            let is_offensive = || Mark::of(key) == Some(Mark::Offensive) && !PRINTED.contains(&key);
            rude.contains(key)
                || stems.mark(key.as_bytes())
                || self.words.is_english() && is_offensive()
        };
        self.all.iter().filter(|answer| is_marked(&answer.key)).collect()
    }

    /// A note of the answers that pass but are weak, and one of those that the list lacks.
    pub fn notes(&self, weak_scores: Range<u32>) -> impl Iterator<Item = Problem> {
        let note = |rule: Rule, lead: &str, applies: &dyn Fn(Option<u32>) -> bool| {
            let answers = self.all.iter().filter(|answer| applies(answer.score));
            let (names, ids): (Vec<_>, _) =
                answers.map(|answer| (answer.text.clone(), answer.id)).unzip();
            Problem::listing(rule, lead, &names, ids)
        };
        let is_weak = |score: Option<u32>| score.is_some_and(|score| weak_scores.contains(&score));
        let weak = note(Rule::Weak, "weak words", &is_weak);
        let has_words = !self.words.has_no_words();
        let unlisted =
            note(Rule::Unlisted, "not in the list", &|score| has_words && score.is_none());
        weak.into_iter().chain(unlisted)
    }

    fn has_rebus(&self, answer: &Answer) -> bool {
        self.puzzle.entries()[answer.id].cells.iter().any(|&pos| self.puzzle.grid()[pos].is_rebus())
    }

    fn is_miscounted(&self, id: usize, entry: &Entry) -> bool {
        let clue = entry.clue.as_ref().map(|clue| clue.plain()).unwrap_or_default();
        let text = entry.enumeration.as_deref().or_else(|| typed_enumeration(&clue));
        let Some(text) = text.filter(|text| !text.contains(char::is_alphabetic)) else {
            return false;
        };
        let numbers = text
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|number| number.parse::<u16>().ok());
        let stated: usize = numbers.map(usize::from).sum();
        let parts = self.puzzle.linked(id);
        let letters: Option<usize> =
            parts.iter().map(|&part| Some(self.puzzle.answer(part)?.chars().count())).sum();
        let squares: usize =
            parts.iter().map(|&part| self.puzzle.entries()[part].cells.len()).sum();
        self.puzzle.head(id) == id && stated != squares && Some(stated) != letters
    }

    fn duplicates(&self) -> Vec<Problem> {
        let mut first_by_key = HashMap::new();
        let mut problems = Vec::new();
        for answer in &self.all {
            let first: &Answer = first_by_key.entry(&answer.key).or_insert(answer);
            let earlier = &self.puzzle.entries()[first.id];
            let later = &self.puzzle.entries()[answer.id];
            if earlier.cells != later.cells {
                let message =
                    format!("{} is both {} and {}", answer.text, earlier.name(), later.name());
                let entries = vec![first.id, answer.id];
                problems.push(Problem { rule: Rule::Duplicate, message, entries });
            }
        }
        problems
    }

    fn shared_roots(&self) -> Vec<Problem> {
        let keys: Vec<&String> = self.all.iter().map(|answer| &answer.key).collect();
        let mut problems = Vec::new();
        for (first, second) in shared_roots(&keys) {
            let first = &self.all[first];
            let second = &self.all[second];
            // A rebus is repeated on purpose.
            if self.has_rebus(first) && self.has_rebus(second) {
                continue;
            }
            let message = format!("{} and {} share a root", self.name(first), self.name(second));
            let entries = vec![first.id, second.id];
            problems.push(Problem { rule: Rule::SameRoot, message, entries });
        }
        problems
    }
}

/// The lengths that end a clue, as in "Pet (3)" or "Sweet (3,5)". A year or a range of years is none.
fn typed_enumeration(clue: &str) -> Option<&str> {
    let (_, inside) = clue.trim_end().strip_suffix(')')?.rsplit_once('(')?;
    let is_length = |part: &str| matches!(part.trim().parse::<u8>(), Ok(1..=MAX_TYPED_LENGTH));
    inside.split([',', '-']).all(is_length).then_some(inside)
}
