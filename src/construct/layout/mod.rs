//! Laying a list of words into one dense grid, which is connected unless islands are allowed.
//!
//! ```
//! use blanks::construct::layout::{Options, lay_out};
//! use blanks::words::Term;
//!
//! let terms = [Term::new("ice cream", Some("Cold treat")), Term::new("cake", Some("Birthday treat"))];
//! let layout = lay_out(&terms, &Options::default(), |_| {})?;
//! assert!(layout.left_out.is_empty());
//! assert!(layout.puzzle.unwrap().entries().iter().any(|e| e.full_clue().plain() == "Cold treat (3,5)"));
//! # Ok::<(), blanks::Error>(())
//! ```

mod anneal;
mod canvas;
mod frame;
mod lanes;
mod pieces;
mod shake;

use std::sync::Mutex;

use anneal::{Annealer, ROUNDS};
use canvas::Words;
use frame::Frames;
use pieces::Piece;

use super::answer::{self, Answer};
pub use super::answer::{Layout, MAX_WORDS};
use crate::Alphabet;
use crate::construct::Spelling;
use crate::error::Result;
use crate::notice::{Code, argument};
use crate::parallel::lock;
use crate::words::Term;
use crate::words::letters::Numbering;

/// Runs from different starts, of which the best is kept. Their number is fixed so that the
/// result does not depend on the threads.
const RUNS: u64 = 2;
/// A round with fewer words than this ends before a thread could start.
const WORTH_A_THREAD: usize = 6;

/// How to lay out.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The same seed gives the same grid, whatever the number of threads.
    pub seed: u64,
    /// The greatest width and height.
    pub max_size: Option<(usize, usize)>,
    /// The most threads to use. The default, 0, means 1.
    pub threads: usize,
    /// Whether words that cannot cross the others may stand apart.
    pub islands: bool,
    /// Whether to search for half the usual time, as packs and books do.
    pub quick: bool,
    /// How the words are spelt.
    pub spelling: Spelling,
}

/// Lays out up to 2,000 terms. It fails on a repeated word.
/// `progress` is called now and then with the share of the work done, from 0 to 1.
pub fn lay_out(terms: &[Term], options: &Options, mut progress: impl FnMut(f32)) -> Result<Layout> {
    let mut packer = Packer::new(terms, options)?;
    while !packer.step() {
        progress(packer.progress());
    }
    progress(1.0);
    packer.best()
}

/// What [`lay_out`] does, a step at a time. It owns what it needs; to cancel it, drop it.
pub struct Packer {
    terms: Vec<Term>,
    answers: Vec<Answer>,
    alphabet: Alphabet,
    options: Options,
    /// For each term, why no search could place it.
    hopeless: Vec<Option<Code>>,
    /// The finished pieces. Without islands there is at most one.
    pieces: Vec<Piece>,
    search: Option<Search>,
    /// The groups of answers that are yet to be laid out, the largest last.
    waiting: Vec<Vec<usize>>,
}

/// The search for one connected piece.
struct Search {
    members: Vec<usize>,
    runs: Vec<Mutex<Annealer>>,
    round: usize,
}

impl Search {
    fn new(members: Vec<usize>, answers: &[Answer], options: &Options) -> Self {
        let mut alphabet = Numbering::new([], usize::from(u16::MAX));
        let mut spell = |at: usize| {
            answers[at].letters.iter().map(|letter| alphabet.number(letter) as u16).collect()
        };
        let words: Words = members.iter().map(|&at| spell(at)).collect();
        let frames = Frames::new(&words, answer::limit(options.max_size));
        let steps = anneal::steps_per_round(words.len()) / if options.quick { 2 } else { 1 };
        let run = |run| {
            Mutex::new(Annealer::new(words.clone(), frames.clone(), steps, options.seed, run))
        };
        Self { members, runs: (0..RUNS).map(run).collect(), round: 0 }
    }

