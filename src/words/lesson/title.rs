//! Finding what stands above a list's words: a title, and a header.

use super::header::{self, Evidence, is_nearly_all};
use super::headings::{self, Role};
use super::table::{Cut, Row, Table, is_error, word_count};

/// The rows that are looked through for a header. A worksheet has only a few lines above its list.
const MAX_HEADER_DEPTH: usize = 10;
/// The most rows that are taken for titles where no header confirms it, as each could be a word.
const MAX_TITLES: usize = 4;

/// The rows above a list's words.
#[derive(Clone, Debug, Default)]
pub struct Preamble {
    /// How many rows are a title and the like.
    pub titles: usize,
    /// Whether the row after them is a header.
    pub has_header: bool,
    /// Those of these rows that could well be words instead.
    pub doubtful: Vec<usize>,
}

impl Preamble {
    pub fn row_count(&self) -> usize {
        self.titles + usize::from(self.has_header)
    }
}

/// Whether a list has a header, by its owner's word or else its file's.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stated {
    Header,
    NoHeader,
    Nothing,
}

/// `chosen_header` is whether the owner says that there is one.
pub fn find(table: &Table, rows: &[Row], chosen_header: Option<bool>) -> Preamble {
    let is_only_words = table.header == Some(false) && chosen_header != Some(true);
    if table.cut == Cut::Literal || is_only_words {
        return Preamble::default();
    }
    let stated = match chosen_header.or(table.header) {
        Some(true) => Stated::Header,
        Some(false) => Stated::NoHeader,
        None => Stated::Nothing,
    };
    if stated != Stated::NoHeader
        && let Some(preamble) = down_to_header(rows, table.cut, stated)
    {
        return preamble;
    }
    let mut preamble = titles(rows, table.cut.joiner().unwrap_or(" "), stated);
    preamble.has_header |= stated == Stated::Header && preamble.titles < rows.len();
    preamble
}

/// Whether a list has a header and nothing else.
pub fn is_only_header(rows: &[Row]) -> bool {
    matches!(rows, [only] if header::is_named(only))
}

/// Whether a row heads some of the words, or is otherwise plainly not one of them.
pub fn is_section(row: &Row) -> bool {
    let fields = row.filled();
    let lead = fields[0];
    let is_markdown_heading =
        lead.starts_with('#') && lead.trim_start_matches('#').starts_with(' ');
    let line_ends_with_colon =
        row.whole.as_ref().is_some_and(|line| line.trim_end().ends_with(':'));
    let has_colon =
        lead.ends_with(':') || line_ends_with_colon && lead.starts_with(char::is_uppercase);
    let is_numbered_title = || lead.contains(char::is_numeric) && headings::sounds_like_title(lead);
    is_markdown_heading || fields.len() == 1 && (has_colon || is_numbered_title())
}

/// The rows down to a header of several cells, if there is one with only titles above it.
fn down_to_header(rows: &[Row], cut: Cut, stated: Stated) -> Option<Preamble> {
    for index in 0..rows.len().saturating_sub(1).min(MAX_HEADER_DEPTH) {
        let row = &rows[index];
        let below = &rows[index + 1..];
        // A list of languages or of grammar's terms looks like one header after another.
        let is_another_header =
            |next: &Row| next.filled() != row.filled() && header::is_named(next);
        if below.get(..2).is_some_and(|next_two| next_two.iter().all(is_another_header)) {
            return None;
        }
        let evidence = header::evidence(row, below);
        if evidence == Evidence::None {
            continue;
        }
        // A title may have a comma in it, and so look like a row of the list.
        let is_under_cut_title =
            index == 1 && evidence == Evidence::Named && !is_plain_pair(&rows[0], cut);
        if is_under_cut_title || (0..index).all(|above| may_be_title(rows, above)) {
            let is_doubtful = evidence == Evidence::Shape && stated == Stated::Nothing;
            let doubtful = if is_doubtful { vec![index] } else { Vec::new() };
            return Some(Preamble { titles: index, has_header: true, doubtful });
        }
    }
    None
}

fn is_plain_pair(row: &Row, cut: Cut) -> bool {
    cut != Cut::FirstSpace && row.filled().iter().all(|field| word_count(field) == 1)
}

fn has_gap_between(above: &Row, below: &Row) -> bool {
    below.line > above.line + 1
}

/// Whether a row above a header could be a title.
fn may_be_title(rows: &[Row], index: usize) -> bool {
    let row = &rows[index];
    let next = &rows[index + 1];
    let fields = row.filled();
    // A blank line says nothing in a list that has one after every row.
    let is_set_off = has_gap_between(row, next)
        && (index == 0 || rows.get(index + 2).is_none_or(|after| after.line == next.line + 1));
    fields.len() == 1
        || is_set_off
        || headings::sounds_like_title(&row.text(" "))
        || row.is_form()
        || fields[0].ends_with(':')
}

