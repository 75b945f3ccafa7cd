//! Packs and books, and how the new sheets are printed.

use std::collections::HashSet;

use blanks::construct::sheet::{Kind, Pack, Sheet};

use crate::activities::{WORDS, clued, made};
use crate::common::{Sandbox, assert_has, rows};
use crate::pdf;

fn pack(words: &str, pack: Pack) -> Vec<Sheet> {
    made(&clued(words), Kind::Crossword, |order| order.pack = Some(pack)).sheets
}

fn list_of(words: &str) -> String {
    clued(words)
        .into_iter()
        .map(|term| format!("{}\t{}\n", term.answer, term.clue.unwrap()))
        .collect()
}

fn texts(bytes: Vec<u8>) -> Vec<String> {
    let text = |page: pdf::Page| Vec::from_iter(page.into_iter().map(|(word, _)| word)).join(" ");
    pdf::read(bytes).into_iter().map(text).collect()
}

#[test]
fn a_pack_has_five_kinds_and_no_grid_twice() {
    let sheets = pack(WORDS, Pack::Suited);
    let kinds: HashSet<_> = sheets.iter().map(|sheet| sheet.kind().activity().name).collect();
    assert_eq!((sheets.len(), kinds.len()), (5, 5));
    assert!(sheets.iter().all(|sheet| sheet.terms().len() == 20));

    let sheets = pack(WORDS, Pack::Of(vec![Kind::Crossword, Kind::FillIn, Kind::Scramble]));
    assert_ne!(rows(sheets[0].puzzle().unwrap()), rows(sheets[1].puzzle().unwrap()));
    assert!(
        sheets[2].terms().iter().all(|term| term.clue.is_none()),
        "it gives away the crossword"
    );
}

#[test]
fn words_that_will_not_cross_get_activities_without_crossings() {
    let sheets = pack("苹果 老师 窗户 花园 铅笔 河流 厨房 大象 面包 医生", Pack::Suited);
    assert_eq!(sheets.len(), 5);
    assert!(sheets.iter().all(|sheet| ![Kind::Crossword, Kind::FillIn].contains(&sheet.kind())));
}

#[test]
fn the_contents_of_a_book_give_the_right_pages() {
    let sandbox = Sandbox::with("Fruit.txt", list_of("apple pear plum cherry grape melon"));
    sandbox.write("Things.txt", list_of(WORDS));
    sandbox.write("Pets.txt", list_of("rabbit hamster kitten puppy parrot"));
    for flags in ["", "--large"] {
        let lists = "Fruit.txt Things.txt Pets.txt";
        sandbox
            .run(&format!(
                "make {lists} --kind search,scramble --title Term {flags} -o book.pdf --force"
            ))
            .ok();
        let pages = texts(sandbox.read("book.pdf"));
        assert_has(&pages[0], &["Term"]);
        let contents: Vec<&str> = pages[1].split(' ').collect();
        let page_of = |title: &str| -> usize {
            let mut rest = contents.iter().skip_while(|word| **word != title);
            rest.find_map(|word| word.parse().ok()).unwrap()
        };
        for title in ["Fruit", "Things", "Pets"] {
            let number = page_of(title);
            assert!(pages[number - 1].starts_with(title), "{title} is not on page {number}");
            assert!(!pages[number - 2].starts_with(title));
            assert!(pages[number - 1].ends_with(&format!(" {number}")));
        }
        let keys = &pages[page_of("Answer") - 1..];
        assert!(keys.len() < 6, "the keys are several to a page");
        assert_has(&keys.concat(), &["Fruit", "Things", "Pets", "hamster"]);
    }
    sandbox.run("make Fruit.txt Pets.txt -o book.html").fails(2, &["only a PDF"]);
}

