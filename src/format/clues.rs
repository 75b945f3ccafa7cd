//! The course's `clues.txt`: a word, a position, a direction and a clue on each line.

use std::fmt::Write;

use unicode_segmentation::UnicodeSegmentation;

use super::{ParsedPuzzle, check_clue_count, flatten};
use crate::Error;
use crate::error::{Result, fail, quote};
use crate::notice::{Code, argument};
use crate::puzzle::{Direction, Draft, Entry, Grid, Kind, Pos, Puzzle};
use crate::text::capitals;

/// The assignment's board, which grows when a word needs more.
const BOARD: usize = 12;
/// The lines that are looked through for a clue, in telling whether a text is a clue file.
const SAMPLE_LINES: usize = 200;
/// The most words in an answer that is a phrase.
const MAX_PHRASE_WORDS: usize = 4;

/// A row's name in `clues.txt`: `a` to `z`, then `aa`, `ab` and so on.
pub fn row_name(row: usize) -> String {
    let before = if row < 26 { String::new() } else { row_name(row / 26 - 1) };
    format!("{before}{}", char::from(b'a' + (row % 26) as u8))
}

fn position_name(pos: Pos) -> String {
    format!("{}{}", row_name(pos.row), pos.col)
}

fn position(token: &str) -> Option<Pos> {
    let (letters, digits) = token.split_at(token.find(|c: char| !c.is_ascii_alphabetic())?);
    if !(1..=3).contains(&letters.len()) || !digits.bytes().all(|b| b.is_ascii_digit()) {
        return None;
    }
    let number_of = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a') + 1;
    let row = letters.bytes().fold(0, |row, letter| row * 26 + number_of(letter));
    Some(Pos::new(row - 1, digits.parse::<u32>().ok()? as usize))
}

fn direction(token: &str) -> Option<Direction> {
    match token.to_ascii_lowercase().as_str() {
        "a" | "across" => Some(Direction::Across),
        "d" | "down" => Some(Direction::Down),
        _ => None,
    }
}

/// Whether a line is meant as a clue, even if it is faulty, rather than as a title.
fn is_attempt(text: &str) -> bool {
    let mut tokens = text.split_whitespace();
    let (Some(word), Some(place)) = (tokens.next(), tokens.next()) else { return false };
    if position(place).is_some_and(|pos| pos.row < 26) {
        return true;
    }
    let Some(way) = tokens.next().filter(|token| direction(token).is_some()) else { return false };
    // The third word of a title may be "a" too, but then its second is an ordinary word.
    let is_faulty_place = !place.ends_with([':', ','])
        && (place.len() <= 2 || !place.chars().all(char::is_alphabetic));
    is_faulty_place || way.len() == 1 && !word.contains(char::is_uppercase)
}

pub fn recognises(text: &str) -> bool {
    text.lines().take(SAMPLE_LINES).any(|line| is_attempt(line) || ClueLine::parse(0, line).is_ok())
}

struct ClueLine {
    number: usize,
    word: String,
    start: Pos,
    direction: Direction,
    clue: String,
}

impl ClueLine {
    fn parse(number: usize, text: &str) -> Result<Self> {
        let fault = |cause: String| Err(Error::at_line(number, cause));
        let tokens: Vec<&str> = text.split_whitespace().take(MAX_PHRASE_WORDS + 2).collect();
        // The word is padded to a column, so a phrase may have spaces in it.
        let is_placing =
            |pair: &[&str]| position(pair[0]).is_some() && direction(pair[1]).is_some();
        let further_words =
            if is_attempt(text) { None } else { tokens.windows(2).skip(1).position(is_placing) };
        let at = further_words.unwrap_or(0) + 1;
        let Some(place) = tokens.get(at) else {
            return fault("the position is missing; a line looks like 'cat a1 a Pet'".into());
        };
        let Some(start) = position(place) else {
            return fault(format!(
                "bad position {}: give a row letter and a column number, such as a1",
                quote(place)
            ));
        };
        let way = tokens.get(at + 1).unwrap_or(&"");
        let Some(direction) = direction(way) else {
            return fault(format!("bad direction {}: give a for across or d for down", quote(way)));
        };
        let word = capitals(&tokens[..at].concat().replace(['-', '\'', '’'], ""));
        if word.is_empty() || !word.graphemes(true).all(|g| g.starts_with(char::is_alphanumeric)) {
            return fault(format!(
                "the word {} must be made of letters",
                quote(&tokens[..at].join(" "))
            ));
        }
        let rest =
            tokens[..at + 2].iter().fold(text, |rest, token| &rest.trim_start()[token.len()..]);
        Ok(Self { number, word, start, direction, clue: unquoted(rest) })
    }
}

/// A clue without the quotes that a spreadsheet puts round some tab-separated fields.
fn unquoted(clue: &str) -> String {
    let inner = clue.trim_end().strip_prefix("\t\"").and_then(|rest| rest.strip_suffix('"'));
    match inner {
        Some(inner) if inner.contains([',', '"']) && !inner.replace("\"\"", "").contains('"') => {
            inner.replace("\"\"", "\"")
        }
        _ => clue.into(),
    }
}

