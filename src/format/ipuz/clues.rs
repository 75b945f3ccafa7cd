//! The clue lists, and finding each clue's cells.

use serde_json::Value;

use super::arrows;
use super::finder::Finder;
use super::links::{self, Link};
use super::value::{count, list, note_unknown, one_or_many, scalar};
use crate::error::{Result, fail, quote};
use crate::format::{Parsed, check_clue_count, html};
use crate::notice::{Code, argument};
use crate::puzzle::{Direction, Draft, Entry, Grid, Pos};

/// Where version 0.1.0 wrote `cells`, `continued` and `label`, in lists parallel to the clues'.
const EXTENSION: &str = "blanks:clues";
/// Marks a "See 5" that was written for other programs, and that the puzzle itself does not have.
pub const POINTER: &str = "blanks:pointer";
/// The fields of a clue that are read, or that the grid repeats.
const KEYS: &str = "number numbers label clue enumeration cells continued answer image";

/// A list's direction, and its heading if that says more.
fn heading(key: &str) -> (Direction, Option<String>) {
    let (name, shown) =
        key.split_once(':').map_or((key, None), |(name, shown)| (name, Some(shown)));
    let short = |text: &str| text.chars().take(100).collect();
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

fn number(clue: &Value) -> Option<String> {
    scalar(&clue["number"]).or_else(|| scalar(numbers(clue).first()?))
}

/// A clue's `cells` as they are written, whichever number they count from.
fn stated_cells(clue: &Value) -> impl Iterator<Item = Option<Pos>> {
    list(&clue["cells"]).iter().map(stated_cell)
}

fn stated_cell(pair: &Value) -> Option<Pos> {
    Some(Pos::new(count(&pair[1])?, count(&pair[0])?))
}

/// The square in which an arrowword prints a clue, if the clue does not list its cells.
fn location(clue: &Value) -> Option<Pos> {
    stated_cell(&clue["location"]).filter(|_| !clue["cells"].is_array())
}

fn has_image(clue: &Value) -> bool {
    clue["image"].as_str().is_some_and(|address| !address.is_empty())
}

fn shift(pos: Pos, base: usize) -> Option<Pos> {
    Some(Pos::new(pos.row.checked_sub(base)?, pos.col.checked_sub(base)?))
}

/// Whether places count from 0 or 1: whichever keeps `cells` on open squares and each `location`
/// on a block, and starts entries on their labels.
fn base<'a>(grid: &Grid, clues: impl Iterator<Item = &'a Value> + Clone) -> usize {
    let merit = |base: usize| {
        let cell = |pos: Option<Pos>| grid.get(shift(pos?, base)?).filter(|cell| cell.is_open());
        let astray = clues.clone().flat_map(stated_cells).filter(|&pos| cell(pos).is_none());
        let on_label = clues.clone().filter(|clue| {
            cell(stated_cells(clue).next().flatten()).is_some_and(|cell| cell.label == number(clue))
        });
        let on_block = clues.clone().filter_map(location).filter(|&pos| {
            shift(pos, base).and_then(|pos| grid.get(pos)).is_some_and(|cell| !cell.is_open())
        });
        (std::cmp::Reverse(astray.count()), on_block.count(), on_label.count())
    };
    usize::from(merit(1) >= merit(0))
}

/// Moves what earlier versions kept under [`EXTENSION`] back into the clues that it belongs to.
pub fn restore_extension(root: &mut Value) {
    let Some(Value::Object(lists)) = root.as_object_mut().and_then(|root| root.remove(EXTENSION))
    else {
        return;
    };
    for (key, extras) in lists {
        let clues = root.get_mut("clues").and_then(|lists| lists.get_mut(&key)?.as_array_mut());
        for (clue, extra) in clues.into_iter().flatten().zip(list(&extras)) {
            // Another program may have changed the clues and kept the extension.
            if let (true, Some(clue), Some(extra)) =
                (number(clue) == number(extra), clue.as_object_mut(), extra.as_object())
            {
                clue.extend(extra.clone());
            }
        }
    }
}

/// Whether the clues go by the standard numbers rather than by the labels in the grid: there are
/// none, or they are those of a diagramless puzzle's grid with its blocks hidden.
fn wants_standard_numbers(lists: &[(&String, &Value)], own: &Grid, standard: &Grid) -> bool {
    let unplaced = || {
        let clues = lists
            .iter()
            .flat_map(|(key, clues)| list(clues).iter().map(|clue| (heading(key).0, clue)));
        clues.filter(|(_, clue)| clue.get("cells").is_none() && location(clue).is_none())
    };
    if own.cells().iter().all(|cell| cell.label.is_none()) {
        return unplaced().next().is_some();
    }
    let all_fit = |grid: &Grid| {
        let finder = Finder::new(grid);
        let mut plain = unplaced().filter(|(direction, _)| *direction != Direction::Other);
        plain.all(|(direction, clue)| {
            number(clue).is_none_or(|label| finder.starts(&label, direction))
        })
    };
    !all_fit(own) && all_fit(standard)
}

