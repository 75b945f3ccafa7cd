//! The searches that the editor runs.

use std::sync::Arc;

use super::advisor::{Advice, Advisor, Room, Verdict};
use super::refill::Refill;
use super::{Change, Document};
use crate::construct::fill::{Marks, Options, fill, read_grid, write_grid};
use crate::construct::grid::{self, Designer};
use crate::construct::lint::{self, Rule, Style};
use crate::construct::{Size, generate};
use crate::puzzle::{Draft, Grid, Pos, Puzzle};
use crate::words::WordList;

#[test]
fn british_blocks_round_a_hidden_message_are_a_lattice() {
    let text = ".N.I.N.A.\n".to_owned() + &".........\n".repeat(8);
    let document = Document::new(&read_grid(text.as_bytes()).unwrap()).unwrap();
    let (words, mut options) = (WordList::builtin_classroom(), grid::Options::new(9, 9));
    let british = lint::Options { style: Style::British, ..lint::Options::default() };
    for is_lattice in [true, false] {
        options.lattice = is_lattice;
        let mut designer = Designer::around(document.puzzle().grid(), &words, &options).unwrap();
        while !designer.step() {}
        let puzzle = &designer.best()[0].puzzle;
        assert_eq!(write_grid(puzzle, Marks::Hidden).starts_with("#N#I#N#A#"), is_lattice);
        let problems = lint::lint(puzzle, &words, &british).problems;
        assert_eq!(problems.iter().any(|problem| problem.rule == Rule::Lattice), !is_lattice);
    }
}

fn advice(grid: &str, words: &str) -> Advice {
    let puzzle = Arc::new(read_grid(grid.as_bytes()).unwrap());
    let words = WordList::read(words.replace(' ', "\n").as_bytes()).unwrap();
    let mut advisor = Advisor::new(puzzle, &words, &Options::default());
    advisor.focus(Some(0), 10);
    while !advisor.step() {}
    advisor.advice().clone()
}

#[test]
fn advice_confirms_words_and_drops_those_that_lead_nowhere() {
    let listed = |advice: &Advice| {
        Vec::from_iter(advice.words.iter().map(|offer| (offer.word.clone(), offer.is_confirmed)))
    };
    // CAB's only crossing is the word that the last row needs.
    let open = advice("c..\n##.\n##.\n###\nb..\n", "cab;90 cat;50 cox;70 bee toe");
    assert_eq!((listed(&open), &open.verdict), (vec![("CAT".into(), true)], &Verdict::Yes));
    assert_eq!(open.squares[&Pos::new(0, 1)], Room::Forced("A".into()));
    assert_eq!(advice("c.t\n", "cat cot cut").squares[&Pos::new(0, 1)], Room::Tight(3));

    let dead = advice("c..\n###\nzz.\n", "cat");
    assert_eq!(
        (&dead.verdict, &dead.squares[&Pos::new(2, 0)]),
        (&Verdict::No("no word is left for 2 Across".into()), &Room::Dead)
    );
    assert_eq!(listed(&dead), [("CAT".into(), false)]);
    let full = advice("cat\n##o\n##p\n", "cat;40 cot;60 can;70 top");
    assert_eq!(
        (listed(&full), full.verdict),
        (vec![("COT".into(), true), ("CAT".into(), true)], Verdict::Full)
    );
}

fn finish(mut refill: Refill) -> Grid {
    while !refill.step() {}
    refill.finish().unwrap()
}

fn answers(grid: &Grid) -> Vec<String> {
    let puzzle = Puzzle::new(Draft::numbered(grid.clone())).unwrap();
    (0..puzzle.entries().len()).map(|id| puzzle.answer(id).unwrap()).collect()
}

#[test]
fn a_ban_changes_little_and_a_region_changes_only_itself() {
    let (words, options) = (WordList::builtin_classroom(), Options::default());
    let pattern = write_grid(&generate(Size::Full, 1), Marks::Hidden);
    let pattern = pattern.replace(char::is_alphabetic, ".");
    let mut document = Document::new(
        &fill(&read_grid(pattern.as_bytes()).unwrap(), &words, &options, |_| true).unwrap().puzzle,
    )
    .unwrap();
    document.apply(Change::Lock).unwrap();
    let (puzzle, mut changes) = (document.puzzle(), Vec::new());
    let (grid, before) = (puzzle.grid(), answers(puzzle.grid()));
    for id in (20..puzzle.entries().len()).step_by(5) {
        let (banned, cells) = (puzzle.answer(id).unwrap(), &puzzle.entries()[id].cells);
        let after =
            answers(&finish(Refill::around(grid, cells, &words.without([&banned]), &options)));
        assert!(
            after[0] == before[0]
                && !after.contains(&banned)
                && after.iter().all(|word| words.get(word).is_some())
        );
        changes.push(after.iter().zip(&before).filter(|(a, b)| a != b).count());
    }
    changes.sort_unstable();
    assert!(changes[changes.len() / 2] <= 5, "{changes:?}");

    let region: Vec<Pos> = grid.open().filter(|pos| pos.row > 9 && pos.col > 7).collect();
    let first = finish(Refill::region(grid, &region, &words, &options, &[]));
    let second =
        finish(Refill::region(grid, &region, &words, &options, std::slice::from_ref(&first)));
    for word in [&first, &second].into_iter().flat_map(answers) {
        assert!(words.get(&word).unwrap().score() >= words.weak_below(), "{word}");
    }
    assert!(first != *grid && second != first && second != *grid);
    assert!(grid.open().all(|pos| region.contains(&pos) || first[pos] == grid[pos]));
}
