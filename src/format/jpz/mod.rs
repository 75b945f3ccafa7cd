//! Crossword Compiler's XML. Namespaces are often wrong, so elements are matched by local name.

mod content;
mod words;
mod write;

use content::text_of;
use roxmltree::Node;
pub use write::write;

use crate::notice::Code;
use crate::xml::{self, child, children};

use super::{Parsed, html};
use crate::error::{Result, fail};
use crate::puzzle::{Draft, Grid, Kind, Pos};
use crate::solve::Square;

/// What stands between the numbers of a linked clue, as in `2,9`.
const SEPARATORS: [char; 4] = [',', '/', '&', ' '];

pub fn recognises(text: &str) -> bool {
    text.contains("rectangular-puzzle") || text.contains("<crossword-compiler")
}

pub fn read(text: &str) -> Result<Parsed> {
    let text = xml::repair(text)?;
    let document = xml::parse(&text)?;
    let find = |name: &str| document.descendants().find(|node| node.tag_name().name() == name);
    let Some(root) = find("rectangular-puzzle") else {
        fail!(Malformed, "there is no rectangular-puzzle element")
    };
    let Some(crossword) = child(root, "crossword") else {
        let kinds = [
            ("acrostic", "an acrostic"),
            ("coded", "a coded puzzle"),
            ("sudoku", "a sudoku"),
            ("word-search", "a word search"),
        ];
        match kinds.iter().find(|(name, _)| child(root, name).is_some()) {
            Some((_, kind)) => fail!(Unsupported, "this is {kind}, not a crossword"),
            None => fail!(Malformed, "there is no crossword element"),
        }
    };
    let Some(grid) = child(crossword, "grid") else { fail!(Malformed, "there is no grid element") };
    let mut parsed = cells(grid)?;
    words::read(crossword, &mut parsed)?;

    if find("img").is_some() {
        parsed.warn_of_pictures(Code::PicturesInClues);
    }
    let extras = [
        ("citation", "clues' citations"),
        ("hint-url", "clues' hints"),
        ("foreground-color", "colours of text"),
    ];
    for (attribute, name) in extras {
        if crossword
            .descendants()
            .any(|node| node.attribute(attribute).is_some_and(|text| !text.is_empty()))
        {
            parsed.draft.leave_out(name);
        }
    }

    let homes = [child(root, "metadata"), find("applet-settings")];
    let field = |name: &str| {
        let mut texts = homes.iter().filter_map(|&home| child(home?, name)).map(text_of);
        texts.find(|text| !text.is_empty()).unwrap_or_default()
    };
    let meta = &mut parsed.draft.meta;
    (meta.title, meta.author, meta.editor) = (field("title"), field("creator"), field("editor"));
    (meta.publisher, meta.date) = (field("publisher"), field("created"));
    meta.copyright =
        Some(field("copyright")).filter(|text| !text.is_empty()).unwrap_or(field("rights"));
    let mut notes =
        vec![child(root, "instructions").map(text_of).unwrap_or_default(), field("description")];
    notes.dedup();
    meta.notes = notes.join("\n\n");
    meta.explanation = find("completion").map(text_of).unwrap_or_default();
    let seconds = find("timer").and_then(|timer| timer.attribute("initial-value")?.parse().ok());
    parsed.progress.seconds = seconds.unwrap_or(0);
    Ok(parsed)
}

fn cells(node: Node) -> Result<Parsed> {
    let number = |node: Node, name: &str| match node
        .attribute(name)
        .map(|text| text.trim().parse::<usize>())
    {
        Some(Ok(number)) => Ok(number),
        _ => Err(xml::fault(node, format_args!("{name} is missing or is not a number"))),
    };
    let mut parsed =
        Parsed::new(Draft::new(Grid::new(number(node, "width")?, number(node, "height")?)?));
    let grid = &mut parsed.draft.grid;
    grid.cells_mut().iter_mut().for_each(|cell| cell.kind = Kind::Void);
    for node in children(node, "cell") {
        let pos = Pos::new(number(node, "y")?.wrapping_sub(1), number(node, "x")?.wrapping_sub(1));
        if grid.get(pos).is_none() {
            return Err(xml::fault(node, "the cell is off the grid"));
        }
        let text = |name: &str| {
            node.attribute(name).filter(|text| !text.trim().is_empty()).map(str::to_owned)
        };
        let is_set = |name: &str| matches!(node.attribute(name), Some("true" | "1"));
        if is_set("top-bar") {
            grid.bar_above(pos);
        }
        if is_set("left-bar") {
            grid.bar_left(pos);
        }
        let cell = &mut grid[pos];
        cell.bar_right |= is_set("right-bar");
        cell.bar_below |= is_set("bottom-bar");
        (cell.answer, cell.label, cell.mark) =
            (text("solution"), text("number"), text("top-right-number"));
        if node.attribute("solution") == Some(" ") {
            cell.answer = Some(" ".into());
        }
        cell.circled = text("background-shape").is_some();
        cell.shade = text("background-color").and_then(|colour| html::shade(&colour));
        cell.kind = match node.attribute("type") {
            Some("block") => Kind::Block,
            Some("void") => Kind::Void,
            // An arrowword's clue cell has no letter.
            Some("clue") if cell.answer.is_none() => Kind::Block,
            _ => Kind::Open,
        };
        if is_set("hint") || node.attribute("type") == Some("clue") {
            cell.given = text("solve-state").or(text("solution"));
        }
        let status = |name| node.attribute("solve-status") == Some(name);
        let (text, pencil, revealed) =
            (text("solve-state").unwrap_or_default(), status("pencil"), status("revealed"));
        parsed.progress.set(pos, Square { text, pencil, revealed, ..Square::default() });
    }
    if children(node, "cell").any(|cell| child(cell, "background-picture").is_some()) {
        parsed.warn_of_pictures(Code::PicturesInGrid);
    }
    Ok(parsed)
}
