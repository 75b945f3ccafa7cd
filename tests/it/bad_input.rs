use blanks::format;
use blanks::words::{Choices, Readings};
use proptest::prelude::*;

use crate::common::*;
use crate::formats::{JPZ, zipped};
use crate::puz::Puz;

#[test]
fn what_is_not_a_crossword_is_refused_with_its_cause() {
    let deep_xml = format!("<rectangular-puzzle>{}", "<b x='/>'>".repeat(100_000));
    let cases: [(Vec<u8>, &str); 16] = [
        (format!("<rectangular-puzzle>{}", "&a".repeat(1_000_001)).into(), "limit of 1000000"),
        (format!("Title: T\n\n\nAB\n\n\nA1. {} ~ AB", "{*".repeat(60_000)).into(), "line 7"),
        (vec![], "empty"),
        (b"\n<!DOCTYPE html>\n<html><body>Please sign in</body></html>".into(), "web page"),
        (b"%PDF-1.7".into(), "a PDF"),
        (b"Dear diary".into(), "line 1"),
        (br#"{"kind": ["http://ipuz.org/acrostic#1"]}"#.into(), "this is an acrostic"),
        (JPZ.replace("crossword>", "acrostic>").into(), "this is an acrostic"),
        (JPZ[..400].into(), "cut short"),
        (fixture("features.ipuz")[..400].into(), "cut short"),
        (zipped(&[("p", JPZ.as_bytes())])[..200].into(), "cut short"),
        (format!("{{\"a\":{}", "[".repeat(100_000)).into(), "nested deeper"),
        (deep_xml.into(), "nested deeper"),
        (JPZ.replace("width=\"3\"", "width=\"4000000000\"").into(), "limit"),
        (br#"{"dimensions": {"width": 2, "height": 2}, "puzzle": [[1, 2], [3]]}"#.into(), "row 2"),
        (zipped(&[("p", &vec![b' '; 17 << 20])]), "unpacks to more"),
    ];
    for (bytes, cause) in cases {
        Sandbox::with("daily.puz", bytes).run("info daily.puz").fails(2, &["daily.puz", cause]);
    }
    Sandbox::new().run("info missing.puz").fails(2, &["missing.puz"]);
    Sandbox::with("big", vec![b'a'; format::MAX_FILE_BYTES + 1])
        .run("info big")
        .fails(2, &["16 MiB"]);
}

#[test]
fn declared_entities_are_never_expanded() {
    let file =
        JPZ.replace("?>", "?><!DOCTYPE x [<!ENTITY boom \"BOOM\">]>").replace("Taxi", "&boom;");
    assert_eq!(entries(&open(file))[2], "1D CAB &boom;");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let nasty = r"\u001b]0;x\u0007\u009b2J&#27;";
    let text = String::from_utf8(fixture("features.ipuz")).unwrap();
    let text = ["Odds", "Thought", "heavenly", "4,5", "SUN"]
        .iter()
        .fold(text, |text, word| text.replace(word, &format!("{word}{nasty}")));
    let sandbox = Sandbox::with("p", text);
    sandbox.write("w", "ca\x1bt,Pet\x07\n");
    sandbox.write("bad", "cat a1 a x\ndog \x1b[2J a x");
    for args in [
        "info p",
        "info p --json",
        "crossword p --solution",
        "crossword p --spoken",
        "make w",
        "hangman --words w --hints",
        "info bad",
    ] {
        let run = sandbox.feed(args, "all\n?\n\x1b[1m\n");
        assert_eq!(run.code, if args == "info bad" { 2 } else { 0 });
        assert!(!(run.out + &run.err).contains(|c: char| c.is_control() && c != '\n'), "{args}");
    }
}

fn samples() -> Vec<Vec<u8>> {
    let xd =
        format::write(&open(fixture("features.ipuz")), &Default::default(), format::Format::Xd)
            .unwrap()
            .bytes;
    vec![Puz::in_progress().bytes(), fixture("features.ipuz"), JPZ.into(), xd, fixture("pets.txt")]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_damaged_file_is_refused_or_gives_a_valid_puzzle(
        mut bytes in prop::sample::select(samples()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"\0\n 019#.:\"<{Az\xE9"[..])), 1..4),
    ) {
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        match format::read(&bytes) {
            Ok(opened) => prop_assert_eq!(blanks::puzzle::Puzzle::new(opened.puzzle.draft().clone()), Ok(opened.puzzle)),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}

/// What the reader of lists takes for marks of some kind, and letters of several bytes between them.
const PIECES_OF_LISTS: &str = "\n¦\n¦\n¦\n\n¦ ¦  ¦\t¦ - ¦-¦:¦=¦,¦;¦|¦\"¦(¦)¦/¦?¦.¦**¦## ¦1. ¦a) ¦ n. ¦\
    owl¦owl¦It hoots¦сова¦猫¦é¦/aʊl/¦12¦ x ¦Word¦Answers¦Answer: b¦<tr><td>¦</td></tr>¦<li>¦</li>";

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_list_is_refused_or_gives_terms_with_letters(
        pieces in prop::collection::vec(prop::sample::select(Vec::from_iter(PIECES_OF_LISTS.split('¦'))), 1..24),
        repeats in 1..5_usize,
    ) {
        let text = pieces.concat().repeat(repeats);
        match Readings::of(text.as_bytes(), &Choices::default()) {
            Ok(readings) => {
                let mut terms = readings.ranked.iter().flat_map(|lesson| &lesson.terms);
                prop_assert!(terms.all(|term| term.answer.contains(char::is_alphanumeric)));
            }
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}

#[test]
fn errors_have_a_kind_and_a_place() {
    use blanks::{ErrorKind, Place};

    let error = blanks::format::read(b"cat a0 a Pet\ndog a0 q Pet\n").unwrap_err();
    assert_eq!((error.kind(), error.place()), (ErrorKind::Malformed, Some(&Place::Line(2))));
    let short = &crate::puz::Puz::square().bytes()[..55];
    assert_eq!(blanks::format::read(short).unwrap_err().kind(), ErrorKind::Truncated);
}

#[test]
fn a_stored_grid_with_too_few_cells_is_refused() {
    let mut grid = serde_json::to_value(blanks::puzzle::Grid::new(2, 2).unwrap()).unwrap();
    assert!(serde_json::from_value::<blanks::puzzle::Grid>(grid.clone()).is_ok());
    grid["cells"].as_array_mut().unwrap().pop();
    assert!(serde_json::from_value::<blanks::puzzle::Grid>(grid).is_err());
}

#[test]
fn every_reader_says_to_save_undecodable_text_as_utf8() {
    use blanks::construct::fill::read_grid;
    use blanks::words::{Expect, Lesson, WordList};

    let unmarked: Vec<u8> = "cat\ndog\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mac_roman = b"p\x8Fre\nm\x8Fre\nfr\x8Fre\nfor\x90t\n";
    for bytes in [&unmarked[..], b"\xEF\xBB\xBFcaf\xE9\ndogs\n", mac_roman] {
        let errors = [
            format::read(bytes).err(),
            read_grid(bytes).err(),
            Lesson::read(bytes, Expect::Words).err(),
            WordList::read(bytes).err(),
        ];
        for error in errors {
            assert!(error.unwrap().to_string().contains("save it as UTF-8"));
        }
    }
}
