//! Undo and redo, as whole states. A fill is then one step, like a letter.

use std::collections::VecDeque;
use std::sync::Arc;

use super::caret::Caret;
use crate::construct::grid::Symmetry;
use crate::puzzle::Puzzle;

/// The most cells in all the states that are kept, which is over 2,000 steps in a 15x15.
const MAX_CELLS: usize = 500_000;
/// The steps that are kept however large the grid is.
const MIN_STEPS: usize = 10;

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

/// A step that has been undone or redone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Travelled {
    /// The change of score that the caller must make to go with it.
    pub rescore: Option<Rescore>,
}

#[derive(Clone, Debug)]
pub struct State {
    pub puzzle: Arc<Puzzle>,
    pub symmetry: Symmetry,
    pub caret: Caret,
}

/// A state to go to, and the change of score that goes with that.
#[derive(Clone, Debug)]
struct Step {
    state: State,
    rescore: Option<Rescore>,
}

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
        let cells = before.puzzle.grid().len();
        while self.past.len() > MIN_STEPS && self.past.len() * cells > MAX_CELLS {
            self.past.pop_front();
        }
        self.past.push_back(Step { state: before, rescore: rescore.map(reversed) });
        self.future.clear();
    }

    pub fn undo(&mut self, state: &mut State) -> Option<Travelled> {
        travel(&mut self.past, &mut self.future, state)
    }

    pub fn redo(&mut self, state: &mut State) -> Option<Travelled> {
        travel(&mut self.future, &mut self.past, state)
    }
}

/// Takes the last step of one pile, and puts the way back on the other.
fn travel(
    from: &mut VecDeque<Step>,
    to: &mut VecDeque<Step>,
    state: &mut State,
) -> Option<Travelled> {
    let step = from.pop_back()?;
    let left = std::mem::replace(state, step.state);
    to.push_back(Step { state: left, rescore: step.rescore.clone().map(reversed) });
    Some(Travelled { rescore: step.rescore })
}
