//! The results of one piece of homework, as a table.

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::assignment::Homework;
use super::line::{Outcome, Submission};
use crate::Alphabet;
use crate::text::plain_letter;

/// The results that have come in.
#[derive(Clone, Debug)]
pub struct Markbook {
    homework: Homework,
    submissions: Vec<Submission>,
    lines: HashSet<String>,
}

/// What became of a result that was offered to a [`Markbook`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added {
    /// It has a row now.
    New,
    /// The very same line has a row already.
    Repeat,
    /// It is for another list.
    OtherPuzzle,
}

/// One result in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row<'a> {
    /// It has exactly one outcome for each word.
    pub submission: &'a Submission,
    /// Which of this pupil's attempts at this kind of puzzle it is, from 1.
    pub attempt: usize,
    /// Whether it is the last of those.
    pub is_latest: bool,
}

/// How a class did on one word, by each pupil's latest attempt at each kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct WordMisses {
    /// Its place among the homework's words.
    pub word: usize,
    /// How many did not earn its mark.
    pub missed: usize,
    /// How many of those had tried it, or needed it shown.
    pub tried: usize,
    /// How many had it in their puzzle.
    pub asked: usize,
}

/// A name as it is compared. A pupil does not always type its capitals and accents alike, and a
/// phone may curl its apostrophe.
fn pupil(submission: &Submission) -> String {
    submission.name.replace('’', "'").nfc().map(plain_letter).collect()
}

impl Markbook {
    /// One with no results yet.
    pub fn new(homework: Homework) -> Self {
        Self { homework, submissions: Vec::new(), lines: HashSet::new() }
    }

    /// What it is for.
    pub fn homework(&self) -> &Homework {
        &self.homework
    }

    /// Gives a result a row, unless it has one or belongs elsewhere.
    pub fn add(&mut self, mut submission: Submission) -> Added {
        if submission.homework != self.homework.id {
            return Added::OtherPuzzle;
        } else if !self.lines.insert(submission.line.clone()) {
            return Added::Repeat;
        }
        submission.outcomes.resize(self.homework.words.len(), Outcome::NotAsked);
        self.submissions.push(submission);
        Added::New
    }

    /// By name, and then each pupil's attempts from the first.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let series = |submission: &Submission| {
            (pupil(submission), submission.kind.map(|kind| kind.activity().name))
        };
        let mut sorted: Vec<_> = self.submissions.iter().map(|it| (series(it), it)).collect();
        sorted.sort_by_cached_key(|(series, it)| {
            (Alphabet::default().sort_key(&series.0), series.clone(), it.handed_in, it.seconds)
        });
        let mut rows = Vec::new();
        for attempts in sorted.chunk_by(|a, b| a.0 == b.0) {
            for (&(_, submission), attempt) in attempts.iter().zip(1..) {
                rows.push(Row { submission, attempt, is_latest: attempt == attempts.len() });
            }
        }
        rows
    }

    /// How many different names have handed in.
    pub fn pupils(&self) -> usize {
        self.submissions.iter().map(pupil).collect::<HashSet<_>>().len()
    }

    /// Every word, with those that were missed most first. Among equals, a word that pupils got wrong
    /// comes before one that they may only not have reached.
    pub fn misses(&self) -> Vec<WordMisses> {
        let none_yet = |word| WordMisses { word, missed: 0, tried: 0, asked: 0 };
        let mut words: Vec<_> = (0..self.homework.words.len()).map(none_yet).collect();
        for row in self.rows().iter().filter(|row| row.is_latest) {
            for (word, &outcome) in words.iter_mut().zip(&row.submission.outcomes) {
                word.asked += usize::from(outcome != Outcome::NotAsked);
                word.missed += usize::from(outcome.is_missed());
                word.tried += usize::from(outcome.is_missed() && outcome != Outcome::Unanswered);
            }
        }
        words.sort_by_key(|word| Reverse((word.missed, word.tried)));
        words
    }
}
