//! Choosing the next letter.

use std::collections::BTreeMap;

use super::board::{Board, spell};
use super::search::{LETTERS, Reach, Search, Tally, Words};
use crate::text::base_letter;
use crate::words::letters::{Alphabet, BY_FREQUENCY};

/// Words visited in one move. More wins slightly more games and takes longer in proportion.
const BUDGET: usize = 1_200_000;
/// Ever further looks, the last exact. The furthest that the budget allows decides.
const REACHES: [Reach; 6] = [
    Reach { depth: 0, width: 6 },
    Reach { depth: 1, width: 6 },
    Reach { depth: 2, width: 6 },
    Reach { depth: 4, width: 6 },
    Reach { depth: 8, width: 8 },
    Reach { depth: 1, width: LETTERS },
];

/// Which letters to try.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// Untried letters, the best first, each with the number of fitting words that have it.
    pub letters: Vec<(char, usize)>,
    /// The number of words that fit the board. With none, the letters come from statistics.
    pub fitting: usize,
}

/// How much likelier a person is to think of a word, given its score in a word list.
pub fn weight(score: u32) -> u64 {
    // Each eight points double it: the commonest built-in words outweigh the rarest 500 times.
    1 << (score.min(100) / 8)
}

/// Numbers for the letters of the words in a search.
pub(super) fn alphabet() -> Alphabet<char> {
    Alphabet::new('a'..='z', LETTERS)
}

/// A letter's number. Those of a-z are known without a search.
pub(super) fn number(alphabet: &mut Alphabet<char>, letter: char) -> u8 {
    if letter.is_ascii_lowercase() { letter as u8 - b'a' } else { alphabet.number(letter) as u8 }
}

/// Puts a word's letters in `letters`, in lower case and without accents.
pub(super) fn plain_letters(word: &str, letters: &mut Vec<char>) {
    letters.clear();
    if word.is_ascii() {
        letters.extend(word.chars().map(|c| c.to_ascii_lowercase()));
    } else {
        letters.extend(spell(word).into_iter().map(base_letter));
    }
}

