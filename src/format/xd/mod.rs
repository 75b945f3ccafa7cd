//! xd: plain text, either in sections under `##` headings or in parts set off by blank lines.

mod clue;
mod design;
mod entries;
mod grid;
mod inline;
mod rows;
mod sections;
mod write;

use std::collections::{HashMap, HashSet};

use clue::{Clue, letters, split_answer};
use grid::Legend;
use inline::Dialect;
use sections::{Line, Sections};
pub use write::write;

use super::{Parsed, check_clue_count};
use crate::Error;
use crate::error::{Result, fail, fault, quote};
use crate::notice::{Code, Notice, argument};
use crate::puzzle::Draft;

/// Reading markup takes many times a line's size in memory.
const MAX_LINE: usize = 100_000;
/// The headers that are read. The rest are kept as they are.
const HEADERS: &str = "title author editor copyright publisher date description notes rebus special splitcharacter form";
const SECTIONS: [&str; 6] = ["metadata", "grid", "clues", "notes", "start", "design"];

pub fn recognises(text: &str) -> bool {
    let sections = Sections::new(text);
    let grid = sections.filled("grid");
    let is_row = |(_, row): &Line| !row.contains([' ', '\t']);
    let has_field = sections.filled("metadata").iter().any(|(_, line)| line.contains(':'))
        && !super::clues::recognises(text);
    sections.headed && sections.has("grid")
        || text.lines().any(|line| {
            line.trim_start().starts_with(['A', 'D']) && Clue::parse(line.trim()).is_some()
        })
        || !sections.headed && has_field && !grid.is_empty() && grid.iter().all(is_row)
}

/// The headers: those that are read, by their names in lower case, and the others.
#[derive(Default)]
struct Headers<'a> {
    known: HashMap<String, &'a str>,
    others: Vec<(String, String)>,
    faults: Vec<Notice>,
}

impl<'a> Headers<'a> {
    fn new(lines: &[Line<'a>]) -> Self {
        let mut headers = Self::default();
        for &(number, line) in lines {
            match line.split_once(':').map(|(key, value)| (key.trim(), value.trim())) {
                Some((_, "N/A" | "Not set" | "")) => {}
                Some((key, value))
                    if HEADERS.split(' ').any(|known| key.eq_ignore_ascii_case(known)) =>
                {
                    headers.known.insert(key.to_lowercase(), value);
                }
                Some((key, value)) => headers.others.push((key.into(), value.into())),
                None => {
                    headers.faults.push(Code::NotAHeader { text: argument(line) }.on_line(number))
                }
            }
        }
        headers
    }

    fn get(&self, key: &str) -> &'a str {
        self.known.get(key).copied().unwrap_or_default()
    }
}

/// The name in a line such as `A1 ^Hint: text`.
fn extra(line: &str) -> Option<&str> {
    let (_, rest) = line.split_once(" ^").filter(|(clue, _)| !clue.contains([' ', '.']))?;
    rest.split(':').next()
}

fn clues<'a>(lines: &[Line<'a>]) -> Result<Vec<(usize, Clue<'a>)>> {
    let mut clues = Vec::new();
    for &(number, line) in lines.iter().filter(|(_, line)| extra(line).is_none()) {
        let Some(clue) = Clue::parse(line) else {
            let cause = format!("{} is not a clue such as 'A1. Pet ~ CAT'", quote(line));
            return Err(Error::at_line(number, cause));
        };
        clues.push((number, clue));
    }
    check_clue_count(clues.len())?;
    Ok(clues)
}

/// The numbered grid. `.` is a block in one dialect and an unknown letter in the other, and the
/// clues tell which.
fn numbered(sections: &Sections, headers: &Headers, clues: &[(usize, Clue)]) -> Result<Parsed> {
    let rows = sections.filled("grid");
    let has = |c: char| rows.iter().any(|(_, row)| row.contains(c));
    let asks = !sections.headed
        && clues.iter().any(|(_, clue)| clue.answer.is_some_and(|a| a.contains('?')));
    let mut legend = Legend::new(headers.get("rebus"), headers.get("special"), asks)?;
    let mut best: Option<(usize, Parsed)> = None;
    for dot_is_block in [!has('#'), has('#')].into_iter().take(if has('.') { 2 } else { 1 }) {
        legend.dot_is_block = dot_is_block;
        let mut parsed = Parsed::new(Draft::numbered(grid::read(sections, &legend)?));
        let (placed, sized) = entries::fit(clues, &parsed.draft);
        if dot_is_block && has('.') && !sized {
            parsed.warn(Code::DotsReadAsBlocks);
        }
        let merit = if parsed.draft.grid.open().next().is_some() { 1 + placed } else { 0 };
        if best.as_ref().is_none_or(|(most, _)| merit > *most) {
            best = Some((merit, parsed));
        }
    }
    let Some((_, parsed)) = best else { fail!(Malformed, "there is no grid") };
    Ok(parsed)
}

/// The notes, less the answer of any clue that has strayed among them.
fn notes(sections: &Sections, draft: &Draft) -> String {
    let spelled =
        draft.entries.iter().filter_map(|entry| draft.grid.spell(&entry.cells, entry.direction));
    let answers: HashSet<String> = spelled.map(|answer| letters(&answer)).collect();
    let tidy = |(_, mut line): Line| {
        while let Some((text, _)) =
            split_answer(line).filter(|(_, last)| answers.contains(&letters(last)))
        {
            line = text;
        }
        Dialect::Literal.read_plain(line)
    };
    sections.all("notes").map(tidy).collect::<Vec<_>>().join("\n").trim().to_owned()
}

pub fn read(text: &str) -> Result<Parsed> {
    if let Some(index) = text.lines().position(|line| line.len() > MAX_LINE) {
        return Err(
            fault!(Limit, "it is longer than the limit of {MAX_LINE} bytes").on_line(index + 1)
        );
    }
    let sections = Sections::new(text);
    let (headers, lines) = (Headers::new(&sections.filled("metadata")), sections.filled("clues"));
    let clues = clues(&lines)?;
    let mut parsed = numbered(&sections, &headers, &clues)?;
    headers.faults.iter().for_each(|fault| parsed.warn(fault.clone()));
    let notes = notes(&sections, &parsed.draft);
    let split = Some(headers.get("splitcharacter")).filter(|split| !split.is_empty());
    entries::attach(&clues, split.unwrap_or("|"), Dialect::of_clues(text), &mut parsed);

    if text.lines().any(inline::has_picture) {
        parsed.warn_of_pictures(Code::PicturesInClues);
    }
    for name in lines.iter().filter_map(|(_, line)| extra(line)) {
        parsed.draft.leave_out(format_args!("clues' {}", quote(name)));
    }
    for name in sections.names().into_iter().filter(|name| !SECTIONS.contains(name)) {
        parsed.draft.leave_out(format_args!("the section {}", quote(name)));
    }
    let field = |key: &str| Dialect::Literal.read_plain(headers.get(key));
    let meta = &mut parsed.draft.meta;
    (meta.title, meta.author, meta.editor) = (field("title"), field("author"), field("editor"));
    (meta.copyright, meta.publisher, meta.date) =
        (field("copyright"), field("publisher"), field("date"));
    let mut notes = vec![field("description"), field("notes"), notes];
    notes.retain(|text| !text.is_empty());
    notes.dedup();
    meta.notes = notes.join("\n\n");
    parsed.draft.headers = headers.others;
    Ok(parsed)
}
