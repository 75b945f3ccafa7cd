//! HTML pages and links. `web/tests` plays them in a browser.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use blanks::ErrorKind;
use blanks::construct::sheet::{Kind, Maker, Order, Sheet};
use blanks::construct::{Size, generate};
use blanks::page::{Options, Page};
use blanks::words::Term;
use serde_json::Value;

use crate::common::{Sandbox, assert_has, fixture, open};
use crate::make::LIST;

fn game(page: &Page) -> Value {
    serde_json::from_str(&page.to_json()).unwrap()
}

fn made(kind: Kind, words: &str) -> Page {
    let terms: Vec<Term> = words.split(',').map(|word| Term::new(word, Some("A clue"))).collect();
    let mut order = Order::default();
    (order.kind, order.starters) = (kind, Some(1));
    let mut maker = Maker::new(&terms, order).unwrap();
    while !maker.step().unwrap() {}
    Page::of_sheet(maker.best().unwrap().sheets.remove(0), Options::default())
}

/// The longest clue of the game in a page, unscrambled as `web/player/seal.js` does it.
pub fn longest_clue(html: &str) -> String {
    let sealed = html.split("data-sealed=\"").nth(1).unwrap().split('"').next().unwrap();
    let packed = BASE64_STANDARD.decode(sealed).unwrap();
    let bytes = weezl::decode::Decoder::new(weezl::BitOrder::Lsb, 8).decode(&packed).unwrap();
    let game: Value = serde_json::from_slice(&bytes).unwrap();
    let clued = game["terms"].as_array().or(game["entries"].as_array()).unwrap();
    let clues = clued.iter().map(|item| &item["clue"]);
    let texts = clues.filter_map(|clue| clue.as_str().or(clue[0]["text"].as_str()));
    texts.max_by_key(|text| text.len()).unwrap_or_default().to_owned()
}

#[test]
fn every_command_that_writes_a_puzzle_writes_a_page() {
    let sandbox = Sandbox::with("l", LIST);
    sandbox.write("g", "cat\n...\n...\n");
    sandbox.write("c", "otter a0 a </script> swimmer");
    // Where the clues come from the bank, any clue will do.
    for (command, expected) in [
        ("convert c", Some("</script> swimmer")),
        ("make l", Some("Blue flower (6-2-3)")),
        ("make l --kind search", Some("forget-me-not")),
        ("new --seed 1", None),
        ("fill g", None),
        ("hangman --words l", Some("Flows to the sea")),
        ("hangman", None),
    ] {
        sandbox.run(&format!("{command} -o p.html --force --lang de")).ok();
        let html = String::from_utf8(sandbox.read("p.html")).unwrap();
        assert_has(&html, &["<html lang=\"de\">", "default-src 'none'"]);
        assert!(html.len() < 100_000 && html.matches("</script").count() == 1, "{command}");
        let clue = longest_clue(&html);
        assert_eq!(clue, expected.unwrap_or(&clue));
        assert!(!html.contains(&clue) && !html.contains("import "), "{command}");
    }
    sandbox.run("hangman -o p.html").fails(2, &["already exists"]);
    sandbox.run("hangman -o p.pdf").fails(2, &[".html"]);
    sandbox.run("new -o p.pdf --no-reveal").fails(2, &["only for an HTML page"]);
    sandbox.run("make l -o q.html --versions 2").fails(2, &["only a PDF"]);
}

#[test]
fn a_link_holds_its_whole_game() {
    let crossword =
        |puzzle| Page::of_sheet(Sheet::new(puzzle, Kind::Crossword), Options::default());
    let mut options = Options::default();
    (options.language, options.snowman, options.misses) = ("fr".parse().unwrap(), true, Some(6));
    let mut pages = vec![
        crossword(open(include_bytes!("../../web/tests/fixtures/features.ipuz"))),
        crossword(generate(Size::Quick, 1)),
        Page::of_sheet(made(Kind::Hangman, "été").sheet().clone(), options),
    ];
    for kind in [Kind::Crossword, Kind::FillIn, Kind::Search] {
        pages.extend(["sea horse,otter,stoat", "שלום,לחם,מים"].map(|words| made(kind, words)));
        pages.extend(["OTTER,STOAT", "résumé,resume,Resumé"].map(|words| made(kind, words)));
    }
    for page in pages {
        assert_eq!(game(&Page::from_link(&page.to_link()).unwrap()), game(&page));
    }
    // This leaves room for an address in the 2,024 characters that Google Classroom allows.
    let longest = (20_270_101..20_270_131)
        .map(|day| crossword(generate(Size::Full, day)).to_link().len())
        .max();
    assert!(longest < Some(1800), "{longest:?}");
}

#[test]
fn a_cut_or_altered_link_is_refused() {
    let page = made(Kind::Crossword, "otter,stoat");
    let link = page.to_link();
    for at in 0..link.len() {
        assert_eq!(Page::from_link(&link[..at]).unwrap_err().kind(), ErrorKind::Truncated);
        let altered = format!(
            "{}{}{}",
            &link[..at],
            if &link[at..=at] == "A" { "g" } else { "A" },
            &link[at + 1..]
        );
        // A few bits of a compressed stream mean nothing.
        assert!(Page::from_link(&altered).ok().is_none_or(|own| game(&own) == game(&page)));
    }
    assert!(Page::from_link(&format!("{link}AAAA")).is_err());
    assert!(Page::from_link(&format!("{link}.")).is_ok());
    assert_has(
        &Page::from_link(&format!("5{}", &link[1..])).unwrap_err().to_string(),
        &["newer version"],
    );
}

#[test]
fn links_of_version_1_say_where_their_progress_was_kept() {
    let links = String::from_utf8(fixture("links-v1.tsv")).unwrap();
    assert_eq!(links.lines().count(), 4);
    for line in links.lines() {
        let [id, text, link] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let page = Page::from_link(link).unwrap();
        assert_eq!(game(&page)["formerId"], id);
        assert_has(&page.to_json(), &[text]);
    }
}

#[test]
fn links_of_later_versions_open_under_the_same_names() {
    let files = ["links-v2.tsv", "links-v3.tsv", "links-v4.tsv"].map(fixture);
    let links = String::from_utf8(files.concat()).unwrap();
    assert_eq!(links.lines().count(), 17);
    for line in links.lines() {
        let [id, text, link] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let page = Page::from_link(link).unwrap();
        assert_eq!(game(&page)["id"], id);
        assert_has(&page.to_json(), &[text]);
    }
}

#[test]
fn a_games_name_depends_on_its_answers_and_not_on_its_clues() {
    let name = |text: &str| {
        let sheet = Sheet::new(open(text.as_bytes()), Kind::Crossword);
        game(&Page::of_sheet(sheet, Options::default()))["id"].clone()
    };
    assert_eq!(name("otter a0 a Rivver mammal"), name("otter a0 a River mammal"));
    assert_ne!(name("otter a0 a River mammal"), name("stoat a0 a River mammal"));
    // Browsers hold progress under this name, so no later version may change it.
    assert_eq!(name("otter a0 a River mammal"), "c6990107460bdcdd55a5f0d7");
}
