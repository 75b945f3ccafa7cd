//! What makes several sheets one piece of homework, and how each one's words are marked.
//!
//! A piece of homework is known by its list's words alone, in the order of their letters. So its
//! results outlive a corrected clue or title, and every version, level and kind shares them.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::construct::sheet::{Kind, Level, Output, Sheet};
use crate::error::{Result, fail};
use crate::text::one_line;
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
}

/// Which puzzle a result is for: the id of its homework, and a byte each for its kind and level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label(pub [u8; ID_BYTES + 2]);

impl Label {
    fn new(letters: &[&str], sheet: &Sheet) -> Self {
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
        Kind::ALL.iter().copied().find(|&kind| byte_of(kind) == self.0[ID_BYTES])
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
    /// The list's words that this sheet does not have. They take the other places, in order.
    absent: Vec<String>,
}

/// One of a list's words, while they are put in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Listed<'a> {
    letters: String,
    /// Only this tells two sums apart that have one answer.
    clue: Option<&'a str>,
    answer: &'a str,
    /// Its entry or its term, if it is on the sheet.
    index: Option<usize>,
}

impl Marking {
    pub fn of(sheet: &Sheet) -> Result<Self> {
        let activity = sheet.kind().activity();
        if !activity.can_be(Output::Homework) {
            fail!(
                Unwritable,
                "a pupil does not play {} alone, so it cannot be handed in",
                activity.name
            );
        } else if sheet.terms().is_empty() || sheet.puzzle().is_some_and(|it| !it.has_solution()) {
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
        let letters: Vec<&str> = words.iter().map(|word| word.letters.as_str()).collect();
        Ok(Self { label: Label::new(&letters, sheet), places, absent })
    }

    /// The homework that a sheet with this marking is, unless the two do not fit each other.
    pub fn homework(&self, sheet: &Sheet) -> Result<Homework> {
        let terms = sheet.terms_in_order();
        let mut words = vec![None; self.places.iter().flatten().count() + self.absent.len()];
        for (&place, term) in self.places.iter().zip(&terms) {
            if let Some(word) = place.and_then(|place| words.get_mut(place)) {
                *word = term.map(|term| term.answer.clone());
            }
        }
        let mut absent = self.absent.iter().map(|word| one_line(word));
        let filled = words.into_iter().map(|word| word.or_else(|| absent.next()));
        match filled.collect() {
            Some(words) if terms.len() == self.places.len() => {
                Ok(Homework { id: self.label.id(), title: sheet.title().into(), words })
            }
            _ => fail!(Malformed, "the homework does not match its words"),
        }
    }
}

/// A sheet's words with those that it left out, in the order of their letters.
fn words_of_list<'a>(sheet: &'a Sheet, terms: &[Option<&'a Term>]) -> Vec<Listed<'a>> {
    let listed = |answer: &'a str, clue, index| {
        let letters = sheet.alphabet().spell(answer).concat();
        Listed { letters, clue, answer, index }
    };
    let mut words = Vec::new();
    for (index, term) in terms.iter().enumerate() {
        words.extend(term.map(|term| listed(&term.answer, term.clue.as_deref(), Some(index))));
    }
    let mut known: HashSet<String> = words.iter().map(|word| word.letters.clone()).collect();
    for answer in &sheet.extras().absent {
        let word = listed(answer, None, None);
        if !word.letters.is_empty() && known.insert(word.letters.clone()) {
            words.push(word);
        }
    }
    words.sort();
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_kinds_share_a_byte() {
        let bytes: HashSet<u8> = Kind::ALL.iter().copied().map(byte_of).collect();
        assert_eq!(bytes.len(), Kind::ALL.len());
    }
}
