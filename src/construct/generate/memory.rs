//! What the days before have used, and so what must rest.

use std::collections::HashMap;

use crate::puzzle::Puzzle;
use crate::words::{WordList, bank};

/// The days before a clue may come back, and before a long answer or a theme may.
const CLUE_REST: usize = 31;
pub const LONG_REST: usize = 181;
/// The length from which an answer is memorable.
const MEMORABLE: usize = 9;
/// An answer is in at most so many puzzles of so many days in a row.
const MOST_USES: usize = 7;
const MOST_USES_DAYS: usize = 60;
/// What an answer's score loses for each use that is remembered.
const STALENESS: u32 = 7;
/// Staleness takes no score below this, so that a common answer is still used where it is needed.
const STALEST_SCORE: u32 = 40;

/// The default remembers nothing.
#[derive(Default)]
pub struct Memory {
    today: usize,
    /// The days on which each answer was used, and the last for each clue.
    answers: HashMap<String, Vec<usize>>,
    clues: HashMap<String, usize>,
}

/// Clues that differ only in capitals and punctuation count as one.
fn clue_key(clue: &str) -> String {
    clue.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}

impl Memory {
    /// Notes today's puzzle, and goes on to the next day.
    pub fn record(&mut self, puzzle: &Puzzle) {
        for (id, entry) in puzzle.entries().iter().enumerate() {
            let answer = puzzle.answer(id).unwrap_or_default().to_lowercase();
            self.answers.entry(answer).or_default().push(self.today);
            if let Some(clue) = &entry.clue {
                self.clues.insert(clue_key(&clue.plain()), self.today);
            }
        }
        self.today += 1;
    }

    /// The days since a clue was used, or the most there could be if it never was.
    pub fn age(&self, clue: &str) -> usize {
        self.clues.get(&clue_key(clue)).map_or(usize::MAX, |day| self.today - day)
    }

    pub fn is_rested(&self, clue: &str) -> bool {
        self.age(clue) >= CLUE_REST
    }

    fn uses(&self, answer: &str, days: usize) -> usize {
        self.answers
            .get(answer)
            .map_or(0, |used| used.iter().filter(|&day| self.today - day < days).count())
    }

    pub fn allows(&self, answer: &str) -> bool {
        match answer.len() {
            MEMORABLE.. => self.uses(answer, LONG_REST) == 0,
            _ => self.uses(answer, MOST_USES_DAYS) < MOST_USES,
        }
    }

    /// The answers that may be used today, those that have been used least scoring best.
    pub fn fresh(&self, answers: &WordList) -> WordList {
        answers.rescored(|word| {
            let uses = self.uses(word.text(), LONG_REST) as u32;
            if uses == 0 {
                return Some(word.score());
            }
            let has_clue = bank::clues(word.text()).into_iter().any(|clue| self.is_rested(clue));
            if !has_clue || !self.allows(word.text()) {
                return None;
            }
            Some(word.score().saturating_sub(STALENESS * uses).max(STALEST_SCORE))
        })
    }
}
