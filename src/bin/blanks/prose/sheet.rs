//! A teacher's sheet as plain text.

use blanks::Language;
use blanks::construct::sheet::{Clue, Exercise, Kind, List, Sheet, Squares, WordToSpell};
use blanks::pictures::Picture;
use blanks::puzzle::{Cell, Pos, Puzzle};
use blanks::words::Term;
use unicode_width::UnicodeWidthStr;

use crate::console::count;

/// Where a preview is going.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    /// It may turn round the rows of a grid in Hebrew or Arabic, unless it is told not to.
    Terminal,
    Pipe,
}

pub fn preview(sheet: &Sheet, language: Language, destination: Destination) -> String {
    let mut lines =
        Vec::from_iter(Some(label(sheet)).filter(|it| !it.is_empty()).map(|it| it + "\n"));
    if sheet.squares() != Some(Squares::Lettered) && !sheet.title().is_empty() {
        lines.push(format!("{}\n", sheet.title()));
    }
    match sheet.puzzle().zip(sheet.squares()) {
        Some((puzzle, squares)) => lines.extend(rows(puzzle, squares, destination)),
        None => lines.extend(exercise(sheet, language)),
    }
    for (at, list) in sheet.lists(language).iter().enumerate() {
        if at == 0 || matches!(list, List::Clues { .. }) {
            lines.push(String::new());
        }
        match list {
            List::Clues { heading, clues } => {
                lines.extend((!heading.is_empty()).then(|| heading.clone()));
                let line = |Clue { label, text, picture, .. }: &Clue| {
                    format!("{label:>3}. {}", shown(picture.as_ref(), &text.plain()))
                };
                lines.extend(clues.iter().map(line));
            }
            List::Words { heading: None, words } => {
                lines.extend(words.iter().map(|word| word.text.clone()));
            }
            _ => lines.extend(list.words_in_a_line(language)),
        }
    }
    if sheet.has_word_bank(false) {
        let words: Vec<String> = sheet.words().into_iter().map(|word| word.text).collect();
        lines.push(format!("\nWord bank: {}", words.join(" · ")));
    }
    lines.join("\n") + "\n"
}

/// Such as "Version B, easy ▲".
fn label(sheet: &Sheet) -> String {
    let version = sheet.version.map(|letter| format!("Version {letter}"));
    let level = sheet.extras().level.zip(sheet.extras().sign);
    let level = level.map(|(level, sign)| format!("{} {sign}", level.name()));
    Vec::from_iter(version.into_iter().chain(level)).join(", ")
}

fn shown(picture: Option<&Picture>, text: &str) -> String {
    format!("{} {text}", picture.map(Picture::as_text).unwrap_or_default()).trim().into()
}

fn clue_of(term: &Term) -> String {
    shown(term.picture.as_ref(), term.clue.as_deref().unwrap_or_default())
}

/// The lines of a sheet that has no grid. Tabs part their columns.
fn exercise(sheet: &Sheet, language: Language) -> Vec<String> {
    let terms = sheet.terms();
    let listed = |term: &Term| format!("{}\t{}", term.answer, clue_of(term)).trim_end().to_owned();
    match sheet.exercise() {
        Some(Exercise::Spellings(words)) if sheet.kind() != Kind::Write => {
            let line = |(number, (word, term)): (usize, (&WordToSpell, &Term))| {
                let square =
                    |at: usize| if word.is_given(at) { word.letters[at].as_str() } else { "_" };
                let pattern: String = (0..word.letters.len()).map(square).collect();
                let scramble = sheet.alphabet().capitals(&word.scramble.concat());
                let columns =
                    [scramble, pattern, clue_of(term)].into_iter().filter(|it| !it.is_empty());
                format!("{number:>3}. {}", Vec::from_iter(columns).join("\t"))
            };
            (1..).zip(words.iter().zip(terms)).map(line).collect()
        }
        Some(Exercise::Pairs(groups)) => {
            let clues = groups.iter().flat_map(|group| group.iter().enumerate());
            let line = |(at, (place, &clue)): (usize, (usize, &usize))| {
                let gap = if place == 0 && at > 0 { "\n" } else { "" };
                let letter = language.label(place).to_uppercase();
                format!(
                    "{gap}{:>3}. {}\t{letter}. {}",
                    at + 1,
                    terms[at].answer,
                    clue_of(&terms[clue])
                )
            };
            clues.enumerate().map(line).collect()
        }
        Some(Exercise::Bingo { side, cards }) => {
            let row = |row: &[usize]| {
                Vec::from_iter(row.iter().map(|&at| terms[at].answer.as_str())).join("\t")
            };
            let card = |(number, card): (usize, &Vec<usize>)| {
                format!(
                    "Card {number}\n{}\n",
                    Vec::from_iter(card.chunks(*side).map(row)).join("\n")
                )
            };
            (1..)
                .zip(cards)
                .map(card)
                .chain(["Caller's list".into()])
                .chain(terms.iter().map(listed))
                .collect()
        }
        _ if sheet.kind() == Kind::Cards => terms.iter().map(listed).collect(),
        _ => terms.iter().map(|term| term.answer.clone()).collect(),
    }
}

