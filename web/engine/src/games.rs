//! Games to play in the studio, and to share.

use std::fmt::Write;

use blanks::construct::sheet::{Kind, Sheet};
use blanks::construct::{self, Size};
use blanks::hangman::Deck;
use blanks::page::{Options, Page};
use blanks::play::Terms;
use blanks::puzzle::Puzzle;
use qrcode::{Color, EcLevel, QrCode};
use serde_json::{Value, json};

use crate::look::Result;

/// The words in a match on the everyday words.
const MATCH: usize = 20;

pub fn playable(page: &Page, warnings: &[String]) -> Result<Value> {
    let game: Value = serde_json::from_str(&page.to_json())?;
    Ok(json!({ "game": game, "link": page.to_link(), "warnings": warnings }))
}

fn crossword(puzzle: Puzzle) -> Page {
    Page::of_sheet(Sheet::new(puzzle, Kind::Crossword), Options::default())
}

pub fn daily(size: &str, (year, month, day): (u16, u8, u8)) -> Result<Value> {
    let size = match size {
        "mini" => Size::Mini,
        "midi" => Size::Midi,
        "quick" => Size::Quick,
        _ => Size::Full,
    };
    playable(&crossword(construct::daily(size, year, month, day)?), &[])
}

pub fn category(name: Option<String>, seed: u32) -> Result<Value> {
    let title = format!("Hangman: {}", name.as_deref().unwrap_or("any word"));
    let mut terms = Terms::default();
    terms.category = name;
    let mut words = terms.words(None)?;
    if terms.category.is_none() {
        words = Deck::new(words, seed).take(MATCH).collect();
    }
    playable(&Page::of_hangman(&title, words, Options::default())?, &[])
}

pub fn open(bytes: &[u8]) -> Result<Value> {
    let mut opened = blanks::format::read(bytes)?;
    if !opened.puzzle.has_solution() {
        opened.warnings.push(
            "this puzzle's answers are locked or missing, so letters cannot be checked or revealed"
                .into(),
        );
    }
    playable(&crossword(opened.puzzle).with_progress(opened.progress), &opened.warnings)
}

/// The code's side in squares, and an SVG path of the dark ones.
pub fn qr_code(text: &str) -> Result<Value> {
    // A screen is not smudged, so the least correction gives the largest squares at no cost.
    let code = QrCode::with_error_correction_level(text, EcLevel::L)?;
    let (side, mut path) = (code.width(), String::new());
    for (at, _) in code.to_colors().iter().enumerate().filter(|&(_, &colour)| colour == Color::Dark)
    {
        write!(path, "M{} {}h1v1h-1z", at % side, at / side)?;
    }
    Ok(json!({ "side": side, "path": path }))
}
