use std::collections::HashMap;

use super::*;
use crate::error::{Result, fail};
use crate::format::{Parsed, html, is_filler, set_rebus};
use crate::notice::{Code, argument};
use crate::puzzle::{Draft, Grid, Kind, Lock, Pos};
use crate::solve::Square;
use crate::text::decode_field;

const KNOWN_SECTIONS: [&[u8]; 5] = [b"GRBS", b"RTBL", b"LTIM", b"GEXT", b"RUSR"];

/// The bytes not yet read.
struct Rest<'a>(&'a [u8]);

impl<'a> Rest<'a> {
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

fn word(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// `bytes` starts at the header.
pub fn read(bytes: &[u8]) -> Result<Parsed> {
    let mut rest = Rest(bytes);
    let header = rest.take(HEADER, "its header")?;
    let mut grid = Grid::new(header[SIZE].into(), header[SIZE + 1].into())?;
    let solution = rest.take(grid.len(), "the solution")?;
    let state = rest.take(grid.len(), "the player's grid")?;
    let diagramless = word(header, TYPE) == DIAGRAMLESS;
    for (cell, &byte) in grid.cells_mut().iter_mut().zip(solution) {
        match byte {
            b':' if !diagramless => cell.kind = Kind::Void,
            b'.' | b':' => cell.kind = Kind::Block,
            _ => cell.answer = Some(decode_field(&[byte]).into_owned()),
        }
    }
    let mut parsed = Parsed::new(Draft { diagramless, ..Draft::numbered(grid) });

    let needed = parsed.draft.entries.len();
    let stated = word(header, CLUE_COUNT);
    // Some programs write the count with its bytes swapped.
    let count = if usize::from(stated.swap_bytes()) == needed { needed } else { stated.into() };
    if count < needed {
        fail!(Malformed, "the grid has {needed} entries, but the file has only {count} clues");
    }
    let mut strings = Vec::new();
    for index in 0..3 + count {
        strings.push(rest.string(if index < 3 { "its title or author" } else { "the clues" })?);
    }
    let ended = rest.0.contains(&0);
    strings.push(if ended { rest.string("the notes")? } else { std::mem::take(&mut rest.0) });
    if signature(header, solution, state, &strings) != header[..VERSION] {
        if !ended && !strings[3 + count].trim_ascii().is_empty() {
            fail!(Truncated, "the file is cut short in the notes");
        }
        parsed.warn(Code::StaleChecksums);
    }
    if count > needed {
        parsed.warn(Code::SurplusClues { count: count - needed });
    }

    let spans = |index: usize| html::read_stray(&decode_field(strings[index]));
    let text = |index: usize| html::unstyled(&spans(index));
    if strings.iter().any(|string| html::has_picture(&decode_field(string))) {
        parsed.warn_of_pictures(Code::PicturesInClues);
    }
    let Draft { meta, entries, .. } = &mut parsed.draft;
    (meta.title, meta.author, meta.copyright, meta.notes) =
        (text(0), text(1), text(2), text(3 + count));
    let mut in_order: Vec<_> = entries.iter_mut().collect();
    in_order.sort_by_key(|entry| (entry.cells[0], entry.direction));
    for (index, entry) in in_order.into_iter().enumerate() {
        entry.clue = Some(spans(3 + index).into());
    }

    let sections = sections(rest, &mut parsed)?;
    let rebuses = rebuses(&sections, &mut parsed)?;
    read_progress(state, &sections, &mut parsed);
    settle_solution(header, solution, rebuses, &mut parsed);
    Ok(parsed)
}

type Sections<'a> = HashMap<&'a [u8], &'a [u8]>;

fn sections<'a>(mut rest: Rest<'a>, parsed: &mut Parsed) -> Result<Sections<'a>> {
    let mut sections = Sections::new();
    loop {
        let name = &rest.0[..rest.0.len().min(4)];
        let known = !name.is_empty() && KNOWN_SECTIONS.iter().any(|known| known.starts_with(name));
        let whole = rest.0.len() >= 8 && rest.0.len() >= 8 + usize::from(word(rest.0, 4));
        if !(known || whole && name.iter().all(u8::is_ascii_alphanumeric)) {
            // Stray bytes, such as a line end, may follow the last section.
            return Ok(sections);
        }
        let what = format!("its {} section", decode_field(name));
        let head = rest.take(8, &what)?;
        let data = rest.take(word(head, 4).into(), &what)?;
        rest.0.split_off_first();
        let by_cell = [b"GRBS", b"GEXT"].iter().any(|own| own == &name);
        if by_cell && data.len() != parsed.draft.grid.len() {
            parsed.warn(Code::MisfitSection { name: argument(&decode_field(name)) });
            continue;
        } else if checksum(data, 0) != word(head, 6) {
            parsed.warn(Code::StaleSection { name: argument(&decode_field(name)) });
        }
        if sections.insert(name, data).is_none() && !known && sections.len() < 100 {
            parsed.draft.sections.push(([head[0], head[1], head[2], head[3]], data.to_vec()));
        }
    }
}

