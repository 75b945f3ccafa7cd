//! Drawing the modes other than solving.

use blanks::text::capitals;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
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
            return widgets::reading(buffer, area, title, text, *scroll);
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
    widgets::list(buffer, below(area, 1), (Some(at), theme.chosen), count, item);
}
