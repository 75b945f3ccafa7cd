//! Drawing the clues: the current one, the crossing one, and the lists.

use blanks::puzzle::Puzzle;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::state::{Crossword, Drawn, DrawnList, MAX_LISTS, Target};
use crate::tui::Theme;
use crate::tui::widgets::{self, below, row};

/// The rows kept for the two clues, so that the lists do not jump about.
const RESERVED: usize = 7;
/// A panel with fewer rows has none to spare for gaps.
const SHORT: u16 = 10;

/// An entry's clue, or the one that it continues.
pub fn clue_of(puzzle: &Puzzle, id: usize) -> Vec<Span<'static>> {
    let (entry, head) = (&puzzle.entries()[id], &puzzle.entries()[puzzle.linked(id)[0]]);
    let mut spans = widgets::styled(&entry.full_clue());
    if !std::ptr::eq(entry, head) {
        spans.push(format!("{}[{}] ", if spans.is_empty() { "" } else { " " }, head.name()).into());
        spans.extend(widgets::styled(&head.full_clue()));
    }
    if spans.is_empty() { vec!["(no clue)".into()] } else { spans }
}

pub fn draw(screen: &Crossword, area: Rect, buffer: &mut Buffer, theme: &Theme, drawn: &mut Drawn) {
    let (puzzle, cursor, width) =
        (screen.session.puzzle(), screen.cursor(), usize::from(area.width));
    let through = puzzle.entries_at(cursor.pos);
    let crossing = through.iter().copied().find(|&id| Some(id) != cursor.entry);
    let headline = |id: Option<usize>, style: Style| {
        let Some(id) = id else { return Vec::new() };
        let entry = &puzzle.entries()[id];
        let name = format!("{} {}", entry.shown_label(), entry.list_name());
        widgets::wrap(
            &[vec![Span::styled(name.trim().to_owned(), style), " ".into()], clue_of(puzzle, id)]
                .concat(),
            width,
            0,
        )
    };
    let (current, other) =
        (headline(cursor.entry, theme.chosen), headline(crossing, Style::new().bold()));
    let gap = usize::from(area.height >= SHORT && current.len() + other.len() < area.height.into());
    let (start, end) = (current.len() + gap, current.len() + gap + other.len());
    drawn.targets.extend(
        crossing
            .into_iter()
            .flat_map(|id| (start..end).map(move |at| (row(area, at), Target::Clue(id)))),
    );
    widgets::lines(buffer, area, current);
    widgets::lines(buffer, below(area, start), other);

    let usual = 2 * (screen.longest_clue + 12).div_ceil(width.max(1)) + 2;
    let rest = below(
        area,
        if area.height < SHORT { end.max(2) } else { (end + 1).max(usual.min(RESERVED)) },
    );
    let lists = &screen.lists[..screen.lists.len().min(MAX_LISTS)];
    let shares = vec![Constraint::Fill(1); lists.len()];
    let areas = if usize::from(rest.width) >= 28 * lists.len() {
        Layout::horizontal(shares).spacing(2)
    } else {
        Layout::vertical(shares).spacing(1)
    };
    for (at, &area) in areas.split(rest).iter().enumerate().filter(|(_, area)| area.height >= 3) {
        widgets::lines(buffer, area, [lists[at].0.to_uppercase().bold().underlined().into()]);
        list(screen, at, below(area, 1), buffer, theme, drawn);
    }
}

/// One list, scrolled by the wheel, or else to the entry at or nearest before the cursor.
fn list(
    screen: &Crossword,
    index: usize,
    area: Rect,
    buffer: &mut Buffer,
    theme: &Theme,
    drawn: &mut Drawn,
) {
    let (game, puzzle, cursor) = (screen.session.game(), screen.session.puzzle(), screen.cursor());
    let (ids, scrolled) = (&screen.lists[index].1, screen.scrolled[index]);
    let here: Vec<usize> = puzzle
        .entries_at(cursor.pos)
        .iter()
        .map(|&id| screen.session.sitting.listed(id).unwrap_or(id))
        .collect();
    let before = || {
        ids.iter().rposition(|&id| {
            puzzle.entries()[id].cells.first().is_some_and(|&pos| pos <= cursor.pos)
        })
    };
    let focus =
        scrolled.or(ids.iter().position(|id| here.contains(id))).or_else(before).unwrap_or(0);
    let indent =
        ids.iter().map(|&id| puzzle.entries()[id].label.width()).max().unwrap_or(0).min(4) + 2;
    let lines = |id: usize| {
        let entry = &puzzle.entries()[id];
        let is_here = puzzle.entries_at(cursor.pos).contains(&id);
        let label =
            format!("{}{:>2$} ", if is_here { '>' } else { ' ' }, entry.shown_label(), indent - 2);
        let filled = !entry.cells.is_empty() && game.is_answered(id);
        let style = match cursor.entry {
            Some(current) if current == id => theme.chosen,
            _ if filled => Style::new().dim(),
            _ => Style::new(),
        };
        let spans = [vec![label.into()], widgets::styled(&entry.full_clue())].concat();
        widgets::wrap(&spans, area.width.into(), indent)
            .into_iter()
            .map(move |line| (id, line.style(style)))
    };
    // Only the clues that can be in view are wrapped.
    let room = usize::from(area.height);
    let mut rows: Vec<(usize, Line)> =
        ids[focus.saturating_sub(room)..focus].iter().flat_map(|&id| lines(id)).collect();
    let at = rows.len();
    rows.extend(ids[focus..].iter().flat_map(|&id| lines(id)).take(room + 1));
    let lead = if scrolled.is_some() { 0 } else { room / 3 };
    let mut first = at.saturating_sub(lead).min(rows.len().saturating_sub(room));
    while first > 0 && first < at && rows[first - 1].0 == rows[first].0 {
        first += 1;
    }
    rows.drain(..first);
    let first =
        rows.first().and_then(|&(top, _)| ids.iter().position(|&id| id == top)).unwrap_or(0);
    drawn.lists[index] = Some(DrawnList { area, first, ended: rows.len() <= room });
    drawn.targets.extend(
        rows.iter().take(room).enumerate().map(|(at, &(id, _))| (row(area, at), Target::Clue(id))),
    );
    widgets::lines(buffer, area, rows.into_iter().map(|(_, line)| line));
}
