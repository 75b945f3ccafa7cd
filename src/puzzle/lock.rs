//! Solutions scrambled with a four-digit key, as in Across Lite files.

use serde::{Deserialize, Serialize};

use super::{Grid, Pos};
use crate::error::{Result, fail};

/// Across Lite's 16-bit checksum of `bytes`, continuing from `start`.
pub(crate) fn checksum(bytes: &[u8], start: u16) -> u16 {
    bytes.iter().fold(start, |sum, &byte| sum.rotate_right(1).wrapping_add(byte.into()))
}

/// A scrambled solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lock {
    /// The checksum of the true letters, in the order of [`Lock::order`].
    pub checksum: u16,
    /// The scrambled letters, in the same order.
    pub scrambled: Vec<u8>,
    /// Rebuses are not scrambled. They are kept here so that they stay hidden too.
    pub rebuses: Vec<(Pos, String)>,
}

impl Lock {
    /// A key has four digits.
    pub const MAX_KEY: u16 = 9999;

    /// The open cells, column by column.
    pub fn order(grid: &Grid) -> impl Iterator<Item = Pos> + '_ {
        (0..grid.width())
            .flat_map(|col| (0..grid.height()).map(move |row| Pos::new(row, col)))
            .filter(|&pos| grid[pos].is_open())
    }

    /// Whether a full grid, given as each cell's first byte, has the solution's checksum.
    pub fn accepts(&self, grid: &Grid, letter: impl Fn(Pos) -> u8) -> bool {
        Self::order(grid).fold(0, |sum, pos| checksum(&[letter(pos)], sum)) == self.checksum
    }

    /// The grid with its answers, if the key gives letters with the right checksum.
    pub(super) fn open(&self, grid: &Grid, key: u16) -> Option<Grid> {
        if key > Self::MAX_KEY {
            return None;
        }
        let letters = unscramble(&self.scrambled, key);
        if checksum(&letters, 0) != self.checksum {
            return None;
        }
        let mut solved = grid.clone();
        for (pos, letter) in Self::order(grid).zip(letters) {
            solved[pos].answer = Some(char::from(letter).into());
        }
        for (pos, rebus) in &self.rebuses {
            solved[*pos].answer = Some(rebus.clone());
        }
        Some(solved)
    }

    pub(super) fn check(&self, grid: &Grid) -> Result<()> {
        if self.scrambled.len() != grid.open().count()
            || self.rebuses.iter().any(|&(pos, _)| !grid.is_open(pos))
        {
            fail!(Malformed, "the locked solution does not fit the grid");
        }
        Ok(())
    }
}

/// Undoes four rounds, each of a shift through the alphabet, a cut and a riffle.
fn unscramble(scrambled: &[u8], key: u16) -> Vec<u8> {
    let digits = [1000, 100, 10, 1].map(|place| (key / place % 10) as u8);
    let mut letters = scrambled.to_vec();
    for &digit in digits.iter().rev() {
        let odd_then_even = letters.iter().skip(1).step_by(2).chain(letters.iter().step_by(2));
        letters = odd_then_even.copied().collect();
        // A cut deeper than a tiny grid's letters moves nothing.
        if usize::from(digit) < letters.len() {
            letters.rotate_right(digit.into());
        }
        for (letter, shift) in letters.iter_mut().zip(digits.iter().cycle()) {
            if letter.is_ascii_uppercase() {
                *letter = b'A' + (*letter - b'A' + 26 - shift) % 26;
            }
        }
    }
    letters
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_values() {
        assert_eq!(checksum(b"ACROSS&DOWN", 0), 0x265D);
        assert_eq!(unscramble(b"FYCLDGDTBEAE", 7844), b"ABCDEFGHIJKL");
    }
}
