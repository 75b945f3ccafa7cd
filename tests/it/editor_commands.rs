//! The library's editor, driven as a front end would: commands in, steps, and a view out.

use blanks::construct::edit::{
    Change, Command, Content, Document, Editor, Event, Options, PersonalScores, Phase, Verdict,
};
use blanks::construct::fill::{Marks, read_grid, write_grid};
use blanks::construct::grid::ThemeEntry;
use blanks::play::{Move, Way};
use blanks::puzzle::{Direction, Pos};
use blanks::words::WordList;

/// Two words that do not cross, with two choices for each.
fn editor() -> Editor {
    let document = Document::new(&read_grid(b"c..\n###\no..\n").unwrap()).unwrap();
    let words = WordList::read(b"cat;60;Pet\ncow;50\nowl;60\noak;50\n").unwrap();
    let mut editor = Editor::new(document, words, PersonalScores::new(), Options::default());
    while !editor.step() {}
    editor
}

fn run(editor: &mut Editor, commands: impl IntoIterator<Item = Command>) {
    for command in commands {
        editor.apply(command).unwrap();
        while !editor.step() {}
    }
}

fn grid(editor: &Editor) -> String {
    write_grid(editor.document().puzzle(), Marks::Shown).to_uppercase()
}

#[test]
fn the_view_previews_the_best_word_and_serialises() {
    let mut editor = editor();
    let view = editor.view();
    assert_eq!(*view.verdict, Verdict::Yes);
    let entry = view.entry.as_ref().unwrap();
    assert_eq!(entry.content, Content::Unfinished);
    assert_eq!(Vec::from_iter(entry.words.iter().map(|word| word.word)), ["CAT", "COW"]);
    let json = serde_json::to_value(&view).unwrap();
    assert_eq!(json["phase"], "editing");
    assert_eq!(json["squares"][1]["text"], "A");
    assert_eq!(json["squares"][1]["is_tentative"], true);

    run(&mut editor, [Command::NextWord, Command::TakeWord]);
    assert_eq!(grid(&editor), "COW\n###\nO..\n");
}

#[test]
fn a_fill_is_only_offered_until_it_is_accepted() {
    let mut editor = editor();
    run(&mut editor, [Command::Fill]);
    assert_eq!(editor.phase(), Phase::ChoosingFill);
    assert_eq!(editor.view().offer.unwrap().new_words, ["CAT", "OWL"]);
    run(&mut editor, [Command::Cancel]);
    assert_eq!(grid(&editor), "C..\n###\nO..\n");
    run(&mut editor, [Command::Fill, Command::NextOffer, Command::PreviousOffer, Command::Accept]);
    assert_eq!(grid(&editor), "CAT\n###\nOWL\n");
}

#[test]
fn a_fill_of_a_selection_leaves_the_rest() {
    let mut editor = editor();
    let right = Command::Play(Move::Arrow(Direction::Across, Way::Forward));
    run(&mut editor, [Command::Play(Move::Square(Pos::new(2, 1))), Command::Select, right]);
    assert_eq!(editor.view().squares.iter().filter(|square| square.is_selected).count(), 2);
    run(&mut editor, [Command::Fill, Command::Accept]);
    assert_eq!(grid(&editor), "C..\n###\nOWL\n");
}

#[test]
fn a_ban_replaces_its_word_and_one_undo_takes_both_back() {
    let mut editor = editor();
    run(&mut editor, [Command::Change(Change::Word("CAT".into())), Command::Ban]);
    let score_changed = |score| Event::ScoreChanged { word: "CAT".into(), score };
    let replaced = Event::Replaced { word: "CAT".into(), changed: 1 };
    assert_eq!(editor.take_events(), [score_changed(Some(0)), replaced]);
    assert!(!grid(&editor).contains("CAT"));

    run(&mut editor, [Command::Undo]);
    assert_eq!(editor.take_events(), [score_changed(None)]);
    assert_eq!((editor.score("CAT"), grid(&editor).as_str()), (Some(60), "CAT\n###\nO..\n"));
}

#[test]
fn the_list_s_clue_is_offered_before_the_bank_s() {
    let mut editor = editor();
    run(&mut editor, [Command::TakeWord, Command::NextClueOffer(0)]);
    assert_eq!(editor.document().clue_text(0), "Pet");
    assert!(!editor.document().puzzle().entries()[0].is_borrowed());
    run(&mut editor, [Command::NextClueOffer(0)]);
    assert!(editor.document().puzzle().entries()[0].is_borrowed());
    run(&mut editor, [Command::WriteClue { entry: 0, text: "Mouser".into() }]);
    assert!(!editor.document().puzzle().entries()[0].is_borrowed());
}

#[test]
fn a_phrase_is_offered_the_lengths_of_its_words() {
    let document = Document::new(&read_grid(b"icecream\n########\nbluemoth\n").unwrap()).unwrap();
    let words = WordList::read(b"cat\n").unwrap();
    let mut editor = Editor::new(document, words, PersonalScores::new(), Options::default());
    let offers = |editor: &Editor| [0, 1].map(|entry| editor.likely_enumeration(entry).unwrap());
    assert_eq!(offers(&editor), ["3,5", "8"]);

    editor.apply(Command::PlaceTheme(vec!["blue moth".into()])).unwrap();
    run(&mut editor, [Command::Cancel, Command::Change(Change::Enumeration(0, "3-5".into()))]);
    assert_eq!(offers(&editor), ["3-5", "4,4"]);
}

#[test]
fn a_region_whose_only_other_fill_is_weak_is_offered_that() {
    let rows = "yes##peak\nemos#rare\ngirl#even\ngreentea#\n##lefts##\n#hotcider\ndesi#ergo\namen#dogs\nberg##psa\n";
    let document = Document::new(&read_grid(rows.as_bytes()).unwrap()).unwrap();
    let words = WordList::builtin_classroom();
    let mut editor = Editor::new(document, words, PersonalScores::new(), Options::default());
    let before = grid(&editor);
    let corner = Command::Play(Move::Square(Pos::new(2, 2)));
    run(&mut editor, [Command::Select, corner, Command::Fill]);
    assert_eq!(editor.phase(), Phase::ChoosingFill);
    run(&mut editor, [Command::Accept]);
    assert!(grid(&editor) != before && grid(&editor)[30..] == before[30..]);
}

#[test]
fn a_theme_may_run_down_and_bring_a_rebus_and_a_clue() {
    let document = Document::new(&read_grid(".........\n".repeat(9).as_bytes()).unwrap()).unwrap();
    let words = WordList::builtin_classroom();
    let mut editor = Editor::new(document, words, PersonalScores::new(), Options::default());
    let theme = ThemeEntry::split_line("sea horse=Upright, slow fish; down: [sun]dial");
    run(&mut editor, [Command::PlaceTheme(theme)]);
    run(&mut editor, [Command::Accept]);
    assert_eq!(editor.theme(), ["SEAHORSE", "down: [SUN]DIAL"]);
    let entries = editor.document().puzzle().entries().iter();
    let clued: Vec<_> =
        entries.filter(|it| it.has_clue()).map(|it| it.full_clue().plain()).collect();
    assert_eq!(clued, ["Upright, slow fish"]);
}
