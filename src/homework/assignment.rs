//! What makes several sheets one piece of homework, and how each one's words are marked.
//!
//! A piece of homework is known by its list's words, in the order of their letters, and its series. So
//! its results outlive a corrected clue or title, and every version, level and kind shares them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::construct::sheet::{Kind, Level, Output, Sheet, Squares, without_accents};
use crate::error::{Result, fail};
use crate::language::split_articles;
use crate::puzzle::Puzzle;
use crate::text::{excerpt, one_line};
use crate::words::Term;

const ID_BYTES: usize = 5;

/// A list that has been set as homework. Its serde form is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Homework {
    /// What its results know it by.
    pub id: String,
    /// That of its sheet, which may be empty.
    pub title: String,
    /// In the order of a result's outcomes.
    pub words: Vec<String>,
    /// One for each word. It is empty where the sheet has none.
    pub clues: Vec<String>,
}

impl Homework {
    /// What a table calls each word. A number says little by itself, and so comes with its sum.
    pub fn headings(&self) -> Vec<String> {
        let heading = |(at, word): (usize, &String)| match self.clues.get(at) {
            Some(sum) if !sum.is_empty() && !word.contains(char::is_alphabetic) => {
                format!("{word} ({})", excerpt(sum))
            }
            _ => word.clone(),
        };
        self.words.iter().enumerate().map(heading).collect()
    }
}

/// Which puzzle a result is for: the id of its homework, and a byte each for its kind and level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label(pub [u8; ID_BYTES + 2]);

impl Label {
    fn new(mut letters: Vec<String>, series: u32, sheet: &Sheet) -> Self {
        letters.push(series.to_string());
        let mut bytes = [0; ID_BYTES + 2];
        bytes[..ID_BYTES].copy_from_slice(&Sha256::digest(letters.join("\n"))[..ID_BYTES]);
        bytes[ID_BYTES] = byte_of(sheet.kind());
        bytes[ID_BYTES + 1] = sheet.extras().level.map_or(0, |level| level.pick([1, 2, 3]));
        Self(bytes)
    }

    pub fn id(self) -> String {
        self.0[..ID_BYTES].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    pub fn kind(self) -> Option<Kind> {
        static BYTES: LazyLock<Vec<u8>> =
            LazyLock::new(|| Kind::ALL.iter().copied().map(byte_of).collect());
        BYTES.iter().position(|&byte| byte == self.0[ID_BYTES]).map(|at| Kind::ALL[at])
    }

    pub fn level(self) -> Option<Level> {
        Level::ALL.get(usize::from(self.0[ID_BYTES + 1].checked_sub(1)?)).copied()
    }
}

/// A kind's place in the table may change, but its name does not.
fn byte_of(kind: Kind) -> u8 {
    Sha256::digest(kind.activity().name)[0]
}

/// What a page needs to write a result. Its serde form is a stored format, since links have it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marking {
    label: Label,
    /// For each entry, or where there is no grid, each term: its place among the homework's words.
    places: Vec<Option<usize>>,
    /// The list's words that this sheet does not ask. They take the other places, in order.
    absent: Vec<String>,
}

/// One of a list's words, while they are put in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Listed<'a> {
    /// Its letters with no article and no accents, which the options of a sheet cannot change.
    letters: String,
    small_letters: String,
    /// Only this tells two sums apart that have one answer.
    clue: Option<&'a str>,
    answer: &'a str,
    /// Its entry or its term, if the sheet asks it.
    index: Option<usize>,
}

