//! A list as its owner sees it: lines, each with its look, and rows of cells.

use super::cloze::Cloze;
use super::found::names_in_markup;
use super::list_marks::{self, Stripper};
use super::markup;
use super::table::{MAX_COLUMNS, Row, check_length, check_width, is_error};
use super::traits::{MOST, NEARLY_ALL, has_words, is_sum, share};
use crate::error::Result;
use crate::text::is_wrapping;

/// The level of a line that is set in bold or between ornaments, below Markdown's six.
pub const MINOR_HEADING: usize = 7;
/// The most lines of settings above a Markdown page.
const MAX_FRONT_MATTER: usize = 30;
/// Lines between two rules are settings, and not a section of the list, if one has such a key.
const FRONT_MATTER_KEYS: &str =
    "title layout tags date author description permalink slug aliases created categories id";
/// The spaces that a tab counts for in an indent.
const TAB_WIDTH: usize = 4;
/// The indent that is given to a line which Markdown's ": " marks as a definition.
const DEFINITION_INDENT: usize = 2;
/// The fewest dashes or equals signs that underline a heading.
const MIN_UNDERLINE: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Style {
    #[default]
    Plain,
    /// It had a bullet or a number.
    Item,
    /// The row of a table.
    Row,
    /// The row of a table that its file marks as the header.
    HeaderRow,
    /// With its level, from 1.
    Heading(usize),
    /// A remark for whoever edits the file.
    Comment,
}

/// A line of text or a row of cells that is not blank.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub number: usize,
    /// Without its list mark and Markdown's marks. It is empty for a row.
    pub text: String,
    pub cells: Vec<String>,
    /// The emphasised pieces that it starts with, and the rest of it.
    pub bold_pieces: Vec<String>,
    /// Its text with all its emphasised words, if it has any.
    pub emphasised: Option<Box<Cloze>>,
    pub style: Style,
    pub indent: usize,
    /// Whether a blank line or a rule is above it.
    pub follows_gap: bool,
    /// The files that its Markdown or HTML shows as pictures.
    pub pictures: Vec<String>,
    /// Whether all of it is a link, as in a table of contents.
    pub is_link: bool,
}

impl Line {
    pub fn is_row(&self) -> bool {
        matches!(self.style, Style::Row | Style::HeaderRow)
    }

    pub fn is_heading(&self) -> bool {
        matches!(self.style, Style::Heading(_) | Style::Comment)
    }

    pub fn filled_cells(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| has_words(cell))
    }

    pub fn has_several_cells(&self) -> bool {
        self.filled_cells().nth(1).is_some()
    }

    /// All its text, for a title or a message.
    pub fn whole(&self) -> String {
        if self.is_row() {
            self.filled_cells().collect::<Vec<_>>().join(", ")
        } else {
            self.text.trim().into()
        }
    }
}

pub fn of_rows(rows: Vec<Row>) -> Result<Vec<Line>> {
    let mut lines: Vec<Line> = Vec::new();
    for row in rows.into_iter().filter(|row| !row.is_blank()) {
        row.fields.iter().try_for_each(|field| check_width(field, row.line))?;
        let row = Row { fields: with_sum_joined(row.fields), ..row };
        lines.push(Line {
            number: row.line,
            follows_gap: lines.last().is_some_and(|above| above.number + 1 < row.line),
            pictures: row.fields.iter().flat_map(|field| names_in_markup(field)).collect(),
            cells: row.fields,
            style: Style::Row,
            ..Line::default()
        });
    }
    Ok(lines)
}

/// Drops the rows that have only their number, where a table has more of those than it has words.
pub fn drop_unused_rows(lines: &mut Vec<Line>) {
    let mut last_number: Option<u32> = None;
    lines.retain(|line| {
        let number = line.cells.first().and_then(|cell| cell.trim_matches([' ', '.']).parse().ok());
        let counts_on =
            number.is_some() && number == last_number.and_then(|last| last.checked_add(1));
        let is_unused = counts_on && !line.has_several_cells();
        // A header comes before row 1.
        last_number = (is_unused || line.has_several_cells()).then(|| number.unwrap_or(0));
        !is_unused
    });
}

/// A sum may have a cell for each number and sign. Its two sides are then made one cell each.
fn with_sum_joined(mut cells: Vec<String>) -> Vec<String> {
    if let Some(equals) = cells.iter().position(|cell| cell.trim() == "=")
        && equals > 1
        && let sum = cells[..equals].join(" ")
        && is_sum(&sum)
    {
        // The cells are emptied and not removed, so that the result keeps its column.
        cells[..=equals].fill(String::new());
        cells[0] = sum;
    }
    cells
}

