//! The clues for children, as they stand in `data/children` and as a list borrows them.

use std::collections::HashSet;

use blanks::words::{Lender, Mark, Term};

use crate::common::{Sandbox, assert_has};

fn lines() -> Vec<(String, String)> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data/children")).unwrap();
    let texts = folder.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap());
    let pair = |line: &str| line.split_once('|').map(|(word, clue)| (word.into(), clue.into()));
    texts
        .flat_map(|text| text.lines().map(|line| pair(line).unwrap()).collect::<Vec<_>>())
        .collect()
}

#[test]
fn every_clue_is_short_and_clean_and_keeps_its_answer_hidden() {
    let mut seen = HashSet::new();
    for (word, clue) in lines() {
        let small = word.to_lowercase();
        let text = clue.to_lowercase();
        let mut words = text.split(|c: char| !c.is_alphabetic()).chain([&*small]);
        assert!(seen.insert(word.clone()), "{word} is there twice");
        assert!(clue.is_ascii() && (3..=70).contains(&clue.len()), "{word}");
        assert!(!clue.contains('|') && !clue.starts_with(char::is_lowercase), "{word}");
        assert!(small.len() < 4 || !text.contains(&small), "{word} is in its clue");
        assert!(words.all(|word| Mark::of(word) != Some(Mark::Offensive)), "{word}");
    }
    assert!(seen.len() > 20_000);
}

#[test]
fn every_word_borrows_its_own_clue_unless_it_has_an_exact_one() {
    let exact = include_str!("../../data/exact-clues.txt");
    let lender = Lender::new(&[Term::new("cat", None)], None);
    for (word, clue) in lines() {
        let lent = lender.clue(&word).unwrap();
        assert!(lent == clue || exact.contains(&format!("\n{word}|{lent}")), "{word}");
    }
}

#[test]
fn a_spelling_list_gets_clues_that_a_child_can_read() {
    let sandbox = Sandbox::with("list.txt", "humming\nplough\nstarling\ncaught\nhat\n");
    assert_has(&sandbox.run("make list.txt --islands").ok(), &["lips", "soil", "head"]);
    let lender = Lender::new(&[Term::new("hat", None)], None);
    assert!(lender.clues("hat").contains(&"Fedora or beret"));
}

#[test]
fn a_borrowed_clue_has_the_sense_that_the_rest_of_the_list_suggests() {
    let clue = |words: &str| {
        let list: Vec<Term> = words.split(' ').map(|word| Term::new(word, None)).collect();
        let lender = Lender::with_theme(&list, None);
        let clue = lender.clue(&list[0].answer).unwrap();
        assert_eq!(lender.clues(&list[0].answer)[0], clue);
        clue
    };
    assert_has(clue("crane lion tiger zebra"), &["bird"]);
    assert_has(clue("crane digger cement brick"), &["machine"]);
    assert_has(clue("crane owl swan because their friend would people"), &["machine"]);
    assert_has(clue("MERCURY PLANETS STARS COMET"), &["Planet"]);
    assert_has(clue("bat goal tennis referee"), &["ball"]);
    assert_has(clue("bat fox mole badger"), &["flies"]);
    assert_eq!(clue("cat fox mole badger"), "Pet that purrs");
    let sandbox = Sandbox::with("list.txt", "earth\nrocket\ncrater\nstar\n");
    assert_has(&sandbox.run("make list.txt").ok(), &["The planet we live on", "on the moon"]);
}

#[test]
fn every_sense_is_of_a_category_and_keeps_its_answer_hidden() {
    for line in include_str!("../../data/senses.txt").lines() {
        let [category, word, clue] = line.split('|').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        assert!(blanks::words::bank::categories().contains(&category), "{line}");
        assert!(!clue.to_lowercase().contains(&word.to_lowercase()), "{line}");
    }
}
