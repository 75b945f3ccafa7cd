//! The one table of the editor's own commands, which gives their keys, the help and the footer.
//! Moving, undo and the like are the player's commands, with the keys that the settings give them.

use crate::settings::keys::{Command, Key, Keys, TABLE};
use crate::tui::Input;
use crate::tui::widgets::key_table;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Own {
    Block,
    BarRight,
    BarBelow,
    Circle,
    Shade,
    Lock,
    Symmetry,
    Theme,
    Blocks,
    NextWord,
    PreviousWord,
    TakeWord,
    Fill,
    Region,
    Unfill,
    Ban,
    Score,
    Clues,
    Problems,
    Test,
    Save,
    Revert,
    Export,
}

/// Each command with its keys, its meaning, and its word in the footer if it is there.
const OWN: [(Own, &str, &str, &str); 23] = [
    (Own::Block, "# .", "block, with partner", "block"),
    (Own::BarRight, "|", "bar on the right", ""),
    (Own::BarBelow, "_", "bar below", ""),
    (Own::Circle, "(", "circle", ""),
    (Own::Shade, "%", "shade", ""),
    (Own::Lock, "=", "lock or free entry", ""),
    (Own::Symmetry, "~", "change the symmetry", ""),
    (Own::Theme, "ctrl-t", "theme and its blocks", ""),
    (Own::Blocks, "ctrl-k", "blocks for me", "blocks"),
    (Own::NextWord, "]", "next word in the list", ""),
    (Own::PreviousWord, "[", "previous word", ""),
    (Own::TakeWord, "enter", "take that word", ""),
    (Own::Fill, "ctrl-f", "fill, or fill afresh", "fill"),
    (Own::Region, "ctrl-r", "select a region", ""),
    (Own::Unfill, "*", "erase all but locked", ""),
    (Own::Ban, "ctrl-x", "ban word and refill", "ban"),
    (Own::Score, "+", "score or add a word", ""),
    (Own::Clues, "ctrl-n", "clues and title", "clues"),
    (Own::Problems, "!", "counts and problems", ""),
    (Own::Test, "ctrl-p", "test-solve", ""),
    (Own::Save, "ctrl-s", "save", "save"),
    (Own::Revert, "@", "go back to the file", ""),
    (Own::Export, "ctrl-e", "export or submit", "export"),
];

/// The player's commands that the help lists. The other moves work too.
const SHARED: [Command; 8] = [
    Command::Turn,
    Command::NextUnfilled,
    Command::GoTo,
    Command::Rebus,
    Command::Undo,
    Command::Redo,
    Command::Settings,
    Command::Home,
];

const LEGEND: &str = "\
^ is the Control key. Your work is kept as you go; ^Q quits.
a  previewed or forced      2 to 5  letters left     !  no word left
Bold is locked. Underlined is weak.    ✓  a full fill has that word";

pub enum Bound {
    Own(Own),
    Shared(Command),
}

fn keys_of(names: &str) -> impl Iterator<Item = Key> {
    names.split(' ').filter_map(|name| Key::parse(name).ok())
}

/// What a key does. One that the settings have given to a shared command is that command's.
pub fn command(keys: &Keys, input: Input) -> Option<Bound> {
    let key = input.key()?;
    let own = OWN.iter().find(|row| keys_of(row.1).any(|own| own == key)).map(|row| row.0);
    let is_shared = |command: &Command| {
        command.as_move().is_some() || SHARED.contains(command) || *command == Command::Help
    };
    match (own, keys.command(key).filter(is_shared)) {
        (Some(Own::TakeWord), _) | (_, None) => own.map(Bound::Own),
        (_, Some(shared)) => Some(Bound::Shared(shared)),
    }
}

pub fn footer(keys: &Keys) -> Vec<(String, &'static str)> {
    let listed = OWN.iter().filter(|row| !row.3.is_empty());
    let own = listed.filter_map(|row| Some((keys_of(row.1).next()?.to_string(), row.3)));
    [(keys.first(Command::Help), "keys"), ("^Q".into(), "quit")]
        .into_iter()
        .chain(own)
        .chain([(keys.first(Command::Undo), "undo")])
        .collect()
}

pub fn help(keys: &Keys) -> String {
    let own = OWN
        .iter()
        .map(|row| (Vec::from_iter(keys_of(row.1).map(|key| key.to_string())).join(" or "), row.2));
    let shared = TABLE
        .iter()
        .filter(|row| SHARED.contains(&row.command))
        .map(|row| (keys.first(row.command), row.meaning));
    key_table(&own.chain(shared).collect::<Vec<_>>()) + "\n" + LEGEND
}