#[test]
fn the_back_of_a_flash_card_is_behind_its_front() {
    let sandbox = Sandbox::with("list.txt", "word,clue\napple,Crisp\npear,Juicy\nplum,Purple\n");
    for (paper, width) in [("a4", 595.28), ("letter", 612.0)] {
        sandbox.run(&format!("make list.txt --kind cards --paper {paper} -o {paper}.pdf")).ok();
        let pages = pdf::read(sandbox.read(&format!("{paper}.pdf")));
        let middle = |page: usize, text: &str| {
            let (_, [left, top, right, bottom]) =
                pages[page].iter().find(|(word, _)| word == text).unwrap();
            ((left + right) / 2.0, (top + bottom) / 2.0)
        };
        for (word, clue) in [("apple", "Crisp"), ("pear", "Juicy"), ("plum", "Purple")] {
            let (front, back) = (middle(0, word), middle(1, clue));
            assert!(
                (front.0 + back.0 - width).abs() < 2.0 && (front.1 - back.1).abs() < 6.0,
                "{front:?} {back:?}"
            );
        }
    }
}

#[test]
fn only_the_keys_name_the_levels() {
    let sandbox = Sandbox::with("list.txt", list_of("apple pear plum cherry"));
    sandbox
        .run("make list.txt --kind scramble --level all -o sheets.pdf --answers-to keys.pdf")
        .ok();
    let sheets = texts(sandbox.read("sheets.pdf"));
    assert_eq!(sheets.len(), 3);
    assert!(!["Easy", "Medium", "Hard"].iter().any(|level| sheets.concat().contains(level)));
    assert_has(&texts(sandbox.read("keys.pdf")).concat(), &["Easy", "Medium", "Hard"]);
}

#[test]
fn the_lines_at_the_top_are_those_asked_for() {
    let sandbox = Sandbox::with("list.txt", list_of("apple pear plum cherry"));
    let lines = |flags: &str| {
        sandbox.run(&format!("make list.txt --kind match {flags} -o out.pdf --force")).ok();
        let text = texts(sandbox.read("out.pdf")).concat();
        ["Name", "Date", "Class", "Score"].map(|line| text.contains(line))
    };
    assert_eq!(lines(""), [true, false, false, false]);
    assert_eq!(lines("--name-line name,date,class,score"), [true; 4]);
    assert_eq!(lines("--name-line none"), [false; 4]);
    assert_eq!(lines("--style gift"), [false; 4]);
}

#[test]
fn a_pdf_is_tagged_and_has_its_language() {
    let sandbox = Sandbox::with("list.txt", list_of("pomme poire prune"));
    sandbox.run("make list.txt --kind match --lang fr -o out.pdf").ok();
    let file = String::from_utf8_lossy(&sandbox.read("out.pdf")).replace(' ', "");
    assert_has(&file, &["/StructTreeRoot", "/Lang(fr)", "/Markedtrue", "/S/H1"]);
}

#[test]
fn a_group_to_match_is_never_split_between_pages() {
    let mut words: Vec<&str> = WORDS.split_whitespace().collect();
    words[0] = "counterrevolutionaries";
    let clue = |at: usize| format!("Mark{at}: {}", "with much more to say ".repeat(1 + at % 8));
    let list: String = (0..20).map(|at| format!("{}\t{}\n", words[at], clue(at))).collect();
    let sandbox = Sandbox::with("list.txt", format!("word\tclue\n{list}"));
    for flags in ["", "--large", "--level hard", "--style early --paper letter"] {
        sandbox.run(&format!("make list.txt --kind match {flags} -o out.pdf --force")).ok();
        for page in texts(sandbox.read("out.pdf")) {
            for (at, word) in words.iter().enumerate() {
                let has_word = page.split(' ').any(|shown| shown == *word);
                assert_eq!(has_word, page.contains(&format!("Mark{at}:")), "{flags}: {word}");
            }
        }
    }
}

