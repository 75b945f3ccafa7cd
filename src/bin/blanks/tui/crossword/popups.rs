//! Drawing the modes other than solving.

use blanks::text::capitals;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::dialogs::words_starting;
use super::{Crossword, Mode, clues};
use crate::console::count;
use crate::tui::Theme;
use crate::tui::widgets::{self, below, popup, prose};

/// The text of the notes window.
pub fn notes(screen: &Crossword) -> String {
    let (puzzle, meta) = (screen.session.puzzle(), screen.session.puzzle().meta());
    let credits = [&meta.title, &meta.author, &meta.editor, &meta.date, &meta.copyright];
    let credits: Vec<&str> =
        credits.into_iter().map(String::as_str).filter(|text| !text.is_empty()).collect();
    let clue = |&id: &usize| {
        format!("{}: {}", puzzle.entries()[id].name(), Line::from(clues::clue_of(puzzle, id)))
    };
    let mut parts = vec![credits.join("\n"), meta.notes.clone()];
    parts.extend(puzzle.entries_at(screen.cursor.pos).iter().map(clue));
    parts.push(format!("So far: {}.", screen.session.help_taken()));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

/// Draws the mode's window, over the clues if they have room for it, so that the grid stays in
/// view. Returns how far its text can scroll.
pub fn draw(
    screen: &Crossword,
    area: Rect,
    panel: Rect,
    buffer: &mut Buffer,
    theme: &Theme,
) -> usize {
    let aside = if panel.width >= 33 && panel.height >= 14 { below(panel, 4) } else { area };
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
        Mode::Words { fits, typed, at } => {
            let fits = words_starting(fits, typed);
            let item = |index: usize| {
                format!(
                    "{}{}",
                    fits[index].word.to_uppercase(),
                    if fits[index].leaves_words { "" } else { "  (blocks a crossing)" }
                )
            };
            let title = format!("{} that fit", count(fits.len(), "word"));
            let inner = popup(buffer, aside, (&title, "Enter writes, Esc cancels"), 40, 14);
            chooser(
                buffer,
                inner,
                theme,
                &format!("Starting with: {typed}_"),
                (*at, fits.len()),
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
