//! The rows that a spreadsheet has besides its words: a title, and totals and the like.

use super::line::{Dialect, Line, SAMPLE_LINES};

/// The most lines that a title may take.
pub const MAX_TITLE_LINES: usize = 8;
/// What rows of figures are labelled.
const TOTALS: [&str; 6] = ["total", "totals", "grand total", "subtotal", "sub-total", "sum"];
const AVERAGES: [&str; 4] = ["average", "avg", "mean", "average score"];
const COUNTS: [&str; 5] = ["count", "word count", "words", "number of words", "total words"];
const HIGHEST: [&str; 3] = ["max", "maximum", "highest"];
const LOWEST: [&str; 3] = ["min", "minimum", "lowest"];
/// No list scores its words higher than this.
const MAX_USUAL_SCORE: u64 = 100;

/// The number of first lines that are a title. They have no score, and after them comes a header,
/// or else words that have scores. With no empty line before those, it must also look unlike them.
pub fn title_lines(text: &str, dialect: Dialect) -> usize {
    let mut has_text = false;
    let mut has_gap = false;
    for (index, line) in text.lines().take(MAX_TITLE_LINES + 1).enumerate() {
        let is_empty = !line.contains(char::is_alphanumeric);
        match dialect.read(line) {
            _ if is_empty => has_gap = has_text,
            Line::Nothing => {}
            Line::Header => return index,
            Line::Entry { word, score: Some(_), .. } if has_gap && !word.is_empty() => {
                let is_phrase = |line: &str| line.trim().contains([' ', '\t']);
                return if text.lines().take(index).any(is_phrase) { index } else { 0 };
            }
            Line::Entry { word, score: Some(_), .. } => {
                let is_unlike_words = |line: &str| match dialect.read(line) {
                    Line::Entry { word: title, .. } => is_written_as_title(title, word, dialect),
                    _ => false,
                };
                let is_title = text.lines().take(index).any(is_unlike_words)
                    && are_scored(text.lines().skip(index), dialect);
                return if is_title { index } else { 0 };
            }
            Line::Entry { .. } | Line::BadScore(_) => {
                has_text = true;
                has_gap = false;
            }
        }
    }
    0
}

/// Whether some text is written as a title is, given the list's first word. "ice cream" is not.
fn is_written_as_title(text: &str, first_word: &str, dialect: Dialect) -> bool {
    let has_both_cases =
        |text: &str| text.contains(char::is_uppercase) && text.contains(char::is_lowercase);
    let is_in_capitals = |text: &str| !text.contains(char::is_lowercase);
    let is_in_other_case = has_both_cases(text) && !has_both_cases(first_word)
        || is_in_capitals(text) != is_in_capitals(first_word);
    match text.split_whitespace().count() {
        0 => false,
        // In a list that is typed by hand, one word at the top has just been added without a score.
        1 => is_in_other_case && matches!(dialect, Dialect::TwoByCommas | Dialect::ThreeByCommas),
        2 => is_in_other_case || has_both_cases(text),
        _ => true,
    }
}

/// Whether some rows have scores as a rule, so that one without stands out.
fn are_scored<'a>(rows: impl Iterator<Item = &'a str>, dialect: Dialect) -> bool {
    let mut totals = ScoreTotals::default();
    for row in rows.take(SAMPLE_LINES) {
        if let Line::Entry { score, .. } = dialect.read(row) {
            totals.add(score);
        }
    }
    totals.scored >= 2 && 4 * totals.scored >= 3 * totals.words
}

#[derive(Clone, Copy, PartialEq)]
enum Figure {
    Total,
    Average,
    Count,
    Highest,
    Lowest,
}

