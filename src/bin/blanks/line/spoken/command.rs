//! The commands that can be typed.

use blanks::puzzle::Puzzle;

use crate::line::crossword::split_choice;
use crate::session::crossword::Aid;

/// What a command is about.
pub enum Object {
    Current,
    Letter,
    Puzzle,
    /// An entry's name, which may be no entry's.
    Named(String),
}

pub enum Command {
    Exit,
    Help,
    Status,
    Notes,
    Unsolved,
    All,
    More,
    Undo,
    Redo,
    Pause,
    Next,
    /// With the word that was used for it.
    Assist(Aid, &'static str, Object),
    Repeat(Object),
    Crossing(Object),
    /// With the letters that they must have.
    Words(Object, String),
}

impl Command {
    /// `line` is in lower case.
    pub fn parse(puzzle: &Puzzle, line: &str) -> Option<Self> {
        let (verb, rest) =
            line.split_once(' ').map_or((line, ""), |(verb, rest)| (verb, rest.trim()));
        let object = |text: &str| match text {
            "" => Object::Current,
            "letter" | "square" => Object::Letter,
            "all" | "puzzle" => Object::Puzzle,
            name => Object::Named(name.into()),
        };
        Some(match verb {
            "check" => Self::Assist(Aid::Check, "check", object(rest)),
            "reveal" => Self::Assist(Aid::Reveal, "reveal", object(rest)),
            "erase" => Self::Assist(Aid::Clear, "erase", object(rest)),
            "clear" => Self::Assist(Aid::Clear, "clear", object(rest)),
            "repeat" => Self::Repeat(object(rest)),
            "crossing" => Self::Crossing(object(rest)),
            "words" | "c" => {
                let (name, letters) = split_choice(puzzle, rest);
                Self::Words(object(name), letters.into())
            }
            "anagram" => match split_choice(puzzle, rest) {
                (letters, "") => Self::Words(Object::Current, letters.into()),
                (name, letters) => Self::Words(object(name), letters.into()),
            },
            "x" | "q" | "quit" | "exit" => Self::Exit,
            "help" | "?" | "h" => Self::Help,
            "status" | "time" => Self::Status,
            "notes" => Self::Notes,
            "list" | "unsolved" | "l" => Self::Unsolved,
            "all" => Self::All,
            "more" => Self::More,
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            "pause" => Self::Pause,
            "" | "next" | "n" => Self::Next,
            _ => return None,
        })
    }
}

/// Whether a line typed in place of an answer is a command or names another clue. A phrase that
/// only starts like one, such as "check mate" or "time out", is an answer.
pub fn is_command(puzzle: &Puzzle, line: &str) -> bool {
    let is_entry = |name: &str| !puzzle.find_entries(name).is_empty();
    match Command::parse(puzzle, line) {
        Some(
            Command::Assist(.., object)
            | Command::Repeat(object)
            | Command::Crossing(object)
            | Command::Words(object, _),
        ) => match object {
            Object::Named(name) => is_entry(&name),
            Object::Current | Object::Letter | Object::Puzzle => true,
        },
        Some(_) => !line.contains(' '),
        None => {
            let grid = puzzle.grid();
            let has_digits = grid.open().any(|pos| {
                grid[pos].answer.as_ref().is_some_and(|text| text.contains(char::is_numeric))
            });
            !has_digits
                && line.starts_with(char::is_numeric)
                && is_entry(split_choice(puzzle, line).0)
        }
    }
}
