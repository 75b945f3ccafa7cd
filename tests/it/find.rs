use std::io::Read;
use std::process::{Command, Stdio};

use blanks::words::{Pattern, WordList};
use proptest::prelude::*;

use crate::common::*;

#[test]
fn patterns_and_anagrams() {
    let sandbox = Sandbox::with("w", "cat;50\ncot;90\ncut;70\nact;60\ncoat;80\ntaco;10\n");
    for (args, expected) in [
        ("C?T", "cot cut cat"),
        ("c._t", "coat"),
        ("c*t --limit 2", "cot coat"),
        ("@##", "act"),
        ("c[a-o]t", "cot cat"),
        ("c[!ao]t", "cut"),
        ("*a* --without t --count", "0"),
        ("* --without o", "cut act cat"),
        ("--anagram tac", "act cat"),
        ("--anagram tac? t*", "taco"),
        ("*c* --count", "6"),
    ] {
        let run = sandbox.run(&format!("find --words w {args}"));
        assert_eq!(
            (run.code, run.out.trim().replace('\n', " ")),
            (i32::from(expected == "0"), expected.into()),
            "{args}"
        );
    }
    assert_eq!(sandbox.run("find qqqq").code, 1);
    sandbox.run("find c[at").fails(2, &["never closed"]);
    sandbox.run("find c4t").fails(2, &["'4'"]);
}

#[test]
fn the_builtin_list_is_large_and_ranked() {
    let words = WordList::builtin();
    assert!(words.iter().count() >= 240_000);
    let score = |word| words.get(word).unwrap().score();
    assert!(score("house") > score("igloo") && score("igloo") > score("zyzzyva"));
    assert!(["colour", "color", "london"].iter().all(|word| words.get(word).is_some()));
}

#[test]
fn the_clean_list_lacks_exactly_the_marked_words() {
    let marked: std::collections::HashSet<&str> =
        include_str!("../../data/marked.txt").lines().collect();
    let (all, clean) = (WordList::builtin(), WordList::builtin_clean());
    assert!(all.iter().count() > clean.iter().count() + 500);
    assert!(all.iter().filter(|word| !marked.contains(word.text())).eq(clean.iter()));
}

#[test]
fn lists_are_folded_to_grid_letters() {
    let text = "# mine\nWord;Score\nCrème brûlée;60;note\nSTRASSE;20\nStraße;70\ncat\ncat's\nR2D2\no'clock\t55\n";
    let words = WordList::read(&utf16(text)).unwrap();
    let found: Vec<_> =
        words.find(&"*".parse().unwrap()).iter().map(|word| (word.text(), word.score())).collect();
    assert_eq!(found, [("strasse", 70), ("cremebrulee", 60), ("oclock", 55), ("cat", 50)]);
    assert_has(&worded(words.warnings()).concat(), &["1 word with digits"]);
    Sandbox::with("w", "cat;Pet\ndog;Barker\n")
        .run("find * --words w")
        .fails(2, &["w: line 1", "'Pet'"]);
    Sandbox::with("w", "\n").run("find * --words w").fails(2, &["no words"]);
}