fn rebuses(sections: &Sections, parsed: &mut Parsed) -> Result<Vec<(Pos, String)>> {
    let table = decode_field(sections.get(&b"RTBL"[..]).unwrap_or(&&[][..]));
    let table: HashMap<u8, &str> = (table.split(';').filter_map(|item| item.split_once(':')))
        .filter_map(|(key, text)| Some((key.trim().parse().ok()?, text)))
        .collect();
    let mut found = Vec::new();
    let keys = sections.get(&b"GRBS"[..]).copied().unwrap_or_default();
    for (pos, &key) in parsed.draft.grid.positions().zip(keys).filter(|&(_, &key)| key > 0) {
        match table.get(&(key - 1)) {
            _ if !parsed.draft.grid.is_open(pos) => {}
            Some(text) if text.len() > 400 => {
                fail!(Limit at pos, "the rebus in {pos} is longer than the limit of 100 characters")
            }
            Some(&text) => found.push((pos, text.to_owned())),
            None => parsed.warn(Code::MissingRebus { square: pos.to_string() }.at(pos)),
        }
    }
    Ok(found)
}

fn read_progress(state: &[u8], sections: &Sections, parsed: &mut Parsed) {
    let section = |name: &[u8]| sections.get(name).copied().unwrap_or_default();
    let mut typed = section(b"RUSR").split(|&byte| byte == 0);
    for (index, pos) in parsed.draft.grid.positions().enumerate() {
        let flags = section(b"GEXT").get(index).copied().unwrap_or(0);
        parsed.draft.grid[pos].circled = flags & CIRCLED != 0;
        let text = match (typed.next().unwrap_or_default(), state[index]) {
            ([], b'-' | b'.' | b':') => &[][..],
            ([], _) => &state[index..=index],
            (rebus, _) => rebus,
        };
        let [pencil, wrong, was_wrong, revealed] =
            [PENCIL, WRONG, WAS_WRONG, REVEALED].map(|f| flags & f != 0);
        let text = decode_field(text).into_owned();
        parsed.progress.set(pos, Square { text, pencil, wrong, was_wrong, revealed });
    }
    let timer = decode_field(section(b"LTIM"));
    parsed.progress.seconds =
        timer.split(',').next().and_then(|s| s.trim().parse().ok()).unwrap_or(0);
}

/// Leaves the grid's answers in place only if they are the true ones.
fn settle_solution(
    header: &[u8],
    solution: &[u8],
    rebuses: Vec<(Pos, String)>,
    parsed: &mut Parsed,
) {
    let Draft { grid, lock, .. } = &mut parsed.draft;
    let letters: Vec<u8> = Lock::order(grid).map(|pos| solution[grid.offset(pos)]).collect();
    let unknown = 2 * letters.iter().filter(|&&byte| byte == b'?').count() > letters.len();
    let state = word(header, SOLUTION_STATE);
    if state & (LOCKED | NO_SOLUTION) != 0 || is_filler(&letters) && rebuses.is_empty() {
        grid.cells_mut().iter_mut().for_each(|cell| cell.answer = None);
        if state & LOCKED != 0 {
            *lock = Some(Lock { checksum: word(header, LOCK_SUM), scrambled: letters, rebuses });
        }
        return;
    }
    for cell in grid.cells_mut() {
        cell.answer.take_if(|answer| unknown && answer == "?");
    }
    for (pos, text) in rebuses {
        let letter = grid[pos].answer.as_ref().and_then(|letter| letter.chars().next());
        set_rebus(&mut grid[pos], &text, letter);
    }
}
