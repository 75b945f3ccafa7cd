//! Setting a person's words in a dense, symmetric crossword, whose other answers are the clue bank's.
//!
//! Dropping words into a fixed pattern places few of them, so `grid` moves the words and the blocks
//! together. The `ladder` says which size, and how many words, to try for next.

mod clues;
mod ladder;

use std::collections::HashSet;

use ladder::{Goal, Ladder, USUAL_MAX_SIDE};

use super::answer::{self, Answer, Layout};
use super::fill::Filler;
use super::grid::{self, Candidate, Fitter};
use super::layout::Options;
use crate::error::Result;
use crate::notice::{Code, argument};
use crate::words::{Coding, Term, bank};

/// Each stream's work in one step, which takes some tens of milliseconds.
const STEP: u64 = 12_000_000;
/// Its work in all once there is a grid, which takes about three seconds.
const EFFORT: u64 = 1_800_000_000;
/// Its work for each cell of a goal that is the first, or a smaller grid, or has more words.
const FIRST_PATIENCE: u64 = 600_000;
const SHRINKING_PATIENCE: u64 = 6_000_000;
const ADDING_PATIENCE: u64 = 8_000_000;
/// In hundredths of an American grid's cells, the most entries, blocks and entries of three letters.
/// A 15x15 may have 87, 45 and 38. With a newspaper's 78 entries, a list needs two more rows and columns.
const MAX_WORDS_SHARE: usize = 39;
const MAX_BLOCKS_SHARE: usize = 20;
const MAX_THREES_SHARE: usize = 17;
/// What each of those gains in a grid of the full size, for a list that is long even for that.
const CROWDED_EXTRA_SHARE: usize = 3;
/// Only the first so many words of a list are tried. The largest grid holds about half as many.
const MAX_TRIED: usize = 120;

enum Stage {
    Fitting(Goal, Fitter),
    /// The chosen grid's other answers are being made commoner.
    Polishing(Box<Filler>),
    Done,
}

/// The search for such a crossword, a step at a time. Its methods are not inlined, so that a web page
/// can make other sheets without fetching their code.
pub struct Composer {
    terms: Vec<Term>,
    answers: Vec<Answer>,
    /// For each term, its squares, or why it can have none.
    spellings: Vec<std::result::Result<Vec<String>, Code>>,
    options: Options,
    is_lattice: bool,
    largest: (usize, usize),
    ladder: Ladder,
    stage: Stage,
    best: Option<Candidate>,
    work: u64,
}

/// A term's squares in a grid of English words, unless it cannot be in one of this size.
fn spelling_of(
    term: &Term,
    answer: &Answer,
    (width, height): (usize, usize),
) -> std::result::Result<Vec<String>, Code> {
    let english = Coding::default();
    let word = argument(&term.answer);
    let is_lettered = answer.letters.iter().all(|square| square.starts_with(char::is_alphabetic));
    let letters = english.encode(&answer.letters.concat());
    match letters.filter(|letters| is_lettered && letters.len() >= 3) {
        None => Err(Code::NotForNewspaper { word }),
        Some(letters) if letters.len() > width.max(height) => {
            Err(Code::TooLong { word, letters: letters.len(), width, height })
        }
        Some(letters) => Ok(letters.iter().map(|&letter| english.in_capitals(&[letter])).collect()),
    }
}

impl Composer {
    #[inline(never)]
    pub fn new(terms: &[Term], options: &Options, is_lattice: bool) -> Result<Self> {
        let answers = answer::all(terms, options.spelling)?;
        let sizes = ladder::sizes_within(options.max_size, is_lattice);
        let largest = sizes.last().copied().unwrap_or(answer::limit(options.max_size));
        let mut seen = HashSet::new();
        let mut spellings = Vec::new();
        for (term, answer) in terms.iter().zip(&answers) {
            // Without their accents and apostrophes, two words may be one.
            spellings.push(match spelling_of(term, answer, largest) {
                Ok(_) if seen.len() == MAX_TRIED => Err(no_room(term, largest)),
                Ok(squares) if !seen.insert(squares.clone()) => Err(no_room(term, largest)),
                spelling => spelling,
            });
        }
        let lengths = spellings.iter().flatten().map(Vec::len).collect();
        let mut composer = Self {
            terms: terms.to_vec(),
            answers,
            spellings,
            options: options.clone(),
            is_lattice,
            largest,
            ladder: Ladder::new(sizes, lengths, is_lattice),
            stage: Stage::Done,
            best: None,
            work: 0,
        };
        composer.aim_for(composer.ladder.first())?;
        Ok(composer)
    }

    fn effort(&self) -> u64 {
        if self.options.quick { EFFORT / 2 } else { EFFORT }
    }

