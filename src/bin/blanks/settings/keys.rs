//! The one table of the crossword's commands, which gives its keys, its help and its footer.
//!
//! Every command has a key that a Mac keyboard has. None is Ctrl-A or Ctrl-B, which screen and
//! tmux keep for themselves.

use std::fmt;

use blanks::play::{Move, Way};
use ratatui::crossterm::event::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Turn,
    NextUnfilled,
    PreviousUnfilled,
    NextClue,
    PreviousClue,
    FirstSquare,
    LastSquare,
    Backspace,
    Delete,
    Rebus,
    GoTo,
    Words,
    Check,
    Reveal,
    NextError,
    Clear,
    Pencil,
    Undo,
    Redo,
    Pause,
    Notes,
    Settings,
    Help,
    Home,
}

impl Command {
    /// The move that it is, in solving and in editing alike.
    pub fn as_move(self) -> Option<Move> {
        Some(match self {
            Self::Turn => Move::Turn,
            Self::NextUnfilled => Move::UnfilledClue(Way::Forward),
            Self::PreviousUnfilled => Move::UnfilledClue(Way::Back),
            Self::NextClue => Move::Clue(Way::Forward),
            Self::PreviousClue => Move::Clue(Way::Back),
            Self::FirstSquare => Move::FirstSquare,
            Self::LastSquare => Move::LastSquare,
            Self::Backspace => Move::Backspace,
            Self::Delete => Move::Delete,
            _ => return None,
        })
    }
}

pub struct Row {
    pub command: Command,
    /// Its name in the settings file.
    pub name: &'static str,
    /// Its keys unless they are changed.
    keys: &'static str,
    pub meaning: &'static str,
}

const fn row(
    command: Command,
    name: &'static str,
    keys: &'static str,
    meaning: &'static str,
) -> Row {
    Row { command, name, keys, meaning }
}

pub const TABLE: [Row; 24] = [
    row(Command::Turn, "turn", "space", "turn"),
    row(Command::NextUnfilled, "next_unfilled", "tab enter", "next unfilled clue"),
    row(Command::PreviousUnfilled, "previous_unfilled", "shift-tab", "previous unfilled"),
    row(Command::NextClue, "next_clue", "pgdn", "next clue"),
    row(Command::PreviousClue, "previous_clue", "pgup", "previous clue"),
    row(Command::FirstSquare, "first_square", "home <", "start of the entry"),
    row(Command::LastSquare, "last_square", "end >", "end of the entry"),
    row(Command::Backspace, "backspace", "backspace", "erase and retreat"),
    row(Command::Delete, "delete", "delete ctrl-d", "erase in place"),
    row(Command::Rebus, "rebus", "esc insert", "enter a rebus"),
    row(Command::GoTo, "go_to", "ctrl-g", "go to a clue"),
    row(Command::Words, "words", "ctrl-f", "words that fit"),
    row(Command::Check, "check", "ctrl-k", "check..."),
    row(Command::Reveal, "reveal", "ctrl-r", "reveal..."),
    row(Command::NextError, "next_error", "ctrl-e", "go to the next error"),
    row(Command::Clear, "clear", "ctrl-x", "clear..."),
    row(Command::Pencil, "pencil", "ctrl-p", "pencil on or off"),
    row(Command::Undo, "undo", "ctrl-u", "undo"),
    row(Command::Redo, "redo", "ctrl-y", "redo"),
    row(Command::Pause, "pause", "ctrl-t", "pause the timer"),
    row(Command::Notes, "notes", "ctrl-n", "notes, whole clue"),
    row(Command::Settings, "settings", "ctrl-w", "settings"),
    row(Command::Help, "help", "? f1", "these keys"),
    row(Command::Home, "home", "ctrl-o", "home screen"),
];

