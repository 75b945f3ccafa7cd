//! The results of one piece of homework, as a table.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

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
    /// The order of the rows, which is worked out when it is first needed after a change.
    places: OnceLock<Vec<Place>>,
}

/// A [`Row`], with the index of its submission.
#[derive(Clone, Debug)]
struct Place {
    index: usize,
    /// The submission under its pupil's best spelling, if it came with another.
    renamed: Option<Box<Submission>>,
    attempt: usize,
    is_latest: bool,
    is_counted: bool,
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
    /// It has exactly one outcome for each word. All of a pupil's rows spell the name alike.
    pub submission: &'a Submission,
    /// Which of this pupil's attempts at this kind of puzzle it is, from 1.
    pub attempt: usize,
    /// Whether it is the last of those.
    pub is_latest: bool,
    /// Whether it is the one of those that counts towards the missed words. That is the last, but
    /// for any that leaves more words unanswered and earns no more marks, as after starting again.
    pub is_counted: bool,
}

/// How a class did on one word, by each pupil's [counted](Row::is_counted) attempts.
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

/// How carefully a name was typed: its accents, and then its words that have just a first capital.
fn care(name: &str) -> (usize, usize) {
    let is_capitalised = |word: &&str| {
        word.starts_with(char::is_uppercase) && word.chars().nth(1).is_none_or(char::is_lowercase)
    };
    let accents = name.nfd().filter(|&it| is_combining_mark(it)).count();
    (accents, name.split([' ', '-']).filter(is_capitalised).count())
}

/// Whether a later attempt is only less finished than an earlier one, and so must not hide it.
fn is_step_back(later: &Submission, earlier: &Submission) -> bool {
    let unanswered = |submission: &Submission| {
        submission.outcomes.iter().filter(|&&outcome| outcome == Outcome::Unanswered).count()
    };
    unanswered(later) > unanswered(earlier) && later.marks() <= earlier.marks()
}

impl Markbook {
    /// One with no results yet.
    pub fn new(homework: Homework) -> Self {
        Self { homework, submissions: Vec::new(), lines: HashSet::new(), places: OnceLock::new() }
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
        self.places.take();
        Added::New
    }

    /// By name, and then each pupil's attempts from the first.
    pub fn rows(&self) -> Vec<Row<'_>> {
        let places = self.places.get_or_init(|| self.sorted()).iter();
        let rows = places.map(|place| Row {
            submission: place.renamed.as_deref().unwrap_or(&self.submissions[place.index]),
            attempt: place.attempt,
            is_latest: place.is_latest,
            is_counted: place.is_counted,
        });
        rows.collect()
    }

    fn sorted(&self) -> Vec<Place> {
        let all = &self.submissions;
        let series = |submission: &Submission| {
            (pupil(submission), submission.kind.map(|kind| kind.activity().name))
        };
        let mut sorted: Vec<_> = all.iter().map(series).zip(0..all.len()).collect();
        sorted.sort_by_cached_key(|(series, index)| {
            let Submission { handed_in, seconds, .. } = all[*index];
            (Alphabet::default().sort_key(&series.0), series.clone(), handed_in, seconds)
        });
        let mut names: HashMap<&str, &str> = HashMap::new();
        for ((pupil, _), index) in &sorted {
            let name = all[*index].name.as_str();
            let best = names.entry(pupil).or_insert(name);
            if name != *best && care(name) > care(best) {
                *best = name;
            }
        }
        let mut places = Vec::new();
        for attempts in sorted.chunk_by(|a, b| a.0 == b.0) {
            let ((pupil, _), _) = &attempts[0];
            let name = names[pupil.as_str()];
            let indices = attempts.iter().map(|&(_, index)| index);
            let counted = indices.clone().reduce(|earlier, later| {
                if is_step_back(&all[later], &all[earlier]) { earlier } else { later }
            });
            for (index, attempt) in indices.zip(1..) {
                let is_latest = attempt == attempts.len();
                let rename = || Box::new(Submission { name: name.into(), ..all[index].clone() });
                places.push(Place {
                    index,
                    renamed: (all[index].name != name).then(rename),
                    attempt,
                    is_latest,
                    is_counted: counted == Some(index),
                });
            }
        }
        places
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
        for row in self.rows().iter().filter(|row| row.is_counted) {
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
