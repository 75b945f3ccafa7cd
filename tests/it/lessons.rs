//! Teachers' lists, in the forms that people save and type.

use blanks::words::{Expect, Lesson};

use crate::common::*;
use crate::formats::zipped;

const TERMS: [(&str, &str); 4] = [
    ("apple", "Red, round fruit"),
    ("café", "Place for a \"latte\""),
    ("pear", "Fruit: green; sweet"),
    ("melon", "Big - and juicy"),
];

fn read(bytes: impl AsRef<[u8]>, expect: Expect) -> (String, Vec<(String, String)>, Vec<String>) {
    let lesson = Lesson::read(bytes.as_ref(), expect).unwrap();
    (
        lesson.title,
        lesson.terms.into_iter().map(|term| (term.answer, term.clue.unwrap_or_default())).collect(),
        worded(&lesson.warnings),
    )
}

fn lines(line: impl Fn(&str, &str) -> String) -> String {
    TERMS.iter().map(|(word, clue)| line(word, clue) + "\n").collect()
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

#[track_caller]
fn assert_clean(bytes: impl AsRef<[u8]>, title: &str) {
    let expected =
        (title.into(), TERMS.map(|(word, clue)| (word.into(), clue.into())).to_vec(), vec![]);
    for expect in [Expect::Clues, Expect::Words] {
        assert_eq!(read(&bytes, expect), expected, "{}", String::from_utf8_lossy(bytes.as_ref()));
    }
}

#[test]
fn every_separator_header_and_title_gives_the_same_terms() {
    for separator in ["\t", ",", ";", ", ", " ", "   ", " - ", " – ", ": ", " = "] {
        let body = lines(|word, clue| format!("{word}{separator}{clue}"));
        assert_clean(&body, "");
        assert_clean(utf16(&body.replace('\n', "\r\n\r\n")), "");
        assert_clean(format!("Word{separator}Clue\n{body}"), "");
        assert_clean(format!("Week 5: fruit\n\nAnswer{separator}Hint\n{body}"), "Week 5: fruit");
        assert_eq!(read(format!("Fruit\n\n{body}"), Expect::Clues).0, "Fruit");
    }
}

#[test]
fn spreadsheet_exports() {
    for d in [",", ";", "\t"] {
        assert_clean(lines(|word, clue| format!("{}{d}{}", quoted(word), quoted(clue))), "");
        assert_clean(
            format!(
                "sep={d}\nFruit{d}{d}\n{d}{d}\nNo.{d}Clue{d}Word\n{}",
                lines(|word, clue| format!("1{d}{}{d}{word}", quoted(clue)))
            ),
            "Fruit",
        );
        assert_clean(lines(|word, clue| format!("{d}{word}{d}{}{d}{d}", quoted(clue))), "");
    }
    assert_clean(lines(|word, clue| format!("1. {word}\u{A0}- \x1b[32m{clue}\x1b[0m")), "");
    assert_clean(format!("```csv\n{}```\n", lines(|word, clue| format!("{word},{clue}"))), "");
}

#[test]
fn a_workbook_is_read() {
    let cell = |place: String, text: &str| {
        format!(r#"<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>"#)
    };
    let table = [("Fruit", ""), ("Word", "Clue")].into_iter().chain(TERMS).zip(2..);
    let rows: String = table
        .map(|((word, clue), n)| {
            format!(
                r#"<row r="{n}">{}{}</row>"#,
                cell(format!("B{n}"), word),
                cell(format!("C{n}"), clue)
            )
        })
        .collect();
    assert_clean(workbook(&rows, "<sst/>"), "Fruit");
}

/// A workbook with a cover sheet, and then one with these rows.
pub fn workbook(rows: &str, shared_strings: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}" Target="{target}"/><Relationship Id="r2" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/cover.xml"/></Relationships>"#
        )
    };
    let workbook = r#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets><sheet name="Cover" sheetId="2" r:id="r2"/><sheet name="S" sheetId="1" r:id="r1"/></sheets></workbook>"#;
    zipped(&[
        ("xl/sharedStrings.xml", shared_strings.as_bytes()),
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", workbook.as_bytes()),
        (
            "xl/worksheets/cover.xml",
            format!(
                "<worksheet><sheetData><row>{}</row></sheetData></worksheet>",
                r#"<c r="A1" t="inlineStr"><is><t>Our class list</t></is></c>"#
            )
            .as_bytes(),
        ),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml").as_bytes()),
        (
            "xl/worksheets/sheet1.xml",
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").as_bytes(),
        ),
    ])
}

