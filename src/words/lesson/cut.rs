//! The ways to cut text into rows and fields.

use std::borrow::Cow;

use super::list_marks::{self, Stripper};
use super::table::{Cut, MAX_ROWS, Row, Table, check_length, word_count};
use super::{delimited, headings};
use crate::error::Result;
use crate::text::is_wrapping;

const DELIMITERS: [&str; 4] = ["\t", ";", ",", "|"];
const TYPED: [&str; 13] =
    [" - ", "–", "—", " -- ", ":", "=", "→", "->", "=>", "：", "，", "،", "、"];
/// What also stands inside answers, and so parts them from clues only where nothing else does.
pub const DOUBTFUL: [&str; 3] = ["-", " / ", ". "];
/// The lines whose whole text is kept, as they may be titles.
const TITLE_LINES: usize = 30;
/// The most words in one of several numbered items on a line, counting its number.
const MAX_ITEM_WORDS: usize = 4;

/// Every cut that could make a difference to this text. Of equals, the first is taken.
pub fn all(text: &str) -> Vec<Cut> {
    let present = |separators: &'static [&'static str]| {
        separators.iter().copied().filter(|separator| text.contains(separator))
    };
    let mut cuts = vec![Cut::Whole];
    cuts.extend(present(&DELIMITERS).map(Cut::Delimited));
    cuts.extend(present(&TYPED).chain(present(&DOUBTFUL)).map(Cut::Typed));
    if text.contains(';') {
        cuts.extend(present(&["\t", ",", " - ", ":", "="]).map(Cut::Records));
    }
    cuts.extend([Cut::Mixed, Cut::Question, Cut::Brackets, Cut::Gaps, Cut::Numbers, Cut::Spaces]);
    cuts.extend([Cut::FirstSpace, Cut::Article, Cut::Alternate]);
    cuts
}

/// A text line for line, without list marks, Markdown's emphasis and tables' edges.
pub struct TidyText {
    pub text: String,
    /// Whether it had the rule that Markdown puts under a header.
    pub has_header_rule: bool,
}

fn has_words(line: &str) -> bool {
    line.contains(char::is_alphanumeric)
}

pub fn tidy(text: &str) -> Result<TidyText> {
    let worded_lines = text.lines().filter(|line| has_words(line));
    check_length(worded_lines.clone().count())?;
    let stripper = Stripper::new(worded_lines);
    let starts_several =
        |label: &str| text.lines().filter(|line| line.starts_with(label)).nth(1).is_some();
    let labels: &[&str] =
        if starts_several("Q: ") && starts_several("A: ") { &["Q: ", "A: "] } else { &[] };
    let mut tidy = TidyText { text: String::new(), has_header_rule: false };
    let mut above = "";
    for line in text.lines() {
        let is_rule = line.contains('|') && line.contains("--") && !has_words(line);
        tidy.has_header_rule |= is_rule && has_words(above);
        // Dropping the first of several marks on a line would hide that they are marks.
        let has_columns = line.contains(['.', ')']) && numbered_pieces(line).len() > 1;
        let item = if has_columns { line } else { stripper.strip(line) };
        let item = labels.iter().find_map(|label| item.strip_prefix(label)).unwrap_or(item);
        let inside_edges = item.trim().strip_prefix('|').map(|rest| rest.trim_end_matches('|'));
        if !is_wrapping(line) {
            tidy.text += &without_emphasis(inside_edges.unwrap_or(item));
        }
        tidy.text.push('\n');
        above = line;
    }
    Ok(tidy)
}

fn without_emphasis(line: &str) -> Cow<'_, str> {
    if line.matches("**").count() < 2 && line.matches('`').count() < 2 {
        return line.into();
    }
    // A bold word and then plain ones are an answer and its clue.
    let bold = line.strip_prefix("**").and_then(|rest| rest.split_once("** "));
    let is_bare = |(word, clue): &(&str, &str)| {
        word.ends_with(char::is_alphanumeric) && clue.starts_with(char::is_alphanumeric)
    };
    let line = bold.filter(is_bare).map_or(line.into(), |(word, clue)| format!("{word}\t{clue}"));
    line.replace("**", "").replace('`', "").into()
}

