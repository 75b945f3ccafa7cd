//! Finding the entry of an arrowword's clue from the square in which the clue is printed.

use std::collections::HashSet;

use crate::puzzle::{Direction, Entry, Grid, Pos};

/// The rows and columns from a clue's square to the first square of its entry. An arrow points
/// straight on where it can, and else bends round a corner.
fn offsets(direction: Direction) -> [(isize, isize); 8] {
    let across = [(0, 1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1), (0, -1)];
    if direction == Direction::Down { across.map(|(down, right)| (right, down)) } else { across }
}

/// Gives each of some entries the run that starts beside its clue's square. Straight arrows are
/// followed first, so that a bent one does not take a run that has its own clue.
pub fn follow(located: &[(usize, Pos)], entries: &mut [Entry], grid: &Grid) {
    let starts = entries.iter().filter_map(|entry| Some((entry.direction, *entry.cells.first()?)));
    let mut taken: HashSet<(Direction, Pos)> = starts.collect();
    for choice in 0..offsets(Direction::Across).len() {
        for &(id, square) in located {
            let entry = &mut entries[id];
            let (down, right) = offsets(entry.direction)[choice];
            let place =
                square.row.checked_add_signed(down).zip(square.col.checked_add_signed(right));
            if let Some(first) = place.map(Pos::from)
                && entry.cells.is_empty()
                && entry.direction != Direction::Other
                && grid.is_open(first)
                && grid.starts_run(first, entry.direction)
                && taken.insert((entry.direction, first))
            {
                entry.cells = grid.run_from(first, entry.direction);
            }
        }
    }
}
