use blanks::construct::layout::{Options, Packer, lay_out};
use blanks::words::Term;
use proptest::prelude::*;

use crate::common::*;

pub const LIST: &str = "Nature walk\n\nword,clue\nriver,Flows to the sea\nforest,Many trees\nice cream,Cold treat\nforget-me-not,Blue flower\notter,Playful swimmer\nstone,Small rock\n";

fn sorted(mut words: Vec<String>) -> Vec<String> {
    words.sort();
    words
}

#[test]
fn every_word_is_in_one_connected_numbered_grid() {
    let sandbox = Sandbox::with("list.csv", LIST);
    sandbox.run("make list.csv -o a.ipuz --seed 4").ok();
    sandbox.run("make list.csv -o b.ipuz --seed 4").ok();
    assert_eq!(sandbox.read("a.ipuz"), sandbox.read("b.ipuz"));
    let puzzle = sandbox.puzzle("a.ipuz");
    assert_eq!(
        sorted(words_in(&rows(&puzzle))),
        ["FOREST", "FORGETMENOT", "ICECREAM", "OTTER", "RIVER", "STONE"]
    );
    assert!(is_connected(&rows(&puzzle)) && puzzle.meta().title == "Nature walk");
    assert_has(
        &entries(&puzzle).join("\n"),
        &["ICECREAM Cold treat (3,5)", "FORGETMENOT Blue flower (6-2-3)"],
    );
    assert_has(
        &sandbox.run(&format!("make list.csv --title Mine {HURRY}")).ok(),
        &["Mine\n", "Across\n", ". Small rock"],
    );
}

#[test]
fn other_alphabets_have_one_letter_a_cell() {
    for (words, expected) in [
        ("nin\u{303}o montaña señor", "MONTAÑA NIÑO SEÑOR"),
        ("straße größe bär", "BÄR GRÖẞE STRAẞE"),
        ("кошка чайка ёжик", "ЁЖИК КОШКА ЧАЙКА"),
        ("γάτα ήλιος θάλασσα", "ΓΑΤΑ ΗΛΙΟΣ ΘΑΛΑΣΣΑ"),
    ] {
        let sandbox = Sandbox::with(
            "l",
            words.split(' ').map(|word| format!("{word};A clue\n")).collect::<String>(),
        );
        for out in ["o.puz", "o.xd"] {
            sandbox.run(&format!("make l -o {out}")).ok();
            assert_eq!(sorted(words_in(&rows(&sandbox.puzzle(out)))).join(" "), expected);
        }
    }
}

#[test]
fn no_word_is_dropped_silently() {
    let sandbox = Sandbox::with("l", "tree,x\nrest,x\nmom,x\nstreetcar,x\n");
    sandbox.run("make l -o o.xd --max-size 6x6").fails(
        1,
        &["line 3: 'mom' shares no letter", "line 4: 'streetcar' has 9 letters", "--partial"],
    );
    assert!(!sandbox.path("o.xd").exists());
    sandbox.run("make l -o o.xd --max-size 6x6 --partial").fails(0, &["'mom'"]);
    assert_eq!(sandbox.puzzle("o.xd").entries().len(), 2);
    Sandbox::with("l", "ab,x\nac,x\nad,x\n").run("make l").fails(1, &["no free letter"]);
    sandbox.run("make l --max-size 2x2 --partial").fails(1, &["no word could be placed"]);
}

