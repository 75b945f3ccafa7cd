//! Homework and its results. `web/tests` hands homework in from a browser.

use std::io::{Cursor, Read, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use blanks::homework::{Markbook, Outcome, Submission, find_results};
use blanks::page::{homework_in, results_and_homework_in};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::{Sandbox, assert_has, fixture, seeded, utf16};

/// The list of the frozen samples.
const LIST: &str = "otter - River swimmer\nheron - Wading bird\nstoat - Weasel's cousin\n\
    trout - Speckled fish\nsea horse - Upright fish\n";

/// Ada's first attempt, her second, Ωμέγα's scramble at the easy level, one with a formula for a
/// name, and Dev's for another list.
fn lines() -> [String; 5] {
    let text = String::from_utf8(fixture("results-v1.txt")).unwrap();
    Vec::from_iter(text.lines().map(String::from)).try_into().unwrap()
}

fn with_page() -> Sandbox {
    let sandbox = Sandbox::with("list.txt", LIST);
    sandbox.run("make list.txt -o page.html --hand-in").ok();
    sandbox
}

fn sound(text: impl AsRef<[u8]>) -> Vec<String> {
    let found = find_results(text.as_ref()).unwrap();
    found.into_iter().map(|found| found.result.unwrap().line).collect()
}

fn wrapped(text: &str, width: usize, joint: &str) -> String {
    let chars: Vec<char> = text.chars().collect();
    Vec::from_iter(chars.chunks(width).map(String::from_iter)).join(joint)
}

#[test]
fn a_line_of_version_1_says_all_that_it_was_given() {
    use Outcome::{NotAsked, Revealed, Right, Unanswered, Wrong};
    let ada = Submission::from_line(&lines()[0]).unwrap();
    assert_eq!((&*ada.name, ada.handed_in, ada.seconds), ("Ada Núñez", 1_800_000_000, 312));
    assert_eq!((ada.checks, ada.reveals, ada.wrong_tries), (2, 5, 0));
    assert_eq!(ada.outcomes, [Right, Revealed, Wrong, Unanswered, Right, NotAsked]);
    assert_eq!((ada.marks(), ada.out_of()), (2, 5));
}

#[test]
fn a_page_of_version_1_still_names_its_homework() {
    let homework = homework_in(&fixture("homework-v1.html")).unwrap();
    assert_eq!(homework.words, ["heron", "otter", "sea horse", "stoat", "trout"]);
    assert_eq!(homework.id, Submission::from_line(&lines()[0]).unwrap().homework);
}

#[test]
fn a_line_survives_what_mail_programs_do_to_it() {
    let [line, ..] = lines();
    let joints = [
        "\n",
        "\r\n",
        "\n> ",
        "\n>> > ",
        " \n",
        "\n  JS> ",
        "\n| ",
        "=\r\n",
        "=20\n",
        "=0D=0A",
        "\\n",
        "<br>\n&gt;&nbsp;",
        "<wbr>",
        "</span><span class=\"x\">",
        "\u{200B}",
        "\u{AD}",
        "-\n",
        "\n\n",
    ];
    for joint in joints {
        for width in 1..80 {
            let mail = format!("Dear Miss,\nhere: \"{}\".\nThe END", wrapped(&line, width, joint));
            assert_eq!(sound(&mail), [&*line], "{mail}");
        }
    }
    assert_eq!(sound(utf16(&format!("{line}{line}"))), [&*line, &line]);
    let encoded = wrapped(&BASE64_STANDARD.encode(format!("Voilà : {line}")), 76, "\r\n");
    let mail =
        format!("--b\r\nContent-Transfer-Encoding: base64\r\nX: y\r\n\r\n{encoded}\r\n--b--");
    assert_eq!(sound(mail), [&*line]);
    assert_eq!(sound(line.to_lowercase()), [&*line]);
    let (first, rest) = line.split_at(40);
    let (first, rest) = (first.replace(':', "=3A"), BASE64_STANDARD.encode(rest));
    assert_eq!(sound(format!("Subject: =?utf-8?q?{first}?=\n =?UTF-8?B?{rest}?=")), [&*line]);
    assert!(sound("Send me the line that starts with BLANKS1: and ends with :END.").is_empty());
}

#[test]
fn the_cells_of_a_zipped_file_are_searched() {
    let [line, ..] = lines();
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("xl/sharedStrings.xml", zip::write::SimpleFileOptions::default()).unwrap();
    write!(zip, "<si><t>{}</t></si>", wrapped(&line, 30, "</t><t>")).unwrap();
    let zip = zip.finish().unwrap().into_inner();
    assert_eq!(sound(&zip), [&*line]);
    let mail = format!("Content-Transfer-Encoding: base64\n\n{}\n", BASE64_STANDARD.encode(zip));
    assert_eq!(sound(mail), [line]);
}

#[test]
fn every_changed_or_lost_character_is_noticed_and_spoils_no_other_line() {
    let [line, other, ..] = lines();
    for at in 0..line.len() {
        for change in ["", "0", "7", "X", "A", "x", " ", ":", "é"] {
            let changed = format!("{}{change}{}", &line[..at], &line[at + 1..]);
            if changed == line {
                continue;
            }
            let text = format!("{other}\nSam wrote\n{changed}\nand so\n{other}");
            let found = find_results(text.as_bytes()).unwrap();
            let verdicts = Vec::from_iter(found.iter().map(|it| (it.line, it.result.is_ok())));
            assert_eq!(verdicts, [(Some(1), true), (Some(3), false), (Some(5), true)], "{changed}");
        }
    }
}

#[test]
fn a_line_with_no_end_and_then_one_with_no_start_are_two_damaged_lines() {
    let [line, whole, other, ..] = lines();
    let found = |text: String| {
        let all = find_results(text.as_bytes()).unwrap().into_iter();
        Vec::from_iter(all.filter_map(|it| Some((it.line?, it.result.err()?.name))))
    };
    let ada = (1, Some("Ada Núñez".to_owned()));
    for (end, start) in [(line.len() - 4, 8), (line.len() - 1, 1), (70, 12), (60, 30)] {
        let (first, second) = (&line[..end], &other[start..]);
        assert_eq!(found(format!("{first}\n{second}\n{whole}")), [ada.clone(), (2, None)]);
        assert_eq!(found(format!("{first}\nBo wrote:\n{second}")), [ada.clone(), (3, None)]);
    }
    assert_eq!(found(format!("{}\n{}", &line[..70], &other[12..])), [ada.clone(), (2, None)]);
    for change in ["", "7", "77", "x"] {
        let one = wrapped(&format!("{}{change}{}", &line[..50], &line[51..]), 30, "\n> ");
        assert_eq!(found(format!("{one}\n{whole}")), std::slice::from_ref(&ada), "{change}");
    }
}

#[test]
fn a_damaged_copy_of_an_intact_line_is_not_reported() {
    let [line, ..] = lines();
    let changed = format!("{}{}", &line[..65], &line[66..]);
    for copy in [&line[..60], &line[..line.len() - 1], &line[20..], &changed] {
        assert_eq!(sound(format!("{line}\n> {copy}\nSent from my phone")), [&*line]);
        assert_eq!(sound(format!("{copy}\n{line}")), [&*line]);
    }
    // This stops before its date, so it may be another attempt.
    let found = find_results(format!("{line}\n{}", &line[..50]).as_bytes()).unwrap();
    assert!(found[1].result.is_err());
}

#[test]
fn a_spreadsheet_says_which_attempt_counts_under_one_spelling_of_the_name() {
    let sandbox = with_page();
    let [first, second, ..] = lines();
    sandbox.feed("results page.html - -o marks.csv", format!("{second}\n{first}")).ok();
    let csv = String::from_utf8(sandbox.read("marks.csv")).unwrap();
    assert_has(
        &csv,
        &[r#""Attempt","Counted""#, r#""Ada Núñez",1,"no""#, r#""Ada Núñez",2,"yes""#],
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_text_is_taken_for_a_result(text in "(BLANKS1:|:END|[0-9B-D]{1,20}|[<>&=\\\\é\n]|base64){0,40}") {
        prop_assert!(find_results(text.as_bytes()).unwrap().iter().all(|it| it.result.is_err()));
    }
}

#[test]
fn versions_levels_kinds_and_corrections_are_one_homework() {
    let sandbox = with_page();
    let id = |name: &str| homework_in(&sandbox.read(name)).unwrap().id;
    let corrected = LIST.replace("Wading", "Tall").replace("otter", "Otter");
    let reordered = Vec::from_iter(corrected.lines().rev()).join("\n");
    sandbox.write("corrected.txt", reordered);
    for command in [
        "make corrected.txt --title Rivers",
        "make list.txt --seed 7 --level hard --style early",
        "make list.txt --max-size 6x6 --partial",
        "make list.txt --kind search --level hard",
        "make list.txt --kind fill-in",
        "make list.txt --kind scramble --level easy",
        "make list.txt --kind missing",
        "make list.txt --kind match",
        "hangman --words list.txt",
    ] {
        sandbox.run(&format!("{command} -o other.html --hand-in --force")).ok();
        assert_eq!(id("other.html"), id("page.html"), "{command}");
    }
    sandbox.write("fewer.txt", LIST.replace("heron - Wading bird\n", ""));
    sandbox.run("make fewer.txt -o fewer.html --hand-in").ok();
    assert_ne!(id("fewer.html"), id("page.html"));
}

#[test]
fn neither_accents_articles_nor_equal_sums_split_a_homework() {
    let french = "le cœur - heart\nla chèvre - goat\nl'éléphant - elephant\nLe cœur - again\n";
    let spellings = ["", "--accents plain", "--articles drop", "--articles drop --kind scramble"];
    let turkish = "IŞIK - light\nİNEK - cow\nKIZ - girl\n";
    let sums = "3 x 4 = 12\n2 x 6 = 12\n4 x 6 = 24\n3 x 8 = 24\n11 x 11 = 121\n6 x 7 = 42\n";
    for (list, language, ways) in [
        (french, "fr", &spellings[..]),
        (turkish, "tr", &["--case lower"]),
        (sums, "en", &["--max-size 3x3", "--kind match", "--level easy"]),
    ] {
        let sandbox = Sandbox::with("list.txt", list);
        let homework = |flags: &str| {
            let usual = "make list.txt -o page.html --hand-in --force --partial --islands";
            sandbox.run(&format!("{usual} {flags}")).ok();
            homework_in(&sandbox.read("page.html")).unwrap()
        };
        let first = homework("");
        for flags in ways {
            assert_eq!(homework(&format!("--lang {language} {flags}")).id, first.id, "{flags}");
        }
        if list == sums {
            assert_eq!(first.headings()[..2], ["12 (2 x 6)", "12 (3 x 4)"]);
        }
    }
}

#[test]
fn a_word_that_is_left_out_stays_in_its_homework_wherever_the_list_has_it() {
    let english = ["heron", "otter", "salamander", "stoat", "trout"];
    for (list, flags, words) in [
        ("otter, heron, stoat, trout, salamander", "--kind fill-in --max-size 6x6", &english[..]),
        ("le port, le sport, le a", "--kind scramble --articles drop", &["le a", "port", "sport"]),
        // The first of these rows has no clue, so the last stands for it.
        ("zyxxa,\nzebra,Striped\nzyxxa,Made up", "--kind crossword", &["zebra", "zyxxa"]),
    ] {
        let sandbox = Sandbox::with("list.txt", list);
        sandbox.run(&format!("make list.txt -o part.html --hand-in --partial {flags}")).ok();
        sandbox.run("make list.txt -o whole.html --hand-in --kind search --partial").ok();
        let homework = |name: &str| homework_in(&sandbox.read(name)).unwrap();
        assert_eq!(homework("part.html").words, words);
        assert_eq!(homework("part.html").id, homework("whole.html").id, "{list}");
    }
}

#[test]
fn an_attempt_that_is_only_less_finished_does_not_hide_an_earlier_one() {
    use Outcome::{Right as R, Unanswered as U, Wrong as W};
    let mut book = Markbook::new(homework_in(&fixture("homework-v1.html")).unwrap());
    // Each attempt comes with the one that then counts, and the words that are then missed.
    let attempts = [
        ([R, R, R, W, W], 1, 2),
        ([U, U, U, U, U], 1, 2),
        ([R, U, U, U, U], 1, 2),
        ([R, R, W, W, W], 4, 3),
        ([R, R, R, R, U], 5, 1),
    ];
    for ((outcomes, counted, missed), when) in attempts.into_iter().zip(1..) {
        let mut attempt = Submission::from_line(&lines()[0]).unwrap();
        attempt.line = format!("line {when}");
        attempt.handed_in = when;
        attempt.outcomes = outcomes.into();
        book.add(attempt);
        let rows = book.rows().into_iter().filter(|row| row.is_counted);
        assert_eq!(Vec::from_iter(rows.map(|row| row.attempt)), [counted]);
        assert_eq!(book.misses().iter().map(|word| word.missed).sum::<usize>(), missed);
    }
}

#[test]
fn one_reading_of_a_file_gives_its_results_and_its_homework() {
    let sandbox = with_page();
    sandbox.run("make list.txt -o package.zip --to scorm").ok();
    for name in ["page.html", "package.zip"] {
        let bytes = sandbox.read(name);
        let homework = homework_in(&bytes).unwrap();
        assert_eq!(results_and_homework_in(&bytes).unwrap(), (vec![], Some(homework)));
    }
    let (results, homework) = results_and_homework_in(&fixture("results-v1.txt")).unwrap();
    assert_eq!((results.len(), homework), (5, None));
}

#[test]
fn the_table_tells_repeats_attempts_damage_and_other_puzzles_apart() {
    let sandbox = with_page();
    let [first, second, omega, _, other] = lines();
    let mailbox = format!("{second}\n{omega}\n> {second}\n{}\n{other}\n{first}", &omega[..36]);
    let run = sandbox.feed("results page.html -", mailbox.clone());
    assert_has(
        &run.err,
        &[
            "1 repeat, from ada núñez",
            "line 4: a damaged result, perhaps from Ωμέγα",
            "line 5: a result from Dev for another puzzle",
        ],
    );
    insta::assert_snapshot!(run.ok());

    let all: Value =
        serde_json::from_str(&sandbox.feed("results page.html - --json", mailbox).ok()).unwrap();
    let of = |key: &str| {
        Value::from_iter(all["results"].as_array().unwrap().iter().map(|it| it[key].clone()))
    };
    assert_eq!(of("attempt"), json!([1, 2, 1]));
    assert_eq!(of("marks"), json!([2, 4, 3]));
    assert_eq!(
        all["most_missed"][0],
        json!({ "word": "otter", "clue": "River swimmer", "missed": 2, "asked": 2 })
    );
    for key in ["repeats", "damaged", "other_puzzles"] {
        assert_eq!(all[key].as_array().unwrap().len(), 1, "{key}");
    }
}

#[test]
fn a_name_stays_text_in_the_terminal_and_in_a_spreadsheet() {
    let sandbox = with_page();
    sandbox.write("in.csv", &lines()[3]);
    let table = sandbox.run("results page.html in.csv").ok();
    assert!(table.contains("=1+1;\"<b>x") && !table.contains(['\x1b', '\u{202E}']), "{table}");
    sandbox.run("results page.html in.csv -o marks.csv").ok();
    let csv = String::from_utf8(sandbox.read("marks.csv")).unwrap();
    assert_has(
        &csv,
        &["\u{FEFF}\"Pupil\",", "\"trout\"\r\n\"'=1+1;\"\"<b>x\",1,\"yes\",\"crossword\""],
    );
    sandbox.run("results page.html in.csv -o marks.csv").fails(2, &["already exists"]);
    sandbox.run("results page.html in.csv -o in.csv --force").fails(2, &["is an input"]);
}

#[test]
fn what_cannot_be_homework_or_has_no_result_is_refused() {
    let sandbox = with_page();
    sandbox.feed("results page.html -", "Sorry, I forgot").fails(1, &["no result"]);
    sandbox.feed("results page.html -", lines()[4].clone()).fails(1, &["another puzzle"]);
    sandbox.feed("results page.html -", "BLANKS1:".repeat(100_001)).fails(2, &["limit"]);
    sandbox.run("results list.txt page.html").fails(2, &["list.txt", "not a page"]);
    sandbox.run("make list.txt -o plain.html").ok();
    sandbox.run("results plain.html list.txt").fails(2, &["not made as homework"]);
    sandbox.run("make list.txt -o a.pdf --hand-in").fails(2, &["only for an HTML page"]);
    sandbox
        .run("make list.txt -o a.html --hand-in --kind bingo --cards 2")
        .fails(2, &["handed in"]);
    sandbox.run("make list.txt -o a.html --to scorm").fails(2, &[".zip"]);
}

#[test]
fn a_link_names_its_homework_as_its_page_does() {
    let sandbox = with_page();
    sandbox.write("in.txt", &lines()[0]);
    let links = String::from_utf8(fixture("links-v4.tsv")).unwrap();
    for link in links.lines().filter_map(|line| line.rsplit('\t').next()) {
        let table = sandbox.run(&format!("results https://school.example/#p={link} in.txt")).ok();
        assert_has(&table, &["Ada Núñez  2/5", "sea horse"]);
    }
}

/// What the content packaging part of SCORM 1.2 requires of a package of one SCO.
#[test]
fn a_package_has_the_manifest_that_scorm_1_2_asks_for() {
    const PACKAGING: &str = "http://www.imsproject.org/xsd/imscp_rootv1p1p2";
    const ADL: &str = "http://www.adlnet.org/xsd/adlcp_rootv1p2";
    let sandbox = Sandbox::with("list.txt", LIST);
    let title = format!("<Rivers> & {}", "é".repeat(300));
    sandbox
        .run_args(&["make", "list.txt", "--to", "scorm", "-o", "p.zip", "--title", &title], "")
        .ok();
    let mut zip = zip::ZipArchive::new(Cursor::new(sandbox.read("p.zip"))).unwrap();
    let mut text = String::new();
    zip.by_name("imsmanifest.xml").unwrap().read_to_string(&mut text).unwrap();
    let manifest = roxmltree::Document::parse(&text).unwrap();
    let elements = Vec::from_iter(manifest.descendants().filter(|node| node.is_element()));
    assert!(elements.iter().all(|node| node.tag_name().namespace() == Some(PACKAGING)));
    let names = Vec::from_iter(elements.iter().map(|node| node.tag_name().name())).join(" ");
    let order = "manifest metadata schema schemaversion organizations organization title item title resources resource file";
    assert_eq!(names, order);

    let one = |name: &str| elements.iter().find(|node| node.tag_name().name() == name).unwrap();
    let of = |name: &str, attribute: &str| one(name).attribute(attribute).unwrap();
    assert_eq!(
        [one("schema").text(), one("schemaversion").text()],
        [Some("ADL SCORM"), Some("1.2")]
    );
    assert_eq!(of("organizations", "default"), of("organization", "identifier"));
    assert_eq!(of("item", "identifierref"), of("resource", "identifier"));
    assert_eq!(
        (of("resource", "type"), one("resource").attribute((ADL, "scormtype"))),
        ("webcontent", Some("sco"))
    );
    assert_eq!(one("title").text(), Some(&*String::from_iter(title.chars().take(200))));
    assert_eq!(of("resource", "href"), of("file", "href"));
    assert!(zip.len() == 2 && zip.by_name(of("file", "href")).is_ok());

    assert_has(&sandbox.feed("results p.zip -", lines()[0].clone()).ok(), &["Ada Núñez"]);
}
