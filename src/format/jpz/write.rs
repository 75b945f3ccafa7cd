//! Writing jpz as plain XML, not zipped.

use crate::format::html;
use crate::puzzle::{Entry, Kind, Pos, Puzzle};
use crate::solve::Progress;

const NAMESPACE: &str = "http://crossword.info/xml/";
/// The most lists that are searched for a clue's heading, which keeps the time linear.
const MAX_SEARCHED_LISTS: usize = 100;

/// An element. `content` is XML already.
fn element(name: &str, attributes: &[(&str, Option<String>)], content: &str) -> String {
    let attribute = |(key, value): &(&str, Option<String>)| {
        Some(format!(" {key}=\"{}\"", html_escape::encode_double_quoted_attribute(value.as_ref()?)))
    };
    let attributes: String = attributes.iter().filter_map(attribute).collect();
    match content {
        "" => format!("<{name}{attributes}/>\n"),
        _ if content.ends_with('\n') => format!("<{name}{attributes}>\n{content}</{name}>\n"),
        _ => format!("<{name}{attributes}>{content}</{name}>\n"),
    }
}

fn text_element(name: &str, text: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        element(name, &[], &html_escape::encode_text(text))
    }
}

fn some(value: impl ToString) -> Option<String> {
    Some(value.to_string())
}

pub fn write(puzzle: &Puzzle, progress: &Progress) -> String {
    let grid = puzzle.grid();
    let meta = puzzle.meta();
    let mut settings = text_element("completion", &meta.explanation);
    if progress.seconds > 0 {
        settings += &element("timer", &[("initial-value", some(progress.seconds))], "");
    }
    // Where there are settings, players offer only the actions that they list.
    let actions = ["reveal-word", "reveal-letter", "check", "solution", "pencil"];
    settings += &element("actions", &[], &actions.map(|action| element(action, &[], "")).concat());
    let fields = [
        ("title", &meta.title),
        ("created", &meta.date),
        ("creator", &meta.author),
        ("editor", &meta.editor),
        ("copyright", &meta.copyright),
        ("publisher", &meta.publisher),
        ("description", &meta.notes),
    ];
    let metadata: String = fields.iter().map(|(name, text)| text_element(name, text)).collect();
    let mut cells = element("grid-look", &[("numbering-scheme", some("normal"))], "");
    cells.extend(grid.positions().map(|pos| cell(puzzle, progress, pos)));
    let size = [("width", some(grid.width())), ("height", some(grid.height()))];
    let crossword = element("grid", &size, &cells) + &words_and_clues(puzzle);

    let within = |name: &str, content: &str| {
        element(name, &[("xmlns", some(format!("{NAMESPACE}{name}")))], content)
    };
    let body = element("metadata", &[], &metadata) + &element("crossword", &[], &crossword);
    let applet = element("applet-settings", &[], &settings) + &within("rectangular-puzzle", &body);
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}",
        within("crossword-compiler-applet", &applet)
    )
}

fn cell(puzzle: &Puzzle, progress: &Progress, pos: Pos) -> String {
    let grid = puzzle.grid();
    let square = progress.get(pos);
    let cell = &grid[pos];
    let when = |on: bool, value: &str| on.then(|| value.to_owned());
    let kind = match cell.kind {
        Kind::Open => None,
        Kind::Block => some("block"),
        Kind::Void => some("void"),
    };
    let attributes = [
        ("x", some(pos.col + 1)),
        ("y", some(pos.row + 1)),
        ("type", kind),
        ("solution", cell.answer.clone()),
        ("number", cell.label.clone()),
        ("top-right-number", cell.mark.clone()),
        ("hint", when(cell.given.is_some(), "true")),
        ("solve-state", cell.given.clone().or(when(!square.text.is_empty(), &square.text))),
        ("solve-status", when(square.revealed, "revealed").or(when(square.pencil, "pencil"))),
        ("background-shape", when(cell.circled, "circle")),
        ("background-color", cell.shade.map(|rgb| format!("#{}", html::hex(rgb)))),
        ("top-bar", when(grid.has_bar_above(pos), "true")),
        ("left-bar", when(grid.has_bar_left(pos), "true")),
    ];
    element("cell", &attributes, "")
}

fn words_and_clues(puzzle: &Puzzle) -> String {
    let entries = puzzle.entries();
    let heading = |entry: &Entry| entry.list.clone().unwrap_or(entry.list_name().into());
    let mut words = String::new();
    let mut lists: Vec<(String, String)> = Vec::new();
    for (id, entry) in entries.iter().enumerate() {
        let Some(clue) = &entry.clue else { continue };
        // A linked answer is one word in several pieces.
        let parts =
            [&id].into_iter().chain(&entry.continued).flat_map(|&part| &entries[part].cells);
        let place =
            |pos: &Pos| element("cells", &[("x", some(pos.col + 1)), ("y", some(pos.row + 1))], "");
        words += &element("word", &[("id", some(id + 1))], &parts.map(place).collect::<String>());
        let caption = entry.caption.as_ref().filter(|caption| {
            !entry.continued.is_empty()
                && caption.split(super::SEPARATORS).next() == Some(&entry.label)
        });
        let attributes = [
            ("word", some(id + 1)),
            ("number", some(caption.unwrap_or(&entry.label))),
            ("format", entry.enumeration.clone()),
        ];
        let clue = element("clue", &attributes, &html::write(clue));
        match lists.iter_mut().take(MAX_SEARCHED_LISTS).find(|(title, _)| *title == heading(entry))
        {
            Some((_, clues)) => *clues += &clue,
            None => lists.push((heading(entry), clue)),
        }
    }
    for (title, clues) in lists {
        let title = element("title", &[], &format!("<b>{}</b>", html::escape(&title)));
        words += &element("clues", &[("ordering", some("normal"))], &(title + &clues));
    }
    words
}
