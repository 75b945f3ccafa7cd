//! Reading a .puz, with the faults that real ones have.

use std::collections::HashMap;

use super::*;
use crate::error::{Result, fail};
use crate::format::{MAX_REBUS_BYTES, ParsedPuzzle, html, is_filler, set_rebus};
use crate::notice::{Code, argument};
use crate::puzzle::{Draft, Grid, Kind, Lock, Pos};
use crate::solve::Square;
use crate::text::decode_field;

const KNOWN_SECTIONS: [&[u8]; 5] = [b"GRBS", b"RTBL", b"LTIM", b"GEXT", b"RUSR"];
/// A section starts with four bytes of name, two of length and two of checksum.
const SECTION_HEAD: usize = 8;
/// Unknown sections are kept to be written again, but only while a file has fewer than this.
const MAX_SECTIONS: usize = 100;

/// The bytes not yet read.
struct Unread<'a>(&'a [u8]);

impl<'a> Unread<'a> {
    fn take(&mut self, count: usize, what: &str) -> Result<&'a [u8]> {
        let Some(taken) = self.0.split_off(..count) else {
            fail!(Truncated, "the file is cut short in {what}")
        };
        Ok(taken)
    }

    fn string(&mut self, what: &str) -> Result<&'a [u8]> {
        let length = memchr::memchr(0, self.0).unwrap_or(self.0.len());
        Ok(&self.take(length + 1, what)?[..length])
    }
}

fn u16_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// `bytes` starts at the header.
pub fn read(bytes: &[u8]) -> Result<ParsedPuzzle> {
    let mut rest = Unread(bytes);
    let header = rest.take(HEADER, "its header")?;
    let mut grid = Grid::new(header[SIZE].into(), header[SIZE + 1].into())?;
    let solution = rest.take(grid.len(), "the solution")?;
    let state = rest.take(grid.len(), "the player's grid")?;
    let diagramless = u16_at(header, TYPE) == DIAGRAMLESS;
    for (cell, &byte) in grid.cells_mut().iter_mut().zip(solution) {
        match byte {
            b':' if !diagramless => cell.kind = Kind::Void,
            b'.' | b':' => cell.kind = Kind::Block,
            _ => cell.answer = Some(decode_field(&[byte]).into_owned()),
        }
    }
    let mut parsed = ParsedPuzzle::new(Draft { diagramless, ..Draft::numbered(grid) });

    let strings = read_strings(&mut rest, header, solution, state, &mut parsed)?;
    set_texts(&strings, &mut parsed);
    let sections = sections(rest, &mut parsed)?;
    let rebuses = rebuses(&sections, &mut parsed)?;
    read_progress(state, &sections, &mut parsed);
    settle_solution(header, solution, rebuses, &mut parsed);
    Ok(parsed)
}

/// The title, author, copyright, clues and notes, which are compared with the checksums.
fn read_strings<'a>(
    rest: &mut Unread<'a>,
    header: &[u8],
    solution: &[u8],
    state: &[u8],
    parsed: &mut ParsedPuzzle,
) -> Result<Vec<&'a [u8]>> {
    let needed = parsed.draft.entries.len();
    let stated = u16_at(header, CLUE_COUNT);
    // Some programs write the count with its bytes swapped.
    let count = if usize::from(stated.swap_bytes()) == needed { needed } else { stated.into() };
    if count < needed {
        fail!(Malformed, "the grid has {needed} entries, but the file has only {count} clues");
    }
    let mut strings = Vec::new();
    for _ in 0..STRINGS_BEFORE_CLUES {
        strings.push(rest.string("its title or author")?);
    }
    for _ in 0..count {
        strings.push(rest.string("the clues")?);
    }
    let notes_are_ended = rest.0.contains(&0);
    let notes =
        if notes_are_ended { rest.string("the notes")? } else { std::mem::take(&mut rest.0) };
    strings.push(notes);
    if signature(header, solution, state, &strings) != header[..VERSION] {
        if !notes_are_ended && !notes.trim_ascii().is_empty() {
            fail!(Truncated, "the file is cut short in the notes");
        }
        parsed.warn(Code::StaleChecksums);
    }
    if count > needed {
        parsed.warn(Code::SurplusClues { count: count - needed });
    }
    Ok(strings)
}

fn set_texts(strings: &[&[u8]], parsed: &mut ParsedPuzzle) {
    if strings.iter().any(|string| html::has_picture(&decode_field(string))) {
        parsed.warn_of_pictures(Code::PicturesInClues);
    }
    let spans = |index: usize| html::read_stray(&decode_field(strings[index]));
    let text = |index: usize| html::unstyled(&spans(index));
    let Draft { meta, entries, .. } = &mut parsed.draft;
    meta.title = text(0);
    meta.author = text(1);
    meta.copyright = text(2);
    meta.notes = text(strings.len() - 1);
    let mut in_order: Vec<_> = entries.iter_mut().collect();
    in_order.sort_by_key(|entry| (entry.cells[0], entry.direction));
    for (index, entry) in in_order.into_iter().enumerate() {
        entry.clue = Some(spans(STRINGS_BEFORE_CLUES + index).into());
    }
}

/// The data of each section, by its name.
type SectionData<'a> = HashMap<&'a [u8], &'a [u8]>;

