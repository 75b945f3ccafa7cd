//! The clue lists, and finding each clue's cells.

use std::collections::HashMap;

use serde_json::Value;

use super::{EXTENSION, count, list, one_or_many, scalar};
use crate::error::{Result, fail, quote};
use crate::format::{Parsed, check_clue_count, html};
use crate::puzzle::{Direction, Draft, Entry, Grid, Pos};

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

fn number(clue: &Value) -> Option<String> {
    [&clue["number"], &clue["numbers"][0], &clue[0]].into_iter().find_map(scalar)
}

/// A clue's `cells` as they are written, whichever number they count from.
fn stated_cells(clue: &Value) -> impl Iterator<Item = Option<Pos>> {
    list(&clue["cells"]).iter().map(|pair| Some(Pos::new(count(&pair[1])?, count(&pair[0])?)))
}

fn shift(pos: Pos, base: usize) -> Option<Pos> {
    Some(Pos::new(pos.row.checked_sub(base)?, pos.col.checked_sub(base)?))
}

/// Whether `cells` count from 0 or 1: whichever keeps them on open cells and starts them on labels.
fn base<'a>(grid: &Grid, clues: impl Iterator<Item = &'a Value> + Clone) -> usize {
    let merit = |base: usize| {
        let cell = |pos: Option<Pos>| grid.get(shift(pos?, base)?).filter(|cell| cell.is_open());
        let astray = clues.clone().flat_map(stated_cells).filter(|&pos| cell(pos).is_none());
        let on_label = clues.clone().filter(|clue| {
            cell(stated_cells(clue).next().flatten()).is_some_and(|cell| cell.label == number(clue))
        });
        (std::cmp::Reverse(astray.count()), on_label.count())
    };
    usize::from(merit(1) >= merit(0))
}

/// Finds cells by label.
pub struct Finder<'a> {
    grid: &'a Grid,
    labels: HashMap<&'a str, Pos>,
}

impl<'a> Finder<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let mut labels = HashMap::new();
        let marks = grid.open().map(|pos| (&grid[pos].mark, pos));
        for (text, pos) in grid.open().map(|pos| (&grid[pos].label, pos)).chain(marks) {
            text.iter().for_each(|text| _ = labels.entry(text.as_str()).or_insert(pos));
        }
        Self { grid, labels }
    }

    pub fn cells(&self, label: &str, direction: Direction) -> Vec<Pos> {
        let run =
            |label: &str| Some(self.grid.run_from(*self.labels.get(label.trim())?, direction));
        // "2-3" names the first and last cells, as in the earliest crosswords.
        let span = || {
            let (first, last) = label.split_once('-')?;
            let end = *self.labels.get(last)?;
            let back = |steps| match direction {
                Direction::Down => Some(Pos::new(end.row.checked_sub(steps)?, end.col)),
                _ => Some(Pos::new(end.row, end.col.checked_sub(steps)?)),
            };
            let start = (0..).map_while(back).take_while(|&pos| self.grid.is_open(pos)).last()?;
            let mut cells = run(first).unwrap_or_else(|| self.grid.run_from(start, direction));
            cells.truncate(cells.iter().position(|&pos| pos == end)? + 1);
            Some(cells)
        };
        let leading = || run(label.split(|c: char| !c.is_ascii_digit()).next()?);
        let found =
            (direction != Direction::Other).then(|| run(label).or_else(span).or_else(leading));
        found.flatten().unwrap_or_default()
    }
}

/// Moves what the writer keeps under [`EXTENSION`] back into the clues that it belongs to.
pub fn restore_extension(root: &mut Value) {
    let Some(Value::Object(lists)) = root.get_mut(EXTENSION).map(Value::take) else { return };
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

pub fn read(root: &Value, parsed: &mut Parsed) -> Result<()> {
    let lists: Vec<(&String, &Value)> = root["clues"].as_object().into_iter().flatten().collect();
    let all = || lists.iter().flat_map(|(_, clues)| list(clues));
    check_clue_count(all().count())?;
    let standard = Draft::numbered(parsed.draft.grid.clone());
    let unlabelled = parsed.draft.grid.cells().iter().all(|cell| cell.label.is_none());
    if unlabelled && all().any(|clue| clue.get("cells").is_none()) {
        parsed.draft.grid = standard.grid;
    }
    let grid = parsed.draft.grid.clone();
    let finder = Finder::new(&grid);
    let base = base(&grid, all());
    let fake = root["fakeclues"] == true || root["fakeclues"] == "true";

    let (mut entries, mut links, mut total) = (Vec::new(), Vec::new(), 0);
    for &(key, clues) in &lists {
        let (direction, list_name) = heading(key);
        if !clues.is_array() {
            parsed
                .warn(format_args!("the clue list {} is not a list, and was ignored", quote(key)));
        }
        let fake = fake || list(&root["fakecluegroups"]).iter().take(100).any(|group| group == key);
        let mut in_order = standard.entries.iter().filter(|entry| entry.direction == direction);
        for clue in list(clues) {
            if clue["pointer"] == true {
                continue;
            }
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
                entry.cells =
                    next.map_or_else(|| finder.cells(&entry.label, direction), |e| e.cells.clone());
                if entry.cells.is_empty() {
                    parsed.warn(format_args!("the clue {} matches no entry", quote(&entry.name())));
                }
            }
            let text = [clue, &clue["clue"], &clue[1]].into_iter().find_map(scalar);
            entry.clue = Some(html::read(&text.unwrap_or_default()));
            entry.caption = scalar(&clue["label"]);
            let enumeration = scalar(&clue["enumeration"]);
            entry.enumeration = enumeration.map(|text| text.trim_matches(['(', ')']).to_owned());
            for part in one_or_many(&clue["continued"]) {
                let way = part["direction"].as_str().map_or(direction, |key| heading(key).0);
                links.extend(number(part).map(|label| (entries.len(), way, label)));
            }
            let further = list(&clue["numbers"]).iter().skip(1).filter_map(scalar);
            links.extend(further.map(|label| (entries.len(), direction, label)));
            total += entry.cells.len();
            Draft::check_entry_cells(total)?;
            entries.push(entry);
        }
    }

    check_clue_count(links.len())?;
    let mut ids: HashMap<(Direction, String), usize> = entries
        .iter()
        .enumerate()
        .rev()
        .map(|(id, e)| ((e.direction, e.label.clone()), id))
        .collect();
    for (head, direction, label) in links {
        let part = *ids.entry((direction, label.clone())).or_insert_with(|| {
            entries.push(Entry::new(&label, direction, finder.cells(&label, direction)));
            entries.len() - 1
        });
        total += entries[part].cells.len();
        Draft::check_entry_cells(total)?;
        if part != head {
            entries[head].continued.push(part);
        }
    }
    parsed.draft.entries = entries;
    Ok(())
}
