//! A game as the web player takes it, which `web/player/types.d.ts` describes. All that can be
//! worked out beforehand is worked out here, so that the player has few rules of its own.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::options::{Help, Options};
use crate::construct::sheet::{Exercise, List, Sheet, Squares, Style, Theme, Word, unit_of};
use crate::hangman;
use crate::pictures::{Art, Picture};
use crate::play::{DEFAULT_MISSES, Habits, Identity, Sitting};
use crate::puzzle::{self, Cell, Entry, Metadata, Pos, Puzzle};
use crate::solve::{self, Game, Progress};
use crate::text::{one_line, paragraphs};
use crate::words::Term;
use crate::{Accents, Language};

pub fn game(sheet: &Sheet, progress: &Progress, options: &Options) -> Value {
    let language = options.language;
    let activity = sheet.kind().activity();
    let no_details = Metadata::default();
    let meta = sheet.puzzle().map_or(&no_details, Puzzle::meta);
    let mut game = match (sheet.puzzle(), sheet.exercise()) {
        (Some(puzzle), _) => grid_game(sheet, puzzle, progress, options),
        (_, None | Some(Exercise::Words)) => hangman_game(sheet, options),
        (_, Some(exercise)) => exercise_game(sheet, exercise, options),
    };
    let mut words: BTreeMap<&str, &str> = language.phrases().collect();
    words.insert("letters", language.get(sheet.puzzle().map_or("letters", unit_of_grid)));
    let usual = activity.page_instruction_key.map_or("", |key| language.get(key));
    let has_message = !sheet.extras().message.is_empty();
    let of_message = if has_message { sheet.message_instruction(language) } else { "" };
    let instructions = options.instructions.as_deref().unwrap_or(usual);
    let notes = format!("{instructions}\n{of_message}{}", meta.notes);
    let is_untitled = sheet.title().is_empty();
    game["kind"] = json!(activity.player);
    game["id"] = json!(identity(sheet));
    game["formerId"] = json!(former_identity(sheet));
    game["title"] =
        json!(if is_untitled { language.phrase(activity.title_key) } else { sheet.title() });
    game["byline"] = json!(meta.author);
    game["notes"] = json!(paragraphs(&notes));
    game["explanation"] = json!(meta.explanation);
    game["copyright"] = json!(meta.copyright);
    game["language"] = json!(language.code());
    game["alphabet"] = alphabet(sheet, language);
    game["leftward"] = json!(language.is_right_to_left());
    game["words"] = json!(words);
    game["lowerCase"] = json!(options.is_lower_case());
    game["early"] = json!(options.theme == Theme::Early);
    game["pictures"] = json!(pictures(sheet));
    game["drawings"] = json!(drawings(sheet));
    let has_answers = sheet.puzzle().is_none_or(Puzzle::has_solution);
    game["help"] = json!(if has_answers { options.help } else { Help::NONE });
    game
}

/// The picture of each entry, or where there is no grid, of each term. It is empty if none has one.
pub fn pictures(sheet: &Sheet) -> Vec<Option<&Picture>> {
    let all: Vec<_> =
        sheet.terms_in_order().into_iter().map(|term| term?.picture.as_ref()).collect();
    if all.iter().any(Option::is_some) { all } else { Vec::new() }
}

/// The clue that a word search lists for each entry, or nothing if it lists its words.
pub fn prompts(sheet: &Sheet) -> Vec<&str> {
    let terms = if sheet.extras().lists_clues { sheet.terms_in_order() } else { Vec::new() };
    terms
        .into_iter()
        .map(|term| term.and_then(|term| term.clue.as_deref()).unwrap_or_default())
        .collect()
}

/// The drawing of each picture that is emoji, so that it looks the same on every device.
fn drawings(sheet: &Sheet) -> BTreeMap<&str, String> {
    let pictures = sheet.terms().iter().flat_map(|term| &term.picture);
    pictures
        .filter_map(|picture| Some((picture.emoji()?, picture.to_data_url(Art::Colour))))
        .collect()
}

