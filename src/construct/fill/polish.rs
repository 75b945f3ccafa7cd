//! Raising a fill's score by emptying the corner round a weak word and filling it again.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::choose::{Taste, merit};
use super::search::{Search, Verdict};
use super::state::State;
use super::tune;

/// Improves `words`, each slot's word in a fill of `root`, until the work is spent or `go_on` says no.
pub fn polish(
    root: State,
    words: &mut [usize],
    seed: u64,
    effort: u64,
    mut go_on: impl FnMut() -> bool,
) {
    let problem = root.problem;
    let open: Vec<usize> = (0..words.len()).filter(|&slot| root.domains[slot].size > 1).collect();
    let score = |slot: usize, word: usize| match problem.board.slots[slot].given {
        true => 0,
        false => problem.lexicon(slot).bucket.score(word),
    };
    let bests: Vec<u32> = (0..words.len()).map(|slot| root.score(slot)).collect();
    let mut search = Search::new(
        root,
        Taste { score: tune("PS", 20.0), noise: tune("PN", 2.0) },
        seed,
        u64::MAX,
    );
    let budget = search.state.work + effort * open.len() as u64;
    let mut idle = 0;
    while search.state.work < budget && idle < 20 * open.len() && go_on() {
        let shortfall = |slot: usize| {
            merit(bests[slot], problem.scores) - merit(score(slot, words[slot]), problem.scores)
        };
        let weak: Vec<usize> = open.iter().copied().filter(|&slot| shortfall(slot) > 0.2).collect();
        if weak.is_empty() {
            return;
        }
        let mut draw = || weak[search.random.random_range(0..weak.len())];
        let centre = [draw(), draw()].into_iter().min_by_key(|&slot| score(slot, words[slot]));
        let size = search.random.random_range(tune("R0", 8.0) as usize..tune("R1", 24.0) as usize);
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
        if sound && search.run(search.state.work + tune("PW", 150_000.0) as u64) == Verdict::Filled
        {
            open.iter().for_each(|&slot| words[slot] = search.state.first(slot));
            idle = 0;
        }
        search.forget();
        search.state.undo(mark);
    }
}
