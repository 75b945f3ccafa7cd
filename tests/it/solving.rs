//! The rules of solving, and the spoken front end.

use blanks::puzzle::Pos;
use blanks::solve::{Action, Game, Outcome, Scope, Status};

use crate::common::*;

fn game() -> Game {
    Game::new(open(fixture("features.ipuz")))
}

fn write(row: usize, col: usize, text: &str) -> Action {
    Action::Write { pos: Pos::new(row, col), text: text.into(), pencil: false }
}

#[test]
fn a_rebus_or_its_first_letter_is_right() {
    let mut game = game();
    for (text, wrong) in [("sun", 0), ("s", 0), ("su", 1), ("u", 1)] {
        game.apply(write(0, 0, text));
        assert!(
            matches!(game.apply(Action::Check(Scope::Puzzle)), Outcome::Checked(cells) if cells.len() == wrong)
        );
    }
}

#[test]
fn undo_restores_letters_but_not_the_tally_of_help() {
    let mut game = game();
    game.apply(write(0, 1, "x"));
    game.apply(Action::Reveal(Scope::Entry(0)));
    assert_eq!(game.apply(write(0, 1, "y")), Outcome::Changed(vec![]));
    game.apply(Action::Undo);
    assert_eq!(
        (game.shown(Pos::new(0, 1)), game.filled().done, game.progress().help.reveals),
        ("X", 1, 4)
    );
    game.apply(Action::Redo);
    assert_eq!(game.shown(Pos::new(0, 0)), "SUN");
}

#[test]
fn given_letters_stay_and_a_full_grid_is_judged() {
    let mut game = game();
    game.apply(write(2, 2, "x"));
    assert_eq!(game.shown(Pos::new(2, 2)), "T");
    game.apply(Action::Reveal(Scope::Puzzle));
    assert_eq!(game.status(), Status::Solved);
    game.apply(Action::Clear(Scope::Puzzle));
    assert_eq!((game.shown(Pos::new(2, 2)), game.status()), ("T", Status::InProgress));
    game.puzzle()
        .clone()
        .grid()
        .open()
        .for_each(|pos| drop(game.apply(write(pos.row, pos.col, "z"))));
    assert_eq!(game.status(), Status::Mistaken);
}

#[test]
fn accents_and_spaces_are_optional() {
    let mut game = Game::new(open("éclair a0 a x\nstraße c0 a x\nicecream e0 a x"));
    for (entry, text) in ["ECLAIR", "strasse", "ice-cream"].into_iter().enumerate() {
        game.apply(Action::Guess { entry, text: text.into() });
    }
    assert_eq!(game.status(), Status::Solved);
}

#[test]
fn the_spoken_crossword_reads_checks_helps_and_undoes() {
    let sandbox = Sandbox::with("p", fixture("features.ipuz"));
    let input = "2d\nants\ncheck\nundo\n3d idea\ncrossing\n2d\n\nwords\nlist\nreveal all\nno\nreveal all\nyes\n";
    let out = sandbox.feed("crossword p --spoken", input).ok();
    assert_has(
        &out,
        &[
            "2 Down. Music < painting, e.g. 4 letters: blank, blank, T, blank. Circled: letter 1.",
            "Entered: A, N, T, S.",
            "2 Down, letter 2, N, is wrong.",
            "At letter 4, 5 Across.",
            "words in the dictionary.",
            "Nothing was changed.",
            "with 1 word list, 1 check, 15 revealed letters. It was the sun.",
        ],
    );
    assert!(!out.contains(['*', '|', '\x1b']));
}

#[test]
fn a_spoken_command_wins_over_an_answer() {
    let sandbox = Sandbox::with("p", "words a0 a Lyrics\nwonderland a0 d Alice's land");
    let out = sandbox.feed("crossword p --spoken", "1\nwords\n0\nwords\nx\n").ok();
    assert!(out.contains("10 blanks") && !out.contains("Entered"), "{out}");
    let out = sandbox.feed("crossword p --spoken", "0 words\nx\n").ok();
    assert_has(&out, &["Entered: W, O, R, D, S."]);
}
