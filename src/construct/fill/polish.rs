//! Raising a fill's score by emptying the corner round a weak word and filling it again.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::choose::Taste;
use super::problem::Problem;
use super::search::{Search, Verdict};
use super::state::State;

/// The work to spend for each slot. A third of it loses about one point of mean score in 100.
const EFFORT: u64 = 1_000_000;
/// The work for one corner. Many quick tries find more than a few thorough ones.
const TRY: u64 = 150_000;
/// The fruitless tries in a row, for each slot, after which to give up.
const PATIENCE: usize = 20;
/// The slots in a corner. Larger ones hold more improvements, but are slower to search.
const CORNER: std::ops::Range<usize> = 8..24;
/// How far, in merit, a word must fall short of its slot's best to be worth replacing.
const WEAK: f32 = 0.2;
const TASTE: Taste = Taste { score: 20.0, noise: 2.0 };

pub struct Polish {
    /// Each slot's word in the best fill so far.
    pub words: Vec<usize>,
    search: Search,
    /// The slots that have a choice of words, and the best score that each slot could have.
    open: Vec<usize>,
    bests: Vec<u32>,
    /// The work at which to end.
    budget: u64,
    fruitless: usize,
}

impl Polish {
    /// `words` are a fill of `root`.
    pub fn new(problem: &Problem, root: State, words: Vec<usize>, seed: u64) -> Self {
        let open: Vec<usize> =
            (0..words.len()).filter(|&slot| root.domains[slot].size > 1).collect();
        let bests = (0..words.len()).map(|slot| problem.score(slot, root.first(slot))).collect();
        let budget = root.work + EFFORT * open.len() as u64;
        Self {
            words,
            search: Search::new(root, TASTE, seed, u64::MAX),
            open,
            bests,
            budget,
            fruitless: 0,
        }
    }

    /// Does about this much work, unless `go_on` says no first. Returns whether it is done.
    pub fn advance(
        &mut self,
        problem: &Problem,
        work: u64,
        mut go_on: impl FnMut() -> bool,
    ) -> bool {
        let until = self.search.state.work.saturating_add(work);
        loop {
            let (spent, weak) = (self.search.state.work, self.weak_slots(problem));
            if weak.is_empty()
                || spent >= self.budget
                || self.fruitless >= PATIENCE * self.open.len()
            {
                return true;
            } else if spent >= until || !go_on() {
                return false;
            }
            let corner = self.corner(problem, &weak);
            self.refill(problem, &corner);
        }
    }

    fn weak_slots(&self, problem: &Problem) -> Vec<usize> {
        let shortfall = |slot: usize| {
            problem.scores.merit(self.bests[slot])
                - problem.scores.merit(problem.score(slot, self.words[slot]))
        };
        self.open.iter().copied().filter(|&slot| shortfall(slot) > WEAK).collect()
    }

    /// The slots round the worse of two weak ones.
    fn corner(&mut self, problem: &Problem, weak: &[usize]) -> Vec<usize> {
        let random = &mut self.search.random;
        let drawn = [(); 2].map(|()| weak[random.random_range(0..weak.len())]);
        let centre = drawn.into_iter().min_by_key(|&slot| problem.score(slot, self.words[slot]));
        let size = random.random_range(CORNER);
        let mut corner = Vec::from_iter(centre);
        let mut next = 0;
        while next < corner.len() && corner.len() < size {
            let mut around: Vec<usize> = problem.board.neighbours(corner[next]).collect();
            around.shuffle(random);
            around.retain(|slot| !corner.contains(slot));
            corner.extend(around);
            next += 1;
        }
        corner
    }

    /// Looks briefly for a better fill that differs only in a corner.
    fn refill(&mut self, problem: &Problem, corner: &[usize]) {
        let Self { search, words, open, .. } = self;
        let mark = search.state.mark();
        let mut kept = open.iter().filter(|slot| !corner.contains(slot));
        let sound = kept.all(|&slot| search.state.assign(problem, slot, words[slot]).is_ok());
        let total: u64 = words
            .iter()
            .enumerate()
            .map(|(slot, &word)| u64::from(problem.score(slot, word)))
            .sum();
        search.floor = Some(total + 1);
        search.state.work += 50 * open.len() as u64;
        self.fruitless += 1;
        if sound && search.run(problem, search.state.work + TRY) == Verdict::Filled {
            open.iter().for_each(|&slot| words[slot] = search.state.first(slot));
            self.fruitless = 0;
        }
        search.forget();
        search.state.undo(problem, mark);
    }
}
