//! What is kept of the fills that are reached.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use rustc_hash::FxHashMap;

use super::network::Network;
use crate::construct::fill::grid_text::cell_texts;
use crate::construct::fill::problem::Problem;
use crate::puzzle::{Pos, Puzzle};
use crate::words::letters::{Letters, bit};

/// A word's given letters, and which cell gives each other position.
type Spelling = (Vec<u8>, Vec<(usize, usize)>);

/// How a network's letters make a grid's text and its score.
pub struct Reader {
    /// The grid's text, and the place in it of each open cell's letter.
    template: Vec<u8>,
    offsets: Vec<usize>,
    /// Each word that counts.
    words: Vec<Spelling>,
    scores: FxHashMap<Vec<u8>, u32>,
    given: Letters,
}

impl Reader {
    pub fn new(
        puzzle: &Puzzle,
        problem: &Problem,
        network: &Network,
        marks: bool,
        scored: bool,
    ) -> Self {
        let cells: HashMap<Pos, usize> =
            network.cells.iter().enumerate().map(|(at, cell)| (cell.pos, at)).collect();
        let (mut template, mut offsets) = (Vec::new(), Vec::new());
        for (pos, text) in puzzle.grid().positions().zip(cell_texts(puzzle.grid(), marks)) {
            offsets.extend(
                text.find('.').filter(|_| cells.contains_key(&pos)).map(|at| template.len() + at),
            );
            template.extend(text.bytes());
        }
        let (mut words, mut scores, mut lengths) =
            (Vec::new(), FxHashMap::default(), BTreeSet::new());
        for table in network.tables.iter().filter(|_| scored) {
            let (Some(pattern), lexicon) = (&table.pattern, problem.lexicon(table.slot)) else {
                continue;
            };
            let places = &problem.board.places[problem.places(table.slot)];
            words.push((
                pattern.clone(),
                table.columns.iter().map(|&at| (at, cells[&places[at].pos])).collect(),
            ));
            if lengths.insert(pattern.len()) {
                let bucket = &lexicon.bucket;
                scores.extend(
                    (0..lexicon.count).map(|word| (bucket.word(word).to_vec(), bucket.score(word))),
                );
            }
        }
        Self { template, offsets, words, scores, given: problem.board.given_letters() }
    }

    pub fn is_pangram(&self, letters: &[u8]) -> bool {
        letters.iter().fold(self.given, |all, &letter| all | bit(letter)).count_ones() == 26
    }

    pub fn text(&self, letters: &[u8]) -> String {
        let mut text = self.template.clone();
        self.offsets
            .iter()
            .zip(letters)
            .for_each(|(&at, letter)| text[at] = letter.to_ascii_uppercase());
        String::from_utf8_lossy(&text).into_owned()
    }

    pub fn score(&self, letters: &[u8]) -> u64 {
        let mut word = Vec::new();
        let score = |(pattern, open): &(Vec<u8>, Vec<(usize, usize)>)| {
            word.clone_from(pattern);
            open.iter().for_each(|&(at, cell)| word[at] = letters[cell]);
            u64::from(self.scores.get(&word).copied().unwrap_or(0))
        };
        self.words.iter().map(score).sum()
    }
}

/// One thread's findings.
#[derive(Default)]
pub struct Tally {
    pub count: u128,
    /// The texts that have not been taken yet.
    pub texts: Vec<String>,
    /// The best fills' scores and letters, the best first, and equals in alphabetical order.
    pub best: BTreeSet<(Reverse<u64>, Vec<u8>)>,
    pub marks: Vec<u64>,
}