fn rows(puzzle: &Puzzle, squares: Squares, destination: Destination) -> Vec<String> {
    let grid = puzzle.grid();
    let shown = |cell: &Cell| -> String {
        match cell.answer.as_deref() {
            None => ".".into(),
            _ if squares == Squares::Empty && cell.given.is_none() => "_".into(),
            Some(".") => "•".into(),
            Some(letter) if destination == Destination::Terminal => crate::console::steady(letter),
            Some(letter) => letter.into(),
        }
    };
    // A digraph or a kana is wider than a dot, and the columns must still line up.
    let widest = grid.cells().iter().map(|cell| shown(cell).width()).max().unwrap_or(1);
    let padded = |text: String| format!("{text}{}", " ".repeat(widest - text.width()));
    let row = |row: usize| {
        let cells = (0..grid.width()).map(|col| padded(shown(&grid[Pos::new(row, col)])));
        cells.collect::<Vec<String>>().join(" ").trim_end().into()
    };
    (0..grid.height()).map(row).collect()
}

/// What was made of one list.
pub fn summary(sheets: &[Sheet]) -> String {
    let mut kinds: Vec<&str> = Vec::new();
    let mut signs: Vec<String> = Vec::new();
    for sheet in sheets {
        let name = sheet.kind().activity().name;
        kinds.extend((!kinds.contains(&name)).then_some(name));
        let extras = sheet.extras();
        let sign = extras
            .level
            .zip(extras.sign)
            .map(|(level, sign)| format!("{sign} is {}", level.name()));
        signs.extend(sign.filter(|sign| !signs.contains(sign)));
    }
    let mut sentences: Vec<String> = if kinds.len() > 1 {
        vec![format!("A pack of {}.", kinds.join(", "))]
    } else {
        sheets.iter().map(summary_of_one).collect()
    };
    sentences.dedup();
    if !signs.is_empty() {
        sentences.push(format!("On the sheets, {}.", signs.join(", ")));
    }
    if sheets.iter().any(|sheet| sheet.puzzle().is_some()) {
        sentences.push("Another --seed gives another grid.".into());
    }
    sentences.join(" ")
}

fn summary_of_one(sheet: &Sheet) -> String {
    let words = count(sheet.terms().len(), "word");
    let Some(puzzle) = sheet.puzzle() else { return format!("{words}.") };
    let grid = puzzle.grid();
    let crossings = grid.open().filter(|&pos| puzzle.entries_at(pos).len() == 2).count();
    let crossings = count(crossings, "crossing");
    let detail = match grid.open().filter(|&pos| grid[pos].given.is_some()).count() {
        _ if sheet.squares() == Some(Squares::Lettered) => String::new(),
        0 => format!(", with {crossings}"),
        given => format!(", with {crossings} and {}", count(given, "given letter")),
    };
    let version = sheet.version.map(|letter| format!("Version {letter}: ")).unwrap_or_default();
    let is_said_with_a_vowel = matches!(grid.width(), 8 | 11 | 18 | 80..=89);
    let article = if is_said_with_a_vowel { "an" } else { "a" };
    format!("{version}{words} in {article} {}x{} grid{detail}.", grid.width(), grid.height())
}
