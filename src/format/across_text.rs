//! Across Lite's text format: tags such as `<GRID>`, each above its lines.

use std::collections::HashMap;

use super::{Parsed, html, is_filler, set_rebus};
use crate::Error;
use crate::error::{Result, fail, quote};
use crate::puzzle::{Direction, Draft, Grid, Kind, Pos};

const TAGS: [&str; 9] =
    ["TITLE", "AUTHOR", "COPYRIGHT", "SIZE", "GRID", "REBUS", "ACROSS", "DOWN", "NOTEPAD"];

/// Each tag's trimmed lines, with their numbers.
struct Sections<'a>(HashMap<&'static str, Vec<(usize, &'a str)>>);

impl<'a> Sections<'a> {
    fn new(text: &'a str) -> Self {
        let mut sections: HashMap<_, Vec<_>> = HashMap::new();
        let mut current = "";
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            let name = line.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
            // A clue or a note can look like a tag, so each tag counts once.
            let tag =
                TAGS.into_iter().find(|tag| name.is_some_and(|n| n.eq_ignore_ascii_case(tag)));
            match tag.filter(|tag| current != "NOTEPAD" && !sections.contains_key(tag)) {
                Some(tag) => {
                    current = tag;
                    sections.insert(tag, Vec::new());
                }
                None => sections.entry(current).or_default().push((number, line)),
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

pub fn read(text: &str) -> Result<Parsed> {
    let sections = Sections::new(text);
    if let Some(tag) =
        ["SIZE", "GRID", "ACROSS", "DOWN"].iter().find(|tag| !sections.0.contains_key(*tag))
    {
        fail!(Truncated, "the <{tag}> section is missing; the file may be cut short");
    }
    let mut draft = Draft::numbered(grid(&sections)?);
    let rows = sections.text("GRID");
    draft.diagramless = rows.contains(':') && !rows.contains('.');
    if draft.diagramless {
        draft
            .grid
            .cells_mut()
            .iter_mut()
            .filter(|c| !c.is_open())
            .for_each(|c| c.kind = Kind::Block);
    }
    let field = |tag: &str| html::unstyled(&html::read_stray(&sections.text(tag)));
    (draft.meta.title, draft.meta.author) = (field("TITLE"), field("AUTHOR"));
    (draft.meta.copyright, draft.meta.notes) = (field("COPYRIGHT"), field("NOTEPAD"));
    for (tag, direction) in [("ACROSS", Direction::Across), ("DOWN", Direction::Down)] {
        let entries: Vec<_> =
            draft.entries.iter_mut().filter(|e| e.direction == direction).collect();
        // Blank lines are empty clues only when the count needs them.
        let (filled, all) = (sections.filled(tag), sections.all(tag));
        let blanks_fit = filled.len() < entries.len()
            && all.get(entries.len()..).is_some_and(|rest| rest.iter().all(|(_, l)| l.is_empty()))
            && (all.len() == entries.len() || !all[entries.len() - 1].1.is_empty());
        let clues = if blanks_fit { &all[..entries.len()] } else { &filled };
        if clues.len() != entries.len() {
            fail!(
                Malformed,
                "<{tag}> has {} clues, but the grid has {} such entries",
                clues.len(),
                entries.len()
            );
        }
        entries
            .into_iter()
            .zip(clues)
            .for_each(|(entry, &(_, clue))| entry.clue = Some(html::read_stray(clue).into()));
    }
    Ok(Parsed::new(draft))
}

fn grid(sections: &Sections) -> Result<Grid> {
    let Some(&(line, size)) = sections.filled("SIZE").first() else {
        fail!(Empty, "<SIZE> is empty")
    };
    let sides = size.split_once(['x', 'X']);
    let Some((Ok(width), Ok(height))) = sides.map(|(w, h)| (w.trim().parse(), h.trim().parse()))
    else {
        return Err(Error::at_line(line, format!("{} is not a size such as 15x15", quote(size))));
    };
    let mut grid = Grid::new(width, height).map_err(|cause| cause.on_line(line))?;

    let (mut rebuses, mut marked) = (HashMap::new(), false);
    for (line, text) in sections.filled("REBUS") {
        let mut chars = text.chars();
        match (chars.next(), chars.as_str().strip_prefix(':')) {
            _ if text.eq_ignore_ascii_case("MARK;") => marked = true,
            (Some(marker), Some(rest)) if rest.len() < 400 => {
                let (full, short) = rest.rsplit_once(':').unwrap_or((rest, ""));
                rebuses.insert(marker, (full, short.trim().chars().next()));
            }
            _ => return Err(Error::at_line(line, "a rebus is written like 1:STAR:S")),
        }
    }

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
                _ => cell.answer = (!withheld).then(|| c.into()),
            }
            cell.circled = marked && c.is_lowercase();
        }
    }
    Ok(grid)
}
