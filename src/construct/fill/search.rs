//! One depth-first search, which can be paused.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::choose::{Chooser, Taste, log2};
use super::foothold::{Foothold, RunEnd};
use super::join::Join;
use super::prior::Priors;
use super::problem::Problem;
use super::state::{Mark, State, Step, Wipeout};
use crate::words::letters::LetterSet;

/// The failures allowed before the first restart. Fewer escape a bad start sooner, but throw away
/// more good ones.
pub const PATIENCE: f32 = 100.0;
/// What each restart multiplies that by. Any growth makes the search complete, and slow growth
/// keeps one stubborn start from costing much.
const PATIENCE_GROWTH: f32 = 1.01;
/// A run with this many failures halves the blame from before it.
const BLAME_MEMORY: f32 = 600.0;
/// Keeps a slot's cost finite when none of its cells is crossed, so that such a slot comes last.
const LEAST_BLAME: f32 = 0.01;
/// The work charged for each open slot when one is picked.
const PICK_WORK: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchStatus {
    Filled,
    Impossible,
    Paused,
}

/// A way to narrow a slot.
#[derive(Clone, Copy)]
enum Choice<L> {
    Letters { at: usize, letters: L },
    Word(usize),
    NotWord(usize),
}

/// A choice that was made, with the opposite one to make if it fails.
struct Decision<L> {
    mark: Mark,
    slot: usize,
    otherwise: Choice<L>,
}

/// A stacked slot's words that have not been tried, the best last.
#[derive(Clone, Default)]
struct Untried {
    as_first_decision: Vec<u32>,
    as_later_decision: Vec<u32>,
}

pub struct Search<L> {
    pub state: State<L>,
    pub random: ChaCha8Rng,
    /// For each place, how much its cell has been to blame for failures.
    pub blame: Vec<f32>,
    /// The least total score that a fill must be able to reach, if any.
    pub floor: Option<u64>,
    /// The most slots that were ever settled at once.
    pub deepest: usize,
    chooser: Chooser,
    join: Join<L>,
    decisions: Vec<Decision<L>>,
    /// The slot and word whose letters are being tried.
    plan: Option<(usize, usize)>,
    /// The stacked slot whose word has just failed, and whose next word is to be tried.
    retry: Option<usize>,
    /// For each slot. Only the stacked ones have any.
    untried: Vec<Untried>,
    failures: f32,
    /// The failures allowed before the next restart.
    pub patience: f32,
    /// Which of the racing searches this is.
    stream: u64,
    /// The work from which it weighs words by their priors.
    pub priors_from: u64,
    /// A search of a whole grid has one.
    pub foothold: Option<Foothold>,
    /// The state before the foothold's words were put in, while they are.
    before_foothold: Option<Mark>,
}

impl<L: LetterSet> Search<L> {
    pub fn new(state: State<L>, taste: Taste, seed: u64, stream: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(stream);
        Self {
            blame: vec![1.0; state.letters.len()],
            untried: vec![Untried::default(); state.domains.len()],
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
            priors_from: u64::MAX,
            foothold: None,
            before_foothold: None,
        }
    }

    /// Forgets the decisions made, without undoing them.
    pub fn forget(&mut self) {
        self.decisions.clear();
        self.plan = None;
        self.retry = None;
        self.failures = 0.0;
    }

    /// Searches until there is a verdict or the state's work reaches `until`.
    pub fn run(&mut self, problem: &Problem, until: u64) -> SearchStatus {
        problem.isa.run(
            #[inline(always)]
            || self.run_inlined(problem, until),
        )
    }

