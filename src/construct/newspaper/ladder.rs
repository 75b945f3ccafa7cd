//! Which size of grid, and how many of a list's words, to try for next.
//!
//! An easy goal comes first, so that there is soon a grid to show. Each success is followed by a
//! harder goal: more words while some are left out, and then a smaller grid.

use crate::construct::grid::MAX_SIDE;

/// The side of the largest grid, unless another is asked for, and that of the smallest.
pub const USUAL_MAX_SIDE: usize = 21;
const MIN_SIDE: usize = 5;
/// What a word takes of an easy goal's cells: so many, and so many for each letter. A lattice has
/// fewer entries, but crosses only half of their letters.
const CELLS_PER_WORD: usize = 6;
const CELLS_PER_LETTER: usize = 3;
const LATTICE_CELLS_PER_WORD: usize = 10;
const LATTICE_CELLS_PER_LETTER: usize = 2;

/// The sizes that are passed over when the first goal proves hard.
const RETREAT: usize = 2;

/// A grid to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// Its place among the sizes.
    rung: usize,
    pub words: usize,
}

pub struct Ladder {
    /// Each width and height, from the smallest.
    sizes: Vec<(usize, usize)>,
    /// Those of the words, from the shortest.
    lengths: Vec<usize>,
    is_lattice: bool,
    /// The most words that the largest grid may still be found to hold.
    most_words: usize,
    /// The size after the last that was given up, if that was for as many words.
    least_rung: usize,
    /// The hardest goal that has been met.
    met: Option<Goal>,
}

/// The sizes that a grid may have within a limit, from the smallest. A lattice's sides are odd.
pub fn sizes_within(limit: Option<(usize, usize)>, is_lattice: bool) -> Vec<(usize, usize)> {
    let (width, height) = limit.unwrap_or((USUAL_MAX_SIDE, USUAL_MAX_SIDE));
    let suited = |side: usize| side - usize::from(is_lattice && side.is_multiple_of(2) && side > 0);
    let within = |side: usize| (suited(side.min(width)), suited(side.min(height)));
    let mut sizes: Vec<_> = (MIN_SIDE..=MAX_SIDE).map(within).collect();
    sizes.dedup();
    sizes.retain(|&(width, height)| width.min(height) >= if is_lattice { MIN_SIDE } else { 3 });
    sizes
}

impl Ladder {
    pub fn new(sizes: Vec<(usize, usize)>, mut lengths: Vec<usize>, is_lattice: bool) -> Self {
        lengths.sort_unstable();
        Self { sizes, most_words: lengths.len(), lengths, is_lattice, least_rung: 0, met: None }
    }

    pub fn size(&self, goal: Goal) -> (usize, usize) {
        self.sizes[goal.rung]
    }

    fn top(&self) -> usize {
        self.sizes.len() - 1
    }

    /// Whether a grid is long enough for so many of the shortest words.
    fn can_hold(&self, goal: Goal) -> bool {
        let (width, height) = self.size(goal);
        self.lengths[goal.words - 1] <= width.max(height)
    }

    fn is_easy(&self, goal: Goal) -> bool {
        let (width, height) = self.size(goal);
        let cells = |length: &usize| match self.is_lattice {
            true => LATTICE_CELLS_PER_WORD + LATTICE_CELLS_PER_LETTER * length,
            false => CELLS_PER_WORD + CELLS_PER_LETTER * length,
        };
        self.can_hold(goal)
            && self.lengths[..goal.words].iter().map(cells).sum::<usize>() <= width * height
    }

    fn smallest_easy(&self, words: usize) -> Option<Goal> {
        (0..self.sizes.len()).map(|rung| Goal { rung, words }).find(|&goal| self.is_easy(goal))
    }

