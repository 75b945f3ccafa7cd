//! A search for every fill, in progress.

use std::cmp::Reverse;

use super::harvest::{Reader, Tally};
use super::parts::{self, Part, Stored};
use super::prover::MAX_PLACES;
use super::share::Share;
use super::team::Team;
use super::walker::Leaf;
use crate::construct::fill::board::Board;
use crate::construct::fill::options::{Failure, Options};
use crate::construct::fill::problem::Problem;
use crate::construct::fill::rules::Rules;
use crate::error::fault;
use crate::puzzle::Puzzle;
use crate::words::WordList;

/// What to keep of the fills, besides their number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Keep {
    /// Nothing.
    #[default]
    Nothing,
    /// Each, until it is taken. With more than one thread, their order varies.
    All,
    /// This many with the highest total scores.
    Best(usize),
}

/// What a [`Census`] is for.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Survey {
    /// What to keep.
    pub keep: Keep,
    /// Search only the K-th, from 1, of N disjoint shares. They are the same on every machine, for
    /// one version, grid, list and rules.
    pub part: Option<(u32, u32)>,
    /// Whether the fills' text shows bars and circles.
    pub marks: bool,
}

/// One search of some parts.
enum Job {
    /// Whether a part has any fill, so that a hopeless one is found before a large one is searched.
    Probe(Part),
    /// Store one part's fills, and then count the other's against them.
    Store(Part, Part, Share),
    Count(Part, Share),
}

/// A search for every fill. It owns what it needs; to cancel it, drop it.
///
/// ```
/// use blanks::construct::fill::{Census, Options, Survey, read_grid};
/// use blanks::words::WordList;
///
/// let (grid, words) = (read_grid(b"c.t")?, WordList::read(b"cat\ncot\ndog")?);
/// let mut census = Census::new(&grid, &words, &Options::default(), &Survey::default())?;
/// while !census.step(1_000_000) {}
/// assert_eq!(census.count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Census {
    puzzle: Puzzle,
    problem: Problem,
    rules: Rules,
    survey: Survey,
    pangram: bool,
    /// Those still to do, the next last. The team is at work on that one.
    jobs: Vec<Job>,
    team: Option<Team>,
    reader: Option<Reader>,
    stored: Option<Stored>,
    tallies: Vec<Tally>,
    /// The product of the counts that are finished.
    factor: u128,
}

impl Census {
    /// Prepares to visit every way to complete the cells of a puzzle that have no answer.
    pub fn new(
        puzzle: &Puzzle,
        words: &WordList,
        options: &Options,
        survey: &Survey,
    ) -> Result<Self, Failure> {
        let board = Board::new(puzzle)?;
        let share = match survey.part {
            None => Share::ALL,
            Some((index, count)) if (1..=count).contains(&index) => {
                Share { index: u64::from(index) - 1, count: count.into() }
            }
            Some((index, count)) => {
                return Err(fault!(Malformed, "there is no part {index} of {count}").into());
            }
        };
        if board.open_places() > MAX_PLACES {
            return Err(
                fault!(Limit, "the grid has too many open cells to be searched in full").into()
            );
        }
        let is_plain_count = survey.keep == Keep::Nothing && !options.pangram;
        let has_repeat = board.repeat(puzzle).is_some();
        Ok(Self {
            jobs: if has_repeat {
                Vec::new()
            } else {
                plan(&board, options, share, is_plain_count)
            },
            rules: Rules::after_given(&board, options.max_shared, options.distinct_roots),
            problem: Problem::new(board, words, options.min_score, options.threads, options.isa),
            puzzle: puzzle.clone(),
            survey: survey.clone(),
            pangram: options.pangram,
            team: None,
            reader: None,
            stored: None,
            tallies: (0..options.threads.clamp(1, 1024)).map(|_| Tally::default()).collect(),
            factor: (!has_repeat).into(),
        })
    }

