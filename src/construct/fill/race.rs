//! Several searches side by side, with a result that does not depend on the threads.
//!
//! The searches are fixed in number and count their own work. The one that reaches a verdict
//! after the least work wins, whichever gets there first by the clock.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::search::{Search, Verdict};

/// The work that each search is charged before it starts. Two race from the outset, which cuts
/// off unlucky starts. The others join only on grids hard enough to repay more cores.
pub const HANDICAPS: [u64; 4] = [0, 0, 8_000_000_000, 8_000_000_000];
/// The work between looks at the other searches and the caller.
const SLICE: u64 = 250_000;

struct Track<'a> {
    /// `None` while a thread is running it.
    runners: Vec<Option<Search<'a>>>,
    /// The work and the index of the best search so far, and its verdict.
    winner: Option<(u64, usize, Verdict)>,
    stopped: bool,
}

fn lock<'a, 'b>(track: &'b Mutex<Track<'a>>) -> MutexGuard<'b, Track<'a>> {
    track.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs the least advanced search for a slice, again and again, until none can still win.
fn run(track: &Mutex<Track>, mut watch: impl FnMut(Option<&Search>) -> bool) {
    loop {
        let mut guard = lock(track);
        let idle =
            guard.runners.iter().enumerate().filter_map(|(i, s)| Some((s.as_ref()?.state.work, i)));
        let can_win =
            |&(work, _): &(u64, usize)| guard.winner.is_none_or(|(best, ..)| work <= best);
        let Some((work, index)) = idle.min().filter(can_win).filter(|_| !guard.stopped) else {
            return;
        };
        let Some(mut search) = guard.runners[index].take() else { return };
        drop(guard);

        let verdict = search.run(work + SLICE);
        let go_on = watch(Some(&search));
        let mut guard = lock(track);
        guard.stopped |= !go_on;
        let finish = (search.state.work, index);
        if verdict != Verdict::Paused && guard.winner.is_none_or(|(work, i, _)| finish < (work, i))
        {
            guard.winner = Some((finish.0, index, verdict));
        }
        // A search with a verdict is parked past every finish.
        if verdict != Verdict::Paused {
            search.state.work = u64::MAX;
        }
        guard.runners[index] = Some(search);
    }
}

/// The winning search and its verdict, or if `watch` stops the race the first search, paused.
pub fn race<'a>(
    searches: Vec<Search<'a>>,
    threads: usize,
    mut watch: impl FnMut(Option<&Search>) -> bool,
) -> (Search<'a>, Verdict) {
    let helpers = threads.clamp(1, searches.len()) - 1;
    let track = Mutex::new(Track {
        runners: searches.into_iter().map(Some).collect(),
        winner: None,
        stopped: false,
    });
    std::thread::scope(|scope| {
        for _ in 0..helpers {
            // With no thread to be had, the others do its share.
            let _ = std::thread::Builder::new().spawn_scoped(scope, || run(&track, |_| true));
        }
        run(&track, &mut watch);
        // When a latecomer leads, the early searches may have far to go, and must stay stoppable.
        let is_catching_up = |track: &Track| {
            track.winner.is_some_and(|(_, index, _)| HANDICAPS[index] > 0)
                && track.runners.iter().any(Option::is_none)
        };
        while is_catching_up(&lock(&track)) {
            std::thread::sleep(std::time::Duration::from_millis(1));
            lock(&track).stopped |= !watch(None);
        }
    });
    let Track { mut runners, winner, .. } =
        track.into_inner().unwrap_or_else(PoisonError::into_inner);
    let (work, index, verdict) = winner.unwrap_or((0, 0, Verdict::Paused));
    let mut search = runners.swap_remove(index).expect("every thread has put its search back");
    search.state.work = work;
    (search, verdict)
}
