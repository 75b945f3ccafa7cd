//! Small inputs that stand for a great deal, and outputs that would destroy something.

use blanks::ErrorKind;
use blanks::words::{Expect, Lesson};

use crate::common::*;
use crate::lessons::workbook;
use crate::puz::Puz;

#[test]
fn a_list_beyond_a_limit_is_refused_by_its_name() {
    let long = Lesson::read("ab\n".repeat(1_000_001).as_bytes(), Expect::Words).unwrap_err();
    assert!(long.kind() == ErrorKind::Limit && long.to_string().contains("1000000 lines"));
    let shared = format!("<sst><si><t>{}</t></si></sst>", "a".repeat(30_000));
    let rows = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(2000);
    let swollen = Lesson::read(&workbook(&rows, &shared), Expect::Clues).unwrap_err();
    assert!(swollen.kind() == ErrorKind::Limit && swollen.to_string().contains("32 MiB"));
    Sandbox::with("l", "zqx\n".repeat(2001)).run("make l").fails(2, &["the limit is 2000"]);
}

#[test]
fn empty_rows_count_for_nothing() {
    let text = format!("cat,pet\nact,deed\n{}", ",,,,\n".repeat(1_100_000));
    assert_eq!(Lesson::read(text.as_bytes(), Expect::Clues).unwrap().terms.len(), 2);
}

#[test]
fn messages_are_short_and_hold_no_control_codes() {
    let run = Sandbox::with("l", format!("cat,x\n{},\n", "zq".repeat(5000))).run("make l");
    assert!(run.code == 2 && run.err.len() < 300, "{}", run.err);
    for args in [&["\x1b]0;x\x07"][..], &["make", "l", "--seed", "\x1b[2J"], &["find", "--\x1b[2J"]]
    {
        let run = Sandbox::new().run_args(args, "");
        assert!(run.code == 2 && !run.err.contains(['\x1b', '\x07']), "{run:?}");
    }
}

#[test]
fn an_input_is_not_replaced_by_another_kind_of_file() {
    let sandbox = Sandbox::with("a.puz", Puz::square().bytes());
    sandbox.write("l.csv", crate::make::LIST);
    for args in [
        "print a.puz -o a.puz --force",
        "print a.puz -o ./a.puz --to pdf --force",
        "make l.csv -o l.csv --to clues --force",
    ] {
        assert_eq!(sandbox.run(args).code, 2, "{args}");
    }
    assert_eq!(sandbox.read("a.puz"), Puz::square().bytes());
    assert_eq!(sandbox.read("l.csv"), crate::make::LIST.as_bytes());
    sandbox.run("convert a.puz a.puz --force").ok();
}

#[test]
fn the_outputs_folder_is_checked_before_the_search() {
    let sandbox = Sandbox::with("g", "...........\n".repeat(11));
    sandbox.run("fill g -o nowhere/o.xd --timeout 20").fails(2, &["folder does not exist"]);
}

#[test]
fn make_says_when_its_timeout_cut_it_short() {
    let sandbox = Sandbox::with("l", crate::make::LIST);
    sandbox.run("make l --timeout 0.000001 --partial").fails(0, &["cut short"]);
}
