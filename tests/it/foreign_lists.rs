//! Finding, filling, editing and checking with a word list that is not English.

use std::collections::HashSet;

use blanks::construct::edit::{Command, Content, Document, Editor};
use blanks::construct::fill::{self, Census, Options, Survey, read_grid};
use blanks::play::Move;
use blanks::words::WordList;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::common::{Sandbox, assert_has};

const RING: &str = "...\n.#.\n...\n";
const SPANISH: &str = "año;60;Doce meses\nasa;50\nola;50\nala;50\n";
const GERMAN: &str = "Bär;60\nbar;50\nKäse;60\nStraße;60\nschön;60\nschon;40\n";
/// Armenian is no language of ours, and has 38 letters.
const ARMENIAN: std::ops::RangeInclusive<char> = 'ա'..='ֆ';

#[test]
fn a_lists_letters_decide_its_alphabet_and_the_choice_is_stated() {
    for (list, found, remark) in [
        (SPANISH, "año asa ola ala", "read as Español (--lang es), with 5 letters"),
        (GERMAN, "baer kaese strasse schoen bar schon", "--lang de"),
        ("ёлка\nмой\nмои\ncat", "елка мой мои", "--lang ru"),
        ("їжак\nіній", "їжак іній", "--lang uk"),
        ("żółw\nzolw", "żółw zolw", "--lang pl"),
        ("Irmak\nİzmir\nçığ", "ırmak izmir çığ", "--lang tr"),
        ("an\u{303}o\nnin\u{303}a\nasa", "año niña asa", "--lang es"),
        ("Bär\nschön\nKäse", "baer schoen kaese", "--lang de"),
        ("ijsbeer\nkrijt\ncafé\nruïne", "ijsbeer krijt cafe ruine", "--lang nl"),
        ("Käse\nBär\nCafé\nTür\nHaus", "kaese baer cafe tuer haus", "--lang de"),
        ("çocuk\ngöz\nsüt\nçay", "çocuk göz süt çay", "--lang tr"),
        ("CAMIÓN\nÁRBOL\nCAFÉ\nMESA", "camion arbol cafe mesa", "--lang es"),
        ("ĳs\nvrĳ\nhuis", "ijs vrij huis", "--lang nl"),
        ("Palabra;Pista\naño;Doce meses\nniño;Crío", "año niño", "--lang es"),
        ("Palabra;Puntos;Pista\naño;60;\"Doce\nmeses\"\nniño;50;Crío", "año niño", "--lang es"),
        ("مدرسة؛٦٠\nكتاب;70\u{200F}", "كتاب مدرسة", "--lang ar"),
        ("οδός\nήλιος", "οδος ηλιος", "--lang el"),
        ("kő\ntűz\nház\nfal\nkert\nhat", "kő tűz ház fal kert hat", "letters kept apart"),
        ("řeka\nreka\nkůň", "řeka reka kůň", "letters kept apart"),
    ] {
        let run = Sandbox::with("list.dict", list).run("find * --words list.dict");
        assert_has(&run.err, &[remark]);
        assert_eq!(run.ok().trim().replace('\n', " "), found);
    }
    let english = Sandbox::with("list.dict", "café\npiñata\nhouse").run("find * --words list.dict");
    assert_eq!((&*english.out, &*english.err), ("cafe\npinata\nhouse\n", ""));
}

#[test]
fn different_words_are_not_merged_in_silence() {
    let sandbox = Sandbox::with("list.dict", "papa\npapá\nPAPA\nniño\nsolo\nsolo\n");
    let folded = sandbox.run("find p* --words list.dict --lang es");
    assert_has(&folded.err, &["1 word is the same as another", "papa = papá"]);
    let strict = sandbox.run("find p* --words list.dict --lang es --accents strict");
    assert_eq!((&*strict.out, &*strict.err), ("papa\npapá\n", ""));
}