#[test]
fn each_list_of_a_book_has_its_own_message_and_a_useless_one_can_be_left_out() {
    let sandbox = Sandbox::with("a.txt", list_of("apple pear plum cherry grape melon"));
    sandbox.write("b.txt", list_of("rabbit hamster kitten puppy parrot"));
    let command =
        "make a.txt b.txt --kind search -o book.pdf --force --message juicy --message furry";
    sandbox.run(command).ok();
    assert_has(&texts(sandbox.read("book.pdf")).concat(), &["JUICY", "FURRY"]);
    sandbox.run(&format!("{command} --message third")).fails(2, &["3 for 2 lists"]);
    sandbox.write("c.txt", "Zorblax\nQuuxian\n");
    let run = sandbox.run("make a.txt c.txt -o book.pdf --force --partial");
    run.fails(0, &["has no clue", "c.txt: this list gives no sheet", "A book of 1 list"]);
}

#[test]
fn a_word_bank_has_its_numbers_in_order_of_size() {
    let list = "answer;clue\n125;Cube\n1,5;Half of three\n12;Dozen\n1,25;Five quarters\n0,125;Eighth\n-3;Below\n-12;Far below\n";
    let sandbox = Sandbox::with("list.csv", list);
    sandbox.run("make list.csv --lang de --word-bank --islands -o out.pdf").ok();
    assert!(texts(sandbox.read("out.pdf"))[0].ends_with(" -12 -3 0,125 1,25 1,5 12 125"));
}

#[test]
fn a_matching_sheet_and_its_key_have_the_letters_of_their_language() {
    let sandbox = Sandbox::with("list.txt", list_of("cat dog hen"));
    for (code, labels) in
        [("ru", ["А", "Б", "В"]), ("el", ["Α", "Β", "Γ"]), ("es", ["A", "B", "C"])]
    {
        let command = format!("make list.txt --kind match --lang {code}");
        let preview = sandbox.run(&command).ok();
        sandbox.run(&format!("{command} --answers -o out.pdf --force")).ok();
        let pages = texts(sandbox.read("out.pdf"));
        for label in labels {
            assert_has(&preview, &[&format!("\t{label}. ")]);
            assert_has(&pages[0], &[&format!(" {label} Riddle")]);
            assert_has(&pages[1], &[&format!(" {label} ")]);
        }
    }
}

#[test]
fn large_print_holds_however_long_the_clues_are() {
    let words = ["counterrevolutionaries", "cat", "dog", "hen", "pig", "cow"];
    for (kind, repeats) in [("match", 1), ("match", 14), ("match", 25), ("scramble", 45)] {
        let clue = "with much more to say ".repeat(repeats);
        let list: String = words.iter().map(|word| format!("{word}\t{clue}\n")).collect();
        let sandbox = Sandbox::with("list.txt", format!("word\tclue\n{list}"));
        sandbox.run(&format!("make list.txt --kind {kind} --large --paper letter -o out.pdf")).ok();
        let all = pdf::read(sandbox.read("out.pdf")).concat();
        let count = |wanted: &str| all.iter().filter(|(word, _)| word == wanted).count();
        assert_eq!(count("much"), words.len() * repeats);
        assert_eq!(count(words[0]), usize::from(kind == "match"));
        for (word, [_, top, _, bottom]) in &all {
            // From its ascent to its descent, the typeface is a little higher than its size.
            assert!(bottom - top >= 16.0, "{kind}, {repeats}: {word} is {}", bottom - top);
            assert!(*bottom < 792.0 - 30.0, "{kind}, {repeats}: {word} is below the margin");
        }
    }
}

#[test]
fn the_early_style_makes_a_word_search_with_no_diagonals() {
    let sandbox = Sandbox::with("list.txt", list_of(WORDS));
    sandbox.run("make list.txt --kind search --style Early -o out.pdf").ok();
    assert_has(&texts(sandbox.read("out.pdf"))[0], &["They run across and down."]);
}

