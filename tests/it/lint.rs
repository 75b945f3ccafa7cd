//! `blanks lint` and `print --submission`.

use blanks::construct::{Size, generate};
use blanks::format::{Format, write};
use serde_json::{Value, json};

use crate::common::*;
use crate::print::{assert_tidy, lines, pages, text};

/// The rules that a file breaks, less the one that all text grids do.
fn broken(content: &str, flags: &str) -> Vec<String> {
    let sandbox = Sandbox::with("p", content);
    sandbox.write("list", "cat;10\n");
    let report: Value =
        serde_json::from_str(&sandbox.run(&format!("lint p --json {flags}")).out).unwrap();
    let rules = report["problems"]
        .as_array()
        .unwrap()
        .iter()
        .map(|problem| problem["rule"].as_str().unwrap().to_owned());
    rules.filter(|rule| rule != "no-clue").collect()
}

#[test]
fn each_rule_is_broken_by_its_own_fault_alone() {
    let lattice = "cat\no#o\nwed\n";
    for (content, flags, rules) in [
        ("cat\nore\nwen\n", "", ""),
        ("cat\nore\nwen\n", "--words list", "low-score"),
        ("cat\nore\nwen\n", "--words list --min-score 10", ""),
        ("cat\no.e\nwen\n", "", "unfilled"),
        ("bat\nare\ntex\n", "", "duplicate duplicate duplicate"),
        ("#bcde\nfghij\nklmno\npqrst\n", "", "symmetry"),
        ("abc#def\nghi#jkl\nmno#pqr\n", "", "connected"),
        ("abc\ndef\n", "", "short"),
        (lattice, "", "unchecked"),
        (lattice, "--style british", ""),
        ("abcde\nf###g\nhijkl\n", "--style british", "unchecked"),
        ("anemia\n######\nanemic\n", "--style free", ""),
        ("anemia\nq####z\nanemic\n", "", "unchecked same-root"),
        ("shit\n", "--style free", "marked"),
        ("cat a0 a A cat, for one", "--style free", "answer-in-clue"),
        ("bat a0 a Batter's stick", "--style free", "answer-in-clue"),
        ("corn a0 a Corner shop staple", "--style free", ""),
        ("cat a0 a Foe of 9-Down", "--style free", "reference"),
        ("cat a0 a Team that is 9 down", "--style free", ""),
        ("cat a0 a The \"Cheshire one", "--style free", "unclosed"),
        ("cat a0 a Pet (purring", "--style free", "unclosed"),
        ("cat a0 a Pet 12\" tall, or \"puss\" :-(", "--style free", ""),
        ("cat\nore\nwen\n", "--style british", "lattice"),
        ("cat a0 a Concatenation's core\ncatnip a0 d Treat for a cat", "--style free", ""),
        (
            "cat a0 a Lover of cat nip\ncatnip a0 d Feline treat",
            "--style free",
            "answer-in-clue answer-in-clue",
        ),
    ] {
        assert_eq!(broken(content, flags).join(" "), rules, "{content} {flags}");
    }
    let crowded =
        ["...#...#...#...\n...#...#...#...\n...#...#...#...\n"; 4].join("#.###.###.###.#\n");
    assert!(broken(&crowded, "").contains(&"word-count".into()));
}

#[test]
fn the_counts_are_given_and_a_problem_is_exit_1() {
    let sandbox = Sandbox::with("grid", "cat\nore\nwen\n");
    sandbox.write("list", "cat;40\nore;60\n");
    let run = sandbox.run("lint grid --json --words list");
    let expected = json!({
        "words": 6, "blocks": 0, "mean_length": 3.0, "lengths": {"3": 6}, "missing_letters": "BDFGHIJKLMPQSUVXYZ",
        "mean_score": 50.0, "unlisted": 4,
        "problems": [{
            "rule": "no-clue",
            "message": "no clue: 1 Across, 4 Across, 5 Across, 1 Down and 2 more",
            "entries": ["1 Across", "4 Across", "5 Across", "1 Down", "2 Down", "3 Down"],
        }],
        "notes": [{
            "rule": "unlisted",
            "message": "not in the list: WEN, COW, ARE, TEN",
            "entries": ["5 Across", "1 Down", "2 Down", "3 Down"],
        }],
    });
    assert_eq!((run.code, serde_json::from_str::<Value>(&run.out).unwrap()), (1, expected));
    sandbox.run("new mini --seed 1 -o m.ipuz").ok();
    assert_has(&sandbox.run("lint m.ipuz").ok(), &["10 words", "No problems."]);
}

