//! A grid that has been filled, and what it is worth beside the others.

use super::pattern::{self, Rows, Run, Shape};
use crate::construct::fill::{self, Filled, Filler, Polishing};
use crate::puzzle::Puzzle;
use crate::words::{WordList, shared_roots};

// What each thing adds to a grid's merit or takes from it, where a block takes 1.
/// For each point of the words' mean score.
const SCORE_MERIT: f32 = 2.0;
const THREE_PENALTY: f32 = 0.7;
const ENTRY_PENALTY: f32 = 0.3;
/// For a corner that hangs by one square, which leaves a solver only one way in.
const HINGE_PENALTY: f32 = 8.0;
/// For two answers with one root. It is small, since polishing often parts them.
const SHARED_ROOT_PENALTY: f32 = 0.5;

#[derive(Clone)]
pub struct Candidate {
    pub open: Rows,
    /// Where each given entry lies, if it has a place.
    pub(super) runs: Vec<Option<Run>>,
    /// The grid before it was filled, and the options that fill it so again.
    pub start: Puzzle,
    pub options: fill::Options,
    pub filled: Filled,
    pub merit: f32,
}

impl Candidate {
    /// For each of its puzzle's entries, the index of the given entry that it is, if any.
    pub fn given_entries(&self) -> Vec<Option<usize>> {
        let index = |entry| self.runs.iter().position(|&run| run == Some(Run::of(entry)));
        self.start.entries().iter().map(index).collect()
    }

    /// A search that finds the same fill again, and then improves its words.
    pub fn careful_filler(&self, words: &WordList) -> Option<Filler> {
        let mut options = self.options.clone();
        options.plan.polish = Polishing::FaultsAndScore;
        options.plan.second_search = options.plan.max_work;
        Filler::new(&self.start, words, &options).ok()
    }
}

/// What a filled grid is worth, in units of about one block.
pub fn merit(shape: Shape, open: &Rows, filled: &Filled) -> f32 {
    let entries = filled.puzzle.entries();
    let total_score: f32 = filled.words.iter().map(|&(_, score)| score as f32).sum();
    let mean_score = total_score / filled.words.len().max(1) as f32;
    let threes = entries.iter().filter(|entry| entry.cells.len() == 3).count();
    let blocks = shape.width * shape.height - pattern::count(open);
    let hinges = if shape.lattice { 0 } else { shape.hinges(open) };
    let answers: Vec<String> =
        (0..entries.len()).filter_map(|id| filled.puzzle.answer(id)).collect();
    let is_english = filled.puzzle.alphabet() == Default::default();
    let related = if is_english { shared_roots(&answers).len() } else { 0 };
    SCORE_MERIT * mean_score
        - blocks as f32
        - THREE_PENALTY * threes as f32
        - ENTRY_PENALTY * entries.len() as f32
        - HINGE_PENALTY * hinges as f32
        - SHARED_ROOT_PENALTY * related as f32
}
