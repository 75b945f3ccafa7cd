//! The list of a folder, and the settings file. `fixtures/settings-v1.toml` is frozen.

use serde_json::{Value, json};

use crate::common::*;
use crate::puz::Puz;

#[test]
fn a_folder_is_listed_with_each_files_state() {
    let sandbox = crate::saves::with_frozen_home();
    sandbox.write("d/a.ipuz", fixture("features.ipuz"));
    sandbox.write("d/deep/er/b.puz", Puz::square().bytes());
    sandbox.write("d/c.puz", &Puz::square().bytes()[..60]);
    sandbox.write("d/photo.png", "no puzzle");
    let mut listed: Vec<Value> =
        serde_json::from_str(&sandbox.run("library d --json").ok()).unwrap();
    listed.sort_by_key(|file| file["path"].to_string());
    let facts = |file: &Value| json!([file["state"], file["percent"], file["seconds"]]);
    assert_eq!(
        listed.iter().map(facts).collect::<Value>(),
        json!([["started", 21, 83], ["unreadable", 0, 0], ["new", 0, 0]])
    );
    assert_eq!([&listed[2]["title"], &listed[2]["author"]], ["Title", "Author"]);
    assert_has(
        &sandbox.run("library d").ok(),
        &["Odds & ends", "21% 1:23", listed[1]["error"].as_str().unwrap()],
    );
    assert_eq!(sandbox.run("d").ok(), sandbox.run("library d").ok());
    sandbox.run("library nowhere").fails(2, &["nowhere"]);
}

#[test]
fn version_1_settings_are_read_whole() {
    let run = Sandbox::with("home/settings.toml", fixture("settings-v1.toml")).run("settings");
    assert_eq!(run.err, "");
    assert_has(
        &run.ok(),
        &[
            "skip_filled = true\nnext_clue = true\nauto_check = \"word\"\nhide_timer = true",
            "theme = \"high-contrast\"",
            "my words.txt\"",
            "puzzles\"",
            "reveal = [\"f5\"]",
            "turn = [\"space\", \";\"]",
        ],
    );
}

#[test]
fn a_bad_line_of_settings_is_named_and_the_rest_are_used() {
    let text =
        "skip_filled = yes\ntheme = 'pink'\ncolour = 1\nhide_timer = true\n[keys]\nundo = 'a'\n";
    let run = Sandbox::with("home/settings.toml", text).run("settings");
    assert_has(
        &run.err,
        &[
            "line 1",
            "line 2 was ignored: theme must be",
            "line 3 was ignored: there is no setting",
            "line 6",
        ],
    );
    assert_has(&run.ok(), &["hide_timer = true", "undo = [\"ctrl-u\"]"]);
}