#[test]
fn the_name_of_a_key_stays_large_however_long_it_is() {
    let sandbox = Sandbox::with("list.txt", list_of("cat toad stoat goat"));
    let title = "Everything that we found down by the river";
    let flags =
        "make list.txt --kind scramble,missing --large -o out.pdf --answers-to keys.pdf --title";
    sandbox.run_args(&Vec::from_iter(flags.split(' ').chain([title])), "").ok();
    let all = pdf::read(sandbox.read("keys.pdf")).concat();
    let heights = all.iter().filter(|(word, _)| word == "river").map(|(_, it)| it[3] - it[1]);
    assert_eq!(Vec::from_iter(heights.map(|height| height >= 16.0)), [true, true]);
}

#[test]
fn a_callers_list_breaks_no_word() {
    let words = "elephant crocodile butterfly strawberry helicopter kangaroo watermelon pineapple \
        motorcycle hedgehog umbrella dinosaur scissors ambulance";
    let sandbox = Sandbox::with("list.txt", words.replace(' ', "\n"));
    sandbox.run("make list.txt --kind bingo --cards 2 --pictures --style early -o out.pdf").ok();
    let pages = texts(sandbox.read("out.pdf"));
    let list = &pages[pages.iter().position(|page| page.contains("Caller")).unwrap()..].join(" ");
    assert_has(list, &Vec::from_iter(words.split_whitespace()));
}

#[test]
fn lengths_count_what_a_pupil_sees() {
    let sandbox = Sandbox::with("maths.txt", "1.5\n-12\n1/4\n125\n");
    assert_has(&sandbox.run("make maths.txt --kind fill-in --islands").ok(), &["3 squares"]);
    sandbox.write("fr.txt", "le cœur - heart\nla crème - cream\nla mère - mother\n");
    let make = |flags| {
        sandbox.run(&format!("make fr.txt --lang fr --articles drop --lengths {flags}")).ok()
    };
    assert_has(&make("--kind match,crossword"), &["heart (2,4)", "heart (le …) (5)"]);
}

/// Twenty words whose clues leave a grid no room on their page.
fn wordy_list() -> String {
    let line = |word| format!("{word}\tRiddle {}\n", "with much more to say ".repeat(4));
    format!("word\tclue\n{}", String::from_iter(WORDS.split_whitespace().map(line)))
}

#[test]
fn no_grid_has_its_clues_on_its_back() {
    let sandbox = Sandbox::with("a.txt", wordy_list());
    sandbox.write("b.txt", wordy_list());
    for (lists, grids) in [("a.txt", 1), ("a.txt b.txt", 2)] {
        let flags = "--kind crossword,cards --large --timeout 1 -o out.pdf --force";
        sandbox.run(&format!("make {lists} {flags}")).ok();
        let pages = texts(sandbox.read("out.pdf"));
        let with = |parts: [&str; 2]| {
            let has_both = |at: &usize| parts.iter().all(|part| pages[*at].contains(part));
            Vec::from_iter((0..pages.len()).filter(has_both))
        };
        let clues = with(["Across", "Riddle"]);
        assert_eq!(with(["Crossword", "Name:"]).len(), grids);
        for (grid, clues) in with(["Crossword", "Name:"]).into_iter().zip(clues) {
            assert_eq!(grid / 2 + 1, clues / 2, "the clues are on the next leaf");
            assert!(grids == 1 || clues == grid + 1, "a book's clues face their grid");
        }
        assert!(with(["Flash", "both sides"]).iter().all(|front| front % 2 == 0));
    }
}

#[test]
fn every_further_page_has_the_title_and_the_version() {
    let sandbox = Sandbox::with("list.txt", wordy_list());
    for kind in ["crossword", "search --clues", "match", "scramble", "missing", "bingo --cards 1"] {
        let has_versions = !kind.starts_with("bingo");
        let versions = if has_versions { 2 } else { 1 };
        let flags = "--large --title Autumn --timeout 1 -o out.pdf --force";
        sandbox.run(&format!("make list.txt --kind {kind} --versions {versions} {flags}")).ok();
        let pages = texts(sandbox.read("out.pdf"));
        assert!(pages.len() > 2, "{kind}");
        for page in pages {
            assert!(page.contains("Autumn") && page.contains("Version") == has_versions, "{page}");
        }
    }
}

