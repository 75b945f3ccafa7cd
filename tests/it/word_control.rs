//! Choosing the words of `fill` and `find`, and what a text grid can state.

use blanks::words::WordList;

use crate::common::*;

#[test]
fn lists_are_laid_over_each_other_and_words_are_left_out() {
    let sandbox = Sandbox::with("a", "cat;40\ncot;50\nice cream;45\ncoat;45\n");
    sandbox.write("b", "CAT,60\ncut\t10\n");
    sandbox.write("bans.txt", "Cot;5\n");
    sandbox.write("none.txt", "");
    let find = |args: &str| sandbox.run(&format!("find * --words a --words b {args}")).ok();
    assert_eq!(find("--scores"), "cat;60\ncot;50\nicecream;45\ncoat;45\ncut;10\n");
    assert_eq!(find("--min-score 45 --length 3-4 --exclude none.txt"), "cat\ncot\ncoat\n");
    assert_eq!(find("--exclude bans.txt --exclude CAT,cut"), "icecream\ncoat\n");
    let phrase = ["find", "*", "--words", "a", "--exclude", "ice cream", "--exclude", "cat cot"];
    assert_eq!(sandbox.run_args(&phrase, "").ok(), "coat\n");
    assert_has(
        &sandbox.run("find c?t --words builtin --words b --scores").ok(),
        &["cot;", "cat;60\n", "cut;10\n"],
    );
    assert_eq!(
        sandbox.run("find c?t --exclude cut").ok(),
        sandbox.run("find c?t").ok().replace("cut\n", "")
    );
    sandbox.run("find c?t --exclude missing.txt").fails(2, &["missing.txt"]);
    sandbox.write("grid", "zebr.\n");
    sandbox.run("fill grid --exclude zebra").fails(1, &["no word fits"]);
    #[cfg(unix)]
    sandbox.feed("fill grid --exclude /dev/stdin", "zebra\n").fails(1, &["no word fits"]);
}

#[test]
fn a_third_field_is_a_clue_whatever_parts_the_fields() {
    for (line, clue) in [
        ("CAT;60;Pet; a mouser", "Pet; a mouser"),
        ("CAT\t60\tPet, perhaps", "Pet, perhaps"),
        ("CAT,60,Pet; or a jazz fan, 1950", "Pet; or a jazz fan, 1950"),
        ("word,score,clue\n\"CAT\",\"60\",\"\"\"Meow\"\" sayer, often\"", "\"Meow\" sayer, often"),
        ("CAT;60;\"Scat!\" hearer", "\"Scat!\" hearer"),
        ("CAT,60,Lives had: 9", "Lives had: 9"),
    ] {
        let list = WordList::read(line.as_bytes()).unwrap();
        assert_eq!(
            Vec::from_iter(list.iter().map(|word| (word.text(), word.score()))),
            [("cat", 60)]
        );
        assert_eq!(list.clue("Cat"), Some(clue));
    }
    let refusal = |text: &str| WordList::read(text.as_bytes()).unwrap_err().to_string();
    let astray = WordList::read(b"COT,50,Bed\nCUT,40,Slice\nCAT,Pet,60").unwrap();
    assert_has(&worded(astray.warnings()).concat(), &["line 3", "not a score"]);
    assert_eq!(astray.iter().count(), 2);
    assert_has(&refusal("clue,score,thing\nPet,60,CAT"), &["line 1", "no column named Word"]);
    let turned = WordList::read(b"clue,score,word\n\"Pet, at times\",60,CAT").unwrap();
    assert_eq!(turned.clue("cat"), Some("Pet, at times"));
}