impl Marking {
    pub fn of(sheet: &Sheet, series: u32) -> Result<Self> {
        let activity = sheet.kind().activity();
        if !activity.can_be(Output::Homework) {
            fail!(
                Unwritable,
                "a pupil does not play {} alone, so it cannot be handed in",
                activity.name
            );
        } else if sheet.puzzle().is_some_and(Puzzle::is_locked) {
            fail!(NoSolution, "homework cannot be marked until the puzzle has been unlocked");
        } else if sheet.puzzle().is_some_and(|puzzle| !puzzle.has_solution()) {
            fail!(NoSolution, "homework cannot be marked without its answers");
        }
        let terms = sheet.terms_in_order();
        let words = words_of_list(sheet, &terms);
        let mut places = vec![None; terms.len()];
        let mut absent = Vec::new();
        for (place, word) in words.iter().enumerate() {
            match word.index {
                Some(index) => places[index] = Some(place),
                None => absent.push(word.answer.into()),
            }
        }
        if absent.len() == words.len() {
            fail!(Empty, "every answer is given, so there is nothing to mark");
        }
        let letters = words.into_iter().map(|word| word.letters).collect();
        Ok(Self { label: Label::new(letters, series, sheet), places, absent })
    }

    /// The homework that a sheet with this marking is, unless the two do not fit each other.
    pub fn homework(&self, sheet: &Sheet) -> Result<Homework> {
        let terms = sheet.terms_in_order();
        let mut words = vec![None; self.places.iter().flatten().count() + self.absent.len()];
        for (index, (&place, term)) in self.places.iter().zip(&terms).enumerate() {
            if let Some(word) = place.and_then(|place| words.get_mut(place)) {
                *word = term.map(|term| (term.answer.clone(), clue_of(sheet, index, term)));
            }
        }
        let mut absent = self.absent.iter().map(|word| (one_line(word), String::new()));
        let filled = words.into_iter().map(|word| word.or_else(|| absent.next()));
        match filled.collect() {
            Some((words, clues)) if terms.len() == self.places.len() => {
                Ok(Homework { id: self.label.id(), title: sheet.title().into(), words, clues })
            }
            _ => fail!(Malformed, "the homework does not match its words"),
        }
    }
}

/// A crossword that came as a link has its clues only in its entries.
fn clue_of(sheet: &Sheet, index: usize, term: &Term) -> String {
    let numbered = sheet.puzzle().filter(|_| sheet.squares() == Some(Squares::Numbered));
    let of_entry = || Some(numbered?.entries()[index].clue.as_ref()?.plain());
    one_line(&term.clue.clone().or_else(of_entry).unwrap_or_default())
}

/// Whether every square of an entry is given, as a short sum's may be at an easy level.
fn is_given(puzzle: &Puzzle, entry: usize) -> bool {
    let parts = puzzle.linked(entry).into_iter();
    let mut cells = parts.flat_map(|part| &puzzle.entries()[part].cells);
    cells.all(|&pos| puzzle.grid()[pos].given.is_some())
}

/// A sheet's words with those that it left out, in the order of their letters.
fn words_of_list<'a>(sheet: &'a Sheet, terms: &[Option<&'a Term>]) -> Vec<Listed<'a>> {
    let mut all = Vec::new();
    for (index, term) in terms.iter().enumerate() {
        let is_asked = !sheet.puzzle().is_some_and(|puzzle| is_given(puzzle, index));
        all.extend(
            term.map(|term| (&*term.answer, term.clue.as_deref(), is_asked.then_some(index))),
        );
    }
    all.extend(sheet.extras().absent.iter().map(|answer| (answer.as_str(), None, None)));
    let answers: Vec<&str> = all.iter().map(|&(answer, ..)| answer).collect();
    let articles = split_articles(&answers, sheet.alphabet().language);
    let mut words = Vec::new();
    for ((answer, clue, index), split) in all.into_iter().zip(articles) {
        let noun = split.map_or(answer, |(_, noun)| noun);
        let (letters, small_letters) = (without_accents(noun), noun.to_lowercase());
        words.push(Listed { letters, small_letters, clue, answer, index });
    }
    words.sort();
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_kinds_share_a_byte() {
        let bytes: std::collections::HashSet<u8> = Kind::ALL.iter().copied().map(byte_of).collect();
        assert_eq!(bytes.len(), Kind::ALL.len());
    }
}
