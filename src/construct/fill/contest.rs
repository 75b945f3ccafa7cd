//! The race for one fill, taking turns with the walk of every fill once it has gone on a while.
//!
//! The walk proves far sooner that a grid has no fill, or finds the one that it has, but only in
//! a small grid does it ever end. So its turns are long or short as its own forecast is. Turns are
//! counted in work, so the result depends on neither the threads nor the steps.

use super::census::{Proof, Prover};
use super::options::Options;
use super::problem::Problem;
use super::race::Race;
use super::rules::Rules;
use super::state::State;
use super::sweep::Sweep;
use crate::words::letters::LetterSet;

/// The race's work in its first turn, within which nearly every grid is filled, and in later ones.
const FIRST_TURN: u64 = 30_000_000;
const TURN: u64 = 8_000_000;
/// The walk's turn when it should soon end, and when it looks as if it never will.
const LONG_TURN: u64 = 16 * TURN;
const SHORT_TURN: u64 = TURN / 32;
/// A walk of this much work, some seconds, comes first from the start. A longer one must wait until
/// the race has cost a good part of it, or it would starve a race that is about to be won.
const QUICK_WALK: u64 = 4_000_000_000;
/// The walk's work between looks at the caller.
const SLICE: u64 = 500_000;

pub struct Contest<L> {
    pub race: Race<L>,
    pub proof: Option<Proof>,
    /// The rules for the walk, until it starts.
    rules: Option<Rules>,
    prover: Option<Prover<L>>,
    /// The sweep of the grid's stacks, which comes after the race's first turn.
    sweep: Option<Sweep<L>>,
    /// Whether it has ruled words out. The walk does not know of that, and so is far behind the race.
    is_swept: bool,
    /// The work at which each one's turn ends.
    race_until: u64,
    prover_until: u64,
}

impl<L: LetterSet> Contest<L> {
    /// A race from a grid's first state. The rules are for the walk, if the plan has one.
    pub fn new(problem: &Problem, root: &State<L>, rules: Rules, options: &Options) -> Self {
        Self {
            race: Race::new(root, options),
            proof: None,
            rules: options.plan.prove.then_some(rules),
            prover: None,
            sweep: options.plan.prove.then(|| Sweep::new(problem, root)).flatten(),
            is_swept: false,
            race_until: FIRST_TURN,
            prover_until: 0,
        }
    }

    /// Does up to this much work of one turn, while `watch` agrees. Returns whether it is all over.
    pub fn advance(
        &mut self,
        problem: &Problem,
        work: u64,
        options: &Options,
        watch: &mut dyn FnMut(usize) -> bool,
    ) -> bool {
        if self.race_until > FIRST_TURN && self.sweep.is_some() {
            if watch(self.race.deepest) {
                self.sweep_further(problem, options);
            }
            return self.proof.is_some();
        } else if let Some(prover) = &mut self.prover
            && prover.work() < self.prover_until
        {
            let until = self.prover_until.min(prover.work().saturating_add(work));
            while self.proof.is_none() && prover.work() < until && watch(self.race.deepest) {
                self.proof = prover.run(problem, until.min(prover.work() + SLICE));
            }
            return self.proof.is_some();
        }
        let until = self.race.work().unwrap_or(0).saturating_add(work).min(self.race_until);
        self.race.advance(problem, until.min(options.plan.max_work), options.threads, watch);
        let Some(raced) = self.race.work().filter(|&raced| raced < options.plan.max_work) else {
            return true;
        };
        if raced >= self.race_until {
            self.start_turns(problem);
        }
        false
    }

    /// Once the sweep has ruled words out, the race starts again without them.
    fn sweep_further(&mut self, problem: &Problem, options: &Options) {
        let Some(mut sweep) = self.sweep.take() else { return };
        if let Err(wipeout) = sweep.step(problem, options.threads) {
            let has_refused_a_run = sweep.root.has_refused_a_run();
            self.proof = Some(Proof::Impossible { hardest: wipeout.slot, has_refused_a_run });
        } else if !sweep.is_done() {
            self.sweep = Some(sweep);
        } else if sweep.has_narrowed {
            sweep.root.work = FIRST_TURN;
            self.race.start_again(&sweep.root, options);
            self.is_swept = true;
        }
    }

    fn start_turns(&mut self, problem: &Problem) {
        if let Some(rules) = self.rules.take() {
            self.prover = Prover::new(problem, rules);
        }
        let Some(prover) = &self.prover else {
            self.race_until = u64::MAX;
            return;
        };
        // Below 1 the walk should end within the work that it deserves, and far above 1 it is
        // hopeless.
        let overrun = prover.forecast() / (QUICK_WALK + 4 * self.race_until) as f64;
        self.prover_until += match overrun {
            _ if prover.work() == 0 => TURN,
            _ if self.is_swept => SHORT_TURN,
            ..1.0 => LONG_TURN,
            ..4.0 => TURN,
            _ => SHORT_TURN,
        };
        self.race_until += TURN;
    }
}