#[test]
fn a_long_list_with_many_english_words_is_still_told_by_its_own() {
    let english: Vec<_> = "table house water green light night".split(' ').collect();
    for (own, code) in
        [("élève fenêtre çà", "fr"), ("vrij tijd één", "nl"), ("päivä yö ääni", "sv")]
    {
        let words = english.iter().copied().chain(own.split(' ')).cycle().take(900);
        let list = WordList::read(Vec::from_iter(words).join("\n").as_bytes()).unwrap();
        assert_eq!(list.alphabet().language.code(), code);
    }
}

#[test]
fn a_merged_word_has_the_higher_score() {
    let sandbox = Sandbox::with("el.dict", "είναι;90\nέιναι;50\nοδός;60\nοδός;40\n");
    assert_eq!(sandbox.run("find * --scores --words el.dict").ok(), "ειναι;90\nοδος;40\n");
}

#[test]
fn a_word_whose_accents_were_saved_as_signs_is_not_shortened() {
    let run =
        Sandbox::with("dos.dict", b"A\xA5O;60\nMESA;50\n").run("find * --words dos.dict --lang es");
    assert_has(&run.err, &["line 1", "save the file as UTF-8"]);
    assert_eq!(run.ok(), "mesa\n");
}

#[test]
fn lint_goes_by_a_grids_own_letters_and_its_languages_rude_words() {
    assert_has(&Sandbox::with("grid.txt", "ΟΔΟΣ").run("lint grid.txt").out, &["letters: ΑΒΓΕ"]);
    let sandbox = Sandbox::with("grid.txt", "PUTA");
    sandbox.write("es.dict", "puta\nbaño\nþorn\n");
    let report = sandbox.run("lint grid.txt --words es.dict --lang es").out;
    assert_has(&report, &["PUTA (1 Across) can be a slur", "letters: BHNÑOR\n"]);
}

#[test]
fn patterns_are_in_the_lists_letters() {
    let sandbox = Sandbox::with("ru.dict", "кот\nток\nкит\nкрот\nёж\n");
    sandbox.write("cy.dict", "llaw\nlle\nlol\nmynydd\n");
    for (flags, found) in [
        ("К?Т --words ru.dict", "кот кит"),
        ("#@# --without о --words ru.dict", "кит"),
        ("[а-к]* --length 2-3 --words ru.dict", "кот кит еж"),
        ("--anagram тк? --words ru.dict", "кот ток кит"),
        ("*р* --words ru.dict", "крот"),
        ("??? --words cy.dict --lang cy", "llaw lol"),
        ("ll* --words cy.dict --lang cy", "llaw lle"),
        ("l* --words cy.dict --lang cy", "lol"),
    ] {
        assert_eq!(sandbox.run(&format!("find {flags}")).ok().trim().replace('\n', " "), found);
    }
    sandbox.run("find кoт --words ru.dict").fails(1, &["has the letter O"]);
    sandbox.run("find кот").fails(2, &["from a to z"]);
    sandbox.run("find кот --lang ru").fails(2, &["--words"]);
}

#[test]
fn a_spanish_fill_keeps_its_enye_and_borrows_no_english_clue() {
    let sandbox = Sandbox::with("es.dict", SPANISH);
    sandbox.write("ring.txt", RING);
    assert_has(&sandbox.run("fill ring.txt --words es.dict").ok(), &["Ñ"]);
    let run = sandbox.run("fill ring.txt --words es.dict -o out.ipuz");
    assert_has(&run.err, &["Took 1 clue", "Left 3 clues blank"]);
    assert_eq!(sandbox.puzzle("out.ipuz").alphabet().language.code(), "es");
}

#[test]
fn later_lists_and_exclusions_take_the_first_ones_alphabet() {
    let sandbox = Sandbox::with("es.dict", SPANISH);
    sandbox.write("more.dict", "ano;70\nzoo;10\nasa;99\n");
    let found = sandbox.run("find * --words es.dict --words more.dict --exclude año,OLA").ok();
    assert_eq!(found, "asa\nano\nala\nzoo\n");
}

#[test]
fn a_later_list_in_another_language_is_not_folded_in_silence() {
    let run = Sandbox::with("es.dict", SPANISH).run("find a?o --words builtin --words es.dict");
    assert_has(&run.err, &["es.dict", "seems to be in Español, but is spelt as English"]);
}

