//! Across Lite's text format: tags such as `<GRID>`, each above its lines.

use std::collections::HashMap;

use super::{MAX_REBUS_BYTES, ParsedPuzzle, html, is_filler, set_rebus};
use crate::Error;
use crate::error::{Result, fail, quote};
use crate::puzzle::{Direction, Draft, Grid, Kind, Pos};

const TAGS: [&str; 9] =
    ["TITLE", "AUTHOR", "COPYRIGHT", "SIZE", "GRID", "REBUS", "ACROSS", "DOWN", "NOTEPAD"];

/// Each tag's trimmed lines, with their numbers.
struct TaggedLines<'a>(HashMap<&'static str, Vec<(usize, &'a str)>>);

impl<'a> TaggedLines<'a> {
    fn new(text: &'a str) -> Self {
        let mut sections: HashMap<_, Vec<_>> = HashMap::new();
        let mut current = "";
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            let name = line.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
            // A clue or a note can look like a tag, so each tag counts once.
            let tag =
                TAGS.into_iter().find(|tag| name.is_some_and(|n| n.eq_ignore_ascii_case(tag)));
            if let Some(tag) = tag
                && current != "NOTEPAD"
                && !sections.contains_key(tag)
            {
                current = tag;
                sections.insert(tag, Vec::new());
            } else {
                sections.entry(current).or_default().push((number, line));
            }
        }
        Self(sections)
    }

    fn all(&self, tag: &str) -> &[(usize, &'a str)] {
        self.0.get(tag).map_or(&[], Vec::as_slice)
    }

    fn filled(&self, tag: &str) -> Vec<(usize, &'a str)> {
        self.all(tag).iter().copied().filter(|(_, line)| !line.is_empty()).collect()
    }

    fn text(&self, tag: &str) -> String {
        self.all(tag).iter().map(|&(_, line)| line).collect::<Vec<_>>().join("\n")
    }
}

pub fn read(text: &str) -> Result<ParsedPuzzle> {
    let sections = TaggedLines::new(text);
    if let Some(tag) =
        ["SIZE", "GRID", "ACROSS", "DOWN"].iter().find(|tag| !sections.0.contains_key(*tag))
    {
        fail!(Truncated, "the <{tag}> section is missing; the file may be cut short");
    }
    let mut draft = Draft::numbered(grid(&sections)?);
    let rows = sections.text("GRID");
    draft.diagramless = rows.contains(':') && !rows.contains('.');
    if draft.diagramless {
        for cell in draft.grid.cells_mut().iter_mut().filter(|cell| !cell.is_open()) {
            cell.kind = Kind::Block;
        }
    }
    let field = |tag: &str| html::unstyled(&html::read_stray(&sections.text(tag)));
    draft.meta.title = field("TITLE");
    draft.meta.author = field("AUTHOR");
    draft.meta.copyright = field("COPYRIGHT");
    draft.meta.notes = field("NOTEPAD");
    for (tag, direction) in [("ACROSS", Direction::Across), ("DOWN", Direction::Down)] {
        let entries: Vec<_> =
            draft.entries.iter_mut().filter(|e| e.direction == direction).collect();
        let clues = clue_lines(&sections, tag, entries.len())?;
        for (entry, (_, clue)) in entries.into_iter().zip(clues) {
            entry.clue = Some(html::read_stray(clue).into());
        }
    }
    Ok(ParsedPuzzle::new(draft))
}

/// The lines of `count` clues. Blank lines are empty clues only when the count needs them.
fn clue_lines<'a>(
    sections: &TaggedLines<'a>,
    tag: &str,
    count: usize,
) -> Result<Vec<(usize, &'a str)>> {
    let filled = sections.filled(tag);
    if filled.len() == count {
        return Ok(filled);
    }
    let is_blank = |(_, line): &(usize, &str)| line.is_empty();
    if let Some((clues, rest)) = sections.all(tag).split_at_checked(count)
        && rest.iter().all(is_blank)
        && (rest.is_empty() || !clues.last().is_some_and(is_blank))
    {
        return Ok(clues.to_vec());
    }
    fail!(Malformed, "<{tag}> has {} clues, but the grid has {count} such entries", filled.len())
}

/// What the `<REBUS>` section says of the grid's characters.
#[derive(Default)]
struct RebusKey<'a> {
    /// The text that each character stands for, and the letter that may be typed for it.
    rebuses: HashMap<char, (&'a str, Option<char>)>,
    circles_lower_case: bool,
}

impl<'a> RebusKey<'a> {
    fn read(sections: &TaggedLines<'a>) -> Result<Self> {
        let mut key = Self::default();
        for (line, text) in sections.filled("REBUS") {
            let mut chars = text.chars();
            if text.eq_ignore_ascii_case("MARK;") {
                key.circles_lower_case = true;
            } else if let Some(marker) = chars.next()
                && let Some(rest) = chars.as_str().strip_prefix(':')
                && rest.len() < MAX_REBUS_BYTES
            {
                let (full, short) = rest.rsplit_once(':').unwrap_or((rest, ""));
                key.rebuses.insert(marker, (full, short.trim().chars().next()));
            } else {
                return Err(Error::at_line(line, "a rebus is written like 1:STAR:S"));
            }
        }
        Ok(key)
    }
}

fn grid(sections: &TaggedLines) -> Result<Grid> {
    let Some(&(line, size)) = sections.filled("SIZE").first() else {
        fail!(Empty, "<SIZE> is empty")
    };
    let sides = size.split_once(['x', 'X']);
    let Some((Ok(width), Ok(height))) = sides.map(|(w, h)| (w.trim().parse(), h.trim().parse()))
    else {
        return Err(Error::at_line(line, format!("{} is not a size such as 15x15", quote(size))));
    };
    let mut grid = Grid::new(width, height).map_err(|cause| cause.on_line(line))?;
    let RebusKey { rebuses, circles_lower_case } = RebusKey::read(sections)?;

    let rows = sections.filled("GRID");
    if rows.len() != height {
        fail!(Malformed, "<GRID> has {} rows, but <SIZE> says {height}", rows.len());
    }
    let mut letters: Vec<u8> = rows.iter().flat_map(|(_, row)| row.bytes()).collect();
    letters.retain(|byte| !b".:".contains(byte));
    let withheld = rebuses.is_empty() && is_filler(&letters.to_ascii_uppercase());
    for (row, (line, text)) in rows.into_iter().enumerate() {
        let count = text.chars().count();
        if count != width {
            return Err(Error::at_line(line, format!("the row has {count} cells, not {width}")));
        }
        for (col, c) in text.chars().enumerate() {
            let cell = &mut grid[Pos::new(row, col)];
            match (c, rebuses.get(&c)) {
                ('.', _) => cell.kind = Kind::Block,
                (':', _) => cell.kind = Kind::Void,
                (_, Some(&(full, short))) => set_rebus(cell, full, short),
                _ if withheld => {}
                _ => cell.answer = Some(c.into()),
            }
            cell.circled = circles_lower_case && c.is_lowercase();
        }
    }
    Ok(grid)
}
