//! Looking for one grid of one size that holds some number of a list's words, anywhere and either way.

use std::sync::Mutex;

use super::candidate::Candidate;
use super::options::Options;
use super::requirements::Requirements;
use super::stream::Stream;
use crate::error::Result;
use crate::parallel::{self, lock};
use crate::words::WordList;

/// Their number is fixed so that the result does not depend on the threads.
const STREAMS: u64 = 2;

pub struct Fitter {
    streams: Vec<Mutex<Stream>>,
    threads: usize,
    /// The work that each stream has been given for this number of words.
    pub work: u64,
}

impl Fitter {
    /// Each of `spelt` is a word's squares. The other answers are from `words`.
    pub fn new(
        spelt: &[&[String]],
        wanted: usize,
        words: &WordList,
        options: &Options,
    ) -> Result<Self> {
        let requirements = Requirements::of_any_places(spelt, wanted, words, options)?;
        let stream = |number| Mutex::new(Stream::new(requirements.clone(), number, 0));
        Ok(Self {
            streams: (0..STREAMS).map(stream).collect(),
            threads: options.fill.threads,
            work: 0,
        })
    }

    /// Goes on from the designs that it has, towards one with another number of the words.
    pub fn want(&mut self, wanted: usize) {
        self.work = 0;
        for stream in &self.streams {
            lock(stream).want(wanted);
        }
    }

    /// Gives each stream this much more work, and returns the best grid if there is one by then.
    pub fn step(&mut self, work: u64) -> Option<Candidate> {
        self.work += work;
        let best_of = |stream: &Mutex<Stream>| {
            let mut stream = lock(stream);
            stream.work_until(self.work);
            std::mem::take(&mut stream.found)
        };
        let found = parallel::map(&self.streams, self.threads, best_of);
        found.into_iter().flatten().max_by(|a, b| a.merit.total_cmp(&b.merit))
    }
}