#[test]
fn a_hunspell_dictionary_says_that_it_gives_only_stems() {
    let sandbox = Sandbox::with("es.dic", "2\naño/S\nniña/S\n");
    sandbox.write("es.aff", "SFX S Y 1\nSFX S 0 s .\n");
    let run = sandbox.run("find * --words es.dic");
    assert_has(&run.err, &["only its stems"]);
    assert_eq!(run.ok(), "año\nniña\n");
}

#[test]
fn a_list_is_cleaned_by_its_own_languages_words() {
    let sandbox = Sandbox::with("sv.dict", "slut\nfitta\nräka\n");
    assert_eq!(sandbox.run("find * --words sv.dict --lang sv --clean").ok(), "slut\nräka\n");
}

#[test]
fn a_letter_of_two_squares_is_refused_in_a_set() {
    let sandbox = Sandbox::with("de.dict", GERMAN);
    sandbox.run("find b[äö]r --words de.dict").fails(2, &["ä takes two squares"]);
}

#[test]
fn given_letters_are_spelt_as_the_lists_words_are() {
    for (code, row, word, filled) in [
        ("tr", "ki.", "kir\nkır", "KİR\n"),
        ("el", "οδό.", "οδός", "ΟΔΟΣ\n"),
        ("he", "..ם", "יום", "יומ\n"),
        ("fr", "é..", "été", "ETE\n"),
        ("nl", "[ij].", "ijs", "[IJ]S\n"),
        ("hi", "मा.", "माता", "[मा][ता]\n"),
    ] {
        let sandbox = Sandbox::with("grid.txt", row);
        sandbox.write("list.dict", word);
        let run = sandbox.run(&format!("fill grid.txt --words list.dict --lang {code}"));
        assert_eq!(run.ok(), filled);
    }
    for (code, row, advice) in [("nl", "ij.", "write [IJ]"), ("de", "bä.", "write AE")] {
        let sandbox = Sandbox::with("grid.txt", row);
        sandbox.run(&format!("lint grid.txt --lang {code}")).fails(2, &["line 1", advice]);
    }
}

#[test]
fn a_file_is_filled_and_printed_in_the_language_that_it_says() {
    let welsh = blanks::Alphabet::new("cy".parse().unwrap(), blanks::Accents::Plain);
    let empty = fill::read_grid_in(b"...", welsh).unwrap();
    let file = blanks::format::write(&empty, &Default::default(), blanks::format::Format::Ipuz);
    let sandbox = Sandbox::with("in.ipuz", file.unwrap().bytes);
    sandbox.write("cy.dict", "llaw;50;Hand");
    sandbox.run("fill in.ipuz").fails(2, &["name a list in Cymraeg"]);
    sandbox.run("fill in.ipuz --words cy.dict -o out.ipuz").ok();
    assert_eq!(sandbox.puzzle("out.ipuz").alphabet(), welsh);
    assert_eq!(sandbox.puzzle("out.ipuz").answer(0).unwrap(), "LLAW");
}

#[test]
fn a_format_that_forgets_a_language_says_so_when_that_matters() {
    let sandbox = Sandbox::with("es.dict", SPANISH);
    sandbox.write("ring.txt", RING);
    let run = sandbox.run("fill ring.txt --words es.dict -o out.puz");
    assert_has(&run.err, &["cannot hold: its language"]);
}

fn editor_of(grid: &str, words: &str, code: &str) -> Editor {
    let words = WordList::read_in(words.as_bytes(), code.parse().ok(), Default::default()).unwrap();
    let document = Document::new(&read_grid(grid.as_bytes()).unwrap()).unwrap();
    Editor::new(document, words, Default::default(), Default::default())
}

fn run(editor: &mut Editor, commands: impl IntoIterator<Item = Command>) -> String {
    for command in commands {
        while !editor.step() {}
        editor.apply(command).unwrap();
    }
    fill::write_grid(editor.document().puzzle(), Default::default())
}

fn keys(text: &str) -> impl Iterator<Item = Command> {
    text.chars().map(|key| Command::Play(Move::Type(key.into())))
}

