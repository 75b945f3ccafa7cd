//! The editor's document and searches, as a library.

use std::sync::Arc;

use blanks::construct::edit::{Advice, Advisor, Change, Document, Refill, Room, Verdict};
use blanks::construct::fill::{Marks, Options, fill, read_grid, write_grid};
use blanks::construct::grid::{self, Designer, Symmetry};
use blanks::construct::lint::{self, Rule, Style};
use blanks::format::{Format, write};
use blanks::play::Move;
use blanks::puzzle::{Direction, Draft, Grid, Pos, Puzzle};
use blanks::words::WordList;
use proptest::prelude::*;

use crate::common::*;

fn document(grid: &str) -> Document {
    Document::new(&read_grid(grid.as_bytes()).unwrap()).unwrap()
}

fn at(document: &mut Document, row: usize, col: usize) -> &mut Document {
    document.play(Move::Square(Pos::new(row, col))).unwrap();
    document
}

fn id(document: &Document, name: &str) -> usize {
    document.puzzle().find_entries(name)[0]
}

fn clue(document: &mut Document, name: &str, text: &str) {
    document
        .apply(Change::Clue { entry: id(document, name), text: text.into(), borrowed: false })
        .unwrap();
}

fn clued(document: &Document) -> Vec<String> {
    entries(document.puzzle()).into_iter().filter(|line| !line.ends_with(' ')).collect()
}

#[test]
fn blocks_and_bars_come_with_their_partners() {
    for (symmetry, expected) in [
        (Symmetry::Turn, "#...\n.|.=.=.\n...|.\n...#\n"),
        (Symmetry::Mirror, "#..#\n.|.=.=|.\n....\n....\n"),
        (Symmetry::None, "#...\n.|.=..\n....\n....\n"),
    ] {
        let mut document = Document::blank(4, 4).unwrap();
        document.apply(Change::Symmetry(symmetry)).unwrap();
        document.apply(Change::Block).unwrap();
        at(&mut document, 1, 0).apply(Change::Bar(Direction::Across)).unwrap();
        at(&mut document, 1, 1).apply(Change::Bar(Direction::Down)).unwrap();
        assert_eq!(write_grid(document.puzzle(), Marks::Shown), expected);
        assert_eq!(Document::new(document.puzzle()).unwrap().symmetry(), symmetry);
    }
}

#[test]
fn a_clue_follows_its_answer_and_the_numbers_that_it_names() {
    let mut document = document("cat..\n.....\nowl#.\n.....\n#emus\n");
    document.apply(Change::Symmetry(Symmetry::None)).unwrap();
    assert!(
        document.apply(Change::Clue { entry: 0, text: "Early".into(), borrowed: false }).is_err()
    );
    clue(&mut document, "7a", "Hooter, unlike the 10-Across of 1900");
    clue(&mut document, "10a", "Big <i>birds</i>");
    at(&mut document, 0, 3).apply(Change::Block).unwrap();
    at(&mut document, 0, 4).apply(Change::Block).unwrap();
    let [owl, emus] = ["OWL", "EMUS"].map(|word| {
        (0..).find(|&id| document.puzzle().answer(id).as_deref() == Some(word)).unwrap()
    });
    let label = &document.puzzle().entries()[emus].label;
    assert_eq!(document.clue_text(owl), format!("Hooter, unlike the {label}-Across of 1900"));
    assert_eq!(document.clue_text(emus), "Big <i>birds</i>");

    at(&mut document, 2, 0).play(Move::Type("a".into())).unwrap();
    assert_eq!(clued(&document).len(), 1, "AWL is another answer");
    at(&mut document, 0, 0).play(Move::Paste("owl".into())).unwrap();
    assert!(clued(&document)[0].starts_with("1A OWL Hooter"), "its clue finds it elsewhere");
}

#[test]
fn only_true_references_are_renumbered() {
    let mut document = document("cats\nhome\nowls\npest\n");
    document.apply(Change::Symmetry(Symmetry::None)).unwrap();
    clue(&mut document, "6a", "Team that is 2 down, like <i>2</i>-Down or 3 Down; see 4 down");
    at(&mut document, 0, 0).apply(Change::Block).unwrap();
    assert_eq!(
        document.clue_text(id(&document, "5a")),
        "Team that is 2 down, like <i>1</i>-Down or 2 Down; see 3 down"
    );
}

#[test]
fn british_blocks_round_a_hidden_message_are_a_lattice() {
    let document = document(&(".N.I.N.A.\n".to_owned() + &".........\n".repeat(8)));
    let (words, mut options) = (WordList::builtin_classroom(), grid::Options::new(9, 9));
    let mut british = lint::Options::default();
    british.style = Style::British;
    for is_lattice in [true, false] {
        options.lattice = is_lattice;
        let mut designer = Designer::around(&document.grid_for_blocks(), &words, &options).unwrap();
        while !designer.step() {}
        let puzzle = &designer.best()[0].puzzle;
        assert_eq!(rows(puzzle)[0] == "#N#I#N#A#", is_lattice);
        let problems = lint::lint(puzzle, &words, &british).problems;
        assert_eq!(problems.iter().any(|problem| problem.rule == Rule::Lattice), !is_lattice);
    }
}

