//! The fields of one clue, in the several shapes that files give them.

use serde_json::Value;

use super::links::Continuation;
use super::value::{count, list, one_or_many, scalar};
use crate::format::{MAX_HEADING_CHARS, html};
use crate::puzzle::{Direction, Entry, Pos};

/// A list's direction, and its heading if that says more.
pub fn heading(key: &str) -> (Direction, Option<String>) {
    let (name, shown) =
        key.split_once(':').map_or((key, None), |(name, shown)| (name, Some(shown)));
    let short = |text: &str| text.chars().take(MAX_HEADING_CHARS).collect();
    match name.trim().to_lowercase().as_str() {
        "across" => (Direction::Across, shown.filter(|&s| s != "Across").map(short)),
        "down" => (Direction::Down, shown.filter(|&s| s != "Down").map(short)),
        _ => (Direction::Other, Some(short(shown.unwrap_or(name)))),
    }
}

/// A clue's number, and those of the further parts of its answer.
fn numbers(clue: &Value) -> &[Value] {
    let fields = [&clue["numbers"], &clue["number"], &clue[0]];
    fields.into_iter().find(|field| !field.is_null()).map_or(&[], one_or_many)
}

pub fn number(clue: &Value) -> Option<String> {
    scalar(&clue["number"]).or_else(|| scalar(numbers(clue).first()?))
}

/// A clue's `cells` as they are written, whichever number they count from.
pub fn stated_cells(clue: &Value) -> impl Iterator<Item = Option<Pos>> {
    list(&clue["cells"]).iter().map(stated_cell)
}

fn stated_cell(pair: &Value) -> Option<Pos> {
    Some(Pos::new(count(&pair[1])?, count(&pair[0])?))
}

/// The square in which an arrowword prints a clue, if the clue does not list its cells.
pub fn location(clue: &Value) -> Option<Pos> {
    if clue["cells"].is_array() { None } else { stated_cell(&clue["location"]) }
}

pub fn has_image(clue: &Value) -> bool {
    clue["image"].as_str().is_some_and(|address| !address.is_empty())
}

/// What a clue says, apart from where it goes.
pub fn describe(clue: &Value, entry: &mut Entry) {
    let picture = if has_image(clue) { html::picture_text(None) } else { "" };
    entry.clue = Some(html::read(&format!("{} {picture}", text(clue))));
    entry.caption = scalar(&clue["label"]);
    entry.enumeration =
        scalar(&clue["enumeration"]).map(|text| text.trim_matches(['(', ')']).to_owned());
}

pub fn text(clue: &Value) -> String {
    [clue, &clue["clue"], &clue[1]].into_iter().find_map(scalar).unwrap_or_default()
}

pub fn continuations(clue: &Value, head: usize) -> impl Iterator<Item = Continuation> {
    let continued = one_or_many(&clue["continued"]).iter().filter_map(move |part| {
        let direction = part["direction"].as_str().map(|key| heading(key).0);
        Some(Continuation { head, label: number(part)?, direction })
    });
    let further = numbers(clue).iter().skip(1).filter_map(scalar);
    continued.chain(further.map(move |label| Continuation { head, label, direction: None }))
}