#[test]
fn a_key_that_shares_its_page_has_its_numbers() {
    let sandbox = Sandbox::with("list.txt", list_of("ballroom bandstand gramophone piano waltz"));
    for flags in ["", "--large"] {
        let files = "-o out.pdf --answers-to keys.pdf --force";
        sandbox.run(&format!("make list.txt --kind crossword,search {flags} {files}")).ok();
        let keys = texts(sandbox.read("keys.pdf")).concat();
        assert!(['1', '2', '3', '4'].iter().all(|&number| keys.contains(number)), "{keys}");
    }
}

#[test]
fn an_early_word_search_of_fourteen_pictures_takes_one_page() {
    let words = "elephant crocodile butterfly strawberry helicopter kangaroo watermelon pineapple \
        motorcycle hedgehog umbrella dinosaur scissors ambulance";
    let sandbox = Sandbox::with("list.txt", words.replace(' ', "\n"));
    for paper in ["a4", "letter"] {
        let flags = "--kind search --pictures --style early --title Things -o out.pdf --force";
        sandbox.run(&format!("make list.txt {flags} --paper {paper}")).ok();
        assert_eq!(texts(sandbox.read("out.pdf")).len(), 1, "{paper}");
    }
}

#[test]
fn french_sheets_of_numbers_have_french_colons_and_speak_of_no_words() {
    let sandbox = Sandbox::with("sums.txt", "3 + 4 = 7\n6 + 6 = 12\n20 + 1 = 21\n9 + 8 = 17\n");
    let flags = "--kind bingo,match --cards 2 --lang fr --name-line name,date -o out.pdf";
    sandbox.run(&format!("make sums.txt {flags}")).ok();
    let text = texts(sandbox.read("out.pdf")).concat();
    assert_has(&text, &["Nom :", "Date :", "ce qui est annoncé.", "Relie ce qui va ensemble."]);
    assert_has(
        &sandbox.run("make sums.txt --kind fill-in --lang fr --islands").ok(),
        &["chiffres\u{a0}: "],
    );
}

#[test]
fn a_job_that_a_short_answer_stops_names_a_remedy_that_works() {
    let sandbox = Sandbox::with("sums.txt", "3 + 4 = 7\n6 + 6 = 12\n20 + 1 = 21\n9 + 9 = 18\n");
    let make = |flags: &str| sandbox.run(&format!("make {flags}"));
    make("sums.txt --kind bingo,fill-in --cards 2").fails(1, &["--islands lets words stand apart"]);
    make("sums.txt --kind bingo,fill-in --cards 2 --islands").fails(0, &["2 pieces"]);
    assert_has(&make("sums.txt --kind fill-in --islands").ok(), &["1 digit: 7"]);
    make("sums.txt --kind fill-in,scramble").fails(2, &["--partial"]);
    make("sums.txt --kind fill-in,scramble --partial").fails(0, &["no scramble sheet"]);
    make("sums.txt --kind match,bingo").fails(1, &["--partial makes the other kinds"]);
    make("sums.txt --kind match,bingo --partial").fails(0, &["no bingo sheet"]);
    sandbox.write("words.txt", "a\nsaid\nwent\nthey\n");
    make("words.txt --kind scramble,write --versions 2").fails(0, &["'a' has no scramble"]);
}

