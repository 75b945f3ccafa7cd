//! What is asked of a puzzle, and how it falls short.

use super::counts::Counts;

/// A tradition, which chooses among the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    pub(super) fn has(self, rule: Rule) -> bool {
        match rule {
            Rule::WordCount => self == Self::American,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

impl Rule {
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
        }
    }
}

/// One thing to mend.
#[derive(Clone, Debug, PartialEq, Eq)]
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
            entries.iter().take(4).map(|&id| puzzle.entries()[id].name()).collect();
        let more = if entries.len() > names.len() {
            format!(" and {} more", entries.len() - names.len())
        } else {
            String::new()
        };
        (!entries.is_empty()).then(|| Self {
            rule,
            message: format!("{fault}: {}{more}", names.join(", ")),
            entries,
        })
    }
}

/// A puzzle's counts and problems.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// Its figures.
    pub counts: Counts,
    /// In the order of the rules.
    pub problems: Vec<Problem>,
}
