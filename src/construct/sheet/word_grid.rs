//! A grid whose entries are a sheet's terms.

use std::collections::HashMap;

use crate::Alphabet;
use crate::construct::answer::worths;
use crate::error::Result;
use crate::language::split_articles;
use crate::pictures::Picture;
use crate::puzzle::Puzzle;
use crate::text::base_letter;
use crate::words::Term;

/// A puzzle, and the term that each of its answers stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordGrid {
    pub(super) puzzle: Puzzle,
    /// For each entry, the index of its term among the sheet's. An entry has none if its answer is
    /// unknown, or is only a later part of a linked one.
    pub(super) ties: Vec<Option<usize>>,
}

/// One of a grid's answers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word {
    /// As it was typed, but that an article which the grid leaves out comes last, in brackets.
    pub text: String,
    /// As the grid spells it.
    pub letters: String,
    /// The number of its squares.
    pub squares: usize,
    /// The id of its entry, which is 0 on a sheet that has no grid.
    pub entry: usize,
    /// Its term's clue.
    pub clue: Option<String>,
    /// Its term's picture.
    pub picture: Option<Picture>,
}

/// An entry's answer with those of its linked parts, and their number of squares.
fn whole_answer(puzzle: &Puzzle, entry: usize) -> Option<(String, usize)> {
    let parts = puzzle.linked(entry);
    let squares = parts.iter().map(|&part| puzzle.entries()[part].cells.len()).sum();
    let letters = parts.into_iter().map(|part| puzzle.answer(part)).collect::<Option<_>>()?;
    Some((letters, squares))
}

impl WordGrid {
    /// The grid of a puzzle that came from no list, with a term for each of its answers.
    pub(super) fn of_puzzle(puzzle: Puzzle) -> (Self, Vec<Term>) {
        let has_clues = puzzle.entries().iter().any(|entry| entry.clue.is_some());
        let mut terms = Vec::new();
        let mut ties = vec![None; puzzle.entries().len()];
        for (id, entry) in puzzle.entries().iter().enumerate() {
            let is_listed = puzzle.head(id) == id && (entry.clue.is_some() || !has_clues);
            if is_listed && let Some((answer, _)) = whole_answer(&puzzle, id) {
                let clue = entry.clue.as_ref().map(|clue| clue.plain());
                ties[id] = Some(terms.len());
                terms.push(Term::new(&answer, clue.as_deref()));
            }
        }
        (Self { puzzle, ties }, terms)
    }

    /// The squares, the entries and their clues.
    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The index among the sheet's terms of an entry's, if it has one.
    pub(crate) fn term_of(&self, entry: usize) -> Option<usize> {
        self.ties.get(entry).copied().flatten()
    }

    /// The same grid with a new clue for each entry that has both a clue and a term.
    pub(super) fn with_clues(&self, clue_of_term: impl Fn(usize) -> String) -> Result<Self> {
        let mut draft = self.puzzle.draft().clone();
        for (entry, tie) in draft.entries.iter_mut().zip(&self.ties) {
            if let (Some(clue), Some(at)) = (&mut entry.clue, tie) {
                *clue = clue_of_term(*at).as_str().into();
            }
        }
        Ok(Self { puzzle: Puzzle::new(draft)?, ties: self.ties.clone() })
    }

    /// The same grid with the squares of its terms shaded, or with none shaded.
    pub(super) fn with_terms_shaded(&self, is_wanted: bool) -> Result<Self> {
        let mut draft = self.puzzle.draft().clone();
        let tied = self.puzzle.entries().iter().zip(&self.ties).filter(|(_, tie)| tie.is_some());
        for &pos in tied.flat_map(|(entry, _)| &entry.cells) {
            draft.grid[pos].shade = is_wanted.then_some(crate::html::GREY);
        }
        Ok(Self { puzzle: Puzzle::new(draft)?, ties: self.ties.clone() })
    }

    /// How many groups of entries there are that share no square with each other.
    pub(super) fn pieces(&self) -> usize {
        let entries = self.puzzle.entries();
        let mut is_seen = vec![false; entries.len()];
        let mut pieces = 0;
        for first in 0..entries.len() {
            pieces += usize::from(!is_seen[first]);
            let mut waiting = vec![first];
            while let Some(entry) = waiting.pop() {
                if !std::mem::replace(&mut is_seen[entry], true) {
                    let cells = entries[entry].cells.iter();
                    waiting.extend(cells.flat_map(|&pos| self.puzzle.entries_at(pos)));
                }
            }
        }
        pieces
    }

    /// Its answers, in alphabetical order.
    pub(super) fn words(&self, terms: &[Term]) -> Vec<Word> {
        let word = |entry: usize| {
            let Term { answer: text, clue, picture, .. } = terms[self.term_of(entry)?].clone();
            let (letters, squares) = whole_answer(&self.puzzle, entry)?;
            Some(Word { text, letters, squares, entry, clue, picture })
        };
        let mut words: Vec<Word> = (0..self.ties.len()).filter_map(word).collect();
        self.bracket_articles(&mut words);
        sort(&mut words, self.puzzle.alphabet());
        words
    }

    /// Writes "la règle" as "règle (la)" if the grid has only the noun.
    fn bracket_articles(&self, words: &mut [Word]) {
        let alphabet = self.puzzle.alphabet();
        for word in words.iter_mut().filter(|word| word.text.contains([' ', '\'', '’'])) {
            if let [Some((article, noun))] = split_articles(&[&word.text], alphabet.language)[..]
                && alphabet.spell(noun).concat() == word.letters
            {
                word.text = format!("{noun} ({article})");
            }
        }
    }
}

/// The key in `data/languages.txt` of what a grid's lengths are counted in, by all that it holds.
pub fn unit_of(answers: &str) -> &'static str {
    if answers.contains(char::is_alphabetic) {
        "letters"
    } else if answers.chars().all(char::is_numeric) {
        "digits"
    } else {
        "squares"
    }
}

/// Puts words in alphabetical order, with the numbers last and in order of size.
pub(super) fn sort(words: &mut [Word], alphabet: Alphabet) {
    let is_number = |text: &str| !text.contains(char::is_alphabetic);
    let numbers: Vec<&str> =
        words.iter().map(|word| &*word.text).filter(|it| is_number(it)).collect();
    let sizes = worths(&numbers, alphabet.language).into_iter().map(|worth| worth.in_billionths());
    let sizes: HashMap<String, _> = numbers.iter().map(|&text| text.into()).zip(sizes).collect();
    words.sort_by_cached_key(|Word { text, .. }| {
        // Numbers whose worth is not known, such as those in other digits, go by their length.
        let size = sizes.get(text).map(|&size| (size, text.len()));
        (size, alphabet.sort_key(text))
    });
}

/// A word's letters and digits, in lower case and with no accents.
pub fn without_accents(word: &str) -> String {
    let capitals = crate::Language::default().capitals(word);
    capitals.chars().filter(|c| c.is_alphanumeric()).map(base_letter).collect()
}
