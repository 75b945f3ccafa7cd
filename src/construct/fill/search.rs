//! One depth-first search, which can be paused.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::choose::{Chooser, Taste, log2};
use super::join::Join;
use super::problem::Problem;
use super::state::{Mark, State, Step, Wipeout};
use crate::words::letters::{Letters, bit};

/// The failures allowed before the first restart. Fewer escape a bad start sooner, but throw away
/// more good ones.
pub const PATIENCE: f32 = 150.0;
/// What each restart multiplies that by. Any growth makes the search complete, and slow growth
/// keeps one stubborn start from costing much.
const PATIENCE_GROWTH: f32 = 1.04;
/// The share of blame that outlives a restart.
const MEMORY: f32 = 0.8;
/// What a letter gains from having been there before a restart, so that solved corners come back.
const NOSTALGIA: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Filled,
    Impossible,
    Paused,
}

/// A way to narrow a slot.
#[derive(Clone, Copy)]
enum Choice {
    Letters { at: usize, letters: Letters },
    Word(usize),
    NotWord(usize),
}

/// A choice that was made, with the opposite one to make if it fails.
struct Decision {
    mark: Mark,
    slot: usize,
    otherwise: Choice,
}

pub struct Search {
    pub state: State,
    pub random: ChaCha8Rng,
    /// For each place, how much its cell has been to blame for failures.
    pub blame: Vec<f32>,
    /// The least total score that a fill must be able to reach, if any.
    pub floor: Option<u64>,
    /// The most slots that were ever settled at once.
    pub deepest: usize,
    chooser: Chooser,
    join: Join,
    decisions: Vec<Decision>,
    /// The slot and word whose letters are being tried.
    plan: Option<(usize, usize)>,
    /// The stacked slot whose word has just failed, and whose next word is to be tried.
    retry: Option<usize>,
    /// For each stacked slot, its untried words, best last: as a first decision, and as a later one.
    untried: Vec<[Vec<u32>; 2]>,
    /// Each place's letters when the search last restarted.
    remembered: Vec<Letters>,
    failures: f32,
    /// The failures allowed before the next restart.
    pub patience: f32,
    /// Which of the racing searches this is.
    stream: u64,
}

impl Search {
    pub fn new(state: State, taste: Taste, seed: u64, stream: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(stream);
        Self {
            blame: vec![1.0; state.letters.len()],
            remembered: vec![0; state.letters.len()],
            untried: vec![Default::default(); state.domains.len()],
            state,
            random,
            floor: None,
            deepest: 0,
            chooser: Chooser::new(taste),
            join: Join::default(),
            decisions: Vec::new(),
            plan: None,
            retry: None,
            failures: 0.0,
            patience: PATIENCE,
            stream,
        }
    }

    /// The word of each slot that has just one left.
    pub fn words(&self) -> Vec<Option<usize>> {
        let word =
            |slot: usize| (self.state.domains[slot].size == 1).then(|| self.state.first(slot));
        (0..self.state.domains.len()).map(word).collect()
    }

    /// Forgets the decisions made, without undoing them.
    pub fn forget(&mut self) {
        self.decisions.clear();
        (self.plan, self.retry, self.failures) = (None, None, 0.0);
    }

    /// Searches until there is a verdict or the state's work reaches `until`.
    pub fn run(&mut self, problem: &Problem, until: u64) -> Verdict {
        problem.isa.run(
            #[inline(always)]
            || self.run_inlined(problem, until),
        )
    }

    #[inline(always)]
    fn run_inlined(&mut self, problem: &Problem, until: u64) -> Verdict {
        let mut next = None;
        loop {
            let step = self.carry_out(problem, next);
            if let Err(wipeout) = step {
                self.learn(problem, wipeout);
            }
            if step.is_err() || self.floor.is_some_and(|floor| self.state.ceiling(problem) < floor)
            {
                let Some(Decision { mark, slot, otherwise }) = self.decisions.pop() else {
                    return Verdict::Impossible;
                };
                self.state.undo(problem, mark);
                self.retry = matches!(otherwise, Choice::NotWord(_)).then_some(slot);
                next = Some((slot, otherwise));
                continue;
            }
            self.deepest = self.deepest.max(self.state.settled);
            if self.state.settled == self.state.domains.len() {
                return Verdict::Filled;
            } else if self.state.work >= until {
                return Verdict::Paused;
            } else if self.decisions.is_empty() && self.retry.is_some() {
                // A word ruled out for good is progress, which a restart would interrupt.
                self.failures = 0.0;
            } else if self.failures > self.patience {
                self.restart(problem);
            }
            next = Some(self.decide(problem));
        }
    }

    /// Makes a choice, if there is one, and propagates.
    #[inline(always)]
    fn carry_out(&mut self, problem: &Problem, choice: Option<(usize, Choice)>) -> Step {
        match choice {
            None => {}
            Some((slot, Choice::Letters { at, letters })) => {
                self.state.limit(problem, slot, at, letters)?
            }
            Some((slot, Choice::NotWord(word))) => self.state.exclude(problem, slot, word)?,
            Some((slot, Choice::Word(word))) => {
                self.state.assign(problem, slot, word)?;
                for pair in &problem.stacks[slot] {
                    self.join.apply(problem, &mut self.state, pair)?;
                }
            }
        }
        self.state.propagate(problem)
    }

