//! A constructor's locks and borrowed clues, in a field that other programs pass over.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::value::{count, list};
use crate::puzzle::{Draft, Entry, Pos};

pub const FIELD: &str = "blanks:draft";

/// A borrowed clue is known by its text, since another program may change it and keep the field.
fn text(entry: &Entry) -> Option<String> {
    entry.clue.as_ref().map(|clue| clue.plain())
}

pub fn write(Draft { grid, entries, .. }: &Draft) -> Option<Value> {
    let locked: Vec<Pos> = grid.open().filter(|&pos| grid[pos].locked).collect();
    let borrowed: Vec<String> =
        entries.iter().filter(|entry| entry.borrowed).filter_map(text).collect();
    (locked.len() + borrowed.len() > 0)
        .then(|| json!({"locked": locked, "model-written": borrowed}))
}

pub fn read(field: &Value, Draft { grid, entries, .. }: &mut Draft) {
    for place in list(&field["locked"]) {
        let pos = count(&place[0]).zip(count(&place[1])).map(Pos::from);
        if let Some(pos) =
            pos.filter(|&pos| grid.get(pos).is_some_and(|cell| cell.answer.is_some()))
        {
            grid[pos].locked = true;
        }
    }
    let borrowed: HashSet<&str> =
        list(&field["model-written"]).iter().filter_map(Value::as_str).collect();
    if borrowed.is_empty() {
        return;
    }
    for entry in entries {
        entry.borrowed = text(entry).is_some_and(|text| borrowed.contains(&*text));
    }
}
