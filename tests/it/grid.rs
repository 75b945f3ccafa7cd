//! `blanks grid`, held against rules that are checked without the library's help.

use std::collections::HashSet;

use blanks::puzzle::Direction;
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

fn down(rows: &[String]) -> Vec<String> {
    let column = |col| rows.iter().map(|row| row.as_bytes()[col] as char).collect();
    let columns: Vec<String> = (0..rows[0].len()).map(column).collect();
    across(&columns).into_iter().map(String::from).collect()
}

/// The places where blocks make a solid rectangle of some size.
fn slabs(rows: &[String], width: usize, height: usize) -> usize {
    let solid_from = |lines: &[String], col: usize| {
        lines.iter().all(|row| row[col..col + width] == "#".repeat(width))
    };
    rows.windows(height)
        .map(|lines| (0..=rows[0].len() - width).filter(|&col| solid_from(lines, col)).count())
        .sum()
}

pub fn is_symmetric(rows: &[String]) -> bool {
    pattern(rows).iter().eq(pattern(rows).iter().rev())
}

/// Asserts the newspapers' rules, but for symmetry and for the lengths of a theme.
#[track_caller]
pub fn assert_sound(rows: &[String], [most_words, most_blocks]: [usize; 2]) {
    let (words, blocks) = (words_in(rows), rows.concat().matches('#').count());
    assert!(is_connected(rows) && words.iter().all(|word| word.len() >= 3), "{rows:#?}");
    assert_eq!(words.concat().len(), 2 * (rows.concat().len() - blocks), "every letter is crossed");
    assert!(words.len() <= most_words && blocks <= most_blocks, "{rows:#?}");
    assert_eq!(HashSet::<&String>::from_iter(&words).len(), words.len());
    assert_eq!(
        [(3, 3), (2, 4), (4, 2)].map(|(width, height)| slabs(rows, width, height)),
        [0; 3],
        "{rows:#?}"
    );
}

#[track_caller]
fn assert_american(rows: &[String], theme: &[&str], limits: [usize; 2]) {
    assert_sound(rows, limits);
    let shortest = theme.iter().map(|entry| entry.len()).min().unwrap_or(usize::MAX);
    let long: HashSet<&str> =
        across(rows).into_iter().filter(|word| word.len() >= shortest).collect();
    assert_eq!(long, theme.iter().copied().collect());
}

