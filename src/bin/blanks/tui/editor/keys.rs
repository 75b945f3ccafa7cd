//! The one table of the editor's own commands, which gives their keys, the help and the footer.
//! Moving, undo and the like are the player's commands, with the keys that the settings give them.

use crate::settings::keys::{Command, Key, Keys, TABLE};
use crate::tui::Input;
use crate::tui::widgets::key_table;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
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

impl Action {
    /// Whether it acts on the words for the cursor's entry, and so must wait for them.
    pub fn needs_words(self) -> bool {
        matches!(
            self,
            Self::NextWord | Self::PreviousWord | Self::TakeWord | Self::Ban | Self::Score
        )
    }
}

struct Row {
    action: Action,
    /// The names of its keys, with spaces between.
    keys: &'static str,
    meaning: &'static str,
    /// Its word in the footer, or nothing if it is not there.
    footer: &'static str,
}

const fn row(
    action: Action,
    keys: &'static str,
    meaning: &'static str,
    footer: &'static str,
) -> Row {
    Row { action, keys, meaning, footer }
}

const ACTIONS: [Row; 23] = [
    row(Action::Block, "# .", "block, with partner", "block"),
    row(Action::BarRight, "|", "bar on the right", ""),
    row(Action::BarBelow, "_", "bar below", ""),
    row(Action::Circle, "(", "circle", ""),
    row(Action::Shade, "%", "shade", ""),
    row(Action::Lock, "=", "lock or free entry", ""),
    row(Action::Symmetry, "~", "change the symmetry", ""),
    row(Action::Theme, "ctrl-t", "theme and its blocks", ""),
    row(Action::Blocks, "ctrl-k", "blocks for me", "blocks"),
    row(Action::NextWord, "]", "next word in the list", ""),
    row(Action::PreviousWord, "[", "previous word", ""),
    row(Action::TakeWord, "enter", "take that word", ""),
    row(Action::Fill, "ctrl-f", "fill, or fill afresh", "fill"),
    row(Action::Region, "ctrl-r", "select a region", ""),
    row(Action::Unfill, "*", "erase all but locked", ""),
    row(Action::Ban, "ctrl-x", "ban word and refill", "ban"),
    row(Action::Score, "+", "score or add a word", ""),
    row(Action::Clues, "ctrl-n", "clues and title", "clues"),
    row(Action::Problems, "!", "counts and problems", ""),
    row(Action::Test, "ctrl-p", "test-solve", ""),
    row(Action::Save, "ctrl-s", "save", "save"),
    row(Action::Revert, "@", "go back to the file", ""),
    row(Action::Export, "ctrl-e", "export or submit", "export"),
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

/// What a key is bound to.
pub enum Bound {
    Editing(Action),
    Shared(Command),
}

impl Row {
    fn keys(&self) -> impl Iterator<Item = Key> {
        self.keys.split(' ').filter_map(|name| Key::parse(name).ok())
    }
}

fn is_shared(command: &Command) -> bool {
    command.as_move().is_some() || SHARED.contains(command) || *command == Command::Help
}

/// What a key does. One that the settings have given to a shared command is that command's.
pub fn command(keys: &Keys, input: Input) -> Option<Bound> {
    let pressed = input.key()?;
    let row = ACTIONS.iter().find(|row| row.keys().any(|key| key == pressed));
    let action = row.map(|row| row.action);
    match keys.command(pressed).filter(is_shared) {
        Some(shared) if action != Some(Action::TakeWord) => Some(Bound::Shared(shared)),
        _ => action.map(Bound::Editing),
    }
}

pub fn footer(keys: &Keys) -> Vec<(String, &'static str)> {
    let mut footer = vec![(keys.first(Command::Help), "keys"), ("^Q".into(), "quit")];
    for row in ACTIONS.iter().filter(|row| !row.footer.is_empty()) {
        footer.extend(row.keys().next().map(|key| (key.to_string(), row.footer)));
    }
    footer.push((keys.first(Command::Undo), "undo"));
    footer
}

pub fn help(keys: &Keys) -> String {
    let mut rows = Vec::new();
    for row in &ACTIONS {
        let names: Vec<String> = row.keys().map(|key| key.to_string()).collect();
        rows.push((names.join(" or "), row.meaning));
    }
    let shared = TABLE.iter().filter(|row| SHARED.contains(&row.command));
    rows.extend(shared.map(|row| (keys.first(row.command), row.meaning)));
    key_table(&rows) + "\n" + LEGEND
}
