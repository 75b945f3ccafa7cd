//! Drawing the modes other than solving.

use blanks::text::capitals;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::state::{Crossword, Mode};
use crate::console::count;
use crate::tui::Theme;
use crate::tui::widgets::{self, below, popup, prose};

/// Draws the mode's window, a small one `aside`. Returns how far its text can scroll.
pub fn draw(
    screen: &Crossword,
    area: Rect,
    aside: Rect,
    buffer: &mut Buffer,
    theme: &Theme,
) -> usize {
    let mut ask = |titles: (&str, &str), text: &str| {
        let inner = popup(
            buffer,
            aside,
            titles,
            text.lines().map(str::width).max().unwrap_or(0),
            text.lines().count(),
        );
        widgets::lines(buffer, inner, prose(text, inner.width.into()));
    };
    match &screen.mode {
        Mode::Solving | Mode::Paused => {}
        Mode::Rebus(text) => {
            ask(("Rebus", "Enter keeps, Esc cancels"), &format!("{}_", capitals(text)))
        }
        Mode::Scope(aid) => ask(
            (&format!("{aid:?}"), "Esc cancels"),
            "S  this square\nE  this entry\nP  the whole puzzle",
        ),
        Mode::Confirm(aid) => {
            ask(("Are you sure?", "Y yes, N no"), &format!("{aid:?} the whole puzzle?"))
        }
        Mode::GoTo { typed, at } => {
            let (puzzle, ids) = (screen.session.puzzle(), screen.clues_named(typed));
            let item = |index: usize| {
                let entry = &puzzle.entries()[ids[index]];
                format!("{}  {}", entry.name(), entry.full_clue().plain())
            };
            let inner = popup(buffer, area, ("Go to clue", "Enter goes, Esc cancels"), 70, 14);
            chooser(
                buffer,
                inner,
                theme,
                &format!("Number, such as 17d: {typed}_"),
                (*at, ids.len()),
                &item,
            );
        }
        Mode::Words(help) => {
            let fits = help.shown();
            let item = |index: usize| {
                let warning = if fits[index].leaves_words { "" } else { "  (blocks a crossing)" };
                format!("{}{warning}", fits[index].word.to_uppercase())
            };
            let title = format!(
                "{} that fit{}",
                count(fits.len(), "word"),
                if fits.len() == 1 { "s" } else { "" }
            );
            let (prompt, keys) = match help.anagram {
                true => ("Anagram of", "Enter writes, Tab start"),
                false => ("Starting with", "Enter writes, Tab anagram"),
            };
            let inner = popup(buffer, aside, (&title, keys), 40, 14);
            chooser(
                buffer,
                inner,
                theme,
                &format!("{prompt}: {}_", help.typed),
                (help.at, fits.len()),
                &item,
            );
        }
        Mode::Reading { title, text, scroll } => {
            let widest = text.lines().map(str::width).max().unwrap_or(0).min(72);
            let lines = prose(text, widest.min(usize::from(area.width).saturating_sub(4)));
            let limit = (lines.len() + 2).saturating_sub(area.height.into());
            let keys =
                if limit > 0 { "↑↓ scroll, any other key closes" } else { "Any key closes" };
            let inner = popup(buffer, area, (title, keys), widest, lines.len());
            widgets::lines(buffer, inner, lines.into_iter().skip(limit.min(*scroll)));
            return limit;
        }
    }
    0
}

/// A line being typed, above a list with one item chosen.
fn chooser(
    buffer: &mut Buffer,
    area: Rect,
    theme: &Theme,
    prompt: &str,
    (at, count): (usize, usize),
    item: &dyn Fn(usize) -> String,
) {
    widgets::lines(buffer, area, prose(prompt, usize::MAX));
    let list = below(area, 1);
    let line = |index: usize| match item(index) {
        text if index == at => Line::styled(format!("> {text}"), theme.chosen),
        text => format!("  {text}").into(),
    };
    widgets::lines(
        buffer,
        list,
        (widgets::scroll_to(at, count, list.height.into())..count).map(line),
    );
}
