//! Looking ahead through a game, against a word drawn by weight from those that fit.
//!
//! A letter splits the words into families by where it occurs, and the family without it costs a
//! miss. The value of a position is the weight of the words on which the guesser would lose. For
//! the first few moves the search tries several letters; after them it plays the commonest.

use rustc_hash::FxHashMap;

/// The most distinct letters that are told apart.
pub const LETTERS: usize = 64;

/// Words of one length, each letter coded as a number under [`LETTERS`].
#[derive(Default)]
pub struct CodedWords {
    length: usize,
    codes: Vec<u8>,
    /// Each word's letters, as bits.
    sets: Vec<u64>,
    weights: Vec<u64>,
}

/// Words by their index in [`CodedWords`].
type Family = Vec<u32>;

/// A letter, with the number and the weight of the words that have it.
#[derive(Clone, Copy)]
pub struct LetterCount {
    pub letter: u8,
    pub count: usize,
    weight: u64,
}

/// A word that has the letter just played.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Hit {
    /// Where it has the letter, as bits. Words that agree in this are one family.
    places: u64,
    word: u32,
}

/// A state of the game.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    /// The words that still fit.
    pub family: &'a [u32],
    /// The letters played, as bits.
    pub tried: u64,
    /// The number of further misses that loses.
    pub lives: usize,
}

impl CodedWords {
    pub fn push(&mut self, codes: &[u8], weight: u64) {
        self.length = codes.len();
        self.codes.extend(codes);
        self.sets.push(codes.iter().fold(0, |set, code| set | 1 << code));
        self.weights.push(weight);
    }

    pub fn all(&self) -> Family {
        (0..self.sets.len() as u32).collect()
    }

    /// The letters outside `tried` that some word has, the heaviest first.
    pub fn tally(&self, family: &[u32], tried: u64) -> Vec<LetterCount> {
        let mut sums = [(0, 0); LETTERS];
        let mut seen = 0;
        for &word in family {
            let mut set = self.sets[word as usize] & !tried;
            seen |= set;
            while set != 0 {
                let (count, weight) = &mut sums[set.trailing_zeros() as usize];
                *count += 1;
                *weight += self.weights[word as usize];
                set &= set - 1;
            }
        }
        let present = (0..LETTERS as u8).zip(sums).filter(|(letter, _)| seen >> letter & 1 == 1);
        let mut tallies: Vec<LetterCount> = present
            .map(|(letter, (count, weight))| LetterCount { letter, count, weight })
            .collect();
        tallies.sort_by_key(|tally| std::cmp::Reverse(tally.weight));
        tallies
    }

    /// The words that lack a letter, and the families of those that have it.
    fn split(&self, family: &[u32], letter: u8) -> (Family, Vec<Hit>) {
        let mut lacking = Vec::new();
        let mut having = Vec::with_capacity(family.len());
        for &word in family {
            if self.sets[word as usize] >> letter & 1 == 0 {
                lacking.push(word);
            } else {
                let codes = &self.codes[word as usize * self.length..][..self.length];
                let places = codes
                    .iter()
                    .fold(0_u64, |places, &code| places.rotate_left(1) ^ u64::from(code == letter));
                having.push(Hit { places, word });
            }
        }
        having.sort_unstable();
        (lacking, having)
    }

    /// Adds to each word's count the misses that playing the commonest letter makes on it.
    pub fn count_misses(&self, family: &[u32], tried: u64, misses: &mut [u32]) {
        let Some(best) = self.tally(family, tried).first().copied() else { return };
        let (lacking, having) = self.split(family, best.letter);
        for &word in &lacking {
            misses[word as usize] += 1;
        }
        for next in families(&having, 1).chain([lacking]).filter(|next| next.len() > 1) {
            self.count_misses(&next, tried | 1 << best.letter, misses);
        }
    }
}

/// The families of more than `least` words among those that have a letter.
fn families(having: &[Hit], least: usize) -> impl Iterator<Item = Family> {
    let groups =
        having.chunk_by(|a, b| a.places == b.places).filter(move |group| group.len() > least);
    groups.map(|group| group.iter().map(|hit| hit.word).collect())
}

/// How far to look: several letters are tried for `depth` moves, and `width` of them at each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Reach {
    pub depth: usize,
    pub width: usize,
}

impl Reach {
    fn after_move(self) -> Self {
        // An exact search has no horizon, and one key for all its depths.
        if self.width == LETTERS {
            return self;
        }
        Self { depth: self.depth.saturating_sub(1), ..self }
    }
}

/// One move's look-ahead. Its results are `None` once the budget is spent.
pub struct Lookahead<'a> {
    words: &'a CodedWords,
    /// Work is counted in words visited, not in time, so that every machine plays alike.
    budget: usize,
    /// The value of each position seen, by its family, lives and reach.
    known: FxHashMap<(Family, usize, Reach), u64>,
}

/// What visiting a position costs beyond its words.
const POSITION_COST: usize = 10;

impl<'a> Lookahead<'a> {
    pub fn new(words: &'a CodedWords, budget: usize) -> Self {
        Self { words, budget, known: FxHashMap::default() }
    }

    /// The weight lost after playing `letter`, or anything from `bound` up if it is that much.
    pub fn after(
        &mut self,
        Position { family, tried, lives }: Position,
        letter: u8,
        reach: Reach,
        bound: u64,
    ) -> Option<u64> {
        self.budget = self.budget.checked_sub(family.len() + POSITION_COST)?;
        let (lacking, having) = self.words.split(family, letter);
        let tried = tried | 1 << letter;
        let mut lost = self.value(Position { family: &lacking, tried, lives: lives - 1 }, reach)?;
        for next in families(&having, lives) {
            if lost >= bound {
                break;
            }
            lost += self.value(Position { family: &next, tried, lives }, reach)?;
        }
        Some(lost)
    }

    /// The weight lost with the best play that is within reach.
    fn value(&mut self, position: Position, reach: Reach) -> Option<u64> {
        let Position { family, tried, lives } = position;
        if lives == 0 {
            return Some(family.iter().map(|&word| self.words.weights[word as usize]).sum());
        } else if family.len() <= lives {
            // Each miss rules out at least one word.
            return Some(0);
        }
        let reach = if reach.depth == 0 { Reach { depth: 0, width: 1 } } else { reach };
        let key = (family.to_vec(), lives, reach);
        if let Some(&lost) = self.known.get(&key) {
            return Some(lost);
        }
        let tallies = self.words.tally(family, tried);
        let best = match tallies.first() {
            None => 0,
            // A letter that every word has is free, so there is nothing to choose.
            Some(sure) if sure.count == family.len() => {
                self.after(position, sure.letter, reach, u64::MAX)?
            }
            Some(_) => {
                let deeper = reach.after_move();
                let mut best = u64::MAX;
                for tally in tallies.iter().take(reach.width) {
                    best = best.min(self.after(position, tally.letter, deeper, best)?);
                    if best == 0 {
                        break;
                    }
                }
                best
            }
        };
        self.known.insert(key, best);
        Some(best)
    }
}
