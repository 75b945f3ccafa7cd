//! The inner loops, written so that the compiler turns them into vector instructions.
//!
//! They and their callers are inlined into `Isa::run`, which compiles them for the processor.

use super::lexicon::{Letters, Lexicon, members};

/// Copies the words whose letters are all `allowed` from `words` to the start of `kept`, and
/// returns how many there are. `allowed` becomes the letters that those words have.
#[inline(always)]
pub fn sift(
    lexicon: &Lexicon,
    words: &[u32],
    kept: &mut [u32],
    allowed: &mut [Letters; 64],
) -> usize {
    match lexicon.bucket.length {
        0..=4 => sift_lanes::<4>(lexicon, words, kept, allowed),
        5..=8 => sift_lanes::<8>(lexicon, words, kept, allowed),
        9..=16 => sift_lanes::<16>(lexicon, words, kept, allowed),
        17..=24 => sift_lanes::<24>(lexicon, words, kept, allowed),
        _ => sift_lanes::<64>(lexicon, words, kept, allowed),
    }
}

/// Each letter takes a lane. The lanes past a word's end read the next word, and allow anything.
#[inline(always)]
fn sift_lanes<const LANES: usize>(
    lexicon: &Lexicon,
    words: &[u32],
    kept: &mut [u32],
    allowed: &mut [Letters; 64],
) -> usize {
    let (letters, length) = (&lexicon.bucket.letters[..], lexicon.bucket.length);
    let banned: [Letters; LANES] =
        std::array::from_fn(|lane| if lane < length { !allowed[lane] } else { 0 });
    let lanes = |word: u32| -> [Letters; LANES] {
        let rest = &letters[word as usize * length..];
        let bytes = rest.first_chunk().copied().unwrap_or_else(|| padded::<LANES>(rest));
        let mut bits = [0; LANES];
        for lane in 0..LANES {
            bits[lane] = 1 << (u32::from(bytes[lane]) & 31);
        }
        bits
    };
    let mut count = 0;
    for &word in words {
        let bits = lanes(word);
        let mut clash = 0;
        for lane in 0..LANES {
            clash |= bits[lane] & banned[lane];
        }
        kept[count] = word;
        count += usize::from(clash == 0);
    }
    let mut seen = [0; LANES];
    for &word in &kept[..count] {
        let bits = lanes(word);
        for lane in 0..LANES {
            seen[lane] |= bits[lane];
        }
    }
    allowed[..LANES].copy_from_slice(&seen);
    count
}

#[cold]
fn padded<const LANES: usize>(last: &[u8]) -> [u8; LANES] {
    std::array::from_fn(|lane| last.get(lane).copied().unwrap_or(0))
}

/// Narrows a bitset of words, whose letters at a position are among `had`, to those `allowed`.
/// Returns the rows that it read.
#[inline(always)]
pub fn narrow(
    lexicon: &Lexicon,
    set: &mut [u64],
    at: usize,
    had: Letters,
    allowed: Letters,
) -> usize {
    let (kept, dropped) = (had & allowed, had & !allowed);
    if kept.count_ones() >= dropped.count_ones() {
        for letter in members(dropped) {
            set.iter_mut().zip(lexicon.row(at, letter)).for_each(|(block, row)| *block &= !row);
        }
        return dropped.count_ones() as usize;
    }
    for (chunk, blocks) in set.chunks_mut(64).enumerate() {
        let mut any = [0; 64];
        for letter in members(kept) {
            any.iter_mut()
                .zip(&lexicon.row(at, letter)[chunk * 64..])
                .for_each(|(any, row)| *any |= row);
        }
        blocks.iter_mut().zip(any).for_each(|(block, any)| *block &= any);
    }
    kept.count_ones() as usize + 1
}

/// Appends the members of a bitset.
#[inline(always)]
pub fn list(set: &[u64], words: &mut Vec<u32>) {
    for (index, &block) in set.iter().enumerate() {
        let mut block = block;
        while block != 0 {
            words.push(index as u32 * 64 + block.trailing_zeros());
            block &= block - 1;
        }
    }
}
