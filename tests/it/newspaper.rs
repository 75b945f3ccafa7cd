//! A person's words in a dense crossword.

use blanks::construct::sheet::{Kind, Maker, Order, Style, reuse_grids};
use blanks::page::Page;
use blanks::puzzle::Puzzle;
use blanks::words::{Term, bank};

use crate::common::*;
use crate::grid::{assert_sound, is_symmetric};

const LIST: &str = "Rosalind - The birthday girl\nOslo - Where you met\nice cream - Your weakness\nRené - Your cat\n";
const CLUES: [(&str, &str); 4] = [
    ("ROSALIND", "The birthday girl"),
    ("OSLO", "Where you met"),
    ("ICECREAM", "Your weakness (3,5)"),
    ("RENE", "Your cat"),
];

fn answers_and_clues(puzzle: &Puzzle) -> Vec<(String, String)> {
    let pair = |id| (puzzle.answer(id).unwrap(), puzzle.entries()[id].full_clue().plain());
    (0..puzzle.entries().len()).map(pair).collect()
}

fn quick_order() -> Order {
    let mut order = Order::default();
    order.kind = Kind::Newspaper;
    order.layout.quick = true;
    order
}

#[test]
fn every_word_is_in_a_sound_grid_and_every_answer_has_its_clue() {
    let sandbox = Sandbox::with("gift.txt", LIST);
    sandbox.run("make gift.txt --kind newspaper --shade -o gift.ipuz").fails(0, &["model-written"]);
    let puzzle = sandbox.puzzle("gift.ipuz");
    let cells = puzzle.grid().cells().len();
    assert!(cells <= 13 * 13 && is_symmetric(&rows(&puzzle)));
    assert_sound(&rows(&puzzle), [cells * 2 / 5 + 5, cells / 5]);
    let mut own_cells = Vec::new();
    for (id, (answer, clue)) in answers_and_clues(&puzzle).into_iter().enumerate() {
        if let Some((_, own)) = CLUES.iter().find(|(word, _)| *word == answer) {
            assert_eq!(clue, *own);
            own_cells.push(puzzle.entries()[id].cells.clone());
        } else {
            assert!(
                bank::clues(&answer).iter().any(|banked| clue.starts_with(banked)),
                "{answer}: {clue}"
            );
        }
    }
    assert_eq!(own_cells.len(), CLUES.len());
    for pos in puzzle.grid().positions() {
        assert_eq!(puzzle.grid()[pos].shade.is_some(), own_cells.concat().contains(&pos));
    }
}

#[test]
fn a_lattice_gives_every_length_and_what_cannot_fit_is_named() {
    let list =
        format!("{LIST}Jo - Your sister\nRoute 66 - Your trip\nmountaineering - Your hobby\n");
    let sandbox = Sandbox::with("gift.txt", list);
    let make = "make gift.txt --kind newspaper --lattice --max-size 10x10 -o gift.ipuz";
    sandbox
        .run(make)
        .fails(1, &["'Jo'", "'Route 66'", "'mountaineering' has 14 letters", "--partial"]);
    sandbox.run(&format!("{make} --partial")).ok();
    let puzzle = sandbox.puzzle("gift.ipuz");
    let rows = rows(&puzzle);
    assert!(rows.len() == 9 && is_symmetric(&rows) && is_connected(&rows));
    assert!(
        rows.iter().skip(1).step_by(2).all(|row| row
            .chars()
            .skip(1)
            .step_by(2)
            .all(|it| it == '#'))
    );
    let found = answers_and_clues(&puzzle);
    assert!(found.contains(&("OSLO".into(), "Where you met (4)".into())));
    assert!(found.contains(&("ICECREAM".into(), "Your weakness (3,5)".into())));
    assert!(found.iter().all(|(_, clue)| clue.ends_with(')')));
    sandbox.run("make gift.txt --lattice").fails(2, &["only for --kind newspaper"]);
}

#[test]
fn the_grid_is_the_same_on_any_threads_and_outlives_a_corrected_clue_and_a_link() {
    let mut terms = [Term::new("heron", Some("Wader")), Term::new("otter", Some("Swimmer"))];
    let mut order = quick_order();
    let made = Maker::make(&terms, order.clone()).unwrap();
    order.layout.threads = 2;
    assert_eq!(Maker::make(&terms, order.clone()).unwrap().sheets, made.sheets);

    terms[0].clue = Some("Grey wader".into());
    order.shade = true;
    let kept = reuse_grids(&made.sheets, &terms, &order).unwrap().unwrap().sheets.remove(0);
    let puzzle = kept.puzzle().unwrap().clone();
    assert_eq!(rows(&puzzle), rows(made.sheets[0].puzzle().unwrap()));
    assert!(answers_and_clues(&puzzle).contains(&("HERON".into(), "Grey wader".into())));
    assert!(puzzle.grid().cells().iter().any(|cell| cell.shade.is_some()));

    let homework = Page::of_sheet(kept, Default::default()).set_as_homework().unwrap();
    let sent = Page::from_link(&homework.to_link()).unwrap();
    assert_eq!(sent.sheet().style, Style::Newspaper);
    assert_eq!(answers_and_clues(sent.sheet().puzzle().unwrap()), answers_and_clues(&puzzle));
    assert_eq!(sent.homework().unwrap().id, homework.homework().unwrap().id);
}

#[test]
fn a_search_that_is_hurried_still_gives_a_grid() {
    let terms = ["mandolin", "accordion", "trombone", "bassoon"]
        .map(|word| Term::new(word, Some("Instrument")));
    let mut maker = Maker::new(&terms, quick_order()).unwrap();
    maker.hurry();
    while !maker.step().unwrap() {}
    assert!(maker.best().unwrap().sheets[0].puzzle().unwrap().has_solution());
}
