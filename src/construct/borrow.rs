//! Finding clues for answers that have none, and knowing such clues again.

use std::collections::HashSet;

use super::generate::theme_clues;
use crate::error::Result;
use crate::puzzle::{Puzzle, enumeration};
use crate::words::{WordList, bank, is_childrens_clue};

/// Anyone may hit on a stock clue, so the bank's count as borrowed only when at least one clue in
/// so many is among them.
const COINCIDENCE: usize = 5;

/// A puzzle whose gaps have been filled where they could be.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Borrowed {
    /// The puzzle. Each entry for which nothing was found has an empty clue.
    pub puzzle: Puzzle,
    /// The number of clues that came from the word list.
    pub listed: usize,
    /// The answers that got a clue from the bank.
    pub answers: Vec<String>,
    /// The number of clues that are still empty.
    pub lacking: usize,
}

/// Where clues may come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueSources {
    /// Only the word list.
    List,
    /// The word list, or else, if that is English, the bank. Its plainest clue that the puzzle does not have is taken.
    ListAndBank,
}

/// Gives each entry with no clue one for its answer. Linked entries get none.
pub fn borrow_clues(puzzle: &Puzzle, words: &WordList, sources: ClueSources) -> Result<Borrowed> {
    let mut draft = puzzle.draft().clone();
    let mut listed = 0;
    let mut answers = Vec::new();
    let mut lacking = 0;
    let clues = puzzle.entries().iter().filter_map(|entry| entry.clue.as_ref());
    let own_clues: Vec<String> = clues.map(|clue| clue.plain()).collect();
    let mut taken: HashSet<&str> = own_clues.iter().map(String::as_str).collect();
    for (id, entry) in draft.entries.iter_mut().enumerate() {
        if puzzle.head(id) != id || entry.has_clue() {
            continue;
        }
        let answer = if entry.continued.is_empty() { puzzle.answer(id) } else { None };
        let answer = answer.unwrap_or_default();
        let list_clue = words.clue(&answer);
        let bank_clue = match sources {
            ClueSources::ListAndBank if words.is_english() => {
                bank::unused_clue(&bank::clues(&answer), &taken)
            }
            _ => None,
        };
        let clue = list_clue.or(bank_clue).unwrap_or_default();
        taken.insert(clue);
        entry.clue = Some(clue.into());
        entry.borrowed = list_clue.is_none() && bank_clue.is_some();
        match (list_clue, bank_clue) {
            (Some(_), _) => listed += 1,
            (None, Some(_)) => answers.push(answer),
            (None, None) => lacking += 1,
        }
    }
    Ok(Borrowed { puzzle: Puzzle::new(draft)?, listed, answers, lacking })
}

/// The puzzle with an enumeration for each clue that lacks one, as a British puzzle has. An answer
/// from someone's list gets none unless its spacing is known, since it may be a phrase.
pub fn with_enumerations(puzzle: &Puzzle) -> Result<Puzzle> {
    let mut draft = puzzle.draft().clone();
    for (id, entry) in draft.entries.iter_mut().enumerate() {
        let clue = entry.clue.as_ref().map(|clue| clue.plain()).unwrap_or_default();
        let has_lengths = entry.enumeration.is_some() || without_enumeration(&clue) != clue;
        let Some(answer) = puzzle.answer(id).filter(|_| !has_lengths) else { continue };
        let is_given = entry.cells.iter().all(|&pos| puzzle.grid()[pos].is_locked());
        let is_one_word = || is_given || WordList::builtin().get(&answer).is_some();
        entry.enumeration = match bank::spelling(&answer) {
            Some(spelling) if !is_given => Some(enumeration(spelling)),
            _ => is_one_word().then(|| entry.cells.len().to_string()),
        };
    }
    Puzzle::new(draft)
}

/// The puzzle with its model-written clues marked as [borrowed](crate::puzzle::Entry::is_borrowed).
/// They are known by their text, since a generated puzzle and most formats do not say.
pub fn mark_borrowed(puzzle: &Puzzle) -> Result<Puzzle> {
    let themed = theme_clues();
    let is_model_written = |&id: &usize| {
        let (Some(answer), Some(clue)) = (puzzle.answer(id), &puzzle.entries()[id].clue) else {
            return false;
        };
        let clue = clue.plain();
        let clue = without_enumeration(&clue);
        bank::clues(&answer).contains(&clue)
            || is_childrens_clue(&answer, clue)
            || themed.contains(&(answer.to_lowercase(), clue))
    };
    let clued = (0..puzzle.entries().len()).filter(|&id| puzzle.entries()[id].has_clue());
    let model_written: Vec<usize> = clued.clone().filter(is_model_written).collect();
    let mut draft = puzzle.draft().clone();
    if COINCIDENCE * model_written.len() >= clued.count() {
        for id in model_written {
            draft.entries[id].borrowed = true;
        }
    }
    Puzzle::new(draft)
}

/// A clue without the "(3,5)" that some formats add to it.
fn without_enumeration(clue: &str) -> &str {
    let is_lengths = |text: &str| text.chars().all(|c| c.is_ascii_digit() || ",- ".contains(c));
    match clue.strip_suffix(')').and_then(|rest| rest.rsplit_once(" (")) {
        Some((text, lengths)) if is_lengths(lengths) => text,
        _ => clue,
    }
}
