//! Word's `EQ` field, which drew equations before it had an editor for them.

use super::linear::Math;

/// The text of a lone fraction or root, as in `\f(1,2)`, or of a word with its reading above it.
pub fn read(instruction: &str) -> Option<String> {
    let (switches, rest) = instruction.trim().split_once('(')?;
    let arguments = rest.strip_suffix(')')?;
    let is_plain = |text: &str| !text.contains(['\\', '(', ')']);
    // The separator is that of the writer's lists: a semicolon where numbers have a decimal comma.
    let separator = if arguments.contains(';') { ';' } else { ',' };
    let (first, last) = arguments.rsplit_once(separator).unwrap_or(("", arguments));
    let switches = switches.trim().to_ascii_lowercase();
    if !is_plain(last) {
        return None;
    } else if switches.contains("hps") && switches.contains("\\o") {
        // `hps` gives the size of a reading, which comes before its word.
        return Some(last.into());
    } else if !is_plain(first) {
        return None;
    }
    match switches.as_str() {
        "\\f" => Some(Math::fraction(Math::plain(first), Math::plain(last)).text),
        "\\r" => Some(Math::root(Math::plain(first), Math::plain(last)).text),
        _ => None,
    }
}
