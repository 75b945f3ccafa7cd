//! Checks that need to see inside the search.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::board::Board;
use super::foothold::Foothold;
use super::problem::Problem;
use super::rules::{Roots, Rules};
use super::search::{PATIENCE, Search, SearchStatus};
use super::state::State;
use super::sweep::Sweep;
use super::*;
use crate::construct::isa::Isa;

/// Both levels must give the same known fills, so that a machine with only one still checks it.
#[test]
fn every_instruction_set_gives_the_known_fills() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let text: String = [(3, 900), (5, 9000), (10, 700)]
        .into_iter()
        .flat_map(|(length, count)| made_up(&mut random, length, count, 10))
        .flat_map(|word| [word, "\n".into()])
        .collect();
    let words = WordList::read(text.as_bytes()).unwrap();
    for (rows, known) in [
        (".....\n".repeat(5), "FFHFH CIJGG HHBHA"),
        ("..........\n".repeat(3), "DCCEBBDBBJ IHIEADJAJG GEEAEDBBEG"),
    ] {
        let grid = read_grid(rows.as_bytes()).unwrap();
        for isa in [Isa::PORTABLE, Isa::best()] {
            let filled =
                fill(&grid, &words, &Options { isa, ..Options::default() }, |_| true).unwrap();
            let across: Vec<&str> =
                filled.words[..3].iter().map(|(word, _)| word.as_str()).collect();
            assert_eq!(across.join(" "), known, "{isa:?}");
        }
    }
}

fn made_up(random: &mut ChaCha8Rng, length: usize, count: usize, letters: u8) -> Vec<String> {
    let mut word =
        || (0..length).map(|_| char::from(b'a' + random.random_range(0..letters))).collect();
    (0..count).map(|_| word()).collect()
}

/// Whether rows can be added until all rows and columns are distinct words, by trying every one.
fn completes<'a>(rows: &mut Vec<&'a str>, words: &'a [String], starts: &HashSet<&str>) -> bool {
    let side = words[0].len();
    let columns: Vec<String> =
        (0..side).map(|col| rows.iter().map(|row| &row[col..=col]).collect()).collect();
    if !columns.iter().all(|column| starts.contains(column.as_str())) {
        return false;
    } else if rows.len() == side {
        let all = columns.iter().map(String::as_str).chain(rows.iter().copied());
        return all.collect::<HashSet<_>>().len() == 2 * side;
    }
    let follows = |word: &&String| {
        let mut next = columns.iter().zip(word.chars());
        next.all(|(column, letter)| starts.contains(format!("{column}{letter}").as_str()))
    };
    words.iter().filter(follows).any(|word| {
        rows.push(word);
        let found = completes(rows, words, starts);
        rows.pop();
        found
    })
}

#[test]
fn searches_that_restart_agree_with_brute_force() {
    let grid = read_grid("....\n".repeat(4).as_bytes()).unwrap();
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut restarted = Vec::new();
    for seed in 0..12 {
        let words = made_up(&mut random, 4, 170, 13);
        let starts: HashSet<&str> =
            words.iter().flat_map(|word| (0..=4).map(|end| &word[..end])).collect();
        let exists = completes(&mut Vec::new(), &words, &starts);

        let list = WordList::read(words.join("\n").as_bytes()).unwrap();
        let problem =
            Problem::new(Board::new(&grid, list.coding()).unwrap(), &list, 0, 1, Isa::best());
        let root =
            State::<u32>::new(&problem, Rules::after_given(&problem.board, 7, Roots::Ignore))
                .ok()
                .unwrap();
        let mut search = Search::new(root, Plan::BEST.taste, seed, 0);
        search.foothold = Some(Foothold::none_at(0));
        search.priors_from = 0;
        let verdict = search.run(&problem, u64::MAX);
        assert_eq!(
            verdict,
            if exists { SearchStatus::Filled } else { SearchStatus::Impossible },
            "{seed}"
        );
        if search.patience > PATIENCE {
            restarted.push(exists);
        }
    }
    assert!(restarted.contains(&true) && restarted.contains(&false), "{restarted:?}");
}

#[test]
fn a_sweep_keeps_just_the_words_that_start_a_stack() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let (threes, tens) = (made_up(&mut random, 3, 190, 9), made_up(&mut random, 10, 500, 9));
    let pairs: HashSet<&str> = threes.iter().map(|word| &word[..2]).collect();
    let columns = |rows: &[&String]| -> Vec<String> {
        (0..10).map(|col| rows.iter().map(|row| &row[col..=col]).collect()).collect()
    };
    let is_stack = |rows: [&String; 3]| {
        let is_listed = |col: usize| {
            threes.iter().any(|word| word.bytes().eq(rows.map(|row| row.as_bytes()[col])))
        };
        (0..10).all(is_listed)
            && HashSet::<String>::from_iter(columns(&rows)).len() == 10
            && HashSet::from(rows).len() == 3
    };
    let starts_a_stack = |top: &&String| {
        let mut middles = tens
            .iter()
            .filter(|middle| columns(&[top, middle]).iter().all(|it| pairs.contains(&**it)));
        middles.any(|middle| tens.iter().any(|bottom| is_stack([top, middle, bottom])))
    };
    let expected: HashSet<&[u8]> =
        tens.iter().filter(starts_a_stack).map(|word| word.as_bytes()).collect();

    let list = WordList::read([&threes[..], &tens].concat().join("\n").as_bytes()).unwrap();
    let grid = read_grid("..........\n".repeat(3).as_bytes()).unwrap();
    let problem = Problem::new(Board::new(&grid, list.coding()).unwrap(), &list, 0, 1, Isa::best());
    let root = State::<u32>::new(&problem, Rules::after_given(&problem.board, 99, Roots::Ignore))
        .ok()
        .unwrap();
    let mut sweep = Sweep::new(&problem, &root).unwrap();
    while !sweep.is_done() {
        assert!(sweep.step(&problem, 2).is_ok());
    }
    let mut kept = Vec::new();
    sweep.root.words(&problem, 0, &mut kept);
    let kept: HashSet<&[u8]> =
        kept.iter().map(|&word| problem.lexicon(0).bucket.word(word as usize)).collect();
    assert!(sweep.has_narrowed && expected.len() > 1);
    assert_eq!(kept, expected);
}
