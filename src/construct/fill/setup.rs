//! From a puzzle and a list to the state that every search starts from.

use std::collections::{BTreeSet, HashMap};

use super::board::Board;
use super::choose::merit;
use super::lexicon::Lexicon;
use super::rules::Rules;
use super::state::{Problem, State, Wipeout};
use super::{Failure, Options};
use crate::puzzle::Puzzle;
use crate::words::{Bucket, WordList};

pub fn problem<'a>(
    puzzle: &Puzzle,
    words: &'a WordList,
    options: &Options,
) -> Result<Problem<'a>, Failure> {
    let board = Board::new(puzzle)?;
    let mut given = HashMap::new();
    for entry in board.slots.iter().filter(|slot| slot.given).map(|slot| &slot.entry) {
        let word: String =
            entry.cells.iter().filter_map(|&pos| puzzle.grid()[pos].answer.as_deref()).collect();
        if let Some(other) = given.insert(word.clone(), entry.name()) {
            return Err(Failure::Impossible(format!(
                "{other} and {} are both {word}",
                entry.name()
            )));
        }
    }
    let lengths: BTreeSet<usize> =
        board.slots.iter().filter(|s| !s.given).map(|s| s.places.len()).collect();
    let buckets: Vec<&Bucket> = lengths.iter().filter_map(|&length| words.bucket(length)).collect();
    let all = buckets.iter().flat_map(|bucket| &bucket.tiers).map(|tier| tier.score);
    let usable = all.filter(|&score| score >= options.min_score);
    let scores = (usable.clone().min().unwrap_or(0), usable.max().unwrap_or(0));

    let longest = board.slots.iter().map(|slot| slot.places.len()).max().unwrap_or(0);
    let mut lexicons: Vec<Lexicon> = (0..=longest).map(|_| Lexicon::empty()).collect();
    let index = |bucket: &&'a Bucket| {
        options.isa.run(
            #[inline(always)]
            || Lexicon::new(bucket, options.min_score, |score| merit(score, scores)),
        )
    };
    for lexicon in crate::parallel::map(&buckets, options.threads, index) {
        let length = lexicon.bucket.length;
        lexicons[length] = lexicon;
    }
    Ok(Problem { stacks: super::stack::find(&board), board, lexicons, scores, isa: options.isa })
}

/// The state with the given letters propagated.
pub fn root<'a>(
    problem: &'a Problem<'a>,
    options: &Options,
    exact: bool,
) -> Result<State<'a>, Failure> {
    let explain = |Wipeout { slot, .. }: Wipeout, why: &str| {
        let pattern =
            String::from_utf8_lossy(&problem.board.pattern(slot)).to_uppercase().replace('{', "*");
        Failure::Impossible(format!(
            "no word fits {} ({pattern}){why}",
            problem.board.slots[slot].entry.name()
        ))
    };
    let rules = Rules::new(options.max_shared, options.generating.is_some());
    let mut state = State::new(problem, rules, exact).map_err(|wipeout| explain(wipeout, ""))?;
    let step = problem.isa.run(
        #[inline(always)]
        || state.propagate(),
    );
    step.map_err(|wipeout| explain(wipeout, " together with the other entries"))?;
    Ok(state)
}
