//! A game as the web player takes it, which `web/player/types.d.ts` describes. All that can be
//! worked out beforehand is worked out here, so that the player has few rules of its own.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::content::{Content, Options};
use crate::Language;
use crate::construct::sheet::{Kind, Sheet};
use crate::play::{DEFAULT_MISSES, Habits, Identity, Rounds, Sitting, Terms};
use crate::puzzle::{self, Cell, Entry, Metadata, Pos, Puzzle};
use crate::solve::{self, Game, Progress};
use crate::text::{one_line, paragraphs};
use crate::words::Term;

pub fn game(content: &Content, options: &Options) -> Value {
    let language = options.language;
    let (mut game, meta, name) = match content {
        Content::Sheet(sheet, progress) => {
            let name = match sheet.kind {
                Kind::Crossword => "crossword",
                Kind::FillIn => "fill_in_name",
                Kind::Search => "search_name",
            };
            (grid_game(sheet, progress, options), sheet.puzzle.meta().clone(), name)
        }
        Content::Hangman { title, terms } => (
            hangman(terms, options),
            Metadata { title: title.clone(), ..Metadata::default() },
            "hangman",
        ),
    };
    let mut words: BTreeMap<&str, &str> = language.phrases().collect();
    words.insert("letters", language.get(if has_letters(content) { "letters" } else { "digits" }));
    let usual = if name == "fill_in_name" { language.get("fill_in") } else { "" };
    let notes = format!("{}\n{}", options.instructions.as_deref().unwrap_or(usual), meta.notes);
    game["id"] = json!(identity(content));
    game["title"] = json!(if meta.title.is_empty() { language.phrase(name) } else { &meta.title });
    game["byline"] = json!(meta.author);
    game["notes"] = json!(paragraphs(&notes));
    game["explanation"] = json!(meta.explanation);
    game["copyright"] = json!(meta.copyright);
    game["language"] = json!(language.code());
    game["leftward"] = json!(language.is_right_to_left());
    game["words"] = json!(words);
    game["help"] = json!(!options.no_reveal && game["help"] == true);
    game
}

fn has_letters(content: &Content) -> bool {
    let Content::Sheet(sheet, _) = content else { return true };
    sheet
        .puzzle
        .grid()
        .cells()
        .iter()
        .flat_map(Cell::answers)
        .any(|text| text.contains(char::is_alphabetic))
}

/// The name under which a browser keeps its progress, so it must stay the same in later versions.
fn identity(content: &Content) -> String {
    let parts = match content {
        Content::Sheet(sheet, _) => {
            let given: Vec<_> =
                sheet.puzzle.grid().cells().iter().map(|cell| &cell.given).collect();
            json!([sheet.kind, Identity::of(&sheet.puzzle).name, given])
        }
        Content::Hangman { title, terms } => {
            json!([title, terms.iter().map(|term| &term.answer).collect::<Vec<_>>()])
        }
    };
    Sha256::digest(parts.to_string())[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn hangman(terms: &[Term], options: &Options) -> Value {
    let term = |term: &Term| {
        let letters: String = crate::hangman::spell(&term.answer).into_iter().collect();
        json!({ "answer": term.answer, "letters": letters, "clue": term.clue })
    };
    json!({
        "kind": "hangman",
        "terms": terms.iter().map(term).collect::<Vec<_>>(),
        "alphabet": Rounds::new(Terms::default(), terms.to_vec(), 0).alphabet(),
        "misses": options.misses.unwrap_or(DEFAULT_MISSES).max(1),
        "snowman": options.snowman,
    })
}

fn grid_game(sheet: &Sheet, progress: &Progress, options: &Options) -> Value {
    let (puzzle, grid, language) = (&sheet.puzzle, sheet.puzzle.grid(), options.language);
    let sitting =
        Sitting::new(Game::resume(puzzle.clone(), progress), Habits::default(), Duration::ZERO);
    let progress = sitting.game().progress();
    let squares: Vec<_> =
        progress.squares().map(|(pos, square)| (grid.offset(pos), square)).collect();
    let list = |(heading, ids)| json!({ "heading": heading_of(heading, language), "entries": ids });
    let is_free_form = sheet.is_free_form();
    json!({
        "kind": sheet.kind,
        "help": puzzle.has_solution(),
        "width": grid.width(),
        "cells": grid.cells().iter().map(|own| cell(own, is_free_form, sheet.kind)).collect::<Vec<_>>(),
        "entries": (0..puzzle.entries().len()).map(|id| entry(&sitting, id, sheet.kind, language)).collect::<Vec<_>>(),
        "lists": puzzle.clue_lists().into_iter().map(list).collect::<Vec<_>>(),
        "banks": banks(sheet, options),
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

fn cell(cell: &Cell, is_free_form: bool, sheet: Kind) -> Value {
    let kind = match cell.kind {
        puzzle::Kind::Open => None,
        puzzle::Kind::Block if !is_free_form || cell.shade.is_some() => Some("block"),
        _ => Some("void"),
    };
    let mut own = json!({
        "kind": kind,
        "answer": cell.answer,
        "readings": solve::readings(cell),
        "accepts": solve::accepted(cell),
        "given": cell.given,
        "label": cell.label.as_ref().filter(|_| sheet == Kind::Crossword),
        "mark": cell.mark,
        "circled": cell.circled,
        "shade": cell.shade,
        "barRight": cell.bar_right,
        "barBelow": cell.bar_below,
    });
    if let Value::Object(fields) = &mut own {
        fields.retain(|_, value| ![Value::Null, json!(false), json!([])].contains(value));
    }
    own
}

fn entry(sitting: &Sitting, id: usize, sheet: Kind, language: Language) -> Value {
    let puzzle: &Puzzle = sitting.game().puzzle();
    let entry: &Entry = &puzzle.entries()[id];
    let label = if sheet == Kind::Crossword { &entry.label } else { "" };
    let offset = |&pos: &Pos| puzzle.grid().offset(pos);
    json!({
        "label": entry.shown_label(),
        "name": one_line(&format!("{label} {}", heading_of(entry.list_name(), language))),
        "direction": entry.direction,
        "cells": entry.cells.iter().map(offset).collect::<Vec<_>>(),
        "clue": entry.full_clue().spans(),
        "linked": puzzle.linked(id),
        "related": if sheet == Kind::Crossword { puzzle.related(id) } else { Vec::new() },
        "listed": sitting.listed(id),
    })
}

/// The lists of answers that are on show.
fn banks(sheet: &Sheet, options: &Options) -> Vec<Value> {
    let spelt: BTreeMap<String, String> =
        sheet.spellings().into_iter().map(|(typed, letters, _)| (typed, letters)).collect();
    let groups = match sheet.kind {
        Kind::FillIn => sheet.by_length(options.language),
        Kind::Crossword if options.word_bank => {
            let words = sheet.answers().into_iter().map(|(word, _)| word);
            vec![(options.language.get("bank").into(), words.collect())]
        }
        _ => Vec::new(),
    };
    let word = |text: &String| json!({ "text": text, "letters": spelt.get(text) });
    let bank = |(heading, words): &(String, Vec<String>)| json!({ "heading": heading, "words": words.iter().map(word).collect::<Vec<_>>() });
    groups.iter().map(bank).collect()
}
