//! Improving a fill by emptying a corner and filling it again: first to part words that have one
//! root, then to bring in the letters that a pangram lacks, then to be rid of weak words, and last
//! to raise the score. Only a pangram may put a weak word where a good one was.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rustc_hash::FxHashMap;

use super::board::Slot;
use super::choose::Taste;
use super::corner;
use super::options::{Options, Polishing};
use super::problem::Problem;
use super::rules::Roots;
use super::search::{Search, SearchStatus};
use super::state::{State, Step};
use crate::words::letters::{LetterSet, Letters, members};

/// The work to spend for each slot. A third of it loses about one point of mean score in 100.
const WORK_PER_SLOT: u64 = 1_000_000;
/// The work for one corner. Many quick tries find more than a few thorough ones.
const TRY_WORK: u64 = 150_000;
/// The work charged for each open slot when a corner is emptied.
const SETUP_WORK: u64 = 50;
/// The fruitless tries in a row, for each slot, after which to give up.
const PATIENCE: usize = 20;
/// The slots in a corner. Larger ones hold more improvements, but are slower to search.
const CORNER_SLOTS: std::ops::Range<usize> = 8..24;
/// How far, in merit, a word must fall short of its slot's best to be worth replacing.
const SHORTFALL: f32 = 0.2;
/// The fruitless tries in a row at parting two words. Each is larger and longer than the last.
const ROOT_TRIES: usize = 24;
/// The fruitless tries in a row at replacing a weak word. They grow as those at parting do, and
/// then start small again.
const WEAK_WORD_TRIES: usize = 6 * ROOT_TRIES;
/// The work after which a pangram is given up: a few minutes.
const PANGRAM_EFFORT: u64 = 200_000_000_000;
const TASTE: Taste = Taste { score: 20.0, noise: 2.0 };

pub struct Polish<L> {
    /// Each slot's word in the best fill so far.
    pub words: Vec<usize>,
    search: Search<L>,
    /// The slots that have a choice of words, and the best score that each slot could have.
    open: Vec<usize>,
    best_scores: Vec<u32>,
    /// The work at which to end.
    budget: u64,
    fruitless: usize,
    aim: Aim,
    pangram: bool,
    polishing: Polishing,
}

/// What refilling is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    Roots,
    Letters,
    Strength,
    Score,
}

impl<L: LetterSet> Polish<L> {
    /// `words` are a fill of `root`.
    pub fn new(problem: &Problem, root: State<L>, words: Vec<usize>, options: &Options) -> Self {
        let open: Vec<usize> =
            (0..words.len()).filter(|&slot| root.domains[slot].size > 1).collect();
        let best_scores =
            (0..words.len()).map(|slot| problem.score(slot, root.first(slot))).collect();
        let budget = root.work + WORK_PER_SLOT * open.len() as u64;
        Self {
            words,
            search: Search::new(root, TASTE, options.seed, u64::MAX),
            open,
            best_scores,
            budget,
            fruitless: 0,
            aim: Aim::Roots,
            pangram: options.pangram,
            polishing: options.plan.polish,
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
            let spent = self.search.state.work;
            let faulty = self.faulty_slots(problem);
            if faulty.is_empty() {
                self.fruitless = 0;
                self.budget = spent + WORK_PER_SLOT * self.open.len() as u64;
                self.aim = match self.aim {
                    Aim::Roots => Aim::Letters,
                    Aim::Letters => Aim::Strength,
                    Aim::Strength if self.polishing == Polishing::FaultsAndScore => Aim::Score,
                    Aim::Strength | Aim::Score => return true,
                };
            } else if spent >= until || !go_on() {
                return false;
            } else {
                let corner = self.corner(problem, &faulty);
                self.refill(problem, &corner);
            }
        }
    }

    /// The slots to refill round, or none once the aim is met or given up.
    fn faulty_slots(&mut self, problem: &Problem) -> Vec<usize> {
        let spent = self.search.state.work;
        match self.aim {
            Aim::Roots if self.fruitless < ROOT_TRIES => self.related_slots(problem),
            Aim::Letters if self.lacking(problem, &self.words) != 0 && spent < PANGRAM_EFFORT => {
                self.open.clone()
            }
            Aim::Strength if self.fruitless < WEAK_WORD_TRIES => self.weak_slots(problem),
            Aim::Score if spent < self.budget && self.fruitless < PATIENCE * self.open.len() => {
                self.improvable_slots(problem)
            }
            _ => Vec::new(),
        }
    }

    /// The letters that a fill lacks, if it is to be a pangram.
    pub fn lacking(&self, problem: &Problem, words: &[usize]) -> Letters {
        if !self.pangram {
            return 0;
        }
        let mut had = problem.board.given_letters();
        for slot in problem.board.open_slots() {
            let word = problem.lexicon(slot).bucket.word(words[slot]);
            for (&letter, place) in word.iter().zip(&problem.board.places[problem.places(slot)]) {
                if !place.outside {
                    had |= problem.board.coding.bit(letter);
                }
            }
        }
        problem.board.coding.pangram() & !had
    }

    /// The open slots whose word has a root that another word has.
    fn related_slots(&mut self, problem: &Problem) -> Vec<usize> {
        let mut owners = FxHashMap::default();
        let mut related = Vec::new();
        for (slot, &Slot { given, loose, .. }) in problem.board.slots.iter().enumerate() {
            if loose {
                continue;
            }
            let word = if given {
                problem.board.pattern(slot)
            } else {
                problem.lexicon(slot).bucket.word(self.words[slot]).into()
            };
            for &root in self.search.state.rules.roots_of(&word) {
                if let Some(earlier) = owners.insert(root, slot) {
                    related.extend([earlier, slot]);
                }
            }
        }
        related.retain(|slot| self.open.contains(slot));
        related
    }

