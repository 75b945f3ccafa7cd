//! The ways to cut text into rows and fields.

use std::borrow::Cow;

use super::list_marks::{self, Stripper};
use super::table::{Cut, Row, Table, check_length};
use super::{delimited, headings};
use crate::error::Result;
use crate::text::is_wrapping;

const DELIMITERS: [&str; 4] = ["\t", ";", ",", "|"];
const TYPED: [&str; 13] =
    [" - ", "–", "—", " -- ", ":", "=", "→", "->", "=>", "：", "，", "،", "、"];
/// What also stands inside answers, and so parts them from clues only where nothing else does.
pub const DOUBTFUL: [&str; 3] = ["-", " / ", ". "];
/// The lines whose whole text is kept, as they may be titles.
const TOP: usize = 30;

/// Every cut that could make a difference to this text. Of equals, the first is taken.
pub fn all(text: &str) -> Vec<Cut> {
    let present = |separators: &'static [&'static str]| {
        separators.iter().copied().filter(|own| text.contains(own))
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

/// The text line for line, without list marks, Markdown's emphasis and tables' edges. Also
/// whether it has the rule that Markdown puts under a header.
pub fn tidy(text: &str) -> Result<(String, bool)> {
    let has_words = |line: &&str| line.contains(char::is_alphanumeric);
    check_length(text.lines().filter(has_words).count())?;
    let stripper = Stripper::new(text.lines().filter(has_words));
    let starts_some =
        |label: &str| text.lines().filter(|line| line.starts_with(label)).nth(1).is_some();
    let labels: &[&str] =
        if starts_some("Q: ") && starts_some("A: ") { &["Q: ", "A: "] } else { &[] };
    let (mut tidied, mut ruled, mut above) = (String::new(), false, "");
    for line in text.lines() {
        ruled |=
            line.contains('|') && line.contains("--") && !has_words(&line) && has_words(&above);
        // Dropping the first of several marks on a line would hide that they are marks.
        let has_columns = line.contains(['.', ')']) && numbered_pieces(line).len() > 1;
        let item = if has_columns { line } else { stripper.strip(line) };
        let item = labels.iter().find_map(|label| item.strip_prefix(label)).unwrap_or(item);
        let inner = item.trim().strip_prefix('|').map(|rest| rest.trim_end_matches('|'));
        if !is_wrapping(line) {
            tidied += &without_emphasis(inner.unwrap_or(item));
        }
        tidied.push('\n');
        above = line;
    }
    Ok((tidied, ruled))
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
    let is_number = |text: &str| {
        let mark = list_marks::marked(text).filter(|_| !text.starts_with([' ', '\t']));
        mark.is_some_and(|(name, _)| name.len() < 4 && name.starts_with(char::is_numeric))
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
        piece.split_whitespace().count() <= 4
            && !piece.contains([':', '=', '–'])
            && !piece.contains(" - ")
    };
    if pieces.iter().all(is_word) { pieces } else { vec![line] }
}

pub fn table(text: &str, cut: Cut) -> Result<Table> {
    let lines = (1..).zip(text.lines()).filter(|(_, line)| line.contains(char::is_alphanumeric));
    let row = |(line, text): (usize, &str)| {
        let fields = fields(text, cut).into_iter().map(Into::into).collect();
        Row {
            line,
            fields,
            whole: (line <= TOP || text.trim_end().ends_with(':')).then(|| text.into()),
        }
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
    let most = super::table::MAX_ROWS + 1;
    let at_space = |count: usize| {
        let last = line.split_whitespace().nth(count - 1)?;
        let end = last.as_ptr().addr() - line.as_ptr().addr() + last.len();
        Some(line.split_at(end))
    };
    let two = match cut {
        Cut::Typed("-") => line.split_once('-'),
        Cut::Typed(own) | Cut::Records(own) => return line.splitn(most, own).collect(),
        Cut::Gaps => {
            let pieces = line.split('\t').flat_map(|piece| piece.split("  ")).map(str::trim);
            return pieces.filter(|piece| !piece.is_empty()).take(most).collect();
        }
        Cut::Numbers => return numbered_pieces(line),
        Cut::Spaces => return line.split_whitespace().take(most).collect(),
        Cut::Mixed => {
            let splits =
                TYPED.iter().chain(&["- ", " -", "\t"]).filter_map(|own| line.split_once(own));
            splits.min_by_key(|(word, _)| word.len())
        }
        Cut::Question => {
            line.rfind(['?', '？', '؟']).map(|at| line.split_at(line.ceil_char_boundary(at + 1)))
        }
        Cut::Brackets => line.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')),
        Cut::Article if headings::starts_with_article(line) => at_space(2),
        Cut::Article | Cut::FirstSpace => at_space(1),
        _ => None,
    };
    two.map_or(vec![line], |(first, second)| vec![first, second])
}
