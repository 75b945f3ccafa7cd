//! `blanks edit`, through a real terminal.

use crate::common::*;
use crate::pty::{Pty, eventually};

const SAVE: &str = "\x13";
const QUIT: &str = "\x11";
const UNDO: &str = "\x15";

fn draft_has(sandbox: &Sandbox, text: &str) {
    eventually(|| {
        let drafts = sandbox.path("home/drafts").read_dir().into_iter().flatten().flatten();
        let mut drafts =
            drafts.filter(|draft| draft.path().extension().is_some_and(|end| end == "json"));
        let has = drafts.any(|draft| {
            std::fs::read_to_string(draft.path()).is_ok_and(|kept| kept.contains(text))
        });
        has.then_some(()).ok_or(format!("no draft has {text}"))
    });
}

#[test]
fn a_theme_becomes_a_clean_puzzle_and_its_submission() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "edit p.ipuz --size 11");
    pty.sees("takes a theme").types("\x14snow leopard, ox\r").sees("has 2 letters");
    pty.types("\x18snow leopard\r").sees("Pattern 1 of").types("\r").sees("Fill: yes.").sees("✓");
    pty.types("\x06")
        .sees("Fill 1 of 1")
        .types(" ")
        .sees("Fill 2 of 2")
        .types("\r")
        .sees("Fill: complete.");
    pty.types("\x0eFirst thoughts\r\x06")
        .sees("model-written clues")
        .types(SAVE)
        .sees("Saved p.ipuz");
    let puzzle = sandbox.puzzle("p.ipuz");
    assert!(rows(&puzzle).contains(&"SNOWLEOPARD".into()) && !rows(&puzzle).concat().contains('.'));
    assert_eq!(puzzle.grid().cells().iter().filter(|cell| cell.is_locked()).count(), 11);
    assert!(entries(&puzzle)[0].ends_with(" First thoughts") && !puzzle.entries()[0].is_borrowed());
    assert!(puzzle.entries().iter().any(|entry| entry.is_borrowed()));

    pty.types("\x0e\x05")
        .sees("Submission PDF")
        .types("\r\r")
        .sees("names no author")
        .types("y")
        .sees("Wrote p-submission.pdf");
    assert!(sandbox.read("p-submission.pdf").starts_with(b"%PDF"));
    pty.types("\x10").sees("A test").types("zz\x0f").sees("Fill: complete.").types(QUIT);
    pty.is_restored().ends();
    assert!(!sandbox.path("home/games").exists(), "a test solve is not saved");
}

#[test]
fn a_kill_loses_nothing_and_the_file_waits_for_a_save() {
    let sandbox = Sandbox::with("g.txt", "cat\n...\n...\n");
    let mut pty = Pty::start(&sandbox, "edit g.txt");
    pty.sees("locked").types("\x0eMouser");
    draft_has(&sandbox, "Mouser");
    Pty::start(&sandbox, "edit g.txt").sees("open in another editor");
    pty.signal("KILL").fails();
    assert_eq!(sandbox.read("g.txt"), b"cat\n...\n...\n");

    let mut pty = Pty::start(&sandbox, "edit g.txt");
    pty.sees("Your unsaved work is back")
        .sees("Mouser")
        .types(SAVE)
        .sees("cannot hold clues, locks")
        .types("n\tore");
    pty.types(SAVE).types("y").sees("Saved g.txt").types(QUIT).ends();
    assert_eq!(sandbox.read("g.txt"), b"CAT\nORE\n...\n");
    Pty::start(&sandbox, "edit g.txt").sees("Fill:").types("\x0e").sees("Mouser");
}

#[test]
fn a_change_on_the_disk_is_noticed_and_neither_version_is_lost() {
    let sandbox = Sandbox::with("g.txt", "...\n...\n...\n");
    let mut pty = Pty::start(&sandbox, "edit g.txt");
    pty.sees("Fill:").types("cat");
    draft_has(&sandbox, "\"T\"");
    sandbox.write("g.txt", "dogs\n....\n....\n");
    pty.types(" ").sees("CHANGED ON DISK").types(QUIT).ends();
    let mut pty = Pty::start(&sandbox, "edit g.txt");
    pty.sees("Another program has changed").types("l").sees("7 words").types(UNDO).sees("6 words");
    sandbox.write("g.txt", "emu\n");
    pty.types(SAVE).sees("Another program has changed").types("o").sees("Saved");
    assert_eq!(sandbox.read("g.txt"), b"CAT\n...\n...\n");
}