/// What a clue says, apart from where it goes.
fn describe(clue: &Value, entry: &mut Entry) {
    let picture = if has_image(clue) { html::picture_text(None) } else { "" };
    entry.clue = Some(html::read(&format!("{} {picture}", text(clue))));
    entry.caption = scalar(&clue["label"]);
    entry.enumeration =
        scalar(&clue["enumeration"]).map(|text| text.trim_matches(['(', ')']).to_owned());
}

fn text(clue: &Value) -> String {
    [clue, &clue["clue"], &clue[1]].into_iter().find_map(scalar).unwrap_or_default()
}

fn links(clue: &Value, head: usize) -> impl Iterator<Item = Link> {
    let continued = one_or_many(&clue["continued"]).iter().filter_map(move |part| {
        let direction = part["direction"].as_str().map(|key| heading(key).0);
        Some(Link { head, label: number(part)?, direction })
    });
    let further = numbers(clue).iter().skip(1).filter_map(scalar);
    continued.chain(further.map(move |label| Link { head, label, direction: None }))
}

pub fn read(root: &Value, parsed: &mut Parsed) -> Result<()> {
    let lists: Vec<(&String, &Value)> = root["clues"].as_object().into_iter().flatten().collect();
    let all = || lists.iter().flat_map(|(_, clues)| list(clues));
    check_clue_count(all().count())?;
    let standard = Draft::numbered(parsed.draft.grid.clone());
    if wants_standard_numbers(&lists, &parsed.draft.grid, &standard.grid) {
        parsed.draft.grid = standard.grid;
    }
    let grid = parsed.draft.grid.clone();
    let finder = Finder::new(&grid);
    let base = base(&grid, all());
    let fake = root["fakeclues"] == true || root["fakeclues"] == "true";

    let (mut entries, mut parts, mut total) = (Vec::new(), Vec::new(), 0);
    let mut located = Vec::new();
    for &(key, clues) in &lists {
        let (direction, list_name) = heading(key);
        if !clues.is_array() {
            parsed.warn(Code::NotAClueList { name: argument(key) });
        }
        let fake = fake || list(&root["fakecluegroups"]).iter().take(100).any(|group| group == key);
        let mut in_order = standard.entries.iter().filter(|entry| entry.direction == direction);
        for clue in
            list(clues).iter().filter(|clue| clue["pointer"] != true && clue[POINTER] != true)
        {
            // A bare string takes the next entry of its direction.
            let next = if clue.is_string() { in_order.next() } else { None };
            let label = number(clue).or_else(|| next.map(|entry| entry.label.clone()));
            let label = label.or_else(|| scalar(&clue["label"])).unwrap_or_default();
            let mut entry = Entry::new(label, direction, Vec::new());
            entry.list.clone_from(&list_name);
            if clue["cells"].is_array() {
                let open =
                    |pos: Option<Pos>| shift(pos?, base).filter(|&pos| grid.get(pos).is_some());
                let Some(cells) = stated_cells(clue).map(open).collect::<Option<Vec<Pos>>>() else {
                    fail!(Malformed at entry.place(), "the clue {} has a cell that is off the grid", quote(&entry.name()));
                };
                entry.cells = cells.into_iter().filter(|&pos| grid.is_open(pos)).collect();
            } else if !fake {
                let placed = next
                    .map(|next| next.cells.clone())
                    .or_else(|| finder.diagonal(&entry.label, key));
                entry.cells = placed.unwrap_or_else(|| finder.cells(&entry.label, direction));
                if let Some(square) = location(clue).filter(|_| entry.cells.is_empty()) {
                    // A place that cannot be one is left for the warning below.
                    let square = shift(square, base).unwrap_or(Pos::new(grid.height() + 1, 0));
                    located.push((entries.len(), square));
                } else if entry.cells.is_empty() {
                    parsed.warn(
                        Code::ClueWithoutEntry { entry: argument(&entry.name()) }.at(entry.place()),
                    );
                }
            }
            describe(clue, &mut entry);
            entry.stated =
                scalar(&clue["answer"]).filter(|_| grid.spell(&entry.cells, direction).is_none());
            if root["showenumerations"] == false && entry.enumeration.take().is_some() {
                parsed.draft.leave_out("the hidden enumerations");
            }
            note_unknown(clue, KEYS, "clues' ", &mut parsed.draft);
            parts.extend(links(clue, entries.len()));
            total += entry.cells.len();
            Draft::check_entry_cells(total)?;
            entries.push(entry);
        }
    }
    arrows::follow(&located, &mut entries, &grid);
    for entry in located.iter().map(|&(id, _)| &entries[id]).filter(|entry| entry.cells.is_empty())
    {
        let clue = argument(&entry.full_clue().plain());
        parsed.warn(Code::ArrowWithoutEntry { clue });
    }
    links::join(parts, &mut entries, &finder)?;
    if all().any(|clue| has_image(clue) || html::has_picture(&text(clue))) {
        parsed.warn_of_pictures(Code::PicturesInClues);
    }
    // An arrowword has no numbers, since its clues stand beside their entries.
    let is_bare = |entry: &Entry| entry.label.is_empty() && entry.direction != Direction::Other;
    let unlabelled = grid.cells().iter().all(|cell| cell.label.is_none());
    let needs_numbers = unlabelled && !entries.is_empty() && entries.iter().all(is_bare);
    parsed.draft.entries = entries;
    if needs_numbers {
        parsed.draft.renumber();
    }
    Ok(())
}
