//! The ways to take words from a slot, and propagating what follows from that.

use super::{Domain, State, Step, Wipeout};
use crate::construct::fill::kernel;
use crate::construct::fill::lexicon::{Letters, bit};

impl State<'_> {
    /// Keeps only the words with one of these letters at a position.
    #[inline(always)]
    pub fn limit(&mut self, slot: usize, at: usize, letters: Letters) -> Step {
        let mut allowed = self.allowed(slot);
        allowed[at] &= letters;
        self.restrict(slot, allowed, false)
    }

    /// Leaves a slot one word, which must fit its crossings.
    #[inline(always)]
    pub fn assign(&mut self, slot: usize, word: usize) -> Step {
        let mut letters = [0; 64];
        let text = self.problem.lexicon(slot).bucket.word(word);
        letters.iter_mut().zip(text).for_each(|(set, &letter)| *set = bit(letter));
        if self.domains[slot].size == 1 {
            return Ok(());
        }
        self.save(slot);
        self.reserve(1);
        self.lists[self.list_top] = word as u32;
        self.domains[slot] =
            Domain { start: self.list_top, size: 1, listed: true, saved: self.epoch };
        self.list_top += 1;
        self.publish(slot, &letters, !0)
    }

    /// Leaves a slot that has several words only these of them.
    #[inline(always)]
    pub fn keep(&mut self, slot: usize, words: &[u32]) -> Step {
        self.save(slot);
        self.reserve(words.len());
        self.lists[self.list_top..][..words.len()].copy_from_slice(words);
        self.domains[slot] =
            Domain { start: self.list_top, size: words.len(), listed: true, saved: self.epoch };
        self.list_top += words.len();
        self.restrict(slot, self.allowed(slot), true)
    }

    /// Takes one word from a slot that has others.
    #[inline(always)]
    pub fn exclude(&mut self, slot: usize, word: usize) -> Step {
        let fresh = self.save(slot);
        let Domain { start, size, listed, .. } = self.domains[slot];
        if listed {
            self.reserve(size);
            let at = self.list(slot).partition_point(|&other| (other as usize) < word);
            let top = if fresh { self.list_top } else { start };
            self.lists.copy_within(start..start + at, top);
            self.lists.copy_within(start + at + 1..start + size, top + at);
            self.list_top = self.list_top.max(top + size - 1);
            (self.domains[slot].start, self.domains[slot].size) = (top, size - 1);
        } else {
            if fresh {
                self.domains[slot].start = self.sets.len();
                self.sets.extend_from_within(start..start + self.problem.lexicon(slot).blocks);
            }
            self.sets[self.domains[slot].start + word / 64] &= !(1 << (word % 64));
        }
        self.restrict(slot, self.allowed(slot), true)
    }

    /// Narrows a slot to what its crossings allow.
    #[inline(always)]
    pub fn revise(&mut self, slot: usize) -> Step {
        self.restrict(slot, self.allowed(slot), false)
    }

    /// Revises slots, the smallest first, until none changes.
    #[inline(always)]
    pub fn propagate(&mut self) -> Step {
        while !self.queue.is_empty() {
            let mut best = (usize::MAX, 0);
            for (at, &slot) in self.queue.iter().enumerate().take(64) {
                best = best.min((self.domains[slot].size, at));
            }
            let slot = self.queue.swap_remove(best.1);
            self.queued[slot] = false;
            self.revise(slot)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn enqueue(&mut self, slot: usize) {
        if !std::mem::replace(&mut self.queued[slot], true) {
            self.queue.push(slot);
        }
    }

    /// The letters that the crossings allow at each position.
    #[inline(always)]
    pub fn allowed(&self, slot: usize) -> [Letters; 64] {
        let mut allowed = [!0; 64];
        let mates = &self.mates[self.problem.board.slots[slot].places.clone()];
        allowed
            .iter_mut()
            .zip(mates)
            .for_each(|(set, &(mate, _))| *set = self.letters[mate as usize]);
        allowed
    }

    /// Puts a slot on the trail once in each level, and returns whether this was that once.
    #[inline(always)]
    fn save(&mut self, slot: usize) -> bool {
        let first = self.domains[slot].saved != self.epoch;
        if first {
            self.trail.push((slot, self.domains[slot]));
            self.old_letters
                .extend_from_slice(&self.letters[self.problem.board.slots[slot].places.clone()]);
            self.domains[slot].saved = self.epoch;
        }
        first
    }

    #[inline(always)]
    fn reserve(&mut self, words: usize) {
        if self.lists.len() < self.list_top + words {
            self.lists.resize(self.list_top + words + (1 << 12), 0);
        }
    }

    /// Drops a slot's words that have a letter outside `allowed`.
    #[inline(always)]
    pub fn restrict(&mut self, slot: usize, mut allowed: [Letters; 64], always: bool) -> Step {
        let problem = self.problem;
        let (lexicon, own) = (problem.lexicon(slot), problem.board.slots[slot].places.clone());
        let had = self.letters[own.clone()].iter().zip(&allowed).enumerate();
        let changed = had.fold(0, |changed, (at, (had, allowed))| {
            changed | u64::from(had & !allowed != 0) << at
        });
        let wipeout = Wipeout { slot, places: changed };
        self.work += 60;
        if changed == 0 && !always {
            return Ok(());
        } else if self.domains[slot].size == 1 && !always {
            return Err(wipeout);
        }
        let fresh = self.save(slot);
        let Domain { mut start, mut size, listed, .. } = self.domains[slot];
        if !listed {
            if fresh {
                self.sets.extend_from_within(start..start + lexicon.blocks);
                start = self.sets.len() - lexicon.blocks;
            }
            let set = &mut self.sets[start..][..lexicon.blocks];
            let mut rows = 4;
            for (at, (&had, allowed)) in self.letters[own].iter().zip(&mut allowed).enumerate() {
                rows += kernel::narrow(lexicon, set, at, had, *allowed);
                *allowed &= had;
            }
            self.work += (rows * lexicon.blocks / 8) as u64;
            size = set.iter().map(|block| block.count_ones() as usize).sum();
            if size > self.list_limit {
                self.domains[slot] = Domain { start, size, listed, saved: self.epoch };
                return self.publish(slot, &allowed, changed);
            }
            self.scratch.clear();
            kernel::list(set, &mut self.scratch);
            self.work += 2 * size as u64;
        }
        self.reserve(size);
        let (below, above) = self.lists.split_at_mut(self.list_top);
        let words = if listed { &below[start..][..size] } else { &self.scratch[..] };
        let kept = kernel::sift(
            lexicon,
            words,
            &mut above[..size],
            &mut allowed,
            if listed { changed } else { 0 },
        );
        self.work += (size + kept) as u64;
        if kept == 0 {
            // Not 1, which undoing would take for a settled slot.
            self.domains[slot].size = 0;
            return Err(wipeout);
        }
        self.domains[slot] =
            Domain { start: self.list_top, size: kept, listed: true, saved: self.epoch };
        self.list_top += kept;
        self.publish(slot, &allowed, changed)
    }

    /// Records the letters that a slot has left, and queues the crossings that this narrows.
    #[inline(always)]
    fn publish(&mut self, slot: usize, letters: &[Letters; 64], changed: u64) -> Step {
        let problem = self.problem;
        for (place, &set) in problem.board.slots[slot].places.clone().zip(letters) {
            self.letters[place] = set;
            let (mate, crossing) = self.mates[place];
            if self.letters[mate as usize] & !set != 0 && mate as usize != self.mates.len() {
                self.enqueue(crossing as usize);
            }
        }
        if self.domains[slot].size == 1 {
            self.settled += 1;
            self.work += 40;
            let word =
                problem.lexicon(slot).bucket.word(self.lists[self.domains[slot].start] as usize);
            if !self.rules.take(word) {
                return Err(Wipeout { slot, places: changed });
            }
        }
        Ok(())
    }
}
