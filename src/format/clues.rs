//! The course's `clues.txt`: a word, a position, a direction and a clue on each line.

use std::fmt::Write;

use unicode_segmentation::UnicodeSegmentation;

use super::{Parsed, check_clue_count, flatten};
use crate::Error;
use crate::error::{Result, fail, quote};
use crate::notice::{Code, argument};
use crate::puzzle::{Direction, Draft, Entry, Grid, Kind, Pos, Puzzle};
use crate::text::capitals;

/// The assignment's board, which grows when a word needs more.
const BOARD: usize = 12;

/// A row's name in `clues.txt`: `a` to `z`, then `aa`, `ab` and so on.
pub fn row_name(row: usize) -> String {
    let before = if row < 26 { String::new() } else { row_name(row / 26 - 1) };
    format!("{before}{}", char::from(b'a' + (row % 26) as u8))
}

fn position(token: &str) -> Option<Pos> {
    let (letters, digits) = token.split_at(token.find(|c: char| !c.is_ascii_alphabetic())?);
    if !(1..=3).contains(&letters.len()) || !digits.bytes().all(|b| b.is_ascii_digit()) {
        return None;
    }
    let row = letters.bytes().fold(0, |row, b| row * 26 + usize::from(b & 31));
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
    let tokens: Vec<&str> = text.split_whitespace().take(3).collect();
    let placed = |token: &&str| position(token).is_some_and(|pos| pos.row < 26);
    let odd = |token: &&str| {
        !token.ends_with([':', ','])
            && (token.len() <= 2 || !token.chars().all(char::is_alphabetic))
    };
    tokens.get(1).is_some_and(placed)
        || tokens.get(2).is_some_and(|&token| {
            direction(token).is_some()
                && (odd(&tokens[1]) || token.len() == 1 && !tokens[0].contains(char::is_uppercase))
        })
}

pub fn recognises(text: &str) -> bool {
    text.lines().take(200).any(|line| is_attempt(line) || Line::parse(0, line).is_ok())
}

struct Line {
    number: usize,
    word: String,
    start: Pos,
    direction: Direction,
    clue: String,
}

impl Line {
    fn parse(number: usize, text: &str) -> Result<Self> {
        let fault = |cause: String| Err(Error::at_line(number, cause));
        let tokens: Vec<&str> = text.split_whitespace().take(6).collect();
        // The word is padded to a column, so a phrase may have spaces in it.
        let sound = |pair: &[&str]| position(pair[0]).is_some() && direction(pair[1]).is_some();
        let phrase = tokens.windows(2).skip(1).position(sound).filter(|_| !is_attempt(text));
        let at = phrase.unwrap_or(0) + 1;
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
        // A spreadsheet puts quotes round some tab-separated fields.
        let quoted = rest.trim_end().strip_prefix("\t\"").and_then(|rest| rest.strip_suffix('"'));
        let quoted = quoted
            .filter(|inner| inner.contains([',', '"']) && !inner.replace("\"\"", "").contains('"'));
        let clue = quoted.map_or(rest.into(), |inner| inner.replace("\"\"", "\""));
        Ok(Self { number, word, start, direction, clue })
    }
}

pub fn read(text: &str) -> Result<Parsed> {
    let (mut lines, mut headings) = (Vec::new(), Vec::new());
    let (mut width, mut height, mut total) = (BOARD, BOARD, 0);
    for (number, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
        let line = match Line::parse(number, text) {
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
        (width, height) = (width.max(end.col + 1), height.max(end.row + 1));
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

    let mut parsed = Parsed::new(place(&lines, Grid::new(width, height)?)?);
    if let Some((_, title)) = headings.first() {
        parsed.draft.meta.title = title.trim().trim_start_matches("Title:").to_owned();
    }
    for (number, text) in headings.iter().skip(1) {
        parsed.warn(Code::NotAClue { text: argument(text) }.on_line(*number));
    }
    Ok(parsed)
}

/// Puts the words on the board. They are numbered from 0 in the file's order.
fn place(lines: &[Line], mut grid: Grid) -> Result<Draft> {
    grid.cells_mut().iter_mut().for_each(|cell| cell.kind = Kind::Block);
    let mut writers: Vec<Option<&Line>> = vec![None; grid.len()];
    let mut entries = Vec::new();
    for (label, line) in lines.iter().enumerate() {
        let mut entry = Entry::new(label.to_string(), line.direction, Vec::new());
        for (steps, letter) in line.word.graphemes(true).enumerate() {
            let pos = line.start.step(line.direction, steps);
            let earlier = *writers[grid.offset(pos)].get_or_insert(line);
            grid[pos].kind = Kind::Open;
            let there = grid[pos].answer.get_or_insert_with(|| letter.to_owned());
            if there != letter {
                let [word, letter, other, there] = [&line.word, letter, &earlier.word, there]
                    .map(|text| quote(&text.to_lowercase()));
                let (row, col, first) = (row_name(pos.row), pos.col, earlier.number);
                let clash = format!(
                    "letters clash at {row}{col}: {word} has {letter}, but {other} on line {first} has {there}"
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
    let (grid, entries) = (puzzle.grid(), puzzle.entries());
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
        let (entry, word) = (&entries[id], puzzle.answer(id).unwrap_or_default().to_lowercase());
        let (row, col) = (row_name(entry.cells[0].row), entry.cells[0].col);
        let way = if entry.direction == Direction::Across { 'a' } else { 'd' };
        let line =
            format!("{word:<11} {row}{col} {way} {}", flatten::clue(puzzle, id, number).plain());
        let _ = writeln!(text, "{}", line.trim_end());
    }
    Ok(text)
}
