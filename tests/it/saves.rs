//! Stored formats. The fixtures whose names end in `-v1` are frozen: never change them.

use blanks::puzzle::Pos;

use crate::common::*;

fn copy_games(from: &str, sandbox: &Sandbox) {
    let folder = format!("{}/tests/fixtures/{from}/games", env!("CARGO_MANIFEST_DIR"));
    for entry in std::fs::read_dir(folder).unwrap() {
        let name = format!("games/{}", entry.unwrap().file_name().display());
        sandbox.write(&format!("home/{name}"), fixture(&format!("{from}/{name}")));
    }
}

pub fn with_frozen_home() -> Sandbox {
    let sandbox = Sandbox::with("p.ipuz", fixture("features.ipuz"));
    copy_games("home-v1", &sandbox);
    sandbox.write("home/hangman.json", fixture("home-v1/hangman.json"));
    sandbox
}

fn saved_letters(sandbox: &Sandbox, name: &str) -> String {
    sandbox.run(&format!("convert {name} out.ipuz --progress --force")).ok();
    let progress = blanks::format::read(&sandbox.read("out.ipuz")).unwrap().progress;
    progress.squares().map(|(_, square)| square.text.as_str()).collect()
}

/// The first release made these saves, and read their files otherwise.
#[test]
fn a_save_is_found_though_its_file_is_now_read_better() {
    let has_save_of_its_name = |sandbox: &Sandbox, name: &str| {
        let identity = blanks::play::Identity::of(&sandbox.puzzle(name));
        sandbox.path(&format!("home/games/{}.json", identity.name)).exists()
    };
    assert!(has_save_of_its_name(&with_frozen_home(), "p.ipuz"));
    for (name, letter) in [("markup.xd", "C"), ("two-answers.xd", "B")] {
        let sandbox = Sandbox::with(name, fixture(&format!("reread-v1/{name}")));
        copy_games("reread-v1/home", &sandbox);
        assert!(!has_save_of_its_name(&sandbox, name));
        assert_eq!(saved_letters(&sandbox, name), letter);
    }
}

#[test]
fn a_copy_finds_the_originals_save_and_another_puzzle_does_not() {
    let sandbox = Sandbox::with("p", fixture("reread-v1/enumerated.ipuz"));
    copy_games("reread-v1/home", &sandbox);
    for copy in ["copy.puz", "copy.xd"] {
        sandbox.run(&format!("convert p {copy}")).ok();
        assert_eq!(saved_letters(&sandbox, copy), "G");
    }
    sandbox
        .write("other", String::from_utf8(sandbox.read("p")).unwrap().replace("Continue", "Thug"));
    assert_eq!(saved_letters(&sandbox, "other"), "");
}

#[test]
fn a_save_with_a_cursor_and_a_solve_opens_whole() {
    let sandbox = Sandbox::with("p", fixture("reread-v1/markup.xd"));
    copy_games("solved-v1", &sandbox);
    assert_eq!(saved_letters(&sandbox, "p"), "CATOREWED");
    assert_has(&sandbox.run("history").ok(), &["3x3"]);
}

#[test]
fn a_version_1_save_is_found_and_opens_whole() {
    let sandbox = with_frozen_home();
    sandbox.run("convert p.ipuz out.jpz --progress").ok();
    let progress = blanks::format::read(&sandbox.read("out.jpz")).unwrap().progress;
    let texts: Vec<&str> = progress.squares().map(|(_, square)| square.text.as_str()).collect();
    assert_eq!((texts, progress.seconds), (vec!["SUN", "X", "A", "Y"], 83));
    assert!(progress.get(Pos::new(0, 2)).pencil && progress.get(Pos::new(0, 3)).revealed);
}

#[test]
fn the_puzzle_inside_a_version_1_save_is_whole() {
    let sandbox = with_frozen_home();
    let save = std::fs::read_dir(sandbox.path("home/games"))
        .unwrap()
        .map(|entry| std::fs::read(entry.unwrap().path()).unwrap())
        .next();
    let mut save: serde_json::Value = serde_json::from_slice(&save.unwrap()).unwrap();
    let draft = serde_json::from_value(save["puzzle"].take()).unwrap();
    assert_eq!(blanks::puzzle::Puzzle::new(draft).unwrap(), open(fixture("features.ipuz")));
}

#[test]
fn without_the_flag_the_files_own_progress_is_converted() {
    let sandbox = with_frozen_home();
    sandbox.run("convert p.ipuz out.ipuz").ok();
    assert_eq!(
        blanks::format::read(&sandbox.read("out.ipuz")).unwrap().progress.squares().count(),
        0
    );
    Sandbox::with("p", fixture("pets.txt"))
        .run("convert p o.puz --progress")
        .fails(0, &["no saved game"]);
}