#[test]
fn a_line_that_is_no_word_is_named_and_costs_only_itself() {
    for (list, words, named) in [
        ("pear\nlive; let live\nplum\n", "pear;50 plum;50", &["line 2", "'let live'"][..]),
        ("cat;60\ndog;high\n", "cat;60", &["line 2", "'high'"]),
        ("cat,60\nemu,40\ndog,high\n", "cat;60 emu;40", &["line 3", "'high'"]),
        (
            "Birds I like,\nWord,Score\nwren,60\nrook,\nkite,N/A\nowl,40\nTotal,100\n,\n",
            "wren;60 rook;50 kite;50 owl;40",
            &["line 1", "line 7"],
        ),
        ("Favourites\nword;score\nwren;60\n", "wren;60", &["line 1"]),
        ("Garden birds\nwren,60\nowl,40\n", "wren;60 owl;40", &["line 1", "'Garden birds'"]),
        ("Birds,,\nWREN,60,Tiny\nOWL,40,Wise\n", "wren;60 owl;40", &["line 1"]),
        ("birds i like,\nwren,60\nowl,40\n", "wren;60 owl;40", &["line 1"]),
        ("barn owl,\nwren,60\nowl,40\n", "wren;60 barnowl;50 owl;40", &[]),
        ("Rook,\nWren,60\nOwl,40\n", "wren;60 rook;50 owl;40", &[]),
        ("rook\nWREN;60\nOWL;40\n", "wren;60 rook;50 owl;40", &[]),
        ("My birds\n\nwren;60\nowl;40\n", "wren;60 owl;40", &["line 1"]),
        (
            "Word,Score\nwren,60\nowl,45\nTotal,105\nAverage,52.5\nCount,2\n",
            "wren;60 owl;45",
            &["line 4", "line 5", "line 6"],
        ),
        ("wren;60\nowl;40\nAverage;50\n", "wren;60 owl;40", &["line 3"]),
        (
            "wren,60\nowl,30\nSubtotal,90\nemu,20\njay,25\nSubtotal,45\n",
            "wren;60 owl;30 jay;25 emu;20",
            &["line 3", "line 6"],
        ),
        ("ant,60\nape,40\naverage,50\nbee,50\n", "ant;60 average;50 bee;50 ape;40", &[]),
        ("cat;50\naverage;50\n", "cat;50 average;50", &[]),
        ("Word,Length,Score\nwren,4,60\nowl,3,40\n", "wren;60 owl;40", &[]),
        ("No.;Word;Score\n1;wren;60\n2;owl;high\n", "wren;60", &["line 3", "'high'"]),
        ("Word,Score (0-100),Clue\napple,60,a\npear,40,b\n", "apple;60 pear;40", &[]),
        ("Clue,Word,My score\n#1 fruit,apple,60\n# Note\n", "apple;60", &[]),
        (
            "Word,Score\nfig,600\ndate,\"1,000\"\nTotal,\"1,600\"\n",
            "date;1000 fig;600",
            &["line 4"],
        ),
        (
            "fig,60\npear,40\nFruit Total,100\ndog,30\ncat,20\nPets Total,50\nGrand Total,150\n",
            "fig;60 pear;40 dog;30 cat;20",
            &["line 3", "line 6", "line 7"],
        ),
        (
            "fig,60\npear,40\nplum,21\nAverage,40.33\nTotal,121\nMax,60\nMin,21\n",
            "fig;60 pear;40 plum;21",
            &["line 4", "line 7"],
        ),
        ("sum;50\ntotal;50\n", "sum;50 total;50", &[]),
        ("ice cream\nready, set\nwren;60\n", "wren;60 icecream;50 readyset;50", &[]),
    ] {
        let run = Sandbox::with("w", list).run("find * --words w --scores");
        assert_has(&run.err, named);
        assert_eq!(run.err.is_empty(), named.is_empty(), "{list}");
        assert_eq!(run.ok().trim().replace('\n', " "), words);
    }
}

#[test]
fn a_pattern_built_to_backtrack_ends() {
    let sandbox = Sandbox::with("w", "a".repeat(64));
    assert_eq!(sandbox.run(&format!("find {}b* --words w", "*a".repeat(30))).code, 1);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_blanks"));
    let mut child =
        command.args(["find", "*"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

fn glob(pattern: &[u8], word: &[u8]) -> bool {
    match (pattern, word) {
        ([], _) => word.is_empty(),
        ([b'*', rest @ ..], _) => (0..=word.len()).any(|skip| glob(rest, &word[skip..])),
        ([p, rest @ ..], [c, tail @ ..]) => {
            (p == c || *p == b'?' || *p == if *c == b'a' { b'@' } else { b'#' }) && glob(rest, tail)
        }
        _ => false,
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn matching_agrees_with_backtracking(pattern in "[abc?*@#]{1,6}", words in prop::collection::btree_set("[abc]{1,6}", 1..200)) {
        let list = WordList::read(words.iter().flat_map(|word| [word, "\n"]).collect::<String>().as_bytes()).unwrap();
        let found: Vec<&str> = list.find(&pattern.parse::<Pattern>().unwrap()).iter().map(|word| word.text()).collect();
        let expected: Vec<&String> = words.iter().filter(|word| glob(pattern.as_bytes(), word.as_bytes())).collect();
        prop_assert_eq!(found, expected);
    }
}
