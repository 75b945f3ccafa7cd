//! The player and one game in a single file.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use html_escape::encode_text;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::Language;
use crate::built_in::{Part, announce};

macro_rules! player {
    ($($name:literal),*) => { &[$(include_str!(concat!("../../web/player/", $name))),*] };
}

// Each module comes after those that it imports.
static COMMON: &[&str] =
    player!("seal.js", "letters.js", "alphabet.js", "dom.js", "storage.js", "frame.js");
static GRID: &[&str] = player!("timer.js", "board.js", "message.js");
static CROSSWORD: &[&str] = player!(
    "spelling.js",
    "solve.js",
    "cursor.js",
    "sitting.js",
    "typing.js",
    "clues.js",
    "squares.js",
    "help.js",
    "menu.js",
    "keys.js",
    "rebus.js",
    "layouts.js",
    "keyboard.js",
    "entry.js",
    "crossword.js"
);
static SEARCH: &[&str] = player!("dragging.js", "search.js");
static HANGMAN: &[&str] = player!("shuffle.js", "guesses.js", "picture.js", "hangman.js");
static SPELLING: &[&str] = player!("timer.js", "typing.js", "tiles.js", "spell.js");
static MATCHING: &[&str] = player!("timer.js", "matching.js");
static CALLER: &[&str] = player!("shuffle.js", "caller.js");
static CROSSWORD_STYLE: &[&str] =
    player!("base.css", "frame.css", "board.css", "crossword.css", "phone.css");
static SEARCH_STYLE: &[&str] = player!("base.css", "frame.css", "board.css", "search.css");
static HANGMAN_STYLE: &[&str] = player!("base.css", "frame.css", "hangman.css");
static SPELLING_STYLE: &[&str] = player!("base.css", "frame.css", "spell.css");
static MATCHING_STYLE: &[&str] = player!("base.css", "frame.css", "matching.css");
static CALLER_STYLE: &[&str] = player!("base.css", "frame.css", "caller.css");
/// The typeface for young readers, as WOFF2 in base 64.
static EARLY_TYPEFACE: &str = include_str!("../../data/fonts/early-woff2.txt");

const PART: &str = "player";

/// The player's text, which only a page needs.
pub fn part() -> Part {
    announce(PART);
    let scripts = [COMMON, GRID, CROSSWORD, SEARCH, HANGMAN, SPELLING, MATCHING, CALLER];
    let styles = [
        CROSSWORD_STYLE,
        SEARCH_STYLE,
        HANGMAN_STYLE,
        SPELLING_STYLE,
        MATCHING_STYLE,
        CALLER_STYLE,
    ];
    let texts = scripts.into_iter().chain(styles).flatten().chain([&EARLY_TYPEFACE]);
    let mut spans: Vec<&[u8]> = texts.map(|text| text.as_bytes()).collect();
    // A file that several games have is in the program once.
    spans.sort_by_key(|span| span.as_ptr());
    spans.dedup_by_key(|span| span.as_ptr());
    Part { name: PART, spans }
}

pub fn write(game: &Value, language: Language) -> String {
    announce(PART);
    let (class, modules, styles) = match game["kind"].as_str() {
        Some("hangman") => ("Hangman", [COMMON, HANGMAN].concat(), HANGMAN_STYLE),
        Some("search") => ("Search", [COMMON, GRID, SEARCH].concat(), SEARCH_STYLE),
        Some("spelling") => ("Spell", [COMMON, SPELLING].concat(), SPELLING_STYLE),
        Some("match") => ("Matching", [COMMON, MATCHING].concat(), MATCHING_STYLE),
        Some("bingo") => ("Caller", [COMMON, CALLER].concat(), CALLER_STYLE),
        _ => ("Crossword", [COMMON, GRID, CROSSWORD].concat(), CROSSWORD_STYLE),
    };
    // A browser that is too old starts no game, so the paragraph that says what is needed stays.
    let script = format!(
        r#"{}
const root = document.getElementById("game");
if (window.HTMLDialogElement && [].at) {{
new {class}(root, unseal(root.dataset.sealed), {{ signal: new AbortController().signal }});
}}
"#,
        minifier::js::minify(&as_one_module(&modules)).expect("the player is valid JavaScript")
    );
    let mut style = as_one_line(styles);
    let mut fonts = "";
    if game["early"] == true {
        style += &format!(
            "@font-face{{font-family:Blanks Early;src:url(data:font/woff2;base64,{EARLY_TYPEFACE})}}"
        );
        fonts = " font-src data:;";
    }
    let script_hash = hash(&script);
    let style_hash = hash(&style);
    let code = language.code();
    let no_script = language.phrase("no_script");
    let title = encode_text(game["title"].as_str().unwrap_or_default());
    let sealed = seal(shortened(game).to_string());
    format!(
        r#"<!doctype html>
<html lang="{code}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src '{script_hash}'; style-src '{style_hash}'; img-src data:;{fonts} base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
<div id="game" data-sealed="{sealed}"><p>{no_script}</p></div>
<script type="module">{script}</script>
</html>
"#
    )
}

