//! xd: plain text, either in sections under `##` headings or in parts set off by blank lines.

mod design;
mod inline;
mod sections;
mod write;

use std::collections::HashMap;

use sections::{Line, Sections};
use unicode_segmentation::UnicodeSegmentation;
pub use write::write;

use super::{Parsed, check_clue_count, html};
use crate::Error;
use crate::error::{Result, fail, quote};
use crate::puzzle::{Direction, Draft, Entry, Grid, Kind, Pos};

/// Reading markup takes many times a clue's size in memory.
const MAX_LINE: usize = 100_000;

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

/// A line such as `A1. Text ~ ANSWER`.
struct Clue<'a> {
    direction: Direction,
    label: &'a str,
    text: &'a str,
    answer: &'a str,
}

impl<'a> Clue<'a> {
    fn parse(line: &'a str) -> Option<Self> {
        let (name, rest) = line.split_once('.')?;
        let (group, label) = name.split_at_checked(1)?;
        let direction = match group {
            "A" | "a" => Direction::Across,
            "D" | "d" => Direction::Down,
            _ => Some(Direction::Other)
                .filter(|_| group.starts_with(|c: char| c.is_ascii_uppercase()))?,
        };
        let unanswered = rest.strip_suffix(" ~").map(|text| (text, ""));
        let (text, answer) = unanswered.or(rest.rsplit_once(" ~ ")).unwrap_or((rest, ""));
        let numbered = !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_digit());
        numbered.then_some(Self { direction, label, text, answer: answer.trim() })
    }
}

/// Metadata by lower-case key.
type Fields<'a> = HashMap<String, &'a str>;
/// The answers that a grid character stands for.
type Rebuses<'a> = HashMap<&'a str, Vec<&'a str>>;

pub fn read(text: &str) -> Result<Parsed> {
    let sections = Sections::new(text);
    let (mut fields, mut clues, mut warnings) = (Fields::new(), Vec::new(), Vec::new());
    for (number, line) in sections.filled("metadata") {
        match line.split_once(':').map(|(key, value)| (key.trim().to_lowercase(), value.trim())) {
            Some((_, "N/A" | "Not set")) => {}
            Some((key, value)) => drop(fields.insert(key, value)),
            None => warnings.push(format!(
                "line {number}: {} is not 'Key: value', and was ignored",
                quote(line)
            )),
        }
    }
    for (number, line) in sections.filled("clues") {
        let is_extra = line.split_once(" ^").is_some_and(|(name, _)| !name.contains([' ', '.']));
        match Clue::parse(line) {
            _ if line.len() > MAX_LINE => {
                return Err(Error::at_line(
                    number,
                    format!("the clue is longer than the limit of {MAX_LINE} bytes"),
                ));
            }
            Some(clue) => clues.push((number, clue)),
            None if is_extra => {}
            None => {
                return Err(Error::at_line(
                    number,
                    format!("{} is not a clue such as 'A1. Pet ~ CAT'", quote(line)),
                ));
            }
        }
    }
    check_clue_count(clues.len())?;

    // `.` is a block in one dialect and an unknown letter in the other. The clues tell which.
    let rows = sections.filled("grid");
    let mut best: Option<(usize, Draft)> = None;
    let has = |c: char| rows.iter().any(|(_, row)| row.contains(c));
    for dot_is_block in [!has('#'), has('#')].into_iter().take(if has('.') { 2 } else { 1 }) {
        let draft = Draft::numbered(grid(&sections, &fields, &clues, dot_is_block)?);
        let ids = index(&draft);
        let fits =
            |(_, clue): &&(usize, Clue)| ids.contains_key(&(clue.direction, clue.label.to_owned()));
        let fitting = if draft.grid.open().next().is_some() {
            1 + clues.iter().filter(fits).count()
        } else {
            0
        };
        if best.as_ref().is_none_or(|(most, _)| fitting > *most) {
            best = Some((fitting, draft));
        }
    }
    let Some((_, draft)) = best else { fail!(Malformed, "there is no grid") };
    let mut parsed = Parsed::new(draft);
    warnings.into_iter().for_each(|warning| parsed.warn(warning));
    attach(&clues, &fields, &mut parsed)?;

    let field = |key: &str| fields.get(key).copied().unwrap_or_default().to_owned();
    let meta = &mut parsed.draft.meta;
    (meta.title, meta.author, meta.editor) = (field("title"), field("author"), field("editor"));
    (meta.copyright, meta.publisher, meta.date) =
        (field("copyright"), field("publisher"), field("date"));
    let mut notes = vec![field("description"), field("notes"), sections.prose("notes")];
    notes.retain(|text| !text.is_empty());
    notes.dedup();
    meta.notes = notes.join("\n\n");
    Ok(parsed)
}

fn index(draft: &Draft) -> HashMap<(Direction, String), usize> {
    draft.entries.iter().enumerate().map(|(id, e)| ((e.direction, e.label.clone()), id)).collect()
}

