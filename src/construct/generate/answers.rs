//! A grid's answers, and how one gives another away: by its own letters, or by its clue.

use std::collections::HashSet;

use super::theme::Theme;
use crate::words::{are_forms, bank, stems};

/// An answer this long must not start or end another. A longer one must not even hide in a clue.
const NOTICEABLE_LENGTH: usize = 4;

/// An answer in the grid.
pub struct GridAnswer {
    /// In lower case.
    pub letters: String,
    /// The clue that it must have, if it is a theme entry.
    pub theme_clue: Option<&'static str>,
    /// The stems of the whole answer and of each of its words.
    stems: Vec<String>,
}

/// The words of three letters or more, in lower case.
pub fn words_of(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_ascii_alphabetic())
        .filter(|word| word.len() >= 3)
        .map(str::to_ascii_lowercase)
}

impl GridAnswer {
    /// There is none for letters that are in neither the theme nor the bank.
    pub fn new(answer: &str, theme: Option<&Theme>) -> Option<Self> {
        let letters = answer.to_ascii_lowercase();
        let themed = theme.and_then(|theme| theme.entry(&letters));
        let spelling = themed.map(|entry| entry.spelling).or_else(|| bank::spelling(&letters))?;
        let parts = words_of(spelling).filter(|word| !["the", "and"].contains(&word.as_str()));
        let stems = parts.chain([letters.clone()]).flat_map(|word| stems(&word)).collect();
        Some(Self { letters, theme_clue: themed.map(|entry| entry.clue), stems })
    }

    /// Whether it shares a word with another answer, or starts or ends with all of it.
    pub fn echoes(&self, other: &Self) -> bool {
        let contains =
            self.letters.starts_with(&other.letters) || self.letters.ends_with(&other.letters);
        are_forms(&self.stems, &other.stems) || contains && other.letters.len() >= NOTICEABLE_LENGTH
    }
}

/// The indices of the answers that a clue has in it, in any form.
pub fn given_away_by<'a>(
    clue: &str,
    answers: &'a [GridAnswer],
) -> impl Iterator<Item = usize> + use<'a> {
    let forms: HashSet<String> = words_of(clue).flat_map(|word| stems(&word)).collect();
    let squeezed = clue.to_ascii_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
    let is_in_clue = move |letters: &String| {
        forms.contains(letters) || letters.len() > NOTICEABLE_LENGTH && squeezed.contains(letters)
    };
    (0..answers.len()).filter(move |&index| is_in_clue(&answers[index].letters))
}
