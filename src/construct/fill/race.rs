//! Several searches side by side, with a result that does not depend on the threads.
//!
//! The searches are fixed in number and count their own work. The one that reaches a verdict
//! after the least work wins, whichever gets there first by the clock.

use std::sync::Mutex;

use super::foothold::Foothold;
use super::options::{MAX_RUNNERS, Options};
use super::problem::Problem;
use super::search::{Search, SearchStatus};
use super::state::State;
use crate::parallel::lock;
use crate::words::letters::LetterSet;

/// The work that each search is charged before it starts. Two race from the outset, which cuts
/// off unlucky starts. The others join only on grids hard enough to repay more cores.
const HANDICAPS: [u64; MAX_RUNNERS] = [0, 0, 8_000_000_000, 8_000_000_000];
/// Each search holds its own copy of every slot's words, so a grid with more slots gets only one.
const MAX_RACED_SLOTS: usize = 2000;
/// The work for each slot after which a search gets its priors, which cost about as much again.
const PRIORS_FROM: u64 = 140_000;
/// A grid with more slots does without them, since they would take too much memory.
const MAX_SLOTS_WITH_PRIORS: usize = 500;
/// The work between looks at the other searches and the caller.
const SLICE: u64 = 250_000;

/// When a search came to its verdict. The least wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Finish {
    work: u64,
    runner: usize,
}

pub struct Race<L> {
    /// `None` while a thread is running it.
    runners: Vec<Option<Search<L>>>,
    /// For each runner, its verdict so far.
    verdicts: Vec<SearchStatus>,
    leader: Option<Finish>,
    /// The most slots that any search has settled at once.
    pub deepest: usize,
    /// The fullest grid that a search has paused at.
    pub fullest: Vec<Option<usize>>,
    stopped: bool,
}

impl<L: LetterSet> Race<L> {
    pub fn new(root: &State<L>, options: &Options) -> Self {
        let runners = if root.domains.len() > MAX_RACED_SLOTS { 1 } else { options.plan.runners };
        let priors_from = PRIORS_FROM * root.domains.len() as u64;
        // A search that will be stopped soon after it had them is better off without.
        let deserves_priors =
            root.domains.len() <= MAX_SLOTS_WITH_PRIORS && options.plan.max_work >= 3 * priors_from;
        let mut searches = Vec::new();
        for (stream, handicap) in (0..).zip(HANDICAPS).take(runners) {
            let mut search = Search::new(root.clone(), options.plan.taste, options.seed, stream);
            search.state.work += handicap;
            search.foothold = Some(Foothold::none_at(search.state.work));
            if deserves_priors {
                search.priors_from = handicap + priors_from;
            }
            searches.push(search);
        }
        Self {
            verdicts: vec![SearchStatus::Paused; searches.len()],
            fullest: root.settled_words(),
            runners: searches.into_iter().map(Some).collect(),
            leader: None,
            deepest: 0,
            stopped: false,
        }
    }

    /// Replaces the searches, and keeps the fullest grid that they had reached.
    pub fn start_again(&mut self, root: &State<L>, options: &Options) {
        let fullest = std::mem::take(&mut self.fullest);
        *self = Self { deepest: self.deepest, fullest, ..Self::new(root, options) };
    }

    /// The least advanced search that is idle and can still win.
    fn next(&self) -> Option<Finish> {
        let unfinished =
            (0..self.runners.len()).filter(|&runner| self.verdicts[runner] == SearchStatus::Paused);
        let idle = unfinished.filter_map(|runner| {
            Some(Finish { work: self.runners[runner].as_ref()?.state.work, runner })
        });
        idle.min().filter(|next| self.leader.is_none_or(|leader| next.work <= leader.work))
    }

    /// The work of the least advanced search, unless the race is over.
    pub fn work(&self) -> Option<u64> {
        self.next().map(|next| next.work)
    }

    /// The search that leads and its verdict, or failing that the first one, paused.
    pub fn leader(&self) -> (&Search<L>, SearchStatus) {
        let runner = self.leader.map_or(0, |leader| leader.runner);
        let search = self.runners[runner].as_ref().expect("every thread has put its search back");
        (search, self.verdicts[runner])
    }

    /// Runs the searches until each has done this much work in all, or cannot win. `watch` is
    /// told [`Race::deepest`], and stops them by returning false.
    pub fn advance(
        &mut self,
        problem: &Problem,
        until: u64,
        threads: usize,
        mut watch: impl FnMut(usize) -> bool,
    ) {
        let helpers = threads.clamp(1, self.runners.len()) - 1;
        self.stopped = false;
        let race = Mutex::new(self);
        std::thread::scope(|scope| {
            for _ in 0..helpers {
                // With no thread to be had, the others do its share.
                let _ = std::thread::Builder::new()
                    .spawn_scoped(scope, || run(&race, problem, until, |_| true));
            }
            run(&race, problem, until, &mut watch);
            // When a latecomer leads, the early searches may have far to go, and must stay stoppable.
            let is_catching_up = |race: &Self| {
                race.leader.is_some_and(|leader| HANDICAPS[leader.runner] > 0)
                    && race.runners.iter().any(Option::is_none)
            };
            while is_catching_up(&lock(&race)) {
                std::thread::sleep(std::time::Duration::from_millis(1));
                let deepest = lock(&race).deepest;
                lock(&race).stopped |= !watch(deepest);
            }
        });
    }

    fn put_back(&mut self, runner: usize, search: Search<L>, verdict: SearchStatus) {
        self.deepest = self.deepest.max(search.deepest);
        if verdict != SearchStatus::Paused {
            let finish = Finish { work: search.state.work, runner };
            self.leader = Some(self.leader.map_or(finish, |leader| leader.min(finish)));
        } else if search.state.settled > self.fullest.iter().flatten().count() {
            self.fullest = search.state.settled_words();
        }
        self.runners[runner] = Some(search);
        self.verdicts[runner] = verdict;
    }
}

/// Runs the least advanced search for a slice, again and again.
fn run<L: LetterSet>(
    race: &Mutex<&mut Race<L>>,
    problem: &Problem,
    until: u64,
    mut watch: impl FnMut(usize) -> bool,
) {
    loop {
        let mut guard = lock(race);
        let Some(Finish { work, runner }) = guard.next() else { return };
        if work >= until || guard.stopped {
            return;
        }
        let Some(mut search) = guard.runners[runner].take() else { return };
        let deepest = guard.deepest;
        drop(guard);

        let verdict = search.run(problem, work + SLICE);
        let go_on = watch(deepest.max(search.deepest));
        let mut guard = lock(race);
        guard.stopped |= !go_on;
        guard.put_back(runner, search, verdict);
    }
}