#[test]
fn locks_links_and_unfinished_entries_survive_in_ipuz() {
    let mut document = document("sea#\n####\nlion\n####\nc..s\n");
    document.apply(Change::Lock).unwrap();
    assert!(
        document.play(Move::Type("t".into())).is_err() && document.apply(Change::Block).is_err()
    );
    document.apply(Change::Link(0, vec![1])).unwrap();
    document.apply(Change::Clue { entry: 0, text: "Barker".into(), borrowed: true }).unwrap();
    document.apply(Change::Enumeration(0, "(3,4)".into())).unwrap();
    assert!(document.apply(Change::Link(2, vec![1])).is_err());
    let written = write(document.puzzle(), &Default::default(), Format::Ipuz).unwrap();
    let copy = open(written.bytes);
    assert_eq!((copy.grid(), written.losses.len()), (document.puzzle().grid(), 0));
    assert_eq!((entries(&copy), copy.linked(0).len()), (entries(document.puzzle()), 2));
    assert!(copy.entries()[0].is_borrowed() && copy.grid()[Pos::new(0, 2)].is_locked());

    at(&mut document, 3, 0).apply(Change::Block).unwrap();
    assert_eq!(document.puzzle().entries()[0].full_clue().plain(), "Barker (3,4)");
    at(&mut document, 2, 3).play(Move::Delete).unwrap();
    assert!(!document.puzzle().entries()[0].has_clue());
}

fn step(document: &mut Document, (kind, row, col): (u8, usize, usize)) {
    let entry = at(document, row, col).entry().unwrap_or(0);
    let answer = document.whole_answer(entry).unwrap_or_default();
    let outcome = match kind {
        0 | 1 => document.apply(Change::Block),
        2 => document.apply(Change::Bar([Direction::Across, Direction::Down][col % 2])),
        3 => document.apply(Change::Lock),
        4 => document.play(Move::Turn),
        5 => document.play(Move::Backspace),
        6 | 7 => document.play(Move::Type(["a", "b"][row % 2].into())),
        _ => document.apply(Change::Clue { entry, text: format!("For {answer}"), borrowed: false }),
    };
    // Other steps may be refused, as on a locked square, but a whole answer always takes a clue.
    assert!(outcome.is_ok() || kind < 8 || answer.is_empty());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_clue_is_on_another_answer_and_all_can_be_undone(steps in prop::collection::vec((0..11u8, 0..4usize, 0..4usize), 0..60)) {
        let mut document = document("abab\nbbaa\naabb\nbaba\n");
        let first = document.puzzle().clone();
        for action in steps {
            step(&mut document, action);
            for id in (0..document.puzzle().entries().len()).filter(|&id| !document.clue_text(id).is_empty()) {
                prop_assert_eq!(Some(document.clue_text(id)), document.puzzle().answer(id).map(|answer| format!("For {answer}")));
            }
        }
        let last = document.puzzle().clone();
        let stored = serde_json::from_str(&serde_json::to_string(&document.work()).unwrap()).unwrap();
        prop_assert_eq!(Document::resume(stored).unwrap().puzzle().clone(), last.clone());
        while document.undo().is_some() {}
        prop_assert_eq!(document.puzzle(), &first);
        while document.redo().is_some() {}
        prop_assert_eq!(document.puzzle(), &last);
    }
}

fn advice(grid: &str, words: &str) -> Advice {
    let (puzzle, words) = (
        Arc::new(read_grid(grid.as_bytes()).unwrap()),
        WordList::read(words.replace(' ', "\n").as_bytes()).unwrap(),
    );
    let mut advisor = Advisor::new(puzzle, &words, &Options::default());
    advisor.focus(Some(0), 10);
    while !advisor.step() {}
    advisor.advice().clone()
}

#[test]
fn advice_confirms_words_and_drops_those_that_lead_nowhere() {
    let listed = |advice: &Advice| {
        Vec::from_iter(advice.words.iter().map(|own| (own.word.clone(), own.is_confirmed)))
    };
    // CAB's only crossing is the word that the last row needs.
    let open = advice("c..\n##.\n##.\n###\nb..\n", "cab;90 cat;50 cox;70 bee toe");
    assert_eq!((listed(&open), &open.verdict), (vec![("CAT".into(), true)], &Verdict::Yes));
    assert_eq!(open.squares[&Pos::new(0, 1)], Room::Forced('A'));
    assert_eq!(advice("c.t\n", "cat cot cut").squares[&Pos::new(0, 1)], Room::Tight(3));

    let dead = advice("c..\n###\nzz.\n", "cat");
    assert_eq!(
        (&dead.verdict, dead.squares[&Pos::new(2, 0)]),
        (&Verdict::No("no word is left for 2 Across".into()), Room::Dead)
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
    words_in(&rows(&Puzzle::new(Draft::numbered(grid.clone())).unwrap()))
}

#[test]
fn a_ban_changes_little_and_a_region_changes_only_itself() {
    let (words, options) = (WordList::builtin_classroom(), Options::default());
    let pattern = Sandbox::new()
        .run("grid --max-words 78")
        .ok()
        .replace(|c: char| c.is_ascii_uppercase(), ".");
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