/// The letters that give the best chance of winning with the misses left, if the word is one of
/// `words`, each as likely as its weight.
///
/// ```
/// use blanks::hangman::{Board, advise};
///
/// let board = Board::parse("_a_", "t", 10)?;
/// let advice = advise(&board, [("cat", 1), ("can", 1), ("man", 1)]);
/// assert_eq!((advice.letters[0], advice.fitting), (('n', 2), 2));
/// # Ok::<(), blanks::Error>(())
/// ```
pub fn advise<'a, I>(board: &Board, words: I) -> Advice
where
    I: IntoIterator<Item = (&'a str, u64)>,
    I::IntoIter: Clone,
{
    let words = words.into_iter();
    let shown: Vec<Option<char>> = board.shown.iter().map(|c| c.map(base_letter)).collect();
    let tried: Vec<char> = shown.iter().flatten().chain(&board.missed).copied().collect();
    let (mut alphabet, mut fitting) = (alphabet(), Words::default());
    let (mut letters, mut codes) = (Vec::new(), Vec::new());
    for (word, weight) in words.clone().filter(|(w, _)| w.len() == shown.len() || !w.is_ascii()) {
        plain_letters(word, &mut letters);
        let fits = |(c, shown): (&char, &Option<char>)| {
            shown.map_or(c.is_alphabetic() && !tried.contains(c), |shown| shown == *c)
        };
        if letters.len() == shown.len() && letters.iter().zip(&shown).all(fits) {
            let hidden = letters.iter().zip(&shown).filter(|(_, shown)| shown.is_none());
            codes.clear();
            codes.extend(hidden.map(|(&c, _)| number(&mut alphabet, c)));
            fitting.push(&codes, weight.clamp(1, u32::MAX.into()));
        }
    }
    let count = fitting.all().len();
    let letters = if count == 0 {
        by_statistics(&shown, &tried, words.map(|(word, _)| word))
    } else {
        let lives = board.allowed().saturating_sub(board.misses()).max(1);
        let named = |tally: Tally| (alphabet.letters()[usize::from(tally.letter)], tally.count);
        rank(&fitting, lives).into_iter().map(named).collect()
    };
    Advice { letters, fitting: count }
}

fn rank(words: &Words, lives: usize) -> Vec<Tally> {
    let family = words.all();
    let mut tallies = words.tally(&family, 0);
    if tallies.first().is_none_or(|best| best.count == family.len()) {
        return tallies;
    }
    let mut search = Search::new(words, BUDGET);
    for (pass, reach) in REACHES.into_iter().enumerate() {
        let mut losses: Vec<(u64, Tally)> = Vec::new();
        let mut least = u64::MAX;
        for &tally in tallies.iter().take(reach.width + 2) {
            // The first pass values every letter in full, to order the runners-up.
            let bound = if pass == 0 { u64::MAX } else { least };
            let Some(lost) = search.after((&family, 0, lives), tally.letter, reach, bound) else {
                break;
            };
            least = least.min(lost);
            losses.push((if pass == 0 || lost < bound { lost } else { u64::MAX }, tally));
        }
        // Even a pass cut short is of use, since it began with the best letter so far.
        losses.sort_by_key(|&(lost, _)| lost);
        let cut_short = losses.len() < tallies.len().min(reach.width + 2);
        tallies.iter_mut().zip(losses).for_each(|(place, (_, tally))| *place = tally);
        if cut_short || least == 0 {
            break;
        }
    }
    tallies
}

/// Ranks letters by how often the list has them next to the letters that the blanks are next to.
fn by_statistics<'a>(
    shown: &[Option<char>],
    tried: &[char],
    words: impl Iterator<Item = &'a str>,
) -> Vec<(char, usize)> {
    // The last row and column stand for the edge of a word.
    const EDGE: usize = LETTERS;
    let mut pairs = vec![[0.1_f64; LETTERS + 1]; LETTERS + 1];
    let (mut alphabet, mut letters) = (alphabet(), Vec::new());
    let mut code =
        |c: char| if c.is_alphabetic() { usize::from(number(&mut alphabet, c)) } else { EDGE };
    for word in words {
        plain_letters(word, &mut letters);
        let mut last = EDGE;
        for next in letters.iter().map(|&c| code(c)).chain([EDGE]) {
            pairs[last][next] += 1.0;
            last = next;
        }
    }
    let places = shown.iter().map(|c| c.map(&mut code));
    let places: Vec<Option<usize>> =
        [Some(EDGE)].into_iter().chain(places).chain([Some(EDGE)]).collect();
    let open: Vec<(usize, char)> = alphabet
        .letters()
        .iter()
        .copied()
        .enumerate()
        .filter(|(_, c)| !tried.contains(c))
        .collect();
    let mut absent: BTreeMap<char, f64> = open.iter().map(|&(_, c)| (c, 1.0)).collect();
    for around in places.windows(3).filter(|around| around[1].is_none()) {
        let odds = |c: usize| {
            let total: f64 = pairs[c].iter().sum();
            around[0].map_or(total, |left| pairs[left][c])
                * around[2].map_or(1.0, |right| pairs[c][right] / total)
        };
        let sum: f64 = open.iter().map(|&(c, _)| odds(c)).sum();
        for &(c, letter) in &open {
            absent.entry(letter).and_modify(|chance| *chance *= 1.0 - odds(c) / sum);
        }
    }
    let mut ranked: Vec<(char, f64)> = absent.into_iter().collect();
    ranked.sort_by(|a, b| {
        a.1.total_cmp(&b.1).then(BY_FREQUENCY.find(a.0).cmp(&BY_FREQUENCY.find(b.0)))
    });
    ranked.into_iter().map(|(letter, _)| (letter, 0)).collect()
}
