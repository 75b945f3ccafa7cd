//! The words that each slot can still take, and the propagation that keeps them consistent.
//!
//! A slot with many words holds them as a bitset, which a few row operations narrow. Such a slot
//! tells its crossings nothing, since nearly every letter is still possible. Once it is down to
//! [`LIST_LIMIT`] words it holds a list, and one scan both filters the list and finds the letters
//! left at each place. Domains live on stacks, so that backtracking is truncation.

mod narrow;

use super::board::{Board, Place};
use super::problem::Problem;
use super::rules::Rules;
use crate::words::index::{self, first_words};
use crate::words::letters::LetterSet;

/// The most words that a slot keeps as a list. More prunes sooner, but makes each step slower.
const LIST_LIMIT: usize = 300;

/// The room that the stack of lists starts with, and gains whenever it is full.
const LIST_ROOM: usize = 1 << 12;
/// The work charged for looking up one slot's best score.
const SCORE_WORK: u64 = 6;

/// Positions of a slot, as bits.
pub type Positions = u64;

/// For each position of a slot, some letters. No word is longer.
pub type Allowed<L> = [L; 64];

/// The same letter's place in the crossing slot.
#[derive(Clone, Copy)]
pub struct Mate {
    pub place: u32,
    pub slot: u32,
}

/// Where a slot's words are.
#[derive(Clone, Copy, Default)]
pub struct Domain {
    /// The offset in the stack of lists, or in that of bitsets.
    start: usize,
    pub size: usize,
    pub listed: bool,
    /// The `epoch` in which it was last saved on the trail.
    saved: u64,
}

/// The heights of the stacks, to backtrack to.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    trail: usize,
    lists: usize,
    sets: usize,
    rules: usize,
}

#[derive(Clone)]
pub struct State<L> {
    pub domains: Vec<Domain>,
    /// For each place, the letters that its slot's words may have there. A last item, of every
    /// letter, is the mate of the places that nothing crosses.
    pub letters: Vec<L>,
    /// For each place. Narrowing reads these without a branch, so an uncrossed place has one too.
    pub mates: Vec<Mate>,
    lists: Vec<u32>,
    list_top: usize,
    sets: Vec<u64>,
    /// Domains as they were, and in `old_letters` their places' letters.
    trail: Vec<(usize, Domain)>,
    old_letters: Vec<L>,
    epoch: u64,
    pub rules: Rules,
    queue: Vec<usize>,
    queued: Vec<bool>,
    scratch: Vec<u32>,
    list_limit: usize,
    /// A measure of time that is the same on every machine, of a nanosecond or two a unit.
    pub work: u64,
    /// The slots that have one word left.
    pub settled: usize,
}

/// A slot has run out of words, because of these positions.
#[derive(Clone, Copy)]
pub struct Wipeout {
    pub slot: usize,
    pub positions: Positions,
}

pub type Step = Result<(), Wipeout>;

impl<L: LetterSet> State<L> {
    /// The state with the given letters in place, not yet propagated.
    pub fn new(problem: &Problem, rules: Rules) -> Result<Self, Wipeout> {
        Self::with_list_limit(problem, rules, LIST_LIMIT)
    }

    /// Like [`State::new`], but it keeps all slots as lists, and so propagates in full.
    pub fn exact(problem: &Problem, rules: Rules) -> Result<Self, Wipeout> {
        Self::with_list_limit(problem, rules, usize::MAX)
    }

    fn with_list_limit(
        problem: &Problem,
        rules: Rules,
        list_limit: usize,
    ) -> Result<Self, Wipeout> {
        let Board { slots, places, coding } = &problem.board;
        let given = |place: &Place| place.given.map_or(L::ALL, |it| L::narrowed(coding.bit(it)));
        let mate = |mate: Option<usize>| match mate {
            Some(place) => Mate { place: place as u32, slot: places[place].slot as u32 },
            None => Mate { place: places.len() as u32, slot: 0 },
        };
        let mut state = Self {
            domains: vec![Domain { size: 1, listed: true, ..Domain::default() }; slots.len()],
            letters: places.iter().map(given).chain([L::ALL]).collect(),
            mates: places.iter().map(|place| mate(place.mate)).collect(),
            lists: vec![0; LIST_ROOM],
            list_top: 1,
            sets: Vec::new(),
            trail: Vec::new(),
            old_letters: Vec::new(),
            epoch: 1,
            rules,
            queue: Vec::new(),
            queued: vec![false; slots.len()],
            scratch: Vec::new(),
            list_limit,
            work: 0,
            settled: slots.iter().filter(|slot| slot.given).count(),
        };

        for slot in problem.board.open_slots() {
            state.start_slot(problem, slot)?;
        }
        Ok(state)
    }

