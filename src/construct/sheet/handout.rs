//! A puzzle as something to hand out.

use serde::{Deserialize, Serialize};

use crate::puzzle::{self, Puzzle};
use crate::text::base_letter;

/// What is done with a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// Its clues are answered.
    #[default]
    Crossword,
    /// Its answers, listed by length, are fitted into it.
    FillIn,
    /// Its letters are shown, and its entries are looked for.
    Search,
}

/// One handout.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sheet {
    /// Its grid and its clues.
    pub puzzle: Puzzle,
    /// What is done with them.
    pub kind: Kind,
    /// Its answers as they were typed. If there are none, they are listed as the grid has them.
    pub words: Vec<String>,
    /// Its letter, if it is one of several versions.
    pub version: Option<char>,
}

impl Sheet {
    /// A sheet with no version.
    pub fn new(puzzle: Puzzle, kind: Kind) -> Self {
        Self { puzzle, kind, words: Vec::new(), version: None }
    }

    /// Whether its words lie loose on the page, so that its blocks are not drawn.
    pub(crate) fn is_free_form(&self) -> bool {
        let (grid, cells) = (self.puzzle.grid(), self.puzzle.grid().cells());
        let blocks = cells.iter().filter(|cell| cell.kind == puzzle::Kind::Block).count();
        let symmetric =
            cells.iter().zip(cells.iter().rev()).all(|(a, b)| a.is_open() == b.is_open());
        !self.words.is_empty() || 100 * blocks >= grid.len() * if symmetric { 44 } else { 30 }
    }

    /// A fill-in's answers in groups of one length, each under its heading.
    pub(crate) fn by_length(&self, language: crate::Language) -> Vec<(String, Vec<String>)> {
        let mut answers = self.answers();
        answers.sort_by_key(|&(_, length)| length);
        let has_letters = answers.iter().any(|(word, _)| word.contains(char::is_alphabetic));
        let heading = language.get(if has_letters { "letters" } else { "digits" });
        let group = |group: &[(String, usize)]| {
            let words = group.iter().map(|(word, _)| word.clone()).collect();
            (heading.replace("{}", &group[0].1.to_string()), words)
        };
        answers.chunk_by(|a, b| a.1 == b.1).map(group).collect()
    }

    /// Its answers in alphabetical order, each with the number of its cells.
    pub fn answers(&self) -> Vec<(String, usize)> {
        self.spellings().into_iter().map(|(typed, _, cells)| (typed, cells)).collect()
    }

    /// Each of those as it was typed, as the grid has it, and the number of its cells.
    pub(crate) fn spellings(&self) -> Vec<(String, String, usize)> {
        let puzzle = &self.puzzle;
        let clued = puzzle.entries().iter().any(|entry| entry.clue.is_some());
        let heads = (0..puzzle.entries().len())
            .filter(|&id| puzzle.head(id) == id && (!clued || puzzle.entries()[id].clue.is_some()));
        let whole = |id: usize| {
            let parts = puzzle.linked(id);
            let cells = parts.iter().map(|&part| puzzle.entries()[part].cells.len()).sum();
            let letters: String =
                parts.into_iter().map(|part| puzzle.answer(part)).collect::<Option<_>>()?;
            Some((letters.clone(), letters, cells))
        };
        let mut answers: Vec<_> = heads.filter_map(whole).collect();
        let mut typed: Vec<([String; 2], &String)> =
            self.words.iter().map(|word| (keys(word), word)).collect();
        for (answer, ..) in &mut answers {
            // Côté and cote differ only in their accents, so the closer match comes first.
            let own = keys(answer);
            let found = (0..2)
                .find_map(|level| typed.iter().position(|(keys, _)| keys[level] == own[level]));
            if let Some(at) = found {
                answer.clone_from(typed.swap_remove(at).1);
            }
        }
        let digits = |word: &str| if word.contains(char::is_alphabetic) { 0 } else { word.len() };
        answers.sort_by_cached_key(|(word, ..)| (digits(word), keys(word)[1].clone()));
        answers
    }
}

/// A word as the grid might have it: first closely, then with no accents or signs.
fn keys(word: &str) -> [String; 2] {
    let text = crate::Language::default().capitals(word);
    let is_word = text.contains(char::is_alphabetic);
    let letters = text.chars().filter(|c| c.is_alphanumeric());
    [
        text.chars().filter(|c| !is_word || c.is_alphanumeric()).collect(),
        letters.map(base_letter).collect(),
    ]
}