/// Modules without their imports and exports. So the player's modules share a scope.
fn as_one_module(modules: &[&str]) -> String {
    let lines = modules.iter().flat_map(|module| module.split_inclusive('\n'));
    let mut is_importing = false;
    let code = lines.filter(|line| {
        let is_import = is_importing || line.starts_with("import ");
        is_importing = is_import && !line.contains(';');
        !is_import
    });
    code.map(|line| line.strip_prefix("export ").unwrap_or(line)).collect()
}

/// Styles without their comments and their spare spaces. `minifier` would take the spaces out of
/// their sums too.
fn as_one_line(styles: &[&str]) -> String {
    let lines = styles.iter().flat_map(|style| style.lines()).map(str::trim);
    let rules = lines.filter(|line| !(line.starts_with("/*") && line.ends_with("*/")));
    let spaced = rules.collect::<Vec<_>>().join(" ");
    let spare = [(": ", ":"), ("; ", ";"), (", ", ","), (" { ", "{"), (";}", "}"), ("} ", "}")];
    spare.iter().fold(spaced, |style, (long, short)| style.replace(long, short))
}

fn hash(text: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(text)))
}

/// The game without what nearly every cell and entry has, which `web/player/seal.js` puts back.
/// That keeps a crossword of 60 words under 100 KB.
fn shortened(game: &Value) -> Value {
    let mut game = game.clone();
    for cell in game.get_mut("cells").and_then(Value::as_array_mut).into_iter().flatten() {
        if *cell == json!({ "answer": cell["answer"] }) {
            *cell = cell["answer"].take();
        } else if *cell == json!({ "kind": "void" }) {
            *cell = json!(0);
        }
    }
    let entries = game.get_mut("entries").and_then(Value::as_array_mut).into_iter().flatten();
    let mut last = Value::Null;
    for (id, entry) in entries.enumerate() {
        let usual = usual_entry(id, entry, &last);
        last = entry.clone();
        if entry["clue"] == json!([{ "text": entry["clue"][0]["text"] }]) {
            entry["clue"] = entry["clue"][0]["text"].take();
        }
        if let Some(run) = as_run(&entry["cells"]) {
            entry["cells"] = json!(run);
        }
        if let Value::Object(fields) = entry {
            fields.retain(|key, value| usual.get(key) != Some(value));
        }
    }
    game
}

/// What an entry most likely has. It runs as the last one does, and is named in the same way.
fn usual_entry(id: usize, entry: &Value, last: &Value) -> Value {
    let mut usual = json!({ "linked": [id], "related": [], "listed": id });
    if let [Some(last_name), Some(last_label), Some(label)] =
        [&last["name"], &last["label"], &entry["label"]].map(Value::as_str)
    {
        usual["direction"] = last["direction"].clone();
        usual["name"] = json!(last_name.replacen(last_label, label, 1));
    }
    usual
}

/// Cells that are evenly spaced, as their first, their step and their count.
fn as_run(cells: &Value) -> Option<String> {
    let cells: Vec<i64> = cells.as_array()?.iter().filter_map(Value::as_i64).collect();
    let [first, second, ..] = cells[..] else { return None };
    let is_even = cells.windows(2).all(|pair| pair[1] - pair[0] == second - first);
    is_even.then(|| format!("{first} {} {}", second - first, cells.len()))
}

/// Scrambles text, as `web/player/seal.js` unscrambles it. This also keeps it from being markup.
fn seal(text: String) -> String {
    let mut bytes = text.into_bytes();
    // This is a linear congruential generator, whose high byte is the most random.
    let mut state = 1u32;
    for byte in &mut bytes {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        *byte ^= (state >> 24) as u8;
    }
    BASE64_STANDARD.encode(bytes)
}