pub fn of_text(text: &str) -> Result<Vec<Line>> {
    of_text_and_rows(text, Vec::new())
}

/// The lines of a document, whose text has a blank line in the place of each of its tables' rows.
pub fn of_text_and_rows(text: &str, rows: Vec<Row>) -> Result<Vec<Line>> {
    let mut lines = typed_lines(text)?;
    lines.extend(of_rows(rows)?);
    lines.sort_by_key(|line| line.number);
    restyle_false_headings(&mut lines);
    Ok(lines)
}

fn typed_lines(text: &str) -> Result<Vec<Line>> {
    let worded = text.lines().filter(|line| has_words(line));
    check_length(worded.clone().count())?;
    let stripper = Stripper::new(worded);
    let front_matter = front_matter_length(text);
    let mut lines: Vec<Line> = Vec::new();
    let mut follows_gap = false;
    let mut is_in_table = false;
    let mut is_in_code = false;
    let skips_code = is_code_aside(text);
    for (number, raw) in (1..).zip(text.lines()) {
        check_width(raw, number)?;
        let raw = raw.trim_start_matches('\u{FEFF}');
        is_in_code ^= is_fence(raw);
        let is_rule = is_table_rule(raw);
        let is_table_row = raw.contains('|') && (is_in_table || is_edged(raw));
        is_in_table = is_rule || is_table_row;
        if is_blank(raw) {
            if !follows_gap && let Some(above) = lines.last_mut() {
                underline(above, raw);
            }
            follows_gap |= !is_rule;
            continue;
        }
        let mut line = if number < front_matter {
            front_matter_line(raw)
        } else if is_in_table {
            table_row(raw)
        } else {
            typed_line(raw, &stripper)
        };
        line.number = number;
        line.follows_gap = std::mem::take(&mut follows_gap);
        line.pictures = names_in_markup(raw);
        let is_example = is_in_code && skips_code;
        let is_only_picture = !line.pictures.is_empty() && !line.is_row() && !has_words(&line.text);
        if is_example || is_only_picture {
            line.style = Style::Comment;
        }
        lines.push(line);
    }
    Ok(lines)
}

/// Whether a line has nothing of the list in it.
fn is_blank(raw: &str) -> bool {
    // A quote by itself may close a field of CSV.
    let has_unpaired_quote = raw.matches('"').count() % 2 == 1;
    let is_needed = has_words(raw) || has_unpaired_quote;
    !is_needed || is_wrapping(raw)
}

fn is_fence(raw: &str) -> bool {
    raw.trim_start().starts_with("```") && raw.matches("```").count() == 1
}

/// Whether the lines between Markdown's fences are examples, rather than the list itself.
fn is_code_aside(text: &str) -> bool {
    let mut is_in_code = false;
    let is_code = |line: &str| {
        is_in_code ^= is_fence(line);
        is_in_code
    };
    share(text.lines().filter(|line| has_words(line) || is_fence(line)), is_code) < MOST
}

/// The lines of settings that start a Markdown page, with the `---` or `+++` on either side, or 0.
fn front_matter_length(text: &str) -> usize {
    let mut lines = text.lines().map(str::trim_end).take(MAX_FRONT_MATTER);
    match lines.next() {
        Some("---") => {}
        Some("+++") => return lines.position(|line| line == "+++").map_or(0, |length| length + 2),
        _ => return 0,
    }
    let is_setting = |line: &str| {
        let Some((key, value)) = line.split_once(':') else { return false };
        FRONT_MATTER_KEYS.split(' ').any(|it| it == key)
            || ["true", "false"].contains(&value.trim())
    };
    let length = lines.clone().position(|line| line == "---" || line == "...").unwrap_or(0);
    if lines.take(length).any(is_setting) { length + 2 } else { 0 }
}

fn front_matter_line(raw: &str) -> Line {
    let title = raw.strip_prefix("title:").map(|title| title.trim().trim_matches(['"', '\'']));
    let style = if title.is_some() { Style::Heading(1) } else { Style::Comment };
    Line { text: title.unwrap_or(raw).into(), style, ..Line::default() }
}

fn is_table_rule(raw: &str) -> bool {
    raw.contains('|') && raw.contains('-') && raw.chars().all(|c| "|-:+ \t".contains(c))
}

fn is_edged(raw: &str) -> bool {
    raw.trim().starts_with('|') && raw.trim().ends_with('|') && raw.matches('|').count() > 1
}