    /// Does up to about this much work on each thread, of which a million takes a millisecond.
    /// Returns whether there is no more to do.
    pub fn step(&mut self, work: u64) -> bool {
        let Self { problem, rules, jobs, team, reader, stored, tallies, .. } = self;
        let (slots, share) = match jobs.last() {
            None => return true,
            Some(Job::Probe(slots) | Job::Store(slots, ..)) => (slots, Share::ALL),
            Some(Job::Count(slots, share)) => (slots, *share),
        };
        let team = team.get_or_insert_with(|| Team::new(problem, slots, rules, share));
        let is_over = if let Some(Job::Store(..)) = jobs.last() {
            let stored = std::slice::from_mut(stored.get_or_insert_default());
            team.step(problem, work, stored, |stored, leaf| {
                stored.add(leaf.keys);
                20 * leaf.keys.len() as u64
            });
            stored[0].count > Stored::LIMIT
        } else if let Some(Job::Probe(_)) = jobs.last() {
            team.step(problem, work, tallies, |tally, _| {
                tally.count += 1;
                work.min(u32::MAX.into())
            });
            tallies.iter().any(|tally| tally.count > 0)
        } else {
            let (Survey { keep, marks, .. }, pangram) = (self.survey.clone(), self.pangram);
            let scored = matches!(keep, Keep::Best(_));
            let reader = &*reader.get_or_insert_with(|| {
                Reader::new(&self.puzzle, problem, &team.network, marks, scored)
            });
            team.step(problem, work, tallies, |tally, leaf| match (&stored, keep, pangram) {
                (Some(stored), ..) => {
                    let (free, work) = stored.without(leaf.keys, &mut tally.marks);
                    tally.count += u128::from(free);
                    work
                }
                (None, Keep::Nothing, false) => {
                    tally.count += 1;
                    0
                }
                _ => gather(tally, &leaf, reader, keep, pangram),
            });
            false
        };
        if is_over || team.is_done() {
            self.end_job();
        }
        self.jobs.is_empty()
    }

    fn end_job(&mut self) {
        let found: u128 =
            self.tallies.iter_mut().map(|tally| std::mem::take(&mut tally.count)).sum();
        self.team = None;
        match self.jobs.pop() {
            Some(Job::Store(slots, mut rest, share)) => {
                if self.stored.take_if(|stored| stored.count > Stored::LIMIT).is_some() {
                    rest.extend(slots);
                }
                self.jobs.push(Job::Count(rest, share));
            }
            Some(Job::Probe(_)) => self.factor *= found.min(1),
            _ => (self.factor, self.stored) = (self.factor.saturating_mul(found), None),
        }
        if self.factor == 0 {
            self.jobs.clear();
        }
    }

    /// The number of fills, or until it is done, of those so far. It stops at `u128::MAX`.
    pub fn count(&self) -> u128 {
        match self.jobs[..] {
            [] => self.factor,
            [Job::Count(..)] => {
                self.factor.saturating_mul(self.tallies.iter().map(|tally| tally.count).sum())
            }
            _ => 0,
        }
    }

    /// An estimate of the share of the search that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match (&self.jobs[..], &self.team) {
            ([], _) => 1.0,
            ([Job::Count(..)], Some(team)) => team.progress(),
            _ => 0.0,
        }
    }

    /// With [`Keep::All`], the fills since this was last called, as [`write_grid`](crate::construct::fill::write_grid) gives them.
    pub fn take(&mut self) -> Vec<String> {
        self.tallies.iter_mut().flat_map(|tally| std::mem::take(&mut tally.texts)).collect()
    }

    /// With [`Keep::Best`], the best fills so far, each with the total score of its chosen words.
    pub fn best(&self) -> Vec<(String, u64)> {
        let (Keep::Best(most), Some(reader)) = (self.survey.keep, &self.reader) else {
            return Vec::new();
        };
        let mut all: Vec<_> = self.tallies.iter().flat_map(|tally| &tally.best).collect();
        all.sort();
        all.into_iter().take(most).map(|(score, letters)| (reader.text(letters), score.0)).collect()
    }
}

/// The jobs for a board, the first last. The largest search is the one that is shared out.
fn plan(board: &Board, options: &Options, share: Share, is_plain_count: bool) -> Vec<Job> {
    let parts = parts::of(board);
    let joined = |members: &[usize]| members.iter().flat_map(|&at| parts[at].clone()).collect();
    let mut jobs = Vec::new();
    if !is_plain_count || parts.is_empty() {
        jobs.push(Job::Count(parts.concat(), share));
    } else {
        for mut family in parts::families(board, &parts, options).into_iter().rev() {
            let share = if jobs.is_empty() { share } else { Share::ALL };
            jobs.push(match family.len().checked_sub(2).map(|second| family.remove(second)) {
                Some(second) => Job::Store(parts[second].clone(), joined(&family), share),
                None => Job::Count(joined(&family), share),
            });
        }
    }
    jobs.extend(parts.iter().rev().skip(1).cloned().map(Job::Probe));
    jobs
}

/// Keeps what is wanted of a fill. Returns the work that it took.
fn gather(tally: &mut Tally, leaf: &Leaf, reader: &Reader, keep: Keep, pangram: bool) -> u64 {
    let letters: Vec<u8> = leaf.letters().collect();
    let work = 200 + 10 * letters.len() as u64;
    if !pangram || reader.is_pangram(&letters) {
        tally.count += 1;
        match keep {
            Keep::Nothing => {}
            Keep::All => tally.texts.push(reader.text(&letters)),
            Keep::Best(most) => {
                tally.best.insert((Reverse(reader.score(&letters)), letters));
                if tally.best.len() > most {
                    tally.best.pop_last();
                }
            }
        }
    }
    work
}