fn section<'a>(sections: &SectionData<'a>, name: &[u8]) -> &'a [u8] {
    sections.get(name).copied().unwrap_or_default()
}

fn sections<'a>(mut rest: Unread<'a>, parsed: &mut ParsedPuzzle) -> Result<SectionData<'a>> {
    let mut sections = SectionData::new();
    loop {
        let name = &rest.0[..rest.0.len().min(4)];
        let known = !name.is_empty() && KNOWN_SECTIONS.iter().any(|known| known.starts_with(name));
        let whole = rest.0.len() >= SECTION_HEAD
            && rest.0.len() >= SECTION_HEAD + usize::from(u16_at(rest.0, 4));
        if !(known || whole && name.iter().all(u8::is_ascii_alphanumeric)) {
            // Stray bytes, such as a line end, may follow the last section.
            return Ok(sections);
        }
        let what = format!("its {} section", decode_field(name));
        let head = rest.take(SECTION_HEAD, &what)?;
        let data = rest.take(u16_at(head, 4).into(), &what)?;
        rest.0.split_off_first();
        let by_cell = matches!(name, b"GRBS" | b"GEXT");
        if by_cell && data.len() != parsed.draft.grid.len() {
            parsed.warn(Code::MisfitSection { name: argument(&decode_field(name)) });
            continue;
        } else if checksum(data, 0) != u16_at(head, 6) {
            parsed.warn(Code::StaleSection { name: argument(&decode_field(name)) });
        }
        let is_new = sections.insert(name, data).is_none();
        if is_new && !known && sections.len() < MAX_SECTIONS {
            parsed.draft.sections.push(([head[0], head[1], head[2], head[3]], data.to_vec()));
        }
    }
}

fn rebuses(sections: &SectionData, parsed: &mut ParsedPuzzle) -> Result<Vec<(Pos, String)>> {
    let table = decode_field(section(sections, b"RTBL"));
    let table: HashMap<u8, &str> = (table.split(';').filter_map(|item| item.split_once(':')))
        .filter_map(|(key, text)| Some((key.trim().parse().ok()?, text)))
        .collect();
    let mut found = Vec::new();
    let keys = section(sections, b"GRBS");
    for (pos, &key) in parsed.draft.grid.positions().zip(keys).filter(|&(_, &key)| key > 0) {
        match table.get(&(key - 1)) {
            _ if !parsed.draft.grid.is_open(pos) => {}
            Some(text) if text.len() > MAX_REBUS_BYTES => {
                fail!(Limit at pos, "the rebus in {pos} is longer than the limit of 100 characters")
            }
            Some(&text) => found.push((pos, text.to_owned())),
            None => parsed.warn(Code::MissingRebus { square: pos.to_string() }.at(pos)),
        }
    }
    Ok(found)
}

fn read_progress(state: &[u8], sections: &SectionData, parsed: &mut ParsedPuzzle) {
    let mut typed = section(sections, b"RUSR").split(|&byte| byte == 0);
    for (index, pos) in parsed.draft.grid.positions().enumerate() {
        let flags = section(sections, b"GEXT").get(index).copied().unwrap_or(0);
        parsed.draft.grid[pos].circled = flags & CIRCLED != 0;
        let text = match (typed.next().unwrap_or_default(), state[index]) {
            ([], b'-' | b'.' | b':') => &[][..],
            ([], _) => &state[index..=index],
            (rebus, _) => rebus,
        };
        let square = Square {
            text: decode_field(text).into_owned(),
            pencil: flags & PENCIL != 0,
            wrong: flags & WRONG != 0,
            was_wrong: flags & WAS_WRONG != 0,
            revealed: flags & REVEALED != 0,
        };
        parsed.progress.set(pos, square);
    }
    let timer = decode_field(section(sections, b"LTIM"));
    parsed.progress.seconds =
        timer.split(',').next().and_then(|s| s.trim().parse().ok()).unwrap_or(0);
}

/// Leaves the grid's answers in place only if they are the true ones.
fn settle_solution(
    header: &[u8],
    solution: &[u8],
    rebuses: Vec<(Pos, String)>,
    parsed: &mut ParsedPuzzle,
) {
    let Draft { grid, lock, .. } = &mut parsed.draft;
    let letters: Vec<u8> = Lock::order(grid).map(|pos| solution[grid.offset(pos)]).collect();
    let is_mostly_unknown =
        2 * letters.iter().filter(|&&byte| byte == b'?').count() > letters.len();
    let state = u16_at(header, SOLUTION_STATE);
    if state & (LOCKED | NO_SOLUTION) != 0 || is_filler(&letters) && rebuses.is_empty() {
        for cell in grid.cells_mut() {
            cell.answer = None;
        }
        if state & LOCKED != 0 {
            *lock = Some(Lock { checksum: u16_at(header, LOCK_SUM), scrambled: letters, rebuses });
        }
        return;
    }
    for cell in grid.cells_mut() {
        if is_mostly_unknown && cell.answer.as_deref() == Some("?") {
            cell.answer = None;
        }
    }
    for (pos, text) in rebuses {
        let letter = grid[pos].answer.as_ref().and_then(|letter| letter.chars().next());
        set_rebus(&mut grid[pos], &text, letter);
    }
}
