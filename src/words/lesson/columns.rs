//! A choice of the columns that hold the answers and their clues, and reading a row by it.

use super::table::{Cut, Row};

/// The column of some answers, and that of their clues.
#[derive(Clone, Copy, Debug)]
pub struct ColumnPair {
    pub answer: usize,
    pub clue: Option<usize>,
}

impl ColumnPair {
    pub fn clued(answer: usize, clue: usize) -> Self {
        Self { answer, clue: Some(clue) }
    }

    /// The clues' column if there is one, and then the answers'.
    pub fn columns(self) -> impl Iterator<Item = usize> {
        [self.clue, Some(self.answer)].into_iter().flatten()
    }

    pub fn has_clue_first(self) -> bool {
        self.clue.is_some_and(|clue| clue < self.answer)
    }
}

/// One way to take words from the rows.
#[derive(Clone, Debug, Default)]
pub struct ColumnChoice {
    /// Empty if every cell is an answer.
    pub pairs: Vec<ColumnPair>,
    /// Fields past this many belong to the clue, which had the separator in it.
    pub width: usize,
    /// The columns with words in them that are left out.
    pub unused: Vec<usize>,
    /// How much evidence this choice needs.
    pub cost: f32,
}

impl ColumnChoice {
    /// A row's answer and clue.
    pub fn read(&self, row: &Row, pair: ColumnPair, cut: Cut) -> (String, String) {
        let Some(clue_column) = pair.clue else {
            return (row.field(pair.answer).into(), String::new());
        };
        // With lists side by side, there is no telling which clue had the separator in it.
        let joiner = if self.pairs.len() == 1 { cut.joiner() } else { None };
        let last_filled = row.fields.iter().rposition(|field| !field.trim().is_empty());
        let fields = &row.fields[..last_filled.map_or(0, |column| column + 1)];
        let surplus = if joiner.is_some() { fields.len().saturating_sub(self.width) } else { 0 };
        let answer_column = if pair.has_clue_first() { pair.answer + surplus } else { pair.answer };
        let clue_parts: Vec<&str> =
            fields.iter().skip(clue_column).take(surplus + 1).map(String::as_str).collect();
        let clue = clue_parts.join(joiner.unwrap_or(" "));
        (row.field(answer_column).into(), without_missed_quotes(&clue, cut).into())
    }
}

/// A space before a quote keeps a CSV reader from taking it as one, so it is taken off here.
fn without_missed_quotes(clue: &str, cut: Cut) -> &str {
    if clue.starts_with(' ')
        && matches!(cut, Cut::Delimited("," | ";"))
        && let Some(inner) = clue.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'))
        && !inner.contains('"')
    {
        return inner;
    }
    clue
}
