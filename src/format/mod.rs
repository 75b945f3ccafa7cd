//! Puzzle files: bytes to a puzzle and its saved progress, and back.

mod across_text;
mod clues;
mod detect;
mod flatten;
mod html;
mod ipuz;
mod jpz;
mod loss;
mod puz;
mod xd;

pub use clues::row_name;

use crate::error::{Result, fail};
use crate::puzzle::{Draft, Puzzle};
use crate::solve::{Game, Progress};

/// The largest file that [`read`] takes.
pub const MAX_FILE_BYTES: usize = 16 << 20;
/// The deepest nesting of JSON or XML.
const MAX_DEPTH: usize = 64;
/// The most JSON values, XML nodes or lines in a file.
const MAX_ITEMS: usize = 1_000_000;
/// The most clues in a file.
const MAX_CLUES: usize = 100_000;
/// The most warnings worth reading.
const MAX_WARNINGS: usize = 20;

/// A kind of puzzle file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Across Lite's binary `.puz`.
    Puz,
    /// Across Lite's text form. It is read but not written.
    AcrossText,
    /// `.ipuz`, which is JSON.
    Ipuz,
    /// Crossword Compiler's XML, zipped or plain.
    Jpz,
    /// `.xd`, in either dialect.
    Xd,
    /// The course's `clues.txt`.
    Clues,
}

impl Format {
    /// A short lower-case name: `puz`, `txt`, `ipuz`, `jpz`, `xd` or `clues`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Puz => "puz",
            Self::AcrossText => "txt",
            Self::Ipuz => "ipuz",
            Self::Jpz => "jpz",
            Self::Xd => "xd",
            Self::Clues => "clues",
        }
    }
}

/// What a file held.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Opened {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The letters, marks and time saved in the file.
    pub progress: Progress,
    /// The file's format.
    pub format: Format,
    /// Faults that did not stop it from opening.
    pub warnings: Vec<String>,
}

/// A file's bytes, and what they leave out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// The file's content.
    pub bytes: Vec<u8>,
    /// Each thing that the format could not hold as it was, such as "circles".
    pub losses: Vec<String>,
}

/// What each format's reader gives.
struct Parsed {
    draft: Draft,
    progress: Progress,
    warnings: Vec<String>,
}

impl Parsed {
    fn new(draft: Draft) -> Self {
        Self { draft, progress: Progress::default(), warnings: Vec::new() }
    }

    fn warn(&mut self, warning: impl std::fmt::Display) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(crate::text::one_line(&warning.to_string()));
        }
    }
}

fn check_clue_count(count: usize) -> Result<()> {
    if count > MAX_CLUES {
        fail!(Limit, "there are more than the limit of {MAX_CLUES} clues");
    }
    Ok(())
}

/// Reads a puzzle in any format, telling which by the content.
///
/// ```
/// use blanks::format::{Format, read};
///
/// let opened = read(b"cat a0 a Purring pet\ncow a0 d Dairy animal\n")?;
/// assert_eq!(opened.format, Format::Clues);
/// assert_eq!(opened.puzzle.answer(1).as_deref(), Some("COW"));
///
/// let error = read(b"<!DOCTYPE html><html>Sign in</html>").unwrap_err();
/// assert!(error.to_string().contains("web page"));
/// # Ok::<(), blanks::Error>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Opened> {
    let (format, Parsed { draft, progress, warnings }) = detect::parse(bytes)?;
    // A game keeps only the progress that fits its puzzle.
    let game = Game::resume(Puzzle::new(draft)?, &progress);
    let (puzzle, progress) = game.into_parts();
    Ok(Opened { puzzle, progress, format, warnings })
}

/// Writes a puzzle with a solver's progress, which may be [`Progress::default`].
///
/// It fails if the puzzle would come out wrong, as a barred grid would in a .puz.
///
/// ```
/// use blanks::format::{Format, read, write};
///
/// let opened = read(b"cat a0 a Purring pet\ncow a0 d Dairy animal\n")?;
/// let written = write(&opened.puzzle, &opened.progress, Format::Puz)?;
/// assert_eq!(written.losses, ["the numbering"]);
/// assert_eq!(read(&written.bytes)?.puzzle.entries()[1].name(), "1 Down");
/// # Ok::<(), blanks::Error>(())
/// ```
pub fn write(puzzle: &Puzzle, progress: &Progress, format: Format) -> Result<Written> {
    let (_, progress) = Game::resume(puzzle.clone(), progress).into_parts();
    let bytes = match format {
        Format::Puz => puz::write(puzzle, &progress)?,
        Format::Ipuz => ipuz::write(puzzle, &progress).into_bytes(),
        Format::Jpz => jpz::write(puzzle, &progress).into_bytes(),
        Format::Xd => xd::write(puzzle).into_bytes(),
        Format::Clues => clues::write(puzzle)?.into_bytes(),
        Format::AcrossText => fail!(Unwritable, "Across Lite text can be read but not written"),
    };
    // Reading the bytes back finds every loss, including those that no writer foresaw.
    let copy = match read(&bytes) {
        Ok(copy) => copy,
        Err(cause) => {
            fail!(Unwritable, "the {} format cannot hold this puzzle: {cause}", format.name())
        }
    };
    Ok(Written { losses: loss::compare(puzzle, &progress, &copy)?, bytes })
}
