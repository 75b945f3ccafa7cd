//! What is kept of the fills that are reached.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use rustc_hash::FxHashMap;

use super::network::Network;
use super::survey::{Keep, Survey};
use crate::construct::fill::grid_text::cell_texts;
use crate::construct::fill::problem::Problem;
use crate::puzzle::{Pos, Puzzle};
use crate::words::letters::{Letters, bit};

/// How one word is read from a network's letters.
struct Spelling {
    /// Its given letters.
    pattern: Vec<u8>,
    /// Each open position, and the index of the cell that gives its letter.
    open: Vec<(usize, usize)>,
}

/// How a network's letters make a grid's text and its score.
pub struct FillReader {
    /// The grid's text, and the place in it of each open cell's letter.
    template: Vec<u8>,
    offsets: Vec<usize>,
    /// Each word that counts.
    words: Vec<Spelling>,
    scores: FxHashMap<Vec<u8>, u32>,
    given: Letters,
}

impl FillReader {
    pub fn new(puzzle: &Puzzle, problem: &Problem, network: &Network, survey: &Survey) -> Self {
        let cells: HashMap<Pos, usize> =
            network.cells.iter().enumerate().map(|(index, cell)| (cell.pos, index)).collect();
        let mut reader = Self {
            template: Vec::new(),
            offsets: Vec::new(),
            words: Vec::new(),
            scores: FxHashMap::default(),
            given: problem.board.given_letters(),
        };
        for (pos, text) in puzzle.grid().positions().zip(cell_texts(puzzle.grid(), survey.marks)) {
            if cells.contains_key(&pos)
                && let Some(offset) = text.find('.')
            {
                reader.offsets.push(reader.template.len() + offset);
            }
            reader.template.extend(text.bytes());
        }
        if matches!(survey.keep, Keep::Best(_)) {
            reader.prepare_scores(problem, network, &cells);
        }
        reader
    }

    /// Notes how each word is spelled, and the score of every word of those lengths.
    fn prepare_scores(
        &mut self,
        problem: &Problem,
        network: &Network,
        cells: &HashMap<Pos, usize>,
    ) {
        let mut lengths = BTreeSet::new();
        for table in &network.tables {
            let Some(pattern) = &table.pattern else { continue };
            let places = &problem.board.places[problem.places(table.slot)];
            let open = table.columns.iter().map(|&at| (at, cells[&places[at].pos])).collect();
            self.words.push(Spelling { pattern: pattern.clone(), open });
            if lengths.insert(pattern.len()) {
                let lexicon = problem.lexicon(table.slot);
                let bucket = &lexicon.bucket;
                self.scores.extend(
                    (0..lexicon.count).map(|word| (bucket.word(word).to_vec(), bucket.score(word))),
                );
            }
        }
    }

    pub fn is_pangram(&self, letters: &[u8]) -> bool {
        letters.iter().fold(self.given, |all, &letter| all | bit(letter)).count_ones() == 26
    }

    pub fn text(&self, letters: &[u8]) -> String {
        let mut text = self.template.clone();
        for (&offset, letter) in self.offsets.iter().zip(letters) {
            text[offset] = letter.to_ascii_uppercase();
        }
        String::from_utf8_lossy(&text).into_owned()
    }

    fn score(&self, letters: &[u8]) -> u64 {
        let mut word = Vec::new();
        let mut total = 0;
        for spelling in &self.words {
            word.clone_from(&spelling.pattern);
            for &(at, cell) in &spelling.open {
                word[at] = letters[cell];
            }
            total += u64::from(self.scores.get(&word).copied().unwrap_or(0));
        }
        total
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
    /// Room for counting against stored fills.
    pub scratch: Vec<u64>,
}

impl Tally {
    /// Counts a fill, and keeps what is wanted of it.
    pub fn add(&mut self, letters: Vec<u8>, reader: &FillReader, keep: Keep) {
        self.count += 1;
        match keep {
            Keep::Nothing => {}
            Keep::All => self.texts.push(reader.text(&letters)),
            Keep::Best(most) => {
                self.best.insert((Reverse(reader.score(&letters)), letters));
                if self.best.len() > most {
                    self.best.pop_last();
                }
            }
        }
    }
}