/// The top of a list that has no header of several cells to mark where its words start.
fn titles(rows: &[Row], joiner: &str, stated: Stated) -> Preamble {
    let mut preamble = Preamble::default();
    while let [row, below @ ..] = &rows[preamble.titles..]
        && !below.is_empty()
        && preamble.titles < MAX_TITLES
    {
        let top = TopRow::new(row, below, joiner);
        if top.heads_single_column(stated, preamble.titles) {
            preamble.has_header = true;
            break;
        }
        let is_sure = top.is_surely_title();
        // An owner who says that there is no header wants the first row kept if it could be a word.
        let cannot_be_word = top.lead.starts_with('#')
            || top.is_lone && (top.is_above_clues || is_sure && top.is_set_off);
        if !is_sure && !top.is_likely_title() || stated == Stated::NoHeader && !cannot_be_word {
            break;
        }
        if !is_sure {
            preamble.doubtful.push(preamble.titles);
        }
        preamble.titles += 1;
    }
    preamble
}

/// The features that tell a title from the first word of a list.
struct TopRow<'a> {
    row: &'a Row,
    below: &'a [Row],
    joiner: &'a str,
    /// Its first field that is filled.
    lead: &'a str,
    /// It has only that field.
    is_lone: bool,
    is_phrase: bool,
    is_capitalised: bool,
    /// It has a capital, and nearly no row below has.
    has_odd_case: bool,
    has_digits: bool,
    /// It has words such as "week" or "unit".
    has_title_words: bool,
    /// A blank line follows it, as none follows most rows.
    is_set_off: bool,
    /// At least half the rows below have a clue.
    is_above_clues: bool,
}

impl<'a> TopRow<'a> {
    fn new(row: &'a Row, below: &'a [Row], joiner: &'a str) -> Self {
        let fields = row.filled();
        let lead = fields[0];
        let text = row.text(joiner);
        let is_capitalised = lead.starts_with(char::is_uppercase);
        let in_lower_case =
            below.iter().filter(|row| row.filled()[0].starts_with(char::is_lowercase)).count();
        let gaps = below.windows(2).filter(|pair| has_gap_between(&pair[0], &pair[1])).count();
        let clued = below.iter().filter(|row| row.has_several_fields()).count();
        Self {
            row,
            below,
            joiner,
            lead,
            is_lone: fields.len() == 1,
            is_phrase: lead.contains(' '),
            is_capitalised,
            has_odd_case: is_capitalised && is_nearly_all(in_lower_case, below.len()),
            has_digits: text.contains(|c: char| c.is_ascii_digit()),
            has_title_words: headings::sounds_like_title(&text),
            is_set_off: has_gap_between(row, &below[0]) && 2 * gaps < below.len(),
            is_above_clues: 2 * clued >= below.len(),
        }
    }

    /// Whether it is the header, such as "Words", of a list that has no clues.
    fn heads_single_column(&self, stated: Stated, titles_above: usize) -> bool {
        if !self.is_lone || self.is_above_clues || stated == Stated::NoHeader {
            return false;
        }
        let names_answers = self.is_capitalised
            && headings::role(self.lead) == Some(Role::Answer)
            && word_count(self.lead) == 1;
        // In a list that is all in capitals, WORD may be one of the words.
        let is_set_apart =
            self.has_odd_case || titles_above > 0 || self.lead.contains(char::is_lowercase);
        names_answers && is_set_apart || stated == Stated::Header && !self.is_set_off
    }

    fn is_surely_title(&self) -> bool {
        let is_marked = self.lead.starts_with('#') && !is_error(self.lead)
            || self.lead.eq_ignore_ascii_case("title") && self.joiner == ":";
        // "Week 5" is a title whatever follows it on its line.
        let leads_with_numbered_title = self.is_phrase
            && self.has_title_words
            && self.lead.contains(|c: char| c.is_ascii_digit());
        is_marked
            || is_section(self.row)
            || self.row.is_form()
            || leads_with_numbered_title
            || self.is_lone && self.has_two_signs_of_title()
    }

    /// Any one sign could belong to a word, such as a name or one whose clue is missing.
    fn has_two_signs_of_title(&self) -> bool {
        let is_announced = self.has_title_words || self.is_set_off;
        let is_numbered_phrase = self.has_digits && self.is_phrase;
        is_numbered_phrase && (self.is_above_clues || is_announced)
            || self.is_capitalised && is_announced
            || self.is_above_clues && (self.has_odd_case || self.is_phrase && is_announced)
    }

    fn is_likely_title(&self) -> bool {
        if self.is_lone {
            let is_above_single_words =
                self.below.iter().all(|row| word_count(row.filled()[0]) == 1);
            self.is_above_clues && self.is_capitalised
                || self.has_odd_case && self.is_phrase && is_above_single_words
        } else {
            // A cut at spaces parts a title just as it does the words.
            let is_title_cut_at_space = self.joiner == " "
                && self.is_capitalised
                && self.has_title_words
                && (self.is_set_off || self.has_digits);
            self.has_odd_case && (self.is_set_off || self.has_title_words) || is_title_cut_at_space
        }
    }
}
