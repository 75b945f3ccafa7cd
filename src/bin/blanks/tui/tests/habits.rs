//! Settings, help and the mouse, as the screen shows them.

use super::*;

fn shown(screen: &mut dyn Screen) -> String {
    text(screen, (80, 24))
}

#[test]
fn word_help_hides_marked_words_unless_all_are_asked_for() {
    for all_words in [false, true] {
        let puzzle = blanks::format::read(b"won a0 a Came first").unwrap().puzzle;
        let words = all_words.then(WordList::builtin);
        let mut screen =
            crossword_with(puzzle, "", &PlayOptions { words, ..PlayOptions::default() });
        press(&mut screen, "wo^f");
        let list = text(&mut screen, (80, 50));
        assert!(list.contains("WOK") && list.contains("WOP") == all_words, "{list}");
    }
}

#[test]
fn word_help_ignores_pencil() {
    let puzzle = blanks::format::read(b"cat a0 a Pet").unwrap().puzzle;
    let words = WordList::read(b"cab\ncot\ndog").ok();
    let mut screen = crossword_with(puzzle, "", &PlayOptions { words, ..PlayOptions::default() });
    press(&mut screen, "c^pa^f");
    let list = shown(&mut screen);
    assert!(list.contains("CAB") && list.contains("COT") && !list.contains("DOG"), "{list}");
}

#[test]
fn a_rebound_key_works_and_is_what_the_help_shows() {
    let settings = "hide_timer = true\n[keys]\nreveal = 'f5'\nundo = 'ctrl-r'";
    let mut screen = crossword_with(features(), settings, &PlayOptions::default());
    press(&mut screen, "x^r");
    let grid = shown(&mut screen);
    assert!(grid.contains(" 0%") && grid.contains("F5 reveal  ^R undo"), "{grid}");
    assert!(!grid.contains("0:00"), "{grid}");
    press(&mut screen, "?");
    assert!(shown(&mut screen).contains("F5"));
}

#[test]
fn downs_only_shows_no_across_clue() {
    let play_options = PlayOptions { downs_only: true, ..PlayOptions::default() };
    let grid = shown(&mut crossword_with(features(), "", &play_options));
    assert!(grid.contains("Ray of light") && !grid.contains("Day of rest"), "{grid}");
}

#[test]
fn a_full_stop_is_not_taken_for_an_empty_square() {
    let mut screen = crossword(large(15));
    let before = shown(&mut screen);
    press(&mut screen, ".<");
    let after = shown(&mut screen);
    assert!(after.contains(" 0%") || before.lines().nth(1) != after.lines().nth(1), "{after}");
    assert!(!before.lines().nth(1).unwrap().contains('.'));
}

#[test]
fn the_wheel_scrolls_the_clues_and_leaves_the_cursor() {
    let mut screen = crossword(large(15));
    let before = text(&mut screen, (130, 36));
    screen.handle(Input::WheelDown(Position::new(75, 20)));
    let after = text(&mut screen, (130, 36));
    assert!(before != after && before.lines().take(3).eq(after.lines().take(3)), "{after}");
}

#[test]
fn hangman_takes_a_whole_word_and_draws_it_large() {
    let mut screen = hangman();
    press(&mut screen, "⏎cheese cakes⏎");
    assert!(shown(&mut screen).contains("9 misses left"));
    press(&mut screen, "⏎creme brulee⏎");
    assert!(shown(&mut screen).contains("You won!"));
    let blocks = |text: String| text.matches(['█', '▀', '▄']).count();
    assert!(blocks(text(&mut screen, (200, 60))) > blocks(shown(&mut screen)) + 100);
}

#[test]
fn a_hebrew_grid_is_typed_leftward_and_holds_its_order() {
    let puzzle = blanks::format::read("דלת a0 a Door".as_bytes()).unwrap().puzzle;
    let mut screen = crossword(puzzle.mirrored().unwrap());
    press(&mut screen, "דל");
    let grid = shown(&mut screen);
    assert!(grid.find("ל\u{200E}").unwrap() < grid.find("ד\u{200E}").unwrap(), "{grid}");
}

#[test]
fn the_keys_of_a_formula_are_written_and_not_obeyed() {
    let mut options = blanks::construct::layout::Options::default();
    options.islands = true;
    let terms = [Term::new("y² < z", Some("A bound"))];
    let layout = blanks::construct::layout::lay_out(&terms, &options, |_| {}).unwrap();
    let mut screen = crossword(layout.puzzle.unwrap());
    press(&mut screen, "y2<z");
    assert!(text(&mut screen, (80, 24)).contains("Well done"));
}
