//! Fill-ins, islands, versions and pictures.

use std::collections::BTreeSet;

use blanks::construct::sheet::{Kind, Maker, Order};
use blanks::puzzle::{Pos, Puzzle};
use blanks::words::Term;
use proptest::prelude::*;

use crate::common::*;
use crate::make::LIST;
use crate::png::Ink;
use crate::print::{assert_tidy, pages, text};

pub fn terms<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> Vec<Term> {
    words.into_iter().map(|word| Term::new(word.as_ref(), None)).collect()
}

/// The full grids that putting each word into one entry can give.
fn solutions(
    puzzle: &Puzzle,
    entry: usize,
    words: &[String],
    grid: &[Option<char>],
    found: &mut BTreeSet<Vec<Option<char>>>,
) {
    let Some(cells) = puzzle.entries().get(entry).map(|entry| &entry.cells) else {
        found.insert(grid.into());
        return;
    };
    for (at, word) in words.iter().enumerate().filter(|(_, word)| word.len() == cells.len()) {
        let (mut next, rest) = (grid.to_vec(), [&words[..at], &words[at + 1..]].concat());
        let write = |(pos, letter): (&Pos, char)| {
            *next[pos.row * puzzle.grid().width() + pos.col].get_or_insert(letter) == letter
        };
        if cells.iter().zip(word.chars()).all(write) {
            solutions(puzzle, entry + 1, &rest, &next, found);
        }
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn islands_place_all_and_a_fill_in_has_one_solution(words in prop::collection::btree_set("[A-L]{3,4}", 2..9)) {
        let mut order = Order::default();
        order.kind = Kind::FillIn;
        order.layout.islands = true;
        let puzzle = Maker::make(&terms(&words), order)?.sheets[0].puzzle().unwrap().clone();
        let mut placed = words_in(&rows(&puzzle));
        placed.sort();
        prop_assert_eq!(&placed, &Vec::from_iter(words));
        let given = |pos: Pos| puzzle.grid()[pos].given.as_ref()?.chars().next();
        let (start, mut found) = (puzzle.grid().positions().map(given).collect::<Vec<_>>(), BTreeSet::new());
        solutions(&puzzle, 0, &placed, &start, &mut found);
        prop_assert!(found.len() == 1 && start.iter().flatten().count() < 2 * placed.len());
    }
}

#[test]
fn numbers_are_answers_and_may_repeat() {
    let sandbox =
        Sandbox::with("l", "Answer;Clue\n36;6 x 6\n36;4 x 9\n1,360;Lots\n3.6;Tenths\n7;A week\n");
    sandbox.run("make l").fails(1, &["line 6", "--islands"]);
    sandbox.run("make l --islands --starters 2 -o o.ipuz").ok();
    let puzzle = sandbox.puzzle("o.ipuz");
    let mut answers: Vec<String> = (0..5).map(|id| puzzle.answer(id).unwrap()).collect();
    answers.sort();
    assert_eq!(answers, ["1360", "3.6", "36", "36", "7"]);
    assert_eq!(puzzle.grid().open().filter(|&pos| puzzle.grid()[pos].given.is_some()).count(), 2);
}

#[test]
fn a_list_without_clues_is_told_the_way_on() {
    let sandbox = Sandbox::with("l", "zorbing\nblorz\nC☺ing\n");
    sandbox.run("make l").fails(2, &["--kind search", "--kind fill-in"]);
    let run = sandbox.run("make l --kind fill-in");
    assert_has(&run.err, &["'C☺ing' is 'CING'"]);
    assert_has(&run.ok(), &["5 letters: blorz"]);
}

#[test]
fn versions_differ_and_are_labelled_on_sheet_and_key() {
    let sandbox = Sandbox::with("l", LIST);
    let different_sheets = |flags: &str| {
        let preview = sandbox.run(&format!("make l {flags}")).ok();
        let sheets = preview.split("Version ").skip(1);
        let sheets: Vec<&str> = sheets.map(|sheet| sheet[1..].trim()).collect();
        assert_eq!(BTreeSet::from_iter(&sheets).len(), sheets.len(), "{preview}");
        sheets.len()
    };
    for kind in ["crossword", "fill-in", "search"] {
        let flags = format!("--kind {kind} --versions 3 {HURRY}");
        assert_eq!(different_sheets(&flags), 3);
        sandbox
            .run(&format!("make l {flags} -o s.pdf --answers-to k.pdf --instructions Ink --force"))
            .ok();
        for (name, has) in [("s.pdf", "Ink"), ("k.pdf", "Answer key")] {
            let pages = pages(&sandbox, name);
            assert_eq!(pages.len(), 3);
            assert_tidy(&pages, (595.3, 841.9));
            pages
                .iter()
                .zip(["Version A", "Version B", "Version C"])
                .for_each(|(page, label)| assert_has(&text(page), &[label, has]));
        }
    }
    // Full searches often end at the same grid, so these are not hurried.
    assert_eq!(different_sheets("--versions 12"), 12);
    sandbox.run("make l --versions 2 -o o.png").fails(2, &["only a PDF"]);
    sandbox.run("make l -o same.pdf --answers-to ./same.pdf").fails(2, &["of its own"]);
}

#[test]
fn a_worksheet_uses_its_one_page_even_in_large_print() {
    let sandbox = Sandbox::with("l", LIST);
    for (flags, least_number) in [("", 9.0), ("--large", 13.0)] {
        sandbox.run(&format!("make l -o o.pdf --word-bank --force {flags} {HURRY}")).ok();
        let pages = pages(&sandbox, "o.pdf");
        assert!(pages.len() == 1 && pages[0].iter().any(|(_, place)| place[3] > 720.0));
        assert!(pages[0].iter().all(|(_, place)| place[3] - place[1] > least_number));
    }
}

#[test]
fn a_grid_is_a_picture_wherever_it_can_be_a_pdf() {
    let sandbox = Sandbox::with("p", "owl a0 a Hooter\n");
    sandbox.write("l", LIST.replace("Nature walk", "Week 1 <b>&"));
    for command in ["print p -o", "convert p", &format!("make l {HURRY} -o"), "new --seed 1 -o"] {
        sandbox.run(&format!("{command} o.png --answers-to k.png --force")).ok();
        sandbox.run(&format!("{command} o.svg --answers-to k.svg --force")).ok();
        let letters = |name: &str| {
            let svg = String::from_utf8(sandbox.read(name)).unwrap();
            let document = roxmltree::Document::parse(&svg).unwrap();
            let texts = document.descendants().filter(|node| node.has_tag_name("text"));
            texts.filter(|node| node.text().unwrap().contains(char::is_alphabetic)).count()
        };
        assert!(letters("o.svg") == 0 && letters("k.svg") >= 3);
        let [empty, key] = ["o.png", "k.png"].map(|name| Ink::of(&sandbox.read(name)).share());
        assert!(0.0 < empty && empty < key && key < 0.5, "{command}: {empty} {key}");
    }
}