impl Figure {
    fn labelled(word: &str) -> Option<Self> {
        let word = word.trim_end_matches(':').trim_end();
        let is_among =
            |labels: &[&str]| labels.iter().any(|label| word.eq_ignore_ascii_case(label));
        // A spreadsheet labels its own subtotals "Fruit Total".
        if word.ends_with(" Total") {
            return Some(Self::Total);
        }
        let figures = [
            (Self::Total, &TOTALS[..]),
            (Self::Average, &AVERAGES),
            (Self::Count, &COUNTS),
            (Self::Highest, &HIGHEST),
            (Self::Lowest, &LOWEST),
        ];
        figures.into_iter().find_map(|(figure, labels)| is_among(labels).then_some(figure))
    }
}

/// What the row above another is.
#[derive(Clone, Copy, PartialEq)]
enum Above {
    Word,
    Figure,
}

/// What some words' scores come to.
#[derive(Clone, Copy, Default)]
struct ScoreTotals {
    words: u64,
    scored: u64,
    sum: u64,
    highest: u64,
    lowest: Option<u64>,
}

impl ScoreTotals {
    fn add(&mut self, score: Option<u32>) {
        self.words += 1;
        if let Some(score) = score.map(u64::from) {
            self.scored += 1;
            self.sum += score;
            self.highest = self.highest.max(score);
            self.lowest = Some(self.lowest.map_or(score, |lowest| lowest.min(score)));
        }
    }

    /// Whether a value is this figure, and could hardly be a word's score by chance.
    fn gives(&self, figure: Figure, value: u64, above: Above) -> bool {
        let is_after_figure = above == Above::Figure;
        match figure {
            Figure::Total => value > self.highest && self.scored > 0 && value == self.sum,
            Figure::Average => {
                let is_mean = (value * self.scored).abs_diff(self.sum) < self.scored;
                is_mean && (is_after_figure || value < self.highest)
            }
            Figure::Highest => is_after_figure && value == self.highest,
            Figure::Lowest => is_after_figure && Some(value) == self.lowest,
            Figure::Count => value > 0 && (value == self.words || value == self.scored),
        }
    }
}

/// The indexes of the lines that give a figure for the words above them.
///
/// TOTAL and AVERAGE are words too, so the figure must be right. A total counts wherever it is. Any
/// other must be among the last rows, or follow another figure.
pub fn figure_lines(text: &str, dialect: Dialect, title_lines: usize) -> Vec<usize> {
    let figure_of = |line: &str| match dialect.read(line) {
        Line::Entry { word, .. } => Figure::labelled(word),
        _ => None,
    };
    let is_filled = |line: &&str| line.contains(char::is_alphanumeric);
    let last_rows = text.lines().rev().filter(is_filled).map_while(figure_of).count();
    // A plain list, which may be long, is not read twice.
    let first = text.lines().find(is_filled).unwrap_or_default();
    let is_spreadsheet = first.contains([',', '\t']) || matches!(dialect.read(first), Line::Header);
    if last_rows == 0 && !is_spreadsheet && title_lines == 0 {
        return Vec::new();
    }

    let mut rows_left = text.lines().filter(is_filled).count();
    let mut found = Vec::new();
    let mut whole = ScoreTotals::default();
    let mut section = ScoreTotals::default();
    let mut above = Above::Word;
    for (index, line) in text.lines().enumerate().filter(|(_, line)| is_filled(line)) {
        let is_at_end = rows_left <= last_rows;
        rows_left -= 1;
        let Line::Entry { word, score, .. } = dialect.read(line) else { continue };
        let is_right = |(figure, value): (Figure, u32)| {
            let value = u64::from(value);
            let is_given = [whole, section].iter().any(|tally| tally.gives(figure, value, above));
            match figure {
                // A total that is out of date is still too high for a score.
                Figure::Total => {
                    is_given || is_at_end && value > whole.highest.max(MAX_USUAL_SCORE)
                }
                _ => is_given && (is_at_end || above == Above::Figure),
            }
        };
        if Figure::labelled(word).zip(score).is_some_and(is_right) {
            found.push(index);
            above = Above::Figure;
        } else {
            if above == Above::Figure {
                section = ScoreTotals::default();
            }
            above = Above::Word;
            whole.add(score);
            section.add(score);
        }
    }
    found
}