    /// Gives a slot all the words that fit its given letters, and queues it.
    fn start_slot(&mut self, problem: &Problem, slot: usize) -> Step {
        let lexicon = problem.lexicon(slot);
        if lexicon.count == 0 {
            return Err(Wipeout { slot, positions: 0 });
        }
        let places = problem.places(slot);
        let mut given = [L::ALL; 64];
        given[..places.len()].copy_from_slice(&self.letters[places.clone()]);
        for (letters, &occurring) in self.letters[places].iter_mut().zip(&lexicon.letters) {
            *letters = L::narrowed(occurring);
        }
        let start = self.sets.len();
        self.sets.extend(first_words(lexicon.count));
        self.domains[slot] = Domain { start, size: usize::MAX, listed: false, saved: self.epoch };
        self.refresh(problem, slot, given)?;
        self.enqueue(slot);
        Ok(())
    }

    /// Whether another slot has a place's letter too.
    #[inline(always)]
    pub fn is_crossed(&self, place: usize) -> bool {
        self.mates[place].place as usize != self.mates.len()
    }

    /// Whether the limit on shared runs has ruled anything out.
    pub fn has_refused_a_run(&self) -> bool {
        self.rules.refused_a_run
    }

    /// Starts a level that [`State::undo`] can take back.
    pub fn mark(&mut self) -> Mark {
        self.epoch += 1;
        Mark {
            trail: self.trail.len(),
            lists: self.list_top,
            sets: self.sets.len(),
            rules: self.rules.mark(),
        }
    }

    pub fn undo(&mut self, problem: &Problem, mark: Mark) {
        self.epoch += 1;
        for (slot, domain) in self.trail.drain(mark.trail..).rev() {
            let places = problem.places(slot);
            let start = self.old_letters.len() - places.len();
            self.letters[places].copy_from_slice(&self.old_letters[start..]);
            self.old_letters.truncate(start);
            self.settled -= usize::from(self.domains[slot].size == 1 && domain.size != 1);
            self.domains[slot] = domain;
        }
        self.list_top = mark.lists;
        self.sets.truncate(mark.sets);
        self.rules.undo(mark.rules);
        for slot in self.queue.drain(..) {
            self.queued[slot] = false;
        }
    }

    /// The words of a listed slot, best first.
    #[inline(always)]
    pub fn list(&self, slot: usize) -> &[u32] {
        &self.lists[self.domains[slot].start..][..self.domains[slot].size]
    }

    /// The words of a slot that is not listed.
    #[inline(always)]
    pub fn set(&self, problem: &Problem, slot: usize) -> &[u64] {
        &self.sets[self.domains[slot].start..][..problem.lexicon(slot).blocks]
    }

    /// Puts a slot's words in `words`, best first.
    #[inline(always)]
    pub fn words(&self, problem: &Problem, slot: usize, words: &mut Vec<u32>) {
        words.clear();
        if self.domains[slot].listed {
            words.extend(self.list(slot))
        } else {
            index::list(self.set(problem, slot), words)
        }
    }

    /// A slot's best word.
    pub fn first(&self, slot: usize) -> usize {
        if self.domains[slot].listed {
            return self.list(slot)[0] as usize;
        }
        let mut blocks = self.sets[self.domains[slot].start..].iter().enumerate();
        blocks
            .find(|(_, block)| **block != 0)
            .map_or(0, |(at, block)| at * 64 + block.trailing_zeros() as usize)
    }

    /// The word of each slot that has just one left.
    pub fn settled_words(&self) -> Vec<Option<usize>> {
        let word = |slot: usize| (self.domains[slot].size == 1).then(|| self.first(slot));
        (0..self.domains.len()).map(word).collect()
    }

    /// Whether a slot can still take a word.
    #[inline(always)]
    pub fn has(&self, slot: usize, word: usize) -> bool {
        if self.domains[slot].listed {
            self.list(slot).binary_search(&(word as u32)).is_ok()
        } else {
            self.sets[self.domains[slot].start + word / 64] >> (word % 64) & 1 == 1
        }
    }

    /// The total score if every slot could have its best word.
    pub fn ceiling(&mut self, problem: &Problem) -> u64 {
        self.work += SCORE_WORK * self.domains.len() as u64;
        (0..self.domains.len()).map(|slot| u64::from(problem.score(slot, self.first(slot)))).sum()
    }
}