    fn learn(&mut self, problem: &Problem, Wipeout { slot, places }: Wipeout) {
        (self.plan, self.failures) = (None, self.failures + 1.0);
        let own = problem.places(slot);
        let places = if places == 0 { u64::MAX } else { places };
        let share = 1.0 / places.count_ones().min(own.len() as u32) as f32;
        for (_, place) in own.enumerate().take(64).filter(|(at, _)| places >> at & 1 == 1) {
            self.blame[place] += share;
            self.blame[self.state.mates[place].place as usize] += share;
        }
    }

    fn restart(&mut self, problem: &Problem) {
        self.remembered.copy_from_slice(&self.state.letters);
        if let Some(first) = self.decisions.first() {
            self.state.undo(problem, first.mark);
        }
        self.forget();
        self.patience *= PATIENCE_GROWTH;
        self.blame.iter_mut().for_each(|blame| *blame = 1.0 + (*blame - 1.0) * MEMORY);
    }

    /// Whether a place's letter is still to be chosen, and matters to another slot.
    #[inline(always)]
    fn is_open(&self, place: usize) -> bool {
        !self.state.letters[place].is_power_of_two() && self.state.is_crossed(place)
    }

    /// The open slot with the fewest words for its blame.
    #[inline(always)]
    fn pick_slot(&mut self, problem: &Problem) -> usize {
        let mut best = (f32::MAX, 0);
        for (slot, domain) in
            self.state.domains.iter().enumerate().filter(|(_, domain)| domain.size > 1)
        {
            let places = problem.places(slot);
            let blame: f32 =
                places.map(|place| if self.is_open(place) { self.blame[place] } else { 0.0 }).sum();
            let cost = log2(domain.size as u32) / (blame + 0.01);
            if cost < best.0 {
                best = (cost, slot);
            }
        }
        self.state.work += 8 * (self.state.domains.len() - self.state.settled) as u64;
        // Running through the words of one entry settles a whole stack, so keep to the same one.
        let stack = problem.stacks[best.1].iter().flat_map(|pair| pair.slots);
        let size = |slot: &usize| self.state.domains[*slot].size;
        [best.1]
            .into_iter()
            .chain(stack)
            .filter(|slot| size(slot) > 1)
            .min_by_key(size)
            .unwrap_or(best.1)
    }

    #[inline(always)]
    fn decide(&mut self, problem: &Problem) -> (usize, Choice) {
        let retry = self.retry.take().filter(|&slot| self.state.domains[slot].size > 1);
        let slot = match retry {
            Some(slot) => slot,
            None => self.pick_slot(problem),
        };
        let (choice, otherwise) = if problem.stacks[slot].is_empty() {
            let (at, letter) = self.pick_letter(problem, slot);
            (Choice::Letters { at, letters: letter }, Choice::Letters { at, letters: !letter })
        } else {
            let word = self.pick_stacked_word(problem, slot, retry.is_some());
            (Choice::Word(word), Choice::NotWord(word))
        };
        self.decisions.push(Decision { mark: self.state.mark(), slot, otherwise });
        (slot, choice)
    }

    /// One letter of the slot's best word. Ruling that out on failure rules out many words at once.
    #[inline(always)]
    fn pick_letter(&mut self, problem: &Problem, slot: usize) -> (usize, Letters) {
        let own = problem.places(slot);
        let word = match self
            .plan
            .filter(|&(planned, word)| planned == slot && self.state.has(slot, word))
        {
            Some((_, word)) => word,
            None => {
                self.chooser.weigh(problem, &mut self.state, slot);
                self.chooser.favour(&self.remembered[own.clone()], NOSTALGIA);
                self.chooser.best(problem, &mut self.state, slot, self.random.random())
            }
        };
        self.plan = Some((slot, word));
        let mut best = (f32::MIN, 0);
        for (at, place) in
            own.enumerate().filter(|&(_, place)| !self.state.letters[place].is_power_of_two())
        {
            let crossing = self.state.domains[self.state.mates[place].slot as usize].size as f32;
            let urgency =
                if self.is_open(place) { self.blame[place] / crossing.sqrt() } else { 0.0 };
            if urgency > best.0 {
                best = (urgency, at);
            }
        }
        (best.1, bit(problem.lexicon(slot).bucket.word(word)[best.1]))
    }

    /// The next word in a ranking that is made once. For a first decision the ranking outlives
    /// restarts, so that a word which is hard to rule out does not hold up all the others.
    #[inline(always)]
    fn pick_stacked_word(&mut self, problem: &Problem, slot: usize, retrying: bool) -> usize {
        let is_later = !self.decisions.is_empty() || self.floor.is_some();
        let untried = &mut self.untried[slot][usize::from(is_later)];
        if is_later && !retrying {
            untried.clear();
        }
        loop {
            match untried.pop() {
                Some(word) if self.state.has(slot, word as usize) => return word as usize,
                Some(_) => {}
                None => {
                    self.chooser.weigh(problem, &mut self.state, slot);
                    let mut ranked =
                        self.chooser.values(problem, &mut self.state, slot, self.random.random());
                    ranked.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1)));
                    if !is_later {
                        // Two searches would rule out the same words, so each starts on its own half.
                        ranked.sort_by_key(|&(_, word)| u64::from(word) % 2 == self.stream % 2);
                    }
                    untried.extend(ranked.into_iter().map(|(_, word)| word));
                }
            }
        }
    }
}