#[test]
fn partial_is_suggested_only_if_it_would_leave_something() {
    let sums = "3 x 4 = 12\n2 x 3 = 6\n4 x 6 = 24\n";
    for (list, flags, helps) in [
        (sums, "--kind scramble", false),
        (sums, "--kind match,scramble", true),
        ("word,clue\n12,Dozen\nI,Myself\n", "--kind scramble", false),
        ("word,clue\n12,Dozen\notter,Swimmer\n", "--kind scramble", true),
        ("word,clue\nheron,Wader\n,Diver\nhorse,Mount\n", "--max-size 3x3", false),
        ("word,clue\nheron,Wader\n,Diver\nhorse,Mount\n", "--max-size 9x9", true),
        ("zyxxa\nzyxxb\n", "--kind crossword", false),
    ] {
        let sandbox = Sandbox::with("l", list);
        let run = sandbox.run(&format!("make l {flags}"));
        assert!(run.code != 0 && run.err.contains("--partial") == helps, "{run:?}");
        assert_eq!(sandbox.run(&format!("make l {flags} --partial")).code == 0, helps, "{list}");
        let check = sandbox.run(&format!("make l {flags} --check"));
        assert!(helps || !check.err.contains("--partial"), "{check:?}");
    }
}

#[test]
fn duplicates_and_missing_clues_name_their_lines() {
    Sandbox::with("l", "cat,x\nact,x\n\nCAT,y\n")
        .run("make l")
        .fails(2, &["line 4", "duplicate", "line 1"]);
    Sandbox::with("l", "cat,x\nzqxat,\n")
        .run("make l")
        .fails(2, &["line 2", "'zqxat' has no clue"]);
    Sandbox::with("l", "hen,x\nhoney\n").run("make l").fails(0, &["clue bank", "honey (line 2)"]);
}

#[test]
fn a_layout_wider_than_one_band_of_bits_is_sound() {
    let long = |step: usize| {
        (0..70).map(|at| char::from(b'a' + (at * step % 7) as u8)).collect::<String>()
    };
    let terms: Vec<Term> = (1..=6).map(|step| Term::new(&long(step), None)).collect();
    let puzzle = lay_out(&terms, &Options::default(), |_| {}).unwrap().puzzle.unwrap();
    assert_eq!(
        sorted(words_in(&rows(&puzzle))),
        sorted(terms.iter().map(|term| term.answer.to_uppercase()).collect())
    );
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn layouts_hold_just_their_words(words in prop::collection::btree_set("[A-E]{2,6}", 1..9), width in 6..9_usize, height in 2..9_usize) {
        let terms: Vec<Term> = words.iter().map(|word| Term::new(word, None)).collect();
        let mut options = Options::default();
        options.max_size = Some((width, height));
        let layout = lay_out(&terms, &options, |_| {})?;
        let grid = rows(layout.puzzle.as_ref().unwrap());
        // If two words can cross within the frame, two are placed.
        let pairs = words.iter().flat_map(|a| words.iter().map(move |b| (a, b)));
        let mut pairs = pairs.filter(|(a, b)| a != b && a.len() <= width && b.len() <= height);
        let can_cross = pairs.any(|(a, b)| a.contains(|letter| b.contains(letter)));
        prop_assert_eq!(words_in(&grid).len() >= 2, can_cross);
        let left_out = (0..terms.len()).filter(|at| !layout.term_of_entry.contains(&Some(*at)));
        prop_assert_eq!(left_out.clone().count(), layout.left_out.len());
        let left_out = left_out.map(|at| terms[at].answer.clone());
        prop_assert_eq!(sorted(words_in(&grid).into_iter().chain(left_out).collect()), Vec::from_iter(words));
        prop_assert!(is_connected(&grid) && grid.len() <= height && grid[0].len() <= width);
    }
}

#[test]
fn every_word_that_has_room_is_placed() {
    let words = blanks::play::HangmanRules::default().words(None).unwrap();
    for seed in 0..4 {
        let terms: Vec<Term> = words.iter().skip(seed).step_by(401).take(12).cloned().collect();
        let mut packer = Packer::new(&terms, &Options::default()).unwrap();
        // Once every word is placed the search only packs them closer, so one list goes to the end.
        while !packer.step() && (seed == 0 || !packer.best().unwrap().left_out.is_empty()) {}
        let grid = rows(&packer.best().unwrap().puzzle.unwrap());
        assert!(words_in(&grid).len() == 12 && is_connected(&grid));
    }
}
