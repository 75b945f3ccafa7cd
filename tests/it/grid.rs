//! `blanks grid`, held against rules that are checked without the library's help.

use std::collections::HashSet;

use blanks::words::WordList;

use crate::common::*;

const SEASONS: [&str; 4] = ["SPRINGCHICKEN", "SUMMERSQUASH", "WINTERSPORTS", "AUTUMNEQUINOX"];

pub fn grids(out: &str) -> Vec<Vec<String>> {
    out.split("\n\n").map(|grid| grid.lines().map(Into::into).collect()).collect()
}

fn pattern(rows: &[String]) -> Vec<bool> {
    rows.concat().chars().map(|c| c == '#').collect()
}

fn across(rows: &[String]) -> Vec<&str> {
    rows.iter().flat_map(|row| row.split('#')).filter(|run| run.len() > 1).collect()
}

/// Asserts the newspapers' rules, but for symmetry.
#[track_caller]
fn assert_american(rows: &[String], theme: &[&str], [most_words, most_blocks]: [usize; 2]) {
    let (words, blocks) = (words_in(rows), rows.concat().matches('#').count());
    assert!(is_connected(rows) && words.iter().all(|word| word.len() >= 3), "{rows:#?}");
    assert_eq!(words.concat().len(), 2 * (rows.concat().len() - blocks), "every letter is crossed");
    assert!(words.len() <= most_words && blocks <= most_blocks, "{rows:#?}");
    assert_eq!(HashSet::<&String>::from_iter(&words).len(), words.len());
    let shortest = theme.iter().map(|entry| entry.len()).min().unwrap_or(usize::MAX);
    let long: HashSet<&str> =
        across(rows).into_iter().filter(|word| word.len() >= shortest).collect();
    assert_eq!(long, theme.iter().copied().collect());
}

/// Asserts all the default rules of a 15x15.
#[track_caller]
pub fn assert_usual(rows: &[String], theme: &[&str]) {
    assert_american(rows, theme, [if theme.is_empty() { 72 } else { 78 }, 42]);
    assert!(rows.len() == 15 && pattern(rows).iter().eq(pattern(rows).iter().rev()));
    assert!(words_in(rows).iter().filter(|word| word.len() == 3).count() <= 24);
    let text = rows.concat();
    for entry in theme {
        let end = text.find(entry).unwrap() + entry.len();
        assert!(theme.contains(&&text[225 - end..][..entry.len()]), "{entry} has no partner");
    }
}

#[test]
fn a_theme_gets_a_newspaper_grid_in_its_order_whatever_the_threads() {
    let (sandbox, args) = (Sandbox::new(), format!("grid {} --limit 3", SEASONS.join(" ")));
    let out = sandbox.run(&format!("{args} --threads 1")).ok();
    assert_eq!(out, sandbox.run(&format!("{args} --threads 4")).ok());
    let (found, list) = (grids(&out), WordList::builtin_classroom());
    assert_eq!(HashSet::<_>::from_iter(found.iter().map(|rows| pattern(rows))).len(), 3);
    for rows in &found {
        assert_usual(rows, &SEASONS);
        assert!(SEASONS.map(|entry| rows.concat().find(entry)).is_sorted());
        assert!(
            words_in(rows)
                .iter()
                .all(|word| SEASONS.contains(&&**word) || list.get(word).is_some())
        );
    }
}

#[test]
fn other_shapes_keep_their_rules() {
    let sandbox = Sandbox::new();
    let grid = |args: &str| grids(&sandbox.run(&format!("grid {args}")).ok()).remove(0);
    assert_usual(&grid(""), &[]);
    assert_american(&grid("--size 9x7 --max-words 24 --max-blocks 10"), &[], [24, 10]);
    assert_american(
        &grid("--symmetry none RAINBOWTROUT SNOWLEOPARD"),
        &["RAINBOWTROUT", "SNOWLEOPARD"],
        [78, 42],
    );
    let mirrored = grid("--symmetry mirror SPRINGCHICKEN SNOWLEOPARD");
    assert_american(&mirrored, &["SPRINGCHICKEN", "SNOWLEOPARD"], [78, 42]);
    assert!(pattern(&mirrored).chunks(15).all(|row| row.iter().eq(row.iter().rev())));
    let lattice = grid("--lattice --size 13 SPRINGCHICKEN AUTUMNEQUINOX");
    assert!(is_connected(&lattice) && across(&lattice).contains(&"AUTUMNEQUINOX"));
    assert!(words_in(&lattice).iter().all(|word| word.len() >= 3));
    assert!((1..13).step_by(2).all(|row| across(&lattice[row..=row]).is_empty()));
}

#[test]
fn a_grid_is_written_with_the_clues_that_are_asked_for() {
    let sandbox = Sandbox::with("mine", "SNOWLEOPARD,60,\"Cat, in the Himalayas\"\n");
    let args = "grid --size 11 SNOWLEOPARD --words builtin --words mine";
    assert_has(
        &sandbox.run(&format!("{args} -o a.ipuz")).err,
        &["1 clue from your word list", "model-written"],
    );
    sandbox.run(&format!("{args} -o b.ipuz --no-clues")).ok();
    let clued: Vec<String> = entries(&sandbox.puzzle("b.ipuz"))
        .into_iter()
        .filter(|line| !line.ends_with(' '))
        .collect();
    assert!(
        matches!(&clued[..], [only] if only.ends_with("SNOWLEOPARD Cat, in the Himalayas")),
        "{clued:?}"
    );
}

#[test]
fn what_cannot_work_is_explained() {
    let sandbox = Sandbox::with("few", "cat\ndog\n");
    sandbox
        .run("grid RAINBOWTROUT SNOWLEOPARD")
        .fails(2, &["RAINBOWTROUT (12)", "one more of 12 letters"]);
    sandbox.run("grid --symmetry mirror RAINBOWTROUT").fails(2, &["cannot be centred"]);
    sandbox.run("grid --size 5 SNOWLEOPARD").fails(2, &["11 letters"]);
    sandbox.run("grid R2D2X").fails(2, &["not a letter"]);
    sandbox.run("grid [heart]breaker").fails(2, &["has a rebus"]);
    sandbox.run("grid rock&roll").fails(2, &["'&'"]);
    sandbox.run("grid sn?wleopard").fails(2, &["unknown letters"]);
    sandbox.run("grid --size 40").fails(2, &["from 3 to 31"]);
    sandbox.run("grid --limit 2 -o x.puz").fails(2, &["one grid"]);
    sandbox.run("grid --words few --timeout 0.1").fails(3, &["out of time"]);
}
