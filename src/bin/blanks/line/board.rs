//! A crossword as the assignment displays it.

use blanks::format::row_name;
use blanks::puzzle::{Pos, Puzzle};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The board with `text` in its cells, and the clue lists.
///
/// Of what the assignment does not know, a bar on the right shows as `|`. Rebuses and circles are
/// listed below, and `lengths` puts each entry's length after its clue.
pub fn display<'a>(puzzle: &Puzzle, text: impl Fn(Pos) -> &'a str, lengths: bool) -> String {
    let grid = puzzle.grid();
    let first = |pos: Pos| text(pos).graphemes(true).next().unwrap_or(" ").to_lowercase();
    let widest = grid.open().map(|pos| first(pos).width() + 1).max().unwrap_or(0);
    let width = (grid.width() - 1).to_string().len().max(widest).max(2);
    let margin = row_name(grid.height() - 1).len() + 1;
    let place = |pos: Pos| format!("{}{}", row_name(pos.row), pos.col);

    let mut lines = vec![" ".repeat(margin)];
    lines[0].extend((0..grid.width()).map(|col| format!("{col:width$}")));
    for row in 0..grid.height() {
        let mut line = format!("{:margin$}", row_name(row));
        for pos in (0..grid.width()).map(|col| Pos::new(row, col)) {
            let shown = if grid[pos].is_open() { first(pos) } else { "*".into() };
            let barred = pos.col > 0 && grid[Pos::new(row, pos.col - 1)].bar_right;
            line += &format!("{:1$}{shown}", if barred { "|" } else { "" }, width - shown.width());
        }
        lines.push(line);
    }
    let mut list = |heading: &str, item: &dyn Fn(Pos) -> Option<String>| {
        let items: Vec<String> = grid.open().filter_map(item).collect();
        lines.extend((!items.is_empty()).then(|| format!("{heading}: {}", items.join(", "))));
    };
    list("Rebus", &|pos| {
        text(pos)
            .graphemes(true)
            .nth(1)
            .map(|_| format!("{} {}", place(pos), text(pos).to_lowercase()))
    });
    list("Circled", &|pos| grid[pos].circled.then(|| place(pos)));
    list("Shaded", &|pos| grid[pos].shade.map(|_| place(pos)));
    list("Bar below", &|pos| grid[pos].bar_below.then(|| place(pos)));

    let mut lists = puzzle.clue_lists();
    let label = |id: usize| format!("{}.", puzzle.entries()[id].shown_label());
    let indent = lists
        .iter()
        .flat_map(|(_, ids)| ids)
        .map(|&id| label(id).width())
        .filter(|&w| w < 6)
        .max()
        .unwrap_or(2);
    if !lengths {
        // The assignment shows both headings, even over nothing.
        for (at, heading) in ["Across", "Down"].into_iter().enumerate() {
            if lists.iter().all(|(own, _)| *own != heading) {
                lists.insert(at.min(lists.len()), (heading, Vec::new()));
            }
        }
    }
    for (heading, ids) in lists {
        lines.push(format!("{}:\n{:indent$}Row Col Clue", heading.to_uppercase(), ""));
        for id in ids {
            let entry = &puzzle.entries()[id];
            let (row, col) = entry
                .cells
                .first()
                .map_or_else(Default::default, |pos| (row_name(pos.row), pos.col.to_string()));
            let mut clue = entry.full_clue().plain();
            if lengths
                && entry.enumeration.is_none()
                && !clue
                    .trim_end_matches(')')
                    .ends_with(|c: char| c.is_ascii_digit() && clue.ends_with(')'))
            {
                clue += &format!(" ({})", entry.cells.len());
            }
            lines.push(
                format!("{:indent$} {row:2}{col:>3}  {}", label(id), clue.trim_start())
                    .trim_end()
                    .to_owned(),
            );
        }
    }
    lines.join("\n")
}
