//! A game as the text that a page holds, which `web/player/seal.js` opens. It is made small, and that
//! also keeps it from being markup, and its answers from being read at a glance.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};
use weezl::BitOrder;
use weezl::encode::Encoder;

/// The oldest browsers that play cannot inflate, and LZW takes only a few lines to undo.
pub fn seal(game: Value) -> String {
    let text = shortened(game).to_string();
    let packed = Encoder::new(BitOrder::Lsb, 8).encode(text.as_bytes());
    BASE64_STANDARD.encode(packed.expect("every byte fits in eight bits"))
}

/// The game without what nearly every cell and entry has.
fn shortened(mut game: Value) -> Value {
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
