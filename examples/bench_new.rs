//! Measures the generator: `cargo run --release --example bench_new [SEEDS]`.
//!
//! It also lists those of the 500 most used answers that have fewer than three clues.

use std::collections::{HashMap, HashSet};
use std::time::Instant;

use blanks::construct::{Size, generate};
use blanks::words::bank;

/// The answers with their counts, the most used first.
fn tally(puzzles: &[Vec<String>]) -> Vec<(&String, usize)> {
    let mut counts: HashMap<&String, usize> = HashMap::new();
    for answer in puzzles.iter().flatten() {
        *counts.entry(answer).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(answer, count)| (std::cmp::Reverse(count), answer));
    counts
}

fn main() {
    let seeds: u64 = std::env::args().nth(1).and_then(|text| text.parse().ok()).unwrap_or(1000);
    let mut all = Vec::new();
    for size in [Size::Mini, Size::Midi, Size::Quick, Size::Full] {
        let mut times = Vec::new();
        let mut patterns = HashSet::new();
        let mut puzzles = Vec::new();
        for seed in 0..seeds {
            let start = Instant::now();
            let puzzle = generate(size, seed);
            times.push(start.elapsed());
            patterns.insert(puzzle.grid().open().collect::<Vec<_>>());
            puzzles.push((0..puzzle.entries().len()).filter_map(|id| puzzle.answer(id)).collect());
        }
        times.sort();
        let most: Vec<usize> = puzzles.chunks(100).map(|hundred| tally(hundred)[0].1).collect();
        let median = times[times.len() / 2];
        let slowest = times[times.len() - 1];
        println!(
            "{size:?}: median {median:.1?}, slowest {slowest:.1?}, {} patterns",
            patterns.len()
        );
        println!("  most puzzles with one answer, in each hundred: {most:?}");
        all.extend(puzzles);
    }
    let top = tally(&all).into_iter().take(500).map(|(answer, _)| answer.to_lowercase());
    let lacking: Vec<String> = top.filter(|answer| bank::clues(answer).len() < 3).collect();
    println!("{} of the top 500 have under three clues: {}", lacking.len(), lacking.join(" "));
}
