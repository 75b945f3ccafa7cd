//! Ruling out, once and for all, the words that start no stack.
//!
//! Of the thousands of words that fit a row of a triple stack, only a few have two others to go with
//! them. A search finds that out again under each choice that it makes elsewhere. So a grid that has
//! proved hard has each stack swept first, and its searches then start from the words that are left.

use std::sync::Mutex;

use super::join::Join;
use super::problem::Problem;
use super::state::{State, Step};
use crate::parallel::{self, lock};
use crate::words::letters::LetterSet;

/// The probes that share the words. Their number is fixed so that nothing depends on the threads.
const PROBES: usize = 2;
/// The words for each probe in one step, which takes a few milliseconds.
const BATCH: usize = 32;
/// A stack is left alone if more than one of so many words survives, or if its sweep would take
/// more work than this, which is about two seconds.
const MOST_SURVIVING: usize = 4;
const MAX_WORK: u64 = 1_000_000_000;

struct Probe<L> {
    state: State<L>,
    join: Join<L>,
}

/// The sweep of one slot.
struct Pass<L> {
    slot: usize,
    words: Vec<u32>,
    /// How many of those have been tried, and which have survived.
    tried: usize,
    survivors: Vec<u32>,
    probes: Vec<Mutex<Probe<L>>>,
}

pub struct Sweep<L> {
    /// The grid's state before any choice, less what has been ruled out.
    pub root: State<L>,
    /// Whether anything has been.
    pub has_narrowed: bool,
    /// A slot of each stack that is yet to be swept.
    waiting: Vec<usize>,
    pass: Option<Pass<L>>,
}

impl<L: LetterSet> Probe<L> {
    /// Whether the rest of a slot's stacks can be filled beside a word, as far as propagation tells.
    #[inline(always)]
    fn allows(&mut self, problem: &Problem, slot: usize, word: u32) -> bool {
        let mark = self.state.mark();
        let is_allowed = self.put_in(problem, slot, word).is_ok()
            && problem.stacks[slot].iter().all(|pair| self.has_a_word(problem, pair.slots[0]));
        self.state.undo(problem, mark);
        is_allowed
    }

    #[inline(always)]
    fn put_in(&mut self, problem: &Problem, slot: usize, word: u32) -> Step {
        self.state.assign(problem, slot, word as usize)?;
        for pair in &problem.stacks[slot] {
            self.join.apply(problem, &mut self.state, pair)?;
        }
        self.state.propagate(problem)
    }

    #[inline(always)]
    fn has_a_word(&mut self, problem: &Problem, slot: usize) -> bool {
        let mut words = Vec::new();
        self.state.words(problem, slot, &mut words);
        for word in words {
            let mark = self.state.mark();
            let step = self.state.assign(problem, slot, word as usize);
            let is_sound = step.is_ok() && self.state.propagate(problem).is_ok();
            self.state.undo(problem, mark);
            if is_sound {
                return true;
            }
        }
        false
    }
}

impl<L: LetterSet> Pass<L> {
    fn new(problem: &Problem, root: &State<L>, slot: usize) -> Self {
        let mut words = Vec::new();
        root.words(problem, slot, &mut words);
        let probe = |_| Mutex::new(Probe { state: root.clone(), join: Join::default() });
        Self {
            slot,
            words,
            tried: 0,
            survivors: Vec::new(),
            probes: (0..PROBES).map(probe).collect(),
        }
    }

    fn try_more(&mut self, problem: &Problem, threads: usize) {
        let batches: Vec<_> =
            self.probes.iter().zip(self.words[self.tried..].chunks(BATCH)).collect();
        let survivors = parallel::map(&batches, threads, |&(probe, words)| {
            let mut probe = lock(probe);
            let mut survivors = Vec::new();
            problem.isa.run(
                #[inline(always)]
                || {
                    for &word in words {
                        survivors.extend(probe.allows(problem, self.slot, word).then_some(word));
                    }
                },
            );
            survivors
        });
        self.survivors.extend(survivors.concat());
        self.tried = self.words.len().min(self.tried + PROBES * BATCH);
    }

    /// `since` is the work that the probes' states had done before it began.
    fn is_worthwhile(&self, since: u64) -> bool {
        let work: u64 = self.probes.iter().map(|probe| lock(probe).state.work - since).sum();
        self.survivors.len() * MOST_SURVIVING <= self.tried
            && work / self.tried as u64 * self.words.len() as u64 <= MAX_WORK
    }
}

impl<L: LetterSet> Sweep<L> {
    /// The sweep of a grid's stacks, if it has any.
    pub fn new(problem: &Problem, root: &State<L>) -> Option<Self> {
        let size = |slot: usize| root.domains[slot].size;
        let has_fewest_words = |&slot: &usize| {
            let mut others =
                problem.stacks[slot].iter().flat_map(|pair| pair.slots).filter(|&it| size(it) > 1);
            others.all(|other| (size(slot), slot) < (size(other), other))
        };
        let stacked = (0..root.domains.len())
            .filter(|&slot| !problem.stacks[slot].is_empty() && size(slot) > 1);
        let waiting: Vec<usize> = stacked.filter(has_fewest_words).collect();
        (!waiting.is_empty()).then(|| Self {
            root: root.clone(),
            has_narrowed: false,
            waiting,
            pass: None,
        })
    }

    pub fn is_done(&self) -> bool {
        self.pass.is_none() && self.waiting.is_empty()
    }

    /// Tries a few more words. It fails if it finds that the grid has no fill.
    pub fn step(&mut self, problem: &Problem, threads: usize) -> Step {
        let next = || self.waiting.pop().map(|slot| Pass::new(problem, &self.root, slot));
        let Some(mut pass) = self.pass.take().or_else(next) else { return Ok(()) };
        pass.try_more(problem, threads);
        if pass.tried < pass.words.len() {
            self.pass = pass.is_worthwhile(self.root.work).then_some(pass);
            return Ok(());
        } else if pass.survivors.len() == pass.words.len() {
            return Ok(());
        }
        self.has_narrowed = true;
        self.root.rules.refused_a_run |=
            pass.probes.iter().any(|it| lock(it).state.has_refused_a_run());
        self.root.keep(problem, pass.slot, &pass.survivors)?;
        self.root.propagate(problem)
    }
}
