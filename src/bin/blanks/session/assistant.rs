//! The editor's searches, on a thread of their own so that no key waits for one.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use blanks::construct::edit::{Advice, Advisor, Refill};
use blanks::construct::fill;
use blanks::construct::grid::{self, Designer, Symmetry};
use blanks::construct::lint::{self, Report, Style};
use blanks::puzzle::{Grid, Pos, Puzzle};
use blanks::words::WordList;

use crate::lists::Lists;

/// The patterns to offer, and how long to wait for the rest once there is one.
const PATTERNS: usize = 6;
const PATTERNS_WAIT: Duration = Duration::from_millis(1500);

/// The words to use, and the rules.
#[derive(Clone)]
pub struct Brief {
    pub words: WordList,
    pub fill: fill::Options,
    pub lint: lint::Options,
}

impl Brief {
    pub fn new(words: WordList, lists: &Lists, style: Style) -> Self {
        let mut fill = fill::Options::default();
        fill.threads = super::cores();
        fill.min_score = lists.min_score();
        let mut lint = lint::Options::default();
        lint.min_score = lists.passing_score();
        lint.style = style;
        Self { words, fill, lint }
    }
}

/// Each takes the place of the one before.
pub enum Job {
    /// Advice on a puzzle, with the words of an entry, of which so many are to be confirmed.
    Study(Arc<Puzzle>, Option<usize>, usize),
    /// A fill of some squares that is not among those seen.
    Fill { grid: Grid, cells: Vec<Pos>, seen: Vec<Grid> },
    /// Another word for some squares.
    Replace(Grid, Vec<Pos>),
    /// Blocks for a theme in a grid of this size, or with none, round what the grid has.
    Blocks { grid: Grid, theme: Vec<String>, symmetry: Symmetry, seed: u64 },
}

pub enum News {
    Advice(Advice),
    Checked(Arc<Puzzle>, Report),
    /// The end of a search.
    Grids(Result<Vec<Grid>>),
    /// The job is done.
    Idle,
}

enum Order {
    Scores(BTreeMap<String, u32>),
    Job(u64, Job),
}

pub struct Assistant {
    orders: Sender<Order>,
    news: Receiver<(u64, News)>,
    /// The number of the latest job.
    ticket: u64,
    pub is_busy: bool,
}

impl Assistant {
    pub fn start(brief: Brief) -> std::io::Result<Self> {
        let ((orders, inbox), (outbox, news)) = (mpsc::channel(), mpsc::channel());
        let worker = Worker {
            words: brief.words.clone(),
            scored: brief.words.clone(),
            brief,
            outbox,
            ticket: 0,
            study: None,
            task: Task::None,
        };
        std::thread::Builder::new().spawn(move || worker.run(&inbox))?;
        Ok(Self { orders, news, ticket: 0, is_busy: false })
    }

    /// Lays a personal list over the words, for the jobs that follow.
    pub fn set_scores(&self, scores: &BTreeMap<String, u32>) {
        let _ = self.orders.send(Order::Scores(scores.clone()));
    }

    pub fn ask(&mut self, job: Job) {
        self.ticket += 1;
        self.is_busy = self.orders.send(Order::Job(self.ticket, job)).is_ok();
    }

    /// The next news of the latest job, or any check of a puzzle.
    pub fn news(&mut self) -> Option<News> {
        loop {
            match self.news.try_recv() {
                Ok((_, news @ News::Checked(..))) => return Some(news),
                Ok((ticket, news)) if ticket == self.ticket => {
                    self.is_busy = !matches!(news, News::Idle);
                    return Some(news);
                }
                Ok(_) => {}
                Err(TryRecvError::Disconnected) if std::mem::take(&mut self.is_busy) => {
                    return Some(News::Grids(Err(anyhow!("the search broke off"))));
                }
                Err(_) => return None,
            }
        }
    }
}

enum Task {
    None,
    Study,
    Refill(Box<Refill>),
    Blocks(Box<Designer>, Instant),
}

struct Study {
    puzzle: Arc<Puzzle>,
    advisor: Advisor,
    is_checked: bool,
}

struct Worker {
    brief: Brief,
    /// With the personal scores, and that less the banned words.
    scored: WordList,
    words: WordList,
    outbox: Sender<(u64, News)>,
    ticket: u64,
    /// It is kept while only the cursor moves.
    study: Option<Study>,
    task: Task,
}

