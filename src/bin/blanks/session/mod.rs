//! The library's games and its editor, joined to the real clock and to their files.

pub mod crossword;
pub mod draft_keeper;
pub mod editing;
pub mod hangman;
pub mod history;
pub mod opening;
pub mod puzzle_file;
pub mod source;

/// A seed for when the user gives none.
pub fn fresh_seed() -> u64 {
    let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_nanos());
    getrandom::u32().unwrap_or_else(|_| clock()).into()
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// A width and a height, or one side of a square.
pub fn parse_size(text: &str) -> Result<(usize, usize), String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (width.parse(), height.parse()) {
        (Ok(width @ 1..), Ok(height @ 1..)) => Ok((width, height)),
        _ => Err("give a size such as 15x15".into()),
    }
}
