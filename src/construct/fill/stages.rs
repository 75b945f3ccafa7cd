//! The stages that a fill goes through.

use super::board::{Board, Slot};
use super::census::Proof;
use super::contest::Contest;
use super::options::{Options, Plan, Polishing};
use super::outcome::{Failure, Filled, check_room_for_pangram, write_in};
use super::polish::Polish;
use super::problem::Problem;
use super::rules::Rules;
use super::search::{Search, SearchStatus};
use super::state::State;
use crate::puzzle::{Entry, Puzzle};
use crate::words::WordList;
use crate::words::letters::{LetterSet, members};

/// The work to spend on finding whether only the limit on shared runs forbids a fill.
const DIAGNOSIS_WORK: u64 = 200_000_000;
/// The entries that are named as the hardest.
const MAX_HARDEST: usize = 5;

enum Stage<L> {
    /// `root` is the state that the searches started from.
    Racing {
        contest: Box<Contest<L>>,
        root: Box<State<L>>,
    },
    Polishing(Box<Polish<L>>),
    /// This fill has weak words. The same grid is being tried without any.
    Strengthening {
        words: Vec<usize>,
        trial: Box<Stages<L>>,
    },
    /// There is no fill. The same grid is being tried with any runs shared.
    Diagnosing {
        why: String,
        trial: Box<Stages<L>>,
    },
    Filled(Vec<usize>),
    Failed(Failure),
}

/// Why there is no fill, and whether the limit on shared runs may have had a part.
struct Refutation {
    why: String,
    has_refused_a_run: bool,
}

/// A search for a fill, with sets of letters of one width.
pub struct Stages<L> {
    puzzle: Puzzle,
    words: WordList,
    options: Options,
    problem: Problem,
    stage: Stage<L>,
    hardest_entries: Vec<Entry>,
    search_work: u64,
}

impl<L: LetterSet> Stages<L> {
    /// Prepares to complete the cells of a puzzle that have no answer.
    pub fn new(puzzle: &Puzzle, words: &WordList, options: &Options) -> Result<Self, Failure> {
        let board = Board::new(puzzle, words.coding())?;
        if let Some(repeat) = board.repeat(puzzle) {
            return Err(Failure::Impossible(repeat));
        }
        if options.pangram {
            check_room_for_pangram(puzzle, &board)?;
        }
        let problem = Problem::new(board, words, options.min_score, options.threads, options.isa);
        let mut filler = Self {
            puzzle: puzzle.clone(),
            words: words.clone(),
            options: options.clone(),
            problem,
            stage: Stage::Filled(Vec::new()),
            hardest_entries: Vec::new(),
            search_work: 0,
        };
        filler.stage = filler.first_stage();
        Ok(filler)
    }

    fn first_stage(&mut self) -> Stage<L> {
        let problem = &self.problem;
        let entry = |slot: usize| vec![problem.board.slots[slot].entry.clone()];
        let rules = self.options.rules(&problem.board);
        let mut root = match State::new(problem, rules.clone()) {
            Ok(root) => root,
            Err(wipeout) => {
                self.hardest_entries = entry(wipeout.slot);
                return self.diagnose(problem.no_word_fits(wipeout.slot));
            }
        };
        let step = problem.isa.run(
            #[inline(always)]
            || root.propagate(problem),
        );
        match step {
            Ok(()) => self.race_from(root, rules),
            Err(wipeout) => {
                self.hardest_entries = entry(wipeout.slot);
                let why = format!(
                    "{} together with the other entries",
                    problem.no_word_fits(wipeout.slot)
                );
                self.impossible(Refutation { why, has_refused_a_run: root.has_refused_a_run() })
            }
        }
    }

    fn race_from(&self, root: State<L>, rules: Rules) -> Stage<L> {
        let contest = Contest::new(&self.problem, &root, rules, &self.options);
        Stage::Racing { contest: Box::new(contest), root: Box::new(root) }
    }

    /// The stage after a proof that there is no fill.
    fn impossible(&self, refutation: Refutation) -> Stage<L> {
        if refutation.has_refused_a_run {
            self.diagnose(refutation.why)
        } else {
            Stage::Failed(Failure::Impossible(refutation.why))
        }
    }