impl Worker {
    fn run(mut self, inbox: &Receiver<Order>) {
        loop {
            let first = match self.task {
                Task::None => inbox.recv().map_err(TryRecvError::from),
                _ => inbox.try_recv(),
            };
            let mut latest = None;
            if let Err(TryRecvError::Disconnected) = first {
                return;
            }
            for order in first.into_iter().chain(inbox.try_iter()) {
                match order {
                    Order::Scores(scores) => self.take_scores(&scores),
                    Order::Job(ticket, job) => (self.ticket, latest) = (ticket, Some(job)),
                }
            }
            match latest.map(|job| self.begin(job)) {
                Some(Ok(task)) => self.task = task,
                Some(Err(fault)) => self.end(Some(Err(fault))),
                None => self.step(),
            }
        }
    }

    fn send(&self, news: News) {
        let _ = self.outbox.send((self.ticket, news));
    }

    fn end(&mut self, grids: Option<Result<Vec<Grid>>>) {
        self.task = Task::None;
        grids.into_iter().for_each(|grids| self.send(News::Grids(grids)));
        self.send(News::Idle);
    }

    fn take_scores(&mut self, scores: &BTreeMap<String, u32>) {
        let lines: String =
            scores.iter().map(|(word, score)| format!("{word};{score}\n")).collect();
        self.scored = WordList::read(lines.as_bytes())
            .map_or(self.brief.words.clone(), |own| self.brief.words.overlaid(&own));
        self.words = self
            .scored
            .without(scores.iter().filter(|(_, score)| **score == 0).map(|(word, _)| word));
        self.study = None;
    }

    fn begin(&mut self, job: Job) -> Result<Task> {
        let (words, options) = (&self.words, &self.brief.fill);
        Ok(match job {
            Job::Study(puzzle, entry, wanted) => {
                let kept = self.study.take().filter(|study| Arc::ptr_eq(&study.puzzle, &puzzle));
                let fresh = || Study {
                    advisor: Advisor::new(puzzle.clone(), words, options),
                    puzzle,
                    is_checked: false,
                };
                let mut study = kept.unwrap_or_else(fresh);
                study.advisor.focus(entry, wanted);
                self.send(News::Advice(study.advisor.advice().clone()));
                self.study = Some(study);
                Task::Study
            }
            Job::Fill { grid, cells, seen } => {
                Task::Refill(Refill::region(&grid, &cells, words, options, &seen).into())
            }
            Job::Replace(grid, cells) => {
                Task::Refill(Refill::around(&grid, &cells, words, options).into())
            }
            Job::Blocks { grid, theme, symmetry, seed } => {
                let mut wanted = grid::Options::new(grid.width(), grid.height());
                (wanted.symmetry, wanted.lattice) =
                    (symmetry, self.brief.lint.style == Style::British);
                (wanted.count, wanted.fill) = (PATTERNS, options.clone());
                wanted.fill.seed = seed;
                let designer = if theme.is_empty() {
                    Designer::around(&grid, words, &wanted)
                } else {
                    Designer::new(&theme, words, &wanted)
                };
                Task::Blocks(designer?.into(), Instant::now())
            }
        })
    }

    fn step(&mut self) {
        match std::mem::replace(&mut self.task, Task::None) {
            Task::None => {}
            Task::Study => self.study_further(),
            Task::Refill(mut refill) => match refill.step() {
                true => self.end(Some(refill.finish().map(|grid| vec![grid]).map_err(Into::into))),
                false => self.task = Task::Refill(refill),
            },
            Task::Blocks(mut designer, start) => match designer.step()
                || start.elapsed() > PATTERNS_WAIT && designer.best().iter().any(is_good)
            {
                true => self.end(Some(patterns(&designer))),
                false => self.task = Task::Blocks(designer, start),
            },
        }
    }

    fn study_further(&mut self) {
        let Some(mut study) = self.study.take() else { return self.end(None) };
        if !std::mem::replace(&mut study.is_checked, true) {
            self.send(News::Checked(
                study.puzzle.clone(),
                lint::lint(&study.puzzle, &self.scored, &self.brief.lint),
            ));
        }
        let is_done = study.advisor.step();
        self.send(News::Advice(study.advisor.advice().clone()));
        (self.study, self.task) = (Some(study), Task::Study);
        if is_done {
            self.end(None);
        }
    }
}

fn is_good(filled: &fill::Filled) -> bool {
    filled.weak.is_empty()
}

fn patterns(designer: &Designer) -> Result<Vec<Grid>> {
    let mut found = designer.best();
    if found.iter().any(is_good) {
        found.retain(is_good);
    }
    let grids: Vec<Grid> = found.iter().map(|filled| filled.puzzle.grid().clone()).collect();
    if grids.is_empty() {
        bail!(
            "no blocks were found that keep the rules and can be filled; move an entry, or take out some blocks"
        );
    }
    Ok(grids)
}