pub fn read(text: &str) -> Result<ParsedPuzzle> {
    let mut lines = Vec::new();
    let mut headings = Vec::new();
    let mut width = BOARD;
    let mut height = BOARD;
    let mut total = 0;
    for (number, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
        let line = match ClueLine::parse(number, text) {
            Ok(line) => line,
            Err(_) if text.starts_with('#') && !lines.is_empty() => continue,
            Err(_) if lines.is_empty() && (text.starts_with('#') || !is_attempt(text)) => {
                headings.push((number, text.trim_start_matches('#')));
                continue;
            }
            Err(error) => return Err(error),
        };
        let length = line.word.graphemes(true).count();
        let end = line.start.step(line.direction, length - 1);
        width = width.max(end.col + 1);
        height = height.max(end.row + 1);
        total += length;
        Grid::check_size(width, height)
            .and(Draft::check_entry_cells(total))
            .and(check_clue_count(lines.len() + 1))
            .map_err(|cause| cause.on_line(number))?;
        lines.push(line);
    }
    if lines.is_empty() {
        fail!(Empty, "there are no clues; a line looks like 'cat a1 a Pet'");
    }

    let mut parsed = ParsedPuzzle::new(place(&lines, Grid::new(width, height)?)?);
    if let Some((_, title)) = headings.first() {
        parsed.draft.meta.title = title.trim().trim_start_matches("Title:").to_owned();
    }
    for (number, text) in headings.iter().skip(1) {
        parsed.warn(Code::NotAClue { text: argument(text) }.on_line(*number));
    }
    Ok(parsed)
}

/// Puts the words on the board. They are numbered from 0 in the file's order.
fn place(lines: &[ClueLine], mut grid: Grid) -> Result<Draft> {
    for cell in grid.cells_mut() {
        cell.kind = Kind::Block;
    }
    let mut writers: Vec<Option<&ClueLine>> = vec![None; grid.len()];
    let mut entries = Vec::new();
    for (label, line) in lines.iter().enumerate() {
        let mut entry = Entry::new(label.to_string(), line.direction, Vec::new());
        for (steps, letter) in line.word.graphemes(true).enumerate() {
            let pos = line.start.step(line.direction, steps);
            let earlier = *writers[grid.offset(pos)].get_or_insert(line);
            grid[pos].kind = Kind::Open;
            let there = grid[pos].answer.get_or_insert_with(|| letter.to_owned());
            if there != letter {
                let quoted = |text: &str| quote(&text.to_lowercase());
                let clash = format!(
                    "letters clash at {}: {} has {}, but {} on line {} has {}",
                    position_name(pos),
                    quoted(&line.word),
                    quoted(letter),
                    quoted(&earlier.word),
                    earlier.number,
                    quoted(there)
                );
                return Err(Error::at_line(line.number, clash));
            }
            entry.cells.push(pos);
        }
        match &mut grid[line.start].label {
            Some(shared) if shared.contains('/') => {}
            Some(shared) => *shared = format!("{shared}/{label}"),
            none => *none = Some(label.to_string()),
        }
        entry.clue = Some(line.clue.as_str().into());
        entries.push(entry);
    }
    Ok(Draft { entries, ..Draft::new(grid) })
}

pub fn write(puzzle: &Puzzle) -> Result<String> {
    let grid = puzzle.grid();
    let entries = puzzle.entries();
    if let Some(pos) = grid.open().find(|&pos| grid[pos].answer.is_none() || grid[pos].is_rebus()) {
        let cause = if grid[pos].is_rebus() { "the rebus" } else { "the unknown answer" };
        fail!(Unwritable at pos, "the clues format cannot hold {cause} in {pos}");
    }
    let needed = |id: usize| {
        let alone = |&pos: &Pos| puzzle.entries_at(pos).iter().all(|&e| entries[e].clue.is_none());
        entries[id].clue.is_some() || puzzle.head(id) != id || entries[id].cells.iter().any(alone)
    };
    let straight = |entry: &Entry| {
        let in_line = |(steps, &pos)| pos == entry.cells[0].step(entry.direction, steps);
        !entry.cells.is_empty()
            && entry.direction != Direction::Other
            && entry.cells.iter().enumerate().all(in_line)
    };
    let mut ids: Vec<usize> =
        (0..entries.len()).filter(|&id| needed(id) && straight(&entries[id])).collect();
    // A puzzle that came from a clue file gets its own numbers back.
    if entries.iter().any(|entry| entry.label == "0") {
        ids.sort_by_key(|&id| entries[id].label.parse().unwrap_or(usize::MAX));
    }
    if ids.is_empty() {
        fail!(Unwritable, "the clues format holds only entries that run across or down");
    }
    let mut text = String::new();
    for &id in &ids {
        let number = |head: &Entry| {
            ids.iter()
                .position(|&id| entries[id] == *head)
                .map_or_else(|| head.name(), |n| n.to_string())
        };
        let entry = &entries[id];
        let word = puzzle.answer(id).unwrap_or_default().to_lowercase();
        let start = position_name(entry.cells[0]);
        let way = if entry.direction == Direction::Across { 'a' } else { 'd' };
        let line =
            format!("{word:<11} {start} {way} {}", flatten::clue(puzzle, id, number).plain());
        let _ = writeln!(text, "{}", line.trim_end());
    }
    Ok(text)
}