/// Asserts all the default rules of a 15x15.
#[track_caller]
pub fn assert_usual(rows: &[String], theme: &[&str]) {
    assert_american(rows, theme, [if theme.is_empty() { 72 } else { 78 }, 42]);
    assert!(rows.len() == 15 && is_symmetric(rows));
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
fn entries_need_not_pair_up_or_run_across() {
    let sandbox = Sandbox::new();
    let grid = |args: &str| grids(&sandbox.run(&format!("grid {args}")).ok()).remove(0);
    for (args, most_words, acrosses, downs) in [
        ("DOOMSCROLL QUIETLUXURY", 72, &["DOOMSCROLL", "QUIETLUXURY"][..], &[][..]),
        ("--down FALLINGSTAR --down DROPTHEBALL", 72, &[], &["FALLINGSTAR", "DROPTHEBALL"]),
        // Each of these spans the grid, so they must cross.
        ("ATTHEDROPOFAHAT --down ONCEINALIFETIME", 78, &["ATTHEDROPOFAHAT"], &["ONCEINALIFETIME"]),
        (
            "OTTER HERONS PIKE BEAVERDAM MALLARD",
            78,
            &["OTTER", "HERONS", "PIKE", "BEAVERDAM", "MALLARD"],
            &[],
        ),
    ] {
        let rows = grid(args);
        assert_sound(&rows, [most_words, 42]);
        assert!(is_symmetric(&rows));
        assert!(acrosses.iter().all(|entry| across(&rows).contains(entry)), "{rows:#?}");
        assert!(downs.iter().all(|&entry| down(&rows).contains(&entry.into())), "{rows:#?}");
    }
    assert!(across(&grid("--symmetry mirror BEAVER")).contains(&"BEAVER"));
}

#[test]
fn a_lone_revealer_comes_last_and_the_rest_of_its_theme_stays_symmetric() {
    let rows = grids(&Sandbox::new().run("grid SNOWLEOPARD RAINCHECKED FORECAST").ok()).remove(0);
    let text = rows.concat();
    assert_sound(&rows, [78, 42]);
    assert_eq!(text.find("SNOWLEOPARD").unwrap() + 11, 225 - text.find("RAINCHECKED").unwrap());
    let row_of = |entry: &str| text.find(entry).unwrap() / 15;
    assert!(row_of("FORECAST") > row_of("RAINCHECKED") + 1, "{rows:#?}");
}

#[test]
fn no_pattern_has_a_slab_of_blocks() {
    // In the third row, an entry of twelve letters would force a solid corner of nine.
    let out = Sandbox::new().run("grid SUMMERSQUASH WINTERSPORTS --limit 5").ok();
    for rows in grids(&out) {
        assert_eq!(
            [slabs(&rows, 2, 3), slabs(&rows, 3, 2), slabs(&rows, 6, 1)],
            [0; 3],
            "{rows:#?}"
        );
    }
}

#[test]
fn an_entry_brings_its_rebus_its_spacing_and_its_clue() {
    let sandbox = Sandbox::new();
    let entries = ["[heart]breaker=One who leaves, often", "--down", "ice-cream van"];
    sandbox.run_args(&[&["grid", "--size", "13", "-o", "a.ipuz"], &entries[..]].concat(), "").ok();
    let puzzle = sandbox.puzzle("a.ipuz");
    let id_of = |answer: &str| {
        (0..puzzle.entries().len()).find(|&id| puzzle.answer(id).unwrap() == answer).unwrap()
    };
    let (rebus, phrase) =
        (&puzzle.entries()[id_of("HEARTBREAKER")], &puzzle.entries()[id_of("ICECREAMVAN")]);
    assert_eq!(
        (rebus.cells.len(), rebus.full_clue().plain().as_str()),
        (8, "One who leaves, often")
    );
    assert_eq!((phrase.direction, phrase.enumeration.as_deref()), (Direction::Down, Some("3-5,3")));
    let crossing = puzzle.entries_at(rebus.cells[0]).iter().map(|&id| puzzle.answer(id).unwrap());
    let list = WordList::builtin_classroom();
    assert!(
        crossing
            .filter(|word| word != "HEARTBREAKER")
            .any(|word| word.contains("HEART") && list.get(&word).is_some())
    );
}

#[test]
fn british_clues_all_have_their_lengths_and_american_ones_none() {
    let sandbox = Sandbox::new();
    let clues = |flags: &[&str]| {
        let args = ["grid", "--size", "9", "eton mess=Pudding", "-o", "a.puz", "--force"];
        sandbox.run_args(&[&args[..], flags].concat(), "").ok();
        entries(&sandbox.puzzle("a.puz"))
    };
    assert!(clues(&[]).iter().any(|line| line.ends_with("ETONMESS Pudding")));
    let british = clues(&["--lattice"]);
    assert!(british.iter().any(|line| line.ends_with("ETONMESS Pudding (4,4)")));
    assert!(british.iter().all(|line| line.ends_with(')')), "{british:#?}");
}

#[test]
fn blocks_are_found_round_the_letters_of_a_file() {
    let mut drawn = vec![".".repeat(11); 11];
    for (row, letter) in "STARLING".char_indices() {
        drawn[row].replace_range(3..4, &letter.to_string());
    }
    let sandbox = Sandbox::with("down.txt", drawn.join("\n"));
    let rows = grids(&sandbox.run("grid --from down.txt HERONS").ok()).remove(0);
    assert_sound(&rows, [48, 26]);
    assert_eq!(String::from_iter(rows.iter().map(|row| &row[3..4]))[..9], *"STARLING#");
    assert!(across(&rows).contains(&"HERONS") && is_symmetric(&rows));

    sandbox.write("nina.txt", ".N.I.N.A.\n".to_owned() + &".........\n".repeat(8));
    assert!(sandbox.run("grid --from nina.txt --lattice").ok().starts_with("#N#I#N#A#\n"));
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
    sandbox.run("grid --symmetry mirror RAINBOWTROUT").fails(2, &["cannot be centred"]);
    sandbox.run("grid downs.txt").fails(2, &["--from downs.txt"]);
    sandbox.run("grid otter --down OTTER").fails(2, &["given twice"]);
    sandbox.run("grid --size 15x5 --down SNOWLEOPARD").fails(2, &["from 3 to 5"]);
    sandbox.write("lost.txt", "#....\n.....\n.....\n.....\n....A\n");
    sandbox.run("grid --from lost.txt").fails(2, &["lost.txt", "row 5", "opposite a block"]);
    sandbox.run("grid --size 5 SNOWLEOPARD").fails(2, &["11 letters"]);
    sandbox.run("grid R2D2X").fails(2, &["not a letter"]);
    sandbox.run("grid [heartbreaker").fails(2, &["stray bracket"]);
    sandbox.run("grid rock&roll").fails(2, &["'&'"]);
    sandbox.run("grid sn?wleopard").fails(2, &["unknown letters"]);
    sandbox.run("grid --size 40").fails(2, &["from 3 to 31"]);
    sandbox.run("grid --limit 2 -o x.puz").fails(2, &["one grid"]);
    sandbox.run("grid --words few --timeout 0.1").fails(3, &["out of time"]);
}
