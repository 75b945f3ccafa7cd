//! The whole frame, as a function of the state.

use std::collections::{HashMap, HashSet};

use blanks::construct::edit::{Room, Verdict, spread};
use blanks::construct::grid::Symmetry;
use blanks::puzzle::{Draft, Grid, Pos, Puzzle};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::files::EXPORTS;
use super::state::{Ask, Drawn, Editor, Mode, Offers, Purpose};
use super::{clue_view, keys, panel};
use crate::console::count;
use crate::prose;
use crate::session::opening::Recovery;
use crate::tui::Theme;
use crate::tui::board::layout::Panel;
use crate::tui::board::{Board, Face};
use crate::tui::widgets::{self, below, popup};

/// The rows that the words need, and that the counts do.
const WORD_ROWS: usize = 12;
const COUNT_ROWS: u16 = 5;

pub fn draw(editor: &Editor, buffer: &mut Buffer, theme: &Theme) -> Drawn {
    let (area, mut drawn) = (buffer.area, Drawn::default());
    let body = below(Rect { height: area.height.saturating_sub(2), ..area }, 1);
    header(editor, buffer);
    footer(editor, buffer);
    match &editor.mode {
        Mode::Clues(view) => clue_view::draw(editor, view, body, buffer, theme, &mut drawn),
        Mode::Choosing(offers) | Mode::Searching(offers, _) if !offers.grids.is_empty() => {
            offer(editor, offers, body, buffer, theme, &mut drawn)
        }
        _ => grid(editor, body, buffer, theme, &mut drawn),
    }
    window(editor, buffer, theme, &mut drawn);
    // A long message grows upwards.
    let mut lines = widgets::prose(&status(editor), area.width.into());
    lines.truncate(usize::from(area.height) / 4 + 1);
    let foot = below(
        widgets::body(area),
        usize::from(widgets::body(area).height).saturating_sub(lines.len()),
    );
    if !matches!(editor.mode, Mode::Help(_)) {
        Clear.render(foot, buffer);
        widgets::lines(buffer, foot, lines.into_iter().map(Line::bold));
    }
    drawn
}

fn header(editor: &Editor, buffer: &mut Buffer) {
    let (session, area) = (&editor.session, buffer.area);
    let symmetry = match editor.document().symmetry() {
        Symmetry::Turn => "turn symmetry",
        Symmetry::Mirror => "mirror symmetry",
        _ => "no symmetry",
    };
    let lists = session.lists.describe();
    let lists = widgets::column(&lists, usize::from(area.width) / 3);
    let flags = [
        (session.trouble.is_some(), "NOT KEPT"),
        (session.file.has_changed(), "CHANGED ON DISK"),
        (session.file.is_gone(), "FILE GONE"),
        (session.is_modified(), "unsaved"),
        (true, lists.trim_end()),
        (true, session.style().name()),
        (true, symmetry),
    ];
    let flags: Vec<&str> = flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1).collect();
    let title = Line::from(vec![
        session.file.name().bold(),
        "  ".into(),
        editor.puzzle().meta().title.as_str().into(),
    ]);
    widgets::header(buffer, area, title, &flags.join("  "));
}

fn footer(editor: &Editor, buffer: &mut Buffer) {
    let area = buffer.area;
    let keys: &[(&str, &str)] = match &editor.mode {
        Mode::Clues(_) => &clue_view::KEYS,
        Mode::Selecting(_) => {
            &[("Arrows", "stretch"), ("^F", "refill"), ("Delete", "erase"), ("Esc", "cancel")]
        }
        Mode::Searching(..) => &[("Esc", "stop")],
        Mode::Choosing(Offers { purpose: Purpose::Blocks(_), .. }) => &[
            ("Enter", "take the blocks"),
            ("^F", "with this fill"),
            ("←→", "others"),
            ("Esc", "cancel"),
        ],
        Mode::Choosing(_) => {
            &[("Enter", "accept"), ("Space", "another"), ("←", "back"), ("Esc", "cancel")]
        }
        _ => return widgets::footer(buffer, area, &keys::footer(&editor.settings.keys)),
    };
    widgets::footer(buffer, area, keys);
}