    #[inline(always)]
    fn run_inlined(&mut self, problem: &Problem, until: u64) -> SearchStatus {
        let mut next = None;
        loop {
            let step = self.carry_out(problem, next);
            if let Err(wipeout) = step {
                self.learn(problem, wipeout);
            }
            if step.is_err() || self.floor.is_some_and(|floor| self.state.ceiling(problem) < floor)
            {
                let Some(Decision { mark, slot, otherwise }) = self.decisions.pop() else {
                    if self.before_foothold.is_none() {
                        return SearchStatus::Impossible;
                    }
                    self.restart(problem, RunEnd::DeadEnd);
                    next = None;
                    continue;
                };
                self.state.undo(problem, mark);
                self.retry = matches!(otherwise, Choice::NotWord(_)).then_some(slot);
                next = Some((slot, otherwise));
                continue;
            }
            self.deepest = self.deepest.max(self.state.settled);
            let State { settled, work, .. } = self.state;
            if let Some(foothold) = &mut self.foothold
                && foothold.is_passed_by(settled)
            {
                foothold.replace(self.state.settled_words(), settled, work);
            }
            if settled == self.state.domains.len() {
                return SearchStatus::Filled;
            } else if self.state.work >= until {
                return SearchStatus::Paused;
            } else if self.is_first_decision() && self.retry.is_some() {
                // A word ruled out for good is progress, which a restart would interrupt.
                self.failures = 0.0;
            } else if self.failures > self.patience {
                self.patience *= PATIENCE_GROWTH;
                self.restart(problem, RunEnd::OutOfPatience);
                next = None;
                continue;
            }
            next = Some(self.decide(problem));
        }
    }