#[test]
fn a_short_list_to_match_has_its_clues_in_one_size() {
    let list = "apple\tFruit used for cider\nteacher\tPerson who leads a class\nwindow\tGlass opening in a wall\n";
    let sandbox = Sandbox::with("list.txt", list);
    sandbox.run("make list.txt --kind match --pictures --style early -o out.pdf").ok();
    let all = pdf::read(sandbox.read("out.pdf")).concat();
    let area = |wanted: &str| all.iter().find(|(word, _)| word == wanted).unwrap().1;
    let height = |word| area(word)[3] - area(word)[1];
    assert!((height("Fruit") - height("Glass")).abs() < 0.1);
    assert_eq!(area("Glass")[1], area("opening")[1], "a line has room for two words");
}

#[test]
fn each_level_and_version_of_a_pack_starts_a_leaf_and_so_do_the_keys() {
    let sandbox = Sandbox::with("list.txt", list_of("apple pear plum cherry"));
    for flags in ["--level all", "--versions 3"] {
        let kinds = "--kind match,scramble,missing";
        sandbox.run(&format!("make list.txt {kinds} {flags} --answers -o out.pdf --force")).ok();
        let pages = texts(sandbox.read("out.pdf"));
        let blanks = Vec::from_iter((0..pages.len()).filter(|&at| pages[at].is_empty()));
        assert_eq!(blanks, [3, 7, 11], "{flags}");
        assert_has(&pages[12], &["Answer key"]);
    }
}

#[test]
fn bingo_cards_have_blank_backs_among_flash_cards() {
    let sandbox = Sandbox::with("list.txt", list_of("apple pear plum cherry grape melon"));
    let blanks = |kinds: &str| {
        sandbox.run(&format!("make list.txt --kind {kinds} --cards 3 -o out.pdf --force")).ok();
        let mark = |page: &String| if page.is_empty() { '-' } else { 'x' };
        String::from_iter(texts(sandbox.read("out.pdf")).iter().map(mark))
    };
    assert_eq!(blanks("match,cards,bingo"), "x-xxx-x-x");
    assert_eq!(blanks("match,bingo,cards"), "x-x-x-x-xx");
    assert_eq!(blanks("match,bingo"), "xxxx");
}

#[test]
fn clues_are_refused_where_no_kind_can_show_them() {
    let sandbox = Sandbox::with("list.txt", list_of("cat toad stoat goat"));
    let make = |kinds: &str| sandbox.run(&format!("make list.txt --clues --kind {kinds}"));
    for kinds in ["fill-in", "fill-in,write"] {
        make(kinds).fails(2, &["--clues is only for", "--kind crossword", "--kind search"]);
    }
    for kinds in ["crossword", "match", "cards", "fill-in,search"] {
        make(kinds).ok();
    }
}

#[test]
fn the_wording_suits_repeated_numbers_and_names_a_remedy_for_no_picture() {
    let sandbox = Sandbox::with("sums.txt", "3 x 4 = 12\n6 x 2 = 12\n3 x 7 = 21\n3 x 2 = 6\n");
    sandbox.run("make sums.txt --kind fill-in --islands -o out.pdf").ok();
    assert_has(&texts(sandbox.read("out.pdf"))[0], &["as often as it is listed"]);
    sandbox.run("make sums.txt --kind fill-in").fails(1, &["two letters or digits"]);
    sandbox.write("words.txt", "cat\ndog\nalthough\n");
    sandbox.run("make words.txt --kind cards --pictures").fails(0, &["an emoji or an image file"]);
}

#[test]
fn a_large_print_key_has_large_numbers() {
    let sandbox = Sandbox::with("list.txt", list_of("apple pear plum cherry grape melon"));
    sandbox
        .run("make list.txt --kind search,crossword --large -o a.pdf --answers-to keys.pdf")
        .ok();
    let all = pdf::read(sandbox.read("keys.pdf")).concat();
    assert!(all.iter().any(|(word, _)| word.contains('1')));
    for (word, [_, top, _, bottom]) in all {
        assert!(bottom - top >= 12.0, "{word} is {}", bottom - top);
    }
}
