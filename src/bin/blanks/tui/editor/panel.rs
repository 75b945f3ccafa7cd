//! What is beside the grid: the words for the entry, and the puzzle's counts.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::state::{Drawn, Editor};
use crate::console::count;
use crate::prose;
use crate::tui::Theme;
use crate::tui::widgets::{self, below, column};

pub fn words(editor: &Editor, area: Rect, buffer: &mut Buffer, theme: &Theme, drawn: &mut Drawn) {
    let (puzzle, width) = (editor.puzzle(), usize::from(area.width));
    let Some(id) = editor.document().entry() else { return };
    let (entry, answer, words) = (&puzzle.entries()[id], editor.current_answer(), editor.words());
    let is_locked = entry.cells.iter().all(|&pos| puzzle.grid()[pos].is_locked());
    let about = match answer.as_ref().map(|answer| editor.session.score(answer)) {
        _ if is_locked => "locked".into(),
        None => count(entry.cells.len(), "square"),
        Some(None) => "not in the list".into(),
        Some(Some(score)) if editor.is_weak(score) => format!("scores {score}, weak"),
        Some(Some(score)) => format!("scores {score}"),
    };
    let total = editor.advice.total;
    let summary =
        match editor.subject.as_ref().is_some_and(|subject| subject.is_answered) && !is_locked {
            false => String::new(),
            true if words.len() > usize::from(answer.is_some()) => {
                format!("{total} fit. ] steps, Enter takes")
            }
            true if answer.is_some() => "No other word fits; ^X bans it".into(),
            true => "No word fits".into(),
        };
    let heading = Line::from(vec![entry.name().bold(), format!("  {about}").into()]);
    widgets::lines(
        buffer,
        area,
        [heading, column(&entry.full_clue().plain(), width).italic().into(), summary.into()],
    );
    let item = |at: usize| {
        let (own, room) = (&words[at], words[at].word.len().min(width.saturating_sub(8)));
        format!(
            "{} {} {:>3}{}",
            if own.is_confirmed { '✓' } else { ' ' },
            column(&own.word, room),
            own.score,
            if editor.is_weak(own.score) { " weak" } else { "" }
        )
    };
    drawn.items = widgets::list(
        buffer,
        below(area, 3),
        (editor.highlighted(), theme.chosen),
        words.len(),
        &item,
    );
}

/// As much of the counts and the problems as there are rows for.
pub fn counts(editor: &Editor, area: Rect, buffer: &mut Buffer) {
    let (report, width) = (&editor.report.1, usize::from(area.width));
    let mut lines = prose::lint::counts(&report.counts);
    lines.truncate(usize::from(area.height).saturating_sub(1));
    lines.push(match report.problems.len() {
        0 => "No problems".into(),
        problems => format!("{}: ! goes to them", count(problems, "problem")),
    });
    lines.extend(report.findings().map(|problem| format!("  {}", problem.message)));
    widgets::lines(buffer, area, lines.iter().map(|line| column(line, width).into()));
}
