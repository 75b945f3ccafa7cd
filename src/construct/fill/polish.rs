//! Raising a fill's score by emptying the corner round a weak word and filling it again.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::choose::{Taste, merit};
use super::search::{Search, Verdict};
use super::state::State;

/// The work to spend for each slot. A third of it loses about one point of mean score in 100.
const EFFORT: u64 = 1_000_000;
/// The work for one corner. Many quick tries find more than a few thorough ones.
const TRY: u64 = 150_000;
/// The slots in a corner. Larger ones hold more improvements, but are slower to search.
const CORNER: std::ops::Range<usize> = 8..24;
/// How far, in merit, a word must fall short of its slot's best to be worth replacing.
const WEAK: f32 = 0.2;
const TASTE: Taste = Taste { score: 20.0, noise: 2.0 };

/// Improves `words`, each slot's word in a fill of `root`, until the work is spent or `go_on` says no.
pub fn polish(root: State, words: &mut [usize], seed: u64, mut go_on: impl FnMut() -> bool) {
    let problem = root.problem;
    let open: Vec<usize> = (0..words.len()).filter(|&slot| root.domains[slot].size > 1).collect();
    let score = |slot: usize, word: usize| match problem.board.slots[slot].given {
        true => 0,
        false => problem.lexicon(slot).bucket.score(word),
    };
    let bests: Vec<u32> = (0..words.len()).map(|slot| root.score(slot)).collect();
    let mut search = Search::new(root, TASTE, seed, u64::MAX);
    let budget = search.state.work + EFFORT * open.len() as u64;
    let mut idle = 0;
    while search.state.work < budget && idle < 20 * open.len() && go_on() {
        let shortfall = |slot: usize| {
            merit(bests[slot], problem.scores) - merit(score(slot, words[slot]), problem.scores)
        };
        let weak: Vec<usize> =
            open.iter().copied().filter(|&slot| shortfall(slot) > WEAK).collect();
        if weak.is_empty() {
            return;
        }
        let mut draw = || weak[search.random.random_range(0..weak.len())];
        let centre = [draw(), draw()].into_iter().min_by_key(|&slot| score(slot, words[slot]));
        let size = search.random.random_range(CORNER);
        let mut region = Vec::from_iter(centre);
        let mut next = 0;
        while next < region.len() && region.len() < size {
            let mut around: Vec<usize> = problem.board.neighbours(region[next]).collect();
            around.shuffle(&mut search.random);
            around.retain(|slot| !region.contains(slot));
            region.extend(around);
            next += 1;
        }

        let mark = search.state.mark();
        let mut kept = open.iter().filter(|slot| !region.contains(slot));
        let sound = kept.all(|&slot| search.state.assign(slot, words[slot]).is_ok());
        search.floor =
            Some(1 + (0..words.len()).map(|slot| u64::from(score(slot, words[slot]))).sum::<u64>());
        search.state.work += 50 * open.len() as u64;
        idle += 1;
        if sound && search.run(search.state.work + TRY) == Verdict::Filled {
            open.iter().for_each(|&slot| words[slot] = search.state.first(slot));
            idle = 0;
        }
        search.forget();
        search.state.undo(mark);
    }
}
