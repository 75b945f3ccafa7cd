use super::*;
use crate::error::{Result, fail};
use crate::format::{flatten, html, usual_stand_in};
use crate::puzzle::{Kind, Lock, Pos, Puzzle};
use crate::solve::Progress;
use crate::text::decode_field;

/// How a file's text is encoded.
#[derive(Clone, Copy, PartialEq)]
enum Version {
    /// 1.3, which more programs read. They take it as ISO-8859-1, not as Windows-1252.
    Latin1,
    /// 2.0.
    Utf8,
}

impl Version {
    fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Latin1 => text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect(),
            Self::Utf8 => text.as_bytes().to_vec(),
        }
    }

    /// A cell's byte in a grid, and whether that says all of its text.
    fn cell(self, text: &str) -> (u8, bool) {
        let is_free = |byte: &u8| !b".:-?".contains(byte);
        match self.encode(text)[..] {
            [byte] if is_free(&byte) => (byte, true),
            _ => (usual_stand_in(text) as u8, false),
        }
    }
}

pub fn write(puzzle: &Puzzle, progress: &Progress) -> Result<Vec<u8>> {
    let (draft, grid, meta) = (puzzle.draft(), puzzle.grid(), puzzle.meta());
    if grid.cells().iter().any(|cell| cell.bar_right || cell.bar_below) {
        fail!(Unwritable, "the puz format cannot hold bars; use ipuz, jpz or xd");
    }
    let (Ok(width), Ok(height)) = (u8::try_from(grid.width()), u8::try_from(grid.height())) else {
        fail!(Unwritable, "the puz format cannot hold a grid of more than 255 cells a side");
    };
    let mut entries = flatten::standard_entries(puzzle);
    entries.sort_by_key(|entry| (entry.cells[0], entry.direction));
    let mut texts = vec![meta.title.clone(), meta.author.clone(), meta.copyright.clone()];
    texts.extend(entries.iter().map(|entry| entry.full_clue().unstyled()));
    texts.push(meta.notes.clone());
    texts.iter_mut().for_each(|text| *text = html::guard_stray(text));

    let shown = |pos: Pos| grid[pos].given.as_deref().unwrap_or(&progress.get(pos).text);
    let mut answers: Vec<Option<&str>> = grid.cells().iter().map(|c| c.answer.as_deref()).collect();
    for (pos, rebus) in draft.lock.iter().flat_map(|lock| &lock.rebuses) {
        answers[grid.offset(*pos)] = Some(rebus);
    }
    let mut all = (texts.iter().map(String::as_str))
        .chain(answers.iter().flatten().copied())
        .chain(grid.open().map(shown));
    let survives = |text: &str| decode_field(&Version::Latin1.encode(text)) == text;
    let version = if all.all(survives) { Version::Latin1 } else { Version::Utf8 };

    let known = puzzle.has_solution();
    let shade_as_circle = !grid.cells().iter().any(|cell| cell.circled);
    let (mut solution, mut state, mut flags) = (Vec::new(), Vec::new(), Vec::new());
    let (mut rebus_keys, mut rebuses, mut typed) = (Vec::new(), Vec::<&str>::new(), Vec::new());
    for (pos, answer) in grid.positions().zip(answers) {
        let (cell, square) = (&grid[pos], progress.get(pos));
        let block = match cell.kind {
            Kind::Open => None,
            // Some programs take a colon for a letter, so a void is written as a block.
            _ if draft.diagramless => Some(b':'),
            _ => Some(b'.'),
        };
        let answer = answer.filter(|_| known || puzzle.is_locked());
        let (byte, whole) =
            answer.map_or((if known { b'?' } else { b'X' }, true), |a| version.cell(a));
        let stand_in = cell.stand_in.and_then(|letter| u8::try_from(letter).ok());
        solution.push(block.or(stand_in).unwrap_or(byte));
        let rebus =
            answer.filter(|_| !whole || stand_in.is_some() || puzzle.is_locked()).map(|text| {
                rebuses.iter().take(256).position(|&known| known == text).unwrap_or_else(|| {
                    rebuses.push(text);
                    rebuses.len() - 1
                })
            });
        let Ok(key) = u8::try_from(rebus.map_or(0, |index| index + 1)) else {
            fail!(Unwritable, "the puz format cannot hold more than 255 different rebuses");
        };
        rebus_keys.push(key);

        let (byte, whole) =
            if shown(pos).is_empty() { (b'-', true) } else { version.cell(shown(pos)) };
        state.push(block.unwrap_or(byte));
        typed.extend(version.encode(if whole { "" } else { shown(pos) }).into_iter().chain([0]));
        let marks = [
            (CIRCLED, cell.circled || shade_as_circle && cell.shade.is_some()),
            (REVEALED, square.revealed || cell.given.is_some()),
            (PENCIL, square.pencil),
            (WRONG, square.wrong),
            (WAS_WRONG, square.was_wrong),
        ];
        flags.push(marks.iter().filter(|(_, on)| *on).map(|(flag, _)| flag).sum());
    }

    let mut header = vec![0; HEADER];
    let mut put = |at: usize, bytes: &[u8]| header[at..at + bytes.len()].copy_from_slice(bytes);
    put(VERSION, if version == Version::Utf8 { b"2.0" } else { b"1.3" });
    put(SIZE, &[width, height]);
    put(CLUE_COUNT, &(entries.len() as u16).to_le_bytes());
    put(TYPE, &if draft.diagramless { DIAGRAMLESS } else { 1 }.to_le_bytes());
    if let Some(lock) = &draft.lock {
        put(SOLUTION_STATE, &LOCKED.to_le_bytes());
        put(LOCK_SUM, &lock.checksum.to_le_bytes());
        Lock::order(grid).zip(&lock.scrambled).for_each(|(pos, &b)| solution[grid.offset(pos)] = b);
    } else if !known {
        put(SOLUTION_STATE, &NO_SOLUTION.to_le_bytes());
    }
    let strings: Vec<Vec<u8>> = texts.iter().map(|text| version.encode(text)).collect();
    let strings: Vec<&[u8]> = strings.iter().map(Vec::as_slice).collect();
    let mut file = signature(&header, &solution, &state, &strings);
    file.extend([&header[VERSION..], &solution, &state, &strings.join(&0), &[0]].concat());

    let table: String =
        rebuses.iter().enumerate().map(|(key, text)| format!("{key:2}:{text};")).collect();
    let timer =
        if progress.seconds > 0 { format!("{},1", progress.seconds) } else { String::new() };
    let own = [
        (*b"GRBS", rebus_keys),
        (*b"RTBL", version.encode(&table)),
        (*b"LTIM", timer.into_bytes()),
        (*b"GEXT", flags),
        (*b"RUSR", typed),
    ];
    let used = own.iter().filter(|(_, data)| data.iter().any(|&byte| byte != 0));
    for (name, data) in used.chain(&draft.sections) {
        let Ok(length) = u16::try_from(data.len()) else {
            fail!(Unwritable, "the puz format cannot hold so many rebuses");
        };
        file.extend(
            [&name[..], &length.to_le_bytes(), &checksum(data, 0).to_le_bytes(), data, &[0]]
                .concat(),
        );
    }
    Ok(file)
}