    /// The slots that have a weak word, and could have a good one.
    fn weak_slots(&self, problem: &Problem) -> Vec<usize> {
        let is_mendable = |&slot: &usize| {
            problem.is_weak(slot, self.words[slot]) && self.best_scores[slot] >= problem.weak_below
        };
        self.open.iter().copied().filter(is_mendable).collect()
    }

    fn improvable_slots(&self, problem: &Problem) -> Vec<usize> {
        let shortfall = |slot: usize| {
            problem.scores.merit(self.best_scores[slot])
                - problem.scores.merit(problem.score(slot, self.words[slot]))
        };
        self.open.iter().copied().filter(|&slot| shortfall(slot) > SHORTFALL).collect()
    }

    /// The worse of two faulty slots, and then the slots round it.
    fn corner(&mut self, problem: &Problem, faulty: &[usize]) -> Vec<usize> {
        let random = &mut self.search.random;
        let first = faulty[random.random_range(0..faulty.len())];
        let second = faulty[random.random_range(0..faulty.len())];
        let centre =
            std::cmp::min_by_key(first, second, |&slot| problem.score(slot, self.words[slot]));
        let growth = if self.aim == Aim::Score { 0 } else { self.fruitless % ROOT_TRIES };
        let size = random.random_range(CORNER_SLOTS) + 2 * growth;
        corner::around(&problem.board, centre, size, random)
    }

    /// Looks briefly for a better fill that differs only in a corner, none of whose words has
    /// another's root.
    fn refill(&mut self, problem: &Problem, corner: &[usize]) {
        let lacking = self.lacking(problem, &self.words);
        let mark = self.search.state.mark();
        let mut is_sound = self.keep_all_but(problem, corner).is_ok();
        if is_sound && self.aim != Aim::Letters {
            is_sound = self.forbid_weak_words(problem, corner).is_ok();
        }
        self.search.floor = (self.aim == Aim::Score).then(|| self.total_score(problem) + 1);
        self.search.state.work += SETUP_WORK * self.open.len() as u64;
        if is_sound && self.aim == Aim::Letters {
            is_sound = plant_letter(problem, &mut self.search, corner, L::narrowed(lacking));
        }
        let tries =
            if self.aim == Aim::Score { 1 } else { 2 + (self.fruitless % ROOT_TRIES) as u64 };
        self.fruitless += 1;
        let until = self.search.state.work + tries * TRY_WORK;
        let is_filled = is_sound && self.search.run(problem, until) == SearchStatus::Filled;
        let found: Vec<usize> = self.search.state.settled_words().into_iter().flatten().collect();
        self.search.forget();
        self.search.state.undo(problem, mark);
        if is_filled && self.lacking(problem, &found).count_ones() <= lacking.count_ones() {
            self.words = found;
            self.fruitless = 0;
        }
    }

    /// Puts back every word outside a corner. They may share roots, but no later word may have one
    /// of theirs.
    fn keep_all_but(&mut self, problem: &Problem, corner: &[usize]) -> Step {
        let state = &mut self.search.state;
        state.rules.roots = Roots::Note;
        // A word that the given letters force was settled before its roots counted.
        for (slot, &word) in self.words.iter().enumerate() {
            if state.domains[slot].size == 1 && problem.is_scored(slot) {
                state.rules.take(problem.lexicon(slot).bucket.word(word));
            }
        }
        for &slot in &self.open {
            if !corner.contains(&slot) {
                state.assign(problem, slot, self.words[slot])?;
            }
        }
        state.rules.roots = Roots::Forbid;
        Ok(())
    }

    /// Allows only good words where a corner has good ones, and in the slot that is being mended.
    fn forbid_weak_words(&mut self, problem: &Problem, corner: &[usize]) -> Step {
        for &slot in corner.iter().filter(|slot| self.open.contains(slot)) {
            let is_to_be_mended = self.aim == Aim::Strength && slot == corner[0];
            let must_be_good = is_to_be_mended || !problem.is_weak(slot, self.words[slot]);
            if must_be_good && !problem.board.slots[slot].loose {
                let good = problem.lexicon(slot).bucket.scoring(problem.weak_below);
                self.search.state.keep_best(problem, slot, good)?;
            }
        }
        Ok(())
    }

    fn total_score(&self, problem: &Problem) -> u64 {
        self.words
            .iter()
            .enumerate()
            .map(|(slot, &word)| u64::from(problem.score(slot, word)))
            .sum()
    }
}

/// Puts one of some letters in a cell of a corner. Returns whether that could be done.
fn plant_letter<L: LetterSet>(
    problem: &Problem,
    search: &mut Search<L>,
    corner: &[usize],
    letters: L,
) -> bool {
    let Search { state, random, .. } = search;
    if state.propagate(problem).is_err() {
        return false;
    }
    let mut choices = Vec::new();
    for &slot in corner {
        for (at, place) in problem.places(slot).enumerate() {
            if !problem.board.places[place].outside {
                let possible = members(state.letters[place] & letters);
                choices.extend(possible.map(|letter| (slot, at, letter)));
            }
        }
    }
    let Some(&(slot, at, letter)) = choices.choose(random) else { return false };
    state.limit(problem, slot, at, L::only(letter)).is_ok()
}
