//! A crossword as the assignment displays it.

use blanks::format::row_name;
use blanks::puzzle::{Entry, Grid, Pos, Puzzle};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// A longer label, such as a linked entry's, sticks out rather than push every clue to the right.
const MAX_ALIGNED_LABEL: usize = 5;

/// How the clues are listed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClueStyle {
    /// Exactly as in the assignment, for a puzzle from a clue file.
    Course,
    /// With each entry's length after its clue.
    WithLengths,
}

/// The board with `text` in its cells, and the clue lists.
///
/// Of what the assignment does not know, a bar on the right shows as `|`, and rebuses and circles
/// are listed below the grid.
pub fn display<'a>(puzzle: &Puzzle, text: impl Fn(Pos) -> &'a str, style: ClueStyle) -> String {
    let mut lines = grid_lines(puzzle.grid(), &text);
    lines.extend(feature_lines(puzzle.grid(), &text));
    lines.extend(clue_lines(puzzle, style));
    lines.join("\n")
}

fn grid_lines<'a>(grid: &Grid, text: &impl Fn(Pos) -> &'a str) -> Vec<String> {
    let letter = |pos: Pos| text(pos).graphemes(true).next().unwrap_or(" ").to_lowercase();
    let widest = grid.open().map(|pos| letter(pos).width() + 1).max().unwrap_or(0);
    let width = (grid.width() - 1).to_string().len().max(widest).max(2);
    let margin = row_name(grid.height() - 1).len() + 1;

    let mut heading = " ".repeat(margin);
    heading.extend((0..grid.width()).map(|col| format!("{col:width$}")));
    let mut lines = vec![heading];
    for row in 0..grid.height() {
        let mut line = format!("{:margin$}", row_name(row));
        for col in 0..grid.width() {
            let pos = Pos::new(row, col);
            let shown = if grid[pos].is_open() { letter(pos) } else { "*".into() };
            let bar = if col > 0 && grid[Pos::new(row, col - 1)].bar_right { "|" } else { "" };
            let padding = width - shown.width();
            line += &format!("{bar:padding$}{shown}");
        }
        lines.push(line);
    }
    lines
}

/// A line for each feature that the grid has and cannot show.
fn feature_lines<'a>(grid: &Grid, text: &impl Fn(Pos) -> &'a str) -> Vec<String> {
    let place = |pos: Pos| format!("{}{}", row_name(pos.row), pos.col);
    let rebuses = grid
        .open()
        .filter(|&pos| text(pos).graphemes(true).count() > 1)
        .map(|pos| format!("{} {}", place(pos), text(pos).to_lowercase()));
    let features: [(&str, Vec<String>); 4] = [
        ("Rebus", rebuses.collect()),
        ("Circled", grid.open().filter(|&pos| grid[pos].circled).map(place).collect()),
        ("Shaded", grid.open().filter(|&pos| grid[pos].shade.is_some()).map(place).collect()),
        ("Bar below", grid.open().filter(|&pos| grid[pos].bar_below).map(place).collect()),
    ];
    features
        .into_iter()
        .filter(|(_, places)| !places.is_empty())
        .map(|(heading, places)| format!("{heading}: {}", places.join(", ")))
        .collect()
}

fn clue_lines(puzzle: &Puzzle, style: ClueStyle) -> Vec<String> {
    let mut lists = puzzle.clue_lists();
    let label = |id: usize| format!("{}.", puzzle.entries()[id].shown_label());
    let indent = lists
        .iter()
        .flat_map(|(_, ids)| ids)
        .map(|&id| label(id).width())
        .filter(|&width| width <= MAX_ALIGNED_LABEL)
        .max()
        .unwrap_or(2);
    if style == ClueStyle::Course {
        // The assignment shows both headings, even over nothing.
        for (at, heading) in ["Across", "Down"].into_iter().enumerate() {
            if lists.iter().all(|(name, _)| *name != heading) {
                lists.insert(at.min(lists.len()), (heading, Vec::new()));
            }
        }
    }
    let mut lines = Vec::new();
    for (heading, ids) in lists {
        lines.push(format!("{}:\n{:indent$}Row Col Clue", heading.to_uppercase(), ""));
        for id in ids {
            let entry = &puzzle.entries()[id];
            let start = entry.cells.first();
            let row = start.map(|pos| row_name(pos.row)).unwrap_or_default();
            let col = start.map(|pos| pos.col.to_string()).unwrap_or_default();
            let clue = clue_text(entry, style);
            let line = format!("{:indent$} {row:2}{col:>3}  {}", label(id), clue.trim_start());
            lines.push(line.trim_end().to_owned());
        }
    }
    lines
}

fn clue_text(entry: &Entry, style: ClueStyle) -> String {
    let mut clue = entry.full_clue().plain();
    let ends_with_length =
        clue.ends_with(')') && clue.trim_end_matches(')').ends_with(|c: char| c.is_ascii_digit());
    if style == ClueStyle::WithLengths && entry.enumeration.is_none() && !ends_with_length {
        clue += &format!(" ({})", entry.cells.len());
    }
    clue
}
