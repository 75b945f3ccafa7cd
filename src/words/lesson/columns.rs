//! Which columns could be the answers and their clues.

use std::collections::HashSet;

use super::headings::{self, Role};
use super::table::{Cut, MAX_COLUMNS, Row, Table, word_count};
use super::{Expect, list_marks};
use crate::error::{Result, fail, quote};

/// The column of some answers, and that of their clues.
pub type Pair = (usize, Option<usize>);

/// One way to take words from the rows.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    /// Empty if every cell is an answer.
    pub pairs: Vec<Pair>,
    /// Fields past this many belong to the clue, which had the separator in it.
    pub width: usize,
    /// The columns with words in them that are left out.
    pub unused: Vec<usize>,
    /// How much evidence this way needs.
    pub cost: f32,
}

/// What it costs to take the clues as coming first, with no header to say so.
const SWAPPED: f32 = 1.1;

impl Columns {
    /// A row's answer and clue.
    pub fn read(&self, row: &Row, (answer, clue): Pair, cut: Cut) -> (String, String) {
        let Some(clue) = clue else { return (row.field(answer).into(), String::new()) };
        let joiner = cut.joiner().filter(|_| self.pairs.len() == 1);
        let filled =
            row.fields.iter().rposition(|field| !field.trim().is_empty()).map_or(0, |at| at + 1);
        let surplus = joiner.map_or(0, |_| filled.saturating_sub(self.width));
        let word = row.field(answer + if answer > clue { surplus } else { 0 });
        let parts: Vec<&str> =
            row.fields.iter().take(filled).skip(clue).take(surplus + 1).map(|f| &**f).collect();
        let text = parts.join(joiner.unwrap_or(" "));
        // A space before a quote keeps a CSV reader from taking it as one.
        let spaced = text.starts_with(' ') && matches!(cut, Cut::Delimited("," | ";"));
        let inner = text.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        (word.into(), inner.filter(|inner| spaced && !inner.contains('"')).unwrap_or(&text).into())
    }
}

fn cells(rows: &[Row], column: usize) -> impl Iterator<Item = &str> + Clone {
    rows.iter().map(move |row| row.field(column)).filter(|cell| !cell.is_empty())
}

/// Whether a column only numbers the rows.
fn is_numbering(rows: &[Row], column: usize) -> bool {
    let number = |cell: &str| cell.trim_end_matches(['.', ')']).parse::<u32>().ok();
    let numbers: Option<Vec<u32>> = cells(rows, column).map(number).collect();
    let counts = |numbers: Vec<u32>| {
        numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1) || pair[1] == 1)
            && (numbers.len() > 2 || numbers.first() == Some(&1))
    };
    let is_mark =
        |cell: &str| list_marks::marked(&format!("{cell} x")).is_some_and(|(_, rest)| rest == "x");
    numbers.is_some_and(counts) || cells(rows, column).all(is_mark)
}

/// Whether a column only sorts the words, as by unit or part of speech.
fn is_labels(rows: &[Row], column: usize) -> bool {
    let cells = cells(rows, column);
    cells.clone().all(headings::is_grammar)
        || cells.clone().all(|cell| cell.parse::<u32>().is_ok())
        || cells.clone().count() >= 4.max(2 * cells.collect::<HashSet<_>>().len())
}