#[test]
fn a_stray_quote_is_text_and_swallows_nothing() {
    let (_, terms, _) =
        read("inch\t\"Tiny\" unit\nfoot\t\"Twelve inches\nyard\tThree feet\n", Expect::Clues);
    assert_eq!(
        terms.iter().map(|term| &term.1).collect::<Vec<_>>(),
        ["\"Tiny\" unit", "\"Twelve inches", "Three feet"]
    );
}

#[test]
fn plain_lists_keep_their_phrases_and_every_word() {
    let answers =
        |text: &str| read(text, Expect::Words).1.into_iter().map(|term| term.0).collect::<Vec<_>>();
    assert_eq!(
        answers("word\nice cream\nT-shirt\nword\n"),
        ["word", "ice cream", "T-shirt", "word"]
    );
    assert_eq!(answers("Word\nCat\nDog\n"), ["Cat", "Dog"]);
    assert_eq!(answers("Paris\nrome\noslo\n"), ["Paris", "rome", "oslo"]);
    assert_eq!(answers("cat, dog, hen\n"), ["cat", "dog", "hen"]);
    assert_eq!(read("CAT;50\nDOG;60\n", Expect::Words).1[1], ("DOG".into(), String::new()));
}

#[test]
fn clues_before_their_answers_are_reported() {
    let (_, terms, warnings) = read("It purrs a lot,cat\nIt barks a lot,dog\n", Expect::Clues);
    assert_eq!(terms[1], ("dog".into(), "It barks a lot".into()));
    assert_has(&warnings[0], &["clues seem to come before"]);
}

#[test]
fn a_check_names_every_trimmed_answer_and_does_not_suggest_itself() {
    let list =
        "cat (n) - Pet\nrun (v) - Race\nred (adj) - Colour\nhen (n) - Bird\nsit (v) - Rest\n";
    let sandbox = Sandbox::with("list.txt", list);
    let hint = "2 more answers; make --check shows every answer";
    sandbox.run("make list.txt --kind match").fails(0, &[hint]);
    let checked = sandbox.run("make list.txt --check").err;
    assert_eq!((checked.matches("' out of '").count(), checked.contains("--check")), (5, false));
}

#[test]
fn the_word_for_words_heads_a_lone_column_in_any_language() {
    let spanish = "perro gato casa mesa silla libro sol luna mar pan agua";
    for (header, words) in [
        ("Wort", "Hund Katze Maus"),
        ("WORT", "HUND KATZE MAUS"),
        ("СЛОВА", "КОТ ДОМ МАМА"),
        ("palabras", spanish),
        ("mots", spanish),
        ("单词", "苹果 香蕉 老师"),
        ("単語", "ねこ いぬ とり"),
        ("단어", "사과 학교 친구"),
        ("מילה", "כלב חתול בית"),
        ("الكلمة", "كلب بيت قلم"),
        ("शब्द", "घर पानी किताब"),
        ("คำศัพท์", "แมว บ้าน ครู"),
        ("", "palabra perro gato"),
        ("", "答案 苹果 香蕉"),
    ] {
        let list = format!("{header} {words}").trim().replace(' ', "\n");
        let answers = read(&list, Expect::Words).1.into_iter().map(|term| term.0);
        assert_eq!(Vec::from_iter(answers).join(" "), words);
    }
}