/// Gives the entries their clues, and puts them in the file's order.
fn attach(clues: &[(usize, Clue)], fields: &Fields, parsed: &mut Parsed) -> Result<()> {
    let mut ids = index(&parsed.draft);
    let standard = std::mem::take(&mut parsed.draft.entries);
    let split =
        fields.get("splitcharacter").copied().filter(|split| !split.is_empty()).unwrap_or("|");
    for (number, clue) in clues {
        let id = ids.remove(&(clue.direction, clue.label.to_owned()));
        let mut entry = id.map_or_else(
            || Entry::new(clue.label, clue.direction, Vec::new()),
            |id| standard[id].clone(),
        );
        let spelled: Option<String> =
            entry.cells.iter().map(|&pos| parsed.draft.grid[pos].answer.as_deref()).collect();
        let letters = |text: &str| {
            text.replace(split, "").to_uppercase().replace(|c: char| !c.is_alphanumeric(), "")
        };
        let alternatives =
            entry.cells.iter().any(|&pos| !parsed.draft.grid[pos].alternatives.is_empty());
        let differs = |spelled: String| letters(&spelled) != letters(clue.answer) && !alternatives;
        if id.is_none() {
            parsed.warn(format_args!("line {number}: the clue {} matches no entry", entry.name()));
        } else if !clue.answer.is_empty() && spelled.is_some_and(differs) {
            parsed.warn(format_args!(
                "line {number}: the answer to {} differs from the grid, which was kept",
                entry.name()
            ));
        }
        entry.clue = Some(inline::read(clue.text));
        parsed.draft.entries.push(entry);
    }
    if !clues.is_empty() && !ids.is_empty() {
        parsed.warn(format_args!("{} entries have no clue; the file may be cut short", ids.len()));
    }
    Ok(())
}

fn rebuses<'a>(fields: &Fields<'a>) -> Result<Rebuses<'a>> {
    let mut rebuses = Rebuses::new();
    let items = fields.get("rebus").copied().unwrap_or_default().split_whitespace();
    let old_style = |item: &'a str| {
        item.split_terminator(move |c| c == ',' && item.contains(",") && item.len() > 3)
    };
    for item in items.flat_map(old_style) {
        let key = item.graphemes(true).next().unwrap_or_default();
        let Some(text) = item[key.len()..].strip_prefix('=') else { continue };
        if text.len() > 400 {
            fail!(Limit, "the rebus for {} is too long", quote(key));
        }
        let alternatives: Vec<&str> = text.split(['/', '|']).collect();
        rebuses.insert(key, if alternatives.contains(&"") { vec![text] } else { alternatives });
    }
    Ok(rebuses)
}

/// The characters of a section that is laid out like the grid.
fn characters<'a>(rows: &[Line<'a>], grid: &Grid, name: &str) -> Result<Vec<(Pos, &'a str)>> {
    if !rows.is_empty() && rows.len() != grid.height() {
        return Err(Error::at_line(
            rows[0].0,
            format!("{name} has {} rows, not {}", rows.len(), grid.height()),
        ));
    }
    let mut found = Vec::new();
    for (row, &(number, text)) in rows.iter().enumerate() {
        let count = text.graphemes(true).count();
        if count != grid.width() {
            return Err(Error::at_line(
                number,
                format!("this row of {name} has {count} cells, not {}", grid.width()),
            ));
        }
        found.extend(text.graphemes(true).enumerate().map(|(col, c)| (Pos::new(row, col), c)));
    }
    Ok(found)
}

fn grid(
    sections: &Sections,
    fields: &Fields,
    clues: &[(usize, Clue)],
    dot_is_block: bool,
) -> Result<Grid> {
    let rows = sections.filled("grid");
    let Some((_, first)) = rows.first() else { fail!(Malformed, "there is no grid") };
    let mut grid = Grid::new(first.graphemes(true).count(), rows.len())?;
    let rebuses = rebuses(fields)?;
    let special = fields.get("special").copied().unwrap_or_default().to_lowercase();
    let cells = characters(&rows, &grid, "the grid")?;
    // `?` is an unknown letter, unless there are few and the answers have it too.
    let asks = clues.iter().any(|(_, clue)| clue.answer.contains('?'))
        && 3 * cells.iter().filter(|&&(_, c)| c == "?").count() <= cells.len();
    for (pos, c) in cells {
        let cell = &mut grid[pos];
        match (rebuses.get(c), c) {
            (Some(answers), _) => {
                cell.answer = Some(answers[0].into());
                cell.alternatives = answers[1..].iter().map(|&text| text.into()).collect();
            }
            (_, "#" | "■" | "█") => cell.kind = Kind::Block,
            (_, "_") => cell.kind = Kind::Void,
            (_, ".") if dot_is_block => cell.kind = Kind::Block,
            (_, ".") => {}
            (_, "?") if !asks => {}
            _ => cell.answer = Some(c.into()),
        }
        if c.starts_with(char::is_lowercase) {
            cell.circled = special.starts_with("circle");
            cell.shade = special.starts_with("shade").then_some(html::GREY);
        }
    }
    for (pos, c) in characters(&sections.filled("start"), &grid, "the start grid")? {
        let text = rebuses.get(c).map_or(c, |answers| answers[0]);
        grid[pos].given = (!matches!(c, "." | "#" | "_")).then(|| text.to_owned());
    }
    design::apply(&sections.filled("design"), &mut grid)?;
    Ok(grid)
}
