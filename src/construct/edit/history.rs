//! Undo and redo, as whole states. A fill is then one step, like a letter.

use std::collections::VecDeque;
use std::sync::Arc;

use super::caret::Caret;
use crate::construct::grid::Symmetry;
use crate::puzzle::Puzzle;

/// The most cells in all the states that are kept, which is over 2,000 steps in a 15x15.
const MAX_CELLS: usize = 500_000;

/// A change to a word's score in a constructor's own list, which the caller keeps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rescore {
    /// The word.
    pub word: String,
    /// The score that it had there, if any.
    pub from: Option<u32>,
    /// The score that it is to have there, if any.
    pub to: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct State {
    pub puzzle: Arc<Puzzle>,
    pub symmetry: Symmetry,
    pub caret: Caret,
}

/// The state to go to, and the change of score that goes with it.
type Step = (State, Option<Rescore>);

#[derive(Clone, Debug, Default)]
pub struct History {
    past: VecDeque<Step>,
    future: VecDeque<Step>,
}

fn reversed(Rescore { word, from, to }: Rescore) -> Rescore {
    Rescore { word, from: to, to: from }
}

impl History {
    /// Notes the state before a change.
    pub fn record(&mut self, before: State, rescore: Option<Rescore>) {
        while self.past.len() > 10 && self.past.len() * before.puzzle.grid().len() > MAX_CELLS {
            self.past.pop_front();
        }
        self.past.push_back((before, rescore.map(reversed)));
        self.future.clear();
    }

    /// Takes a step back or forward from a state, unless there is none.
    pub fn travel(&mut self, now: State, back: bool) -> Option<Step> {
        let (from, to) = if back {
            (&mut self.past, &mut self.future)
        } else {
            (&mut self.future, &mut self.past)
        };
        let step = from.pop_back()?;
        to.push_back((now, step.1.clone().map(reversed)));
        Some(step)
    }
}
