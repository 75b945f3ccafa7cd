//! Writing a .puz, in the older version wherever that can hold its text.

use super::*;
use crate::error::{Result, fail};
use crate::format::{flatten, html, usual_stand_in};
use crate::puzzle::{Cell, Kind, Lock, Pos, Puzzle};
use crate::solve::{Progress, Square};
use crate::text::decode_field;

/// How a file's text is encoded.
#[derive(Clone, Copy)]
enum Version {
    /// 1.3, which more programs read. They take it as ISO-8859-1, not as Windows-1252.
    Latin1,
    /// 2.0.
    Utf8,
}

impl Version {
    /// The older version, unless it would change one of these texts.
    fn holding<'a>(mut texts: impl Iterator<Item = &'a str>) -> Self {
        let survives = |text: &str| decode_field(&Self::Latin1.encode(text)) == text;
        if texts.all(survives) { Self::Latin1 } else { Self::Utf8 }
    }

    fn number(self) -> &'static [u8] {
        match self {
            Self::Latin1 => b"1.3",
            Self::Utf8 => b"2.0",
        }
    }

    fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Latin1 => text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect(),
            Self::Utf8 => text.as_bytes().to_vec(),
        }
    }

    /// The byte that says all of a cell's text in a grid, if there is one.
    fn single_byte(self, text: &str) -> Option<u8> {
        match self.encode(text)[..] {
            [byte] if !b".:-?".contains(&byte) => Some(byte),
            _ => None,
        }
    }

    /// A cell's byte in a grid: its text, or else a letter that stands for it.
    fn grid_byte(self, text: &str) -> u8 {
        self.single_byte(text).unwrap_or_else(|| usual_stand_in(text) as u8)
    }
}

pub fn write(puzzle: &Puzzle, progress: &Progress) -> Result<Vec<u8>> {
    let grid = puzzle.grid();
    if grid.cells().iter().any(|cell| cell.bar_right || cell.bar_below) {
        fail!(Unwritable, "the puz format cannot hold bars; use ipuz, jpz or xd");
    }
    let (Ok(width), Ok(height)) = (u8::try_from(grid.width()), u8::try_from(grid.height())) else {
        fail!(Unwritable, "the puz format cannot hold a grid of more than 255 cells a side");
    };
    let clues = clues(puzzle);
    let texts = texts(puzzle, &clues);
    let answers = answers(puzzle);
    let version = Version::holding(
        (texts.iter().map(String::as_str))
            .chain(answers.iter().flatten().copied())
            .chain(grid.open().map(|pos| shown_text(puzzle, progress, pos))),
    );
    let solution = Solution::new(puzzle, &answers, version)?;
    let state = PlayerGrid::new(puzzle, progress, version);
    let header = header(puzzle, version, [width, height], clues.len());

    let strings: Vec<Vec<u8>> = texts.iter().map(|text| version.encode(text)).collect();
    let strings: Vec<&[u8]> = strings.iter().map(Vec::as_slice).collect();
    let mut file = signature(&header, &solution.letters, &state.letters, &strings);
    file.extend(&header[VERSION..]);
    file.extend(&solution.letters);
    file.extend(&state.letters);
    for string in strings {
        file.extend(string);
        file.push(0);
    }

    let rebus_table = version.encode(&solution.rebus_table());
    let timer =
        if progress.seconds > 0 { format!("{},1", progress.seconds) } else { String::new() };
    let known_sections = [
        (*b"GRBS", solution.rebus_keys),
        (*b"RTBL", rebus_table),
        (*b"LTIM", timer.into_bytes()),
        (*b"GEXT", state.flags),
        (*b"RUSR", state.rebuses),
    ];
    let needed = known_sections.iter().filter(|(_, data)| data.iter().any(|&byte| byte != 0));
    for (name, data) in needed.chain(&puzzle.draft().sections) {
        push_section(name, data, &mut file)?;
    }
    Ok(file)
}

/// The clues in the format's order: by their first cells, and Across before Down.
fn clues(puzzle: &Puzzle) -> Vec<String> {
    let mut entries = flatten::standard_entries(puzzle);
    entries.sort_by_key(|entry| (entry.cells[0], entry.direction));
    entries.iter().map(|entry| entry.full_clue().unstyled()).collect()
}

/// The title, author, copyright, clues and notes.
fn texts(puzzle: &Puzzle, clues: &[String]) -> Vec<String> {
    let meta = puzzle.meta();
    let before_clues = [&meta.title, &meta.author, &meta.copyright];
    let texts = before_clues.into_iter().chain(clues).chain([&meta.notes]);
    texts.map(|text| html::guard_stray(text)).collect()
}

/// Each cell's answer. Of a locked solution, only the rebuses are known.
fn answers(puzzle: &Puzzle) -> Vec<Option<&str>> {
    let grid = puzzle.grid();
    let mut answers: Vec<_> = grid.cells().iter().map(|cell| cell.answer.as_deref()).collect();
    if let Some(lock) = &puzzle.draft().lock {
        for (pos, rebus) in &lock.rebuses {
            answers[grid.offset(*pos)] = Some(rebus.as_str());
        }
    }
    answers
}

/// What the solver sees in a cell.
fn shown_text<'a>(puzzle: &'a Puzzle, progress: &'a Progress, pos: Pos) -> &'a str {
    puzzle.grid()[pos].given.as_deref().unwrap_or(&progress.get(pos).text)
}

