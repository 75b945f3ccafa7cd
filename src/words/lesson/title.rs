//! Finding what stands above a list's words: a title, and a header.

use super::headings::{self, Role};
use super::table::{Cut, Row, Table, is_error, word_count};

/// The rows that are looked through for a header.
const DEPTH: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct Top {
    /// How many rows are a title and the like.
    pub titles: usize,
    /// Whether the row after them is a header.
    pub header: bool,
    /// Those of these rows that could well be words instead.
    pub doubtful: Vec<usize>,
}

impl Top {
    pub fn rows(&self) -> usize {
        self.titles + usize::from(self.header)
    }
}

/// `header` is whether there is one, if that is known.
pub fn find(table: &Table, rows: &[Row], header: Option<bool>) -> Top {
    let stated = header.or(table.header);
    if table.cut == Cut::Literal || table.header == Some(false) && header != Some(true) {
        return Top::default();
    }
    for at in (0..rows.len().saturating_sub(1).min(DEPTH)).filter(|_| stated != Some(false)) {
        let evidence = header_evidence(&rows[at], &rows[at + 1..]);
        // A list of languages or of grammar's terms looks like one header after another.
        let is_like = |next: &Row| {
            next.filled() != rows[at].filled() && header_evidence(next, &[]) == Evidence::Named
        };
        if rows.len() > at + 2 && rows[at + 1..].iter().take(2).all(is_like) {
            break;
        }
        // A title may have a comma in it, and so look like a row of the list.
        let is_second =
            at == 1 && evidence == Evidence::Named && !is_plain_pair(&rows[0], table.cut);
        if evidence > Evidence::None
            && (is_second || (0..at).all(|above| may_be_title(rows, above)))
        {
            let is_doubtful = evidence == Evidence::Shape && stated.is_none();
            return Top {
                titles: at,
                header: true,
                doubtful: Vec::from_iter(is_doubtful.then_some(at)),
            };
        }
    }
    let mut top = titles(rows, table.cut.joiner().unwrap_or(" "), stated);
    top.header |= stated == Some(true) && top.titles < rows.len();
    top
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    None,
    /// It is written unlike the rows below it.
    Shape,
    /// Its words are those of headers.
    Named,
}

/// Whether a list has a header and nothing else.
pub fn is_only_header(rows: &[Row]) -> bool {
    matches!(rows, [only] if header_evidence(only, &[]) == Evidence::Named)
}

/// Whether a row is a space for a pupil's name, the date and the like.
fn is_form(row: &Row) -> bool {
    let text = row.text(" ");
    text.trim_end().ends_with("__")
        && text.split("__").all(|label| word_count(label.trim_matches(['_', ':', ' '])) < 2)
}

/// Whether a row heads some of the words, or is otherwise plainly not one of them.
pub fn is_section(row: &Row) -> bool {
    let fields = row.filled();
    let lead = fields[0];
    let has_colon = lead.ends_with(':')
        || row.whole.as_ref().is_some_and(|line| line.trim_end().ends_with(':'))
            && is_capitalised(lead);
    lead.starts_with('#') && lead.trim_start_matches('#').starts_with(' ')
        || fields.len() == 1
            && (has_colon || lead.contains(char::is_numeric) && headings::sounds_like_title(lead))
}

fn is_capitalised(text: &str) -> bool {
    text.trim_start().starts_with(char::is_uppercase)
}

fn is_plain_pair(row: &Row, cut: Cut) -> bool {
    cut != Cut::FirstSpace && row.filled().iter().all(|field| word_count(field) == 1)
}

fn may_be_title(rows: &[Row], at: usize) -> bool {
    let (fields, text) = (rows[at].filled(), rows[at].text(" "));
    let is_set_off = rows[at + 1].line > rows[at].line + 1
        && rows.get(at + 2).is_none_or(|row| row.line == rows[at + 1].line + 1 || at == 0);
    fields.len() == 1
        || is_set_off
        || headings::sounds_like_title(&text)
        || is_form(&rows[at])
        || fields[0].ends_with(':')
}

