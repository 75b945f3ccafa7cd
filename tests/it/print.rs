//! PDFs, read back with `pdftotext`.

use std::process::Command;

use blanks::construct::{Size, generate};
use blanks::format::{self, Format};
use blanks::puzzle::Puzzle;

use crate::common::*;

/// Words with their boxes.
type Page = Vec<(String, [f32; 4])>;

/// The PDF's pages, or `None` where `pdftotext` is not installed.
pub fn pages(sandbox: &Sandbox, name: &str) -> Option<Vec<Page>> {
    assert!(sandbox.read(name).starts_with(b"%PDF"));
    let output =
        Command::new("pdftotext").arg("-bbox").args([sandbox.path(name), "-".into()]).output();
    assert!(output.is_ok() || std::env::var_os("CI").is_none(), "CI needs pdftotext");
    let html = String::from_utf8(output.ok()?.stdout).unwrap();
    let word = |line: &str| {
        let parts: Vec<&str> = line.split('"').collect();
        (
            parts[8][1..].trim_end_matches("</word>").to_owned(),
            [1, 3, 5, 7].map(|at| parts[at].parse().unwrap()),
        )
    };
    Some(
        html.split("<page ")
            .skip(1)
            .map(|page| page.lines().filter(|line| line.contains("<word ")).map(word).collect())
            .collect(),
    )
}

pub fn text(page: &[(String, [f32; 4])]) -> String {
    page.iter().flat_map(|(word, _)| [word, " "]).collect()
}

#[track_caller]
pub fn assert_tidy(pages: &[Page], (width, height): (f32, f32)) {
    for page in pages {
        for (at, (word, a)) in page.iter().enumerate() {
            assert!(
                a[0] > 30.0 && a[1] > 30.0 && a[2] < width - 30.0 && a[3] < height - 30.0,
                "{word} is in the margin"
            );
            let overlaps = |b: &[f32; 4]| {
                a[2].min(b[2]) - a[0].max(b[0]) > 0.5
                    && a[3].min(b[3]) - a[1].max(b[1]) > 0.35 * (a[3] - a[1]).min(b[3] - b[1])
            };
            assert!(!page[..at].iter().any(|(_, b)| overlaps(b)), "{word} overlaps another word");
        }
    }
}

fn sandbox_of(puzzle: &Puzzle) -> Sandbox {
    Sandbox::with("p", format::write(puzzle, &Default::default(), Format::Ipuz).unwrap().bytes)
}

#[test]
fn a_full_puzzle_takes_one_page_and_its_key_another() {
    let puzzle = generate(Size::Full, 1);
    let sandbox = sandbox_of(&puzzle);
    sandbox.run("print p -o p.pdf --answers --paper letter").ok();
    let Some(pages) = pages(&sandbox, "p.pdf") else { return };
    assert_eq!(pages.len(), 2);
    assert_tidy(&pages, (612.0, 792.0));
    for clue in puzzle.entries().iter().map(|entry| entry.full_clue().plain()) {
        assert_has(&text(&pages[0]), &clue.split(|c: char| !c.is_alphabetic()).collect::<Vec<_>>());
    }
    let capitals =
        text(&pages[1]).strip_prefix("Answer key").unwrap().matches(char::is_uppercase).count();
    let in_title = puzzle.meta().title.matches(char::is_uppercase).count();
    assert_eq!(capitals, in_title + puzzle.grid().open().count());
}

#[test]
fn endless_text_flows_on_and_is_never_clipped() {
    let mut draft = generate(Size::Mini, 1).draft().clone();
    draft.meta.title = "Prolix title ".repeat(200);
    draft.entries[0].clue =
        Some(format!("{} {} end", "blah ".repeat(4000), "Z".repeat(300)).as_str().into());
    let sandbox = sandbox_of(&Puzzle::new(draft).unwrap());
    for flags in ["", "--large"] {
        sandbox.run(&format!("print p -o p.pdf --force {flags}")).ok();
        let Some(pages) = pages(&sandbox, "p.pdf") else { return };
        assert_tidy(&pages, (595.3, 841.9));
        let all: String = pages.iter().map(|page| text(page)).collect();
        assert_eq!(["blah", "Z", "Prolix"].map(|word| all.matches(word).count()), [4000, 300, 200]);
    }
}

#[test]
fn a_worksheet_has_a_name_line_and_a_word_bank() {
    let sandbox =
        Sandbox::with("l", crate::make::LIST.replace("Small rock", "Камень, πέτρα, \u{10FFF0}"));
    sandbox.run("make l -o w.pdf --word-bank").fails(0, &["U+10FFF0", "--font"]);
    sandbox.run("make l -o w.xd --word-bank").fails(2, &["only for a PDF"]);
    let Some(pages) = pages(&sandbox, "w.pdf") else { return };
    assert_has(
        &text(&pages[0]),
        &["Nature walk", "Name:", "Камень, πέτρα,", "forest, forget-me-not, ice cream,"],
    );
}
