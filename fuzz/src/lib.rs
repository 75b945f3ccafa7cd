//! What every puzzle reader's fuzz target checks.

use blanks::format::{self, Format};
use blanks::puzzle::Puzzle;

/// Reads `data` behind a prefix that steers it to one reader. Whatever opens must be valid, free
/// of control characters, and either written or refused by each writer.
pub fn check(prefix: &[u8], data: &[u8]) {
    let opened = match format::read(&[prefix, data].concat()) {
        Ok(opened) => opened,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    let puzzle = &opened.puzzle;
    assert!(Puzzle::new(puzzle.draft().clone()).is_ok());
    for entry in puzzle.entries() {
        assert!(!(entry.name() + &entry.full_clue().plain()).contains(char::is_control));
    }
    // Large grids would slow the search and reach no other code. One writer a run is enough.
    if puzzle.grid().width() * puzzle.grid().height() <= 500 {
        let formats = [Format::Puz, Format::Ipuz, Format::Jpz, Format::Xd, Format::Clues];
        let _ = format::write(puzzle, &opened.progress, formats[data.len() % formats.len()]);
    }
}