    /// The goal to start with, unless there is no word or no size.
    pub fn first(&self) -> Option<Goal> {
        if self.sizes.is_empty() || self.lengths.is_empty() {
            return None;
        }
        let in_largest = |words| Goal { rung: self.top(), words };
        let most_that_are_easy = || {
            let goals = (1..=self.most_words).rev().map(in_largest);
            goals.clone().find(|&goal| self.is_easy(goal)).unwrap_or(in_largest(1))
        };
        Some(self.smallest_easy(self.most_words).unwrap_or_else(most_that_are_easy))
    }

    /// Whether even the largest grid would not easily hold all the words.
    pub fn is_crowded(&self) -> bool {
        self.smallest_easy(self.lengths.len()).is_none()
    }

    /// Whether a goal would give a place to more words than have had one.
    pub fn adds_words(&self, goal: Goal) -> bool {
        self.met.is_some_and(|met| goal.words > met.words)
    }

    /// The goal after one that has been met, if there is a harder one.
    pub fn after_success(&mut self, met: Goal) -> Option<Goal> {
        self.met = Some(met);
        if met.words < self.most_words {
            return Some(Goal { rung: self.top(), words: met.words + 1 });
        }
        self.smaller(met)
    }

    fn smaller(&self, met: Goal) -> Option<Goal> {
        let next = met.rung.checked_sub(1)?;
        let easy = self.smallest_easy(met.words).filter(|easy| easy.rung >= self.least_rung);
        let goal = Goal { rung: easy.map_or(next, |easy| easy.rung.min(next)), ..met };
        self.can_hold(goal).then_some(goal)
    }

    /// The goal after one that has been given up, if another is worth trying.
    pub fn after_failure(&mut self, failed: Goal) -> Option<Goal> {
        if failed.rung < self.top() {
            self.least_rung = failed.rung + 1;
        } else if self.met.is_some() || !self.is_crowded() {
            self.most_words = failed.words - 1;
            self.least_rung = 0;
        }
        match self.met {
            // One word that nothing can cross must not leave a short list in the largest grid.
            Some(met) if failed.words > met.words => {
                self.smaller(met).filter(|&it| self.is_easy(it))
            }
            Some(_) => None,
            None if failed.rung < self.top() => {
                Some(Goal { rung: (failed.rung + RETREAT).min(self.top()), ..failed })
            }
            None => (failed.words > 1).then(|| Goal { words: failed.words * 4 / 5, ..failed }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last side and number of words that were met, by a search that meets only some goals.
    fn climb(
        lengths: &[usize],
        limit: Option<(usize, usize)>,
        can_meet: impl Fn(usize, usize) -> bool,
    ) -> Option<(usize, usize)> {
        let mut ladder = Ladder::new(sizes_within(limit, false), lengths.to_vec(), false);
        let mut next = ladder.first();
        while let Some(goal) = next {
            let is_met = can_meet(ladder.size(goal).0, goal.words);
            next = if is_met { ladder.after_success(goal) } else { ladder.after_failure(goal) };
        }
        ladder.met.map(|met| (ladder.size(met).0, met.words))
    }

    #[test]
    fn it_ends_on_the_most_words_in_the_smallest_grid() {
        assert_eq!(climb(&[6; 15], None, |side, _| side >= 16), Some((16, 15)));
        assert_eq!(climb(&[6; 3], None, |side, _| side >= 12), Some((12, 3)));
        assert_eq!(climb(&[6; 20], Some((15, 15)), |_, words| words <= 12), Some((15, 12)));
        assert_eq!(climb(&[3, 3, 14], None, |_, _| true), Some((14, 3)));
        assert_eq!(climb(&[6; 5], None, |_, _| false), None);
    }

    #[test]
    fn a_word_that_never_fits_does_not_leave_the_rest_in_the_largest_grid() {
        assert_eq!(climb(&[6; 5], None, |side, words| words < 5 && side >= 9), Some((9, 4)));
    }

    #[test]
    fn a_lattice_has_odd_sides_within_its_limit() {
        assert_eq!(sizes_within(Some((10, 8)), true), [(5, 5), (7, 7), (9, 7)]);
        assert_eq!(sizes_within(Some((4, 9)), true), []);
    }
}
