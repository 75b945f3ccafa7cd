//! ipuz: a JSON object. Real files bend the specification, so the reader is lenient about types.

mod arrows;
mod cells;
mod clues;
mod finder;
mod links;
mod marks;
mod value;
mod write;

use serde_json::Value;
use value::{note_unknown, one_or_many, scalar};
pub use write::write;

use super::{MAX_DEPTH, MAX_ITEMS, Parsed, html};
use crate::error::{Place, Result, fail, quote};
use crate::notice::Code;

/// The fields that are read, or that say nothing of the puzzle.
const KEYS: &str = "version kind title author editor copyright publisher date notes intro \
    explanation dimensions puzzle solution saved block empty clues styles showenumerations \
    fakeclues fakecluegroups origin charset checksum volatile blanks:draft";

pub fn read(text: &str) -> Result<Parsed> {
    let body = text.trim_end();
    let body = match body.trim_start().strip_prefix("ipuz(") {
        Some(call) => call.trim_end_matches([')', ';']),
        None => body,
    };
    check_shape(body)?;
    // Some programs leave raw tabs and line ends in strings. Trying strictly first keeps the
    // line numbers of other faults true.
    let mut root: Value = match serde_json::from_str(body) {
        Ok(root) => root,
        Err(cause) => match serde_json::from_str(&body.replace(char::is_control, " ")) {
            Ok(root) => root,
            Err(_) if cause.is_eof() => {
                fail!(Truncated at Place::Line(cause.line()), "the file is cut short: {cause}")
            }
            Err(_) => fail!(Malformed at Place::Line(cause.line()), "the JSON is broken: {cause}"),
        },
    };
    clues::restore_extension(&mut root);
    let kinds: Vec<String> = one_or_many(&root["kind"]).iter().filter_map(scalar).collect();
    if let Some(kind) =
        kinds.first().filter(|_| !kinds.iter().any(|kind| kind.contains("crossword")))
    {
        let name =
            kind.split('#').next().and_then(|path| path.rsplit('/').next()).unwrap_or_default();
        let article = if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
        fail!(
            Unsupported,
            "this is {article} {} puzzle, not a crossword",
            quote(name).trim_matches('\'')
        );
    }

    let mut parsed = cells::read(&root)?;
    clues::read(&root, &mut parsed)?;
    marks::read(&root[marks::FIELD], &mut parsed.draft);
    parsed.draft.diagramless = kinds.iter().any(|kind| kind.contains("diagramless"));
    let grid = &parsed.draft.grid;
    let is_coded = grid.len() > 9 && grid.open().all(|pos| grid[pos].label.is_some());
    if is_coded && parsed.draft.entries.is_empty() {
        parsed.warn(Code::CodedPuzzle);
    }
    note_unknown(&root, KEYS, "", &mut parsed.draft);
    let field = |key: &str| html::read_plain(&scalar(&root[key]).unwrap_or_default());
    let meta = &mut parsed.draft.meta;
    (meta.title, meta.author, meta.editor) = (field("title"), field("author"), field("editor"));
    (meta.copyright, meta.publisher) = (field("copyright"), field("publisher"));
    meta.explanation = field("explanation");
    let mut notes = vec![field("intro"), field("notes")];
    notes.dedup();
    meta.notes = notes.join("\n\n");
    let date = field("date");
    meta.date =
        match date.split('/').map(str::parse).collect::<Vec<std::result::Result<u16, _>>>()[..] {
            [Ok(month @ 1..=12), Ok(day @ 1..=31), Ok(year @ 1000..)] => {
                format!("{year}-{month:02}-{day:02}")
            }
            _ => date,
        };
    Ok(parsed)
}

/// Refuses JSON that would take too much memory or stack, before it is parsed.
fn check_shape(json: &str) -> Result<()> {
    let (mut depth, mut items, mut in_string, mut escaped) = (0_usize, 0, false, false);
    for byte in json.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'[' | b'{' => (depth, items) = (depth + 1, items + 2),
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' => items += 1,
            _ => {}
        }
        if depth > MAX_DEPTH {
            fail!(Limit, "the JSON is nested deeper than the limit of {MAX_DEPTH}");
        } else if items > MAX_ITEMS {
            fail!(Limit, "the JSON has more than the limit of {MAX_ITEMS} values");
        }
    }
    Ok(())
}