    /// Starts on a goal, or with none, on polishing the best grid.
    fn aim_for(&mut self, goal: Option<Goal>) -> Result<()> {
        let words = bank::plain_answers();
        let Some(goal) = goal.filter(|_| self.best.is_none() || self.work < self.effort()) else {
            let filler = self.best.as_ref().and_then(|best| best.careful_filler(&words));
            self.stage = filler.map_or(Stage::Done, |filler| Stage::Polishing(filler.into()));
            return Ok(());
        };
        let (width, height) = self.ladder.size(goal);
        let mut options = grid::Options::new(width, height);
        options.lattice = self.is_lattice;
        options.fill.seed = self.options.seed;
        options.fill.threads = self.options.threads;
        if !self.is_lattice {
            let is_crowded = self.ladder.is_crowded() && width.min(height) >= USUAL_MAX_SIDE;
            let extra = if is_crowded { CROWDED_EXTRA_SHARE } else { 0 };
            let share = |hundredths: usize| width * height * (hundredths + extra) / 100;
            options.max_words =
                Some(share(MAX_WORDS_SHARE).max(grid::Options::usual_words(width * height)));
            options.max_blocks = Some(share(MAX_BLOCKS_SHARE));
            options.max_threes = Some(share(MAX_THREES_SHARE));
        }
        let spelt: Vec<&[String]> = self.spellings.iter().flatten().map(Vec::as_slice).collect();
        self.stage = Stage::Fitting(goal, Fitter::new(&spelt, goal.words, &words, &options)?);
        Ok(())
    }

    /// The work after which a goal is given up.
    fn patience(&self, goal: Goal) -> u64 {
        let (width, height) = self.ladder.size(goal);
        let for_each_cell = match self.best {
            None => FIRST_PATIENCE,
            Some(_) if self.ladder.adds_words(goal) => ADDING_PATIENCE,
            Some(_) => SHRINKING_PATIENCE,
        };
        for_each_cell * (width * height) as u64
    }

    /// Does a little of the work. Returns whether there is no more to do.
    #[inline(never)]
    pub fn step(&mut self) -> Result<bool> {
        match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Fitting(goal, mut fitter) => {
                self.work += STEP;
                let is_spent = self.best.is_some() && self.work >= self.effort();
                if let Some(found) = fitter.step(STEP) {
                    self.best = Some(found);
                    match self.ladder.after_success(goal) {
                        Some(next) if self.ladder.size(next) == self.ladder.size(goal) => {
                            fitter.want(next.words);
                            self.stage = Stage::Fitting(next, fitter);
                        }
                        next => self.aim_for(next)?,
                    }
                } else if is_spent || fitter.work >= self.patience(goal) {
                    let next = self.ladder.after_failure(goal);
                    self.aim_for(next)?;
                } else {
                    self.stage = Stage::Fitting(goal, fitter);
                }
            }
            Stage::Polishing(mut filler) => {
                if !filler.step(STEP) {
                    self.stage = Stage::Polishing(filler);
                } else if let (Ok(filled), Some(best)) = (filler.finish(), &mut self.best) {
                    best.filled = filled;
                }
            }
            Stage::Done => {}
        }
        Ok(matches!(self.stage, Stage::Done))
    }

    /// Whether it has a grid to give, or will never have one.
    pub fn has_an_answer(&self) -> bool {
        self.best.is_some() || matches!(self.stage, Stage::Done)
    }

    /// The share of the work done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.work as f32 / self.effort() as f32).min(0.99)
    }

    /// The best grid so far. Until there is an answer, no word counts as left out for lack of room.
    #[inline(never)]
    pub fn best(&self) -> Result<Layout> {
        let mut layout = Layout {
            puzzle: None,
            left_out: Vec::new(),
            notes: Vec::new(),
            term_of_entry: Vec::new(),
        };
        if let Some(best) = &self.best {
            let spelt: Vec<usize> =
                (0..self.terms.len()).filter(|&at| self.spellings[at].is_ok()).collect();
            layout.term_of_entry =
                best.given_entries().iter().map(|it| it.map(|index| spelt[index])).collect();
            let own: Vec<_> =
                layout.term_of_entry.iter().map(|it| it.map(|at| &self.answers[at])).collect();
            layout.puzzle = Some(clues::clued(&best.filled.puzzle, &own, self.is_lattice)?);
            let count = own.iter().filter(|answer| answer.is_none()).count();
            layout.notes.push(Code::CluesFromBank { count }.into());
        }
        for (at, (term, answer)) in self.terms.iter().zip(&self.answers).enumerate() {
            if layout.term_of_entry.contains(&Some(at)) {
                layout.notes.extend(answer::dropped_symbols(term, answer));
            } else if let Err(code) = &self.spellings[at] {
                layout.left_out.push(code.clone().on_line(term.line));
            } else if self.has_an_answer() {
                layout.left_out.push(no_room(term, self.largest).on_line(term.line));
            }
        }
        Ok(layout)
    }
}

fn no_room(term: &Term, (width, height): (usize, usize)) -> Code {
    Code::NoRoom { word: argument(&term.answer), width, height }
}