    /// Starts to find out whether the limit on shared runs is why there is no fill, if the plan asks.
    fn diagnose(&self, why: String) -> Stage<L> {
        let relaxed = Options {
            max_shared: usize::MAX,
            plan: Plan::quick(DIAGNOSIS_WORK),
            ..self.options.clone()
        };
        if self.options.plan.diagnose
            && let Ok(trial) = Self::new(&self.puzzle, &self.words, &relaxed)
        {
            return Stage::Diagnosing { why, trial: Box::new(trial) };
        }
        Stage::Failed(Failure::Impossible(why))
    }

    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Filled(_) | Stage::Failed(_))
    }

    /// Works within one stage, while `watch` agrees, and moves on to the next if that one ends.
    pub fn advance(&mut self, work: u64, watch: &mut dyn FnMut(f32) -> bool) {
        let Self { problem, options, .. } = self;
        let ended = match &mut self.stage {
            Stage::Racing { contest, .. } => {
                let slots = problem.board.slots.len().max(1) as f32;
                contest
                    .advance(problem, work, options, &mut |deepest| watch(deepest as f32 / slots))
            }
            Stage::Polishing(polish) => polish.advance(problem, work, || watch(1.0)),
            Stage::Strengthening { trial, .. } => {
                trial.advance(work, &mut |_| watch(1.0));
                trial.is_done()
            }
            Stage::Diagnosing { trial, .. } => {
                trial.advance(work, watch);
                trial.is_done()
            }
            Stage::Filled(_) | Stage::Failed(_) => false,
        };
        if ended {
            self.end_stage();
        }
    }

    /// Takes what the stage has come to, whether or not it has run its course.
    fn end_stage(&mut self) {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Filled(Vec::new())) {
            Stage::Racing { contest, root } => {
                let (search, _) = contest.race.leader();
                self.hardest_entries = self.most_blamed(search);
                self.search_work = search.state.work;
                self.after_race(*contest, *root)
            }
            Stage::Polishing(polish) => match polish.lacking(&self.problem, &polish.words) {
                0 => self.after_polishing(polish.words),
                letters => Stage::Failed(Failure::NoPangram(
                    members(letters).map(|code| self.words.coding().capital(code)).collect(),
                )),
            },
            Stage::Strengthening { words, mut trial } => {
                Stage::Filled(trial.stop().unwrap_or(words))
            }
            Stage::Diagnosing { why, trial } => self.after_diagnosis(why, *trial),
            done => done,
        };
    }

    fn after_diagnosis(&self, why: String, trial: Self) -> Stage<L> {
        let rule = format!("share a run of more than {} letters", self.options.max_shared);
        Stage::Failed(match trial.finish() {
            Ok(_) => Failure::SharedRun(format!("in every fill two entries {rule}")),
            Err(Failure::Stopped(_)) => {
                Failure::SharedRun(format!("{why}, as no two entries may {rule}"))
            }
            Err(_) => Failure::Impossible(why),
        })
    }

    fn after_race(&self, Contest { race, proof, .. }: Contest<L>, root: State<L>) -> Stage<L> {
        let run_out = |entry: &Entry| format!("the words run out around {}", entry.name());
        let (search, verdict) = race.leader();
        let words = match (proof, verdict) {
            (Some(Proof::Filled(words)), _) => words,
            (Some(Proof::Impossible { hardest, has_refused_a_run }), _) => {
                let why = run_out(&self.problem.board.slots[hardest].entry);
                return self.impossible(Refutation { why, has_refused_a_run });
            }
            (None, SearchStatus::Filled) => {
                search.state.settled_words().into_iter().flatten().collect()
            }
            (None, SearchStatus::Impossible) => {
                let why = run_out(&self.hardest_entries[0]);
                let has_refused_a_run = search.state.has_refused_a_run();
                return self.impossible(Refutation { why, has_refused_a_run });
            }
            (None, SearchStatus::Paused) => {
                return Stage::Failed(Failure::Stopped(self.hardest_entries.clone()));
            }
        };
        if self.options.plan.polish == Polishing::Nothing {
            return Stage::Filled(words);
        }
        Stage::Polishing(Box::new(Polish::new(&self.problem, root, words, &self.options)))
    }

    /// Starts afresh without the weak words, if the polished fill still has any. That comes second
    /// so that there is a fill to give, however soon it is stopped.
    fn after_polishing(&self, words: Vec<usize>) -> Stage<L> {
        let Options { plan, pangram, .. } = self.options;
        let is_weak = |(slot, &word): (usize, &usize)| self.problem.is_weak(slot, word);
        if pangram || plan.second_search == 0 || !words.iter().enumerate().any(is_weak) {
            return Stage::Filled(words);
        }
        let strict = Options {
            min_score: self.problem.weak_below,
            plan: Plan { max_work: plan.second_search, diagnose: false, ..plan },
            ..self.options.clone()
        };
        match Self::new(&self.puzzle, &self.words, &strict) {
            Ok(trial) => Stage::Strengthening { words, trial: Box::new(trial) },
            Err(_) => Stage::Filled(words),
        }
    }

    /// Ends the search, and gives each slot's word by its place in the list.
    fn stop(&mut self) -> Result<Vec<usize>, Failure> {
        loop {
            match &self.stage {
                Stage::Filled(words) => return Ok(words.clone()),
                Stage::Failed(failure) => return Err(failure.clone()),
                _ => self.end_stage(),
            }
        }
    }

    /// The entries where a search that has ended was stuck, the worst first.
    pub fn hardest_entries(&self) -> &[Entry] {
        &self.hardest_entries
    }

    /// The work of the leading search once it has ended. It is 0 if the fill failed before any
    /// search.
    pub fn search_work(&self) -> u64 {
        self.search_work
    }

    /// The largest share of the entries that has been filled at once, from 0 to 1.
    pub fn progress(&self) -> f32 {
        match &self.stage {
            Stage::Racing { contest, .. } => {
                contest.race.deepest as f32 / self.problem.board.slots.len().max(1) as f32
            }
            Stage::Polishing(_) | Stage::Strengthening { .. } | Stage::Filled(_) => 1.0,
            Stage::Diagnosing { .. } | Stage::Failed(_) => 0.0,
        }
    }

    /// The best grid so far: a whole fill once there is one, and before that the fullest seen.
    pub fn best(&self) -> Puzzle {
        let whole = |words: &[usize]| words.iter().copied().map(Some).collect();
        let words: Vec<Option<usize>> = match &self.stage {
            Stage::Racing { contest, .. } => contest.race.fullest.clone(),
            Stage::Polishing(polish) => whole(&polish.words),
            Stage::Strengthening { words, .. } | Stage::Filled(words) => whole(words),
            Stage::Diagnosing { .. } | Stage::Failed(_) => Vec::new(),
        };
        match write_in(&self.puzzle, &self.problem, &words) {
            Ok(filled) => filled.puzzle,
            Err(_) => self.puzzle.clone(),
        }
    }

    /// Ends the search. If there was more to do, the result is what it had come to.
    pub fn finish(mut self) -> Result<Filled, Failure> {
        let cut_short = !self.is_done();
        let words: Vec<Option<usize>> = self.stop()?.into_iter().map(Some).collect();
        Ok(Filled { cut_short, ..write_in(&self.puzzle, &self.problem, &words)? })
    }

    /// The slots that took the most blame, the most first.
    fn most_blamed(&self, search: &Search<L>) -> Vec<Entry> {
        let mut slots: Vec<_> =
            self.problem.board.slots.iter().filter(|slot| !slot.given).collect();
        let blame = |slot: &Slot| {
            search.blame[slot.places.clone()].iter().map(|blame| blame - 1.0).sum::<f32>()
        };
        slots.sort_by(|a, b| blame(b).total_cmp(&blame(a)));
        slots.into_iter().take(MAX_HARDEST).map(|slot| slot.entry.clone()).collect()
    }
}