#[test]
fn bans_and_scores_go_to_a_personal_list_and_can_be_undone() {
    let (sandbox, list) =
        (Sandbox::with("g.txt", "cat\n##o\n##p\n"), "cat;40\ncot;60\ncut;50\ntop\n");
    sandbox.write("list", list);
    let mut pty = Pty::start(&sandbox, "edit g.txt --words list");
    pty.sees("scores 40").types("\x18").sees("CAT is banned, and 1 word changed").sees("scores 60");
    pty.types("+\x18cit;70\r").sees("CIT  70").types(SAVE).sees("Saved");
    assert_eq!(
        (sandbox.read("home/personal.dict"), sandbox.read("g.txt")),
        (b"CAT;0\nCIT;70\n".into(), b"COT\n##O\n##P\n".into())
    );
    pty.types(UNDO).types(UNDO).sees("scores 40");
    assert_eq!(
        (sandbox.read("home/personal.dict"), sandbox.read("list")),
        (Vec::new(), list.into())
    );
}

#[test]
fn the_home_screen_starts_a_puzzle_and_offers_it_again() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "");
    pty.sees("Make a crossword")
        .types("/make a\r")
        .sees("crossword-1.ipuz")
        .types("\t\x185x4\r")
        .sees("9 words");
    pty.types("hello\x0f")
        .sees("your work is kept")
        .types("\r")
        .sees("Go on with")
        .types("\t\t\r")
        .sees("unsaved work is back");
    sandbox.run("edit x.ipuz").fails(2, &["needs a terminal"]);
}

#[test]
fn a_draft_of_version_1_opens_whole() {
    let sandbox = Sandbox::new();
    Pty::start(&sandbox, "edit p.ipuz").sees("Fill:").types("a").types(QUIT).ends();
    let drafts = sandbox.path("home/drafts").read_dir().unwrap().map(|draft| draft.unwrap().path());
    std::fs::write(
        drafts.into_iter().find(|path| path.extension().is_some_and(|end| end == "json")).unwrap(),
        fixture("draft-v1.json"),
    )
    .unwrap();
    let mut pty = Pty::start(&sandbox, "edit p.ipuz");
    pty.sees("mirror symmetry").sees("Frozen").types("e").types(SAVE).sees("Saved");
    let puzzle = sandbox.puzzle("p.ipuz");
    assert_has(&entries(&puzzle).join("\n"), &["1A CAT Furry pet", "4A ORE Spare"]);
    assert!(puzzle.entries()[0].is_borrowed() && puzzle.grid().cells()[0].is_locked());
}

#[test]
fn a_draft_that_would_erase_the_file_asks_first_and_either_can_be_had() {
    let sandbox = Sandbox::with("g.txt", "cat\nore\nwen\n");
    Pty::start(&sandbox, "edit g.txt")
        .sees("Fill: complete")
        .types("*")
        .sees("unsaved")
        .types(QUIT)
        .ends();
    let mut pty = Pty::start(&sandbox, "edit g.txt");
    pty.sees("erased or changed 9 letters").types(SAVE).types("l").sees("as it was saved");
    pty.sees("Fill: complete").types(UNDO).sees("Fill: yes").types(QUIT).ends();
    let mut pty = Pty::start(&sandbox, "edit g.txt");
    pty.sees("differs from the file")
        .types("\r")
        .sees("Fill: yes")
        .types(UNDO)
        .sees("Fill: complete");
    pty.types("*").sees("Fill: yes").types("@").sees("as it was saved").types(QUIT).ends();
    assert_eq!(sandbox.read("g.txt"), b"cat\nore\nwen\n");
}

#[test]
fn the_draft_of_a_deleted_file_is_its_last_copy() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::start(&sandbox, "edit p.ipuz --size 3");
    pty.sees("Fill:").types("cat").types(SAVE).sees("Saved").types(QUIT).ends();
    std::fs::remove_file(sandbox.path("p.ipuz")).unwrap();
    Pty::start(&sandbox, "edit p.ipuz").sees("last copy").types("x").types(QUIT).ends();
    let mut pty = Pty::start(&sandbox, "edit p.ipuz --size 5");
    pty.sees("last copy").types("n").sees("10 words").types("x@").sees("set-aside-2");
    pty.types(UNDO).types(UNDO).types(UNDO).types(SAVE).sees("Saved");
    let drafts = std::fs::read_dir(sandbox.path("home/drafts")).unwrap().flatten();
    let mut names = drafts.map(|entry| entry.file_name().into_string().unwrap());
    let set_aside = names.find(|name| name.ends_with(".set-aside-1.ipuz")).unwrap();
    assert_eq!(rows(&sandbox.puzzle(&format!("home/drafts/{set_aside}")))[0], "CAT");
    assert_eq!(rows(&sandbox.puzzle("p.ipuz")), ["CAT", "...", "..."]);
}

