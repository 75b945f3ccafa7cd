//! Sentences about a crossword.

use blanks::play::Merged;
use blanks::puzzle::Puzzle;
use blanks::solve::{Game, Status};

use crate::console::count;

/// Such as `4:07`.
pub fn clock(seconds: u64) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn why_unchecked(puzzle: &Puzzle) -> &'static str {
    if puzzle.is_locked() {
        "The solution is locked, so only a full grid can be checked; --unlock opens it."
    } else {
        "This puzzle has no solution, so it cannot be checked."
    }
}

/// What a solver should know before starting.
pub fn cautions(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    let cautions = [
        (!puzzle.has_solution(), why_unchecked(puzzle)),
        (puzzle.draft().diagramless, "This puzzle is diagramless, but its blocks are shown."),
    ];
    cautions.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.into())
}

pub fn help_taken(game: &Game) -> String {
    let help = game.progress().help;
    let kinds =
        [(help.lookups, "word list"), (help.checks, "check"), (help.reveals, "revealed letter")];
    let taken: Vec<String> =
        kinds.iter().filter(|kind| kind.0 > 0).map(|&(n, noun)| count(n, noun)).collect();
    if taken.is_empty() { "no help".into() } else { taken.join(", ") }
}

/// What to say of a grid that is full.
pub fn verdict(game: &Game) -> Option<String> {
    match game.status() {
        Status::InProgress => None,
        Status::Mistaken => Some("The grid is full, but something is wrong.".into()),
        Status::Unchecked => {
            Some("The grid is full. There is no solution, so it cannot be checked.".into())
        }
        Status::Solved => Some(format!(
            "Solved in {}, with {}.",
            clock(game.progress().seconds),
            help_taken(game)
        )),
    }
}

/// What another window has done, if anything.
pub fn news(merged: &Merged) -> Option<String> {
    let replaced: Vec<String> =
        merged.replaced.iter().take(10).map(|(pos, text)| format!("{text} in {pos}")).collect();
    let items = [
        (merged.added > 0).then(|| format!("added {} from it", count(merged.added, "letter"))),
        (merged.erased > 0).then(|| format!("it erased {}", count(merged.erased, "letter"))),
        (!replaced.is_empty()).then(|| format!("yours replaced its {}", replaced.join("; "))),
    ];
    let items: Vec<String> = items.into_iter().flatten().collect();
    (!items.is_empty())
        .then(|| format!("Another window has this puzzle open: {}.", items.join(", and ")))
}