#[test]
fn the_editor_spells_what_is_typed_as_the_list_does() {
    assert_eq!(run(&mut editor_of("....", GERMAN, "de"), keys("bär")), "BAER\n");
    assert_eq!(run(&mut editor_of("....", "οδός", "el"), keys("οδός")), "ΟΔΟΣ\n");
}

#[test]
fn the_editor_runs_from_the_right_in_hebrew() {
    let mut editor = editor_of("...\n.##\n.##", "ספר\nסוס\nרוח", "he");
    let typed = keys("סוז").chain([Move::Backspace, Move::Backspace].map(Command::Play));
    assert_eq!(run(&mut editor, typed), "ס..\n.##\n.##\n");
    let mut filled = run(&mut editor, [Command::Fill, Command::Accept]);
    let puzzle = editor.document().puzzle().clone();
    assert!(puzzle.is_right_to_left());
    assert_eq!(puzzle.grid()[blanks::puzzle::Pos::new(0, 2)].answer.as_deref(), Some("ס"));
    let answers = HashSet::from([0, 1].map(|id| puzzle.answer(id).unwrap()));
    assert_eq!(answers, HashSet::from(["ספר", "סוס"].map(String::from)), "{filled}");

    let retyped = [Command::Erase, Command::Play(Move::Entry(0))].into_iter().chain(keys("ספ"));
    filled = run(&mut editor, retyped.chain([Command::TakeWord]));
    assert_eq!(filled, "ספר\n.##\n.##\n");
}

#[test]
fn lint_applies_no_english_rule_to_another_language() {
    let sandbox = Sandbox::with("grid.txt", "SLUT#\n#####\nPARTS\n#####\nPART#\n");
    assert_has(&sandbox.run("lint grid.txt").out, &["share a root", "obscenity"]);
    let swedish = sandbox.run("lint grid.txt --lang sv").out;
    assert_has(&swedish, &["XYZÅÄÖ"]);
    assert!(!swedish.contains("root") && !swedish.contains("obscenity"), "{swedish}");
}

#[test]
fn the_editor_types_and_offers_digraphs() {
    let commands = keys("ll").chain([Command::TakeWord]);
    assert_eq!(run(&mut editor_of("...", "llaw\nlol", "cy"), commands), "[LL]AW\n");
}

/// Words in which a few letters are common, so that they cross, and all the others occur too.
fn made_up(letters: &[char], length: usize, count: usize, seed: u64) -> Vec<Vec<char>> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let common: Vec<char> = letters.iter().rev().step_by(letters.len() / 4).copied().collect();
    let mut letter = || {
        let pool = if random.random_ratio(2, 3) { &common } else { letters };
        *pool.choose(&mut random).unwrap()
    };
    let words: HashSet<Vec<char>> =
        (0..count).map(|_| (0..length).map(|_| letter()).collect()).collect();
    let mut words = Vec::from_iter(words);
    words.sort();
    words
}

fn list_of(words: &[Vec<char>]) -> WordList {
    let lines: Vec<String> = words.iter().map(String::from_iter).collect();
    WordList::read(lines.join("\n").as_bytes()).unwrap()
}

/// The squares of three by three whose rows and columns are six different words.
fn count_by_brute_force(words: &[Vec<char>]) -> u128 {
    let known: HashSet<&[char]> = words.iter().map(Vec::as_slice).collect();
    let starts: HashSet<&[char]> = words.iter().map(|word| &word[..2]).collect();
    let mut count = 0;
    for (top, middle) in words.iter().flat_map(|top| words.iter().map(move |next| (top, next))) {
        if (0..3).all(|at| starts.contains(&[top[at], middle[at]][..])) {
            for bottom in words {
                let columns = [0, 1, 2].map(|at| [top[at], middle[at], bottom[at]]);
                let columns = columns.iter().map(|column| &column[..]);
                if columns.clone().all(|column| known.contains(column)) {
                    let all = columns.chain([top, middle, bottom].map(Vec::as_slice));
                    count += u128::from(all.collect::<HashSet<_>>().len() == 6);
                }
            }
        }
    }
    count
}

