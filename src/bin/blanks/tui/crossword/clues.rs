//! Drawing the clues: the current one, the crossing one, and the lists.

use blanks::puzzle::Puzzle;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::state::{Crossword, Drawn, DrawnList, MAX_LISTS, Target};
use crate::tui::Theme;
use crate::tui::board::layout::CLUE_NAME_WIDTH;
use crate::tui::widgets::{self, below, row};

/// The rows kept for the two clues, so that the lists do not jump about.
const RESERVED: usize = 7;
/// A panel with fewer rows has none to spare for gaps.
const SHORT: u16 = 10;
/// The narrowest list that stands beside another, and the fewest rows of a list that is drawn.
const MIN_LIST_WIDTH: usize = 28;
const MIN_LIST_HEIGHT: u16 = 3;
/// A longer label sticks out, rather than push every clue to the right.
const MAX_ALIGNED_LABEL: usize = 4;

/// One row of a list, of which a long clue takes several.
struct ListRow {
    entry: usize,
    line: Line<'static>,
}

/// An entry's clue, or the one that it continues.
pub fn clue_of(puzzle: &Puzzle, id: usize) -> Vec<Span<'static>> {
    let head_id = puzzle.linked(id)[0];
    let mut spans = widgets::styled(&puzzle.entries()[id].full_clue());
    if head_id != id {
        let head = &puzzle.entries()[head_id];
        let space = if spans.is_empty() { "" } else { " " };
        spans.push(format!("{space}[{}] ", head.name()).into());
        spans.extend(widgets::styled(&head.full_clue()));
    }
    if spans.is_empty() { vec!["(no clue)".into()] } else { spans }
}

pub fn draw(screen: &Crossword, area: Rect, buffer: &mut Buffer, theme: &Theme, drawn: &mut Drawn) {
    let used = draw_headlines(screen, area, buffer, theme, drawn);
    let reserved = if area.height < SHORT {
        used.max(2)
    } else {
        let longest =
            (screen.longest_clue + CLUE_NAME_WIDTH).div_ceil(usize::from(area.width).max(1));
        // Each of the two clues has a gap below it.
        (used + 1).max((2 * (longest + 1)).min(RESERVED))
    };
    let rest = below(area, reserved);

    let count = screen.lists.len().min(MAX_LISTS);
    let shares = vec![Constraint::Fill(1); count];
    let layout = if usize::from(rest.width) >= MIN_LIST_WIDTH * count {
        Layout::horizontal(shares).spacing(2)
    } else {
        Layout::vertical(shares).spacing(1)
    };
    for (index, &area) in layout.split(rest).iter().enumerate() {
        if area.height >= MIN_LIST_HEIGHT {
            let heading = screen.lists[index].heading.to_uppercase();
            widgets::lines(buffer, area, [heading.bold().underlined().into()]);
            draw_list(screen, index, below(area, 1), buffer, theme, drawn);
        }
    }
}

/// Draws the cursor's clue and the one that crosses it, and returns the rows that they take.
fn draw_headlines(
    screen: &Crossword,
    area: Rect,
    buffer: &mut Buffer,
    theme: &Theme,
    drawn: &mut Drawn,
) -> usize {
    let puzzle = screen.puzzle();
    let cursor = screen.cursor();
    let crossing =
        puzzle.entries_at(cursor.pos).iter().copied().find(|&id| Some(id) != cursor.entry);
    let headline = |id: Option<usize>, style: Style| {
        let Some(id) = id else { return Vec::new() };
        let entry = &puzzle.entries()[id];
        let name = format!("{} {}", entry.shown_label(), entry.list_name());
        let mut spans = vec![Span::styled(name.trim().to_owned(), style), " ".into()];
        spans.extend(clue_of(puzzle, id));
        widgets::wrap(&spans, area.width.into(), 0)
    };
    let current_lines = headline(cursor.entry, theme.chosen);
    let crossing_lines = headline(crossing, Style::new().bold());
    let has_gap =
        area.height >= SHORT && current_lines.len() + crossing_lines.len() < area.height.into();
    let start = current_lines.len() + usize::from(has_gap);
    let end = start + crossing_lines.len();
    if let Some(id) = crossing {
        drawn.targets.extend((start..end).map(|at| (row(area, at), Target::Clue(id))));
    }
    widgets::lines(buffer, area, current_lines);
    widgets::lines(buffer, below(area, start), crossing_lines);
    end
}