    /// Makes a choice, if there is one, and propagates.
    #[inline(always)]
    fn carry_out(&mut self, problem: &Problem, choice: Option<(usize, Choice<L>)>) -> Step {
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

    fn learn(&mut self, problem: &Problem, Wipeout { slot, positions }: Wipeout) {
        self.plan = None;
        self.failures += 1.0;
        let places = problem.places(slot);
        // With no position in particular at fault, they all share the blame.
        let positions = if positions == 0 { u64::MAX } else { positions };
        let share = 1.0 / positions.count_ones().min(places.len() as u32) as f32;
        for (at, place) in places.enumerate().take(64) {
            if positions >> at & 1 == 1 {
                self.blame[place] += share;
                self.blame[self.state.mates[place].place as usize] += share;
            }
        }
    }

    /// Takes back every decision, and puts in some of the foothold's words. They are not yet propagated.
    #[inline(always)]
    fn restart(&mut self, problem: &Problem, end: RunEnd) {
        if let Some(root) = self.before_foothold.take().or(self.decisions.first().map(|it| it.mark))
        {
            self.state.undo(problem, root);
        }
        let kept = 1.0 / (1.0 + self.failures / BLAME_MEMORY);
        for blame in &mut self.blame {
            *blame = 1.0 + (*blame - 1.0) * kept;
        }
        self.forget();
        if self.chooser.priors.is_none() && self.state.work > self.priors_from {
            self.chooser.priors = Some(Priors::new(problem, &mut self.state));
        }
        let Some(foothold) = &mut self.foothold else { return };
        foothold.end_run(end, self.state.work);
        let words = foothold.draw(&problem.board, &self.blame, &mut self.random);
        if words.is_empty() {
            return;
        }
        let root = self.state.mark();
        // A word may have been ruled out for good since the foothold was reached.
        let mut put_in = |&(slot, word): &(usize, usize)| {
            !self.state.has(slot, word) || self.state.assign(problem, slot, word).is_ok()
        };
        if words.iter().all(&mut put_in) {
            self.before_foothold = Some(root);
        } else {
            self.state.undo(problem, root);
        }
    }

    /// Whether a place's letter is still to be chosen, and matters to another slot.
    #[inline(always)]
    fn is_open(&self, place: usize) -> bool {
        !self.state.letters[place].is_single() && self.state.is_crossed(place)
    }

    /// The open slot with the fewest words for its blame.
    #[inline(always)]
    fn pick_slot(&mut self, problem: &Problem) -> usize {
        let mut best = 0;
        let mut least_cost = f32::MAX;
        for (slot, domain) in self.state.domains.iter().enumerate() {
            if domain.size <= 1 {
                continue;
            }
            let places = problem.places(slot);
            let blame: f32 =
                places.map(|place| if self.is_open(place) { self.blame[place] } else { 0.0 }).sum();
            let cost = log2(domain.size as u32) / (blame + LEAST_BLAME);
            if cost < least_cost {
                least_cost = cost;
                best = slot;
            }
        }
        self.state.work += PICK_WORK * (self.state.domains.len() - self.state.settled) as u64;
        // Running through the words of one entry settles a whole stack, so keep to the same one.
        let stack = problem.stacks[best].iter().flat_map(|pair| pair.slots);
        let size = |slot: &usize| self.state.domains[*slot].size;
        let open = [best].into_iter().chain(stack).filter(|slot| size(slot) > 1);
        open.min_by_key(size).unwrap_or(best)
    }

    #[inline(always)]
    fn decide(&mut self, problem: &Problem) -> (usize, Choice<L>) {
        let retry = self.retry.take().filter(|&slot| self.state.domains[slot].size > 1);
        let slot = match retry {
            Some(slot) => slot,
            None => self.pick_slot(problem),
        };
        let (choice, otherwise) = if problem.stacks[slot].is_empty() {
            let (at, letter) = self.pick_letter(problem, slot);
            (Choice::Letters { at, letters: letter }, Choice::Letters { at, letters: !letter })
        } else {
            if retry.is_none() && !self.is_first_decision() {
                // The last ranking was made under other decisions.
                self.untried[slot].as_later_decision.clear();
            }
            let word = self.pick_stacked_word(problem, slot);
            (Choice::Word(word), Choice::NotWord(word))
        };
        self.decisions.push(Decision { mark: self.state.mark(), slot, otherwise });
        (slot, choice)
    }

    /// The word whose letters are being tried in a slot if it still fits, or else the slot's best.
    #[inline(always)]
    fn planned_word(&mut self, problem: &Problem, slot: usize) -> usize {
        if let Some((planned_slot, word)) = self.plan
            && planned_slot == slot
            && self.state.has(slot, word)
        {
            return word;
        }
        self.chooser.weigh(problem, &mut self.state, slot);
        let word = self.chooser.best(problem, &mut self.state, slot, self.random.random());
        self.plan = Some((slot, word));
        word
    }

    /// One letter of the slot's best word. Ruling that out on failure rules out many words at once.
    #[inline(always)]
    fn pick_letter(&mut self, problem: &Problem, slot: usize) -> (usize, L) {
        let word = self.planned_word(problem, slot);
        let mut best = 0;
        let mut most_urgency = f32::MIN;
        for (at, place) in problem.places(slot).enumerate() {
            if self.state.letters[place].is_single() {
                continue;
            }
            let crossing = self.state.domains[self.state.mates[place].slot as usize].size as f32;
            let urgency =
                if self.is_open(place) { self.blame[place] / crossing.sqrt() } else { 0.0 };
            if urgency > most_urgency {
                most_urgency = urgency;
                best = at;
            }
        }
        (best, L::of(problem.lexicon(slot).bucket.word(word)[best]))
    }

    /// Whether nothing is assumed yet, so that a word which fails now is ruled out for good.
    #[inline(always)]
    fn is_first_decision(&self) -> bool {
        self.decisions.is_empty() && self.floor.is_none() && self.before_foothold.is_none()
    }

    /// The next word in a ranking that is made once. For a first decision the ranking outlives
    /// restarts, so that a word which is hard to rule out does not hold up all the others.
    #[inline(always)]
    fn pick_stacked_word(&mut self, problem: &Problem, slot: usize) -> usize {
        let is_first = self.is_first_decision();
        let Untried { as_first_decision, as_later_decision } = &mut self.untried[slot];
        let untried = if is_first { as_first_decision } else { as_later_decision };
        loop {
            match untried.pop() {
                Some(word) if self.state.has(slot, word as usize) => return word as usize,
                Some(_) => {}
                None => {
                    self.chooser.weigh(problem, &mut self.state, slot);
                    let mut ranked =
                        self.chooser.values(problem, &mut self.state, slot, self.random.random());
                    ranked.sort_unstable_by(|a, b| {
                        a.value.total_cmp(&b.value).then(b.word.cmp(&a.word))
                    });
                    if is_first {
                        // Two searches would rule out the same words, so each starts on its own half.
                        ranked.sort_by_key(|valued| u64::from(valued.word) % 2 == self.stream % 2);
                    }
                    untried.extend(ranked.into_iter().map(|valued| valued.word));
                }
            }
        }
    }
}
