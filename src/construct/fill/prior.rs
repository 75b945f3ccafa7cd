//! How likely each word is to be in a fill, by belief propagation.
//!
//! Counting a crossing's words looks one step ahead: it takes a word that ends in Q to be as useful as
//! any. Here each slot tells its crossings how likely each letter is, and each word is weighed by what
//! its crossings say of its letters. After a few rounds the weights reflect the whole grid. That takes
//! some milliseconds, so only a search that has proved hard does it.

use super::problem::Problem;
use super::state::State;
use crate::words::coding::MAX_LETTERS;
use crate::words::letters::LetterSet;

/// More rounds change the weights little.
const ROUNDS: usize = 3;
/// A slot speaks for about this many of its words.
const SAMPLE: usize = 4000;
/// What is said of a letter that one word in 16 has, and the least that is said of any.
const USUAL: f32 = 1.0;
const LEAST: f32 = 0.02;

/// A number for each letter.
type ByLetter = [f32; MAX_LETTERS];

pub struct Priors {
    /// For each place, what its own slot and its crossing say of each letter.
    said: Vec<ByLetter>,
    heard: Vec<ByLetter>,
    /// For each slot, the weight of each word, or 0 until that has been needed.
    weights: Vec<Vec<f32>>,
    words: Vec<u32>,
}

impl Priors {
    #[inline(always)]
    pub fn new<L: LetterSet>(problem: &Problem, state: &mut State<L>) -> Self {
        let even = vec![[USUAL; MAX_LETTERS]; problem.board.places.len() + 1];
        let mut priors = Self {
            said: even.clone(),
            heard: even,
            words: Vec::new(),
            weights: vec![Vec::new(); state.domains.len()],
        };
        let mut samples = Vec::new();
        let mut words = Vec::new();
        for slot in problem.board.open_slots() {
            state.words(problem, slot, &mut words);
            state.work += words.len() as u64;
            let step = words.len().div_ceil(SAMPLE);
            samples.push((slot, Vec::from_iter(words.iter().copied().step_by(step))));
        }
        for _ in 0..ROUNDS {
            for (slot, words) in &samples {
                priors.speak(problem, state, *slot, words);
            }
        }
        priors
    }

    /// A word's own worth, times what the crossings say of its letters.
    #[inline(always)]
    fn weigh<L: LetterSet>(heard: &[ByLetter], problem: &Problem, slot: usize, word: usize) -> f32 {
        let lexicon = problem.lexicon(slot);
        let letters = lexicon.bucket.word(word).iter().zip(&heard[problem.places(slot)]);
        letters.fold(lexicon.weights[word / 64] as f32, |weight, (&letter, heard)| {
            weight * heard[L::code(letter)]
        })
    }

    /// Tells a slot's crossings how likely each letter is among some of its words.
    #[inline(always)]
    fn speak<L: LetterSet>(
        &mut self,
        problem: &Problem,
        state: &mut State<L>,
        slot: usize,
        words: &[u32],
    ) {
        let places = problem.places(slot);
        state.work += (2 * words.len() * places.len()) as u64;
        let sums = &mut self.said[places.clone()];
        sums.fill([0.0; MAX_LETTERS]);
        for &word in words {
            let weight = Self::weigh::<L>(&self.heard, problem, slot, word as usize);
            for (sums, &letter) in
                sums.iter_mut().zip(problem.lexicon(slot).bucket.word(word as usize))
            {
                sums[L::code(letter)] += weight;
            }
        }
        for place in places {
            self.said[place] =
                self.without_echo(place, self.said[place]).map(|share| share + LEAST);
            self.heard[state.mates[place].place as usize] = self.said[place];
        }
    }

    /// Turns each letter's weight at a place into its likelihood. What the crossing has said there
    /// is taken out, or it would only hear itself.
    #[inline(always)]
    fn without_echo(&self, place: usize, mut sums: ByLetter) -> ByLetter {
        for (sum, heard) in sums.iter_mut().zip(&self.heard[place]) {
            *sum /= heard;
        }
        let total = sums.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        sums.map(|sum| sum / total * 16.0 * USUAL)
    }

    /// For each letter, a number in proportion to the weight of the words that have it in the slot
    /// which crosses a place.
    #[inline(always)]
    pub fn crossing_counts<L: LetterSet>(
        &mut self,
        problem: &Problem,
        state: &mut State<L>,
        place: usize,
    ) -> [u32; MAX_LETTERS] {
        let mate = state.mates[place].place as usize;
        let crossing = state.mates[place].slot as usize;
        let lexicon = problem.lexicon(crossing);
        let size = state.domains[crossing].size;
        if !state.domains[crossing].listed && size > lexicon.count / 3 {
            // A large part of a list has its letters in much the same shares as the whole.
            return in_whole_numbers(self.said[mate]);
        }
        let letters = &lexicon.bucket.letters[mate - problem.places(crossing).start..];
        let weights = &mut self.weights[crossing];
        weights.resize(lexicon.count, 0.0);
        let mut sums = [0.0; MAX_LETTERS];
        state.work += 4 * size as u64;
        state.words(problem, crossing, &mut self.words);
        for word in self.words.iter().map(|&word| word as usize) {
            if weights[word] == 0.0 {
                weights[word] = Self::weigh::<L>(&self.heard, problem, crossing, word);
            }
            sums[L::code(letters[word * lexicon.bucket.length])] += weights[word];
        }
        in_whole_numbers(self.without_echo(mate, sums))
    }
}

#[inline(always)]
fn in_whole_numbers(likelihoods: ByLetter) -> [u32; MAX_LETTERS] {
    likelihoods.map(|likelihood| (likelihood * 1_048_576.0) as u32 + 1)
}