fn exercise_game(sheet: &Sheet, exercise: &Exercise, options: &Options) -> Value {
    let term = |term: &Term| json!({ "answer": term.answer, "clue": term.clue });
    json!({
        "terms": sheet.terms().iter().map(term).collect::<Vec<_>>(),
        "exercise": exercise.for_screen(),
        "wordBank": options.word_bank,
    })
}

/// What the player needs of the sheet's alphabet. The keyboards are those that its solvers may
/// have: that of the alphabet, of the page's language, of the language that the answers give away,
/// and the English one.
fn alphabet(sheet: &Sheet, page_language: Language) -> Value {
    let alphabet = sheet.alphabet();
    let answers: String = match sheet.puzzle() {
        Some(puzzle) => puzzle.grid().cells().iter().flat_map(Cell::answers).collect(),
        None => sheet.terms().iter().map(|term| &*term.answer).collect(),
    };
    let stated = Some(alphabet.language).filter(|&language| language != Language::default());
    let others = [page_language, Language::of_words([&*answers]), Language::default()];
    let mut keyboards: Vec<&str> = Vec::new();
    for keyboard in stated.into_iter().chain(others).map(|language| language.get("keyboard")) {
        if !keyboard.is_empty() && !keyboards.contains(&keyboard) {
            keyboards.push(keyboard);
        }
    }
    json!({
        "letters": alphabet.letters(),
        "optional": alphabet.language.get("optional"),
        "strict": alphabet.accents == Accents::Strict,
        "plain": (alphabet.accents == Accents::Plain).then(|| alphabet.language.get("spelt_out")),
        "ligatures": alphabet.language.get("ligatures"),
        "same": alphabet.groups_of_forms(&answers),
        "keyboards": keyboards,
    })
}

fn unit_of_grid(puzzle: &Puzzle) -> &'static str {
    unit_of(&String::from_iter(puzzle.grid().cells().iter().flat_map(Cell::answers)))
}

/// The name under which a browser keeps its progress, so it must stay the same in later versions.
/// The clues are no part of it, so that correcting one costs no pupil their letters.
fn identity(sheet: &Sheet) -> String {
    // Hangman's name never had its clues, and a grid with no answers is known only by them.
    let Some(puzzle) = sheet.puzzle().filter(|puzzle| puzzle.has_solution()) else {
        return former_identity(sheet);
    };
    let grid = puzzle.grid();
    let contents = |cell: &Cell| cell.is_open().then(|| json!([cell.answer, cell.given]));
    let cells: Vec<_> = grid.cells().iter().map(contents).collect();
    short_hash(&json!([sheet.kind().activity().name, sheet.title(), grid.width(), cells]))
}

/// The name that earlier versions kept the progress under. The player looks there too.
fn former_identity(sheet: &Sheet) -> String {
    let parts = if let Some(puzzle) = sheet.puzzle() {
        let given: Vec<_> = puzzle.grid().cells().iter().map(|cell| &cell.given).collect();
        json!([sheet.kind().activity().name, Identity::of(puzzle).name, given])
    } else {
        let answers: Vec<_> = sheet.terms().iter().map(|term| &term.answer).collect();
        match sheet.exercise().filter(|&exercise| *exercise != Exercise::Words) {
            Some(exercise) => json!([sheet.title(), answers, exercise.for_screen()]),
            None => json!([sheet.title(), answers]),
        }
    };
    short_hash(&parts)
}

