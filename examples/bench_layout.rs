//! Shows how a layout's crossings grow with the work done, on one thread.
//!
//! `cargo run --release --example bench_layout LIST...`

use std::time::Instant;

use blanks::construct::layout::{Options, Packer};
use blanks::words::{Expect, Lesson};

const SEEDS: u64 = 9;
const STEPS: [usize; 6] = [1, 3, 10, 30, 60, 100];

fn median(mut values: Vec<usize>) -> usize {
    values.sort_unstable();
    values[values.len() / 2]
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for path in std::env::args().skip(1) {
        let terms = Lesson::read(&std::fs::read(&path)?, Expect::Clues)?.terms;
        // For each of the steps: milliseconds, words placed and crossings, by seed.
        let mut figures = STEPS.map(|_| [Vec::new(), Vec::new(), Vec::new()]);
        for seed in 0..SEEDS {
            let mut options = Options::default();
            options.seed = seed;
            let start = Instant::now();
            let mut packer = Packer::new(&terms, &options)?;
            for step in 1..=100 {
                packer.step();
                let Some(at) = STEPS.iter().position(|&shown| shown == step) else { continue };
                let puzzle = packer.best()?.puzzle.ok_or("no word was placed")?;
                let crossings =
                    puzzle.grid().open().filter(|&pos| puzzle.entries_at(pos).len() == 2);
                let now = [
                    start.elapsed().as_millis() as usize,
                    puzzle.entries().len(),
                    crossings.count(),
                ];
                for (list, figure) in figures[at].iter_mut().zip(now) {
                    list.push(figure);
                }
            }
        }
        println!("{path}");
        for (step, lists) in STEPS.into_iter().zip(figures) {
            let [time, words, crossings] = lists.map(median);
            println!("{step:>4}% of the work, {time:>4} ms: {words} words, {crossings} crossings");
        }
    }
    Ok(())
}
