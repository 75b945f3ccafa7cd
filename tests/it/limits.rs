//! Small inputs that stand for a great deal, and outputs that would destroy something.

use blanks::ErrorKind;
use blanks::construct::sheet::{Kind, Sheet};
use blanks::page::Page;
use blanks::puzzle::Puzzle;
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
fn each_field_has_a_limit() {
    let words = |count: usize| "word ".repeat(count);
    for (list, message) in [
        (
            format!("cat,pet\ndog,{}", words(7_000)),
            "line 2: the clue for 'dog' is longer than the limit of 32767",
        ),
        (
            format!("cat,pet\ndog,{}", words(200_000)),
            "line 2: it is longer than the limit of 512 KiB",
        ),
    ] {
        Sandbox::with("l", list).run("make l").fails(2, &[message]);
    }
    assert_has(&refusal(format!("cat a0 a {}", words(7_000))), &["0 Across", "limit of 32767"]);

    let mut draft = open("cat a0 a Pet").draft().clone();
    draft.meta.title = words(2_000);
    let sheet = Sheet::new(Puzzle::new(draft).unwrap(), Kind::Crossword);
    let link = Page::of_sheet(sheet, Default::default()).to_link();
    assert_has(&Page::from_link(&link).unwrap_err().to_string(), &["title", "limit of 5000"]);
}

#[test]
fn a_workbook_may_have_more_xml_than_one_tree_holds() {
    let cell = |text: &str| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#);
    let row = format!("<row>{}{}</row>", cell("otter"), cell("River swimmer"));
    let lesson = Lesson::read(&workbook(&row.repeat(170_000), "<sst/>"), Expect::Clues).unwrap();
    assert_eq!((lesson.terms.len(), lesson.terms.last().unwrap().line), (170_000, 170_000));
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
        "print a.puz -o ./a.puz --force",
        "make l.csv -o l.csv --to clues --force",
    ] {
        sandbox.run(args).fails(2, &["is an input"]);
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