/// The items of `1. cat  2. dog`, each with its mark. Any other line is one piece.
fn numbered_pieces(line: &str) -> Vec<&str> {
    // A number of four digits is more likely a year.
    let is_number = |text: &str| {
        !text.starts_with([' ', '\t'])
            && list_marks::marked(text)
                .is_some_and(|mark| mark.name.len() < 4 && mark.name.starts_with(char::is_numeric))
    };
    let line = line.trim();
    if !is_number(line) {
        return vec![line];
    }
    let after_spaces = line.match_indices([' ', '\t']).map(|(at, _)| at + 1);
    let mut starts = vec![0];
    starts.extend(
        after_spaces
            .filter(|&at| line[at..].starts_with(char::is_numeric) && is_number(&line[at..])),
    );
    let ends = starts.iter().skip(1).copied().chain([line.len()]);
    let pieces: Vec<&str> =
        starts.iter().zip(ends).map(|(&start, end)| line[start..end].trim()).collect();
    // A clue may have a number and a full stop in it too.
    let is_word = |piece: &&str| {
        word_count(piece) <= MAX_ITEM_WORDS
            && !piece.contains([':', '=', '–'])
            && !piece.contains(" - ")
    };
    if pieces.iter().all(is_word) { pieces } else { vec![line] }
}

pub fn table(text: &str, cut: Cut) -> Result<Table> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| has_words(line));
    let row = |(line, text): (usize, &str)| {
        let fields = fields(text, cut).into_iter().map(Into::into).collect();
        let may_be_heading = line <= TITLE_LINES || text.trim_end().ends_with(':');
        Row { line, fields, whole: may_be_heading.then(|| text.into()) }
    };
    let mut rows: Vec<Row> = match cut {
        Cut::Delimited(delimiter) => delimited::rows(text, delimiter)?,
        Cut::Records(_) => {
            check_length(text.matches(';').count())?;
            lines
                .flat_map(|(line, text)| text.split(';').map(move |record| (line, record)))
                .map(row)
                .collect()
        }
        Cut::Alternate => {
            // An odd line out is the first, and a title.
            let lines: Vec<(usize, &str)> = lines.collect();
            let pair = |pair: &[(usize, &str)]| {
                Row::new(pair[0].0, pair.iter().map(|(_, text)| text.to_string()).collect())
            };
            lines.rchunks(2).rev().map(pair).collect()
        }
        _ => lines.map(row).collect(),
    };
    rows.retain(|row| !row.is_blank());
    Ok(Table { cut, ..Table::of(rows) })
}

fn fields(line: &str, cut: Cut) -> Vec<&str> {
    let line = line.trim();
    // One field past the limit is enough for the list to be refused.
    let most = MAX_ROWS + 1;
    let halves = match cut {
        Cut::Typed("-") => line.split_once('-'),
        Cut::Typed(separator) | Cut::Records(separator) => {
            return line.splitn(most, separator).collect();
        }
        Cut::Gaps => {
            let pieces = line.split('\t').flat_map(|piece| piece.split("  ")).map(str::trim);
            return pieces.filter(|piece| !piece.is_empty()).take(most).collect();
        }
        Cut::Numbers => return numbered_pieces(line),
        Cut::Spaces => return line.split_whitespace().take(most).collect(),
        Cut::Mixed => {
            let splits = TYPED
                .iter()
                .chain(&["- ", " -", "\t"])
                .filter_map(|separator| line.split_once(separator));
            splits.min_by_key(|(word, _)| word.len())
        }
        Cut::Question => {
            line.rfind(['?', '？', '؟']).map(|at| line.split_at(line.ceil_char_boundary(at + 1)))
        }
        Cut::Brackets => line.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')),
        Cut::Article if headings::starts_with_article(line) => split_after_words(line, 2),
        Cut::Article | Cut::FirstSpace => split_after_words(line, 1),
        _ => None,
    };
    halves.map_or(vec![line], |(first, second)| vec![first, second])
}

fn split_after_words(line: &str, count: usize) -> Option<(&str, &str)> {
    let mut rest = line;
    for _ in 0..count {
        let word = rest.split_whitespace().next()?;
        rest = &rest.trim_start()[word.len()..];
    }
    Some(line.split_at(line.len() - rest.len()))
}