#[test]
fn what_published_puzzles_also_do_is_noted_but_is_no_problem() {
    let clues = "sea a0 a It has waves\nsail a0 d Go to sea\naskos a2 d It has waves\n";
    let out = Sandbox::with("p", clues).run("lint p --style free").ok();
    assert_has(
        &out,
        &["No problems.", "SEA in 1 Down", "same clue: 0 Across and 2 Down", "weak words: ASKOS"],
    );
}

#[test]
fn a_submission_warns_of_generated_clues_in_any_format() {
    let sandbox = Sandbox::with("own.txt", "honey a0 a What Pooh craves most of all");
    for name in ["p.ipuz", "p.puz", "p.xd"] {
        sandbox.run(&format!("new full --seed 1 -o {name}")).ok();
        let warning = format!("{} model-written clues", sandbox.puzzle(name).entries().len());
        sandbox.run(&format!("print {name} -o o.pdf --submission --force")).fails(0, &[&warning]);
    }
    let run = sandbox.run("print own.txt -o own.pdf --submission");
    assert!(run.code == 0 && !run.err.contains("model-written"), "{run:?}");
}

#[test]
fn every_page_of_a_submission_has_its_author() {
    let mut draft = generate(Size::Full, 1).draft().clone();
    draft.meta.author = "The Setter".into();
    let puzzle = blanks::puzzle::Puzzle::new(draft).unwrap();
    let sandbox =
        Sandbox::with("p", write(&puzzle, &Default::default(), Format::Ipuz).unwrap().bytes);
    sandbox.run("print p -o p.pdf --submission").ok();
    let pages = pages(&sandbox, "p.pdf");
    assert!(pages.len() > 2);
    assert_tidy(&pages, (595.3, 841.9));
    pages.iter().for_each(|page| assert_has(&text(page), &["The Setter"]));
}

#[test]
fn a_submission_has_each_answer_on_its_clue_s_line() {
    let puzzle = generate(Size::Midi, 3);
    let sandbox =
        Sandbox::with("p.ipuz", write(&puzzle, &Default::default(), Format::Ipuz).unwrap().bytes);
    assert_has(
        &sandbox.run("print p.ipuz -o none.pdf --submission").err,
        &["no author", "no contact"],
    );
    sandbox.write("home/settings.toml", "contact = \"1 Main St\\nme@example.org\"\n");
    sandbox.run("print p.ipuz -o set.pdf --submission").ok();
    sandbox.run("print p.ipuz -o own.pdf --submission --contact you@example.org").ok();
    sandbox.run("print p.ipuz -o p.png --submission").fails(2, &["is a PDF"]);
    let set = pages(&sandbox, "set.pdf");
    let own = text(&pages(&sandbox, "own.pdf").concat());
    assert_has(&text(&set[0]), &["1 Main St", "me@example.org"]);
    let set = set.iter().flat_map(lines).collect::<Vec<_>>().join("\n");
    assert!(own.contains("you@example.org") && !own.contains("Main St"));
    for (id, entry) in puzzle.entries().iter().enumerate() {
        let start = entry.full_clue().plain().split(' ').next().unwrap().to_owned();
        let answer = puzzle.answer(id).unwrap();
        let is_line = |line: &str| {
            line.split_whitespace().take(2).eq([&entry.label, &start]) && line.ends_with(&answer)
        };
        assert!(set.lines().any(is_line), "{answer} in {set}");
    }
}

#[test]
fn lengths_typed_at_the_end_of_a_clue_are_checked() {
    for (clue, is_wrong) in
        [("Pet (4)", true), ("Pet (2,2)", true), ("Pet (3)", false), ("Film (1965)", false)]
    {
        let sandbox = Sandbox::with("clues.txt", format!("cat a0 a {clue}\n"));
        let run = sandbox.run("lint clues.txt --style free");
        assert_eq!(run.out.contains("enumeration:"), is_wrong, "{clue}: {}", run.out);
    }
}