fn status(editor: &Editor) -> String {
    let state = match (&editor.mode, &editor.advice.verdict) {
        (Mode::Searching(_, start), _) => format!("Searching, {} s.", start.elapsed().as_secs()),
        (Mode::Recovered(_) | Mode::Unkept, _) => return editor.message.clone(),
        (Mode::Choosing(_) | Mode::Clues(_) | Mode::Asking(..), _) => String::new(),
        (_, Verdict::Full) => format!("Fill: complete.{}", weak_words(editor)),
        (_, Verdict::Yes) => format!("Fill: yes.{}", weak_words(editor)),
        (_, Verdict::No(why)) => format!("Fill: no, {why}."),
        (_, Verdict::Unknown) => "Fill: none found yet; ^F looks further.".into(),
        _ => "Fill: still looking.".into(),
    };
    let trouble = editor.session.trouble.as_ref().filter(|_| editor.message.is_empty());
    let message = trouble.map_or(editor.message.clone(), |cause| {
        format!("Your work is not being kept, so save it: {cause}")
    });
    format!("{state} {message}").trim().into()
}

/// A sentence that names the first few weak words in the grid, if there are any.
fn weak_words(editor: &Editor) -> String {
    let words: Vec<String> =
        editor.weak_entries().filter_map(|id| editor.report.0.answer(id)).collect();
    match words.len() {
        0 => String::new(),
        1..=4 => format!(" Weak: {}.", words.join(", ")),
        all => format!(" Weak: {} and {} more.", words[..3].join(", "), all - 3),
    }
}

/// A square with its letter, or else with what is left for it.
fn face(editor: &Editor, preview: &HashMap<Pos, char>, pos: Pos) -> Face {
    let (cell, room) = (&editor.puzzle().grid()[pos], editor.advice.squares.get(&pos).copied());
    let previewed = preview
        .get(&pos)
        .map(char::to_string)
        .filter(|letter| Some(letter) != cell.answer.as_ref());
    let (text, pencil) = match (previewed, cell.answer.clone(), room) {
        (Some(letter), ..) => (letter, true),
        (_, Some(text), _) => (text, false),
        (.., Some(Room::Forced(letter))) => (letter.into(), true),
        (.., Some(Room::Tight(letters))) => (letters.to_string(), true),
        _ => (String::new(), false),
    };
    Face {
        text,
        pencil,
        wrong: room == Some(Room::Dead),
        locked: cell.is_locked(),
        ..Face::default()
    }
}

fn grid(editor: &Editor, body: Rect, buffer: &mut Buffer, theme: &Theme, drawn: &mut Drawn) {
    let (document, puzzle) = (editor.document(), editor.puzzle());
    let selected =
        if let Mode::Selecting(corner) = editor.mode { editor.region(corner) } else { Vec::new() };
    let entry = document.entry().filter(|_| selected.is_empty());
    let word = entry.zip(editor.highlighted()).map(|(id, at)| {
        spread(puzzle.grid(), &puzzle.entries()[id].cells, &editor.words()[at].word)
    });
    let preview: HashMap<Pos, char> = word.into_iter().flatten().collect();
    let checked = editor.report.0.entries();
    let weak: HashSet<&Pos> = editor.weak_entries().flat_map(|id| &checked[id].cells).collect();
    let board = Board {
        puzzle,
        cursor: document.pos(),
        entry,
        selected: &selected,
        face: &|pos| Face { weak: weak.contains(&pos), ..face(editor, &preview, pos) },
    };
    let layout = board.layout(body, Panel::Rows(WORD_ROWS));
    drawn.grid = board.draw(layout, &editor.drawn.grid, buffer, theme);

    // The counts go under the grid if there is room there, and else under the words.
    let under =
        Rect { width: layout.grid.width, ..below(body, usize::from(layout.grid.height) + 1) };
    let mut words = layout.panel;
    if layout.panel.y == body.y && under.height >= COUNT_ROWS && under.width >= 36 {
        panel::counts(editor, under, buffer);
    } else {
        let rows = if words.height > 24 { COUNT_ROWS + 3 } else { 2.min(words.height / 4) };
        words.height = words.height.saturating_sub(rows + 1);
        panel::counts(editor, below(layout.panel, usize::from(words.height) + 1), buffer);
    }
    panel::words(editor, words, buffer, theme, drawn);
}

