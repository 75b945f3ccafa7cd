//! PDFs, read back word by word.

use blanks::construct::{Size, generate};
use blanks::format::{self, Format};
use blanks::puzzle::Puzzle;

use crate::common::*;
use crate::pdf::{self, Page};

/// The PDF's pages, of which there is at least one, and none without words.
#[track_caller]
pub fn pages(sandbox: &Sandbox, name: &str) -> Vec<Page> {
    let bytes = sandbox.read(name);
    assert!(bytes.starts_with(b"%PDF"));
    let pages = pdf::read(bytes);
    assert!(!pages.is_empty() && !pages.iter().any(Vec::is_empty), "{name} has a blank page");
    pages
}

pub fn text(page: &[(String, [f32; 4])]) -> String {
    page.iter().flat_map(|(word, _)| [word, " "]).collect()
}

/// The words that are level with each other, from left to right.
pub fn lines(page: &Page) -> Vec<String> {
    let line = |(_, first): &(String, [f32; 4])| {
        let middle = (first[1] + first[3]) / 2.0;
        let mut words = page.clone();
        words.retain(|(_, area)| (area[1]..area[3]).contains(&middle));
        words.sort_by(|(_, a), (_, b)| a[0].total_cmp(&b[0]));
        text(&words).trim_end().to_owned()
    };
    let mut lines: Vec<String> = page.iter().map(line).collect();
    lines.dedup();
    lines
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

#[test]
fn a_word_in_the_margin_or_on_another_is_noticed() {
    let sandbox = Sandbox::with("p", "owl a0 a Night hunter");
    sandbox.run("print p -o p.pdf").ok();
    let page = pages(&sandbox, "p.pdf").remove(0);
    let is_tidy =
        |page: Page, paper| std::panic::catch_unwind(|| assert_tidy(&[page], paper)).is_ok();
    assert_eq!(lines(&page).last().unwrap(), "0 Night hunter");
    assert!(is_tidy(page.clone(), (595.3, 841.9)));
    assert!(!is_tidy(page.clone(), (200.0, 841.9)) && !is_tidy(page.clone(), (595.3, 200.0)));
    assert!(!is_tidy([&page[..], &page[..1]].concat(), (595.3, 841.9)));
}

fn sandbox_of(puzzle: &Puzzle) -> Sandbox {
    Sandbox::with("p", format::write(puzzle, &Default::default(), Format::Ipuz).unwrap().bytes)
}

#[test]
fn a_full_puzzle_takes_one_page_and_its_key_another() {
    let puzzle = generate(Size::Full, 1);
    let sandbox = sandbox_of(&puzzle);
    sandbox.run("print p -o p.pdf --answers --paper letter").ok();
    let pages = pages(&sandbox, "p.pdf");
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
        let pages = pages(&sandbox, "p.pdf");
        assert_tidy(&pages, (595.3, 841.9));
        // The first line of each further page repeats the start of the title.
        let under_title = |page: &Page| {
            text(&page[page.iter().take_while(|(_, area)| area[1] == page[0].1[1]).count()..])
        };
        let all: String = pages[1..].iter().map(under_title).chain([text(&pages[0])]).collect();
        assert_eq!(["blah", "Z", "Prolix"].map(|word| all.matches(word).count()), [4000, 300, 200]);
    }
}

#[test]
fn a_worksheet_has_a_name_line_and_a_word_bank() {
    let sandbox =
        Sandbox::with("l", crate::make::LIST.replace("Small rock", "Камень, πέτρα, \u{10FFF0}"));
    sandbox.run("make l -o w.pdf --word-bank").fails(0, &["U+10FFF0", "--font"]);
    sandbox.run("make l -o w.xd --word-bank").fails(2, &["only for a PDF"]);
    let pages = pages(&sandbox, "w.pdf");
    assert_has(
        &text(&pages[0]),
        &["Nature walk", "Name:", "Камень, πέτρα,", "Word bank forest forget-me-not ice cream"],
    );
}
