//! Typing, the cursor, the clock and merging, with no screen.

use std::time::Duration;

use blanks::play::{
    AutoCheck, Habits, Move, Sitting, Solve, Streak, Way, daily_streak, merge, times_by_size,
};
use blanks::puzzle::{Direction, Pos};
use blanks::solve::{Action, Game, Outcome, Scope};

use crate::common::*;

const NOW: Duration = Duration::ZERO;

fn start(change: impl Fn(&mut Habits)) -> Sitting {
    let mut habits = Habits::default();
    change(&mut habits);
    Sitting::new(Game::new(open("limes a0 a x\nmoney c0 a x\nmen a2 d x")), habits, NOW)
}

fn types(sitting: &mut Sitting, text: &str) {
    text.chars().for_each(|letter| drop(sitting.play(Move::Type(letter.into()), NOW)));
}

fn row(sitting: &Sitting, row: usize) -> String {
    let shown = |col| sitting.game().shown(Pos::new(row, col)).chars().next().unwrap_or('_');
    (0..5).map(shown).collect()
}

fn write(sitting: &mut Sitting, (row, col): (usize, usize), text: &str) {
    let write = Action::Write { pos: Pos::new(row, col), text: text.into(), pencil: false };
    sitting.play(Move::Act(write), NOW);
}

fn wrong(sitting: &Sitting) -> usize {
    sitting.game().progress().squares().filter(|(_, square)| square.wrong).count()
}

#[test]
fn each_way_of_typing_gives_the_word() {
    for (skip, typed) in [(false, "limes"), (true, "mes"), (true, "ms")] {
        let mut sitting = start(|habits| habits.skip_filled = skip);
        types(&mut sitting, "li");
        if typed == "ms" {
            write(&mut sitting, (0, 3), "e");
        }
        sitting.play(Move::UnfilledClue(Way::Forward), NOW);
        sitting.play(Move::UnfilledClue(Way::Back), NOW);
        types(&mut sitting, typed);
        assert_eq!(row(&sitting, 0), "LIMES", "{typed}");
    }
}

#[test]
fn typing_goes_on_to_the_next_clue_only_if_wanted() {
    for (next_clue, pos) in [(false, Pos::new(0, 4)), (true, Pos::new(2, 0))] {
        let mut sitting = start(|habits| habits.next_clue = next_clue);
        types(&mut sitting, "limes");
        assert_eq!(sitting.cursor().pos, pos);
    }
}

#[test]
fn backspace_goes_on_into_the_entry_before() {
    let mut sitting = start(|habits| habits.next_clue = true);
    types(&mut sitting, "limes");
    sitting.play(Move::Backspace, NOW);
    assert_eq!((row(&sitting, 0), sitting.cursor().pos), ("LIME_".into(), Pos::new(0, 4)));
}

#[test]
fn a_leap_goes_to_the_next_parallel_entry() {
    let mut sitting = start(|_| {});
    sitting.play(Move::Leap(Direction::Down, Way::Forward), NOW);
    types(&mut sitting, "mo");
    assert_eq!(row(&sitting, 2), "MO___");
}

#[test]
fn a_paste_that_is_too_long_changes_nothing() {
    let mut sitting = start(|_| {});
    assert_eq!(sitting.play(Move::Paste("Easy money".into()), NOW), Outcome::DoesNotFit);
    assert_eq!(row(&sitting, 0), "_____");
    sitting.play(Move::Paste("Li mes".into()), NOW);
    assert_eq!(row(&sitting, 0), "LIMES");
}

#[test]
fn automatic_checks_come_by_letter_or_by_word() {
    for (check, early, late) in
        [(AutoCheck::Off, 0, 0), (AutoCheck::Letter, 1, 1), (AutoCheck::Word, 0, 1)]
    {
        let mut sitting = start(|habits| habits.auto_check = check);
        types(&mut sitting, "ti");
        assert_eq!(wrong(&sitting), early);
        types(&mut sitting, "mes");
        assert_eq!(wrong(&sitting), late);
    }
}

#[test]
fn a_linked_answer_is_revealed_whole() {
    let mut game = Game::new(open(fixture("features.ipuz")));
    let head = game.puzzle().find_entries("4a")[0];
    game.apply(Action::Reveal(Scope::Answer(head)));
    assert!((0..5).all(|col| !game.shown(Pos::new(4, col)).is_empty()) && game.is_answered(head));
}

#[test]
fn the_clock_stands_while_paused() {
    let (mut sitting, at) = (start(|_| {}), Duration::from_secs);
    sitting.set_paused(true, at(10));
    sitting.set_paused(false, at(100));
    sitting.tick(at(105));
    assert_eq!(sitting.game().progress().seconds, 15);
}

#[test]
fn anothers_letters_are_taken_in_and_undo_still_works() {
    let (mut ours, mut theirs) = (start(|_| {}), start(|_| {}));
    let base = ours.game().progress().clone();
    types(&mut ours, "li");
    write(&mut theirs, (2, 0), "m");
    let sent = ours.game().progress().clone();
    ours.take_in(&sent, &merge(&base, &sent, theirs.game().progress()).progress, NOW);
    ours.play(Move::Act(Action::Undo), NOW);
    assert_eq!([row(&ours, 0), row(&ours, 2)], ["L____", "M____"]);
}

#[test]
fn history_gives_times_by_size_and_streaks() {
    let solve = |seconds: u64, revealed: bool| -> Solve {
        let solve = serde_json::json!({"size": [5, 5], "seconds": seconds, "revealed": revealed});
        serde_json::from_value(solve).unwrap()
    };
    let times =
        times_by_size(&[solve(90, false), solve(3, true), solve(30, false), solve(40, false)]);
    assert_eq!((times[0].solves, times[0].best, times[0].median), (4, Some(30), Some(40)));
    assert_eq!(daily_streak([1, 2, 3, 8, 9], 10), Streak { current: 2, longest: 3 });
    assert_eq!(daily_streak([1, 2, 3, 8], 10), Streak { current: 0, longest: 3 });
}