/// The byte of a cell that is not open.
fn block_byte(puzzle: &Puzzle, cell: &Cell) -> Option<u8> {
    match cell.kind {
        Kind::Open => None,
        _ if puzzle.draft().diagramless => Some(b':'),
        // Some programs take a colon for a letter, so a void is written as a block.
        _ => Some(b'.'),
    }
}

#[derive(Default)]
struct Solution<'a> {
    letters: Vec<u8>,
    /// For each cell, its place in `rebuses` from 1, or else 0.
    rebus_keys: Vec<u8>,
    rebuses: Vec<&'a str>,
}

impl<'a> Solution<'a> {
    fn new(puzzle: &Puzzle, answers: &[Option<&'a str>], version: Version) -> Result<Self> {
        let grid = puzzle.grid();
        let has_solution = puzzle.has_solution();
        let unknown = if has_solution { b'?' } else { b'X' };
        let mut solution = Self::default();
        for (cell, &answer) in grid.cells().iter().zip(answers) {
            let answer = if has_solution || puzzle.is_locked() { answer } else { None };
            let stand_in = cell.stand_in.and_then(|letter| u8::try_from(letter).ok());
            let letter = answer.map_or(unknown, |text| version.grid_byte(text));
            solution.letters.push(block_byte(puzzle, cell).or(stand_in).unwrap_or(letter));
            let is_rebus = |text: &str| {
                version.single_byte(text).is_none() || stand_in.is_some() || puzzle.is_locked()
            };
            let key = match answer {
                Some(text) if is_rebus(text) => solution.rebus_key(text)?,
                _ => 0,
            };
            solution.rebus_keys.push(key);
        }
        if let Some(lock) = &puzzle.draft().lock {
            for (pos, &letter) in Lock::order(grid).zip(&lock.scrambled) {
                solution.letters[grid.offset(pos)] = letter;
            }
        }
        Ok(solution)
    }

    /// The key of a rebus, which is added to the table if it is new.
    fn rebus_key(&mut self, text: &'a str) -> Result<u8> {
        let known = self.rebuses.iter().position(|&rebus| rebus == text);
        let Ok(key) = u8::try_from(known.unwrap_or(self.rebuses.len()) + 1) else {
            fail!(Unwritable, "the puz format cannot hold more than 255 different rebuses");
        };
        if known.is_none() {
            self.rebuses.push(text);
        }
        Ok(key)
    }

    fn rebus_table(&self) -> String {
        self.rebuses.iter().enumerate().map(|(index, text)| format!("{index:2}:{text};")).collect()
    }
}

/// What the solver has entered.
#[derive(Default)]
struct PlayerGrid {
    letters: Vec<u8>,
    flags: Vec<u8>,
    /// For each cell, its text if one byte cannot hold that, and then a NUL.
    rebuses: Vec<u8>,
}

impl PlayerGrid {
    fn new(puzzle: &Puzzle, progress: &Progress, version: Version) -> Self {
        let grid = puzzle.grid();
        // The format has no shading, so circles stand for it where they mean nothing else.
        let has_circles = grid.cells().iter().any(|cell| cell.circled);
        let mut state = Self::default();
        for pos in grid.positions() {
            let cell = &grid[pos];
            let text = shown_text(puzzle, progress, pos);
            let letter = if text.is_empty() { b'-' } else { version.grid_byte(text) };
            state.letters.push(block_byte(puzzle, cell).unwrap_or(letter));
            if version.single_byte(text).is_none() {
                state.rebuses.extend(version.encode(text));
            }
            state.rebuses.push(0);
            let mut flags = solving_flags(cell, progress.get(pos));
            if cell.circled || !has_circles && cell.shade.is_some() {
                flags |= CIRCLED;
            }
            state.flags.push(flags);
        }
        state
    }
}

fn solving_flags(cell: &Cell, square: &Square) -> u8 {
    let flags = [
        (REVEALED, square.revealed || cell.given.is_some()),
        (PENCIL, square.pencil),
        (WRONG, square.wrong),
        (WAS_WRONG, square.was_wrong),
    ];
    flags.iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag).sum()
}

/// The header, without the checksums that start it.
fn header(puzzle: &Puzzle, version: Version, size: [u8; 2], clue_count: usize) -> [u8; HEADER] {
    let draft = puzzle.draft();
    let mut header = [0; HEADER];
    let mut put = |at: usize, bytes: &[u8]| header[at..at + bytes.len()].copy_from_slice(bytes);
    put(VERSION, version.number());
    put(SIZE, &size);
    put(CLUE_COUNT, &(clue_count as u16).to_le_bytes());
    let kind = if draft.diagramless { DIAGRAMLESS } else { NORMAL };
    put(TYPE, &kind.to_le_bytes());
    if let Some(lock) = &draft.lock {
        put(SOLUTION_STATE, &LOCKED.to_le_bytes());
        put(LOCK_SUM, &lock.checksum.to_le_bytes());
    } else if !puzzle.has_solution() {
        put(SOLUTION_STATE, &NO_SOLUTION.to_le_bytes());
    }
    header
}

fn push_section(name: &[u8; 4], data: &[u8], file: &mut Vec<u8>) -> Result<()> {
    let Ok(length) = u16::try_from(data.len()) else {
        fail!(Unwritable, "the puz format cannot hold so many rebuses");
    };
    file.extend(name);
    file.extend(length.to_le_bytes());
    file.extend(checksum(data, 0).to_le_bytes());
    file.extend(data);
    file.push(0);
    Ok(())
}
