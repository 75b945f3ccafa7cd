//! The words that each slot can still take, and the propagation that keeps them consistent.
//!
//! A slot with many words holds them as a bitset, which a few row operations narrow. Such a slot
//! tells its crossings nothing, since nearly every letter is still possible. Once it is down to
//! [`LIST_LIMIT`] words it holds a list, and one scan both filters the list and finds the letters
//! left at each place. Domains live on stacks, so that backtracking is truncation.

mod narrow;

use super::board::Board;
use super::kernel;
use super::lexicon::{Letters, Lexicon, bit};
use super::rules::Rules;
use crate::construct::isa::Isa;

/// The most words that a slot keeps as a list. More prunes sooner, but makes each step slower.
const LIST_LIMIT: usize = 300;

/// What the search reads but never changes.
pub struct Problem<'a> {
    pub board: Board,
    /// For each slot, the pairs of slots that it is stacked with.
    pub stacks: Vec<Vec<super::stack::Pair>>,
    /// Indexed by length. Only the lengths in the grid are built.
    pub lexicons: Vec<Lexicon<'a>>,
    /// The list's lowest and highest scores.
    pub scores: (u32, u32),
    pub isa: Isa,
}

impl Problem<'_> {
    #[inline(always)]
    pub fn lexicon(&self, slot: usize) -> &Lexicon<'_> {
        &self.lexicons[self.board.slots[slot].places.len()]
    }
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
pub struct State<'a> {
    pub problem: &'a Problem<'a>,
    pub domains: Vec<Domain>,
    /// For each place, the letters that its slot's words may have there. A last item, of every
    /// letter, is the mate of the places that nothing crosses.
    pub letters: Vec<Letters>,
    /// For each place: its mate, and its mate's slot.
    pub mates: Vec<(u32, u32)>,
    lists: Vec<u32>,
    list_top: usize,
    sets: Vec<u64>,
    /// Domains as they were, and in `old_letters` their places' letters.
    trail: Vec<(usize, Domain)>,
    old_letters: Vec<Letters>,
    epoch: u64,
    rules: Rules,
    queue: Vec<usize>,
    queued: Vec<bool>,
    scratch: Vec<u32>,
    list_limit: usize,
    /// A measure of time that is the same on every machine, of a nanosecond or two a unit.
    pub work: u64,
    /// The slots that have one word left.
    pub settled: usize,
}

/// A slot has run out of words, because of the places in the mask.
#[derive(Clone, Copy)]
pub struct Wipeout {
    pub slot: usize,
    pub places: u64,
}

pub type Step = Result<(), Wipeout>;

impl<'a> State<'a> {
    /// The state with the given letters in place, not yet propagated.
    /// An `exact` one keeps all slots as lists, and so propagates in full.
    pub fn new(problem: &'a Problem<'a>, rules: Rules, exact: bool) -> Result<Self, Wipeout> {
        let Board { slots, places } = &problem.board;
        let mate = |mate: Option<usize>| {
            mate.map_or((places.len() as u32, 0), |at| (at as u32, places[at].slot as u32))
        };
        let mut state = Self {
            problem,
            domains: vec![Domain { size: 1, listed: true, ..Domain::default() }; slots.len()],
            letters: places.iter().map(|place| place.given.map_or(!0, bit)).chain([!0]).collect(),
            mates: places.iter().map(|place| mate(place.mate)).collect(),
            lists: vec![0; 1 << 12],
            list_top: 1,
            sets: Vec::new(),
            trail: Vec::new(),
            old_letters: Vec::new(),
            epoch: 1,
            rules,
            queue: Vec::new(),
            queued: vec![false; slots.len()],
            scratch: Vec::new(),
            list_limit: if exact { usize::MAX } else { LIST_LIMIT },
            work: 0,
            settled: 0,
        };
        for slot in (0..slots.len()).filter(|&slot| slots[slot].given) {
            // Theme entries may share whatever their constructor likes.
            state.rules.take(&problem.board.pattern(slot));
            state.settled += 1;
        }
        for slot in (0..slots.len()).filter(|&slot| !slots[slot].given) {
            let (lexicon, own) = (problem.lexicon(slot), slots[slot].places.clone());
            if lexicon.count == 0 {
                return Err(Wipeout { slot, places: 0 });
            }
            let mut given = [!0; 64];
            given[..own.len()].copy_from_slice(&state.letters[own.clone()]);
            state.letters[own].copy_from_slice(&lexicon.letters);
            let start = state.sets.len();
            state.sets.extend(
                (0..lexicon.blocks)
                    .map(|b| u64::MAX >> (64 * (b + 1)).saturating_sub(lexicon.count)),
            );
            state.domains[slot] =
                Domain { start, size: usize::MAX, listed: false, saved: state.epoch };
            state.restrict(slot, given, true)?;
            state.enqueue(slot);
        }
        Ok(state)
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

    pub fn undo(&mut self, mark: Mark) {
        self.epoch += 1;
        for (slot, domain) in self.trail.drain(mark.trail..).rev() {
            let own = self.problem.board.slots[slot].places.clone();
            let start = self.old_letters.len() - own.len();
            self.letters[own].copy_from_slice(&self.old_letters[start..]);
            self.old_letters.truncate(start);
            self.settled -= usize::from(self.domains[slot].size == 1 && domain.size != 1);
            self.domains[slot] = domain;
        }
        self.list_top = mark.lists;
        self.sets.truncate(mark.sets);
        self.rules.undo(mark.rules);
        self.queue.drain(..).for_each(|slot| self.queued[slot] = false);
    }

    /// The words of a listed slot, best first.
    #[inline(always)]
    pub fn list(&self, slot: usize) -> &[u32] {
        &self.lists[self.domains[slot].start..][..self.domains[slot].size]
    }

    /// The words of a slot that is not listed.
    #[inline(always)]
    pub fn set(&self, slot: usize) -> &[u64] {
        &self.sets[self.domains[slot].start..][..self.problem.lexicon(slot).blocks]
    }

    /// Puts a slot's words in `words`, best first.
    #[inline(always)]
    pub fn words(&self, slot: usize, words: &mut Vec<u32>) {
        words.clear();
        if self.domains[slot].listed {
            words.extend(self.list(slot))
        } else {
            kernel::list(self.set(slot), words)
        }
    }

    /// A slot's best word.
    pub fn first(&self, slot: usize) -> usize {
        if self.domains[slot].listed {
            return self.list(slot)[0] as usize;
        }
        let mut blocks = self.set(slot).iter().enumerate();
        blocks
            .find(|(_, block)| **block != 0)
            .map_or(0, |(at, block)| at * 64 + block.trailing_zeros() as usize)
    }

    /// Whether a slot can still take a word.
    #[inline(always)]
    pub fn has(&self, slot: usize, word: usize) -> bool {
        if self.domains[slot].listed {
            self.list(slot).binary_search(&(word as u32)).is_ok()
        } else {
            self.set(slot)[word / 64] >> (word % 64) & 1 == 1
        }
    }

    /// The score of a slot's best word. A given entry has none to count.
    pub fn score(&self, slot: usize) -> u32 {
        let given = self.problem.board.slots[slot].given;
        if given { 0 } else { self.problem.lexicon(slot).bucket.score(self.first(slot)) }
    }

    /// The total score if every slot could have its best word.
    pub fn ceiling(&mut self) -> u64 {
        self.work += 6 * self.domains.len() as u64;
        (0..self.domains.len()).map(|slot| u64::from(self.score(slot))).sum()
    }
}
