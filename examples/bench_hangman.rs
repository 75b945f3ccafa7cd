//! Measures Hangman: `cargo run --release --example bench_hangman WORDS`.
//!
//! The guesser plays every word of a list, losing on the sixth miss, beside the rule of playing
//! the commonest letter. Then come its time for a move, and the misses at each level.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use blanks::hangman::{Board, Level, State, advise, expected_misses, weight};
use blanks::words::{WordList, bank};

type Player = fn(&Board, &[&str]) -> char;

fn looking_ahead(board: &Board, words: &[&str]) -> char {
    advise(board, words.iter().map(|&word| (word, 1))).letters[0].0
}

fn commonest(board: &Board, words: &[&str]) -> char {
    let untried = ('a'..='z').rev().filter(|&c| !board.shows(c) && !board.missed().contains(&c));
    untried.max_by_key(|&c| words.iter().filter(|word| word.contains(c)).count()).unwrap_or('a')
}

/// Games on words that look alike so far go alike, so each position is played only once.
fn wins(player: Player, board: &Board, words: &[&str]) -> usize {
    match board.state() {
        State::Won => return words.len(),
        State::Lost => return 0,
        State::Playing => {}
    }
    let letter = player(board, words);
    let mut families: BTreeMap<Vec<usize>, Vec<&str>> = BTreeMap::new();
    for word in words {
        families
            .entry(word.match_indices(letter).map(|(at, _)| at).collect())
            .or_default()
            .push(word);
    }
    let play_on = |(places, family): (Vec<usize>, Vec<&str>)| {
        let mut board = board.clone();
        board.answer(letter, &places).expect("the answer is true");
        wins(player, &board, &family)
    };
    families.into_iter().map(play_on).sum()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::fs::read_to_string(std::env::args().nth(1).ok_or("give a list of words")?)?;
    compare_players(&text)?;
    time_opening_moves()?;
    compare_levels();
    Ok(())
}

fn compare_players(text: &str) -> Result<(), blanks::Error> {
    let mut by_length: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
    for word in text.lines() {
        by_length.entry(word.len()).or_default().push(word);
    }
    for (name, player) in [("commonest letter", commonest as Player), ("blanks", looking_ahead)] {
        let mut won = BTreeMap::new();
        for (&length, words) in &by_length {
            won.insert(length, wins(player, &Board::parse(&"_".repeat(length), "", 6)?, words));
        }
        let share = 100.0 * won.values().sum::<usize>() as f64 / text.lines().count() as f64;
        println!("{name}: {share:.2}% of all, {} four-letter words", won.get(&4).unwrap_or(&0));
    }
    Ok(())
}

fn time_opening_moves() -> Result<(), blanks::Error> {
    let dictionary = WordList::builtin_clean();
    let mut slowest = Duration::ZERO;
    for length in 2..=15 {
        for (missed, allowed) in [("", 10), ("", 6), ("", 2), ("e", 6), ("ae", 10), ("aeio", 10)] {
            let board = Board::parse(&"_".repeat(length), missed, allowed)?;
            let start = Instant::now();
            advise(&board, dictionary.iter().map(|word| (word.text(), weight(word.score()))));
            slowest = slowest.max(start.elapsed());
        }
    }
    println!("slowest opening move on the built-in list: {slowest:.0?}");
    Ok(())
}

fn compare_levels() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let terms = level.select(bank::everyday());
        let mean = f64::from(expected_misses(&terms).iter().sum::<u32>()) / terms.len() as f64;
        println!("{level:?}: {} words, {mean:.1} misses on average", terms.len());
    }
}
