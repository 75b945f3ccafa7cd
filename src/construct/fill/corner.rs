//! A corner of a grid: a few slots round one, which are emptied to be filled again.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::board::Board;

/// A slot, and then the slots round it, the nearest first, until there are about `size`.
pub fn around(board: &Board, centre: usize, size: usize, random: &mut ChaCha8Rng) -> Vec<usize> {
    let mut corner = vec![centre];
    let mut next = 0;
    while next < corner.len() && corner.len() < size {
        let mut neighbours: Vec<usize> = board.neighbours(corner[next]).collect();
        neighbours.shuffle(random);
        neighbours.retain(|slot| !corner.contains(slot));
        corner.extend(neighbours);
        next += 1;
    }
    corner
}
