//! The whole frame, as a function of the state.

use blanks::puzzle::Pos;
use blanks::solve::{Game, Square};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::state::{Crossword, Drawn, Mode};
use super::{clues, help, popups};
use crate::prose::crossword::{clock, verdict};
use crate::tui::Theme;
use crate::tui::board::layout::Panel;
use crate::tui::board::{Board, Face};
use crate::tui::widgets::{self, below, to_u16};

fn face(game: &Game, pos: Pos) -> Face {
    let &Square { pencil, revealed, wrong, .. } = game.progress().get(pos);
    Face { text: game.shown(pos).into(), pencil, revealed, wrong, ..Face::default() }
}

pub fn draw(screen: &Crossword, buffer: &mut Buffer, theme: &Theme) -> Drawn {
    let area = buffer.area;
    draw_header(screen, buffer);
    widgets::footer(buffer, area, &help::footer(&screen.keys));
    let mut drawn = Drawn::default();
    if matches!(screen.mode, Mode::Paused) {
        let middle = widgets::centred(area, area.width.into(), 1);
        widgets::lines(buffer, middle, [Line::from("Paused. Any key goes on.").centered()]);
        return drawn;
    }

    // The header takes the first row, and the status and the footer take the last two.
    let body = below(Rect { height: area.height.saturating_sub(2), ..area }, 1);
    let cursor = screen.cursor();
    let board = Board {
        puzzle: screen.puzzle(),
        cursor: cursor.pos,
        entry: cursor.entry,
        selected: &[],
        face: &|pos| face(screen.session.game(), pos),
    };
    let layout = board.layout(body, Panel::Clues(screen.longest_clue));
    drawn.grid = board.draw(layout, &screen.drawn.grid, buffer, theme);
    clues::draw(screen, layout.panel, buffer, theme, &mut drawn);
    let aside = layout.aside(area, drawn.grid.area_of(cursor.pos));
    drawn.scroll_limit = popups::draw(screen, area, aside, buffer, theme);
    draw_status(&status(screen), body, layout.panel, buffer);
    drawn
}

fn draw_header(screen: &Crossword, buffer: &mut Buffer) {
    let session = &screen.session;
    let meta = session.puzzle().meta();
    let title = if meta.title.is_empty() { "Crossword" } else { &meta.title };
    let left = Line::from(vec![title.bold(), "  ".into(), meta.author.as_str().into()]);

    let mut right = String::new();
    if session.save_error.is_some() {
        right += "NOT SAVED  ";
    }
    if session.sitting.pencil {
        right += "PENCIL  ";
    }
    right += &format!("{}%", session.game().filled().percent());
    if !screen.hide_timer {
        right += &format!("  {}", clock(session.game().progress().seconds));
    }
    widgets::header(buffer, buffer.area, left, &right);
}

/// Text too long for the row below the body goes at the foot of the clues, so that the grid stays whole.
fn draw_status(text: &str, body: Rect, panel: Rect, buffer: &mut Buffer) {
    let area = buffer.area;
    let row = Rect { y: body.bottom(), height: u16::from(area.height > 2), ..area };
    let fits_row = widgets::prose(text, area.width.into()).len() <= 1;
    let room = if fits_row {
        row
    } else {
        Rect { height: panel.height + row.height, ..panel }.intersection(area)
    };
    let lines = widgets::prose(text, room.width.into());
    let foot = below(room, room.height.saturating_sub(to_u16(lines.len())).into());
    Clear.render(foot, buffer);
    widgets::lines(buffer, foot, lines.into_iter().map(Line::bold));
}

/// The latest message, or the verdict on a full grid, or what is special about the cursor's square.
fn status(screen: &Crossword) -> String {
    if !screen.message.is_empty() {
        return screen.message.clone();
    }
    let game = screen.session.game();
    verdict(game)
        .or_else(|| screen.session.save_error.clone())
        .unwrap_or_else(|| describe_square(game, screen.cursor().pos))
}

fn describe_square(game: &Game, pos: Pos) -> String {
    let cell = &game.puzzle().grid()[pos];
    let square = game.progress().get(pos);
    let shown = game.shown(pos);
    let rebus = format!("rebus {shown}");
    let facts = [
        (shown.chars().count() > 1, rebus.as_str()),
        (cell.given.is_some(), "given"),
        (square.wrong, "wrong"),
        (square.revealed, "revealed"),
        (square.pencil, "pencil"),
        (cell.circled, "circled"),
        (cell.shade.is_some(), "shaded"),
    ];
    let facts: Vec<&str> =
        facts.into_iter().filter(|&(applies, _)| applies).map(|(_, fact)| fact).collect();
    if facts.is_empty() { String::new() } else { format!("This square: {}", facts.join(", ")) }
}
