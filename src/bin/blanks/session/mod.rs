//! The library's games, joined to the real clock and to their files.

pub mod crossword;
pub mod hangman;
pub mod source;

/// A seed for when the user gives none.
pub fn fresh_seed() -> u64 {
    let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_nanos());
    getrandom::u32().unwrap_or_else(|_| clock()).into()
}
