//! Games to play in the studio, and to share.

use std::fmt::Write;

use blanks::construct::sheet::{self, HangmanWords, Kind, Sheet};
use blanks::construct::{self, Size};
use blanks::page::{Options, Page};
use blanks::play::Terms;
use blanks::puzzle::Puzzle;
use qrcode::{Color, EcLevel, QrCode};
use serde_json::{Value, json};

use crate::settings::Result;

/// The words in a match on the everyday words.
const MATCH: usize = 20;

pub fn playable(page: &Page) -> Result<Value> {
    let game: Value = serde_json::from_str(&page.to_json())?;
    Ok(json!({ "game": game, "link": page.to_link(), "warnings": [] }))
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
    playable(&crossword(construct::daily(size, year, month, day)?))
}

pub fn category(name: Option<String>, seed: u32) -> Result<Value> {
    let title = format!("Hangman: {}", name.as_deref().unwrap_or("any word"));
    let mut terms = Terms::default();
    terms.category = name;
    let mut made = sheet::hangman(HangmanWords::BuiltIn { count: MATCH, seed }, &terms, &title)?;
    let sheet = made.sheets.pop().ok_or("there are no words")?;
    playable(&Page::of_sheet(sheet, Options::default()))
}

pub fn open(bytes: &[u8]) -> Result<Value> {
    let opened = blanks::format::read(bytes)?;
    let lacks_answers = !opened.puzzle.has_solution();
    let mut reply = playable(&crossword(opened.puzzle).with_progress(opened.progress))?;
    reply["warnings"] = crate::notices::to_json(&opened.warnings);
    reply["lacksAnswers"] = json!(lacks_answers);
    Ok(reply)
}

/// The code's side in squares, and an SVG path of the dark ones.
pub fn qr_code(text: &str) -> Result<Value> {
    // A screen is not smudged, so the least correction gives the largest squares at no cost.
    let code = QrCode::with_error_correction_level(text, EcLevel::L)?;
    let side = code.width();
    let mut path = String::new();
    for (at, _) in code.to_colors().iter().enumerate().filter(|&(_, &colour)| colour == Color::Dark)
    {
        write!(path, "M{} {}h1v1h-1z", at % side, at / side)?;
    }
    Ok(json!({ "side": side, "path": path }))
}
