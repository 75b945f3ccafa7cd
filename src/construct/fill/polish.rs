//! Improving a fill by emptying a corner and filling it again: first to part words that have one
//! root, then to bring in the letters that a pangram lacks, then to be rid of weak words, and last
//! to raise the score. Only a pangram may put a weak word where a good one was.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rustc_hash::FxHashMap;

use super::choose::Taste;
use super::options::{Options, Polishing};
use super::problem::Problem;
use super::rules::Roots;
use super::search::{Search, Verdict};
use super::state::State;
use crate::words::letters::{ANY, Letters, bit, members};

/// The work to spend for each slot. A third of it loses about one point of mean score in 100.
const EFFORT: u64 = 1_000_000;
/// The work for one corner. Many quick tries find more than a few thorough ones.
const TRY: u64 = 150_000;
/// The fruitless tries in a row, for each slot, after which to give up.
const PATIENCE: usize = 20;
/// The slots in a corner. Larger ones hold more improvements, but are slower to search.
const CORNER: std::ops::Range<usize> = 8..24;
/// How far, in merit, a word must fall short of its slot's best to be worth replacing.
const SHORTFALL: f32 = 0.2;
/// The fruitless tries in a row at parting two words. Each is larger and longer than the last.
const PARTINGS: usize = 24;
/// The fruitless tries in a row at replacing a weak word. They grow as those at parting do, and
/// then start small again.
const STRENGTHENINGS: usize = 6 * PARTINGS;
/// The work after which a pangram is given up: a few minutes.
const PANGRAM_EFFORT: u64 = 200_000_000_000;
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

