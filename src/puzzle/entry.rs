//! An entry: some cells and their clue.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::{Markup, Pos, Span, Style, is_default};

/// The heading of a list that holds clues of any direction.
pub(crate) const ONE_LIST: &str = "Clues";

/// The clue list that an entry belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
    /// Any other list, such as diagonals or bands. [`Entry::list`] names it.
    Other,
}

/// Cells that spell one answer, or one part of a linked answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// Usually a number.
    pub label: String,
    /// Its clue list.
    pub direction: Direction,
    /// Its cells in order. Empty for a clue that the puzzle does not place in the grid.
    pub cells: Vec<Pos>,
    /// `None` when the puzzle's lists have no line for this entry.
    #[serde(default, skip_serializing_if = "is_default")]
    pub clue: Option<Markup>,
    /// The lengths of the answer's words without brackets, such as `3,5`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub enumeration: Option<String>,
    /// The ids of the entries in which the answer goes on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub continued: Vec<usize>,
    /// What the clue list shows in place of the label, such as `2,9`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub caption: Option<String>,
    /// The heading of its list, when that is not just Across or Down.
    #[serde(default, skip_serializing_if = "is_default")]
    pub list: Option<String>,
    /// The answer that the file gives beside the clue, where the grid does not spell one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stated: Option<String>,
    /// Whether its clue is the bank's, unchanged.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) borrowed: bool,
}

impl Entry {
    /// An entry with no clue yet.
    pub fn new(label: impl Into<String>, direction: Direction, cells: Vec<Pos>) -> Self {
        Self {
            label: label.into(),
            direction,
            cells,
            clue: None,
            enumeration: None,
            continued: Vec::new(),
            caption: None,
            list: None,
            stated: None,
            borrowed: false,
        }
    }

    /// Whether its clue was taken from the model-written bank for a constructor, and not changed since.
    pub fn is_borrowed(&self) -> bool {
        self.borrowed
    }

    /// Whether it has a clue that says something.
    pub fn has_clue(&self) -> bool {
        self.clue.as_ref().is_some_and(|clue| !clue.spans().is_empty())
    }

    /// "Across", "Down", or the heading of another list.
    pub fn list_name(&self) -> &str {
        match self.direction {
            Direction::Across => "Across",
            Direction::Down => "Down",
            Direction::Other => self.list.as_deref().unwrap_or(ONE_LIST),
        }
    }

    /// Such as "17 Across".
    pub fn name(&self) -> String {
        format!("{} {}", self.label, self.list_name()).trim_start().to_owned()
    }

    /// Whether a clue only points to another, as "See 5" does, or says nothing.
    pub(crate) fn is_pointer(clue: &Markup) -> bool {
        let text = clue.spans().first().map_or("", |span| &span.text);
        let number = text.strip_prefix("See ").or(text.strip_prefix("see "));
        text.is_empty() || number.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    }

    pub(crate) fn place(&self) -> crate::Place {
        crate::Place::Entry(self.name())
    }

    /// The caption if there is one, else the label.
    pub fn shown_label(&self) -> &str {
        self.caption.as_deref().unwrap_or(&self.label)
    }

    /// The clue as a solver sees it, with its enumeration.
    pub fn full_clue(&self) -> Markup {
        let clue = self.clue.clone().unwrap_or_default();
        let Some(enumeration) = &self.enumeration else { return clue };
        let suffix = if enumeration.contains(char::is_alphabetic) {
            format!("({enumeration})")
        } else {
            // Some programs write `3 5` for `3,5`.
            format!("({})", enumeration.replace(", ", ",").replace(' ', ","))
        };
        if clue.plain().ends_with(&suffix) {
            return clue;
        }
        let added = Span { text: format!(" {suffix}"), style: Style::default() };
        clue.spans().iter().cloned().chain([added]).collect()
    }
}

/// The lengths of an answer's words: `3,5` for "ice cream" and `1-5` for "T-shirt".
pub(crate) fn enumeration(answer: &str) -> String {
    let words = answer.split_whitespace().map(word_enumeration);
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(",")
}

/// The lengths of one word's hyphenated parts. It is empty for a word of punctuation alone.
fn word_enumeration(word: &str) -> String {
    let letter_count =
        |part: &str| part.graphemes(true).filter(|g| g.starts_with(char::is_alphanumeric)).count();
    let counts = word.split(['-', '‐', '‑', '–']).map(letter_count).filter(|&count| count > 0);
    counts.map(|count| count.to_string()).collect::<Vec<_>>().join("-")
}