/// Takes note of a rule under a line, which makes it a header or a heading.
fn underline(above: &mut Line, rule: &str) {
    let rule = rule.trim();
    let starts_paragraph = above.style == Style::Plain && (above.follows_gap || above.number == 1);
    if is_table_rule(rule) && above.text.contains('|') {
        *above = Line { cells: table_row(&above.text).cells, text: String::new(), ..above.clone() };
        above.style = Style::HeaderRow;
    } else if is_table_rule(rule) && above.is_row() {
        above.style = Style::HeaderRow;
    } else if starts_paragraph
        && rule.len() >= MIN_UNDERLINE
        && let Some(level) = ['=', '-'].iter().position(|&mark| rule.chars().all(|c| c == mark))
    {
        above.style = Style::Heading(level + 1);
    }
}

fn table_row(raw: &str) -> Line {
    let inside = raw.trim().strip_prefix('|').unwrap_or(raw.trim());
    // A bar that belongs in a cell is escaped.
    let inside = inside.strip_suffix('|').unwrap_or(inside).replace("\\|", "¦");
    let cell = |cell: &str| markup::without_markdown(cell.trim()).replace('¦', "|");
    let cells = inside.split('|').take(MAX_COLUMNS).map(cell).collect();
    Line { cells, style: Style::Row, ..Line::default() }
}

fn typed_line(raw: &str, stripper: &Stripper) -> Line {
    let width = |c: char| if c == '\t' { TAB_WIDTH } else { 1 };
    let spaces: usize = raw.chars().take_while(|c| c.is_whitespace()).map(width).sum();
    // One space is a slip, not an indent.
    let mut indent = if spaces > 1 { spaces } else { 0 };
    let (mut style, mut text) = match heading(raw.trim_matches(' ')) {
        Some((style, text)) => (style, list_marks::unmarked(text)),
        None => (Style::Plain, raw),
    };
    if let Some(definition) = text.strip_prefix(": ").or(text.strip_prefix(":\t")) {
        text = definition;
        indent += DEFINITION_INDENT;
    } else if style == Style::Plain && list_marks::numbered_pieces(raw).len() < 2 {
        // Dropping the first of several marks on a line would hide that they are marks.
        text = stripper.strip(raw);
        if text.len() < raw.len() {
            style = Style::Item;
        }
    }
    let is_link = markup::is_only_link(text);
    let mut bold_pieces = markup::bold_pieces(text);
    let emphasised = markup::emphasised(text).map(Box::new);
    let mut text = markup::without_markdown(text).into_owned();
    if let Some(first) = bold_pieces.first_mut()
        && let Some(mark) = list_marks::marked(first)
    {
        *first = mark.rest.into();
        text = list_marks::unmarked(&text).into();
    }
    if style == Style::Plain && bold_pieces.len() == 1 {
        style = Style::Heading(MINOR_HEADING);
    }
    Line { text, bold_pieces, emphasised, style, indent, is_link, ..Line::default() }
}

/// The style and the text of a line that is marked as a heading or a comment.
fn heading(line: &str) -> Option<(Style, &str)> {
    let after_hashes = line.trim_start_matches('#');
    let level = line.len() - after_hashes.len();
    let is_error_cell = line.split([',', ';', '\t']).next().is_some_and(is_error);
    let is_column_or_rank = |c: char| c.is_numeric() || ",;|\t".contains(c);
    let ornaments = ['=', '-', '*', '~', '_'];
    let has_ornaments = ["== ", "===", "-- ", "---", "*** ", "~~~"]
        .iter()
        .any(|ornament| line.starts_with(ornament));
    // "# Pets" and "##Pets" are headings, but "#pets" is a comment.
    if level > 1 || (level == 1 && after_hashes.starts_with(' ')) {
        Some((Style::Heading(level), after_hashes.trim_end_matches([' ', '#']).trim_start()))
    } else if level == 1 && !after_hashes.starts_with(is_column_or_rank) && !is_error_cell {
        Some((Style::Comment, after_hashes))
    } else if let Some(comment) = line.strip_prefix("//").or(line.strip_prefix("<!--")) {
        Some((Style::Comment, comment.trim_end_matches("-->")))
    } else if has_ornaments {
        Some((Style::Heading(MINOR_HEADING), line.trim_matches(ornaments).trim()))
    } else {
        let inside = line.strip_prefix('[')?.strip_suffix(']')?;
        (!inside.contains(['[', ']'])).then_some((Style::Comment, inside))
    }
}

/// A mark that nearly every line has, as in a list of hashtags or of bold words, heads nothing.
fn restyle_false_headings(lines: &mut [Line]) {
    if share(&*lines, Line::is_heading) < NEARLY_ALL {
        return;
    }
    for style in (1..=MINOR_HEADING).map(Style::Heading).chain([Style::Comment]) {
        if share(&*lines, |line| line.style == style) > MOST {
            for line in lines.iter_mut().filter(|line| line.style == style) {
                line.style = Style::Item;
            }
        }
    }
}