/// A search's grid in place of the real one, with its new letters in pencil.
fn offer(
    editor: &Editor,
    offers: &Offers,
    body: Rect,
    buffer: &mut Buffer,
    theme: &Theme,
    drawn: &mut Drawn,
) {
    let (new, old): (&Grid, _) = (&offers.grids[offers.at], editor.puzzle().grid());
    let Ok(puzzle) = Puzzle::new(Draft::numbered(new.clone())) else { return };
    let is_new = |pos: Pos| !new[pos].is_locked() && new[pos].answer != old[pos].answer;
    let entries = puzzle.entries();
    let changed = (0..entries.len()).filter(|&id| entries[id].cells.iter().any(|&pos| is_new(pos)));
    let is_weak = |&id: &usize| {
        let score = puzzle.answer(id).and_then(|word| editor.session.score(&word));
        score.is_some_and(|score| editor.is_weak(score))
    };
    let weak: Vec<usize> = changed.clone().filter(is_weak).collect();
    let face = |pos: Pos| Face {
        weak: puzzle.entries_at(pos).iter().any(|id| weak.contains(id)),
        text: new[pos].answer.clone().unwrap_or_default(),
        pencil: is_new(pos),
        locked: new[pos].is_locked(),
        ..Face::default()
    };
    let board = Board {
        puzzle: &puzzle,
        cursor: editor.document().pos(),
        entry: None,
        selected: &[],
        face: &face,
    };
    let layout = board.layout(body, Panel::Rows(WORD_ROWS));
    drawn.grid = board.draw(layout, &editor.drawn.grid, buffer, theme);

    let (blocks, threes) = (
        new.cells().len() - new.open().count(),
        entries.iter().filter(|entry| entry.cells.len() == 3).count(),
    );
    let weak: Vec<String> = weak.iter().filter_map(|&id| puzzle.answer(id)).collect();
    let weak = if weak.is_empty() { String::new() } else { format!("Weak: {}\n", weak.join(" ")) };
    let mut words: Vec<String> = changed.filter_map(|id| puzzle.answer(id)).collect();
    words.sort_by_key(|word| std::cmp::Reverse(word.len()));
    let name = if matches!(offers.purpose, Purpose::Blocks(_)) { "Pattern" } else { "Fill" };
    let text = format!(
        "{}, {}\n{threes} of three letters\n{weak}\n{}",
        count(entries.len(), "word"),
        count(blocks, "block"),
        words.join(" ")
    );
    let heading = Line::from(format!("{name} {} of {}", offers.at + 1, offers.grids.len())).bold();
    widgets::lines(
        buffer,
        layout.panel,
        [heading].into_iter().chain(widgets::prose(&text, layout.panel.width.into())),
    );
}