impl Polish {
    /// `words` are a fill of `root`.
    pub fn new(problem: &Problem, root: State, words: Vec<usize>, options: &Options) -> Self {
        let open: Vec<usize> =
            (0..words.len()).filter(|&slot| root.domains[slot].size > 1).collect();
        let bests = (0..words.len()).map(|slot| problem.score(slot, root.first(slot))).collect();
        let budget = root.work + EFFORT * open.len() as u64;
        Self {
            words,
            search: Search::new(root, TASTE, options.seed, u64::MAX),
            open,
            bests,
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
            let (spent, faulty) = (self.search.state.work, self.faulty_slots(problem));
            if faulty.is_empty() {
                (self.fruitless, self.budget) = (0, spent + EFFORT * self.open.len() as u64);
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
            Aim::Roots if self.fruitless < PARTINGS => self.related_slots(problem),
            Aim::Letters if self.lacking(problem, &self.words) != 0 && spent < PANGRAM_EFFORT => {
                self.open.clone()
            }
            Aim::Strength if self.fruitless < STRENGTHENINGS => self.weak_slots(problem),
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
        for (slot, &word) in
            words.iter().enumerate().filter(|&(slot, _)| !problem.board.slots[slot].given)
        {
            let letters = problem
                .lexicon(slot)
                .bucket
                .word(word)
                .iter()
                .zip(&problem.board.places[problem.places(slot)]);
            had = letters
                .filter(|(_, place)| !place.outside)
                .fold(had, |had, (&letter, _)| had | bit(letter));
        }
        ANY & !had
    }

    /// The open slots whose word has a root that another word has.
    fn related_slots(&mut self, problem: &Problem) -> Vec<usize> {
        let (mut owners, mut related) = (FxHashMap::default(), Vec::new());
        for (slot, own) in problem.board.slots.iter().enumerate().filter(|(_, own)| !own.loose) {
            let word = if own.given {
                problem.board.pattern(slot)
            } else {
                problem.lexicon(slot).bucket.word(self.words[slot]).into()
            };
            for &root in self.search.state.rules.roots_of(&word) {
                related
                    .extend(owners.insert(root, slot).into_iter().flat_map(|other| [other, slot]));
            }
        }
        related.retain(|slot| self.open.contains(slot));
        related
    }

    /// The slots that have a weak word, and could have a good one.
    fn weak_slots(&self, problem: &Problem) -> Vec<usize> {
        let is_mendable = |&slot: &usize| {
            problem.is_weak(slot, self.words[slot]) && self.bests[slot] >= problem.weak_below
        };
        self.open.iter().copied().filter(is_mendable).collect()
    }

    fn improvable_slots(&self, problem: &Problem) -> Vec<usize> {
        let shortfall = |slot: usize| {
            problem.scores.merit(self.bests[slot])
                - problem.scores.merit(problem.score(slot, self.words[slot]))
        };
        self.open.iter().copied().filter(|&slot| shortfall(slot) > SHORTFALL).collect()
    }

    /// The worse of two faulty slots, and then the slots round it.
    fn corner(&mut self, problem: &Problem, faulty: &[usize]) -> Vec<usize> {
        let random = &mut self.search.random;
        let drawn = [(); 2].map(|()| faulty[random.random_range(0..faulty.len())]);
        let centre = drawn.into_iter().min_by_key(|&slot| problem.score(slot, self.words[slot]));
        let growth = if self.aim == Aim::Score { 0 } else { self.fruitless % PARTINGS };
        let size = random.random_range(CORNER) + 2 * growth;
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

    /// Looks briefly for a better fill that differs only in a corner, none of whose words has
    /// another's root.
    fn refill(&mut self, problem: &Problem, corner: &[usize]) {
        let lacking = self.lacking(problem, &self.words);
        let Self { search, words, open, .. } = self;
        let mark = search.state.mark();
        search.state.rules.roots = Roots::Note;
        // A word that the given letters force was settled before its roots counted.
        let forced = (0..words.len()).filter(|&slot| search.state.domains[slot].size == 1);
        for slot in forced
            .filter(|&slot| !problem.board.slots[slot].given && !problem.board.slots[slot].loose)
            .collect::<Vec<_>>()
        {
            search.state.rules.take(problem.lexicon(slot).bucket.word(words[slot]));
        }
        let mut kept = open.iter().filter(|slot| !corner.contains(slot));
        let mut sound = kept.all(|&slot| search.state.assign(problem, slot, words[slot]).is_ok());
        search.state.rules.roots = Roots::Forbid;
        for &slot in corner.iter().filter(|slot| open.contains(slot) && self.aim != Aim::Letters) {
            let is_to_be_mended = self.aim == Aim::Strength && slot == corner[0];
            let must_be_good = is_to_be_mended || !problem.is_weak(slot, words[slot]);
            if sound && must_be_good && !problem.board.slots[slot].loose {
                let good = problem.lexicon(slot).bucket.scoring(problem.weak_below);
                sound = search.state.keep_best(problem, slot, good).is_ok();
            }
        }
        let scores =
            words.iter().enumerate().map(|(slot, &word)| u64::from(problem.score(slot, word)));
        search.floor = (self.aim == Aim::Score).then(|| scores.sum::<u64>() + 1);
        search.state.work += 50 * open.len() as u64;
        if self.aim == Aim::Letters {
            sound = sound && plant(problem, search, corner, lacking);
        }
        let tries = if self.aim == Aim::Score { 1 } else { 2 + (self.fruitless % PARTINGS) as u64 };
        self.fruitless += 1;
        let is_filled =
            sound && search.run(problem, search.state.work + tries * TRY) == Verdict::Filled;
        let found: Vec<usize> = search.words().into_iter().flatten().collect();
        search.forget();
        search.state.undo(problem, mark);
        if is_filled && self.lacking(problem, &found).count_ones() <= lacking.count_ones() {
            (self.words, self.fruitless) = (found, 0);
        }
    }
}

/// Puts one of some letters in a cell of a corner. Returns whether that could be done.
fn plant(problem: &Problem, search: &mut Search, corner: &[usize], letters: Letters) -> bool {
    let Search { state, random, .. } = search;
    if state.propagate(problem).is_err() {
        return false;
    }
    let mut choices = Vec::new();
    for &slot in corner {
        for (at, place) in problem
            .places(slot)
            .enumerate()
            .filter(|&(_, place)| !problem.board.places[place].outside)
        {
            choices
                .extend(members(state.letters[place] & letters).map(|letter| (slot, at, letter)));
        }
    }
    choices
        .choose(random)
        .is_some_and(|&(slot, at, letter)| state.limit(problem, slot, at, 1 << letter).is_ok())
}