#[test]
fn leaving_with_work_that_cannot_be_kept_asks_first() {
    // A file in the place of the folder makes every draft fail, as a full disk would.
    let sandbox = Sandbox::with("home/drafts", "");
    let mut pty = Pty::start(&sandbox, "edit p.ipuz --size 3");
    pty.sees("Fill:").types("cat").types(QUIT).sees("would lose work").types(QUIT);
    pty.types("e").sees("The file to write").types("\x18nowhere/q.ipuz\r").sees("does not exist");
    pty.types("\x18other.ipuz\r").sees("is in other.ipuz").ends();
    assert_eq!(rows(&sandbox.puzzle("other.ipuz"))[0], "CAT");

    let mut pty = Pty::start(&sandbox, "edit p.ipuz --size 3");
    pty.sees("Fill:")
        .types("dog\x0f")
        .sees("would lose work")
        .types("s")
        .sees("Hangman")
        .types(QUIT)
        .ends();
    let mut pty = Pty::start(&sandbox, "edit p.ipuz");
    pty.sees("Fill:")
        .types("emu")
        .types(QUIT)
        .sees("would lose work")
        .types("d")
        .sees("discarded")
        .ends();
    assert_eq!(rows(&sandbox.puzzle("p.ipuz"))[0], "DOG");
}

#[test]
fn a_puzzle_remembers_its_lists_and_its_style_and_marks_weak_words() {
    let sandbox = Sandbox::with("g.txt", "cat\n");
    sandbox.write("mine.dict", "cat;40\ncot;100\n");
    Pty::start(&sandbox, "edit g.txt --words mine.dict --style british")
        .sees("Fill:")
        .types(QUIT)
        .ends();
    sandbox.write("g.txt", "CAT\n");
    let mut pty = Pty::start(&sandbox, "edit g.txt");
    pty.sees("mine.dict  british").sees("scores 40, weak").sees("Weak: CAT.").types(QUIT).ends();
    Pty::start(&sandbox, "edit g.txt --style free").sees("mine.dict  free").types(QUIT).ends();
    std::fs::rename(sandbox.path("mine.dict"), sandbox.path("away")).unwrap();
    Pty::start(&sandbox, "edit g.txt")
        .sees("builtin  free")
        .sees("not used")
        .types("b")
        .types(QUIT)
        .ends();
    std::fs::rename(sandbox.path("away"), sandbox.path("mine.dict")).unwrap();
    Pty::start(&sandbox, "edit g.txt").sees("mine.dict  free");
}

#[test]
fn a_missing_list_and_a_damaged_personal_one_are_named_and_left_alone() {
    let sandbox = Sandbox::with("home/personal.dict", b"CAT;0\n\0\xff\0");
    sandbox.write("home/settings.toml", "words = \"gone.dict\"\n");
    let mut pty = Pty::start(&sandbox, "edit p.ipuz --size 3");
    pty.sees("gone.dict").sees("personal.dict").types("+\x18oreo;70\r").sees("is damaged");
    assert_eq!(sandbox.read("home/personal.dict"), b"CAT;0\n\0\xff\0");
    Pty::start(&sandbox, "edit q.ipuz --words typo.dict").sees("typo.dict").fails();
}

#[test]
fn a_score_that_could_not_be_written_is_written_later() {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path("home/personal.dict")).unwrap();
    let mut pty = Pty::start(&sandbox, "edit p.ipuz --size 3 --style free");
    pty.sees("Fill:").types("+\x18zzz;70\r").sees("was not saved");
    std::fs::remove_dir(sandbox.path("home/personal.dict")).unwrap();
    pty.types(SAVE).sees("Saved").types(QUIT).ends();
    assert_eq!(std::fs::read(sandbox.path("home/personal.dict")).unwrap(), b"ZZZ;70\n");
    assert_has(&sandbox.run("lint p.ipuz").err, &["as free"]);
}
