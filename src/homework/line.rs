//! The line that a pupil hands in. This is a stored format, which `web/player/result.js` writes.
//!
//! Between [`START`] and [`END`] are these bytes, in base 32. Numbers have their low byte first.
//!
//! | Bytes | What they hold |
//! |---|---|
//! | 1, and 2 each | The length of the name, and its UTF-16 units |
//! | 7 | The [`Label`] of the puzzle |
//! | 4 | When it was handed in, in seconds since 1970 |
//! | 3 | The seconds that it took |
//! | 2, 2, 2 | The checks, the letters revealed, and the wrong tries |
//! | 1 for three words | Their [`Outcome`]s, as digits in base 6, lowest first |
//! | 4 | The CRC-32 of all that |
//!
//! The name comes first, so that a line which has been cut short can still say whose it was.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use serde::Serialize;

use super::assignment::Label;
use crate::construct::sheet::{Kind, Level};
use crate::text::one_line;

pub const START: &str = "BLANKS1:";
pub const END: &str = ":END";
/// With no A, E, I or O, a line spells no word by chance, and has neither of its marks inside it.
pub const DIGITS: &str = "0123456789BCDFGHJKLMNPQRSTUVWXYZ";
const CHECKSUM_BYTES: usize = 4;
/// Those of the label, the date, the time and the three counts.
const MIDDLE_BYTES: usize = 20;
/// Those of the label and the date.
const LABEL_AND_DATE_BYTES: usize = 11;
const MAX_NAME_UNITS: usize = 40;

static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str(DIGITS);
    specification.encoding().expect("there are 32 different digits")
});

/// What became of one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// It is in the list, but was not in this pupil's puzzle.
    NotAsked,
    /// It was left empty or unfinished.
    Unanswered,
    /// It is complete, and wrong.
    Wrong,
    /// Some or all of it was shown.
    Revealed,
    /// It was right only after the game had refused a try.
    Retried,
    /// The pupil solved it. Only this earns a mark.
    Right,
}

impl Outcome {
    /// In the order of their digits.
    pub const ALL: [Self; 6] =
        [Self::NotAsked, Self::Unanswered, Self::Wrong, Self::Revealed, Self::Retried, Self::Right];

    /// Whether the word was asked, and earned no mark.
    pub fn is_missed(self) -> bool {
        !matches!(self, Self::NotAsked | Self::Right)
    }
}

/// A pupil's result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Submission {
    /// Its line, as it was before any mail program had it.
    pub line: String,
    /// As the pupil typed it, but for any control characters.
    pub name: String,
    /// The [id](super::Homework::id) of its homework.
    pub homework: String,
    /// What was played, unless that is a kind from a later version.
    pub kind: Option<Kind>,
    /// The level of the sheet, if it had one.
    pub level: Option<Level>,
    /// In seconds since 1970, by the pupil's clock.
    pub handed_in: u32,
    /// How long the game was on show.
    pub seconds: u32,
    /// How often Check was used.
    pub checks: u32,
    /// How many letters and hints were shown.
    pub reveals: u32,
    /// How many tries the game refused.
    pub wrong_tries: u32,
    /// One for each of the homework's words. There may be up to two more, which were not asked.
    pub outcomes: Vec<Outcome>,
}

/// What is known of a line that has been changed or cut short.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// The name that it seems to have.
    pub name: Option<String>,
}

impl Damage {
    /// `digits` are those after [`START`], as far as they go.
    pub(super) fn of(digits: &[u8]) -> Self {
        // Eight digits are five whole bytes.
        let groups = digits.chunks_exact(8).map_while(|group| BASE32.decode(group).ok());
        let bytes: Vec<u8> = groups.flatten().collect();
        Self { name: take_name(&mut &bytes[..]).filter(|name| !name.is_empty()) }
    }
}

impl Submission {
    /// Reads one whole line, as it is stored.
    pub fn from_line(line: &str) -> Result<Self, Damage> {
        let digits = line.strip_prefix(START).and_then(|rest| rest.strip_suffix(END));
        Self::from_digits(digits.unwrap_or_default().as_bytes())
    }

    pub(super) fn from_digits(digits: &[u8]) -> Result<Self, Damage> {
        decode(digits).ok_or_else(|| Damage::of(digits))
    }

    /// The words that it got right.
    pub fn marks(&self) -> usize {
        self.outcomes.iter().filter(|&&outcome| outcome == Outcome::Right).count()
    }

    /// The words that it was asked.
    pub fn out_of(&self) -> usize {
        self.outcomes.iter().filter(|&&outcome| outcome != Outcome::NotAsked).count()
    }
}

/// How many digits a line for so many words has, by the length of the name that it starts with.
pub(super) fn usual_length(digits: &[u8], words: usize) -> usize {
    let start = digits.get(..8).and_then(|group| BASE32.decode(group).ok());
    let units = start.map_or(MAX_NAME_UNITS, |bytes| MAX_NAME_UNITS.min(bytes[0].into()));
    BASE32.encode_len(1 + 2 * units + MIDDLE_BYTES + words.div_ceil(3) + CHECKSUM_BYTES)
}

/// The first digits, which say who handed in what and when. Fewer could start another attempt too.
pub(super) fn head(digits: &[u8]) -> Option<&[u8]> {
    let units = usize::from(*BASE32.decode(digits.get(..8)?).ok()?.first()?);
    digits.get(..BASE32.encode_len(1 + 2 * units + LABEL_AND_DATE_BYTES))
}

/// The last digits, which hold the checksum.
pub(super) fn tail(digits: &[u8]) -> Option<&[u8]> {
    digits.get(digits.len().checked_sub(BASE32.encode_len(CHECKSUM_BYTES + 1))?..)
}

fn decode(digits: &[u8]) -> Option<Submission> {
    let all = BASE32.decode(digits).ok()?;
    let (mut bytes, checksum) = all.split_last_chunk::<CHECKSUM_BYTES>()?;
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    if crc.sum().to_le_bytes() != *checksum {
        return None;
    }
    let name = take_name(&mut bytes)?;
    let (&label, mut bytes) = bytes.split_first_chunk()?;
    let label = Label(label);
    Some(Submission {
        line: format!("{START}{}{END}", str::from_utf8(digits).ok()?),
        name,
        homework: label.id(),
        kind: label.kind(),
        level: label.level(),
        handed_in: take_number(&mut bytes, 4)?,
        seconds: take_number(&mut bytes, 3)?,
        checks: take_number(&mut bytes, 2)?,
        reveals: take_number(&mut bytes, 2)?,
        wrong_tries: take_number(&mut bytes, 2)?,
        outcomes: bytes.iter().flat_map(|&byte| three_outcomes(byte)).collect(),
    })
}

fn three_outcomes(byte: u8) -> [Outcome; 3] {
    [1, 6, 36].map(|weight| Outcome::ALL[usize::from(byte / weight % 6)])
}

fn take_number(bytes: &mut &[u8], length: usize) -> Option<u32> {
    let taken = bytes.split_off(..length)?;
    Some(taken.iter().rev().fold(0, |number, &byte| number << 8 | u32::from(byte)))
}

fn take_name(bytes: &mut &[u8]) -> Option<String> {
    let length = usize::from(*bytes.split_off_first()?);
    if length > MAX_NAME_UNITS {
        return None;
    }
    let (pairs, _) = bytes.split_off(..2 * length)?.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(u16::from_le_bytes).collect();
    Some(one_line(&String::from_utf16_lossy(&units)))
}