/// The ways to read `rows`, which stand under `header`. `named` is the owner's own choice.
pub fn ways(
    table: &Table,
    header: Option<&Row>,
    rows: &[Row],
    named: &[String],
    expect: Expect,
) -> Result<Vec<Columns>> {
    let widest = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
    let mut used: Vec<usize> = (0..widest.min(MAX_COLUMNS))
        .filter(|&at| cells(rows, at).next().is_some() && !table.ignored.contains(&at))
        .collect();
    let is_spread = matches!(table.cut, Cut::Spaces | Cut::Numbers);
    let is_grid = match table.cut {
        Cut::Cells | Cut::Delimited("\t") => true,
        // A typed comma has a space after it, and a spreadsheet's rows are all as long.
        Cut::Delimited(own) => {
            let is_typed = own != "|"
                && rows.iter().any(|row| {
                    row.fields
                        .iter()
                        .skip(2)
                        .any(|field| field.starts_with(' ') && !field.trim().is_empty())
                });
            rows.iter().filter(|row| row.filled().len() > 1).all(|row| row.fields.len() == widest)
                && rows.len() > 1
                && !is_typed
        }
        _ => false,
    };
    let role = |column: usize| header.and_then(|row| headings::role(row.field(column)));
    let numbering: Vec<usize> = used
        .iter()
        .copied()
        .filter(|&at| {
            Some(&at) != used.last()
                && is_numbering(rows, at)
                && role(at).is_none_or(|role| role == Role::Other)
        })
        .collect();
    used.retain(|at| !numbering.contains(at));
    let way = |pairs: Vec<Pair>, cost: f32| {
        let taken: Vec<usize> =
            pairs.iter().flat_map(|&(answer, clue)| clue.into_iter().chain([answer])).collect();
        let needed = taken.iter().max().map_or(0, |last| last + 1);
        let width = match header {
            _ if is_grid => widest,
            Some(header) => header.fields.len().max(needed),
            None => needed,
        };
        let has_words = |&at: &usize| {
            at < width
                && !taken.contains(&at)
                && cells(rows, at).any(|cell| cell.contains(char::is_alphabetic))
        };
        Columns { unused: used.iter().copied().filter(has_words).collect(), pairs, width, cost }
    };

    if !named.is_empty() {
        let found =
            named.iter().map(|name| find(name, header, widest)).collect::<Result<Vec<usize>>>()?;
        let pairs = found.chunks(2).map(|pair| (pair[0], pair.get(1).copied())).collect();
        // One column of a line of words is the whole line.
        let is_torn =
            found.len() == 1 && matches!(table.cut, Cut::FirstSpace | Cut::Article) || is_spread;
        return Ok(vec![way(pairs, if is_torn { 9.0 } else { 0.0 })]);
    }
    let mut ways = Vec::new();
    let every_cell = every_cell_cost(table.cut, rows, used.len(), expect)
        .filter(|_| header.is_none() && table.header.is_none());
    ways.extend(every_cell.map(|cost| Columns { cost, ..Columns::default() }));
    if is_spread {
        return Ok(ways);
    }
    let with = |wanted: Role| -> Vec<usize> {
        (0..header.map_or(0, |row| row.fields.len().min(MAX_COLUMNS)))
            .filter(|&at| role(at) == Some(wanted))
            .collect()
    };
    let (answers, clues) = (with(Role::Answer), with(Role::Clue));
    let mut main = used.clone();
    for at in used.iter().copied().filter(|_| is_grid || header.is_some()) {
        let is_aside =
            if header.is_some() { role(at) == Some(Role::Other) } else { is_labels(rows, at) };
        let is_last_clue = header.is_some()
            && main.len() == 2
            && main[1] == at
            && cells(rows, at).any(|cell| word_count(cell) > 2);
        if is_aside && main.len() > if header.is_some() { 1 } else { 2 } && !is_last_clue {
            main.retain(|&other| other != at);
        }
    }
    let besides = |taken: usize| main.iter().copied().find(|&at| at != taken);
    let repeats = |header: &Row| {
        main.len() > 1
            && main.iter().skip(2).zip(&main).all(|(&a, &b)| header.field(a) == header.field(b))
    };
    let paired = |flip: bool| {
        main.chunks(2)
            .map(|pair| if flip { (pair[1], Some(pair[0])) } else { (pair[0], Some(pair[1])) })
            .collect()
    };
    let is_double = main.len() >= 4 && main.len().is_multiple_of(2);
    match (&answers[..], &clues[..], &main[..]) {
        ([_, _, ..], [_, _, ..], _) if answers.len() == clues.len() => {
            ways.push(way(
                answers.iter().zip(&clues).map(|(&answer, &clue)| (answer, Some(clue))).collect(),
                0.0,
            ));
        }
        _ if is_double && header.is_some_and(repeats) => {
            ways.push(way(paired(clues.first() == main.first()), 0.0))
        }
        ([answer, ..], _, _) => {
            ways.push(way(vec![(*answer, clues.first().copied().or(besides(*answer)))], 0.0))
        }
        (_, [clue, ..], _) => {
            ways.extend(besides(*clue).map(|answer| way(vec![(answer, Some(*clue))], 0.0)))
        }
        (_, _, [first, second, ..]) => {
            let natural = way(vec![(*first, Some(*second))], 0.0);
            let dropping = if natural.unused.len() > 1 && header.is_none() { 0.4 } else { 0.0 };
            ways.push(Columns { cost: dropping, ..natural });
            if !matches!(table.cut, Cut::FirstSpace | Cut::Article) {
                ways.push(way(vec![(*second, Some(*first))], dropping + SWAPPED));
            }
            if is_double && is_grid && header.is_none() {
                ways.push(way(paired(false), 0.2));
            }
        }
        (_, _, [only]) => ways.push(way(vec![(*only, None)], 0.0)),
        _ => {}
    }
    Ok(ways)
}

/// What it costs to take every cell as an answer, if that makes sense at all.
fn every_cell_cost(cut: Cut, rows: &[Row], columns: usize, expect: Expect) -> Option<f32> {
    let cells = rows.iter().flat_map(|row| row.filled().into_iter().skip(1).take(MAX_COLUMNS));
    let (all, marked) = (cells.clone().count(), cells.filter_map(list_marks::marked).count());
    let first = rows.first()?.filled();
    let is_sentence = first.len() > 1
        && first[0].starts_with(char::is_uppercase) != first[1].starts_with(char::is_uppercase);
    let is_one_line = rows.len() == 1;
    match cut {
        Cut::Numbers if all > 0 => Some(-1.0),
        Cut::Cells | Cut::Gaps | Cut::Delimited("\t")
            if 2 * marked > all
                && columns > 1
                && rows.iter().all(|row| row.filled().iter().all(|cell| word_count(cell) < 4)) =>
        {
            Some(-1.0)
        }
        Cut::Spaces if is_one_line && columns > 3 && !is_sentence => Some(-0.1),
        Cut::Spaces | Cut::Numbers | Cut::Alternate => None,
        _ if is_one_line && columns > 2 => Some(-0.5),
        _ if columns > 3 => Some(-0.1),
        Cut::Delimited(",") | Cut::Gaps if columns == 3 && first.len() == 3 => {
            let is_typed = cut == Cut::Gaps || rows[0].fields[1].starts_with(' ');
            Some(if is_typed && expect == Expect::Words { -0.1 } else { 0.3 })
        }
        _ => None,
    }
}

/// The column that someone names by its heading, number or letter.
fn find(name: &str, header: Option<&Row>, widest: usize) -> Result<usize> {
    let name = name.trim();
    let headed = header.and_then(|row| {
        row.fields.iter().position(|field| field.trim().to_lowercase() == name.to_lowercase())
    });
    let lettered = name
        .parse::<char>()
        .ok()
        .filter(char::is_ascii_alphabetic)
        .map(|c| usize::from(c.to_ascii_lowercase() as u8 - b'a'));
    let numbered = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    match numbered.or(headed).or(lettered) {
        Some(column) if column < widest => Ok(column),
        _ => fail!(Malformed, "there is no column {}", quote(name)),
    }
}