fn short_hash(parts: &Value) -> String {
    Sha256::digest(parts.to_string())[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn hangman_game(sheet: &Sheet, options: &Options) -> Value {
    let terms = sheet.terms();
    let term = |term: &Term| {
        let letters: String = hangman::spell(&term.answer, sheet.alphabet()).into_iter().collect();
        json!({ "answer": term.answer, "letters": letters, "clue": term.clue })
    };
    json!({
        "terms": terms.iter().map(term).collect::<Vec<_>>(),
        "keys": hangman::keys(sheet.alphabet(), terms.iter().map(|term| &*term.answer)),
        "misses": options.misses.unwrap_or(DEFAULT_MISSES).max(1),
        "snowman": options.snowman,
    })
}

fn grid_game(sheet: &Sheet, puzzle: &Puzzle, progress: &Progress, options: &Options) -> Value {
    let grid = puzzle.grid();
    let language = options.language;
    let shown = sheet.squares().unwrap_or(Squares::Numbered);
    let sitting =
        Sitting::new(Game::resume(puzzle.clone(), progress), Habits::default(), Duration::ZERO);
    let progress = sitting.game().progress();
    let squares: Vec<_> =
        progress.squares().map(|(pos, square)| (grid.offset(pos), square)).collect();
    let list = |(heading, ids)| json!({ "heading": heading_of(heading, language), "entries": ids });
    json!({
        "width": grid.width(),
        "cells": grid.cells().iter().map(|square| cell(square, sheet, shown)).collect::<Vec<_>>(),
        "entries": (0..puzzle.entries().len()).map(|id| entry(&sitting, id, shown, language)).collect::<Vec<_>>(),
        "lists": puzzle.clue_lists().into_iter().map(list).collect::<Vec<_>>(),
        "banks": banks(sheet, options),
        "prompts": prompts(sheet),
        "message": sheet.extras().message,
        "lock": puzzle.draft().lock.as_ref().map(|lock| lock.checksum),
        "rebusFree": !grid.cells().iter().any(Cell::is_rebus),
        "mirrored": puzzle.is_right_to_left(),
        "start": {
            "squares": squares,
            "seconds": progress.seconds,
            "checks": progress.help.checks,
            "reveals": progress.help.reveals,
        },
    })
}

fn heading_of(list: &str, language: Language) -> &str {
    if list == puzzle::ONE_LIST { language.phrase("clues") } else { language.heading(list) }
}

fn cell(cell: &Cell, sheet: &Sheet, shown: Squares) -> Value {
    let kind = match cell.kind {
        puzzle::Kind::Open => None,
        puzzle::Kind::Block if sheet.style == Style::Newspaper || cell.shade.is_some() => {
            Some("block")
        }
        _ => Some("void"),
    };
    let label = if shown == Squares::Numbered { cell.label.as_ref() } else { None };
    let mut described = json!({
        "kind": kind,
        "answer": cell.answer,
        "readings": solve::readings(cell),
        "accepts": solve::accepted(cell, sheet.alphabet()),
        "given": cell.given,
        "label": label,
        "mark": cell.mark,
        "circled": cell.circled,
        "shade": cell.shade,
        "barRight": cell.bar_right,
        "barBelow": cell.bar_below,
    });
    if let Value::Object(fields) = &mut described {
        fields.retain(|_, value| ![Value::Null, json!(false), json!([])].contains(value));
    }
    described
}

fn entry(sitting: &Sitting, id: usize, shown: Squares, language: Language) -> Value {
    let puzzle: &Puzzle = sitting.game().puzzle();
    let entry: &Entry = &puzzle.entries()[id];
    let label = if shown == Squares::Numbered { &entry.label } else { "" };
    let offset = |&pos: &Pos| puzzle.grid().offset(pos);
    json!({
        "label": entry.shown_label(),
        "name": one_line(&format!("{label} {}", heading_of(entry.list_name(), language))),
        "direction": entry.direction,
        "cells": entry.cells.iter().map(offset).collect::<Vec<_>>(),
        "clue": entry.full_clue().spans(),
        "linked": puzzle.linked(id),
        "related": if shown == Squares::Numbered { puzzle.related(id) } else { Vec::new() },
        "listed": sitting.listed(id),
    })
}

/// The lists of answers that are on show, each under its heading.
fn banks(sheet: &Sheet, options: &Options) -> Vec<Value> {
    let bank = |heading: &str, words: &[Word]| {
        let word = |word: &Word| json!({ "text": word.text, "letters": word.letters });
        json!({ "heading": heading, "words": words.iter().map(word).collect::<Vec<_>>() })
    };
    let mut banks = Vec::new();
    for list in sheet.lists(options.language) {
        if let List::Words { heading: Some(heading), words } = list {
            banks.push(bank(&heading, &words));
        }
    }
    if options.word_bank {
        banks.push(bank(options.language.get("bank"), &sheet.words()));
    }
    banks
}
