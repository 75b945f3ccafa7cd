//! Across Lite's binary format: a header, two grids, NUL-ended strings, then named sections.

mod read;
mod write;

pub use read::read;
pub use write::write;

use crate::puzzle::checksum;

const MAGIC: &[u8] = b"ACROSS&DOWN\0";
const HEADER: usize = 0x34;
// Offsets in the header.
const VERSION: usize = 0x18;
const LOCK_SUM: usize = 0x1E;
const SIZE: usize = 0x2C;
const CLUE_COUNT: usize = 0x2E;
const TYPE: usize = 0x30;
const SOLUTION_STATE: usize = 0x32;

/// The title, the author and the copyright come before the clues.
const STRINGS_BEFORE_CLUES: usize = 3;

// Values at `TYPE`.
const NORMAL: u16 = 1;
const DIAGRAMLESS: u16 = 0x0401;
// Flags at `SOLUTION_STATE`.
const NO_SOLUTION: u16 = 2;
const LOCKED: u16 = 4;

// Flags in the GEXT section.
const PENCIL: u8 = 0x08;
const WAS_WRONG: u8 = 0x10;
const WRONG: u8 = 0x20;
const REVEALED: u8 = 0x40;
const CIRCLED: u8 = 0x80;

/// Where the header starts. Downloads sometimes have junk before it.
pub fn find_start(bytes: &[u8]) -> Option<usize> {
    memchr::memmem::find(bytes, MAGIC)?.checked_sub(2)
}

/// The header's first 24 bytes as they should be: the checksums, around the magic.
/// `strings` are the title, author, copyright, clues and notes, without their NULs.
fn signature(header: &[u8], solution: &[u8], state: &[u8], strings: &[&[u8]]) -> Vec<u8> {
    let mut text = Vec::new();
    for (index, string) in strings.iter().enumerate() {
        let is_notes = index + 1 == strings.len();
        if is_notes && header[VERSION..VERSION + 3] < b"1.3"[..] {
            break;
        }
        text.extend(*string);
        if (index < STRINGS_BEFORE_CLUES || is_notes) && !string.is_empty() {
            text.push(0);
        }
    }
    let parts = [&header[SIZE..HEADER], solution, state, &text];
    let whole = parts.iter().fold(0, |sum, part| checksum(part, sum));
    let sums = parts.map(|part| checksum(part, 0).to_le_bytes());
    let masked =
        |half: usize, mask: &'static [u8]| sums.iter().zip(mask).map(move |(sum, m)| sum[half] ^ m);
    let mut signature = [&whole.to_le_bytes(), MAGIC, &sums[0]].concat();
    signature.extend(masked(0, b"ICHE").chain(masked(1, b"ATED")));
    signature
}
