//! What is asked of a puzzle, and how it falls short.

use serde::{Deserialize, Serialize};

use super::counts::Counts;

/// The most things that one message names.
const MAX_NAMED: usize = 40;
/// The entries that are named as examples of a fault which many may share.
const EXAMPLES: usize = 4;

/// A tradition, which chooses among the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Style {
    /// Every letter is crossed, and the words are limited.
    #[default]
    American,
    /// About half of each entry's letters are crossed.
    British,
    /// Any shape of grid, and any words in it.
    Free,
}

impl Style {
    /// Such as `british`.
    pub fn name(self) -> &'static str {
        match self {
            Self::American => "american",
            Self::British => "british",
            Self::Free => "free",
        }
    }

    pub(super) fn has(self, rule: Rule) -> bool {
        match rule {
            Rule::WordCount => self == Self::American,
            Rule::Lattice => self == Self::British,
            Rule::Symmetry | Rule::Connected | Rule::Short | Rule::Unchecked | Rule::SameRoot => {
                self != Self::Free
            }
            _ => true,
        }
    }
}

/// What to hold a puzzle to.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The tradition.
    pub style: Style,
    /// The least score that a word of the list may have.
    pub min_score: u32,
}

/// A kind of problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// The blocks and bars are the same under no turn or reflection.
    Symmetry,
    /// The open squares are in more than one piece.
    Connected,
    /// An entry has fewer than three squares.
    Short,
    /// Too few letters are crossed.
    Unchecked,
    /// A British grid has an open patch, as an American one does.
    Lattice,
    /// There are too many entries for the size.
    WordCount,
    /// An entry has an empty square.
    Unfilled,
    /// An answer is there twice.
    Duplicate,
    /// Two answers have one root.
    SameRoot,
    /// A clue gives an answer away.
    AnswerInClue,
    /// An entry has no clue.
    NoClue,
    /// An enumeration does not add up to its answer.
    Enumeration,
    /// A word scores too little in the list.
    LowScore,
    /// A word is a slur or an obscenity.
    Marked,
    /// A clue names an entry that is not there.
    Reference,
    /// A clue opens a quotation or a bracket, and does not close it.
    Unclosed,
    /// Several entries have one clue.
    SameClue,
    /// A word is [weak](crate::words::WordList::weak_below).
    Weak,
    /// An answer is not in the list.
    Unlisted,
}

impl Rule {
    /// Whether it is mended in the clues, rather than in the grid.
    pub(crate) fn is_about_clues(self) -> bool {
        use Rule::{AnswerInClue, Enumeration, NoClue, Reference, SameClue, Unclosed};
        matches!(self, AnswerInClue | Enumeration | NoClue | Reference | SameClue | Unclosed)
    }

    /// Such as `word-count`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Symmetry => "symmetry",
            Self::Connected => "connected",
            Self::Short => "short",
            Self::Unchecked => "unchecked",
            Self::WordCount => "word-count",
            Self::Unfilled => "unfilled",
            Self::Duplicate => "duplicate",
            Self::SameRoot => "same-root",
            Self::AnswerInClue => "answer-in-clue",
            Self::NoClue => "no-clue",
            Self::Enumeration => "enumeration",
            Self::LowScore => "low-score",
            Self::Marked => "marked",
            Self::Lattice => "lattice",
            Self::Reference => "reference",
            Self::Unclosed => "unclosed",
            Self::SameClue => "same-clue",
            Self::Weak => "weak",
            Self::Unlisted => "unlisted",
        }
    }
}

/// One thing to mend.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// Its kind.
    pub rule: Rule,
    /// A sentence without its full stop.
    pub message: String,
    /// The ids of its entries, the one to look at first.
    pub entries: Vec<usize>,
}

impl Problem {
    /// One problem for all the entries that have some fault, if any has. It names the first few.
    pub(super) fn of_all(
        rule: Rule,
        fault: &str,
        puzzle: &crate::puzzle::Puzzle,
        entries: Vec<usize>,
    ) -> Option<Self> {
        let names: Vec<String> =
            entries.iter().take(EXAMPLES).map(|&id| puzzle.entries()[id].name()).collect();
        Self::with_names(rule, fault, &names, entries.len() - names.len(), entries)
    }

    /// One problem for some things, if there are any.
    pub(super) fn listing(
        rule: Rule,
        fault: &str,
        names: &[String],
        entries: Vec<usize>,
    ) -> Option<Self> {
        let (named, unnamed) = names.split_at(names.len().min(MAX_NAMED));
        Self::with_names(rule, fault, named, unnamed.len(), entries)
    }

    fn with_names(
        rule: Rule,
        fault: &str,
        names: &[String],
        unnamed: usize,
        entries: Vec<usize>,
    ) -> Option<Self> {
        let more = if unnamed > 0 { format!(" and {unnamed} more") } else { String::new() };
        let message = format!("{fault}: {}{more}", names.join(", "));
        (!names.is_empty()).then_some(Self { rule, message, entries })
    }
}

/// A puzzle's counts and problems.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Its figures.
    pub counts: Counts,
    /// In the order of the rules.
    pub problems: Vec<Problem>,
    /// What is worth a look, but is often found in published puzzles too.
    pub notes: Vec<Problem>,
}

impl Report {
    /// The problems, and then the notes.
    pub fn findings(&self) -> impl Iterator<Item = &Problem> + Clone {
        self.problems.iter().chain(&self.notes)
    }
}