fn header_evidence(row: &Row, below: &[Row]) -> Evidence {
    let columns: Vec<usize> =
        (0..row.fields.len().min(64)).filter(|&at| !row.field(at).is_empty()).collect();
    let roles: Vec<Role> = columns.iter().filter_map(|&at| headings::role(row.field(at))).collect();
    let count = |role: Role| roles.iter().filter(|&&own| own == role).count();
    let most = |column: usize, test: &dyn Fn(&str) -> bool| {
        let cells = below.iter().map(|row| row.field(column)).filter(|cell| !cell.is_empty());
        let (all, passing) = (cells.clone().count(), cells.filter(|cell| test(cell)).count());
        passing > 0 && 5 * passing >= 4 * all
    };
    let stands_out = |&column: &usize| {
        let cell = row.field(column);
        is_capitalised(cell) && most(column, &|cell| cell.starts_with(char::is_lowercase))
            || !cell.contains(char::is_numeric)
                && most(column, &|cell| cell.starts_with(char::is_numeric))
            || cell == cell.to_uppercase()
                && cell.len() > 3
                && is_capitalised(cell)
                && most(column, &|cell| cell.contains(char::is_lowercase))
    };
    let capitalised = columns.iter().all(|&at| !row.field(at).starts_with(char::is_lowercase));
    let short = columns.iter().all(|&at| word_count(row.field(at)) <= 3);
    let single_words = columns
        .iter()
        .all(|&at| most(at, &|cell| word_count(cell) == 1 && !cell.contains(char::is_numeric)));
    // In a list of opposites, "question, answer" is one more pair.
    let is_pair =
        row.filled().iter().all(|cell| ["question", "answer"].contains(&&*cell.to_lowercase()))
            && single_words;
    let sides = count(Role::Answer).min(1) + count(Role::Clue).min(1) + count(Role::Language);
    let known = sides + count(Role::Topic);
    let standing_out = columns.iter().filter(|column| stands_out(column)).count();
    let is_single = |role: Role| {
        columns.iter().any(|&at| {
            headings::role(row.field(at)) == Some(role) && word_count(row.field(at)) == 1
        })
    };
    let names_both = sides >= 2 && (short || roles.len() >= 2);
    let all_known = sides == 1
        && roles.len() == columns.len()
        && (capitalised || count(Role::Other) > 0 && columns.len() > 2);
    let terse = columns.iter().all(|&at| word_count(row.field(at)) <= 2);
    let some_known = known >= 2 || known == 1 && standing_out > 0 && terse || is_single(Role::Clue);
    if columns.len() < 2 || is_form(row) || is_pair && standing_out == 0 {
        Evidence::None
    } else if names_both || all_known || short && capitalised && some_known {
        Evidence::Named
    } else if short && below.len() >= 2 && standing_out == columns.len() {
        Evidence::Shape
    } else {
        Evidence::None
    }
}

/// The top of a list that has no header of several cells to mark where its words start.
fn titles(rows: &[Row], joiner: &str, header: Option<bool>) -> Top {
    let mut top = Top::default();
    while let [first, rest @ ..] = &rows[top.titles..]
        && !rest.is_empty()
        && top.titles < 4
    {
        let fields = first.filled();
        let (lead, text) = (fields[0], first.text(joiner));
        let capital = is_capitalised(lead);
        let lower =
            rest.iter().filter(|row| row.filled()[0].starts_with(char::is_lowercase)).count();
        let odd_case = capital && 5 * lower >= 4 * rest.len();
        let gaps = rest.windows(2).filter(|pair| pair[1].line > pair[0].line + 1).count();
        let set_off = rest[0].line > first.line + 1 && 2 * gaps < rest.len();
        let lone = fields.len() == 1;
        let clued = 2 * rest.iter().filter(|row| row.filled().len() > 1).count() >= rest.len();
        let phrase = lead.contains(' ');
        let digits = text.contains(|c: char| c.is_ascii_digit());
        let wordy = headings::sounds_like_title(&text);

        let heads_words = headings::role(lead) == Some(Role::Answer) && word_count(lead) == 1;
        let is_set_apart = odd_case || top.titles > 0 || lead.contains(char::is_lowercase);
        if lone
            && !clued
            && header != Some(false)
            && (capital && heads_words && is_set_apart || header == Some(true) && !set_off)
        {
            top.header = true;
            break;
        }
        let sure = lead.starts_with('#') && !is_error(lead)
            || is_section(first)
            || is_form(first)
            || lead.eq_ignore_ascii_case("title") && joiner == ":"
            || lone
                && (digits && phrase && (clued || wordy || set_off)
                    || capital && (wordy || set_off))
            || lone && clued && (odd_case || phrase && (set_off || wordy))
            || phrase && lead.contains(|c: char| c.is_ascii_digit()) && wordy;
        let likely = lone && clued && capital
            || lone
                && odd_case
                && phrase
                && rest.iter().all(|row| word_count(row.filled()[0]) == 1)
            || !lone && odd_case && (set_off || wordy)
            || !lone && capital && wordy && (set_off || digits) && joiner == " ";
        let is_plainly_title = lead.starts_with('#') || lone && (clued || sure && set_off);
        if !sure && !likely || header == Some(false) && !is_plainly_title {
            break;
        }
        top.doubtful.extend((!sure).then_some(top.titles));
        top.titles += 1;
    }
    top
}