    fn best(&self) -> Piece {
        let bests = self.runs.iter().map(|run| lock(run).best.clone());
        let spots = bests.max_by_key(|solution| solution.worth).unwrap_or_default().spots;
        self.members.iter().zip(spots).filter_map(|(&at, spot)| Some((at, spot?))).collect()
    }
}

impl Packer {
    /// Checks the terms, and prepares to lay them out.
    pub fn new(terms: &[Term], options: &Options) -> Result<Self> {
        let answers = answer::all(terms, options.spelling)?;
        let limit = answer::limit(options.max_size);
        let least = if options.islands { 1 } else { 2 };
        let misfit = |(term, answer)| answer::misfit(term, answer, limit, least);
        let mut hopeless: Vec<_> = terms.iter().zip(&answers).map(misfit).collect();
        let hopeful = (0..answers.len()).filter(|&at| hopeless[at].is_none());
        let mut waiting = pieces::groups(hopeful, &answers);
        let search = waiting.pop().map(|members| Search::new(members, &answers, options));
        if !options.islands {
            for at in waiting.drain(..).flatten() {
                hopeless[at] = Some(Code::SharesNoLetter { word: argument(&terms[at].answer) });
            }
        }
        let terms = terms.to_vec();
        let options = options.clone();
        let alphabet = options.spelling.alphabet(&terms);
        Ok(Self {
            terms,
            answers,
            alphabet,
            options,
            hopeless,
            pieces: Vec::new(),
            search,
            waiting,
        })
    }

    /// Does a hundredth of the work on one piece. Returns whether there is no more to do.
    pub fn step(&mut self) -> bool {
        let Some(search) = &mut self.search else { return true };
        let threads = if search.members.len() < WORTH_A_THREAD { 1 } else { self.options.threads };
        crate::parallel::map(&search.runs, threads, |run| lock(run).round(search.round));
        search.round += 1;
        if search.round == ROUNDS || search.members.len() == 1 {
            let piece = search.best();
            if self.options.islands && piece.len() > 1 {
                let left = search
                    .members
                    .iter()
                    .copied()
                    .filter(|at| piece.iter().all(|placed| placed.0 != *at));
                self.waiting.extend(pieces::groups(left, &self.answers));
            }
            self.pieces.push(piece);
            self.waiting.retain(|group| group.len() > 1);
            self.search = self
                .waiting
                .pop()
                .map(|members| Search::new(members, &self.answers, &self.options));
        }
        self.search.is_none()
    }

    /// The share of the work done, from 0 to 1. Islands take the last hundredth.
    pub(crate) fn progress(&self) -> f32 {
        match &self.search {
            Some(search) if self.pieces.is_empty() => search.round as f32 / ROUNDS as f32,
            Some(_) => 0.99,
            None => 1.0,
        }
    }

    /// The best layout so far.
    pub fn best(&self) -> Result<Layout> {
        let mut all: Vec<Piece> =
            self.pieces.iter().cloned().chain(self.search.iter().map(Search::best)).collect();
        if self.options.islands {
            let mut is_settled: Vec<bool> = self.hopeless.iter().map(Option::is_some).collect();
            for &(at, _) in all.iter().flatten() {
                is_settled[at] = true;
            }
            all.extend((0..is_settled.len()).filter(|&at| !is_settled[at]).map(pieces::alone));
        }
        let (width, height) = answer::limit(self.options.max_size);
        let placed = pieces::arrange(all, &self.answers, (width, height));
        let why_missing = |at: usize| {
            let word = argument(&self.terms[at].answer);
            let is_bounded = self.options.max_size.is_some() || self.options.islands;
            match &self.hopeless[at] {
                Some(code) => code.clone(),
                None if is_bounded => Code::NoRoom { word, width, height },
                None => Code::NoFreeCrossing { word },
            }
        };
        let puzzle =
            if placed.is_empty() { None } else { Some(pieces::assemble(&placed, &self.answers)?) };
        answer::finish(puzzle, &self.terms, &self.answers, self.alphabet, why_missing)
    }
}
