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
use crate::tui::widgets::{self, below, small};

fn face(game: &Game, pos: Pos) -> Face {
    let &Square { pencil, revealed, wrong, .. } = game.progress().get(pos);
    Face { text: game.shown(pos).into(), pencil, revealed, wrong, ..Face::default() }
}

pub fn draw(screen: &Crossword, buffer: &mut Buffer, theme: &Theme) -> Drawn {
    let (area, session) = (buffer.area, &screen.session);
    let (meta, (filled, all)) = (session.puzzle().meta(), session.game().filled());
    let title = if meta.title.is_empty() { "Crossword" } else { &meta.title };
    let flags = [(session.trouble.is_some(), "NOT SAVED  "), (session.sitting.pencil, "PENCIL  ")];
    let flags: String = flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1).collect();
    let time = if screen.hide_timer {
        String::new()
    } else {
        format!("  {}", clock(session.game().progress().seconds))
    };
    let right = format!("{flags}{}%{time}", 100 * filled / all.max(1));
    widgets::header(
        buffer,
        area,
        Line::from(vec![title.bold(), "  ".into(), meta.author.as_str().into()]),
        &right,
    );
    widgets::footer(buffer, area, &help::footer(&screen.keys));

    let mut drawn = Drawn::default();
    let body = below(Rect { height: area.height.saturating_sub(2), ..area }, 1);
    if !matches!(screen.mode, Mode::Paused) {
        let (cursor, face) = (screen.cursor(), |pos| face(session.game(), pos));
        let board = Board {
            puzzle: session.puzzle(),
            cursor: cursor.pos,
            entry: cursor.entry,
            selected: &[],
            face: &face,
        };
        let layout = board.layout(body, Panel::Clues(screen.longest_clue));
        drawn.grid = board.draw(layout, &screen.drawn.grid, buffer, theme);
        clues::draw(screen, layout.panel, buffer, theme, &mut drawn);
        let aside = layout.aside(area, drawn.grid.area_of(cursor.pos));
        drawn.scroll_limit = popups::draw(screen, area, aside, buffer, theme);
        // A message too long for its row goes at the foot of the clues, so that the grid stays whole.
        let (text, row) =
            (status(screen), Rect { y: body.bottom(), height: u16::from(area.height > 2), ..area });
        let one_row = widgets::prose(&text, area.width.into()).len() <= 1;
        let room = if one_row {
            row
        } else {
            Rect { height: layout.panel.height + row.height, ..layout.panel }.intersection(area)
        };
        let lines = widgets::prose(&text, room.width.into());
        let room = below(room, room.height.saturating_sub(small(lines.len())).into());
        Clear.render(room, buffer);
        widgets::lines(buffer, room, lines.into_iter().map(Line::bold));
    } else {
        widgets::lines(
            buffer,
            widgets::centred(area, area.width.into(), 1),
            [Line::from("Paused. Any key goes on.").centered()],
        );
    }
    drawn
}

/// The latest message, or the verdict on a full grid, or what is special about the cursor's square.
fn status(screen: &Crossword) -> String {
    let (session, pos) = (&screen.session, screen.cursor().pos);
    let (cell, square) = (&session.puzzle().grid()[pos], session.game().progress().get(pos));
    let shown = session.game().shown(pos);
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
    let facts: Vec<&str> = facts.into_iter().filter(|fact| fact.0).map(|fact| fact.1).collect();
    let about = (!facts.is_empty()).then(|| format!("This square: {}", facts.join(", ")));
    let message = Some(screen.message.clone()).filter(|message| !message.is_empty());
    message.or(verdict(session.game())).or(session.trouble.clone()).or(about).unwrap_or_default()
}