/// The place in a list of the entry at the cursor, or else of the last that starts before it.
fn place_near_cursor(screen: &Crossword, ids: &[usize]) -> usize {
    let puzzle = screen.puzzle();
    let cursor = screen.cursor().pos;
    let at_cursor: Vec<usize> = puzzle
        .entries_at(cursor)
        .iter()
        .map(|&id| screen.session.sitting.listed(id).unwrap_or(id))
        .collect();
    let starts_before =
        |&id: &usize| puzzle.entries()[id].cells.first().is_some_and(|&start| start <= cursor);
    ids.iter()
        .position(|id| at_cursor.contains(id))
        .or_else(|| ids.iter().rposition(starts_before))
        .unwrap_or(0)
}

/// An entry's label and clue, wrapped to `width` columns.
fn clue_rows(
    screen: &Crossword,
    id: usize,
    label_width: usize,
    width: usize,
    theme: &Theme,
) -> Vec<ListRow> {
    let entry = &screen.puzzle().entries()[id];
    let cursor = screen.cursor();
    let pointer = if screen.puzzle().entries_at(cursor.pos).contains(&id) { '>' } else { ' ' };
    let style = if cursor.entry == Some(id) {
        theme.chosen
    } else if !entry.cells.is_empty() && screen.session.game().is_answered(id) {
        Style::new().dim()
    } else {
        Style::new()
    };
    let mut spans = vec![format!("{pointer}{:>label_width$} ", entry.shown_label()).into()];
    spans.extend(widgets::styled(&entry.full_clue()));
    // Later lines start below the clue's text, past the pointer, the label and its space.
    let lines = widgets::wrap(&spans, width, label_width + 2);
    lines.into_iter().map(|line| ListRow { entry: id, line: line.style(style) }).collect()
}

/// One list, scrolled by the wheel, or else to the cursor.
fn draw_list(
    screen: &Crossword,
    index: usize,
    area: Rect,
    buffer: &mut Buffer,
    theme: &Theme,
    drawn: &mut Drawn,
) {
    let ids = &screen.lists[index].entries;
    let scrolled = screen.scrolled[index];
    let focus = scrolled.unwrap_or_else(|| place_near_cursor(screen, ids));
    let label_widths = ids.iter().map(|&id| screen.puzzle().entries()[id].label.width());
    let label_width = label_widths.max().unwrap_or(0).min(MAX_ALIGNED_LABEL);
    let rows_of = |&id: &usize| clue_rows(screen, id, label_width, area.width.into(), theme);

    // Only the clues that can be in view are wrapped, and one row more to tell whether the list goes on.
    let room = usize::from(area.height);
    let mut rows: Vec<ListRow> =
        ids[focus.saturating_sub(room)..focus].iter().flat_map(rows_of).collect();
    let focus_row = rows.len();
    rows.extend(ids[focus..].iter().flat_map(rows_of).take(room + 1));

    // The cursor's clue stands a third of the way down, and the top row is not the middle of a clue.
    let rows_above = if scrolled.is_some() { 0 } else { room / 3 };
    let mut top = focus_row.saturating_sub(rows_above).min(rows.len().saturating_sub(room));
    while top > 0 && top < focus_row && rows[top - 1].entry == rows[top].entry {
        top += 1;
    }
    rows.drain(..top);

    let first =
        rows.first().and_then(|top| ids.iter().position(|&id| id == top.entry)).unwrap_or(0);
    drawn.lists[index] = Some(DrawnList { area, first, shows_last: rows.len() <= room });
    for (at, shown) in rows.iter().take(room).enumerate() {
        drawn.targets.push((row(area, at), Target::Clue(shown.entry)));
    }
    widgets::lines(buffer, area, rows.into_iter().map(|row| row.line));
}
