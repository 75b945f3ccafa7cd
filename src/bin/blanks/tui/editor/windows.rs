//! The windows that open over the editor: questions, prompts, lists and the help.

use blanks::construct::edit::Losses;
use blanks::construct::lint::Report;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::files::EXPORTS;
use super::keys;
use super::state::{Drawn, EditorScreen, Mode, PendingWrite, Prompt};
use crate::console::count;
use crate::prose;
use crate::session::opening::Recovery;
use crate::tui::Theme;
use crate::tui::widgets::{self, Captions, below, popup};

const MAX_WIDTH: usize = 70;
const EXPORT_WIDTH: usize = 36;
/// The rows for the text that is typed at a prompt.
const FIELD_ROWS: usize = 2;

/// A window of text that one key answers.
struct Question {
    title: &'static str,
    hint: &'static str,
    text: String,
}

fn width_in(area: Rect) -> usize {
    usize::from(area.width).saturating_sub(4).min(MAX_WIDTH)
}

/// Draws the mode's window, if it has one.
pub fn draw(
    screen: &EditorScreen,
    report: &Report,
    buffer: &mut Buffer,
    theme: &Theme,
    drawn: &mut Drawn,
) {
    let area = buffer.area;
    let name = screen.session.file.name();
    match &screen.mode {
        Mode::Help(top) => {
            let help = keys::help(&screen.settings.keys);
            drawn.scroll_limit = widgets::reading(buffer, area, "Keys", &help, *top);
        }
        Mode::Asking(prompt, field) => {
            let (title, hint) = title_and_hint(*prompt);
            let captions = Captions { title, keys: "Enter keeps, Esc cancels" };
            let hint = widgets::wrap(&[hint.italic()], width_in(area), 0);
            let inner = popup(buffer, area, captions, width_in(area), hint.len() + FIELD_ROWS);
            drawn.cursor = field.draw(buffer, below(inner, hint.len()));
            widgets::lines(buffer, inner, hint);
        }
        Mode::Exporting(chosen) => {
            let captions = Captions { title: "Export", keys: "Enter chooses, Esc cancels" };
            let inner = popup(buffer, area, captions, EXPORT_WIDTH, EXPORTS.len());
            let item = |place: usize| EXPORTS[place].label.into();
            let highlight = Some(theme.highlight(*chosen));
            drawn.items = widgets::list(buffer, inner, highlight, EXPORTS.len(), &item);
        }
        Mode::Problems(chosen) => drawn.items = problems(report, *chosen, buffer, theme),
        Mode::Confirming(pending) => confirmation(pending).draw(buffer),
        Mode::Conflict => conflict().draw(buffer),
        Mode::Recovered(Recovery::FileIsGone) => file_is_gone(&name).draw(buffer),
        Mode::Recovered(Recovery::Lacks(losses)) => draft_differs(*losses, &name).draw(buffer),
        Mode::Unkept => {
            unkept(&name, screen.session.draft_error().unwrap_or_default()).draw(buffer)
        }
        Mode::Grid | Mode::Clues(_) | Mode::Testing(_) => {}
    }
}

fn problems(
    report: &Report,
    chosen: usize,
    buffer: &mut Buffer,
    theme: &Theme,
) -> Vec<(Rect, usize)> {
    let width = width_in(buffer.area);
    let problems = report.problems.iter().map(|problem| problem.message.clone());
    let notes = report.notes.iter().map(|note| format!("note: {}", note.message));
    let findings: Vec<String> = problems.chain(notes).collect();
    let mut counts = widgets::prose(&prose::lint::counts(&report.counts).join("\n"), width);
    counts.push(if report.problems.is_empty() { "No problems." } else { "" }.into());

    let room = Rect { height: buffer.area.height.saturating_sub(2), ..buffer.area };
    let captions = Captions { title: "Counts and problems", keys: "Enter goes there, Esc closes" };
    let inner = popup(buffer, room, captions, width, counts.len() + findings.len());
    let list = below(inner, counts.len());
    widgets::lines(buffer, inner, counts);
    let item = |place: usize| widgets::column(&findings[place], width.saturating_sub(2));
    widgets::list(buffer, list, Some(theme.highlight(chosen)), findings.len(), &item)
}

impl Question {
    fn draw(&self, buffer: &mut Buffer) {
        let area = buffer.area;
        let lines = widgets::prose(&self.text, width_in(area));
        let captions = Captions { title: self.title, keys: self.hint };
        let inner = popup(buffer, area, captions, width_in(area), lines.len());
        widgets::lines(buffer, inner, lines);
    }
}

fn confirmation(pending: &PendingWrite) -> Question {
    let mut text: String =
        pending.cautions.iter().map(|caution| format!("- {caution}\n")).collect();
    if pending.path.is_none() {
        text += "The editor still keeps all your work.";
    }
    Question { title: "Write it all the same?", hint: "Y yes, N no", text }
}

fn conflict() -> Question {
    let text = "Another program has changed the file.\n\n\
         L  load it; undo brings your version back\n\
         O  overwrite it with your version";
    Question { title: "Changed on disk", hint: "Esc decides later", text: text.into() }
}

fn file_is_gone(name: &str) -> Question {
    let text = format!(
        "{name} has been deleted or emptied, and this is the last copy of it.\n\n\
         Enter  go on with it; ^S writes the file again\n\
         N      start an empty grid in its place"
    );
    Question { title: "The file is gone", hint: "Esc goes on too", text }
}

fn draft_differs(losses: Losses, name: &str) -> Question {
    let parts = [
        (losses.letters, "letter"),
        (losses.blocks, "block"),
        (losses.clues, "clue"),
        (losses.details, "detail"),
    ];
    let lost = parts.into_iter().filter(|&(number, _)| number > 0);
    let lost = Vec::from_iter(lost.map(|(number, noun)| count(number, noun))).join(", ");
    let text = format!(
        "The work that you left unsaved has erased or changed {lost} of {name}.\n\n\
         Enter  go on with the unsaved work\n\
         L      load the file; undo brings the unsaved work back"
    );
    Question { title: "Your draft differs from the file", hint: "Esc goes on too", text }
}

fn unkept(name: &str, cause: &str) -> Question {
    let text = format!(
        "Your latest work could not be kept: {cause}\n\n\
         E  write it to another place, and leave\n\
         S  save it in {name}, and leave\n\
         D  discard it, and leave"
    );
    Question { title: "Leaving would lose work", hint: "Esc goes on editing", text }
}

fn title_and_hint(prompt: Prompt) -> (&'static str, &'static str) {
    match prompt {
        Prompt::Rebus => ("Rebus", "The letters for this square"),
        Prompt::GoTo => ("Go to", "An entry, such as 17d"),
        Prompt::Theme => {
            ("Theme", "Entries with commas between, as in: blue moth, down: [sun]dial")
        }
        Prompt::Score => {
            ("Score", "A word and its score for your own list, such as OREO;50. 0 bans it")
        }
        Prompt::Export(_) => ("Export", "The file to write"),
        Prompt::Enumeration(_) => {
            ("Enumeration", "The lengths of its words, such as 3,5, or nothing")
        }
        Prompt::Link(_) => ("Link", "The entries in which the answer goes on, such as 23a, 40a"),
    }
}