#[test]
fn counts_and_fills_agree_with_brute_force_at_every_width() {
    let syllables: Vec<char> = ('가'..).take(64).collect();
    let armenian: Vec<char> = ARMENIAN.collect();
    for letters in [&armenian[..32], &armenian[..33], &armenian, &syllables] {
        let words = made_up(letters, 3, 300, letters.len() as u64);
        let list = list_of(&words);
        assert_eq!(list.letters().len(), letters.len());
        let grid = read_grid(b"...\n...\n...").unwrap();
        let mut census =
            Census::new(&grid, &list, &Options::default(), &Survey::default()).unwrap();
        while !census.step(10_000_000) {}
        assert!(census.count() > 0);
        assert_eq!(census.count(), count_by_brute_force(&words), "{}", letters.len());
        let filled = fill::fill(&grid, &list, &Options::default(), |_| true).unwrap().puzzle;
        assert!((0..6).all(|id| list.get(&filled.answer(id).unwrap()).is_some()));
    }
}

#[test]
fn a_list_with_too_many_letters_is_refused() {
    let words = made_up(&Vec::from_iter(('가'..).take(90)), 3, 900, 0);
    let lines: Vec<String> = words.iter().map(String::from_iter).collect();
    let sandbox = Sandbox::with("list.dict", lines.join("\n"));
    sandbox.run("find * --words list.dict").fails(2, &["list.dict", "64 different letters"]);
}

#[test]
fn blocks_are_found_round_a_theme_in_another_alphabet() {
    let letters: Vec<char> = ARMENIAN.collect();
    let lines =
        (3..=5).flat_map(|length| made_up(&letters, length, 3000, 1)).map(String::from_iter);
    let sandbox = Sandbox::with("list.dict", lines.collect::<Vec<_>>().join("\n"));
    assert_has(&sandbox.run("grid ֆֆֆֆֆ --size 5 --words list.dict").ok(), &["ՖՖՖՖՖ"]);
    sandbox.run("grid hello --size 5 --words list.dict").fails(2, &["any word in the list"]);
}

#[test]
fn every_form_of_a_rude_word_is_cleaned_out() {
    let sandbox = Sandbox::with("pl.txt", "kurwami\nchujami\nsłuchuj\nkurkami\n");
    let found = sandbox.run("find ??????? --words pl.txt --lang pl --clean").ok().to_lowercase();
    let mut found: Vec<&str> = found.split_whitespace().collect();
    found.sort_unstable();
    assert_eq!(found, ["kurkami", "słuchuj"]);
}

#[test]
fn english_words_do_not_fill_a_swedish_grid() {
    let sandbox = Sandbox::with("one.txt", ".å..\n....\n....\n....\n");
    sandbox.run("fill one.txt --lang sv").fails(2, &["the built-in words are English"]);
    sandbox.write("two.txt", ".å..\n....\n..ä.\n....\n");
    sandbox.run("fill two.txt").fails(2, &["the built-in words are English"]);
}

#[test]
fn the_editor_refuses_a_key_of_another_script() {
    let mut editor = editor_of("...\n...\n...", "кот\nдом\nлес\n", "ru");
    assert!(editor.apply(Command::Play(Move::Type("r".into()))).is_err());
    assert!(run(&mut editor, keys("кот")).starts_with("КОТ"));
}

#[test]
fn with_no_list_the_editor_does_not_say_that_a_word_is_missing_or_that_none_fits() {
    let about = |mut editor: Editor| {
        while !editor.step() {}
        editor.view().entry.map(|entry| (entry.content, entry.total))
    };
    let with_no_list = |grid: &str| {
        let document = Document::new(&read_grid(grid.as_bytes()).unwrap()).unwrap();
        Editor::new(
            document,
            WordList::empty("ru".parse().unwrap()),
            Default::default(),
            Default::default(),
        )
    };
    let typed = |mut editor: Editor| {
        run(&mut editor, keys("кит"));
        editor
    };
    assert_eq!(about(with_no_list("...")), Some((Content::Unfinished, None)));
    assert_eq!(about(typed(with_no_list("..."))), Some((Content::Unchecked, None)));
    assert_eq!(about(typed(editor_of("...", "кот", "ru"))), Some((Content::Unlisted, Some(1))));
}
