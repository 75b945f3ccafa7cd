//! Stored formats. The files under `fixtures/home-v1` are frozen: never change them.

use blanks::puzzle::Pos;

use crate::common::*;

pub fn with_frozen_home() -> Sandbox {
    let sandbox = Sandbox::with("p.ipuz", fixture("features.ipuz"));
    let games =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/home-v1/games"))
            .unwrap();
    let names = games.map(|entry| format!("games/{}", entry.unwrap().file_name().display()));
    for name in names.chain(["hangman.json".into()]) {
        sandbox.write(&format!("home/{name}"), fixture(&format!("home-v1/{name}")));
    }
    sandbox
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