/// The mode's window, if it has one.
fn window(editor: &Editor, buffer: &mut Buffer, theme: &Theme, drawn: &mut Drawn) {
    let area = buffer.area;
    let width = usize::from(area.width).saturating_sub(4).min(70);
    let question = |buffer: &mut Buffer, titles: (&str, &str), text: &str| {
        let lines = widgets::prose(text, width);
        let inner = popup(buffer, area, titles, width, lines.len());
        widgets::lines(buffer, inner, lines);
    };
    match &editor.mode {
        Mode::Help(scroll) => {
            drawn.scroll_limit =
                widgets::reading(buffer, area, "Keys", &keys::help(&editor.settings.keys), *scroll)
        }
        Mode::Asking(ask, field) => {
            let (title, hint) = prompt(*ask);
            let inner = popup(buffer, area, (title, "Enter keeps, Esc cancels"), width, 3);
            widgets::lines(buffer, inner, [hint.italic().into()]);
            drawn.cursor = field.draw(buffer, below(inner, 1));
        }
        Mode::Exporting(at) => {
            let inner =
                popup(buffer, area, ("Export", "Enter chooses, Esc cancels"), 36, EXPORTS.len());
            drawn.items =
                widgets::list(buffer, inner, (Some(*at), theme.chosen), EXPORTS.len(), &|at| {
                    EXPORTS[at].1.into()
                });
        }
        Mode::Confirming(pending) => {
            let text: String =
                pending.cautions.iter().map(|caution| format!("- {caution}\n")).collect();
            let kept =
                if pending.path.is_none() { "The editor still keeps all your work." } else { "" };
            question(buffer, ("Write it all the same?", "Y yes, N no"), &(text + kept));
        }
        Mode::Conflict => {
            let text = "Another program has changed the file.\n\nL  load it; undo brings your version back\nO  overwrite it with your version";
            question(buffer, ("Changed on disk", "Esc decides later"), text);
        }
        Mode::Recovered(recovery) => {
            let (title, text) = recovery_question(*recovery, &editor.session.file.name());
            question(buffer, (title, ""), &text);
        }
        Mode::Unkept => {
            let (name, cause) = (editor.session.file.name(), editor.session.trouble.as_deref());
            let text = format!(
                "Your latest work could not be kept: {}\n\nE  write it to another place, and leave\nS  save it in {name}, and leave\nD  discard it, and leave",
                cause.unwrap_or_default()
            );
            question(buffer, ("Leaving would lose work", "Esc goes on editing"), &text);
        }
        Mode::Problems(at) => {
            let report = &editor.report.1;
            let mut findings: Vec<String> =
                report.problems.iter().map(|problem| problem.message.clone()).collect();
            findings.extend(report.notes.iter().map(|note| format!("note: {}", note.message)));
            let mut counts = widgets::prose(&prose::lint::counts(&report.counts).join("\n"), width);
            counts.push(if report.problems.is_empty() { "No problems." } else { "" }.into());
            let rows = counts.len();
            let room = Rect { height: area.height.saturating_sub(2), ..area };
            let inner = popup(
                buffer,
                room,
                ("Counts and problems", "Enter goes there, Esc closes"),
                width,
                rows + findings.len(),
            );
            widgets::lines(buffer, inner, counts);
            let item = |at: usize| widgets::column(&findings[at], width.saturating_sub(2));
            drawn.items = widgets::list(
                buffer,
                below(inner, rows),
                (Some(*at), theme.chosen),
                findings.len(),
                &item,
            );
        }
        _ => {}
    }
}

/// The title and the text of the question about work that has come back.
fn recovery_question(recovery: Recovery, name: &str) -> (&'static str, String) {
    let Recovery::Lacks(losses) = recovery else {
        let text = format!(
            "{name} has been deleted or emptied, and this is the last copy of it.\n\nEnter  go on with it; ^S writes the file again\nN      start an empty grid in its place"
        );
        return ("The file is gone", text);
    };
    let parts = [
        (losses.letters, "letter"),
        (losses.blocks, "block"),
        (losses.clues, "clue"),
        (losses.details, "detail"),
    ];
    let lost = parts.into_iter().filter(|part| part.0 > 0);
    let lost: Vec<String> = lost.map(|(number, noun)| count(number, noun)).collect();
    let text = format!(
        "The work that you left unsaved has erased or changed {} of {name}.\n\nEnter  go on with the unsaved work\nL      load the file; undo brings the unsaved work back",
        lost.join(", ")
    );
    ("Your draft differs from the file", text)
}

fn prompt(ask: Ask) -> (&'static str, &'static str) {
    match ask {
        Ask::Rebus => ("Rebus", "The letters for this square"),
        Ask::GoTo => ("Go to", "An entry, such as 17d"),
        Ask::Theme => ("Theme", "The entries from the top down, with commas between"),
        Ask::Score => {
            ("Score", "A word and its score for your own list, such as OREO;50. 0 bans it")
        }
        Ask::Export(_) => ("Export", "The file to write"),
        Ask::Enumeration(_) => ("Enumeration", "The lengths of its words, such as 3,5, or nothing"),
        Ask::Link(_) => ("Link", "The entries in which the answer goes on, such as 23a, 40a"),
    }
}