#[test]
fn shared_roots_are_avoided_reported_or_forbidden() {
    let sandbox = Sandbox::with("grid", "anemia\n######\n......\n");
    sandbox.write("one", "anemic;50\n");
    sandbox.write("two", "anemic;50\nzephyr;50\n");
    assert_has(&sandbox.run("fill grid --words one").err, &["ANEMIA and ANEMIC"]);
    sandbox.run("fill grid --words one --distinct-roots").fails(1, &["no fill"]);
    assert_eq!(sandbox.run("fill grid --words two --distinct-roots --count").ok(), "1\n");
    for seed in 0..6 {
        assert_has(&sandbox.run(&format!("fill grid --words two --seed {seed}")).ok(), &["ZEPHYR"]);
    }
}

#[test]
fn a_pangram_has_every_letter() {
    let sandbox = Sandbox::new();
    let pattern =
        sandbox.run("grid --max-words 78").ok().replace(|c: char| c.is_ascii_uppercase(), ".");
    sandbox.write("grid", pattern);
    let filled = sandbox.run("fill grid --pangram").ok();
    assert!(('A'..='Z').all(|letter| filled.contains(letter)), "{filled}");
    sandbox.write("small", "...\n...\n...\n");
    sandbox.run("fill small --pangram").fails(1, &["too few open cells"]);
}

#[test]
fn a_filled_entry_has_alternatives_with_scores() {
    let sandbox = Sandbox::with("grid", "cat\n##o\n##p\n");
    sandbox.write("list", "cat;40\ncot;60\ncam;50\ncan;70\ntop\nmop\n");
    assert_eq!(
        sandbox.run("fill grid --words list --suggest 1a --scores").ok(),
        "COT;60\nCAM;50\nCAT;40\n"
    );
    assert_eq!(sandbox.run("fill grid --words list --suggest 1a").ok(), "CAT\n");
}

#[test]
fn fill_and_info_read_what_fill_prints() {
    let sandbox = Sandbox::with("grid", "[HEART](.).|..\n.####\n.=####\nx####\n");
    sandbox.write("list", "hearths\nheartily\nhearten\nox\n");
    let filled = sandbox.run("fill grid --words list --max-shared 9").ok();
    assert!(
        filled.starts_with("[HEART](") && filled.contains("|OX\n") && filled.contains("=####\nX"),
        "{filled}"
    );
    sandbox.write("again", &filled);
    assert_eq!(sandbox.run("fill again --words list").ok(), filled);
    let info = sandbox.info("again");
    assert_eq!(
        (&info["format"], &info["width"], &info["circled"]),
        (&"grid".into(), &5.into(), &serde_json::json!([[0, 1]]))
    );
    sandbox.write("ragged", "...#\n...\n");
    sandbox.run("info ragged").fails(2, &["line 2", "3 cells"]);
}

/// The words of a printed grid that score under half of the built-in list's best.
fn weak_words(out: &str) -> Vec<String> {
    let (list, rows) = (WordList::builtin(), Vec::from_iter(out.lines().map(String::from)));
    let is_weak = |word: &String| list.get(word).is_some_and(|word| word.score() < 50);
    words_in(&rows).into_iter().filter(is_weak).collect()
}

#[test]
fn weak_words_are_used_only_where_they_must_be() {
    assert_eq!(weak_words("ASKOS"), ["ASKOS"]);
    let sandbox = Sandbox::new();
    let themed = sandbox.run("grid springchicken summersquash wintersports autumnequinox").ok();
    assert_eq!(weak_words(&themed), [""; 0]);
    sandbox.write("g", themed.replace(|c: char| c.is_ascii_uppercase(), "."));
    for seed in 0..2 {
        assert_eq!(weak_words(&sandbox.run(&format!("fill g --seed {seed}")).ok()), [""; 0]);
    }

    // The best total has a weak word, and one entry has no other kind.
    sandbox.write("list", "cat;100\ntax;20\ncow;55\nwax;55\nzed;10\n");
    sandbox.write("g", "c..\n##.\n##x\n###\nz..\n");
    let run = sandbox.run("fill g --words list");
    assert_has(&run.err, &["without weak words: ZED."]);
    assert_eq!(run.ok(), "COW\n##A\n##X\n###\nZED\n");
}
