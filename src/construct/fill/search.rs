//! One depth-first search, which can be paused.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::choose::{self, Taste};
use super::lexicon::{Letters, bit};
use super::state::{Mark, State, Step, Wipeout};
use super::tune;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Filled,
    Impossible,
    Paused,
}

/// A letter that was tried in a cell, to be ruled out there if it fails.
struct Decision {
    mark: Mark,
    slot: usize,
    at: usize,
    letter: Letters,
}

pub struct Search<'a> {
    pub state: State<'a>,
    pub taste: Taste,
    pub random: ChaCha8Rng,
    /// For each place, how much its cell has been to blame for failures.
    pub blame: Vec<f32>,
    /// The least total score that a fill must be able to reach, if any.
    pub floor: Option<u64>,
    /// The most slots that were ever settled at once.
    pub deepest: usize,
    decisions: Vec<Decision>,
    /// The slot and word whose letters are being tried.
    plan: Option<(usize, usize)>,
    failures: f32,
    patience: f32,
    bump: f32,
    tables: Vec<[f32; 32]>,
    scratch: Vec<u32>,
    saved: Vec<Letters>,
    t: [f32; 10],
}

impl<'a> Search<'a> {
    pub fn new(state: State<'a>, taste: Taste, seed: u64, stream: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(stream);
        Self {
            blame: vec![1.0; state.letters.len()],
            saved: vec![0; state.letters.len()],
            state,
            taste,
            random,
            floor: None,
            deepest: 0,
            decisions: Vec::new(),
            plan: None,
            failures: 0.0,
            patience: tune("PAT", 50.0),
            bump: 1.0,
            tables: Vec::new(),
            scratch: Vec::new(),
            t: [
                tune("GROW", 1.2),
                tune("DECAY", 0.7),
                tune("POW", 0.5),
                tune("PLAN", 1.0),
                tune("CELL", 0.0),
                tune("SAVE", 0.0),
                tune("BUMP", 1.0),
                tune("COOL", 1.0),
                tune("WP", 1.0),
                tune("PART", 0.0),
            ],
        }
    }

    /// Forgets the decisions made, without undoing them.
    pub fn forget(&mut self) {
        self.decisions.clear();
        (self.plan, self.failures) = (None, 0.0);
    }

    /// Searches until there is a verdict or the state's work reaches `until`.
    pub fn run(&mut self, until: u64) -> Verdict {
        self.state.problem.isa.run(
            #[inline(always)]
            || self.run_inlined(until),
        )
    }

    #[inline(always)]
    fn run_inlined(&mut self, until: u64) -> Verdict {
        let mut failed = false;
        loop {
            let (slot, at, letters) = if failed {
                let Some(Decision { mark, slot, at, letter }) = self.decisions.pop() else {
                    return Verdict::Impossible;
                };
                self.state.undo(mark);
                (slot, at, !letter)
            } else if !self.state.is_quiet() {
                (usize::MAX, 0, 0)
            } else if self.state.settled == self.state.domains.len() {
                return Verdict::Filled;
            } else if self.state.work >= until {
                return Verdict::Paused;
            } else {
                if self.state.settled > self.deepest {
                    self.deepest = self.state.settled;
                }
                if self.failures > self.patience {
                    self.restart();
                }
                self.decide()
            };
            let step: Step =
                if slot == usize::MAX { Ok(()) } else { self.state.limit(slot, at, letters) };
            let step = match step {
                Ok(()) => self.state.propagate(),
                failure => failure,
            };
            if let Err(wipeout) = step {
                self.learn(wipeout);
            }
            failed = step.is_err() || self.floor.is_some_and(|floor| self.state.ceiling() < floor);
        }
    }

    fn learn(&mut self, Wipeout { slot, places }: Wipeout) {
        (self.plan, self.failures) = (None, self.failures + 1.0);
        let own = self.state.problem.board.slots[slot].places.clone();
        let share = self.bump * self.t[6] / places.count_ones().clamp(1, own.len() as u32) as f32;
        for (_, place) in own.enumerate().filter(|(at, _)| places >> at & 1 == 1) {
            self.blame[place] += share;
            self.blame[self.state.mates[place].0 as usize] += share;
        }
    }

