//! What is beside the grid: the words for the entry or an offer's, and the puzzle's counts.

use blanks::construct::edit::{Content, EntryView, Offer, View};
use blanks::construct::lint::Report;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::state::Drawn;
use crate::console::count;
use crate::prose;
use crate::tui::Theme;
use crate::tui::widgets::{self, below, column};

/// The columns that a word's marks and its score take.
const SCORE_WIDTH: usize = 8;

pub fn words(view: &View, area: Rect, buffer: &mut Buffer, theme: &Theme, drawn: &mut Drawn) {
    let Some(shown) = &view.entry else { return };
    let entry = &view.puzzle.entries()[shown.id];
    let width = usize::from(area.width);
    let about = match shown.content {
        Content::Locked => "locked".into(),
        Content::Unfinished | Content::Unchecked => count(entry.cells.len(), "square"),
        Content::Unlisted => "not in the list".into(),
        Content::Listed { score, is_weak: true } => format!("scores {score}, weak"),
        Content::Listed { score, .. } => format!("scores {score}"),
    };
    let heading = [
        Line::from(vec![entry.name().bold(), format!("  {about}").into()]),
        column(&entry.full_clue().plain(), width).italic().into(),
        summary(shown).into(),
    ];
    let list = below(area, heading.len());
    widgets::lines(buffer, area, heading);
    let item = |place: usize| {
        let word = &shown.words[place];
        let tick = if word.is_confirmed { '✓' } else { ' ' };
        let letters = column(word.word, word.word.width().min(width.saturating_sub(SCORE_WIDTH)));
        format!("{tick} {letters} {:>3}{}", word.score, if word.is_weak { " weak" } else { "" })
    };
    let highlight = shown.highlighted.map(|index| theme.highlight(index));
    drawn.items = widgets::list(buffer, list, highlight, shown.words.len(), &item);
}

fn summary(entry: &EntryView) -> String {
    let Some(total) = entry.total else { return String::new() };
    match entry.content {
        Content::Locked => String::new(),
        Content::Unfinished if entry.words.is_empty() => "No word fits".into(),
        Content::Unlisted | Content::Listed { .. } if entry.words.len() <= 1 => {
            "No other word fits; ^X bans it".into()
        }
        _ => format!("{total} fit. ] steps, Enter takes"),
    }
}

pub fn offer(view: &View, offer: &Offer, area: Rect, buffer: &mut Buffer) {
    let name = if offer.is_pattern { "Pattern" } else { "Fill" };
    let heading = Line::from(format!("{name} {} of {}", offer.number, offer.count)).bold();
    let words = count(view.puzzle.entries().len(), "word");
    let blocks = count(offer.blocks, "block");
    let mut text = format!("{words}, {blocks}\n{} of three letters\n", offer.threes);
    if !view.weak_words.is_empty() {
        text += &format!("Weak: {}\n", view.weak_words.join(" "));
    }
    text += &format!("\n{}", offer.new_words.join(" "));
    let lines = widgets::prose(&text, area.width.into());
    widgets::lines(buffer, area, [heading].into_iter().chain(lines));
}

/// As much of the counts and the problems as there are rows for.
pub fn counts(report: &Report, area: Rect, buffer: &mut Buffer) {
    let mut lines = prose::lint::counts(&report.counts);
    lines.truncate(usize::from(area.height).saturating_sub(1));
    lines.push(match report.problems.len() {
        0 => "No problems".into(),
        problems => format!("{}: ! goes to them", count(problems, "problem")),
    });
    lines.extend(report.findings().map(|problem| format!("  {}", problem.message)));
    widgets::lines(buffer, area, lines.iter().map(|line| column(line, area.width.into()).into()));
}
