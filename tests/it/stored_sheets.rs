//! Sheets that are kept: their stored form, and their grids under new clues.

use blanks::ErrorKind;
use blanks::construct::sheet::{Kind, Maker, Order, Sheet, reuse_grids};
use blanks::words::Term;

fn list(pairs: &[(&str, &str)]) -> Vec<Term> {
    pairs.iter().map(|(word, clue)| Term::new(word, Some(clue))).collect()
}

fn rivers() -> Vec<Term> {
    list(&[("otter", "Swimmer"), ("sea horse", "Fish"), ("heron", "Bird"), ("C++", "Language")])
}

fn order(kind: Kind) -> Order {
    let mut order = Order::default();
    order.kind = kind;
    order.title = "Rivers".into();
    order.versions = 2;
    order.starters = Some(2);
    order.partial = true;
    order.layout.islands = true;
    order
}

#[test]
fn every_kind_of_sheet_is_stored_whole() {
    let opened = blanks::format::read(include_bytes!("../fixtures/features.ipuz")).unwrap();
    let mut sheets = vec![Sheet::new(opened.puzzle, Kind::Crossword)];
    for &kind in Kind::ALL {
        sheets.extend(Maker::make(&rivers(), order(kind)).unwrap().sheets);
    }
    for sheet in sheets {
        assert_eq!(Sheet::from_stored(&sheet.to_stored()).unwrap(), sheet);
    }
}

#[test]
fn a_damaged_or_newer_stored_sheet_is_refused() {
    let stored = Maker::make(&rivers(), order(Kind::Crossword)).unwrap().sheets[0].to_stored();
    let kind_of = |text: &str| Sheet::from_stored(text).unwrap_err().kind();
    assert_eq!(kind_of(&stored[..stored.len() / 2]), ErrorKind::Malformed);
    assert_eq!(kind_of(&stored.replace("\"ties\":[", "\"ties\":[9,")), ErrorKind::Malformed);
    assert_eq!(kind_of(r#"{"version":2}"#), ErrorKind::Unsupported);
}

#[test]
fn grids_outlive_new_clues_but_not_new_words() {
    let mut corrected = rivers();
    corrected[1] = Term::new("sea horse", Some("Upright fish"));
    for kind in [Kind::Crossword, Kind::Search, Kind::FillIn] {
        let order = order(kind);
        let earlier = Maker::make(&rivers(), order.clone()).unwrap().sheets;
        let reused = reuse_grids(&earlier, &corrected, &order).unwrap().unwrap();
        let afresh = Maker::make(&corrected, order.clone()).unwrap();
        assert_eq!(reused.sheets, afresh.sheets);
        assert_eq!(reused.notes, afresh.notes);

        assert!(reuse_grids(&earlier, &corrected[1..], &order).unwrap().is_none());
        let other = [&corrected[1..], &list(&[("stoat", "Weasel")])].concat();
        assert!(reuse_grids(&earlier, &other, &order).unwrap().is_none());
    }
}

#[test]
fn a_sheet_knows_how_many_pieces_its_grid_is_in() {
    let pieces = |words: &[(&str, &str)], kind| {
        Maker::make(&list(words), order(kind)).unwrap().sheets[0].pieces()
    };
    let apart = [("cat", "Pet"), ("dog", "Pet"), ("emu", "Bird"), ("tin", "Can")];
    assert_eq!(pieces(&apart, Kind::Crossword), 3);
    assert_eq!(pieces(&apart, Kind::Search), 1);
}

#[test]
fn frozen_sheets_with_pictures_levels_and_messages_open_whole() {
    let frozen = include_str!("../fixtures/activities-v1.jsonl");
    assert_eq!(frozen.lines().count(), 8);
    for stored in frozen.lines() {
        let sheet = Sheet::from_stored(stored).unwrap();
        assert_eq!(sheet.terms().len(), 5);
        assert_eq!(sheet.to_stored(), stored);
    }
}