/// The names of keys in the settings file and on the screen.
const NAMED: [(KeyCode, &str); 12] = [
    (KeyCode::Char(' '), "Space"),
    (KeyCode::Tab, "Tab"),
    (KeyCode::BackTab, "Shift-Tab"),
    (KeyCode::Enter, "Enter"),
    (KeyCode::Esc, "Esc"),
    (KeyCode::Backspace, "Backspace"),
    (KeyCode::Delete, "Delete"),
    (KeyCode::Insert, "Insert"),
    (KeyCode::Home, "Home"),
    (KeyCode::End, "End"),
    (KeyCode::PageUp, "PgUp"),
    (KeyCode::PageDown, "PgDn"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    /// A lower-case letter with the control key.
    Ctrl(char),
}

impl Key {
    /// Reads `ctrl-k`, `^K`, `f2`, `tab` or `;`, unless that key cannot be bound.
    pub fn parse(text: &str) -> Result<Self, String> {
        let name = text
            .trim()
            .to_lowercase()
            .replace("page", "pg")
            .replace("pgdown", "pgdn")
            .replace("escape", "esc");
        match Self::from_name(&name) {
            Some(key) => key.bindable(),
            None => Err(format!(
                "'{}' is not a key such as ctrl-k, f2 or tab",
                blanks::text::excerpt(text)
            )),
        }
    }

    /// The key with this lower-case name.
    fn from_name(name: &str) -> Option<Self> {
        let control_prefixes = ["ctrl-", "ctrl+", "control-", "c-", "^"];
        if let Some(rest) = control_prefixes.iter().find_map(|prefix| name.strip_prefix(prefix))
            && let Ok(letter) = rest.parse()
        {
            return Some(Self::Ctrl(letter));
        }
        let hyphenated = name.replace('+', "-");
        if let Some(&(code, _)) =
            NAMED.iter().find(|(_, known)| known.eq_ignore_ascii_case(&hyphenated))
        {
            return Some(Self::Plain(code));
        }
        if let Some(digits) = name.strip_prefix('f')
            && let Ok(number @ 1..=12) = digits.parse()
        {
            return Some(Self::Plain(KeyCode::F(number)));
        }
        Some(Self::Plain(KeyCode::Char(name.parse().ok()?)))
    }

    pub fn bindable(self) -> Result<Self, String> {
        match self {
            Self::Ctrl('c' | 'q' | 'z' | 'l') => {
                Err(format!("{self} is kept for quitting, suspending or redrawing"))
            }
            Self::Ctrl('h' | 'i' | 'j' | 'm') => {
                Err(format!("a terminal cannot tell {self} from Backspace, Tab or Enter"))
            }
            Self::Ctrl('a'..='z') | Self::Plain(KeyCode::F(1..=12)) => Ok(self),
            Self::Plain(KeyCode::Char(c)) if c.is_ascii_punctuation() => Ok(self),
            Self::Plain(code) if NAMED.iter().any(|&(named, _)| named == code) => Ok(self),
            _ => Err("letters, digits and arrows are kept for solving".into()),
        }
    }

    /// As the settings file has it.
    pub fn written(self) -> String {
        match self {
            Self::Ctrl(letter) => format!("ctrl-{letter}"),
            Self::Plain(_) => self.to_string().to_lowercase(),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Ctrl(letter) => write!(f, "^{}", letter.to_ascii_uppercase()),
            Self::Plain(code) => match NAMED.iter().find(|&&(named, _)| named == code) {
                Some((_, name)) => f.write_str(name),
                None => write!(f, "{code}"),
            },
        }
    }
}

/// Which key does what.
#[derive(Clone, Debug)]
pub struct Keys(Vec<(Key, Command)>);

impl Default for Keys {
    fn default() -> Self {
        let keys = |row: &'static Row| {
            row.keys.split(' ').filter_map(|name| Some((Key::parse(name).ok()?, row.command)))
        };
        Self(TABLE.iter().flat_map(keys).collect())
    }
}

impl Keys {
    /// Gives a command these keys alone, taking them from any other.
    pub fn bind(&mut self, command: Command, keys: &[Key]) {
        self.0.retain(|(key, bound)| *bound != command && !keys.contains(key));
        self.0.extend(keys.iter().map(|&key| (key, command)));
    }

    pub fn command(&self, key: Key) -> Option<Command> {
        self.0.iter().find(|(bound, _)| *bound == key).map(|&(_, command)| command)
    }

    pub fn of(&self, command: Command) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |(_, bound)| *bound == command).map(|&(key, _)| key)
    }

    /// A command's first key, to name in a message.
    pub fn first(&self, command: Command) -> String {
        self.of(command).next().map_or("(no key)".into(), |key| key.to_string())
    }

    /// All of a command's keys.
    pub fn all(&self, command: Command) -> String {
        let names: Vec<String> = self.of(command).map(|key| key.to_string()).collect();
        if names.is_empty() { self.first(command) } else { names.join(", ") }
    }
}
