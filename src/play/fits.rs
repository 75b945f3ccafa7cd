//! The dictionary words that fit an entry. Only the letters on show in ink are used.

use crate::puzzle::Pos;
use crate::solve::{Action, Game};
use crate::words::letters::{ANY, Letters, bit, typed};
use crate::words::{Word, WordList, index};

/// A word that fits an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fit {
    /// In lower case.
    pub word: String,
    /// Whether every crossing entry would still have some word.
    pub leaves_words: bool,
}

impl Fit {
    /// The action that writes it into its entry, leaving the letters in ink as they are.
    pub fn action(&self, game: &Game, entry: usize) -> Action {
        let cells = &game.puzzle().entries()[entry].cells;
        let template = Template::of(game, entry);
        let piece = |(&pos, &at): (&Pos, &usize)| match inked(game, pos) {
            "" => self.word.get(at..=at).unwrap_or_default().to_owned(),
            text => format!("[{text}]"),
        };
        Action::Enter { entry, text: cells.iter().zip(&template.starts).map(piece).collect() }
    }

    /// Whether the word has all of these letters, in any order. Anything else among them is a blank.
    pub fn has_letters(&self, letters: &str) -> bool {
        let wanted: Vec<u8> =
            letters.chars().flat_map(|c| typed(&c.to_string()).unwrap_or_default()).collect();
        let count = |text: &[u8], letter: &u8| text.iter().filter(|&byte| byte == letter).count();
        wanted.iter().all(|letter| count(&wanted, letter) <= count(self.word.as_bytes(), letter))
    }
}

/// The text on show in a cell, unless it is in pencil.
fn inked(game: &Game, pos: Pos) -> &str {
    if game.progress().get(pos).pencil { "" } else { game.shown(pos) }
}

/// What a word must be like to go in an entry.
struct Template {
    allowed: Vec<Letters>,
    /// For each cell, the position of its first letter. A rebus has several.
    starts: Vec<usize>,
}

impl Template {
    fn of(game: &Game, entry: usize) -> Self {
        let mut template = Self { allowed: Vec::new(), starts: Vec::new() };
        for &pos in &game.puzzle().entries()[entry].cells {
            template.starts.push(template.allowed.len());
            let text = inked(game, pos);
            let letters = typed(text).unwrap_or_default();
            if text.is_empty() {
                template.allowed.push(ANY);
            } else if letters.is_empty() {
                // No word has a digit or a symbol.
                template.allowed.push(0);
            } else {
                template.allowed.extend(letters.into_iter().map(bit));
            }
        }
        template
    }

    /// The set of the words that fit, if any word has this length.
    fn fitting(&self, words: &WordList) -> Option<Vec<u64>> {
        let count = words.bucket(self.allowed.len())?.count();
        Some(words.index(self.allowed.len()).fitting(count, &self.allowed))
    }
}

/// The letters that leave an entry some word, in one of its cells.
fn possible_letters(game: &Game, entry: usize, pos: Pos, words: &WordList) -> Letters {
    let template = Template::of(game, entry);
    let cell =
        game.puzzle().entries()[entry].cells.iter().position(|&cell| cell == pos).unwrap_or(0);
    let letters = template
        .fitting(words)
        .map(|set| words.index(template.allowed.len()).letters_at(&set, template.starts[cell]));
    // An entry that has no word as it is, a phrase perhaps, says nothing of this letter.
    letters.filter(|&letters| letters != 0).unwrap_or(ANY)
}

/// The words that match what an entry shows, the commonest first.
pub fn words_that_fit(game: &Game, entry: usize, words: &WordList) -> Vec<Fit> {
    let puzzle = game.puzzle();
    let template = Template::of(game, entry);
    let Some(bucket) = words.bucket(template.allowed.len()) else { return Vec::new() };
    let Some(set) = template.fitting(words) else { return Vec::new() };
    // For each position, these are the letters that leave every crossing some word.
    let mut needs = vec![ANY; template.allowed.len()];
    for (&pos, &at) in puzzle.entries()[entry].cells.iter().zip(&template.starts) {
        if !inked(game, pos).is_empty() {
            continue;
        }
        for &crossing in puzzle.entries_at(pos).iter().filter(|&&id| id != entry) {
            needs[at] &= possible_letters(game, crossing, pos, words);
        }
    }
    let mut found = Vec::new();
    index::list(&set, &mut found);
    let fit = |index: u32| {
        let word = Word::at(bucket, index as usize).text();
        let leaves_words = word.bytes().zip(&needs).all(|(letter, need)| need & bit(letter) != 0);
        Fit { word: word.into(), leaves_words }
    };
    found.into_iter().map(fit).collect()
}