    fn restart(&mut self) {
        self.saved.copy_from_slice(&self.state.letters);
        let keep = (self.decisions.len() as f32
            * self.t[9]
            * rand::RngExt::random::<f32>(&mut self.random)) as usize;
        if let Some(first) = self.decisions.get(keep) {
            self.state.undo(first.mark);
        }
        self.decisions.truncate(keep);
        (self.plan, self.failures) = (None, 0.0);
        self.patience *= self.t[0];
        self.taste.score *= self.t[7];
        self.blame.iter_mut().for_each(|blame| *blame = 1.0 + (*blame - 1.0) * self.t[1]);
    }

    /// The open slot with the fewest words for its blame.
    #[inline(always)]
    fn pick_slot(&mut self) -> usize {
        let (state, mut best) = (&self.state, (f32::MAX, 0));
        for (slot, domain) in state.domains.iter().enumerate().filter(|(_, domain)| domain.size > 1)
        {
            let mut blame = 0.01;
            for place in state.problem.board.slots[slot].places.clone() {
                let open = !state.letters[place].is_power_of_two()
                    && state.mates[place].0 as usize != state.mates.len();
                blame += if open { self.blame[place] } else { 0.0 };
            }
            let size = domain.size as f32;
            let cost = if self.t[2] == 0.5 {
                size.sqrt()
            } else if self.t[2] == 1.0 {
                size
            } else if self.t[2] == 0.25 {
                size.sqrt().sqrt()
            } else {
                choose::log2(domain.size as u32)
            } / blame;
            if cost < best.0 {
                best = (cost, slot);
            }
        }
        self.state.work += 5 * (self.state.domains.len() - self.state.settled) as u64;
        best.1
    }

    #[inline(always)]
    fn decide(&mut self) -> (usize, usize, Letters) {
        let problem = self.state.problem;
        let alive = |&(slot, word): &(usize, usize)| {
            let domain = self.state.domains[slot];
            domain.size > 1
                && if domain.listed {
                    self.state.list(slot).binary_search(&(word as u32)).is_ok()
                } else {
                    self.state.set(slot)[word / 64] >> (word % 64) & 1 == 1
                }
        };
        let mut plan = self.plan.filter(alive);
        let slot = match plan {
            Some((slot, _)) if self.t[3] == 2.0 => slot,
            _ => self.pick_slot(),
        };
        plan = plan.filter(|&(s, _)| s == slot && self.t[3] > 0.0);
        let own = problem.board.slots[slot].places.clone();
        let word = match plan {
            Some((_, word)) => word,
            None => {
                choose::options(&mut self.state, slot, &mut self.tables);
                if self.t[5] > 0.0 {
                    for (table, &saved) in self.tables.iter_mut().zip(&self.saved[own.clone()]) {
                        if saved.is_power_of_two() {
                            table[saved.trailing_zeros() as usize] += self.t[5];
                        }
                    }
                }
                choose::best_word(
                    &mut self.state,
                    slot,
                    &self.tables,
                    self.taste,
                    &mut self.random,
                    &mut self.scratch,
                )
            }
        };
        self.plan = Some((slot, word));
        let mut best = (f32::MIN, 0);
        for (at, place) in own.enumerate() {
            let letters = self.state.letters[place];
            if !letters.is_power_of_two() {
                let (mate, crossing) = self.state.mates[place];
                let n = letters.count_ones() as f32;
                let size = self.state.domains[crossing as usize].size as f32;
                let value = if mate as usize == self.state.mates.len() {
                    -1.0
                } else {
                    match self.t[4] as u32 {
                        0 => self.blame[place],
                        1 => self.blame[place] / n,
                        2 => self.blame[place] * n,
                        3 => self.blame[place] / size.sqrt(),
                        _ => self.blame[place] * n / size.sqrt(),
                    }
                };
                if value > best.0 {
                    best = (value, at);
                }
            }
        }
        let (at, letter) = (best.1, bit(problem.lexicon(slot).bucket.word(word)[best.1]));
        self.decisions.push(Decision { mark: self.state.mark(), slot, at, letter });
        (slot, at, letter)
    }
}
