//! Games in progress, as every front end sees them: with their clocks, hints and saves.

pub mod fits;
pub mod mind_reader;
pub mod picture;
pub mod session;
pub mod sitting;

/// How a game meets its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Front {
    FullScreen,
    Lines,
    /// Lines without drawings, for a screen reader.
    Spoken,
}

/// A seed for when the user gives none.
pub fn fresh_seed() -> u64 {
    let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_nanos());
    getrandom::u32().unwrap_or_else(|_| clock()).into()
}
